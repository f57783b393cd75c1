<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/lists/wording.cpp" line="122"/><source>%1 each</source>
    <translation>%1 chacune</translation></message>
<message><location filename="../../model/report/campaign.cpp" line="53"/><source>%1 has no unit left for another battle</source>
    <translation>%1 n’a plus aucune unité pour une autre bataille</translation></message>
<message><location filename="../../model/report/tally.cpp" line="42"/><source>%1 left##strength</source>
    <translation>%1 à la fin</translation></message>
<message><location filename="../../model/report/story.cpp" line="218"/><source>%1 lost %2, above all from %3.</source>
    <translation>Pertes pour %1 : %2, surtout %3.</translation></message>
<message><location filename="../../model/report/story.cpp" line="220"/><source>%1 lost %2, from %3.</source>
    <translation>Pertes pour %1 : %2, soit %3.</translation></message>
<message><location filename="../../model/report/story.cpp" line="213"/><source>%1 lost %2: the whole of %3, and part of %4.</source>
    <translation>%1 perd %2 : en totalité %3, et en partie %4.</translation></message>
<message><location filename="../../model/report/story.cpp" line="216"/><source>%1 lost %2: the whole of %3.</source>
    <translation>%1 perd %2 : en totalité %3.</translation></message>
<message><location filename="../../model/report/story.cpp" line="162"/><source>%1 points.</source>
    <translation>%1 points.</translation></message>
<message><location filename="../../model/report/prose.cpp" line="42"/><source>%1 to %2##tags</source>
    <translation>%1 à %2</translation></message>
<message><location filename="../../model/report/prose.cpp" line="81"/><source>%1 units of %2 (%3)</source>
    <translation>%1 unités de %2 (%3)</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="148"/><source>%1%</source>
    <translation>%1 %</translation></message>
<message><location filename="../../model/report/story.cpp" line="34"/><source>%1, and threw %2.</source>
    <translation>%1 ; le jet donne %2.</translation></message>
<message><location filename="../../model/report/figures.cpp" line="133"/><source>%1, at the end of each turn</source>
    <translation>%1, à la fin de chaque tour</translation></message>
<message><location filename="../../model/report/story.cpp" line="392"/><source>%1, with %2 left</source>
    <translation>%1 (reste %2)</translation></message>
<message><location filename="../../model/report/story.cpp" line="56"/><source>%1.</source>
    <translation>%1.</translation></message>
<message><location filename="../../model/report/story.cpp" line="516"/><source>%1: %2 (rolled by Adjutant)</source>
    <translation>%1 : %2 (lancé par Adjutant)</translation></message>
<message><location filename="../../model/report/figures.cpp" line="240"/><source>%1: %2 of %3, where %4 would be expected.</source>
    <translation>%1 : %2 sur %3, pour %4 en théorie.</translation></message>
<message><location filename="../../model/report/story.cpp" line="35"/><source>%1: %2 on %3.</source>
    <translation>%1 : %2 sur %3.</translation></message>
<message><location filename="../../model/report/figures.cpp" line="175"/><source>%1: %2, from %3 at the start.</source>
    <translation>%1 : %2, contre %3 au départ.</translation></message>
<message><location filename="../../model/report/figures.cpp" line="191"/><source>%1: %2.</source>
    <translation>%1 : %2.</translation></message>
<message><location filename="../../model/report/pages.cpp" line="260"/><source>%1:##lead</source>
    <translation>%1 :</translation></message>
<message><location filename="../../model/report/prose.cpp" line="99"/><source>%1; %2</source>
    <translation>%1 ; %2</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="57"/><source>%1–%2</source>
    <translation>%1–%2</translation></message>
<message numerus="yes"><location filename="../../model/report/story.cpp" line="160"/><source>%n more are hidden.</source>
    <translation><numerusform>%n autre est cachée.</numerusform><numerusform>%n autres sont cachées.</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/report/figures.cpp" line="245"/><source>%n tests settled without a number are left out, which can skew these figures.</source>
    <translation><numerusform>%n test réglé sans chiffre n’est pas compté, ce qui peut fausser ces résultats.</numerusform><numerusform>%n tests réglés sans chiffre ne sont pas comptés, ce qui peut fausser ces résultats.</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/report/story.cpp" line="157"/><source>%n units.</source>
    <translation><numerusform>%n unité.</numerusform><numerusform>%n unités.</numerusform></translation></message>
<message><location filename="../../model/odds/summary.cpp" line="147"/><source>&lt;1%</source>
    <translation>&lt;1 %</translation></message>
<message><location filename="../../model/odds/summary.cpp" line="148"/><source>&gt;99%</source>
    <translation>&gt;99 %</translation></message>
<message><location filename="../../model/report/story.cpp" line="417"/><source>A unit that has left the table counts as lost in full.</source>
    <translation>Une unité qui a quitté la table compte comme entièrement perdue.</translation></message>
<message><location filename="../../model/report/story.cpp" line="38"/><source>About one chance in %1.</source>
    <translation>Environ une chance sur %1.</translation></message>
<message><location filename="../../model/report/figures.cpp" line="86"/><source>Adjutant's dice average %1, against a fair %2.</source>
    <translation>Les dés d’Adjutant font %1 en moyenne, pour %2 en théorie.</translation></message>
<message><location filename="../../model/report/story.cpp" line="423"/><source>Afterwards</source>
    <translation>Après la bataille</translation></message>
<message><location filename="../../model/report/story.cpp" line="57"/><source>Agreed by</source>
    <translation>Signatures</translation></message>
<message><location filename="../../model/report/story.cpp" line="372"/><source>Among so many rolls, a few long shots are to be expected.</source>
    <translation>Sur tant de jets, quelques coups du sort n’ont rien d’étonnant.</translation></message>
<message><location filename="../../model/report/story.cpp" line="402"/><source>At the start</source>
    <translation>Au départ</translation></message>
<message><location filename="../../model/report/story.cpp" line="409"/><source>Changed sides</source>
    <translation>A changé de camp</translation></message>
<message><location filename="../../model/report/figures.cpp" line="48"/><source>D%1 rolls</source>
    <translation>jets de D%1</translation></message>
<message><location filename="../../model/report/figures.cpp" line="62"/><source>Dice: %1</source>
    <translation>Dés : %1</translation></message>
<message><location filename="../../model/report/figures.cpp" line="232"/><source>Expected</source>
    <translation>En théorie</translation></message>
<message><location filename="../../model/report/figures.cpp" line="89"/><source>Fair</source>
    <translation>Théorie</translation></message>
<message><location filename="../../model/report/figures.cpp" line="36"/><source>Fair dice stray so far in about one battle in %1.</source>
    <translation>Des dés équilibrés s’écartent autant dans environ une bataille sur %1.</translation></message>
<message><location filename="../../model/report/figures.cpp" line="35"/><source>Fair dice stray so far less than once in a thousand battles.</source>
    <translation>Des dés équilibrés s’écartent autant moins d’une fois en mille batailles.</translation></message>
<message><location filename="../../model/report/story.cpp" line="402"/><source>Fate</source>
    <translation>Sort</translation></message>
<message><location filename="../../model/report/figures.cpp" line="178"/><source>Hidden units are not counted.</source>
    <translation>Les unités cachées ne sont pas comptées.</translation></message>
<message><location filename="../../model/report/story.cpp" line="316"/><source>How it went</source>
    <translation>Le déroulement</translation></message>
<message numerus="yes"><location filename="../../model/report/story.cpp" line="129"/><source>In %n turns, %1 lost %2 of %3, and %4 lost %5 of %6.</source>
    <translation><numerusform>En %n tour, les pertes sont de %2 sur %3 pour %1, et de %5 sur %6 pour %4.</numerusform><numerusform>En %n tours, les pertes sont de %2 sur %3 pour %1, et de %5 sur %6 pour %4.</numerusform></translation></message>
<message><location filename="../../model/report/story.cpp" line="413"/><source>In all</source>
    <translation>Au total</translation></message>
<message><location filename="../../model/report/figures.cpp" line="151"/><source>Its limit</source>
    <translation>Son seuil</translation></message>
<message><location filename="../../model/report/story.cpp" line="402"/><source>Left##remaining</source>
    <translation>Reste</translation></message>
<message><location filename="../../model/report/story.cpp" line="37"/><source>Less than one chance in a million.</source>
    <translation>Moins d’une chance sur un million.</translation></message>
<message><location filename="../../model/report/story.cpp" line="402"/><source>Lost##column</source>
    <translation>Pertes</translation></message>
<message><location filename="../../model/report/story.cpp" line="329"/><source>No losses.</source>
    <translation>Aucune perte.</translation></message>
<message><location filename="../../model/report/story.cpp" line="182"/><source>No optional rules.</source>
    <translation>Aucune règle optionnelle.</translation></message>
<message><location filename="../../model/report/story.cpp" line="431"/><source>No.##entry</source>
    <translation>N°</translation></message>
<message><location filename="../../model/report/figures.cpp" line="91"/><source>None thrown so far.</source>
    <translation>Aucun jet jusqu’ici.</translation></message>
<message><location filename="../../model/report/story.cpp" line="182"/><source>Optional rules: %1.</source>
    <translation>Règles optionnelles : %1.</translation></message>
<message><location filename="../../model/report/figures.cpp" line="231"/><source>Passed##tests</source>
    <translation>Réussis</translation></message>
<message><location filename="../../model/report/pages.cpp" line="298"/><source>Photograph: %1</source>
    <translation>Photo : %1</translation></message>
<message><location filename="../../model/report/story.cpp" line="423"/><source>Photographs</source>
    <translation>Photos</translation></message>
<message><location filename="../../model/report/story.cpp" line="73"/><source>Recorded with Adjutant.</source>
    <translation>Consigné avec Adjutant.</translation></message>
<message><location filename="../../model/report/figures.cpp" line="82"/><source>Rolled by Adjutant (%1)</source>
    <translation>Lancés par Adjutant (%1)</translation></message>
<message><location filename="../../model/report/figures.cpp" line="231"/><source>Scored</source>
    <translation>Obtenues</translation></message>
<message><location filename="../../model/report/board_figure.cpp" line="59"/><source>Still fighting: %1.</source>
    <translation>Toujours aux prises : %1.</translation></message>
<message><location filename="../../model/report/figures.cpp" line="228"/><source>Successes in handfuls of dice</source>
    <translation>Réussites dans les poignées de dés</translation></message>
<message><location filename="../../model/report/figures.cpp" line="229"/><source>Tests</source>
    <translation>Tests</translation></message>
<message><location filename="../../model/report/figures.cpp" line="228"/><source>Tests passed</source>
    <translation>Tests réussis</translation></message>
<message><location filename="../../model/report/figures.cpp" line="33"/><source>That is ordinary for fair dice.</source>
    <translation>Rien d’anormal pour des dés équilibrés.</translation></message>
<message><location filename="../../model/report/figures.cpp" line="31"/><source>That is too few to say anything about luck.</source>
    <translation>C’est trop peu pour parler de chance.</translation></message>
<message><location filename="../../model/report/story.cpp" line="398"/><source>The butcher's bill</source>
    <translation>Le bilan des pertes</translation></message>
<message><location filename="../../model/report/story.cpp" line="141"/><source>The forces</source>
    <translation>Les forces en présence</translation></message>
<message><location filename="../../model/report/story.cpp" line="429"/><source>The full log</source>
    <translation>Le journal complet</translation></message>
<message><location filename="../../model/report/story.cpp" line="370"/><source>The least likely rolls</source>
    <translation>Les jets les plus improbables</translation></message>
<message><location filename="../../model/report/story.cpp" line="135"/><source>Turn %1 was the bloodiest, with %2 lost.</source>
    <translation>Le tour %1 est le plus sanglant (pertes : %2).</translation></message>
<message><location filename="../../model/report/story.cpp" line="365"/><source>Turn %1: %2</source>
    <translation>Tour %1 : %2</translation></message>
<message><location filename="../../model/report/story.cpp" line="328"/><source>Turns %1 to %2</source>
    <translation>Tours %1 à %2</translation></message>
<message><location filename="../../model/report/figures.cpp" line="82"/><source>Typed (%1)</source>
    <translation>Saisis (%1)</translation></message>
<message><location filename="../../model/report/figures.cpp" line="85"/><source>Typed dice average %1, against a fair %2.</source>
    <translation>Les dés saisis font %1 en moyenne, pour %2 en théorie.</translation></message>
<message><location filename="../../model/report/story.cpp" line="504"/><source>Unfinished: %1</source>
    <translation>Inachevée : %1</translation></message>
<message><location filename="../../model/report/story.cpp" line="402"/><source>Unit</source>
    <translation>Unité</translation></message>
<message><location filename="../../model/report/story.cpp" line="359"/><source>Were the dice to blame?</source>
    <translation>La faute aux dés ?</translation></message>
<message><location filename="../../model/report/story.cpp" line="431"/><source>What happened</source>
    <translation>Ce qui s’est passé</translation></message>
<message><location filename="../../model/report/figures.cpp" line="48"/><source>average dice</source>
    <translation>dés moyens</translation></message>
<message><location filename="../../model/report/prose.cpp" line="12"/><source>eight</source>
    <translation>huit</translation></message>
<message><location filename="../../model/report/pages.cpp" line="327"/><source>en##language code</source>
    <translation>fr</translation></message>
<message><location filename="../../model/report/prose.cpp" line="11"/><source>five</source>
    <translation>cinq</translation></message>
<message><location filename="../../model/report/prose.cpp" line="11"/><source>four</source>
    <translation>quatre</translation></message>
<message><location filename="../../model/report/prose.cpp" line="12"/><source>nine</source>
    <translation>neuf</translation></message>
<message><location filename="../../model/report/prose.cpp" line="12"/><source>seven</source>
    <translation>sept</translation></message>
<message><location filename="../../model/report/prose.cpp" line="11"/><source>six</source>
    <translation>six</translation></message>
<message><location filename="../../model/report/prose.cpp" line="12"/><source>ten</source>
    <translation>dix</translation></message>
<message><location filename="../../model/report/prose.cpp" line="11"/><source>three</source>
    <translation>trois</translation></message>
<message><location filename="../../model/report/figures.cpp" line="47"/><source>totals of %1</source>
    <translation>totaux de %1</translation></message>
<message><location filename="../../model/report/prose.cpp" line="11"/><source>two</source>
    <translation>deux</translation></message>
<message><location filename="../../model/report/pages.cpp" line="35"/><source>“%1”</source>
    <translation>« %1 »</translation></message>
<message><location filename="../../model/report/sample.cpp" line="15"/><source>“%1” is not complete</source>
    <translation>« %1 » est incomplet</translation></message>
</context>
</TS>
