<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/odds/summary.cpp" line="167"/><source>%1 chance</source>
    <translation>%1 de chances</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="137"/><source>%1 of the time, the odds stop at what only you can say, such as: %2</source>
    <translation>Dans %1 des cas, les probabilités s’arrêtent à ce que vous seuls pouvez dire, par exemple : %2</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="139"/><source>%1 of the time, the ruling is refused: %2</source>
    <translation>Dans %1 des cas, l’arbitrage est refusé : %2</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="57"/><source>%1 on average</source>
    <translation>%1 en moyenne</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="166"/><source>%1 pass</source>
    <translation>%1 de réussite</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="125"/><source>%1: %2 (%3)</source>
    <translation>%1 : %2 (%3)</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="119"/><source>%1: %2 on average</source>
    <translation>%1 : %2 en moyenne</translation></message>
<message><location filename="../../model/odds/roll_graph.cpp" line="168"/><source>The odds stop at what only you can say: %1</source>
    <translation>Les probabilités s’arrêtent à ce que vous seuls pouvez dire : %1</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="58"/><source>The ruling gets this far %1 of the time</source>
    <translation>L’arbitrage va jusque-là dans %1 des cas</translation></message>
<message><location filename="../../model/odds/odds.cpp" line="45"/><source>This ruling has too many outcomes to count them all</source>
    <translation>Cet arbitrage a trop d’issues pour les compter toutes</translation></message>
<message><location filename="../../model/odds/roll_graph.cpp" line="170"/><source>This ruling is long, so the odds go only to the end of this step</source>
    <translation>Cet arbitrage est long : les probabilités s’arrêtent à la fin de cette étape</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="22"/><source>≤%1</source>
    <translation>≤%1</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="52"/><source>≥%1</source>
    <translation>≥%1</translation></message>
</context>
</TS>
