<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>Board</source>
    <translation>Plateau</translation></message>
<message><source>Drag a counter onto an enemy, or type their two tags</source>
    <translation>Glissez un pion sur un ennemi, ou tapez leurs deux repères</translation></message>
<message><source>Esc</source>
    <translation>Échap</translation></message>
<message><source>Fighting %1</source>
    <translation>Combat %1</translation></message>
<message><source>Notes</source>
    <translation>Notes</translation></message>
<message><source>What has happened to it</source>
    <translation>Ce qui lui est arrivé</translation></message>
<message><source>Why?</source>
    <translation>Pourquoi ?</translation></message>
</context>
</TS>
