<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="155"/><source>%1 (%2 points)</source>
    <translation>%1 (%2 points)</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="17"/><source>%1 (%2)</source>
    <translation>%1 (%2)</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="309"/><source>%1 more…</source>
    <translation>%1 de plus…</translation></message>
<message><location filename="../../model/battle/signature.cpp" line="90"/><source>%1 · %2</source>
    <translation>%1 · %2</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="38"/><source>%1%##percent</source>
    <translation>%1 %</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="227"/><source>0: no limit</source>
    <translation>0 : sans limite</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="252"/><source>A name for these options</source>
    <translation>Un nom pour ces options</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="45"/><source>A4</source>
    <translation>A4</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="66"/><source>All battles</source>
    <translation>Toutes les batailles</translation></message>
<message><location filename="../../phone/wire.cpp" line="190"/><source>Armies</source>
    <translation>Armées</translation></message>
<message><location filename="../../widgets/home/army_setup.cpp" line="30"/><source>Arrives</source>
    <translation>Arrivée</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="40"/><source>As the system</source>
    <translation>Comme le système</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="45"/><source>As usual here##paper</source>
    <translation>Selon le pays</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="220"/><source>At the table</source>
    <translation>À la table</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="73"/><source>Back up now</source>
    <translation>Sauvegarder maintenant</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="53"/><source>Backups of the library</source>
    <translation>Sauvegardes de la bibliothèque</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="61"/><source>Battles (*.adjutant)</source>
    <translation>Batailles (*.adjutant)</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="102"/><source>Change names and options first</source>
    <translation>Modifier d’abord les noms et les options</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="56"/><source>Continue %1</source>
    <translation>Reprendre %1</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="53"/><source>Ctrl+Enter##key</source>
    <translation>Ctrl+Entrée</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="35"/><source>Dark##theme</source>
    <translation>Sombre</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="101"/><source>Examples · %1</source>
    <translation>Exemples · %1</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="157"/><source>First army</source>
    <translation>Première armée</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="122"/><source>Forget this scenario</source>
    <translation>Oublier ce scénario</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="256"/><source>Give the set of options a name first.</source>
    <translation>Donnez d’abord un nom à ce jeu d’options.</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="117"/><source>House rules</source>
    <translation>Règles maison</translation></message>
<message><location filename="../../model/table/notices.cpp" line="53"/><source>Keep</source>
    <translation>Garder</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="48"/><source>Keep as a scenario</source>
    <translation>Garder comme scénario</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="43"/><source>Language</source>
    <translation>Langue</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="227"/><source>Last turn</source>
    <translation>Dernier tour</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="45"/><source>Letter##paper</source>
    <translation>Lettre US</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="75"/><source>Library: %1
Battles: %2</source>
    <translation>Bibliothèque : %1
Batailles : %2</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="35"/><source>Light##theme</source>
    <translation>Clair</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="59"/><source>New battle</source>
    <translation>Nouvelle bataille</translation></message>
<message><location filename="../../widgets/home/welcome.cpp" line="81"/><source>New here?</source>
    <translation>Première visite ?</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="61"/><source>Open a battle</source>
    <translation>Ouvrir une bataille</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="65"/><source>Open a file…</source>
    <translation>Ouvrir un fichier…</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="211"/><source>Optional rules</source>
    <translation>Règles optionnelles</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="44"/><source>Paper</source>
    <translation>Papier</translation></message>
<message><location filename="../../widgets/home/army_setup.cpp" line="100"/><source>Player of %1</source>
    <translation>Joueur de %1</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="72"/><source>Recent</source>
    <translation>Récentes</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="60"/><source>Restore</source>
    <translation>Restaurer</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="66"/><source>Restore the backup of %1</source>
    <translation>Restaurer la sauvegarde du %1</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="67"/><source>Review the sample battle</source>
    <translation>Revoir la bataille de démonstration</translation></message>
<message><location filename="../../widgets/armies/import_page.cpp" line="141"/><source>Rule set</source>
    <translation>Jeu de règles</translation></message>
<message><location filename="../../model/report/story.cpp" line="168"/><source>Rules</source>
    <translation>Règles</translation></message>
<message><location filename="../../widgets/home/welcome.cpp" line="82"/><source>Say who charges whom. Adjutant tells you what to throw, then what comes of it, and saves every action.</source>
    <translation>Dites qui charge qui. Adjutant vous dit quoi lancer, puis ce qui en résulte, et enregistre chaque action.</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="157"/><source>Second army</source>
    <translation>Seconde armée</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="118"/><source>Settings</source>
    <translation>Réglages</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="95"/><source>Side %1</source>
    <translation>Camp %1</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="42"/><source>Start from</source>
    <translation>Partir de</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="50"/><source>Start the battle</source>
    <translation>Commencer la bataille</translation></message>
<message><location filename="../../model/roster/columns.cpp" line="165"/><source>Tag</source>
    <translation>Repère</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="39"/><source>Text size</source>
    <translation>Taille du texte</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="64"/><source>The library is as it was on %1.</source>
    <translation>La bibliothèque est revenue à son état du %1.</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="34"/><source>Theme</source>
    <translation>Thème</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="307"/><source>This army has no units. Build one under Armies, or add units as reinforcements in play.</source>
    <translation>Cette armée n’a aucune unité. Créez-en une dans Armées, ou ajoutez des unités en renfort pendant la partie.</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="200"/><source>Title</source>
    <translation>Titre</translation></message>
<message><location filename="../../widgets/home/welcome.cpp" line="89"/><source>Try this melee</source>
    <translation>Essayer cette mêlée</translation></message>
<message><location filename="../../model/table/desk_view.cpp" line="32"/><source>Turn %1 of %2</source>
    <translation>Tour %1 sur %2</translation></message>
<message><location filename="../../widgets/home/settings_screen.cpp" line="55"/><source>Your armies, house rules and settings are backed up each day that you use them. Restoring backs up the present library first, and never touches a battle.</source>
    <translation>Vos armées, règles maison et réglages sont sauvegardés chaque jour où vous les utilisez. Restaurer sauvegarde d’abord la bibliothèque actuelle, et ne touche jamais à une bataille.</translation></message>
<message><location filename="../../widgets/home/home_screen.cpp" line="48"/><source>Your battles</source>
    <translation>Vos batailles</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="259"/><source>“%1” is kept for your next battles.</source>
    <translation>« %1 » est gardé pour vos prochaines batailles.</translation></message>
<message><location filename="../../widgets/home/new_battle_screen.cpp" line="324"/><source>“%1” is kept, under “Start from”.</source>
    <translation>« %1 » est gardé, sous « Partir de ».</translation></message>
</context>
</TS>
