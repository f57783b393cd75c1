<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../widgets/window/mishaps.cpp" line="51"/><source>%1 (recovered)</source>
    <translation>%1 (récupérée)</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="93"/><source>%1 (rescued)</source>
    <translation>%1 (sauvetage)</translation></message>
<message><location filename="../../widgets/window/main_window.cpp" line="195"/><source>%1 – Adjutant</source>
    <translation>%1 – Adjutant</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="76"/><source>A copy of the battle is in %1</source>
    <translation>Une copie de la bataille se trouve dans %1</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="94"/><source>Another program has replaced or removed %1. The battle as you played it is now in %2.</source>
    <translation>Un autre programme a remplacé ou supprimé %1. La bataille telle que vous l’avez jouée est maintenant dans %2.</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="111"/><source>Another program has replaced or removed this battle's file, and no copy could be made. %1</source>
    <translation>Un autre programme a remplacé ou supprimé le fichier de cette bataille, et aucune copie n’a pu être faite. %1</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="81"/><source>Continue in a copy</source>
    <translation>Continuer dans une copie</translation></message>
<message><location filename="../../phone/wire.cpp" line="222"/><source>Dismiss</source>
    <translation>Fermer</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="113"/><source>Leave, and lose it</source>
    <translation>Partir et la perdre</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="45"/><source>Open it anyway</source>
    <translation>Ouvrir quand même</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="40"/><source>Open the backup of %1</source>
    <translation>Ouvrir la sauvegarde du %1</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="43"/><source>Play on in a copy</source>
    <translation>Continuer dans une copie</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="128"/><source>Quit</source>
    <translation>Quitter</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="128"/><source>Quit now?</source>
    <translation>Quitter maintenant ?</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="38"/><source>Recover what can be read</source>
    <translation>Récupérer ce qui est lisible</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="113"/><source>Save it elsewhere…</source>
    <translation>Enregistrer ailleurs…</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="72"/><source>Send a copy</source>
    <translation>Envoyer une copie</translation></message>
<message><location filename="../../widgets/window/mishaps.cpp" line="84"/><source>The battle goes on in %1. Enter your last action again.</source>
    <translation>La bataille continue dans %1. Saisissez de nouveau votre dernière action.</translation></message>
<message><location filename="../../widgets/window/main_window.cpp" line="250"/><source>There is no printer: save as a PDF</source>
    <translation>Il n’y a pas d’imprimante : enregistrer en PDF</translation></message>
</context>
</TS>
