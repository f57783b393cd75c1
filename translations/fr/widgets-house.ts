<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../widgets/house/own_chart_page.cpp" line="110"/><source>%1 (chart)</source>
    <translation>%1 (table)</translation></message>
<message><location filename="../../widgets/house/contents_list.cpp" line="37"/><source>%1 (not ready)</source>
    <translation>%1 (à finir)</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="80"/><source>%1 (was %2)</source>
    <translation>%1 (au lieu de %2)</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="108"/><source>%1: name</source>
    <translation>%1 : nom</translation></message>
<message numerus="yes"><location filename="../../widgets/house/chart_page.cpp" line="179"/><source>%n cells pasted.</source>
    <translation><numerusform>%n case collée.</numerusform><numerusform>%n cases collées.</numerusform></translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="253"/><source>A button that is on offer until it is used.</source>
    <translation>Un bouton proposé tant qu’il n’a pas servi.</translation></message>
<message><location filename="../../widgets/house/own_chart_page.cpp" line="77"/><source>A column for each</source>
    <translation>Une colonne par</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="252"/><source>A condition ends the battle as soon as it is met, and each army's heading shows how near it is.</source>
    <translation>Une condition met fin à la bataille dès qu’elle est remplie, et l’en-tête de chaque armée montre où elle en est.</translation></message>
<message><location filename="../../widgets/house/form.cpp" line="133"/><source>A number or dice: 2, D6, 2D6+1.</source>
    <translation>Un nombre ou un jet : 2, D6, 2D6+1.</translation></message>
<message><location filename="../../widgets/house/own_chart_page.cpp" line="76"/><source>A row for each</source>
    <translation>Une ligne par</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="56"/><source>A target, picked first</source>
    <translation>Une cible, choisie avant</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="58"/><source>A unit by itself</source>
    <translation>Une unité seule</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="145"/><source>A unit rolls</source>
    <translation>Une unité lance</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="58"/><source>A unit, at a target</source>
    <translation>Une unité, sur une cible</translation></message>
<message><location filename="../../widgets/house/phrase_field.cpp" line="126"/><source>Add</source>
    <translation>Ajouter</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="86"/><source>Add a chart</source>
    <translation>Ajouter une table</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="266"/><source>Add a condition</source>
    <translation>Ajouter une condition</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="254"/><source>Add a counter</source>
    <translation>Ajouter un compteur</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="249"/><source>Add a dice table</source>
    <translation>Ajouter une table de dés</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="253"/><source>Add a once-per-battle action</source>
    <translation>Ajouter une action à usage unique</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="75"/><source>Add a phase</source>
    <translation>Ajouter une phase</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="246"/><source>Add a reminder</source>
    <translation>Ajouter un rappel</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="86"/><source>Add a roll</source>
    <translation>Ajouter un jet</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="166"/><source>Add a row</source>
    <translation>Ajouter une ligne</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="201"/><source>Add an effect</source>
    <translation>Ajouter un effet</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="250"/><source>Add an event</source>
    <translation>Ajouter un événement</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="57"/><source>All units</source>
    <translation>Toutes les unités</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="256"/><source>An army</source>
    <translation>Une armée</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="92"/><source>Another question</source>
    <translation>Autre question</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="67"/><source>Another status</source>
    <translation>Autre état</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="123"/><source>Another troop type</source>
    <translation>Autre type de troupe</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="82"/><source>Another value</source>
    <translation>Autre valeur</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="295"/><source>Another window has changed these rules too. Both changes are kept.</source>
    <translation>Une autre fenêtre a aussi modifié ces règles. Les deux modifications sont conservées.</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="89"/><source>Any phase</source>
    <translation>Toute phase</translation></message>
<message><location filename="../../widgets/house/reading_pane.cpp" line="55"/><source>As it reads</source>
    <translation>En clair</translation></message>
<message><location filename="../../widgets/house/house_choice.cpp" line="22"/><source>As kept with this scenario</source>
    <translation>Celles de ce scénario</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="272"/><source>Ask the players who has won, in these words</source>
    <translation>Demander aux joueurs qui a gagné, en ces termes</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="230"/><source>Base charts</source>
    <translation>Tables de base</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="170"/><source>Becomes</source>
    <translation>Devient</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="33"/><source>Before the first turn</source>
    <translation>Avant le premier tour</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="380"/><source>Book figures</source>
    <translation>Valeurs du livre</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="139"/><source>Book figures for every battle</source>
    <translation>Valeurs du livre (toute bataille)</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="96"/><source>Both sides</source>
    <translation>Les deux camps</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="110"/><source>Called</source>
    <translation>Nom</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="27"/><source>Can be</source>
    <translation>Peut valoir</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="74"/><source>Change a counter</source>
    <translation>Modifier un compteur</translation></message>
<message><location filename="../../widgets/house/own_chart_page.cpp" line="77"/><source>Columns, in bands</source>
    <translation>Colonnes, par tranches</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="247"/><source>Condition %1</source>
    <translation>Condition %1</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="84"/><source>Contact is declared in</source>
    <translation>Le contact se déclare en</translation></message>
<message><location filename="../../widgets/house/contents_list.cpp" line="6"/><source>Contents</source>
    <translation>Sommaire</translation></message>
<message><location filename="../../model/table/book_form.cpp" line="172"/><source>Copy some figures first, from a spreadsheet or a text.</source>
    <translation>Copiez d’abord des valeurs, depuis un tableur ou un texte.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="94"/><source>Counter</source>
    <translation>Compteur</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="171"/><source>Counts</source>
    <translation>Compte</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="255"/><source>Counts up or down, and does something at its threshold.</source>
    <translation>Monte ou descend, et déclenche quelque chose à son seuil.</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="14"/><source>Dice</source>
    <translation>Dés</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="143"/><source>Dice instead</source>
    <translation>Dés à la place</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="92"/><source>Dice table</source>
    <translation>Table de dés</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="85"/><source>Die</source>
    <translation>Dé</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="58"/><source>Each pair in contact</source>
    <translation>Chaque paire au contact</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="249"/><source>Each row logs a result, and may apply effects.</source>
    <translation>Chaque ligne inscrit un résultat au journal et peut avoir des effets.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="190"/><source>Each side has one</source>
    <translation>Pour chaque camp</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="35"/><source>Each side in turn</source>
    <translation>Chaque camp à son tour</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="194"/><source>Each “If” looks at the units as they were before any of these.</source>
    <translation>Chaque « Si » regarde les unités telles qu’elles étaient avant tous ces effets.</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="48"/><source>Earlier</source>
    <translation>Plus tôt</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="183"/><source>Easier each turn by</source>
    <translation>Baisse par tour</translation></message>
<message><location filename="../../widgets/house/house_choice.cpp" line="29"/><source>Edit the house rules</source>
    <translation>Modifier les règles maison</translation></message>
<message><location filename="../../widgets/house/house_choice.cpp" line="28"/><source>Edit…</source>
    <translation>Modifier…</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="169"/><source>Effect</source>
    <translation>Effet</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="193"/><source>Effect %1</source>
    <translation>Effet %1</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="194"/><source>Effects</source>
    <translation>Effets</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="64"/><source>Either side</source>
    <translation>L’un ou l’autre</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="223"/><source>Empty the chart</source>
    <translation>Vider la table</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="74"/><source>End the battle</source>
    <translation>Terminer la bataille</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="250"/><source>Event</source>
    <translation>Événement</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="277"/><source>Every change is kept. Choose these house rules when you set up a battle; battles already begun do not change.</source>
    <translation>Chaque modification est conservée. Choisissez ces règles maison en préparant une bataille ; les batailles déjà commencées ne changent pas.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="132"/><source>Every phase</source>
    <translation>Toutes les phases</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="383"/><source>Export house rules</source>
    <translation>Exporter les règles maison</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="46"/><source>Export…</source>
    <translation>Exporter…</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="142"/><source>Extra dice</source>
    <translation>Dés en plus</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="141"/><source>Falls due in that phase</source>
    <translation>À faire dans cette phase</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="206"/><source>Fill in what you like from your book. The rest is asked in play.</source>
    <translation>Recopiez de votre livre ce que vous voulez. Le reste sera demandé en cours de partie.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="90"/><source>For further turns</source>
    <translation>Tours supplémentaires</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="225"/><source>For the rule set's own rolls. A plus helps the unit that rolls. One with a name and no “If” is a switch, which the players set at the table.</source>
    <translation>Pour les jets du jeu de règles. Un plus aide l’unité qui lance. Avec un nom et sans « Si », c’est un interrupteur que les joueurs règlent à la table.</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="85"/><source>From the book figures in your library.</source>
    <translation>D’après les valeurs du livre gardées dans votre bibliothèque.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="153"/><source>From##score</source>
    <translation>De</translation></message>
<message><location filename="../../widgets/house/overview_page.cpp" line="41"/><source>Go down the list at the left with your page beside you, or start from a copy of one of these games.</source>
    <translation>Descendez la liste de gauche, votre page à côté de vous, ou partez d’une copie de l’un de ces jeux.</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="141"/><source>Goes to</source>
    <translation>Porte sur</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="48"/><source>Handful of dice</source>
    <translation>Poignée de dés</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="251"/><source>Happens once: on a given turn, or on a score that eases each turn.</source>
    <translation>Se produit une fois : à un tour donné, ou sur un score qui baisse à chaque tour.</translation></message>
<message><location filename="../../model/house/situation.cpp" line="86"/><source>How much</source>
    <translation>Combien</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="63"/><source>How often</source>
    <translation>Fréquence</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="96"/><source>If each side has one</source>
    <translation>Si chaque camp a le sien</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="364"/><source>Import house rules</source>
    <translation>Importer des règles maison</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="45"/><source>Import…</source>
    <translation>Importer…</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="67"/><source>In the enemy's turn too</source>
    <translation>Aussi au tour ennemi</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="26"/><source>In the unit's name or traits. Leave it empty for all units.</source>
    <translation>Dans le nom ou les traits de l’unité. Laissez vide pour toutes les unités.</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="170"/><source>Is no longer</source>
    <translation>N’est plus</translation></message>
<message><location filename="../../widgets/house/own_chart_page.cpp" line="70"/><source>Its cells hold numbers, or words such as “recoils”. Write its name in any roll to read it.</source>
    <translation>Ses cases contiennent des nombres, ou des mots comme « recule ». Écrivez son nom dans un jet pour la lire.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="50"/><source>Its enemy</source>
    <translation>Son ennemi</translation></message>
<message><location filename="../../widgets/house/phrase_field.cpp" line="46"/><source>Join them with and, or, not, is, at least, at most, + − × /, half, rounded up, up to, if … otherwise</source>
    <translation>Reliez-les par et, ou, non, est, au moins, au plus, + − × /, moitié de, arrondi au-dessus, jusqu’à, si … sinon</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="281"/><source>Kept, but not ready to play. %1.</source>
    <translation>Conservé, mais pas encore jouable. %1.</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="47"/><source>Kind of roll</source>
    <translation>Sorte de jet</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="269"/><source>Last turn (0 for the rule set's own)</source>
    <translation>Dernier tour (0 : celui du jeu de règles)</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="51"/><source>Lasts</source>
    <translation>Dure</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="49"/><source>Later</source>
    <translation>Plus tard</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="48"/><source>Look-up in a chart</source>
    <translation>Lecture d’une table</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="73"/><source>Lose strength</source>
    <translation>Perdre de l’effectif</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="170"/><source>Loses</source>
    <translation>Perd</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="130"/><source>Modifiers</source>
    <translation>Modificateurs</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="170"/><source>Must do</source>
    <translation>Doit faire</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="182"/><source>Needs at first</source>
    <translation>Score de départ</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="152"/><source>New house rules</source>
    <translation>Nouvelles règles maison</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="70"/><source>New phase</source>
    <translation>Nouvelle phase</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="290"/><source>New roll</source>
    <translation>Nouveau jet</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="97"/><source>No chart</source>
    <translation>Aucune table</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="48"/><source>No dice</source>
    <translation>Sans dé</translation></message>
<message><location filename="../../widgets/house/house_choice.cpp" line="22"/><source>No house rules</source>
    <translation>Aucune règle maison</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="63"/><source>No limit</source>
    <translation>Sans limite</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="84"/><source>None of our sources confirms this figure.</source>
    <translation>Aucune de nos sources ne confirme cette valeur.</translation></message>
<message><location filename="../../widgets/house/reading_pane.cpp" line="73"/><source>Nothing yet.</source>
    <translation>Rien pour l’instant.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="23"/><source>Of any kind</source>
    <translation>De tout type</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="64"/><source>Of which side</source>
    <translation>De quel camp</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="63"/><source>Once a phase</source>
    <translation>Une fois par phase</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="63"/><source>Once a turn</source>
    <translation>Une fois par tour</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="36"/><source>Once, as the turn ends</source>
    <translation>Une fois, en fin de tour</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="34"/><source>Once, as the turn starts</source>
    <translation>Une fois, en début de tour</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="252"/><source>Once-per-battle action</source>
    <translation>Action à usage unique</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="56"/><source>One unit, picked then</source>
    <translation>Une unité, choisie après</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="131"/><source>One with a name and no “If” is a switch, which the players set at the table.</source>
    <translation>Avec un nom et sans « Si », c’est un interrupteur que les joueurs règlent à la table.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="23"/><source>Only units that are</source>
    <translation>Seulement les unités</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="25"/><source>Only units with the word</source>
    <translation>Seulement avec le mot</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="48"/><source>Opposed roll</source>
    <translation>Jet opposé</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="106"/><source>Our house rules</source>
    <translation>Nos règles maison</translation></message>
<message><location filename="../../widgets/house/overview_page.cpp" line="53"/><source>Overview</source>
    <translation>Vue d’ensemble</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="171"/><source>Parts##leaves contact</source>
    <translation>Se dégage</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="217"/><source>Paste from this cell</source>
    <translation>Coller à partir de cette case</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="15"/><source>Phase %1</source>
    <translation>Phase %1</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="61"/><source>Phases</source>
    <translation>Phases</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="401"/><source>Play</source>
    <translation>Jouer</translation></message>
<message><location filename="../../widgets/house/overview_page.cpp" line="32"/><source>Print…</source>
    <translation>Imprimer…</translation></message>
<message><location filename="../../widgets/house/phrase_field.cpp" line="45"/><source>Put “target” or “enemy” first for the other's</source>
    <translation>Mettez d’abord « cible » ou « ennemi » pour parler de l’autre</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="93"/><source>Question %1</source>
    <translation>Question %1</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="67"/><source>Question to ask</source>
    <translation>Question à poser</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="89"/><source>Questions</source>
    <translation>Questions</translation></message>
<message><location filename="../../widgets/house/overview_page.cpp" line="31"/><source>Quick reference sheet</source>
    <translation>Aide de jeu</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="170"/><source>Regains</source>
    <translation>Regagne</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="131"/><source>Reminder</source>
    <translation>Rappel</translation></message>
<message><location filename="../../widgets/armies/list_editor.cpp" line="80"/><source>Remove the row</source>
    <translation>Supprimer la ligne</translation></message>
<message><location filename="../../widgets/house/own_chart_page.cpp" line="100"/><source>Remove this chart</source>
    <translation>Supprimer cette table</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="229"/><source>Remove this from the sheet</source>
    <translation>Retirer de la fiche</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="213"/><source>Remove this roll</source>
    <translation>Supprimer ce jet</translation></message>
<message><location filename="../../widgets/house/form.h" line="156"/><source>Removed from the sheet.</source>
    <translation>Retiré de la fiche.</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="61"/><source>Rename them, reorder them, or add your own.</source>
    <translation>Renommez-les, réordonnez-les ou ajoutez les vôtres.</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="223"/><source>Restore the defaults</source>
    <translation>Rétablir les valeurs d’origine</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="177"/><source>Roll for it, from that turn on</source>
    <translation>Jouer aux dés, à partir de ce tour</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="74"/><source>Roll on a table</source>
    <translation>Lancer sur une table</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="142"/><source>Roll##what is modified</source>
    <translation>Jet</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="86"/><source>Row %1</source>
    <translation>Ligne %1</translation></message>
<message><location filename="../../widgets/house/own_chart_page.cpp" line="76"/><source>Rows, in bands</source>
    <translation>Lignes, par tranches</translation></message>
<message><location filename="../../widgets/house/overview_page.cpp" line="35"/><source>Save as PDF…</source>
    <translation>Enregistrer en PDF…</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="143"/><source>Save##what is modified</source>
    <translation>Sauvegarde</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="233"/><source>Scenario sheet</source>
    <translation>Fiche de scénario</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="142"/><source>Score##what is modified</source>
    <translation>Score</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="57"/><source>Several, picked then</source>
    <translation>Plusieurs, choisies après</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="247"/><source>Shown in its phase, when the side to play has such units.</source>
    <translation>Affiché dans sa phase, quand le camp qui joue a de telles unités.</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="48"/><source>Start a battle by these rules, with sample units.</source>
    <translation>Commencer une bataille avec ces règles et des unités d’essai.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="196"/><source>Starts at</source>
    <translation>Départ</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="88"/><source>Status</source>
    <translation>État</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="56"/><source>Status %1</source>
    <translation>État %1</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="84"/><source>Statuses</source>
    <translation>États</translation></message>
<message><location filename="../../widgets/house/overview_page.cpp" line="40"/><source>Templates</source>
    <translation>Modèles</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="48"/><source>Test</source>
    <translation>Test</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="106"/><source>The army builder offers these.</source>
    <translation>L’éditeur d’armées les propose.</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="105"/><source>The army builder offers these. For “Play”, say how many each army has.</source>
    <translation>L’éditeur d’armées les propose. Pour « Jouer », dites combien en a chaque armée.</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="220"/><source>The chart is emptied.</source>
    <translation>La table est vidée.</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="220"/><source>The chart's own figures are back.</source>
    <translation>Les valeurs d’origine de la table sont rétablies.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="172"/><source>The first of the turn</source>
    <translation>La première du tour</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="300"/><source>The last change is not in the library. Export these rules to keep it.</source>
    <translation>La dernière modification n’est pas dans la bibliothèque. Exportez ces règles pour la garder.</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="84"/><source>The markers that a unit can be given.</source>
    <translation>Les marqueurs qu’une unité peut recevoir.</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="52"/><source>The phase is removed.</source>
    <translation>La phase est retirée.</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="78"/><source>The rule set's own phases are back.</source>
    <translation>Les phases du jeu de règles sont rétablies.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="50"/><source>The side acting</source>
    <translation>Le camp qui agit</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="55"/><source>The unit leaves the table</source>
    <translation>L’unité quitte la table</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="56"/><source>The unit that rolls</source>
    <translation>L’unité qui lance</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="77"/><source>Their strength is counted in</source>
    <translation>Leur effectif se compte en</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="276"/><source>These figures are used in every new battle with these rules.</source>
    <translation>Ces valeurs servent dans toute nouvelle bataille jouée avec ces règles.</translation></message>
<message><location filename="../../widgets/house/overview_page.cpp" line="31"/><source>These rules on one page, to lie beside the table.</source>
    <translation>Ces règles sur une page, à garder près de la table.</translation></message>
<message><location filename="../../widgets/house/house_choice.cpp" line="60"/><source>They end the battle after turn %1.</source>
    <translation>Elles terminent la bataille après le tour %1.</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="197"/><source>Threshold</source>
    <translation>Seuil</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="92"/><source>To succeed</source>
    <translation>Pour réussir</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="54"/><source>To the end of the turn</source>
    <translation>Jusqu’à la fin du tour</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="55"/><source>To whom</source>
    <translation>Sur qui</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="154"/><source>To##score</source>
    <translation>À</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="171"/><source>Triggers</source>
    <translation>Déclenche</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="103"/><source>Troop type %1</source>
    <translation>Type de troupe %1</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="207"/><source>Type over any figure. A ruling that uses yours will say so.</source>
    <translation>Remplacez n’importe quelle valeur. Un arbitrage qui utilise la vôtre le signalera.</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="167"/><source>Unit##who is affected</source>
    <translation>Unité</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="52"/><source>Until it is cleared</source>
    <translation>Jusqu’à son retrait</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="53"/><source>Until the unit rallies</source>
    <translation>Jusqu’au ralliement</translation></message>
<message><location filename="../../model/table/book_form.cpp" line="118"/><source>Value</source>
    <translation>Valeur</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="83"/><source>Value %1</source>
    <translation>Valeur %1</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="80"/><source>Values</source>
    <translation>Valeurs</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="81"/><source>What each unit has: a range such as “6 to 9”, a list such as “rifle, musket”, or yes or no.</source>
    <translation>Ce qu’a chaque unité : un intervalle comme « 6 à 9 », une liste comme « fusil, mousquet », ou bien oui ou non.</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="90"/><source>What only the players can see, such as the range: “short, long”. A roll that names one takes the first of its list, unless the players say otherwise.</source>
    <translation>Ce que seuls les joueurs voient, comme la portée : « courte, longue ». Un jet qui en cite une prend le premier choix de sa liste, sauf avis contraire des joueurs.</translation></message>
<message><location filename="../../widgets/house/phases_page.cpp" line="32"/><source>When</source>
    <translation>Quand</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="185"/><source>When it happens</source>
    <translation>Quand il se produit</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="191"/><source>When it is used</source>
    <translation>Quand elle est utilisée</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="199"/><source>When it reaches its threshold</source>
    <translation>Quand il atteint son seuil</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="183"/><source>Which</source>
    <translation>Lequel</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="135"/><source>Which house rules</source>
    <translation>Choix des règles maison</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="166"/><source>Who</source>
    <translation>Qui</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="57"/><source>Who rolls</source>
    <translation>Qui lance</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="102"/><source>Winner</source>
    <translation>Vainqueur</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="181"/><source>Words</source>
    <translation>Texte</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="125"/><source>Words for the log</source>
    <translation>Texte du journal</translation></message>
<message><location filename="../../widgets/house/phrase_field.cpp" line="44"/><source>You can write: %1</source>
    <translation>Vous pouvez écrire : %1</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="334"/><source>You have house rules called “%1” already</source>
    <translation>Vous avez déjà des règles maison nommées « %1 »</translation></message>
<message><location filename="../../widgets/house/pages.h" line="29"/><source>Your game</source>
    <translation>Votre jeu</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="269"/><source>Your own tables and events, walked through like any other rule.</source>
    <translation>Vos propres tables et événements, guidés comme toute autre règle.</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="70"/><source>any unit may</source>
    <translation>toute unité le peut</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="275"/><source>enemy units lost</source>
    <translation>ennemi unités perdues</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="262"/><source>half units rounded up</source>
    <translation>moitié de unités arrondi au-dessus</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="256"/><source>loses</source>
    <translation>perd</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="103"/><source>no such roll</source>
    <translation>pas de tel jet</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="95"/><source>nothing</source>
    <translation>rien</translation></message>
<message><location filename="../../widgets/house/own_chart_page.cpp" line="78"/><source>one column only</source>
    <translation>une seule colonne</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="92"/><source>or less</source>
    <translation>ou moins</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="92"/><source>or more</source>
    <translation>ou plus</translation></message>
<message><location filename="../../widgets/house/phrase_field.cpp" line="109"/><source>such as: %1</source>
    <translation>ex. : %1</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="73"/><source>the players call for it</source>
    <translation>les joueurs le demandent</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="109"/><source>the players say so</source>
    <translation>les joueurs le disent</translation></message>
<message><location filename="../../widgets/house/sheet_pages.cpp" line="90"/><source>until cleared</source>
    <translation>jusqu’au retrait</translation></message>
<message><location filename="../../widgets/house/own_chart_page.cpp" line="76"/><source>weapon</source>
    <translation>arme</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="256"/><source>wins</source>
    <translation>gagne</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="360"/><source>“%1” is deleted.</source>
    <translation>Suppression de « %1 » effectuée.</translation></message>
<message><location filename="../../widgets/house/house_screen.cpp" line="372"/><source>“%1” is in your library.</source>
    <translation>« %1 » est dans votre bibliothèque.</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="21"/><source>“%1” means something else already</source>
    <translation>« %1 » a déjà un autre sens</translation></message>
</context>
</TS>
