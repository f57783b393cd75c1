<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>A game of your own</source>
    <translation>Votre propre jeu</translation></message>
<message><source>Pinned</source>
    <translation>Cloué au sol</translation></message>
<message><source>Start of the turn</source>
    <translation>Début du tour</translation></message>
<message><source>Traits</source>
    <translation>Traits</translation></message>
<message><source>Turns, losses and the log for any game. Give it phases and tables as house rules.</source>
    <translation>Tours, pertes et journal pour n’importe quel jeu. Donnez-lui phases et tables par des règles maison.</translation></message>
<message><source>Your own rules</source>
    <translation>Vos propres règles</translation></message>
<message><source>Your own words, such as “battery, veteran”. A scenario sheet finds units by them.</source>
    <translation>Vos propres mots, comme « batterie, vétéran ». Une fiche de scénario s’en sert pour trouver les unités.</translation></message>
</context>
</TS>
