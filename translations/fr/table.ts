<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 flank##board</source>
    <translation>Flanc %1</translation></message>
<message><source>%1 rear##board</source>
    <translation>Arrière %1</translation></message>
<message><source>%1, face to face</source>
    <translation>%1, de face</translation></message>
<message><source>%1, on its flank</source>
    <translation>%1, sur son flanc</translation></message>
<message><source>%1, on its rear</source>
    <translation>%1, sur son arrière</translation></message>
<message><source>%1, taken in the flank</source>
    <translation>%1, par le flanc</translation></message>
<message><source>%1, taken in the rear</source>
    <translation>%1, par l’arrière</translation></message>
<message><source>%1: “%2” is not a range between %3 and %4, such as 1-3 or 4+</source>
    <translation>%1 : « %2 » n’est pas une plage entre %3 et %4, comme 1-3 ou 4+</translation></message>
<message numerus="yes"><source>%n figures</source>
    <translation><numerusform>%n valeur</numerusform><numerusform>%n valeurs</numerusform></translation></message>
<message><source>From the book: %1</source>
    <translation>Lu dans le livre : %1</translation></message>
<message><source>From “%1” to “%2”. Type ranges, such as 1-3 or 4+.</source>
    <translation>De « %1 » à « %2 ». Tapez des plages, comme 1-3 ou 4+.</translation></message>
<message><source>Losses…</source>
    <translation>Pertes…</translation></message>
<message><source>Order on the board</source>
    <translation>Ordre sur le plateau</translation></message>
<message><source>Overlaps##board</source>
    <translation>Déborde</translation></message>
<message><source>Type one of: %1.</source>
    <translation>Tapez au choix : %1.</translation></message>
</context>
</TS>
