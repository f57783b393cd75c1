<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1: rules sheet</source>
    <translation>%1 : aide de jeu</translation></message>
<message><source>* Your own figure.</source>
    <translation>* Votre propre chiffre.</translation></message>
<message><source>Charts</source>
    <translation>Tables</translation></message>
<message><source>Optional rules in play</source>
    <translation>Règles optionnelles en vigueur</translation></message>
<message><source>Our reading: %1</source>
    <translation>Notre lecture : %1</translation></message>
<message><source>Sequence of play</source>
    <translation>Séquence de jeu</translation></message>
<message><source>Source: %1</source>
    <translation>Source : %1</translation></message>
<message><source>Source: %1 (rulebook p. %2)</source>
    <translation>Source : %1 (livre de règles, p. %2)</translation></message>
<message><source>These are the figures read from your book so far.</source>
    <translation>Voici les chiffres relevés jusqu’ici dans votre livre.</translation></message>
<message><source>These rules in full</source>
    <translation>Ces règles en entier</translation></message>
<message><source>We do not have this chart. A ruling asks for each figure from your book.</source>
    <translation>Nous n’avons pas cette table. Un arbitrage vous demande chaque chiffre de votre livre.</translation></message>
<message><source>What found no room on this page is on the Rules screen.</source>
    <translation>Ce qui ne tient pas sur cette page se trouve à l’écran Règles.</translation></message>
<message><source>† No source of ours confirms this figure: check it in your book.</source>
    <translation>† Aucune de nos sources ne confirme ce chiffre : vérifiez-le dans votre livre.</translation></message>
</context>
</TS>
