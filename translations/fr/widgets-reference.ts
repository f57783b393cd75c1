<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="63"/><source>%1 %2 (%3)</source>
    <translation>%1 %2 (%3)</translation></message>
<message numerus="yes"><location filename="../../widgets/reference/rules_screen.cpp" line="201"/><source>%n rules</source>
    <translation><numerusform>%n règle</numerusform><numerusform>%n règles</numerusform></translation></message>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="131"/><source>All rule sets</source>
    <translation>Tous les jeux de règles</translation></message>
<message><location filename="../../widgets/reference/try_panel.cpp" line="25"/><source>Choose a ruling</source>
    <translation>Choisir un arbitrage</translation></message>
<message><location filename="../../widgets/reference/rule_view.cpp" line="116"/><source>Enter your own figures</source>
    <translation>Saisir vos propres chiffres</translation></message>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="204"/><source>Found here: %1. In other rule sets: %2.</source>
    <translation>Résultats ici : %1. Dans les autres jeux de règles : %2.</translation></message>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="202"/><source>No rule has those words.</source>
    <translation>Aucune règle ne contient ces mots.</translation></message>
<message><location filename="../../widgets/reference/try_panel.cpp" line="33"/><source>No ruling shows this rule outside a battle. Choose any other to try.</source>
    <translation>Aucun arbitrage n’illustre cette règle hors d’une bataille. Choisissez-en un autre à essayer.</translation></message>
<message><location filename="../../widgets/reference/rule_view.cpp" line="66"/><source>Optional rule: %1</source>
    <translation>Règle optionnelle : %1</translation></message>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="112"/><source>Print the rules sheet…</source>
    <translation>Imprimer l’aide de jeu…</translation></message>
<message><location filename="../../widgets/house/reading_pane.cpp" line="37"/><source>Roll again</source>
    <translation>Relancer</translation></message>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="265"/><source>Rules sheet</source>
    <translation>Aide de jeu</translation></message>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="265"/><source>Save the rules sheet</source>
    <translation>Enregistrer l’aide de jeu</translation></message>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="111"/><source>Save the rules sheet…</source>
    <translation>Enregistrer l’aide de jeu…</translation></message>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="121"/><source>Search the rules</source>
    <translation>Chercher dans les règles</translation></message>
<message><location filename="../../widgets/reference/rules_screen.cpp" line="267"/><source>The rules sheet is saved as %1</source>
    <translation>L’aide de jeu est enregistrée sous %1</translation></message>
<message><location filename="../../widgets/reference/try_panel.cpp" line="24"/><source>The ruling to try</source>
    <translation>L’arbitrage à essayer</translation></message>
<message><location filename="../../widgets/reference/try_panel.cpp" line="84"/><source>Try again</source>
    <translation>Recommencer</translation></message>
<message><location filename="../../widgets/house/reading_pane.cpp" line="18"/><source>Try it</source>
    <translation>Essayer</translation></message>
</context>
</TS>
