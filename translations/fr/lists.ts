<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/lists/wording.cpp" line="7"/><source>%1 BC</source>
    <translation>%1 av. J.-C.</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="253"/><source>%1 cannot be with %2</source>
    <translation>%1 ne peut pas accompagner %2</translation></message>
<message><location filename="../../model/lists/army_list.cpp" line="63"/><source>%1 is not a number from 0 to %2</source>
    <translation>%1 n’est pas un nombre de 0 à %2</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="208"/><source>%1 is not among the list's allies</source>
    <translation>%1 ne figure pas parmi les alliés de la liste</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="120"/><source>%1 is only on offer %2</source>
    <translation>%1 : seulement %2</translation></message>
<message numerus="yes"><location filename="../../model/lists/verdict.cpp" line="235"/><source>%1 is partly checked, with %n things left out. The first: %2</source>
    <translation><numerusform>%1 : vérification partielle, avec %n omission. %2</numerusform><numerusform>%1 : vérification partielle, avec %n omissions. La première : %2</numerusform></translation></message>
<message><location filename="../../model/lists/army_list.cpp" line="106"/><source>%1 is within itself, or is nested too deep</source>
    <translation>%1 : dépendance circulaire, ou imbrication trop profonde</translation></message>
<message><location filename="../../model/lists/army_list.cpp" line="104"/><source>%1 is within “%2”, which is no group or option of this entry</source>
    <translation>%1 dépend de « %2 », qui n’est ni un groupe ni une option de cette entrée</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="71"/><source>%1 must number %2 to %3, not %4</source>
    <translation>%1 : il en faut de %2 à %3, et non %4</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="72"/><source>%1 must number %2, not %3</source>
    <translation>%1 : il en faut %2, et non %3</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="31"/><source>%1 of %2, %3 left</source>
    <translation>%1 sur %2, reste %3</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="29"/><source>%1 of %2, %3 too many</source>
    <translation>%1 sur %2, %3 de trop</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="25"/><source>%1 of %2, needs %3 more</source>
    <translation>%1 sur %2, il en manque %3</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="95"/><source>%1 or %2</source>
    <translation>%1 ou %2</translation></message>
<message><location filename="../../model/lists/army_list.cpp" line="68"/><source>%1 points is past the limit of %2</source>
    <translation>%1 points dépassent la limite de %2</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="46"/><source>%1 pts, %2 left</source>
    <translation>%1 pts, reste %2</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="44"/><source>%1 pts, %2 too many</source>
    <translation>%1 pts, %2 de trop</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="40"/><source>%1 pts, needs %2 more</source>
    <translation>%1 pts, il en manque %2</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="23"/><source>%1 taken</source>
    <translation>%1 dans l’armée</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="67"/><source>%1 to %2##years</source>
    <translation>de %1 à %2</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="85"/><source>%1. The list allows %2 at most</source>
    <translation>%1. La liste permet au plus %2</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="83"/><source>%1. The list asks for %2 at least</source>
    <translation>%1. La liste demande au moins %2</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="286"/><source>%1: its list is not at hand</source>
    <translation>%1 : sa liste manque</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="68"/><source>%1: its minimum is above its maximum</source>
    <translation>%1 : le minimum dépasse le maximum</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="206"/><source>%1: the army's list does not say which allies it may have</source>
    <translation>%1 : la liste de l’armée ne dit pas quels alliés elle permet</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="180"/><source>%1: the list does not allow %2</source>
    <translation>%1 : la liste ne permet pas %2</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="159"/><source>%1: the list does not say that it may have %2</source>
    <translation>%1 : la liste ne dit pas si l’unité a droit à %2</translation></message>
<message numerus="yes"><location filename="../../model/lists/verdict.cpp" line="221"/><source>%n units are in no entry of the list, such as %1</source>
    <translation><numerusform>%n unité n’est dans aucune entrée de la liste : %1</numerusform><numerusform>%n unités ne sont dans aucune entrée de la liste, dont %1</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/lists/verdict.cpp" line="226"/><source>%n units are not priced by the list: %1 would cost %2, not %3</source>
    <translation><numerusform>%n unité n’est pas au prix de la liste : pour %1, ce serait %2 et non %3</numerusform><numerusform>%n unités ne sont pas au prix de la liste : pour %1, ce serait %2 et non %3</numerusform></translation></message>
<message><location filename="../../model/lists/wording.cpp" line="18"/><source>+%1</source>
    <translation>+%1</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="7"/><source>AD %1</source>
    <translation>%1 apr. J.-C.</translation></message>
<message><location filename="../../model/lists/choices.h" line="11"/><source>Entry in the list</source>
    <translation>Entrée de la liste</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="233"/><source>Give the army its year, to have the list's dates checked</source>
    <translation>Donnez son année à l’armée pour faire vérifier les dates de la liste</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="267"/><source>Legal</source>
    <translation>Conforme</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="30"/><source>List limits are not checked: at %1 points they are in your book</source>
    <translation>Les limites de liste ne sont pas vérifiées : à %1 points, elles sont dans votre livre</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="268"/><source>Not checked</source>
    <translation>Non vérifiée</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="268"/><source>Not legal</source>
    <translation>Non conforme</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="284"/><source>The army has no list to be checked against</source>
    <translation>L’armée n’a pas de liste qui permette de la vérifier</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="292"/><source>The army has no units</source>
    <translation>L’armée n’a pas d’unités</translation></message>
<message><location filename="../../model/lists/carried.cpp" line="44"/><source>The army's copy of its list cannot be read: %1</source>
    <translation>La copie que l’armée garde de sa liste est illisible : %1</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="168"/><source>The army's year is outside the dates of %1 (%2)</source>
    <translation>L’année de l’armée est hors des dates de %1 (%2)</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="219"/><source>The list has no entries, so the units and their prices are not checked</source>
    <translation>La liste n’a pas d’entrées : les unités et leurs prix ne sont pas vérifiés</translation></message>
<message><location filename="../../model/lists/list_json.cpp" line="259"/><source>This is JSON, but not an army list that Adjutant wrote</source>
    <translation>C’est du JSON, mais pas une liste écrite par Adjutant</translation></message>
<message><location filename="../../model/lists/list_json.cpp" line="262"/><source>This list was written by a newer Adjutant (format %1; this one reads %2)</source>
    <translation>Cette liste vient d’un Adjutant plus récent (format %1 ; celui-ci lit le format %2)</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="60"/><source>at least %1</source>
    <translation>au moins %1</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="60"/><source>at most %1</source>
    <translation>au plus %1</translation></message>
<message><location filename="../../model/lists/list_json.cpp" line="211"/><source>expected a list in square brackets</source>
    <translation>liste entre crochets attendue</translation></message>
<message><location filename="../../model/lists/list_json.cpp" line="199"/><source>expected a number of points</source>
    <translation>nombre de points attendu</translation></message>
<message><location filename="../../model/lists/list_json.cpp" line="192"/><source>expected true or false</source>
    <translation>true ou false attendu</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="142"/><source>free##price</source>
    <translation>gratuit</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="70"/><source>from %1##year</source>
    <translation>à partir de %1</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="103"/><source>in games of %1 points</source>
    <translation>dans les parties à %1 points</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="137"/><source>it has %1 points of %2, and may have %3</source>
    <translation>%1 points dans %2, pour %3 permis</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="112"/><source>it has an option that the list no longer offers</source>
    <translation>l’unité a une option que la liste ne propose plus</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="132"/><source>its choices of %1 must number %2, not %3</source>
    <translation>dans %1, il faut %2 choix, et non %3</translation></message>
<message><location filename="../../model/lists/army_list.cpp" line="56"/><source>its id is missing, or is used twice</source>
    <translation>son identifiant manque, ou sert deux fois</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="154"/><source>its models must number %1, not %2</source>
    <translation>il faut %1 figurines, et non %2</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="157"/><source>the list does not give it %1</source>
    <translation>la liste ne lui donne pas %1</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="70"/><source>up to %1##year</source>
    <translation>jusqu’en %1</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="99"/><source>without %1</source>
    <translation>sans %1</translation></message>
<message><location filename="../../model/lists/army_list.cpp" line="131"/><source>“%1” is not a share, such as 25% or 1/3</source>
    <translation>« %1 » n’est pas une part, comme 25 % ou 1/3</translation></message>
</context>
</TS>
