<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 is not a number from 0 to %2</source>
    <translation>%1 n’est pas un nombre de 0 à %2</translation></message>
<message><source>%1 is within itself, or is nested too deep</source>
    <translation>%1 : dépendance circulaire, ou imbrication trop profonde</translation></message>
<message><source>%1 is within “%2”, which is no group or option of this entry</source>
    <translation>%1 dépend de « %2 », qui n’est ni un groupe ni une option de cette entrée</translation></message>
<message><source>%1 points is past the limit of %2</source>
    <translation>%1 points dépassent la limite de %2</translation></message>
<message><source>Entry in the list</source>
    <translation>Entrée de la liste</translation></message>
<message><source>This is JSON, but not an army list that Adjutant wrote</source>
    <translation>C’est du JSON, mais pas une liste écrite par Adjutant</translation></message>
<message><source>This list was written by a newer Adjutant (format %1; this one reads %2)</source>
    <translation>Cette liste vient d’un Adjutant plus récent (format %1 ; celui-ci lit le format %2)</translation></message>
<message><source>expected a list in square brackets</source>
    <translation>liste entre crochets attendue</translation></message>
<message><source>expected a number of points</source>
    <translation>nombre de points attendu</translation></message>
<message><source>expected true or false</source>
    <translation>true ou false attendu</translation></message>
<message><source>its id is missing, or is used twice</source>
    <translation>son identifiant manque, ou sert deux fois</translation></message>
<message><source>“%1” is not a share, such as 25% or 1/3</source>
    <translation>« %1 » n’est pas une part, comme 25 % ou 1/3</translation></message>
</context>
</TS>
