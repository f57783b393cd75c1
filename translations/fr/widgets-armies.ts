<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../widgets/armies/army_editor.cpp" line="196"/><source>%1 (cards)</source>
    <translation>%1 (fiches)</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="385"/><source>%1 (copy)</source>
    <translation>%1 (copie)</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="198"/><source>%1 (labels)</source>
    <translation>%1 (étiquettes)</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="194"/><source>%1 (opponent's copy)</source>
    <translation>%1 (copie de l’adversaire)</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="192"/><source>%1 (tournament)</source>
    <translation>%1 (tournoi)</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="220"/><source>%1 comes with Adjutant, and cannot be deleted</source>
    <translation>La liste %1 est fournie avec Adjutant et ne peut pas être supprimée</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="281"/><source>%1 is in the library</source>
    <translation>La liste %1 est dans la bibliothèque</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="279"/><source>%1 is in the library, partly checked: see “Left out”</source>
    <translation>La liste %1 est dans la bibliothèque, avec une vérification partielle : voir « Omissions »</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="78"/><source>%1 of %2 pts</source>
    <translation>%1 sur %2 pts</translation></message>
<message><location filename="../../model/roster/preview.cpp" line="59"/><source>%1 × %2</source>
    <translation>%1 × %2</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="86"/><source>%1: hide</source>
    <translation>%1 : masquer</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="170"/><source>%1: one fewer</source>
    <translation>%1 : un de moins</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="170"/><source>%1: one more</source>
    <translation>%1 : un de plus</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="86"/><source>%1: show all %2</source>
    <translation>%1 : voir les %2</translation></message>
<message numerus="yes"><location filename="../../widgets/armies/list_picker.cpp" line="144"/><source>%n entries</source>
    <translation><numerusform>%n entrée</numerusform><numerusform>%n entrées</numerusform></translation></message>
<message numerus="yes"><location filename="../../widgets/armies/import_page.cpp" line="341"/><source>%n things to correct</source>
    <translation><numerusform>%n point à corriger</numerusform><numerusform>%n points à corriger</numerusform></translation></message>
<message><location filename="../../widgets/armies/add_field.cpp" line="26"/><source>A new unit of no troop type</source>
    <translation>Une nouvelle unité, sans type de troupe</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="272"/><source>Add a file…</source>
    <translation>Ajouter un fichier…</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="104"/><source>Add and start a battle</source>
    <translation>Ajouter et lancer une bataille</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="106"/><source>Add to the library</source>
    <translation>Ajouter à la bibliothèque</translation></message>
<message><location filename="../../widgets/armies/add_field.cpp" line="52"/><source>Add units</source>
    <translation>Ajouter des unités</translation></message>
<message><location filename="../../widgets/armies/add_field.cpp" line="80"/><source>Add units: “%1”, or “/name” for a commander</source>
    <translation>Ajouter : « %1 », ou « /nom » pour un corps</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="415"/><source>All files</source>
    <translation>Tous les fichiers</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="191"/><source>All lists</source>
    <translation>Toutes les listes</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="117"/><source>Allies (%1)</source>
    <translation>Alliés (%1)</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="217"/><source>Alt+Down, or drag its row</source>
    <translation>Alt+Bas, ou faites glisser sa ligne</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="217"/><source>Alt+Up, or drag its row</source>
    <translation>Alt+Haut, ou faites glisser sa ligne</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="369"/><source>An ally from %1</source>
    <translation>Allié tiré de %1</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="261"/><source>Another list is still being read</source>
    <translation>Une autre liste est en cours de lecture</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="66"/><source>Any, unless you name some</source>
    <translation>Tous, sauf si vous en nommez</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="134"/><source>Army lists and catalogues</source>
    <translation>Listes et catalogues</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="246"/><source>As read</source>
    <translation>Lecture</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="245"/><source>As written</source>
    <translation>Texte d’origine</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="197"/><source>Base labels as PDF…</source>
    <translation>Étiquettes de socle en PDF…</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="195"/><source>Build an army</source>
    <translation>Composer une armée</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="72"/><source>Build an army from it</source>
    <translation>En tirer une armée</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="218"/><source>CSV for a spreadsheet…</source>
    <translation>CSV pour un tableur…</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="115"/><source>Categories (%1)</source>
    <translation>Catégories (%1)</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="380"/><source>Check against these optional rules</source>
    <translation>Vérifier avec ces règles optionnelles</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="163"/><source>Choose a list</source>
    <translation>Choisir une liste</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="127"/><source>Choose a list, to pick units from it and have the army checked.</source>
    <translation>Choisissez une liste pour y prendre des unités et faire vérifier l’armée.</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="74"/><source>Choose another list</source>
    <translation>Choisir une autre liste</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="42"/><source>Comes with: %1</source>
    <translation>De base : %1</translation></message>
<message><location filename="../../widgets/armies/army_table.cpp" line="260"/><source>Commands and units</source>
    <translation>Corps et unités</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="209"/><source>Copy as text for a forum</source>
    <translation>Copier en texte pour un forum</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="213"/><source>Copy as text, with hidden units</source>
    <translation>Copier en texte, avec les unités cachées</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="228"/><source>Copy of an example</source>
    <translation>Copie d’un exemple</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="232"/><source>Ctrl+D</source>
    <translation>Ctrl+D</translation></message>
<message><location filename="../../widgets/armies/add_field.cpp" line="55"/><source>Ctrl+K. A few letters of each word are enough. Add traits after the troop type, “x3” for three such units, and a name of your own before a colon.</source>
    <translation>Ctrl+K. Quelques lettres de chaque mot suffisent. Ajoutez les capacités après le type de troupe, « x3 » pour trois unités pareilles, et un nom de votre choix avant un deux-points.</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="141"/><source>Ctrl+L</source>
    <translation>Ctrl+L</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="122"/><source>Ctrl+N</source>
    <translation>Ctrl+N</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="130"/><source>Ctrl+O</source>
    <translation>Ctrl+O</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="109"/><source>Ctrl+P</source>
    <translation>Ctrl+P</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="131"/><source>Ctrl+V</source>
    <translation>Ctrl+V</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="186"/><source>Delete</source>
    <translation>Supprimer</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="400"/><source>Deleted %1</source>
    <translation>Armée supprimée : %1</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="223"/><source>Deleted %1. Armies keep their own copies.</source>
    <translation>Liste supprimée : %1. Les armées gardent leur copie.</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="92"/><source>Details</source>
    <translation>Détails</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="215"/><source>Down</source>
    <translation>Descendre</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="369"/><source>Draw it from an ally's list</source>
    <translation>Le tirer d’une liste alliée</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="207"/><source>Drop a file here, or paste a list from a forum, a message or a spreadsheet. Adjutant reads text, BattleScribe and New Recruit rosters, spreadsheets and its own JSON.</source>
    <translation>Déposez un fichier ici, ou collez une liste tirée d’un forum, d’un message ou d’un tableur. Adjutant lit le texte, les listes de BattleScribe et de New Recruit, les feuilles de calcul et son propre JSON.</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="184"/><source>Duplicate</source>
    <translation>Dupliquer</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="231"/><source>Duplicate ×</source>
    <translation>Dupliquer ×</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="287"/><source>Edit it without the list</source>
    <translation>La modifier hors liste</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="114"/><source>Entries (%1)</source>
    <translation>Entrées (%1)</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="23"/><source>Export the army</source>
    <translation>Exporter l’armée</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="142"/><source>Fault</source>
    <translation>Faute</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="412"/><source>For the tournament sheet.</source>
    <translation>Pour la feuille de tournoi.</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="342"/><source>Forget the troop type “%1”</source>
    <translation>Oublier le type de troupe « %1 »</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="130"/><source>From a file…</source>
    <translation>Depuis un fichier…</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="221"/><source>From a list</source>
    <translation>À partir d’une liste</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="418"/><source>Give the units fresh tags</source>
    <translation>Refaire les repères des unités</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="225"/><source>Holds</source>
    <translation>Contenu</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="127"/><source>Import</source>
    <translation>Importer</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="416"/><source>Import a roster</source>
    <translation>Importer une liste d’armée</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="440"/><source>Import one file at a time</source>
    <translation>Importez un seul fichier à la fois</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="116"/><source>In the army: %1</source>
    <translation>Dans l’armée : %1</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="139"/><source>Its list</source>
    <translation>Sa liste</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="312"/><source>Its points are as stated, and do not follow its fields.</source>
    <translation>Ses points sont ceux indiqués, et ne suivent pas ses champs.</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="221"/><source>JSON for another Adjutant…</source>
    <translation>JSON pour un autre Adjutant…</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="322"/><source>Keep as a troop type</source>
    <translation>Garder comme type de troupe</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="196"/><source>Keep it in the library</source>
    <translation>La garder dans la bibliothèque</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="118"/><source>Left out (%1)</source>
    <translation>Omissions (%1)</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="92"/><source>Library</source>
    <translation>Bibliothèque</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="204"/><source>Line##of text</source>
    <translation>Ligne</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="65"/><source>List to mend</source>
    <translation>Liste à corriger</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="235"/><source>Load an army list</source>
    <translation>Charger une liste</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="191"/><source>Load or make a list</source>
    <translation>Charger ou créer une liste</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="126"/><source>Load or make a list, to pick units from it and have the army checked.</source>
    <translation>Chargez ou créez une liste pour y prendre des unités et faire vérifier l’armée.</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="83"/><source>Load…</source>
    <translation>Charger…</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="190"/><source>Mend the list</source>
    <translation>Corriger la liste</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="143"/><source>Missing##for a check</source>
    <translation>Manque</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="139"/><source>Name of the army</source>
    <translation>Nom de l’armée</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="61"/><source>Name of the list</source>
    <translation>Nom de la liste</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="120"/><source>New army</source>
    <translation>Nouvelle armée</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="78"/><source>New list</source>
    <translation>Nouvelle liste</translation></message>
<message><location filename="../../widgets/armies/list_choice.cpp" line="29"/><source>No list</source>
    <translation>Aucune liste</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="175"/><source>No other unit fits an entry. Give it an entry's name, or pick it again from the list.</source>
    <translation>Aucune autre unité ne correspond à une entrée. Donnez-lui le nom d’une entrée, ou reprenez-la dans la liste.</translation></message>
<message><location filename="../../widgets/armies/army_table.cpp" line="375"/><source>No units yet. Pick them from the list, or type a few letters of a name above and press Enter.</source>
    <translation>Pas encore d’unités. Prenez-les dans la liste, ou tapez ci-dessus quelques lettres d’un nom, puis Entrée.</translation></message>
<message><location filename="../../widgets/armies/army_table.cpp" line="376"/><source>No units yet. Type a few letters of a troop type above and press Enter, or choose from the troop types.</source>
    <translation>Pas encore d’unité. Tapez ci-dessus quelques lettres d’un type de troupe puis Entrée, ou choisissez parmi les types de troupe.</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="299"/><source>Nobody: he is on his own</source>
    <translation>Personne : il est seul</translation></message>
<message><location filename="../../widgets/armies/add_field.cpp" line="35"/><source>Not as the list has it</source>
    <translation>Non prévu par la liste</translation></message>
<message><location filename="../../widgets/armies/add_field.cpp" line="37"/><source>Not from the list</source>
    <translation>Hors liste</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="233"/><source>Number of copies</source>
    <translation>Nombre de copies</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="110"/><source>Only %1</source>
    <translation>Seulement %1</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="193"/><source>Opponent's copy as PDF…</source>
    <translation>Copie de l’adversaire en PDF…</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="128"/><source>Options</source>
    <translation>Options</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="129"/><source>Options of %1 (%2)</source>
    <translation>Options de %1 (%2)</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="18"/><source>Options of the entry</source>
    <translation>Options de l’entrée</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="205"/><source>Or import one</source>
    <translation>Ou en importer une</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="131"/><source>Partly checked</source>
    <translation>Vérification partielle</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="84"/><source>Paste</source>
    <translation>Coller</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="131"/><source>Paste a list or cells</source>
    <translation>Coller une liste ou des cellules</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="442"/><source>Pasted army</source>
    <translation>Armée collée</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="269"/><source>Pasted list</source>
    <translation>Liste collée</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="155"/><source>Period or variant</source>
    <translation>Période ou variante</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="116"/><source>Periods and variants (%1)</source>
    <translation>Périodes et variantes (%1)</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="75"/><source>Pick from the list</source>
    <translation>Prendre dans la liste</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="163"/><source>Price by the list</source>
    <translation>Appliquer ses prix</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="197"/><source>Print base labels…</source>
    <translation>Imprimer les étiquettes de socle…</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="103"/><source>Print or export</source>
    <translation>Imprimer, exporter</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="193"/><source>Print the opponent's copy…</source>
    <translation>Imprimer la copie de l’adversaire…</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="189"/><source>Print the roster…</source>
    <translation>Imprimer la liste…</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="191"/><source>Print the tournament sheet…</source>
    <translation>Imprimer la feuille de tournoi…</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="195"/><source>Print unit cards…</source>
    <translation>Imprimer les fiches d’unité…</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="264"/><source>Reading the list…</source>
    <translation>Lecture de la liste…</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="220"/><source>Remove</source>
    <translation>Retirer</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="80"/><source>Remove it</source>
    <translation>La retirer</translation></message>
<message numerus="yes"><location filename="../../widgets/armies/open_army.cpp" line="155"/><source>Removed %1 with %n units. Ctrl+Z brings them back.</source>
    <translation><numerusform>Vous avez retiré %1 avec %n unité. Ctrl+Z pour annuler.</numerusform><numerusform>Vous avez retiré %1 avec %n unités. Ctrl+Z pour annuler.</numerusform></translation></message>
<message><location filename="../../widgets/armies/open_army.cpp" line="154"/><source>Removed %1. Ctrl+Z brings it back.</source>
    <translation>Vous avez retiré %1. Ctrl+Z pour annuler.</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="189"/><source>Roster as PDF…</source>
    <translation>Liste en PDF…</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="413"/><source>Rosters</source>
    <translation>Listes d’armée</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="204"/><source>Row</source>
    <translation>Ligne</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="17"/><source>Rows of the list</source>
    <translation>Lignes de la liste</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="75"/><source>Rows of the roster</source>
    <translation>Lignes de la liste</translation></message>
<message><location filename="../../widgets/armies/note_list.cpp" line="28"/><source>Rule %1</source>
    <translation>Règle %1</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="153"/><source>Search the armies</source>
    <translation>Chercher une armée</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="70"/><source>Share or delete</source>
    <translation>Partager ou supprimer</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="95"/><source>Share the list</source>
    <translation>Partager la liste</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="159"/><source>Sheet</source>
    <translation>Feuille</translation></message>
<message><location filename="../../widgets/armies/note_list.cpp" line="25"/><source>Show</source>
    <translation>Voir</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="106"/><source>Start a battle</source>
    <translation>Livrer bataille</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="244"/><source>Taken for</source>
    <translation>Prise pour</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="66"/><source>Terrains, camps, commanders</source>
    <translation>Terrains, camps, commandants</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="176"/><source>The army cost %1, and by its list costs %2. Ctrl+Z takes that back.</source>
    <translation>L’armée coûtait %1, et coûte %2 selon sa liste. Ctrl+Z revient en arrière.</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="216"/><source>The army is on the clipboard, without your notes</source>
    <translation>L’armée est dans le presse-papiers, sans vos notes</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="211"/><source>The army is on the clipboard, without your notes or hidden units</source>
    <translation>L’armée est dans le presse-papiers, sans vos notes ni vos unités cachées</translation></message>
<message><location filename="../../widgets/armies/list_choice.cpp" line="29"/><source>The army's own list</source>
    <translation>La liste de l’armée</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="277"/><source>The list allows %1</source>
    <translation>La liste permet %1</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="130"/><source>Their groups (%1)</source>
    <translation>Leurs groupes (%1)</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="36"/><source>There is no list for this game yet. Load a BattleScribe catalogue with its game system, a spreadsheet or a list that a friend has shared; paste cells; or type a new one from your book.</source>
    <translation>Il n’y a pas encore de liste pour ce jeu. Chargez un catalogue BattleScribe avec son système de jeu, un tableur ou la liste d’un ami ; collez des cellules ; ou saisissez-en une d’après votre livre.</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="444"/><source>There is nothing to paste. Copy a list first, or a roster's cells with their headings.</source>
    <translation>Il n’y a rien à coller. Copiez d’abord une liste, ou ses cellules avec leurs en-têtes.</translation></message>
<message><location filename="../../widgets/armies/lists_page.cpp" line="256"/><source>There is nothing to paste. Copy a list's cells first, with their headings.</source>
    <translation>Il n’y a rien à coller. Copiez d’abord les cellules d’une liste, avec leurs en-têtes.</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="327"/><source>To correct</source>
    <translation>À corriger</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="97"/><source>Totals</source>
    <translation>Totaux</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="191"/><source>Tournament sheet as PDF…</source>
    <translation>Feuille de tournoi en PDF…</translation></message>
<message><location filename="../../widgets/armies/add_field.cpp" line="59"/><source>Troop types</source>
    <translation>Types de troupe</translation></message>
<message><location filename="../../widgets/armies/list_table.cpp" line="76"/><source>Type here to add</source>
    <translation>Tapez ici pour ajouter</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="335"/><source>Type over any cell to correct it, click what a row was taken for to change that, and untick a row to leave it out.</source>
    <translation>Tapez dans une cellule pour la corriger, cliquez sur la nature d’une ligne pour la changer, et décochez une ligne pour l’écarter.</translation></message>
<message><location filename="../../widgets/armies/army_editor.cpp" line="195"/><source>Unit cards as PDF…</source>
    <translation>Fiches d’unité en PDF…</translation></message>
<message><location filename="../../model/roster/tournament_sheet.cpp" line="133"/><source>Units</source>
    <translation>Unités</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="215"/><source>Up</source>
    <translation>Monter</translation></message>
<message><location filename="../../widgets/armies/list_picker.cpp" line="194"/><source>Use the library's version</source>
    <translation>Prendre celle de la bibliothèque</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="395"/><source>Use “%1”</source>
    <translation>Utiliser « %1 »</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="333"/><source>Warning</source>
    <translation>Alerte</translation></message>
<message><location filename="../../widgets/armies/note_list.cpp" line="8"/><source>Warnings</source>
    <translation>Alertes</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="177"/><source>What column %1 holds</source>
    <translation>Contenu de la colonne %1</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="39"/><source>What the row is</source>
    <translation>Nature de la ligne</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="61"/><source>With its number first, if it has one</source>
    <translation>Précédé de son numéro, si elle en a un</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="315"/><source>Work out its points by the rules</source>
    <translation>Calculer ses points d’après les règles</translation></message>
<message><location filename="../../widgets/armies/list_choice.cpp" line="51"/><source>Written to %1</source>
    <translation>Enregistré dans %1</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="139"/><source>Your armies</source>
    <translation>Vos armées</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="81"/><source>choose one</source>
    <translation>un au choix</translation></message>
<message><location filename="../../widgets/armies/options_panel.cpp" line="81"/><source>one at most</source>
    <translation>un au plus</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="349"/><source>“%1” is no longer among your troop types</source>
    <translation>« %1 » ne fait plus partie de vos types de troupe</translation></message>
<message><location filename="../../widgets/armies/detail_pane.cpp" line="334"/><source>“%1” is now among your troop types</source>
    <translation>« %1 » fait maintenant partie de vos types de troupe</translation></message>
</context>
</TS>
