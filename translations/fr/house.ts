<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 has no chart “%2”</source>
    <translation>%1 n’a pas de table « %2 »</translation></message>
<message><source>%1 must roll on a table</source>
    <translation>%1 : jet sur une table à faire</translation></message>
<message><source>%1 reaches %2</source>
    <translation>%1 atteint %2</translation></message>
<message><source>%1 stands at %2. Its threshold is %3.</source>
    <translation>%1 est à %2. Son seuil est de %3.</translation></message>
<message><source>%1+</source>
    <translation>%1+</translation></message>
<message><source>%1: not this turn</source>
    <translation>%1 : pas ce tour-ci</translation></message>
<message><source>Action “%1”</source>
    <translation>Action « %1 »</translation></message>
<message><source>Change it by</source>
    <translation>Variation</translation></message>
<message><source>Chart “%1” has no cell “%2”</source>
    <translation>La table « %1 » n’a pas de case « %2 »</translation></message>
<message><source>Chart “%1”, cell %2</source>
    <translation>Table « %1 », case %2</translation></message>
<message><source>Counter “%1”</source>
    <translation>Compteur « %1 »</translation></message>
<message><source>Counts from %1 to %2</source>
    <translation>Compte de %1 à %2</translation></message>
<message><source>Event “%1”</source>
    <translation>Événement « %1 »</translation></message>
<message><source>For which side?</source>
    <translation>Pour quel camp ?</translation></message>
<message><source>From turn %1, on %2 or more with %3</source>
    <translation>À partir du tour %1, sur %2 ou plus avec %3</translation></message>
<message><source>From your scenario sheet.</source>
    <translation>D’après votre fiche de scénario.</translation></message>
<message><source>House rules need a name</source>
    <translation>Il faut un nom aux règles maison</translation></message>
<message><source>It happens</source>
    <translation>Cela se produit</translation></message>
<message><source>It has happened already</source>
    <translation>Cela s’est déjà produit</translation></message>
<message><source>Its threshold has not just been reached</source>
    <translation>Son seuil ne vient pas d’être atteint</translation></message>
<message><source>Not before turn %1</source>
    <translation>Pas avant le tour %1</translation></message>
<message><source>On turn %1</source>
    <translation>Au tour %1</translation></message>
<message><source>On turn %1 it needs %2 with %3, and %4 less each turn after</source>
    <translation>Au tour %1 il faut %2 avec %3, puis %4 de moins à chaque tour</translation></message>
<message><source>Once a battle</source>
    <translation>Une fois par bataille</translation></message>
<message><source>Once a battle for each side</source>
    <translation>Une fois par bataille pour chaque camp</translation></message>
<message><source>Phase %1 must stay in its own part of the turn</source>
    <translation>La phase %1 doit rester dans sa partie du tour</translation></message>
<message><source>Phase %1 needs a name</source>
    <translation>Il faut un nom à la phase %1</translation></message>
<message><source>Phase %1 needs an id of its own</source>
    <translation>Il faut à la phase %1 un identifiant qui lui soit propre</translation></message>
<message><source>Regained</source>
    <translation>Regain</translation></message>
<message><source>Reminder %1</source>
    <translation>Rappel %1</translation></message>
<message><source>Table “%1”</source>
    <translation>Table « %1 »</translation></message>
<message><source>That runs off the edge of the chart, which is %1 down and %2 across. Nothing was pasted.</source>
    <translation>Cela déborde de la table (lignes : %1, colonnes : %2). Rien n’a été collé.</translation></message>
<message><source>The phase “%1” is missing, and these rules need it</source>
    <translation>Il manque la phase « %1 », dont ces règles ont besoin</translation></message>
<message><source>There are more than the limit of %1 phases</source>
    <translation>La limite de %1 phases est dépassée</translation></message>
<message><source>These house rules are for %1, not %2</source>
    <translation>Ces règles maison sont pour %1, pas pour %2</translation></message>
<message><source>These house rules are in version %1 of the format, and this Adjutant reads version %2</source>
    <translation>Ces règles maison sont en version %1 du format, et cet Adjutant lit la version %2</translation></message>
<message><source>This chart has no column “%1”</source>
    <translation>Cette table n’a pas de colonne « %1 »</translation></message>
<message><source>This is not a file of house rules: its “format” is not “%1”</source>
    <translation>Ce n’est pas un fichier de règles maison : son « format » n’est pas « %1 »</translation></message>
<message><source>This table is for other troops</source>
    <translation>Cette table concerne d’autres troupes</translation></message>
<message><source>Victory for %1, by your scenario sheet</source>
    <translation>Victoire pour %1, selon votre fiche de scénario</translation></message>
<message><source>Which units?</source>
    <translation>Quelles unités ?</translation></message>
<message><source>a row runs backwards, from %1 to %2</source>
    <translation>une ligne va à rebours, de %1 à %2</translation></message>
<message><source>effect %1</source>
    <translation>effet %1</translation></message>
<message><source>it comes after the last turn</source>
    <translation>il vient après le dernier tour</translation></message>
<message><source>it happens</source>
    <translation>cela se produit</translation></message>
<message><source>it needs a name</source>
    <translation>il faut un nom</translation></message>
<message><source>it needs a phase to fall due in</source>
    <translation>il faut une phase où elle sera à faire</translation></message>
<message><source>it needs an amount</source>
    <translation>il faut une quantité</translation></message>
<message><source>it needs dice, such as D6</source>
    <translation>il faut des dés, par exemple D6</translation></message>
<message><source>it needs one of this sheet's counters</source>
    <translation>il faut l’un des compteurs de cette fiche</translation></message>
<message><source>it needs one of this sheet's tables</source>
    <translation>il faut l’une des tables de cette fiche</translation></message>
<message><source>it needs some words</source>
    <translation>il faut un texte</translation></message>
<message><source>it starts on its threshold</source>
    <translation>il commence à son seuil</translation></message>
<message><source>its amount cannot be below 0</source>
    <translation>sa quantité ne peut pas être négative</translation></message>
<message><source>its dice can never make a score of %1</source>
    <translation>ses dés ne peuvent jamais atteindre %1</translation></message>
<message><source>its id, “%1”, is used twice</source>
    <translation>son identifiant, « %1 », sert deux fois</translation></message>
<message><source>its id, “%1”, must be a word of small letters, digits and hyphens</source>
    <translation>son identifiant, « %1 », doit être un mot fait de minuscules, de chiffres et de tirets</translation></message>
<message><source>more than the limit of %1 items</source>
    <translation>la limite de %1 éléments est dépassée</translation></message>
<message><source>no unit rolls here, so choose whom it affects</source>
    <translation>aucune unité ne lance ici : choisissez qui est touché</translation></message>
<message><source>not this turn</source>
    <translation>pas ce tour-ci</translation></message>
<message><source>row %1</source>
    <translation>ligne %1</translation></message>
<message><source>there is a gap: no row covers a score of %1</source>
    <translation>il y a un trou : aucune ligne ne couvre le score %1</translation></message>
<message><source>there is no phase “%1”</source>
    <translation>il n’y a pas de phase « %1 »</translation></message>
<message><source>these rules have no trait “%1”</source>
    <translation>ces règles n’ont pas de trait « %1 »</translation></message>
<message><source>two rows overlap at a score of %1</source>
    <translation>deux lignes se chevauchent au score %1</translation></message>
<message><source>“%1” is not a number or dice. Write 2, D6 or 2D6+1, with up to %2 of D4, D6, D20 or DAV (average).</source>
    <translation>« %1 » n’est ni un nombre ni un jet. Écrivez 2, D6 ou 2D6+1, avec au plus %2 D4, D6, D20 ou DAV (dé moyen).</translation></message>
</context>
</TS>
