<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/battle/battle.cpp" line="190"/><source>%1 %2</source>
    <translation>%1 %2</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="107"/><source>%1 %2: arrival with %3</source>
    <translation>%1 %2 : arrivée avec %3</translation></message>
<message><location filename="../../model/battle/signature.cpp" line="77"/><source>%1 (%2), entered by %3</source>
    <translation>%1 (%2), saisi par %3</translation></message>
<message><location filename="../../model/battle/signature.cpp" line="76"/><source>%1 (%2), rolled by the program for %3</source>
    <translation>%1 (%2), lancé par le programme pour %3</translation></message>
<message><location filename="../../model/dice/dice_text.cpp" line="36"/><source>%1 = %2</source>
    <translation>%1 = %2</translation></message>
<message><location filename="../../model/battle/battle.cpp" line="182"/><source>%1 against %2</source>
    <translation>%1 contre %2</translation></message>
<message><location filename="../../model/army/army_edit.cpp" line="154"/><source>%1 already has the tag %2</source>
    <translation>%1 a déjà le repère %2</translation></message>
<message><location filename="../../model/base/text.cpp" line="63"/><source>%1 and %2</source>
    <translation>%1 et %2</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="190"/><source>%1 and %2 are friends</source>
    <translation>%1 et %2 sont du même camp</translation></message>
<message><location filename="../../model/battle/wording.cpp" line="14"/><source>%1 are destroyed</source>
    <translation>%1 : unité détruite</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="92"/><source>%1 average dice</source>
    <translation>%1 dés moyens</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="132"/><source>%1 cannot total %2, only %3 to %4</source>
    <translation>Le total de %1 ne peut pas faire %2, seulement de %3 à %4</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="22"/><source>%1 charge %2</source>
    <translation>%1 : charge contre %2</translation></message>
<message><location filename="../../model/base/write_file.cpp" line="43"/><source>%1 could not be written: %2</source>
    <translation>Impossible d’écrire %1 : %2</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="40"/><source>%1 dice is outside the limit of %2 dice a roll</source>
    <translation>%1 dés : c’est hors de la limite de %2 dés par jet</translation></message>
<message><location filename="../../model/dice/dice_text.cpp" line="45"/><source>%1 faces, with spaces</source>
    <translation>%1 faces, avec des espaces</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="188"/><source>%1 goes over to %2</source>
    <translation>%1 passe dans le camp adverse : %2</translation></message>
<message><location filename="../../model/base/write_file.cpp" line="74"/><source>%1 is a battle, so nothing is written over it</source>
    <translation>%1 est une bataille : rien n’est écrit par-dessus</translation></message>
<message><location filename="../../model/base/write_file.cpp" line="76"/><source>%1 is a library, so nothing is written over it</source>
    <translation>%1 est une bibliothèque : rien n’est écrit par-dessus</translation></message>
<message><location filename="../../model/battle/wording.cpp" line="29"/><source>%1 is down to %2</source>
    <translation>%1 tombe à %2</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="117"/><source>%1 is not a face of %2, which shows %3 to %4</source>
    <translation>%1 n’est pas une face possible : %2 va de %3 à %4</translation></message>
<message numerus="yes"><location filename="../../model/dice/dice.cpp" line="112"/><source>%1 is wanted, and %n faces were given</source>
    <translation><numerusform>Il faut %1, et %n face a été donnée</numerusform><numerusform>Il faut %1, et %n faces ont été données</numerusform></translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="170"/><source>%1 joins %2</source>
    <translation>%1 rejoint %2</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="163"/><source>%1 leaves %2</source>
    <translation>%1 quitte %2</translation></message>
<message><location filename="../../model/battle/wording.cpp" line="27"/><source>%1 lose %2</source>
    <translation>%1 : %2 en moins</translation></message>
<message><location filename="../../model/battle/rule_set.cpp" line="105"/><source>%1 needs a battle</source>
    <translation>%1 demande une bataille</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="25"/><source>%1 of %2</source>
    <translation>%1 sur %2</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="24"/><source>%1 of %2, halfway at %3</source>
    <translation>%1 sur %2, moitié à %3</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="235"/><source>%1 stands beside %2</source>
    <translation>%1 se place à côté de %2</translation></message>
<message><location filename="../../model/dice/dice_text.cpp" line="44"/><source>%1 to %2</source>
    <translation>%1 à %2</translation></message>
<message><location filename="../../model/battle/display_face.cpp" line="44"/><source>%1 to turn %2</source>
    <translation>%1 jusqu’au tour %2</translation></message>
<message><location filename="../../model/battle/play_face.cpp" line="21"/><source>%1 → %2</source>
    <translation>%1 → %2</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="42"/><source>%1, %2</source>
    <translation>%1, %2</translation></message>
<message><location filename="../../model/base/error.h" line="16"/><source>%1: %2</source>
    <translation>%1 : %2</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="129"/><source>%1: %2 detached as %3</source>
    <translation>%1 : détachement de %2 sous le repère %3</translation></message>
<message><location filename="../../model/battle/play.cpp" line="103"/><source>%1: %2 lost</source>
    <translation>%1 : perte de %2</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="38"/><source>%1: %2 regained</source>
    <translation>%1 : regain de %2</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="162"/><source>%1: %2 set</source>
    <translation>%1 : valeur « %2 » fixée</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="33"/><source>%1: %2 → %3</source>
    <translation>%1 : %2 → %3</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="98"/><source>%1: %2, each needing %3 or less</source>
    <translation>%1 : %2, chacun à %3 ou moins</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="99"/><source>%1: %2, each needing %3+</source>
    <translation>%1 : %2, chacun à %3+</translation></message>
<message numerus="yes"><location filename="../../model/dice/dice.cpp" line="101"/><source>%1: %n dice, needing %2+</source>
    <translation><numerusform>%1 : %n dé, à %2+</numerusform><numerusform>%1 : %n dés, à %2+</numerusform></translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="78"/><source>%1: arrival</source>
    <translation>%1 : arrivée</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="84"/><source>%1: arrival on the table</source>
    <translation>%1 : arrivée sur la table</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="80"/><source>%1: delayed</source>
    <translation>%1 : retard</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="16"/><source>%1: expected %2, not %3</source>
    <translation>%1 : il faut %2, et non %3</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="29"/><source>%1: losses</source>
    <translation>%1 : pertes</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="144"/><source>%1: merged into %2</source>
    <translation>%1 : fusion avec %2</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="60"/><source>%1: no longer marked “%2”</source>
    <translation>%1 : l’état « %2 » est retiré</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="214"/><source>%1: not on the table</source>
    <translation>%1 : pas sur la table</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="178"/><source>%1: now under %2</source>
    <translation>%1 : désormais sous les ordres de %2</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="65"/><source>%1: rallied</source>
    <translation>%1 : ralliement</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="195"/><source>%1: revealed</source>
    <translation>%1 : unité révélée</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="107"/><source>%1: roll %2</source>
    <translation>%1 : lancez %2</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="155"/><source>%1: set a value</source>
    <translation>%1 : fixer une valeur</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="48"/><source>%1: there is no status to clear</source>
    <translation>%1 : aucun état à retirer</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="111"/><source>%1: there is nobody to choose</source>
    <translation>%1 : il n’y a personne à choisir</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="115"/><source>%1: too small to split</source>
    <translation>%1 : effectif trop faible pour être scindé</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="93"/><source>%1D%2</source>
    <translation>%1D%2</translation></message>
<message numerus="yes"><location filename="../../model/dice/dice_source.cpp" line="41"/><source>%n dice are left over</source>
    <translation><numerusform>Il y a %n dé en trop</numerusform><numerusform>Il y a %n dés en trop</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/battle/session.cpp" line="96"/><source>%n things are still due</source>
    <translation><numerusform>Il reste %n chose à faire</numerusform><numerusform>Il reste %n choses à faire</numerusform></translation></message>
<message><location filename="../../model/army/army.h" line="38"/><source>0: there from the start</source>
    <translation>0 : présente dès le début</translation></message>
<message><location filename="../../model/battle/scenario.cpp" line="71"/><source>A battle needs two armies, and this one has %1</source>
    <translation>Une bataille demande deux armées, et celle-ci en a %1</translation></message>
<message><location filename="../../model/battle/battle.h" line="94"/><source>A box for each die of a handful or a total.</source>
    <translation>Une case pour chaque dé d’une poignée ou d’un total.</translation></message>
<message><location filename="../../model/battle/battle.h" line="92"/><source>A box for each step of a handful of dice, and not only for its end.</source>
    <translation>Une case pour chaque étape d’une poignée de dés, et non pour son seul résultat.</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="249"/><source>A character goes with a unit, or leaves it.</source>
    <translation>Un personnage accompagne une unité, ou la quitte.</translation></message>
<message><location filename="../../model/battle/battle.h" line="98"/><source>A clock for each side</source>
    <translation>Une pendule par camp</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="352"/><source>A concession, or an umpire's verdict.</source>
    <translation>Un abandon, ou une décision de l’arbitre.</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="18"/><source>A core mechanic known from public summaries, not from the rulebook.</source>
    <translation>Un mécanisme de base connu par des résumés publics, et non par le livre de règles.</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="276"/><source>A draw</source>
    <translation>Match nul</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="282"/><source>A draw, by agreement</source>
    <translation>Match nul, d’un commun accord</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="223"/><source>A figure from your own chart</source>
    <translation>Un chiffre de votre propre table</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="224"/><source>A line is formed: %1</source>
    <translation>Une ligne se forme : %1</translation></message>
<message><location filename="../../model/battle/session.cpp" line="107"/><source>A note needs some text</source>
    <translation>Une note demande du texte</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="321"/><source>A rally that you settled yourselves.</source>
    <translation>Un ralliement que vous avez réglé vous-mêmes.</translation></message>
<message><location filename="../../model/battle/request.cpp" line="147"/><source>A rule asked a question where none can be put</source>
    <translation>Une règle a posé une question là où l’on ne peut pas en poser</translation></message>
<message><location filename="../../model/army/army_edit.cpp" line="151"/><source>A tag is a letter and up to five more letters or digits, such as T7</source>
    <translation>Un repère est une lettre suivie d’au plus cinq lettres ou chiffres, comme T7</translation></message>
<message><location filename="../../model/battle/scenario.cpp" line="81"/><source>A turn needs at least one phase</source>
    <translation>Un tour demande au moins une phase</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="253"/><source>A whole command goes over to the enemy.</source>
    <translation>Un corps entier passe à l’ennemi.</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="244"/><source>Add a unit</source>
    <translation>Ajouter une unité</translation></message>
<message><location filename="../../model/battle/play.cpp" line="267"/><source>Against the rules, by the players' leave</source>
    <translation>Contraire aux règles, avec l’accord des joueurs</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="354"/><source>Allowed</source>
    <translation>Autorisé</translation></message>
<message><location filename="../../model/battle/play_face.cpp" line="22"/><source>Already at its starting strength</source>
    <translation>Déjà à son effectif de départ</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="234"/><source>Arrive</source>
    <translation>Faire entrer</translation></message>
<message><location filename="../../model/army/army.h" line="38"/><source>Arrives on turn</source>
    <translation>Arrive au tour</translation></message>
<message><location filename="../../model/battle/display_face.cpp" line="39"/><source>Arrives on turn %1</source>
    <translation>Arrive au tour %1</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="276"/><source>As the table stands</source>
    <translation>En l’état de la table</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="197"/><source>As you read it from your book before.</source>
    <translation>Tel que vous l’avez déjà lu dans votre livre.</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="12"/><source>Base</source>
    <translation>Base</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="12"/><source>Book</source>
    <translation>Livre</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="234"/><source>Bring a unit on from reserve.</source>
    <translation>Faire entrer une unité en réserve.</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="244"/><source>Bring on a unit that was not in the roster.</source>
    <translation>Faire entrer une unité absente de la liste d’armée.</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="346"/><source>Catch up with the table.</source>
    <translation>Rattraper la table.</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="329"/><source>Change a figure that was read from your book.</source>
    <translation>Modifier un chiffre lu dans votre livre.</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="324"/><source>Change anything about a unit, command or side. No test follows.</source>
    <translation>Modifier n’importe quelle valeur d’une unité, d’un corps ou d’un camp. Aucun test ne s’ensuit.</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="253"/><source>Change sides</source>
    <translation>Changer de camp</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="15"/><source>Change what?</source>
    <translation>Que modifier ?</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="320"/><source>Clear a status</source>
    <translation>Retirer un état</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="328"/><source>Correct a book figure</source>
    <translation>Corriger un chiffre du livre</translation></message>
<message><location filename="../../model/battle/play.cpp" line="108"/><source>Destroyed</source>
    <translation>Détruite</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="246"/><source>Detach part of a unit under a new tag.</source>
    <translation>Détacher une partie d’une unité sous un nouveau repère.</translation></message>
<message><location filename="../../model/battle/battle.h" line="91"/><source>Die by die</source>
    <translation>Dé par dé</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="10"/><source>Does it arrive now?</source>
    <translation>Arrive-t-elle maintenant ?</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="129"/><source>Each die matters here: type all %1 faces, with spaces</source>
    <translation>Chaque dé compte ici : tapez les %1 faces, séparées par des espaces</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="333"/><source>End a melee</source>
    <translation>Terminer une mêlée</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="351"/><source>End now</source>
    <translation>Terminer maintenant</translation></message>
<message><location filename="../../model/battle/battle.h" line="96"/><source>Enter on an empty dice field rolls. Off: your own dice.</source>
    <translation>Entrée dans un champ de dés vide lance les dés. Sinon, vous lancez les vôtres.</translation></message>
<message><location filename="../../model/battle/signature.cpp" line="98"/><source>Entered by %1</source>
    <translation>Saisi par %1</translation></message>
<message><location filename="../../model/battle/correction.cpp" line="129"/><source>Entry %1 cannot be corrected</source>
    <translation>L’entrée %1 ne peut pas être corrigée</translation></message>
<message><location filename="../../model/battle/sequence.cpp" line="17"/><source>Expected on turn %1</source>
    <translation>Attendue au tour %1</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="248"/><source>Fold one unit into another.</source>
    <translation>Verser une unité dans une autre.</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="339"/><source>Form a line</source>
    <translation>Former une ligne</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="318"/><source>Give a status</source>
    <translation>Donner un état</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="317"/><source>Give a unit strength back.</source>
    <translation>Rendre de l’effectif à une unité.</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="17"/><source>Go ahead?</source>
    <translation>Continuer ?</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="345"/><source>Go to turn and phase</source>
    <translation>Aller à un tour et une phase</translation></message>
<message><location filename="../../model/battle/battle.h" line="90"/><source>Goes first</source>
    <translation>Joue en premier</translation></message>
<message><location filename="../../model/battle/rule_set.cpp" line="40"/><source>Hidden</source>
    <translation>Cachée</translation></message>
<message><location filename="../../model/base/text.cpp" line="163"/><source>Hidden unit</source>
    <translation>Unité cachée</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="12"/><source>House</source>
    <translation>Maison</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="14"/><source>How many are detached?</source>
    <translation>Quel effectif détacher ?</translation></message>
<message><location filename="../../model/dice/dice_text.cpp" line="42"/><source>How many, or faces</source>
    <translation>Le nombre, ou les faces</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="13"/><source>How many?</source>
    <translation>Combien ?</translation></message>
<message><location filename="../../model/battle/rule_set.cpp" line="38"/><source>In reserve</source>
    <translation>En réserve</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="135"/><source>Into which unit?</source>
    <translation>Avec quelle unité ?</translation></message>
<message><location filename="../../model/army/army.h" line="42"/><source>Is with</source>
    <translation>Accompagne</translation></message>
<message><location filename="../../model/battle/permit.cpp" line="50"/><source>It is not the turn of %1</source>
    <translation>Ce n’est pas le tour de : %1</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="12"/><source>Its name</source>
    <translation>Son nom</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="13"/><source>Its strength</source>
    <translation>Son effectif</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="249"/><source>Join or leave a unit</source>
    <translation>Rejoindre ou quitter une unité</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="166"/><source>Joins which unit?</source>
    <translation>Quelle unité rejoindre ?</translation></message>
<message><location filename="../../model/battle/battle.h" line="84"/><source>Last target</source>
    <translation>Dernière cible</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="161"/><source>Leave %1?</source>
    <translation>Quitter %1 ?</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="150"/><source>Left flank</source>
    <translation>Flanc gauche</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="316"/><source>Losses</source>
    <translation>Pertes</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="316"/><source>Losses that you settled yourselves.</source>
    <translation>Des pertes que vous avez réglées vous-mêmes.</translation></message>
<message><location filename="../../model/battle/survivors.cpp" line="34"/><source>Made good: %1 of the %2 lost.</source>
    <translation>Pertes comblées : %1 sur %2.</translation></message>
<message><location filename="../../model/army/army.cpp" line="69"/><source>Main body</source>
    <translation>Corps principal</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="321"/><source>Mark as rallied</source>
    <translation>Marquer comme ralliée</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="207"/><source>Melee ended: %1</source>
    <translation>Fin de la mêlée : %1</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="120"/><source>Melee, round %1</source>
    <translation>Mêlée, round %1</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="248"/><source>Merge units</source>
    <translation>Fusionner des unités</translation></message>
<message><location filename="../../model/battle/rule_set.cpp" line="39"/><source>Merged</source>
    <translation>Fusionnée</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="251"/><source>Move a unit to another command, on either side.</source>
    <translation>Affecter une unité à un autre corps, de l’un ou l’autre camp.</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="115"/><source>Move them apart</source>
    <translation>Séparez-les</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="24"/><source>Move them into contact</source>
    <translation>Amenez-les au contact</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="25"/><source>Move them onto its flank</source>
    <translation>Placez-les sur son flanc</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="26"/><source>Move them onto its rear</source>
    <translation>Placez-les sur ses arrières</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="93"/><source>Name</source>
    <translation>Nom</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="105"/><source>Needs %1 on %2</source>
    <translation>Il faut %1 sur %2</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="103"/><source>Needs %1 or less on %2</source>
    <translation>Il faut %1 ou moins sur %2</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="106"/><source>Needs %1 or more on %2</source>
    <translation>Il faut %1 ou plus sur %2</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="88"/><source>No</source>
    <translation>Non</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="109"/><source>None</source>
    <translation>Aucun</translation></message>
<message><location filename="../../model/battle/play.cpp" line="267"/><source>Not allowed: %1</source>
    <translation>Interdit : %1</translation></message>
<message><location filename="../../model/battle/session.cpp" line="109"/><source>Note</source>
    <translation>Note</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="196"/><source>Nothing has been read from the book yet</source>
    <translation>Rien n’a encore été lu dans le livre</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="45"/><source>Nothing was changed</source>
    <translation>Rien n’a été modifié</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="270"/><source>On to %1</source>
    <translation>On passe à : %1</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="22"/><source>One side's tags, from left to right</source>
    <translation>Les repères d’un camp, de gauche à droite</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="347"/><source>Overruled. %1: %2</source>
    <translation>Décision des joueurs. %1 : %2</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="19"/><source>Phase</source>
    <translation>Phase</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="291"/><source>Play goes on</source>
    <translation>La partie continue</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="356"/><source>Play on</source>
    <translation>Continuer à jouer</translation></message>
<message><location filename="../../model/army/army.h" line="43"/><source>Player</source>
    <translation>Joueur</translation></message>
<message><location filename="../../model/army/army.h" line="36"/><source>Points as stated</source>
    <translation>Points annoncés</translation></message>
<message><location filename="../../model/army/army.h" line="40"/><source>Private notes</source>
    <translation>Notes privées</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="12"/><source>Published</source>
    <translation>Publiée</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="12"/><source>Reading</source>
    <translation>Lecture</translation></message>
<message><location filename="../../model/battle/session.cpp" line="159"/><source>Redo</source>
    <translation>Rétablir</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="317"/><source>Regain strength</source>
    <translation>Regagner de l’effectif</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="94"/><source>Reinforcements</source>
    <translation>Renforts</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="239"/><source>Reveal</source>
    <translation>Révéler</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="152"/><source>Right flank</source>
    <translation>Flanc droit</translation></message>
<message><location filename="../../model/battle/battle.h" line="96"/><source>Roll for us</source>
    <translation>Lancer pour nous</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="99"/><source>Rounds fought</source>
    <translation>Rounds livrés</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="340"/><source>Say who stands beside whom in a fight.</source>
    <translation>Dire qui se tient à côté de qui dans un combat.</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="323"/><source>Set a value</source>
    <translation>Fixer une valeur</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="318"/><source>Shaken, routed and the like, with what follows.</source>
    <translation>Ébranlée, en déroute, etc., avec les conséquences.</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="239"/><source>Show a hidden unit.</source>
    <translation>Montrer une unité cachée.</translation></message>
<message><location filename="../../model/battle/battle.h" line="97"/><source>Show the odds</source>
    <translation>Afficher les probabilités</translation></message>
<message><location filename="../../model/battle/sequence.cpp" line="47"/><source>Skipped: %1</source>
    <translation>Passé : %1</translation></message>
<message><location filename="../../model/battle/signature.cpp" line="85"/><source>Spectator</source>
    <translation>Spectateur</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="246"/><source>Split a unit</source>
    <translation>Scinder une unité</translation></message>
<message><location filename="../../model/battle/session.cpp" line="128"/><source>Star taken off</source>
    <translation>Étoile retirée</translation></message>
<message><location filename="../../model/battle/session.cpp" line="128"/><source>Starred</source>
    <translation>Moment marqué d’une étoile</translation></message>
<message><location filename="../../model/army/army.h" line="34"/><source>Starting strength</source>
    <translation>Effectif initial</translation></message>
<message><location filename="../../model/army/army.h" line="39"/><source>Starts hidden</source>
    <translation>Cachée au départ</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="16"/><source>Stated in the published amendments.</source>
    <translation>Figure dans les amendements publiés.</translation></message>
<message><location filename="../../model/army/army.h" line="33"/><source>Strength</source>
    <translation>Effectif</translation></message>
<message><location filename="../../model/battle/correction.cpp" line="168"/><source>Strengths are counted again</source>
    <translation>Les effectifs sont recomptés</translation></message>
<message><location filename="../../model/battle/wording.cpp" line="15"/><source>Take %1 off the table</source>
    <translation>Retirez %1 de la table</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="320"/><source>Take a marker off a unit.</source>
    <translation>Ôter un marqueur à une unité.</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="357"/><source>Take back the end of the battle.</source>
    <translation>Revenir sur la fin de la bataille.</translation></message>
<message><location filename="../../model/battle/correction.cpp" line="146"/><source>Taken back: %1</source>
    <translation>Retiré : %1</translation></message>
<message><location filename="../../model/battle/permit.cpp" line="47"/><source>That belongs to another phase: %1</source>
    <translation>Cela relève d’une autre phase : %1</translation></message>
<message><location filename="../../model/battle/permit.cpp" line="33"/><source>That can be done only once a battle</source>
    <translation>Cela ne se fait qu’une fois par bataille</translation></message>
<message><location filename="../../model/battle/permit.cpp" line="25"/><source>That has been done already in this phase</source>
    <translation>Cela a déjà été fait dans cette phase</translation></message>
<message><location filename="../../model/battle/permit.cpp" line="28"/><source>That has been done already this turn</source>
    <translation>Cela a déjà été fait ce tour-ci</translation></message>
<message><location filename="../../model/battle/request.cpp" line="114"/><source>That is no longer due</source>
    <translation>Ce n’est plus à faire</translation></message>
<message><location filename="../../model/battle/play_face.cpp" line="10"/><source>The battle ends on turn %1</source>
    <translation>La bataille se termine au tour %1</translation></message>
<message><location filename="../../model/battle/sequence.cpp" line="26"/><source>The battle is over</source>
    <translation>La bataille est terminée</translation></message>
<message><location filename="../../model/battle/correction.cpp" line="265"/><source>The corrected ruling is not complete</source>
    <translation>L’arbitrage corrigé n’est pas terminé</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="25"/><source>The loser conceded</source>
    <translation>Le perdant a abandonné</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="23"/><source>The other side's tags</source>
    <translation>Les repères de l’autre camp</translation></message>
<message><location filename="../../model/battle/play.cpp" line="266"/><source>The rules do not allow this. Go on regardless?</source>
    <translation>Les règles ne le permettent pas. Continuer quand même ?</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="17"/><source>The source is silent or contradicts itself. This is our reading.</source>
    <translation>La source est muette ou se contredit. Ceci est notre lecture.</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="334"/><source>The units are no longer in contact.</source>
    <translation>Les unités ne sont plus au contact.</translation></message>
<message><location filename="../../model/battle/session.cpp" line="151"/><source>There is nothing to redo</source>
    <translation>Il n’y a rien à rétablir</translation></message>
<message><location filename="../../model/battle/session.cpp" line="125"/><source>There is nothing to star</source>
    <translation>Il n’y a rien à marquer d’une étoile</translation></message>
<message><location filename="../../model/battle/session.cpp" line="144"/><source>There is nothing to undo</source>
    <translation>Il n’y a rien à annuler</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="133"/><source>These dice give %1 to %2 successes, not %3</source>
    <translation>Ces dés donnent de %1 à %2 réussites, et non %3</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="20"/><source>They are in contact already</source>
    <translation>Elles sont déjà au contact</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="104"/><source>They stay in contact</source>
    <translation>Les unités restent au contact</translation></message>
<message><location filename="../../model/battle/journal.cpp" line="32"/><source>This battle has reached the limit of %1 entries</source>
    <translation>Cette bataille a atteint la limite de %1 entrées</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="221"/><source>This battle's chart “%1” has no figure for “%2”</source>
    <translation>La table « %1 » de cette bataille n’a pas de chiffre pour « %2 »</translation></message>
<message><location filename="../../model/base/late_library.cpp" line="13"/><source>This needs the system's library %1, which cannot be loaded: %2</source>
    <translation>Il faut pour cela la bibliothèque système %1, qui ne peut pas être chargée : %2</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="16"/><source>To which command?</source>
    <translation>Vers quel corps ?</translation></message>
<message><location filename="../../model/dice/dice_text.cpp" line="37"/><source>Total %1</source>
    <translation>Total %1</translation></message>
<message><location filename="../../model/dice/dice_text.cpp" line="45"/><source>Total, or faces</source>
    <translation>Le total, ou les faces</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="251"/><source>Transfer a unit</source>
    <translation>Transférer une unité</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="18"/><source>Turn</source>
    <translation>Tour</translation></message>
<message><location filename="../../model/battle/battle.cpp" line="170"/><source>Turn %1 · %2</source>
    <translation>Tour %1 · %2</translation></message>
<message><location filename="../../model/battle/battle.cpp" line="171"/><source>Turn %1 · %2 · %3</source>
    <translation>Tour %1 · %2 · %3</translation></message>
<message><location filename="../../model/battle/signature.cpp" line="83"/><source>Umpire</source>
    <translation>Arbitre</translation></message>
<message><location filename="../../model/battle/session.cpp" line="159"/><source>Undo</source>
    <translation>Annuler</translation></message>
<message><location filename="../../model/battle/survivors.cpp" line="12"/><source>Units that fled come back with what they had. Half is half of what the surviving units lost; only full strength raises a destroyed unit.</source>
    <translation>Les unités en fuite reviennent avec ce qui leur restait. La moitié porte sur les pertes des unités survivantes ; seul le plein effectif relève une unité détruite.</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="284"/><source>Victory for %1, by concession</source>
    <translation>Victoire par abandon : %1</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="286"/><source>Victory for %1, by the umpire's verdict</source>
    <translation>Victoire sur décision de l’arbitre : %1</translation></message>
<message><location filename="../../model/battle/battle.h" line="94"/><source>We call out faces</source>
    <translation>Nous annonçons les faces</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="19"/><source>We do not have this chart. It is read from your book.</source>
    <translation>Nous n’avons pas cette table. Elle se lit dans votre livre.</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="11"/><source>What troops?</source>
    <translation>Quelles troupes ?</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="226"/><source>Which command?</source>
    <translation>Quel corps ?</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="146"/><source>Which edge of the enemy?</source>
    <translation>Quel côté de l’ennemi ?</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="17"/><source>Which figure?</source>
    <translation>Quel chiffre ?</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="337"/><source>Which melee?</source>
    <translation>Quelle mêlée ?</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="14"/><source>Which status?</source>
    <translation>Quel état ?</translation></message>
<message><location filename="../../model/battle/army_changes.cpp" line="15"/><source>Which unit?</source>
    <translation>Quelle unité ?</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="16"/><source>Which value?</source>
    <translation>Quelle valeur ?</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="24"/><source>Who has just taken a place in it?</source>
    <translation>Qui vient d’y prendre place ?</translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="20"/><source>Who has won?</source>
    <translation>Qui a gagné ?</translation></message>
<message><location filename="../../model/battle/request.cpp" line="30"/><source>Who?</source>
    <translation>Qui ?</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="10"/><source>Whom do they charge?</source>
    <translation>Qui est chargé ?</translation></message>
<message><location filename="../../model/base/file_name.cpp" line="41"/><source>Windows allows no dot or space at the end of a file's name</source>
    <translation>Windows n’admet ni point ni espace à la fin d’un nom de fichier</translation></message>
<message><location filename="../../model/base/file_name.cpp" line="39"/><source>Windows allows none of &lt; &gt; : " | ? * in a file's name</source>
    <translation>Windows n’admet aucun des signes &lt;&gt;:"|?* dans un nom de fichier</translation></message>
<message><location filename="../../model/base/file_name.cpp" line="43"/><source>Windows keeps the name %1 for a device</source>
    <translation>Windows réserve le nom %1 à un périphérique</translation></message>
<message numerus="yes"><location filename="../../model/battle/correction.cpp" line="148"/><source>With %n later rulings</source>
    <translation><numerusform>Avec %n arbitrage ultérieur</numerusform><numerusform>Avec %n arbitrages ultérieurs</numerusform></translation></message>
<message><location filename="../../model/battle/table_actions.cpp" line="22"/><source>With - for an empty place.</source>
    <translation>Avec - pour une place vide.</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="86"/><source>Yes</source>
    <translation>Oui</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="207"/><source>Your own modifier</source>
    <translation>Votre propre modificateur</translation></message>
<message><location filename="../../model/procedure/reason.cpp" line="19"/><source>Your own rule, chart or decision.</source>
    <translation>Votre propre règle, table ou décision.</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="93"/><source>a D%1</source>
    <translation>un D%1</translation></message>
<message><location filename="../../model/battle/battle_json.cpp" line="233"/><source>a battle needs two sides and at least one phase</source>
    <translation>une bataille demande deux camps et au moins une phase</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="51"/><source>a list</source>
    <translation>une liste</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="40"/><source>a number from %1 to %2</source>
    <translation>un nombre de %1 à %2</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="79"/><source>a text within the limit of %1 characters</source>
    <translation>un texte dans la limite de %1 caractères</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="39"/><source>a whole number from %1 to %2</source>
    <translation>un nombre entier de %1 à %2</translation></message>
<message><location filename="../../model/dice/dice.cpp" line="92"/><source>an average die</source>
    <translation>un dé moyen</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="109"/><source>breaks off</source>
    <translation>rompt le contact</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="276"/><source>cannot fail</source>
    <translation>ne peut pas échouer</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="276"/><source>cannot pass</source>
    <translation>ne peut pas réussir</translation></message>
<message><location filename="../../model/battle/rule_set.cpp" line="37"/><source>dead destroy removed##quick entry</source>
    <translation>morte détruite retirée</translation></message>
<message><location filename="../../model/battle/journal.cpp" line="34"/><source>entry %1 is missing</source>
    <translation>il manque l’entrée %1</translation></message>
<message><location filename="../../model/battle/journal.cpp" line="36"/><source>entry %1 points at an entry that does not exist</source>
    <translation>l’entrée %1 renvoie à une entrée qui n’existe pas</translation></message>
<message><location filename="../../model/battle/journal.cpp" line="60"/><source>entry %1 undoes or redoes something that is not there</source>
    <translation>l’entrée %1 annule ou rétablit quelque chose qui n’existe pas</translation></message>
<message><location filename="../../model/base/json.cpp" line="85"/><source>expected a JSON object</source>
    <translation>un objet JSON est attendu</translation></message>
<message><location filename="../../model/base/json.cpp" line="42"/><source>expected a list, not %1</source>
    <translation>une liste est attendue, et non %1</translation></message>
<message><location filename="../../model/base/value.cpp" line="60"/><source>expected a number, a text, true, false or a list, not an object</source>
    <translation>un nombre, un texte, true, false ou une liste est attendu, et non un objet</translation></message>
<message><location filename="../../model/base/json.cpp" line="36"/><source>expected a number, not %1</source>
    <translation>un nombre est attendu, et non %1</translation></message>
<message><location filename="../../model/base/json.cpp" line="106"/><source>expected a text, not %1</source>
    <translation>un texte est attendu, et non %1</translation></message>
<message><location filename="../../model/base/json.cpp" line="116"/><source>expected a whole number, not %1</source>
    <translation>un nombre entier est attendu, et non %1</translation></message>
<message><location filename="../../model/base/json.cpp" line="122"/><source>expected an object, not %1</source>
    <translation>un objet est attendu, et non %1</translation></message>
<message><location filename="../../model/base/json.cpp" line="141"/><source>expected true or false, not %1</source>
    <translation>true ou false est attendu, et non %1</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="284"/><source>fails by %1</source>
    <translation>raté de %1</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="160"/><source>flank##quick entry</source>
    <translation>flanc</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="160"/><source>front##quick entry</source>
    <translation>front, face</translation></message>
<message><location filename="../../model/battle/rule_set.cpp" line="40"/><source>hide##quick entry</source>
    <translation>cacher</translation></message>
<message><location filename="../../model/base/json.cpp" line="78"/><source>larger than the limit of %1 MB</source>
    <translation>taille au-delà de la limite de %1 Mo</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="161"/><source>left, left flank##quick entry</source>
    <translation>gauche, flanc gauche</translation></message>
<message><location filename="../../model/base/json.cpp" line="109"/><source>longer than the limit of %1 characters</source>
    <translation>longueur au-delà de la limite de %1 caractères</translation></message>
<message><location filename="../../model/army/army.cpp" line="181"/><source>more than the limit of %1 units an army</source>
    <translation>plus que la limite de %1 unités par armée</translation></message>
<message><location filename="../../model/base/json.cpp" line="70"/><source>nested deeper than the limit of %1</source>
    <translation>imbrication au-delà de la limite de %1 niveaux</translation></message>
<message><location filename="../../model/base/json.cpp" line="83"/><source>not JSON: %1 at character %2</source>
    <translation>ce n’est pas du JSON : %1 au caractère %2</translation></message>
<message><location filename="../../model/dice/dice_text.cpp" line="27"/><source>not rolled</source>
    <translation>non lancé</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="42"/><source>on its flank</source>
    <translation>sur son flanc</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="42"/><source>on its rear</source>
    <translation>sur ses arrières</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="30"/><source>one of %1</source>
    <translation>une valeur parmi %1</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="282"/><source>passes</source>
    <translation>réussi</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="161"/><source>rear##quick entry</source>
    <translation>arrière, dos</translation></message>
<message><location filename="../../model/battle/rule_set.cpp" line="38"/><source>reserve##quick entry</source>
    <translation>réserve</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="162"/><source>right, right flank##quick entry</source>
    <translation>droite, droit, flanc droit</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="109"/><source>stays in contact</source>
    <translation>reste au contact</translation></message>
<message><location filename="../../model/battle/battle.cpp" line="64"/><source>there is no command “%1” in this battle</source>
    <translation>il n’y a pas de corps « %1 » dans cette bataille</translation></message>
<message><location filename="../../model/battle/journal.cpp" line="79"/><source>there is no entry %1: this battle has %2</source>
    <translation>il n’y a pas d’entrée %1 : cette bataille en compte %2</translation></message>
<message><location filename="../../model/battle/battle.cpp" line="73"/><source>there is no melee “%1” in this battle</source>
    <translation>il n’y a pas de mêlée « %1 » dans cette bataille</translation></message>
<message><location filename="../../model/battle/battle.cpp" line="68"/><source>there is no side “%1” in this battle</source>
    <translation>il n’y a pas de camp « %1 » dans cette bataille</translation></message>
<message><location filename="../../model/battle/battle.cpp" line="25"/><source>there is no unit “%1” in this battle</source>
    <translation>il n’y a pas d’unité « %1 » dans cette bataille</translation></message>
<message><location filename="../../model/battle/play.cpp" line="82"/><source>there is nothing called “%1” in this battle</source>
    <translation>rien ne s’appelle « %1 » dans cette bataille</translation></message>
<message><location filename="../../model/procedure/question.cpp" line="65"/><source>true or false</source>
    <translation>true ou false</translation></message>
<message><location filename="../../model/rules/registry.cpp" line="111"/><source>unknown example “%1” (known: %2)</source>
    <translation>exemple « %1 » inconnu (connus : %2)</translation></message>
<message><location filename="../../model/battle/procedure.cpp" line="99"/><source>unknown fact “%1” (known: %2)</source>
    <translation>fait « %1 » inconnu (connus : %2)</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="88"/><source>unknown fact “%1”: this procedure takes none</source>
    <translation>fait « %1 » inconnu : cette procédure n’en prend aucun</translation></message>
<message><location filename="../../model/base/json.cpp" line="186"/><source>unknown field “%1” (known: %2)</source>
    <translation>champ « %1 » inconnu (connus : %2)</translation></message>
<message><location filename="../../model/battle/rule_set.cpp" line="94"/><source>unknown option “%1” (known: %2)</source>
    <translation>option « %1 » inconnue (connues : %2)</translation></message>
<message><location filename="../../model/battle/play.cpp" line="168"/><source>unknown procedure “%1”</source>
    <translation>procédure « %1 » inconnue</translation></message>
<message><location filename="../../model/rules/registry.cpp" line="88"/><source>unknown rule set “%1” (known: %2)</source>
    <translation>jeu de règles « %1 » inconnu (connus : %2)</translation></message>
<message><location filename="../../model/battle/play.cpp" line="140"/><source>unknown status “%1”</source>
    <translation>état « %1 » inconnu</translation></message>
<message><location filename="../../model/base/json.cpp" line="24"/><source>“%1” is missing</source>
    <translation>il manque « %1 »</translation></message>
<message><location filename="../../model/dice/dice_text.cpp" line="16"/><source>“%1” is not a number</source>
    <translation>« %1 » n’est pas un nombre</translation></message>
<message><location filename="../../model/base/json.cpp" line="180"/><source>“%1” is not one of: %2</source>
    <translation>« %1 » ne figure pas parmi : %2</translation></message>
</context>
</TS>
