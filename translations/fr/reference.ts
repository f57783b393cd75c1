<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/reference/rule_sheet.cpp" line="153"/><source>%1: rules sheet</source>
    <translation>%1 : aide de jeu</translation></message>
<message><location filename="../../model/reference/chart_table.cpp" line="47"/><source>* Your own figure.</source>
    <translation>* Votre propre chiffre.</translation></message>
<message><location filename="../../model/reference/rule_sheet.cpp" line="252"/><source>Charts</source>
    <translation>Tables</translation></message>
<message><location filename="../../model/reference/rule_sheet.cpp" line="192"/><source>Optional rules in play</source>
    <translation>Règles optionnelles en vigueur</translation></message>
<message><location filename="../../model/reference/rule_sheet.cpp" line="263"/><source>Our reading: %1</source>
    <translation>Notre lecture : %1</translation></message>
<message><location filename="../../model/reference/rule_sheet.cpp" line="217"/><source>Sequence of play</source>
    <translation>Séquence de jeu</translation></message>
<message><location filename="../../model/reference/rule_search.cpp" line="49"/><source>Source: %1</source>
    <translation>Source : %1</translation></message>
<message><location filename="../../model/reference/rule_search.cpp" line="50"/><source>Source: %1 (rulebook p. %2)</source>
    <translation>Source : %1 (livre de règles, p. %2)</translation></message>
<message><location filename="../../model/reference/chart_table.cpp" line="50"/><source>These are the figures read from your book so far.</source>
    <translation>Voici les chiffres relevés jusqu’ici dans votre livre.</translation></message>
<message><location filename="../../model/reference/rule_sheet.cpp" line="267"/><source>These rules in full</source>
    <translation>Ces règles en entier</translation></message>
<message><location filename="../../model/reference/chart_table.cpp" line="49"/><source>We do not have this chart. A ruling asks for each figure from your book.</source>
    <translation>Nous n’avons pas cette table. Un arbitrage vous demande chaque chiffre de votre livre.</translation></message>
<message><location filename="../../model/reference/rule_sheet.cpp" line="288"/><source>What found no room on this page is on the Rules screen.</source>
    <translation>Ce qui ne tient pas sur cette page se trouve à l’écran Règles.</translation></message>
<message><location filename="../../model/reference/chart_table.cpp" line="45"/><source>† No source of ours confirms this figure: check it in your book.</source>
    <translation>† Aucune de nos sources ne confirme ce chiffre : vérifiez-le dans votre livre.</translation></message>
</context>
</TS>
