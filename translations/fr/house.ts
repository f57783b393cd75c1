<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/house/deeds.cpp" line="68"/><source>%1 %2##words, then an amount</source>
    <translation>%1 %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="60"/><source>%1 + %2</source>
    <translation>%1 + %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="96"/><source>%1 changes the counter %2 by %3</source>
    <translation>%1 change le compteur %2 de %3</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="137"/><source>%1 chart</source>
    <translation>table %1</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="23"/><source>%1 for “%2”, if the players say so</source>
    <translation>%1 pour « %2 », si les joueurs le disent</translation></message>
<message><location filename="../../model/battle/rule_set.cpp" line="81"/><source>%1 has no chart “%2”</source>
    <translation>%1 n’a pas de table « %2 »</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="145"/><source>%1 in the unit's favour</source>
    <translation>%1 en faveur de l’unité</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="91"/><source>%1 is marked %2</source>
    <translation>%1 reçoit l’état %2</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="271"/><source>%1 is more than the limit of %2</source>
    <translation>%1 dépasse la limite de %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="92"/><source>%1 is no longer marked %2</source>
    <translation>%1 perd l’état %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="94"/><source>%1 leaves contact</source>
    <translation>%1 rompt le contact</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="89"/><source>%1 loses %2: %3</source>
    <translation>%1 perd en %2 : %3</translation></message>
<message><location filename="../../model/house/deeds.cpp" line="60"/><source>%1 lost</source>
    <translation>%1 en moins</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="20"/><source>%1 lost##strength</source>
    <translation>%1 en moins</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="64"/><source>%1 lost##units</source>
    <translation>%1 hors jeu</translation></message>
<message><location filename="../../model/house/victory.cpp" line="120"/><source>%1 more to lose</source>
    <translation>Encore %1 avant la défaite</translation></message>
<message><location filename="../../model/house/victory.cpp" line="119"/><source>%1 more to win</source>
    <translation>Encore %1 pour gagner</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="95"/><source>%1 must roll for %2</source>
    <translation>%1 doit lancer pour %2</translation></message>
<message><location filename="../../model/house/consequences.cpp" line="148"/><source>%1 must roll on a table</source>
    <translation>%1 : jet sur une table à faire</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="256"/><source>%1 reaches %2</source>
    <translation>%1 atteint %2</translation></message>
<message><location filename="../../model/house/deeds.cpp" line="62"/><source>%1 regained</source>
    <translation>%1 en plus</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="90"/><source>%1 regains %2: %3</source>
    <translation>%1 regagne en %2 : %3</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="346"/><source>%1 stands at %2. Its threshold is %3.</source>
    <translation>%1 est à %2. Son seuil est de %3.</translation></message>
<message><location filename="../../model/house/mechanics.cpp" line="266"/><source>%1 to %2##a range of numbers</source>
    <translation>%1 à %2</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="338"/><source>%1 to %2##the scores of a combat</source>
    <translation>%1 à %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="120"/><source>%1 to the number of dice</source>
    <translation>%1 au nombre de dés</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="120"/><source>%1 to the roll</source>
    <translation>%1 au jet</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="120"/><source>%1 to the score needed</source>
    <translation>%1 au score requis</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="121"/><source>%1 to the score to save</source>
    <translation>%1 au score de sauvegarde</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="344"/><source>%1 win by %2 to %3</source>
    <translation>%1 : victoire par %2 à %3</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="22"/><source>%1+</source>
    <translation>%1+</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="24"/><source>%1, if %2</source>
    <translation>%1, si %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="50"/><source>%1, once a battle</source>
    <translation>%1, une fois par bataille</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="49"/><source>%1, once a phase</source>
    <translation>%1, une fois par phase</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="49"/><source>%1, once a turn</source>
    <translation>%1, une fois par tour</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="105"/><source>%1, to the dice</source>
    <translation>%1, aux dés</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="104"/><source>%1, to the score needed</source>
    <translation>%1, au score requis</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="106"/><source>%1, to the score to save</source>
    <translation>%1, au score de sauvegarde</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="170"/><source>%1.##a paragraph</source>
    <translation>%1.</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="190"/><source>%1: %2 dice is more than the limit of %3</source>
    <translation>%1 : %2 dés dépassent la limite de %3</translation></message>
<message><location filename="../../model/house/victory.cpp" line="35"/><source>%1: %2, %3 of %4</source>
    <translation>%1 : %2, %3 sur %4</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="106"/><source>%1: from %2 to %3</source>
    <translation>%1 : de %2 à %3</translation></message>
<message><location filename="../../model/house/triggers.cpp" line="109"/><source>%1: lost</source>
    <translation>%1 : hors jeu</translation></message>
<message><location filename="../../model/house/triggers.cpp" line="139"/><source>%1: near a lost friend</source>
    <translation>%1 : près d’un ami perdu</translation></message>
<message><location filename="../../model/house/roll_procedure.cpp" line="55"/><source>%1: no effect</source>
    <translation>%1 : sans effet</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="200"/><source>%1: not this turn</source>
    <translation>%1 : pas ce tour-ci</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="107"/><source>%1: one of %2</source>
    <translation>%1 : au choix %2</translation></message>
<message><location filename="../../model/house/mechanics_rules.cpp" line="224"/><source>%1: the test</source>
    <translation>%1 : le test</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="113"/><source>%1: the unit leaves the table</source>
    <translation>%1 : l’unité quitte la table</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="111"/><source>%1: until it is cleared</source>
    <translation>%1 : jusqu’à ce qu’on le retire</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="112"/><source>%1: until the end of the turn</source>
    <translation>%1 : jusqu’à la fin du tour</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="111"/><source>%1: until the unit rallies</source>
    <translation>%1 : jusqu’au ralliement de l’unité</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="105"/><source>%1: yes or no</source>
    <translation>%1 : oui ou non</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="26"/><source>/, divided by##in a phrase</source>
    <translation>/, divisé par</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="65"/><source>A die hits on %1</source>
    <translation>Un dé touche s’il fait %1</translation></message>
<message><location filename="../../model/house/triggers.cpp" line="67"/><source>A friend is lost</source>
    <translation>Un ami est perdu</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="66"/><source>A hit is rolled again, and wounds on %1</source>
    <translation>Une touche se relance, et blesse en faisant %1</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="343"/><source>A tie, at %1</source>
    <translation>Égalité, à %1</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="45"/><source>Action “%1”</source>
    <translation>Action « %1 »</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="139"/><source>Adds</source>
    <translation>Ajoute</translation></message>
<message><location filename="../../model/house/victory.cpp" line="77"/><source>After the last turn</source>
    <translation>Après le dernier tour</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="148"/><source>Amount</source>
    <translation>Quantité</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="154"/><source>An army loses when %1 reaches %2</source>
    <translation>Une armée perd quand %1 atteint %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="153"/><source>An army wins when %1 reaches %2</source>
    <translation>Une armée gagne quand %1 atteint %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="161"/><source>At the end the players are asked “%1”, and that side wins</source>
    <translation>À la fin, on demande aux joueurs « %1 », et ce camp gagne</translation></message>
<message><location filename="../../model/house/samples.cpp" line="14"/><source>Blue</source>
    <translation>Bleus</translation></message>
<message><location filename="../../model/house/mechanics_rules.cpp" line="120"/><source>Brings a unit into contact with an enemy.</source>
    <translation>Met une unité au contact d’un ennemi.</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="134"/><source>By %1.</source>
    <translation>Selon %1.</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="16"/><source>Change it by</source>
    <translation>Variation</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="144"/><source>Chart</source>
    <translation>Table</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="34"/><source>Chart “%1”</source>
    <translation>Table « %1 »</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="42"/><source>Chart “%1” has no cell “%2”</source>
    <translation>La table « %1 » n’a pas de case « %2 »</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="48"/><source>Chart “%1”, cell %2</source>
    <translation>Table « %1 », case %2</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="24"/><source>Contact is declared in a phase that is not there: “%1”</source>
    <translation>Le contact se déclare dans une phase qui n’existe pas : « %1 »</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="50"/><source>Counter “%1”</source>
    <translation>Compteur « %1 »</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="241"/><source>Counts from %1 to %2</source>
    <translation>Compte de %1 à %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="67"/><source>Each is saved on %1, and the rest are wounds</source>
    <translation>Chacune est sauvegardée en faisant %1, et les autres sont des blessures</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="83"/><source>Each of the two</source>
    <translation>Chacune des deux</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="63"/><source>Each rolls this many %1: %2</source>
    <translation>Chacune lance ce nombre de %1 : %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="71"/><source>Each side rolls %1, and the higher total wins</source>
    <translation>Chaque camp lance %1, et le plus haut total l’emporte</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="43"/><source>Event “%1”</source>
    <translation>Événement « %1 »</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="134"/><source>Falls due if</source>
    <translation>À faire si</translation></message>
<message><location filename="../../model/house/consequences.cpp" line="17"/><source>For which side?</source>
    <translation>Pour quel camp ?</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="50"/><source>From turn %1, on %2 or more with %3</source>
    <translation>À partir du tour %1, sur %2 ou plus avec %3</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="126"/><source>From your scenario sheet.</source>
    <translation>D’après votre fiche de scénario.</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="208"/><source>Hit##a column of scores</source>
    <translation>Touche</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="143"/><source>House rules need a name</source>
    <translation>Il faut un nom aux règles maison</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="136"/><source>How many dice</source>
    <translation>Nombre de dés</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="149"/><source>If</source>
    <translation>Si</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="165"/><source>If nobody has won, it is a draw</source>
    <translation>Si personne n’a gagné, la partie est nulle</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="163"/><source>If nobody has won, the army with more of this does: %1</source>
    <translation>Si personne n’a gagné, l’emporte l’armée qui a le plus de ceci : %1</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="47"/><source>In any phase, %1</source>
    <translation>En toute phase, %1</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="48"/><source>In the %1 phase, %2</source>
    <translation>En phase %1, %2</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="15"/><source>It happens</source>
    <translation>Cela se produit</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="108"/><source>It has happened already</source>
    <translation>Cela s’est déjà produit</translation></message>
<message><location filename="../../model/house/triggers.cpp" line="154"/><source>It is not in contact</source>
    <translation>Elle n’est pas au contact</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="69"/><source>It rolls %1, and passes on %2</source>
    <translation>Elle lance %1, et réussit en faisant %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="74"/><source>It rolls %1, and reads the %2</source>
    <translation>Elle lance %1, et lit la %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="64"/><source>It rolls this many %1: %2</source>
    <translation>Elle lance ce nombre de %1 : %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="121"/><source>It rolls this many instead: %1</source>
    <translation>Elle en lance plutôt ce nombre : %1</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="262"/><source>Its threshold has not just been reached</source>
    <translation>Son seuil ne vient pas d’être atteint</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="203"/><source>Modifier %1</source>
    <translation>Modificateur %1</translation></message>
<message><location filename="../../model/house/victory.cpp" line="64"/><source>Nobody</source>
    <translation>Personne</translation></message>
<message><location filename="../../model/house/phrase.cpp" line="135"/><source>Not %1</source>
    <translation>Non %1</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="206"/><source>Not before turn %1</source>
    <translation>Pas avant le tour %1</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="48"/><source>On turn %1</source>
    <translation>Au tour %1</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="51"/><source>On turn %1 it needs %2 with %3, and %4 less each turn after</source>
    <translation>Au tour %1 il faut %2 avec %3, puis %4 de moins à chaque tour</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="214"/><source>Once a battle</source>
    <translation>Une fois par bataille</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="214"/><source>Once a battle for each side</source>
    <translation>Une fois par bataille pour chaque camp</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="135"/><source>Only if</source>
    <translation>Seulement si</translation></message>
<message><location filename="../../model/house/roll_procedure.cpp" line="27"/><source>Only if %1</source>
    <translation>Seulement si %1</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="220"/><source>Or else the army with more</source>
    <translation>Sinon, l’armée qui a le plus de</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="74"/><source>Phase %1 must stay in its own part of the turn</source>
    <translation>La phase %1 doit rester dans sa partie du tour</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="72"/><source>Phase %1 needs a name</source>
    <translation>Il faut un nom à la phase %1</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="70"/><source>Phase %1 needs an id of its own</source>
    <translation>Il faut à la phase %1 un identifiant qui lui soit propre</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="29"/><source>Question “%1”</source>
    <translation>Question « %1 »</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="218"/><source>Reaches</source>
    <translation>Atteint</translation></message>
<message><location filename="../../model/house/samples.cpp" line="14"/><source>Red</source>
    <translation>Rouges</translation></message>
<message><location filename="../../model/house/consequences.cpp" line="133"/><source>Regained</source>
    <translation>Regain</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="35"/><source>Reminder %1</source>
    <translation>Rappel %1</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="39"/><source>Roll “%1”</source>
    <translation>Jet « %1 »</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="135"/><source>Rows by %1, columns by %2.</source>
    <translation>Lignes selon %1, colonnes selon %2.</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="210"/><source>Save##a column of scores</source>
    <translation>Svg</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="73"/><source>Status “%1”</source>
    <translation>État « %1 »</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="41"/><source>Table “%1”</source>
    <translation>Table « %1 »</translation></message>
<message><location filename="../../model/house/chart_text.cpp" line="107"/><source>That runs off the edge of the chart, which is %1 down and %2 across. Nothing was pasted.</source>
    <translation>Cela déborde de la table (lignes : %1, colonnes : %2). Rien n’a été collé.</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="159"/><source>The battle ends after turn %1</source>
    <translation>La bataille finit après le tour %1</translation></message>
<message><location filename="../../model/house/phrase.cpp" line="22"/><source>The chart “%1” has nothing for %2</source>
    <translation>La table « %1 » n’a rien pour %2</translation></message>
<message><location filename="../../model/house/victory.cpp" line="104"/><source>The last turn is over</source>
    <translation>Le dernier tour est fini</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="82"/><source>The loser</source>
    <translation>Le perdant</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="72"/><source>The loser reads the %1</source>
    <translation>Le perdant lit la %1</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="80"/><source>The phase “%1” is missing, and these rules need it</source>
    <translation>Il manque la phase « %1 », dont ces règles ont besoin</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="82"/><source>The unit</source>
    <translation>L’unité</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="82"/><source>The winner</source>
    <translation>Le vainqueur</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="65"/><source>There are more than the limit of %1 phases</source>
    <translation>La limite de %1 phases est dépassée</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="176"/><source>These house rules are for %1, not %2</source>
    <translation>Ces règles maison sont pour %1, pas pour %2</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="110"/><source>These house rules are in version %1 of the format, and this Adjutant reads up to version %2</source>
    <translation>Ces règles maison sont à la version %1 du format, et cet Adjutant lit jusqu’à la version %2</translation></message>
<message><location filename="../../model/house/triggers.cpp" line="170"/><source>These two have fought already</source>
    <translation>Ces deux-là ont déjà combattu</translation></message>
<message><location filename="../../model/house/chart_text.cpp" line="91"/><source>This chart has no column “%1”</source>
    <translation>Cette table n’a pas de colonne « %1 »</translation></message>
<message><location filename="../../model/house/house_rules.cpp" line="108"/><source>This is not a file of house rules: its “format” is not “%1”</source>
    <translation>Ce n’est pas un fichier de règles maison : son « format » n’est pas « %1 »</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="183"/><source>This table is for other troops</source>
    <translation>Cette table concerne d’autres troupes</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="83"/><source>Troop type “%1”</source>
    <translation>Type de troupe « %1 »</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="71"/><source>Value “%1”</source>
    <translation>Valeur « %1 »</translation></message>
<message><location filename="../../model/house/mechanics_rules.cpp" line="257"/><source>Values and statuses</source>
    <translation>Valeurs et états</translation></message>
<message><location filename="../../model/house/victory.cpp" line="41"/><source>Victory for %1</source>
    <translation>Victoire pour %1</translation></message>
<message><location filename="../../model/house/consequences.cpp" line="195"/><source>Victory for %1, by your scenario sheet</source>
    <translation>Victoire pour %1, selon votre fiche de scénario</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="217"/><source>When##an army wins or loses</source>
    <translation>Quand</translation></message>
<message><location filename="../../model/house/triggers.cpp" line="14"/><source>Which friends were near?</source>
    <translation>Quels amis étaient proches ?</translation></message>
<message><location filename="../../model/house/consequences.cpp" line="16"/><source>Which units?</source>
    <translation>Quelles unités ?</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="209"/><source>Wound##a column of scores</source>
    <translation>Blesse</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="17"/><source>Wounds</source>
    <translation>Blessures</translation></message>
<message><location filename="../../model/house/mechanics_rules.cpp" line="158"/><source>Your modifiers</source>
    <translation>Vos modificateurs</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="250"/><source>a bracket is not closed</source>
    <translation>une parenthèse n’est pas fermée</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="132"/><source>a number is wanted here, and not a condition</source>
    <translation>il faut ici un nombre, et non une condition</translation></message>
<message><location filename="../../model/house/phrase.cpp" line="97"/><source>a row runs backwards, from %1 to %2</source>
    <translation>une ligne va à rebours, de %1 à %2</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="38"/><source>a unit of either side may do this</source>
    <translation>une unité de l’un ou l’autre camp peut le faire</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="37"/><source>a unit of either side may do this against a target</source>
    <translation>une unité de l’un ou l’autre camp peut le faire contre une cible</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="40"/><source>a unit of the side to play may do this</source>
    <translation>une unité du camp qui joue peut le faire</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="39"/><source>a unit of the side to play may do this against a target</source>
    <translation>une unité du camp qui joue peut le faire contre une cible</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="52"/><source>always</source>
    <translation>toujours</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="130"/><source>an opposed roll needs a target, or a pair in contact</source>
    <translation>un jet opposé demande une cible, ou une paire au contact</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="38"/><source>and##in a phrase</source>
    <translation>et</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="34"/><source>at least##in a phrase</source>
    <translation>au moins</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="35"/><source>at most##in a phrase</source>
    <translation>au plus</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="29"/><source>beaten</source>
    <translation>vaincu</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="48"/><source>charging</source>
    <translation>en charge</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="108"/><source>columns</source>
    <translation>colonnes</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="216"/><source>condition %1</source>
    <translation>condition %1</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="34"/><source>dice</source>
    <translation>dés</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="278"/><source>dice cannot be rolled here</source>
    <translation>on ne peut pas lancer de dés ici</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="31"/><source>doubled</source>
    <translation>doublé</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="155"/><source>effect %1</source>
    <translation>effet %1</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="45"/><source>enemies in contact</source>
    <translation>ennemis au contact</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="44"/><source>enemy##in a phrase</source>
    <translation>ennemi, adversaire</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="27"/><source>failed</source>
    <translation>raté</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="47"/><source>first round</source>
    <translation>premier round</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="46"/><source>flanked</source>
    <translation>pris de flanc</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="41"/><source>friend routed</source>
    <translation>ami en déroute</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="42"/><source>friend routed nearby</source>
    <translation>ami proche en déroute</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="133"/><source>give one die, such as D6, and say beside it how many</source>
    <translation>donnez un seul dé, comme D6, et dites à côté combien</translation></message>
<message><location filename="../../model/house/phrase.cpp" line="90"/><source>give up to 40 bands of numbers, such as “1-2, 3, 4+”</source>
    <translation>donnez jusqu’à 40 tranches de nombres, comme « 1-2, 3, 4+ »</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="29"/><source>half, half of##in a phrase</source>
    <translation>moitié de, moitié</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="24"/><source>hits</source>
    <translation>touches</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="41"/><source>if##in a phrase</source>
    <translation>si</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="44"/><source>in contact</source>
    <translation>au contact</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="33"/><source>is, are##in a phrase</source>
    <translation>est, sont, vaut</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="156"/><source>it always leads back to itself, so the loop would never end</source>
    <translation>il ramène toujours à lui-même, et la boucle serait sans fin</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="118"/><source>it cannot begin with “%1”</source>
    <translation>on ne peut pas commencer par « %1 »</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="85"/><source>it comes after the last turn</source>
    <translation>il vient après le dernier tour</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="229"/><source>it divides by something that can be zero</source>
    <translation>le diviseur peut valoir zéro</translation></message>
<message><location filename="../../model/house/phrase.cpp" line="62"/><source>it divides by zero</source>
    <translation>c’est une division par zéro</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="31"/><source>it falls due for each pair in contact</source>
    <translation>il est à faire pour chaque paire au contact</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="35"/><source>it falls due for each unit if %1</source>
    <translation>il est à faire pour chaque unité si %1</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="34"/><source>it falls due for each unit, against a target, if %1</source>
    <translation>il est à faire pour chaque unité, contre une cible, si %1</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="93"/><source>it happens</source>
    <translation>cela se produit</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="111"/><source>it has more than the limit of %1 cells</source>
    <translation>la limite de %1 cases est dépassée</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="48"/><source>it is longer than the limit of %1 words</source>
    <translation>la limite de %1 mots est dépassée</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="110"/><source>it needs a condition, or a name to be asked by</source>
    <translation>il faut une condition, ou un nom sous lequel le demander</translation></message>
<message><location filename="../../model/house/item.cpp" line="95"/><source>it needs a name</source>
    <translation>il faut un nom</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="128"/><source>it needs a phase to fall due in</source>
    <translation>il faut une phase où elle sera à faire</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="104"/><source>it needs an amount</source>
    <translation>il faut une quantité</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="131"/><source>it needs dice, such as D6</source>
    <translation>il faut des dés, par exemple D6</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="143"/><source>it needs one of these rules' charts</source>
    <translation>il faut une des tables de ces règles</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="179"/><source>it needs one of these rules' rolls or tables</source>
    <translation>il faut un des jets ou une des tables de dés de ces règles</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="175"/><source>it needs one of this sheet's counters</source>
    <translation>il faut l’un des compteurs de cette fiche</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="110"/><source>it needs one of this sheet's tables</source>
    <translation>il faut l’une des tables de cette fiche</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="172"/><source>it needs some words</source>
    <translation>il faut un texte</translation></message>
<message><location filename="../../model/house/mechanics.cpp" line="247"/><source>it runs backwards, from %1 to %2</source>
    <translation>l’intervalle est à l’envers, de %1 à %2</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="11"/><source>it says nothing yet</source>
    <translation>rien n’est encore écrit</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="52"/><source>it starts on its threshold</source>
    <translation>il commence à son seuil</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="106"/><source>its amount cannot be below 0</source>
    <translation>sa quantité ne peut pas être négative</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="121"/><source>its cells are empty</source>
    <translation>ses cases sont vides</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="118"/><source>its cells must be all numbers or all words</source>
    <translation>ses cases doivent être toutes des nombres ou toutes des mots</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="88"/><source>its dice can never make a score of %1</source>
    <translation>ses dés ne peuvent jamais atteindre %1</translation></message>
<message><location filename="../../model/house/item.cpp" line="98"/><source>its id, “%1”, is used twice</source>
    <translation>son identifiant, « %1 », sert deux fois</translation></message>
<message><location filename="../../model/house/item.cpp" line="97"/><source>its id, “%1”, must be a word of small letters, digits and hyphens</source>
    <translation>son identifiant, « %1 », doit être un mot fait de minuscules, de chiffres et de tirets</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="37"/><source>less than##in a phrase</source>
    <translation>moins de, moins que</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="32"/><source>margin</source>
    <translation>écart</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="146"/><source>modifier %1</source>
    <translation>modificateur %1</translation></message>
<message><location filename="../../model/house/item.h" line="73"/><source>more than the limit of %1 items</source>
    <translation>la limite de %1 éléments est dépassée</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="36"/><source>more than##in a phrase</source>
    <translation>plus de, plus que</translation></message>
<message><location filename="../../model/house/deeds.cpp" line="72"/><source>must roll for %1</source>
    <translation>doit lancer pour %1</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="22"/><source>new losses</source>
    <translation>nouvelles pertes</translation></message>
<message><location filename="../../model/house/deeds.cpp" line="66"/><source>no longer %1</source>
    <translation>n’est plus %1</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="102"/><source>no unit rolls here, so choose whom it affects</source>
    <translation>aucune unité ne lance ici : choisissez qui est touché</translation></message>
<message><location filename="../../model/house/sheet_rules.cpp" line="93"/><source>not this turn</source>
    <translation>pas ce tour-ci</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="40"/><source>not##in a phrase</source>
    <translation>non, pas</translation></message>
<message><location filename="../../model/house/mechanics_rules.cpp" line="192"/><source>nothing in %1</source>
    <translation>rien en phase %1</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="122"/><source>only whole numbers can be used</source>
    <translation>seuls les nombres entiers sont permis</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="39"/><source>or##in a phrase</source>
    <translation>ou</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="42"/><source>otherwise##in a phrase</source>
    <translation>sinon</translation></message>
<message><location filename="../../model/house/deeds.cpp" line="70"/><source>out of contact</source>
    <translation>rompt le contact</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="50"/><source>own turn</source>
    <translation>à son tour</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="26"/><source>passed</source>
    <translation>réussi</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="49"/><source>round##of a melee, in a phrase</source>
    <translation>round</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="31"/><source>rounded down##in a phrase</source>
    <translation>arrondi au-dessous, arrondie au-dessous, arrondi à l’inférieur</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="30"/><source>rounded up##in a phrase</source>
    <translation>arrondi au-dessus, arrondie au-dessus, arrondi au supérieur</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="76"/><source>row %1</source>
    <translation>ligne %1</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="106"/><source>rows</source>
    <translation>lignes</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="105"/><source>say what its rows go by</source>
    <translation>dites de quoi dépendent ses lignes</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="140"/><source>say which, as in “%1 %2 %3”</source>
    <translation>précisez, comme dans « %1 %2 %3 »</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="114"/><source>something must follow “%1”</source>
    <translation>il manque quelque chose après « %1 »</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="40"/><source>starting strength</source>
    <translation>effectif initial</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="43"/><source>target##in a phrase</source>
    <translation>cible</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="150"/><source>that could make a loop: “%1” must be ready, and go by no chart itself</source>
    <translation>cela pourrait faire une boucle : « %1 » doit être prête, et ne dépendre d’aucune table</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="124"/><source>the chart “%1” is not ready</source>
    <translation>la table « %1 » n’est pas prête</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="45"/><source>the, it, its, in##words that a phrase ignores</source>
    <translation>le, la, les, l, il, elle, son, sa, ses, en, de, n, déjà</translation></message>
<message><location filename="../../model/house/phrase.cpp" line="98"/><source>there is a gap: no row covers a score of %1</source>
    <translation>il y a un trou : aucune ligne ne couvre le score %1</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="127"/><source>there is no phase “%1”</source>
    <translation>il n’y a pas de phase « %1 »</translation></message>
<message><location filename="../../model/house/sheet_check.cpp" line="66"/><source>these rules have no trait “%1”</source>
    <translation>ces règles n’ont pas de trait « %1 »</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="147"/><source>this roll has no such thing to modify</source>
    <translation>ce jet n’a rien de tel à modifier</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="166"/><source>this roll has no such unit, so choose whom it affects</source>
    <translation>ce jet n’a pas une telle unité : choisissez qui est touché</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="30"/><source>tied</source>
    <translation>égalité</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="33"/><source>total</source>
    <translation>total</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="80"/><source>troop type</source>
    <translation>type de troupe</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="51"/><source>turn##in a phrase</source>
    <translation>tour</translation></message>
<message><location filename="../../model/house/phrase.cpp" line="99"/><source>two rows overlap at a score of %1</source>
    <translation>deux lignes se chevauchent au score %1</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="35"/><source>units</source>
    <translation>unités</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="36"/><source>units lost</source>
    <translation>unités perdues</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="32"/><source>up to##in a phrase</source>
    <translation>jusqu’à</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="28"/><source>won</source>
    <translation>vainqueur</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="25"/><source>wounds</source>
    <translation>blessures</translation></message>
<message><location filename="../../model/house/mechanics.cpp" line="257"/><source>write a range such as “6 to 9”, or words with commas between, or nothing for yes or no</source>
    <translation>écrivez un intervalle comme « 6 à 9 », des mots séparés par des virgules, ou rien pour oui ou non</translation></message>
<message><location filename="../../model/house/mechanics.cpp" line="248"/><source>yes or no</source>
    <translation>oui ou non</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="25"/><source>×, times##in a phrase</source>
    <translation>×, fois</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="261"/><source>“%1” cannot be known here</source>
    <translation>« %1 » ne peut pas être connu ici</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="119"/><source>“%1” cannot follow “%2”</source>
    <translation>« %1 » ne peut pas suivre « %2 »</translation></message>
<message><location filename="../../model/house/phrase.cpp" line="93"/><source>“%1” is not a band such as 3, 1-2 or 4+</source>
    <translation>« %1 » n’est pas une tranche comme 3, 1-2 ou 4+</translation></message>
<message><location filename="../../model/house/item.cpp" line="31"/><source>“%1” is not a number or dice. Write 2, D6 or 2D6+1, with up to %2 of D3, D4, D6, D8, D10, D12, D20, D100 or DAV (average).</source>
    <translation>« %1 » n’est ni un nombre ni des dés. Écrivez 2, D6 ou 2D6+1, avec au plus %2 D3, D4, D6, D8, D10, D12, D20, D100 ou DAV (dé moyen).</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="206"/><source>“%1” is not a roll of these rules that takes a modifier</source>
    <translation>« %1 » n’est pas un jet de ces règles qui accepte un modificateur</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="126"/><source>“%1” is not a value, a status, a question or a chart of these rules</source>
    <translation>« %1 » n’est ni une valeur, ni un état, ni une question, ni une table de ces règles</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="125"/><source>“%1” is not known. Did you mean “%2”?</source>
    <translation>« %1 » est inconnu. Vouliez-vous dire « %2 » ?</translation></message>
<message><location filename="../../model/house/phrase_reading.cpp" line="207"/><source>“%1” is one of %2</source>
    <translation>« %1 » se choisit parmi %2</translation></message>
<message><location filename="../../model/house/mechanics.cpp" line="223"/><source>“%1” is there twice</source>
    <translation>« %1 » y figure deux fois</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="112"/><source>“%1” means something else already: make it the condition, or use another name</source>
    <translation>« %1 » a déjà un autre sens : faites-en la condition, ou prenez un autre nom</translation></message>
<message><location filename="../../model/house/rulebook.cpp" line="259"/><source>“%1” means something else already: remove it, and add it by another name</source>
    <translation>« %1 » a déjà un autre sens : supprimez-le, et ajoutez-le sous un autre nom</translation></message>
<message><location filename="../../model/house/phrase.cpp" line="122"/><source>“%1”: %2</source>
    <translation>« %1 » : %2</translation></message>
<message><location filename="../../model/house/phrase_words.cpp" line="24"/><source>−, minus##in a phrase</source>
    <translation>−, moins</translation></message>
</context>
</TS>
