<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 (recovered)</source>
    <translation>%1 (récupérée)</translation></message>
<message><source>%1 – Adjutant</source>
    <translation>%1 – Adjutant</translation></message>
<message><source>Dismiss</source>
    <translation>Fermer</translation></message>
<message><source>Play on in a copy</source>
    <translation>Continuer dans une copie</translation></message>
<message><source>Recover what can be read</source>
    <translation>Récupérer ce qui est lisible</translation></message>
</context>
</TS>
