<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/print/board_layout.cpp" line="397"/><source>%1, lost##unit</source>
    <translation>%1, unité perdue</translation></message>
<message><location filename="../../model/print/board_layout.cpp" line="392"/><source>%1. Fighting %2</source>
    <translation>%1. Combat %2</translation></message>
<message><location filename="../../model/print/board_layout.cpp" line="322"/><source>Fought</source>
    <translation>Combattu</translation></message>
<message><location filename="../../model/print/board_layout.cpp" line="119"/><source>Lost:##board</source>
    <translation>Perdues :</translation></message>
<message><location filename="../../model/print/board_layout.cpp" line="318"/><source>Now##fight</source>
    <translation>En cours</translation></message>
<message><location filename="../../model/print/paging.cpp" line="161"/><source>Page %1 of %2</source>
    <translation>Page %1 sur %2</translation></message>
<message><location filename="../../model/print/board_layout.cpp" line="320"/><source>The line goes on below</source>
    <translation>La ligne continue plus bas</translation></message>
<message><location filename="../../model/print/paging.cpp" line="146"/><source>The pages could not be printed</source>
    <translation>Impossible d’imprimer les pages</translation></message>
<message><location filename="../../model/print/board_layout.cpp" line="324"/><source>To fight</source>
    <translation>À combattre</translation></message>
<message><location filename="../../model/print/board_painter.cpp" line="258"/><source>With %1</source>
    <translation>Avec %1</translation></message>
</context>
</TS>
