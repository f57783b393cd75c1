<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 (%2 points)</source>
    <translation>%1 (%2 points)</translation></message>
<message><source>%1 (%2)</source>
    <translation>%1 (%2)</translation></message>
<message><source>%1 more…</source>
    <translation>%1 de plus…</translation></message>
<message><source>%1 · %2</source>
    <translation>%1 · %2</translation></message>
<message><source>%1%##percent</source>
    <translation>%1 %</translation></message>
<message><source>0: no limit</source>
    <translation>0 : sans limite</translation></message>
<message><source>A name for these options</source>
    <translation>Un nom pour ces options</translation></message>
<message><source>A4</source>
    <translation>A4</translation></message>
<message><source>All battles</source>
    <translation>Toutes les batailles</translation></message>
<message><source>Armies</source>
    <translation>Armées</translation></message>
<message><source>Arrives</source>
    <translation>Arrivée</translation></message>
<message><source>As the system</source>
    <translation>Comme le système</translation></message>
<message><source>As usual here##paper</source>
    <translation>Selon le pays</translation></message>
<message><source>At the table</source>
    <translation>À la table</translation></message>
<message><source>Back up now</source>
    <translation>Sauvegarder maintenant</translation></message>
<message><source>Backups of the library</source>
    <translation>Sauvegardes de la bibliothèque</translation></message>
<message><source>Battles (*.adjutant)</source>
    <translation>Batailles (*.adjutant)</translation></message>
<message><source>Change names and options first</source>
    <translation>Modifier d’abord les noms et les options</translation></message>
<message><source>Continue %1</source>
    <translation>Reprendre %1</translation></message>
<message><source>Ctrl+Enter##key</source>
    <translation>Ctrl+Entrée</translation></message>
<message><source>Dark##theme</source>
    <translation>Sombre</translation></message>
<message><source>Examples · %1</source>
    <translation>Exemples · %1</translation></message>
<message><source>First army</source>
    <translation>Première armée</translation></message>
<message><source>Forget this scenario</source>
    <translation>Oublier ce scénario</translation></message>
<message><source>Give the set of options a name first.</source>
    <translation>Donnez d’abord un nom à ce jeu d’options.</translation></message>
<message><source>House rules</source>
    <translation>Règles maison</translation></message>
<message><source>Keep</source>
    <translation>Garder</translation></message>
<message><source>Keep as a scenario</source>
    <translation>Garder comme scénario</translation></message>
<message><source>Language</source>
    <translation>Langue</translation></message>
<message><source>Last turn</source>
    <translation>Dernier tour</translation></message>
<message><source>Letter##paper</source>
    <translation>Lettre US</translation></message>
<message><source>Library: %1
Battles: %2</source>
    <translation>Bibliothèque : %1
Batailles : %2</translation></message>
<message><source>Light##theme</source>
    <translation>Clair</translation></message>
<message><source>New battle</source>
    <translation>Nouvelle bataille</translation></message>
<message><location filename="../../widgets/home/welcome.cpp" line="81"/><source>New here?</source>
    <translation>Première visite ?</translation></message>
<message><source>New here? Click an example to start playing at once. Adjutant keeps the turn, says which tests are due and why, and saves every action as you take it.</source>
    <translation>Vous débutez ? Cliquez sur un exemple pour jouer tout de suite. Adjutant suit le tour, dit quels tests sont à faire et pourquoi, et enregistre chaque action aussitôt.</translation></message>
<message><source>Open a battle</source>
    <translation>Ouvrir une bataille</translation></message>
<message><source>Open a file…</source>
    <translation>Ouvrir un fichier…</translation></message>
<message><source>Optional rules</source>
    <translation>Règles optionnelles</translation></message>
<message><source>Paper</source>
    <translation>Papier</translation></message>
<message><source>Player of %1</source>
    <translation>Joueur de %1</translation></message>
<message><source>Recent</source>
    <translation>Récentes</translation></message>
<message><source>Restore</source>
    <translation>Restaurer</translation></message>
<message><source>Restore the backup of %1</source>
    <translation>Restaurer la sauvegarde du %1</translation></message>
<message><source>Review the sample battle</source>
    <translation>Revoir la bataille de démonstration</translation></message>
<message><source>Rule set</source>
    <translation>Jeu de règles</translation></message>
<message><source>Rules</source>
    <translation>Règles</translation></message>
<message><location filename="../../widgets/home/welcome.cpp" line="82"/><source>Say who charges whom. Adjutant tells you what to throw, then what comes of it, and saves every action.</source>
    <translation>Dites qui charge qui. Adjutant vous dit quoi lancer, puis ce qui en résulte, et enregistre chaque action.</translation></message>
<message><source>Second army</source>
    <translation>Seconde armée</translation></message>
<message><source>Settings</source>
    <translation>Réglages</translation></message>
<message><source>Side %1</source>
    <translation>Camp %1</translation></message>
<message><source>Start from</source>
    <translation>Partir de</translation></message>
<message><source>Start the battle</source>
    <translation>Commencer la bataille</translation></message>
<message><source>Tag</source>
    <translation>Repère</translation></message>
<message><source>Text size</source>
    <translation>Taille du texte</translation></message>
<message><source>The library is as it was on %1.</source>
    <translation>La bibliothèque est revenue à son état du %1.</translation></message>
<message><source>Theme</source>
    <translation>Thème</translation></message>
<message><source>This army has no units. Build one under Armies, or add units as reinforcements in play.</source>
    <translation>Cette armée n’a aucune unité. Créez-en une dans Armées, ou ajoutez des unités en renfort pendant la partie.</translation></message>
<message><source>Title</source>
    <translation>Titre</translation></message>
<message><location filename="../../widgets/home/welcome.cpp" line="89"/><source>Try this melee</source>
    <translation>Essayer cette mêlée</translation></message>
<message><source>Turn %1 of %2</source>
    <translation>Tour %1 sur %2</translation></message>
<message><source>Your armies, house rules and settings are backed up each day that you use them. Restoring backs up the present library first, and never touches a battle.</source>
    <translation>Vos armées, règles maison et réglages sont sauvegardés chaque jour où vous les utilisez. Restaurer sauvegarde d’abord la bibliothèque actuelle, et ne touche jamais à une bataille.</translation></message>
<message><source>Your battles</source>
    <translation>Vos batailles</translation></message>
<message><source>“%1” is kept for your next battles.</source>
    <translation>« %1 » est gardé pour vos prochaines batailles.</translation></message>
<message><source>“%1” is kept, under “Start from”.</source>
    <translation>« %1 » est gardé, sous « Partir de ».</translation></message>
</context>
</TS>
