<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 (copy)</source>
    <translation>%1 (copie)</translation></message>
<message><source>%1 (labels)</source>
    <translation>%1 (étiquettes)</translation></message>
<message><source>%1 (opponent's copy)</source>
    <translation>%1 (copie de l’adversaire)</translation></message>
<message><source>%1 comes with Adjutant, and cannot be deleted</source>
    <translation>La liste %1 est fournie avec Adjutant et ne peut pas être supprimée</translation></message>
<message><source>%1 is in the library</source>
    <translation>La liste %1 est dans la bibliothèque</translation></message>
<message><source>%1 is in the library, partly checked: see “Left out”</source>
    <translation>La liste %1 est dans la bibliothèque, avec une vérification partielle : voir « Omissions »</translation></message>
<message><source>%1 of %2 pts</source>
    <translation>%1 sur %2 pts</translation></message>
<message><source>%1 × %2</source>
    <translation>%1 × %2</translation></message>
<message><source>%1: hide</source>
    <translation>%1 : masquer</translation></message>
<message><source>%1: one fewer</source>
    <translation>%1 : un de moins</translation></message>
<message><source>%1: one more</source>
    <translation>%1 : un de plus</translation></message>
<message><source>%1: show all %2</source>
    <translation>%1 : voir les %2</translation></message>
<message numerus="yes"><source>%n entries</source>
    <translation><numerusform>%n entrée</numerusform><numerusform>%n entrées</numerusform></translation></message>
<message numerus="yes"><source>%n things to correct</source>
    <translation><numerusform>%n point à corriger</numerusform><numerusform>%n points à corriger</numerusform></translation></message>
<message numerus="yes"><source>%n warnings</source>
    <translation><numerusform>%n alerte</numerusform><numerusform>%n alertes</numerusform></translation></message>
<message><source>+ Add a row</source>
    <translation>+ Ajouter une ligne</translation></message>
<message><source>A new unit of no troop type</source>
    <translation>Une nouvelle unité, sans type de troupe</translation></message>
<message><source>Add a file…</source>
    <translation>Ajouter un fichier…</translation></message>
<message><source>Add and start a battle</source>
    <translation>Ajouter et lancer une bataille</translation></message>
<message><source>Add to the library</source>
    <translation>Ajouter à la bibliothèque</translation></message>
<message><source>Add units</source>
    <translation>Ajouter des unités</translation></message>
<message><source>Add units: “%1”, or “/name” for a commander</source>
    <translation>Ajouter : « %1 », ou « /nom » pour un corps</translation></message>
<message><source>All files</source>
    <translation>Tous les fichiers</translation></message>
<message><source>All lists</source>
    <translation>Toutes les listes</translation></message>
<message><source>Allies (%1)</source>
    <translation>Alliés (%1)</translation></message>
<message><source>Alt+Down, or drag its row</source>
    <translation>Alt+Bas, ou faites glisser sa ligne</translation></message>
<message><source>Alt+Up, or drag its row</source>
    <translation>Alt+Haut, ou faites glisser sa ligne</translation></message>
<message><source>An ally from %1</source>
    <translation>Allié tiré de %1</translation></message>
<message><source>Another list is still being read</source>
    <translation>Une autre liste est en cours de lecture</translation></message>
<message><source>Any, unless you name some</source>
    <translation>Tous, sauf si vous en nommez</translation></message>
<message><source>Army lists and catalogues</source>
    <translation>Listes et catalogues</translation></message>
<message><source>As read</source>
    <translation>Lecture</translation></message>
<message><source>As written</source>
    <translation>Texte d’origine</translation></message>
<message><source>Base labels as PDF…</source>
    <translation>Étiquettes de socle en PDF…</translation></message>
<message><source>Build an army</source>
    <translation>Composer une armée</translation></message>
<message><source>Build an army from it</source>
    <translation>En tirer une armée</translation></message>
<message><source>CSV for a spreadsheet…</source>
    <translation>CSV pour un tableur…</translation></message>
<message><source>Categories (%1)</source>
    <translation>Catégories (%1)</translation></message>
<message><source>Check against these optional rules</source>
    <translation>Vérifier avec ces règles optionnelles</translation></message>
<message><source>Choose a list</source>
    <translation>Choisir une liste</translation></message>
<message><source>Choose a list, to pick units from it and have the army checked.</source>
    <translation>Choisissez une liste pour y prendre des unités et faire vérifier l’armée.</translation></message>
<message><source>Choose another list</source>
    <translation>Choisir une autre liste</translation></message>
<message><source>Close the row</source>
    <translation>Fermer la ligne</translation></message>
<message><source>Comes with: %1</source>
    <translation>De base : %1</translation></message>
<message><source>Commands and units</source>
    <translation>Corps et unités</translation></message>
<message><source>Copy as text for a forum</source>
    <translation>Copier en texte pour un forum</translation></message>
<message><source>Copy of an example</source>
    <translation>Copie d’un exemple</translation></message>
<message><source>Ctrl+D</source>
    <translation>Ctrl+D</translation></message>
<message><source>Ctrl+K. A few letters of each word are enough. Add traits after the troop type, “x3” for three such units, and a name of your own before a colon.</source>
    <translation>Ctrl+K. Quelques lettres de chaque mot suffisent. Ajoutez les capacités après le type de troupe, « x3 » pour trois unités pareilles, et un nom de votre choix avant un deux-points.</translation></message>
<message><source>Ctrl+L</source>
    <translation>Ctrl+L</translation></message>
<message><source>Ctrl+N</source>
    <translation>Ctrl+N</translation></message>
<message><source>Ctrl+O</source>
    <translation>Ctrl+O</translation></message>
<message><source>Ctrl+P</source>
    <translation>Ctrl+P</translation></message>
<message><source>Ctrl+V</source>
    <translation>Ctrl+V</translation></message>
<message><source>Delete</source>
    <translation>Supprimer</translation></message>
<message><source>Deleted %1</source>
    <translation>Armée supprimée : %1</translation></message>
<message><source>Deleted %1. Armies keep their own copies.</source>
    <translation>Liste supprimée : %1. Les armées gardent leur copie.</translation></message>
<message><source>Details</source>
    <translation>Détails</translation></message>
<message><source>Down</source>
    <translation>Descendre</translation></message>
<message><source>Draw it from an ally's list</source>
    <translation>Le tirer d’une liste alliée</translation></message>
<message><source>Drop a file here, or paste a list from a forum, a message or a spreadsheet. Adjutant reads text, BattleScribe and New Recruit rosters, spreadsheets and its own JSON.</source>
    <translation>Déposez un fichier ici, ou collez une liste tirée d’un forum, d’un message ou d’un tableur. Adjutant lit le texte, les listes de BattleScribe et de New Recruit, les feuilles de calcul et son propre JSON.</translation></message>
<message><source>Duplicate</source>
    <translation>Dupliquer</translation></message>
<message><source>Duplicate ×</source>
    <translation>Dupliquer ×</translation></message>
<message><source>Edit it without the list</source>
    <translation>La modifier hors liste</translation></message>
<message><source>Entries (%1)</source>
    <translation>Entrées (%1)</translation></message>
<message><source>Export the army</source>
    <translation>Exporter l’armée</translation></message>
<message><source>Fault</source>
    <translation>Faute</translation></message>
<message><source>Forget the troop type “%1”</source>
    <translation>Oublier le type de troupe « %1 »</translation></message>
<message><source>From a file…</source>
    <translation>Depuis un fichier…</translation></message>
<message><source>From a list</source>
    <translation>À partir d’une liste</translation></message>
<message><source>Give the units fresh tags</source>
    <translation>Refaire les repères des unités</translation></message>
<message><source>Holds</source>
    <translation>Contenu</translation></message>
<message><source>Import</source>
    <translation>Importer</translation></message>
<message><source>Import a roster</source>
    <translation>Importer une liste d’armée</translation></message>
<message><source>Import one file at a time</source>
    <translation>Importez un seul fichier à la fois</translation></message>
<message><source>In the army: %1</source>
    <translation>Dans l’armée : %1</translation></message>
<message><source>Its list</source>
    <translation>Sa liste</translation></message>
<message><source>Its points are as imported, and do not follow its fields.</source>
    <translation>Ses points sont ceux de l’import, et ne suivent pas ses champs.</translation></message>
<message><source>Its points are as stated, and do not follow its fields.</source>
    <translation>Ses points sont ceux indiqués, et ne suivent pas ses champs.</translation></message>
<message><source>JSON for another Adjutant…</source>
    <translation>JSON pour un autre Adjutant…</translation></message>
<message><source>Keep as a troop type</source>
    <translation>Garder comme type de troupe</translation></message>
<message><source>Keep it in the library</source>
    <translation>La garder dans la bibliothèque</translation></message>
<message><source>Keep these rows in the library</source>
    <translation>Garder ces lignes en bibliothèque</translation></message>
<message><source>Left out (%1)</source>
    <translation>Omissions (%1)</translation></message>
<message><source>Library</source>
    <translation>Bibliothèque</translation></message>
<message><source>Line##of text</source>
    <translation>Ligne</translation></message>
<message><source>List to mend</source>
    <translation>Liste à corriger</translation></message>
<message><source>Load an army list</source>
    <translation>Charger une liste</translation></message>
<message><source>Load or make a list</source>
    <translation>Charger ou créer une liste</translation></message>
<message><source>Load or make a list, to pick units from it and have the army checked.</source>
    <translation>Chargez ou créez une liste pour y prendre des unités et faire vérifier l’armée.</translation></message>
<message><source>Load…</source>
    <translation>Charger…</translation></message>
<message><source>Mend the list</source>
    <translation>Corriger la liste</translation></message>
<message><source>Missing##for a check</source>
    <translation>Manque</translation></message>
<message><source>Name of the army</source>
    <translation>Nom de l’armée</translation></message>
<message><source>Name of the list</source>
    <translation>Nom de la liste</translation></message>
<message><source>New army</source>
    <translation>Nouvelle armée</translation></message>
<message><source>New list</source>
    <translation>Nouvelle liste</translation></message>
<message><source>No list</source>
    <translation>Aucune liste</translation></message>
<message><source>No other unit fits an entry. Give it an entry's name, or pick it again from the list.</source>
    <translation>Aucune autre unité ne correspond à une entrée. Donnez-lui le nom d’une entrée, ou reprenez-la dans la liste.</translation></message>
<message><source>No units yet. Pick them from the list, or type a few letters of a name above and press Enter.</source>
    <translation>Pas encore d’unités. Prenez-les dans la liste, ou tapez ci-dessus quelques lettres d’un nom, puis Entrée.</translation></message>
<message><source>No units yet. Type a few letters of a troop type above and press Enter, or choose from the troop types.</source>
    <translation>Pas encore d’unité. Tapez ci-dessus quelques lettres d’un type de troupe puis Entrée, ou choisissez parmi les types de troupe.</translation></message>
<message><source>No warnings</source>
    <translation>Aucune alerte</translation></message>
<message><source>Nobody: he is on his own</source>
    <translation>Personne : il est seul</translation></message>
<message><source>Not as the list has it</source>
    <translation>Non prévu par la liste</translation></message>
<message><source>Not from the list</source>
    <translation>Hors liste</translation></message>
<message><source>Number of copies</source>
    <translation>Nombre de copies</translation></message>
<message><source>Only %1</source>
    <translation>Seulement %1</translation></message>
<message><source>Opponent's copy as PDF…</source>
    <translation>Copie de l’adversaire en PDF…</translation></message>
<message><source>Options</source>
    <translation>Options</translation></message>
<message><source>Options of %1 (%2)</source>
    <translation>Options de %1 (%2)</translation></message>
<message><source>Options of the entry</source>
    <translation>Options de l’entrée</translation></message>
<message><source>Or import one</source>
    <translation>Ou en importer une</translation></message>
<message><source>Partly checked</source>
    <translation>Vérification partielle</translation></message>
<message><source>Paste</source>
    <translation>Coller</translation></message>
<message><source>Paste a list or cells</source>
    <translation>Coller une liste ou des cellules</translation></message>
<message><source>Pasted army</source>
    <translation>Armée collée</translation></message>
<message><source>Pasted list</source>
    <translation>Liste collée</translation></message>
<message><source>Period or variant</source>
    <translation>Période ou variante</translation></message>
<message><source>Periods and variants (%1)</source>
    <translation>Périodes et variantes (%1)</translation></message>
<message><source>Pick from the list</source>
    <translation>Prendre dans la liste</translation></message>
<message><source>Price by the list</source>
    <translation>Appliquer ses prix</translation></message>
<message><source>Print base labels…</source>
    <translation>Imprimer les étiquettes de socle…</translation></message>
<message><source>Print or export</source>
    <translation>Imprimer, exporter</translation></message>
<message><source>Print the opponent's copy…</source>
    <translation>Imprimer la copie de l’adversaire…</translation></message>
<message><source>Print the roster…</source>
    <translation>Imprimer la liste…</translation></message>
<message><source>Reading the list…</source>
    <translation>Lecture de la liste…</translation></message>
<message><source>Remove</source>
    <translation>Retirer</translation></message>
<message><source>Remove it</source>
    <translation>La retirer</translation></message>
<message numerus="yes"><source>Removed %1 with %n units. Ctrl+Z brings them back.</source>
    <translation><numerusform>Vous avez retiré %1 avec %n unité. Ctrl+Z pour annuler.</numerusform><numerusform>Vous avez retiré %1 avec %n unités. Ctrl+Z pour annuler.</numerusform></translation></message>
<message><source>Removed %1. Ctrl+Z brings it back.</source>
    <translation>Vous avez retiré %1. Ctrl+Z pour annuler.</translation></message>
<message><source>Roster as PDF…</source>
    <translation>Liste en PDF…</translation></message>
<message><source>Rosters</source>
    <translation>Listes d’armée</translation></message>
<message><source>Row</source>
    <translation>Ligne</translation></message>
<message><source>Rows of the list</source>
    <translation>Lignes de la liste</translation></message>
<message><source>Rows of the roster</source>
    <translation>Lignes de la liste</translation></message>
<message><source>Rule %1</source>
    <translation>Règle %1</translation></message>
<message><source>Search the armies</source>
    <translation>Chercher une armée</translation></message>
<message><source>Share or delete</source>
    <translation>Partager ou supprimer</translation></message>
<message><source>Share the list</source>
    <translation>Partager la liste</translation></message>
<message><source>Sheet</source>
    <translation>Feuille</translation></message>
<message><source>Show</source>
    <translation>Voir</translation></message>
<message><source>Start a battle</source>
    <translation>Livrer bataille</translation></message>
<message><source>Taken for</source>
    <translation>Prise pour</translation></message>
<message><source>Terrains and camps allowed</source>
    <translation>Terrains et camps permis</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="66"/><source>Terrains, camps, commanders</source>
    <translation>Terrains, camps, commandants</translation></message>
<message><source>The army cost %1, and by its list costs %2. Ctrl+Z takes that back.</source>
    <translation>L’armée coûtait %1, et coûte %2 selon sa liste. Ctrl+Z revient en arrière.</translation></message>
<message><source>The army is on the clipboard, without your notes</source>
    <translation>L’armée est dans le presse-papiers, sans vos notes</translation></message>
<message><source>The army's own list</source>
    <translation>La liste de l’armée</translation></message>
<message><source>The list allows %1</source>
    <translation>La liste permet %1</translation></message>
<message><source>Their groups (%1)</source>
    <translation>Leurs groupes (%1)</translation></message>
<message><source>There is no list for this game yet. Load a BattleScribe catalogue with its game system, a spreadsheet or a list that a friend has shared; paste cells; or type a new one from your book.</source>
    <translation>Il n’y a pas encore de liste pour ce jeu. Chargez un catalogue BattleScribe avec son système de jeu, un tableur ou la liste d’un ami ; collez des cellules ; ou saisissez-en une d’après votre livre.</translation></message>
<message><source>There is nothing to paste. Copy a list first, or a roster's cells with their headings.</source>
    <translation>Il n’y a rien à coller. Copiez d’abord une liste, ou ses cellules avec leurs en-têtes.</translation></message>
<message><source>There is nothing to paste. Copy a list's cells first, with their headings.</source>
    <translation>Il n’y a rien à coller. Copiez d’abord les cellules d’une liste, avec leurs en-têtes.</translation></message>
<message><source>To correct</source>
    <translation>À corriger</translation></message>
<message><source>Totals</source>
    <translation>Totaux</translation></message>
<message><source>Troop types</source>
    <translation>Types de troupe</translation></message>
<message><source>Type here to add</source>
    <translation>Tapez ici pour ajouter</translation></message>
<message><source>Type over any cell to correct it, click what a row was taken for to change that, and untick a row to leave it out.</source>
    <translation>Tapez dans une cellule pour la corriger, cliquez sur la nature d’une ligne pour la changer, et décochez une ligne pour l’écarter.</translation></message>
<message><source>Units</source>
    <translation>Unités</translation></message>
<message><source>Up</source>
    <translation>Monter</translation></message>
<message><source>Use the library's rows</source>
    <translation>Prendre les lignes de la bibliothèque</translation></message>
<message><source>Use the library's version</source>
    <translation>Prendre celle de la bibliothèque</translation></message>
<message><source>Use “%1”</source>
    <translation>Utiliser « %1 »</translation></message>
<message><source>Warning</source>
    <translation>Alerte</translation></message>
<message><source>Warnings</source>
    <translation>Alertes</translation></message>
<message><source>What column %1 holds</source>
    <translation>Contenu de la colonne %1</translation></message>
<message><source>What the row is</source>
    <translation>Nature de la ligne</translation></message>
<message><source>With its number first, if it has one</source>
    <translation>Précédé de son numéro, si elle en a un</translation></message>
<message><source>Work out its points by the rules</source>
    <translation>Calculer ses points d’après les règles</translation></message>
<message><source>Written to %1</source>
    <translation>Enregistré dans %1</translation></message>
<message><source>Your armies</source>
    <translation>Vos armées</translation></message>
<message><source>choose one</source>
    <translation>un au choix</translation></message>
<message><source>one at most</source>
    <translation>un au plus</translation></message>
<message><source>“%1” is no longer among your troop types</source>
    <translation>« %1 » ne fait plus partie de vos types de troupe</translation></message>
<message><source>“%1” is now among your troop types</source>
    <translation>« %1 » fait maintenant partie de vos types de troupe</translation></message>
</context>
</TS>
