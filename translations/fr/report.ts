<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 each</source>
    <translation>%1 chacune</translation></message>
<message><source>%1 has no unit left for another battle</source>
    <translation>%1 n’a plus aucune unité pour une autre bataille</translation></message>
<message><source>%1 left##strength</source>
    <translation>%1 à la fin</translation></message>
<message><source>%1 lost %2, above all from %3.</source>
    <translation>Pertes pour %1 : %2, surtout %3.</translation></message>
<message><source>%1 lost %2, from %3.</source>
    <translation>Pertes pour %1 : %2, soit %3.</translation></message>
<message><source>%1 lost %2: the whole of %3, and part of %4.</source>
    <translation>%1 perd %2 : en totalité %3, et en partie %4.</translation></message>
<message><source>%1 lost %2: the whole of %3.</source>
    <translation>%1 perd %2 : en totalité %3.</translation></message>
<message><source>%1 points.</source>
    <translation>%1 points.</translation></message>
<message><source>%1 to %2##tags</source>
    <translation>%1 à %2</translation></message>
<message><source>%1 units of %2 (%3)</source>
    <translation>%1 unités de %2 (%3)</translation></message>
<message><source>%1%</source>
    <translation>%1 %</translation></message>
<message><source>%1, and threw %2.</source>
    <translation>%1 ; le jet donne %2.</translation></message>
<message><source>%1, at the end of each turn</source>
    <translation>%1, à la fin de chaque tour</translation></message>
<message><source>%1, with %2 left</source>
    <translation>%1 (reste %2)</translation></message>
<message><source>%1.</source>
    <translation>%1.</translation></message>
<message><source>%1: %2 (rolled by Adjutant)</source>
    <translation>%1 : %2 (lancé par Adjutant)</translation></message>
<message><source>%1: %2 of %3, where %4 would be expected.</source>
    <translation>%1 : %2 sur %3, pour %4 en théorie.</translation></message>
<message><source>%1: %2 on %3.</source>
    <translation>%1 : %2 sur %3.</translation></message>
<message><source>%1: %2, from %3 at the start.</source>
    <translation>%1 : %2, contre %3 au départ.</translation></message>
<message><source>%1: %2.</source>
    <translation>%1 : %2.</translation></message>
<message><source>%1:##lead</source>
    <translation>%1 :</translation></message>
<message><source>%1; %2</source>
    <translation>%1 ; %2</translation></message>
<message><source>%1–%2</source>
    <translation>%1–%2</translation></message>
<message numerus="yes"><source>%n more are hidden.</source>
    <translation><numerusform>%n autre est cachée.</numerusform><numerusform>%n autres sont cachées.</numerusform></translation></message>
<message numerus="yes"><source>%n tests settled without a number are left out, which can skew these figures.</source>
    <translation><numerusform>%n test réglé sans chiffre n’est pas compté, ce qui peut fausser ces résultats.</numerusform><numerusform>%n tests réglés sans chiffre ne sont pas comptés, ce qui peut fausser ces résultats.</numerusform></translation></message>
<message numerus="yes"><source>%n units.</source>
    <translation><numerusform>%n unité.</numerusform><numerusform>%n unités.</numerusform></translation></message>
<message><source>&lt;1%</source>
    <translation>&lt;1 %</translation></message>
<message><source>&gt;99%</source>
    <translation>&gt;99 %</translation></message>
<message><source>A unit that has left the table counts as lost in full.</source>
    <translation>Une unité qui a quitté la table compte comme entièrement perdue.</translation></message>
<message><source>About one chance in %1.</source>
    <translation>Environ une chance sur %1.</translation></message>
<message><source>Adjutant's dice average %1, against a fair %2.</source>
    <translation>Les dés d’Adjutant font %1 en moyenne, pour %2 en théorie.</translation></message>
<message><source>Afterwards</source>
    <translation>Après la bataille</translation></message>
<message><source>Agreed by</source>
    <translation>Signatures</translation></message>
<message><source>Among so many rolls, a few long shots are to be expected.</source>
    <translation>Sur tant de jets, quelques coups du sort n’ont rien d’étonnant.</translation></message>
<message><source>At the start</source>
    <translation>Au départ</translation></message>
<message><source>Changed sides</source>
    <translation>A changé de camp</translation></message>
<message><source>D%1 rolls</source>
    <translation>jets de D%1</translation></message>
<message><source>Dice: %1</source>
    <translation>Dés : %1</translation></message>
<message><source>Expected</source>
    <translation>En théorie</translation></message>
<message><source>Fair</source>
    <translation>Théorie</translation></message>
<message><source>Fair dice stray so far in about one battle in %1.</source>
    <translation>Des dés équilibrés s’écartent autant dans environ une bataille sur %1.</translation></message>
<message><source>Fair dice stray so far less than once in a thousand battles.</source>
    <translation>Des dés équilibrés s’écartent autant moins d’une fois en mille batailles.</translation></message>
<message><source>Fate</source>
    <translation>Sort</translation></message>
<message><source>Hidden units are not counted.</source>
    <translation>Les unités cachées ne sont pas comptées.</translation></message>
<message><source>How it went</source>
    <translation>Le déroulement</translation></message>
<message numerus="yes"><source>In %n turns, %1 lost %2 of %3, and %4 lost %5 of %6.</source>
    <translation><numerusform>En %n tour, les pertes sont de %2 sur %3 pour %1, et de %5 sur %6 pour %4.</numerusform><numerusform>En %n tours, les pertes sont de %2 sur %3 pour %1, et de %5 sur %6 pour %4.</numerusform></translation></message>
<message><source>In all</source>
    <translation>Au total</translation></message>
<message><source>Its limit</source>
    <translation>Son seuil</translation></message>
<message><source>Left##remaining</source>
    <translation>Reste</translation></message>
<message><source>Less than one chance in a million.</source>
    <translation>Moins d’une chance sur un million.</translation></message>
<message><source>Lost##column</source>
    <translation>Pertes</translation></message>
<message><source>No losses.</source>
    <translation>Aucune perte.</translation></message>
<message><source>No optional rules.</source>
    <translation>Aucune règle optionnelle.</translation></message>
<message><source>No.##entry</source>
    <translation>N°</translation></message>
<message><source>None thrown so far.</source>
    <translation>Aucun jet jusqu’ici.</translation></message>
<message><source>Optional rules: %1.</source>
    <translation>Règles optionnelles : %1.</translation></message>
<message><source>Passed##tests</source>
    <translation>Réussis</translation></message>
<message><source>Photograph: %1</source>
    <translation>Photo : %1</translation></message>
<message><source>Photographs</source>
    <translation>Photos</translation></message>
<message><source>Recorded with Adjutant.</source>
    <translation>Consigné avec Adjutant.</translation></message>
<message><source>Rolled by Adjutant (%1)</source>
    <translation>Lancés par Adjutant (%1)</translation></message>
<message><source>Scored</source>
    <translation>Obtenues</translation></message>
<message><source>Still fighting: %1.</source>
    <translation>Toujours aux prises : %1.</translation></message>
<message><source>Successes in handfuls of dice</source>
    <translation>Réussites dans les poignées de dés</translation></message>
<message><source>Tests</source>
    <translation>Tests</translation></message>
<message><source>Tests passed</source>
    <translation>Tests réussis</translation></message>
<message><source>That is ordinary for fair dice.</source>
    <translation>Rien d’anormal pour des dés équilibrés.</translation></message>
<message><source>That is too few to say anything about luck.</source>
    <translation>C’est trop peu pour parler de chance.</translation></message>
<message><source>The butcher's bill</source>
    <translation>Le bilan des pertes</translation></message>
<message><source>The forces</source>
    <translation>Les forces en présence</translation></message>
<message><source>The full log</source>
    <translation>Le journal complet</translation></message>
<message><source>The least likely rolls</source>
    <translation>Les jets les plus improbables</translation></message>
<message><source>Turn %1 was the bloodiest, with %2 lost.</source>
    <translation>Le tour %1 est le plus sanglant (pertes : %2).</translation></message>
<message><source>Turn %1: %2</source>
    <translation>Tour %1 : %2</translation></message>
<message><source>Turns %1 to %2</source>
    <translation>Tours %1 à %2</translation></message>
<message><source>Typed (%1)</source>
    <translation>Saisis (%1)</translation></message>
<message><source>Typed dice average %1, against a fair %2.</source>
    <translation>Les dés saisis font %1 en moyenne, pour %2 en théorie.</translation></message>
<message><source>Unfinished: %1</source>
    <translation>Inachevée : %1</translation></message>
<message><source>Unit</source>
    <translation>Unité</translation></message>
<message><source>Were the dice to blame?</source>
    <translation>La faute aux dés ?</translation></message>
<message><source>What happened</source>
    <translation>Ce qui s’est passé</translation></message>
<message><source>average dice</source>
    <translation>dés moyens</translation></message>
<message><source>eight</source>
    <translation>huit</translation></message>
<message><source>en##language code</source>
    <translation>fr</translation></message>
<message><source>five</source>
    <translation>cinq</translation></message>
<message><source>four</source>
    <translation>quatre</translation></message>
<message><source>nine</source>
    <translation>neuf</translation></message>
<message><source>seven</source>
    <translation>sept</translation></message>
<message><source>six</source>
    <translation>six</translation></message>
<message><source>ten</source>
    <translation>dix</translation></message>
<message><source>three</source>
    <translation>trois</translation></message>
<message><source>totals of %1</source>
    <translation>totaux de %1</translation></message>
<message><source>two</source>
    <translation>deux</translation></message>
<message><source>“%1”</source>
    <translation>« %1 »</translation></message>
<message><source>“%1” is not complete</source>
    <translation>« %1 » est incomplet</translation></message>
</context>
</TS>
