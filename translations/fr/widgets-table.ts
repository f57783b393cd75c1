<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/table/notices.cpp" line="16"/><source>%1: %2, rolled by the program</source>
    <translation>%1 : %2, lancé par le programme</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="37"/><source>A count above 9; the faces of a total</source>
    <translation>Un nombre supérieur à 9 ; les faces d’un total</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="36"/><source>A digit fills a box and moves on</source>
    <translation>Un chiffre remplit une case et passe à la suivante</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="74"/><source>A unit's card</source>
    <translation>La fiche d’une unité</translation></message>
<message><location filename="../../phone/wire.cpp" line="216"/><source>Actions</source>
    <translation>Actions</translation></message>
<message><location filename="../../widgets/house/roll_pages.cpp" line="149"/><source>Add a modifier</source>
    <translation>Ajouter un modificateur</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="47"/><source>Add a modifier; overrule</source>
    <translation>Ajouter un modificateur ; passer outre</translation></message>
<message><location filename="../../widgets/table/tv_window.cpp" line="30"/><source>Adjutant: scoreboard (double-click for full screen)</source>
    <translation>Adjutant : tableau de marque (double-cliquez pour le plein écran)</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="149"/><source>All passed except…</source>
    <translation>Tous réussis sauf…</translation></message>
<message><location filename="../../widgets/table/phase_bar.cpp" line="63"/><source>All the phases</source>
    <translation>Toutes les phases</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="57"/><source>Alt+letter##key</source>
    <translation>Alt+lettre</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="57"/><source>An action of this phase, as on its button</source>
    <translation>Une action de cette phase, comme sur son bouton</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="41"/><source>Another box, or another answer</source>
    <translation>Autre case, ou autre réponse</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="59"/><source>Another thing that is due</source>
    <translation>Une autre chose à faire</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="81"/><source>Any action by its name</source>
    <translation>Toute action, par son nom</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="80"/><source>Any status; “not” before it clears it</source>
    <translation>N’importe quel état ; « pas » placé devant le retire</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="83"/><source>Anything else is offered as a note</source>
    <translation>Tout le reste est proposé comme note</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="73"/><source>Begin a line. What it will do shows before Enter</source>
    <translation>Commencer une ligne. Son effet s’affiche avant Entrée</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="330"/><source>Cancel</source>
    <translation>Annuler</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="42"/><source>Change what was assumed</source>
    <translation>Modifier ce qui a été supposé</translation></message>
<message><location filename="../../widgets/board/unit_card_widget.cpp" line="82"/><source>Close</source>
    <translation>Fermer</translation></message>
<message><location filename="../../widgets/table/keypad.cpp" line="41"/><source>Comma</source>
    <translation>Virgule</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="82"/><source>Complete a unit or an outcome</source>
    <translation>Compléter une unité ou un résultat</translation></message>
<message><location filename="../../widgets/table/table_screen.cpp" line="65"/><source>Continue in a copy…</source>
    <translation>Continuer dans une copie…</translation></message>
<message><location filename="../../widgets/table/keypad.cpp" line="40"/><source>Decimal point</source>
    <translation>Virgule</translation></message>
<message><location filename="../../widgets/table/slate_layout.cpp" line="211"/><source>Dice##heading</source>
    <translation>Dés</translation></message>
<message><location filename="../../widgets/table/phase_bar.cpp" line="27"/><source>Done##a phase</source>
    <translation>Terminée</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="50"/><source>Esc##key</source>
    <translation>Échap</translation></message>
<message><location filename="../../widgets/table/table_input.cpp" line="64"/><source>Every action is saved as you take it, in %1</source>
    <translation>Chaque action est aussitôt enregistrée dans %1</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="58"/><source>Every action, in any phase</source>
    <translation>Toutes les actions, dans toute phase</translation></message>
<message><location filename="../../widgets/table/recent_log.cpp" line="52"/><source>Every ruling and roll will be here, saved as you play. Press ? for the keys.</source>
    <translation>Chaque arbitrage et chaque jet figurera ici, enregistré au fil du jeu. Appuyez sur « ? » pour voir les touches.</translation></message>
<message><location filename="../../widgets/table/book_page.cpp" line="227"/><source>Figures from your book</source>
    <translation>Valeurs de votre livre</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="77"/><source>Five contacts, side by side</source>
    <translation>Cinq contacts, côte à côte</translation></message>
<message><location filename="../../widgets/table/ending_view.cpp" line="62"/><source>Give a verdict…</source>
    <translation>Rendre un verdict…</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="40"/><source>Go back one box</source>
    <translation>Revenir d’une case</translation></message>
<message><location filename="../../widgets/table/table_screen.cpp" line="211"/><source>Hide</source>
    <translation>Masquer</translation></message>
<message><location filename="../../widgets/table/slate_controls.cpp" line="77"/><source>Hide why</source>
    <translation>Masquer le calcul</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="66"/><source>Hold to peek at hidden units</source>
    <translation>Maintenir pour entrevoir les unités cachées</translation></message>
<message><location filename="../../widgets/table/ending_view.cpp" line="66"/><source>Home</source>
    <translation>Accueil</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="91"/><source>In a turn</source>
    <translation>Pendant un tour</translation></message>
<message><location filename="../../widgets/table/phase_panel.cpp" line="29"/><source>In this phase</source>
    <translation>Dans cette phase</translation></message>
<message><location filename="../../widgets/table/prompt_card.cpp" line="59"/><source>Its number, or part of its name</source>
    <translation>Son numéro, ou une partie de son nom</translation></message>
<message><location filename="../../widgets/table/book_page.cpp" line="239"/><source>Keep them for later battles</source>
    <translation>Les garder pour les prochaines batailles</translation></message>
<message><location filename="../../widgets/table/slate_controls.cpp" line="88"/><source>Keypad</source>
    <translation>Pavé</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="96"/><source>Keys</source>
    <translation>Touches</translation></message>
<message><location filename="../../widgets/table/book_page.cpp" line="342"/><source>Known: %1 of the %2 figures that these armies can need. Fill in or paste what you like; the rest is asked when it is first wanted.</source>
    <translation>Valeurs connues : %1 sur les %2 dont ces armées peuvent avoir besoin. Remplissez ou collez ce que vous voulez ; le reste sera demandé le moment venu.</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="68"/><source>Larger or smaller text</source>
    <translation>Agrandir ou réduire le texte</translation></message>
<message><location filename="../../phone/wire.cpp" line="191"/><source>Log</source>
    <translation>Journal</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="79"/><source>Lose, regain or set strength</source>
    <translation>Perdre, regagner ou fixer l’effectif</translation></message>
<message><location filename="../../model/report/story.cpp" line="55"/><source>Lost by %1: %2.</source>
    <translation>Pertes de %1 : %2.</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="67"/><source>Menu</source>
    <translation>Menu</translation></message>
<message><location filename="../../widgets/table/keypad.cpp" line="39"/><source>Minus</source>
    <translation>Moins</translation></message>
<message><location filename="../../widgets/table/top_bar.cpp" line="18"/><source>Next</source>
    <translation>Suivant</translation></message>
<message><location filename="../../model/table/seat_turn.cpp" line="72"/><source>Next phase</source>
    <translation>Phase suivante</translation></message>
<message><location filename="../../phone/wire.cpp" line="189"/><source>Now</source>
    <translation>En cours</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="90"/><source>On a slate</source>
    <translation>Sur une ardoise</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="55"/><source>On to the next phase with something to do</source>
    <translation>Aller à la prochaine phase où il y a à faire</translation></message>
<message><location filename="../../widgets/table/slate_controls.cpp" line="93"/><source>Other…</source>
    <translation>Autre…</translation></message>
<message><location filename="../../widgets/table/slate_controls.cpp" line="120"/><source>Park</source>
    <translation>Plus tard</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="50"/><source>Park it, or close what is open</source>
    <translation>Le mettre de côté, ou fermer ce qui est ouvert</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="39"/><source>Pass this row</source>
    <translation>Passer cette ligne</translation></message>
<message><location filename="../../widgets/table/keypad.cpp" line="44"/><source>Pass##a row</source>
    <translation>Passer</translation></message>
<message><location filename="../../widgets/table/table_screen.cpp" line="211"/><source>Peek</source>
    <translation>Voir</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="55"/><source>PgDown##key</source>
    <translation>Page suiv.</translation></message>
<message><location filename="../../widgets/table/keypad.cpp" line="38"/><source>Plus</source>
    <translation>Plus</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="92"/><source>Quick entry</source>
    <translation>Saisie rapide</translation></message>
<message><location filename="../../widgets/table/phase_panel.cpp" line="27"/><source>Remember</source>
    <translation>Rappels</translation></message>
<message><location filename="../../widgets/table/table_menu.cpp" line="32"/><source>Rename the battle</source>
    <translation>Renommer la bataille</translation></message>
<message><location filename="../../widgets/table/ending_view.cpp" line="60"/><source>Review the battle</source>
    <translation>Revoir la bataille</translation></message>
<message><location filename="../../widgets/table/slate_controls.cpp" line="81"/><source>Roll</source>
    <translation>Lancer</translation></message>
<message><location filename="../../widgets/table/slate_controls.cpp" line="79"/><source>Roll the rest</source>
    <translation>Lancer le reste</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="43"/><source>Roll this box; roll the rest</source>
    <translation>Lancer cette case ; lancer le reste</translation></message>
<message><location filename="../../widgets/table/table_menu.cpp" line="30"/><source>Scoreboard for a second screen</source>
    <translation>Tableau de marque pour un second écran</translation></message>
<message><location filename="../../widgets/table/table_menu.cpp" line="35"/><source>Send a copy…</source>
    <translation>Envoyer une copie…</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="38"/><source>Settle what is full, or take the marked answer</source>
    <translation>Valider ce qui est rempli, ou prendre la réponse marquée</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="78"/><source>Several shooters at one target</source>
    <translation>Plusieurs tireurs sur une cible</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="326"/><source>Skip</source>
    <translation>Passer</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="49"/><source>Skip or cancel it</source>
    <translation>Le passer ou l’annuler</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="63"/><source>Star the last entry for the report</source>
    <translation>Marquer la dernière entrée d’une étoile pour le compte rendu</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="39"/><source>Tab##key</source>
    <translation>Tab</translation></message>
<message><location filename="../../widgets/table/keypad.cpp" line="42"/><source>That is the whole number</source>
    <translation>Le nombre est complet</translation></message>
<message><location filename="../../widgets/table/table_screen.cpp" line="64"/><source>That was not saved, so nothing has changed. %1</source>
    <translation>Cela n’a pas été enregistré, donc rien n’a changé. %1</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="64"/><source>The board: arrows move, Enter opens a card, − and + change strength</source>
    <translation>Le plateau : flèches pour se déplacer, Entrée ouvre une fiche, − et + changent l’effectif</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="62"/><source>The log: Enter opens an entry, to star or correct it</source>
    <translation>Le journal : Entrée ouvre une entrée, pour la marquer ou la corriger</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="76"/><source>The same, with whatever is not usual</source>
    <translation>De même, avec ce qui sort de l’ordinaire</translation></message>
<message><location filename="../../widgets/table/book_page.cpp" line="341"/><source>These armies need no figure from your book.</source>
    <translation>Ces armées n’ont besoin d’aucune valeur de votre livre.</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="69"/><source>These keys</source>
    <translation>Ces touches</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="75"/><source>This phase's attack: a charge, a contact or a shot</source>
    <translation>L’attaque de cette phase : charge, contact ou tir</translation></message>
<message><location filename="../../widgets/table/book_page.cpp" line="232"/><source>To the table</source>
    <translation>À la table</translation></message>
<message><location filename="../../widgets/table/slate_controls.cpp" line="83"/><source>Totals only</source>
    <translation>Totaux seuls</translation></message>
<message><location filename="../../widgets/table/prompt_card.cpp" line="59"/><source>Type to search</source>
    <translation>Tapez pour chercher</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="56"/><source>Undo, redo</source>
    <translation>Annuler, rétablir</translation></message>
<message><location filename="../../widgets/table/table_body.cpp" line="51"/><source>Waiting##rulings</source>
    <translation>En attente</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="65"/><source>What makes up each side's gauges</source>
    <translation>Le détail des jauges de chaque camp</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="46"/><source>Why? The working; all the odds</source>
    <translation>Pourquoi ? Le calcul ; toutes les probabilités</translation></message>
<message><location filename="../../widgets/table/slate_rows.cpp" line="124"/><source>Your book</source>
    <translation>Votre livre</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="81"/><source>c1 join c4##key map</source>
    <translation>k1 rallier</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="80"/><source>k1 shaken##key map</source>
    <translation>k1 ébranlée</translation></message>
<message><location filename="../../widgets/table/key_map.cpp" line="76"/><source>r3 m1 flank##key map</source>
    <translation>r3 m1 flanc</translation></message>
</context>
</TS>
