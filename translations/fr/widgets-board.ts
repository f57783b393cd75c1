<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/report/pages.cpp" line="110"/><source>Board</source>
    <translation>Plateau</translation></message>
<message><location filename="../../widgets/board/board_widget.cpp" line="133"/><source>Drag a counter onto an enemy, or type their two tags</source>
    <translation>Glissez un pion sur un ennemi, ou tapez leurs deux repères</translation></message>
<message><location filename="../../widgets/board/unit_card_widget.cpp" line="82"/><source>Esc</source>
    <translation>Échap</translation></message>
<message><location filename="../../widgets/board/unit_card_widget.cpp" line="114"/><source>Fighting %1</source>
    <translation>Combat %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="207"/><source>Notes</source>
    <translation>Notes</translation></message>
<message><location filename="../../widgets/board/unit_card_widget.cpp" line="154"/><source>What has happened to it</source>
    <translation>Ce qui lui est arrivé</translation></message>
<message><location filename="../../phone/wire.cpp" line="214"/><source>Why?</source>
    <translation>Pourquoi ?</translation></message>
</context>
</TS>
