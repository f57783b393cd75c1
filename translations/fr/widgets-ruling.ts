<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../widgets/ruling/ruling_card.cpp" line="184"/><source>+ Add a modifier</source>
    <translation>+ Modificateur</translation></message>
<message><location filename="../../widgets/ruling/answer_box.cpp" line="168"/><source>All of them</source>
    <translation>Tous</translation></message>
<message><location filename="../../widgets/ruling/ruling_card.cpp" line="222"/><source>All the working</source>
    <translation>Tout le détail</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="96"/><source>Answer this first, or skip the ruling and set the values yourselves</source>
    <translation>Répondez d’abord à ceci, ou passez cet arbitrage et fixez les valeurs vous-mêmes</translation></message>
<message><location filename="../../widgets/ruling/ruling_card.cpp" line="216"/><source>Backspace##key</source>
    <translation>Retour arrière</translation></message>
<message><location filename="../../widgets/ruling/ruling_card.cpp" line="185"/><source>Change your modifier</source>
    <translation>Changer votre modificateur</translation></message>
<message><location filename="../../widgets/ruling/odds_line.cpp" line="147"/><source>Chart all the odds (%1)</source>
    <translation>Tracer toutes les probabilités (%1)</translation></message>
<message><location filename="../../widgets/ruling/answer_box.cpp" line="65"/><source>Enter##key</source>
    <translation>Entrée</translation></message>
<message><location filename="../../widgets/ruling/odds_line.cpp" line="147"/><source>Hide the chart of the odds (%1)</source>
    <translation>Masquer le graphique des probabilités (%1)</translation></message>
<message><location filename="../../widgets/ruling/answer_box.cpp" line="184"/><source>Nothing here is called “%1”</source>
    <translation>Rien ici ne s’appelle « %1 »</translation></message>
<message><location filename="../../widgets/ruling/answer_box.cpp" line="64"/><source>OK</source>
    <translation>OK</translation></message>
<message><location filename="../../widgets/ruling/odds_line.cpp" line="145"/><source>Odds</source>
    <translation>Probabilités</translation></message>
<message><location filename="../../widgets/ruling/ruling_card.cpp" line="220"/><source>Overrule</source>
    <translation>Passer outre</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="261"/><source>Roll for me</source>
    <translation>Lancer pour moi</translation></message>
<message><location filename="../../widgets/ruling/ruling_card.cpp" line="230"/><source>Show the rule</source>
    <translation>Voir la règle</translation></message>
<message><location filename="../../widgets/ruling/answer_box.cpp" line="88"/><source>Tag, or part of a name</source>
    <translation>Repère, ou partie d’un nom</translation></message>
<message><location filename="../../widgets/ruling/answer_box.cpp" line="90"/><source>Tags, or Enter for none</source>
    <translation>Repères, ou Entrée pour aucun</translation></message>
<message><location filename="../../widgets/ruling/ruling_card.cpp" line="182"/><source>Type this roll again</source>
    <translation>Retaper ce jet</translation></message>
<message><location filename="../../widgets/ruling/answer_box.cpp" line="292"/><source>Type your roll, or let the program roll</source>
    <translation>Tapez votre jet, ou laissez le programme lancer</translation></message>
<message><location filename="../../widgets/ruling/answer_box.cpp" line="64"/><source>Use my roll</source>
    <translation>Prendre mon jet</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="118"/><source>Which result do you decide?</source>
    <translation>Quel résultat décidez-vous ?</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="99"/><source>Your decision. %1</source>
    <translation>À vous de décider. %1</translation></message>
<message><location filename="../../widgets/ruling/answer_box.cpp" line="185"/><source>“%1” could be any of %2</source>
    <translation>« %1 » peut désigner %2</translation></message>
</context>
</TS>
