<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>+ Add a modifier</source>
    <translation>+ Modificateur</translation></message>
<message><source>All of them</source>
    <translation>Tous</translation></message>
<message><source>All the working</source>
    <translation>Tout le détail</translation></message>
<message><source>Answer this first, or skip the ruling and set the values yourselves</source>
    <translation>Répondez d’abord à ceci, ou passez cet arbitrage et fixez les valeurs vous-mêmes</translation></message>
<message><source>Backspace##key</source>
    <translation>Retour arrière</translation></message>
<message><source>Change your modifier</source>
    <translation>Changer votre modificateur</translation></message>
<message><source>Chart all the odds (%1)</source>
    <translation>Tracer toutes les probabilités (%1)</translation></message>
<message><source>Enter##key</source>
    <translation>Entrée</translation></message>
<message><source>Hide the chart of the odds (%1)</source>
    <translation>Masquer le graphique des probabilités (%1)</translation></message>
<message><source>Nothing here is called “%1”</source>
    <translation>Rien ici ne s’appelle « %1 »</translation></message>
<message><source>OK</source>
    <translation>OK</translation></message>
<message><source>Odds</source>
    <translation>Probabilités</translation></message>
<message><source>Overrule</source>
    <translation>Passer outre</translation></message>
<message><source>Roll for me</source>
    <translation>Lancer pour moi</translation></message>
<message><source>Show the rule</source>
    <translation>Voir la règle</translation></message>
<message><source>Tag, or part of a name</source>
    <translation>Repère, ou partie d’un nom</translation></message>
<message><source>Tags, or Enter for none</source>
    <translation>Repères, ou Entrée pour aucun</translation></message>
<message><source>Type this roll again</source>
    <translation>Retaper ce jet</translation></message>
<message><source>Type your roll, or let the program roll</source>
    <translation>Tapez votre jet, ou laissez le programme lancer</translation></message>
<message><source>Use my roll</source>
    <translation>Prendre mon jet</translation></message>
<message><source>Which result do you decide?</source>
    <translation>Quel résultat décidez-vous ?</translation></message>
<message><source>Your decision. %1</source>
    <translation>À vous de décider. %1</translation></message>
<message><source>“%1” could be any of %2</source>
    <translation>« %1 » peut désigner %2</translation></message>
</context>
</TS>
