<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 %2 (%3)</source>
    <translation>%1 %2 (%3)</translation></message>
<message numerus="yes"><source>%n rules</source>
    <translation><numerusform>%n règle</numerusform><numerusform>%n règles</numerusform></translation></message>
<message><source>All rule sets</source>
    <translation>Tous les jeux de règles</translation></message>
<message><source>Choose a ruling</source>
    <translation>Choisir un arbitrage</translation></message>
<message><source>Enter your own figures</source>
    <translation>Saisir vos propres chiffres</translation></message>
<message><source>Found here: %1. In other rule sets: %2.</source>
    <translation>Résultats ici : %1. Dans les autres jeux de règles : %2.</translation></message>
<message><source>No rule has those words.</source>
    <translation>Aucune règle ne contient ces mots.</translation></message>
<message><source>No ruling shows this rule outside a battle. Choose any other to try.</source>
    <translation>Aucun arbitrage n’illustre cette règle hors d’une bataille. Choisissez-en un autre à essayer.</translation></message>
<message><source>Optional rule: %1</source>
    <translation>Règle optionnelle : %1</translation></message>
<message><source>Print the rules sheet…</source>
    <translation>Imprimer l’aide de jeu…</translation></message>
<message><source>Roll again</source>
    <translation>Relancer</translation></message>
<message><source>Rules sheet</source>
    <translation>Aide de jeu</translation></message>
<message><source>Save the rules sheet</source>
    <translation>Enregistrer l’aide de jeu</translation></message>
<message><source>Save the rules sheet…</source>
    <translation>Enregistrer l’aide de jeu…</translation></message>
<message><source>Search the rules</source>
    <translation>Chercher dans les règles</translation></message>
<message><source>The rules sheet is saved as %1</source>
    <translation>L’aide de jeu est enregistrée sous %1</translation></message>
<message><source>The ruling to try</source>
    <translation>L’arbitrage à essayer</translation></message>
<message><source>Try again</source>
    <translation>Recommencer</translation></message>
<message><source>Try it</source>
    <translation>Essayer</translation></message>
</context>
</TS>
