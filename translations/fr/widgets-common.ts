<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/table/seat_tasks.cpp" line="316"/><source>Back</source>
    <translation>Retour</translation></message>
</context>
</TS>
