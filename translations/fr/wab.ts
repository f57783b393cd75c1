<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/rules/wab/strikes.cpp" line="49"/><source>%1 %2 S</source>
    <translation>%1 %2 F</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="103"/><source>%1 %2"</source>
    <translation>%1 %2"</translation></message>
<message><location filename="../../model/rules/wab/wording.cpp" line="36"/><source>%1 († from another edition)</source>
    <translation>%1 († d’une autre édition)</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="178"/><source>%1 + %2 behind</source>
    <translation>%1 + %2 derrière</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/psychology.cpp" line="186"/><source>%1 + %n ranks</source>
    <translation><numerusform>%1 + %n rang</numerusform><numerusform>%1 + %n rangs</numerusform></translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="183"/><source>%1 + leader</source>
    <translation>%1 + chef</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="140"/><source>%1 S</source>
    <translation>%1 F</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="130"/><source>%1 S and strikes last, with no shield in combat</source>
    <translation>%1 F et frappe en dernier, sans bouclier au corps à corps</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="115"/><source>%1 S on a charge</source>
    <translation>%1 F en charge</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="128"/><source>%1 S, with no shield in combat</source>
    <translation>%1 F, sans bouclier au corps à corps</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="33"/><source>%1 adds %2 to his save for his mount</source>
    <translation>%1 ajoute %2 à sa sauvegarde pour sa monture</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="56"/><source>%1 and elephants: %2</source>
    <translation>%1 et les éléphants : %2</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/morale.cpp" line="290"/><source>%1 are caught and destroyed</source>
    <translation><numerusform>%1 périt dans sa fuite</numerusform><numerusform>%1 : unité rattrapée et détruite</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/wounds.cpp" line="267"/><source>%1 are lost with their mounts</source>
    <translation><numerusform>%1 tombe avec sa monture</numerusform><numerusform>%1 tombent avec leur monture</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/wounds.cpp" line="216"/><source>%1 are slain</source>
    <translation><numerusform>%1 succombe</numerusform><numerusform>%1 succombent</numerusform></translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="34"/><source>%1 at %2</source>
    <translation>%1 contre %2</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="127"/><source>%1 at their rear</source>
    <translation>%1 sur leur arrière</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/break_test.cpp" line="137"/><source>%1 break</source>
    <translation><numerusform>%1 : en déroute</numerusform><numerusform>%1 : en déroute</numerusform></translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="319"/><source>%1 broke</source>
    <translation>%1 : déroute</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="150"/><source>%1 broke within %2"</source>
    <translation>%1 : déroute à %2" ou moins</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="264"/><source>%1 charges only with %2</source>
    <translation>%1 ne charge qu’avec %2</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/charge.cpp" line="300"/><source>%1 countercharge</source>
    <translation><numerusform>%1 : contre-charge</numerusform><numerusform>%1 : contre-charge</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/charge.cpp" line="187"/><source>%1 dare not charge %2</source>
    <translation><numerusform>%1 : refus de charger %2</numerusform><numerusform>%1 : refus de charger %2</numerusform></translation></message>
<message><location filename="../../model/house/roll_procedure.cpp" line="50"/><source>%1 fail the test</source>
    <translation>%1 : test raté</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="164"/><source>%1 fail to open lanes</source>
    <translation>%1 : les couloirs ne s’ouvrent pas</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/morale.cpp" line="175"/><source>%1 fail to rally</source>
    <translation><numerusform>%1 : pas de ralliement</numerusform><numerusform>%1 : pas de ralliement</numerusform></translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="130"/><source>%1 fails its test on Ld %2</source>
    <translation>%1 rate son test sous un Cd de %2</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/break_test.cpp" line="132"/><source>%1 fall back in good order</source>
    <translation><numerusform>%1 : repli en bon ordre</numerusform><numerusform>%1 : repli en bon ordre</numerusform></translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="138"/><source>%1 feign flight</source>
    <translation>%1 : fuite simulée</translation></message>
<message><location filename="../../model/rules/wab/survivors.cpp" line="13"/><source>%1 fell, and does not return.</source>
    <translation>%1 a péri, et ne revient pas.</translation></message>
<message><location filename="../../model/rules/wab/survivors.cpp" line="12"/><source>%1 fell, but full strength brings him back.</source>
    <translation>%1 a péri, mais le plein effectif le ramène.</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="144"/><source>%1 fights %2</source>
    <translation>%1 affronte %2</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="271"/><source>%1 fights on foot</source>
    <translation>%1 combat à pied</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/morale.cpp" line="234"/><source>%1 flee</source>
    <translation><numerusform>%1 : en fuite</numerusform><numerusform>%1 : en fuite</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/break_test.cpp" line="213"/><source>%1 flee %2"</source>
    <translation><numerusform>%1 : fuite de %2"</numerusform><numerusform>%1 : fuite de %2"</numerusform></translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="53"/><source>%1 form up %2 wide</source>
    <translation>%1 : formation sur %2 de front</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/wounds.cpp" line="204"/><source>%1 has %n wounds left</source>
    <translation><numerusform>Il reste %n point de vie à %1</numerusform><numerusform>Il reste %n points de vie à %1</numerusform></translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="102"/><source>%1 has lost its general: every unit must test for panic</source>
    <translation>%1 perd son général : test de panique pour chaque unité</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="132"/><source>%1 has no %2. A battle will ask when it needs to know</source>
    <translation>%1 : il manque %2. La question sera posée au besoin pendant la bataille</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="116"/><source>%1 have used their stubbornness</source>
    <translation>%1 : ténacité utilisée</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/elephants.cpp" line="124"/><source>%1 hold</source>
    <translation><numerusform>%1 tient</numerusform><numerusform>%1 tiennent</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/break_test.cpp" line="154"/><source>%1 hold back</source>
    <translation><numerusform>%1 : pas de poursuite</numerusform><numerusform>%1 : pas de poursuite</numerusform></translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="125"/><source>%1 holds</source>
    <translation>%1 tient bon</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="130"/><source>%1 in contact</source>
    <translation>%1 au contact</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="137"/><source>%1 is broken, but play goes on</source>
    <translation>%1 : armée démoralisée, mais la partie continue</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="282"/><source>%1 is lost with them</source>
    <translation>%1 périt avec eux</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="271"/><source>%1 is on his own</source>
    <translation>%1 n’a plus d’unité</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/morale.cpp" line="257"/><source>%1 leave the table</source>
    <translation><numerusform>%1 : sortie de table</numerusform><numerusform>%1 : sortie de table</numerusform></translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="86"/><source>%1 leaves his mount only when it is dead</source>
    <translation>%1 ne quitte sa monture que si elle est morte</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/wounds.cpp" line="211"/><source>%1 lose their mahouts</source>
    <translation><numerusform>%1 perd son cornac</numerusform><numerusform>%1 perdent leur cornac</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/break_test.cpp" line="127"/><source>%1 lose, but hold</source>
    <translation><numerusform>%1 : défaite, mais sans céder</numerusform><numerusform>%1 : défaite, mais sans céder</numerusform></translation></message>
<message><location filename="../../model/rules/wab/leadership.cpp" line="82"/><source>%1 loses its ranks</source>
    <translation>%1 perd ses rangs</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="146"/><source>%1 must pursue</source>
    <translation>%1 : poursuite obligatoire</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="281"/><source>%1 must take a break test</source>
    <translation>%1 : test de moral à faire</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="307"/><source>%1 must test for panic</source>
    <translation>%1 : test de panique à faire</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="306"/><source>%1 must test, or stampede</source>
    <translation>%1 doit tester, ou s’emballer</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="133"/><source>%1 of its %2 models are left</source>
    <translation>Il lui reste %1 figurines sur %2</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="127"/><source>%1 on their flank</source>
    <translation>%1 sur leur flanc</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="164"/><source>%1 open lanes</source>
    <translation>%1 : les couloirs s’ouvrent</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="53"/><source>%1 open out to skirmish</source>
    <translation>%1 : déploiement en tirailleurs</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="58"/><source>%1 or more</source>
    <translation>%1 ou plus</translation></message>
<message><location filename="../../model/house/roll_procedure.cpp" line="49"/><source>%1 pass the test</source>
    <translation>%1 : test réussi</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="167"/><source>%1 passes through</source>
    <translation>%1 passe au travers</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/break_test.cpp" line="189"/><source>%1 pursue %2"</source>
    <translation><numerusform>%1 : poursuite de %2"</numerusform><numerusform>%1 : poursuite de %2"</numerusform></translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="146"/><source>%1 refuses</source>
    <translation>%1 refuse</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="156"/><source>%1 refuses a challenge, and does not fight this round</source>
    <translation>%1 refuse un défi, et ne combat pas ce round</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="184"/><source>%1 scores %2. %3</source>
    <translation>%1 marque %2. %3</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="231"/><source>%1 stampedes</source>
    <translation>%1 s’emballe</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="180"/><source>%1 stampedes %2"</source>
    <translation>%1 s’emballe sur %2"</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="26"/><source>%1 stay in hand</source>
    <translation>%1 : sous contrôle</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="33"/><source>%1 surge forward</source>
    <translation>%1 : ruée en avant</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/display.cpp" line="90"/><source>%1 wide, %n full ranks behind</source>
    <translation><numerusform>%1 de front, %n rang complet derrière</numerusform><numerusform>%1 de front, %n rangs complets derrière</numerusform></translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="151"/><source>%1 wins by %2</source>
    <translation>%1 l’emporte de %2</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="153"/><source>%1 won the combat by %2</source>
    <translation>%1 gagne le combat de %2</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="55"/><source>%1 − %2</source>
    <translation>%1 − %2</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="31"/><source>%1 − %2 fallen</source>
    <translation>%1 − pertes : %2</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="86"/><source>%1", S %2</source>
    <translation>%1", F %2</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="76"/><source>%1", charge %2", flight %3D6"</source>
    <translation>%1", charge %2", fuite %3D6"</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="74"/><source>%1", charge %2", stampede %3D6"</source>
    <translation>%1", charge %2", emballement %3D6"</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="72"/><source>%1"; no march and no charge in the turn of the scare tactic</source>
    <translation>%1" ; ni marche forcée ni charge au tour de la ruse</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="27"/><source>%1% lost to shooting</source>
    <translation>%1 % de pertes au tir</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="60"/><source>%1+%2</source>
    <translation>%1+%2</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="270"/><source>%1, %2D6"</source>
    <translation>%1, %2D6"</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="127"/><source>%1, and cannot pass the break test</source>
    <translation>%1 : le test de moral ne peut pas réussir</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="93"/><source>%1, and no mahout</source>
    <translation>%1, sans cornac</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="125"/><source>%1, and stampedes</source>
    <translation>%1, qui s’emballe</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="94"/><source>%1, and the mahout</source>
    <translation>%1, et le cornac</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="120"/><source>%1, at %2 S</source>
    <translation>%1, à %2 F</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="66"/><source>%1, crew %2</source>
    <translation>%1, équipage %2</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="62"/><source>%1, in combat %2</source>
    <translation>%1, au corps à corps %2</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="269"/><source>%1, with M %2, runs %3D6"</source>
    <translation>%1, avec M %2 : course de %3D6"</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="120"/><source>%1. This one has %2</source>
    <translation>%1. Celle-ci en a %2</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="61"/><source>%1/%2</source>
    <translation>%1/%2</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="80"/><source>%1: %2 points, %3% of the %4 agreed</source>
    <translation>%1 : %2 points, %3 % des %4 convenus</translation></message>
<message><location filename="../../model/lists/verdict.cpp" line="81"/><source>%1: %2 points, %3% of the army's %4</source>
    <translation>%1 : %2 points, %3 % des %4 de l’armée</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="143"/><source>%1: %2 victory points</source>
    <translation>%1 : %2 points de victoire</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/wounds.cpp" line="63"/><source>%1: %n crewmen fall</source>
    <translation><numerusform>%1 : %n homme d’équipage tombe</numerusform><numerusform>%1 : %n hommes d’équipage tombent</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/typed_outcomes.cpp" line="107"/><source>%1: %n wounds</source>
    <translation><numerusform>%1 : %n blessure</numerusform><numerusform>%1 : %n blessures</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/wounds.cpp" line="203"/><source>%1: %n wounds left</source>
    <translation><numerusform>%1 : %n point de vie restant</numerusform><numerusform>%1 : %n points de vie restants</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/shooting.cpp" line="213"/><source>%1: %n wounds on %2</source>
    <translation><numerusform>%1 : %n blessure sur %2</numerusform><numerusform>%1 : %n blessures sur %2</numerusform></translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="125"/><source>%1: Indian troops start from Ld %2</source>
    <translation>%1 : les troupes indiennes partent d’un Cd de %2</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="191"/><source>%1: Leadership</source>
    <translation>%1 : commandement</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="52"/><source>%1: Strength</source>
    <translation>%1 : Force</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="56"/><source>%1: Strength in the first round</source>
    <translation>%1 : force au premier round</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="128"/><source>%1: a break test on %2 or less</source>
    <translation>%1 : test de moral à %2 ou moins</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="126"/><source>%1: a break with no test</source>
    <translation>%1 : déroute sans test</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="224"/><source>%1: a draw</source>
    <translation>%1 : égalité</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="64"/><source>%1: a single model has no formation</source>
    <translation>%1 : une figurine seule n’a pas de formation</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="31"/><source>%1: a standard</source>
    <translation>%1 : un étendard</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="295"/><source>%1: afraid, and hitting only on 6</source>
    <translation>%1 : peur, ne touche que sur 6</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="213"/><source>%1: already running</source>
    <translation>%1 : déjà en fuite</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="32"/><source>%1: an elephant</source>
    <translation>%1 : un éléphant</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="62"/><source>%1: army standard within %2"</source>
    <translation>%1 : grande bannière à %2" au plus</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="64"/><source>%1: attacks</source>
    <translation>%1 : attaques</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="167"/><source>%1: back at that edge next turn, with no move</source>
    <translation>%1 : retour par ce bord au prochain tour, sans mouvement</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="108"/><source>%1: cavalry count no ranks</source>
    <translation>%1 : la cavalerie ne compte pas ses rangs</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="197"/><source>%1: charge</source>
    <translation>%1 : charge</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="203"/><source>%1: charge against %2</source>
    <translation>%1 : charge contre %2</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="107"/><source>%1: chooses to fall back</source>
    <translation>%1 : repli volontaire</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="56"/><source>%1: destroyed</source>
    <translation>%1 : destruction</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="119"/><source>%1: does it stampede?</source>
    <translation>%1 : s’emballe-t-il ?</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="148"/><source>%1: does panic spread?</source>
    <translation>%1 : la panique gagne-t-elle ?</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="130"/><source>%1: falling back in good order</source>
    <translation>%1 : recul en bon ordre</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="43"/><source>%1: familiarity with elephants</source>
    <translation>%1 : habitude des éléphants</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="258"/><source>%1: fear of the unknown is over</source>
    <translation>%1 : la peur de l’inconnu est passée</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="231"/><source>%1: fleeing</source>
    <translation>%1 : en fuite</translation></message>
<message><location filename="../../model/rules/wab/troops.cpp" line="150"/><source>%1: fleeing or in combat</source>
    <translation>%1 : en fuite ou au combat</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="190"/><source>%1: flight</source>
    <translation>%1 : fuite</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="192"/><source>%1: flight of %2"</source>
    <translation>%1 : fuite de %2"</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="41"/><source>%1: formation</source>
    <translation>%1 : formation</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="79"/><source>%1: further ranks fight</source>
    <translation>%1 : d’autres rangs combattent</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="171"/><source>%1: further wounds lost</source>
    <translation>%1 : autres blessures subies</translation></message>
<message><location filename="../../model/rules/wab/leadership.cpp" line="73"/><source>%1: general within %2"</source>
    <translation>%1 : général à %2" au plus</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="126"/><source>%1: holding</source>
    <translation>%1 : tient bon</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="21"/><source>%1: impetuous</source>
    <translation>%1 : impétuosité</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="63"/><source>%1: in the rear</source>
    <translation>%1 : de dos</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="171"/><source>%1: into %2, to fight next turn</source>
    <translation>%1 : contre %2, combat au prochain tour</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="30"/><source>%1: light troops</source>
    <translation>%1 : troupes légères</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="115"/><source>%1: list each elephant on its own, since each has its own mahout and tests</source>
    <translation>%1 : inscrivez chaque éléphant à part, car chacun a son cornac et ses tests</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="217"/><source>%1: models against %2</source>
    <translation>%1 : figurines contre %2</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="200"/><source>%1: models in contact</source>
    <translation>%1 : figurines au contact</translation></message>
<message><location filename="../../model/rules/wab/troops.cpp" line="65"/><source>%1: models in the front rank</source>
    <translation>%1 : figurines au premier rang</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="185"/><source>%1: no charge against %2</source>
    <translation>%1 : pas de charge contre %2</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="268"/><source>%1: no charge in the turn after falling back or leaving the table</source>
    <translation>%1 : pas de charge au tour qui suit un repli ou une sortie de table</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="179"/><source>%1: no crew left to shoot</source>
    <translation>%1 : plus d’équipage pour tirer</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="210"/><source>%1: no harm to %2</source>
    <translation>%1 : aucun effet sur %2</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="177"/><source>%1: no missiles in the roster</source>
    <translation>%1 : pas d’arme de tir dans la liste d’armée</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="45"/><source>%1: no rank bonus across a spara barricade</source>
    <translation>%1 : pas de bonus de rangs par-dessus un mur de sparas</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="46"/><source>%1: no rank bonus against an elephant</source>
    <translation>%1 : pas de bonus de rangs contre un éléphant</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="212"/><source>%1: not an elephant</source>
    <translation>%1 : ce n’est pas un éléphant</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="14"/><source>%1: not an impetuous warband</source>
    <translation>%1 : pas une bande impétueuse</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="241"/><source>%1: not charging</source>
    <translation>%1 : pas en charge</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="181"/><source>%1: not fleeing</source>
    <translation>%1 : pas en fuite</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="312"/><source>%1: not in a combat</source>
    <translation>%1 : pas en combat</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="197"/><source>%1: off the table</source>
    <translation>%1 : hors de la table</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="62"/><source>%1: on the flank</source>
    <translation>%1 : de flanc</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="143"/><source>%1: pursues</source>
    <translation>%1 : poursuit</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="162"/><source>%1: pursues into</source>
    <translation>%1 : la poursuite atteint</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="188"/><source>%1: pursuit of %2"</source>
    <translation>%1 : poursuite de %2"</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="168"/><source>%1: rally test</source>
    <translation>%1 : test de ralliement</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="48"/><source>%1: rank bonus</source>
    <translation>%1 : bonus de rangs</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="29"/><source>%1: ranks behind the first</source>
    <translation>%1 : rangs derrière le premier</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="84"/><source>%1: scare tactic</source>
    <translation>%1 : ruse d’effroi</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="101"/><source>%1: scare tactic, “%2”</source>
    <translation>%1 : ruse d’effroi, « %2 »</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="64"/><source>%1: score</source>
    <translation>%1 : score</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="170"/><source>%1: shooting at %2</source>
    <translation>%1 : tir sur %2</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="164"/><source>%1: stampede</source>
    <translation>%1 : emballement</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="61"/><source>%1: stampeding, half points</source>
    <translation>%1 : emballement, moitié des points</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="43"/><source>%1: standard captured</source>
    <translation>%1 : étendard pris</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="86"/><source>%1: stubborn troops ignore fleeing friends</source>
    <translation>%1 : des troupes tenaces ignorent les amis en fuite</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="80"/><source>%1: terror nearby is tested once a battle</source>
    <translation>%1 : la terreur proche se teste une fois par bataille</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="129"/><source>%1: terror of elephants</source>
    <translation>%1 : terreur des éléphants</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="149"/><source>%1: tests to hold back</source>
    <translation>%1 : teste pour se retenir</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="131"/><source>%1: the army is broken</source>
    <translation>%1 : l’armée est démoralisée</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="229"/><source>%1: the charge falls short</source>
    <translation>%1 : la charge est trop courte</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="61"/><source>%1: the high ground</source>
    <translation>%1 : position surélevée</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="210"/><source>%1: the mahout falls</source>
    <translation>%1 : le cornac tombe</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="167"/><source>%1: the stampede is over</source>
    <translation>%1 : l’emballement est fini</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="105"/><source>%1: these elephant rules have no poorly trained elephants</source>
    <translation>%1 : ces règles des éléphants ne connaissent pas d’éléphants mal dressés</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="109"/><source>%1: these elephant rules have no poorly trained elephants, so it counts as trained and is worth %2 points</source>
    <translation>%1 : ces règles ignorent les éléphants mal dressés ; il compte donc comme dressé et vaut %2 points</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="90"/><source>%1: twice as many as the friends who flee</source>
    <translation>%1 : deux fois plus de figurines que les amis en fuite</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="72"/><source>%1: which reaction?</source>
    <translation>%1 : quelle réaction ?</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="28"/><source>%1: wounds caused</source>
    <translation>%1 : blessures infligées</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="172"/><source>%1: wounds lost</source>
    <translation>%1 : blessures subies</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/movement.cpp" line="57"/><source>%n full ranks behind the first</source>
    <translation><numerusform>%n rang complet derrière le premier</numerusform><numerusform>%n rangs complets derrière le premier</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/army_list.cpp" line="140"/><source>%n models</source>
    <translation><numerusform>%n figurine</numerusform><numerusform>%n figurines</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/wounds.cpp" line="58"/><source>%n of its crew fall</source>
    <translation><numerusform>%n homme d’équipage tombe</numerusform><numerusform>%n hommes d’équipage tombent</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/combat_result.cpp" line="52"/><source>%n ranks</source>
    <translation><numerusform>%n rang</numerusform><numerusform>%n rangs</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/house/rolling.cpp" line="230"/><source>%n wounds</source>
    <translation><numerusform>%n blessure</numerusform><numerusform>%n blessures</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/wounds.cpp" line="170"/><source>%n wounds lost</source>
    <translation><numerusform>%n blessure subie</numerusform><numerusform>%n blessures subies</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/hit_and_wound.cpp" line="161"/><source>%n wounds unsaved</source>
    <translation><numerusform>%n blessure non sauvegardée</numerusform><numerusform>%n blessures non sauvegardées</numerusform></translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="141"/><source>0: not used yet</source>
    <translation>0 : pas encore employée</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="61"/><source>0: shares are of the army's own total</source>
    <translation>0 : les parts se calculent sur le total de l’armée</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="53"/><source>1: never met them. 2–3: met them once. 4–6: used to them</source>
    <translation>1 : jamais vus. 2–3 : déjà vus. 4–6 : habitués</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="318"/><source>2D6, with the general and a warband's ranks.</source>
    <translation>2D6, avec le général et les rangs d’une bande guerrière.</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>7 cannot be rolled.</source>
    <translation>7 est impossible à obtenir.</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>7 is no save.</source>
    <translation>7 : aucune sauvegarde.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A broken army loses. Otherwise the higher score wins.</source>
    <translation>Une armée démoralisée perd. Sinon, le meilleur score l’emporte.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A character counts the ranks of the unit that he is with, and it may test on his Ld. Ranks add nothing to the Ld of a general or character who is no warband himself.</source>
    <translation>Un personnage compte les rangs de l’unité qu’il accompagne, et elle peut tester sur son Cd. Les rangs n’ajoutent rien au Cd d’un général ou d’un personnage qui ne suit pas lui-même la règle de bande.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A character in a chariot or on an elephant moves with it, and the model can be shot at freely. A D6 for each missile hit: 1–4 strikes the mount and 5–6 the crew, where a 6 is the character, or 5–6 if he is alone. In close combat the enemy chooses between a chariot and its character, while hits on an elephant are shared out by dice.</source>
    <translation>Un personnage sur un char ou un éléphant se déplace avec lui, et la figurine peut être visée librement. Un D6 par touche de tir : 1–4 frappe la monture et 5–6 l’équipage, le 6 désignant le personnage, ou 5–6 s’il est seul. Au corps à corps, l’ennemi choisit entre un char et son personnage, tandis que les touches sur un éléphant se répartissent au dé.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A character on an elephant is out of reach of a challenge.</source>
    <translation>Un personnage sur un éléphant est hors de portée d’un défi.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="27"/><source>A character rides it</source>
    <translation>Un personnage le monte</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="92"/><source>A character takes his mount before the battle</source>
    <translation>Un personnage prend sa monture avant la bataille</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="196"/><source>A character with no foot model is lost with his mount</source>
    <translation>Un personnage sans figurine à pied est perdu avec sa monture</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="224"/><source>A character's mount</source>
    <translation>Monture d’un personnage</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="333"/><source>A charge falls short</source>
    <translation>Charge trop courte</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="32"/><source>A charge is a double move. If one does not reach, press “A charge falls short”.</source>
    <translation>Une charge est un mouvement double. Si elle n’arrive pas au contact, choisissez « Charge trop courte ».</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A charge is a double move. Its target may hold, stand and shoot if the charger starts beyond half its charge, flee, or fire and flee with one die fewer. Cavalry may countercharge cavalry.</source>
    <translation>Une charge est un mouvement double. Sa cible peut tenir, tenir et tirer si l’assaillant part à plus d’une demi-charge, fuir, ou tirer et fuir avec un dé de moins. La cavalerie peut contre-charger la cavalerie.</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="204"/><source>A charge reaches %1"</source>
    <translation>Une charge porte à %1"</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="94"/><source>A charging warband that wins and outnumbers them breaks them without a test</source>
    <translation>Une bande qui charge, gagne et l’emporte en nombre les met en fuite sans test</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>A chariot's save</source>
    <translation>Sauvegarde d’un char</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="39"/><source>A dead general, a captured standard and a table quarter each score victory points.</source>
    <translation>Un général tué, un étendard pris et un quart de table rapportent chacun des points de victoire.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="174"/><source>A die for each hit: 1–4 the mount, 5 the crew, 6 the character</source>
    <translation>Un dé par touche : 1–4 la monture, 5 l’équipage, 6 le personnage</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="175"/><source>A die for each hit: 1–4 the mount, 5–6 the character</source>
    <translation>Un dé par touche : 1–4 la monture, 5–6 le personnage</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="177"/><source>A die for each hit: 1–4 the mount, 5–6 the crew</source>
    <translation>Un dé par touche : 1–4 la monture, 5–6 l’équipage</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="194"/><source>A draw, at %1 victory points each</source>
    <translation>Match nul, à %1 points de victoire chacun</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A drilled unit can make its free change of formation and still march that turn.</source>
    <translation>Une unité entraînée peut faire son changement de formation gratuit et une marche forcée dans le même tour.</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="59"/><source>A drilled unit may change formation for free and still march.</source>
    <translation>Une unité entraînée peut changer de formation gratuitement et faire une marche forcée.</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="383"/><source>A fleeing unit that passes stops.</source>
    <translation>Une unité en fuite qui réussit s’arrête.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A leader, a standard bearer and a musician cost 5 points each. A list limits each category to a share of the points: Carthage allows 25% for characters and 33% for uncommon troops, and asks for 50% of common troops.</source>
    <translation>Un chef, un porte-étendard et un musicien coûtent 5 points chacun. Une liste limite chaque catégorie à une part des points : Carthage permet 25 % de personnages et 33 % de troupes spéciales, et exige 50 % de troupes communes.</translation></message>
<message><location filename="../../model/rules/wab/survivors.cpp" line="9"/><source>A loss is a model: wounds heal, and crews are replaced.</source>
    <translation>Une perte est une figurine : les blessures guérissent, et les équipages sont remplacés.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A mounted character's save and fate</source>
    <translation>Sauvegarde et sort d’un personnage monté</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="100"/><source>A musician breaks the tie</source>
    <translation>Un musicien départage</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="113"/><source>A new frontage, or into or out of skirmish formation.</source>
    <translation>Un nouveau front, ou le passage en tirailleurs et retour.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A phalanx needs 16 models and a rank bonus. Attacks on its front are at −1 to hit, and cavalry cannot charge it there. A scythed chariot strikes D6+2 impact hits when it charges.</source>
    <translation>Une phalange exige 16 figurines et un bonus de rangs. Les attaques sur son front ont −1 pour toucher, et la cavalerie ne peut pas l’y charger. Un char à faux inflige D6+2 touches d’impact quand il charge.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A profile is M, WS, BS, S, T, W, I, A and Ld. A Leadership test is passed with Ld or less on 2D6. Within 12" of the general a unit uses his Ld if it is higher, and within 12" of the army standard it rolls a failed break test again. Skirmishers use neither († from another edition).</source>
    <translation>Un profil se compose de M, CC, CT, F, E, PV, I, A et Cd. Un test de commandement réussit avec le Cd ou moins sur 2D6. À 12" au plus du général, une unité utilise son Cd s’il est meilleur, et à 12" au plus de la grande bannière elle relance un test de moral raté. Les tirailleurs ne profitent d’aucun des deux († d’une autre édition).</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="166"/><source>A pursuer that leaves the table comes back at that edge, and does not move that turn</source>
    <translation>Un poursuivant qui sort de la table revient par ce bord, et ne bouge pas ce tour-là</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>A rider's spear or kontos, on a charge</source>
    <translation>Lance ou kontos d’un cavalier, en charge</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="256"/><source>A scare tactic works once in a battle</source>
    <translation>Une ruse d’effroi ne sert qu’une fois par bataille</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A scare tactic's reach</source>
    <translation>Portée d’une ruse d’effroi</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A second rank fights only to the front. Spears and pikes have one, except on their own charge; a phalanx keeps it even then. No more than two ranks fight. Pikes strike first.</source>
    <translation>Un second rang ne combat que de front. Lances et piques en ont un, sauf quand elles chargent ; une phalange le garde même alors. Jamais plus de deux rangs ne combattent. Les piques frappent en premier.</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="73"/><source>A stampeding elephant gives half its points; one that is dead or gone gives all</source>
    <translation>Un éléphant emballé rapporte la moitié de ses points ; mort ou sorti, il les rapporte tous</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A standard is captured when its fleeing unit is caught.</source>
    <translation>Un étendard est pris quand son unité en fuite est rattrapée.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="217"/><source>A standard or musician on foot</source>
    <translation>Un étendard ou un musicien à pied</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="36"/><source>A tower shelters its crew</source>
    <translation>Une tour abrite son équipage</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="183"/><source>A unit of fewer than %1 models cannot rally</source>
    <translation>Une unité de moins de %1 figurines ne peut pas se rallier</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="25"/><source>A unit of fewer than %1 models cannot rally.</source>
    <translation>Une unité de moins de %1 figurines ne peut pas se rallier.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A unit tests when friends are fleeing within 4", unless it is twice their number; when friends break within 12"; when five or more formed models charge its flank or rear while it has been fighting since an earlier turn († from another edition); when shooting kills a quarter of it; and when the general dies.</source>
    <translation>Une unité teste quand des amis fuient à 4" au plus, sauf si elle est deux fois plus nombreuse ; quand des amis cèdent à 12" au plus ; quand cinq figurines en formation ou plus la chargent de flanc ou de dos alors qu’elle combat depuis un tour précédent († d’une autre édition) ; quand les tirs lui tuent un quart de son effectif ; et quand le général meurt.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A unit that fails a fear test cannot charge; if it was being charged, it flees when outnumbered and otherwise hits only on 6 for a round. Terror is tested when charged, or within 8" at the start of a turn, and a unit that fails flees.</source>
    <translation>Une unité qui rate un test de peur ne peut pas charger ; si elle était chargée, elle fuit si elle est moins nombreuse, et sinon ne touche que sur 6 pendant un round. La terreur se teste quand on est chargé, ou à 8" ou moins au début d’un tour, et une unité qui échoue fuit.</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="367"/><source>A unit that fails flees.</source>
    <translation>Une unité qui échoue fuit.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A unit that falls back in good order goes as far as in flight, ends rallied, and panics nobody. If it is caught it is not destroyed, and its pursuer counts as charging in the next round. It may not charge in its next turn. Feigned flight from a charge ends in the same way.</source>
    <translation>Une unité qui se replie en bon ordre parcourt une distance de fuite, finit ralliée, et ne fait paniquer personne. Rattrapée, elle n’est pas détruite, et son poursuivant compte comme ayant chargé au round suivant. Elle ne peut pas charger à son prochain tour. Une fuite simulée devant une charge finit de la même façon.</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="191"/><source>A unit that falls back is not destroyed when caught: its pursuer counts as charging</source>
    <translation>Une unité qui se replie n’est pas détruite si elle est rattrapée : son poursuivant compte comme ayant chargé</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="101"/><source>A unit that is fighting or stampeding has no reaction</source>
    <translation>Une unité au combat ou emballée n’a pas de réaction</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A unit that is only damaged scores nothing. As an option, a dead general, a captured standard and a table quarter score 100 each († from another edition).</source>
    <translation>Une unité seulement entamée ne rapporte rien. En option, un général tué, une bannière prise et un quart de table rapportent 100 chacun († d’une autre édition).</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="29"/><source>A unit that runs off the table gives the enemy all its points.</source>
    <translation>Une unité qui sort de la table rapporte tous ses points à l’ennemi.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="195"/><source>A warband that loses its rank bonus loses it for Leadership too</source>
    <translation>Une bande guerrière qui perd son bonus de rangs le perd aussi pour le Cd</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="151"/><source>A winner holds back by passing a Leadership test</source>
    <translation>Un vainqueur se retient en réussissant un test de commandement</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A winner holds back by passing a Leadership test. Each pursuer rolls for itself († from another edition), and any one that catches destroys. Pursuit into a fresh enemy is a charge, fought next turn († from another edition). A pursuer that leaves the table comes back at that edge, and does not move that turn.</source>
    <translation>Un vainqueur se retient en réussissant un test de commandement. Chaque poursuivant lance ses propres dés († d’une autre édition), et il suffit qu’un seul rattrape pour détruire. Une poursuite qui atteint un nouvel ennemi est une charge, combattue au tour suivant († d’une autre édition). Un poursuivant qui sort de la table revient par ce bord, et ne bouge pas ce tour-là.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>A wound to anyone aboard brings the test too.</source>
    <translation>Une blessure infligée à l’un de ses occupants provoque aussi le test.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="48"/><source>A##profile</source>
    <translation>A</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="171"/><source>Across a spara barricade</source>
    <translation>Par-dessus un mur de sparas</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="167"/><source>Across its barricade neither side has a rank bonus.</source>
    <translation>Par-dessus sa barricade, aucun camp n’a de bonus de rangs.</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="210"/><source>Add victory points</source>
    <translation>Ajouter des points de victoire</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="33"/><source>Afraid</source>
    <translation>Peur</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>African elephant</source>
    <translation>Éléphant d’Afrique</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>African spearmen</source>
    <translation>Lanciers africains</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="64"/><source>After a failed fear test they flee if outnumbered, and otherwise hit only on 6</source>
    <translation>Après un test de peur raté, ils fuient s’ils sont moins nombreux, et sinon ne touchent que sur 6</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="203"/><source>After moving, only the front rank shoots</source>
    <translation>Après un mouvement, seul le premier rang tire</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Against more than double the WS</source>
    <translation>Contre plus du double de sa CC</translation></message>
<message><location filename="../../model/rules/wab/example_lists.cpp" line="154"/><source>Agrianians</source>
    <translation>Agrianes</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Alexander</source>
    <translation>Alexandre</translation></message>
<message><location filename="../../model/rules/wab/example_lists.cpp" line="148"/><source>Alexander and Pyrrhus</source>
    <translation>Alexandre et Pyrrhus</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="224"/><source>All elephants</source>
    <translation>Tous les éléphants</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Allied hastati</source>
    <translation>Hastati alliés</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Allied principes</source>
    <translation>Principes alliés</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Allied triarii</source>
    <translation>Triarii alliés</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Allied velites</source>
    <translation>Vélites alliés</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="81"/><source>Allies and others</source>
    <translation>Alliés et autres</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="23"/><source>Also for a unit that falls back, and for pursuers whose quarry is already caught.</source>
    <translation>Aussi pour une unité qui se replie, et pour des poursuivants dont la proie est déjà rattrapée.</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="40"/><source>An Indian army has two elephants at most, and a poorly trained one counts half</source>
    <translation>Une armée indienne a deux éléphants au plus, et un éléphant mal dressé compte pour moitié</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>An army breaks at this share of its models (%)</source>
    <translation>Une armée rompt à cette part de ses figurines (%)</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="262"/><source>An army declares no charge in the turn of its scare tactic</source>
    <translation>Une armée ne déclare aucune charge au tour de sa ruse</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="223"/><source>An army has a scare tactic</source>
    <translation>Une armée a une ruse d’effroi</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="200"/><source>An army has fallen to its break point.</source>
    <translation>Une armée est tombée à son seuil de démoralisation.</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="41"/><source>An army has one elephant at most, and a poorly trained one counts half</source>
    <translation>Une armée a un éléphant au plus, et un éléphant mal dressé compte pour moitié</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="165"/><source>An army has one general, and this one has %1</source>
    <translation>Une armée a un seul général, et celle-ci en a %1</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>An army that is used to elephants</source>
    <translation>Une armée habituée aux éléphants</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="224"/><source>An army with elephants of its own is used to them</source>
    <translation>Une armée qui a ses propres éléphants y est habituée</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="23"/><source>An elephant</source>
    <translation>Un éléphant</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>An elephant cancels its enemy's rank bonus in the combat result and nowhere else. A phalanx is still a phalanx.</source>
    <translation>Un éléphant annule le bonus de rangs de l’ennemi dans le résultat du combat, et nulle part ailleurs. Une phalange reste une phalange.</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="153"/><source>An elephant cancels its enemy's rank bonus, in the combat result only.</source>
    <translation>Un éléphant annule le bonus de rangs de l’ennemi, pour le seul résultat du combat.</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="133"/><source>An elephant is within %1"</source>
    <translation>Un éléphant est à %1" ou moins</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>An elephant tests on its mahout's Ld while he lives, and afterwards on its own. The general's Ld is never used.</source>
    <translation>Un éléphant teste sous le Cd de son cornac tant qu’il vit, puis sous le sien. Celui du général ne sert jamais.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>An elephant tests when shooting wounds it, and stampedes if it fails or if it loses a combat. Each turn it then runs 2D6" in a random direction and attacks whatever it meets, friend or foe. For how a stampede ends, see your book.</source>
    <translation>Un éléphant teste quand un tir le blesse, et s’emballe s’il échoue ou s’il perd un combat. À chaque tour, il court alors de 2D6" dans une direction aléatoire et attaque ce qu’il rencontre, ami ou ennemi. Pour la fin d’un emballement, voyez votre livre.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>An elephant that is stampeding on the table at the end gives half its points. One that is dead or has left the table gives them all.</source>
    <translation>Un éléphant emballé sur la table à la fin rapporte la moitié de ses points. Mort ou sorti de la table, il les rapporte tous.</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="85"/><source>An elephant that loses a combat stampedes, and is not pursued</source>
    <translation>Un éléphant qui perd un combat s’emballe, et n’est pas poursuivi</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="86"/><source>An elephant that loses stampedes</source>
    <translation>Un éléphant vaincu s’emballe</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="107"/><source>An elephant that shooting wounds must test, or stampede.</source>
    <translation>Un éléphant blessé par un tir doit réussir un test, ou s’emballer.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>An elephant's Leadership</source>
    <translation>Commandement d’un éléphant</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="253"/><source>An elephant's cost</source>
    <translation>Coût d’un éléphant</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>An elephant's save</source>
    <translation>Sauvegarde d’un éléphant</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="35"/><source>An equal roll catches</source>
    <translation>Un jet égal rattrape</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="75"/><source>An impetuous warband that rolls a 1 goes forward, and charges if it can.</source>
    <translation>Une bande impétueuse qui obtient 1 avance, et charge si elle le peut.</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Antigenes's phalanx</source>
    <translation>Phalange d’Antigénès</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="225"/><source>Any unengaged model on foot</source>
    <translation>Toute figurine à pied non engagée</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Armour saves</source>
    <translation>Sauvegardes d’armure</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="199"/><source>Army broken</source>
    <translation>Armée démoralisée</translation></message>
<message><location filename="../../widgets/armies/armies_screen.cpp" line="110"/><source>Army lists</source>
    <translation>Listes d’armée</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="77"/><source>Army standard</source>
    <translation>Grande bannière</translation></message>
<message><location filename="../../model/rules/wab/example_lists.cpp" line="99"/><source>Army standard bearer</source>
    <translation>Porte-étendard de l’armée</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/close_combat.cpp" line="122"/><source>As it stands %1 lose by %2</source>
    <translation><numerusform>En l’état, défaite de %2 pour %1</numerusform><numerusform>En l’état, défaite de %2 pour %1</numerusform></translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="118"/><source>As it stands %1 wins by %2</source>
    <translation>En l’état, %1 gagne de %2</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="116"/><source>As it stands it is a draw</source>
    <translation>En l’état, c’est une égalité</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="22"/><source>At the end it is</source>
    <translation>À la fin, il est</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="20"/><source>At the phalanx's front</source>
    <translation>Sur le front de la phalange</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="20"/><source>Attacks</source>
    <translation>Attaques</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="89"/><source>BS %1 hits on</source>
    <translation>CT %1 touche sur</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="43"/><source>BS##profile</source>
    <translation>CT</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="211"/><source>Back %1"</source>
    <translation>Repli de %1"</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Balearic slingers</source>
    <translation>Frondeurs baléares</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="43"/><source>Ballistic Skill</source>
    <translation>Capacité de tir</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="121"/><source>Barding</source>
    <translation>Caparaçon</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="27"/><source>Battles fought against elephants</source>
    <translation>Batailles livrées contre des éléphants</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="54"/><source>Beast</source>
    <translation>Bête</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="219"/><source>Between a mount, its crew and its character.</source>
    <translation>Entre une monture, son équipage et son personnage.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="83"/><source>Blows at an elephant are shared out like missiles</source>
    <translation>Les coups portés à un éléphant se répartissent comme les tirs</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="47"/><source>Bonus to his save</source>
    <translation>Bonus à sa sauvegarde</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Both are 2D6", or 3D6" with M above 6. Pursuers that roll more destroy the fleeing unit; whether an equal roll does is an option. Elephants are not pursued.</source>
    <translation>Toutes deux sont de 2D6", ou 3D6" avec un M supérieur à 6. Les poursuivants qui obtiennent plus détruisent l’unité en fuite ; une option décide si un jet égal suffit. Les éléphants ne sont pas poursuivis.</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="27"/><source>Break</source>
    <translation>Rompre</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="56"/><source>Break test</source>
    <translation>Test de moral</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="70"/><source>Break test, again</source>
    <translation>Test de moral, second jet</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Breaking and panic</source>
    <translation>Déroute et panique</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="97"/><source>Breaks at %1</source>
    <translation>Rompt à %1</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="97"/><source>Broken</source>
    <translation>Démoralisée</translation></message>
<message><location filename="../../model/rules/wab/round_odds.cpp" line="157"/><source>Broken or destroyed</source>
    <translation>Déroute ou destruction</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Carthage</source>
    <translation>Carthage</translation></message>
<message><location filename="../../model/rules/wab/example_lists.cpp" line="136"/><source>Carthage at Zama</source>
    <translation>Carthage à Zama</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Carthaginian general</source>
    <translation>Général carthaginois</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="117"/><source>Category</source>
    <translation>Catégorie</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="288"/><source>Caught</source>
    <translation>Rattrapés</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="207"/><source>Cavalry and chariots cannot charge an elephant</source>
    <translation>Cavalerie et chars ne peuvent pas charger un éléphant</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="85"/><source>Cavalry and chariots cannot charge an elephant.</source>
    <translation>Cavalerie et chars ne peuvent pas charger un éléphant.</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="117"/><source>Cavalry and skirmishers with throwing spears roll their misses again</source>
    <translation>La cavalerie et les tirailleurs armés de lances de jet relancent leurs échecs</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="68"/><source>Cavalry can never charge elephants, and only Indian cavalry stand against them.</source>
    <translation>La cavalerie ne peut jamais charger un éléphant, et seule la cavalerie indienne lui tient tête.</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="209"/><source>Cavalry cannot charge the front of a phalanx</source>
    <translation>La cavalerie ne peut pas charger une phalange de front</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="86"/><source>Cavalry cannot charge the front of a phalanx.</source>
    <translation>La cavalerie ne peut pas charger une phalange de front.</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="79"/><source>Cavalry cannot stand against an elephant</source>
    <translation>La cavalerie ne peut pas tenir face à un éléphant</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="283"/><source>Cavalry fear elephants even when used to them</source>
    <translation>La cavalerie a peur des éléphants même si elle y est habituée</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="21"/><source>Challenge</source>
    <translation>Défi</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Challenges</source>
    <translation>Défis</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="211"/><source>Characters</source>
    <translation>Personnages</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Characters and chariots are not broken for being few.</source>
    <translation>Personnages et chars ne rompent pas du fait de leur petit nombre.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="63"/><source>Characters, at most (%)</source>
    <translation>Personnages, au plus (%)</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="25"/><source>Charged in flank or rear while fighting</source>
    <translation>Charge de flanc ou de dos en plein combat</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="161"/><source>Charged this turn</source>
    <translation>A chargé ce tour-ci</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="28"/><source>Chargers strike first</source>
    <translation>Ceux qui chargent frappent en premier</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Charges and reactions</source>
    <translation>Charges et réactions</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="35"/><source>Charging</source>
    <translation>En charge</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="180"/><source>Charging a cause of terror is tested too</source>
    <translation>Charger ce qui cause la terreur demande aussi un test</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="73"/><source>Chariot</source>
    <translation>Char</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Chariot I</source>
    <translation>Char I</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Chariot II</source>
    <translation>Char II</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Chariot III</source>
    <translation>Char III</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Cleitus's phalanx</source>
    <translation>Phalange de Cleitos</translation></message>
<message><location filename="../../model/rules/wab/typed_outcomes.cpp" line="21"/><source>Close combat</source>
    <translation>Corps à corps</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="19"/><source>Close enough to sling twice</source>
    <translation>Assez près pour deux tirs de fronde</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Coenus's horse</source>
    <translation>Cavalerie de Coénos</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="304"/><source>Combat</source>
    <translation>Combat</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="113"/><source>Combat result</source>
    <translation>Résultat du combat</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="81"/><source>Common troops</source>
    <translation>Troupes communes</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="65"/><source>Common troops, at least (%)</source>
    <translation>Troupes communes, au moins (%)</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Companion cavalry</source>
    <translation>Cavalerie des Compagnons</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="70"/><source>Compulsory##moves</source>
    <translation>Obligatoires</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="28"/><source>Countercharge</source>
    <translation>Contre-charger</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="120"/><source>Counts ranks</source>
    <translation>Compte ses rangs</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="153"/><source>Cover</source>
    <translation>Couvert</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="93"/><source>Crew</source>
    <translation>Équipage</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="39"/><source>Crew %1</source>
    <translation>Équipage %1</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Crew in a tower</source>
    <translation>Équipage dans une tour</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Crew in a tower with shields</source>
    <translation>Équipage dans une tour à boucliers</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="147"/><source>Crew lost</source>
    <translation>Équipage perdu</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="48"/><source>Crew of %1</source>
    <translation>Équipage (%1)</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="47"/><source>Crew, at %1 each</source>
    <translation>Équipage, à %1 par homme</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Crewman</source>
    <translation>Homme d’équipage</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="25"/><source>Dead</source>
    <translation>Mort</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Dice for a stampede</source>
    <translation>Dés pour un emballement</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Dice for fast troops</source>
    <translation>Dés pour les troupes rapides</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Dice for most troops</source>
    <translation>Dés pour la plupart des troupes</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="20"/><source>Distance, in inches</source>
    <translation>Distance, en pouces</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Distances, in inches</source>
    <translation>Distances, en pouces</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="32"/><source>Do the chargers catch them?</source>
    <translation>La charge les rattrape-t-elle ?</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="19"/><source>Do they pursue?</source>
    <translation>Poursuivent-ils ?</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="12"/><source>Does the battle end now?</source>
    <translation>La bataille s’arrête-t-elle ici ?</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="167"/><source>Down to its break point</source>
    <translation>Seuil de démoralisation atteint</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="112"/><source>Drilled</source>
    <translation>Entraînés</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="227"/><source>Drilled and light foot can be used to elephants</source>
    <translation>L’infanterie entraînée ou légère peut être habituée aux éléphants</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Drilled infantry may open lanes for an elephant that charges their front or stampedes into them. If used to elephants they need only a Leadership test; if not, they must pass a fear test. Cavalry cannot, except Indians.</source>
    <translation>L’infanterie entraînée peut ouvrir des couloirs à un éléphant qui la charge de front ou s’emballe vers elle. Habituée aux éléphants, il lui suffit d’un test de commandement ; sinon, elle doit réussir un test de peur. La cavalerie ne le peut pas, sauf les Indiens.</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="88"/><source>Drilled troops may open lanes for an elephant or a scythed chariot that charges their front.</source>
    <translation>Les troupes entraînées peuvent ouvrir des couloirs à un éléphant ou à un char à faux qui les charge de front.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Drilled troops on the march</source>
    <translation>Troupes entraînées en marche</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="155"/><source>Drilled: may open lanes, fall back by choice, and reform and march.</source>
    <translation>Entraînés : peuvent ouvrir des couloirs, choisir le repli, et se reformer puis faire une marche forcée.</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="154"/><source>Each of them takes a panic test</source>
    <translation>Chacun passe un test de panique</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Each player's turn runs: start of turn, declare charges, rally, compulsory moves, move chargers, remaining moves, shooting, close combat.</source>
    <translation>Le tour de chaque joueur : début du tour, déclaration des charges, ralliement, mouvements obligatoires, mouvements de charge, autres mouvements, tir, corps à corps.</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Each point makes a save 1 better, and one point saves on 6.</source>
    <translation>Chaque point améliore la sauvegarde de 1, et un point sauvegarde sur 6.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Each side scores its wounds, its ranks behind the first (3 at most, 2 for light troops), 1 for a standard, 1 for high ground, 1 for a flank and 2 for the rear. A musician breaks a tie. Numbers give no bonus. Only infantry in open ground count ranks, unless their list says otherwise, and skirmishers get nothing for a standard or musician. Five or more formed models in the flank or rear cancel the ranks for the whole combat.</source>
    <translation>Chaque camp compte ses blessures, ses rangs derrière le premier (3 au plus, 2 pour des troupes légères), 1 pour une bannière, 1 pour la hauteur, 1 pour un flanc et 2 pour l’arrière. Un musicien départage une égalité. Le nombre ne donne aucun bonus. Seule l’infanterie en terrain dégagé compte ses rangs, sauf avis contraire de sa liste, et les tirailleurs ne tirent rien d’une bannière ou d’un musicien. Cinq figurines en formation ou plus, de flanc ou de dos, annulent les rangs pour tout le combat.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="72"/><source>Elephant</source>
    <translation>Éléphant</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Elephant I</source>
    <translation>Éléphant I</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Elephant II</source>
    <translation>Éléphant II</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Elephant III</source>
    <translation>Éléphant III</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Elephant IV</source>
    <translation>Éléphant IV</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="259"/><source>Elephant limit</source>
    <translation>Limite d’éléphants</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="25"/><source>Elephant rules</source>
    <translation>Règles d’éléphants</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="218"/><source>Elephant test</source>
    <translation>Test d’éléphant</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="311"/><source>Elephant tests</source>
    <translation>Tests des éléphants</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="24"/><source>Elephant's Ld</source>
    <translation>Cd de l’éléphant</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Elephants and ranks</source>
    <translation>Éléphants et rangs</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="284"/><source>Elephants cause terror in cavalry</source>
    <translation>Les éléphants terrifient la cavalerie</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="200"/><source>Elephants do not take this bonus away</source>
    <translation>Les éléphants n’annulent pas ce bonus</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="62"/><source>Elephants in WAB, a compilation of first-edition errata and Jervis Johnson's notes</source>
    <translation>Elephants in WAB, un recueil d’errata de la première édition et de notes de Jervis Johnson</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Enemy units that are destroyed or fleeing give their points, and the army standard 200 more. The players add whatever else their scenario gives. An army breaks when it is down to a quarter of its models.</source>
    <translation>Les unités ennemies détruites ou en fuite rapportent leurs points, et la grande bannière 200 de plus. Les joueurs ajoutent ce que prévoit leur scénario. Une armée rompt quand elle tombe au quart de ses figurines.</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Epirus</source>
    <translation>Épire</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Equal S and T wound on 4+. Each point of difference is one step, to 2+ at best; T two or three above S needs 6, and more cannot be wounded. Light armour saves on 6+ and heavy on 5+, 1 better with a shield or a horse and 2 better with a large shield. Each point of S above 3 makes it 1 worse.</source>
    <translation>F et E égales blessent sur 4+. Chaque point d’écart vaut un cran, jusqu’à 2+ au mieux ; une E supérieure de deux ou trois demande un 6, et au-delà on ne peut pas blesser. L’armure légère sauvegarde sur 6+ et la lourde sur 5+, avec un bonus de 1 pour un bouclier ou un cheval et de 2 pour un grand bouclier. Chaque point de F au-delà de 3 la dégrade de 1.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="335"/><source>Facing elephants</source>
    <translation>Face aux éléphants</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="251"/><source>Failed</source>
    <translation>Raté</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="247"/><source>Failed: %1</source>
    <translation>Échec : %1</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="27"/><source>Fall back in good order</source>
    <translation>Reculer en bon ordre</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="210"/><source>Falling back</source>
    <translation>Repli</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Falling back and feigned flight</source>
    <translation>Repli et fuite simulée</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Falls back when outnumbering by more than, to one</source>
    <translation>Recule seulement si elle est à plus de tant contre un</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="229"/><source>Familiarity</source>
    <translation>Habitude</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="222"/><source>Familiarity roll</source>
    <translation>Jet d’habitude</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="52"/><source>Familiarity with elephants</source>
    <translation>Habitude des éléphants</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="41"/><source>Fear</source>
    <translation>Peur</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Fear and terror</source>
    <translation>Peur et terreur</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="226"/><source>Fear of the unknown</source>
    <translation>Peur de l’inconnu</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="142"/><source>Fear of the unknown is over</source>
    <translation>La peur de l’inconnu est passée</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="58"/><source>Fear of the unknown: elephants cause terror in all this army's infantry</source>
    <translation>Peur de l’inconnu : les éléphants terrifient toute l’infanterie de cette armée</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="62"/><source>Fear test</source>
    <translation>Test de peur</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="319"/><source>Fear, reactions, lanes and flight.</source>
    <translation>Peur, réactions, couloirs et fuite.</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="172"/><source>Fears elephants.</source>
    <translation>Peur des éléphants.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="118"/><source>Feigned flight</source>
    <translation>Fuite simulée</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="137"/><source>Feigned flight ends in a rally, and they may not charge in their next turn</source>
    <translation>Une fuite simulée finit par un ralliement, et ils ne peuvent pas charger à leur prochain tour</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="165"/><source>Feigned flight: rallies at once after fleeing from a charge.</source>
    <translation>Fuite simulée : se rallient aussitôt après avoir fui une charge.</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Fewest formed models that count in a flank or rear</source>
    <translation>Minimum de figurines en formation qui comptent de flanc ou de dos</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Fewest models in a phalanx</source>
    <translation>Minimum de figurines d’une phalange</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Fewest models that can stand or rally</source>
    <translation>Minimum de figurines pour tenir ou se rallier</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Fighting to a flank</source>
    <translation>Combattre de flanc</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="46"/><source>Fights on foot</source>
    <translation>Combat à pied</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="27"/><source>Fire and flee</source>
    <translation>Tirer et fuir</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="28"/><source>First draft</source>
    <translation>Première ébauche</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="26"/><source>Flee</source>
    <translation>Fuir</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="339"/><source>Fleeing</source>
    <translation>En fuite</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="210"/><source>Flight</source>
    <translation>Fuite</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Flight and pursuit</source>
    <translation>Fuite et poursuite</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Flight from fear or terror is never feigned.</source>
    <translation>Une fuite due à la peur ou à la terreur n’est jamais simulée.</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="211"/><source>Flight of %1"</source>
    <translation>Fuite de %1"</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="14"/><source>For a slain general, captured standards, ground held: whatever your scenario gives.</source>
    <translation>Général tué, étendards pris, terrain tenu : ce que prévoit votre scénario.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="120"/><source>For cavalry whose list gives them a rank bonus.</source>
    <translation>Pour une cavalerie à qui sa liste donne un bonus de rangs.</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="9"/><source>For dice that you have settled aloud.</source>
    <translation>Pour des dés réglés de vive voix.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>For each model, light armour costs 2, a shield 1, a large shield 2, javelins 1, a pilum in place of a spear 1, drill 2 and stubbornness 3. A character pays 3 for light armour, 4 for heavy, 2 for a shield and 3 for a large one. An elephant's tower costs 15. Lists differ, and a list's own price stands.</source>
    <translation>Par figurine, l’armure légère coûte 2, le bouclier 1, le grand bouclier 2, les javelots 1, le pilum à la place de la lance 1, l’entraînement 2 et l’obstination 3. Un personnage paie 3 l’armure légère, 4 la lourde, 2 le bouclier et 3 le grand bouclier. La tour d’un éléphant coûte 15. Les listes diffèrent, et le prix d’une liste l’emporte.</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="23"/><source>For shots that need more than 6, if your book rolls them otherwise.</source>
    <translation>Pour des tirs qui demandent plus de 6, si votre livre les règle autrement.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="58"/><source>For the first draft and the updated elephant rules.</source>
    <translation>Pour la première ébauche et les règles d’éléphants révisées.</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="332"/><source>Friends are fleeing</source>
    <translation>Des amis sont en fuite</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="149"/><source>Friends are fleeing within %1"</source>
    <translation>Des amis fuient à %1" ou moins</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Friends that are wiped out in close combat count as broken.</source>
    <translation>Des amis anéantis au corps à corps comptent comme ayant rompu.</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="13"/><source>Friends that broke</source>
    <translation>Amis qui ont rompu</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="32"/><source>From the front, or a stampede</source>
    <translation>De front, ou un emballement</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="81"/><source>From your book</source>
    <translation>D’après votre livre</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="63"/><source>From your list. 0: no limit</source>
    <translation>D’après votre liste. 0 : sans limite</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="167"/><source>Front##of a unit</source>
    <translation>Front</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="82"/><source>Frontage</source>
    <translation>Largeur de front</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Gauls</source>
    <translation>Gaulois</translation></message>
<message><location filename="../../model/rules/wab/example_lists.cpp" line="149"/><source>General</source>
    <translation>Général</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="100"/><source>Halberd</source>
    <translation>Hallebarde</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Half effect is half the models, rounded up.</source>
    <translation>Le demi-effet est la moitié des figurines, arrondie au supérieur.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="207"/><source>Half of the rest, rounded up</source>
    <translation>La moitié du reste, arrondie au supérieur</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Halves are kept exactly.</source>
    <translation>Les demi-points sont conservés.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="93"/><source>Hand weapon</source>
    <translation>Arme de base</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Hannibal</source>
    <translation>Hannibal</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Hannibal's half-trained elephants meet Scipio's drilled maniples. The armies are our own scaling, to about 2,000 points.</source>
    <translation>Les éléphants à demi dressés d’Hannibal affrontent les manipules entraînés de Scipion. Les armées sont notre propre réduction, à 2 000 points environ.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="153"/><source>Hard cover</source>
    <translation>Couvert lourd</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="136"/><source>Has a model on foot</source>
    <translation>A une figurine à pied</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="60"/><source>Has a scare tactic</source>
    <translation>A une ruse d’effroi</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="155"/><source>Has tested for terror nearby</source>
    <translation>A testé pour la terreur proche</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="156"/><source>Has used its stubbornness</source>
    <translation>A utilisé sa ténacité</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Hastati</source>
    <translation>Hastati</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Hastati I</source>
    <translation>Hastati I</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Hastati II</source>
    <translation>Hastati II</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Hastati III</source>
    <translation>Hastati III</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="88"/><source>Heavy armour</source>
    <translation>Armure lourde</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Heavy armour with a shield costs 1" of move. So does barding, which makes the save 1 better. An elephant's crew save on 5+ in a tower, or on 4+ if it has shields.</source>
    <translation>Une armure lourde avec bouclier coûte 1" de mouvement. De même pour un caparaçon, qui améliore la sauvegarde de 1. L’équipage d’un éléphant a une sauvegarde de 5+ dans une tour, ou de 4+ si elle porte des boucliers.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Heavy armour, barding and towers</source>
    <translation>Armure lourde, caparaçon et tours</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Heraclea, 280 BC</source>
    <translation>Héraclée, 280 av. J.-C.</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="20"/><source>High ground</source>
    <translation>Position surélevée</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Highest rank bonus</source>
    <translation>Bonus de rangs maximal</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Highest rank bonus of light troops</source>
    <translation>Bonus de rangs maximal des troupes légères</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="225"/><source>His save in a chariot or on an elephant, and his fate when it dies.</source>
    <translation>Sa sauvegarde sur un char ou un éléphant, et son sort si la monture meurt.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>His save is 2 better in a chariot with a shield bearer or on an elephant with a howdah, and otherwise 1 better. When the mount dies he fights on foot if there is a foot model for him, and is removed if not. A mount fights on without him.</source>
    <translation>Sa sauvegarde s’améliore de 2 sur un char avec porte-bouclier ou un éléphant avec howdah, et sinon de 1. Quand la monture meurt, il combat à pied s’il a une figurine à pied, et sinon il est retiré. Une monture continue le combat sans lui.</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="72"/><source>Hit##column</source>
    <translation>Touche</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="212"/><source>Hit, wound and save</source>
    <translation>Toucher, blesser, sauvegarder</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="49"/><source>Hits in close combat</source>
    <translation>Touches au corps à corps</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="35"/><source>Hits on</source>
    <translation>Touche sur</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Hits on a mount and its riders</source>
    <translation>Touches sur une monture et ses occupants</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="42"/><source>Hits on the character</source>
    <translation>Touches sur le personnage</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="41"/><source>Hits on the crew</source>
    <translation>Touches sur l’équipage</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="40"/><source>Hits on the mount</source>
    <translation>Touches sur la monture</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="162"/><source>Hits only on 6</source>
    <translation>Ne touche que sur 6</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="254"/><source>Hits, wounds and saves, and the tests that follow.</source>
    <translation>Touches, blessures et sauvegardes, et les tests qui suivent.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Hitting</source>
    <translation>Toucher</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="27"/><source>Hold##reaction</source>
    <translation>Tenir</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="152"/><source>Holding back</source>
    <translation>Se retenir</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="391"/><source>How far a fleeing unit runs.</source>
    <translation>La distance que parcourt une unité en fuite.</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="260"/><source>How many an army may have.</source>
    <translation>Combien une armée peut en avoir.</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="22"/><source>How many hit?</source>
    <translation>Combien touchent ?</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="231"/><source>How many of a deep unit shoot.</source>
    <translation>Combien tirent dans une unité profonde.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="330"/><source>How well an army knows elephants.</source>
    <translation>Ce qu’une armée sait des éléphants.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="132"/><source>Howdah</source>
    <translation>Howdah</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Hypaspists</source>
    <translation>Hypaspistes</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="47"/><source>I##profile</source>
    <translation>I</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="223"/><source>If it faces poorly trained elephants</source>
    <translation>Si elle affronte des éléphants mal dressés</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="215"/><source>If it has met elephants</source>
    <translation>Si elle a déjà vu des éléphants</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="83"/><source>If the charger starts beyond half its charge</source>
    <translation>Si l’assaillant part à plus d’une demi-charge</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="56"/><source>Impact hits</source>
    <translation>Touches d’impact</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="136"/><source>Impact hits come first</source>
    <translation>Les touches d’impact viennent en premier</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Impact hits come first, then chargers, then the rest by Initiative, and equals strike together. Models in contact fight, less those that have already fallen this round. The number of attacks can always be changed.</source>
    <translation>Les touches d’impact viennent d’abord, puis ceux qui chargent, puis les autres par initiative, les ex æquo frappant ensemble. Les figurines au contact combattent, moins celles déjà tombées dans le round. Le nombre d’attaques peut toujours être modifié.</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Impact hits, added to a D6</source>
    <translation>Touches d’impact, ajoutées à un D6</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="116"/><source>Impetuous warband</source>
    <translation>Bande impétueuse</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Impetuous warbands</source>
    <translation>Bandes impétueuses</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="23"/><source>Impetuous: forward on a 1</source>
    <translation>Impétuosité : en avant sur un 1</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="158"/><source>Impetuous: surges forward on a 1, and its winning charge breaks a smaller enemy.</source>
    <translation>Impétueux : se ruent en avant sur un 1, et leur charge victorieuse met en fuite un ennemi moins nombreux.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In Rampaging Pachyderms an army that faces poorly trained elephants has one scare tactic; in the other two versions, any army that has met elephants. It is announced in place of charges, and the player is invited to name it. Each elephant that it reaches tests or stampedes. That turn the army may move and shoot, but neither charge nor march.</source>
    <translation>Dans Pachydermes déchaînés, une armée qui affronte des éléphants mal dressés a une ruse d’effroi ; dans les deux autres versions, toute armée qui a déjà vu des éléphants. Elle s’annonce à la place des charges, et le joueur est invité à la nommer. Chaque éléphant atteint réussit un test ou s’emballe. Ce tour-là, l’armée peut bouger et tirer, mais sans charge ni marche forcée.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In Rampaging Pachyderms and the updated rules, an elephant may be poorly trained. Its whole cost, with crew and upgrades, is halved and rounded up.</source>
    <translation>Dans Pachydermes déchaînés et les règles révisées, un éléphant peut être mal dressé. Son coût total, avec équipage et options, est divisé par deux et arrondi au supérieur.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In a mixed herd, a poorly trained elephant counts as half.</source>
    <translation>Dans un troupeau mixte, un éléphant mal dressé compte pour moitié.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In close combat the higher WS hits on 3+. Others hit on 4+, or 5+ against more than double their WS. Shooting hits on 7 less BS, with −1 each for moving, long range, and a target that is charging, skirmishing or in soft cover; −2 for hard cover; and +1 for a large target. Javelins ignore moving and range († from another edition). A shot that needs 7 hits on 6 with 1 less Strength, 8 with 2 less, and so on. A sling that stood still shoots twice within 9".</source>
    <translation>Au corps à corps, la meilleure CC touche sur 3+. Les autres touchent sur 4+, ou 5+ contre plus du double de leur CC. Un tir touche sur 7 moins la CT, avec −1 pour le mouvement, pour la longue portée et pour une cible en charge, en tirailleurs ou à couvert léger ; −2 pour un couvert lourd ; et +1 pour une grande cible. Les javelots ignorent le mouvement et la portée († d’une autre édition). Un tir qui demande 7 touche sur 6 avec 1 de Force en moins, 8 avec 2 en moins, et ainsi de suite. Une fronde immobile tire deux fois à 9" au plus.</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="219"/><source>In contact</source>
    <translation>Au contact</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="219"/><source>In contact: %1</source>
    <translation>Au contact : %1</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="9"/><source>In skirmish formation</source>
    <translation>En tirailleurs</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="173"/><source>In terror of elephants.</source>
    <translation>Terreur des éléphants.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In the first draft and the updated rules, an army that faces elephants rolls a D6 before the battle: 1 it has never met them, 2–3 it has met them once, 4–6 it is used to them. An army with its own elephants is always used to them. A scenario may choose, and a campaign moves one step with each battle.</source>
    <translation>Dans la première ébauche et les règles révisées, une armée qui affronte des éléphants lance un D6 avant la bataille : sur 1 elle n’en a jamais vu, sur 2–3 elle en a déjà vu, sur 4–6 elle y est habituée. Une armée qui a ses propres éléphants y est toujours habituée. Un scénario peut choisir, et une campagne avance d’un cran à chaque bataille.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In the first draft and the updated rules, an elephant needs 6s to hit the skirmishing infantry of an army that is used to it. Its crew hit as usual.</source>
    <translation>Dans la première ébauche et les règles révisées, il faut des 6 à un éléphant pour toucher les tirailleurs à pied d’une armée habituée. Son équipage touche normalement.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In the first draft and the updated rules, its skirmishing, light and drilled infantry count as used to elephants.</source>
    <translation>Dans la première ébauche et les règles révisées, ses tirailleurs, son infanterie légère et son infanterie entraînée comptent comme habitués aux éléphants.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In the first round a throwing spear gives formed foot a second rank, and lets cavalry and skirmishers roll their misses again; a pilum does the same with 1 more Strength. On a charge a rider's spear or kontos adds 1 Strength, and a lance 2 († from another edition). The kontos strikes first, except against pikes. A halberd adds 1, and a two-handed weapon adds 2 and strikes last († from another edition); neither leaves a hand for the shield.</source>
    <translation>Au premier round, une lance de jet donne un second rang à l’infanterie en formation, et permet à la cavalerie et aux tirailleurs de relancer leurs échecs ; un pilum fait de même avec 1 de Force en plus. En charge, la lance ou le kontos d’un cavalier ajoute 1 en Force, et une lance de cavalerie 2 († d’une autre édition). Le kontos frappe en premier, sauf contre des piques. Une hallebarde ajoute 1, et une arme à deux mains ajoute 2 et frappe en dernier († d’une autre édition) ; aucune des deux ne laisse de main pour le bouclier.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="153"/><source>In the open</source>
    <translation>À découvert</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In the updated rules, elephants cause terror in all the infantry of an army that is not yet used to them. This ends when one of its units fights a round against an elephant and neither breaks nor falls back, or when its scare tactic starts a stampede.</source>
    <translation>Dans les règles révisées, les éléphants terrifient toute l’infanterie d’une armée qui n’y est pas encore habituée. Cela cesse quand une de ses unités combat un round contre un éléphant sans rompre ni reculer, ou quand sa ruse d’effroi provoque un emballement.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>In the updated rules, the skirmishing infantry of an army that is used to elephants ignore the beast's save.</source>
    <translation>Dans les règles révisées, les tirailleurs à pied d’une armée habituée aux éléphants ignorent la sauvegarde de la bête.</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Inches lost to barding, or to heavy armour with a shield</source>
    <translation>Pouces perdus pour un caparaçon, ou une armure lourde avec bouclier</translation></message>
<message><location filename="../../model/rules/wab/example_lists.cpp" line="164"/><source>India at the Hydaspes</source>
    <translation>L’Inde à l’Hydaspe</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Indian armies</source>
    <translation>Armées indiennes</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Indian cavalry</source>
    <translation>Cavalerie indienne</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Indian elephant</source>
    <translation>Éléphant d’Inde</translation></message>
<message><location filename="../../model/rules/wab/leadership.cpp" line="85"/><source>Indian foot and horse add their ranks to Ld, as a warband does</source>
    <translation>Fantassins et cavaliers indiens ajoutent leurs rangs au Cd, comme une bande guerrière</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="77"/><source>Indian foot and horse add their ranks to Ld, but are not impetuous and have no ferocious charge.</source>
    <translation>Fantassins et cavaliers indiens ajoutent leurs rangs au Cd, mais ne sont pas impétueux et n’ont pas de charge féroce.</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Indian general</source>
    <translation>Général indien</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Indian heavy chariot</source>
    <translation>Char lourd indien</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Indian longbowmen</source>
    <translation>Archers indiens</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="127"/><source>Indian troops</source>
    <translation>Troupes indiennes</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="13"/><source>Indian troops are not impetuous</source>
    <translation>Les troupes indiennes ne sont pas impétueuses</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="281"/><source>Indian troops count as used to elephants</source>
    <translation>Les troupes indiennes comptent comme habituées aux éléphants</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Indian troops count as used to elephants, and chariots count as cavalry.</source>
    <translation>Les troupes indiennes comptent comme habituées aux éléphants, et les chars comme de la cavalerie.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="288"/><source>Infantry fear elephants</source>
    <translation>L’infanterie a peur des éléphants</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Infantry fear elephants unless they are used to them. Cavalry suffer terror, or fear if used to them; they can never charge an elephant, and when one charges them they must flee or fire and flee. Being drilled makes no difference. Indian cavalry may stand.</source>
    <translation>L’infanterie a peur des éléphants, sauf si elle y est habituée. La cavalerie subit la terreur, ou la peur si elle y est habituée ; elle ne peut jamais charger un éléphant, et doit fuir, ou tirer et fuir, s’il la charge. L’entraînement n’y change rien. La cavalerie indienne peut tenir.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="290"/><source>Infantry that are used to elephants do not fear them</source>
    <translation>L’infanterie habituée aux éléphants n’en a pas peur</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="34"/><source>Infantry that are used to elephants may open lanes for them without being drilled.</source>
    <translation>L’infanterie habituée aux éléphants peut leur ouvrir des couloirs sans être entraînée.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Infantry, cavalry and characters under warband rule 1 add their rank bonus to Ld: up to +3, or +2 for light troops, and never beyond Ld 10. Whatever takes the rank bonus away takes this too, except an elephant.</source>
    <translation>L’infanterie, la cavalerie et les personnages soumis à la règle de bande 1 ajoutent leur bonus de rangs au Cd : jusqu’à +3, ou +2 pour des troupes légères, sans dépasser Cd 10. Tout ce qui retire le bonus de rangs le retire aussi, sauf un éléphant.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="47"/><source>Initiative##profile</source>
    <translation>Initiative</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="46"/><source>Is lost with his mount</source>
    <translation>Est perdu avec sa monture</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="14"/><source>Is the mahout among the fallen?</source>
    <translation>Le cornac est-il parmi les victimes ?</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>It costs 125 points, and 8 more for each crewman.</source>
    <translation>Il coûte 125 points, plus 8 par homme d’équipage.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="34"/><source>It has been used already</source>
    <translation>Elle a déjà servi</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="28"/><source>It has other crew</source>
    <translation>Il a un autre équipage</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="225"/><source>It is measured from</source>
    <translation>Elle se mesure depuis</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="191"/><source>It leaves the table</source>
    <translation>Il quitte la table</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="102"/><source>It reaches %1", and no elephant</source>
    <translation>Elle porte à %1", sans atteindre d’éléphant</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="103"/><source>It reaches %1": %2</source>
    <translation>Elle porte à %1" : %2</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>It reaches 3D6". In the first draft it scares any elephant, measured from any model on foot that is not in combat. Otherwise it scares only poorly trained elephants, measured from a standard bearer or musician on foot.</source>
    <translation>Elle porte à 3D6". Dans la première ébauche, elle effraie tout éléphant et se mesure depuis toute figurine à pied non engagée. Sinon, elle n’effraie que les éléphants mal dressés et se mesure depuis un porte-étendard ou un musicien à pied.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="260"/><source>It reaches any elephant within 3D6" of a model on foot that is not in combat</source>
    <translation>Elle atteint tout éléphant à 3D6" d’une figurine à pied non engagée</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="261"/><source>It reaches poorly trained elephants within 3D6" of a standard or musician on foot</source>
    <translation>Elle atteint les éléphants mal dressés à 3D6" d’un étendard ou d’un musicien à pied</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="176"/><source>It runs in a random direction, by your scatter die, and attacks friend or foe</source>
    <translation>Il court au hasard, selon votre dé de dispersion, et attaque ami ou ennemi</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="197"/><source>It runs into %1</source>
    <translation>Il percute %1</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="224"/><source>It scares</source>
    <translation>Elle effraie</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="37"/><source>It stampedes if it fails</source>
    <translation>Il s’emballe en cas d’échec</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="152"/><source>It stampedes if it loses a combat, or fails a test when shooting wounds it.</source>
    <translation>Il s’emballe s’il perd un combat, ou rate un test quand un tir le blesse.</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Italian allies</source>
    <translation>Alliés italiens</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="50"/><source>Its familiarity is settled already</source>
    <translation>Son habitude des éléphants est déjà fixée</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="90"/><source>Its reach, 3D6"</source>
    <translation>Sa portée, 3D6"</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="124"/><source>Its scare tactic was used on turn %1</source>
    <translation>Sa ruse d’effroi a servi au tour %1</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="157"/><source>Its standard is captured</source>
    <translation>Son étendard est pris</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="104"/><source>Javelins</source>
    <translation>Javelots</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="98"/><source>Javelins ignore moving and range</source>
    <translation>Les javelots ignorent le mouvement et la portée</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="30"/><source>Jervis Johnson wrote three optional versions, and only one can be played at a time.</source>
    <translation>Jervis Johnson a écrit trois versions optionnelles, et une seule se joue à la fois.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="98"/><source>Kontos</source>
    <translation>Kontos</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Kontos: Strength added in the first round</source>
    <translation>Kontos : force ajoutée au premier round</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Laelius and Masinissa</source>
    <translation>Laelius et Massinissa</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Laevinus</source>
    <translation>Laevinus</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="99"/><source>Lance</source>
    <translation>Lance de cavalerie</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Lance, on a charge</source>
    <translation>Lance de cavalerie, en charge</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Lanes for elephants</source>
    <translation>Couloirs pour les éléphants</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Lanes for scythed chariots</source>
    <translation>Couloirs pour les chars à faux</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="44"/><source>Lanes open</source>
    <translation>Les couloirs s’ouvrent</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="311"/><source>Lanes open on a Leadership test</source>
    <translation>Les couloirs s’ouvrent sur un test de commandement</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="300"/><source>Lanes open only to a charge in front</source>
    <translation>Les couloirs ne s’ouvrent qu’à une charge de front</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="163"/><source>Lanes open, and it passes through</source>
    <translation>Les couloirs s’ouvrent, et il passe au travers</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="91"/><source>Large shield</source>
    <translation>Grand bouclier</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="106"/><source>Large target</source>
    <translation>Grande cible</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="54"/><source>Ld %1</source>
    <translation>Cd %1</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="185"/><source>Ld %1 from %2</source>
    <translation>Cd %1 de %2</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="210"/><source>Ld %1, with no mahout</source>
    <translation>Cd %1, sans cornac</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="18"/><source>Ld of a general within reach</source>
    <translation>Cd d’un général à portée</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="49"/><source>Ld##profile</source>
    <translation>Cd</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="109"/><source>Leader</source>
    <translation>Chef</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Leader: attacks added</source>
    <translation>Chef : attaques ajoutées</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="49"/><source>Leadership</source>
    <translation>Commandement</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="61"/><source>Leadership test</source>
    <translation>Test de commandement</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="396"/><source>Leaves the table</source>
    <translation>Quitter la table</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Left-wing horse</source>
    <translation>Cavalerie de l’aile gauche</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="61"/><source>Legions, phalanxes and warbands, with every elephant rule.</source>
    <translation>Légions, phalanges et bandes guerrières, avec toutes les règles d’éléphants.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="343"/><source>Let an elephant or a scythed chariot pass through.</source>
    <translation>Laisser passer un éléphant ou un char à faux.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="88"/><source>Light armour</source>
    <translation>Armure légère</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="113"/><source>Light troops</source>
    <translation>Troupes légères</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Ligurians</source>
    <translation>Ligures</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="151"/><source>Long range</source>
    <translation>Longue portée</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="66"/><source>Long range (over %1")</source>
    <translation>Longue portée (plus de %1")</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="108"/><source>Longbow</source>
    <translation>Arc long</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Longbowmen I</source>
    <translation>Archers I</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Longbowmen II</source>
    <translation>Archers II</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Longbowmen III</source>
    <translation>Archers III</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Longbowmen IV</source>
    <translation>Archers IV</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Losses to shooting that cause panic (%)</source>
    <translation>Pertes au tir qui causent la panique (%)</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="29"/><source>Lost the combat by</source>
    <translation>Combat perdu de</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="54"/><source>Lost the combat by %1</source>
    <translation>Combat perdu de %1</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="41"/><source>M##profile</source>
    <translation>M</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Macedon</source>
    <translation>Macédoine</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Macedonian phalanx</source>
    <translation>Phalange macédonienne</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Mahout</source>
    <translation>Cornac</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Mahout and crew</source>
    <translation>Cornac et équipage</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="268"/><source>Mahout of %1</source>
    <translation>Cornac (%1)</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="130"/><source>Mahout's Ld</source>
    <translation>Cd du cornac</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="12"/><source>Margin</source>
    <translation>Écart</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Masaesyli horse</source>
    <translation>Cavalerie masaesyle</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Masinissa's horse</source>
    <translation>Cavalerie de Massinissa</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Massyli horse</source>
    <translation>Cavalerie massyle</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="43"/><source>May charge an elephant</source>
    <translation>Peut charger un éléphant</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="42"/><source>May stand when charged</source>
    <translation>Peut tenir face à la charge</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Meleager's phalanx</source>
    <translation>Phalange de Méléagre</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Mercenaries</source>
    <translation>Mercenaires</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="54"/><source>Met them once</source>
    <translation>Déjà vus</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="143"/><source>Misses, again</source>
    <translation>Relance des échecs</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="102"/><source>Missiles</source>
    <translation>Armes de tir</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="192"/><source>Models</source>
    <translation>Figurines</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="168"/><source>Models in contact</source>
    <translation>Figurines au contact</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="82"/><source>Models in the front rank</source>
    <translation>Figurines au premier rang</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="158"/><source>Models on a flank or the rear fight there, besides those in front</source>
    <translation>Les figurines d’un flanc ou de l’arrière y combattent, en plus de celles du front</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="22"/><source>Models that strike at another enemy</source>
    <translation>Figurines qui frappent un autre ennemi</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Models that touch an enemy on a flank or the rear fight there, in one rank, besides those of the front rank.</source>
    <translation>Les figurines qui touchent un ennemi de flanc ou de dos y combattent, sur un rang, en plus de celles du premier rang.</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Molossian phalanx</source>
    <translation>Phalange molosse</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>More on terror</source>
    <translation>Précisions sur la terreur</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="29"/><source>Mount</source>
    <translation>Monture</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="147"/><source>Move %1 %2"</source>
    <translation>Déplacez %1 de %2"</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="147"/><source>Move %1 %2" and rally them</source>
    <translation>Déplacez %1 de %2" et ralliez-les</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="212"/><source>Move %1 back %2"</source>
    <translation>Reculez %1 de %2"</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="71"/><source>Move chargers</source>
    <translation>Contact</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="221"/><source>Move into contact, if it reaches</source>
    <translation>Mettez au contact, si la charge aboutit</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="222"/><source>Move onto the flank, if it reaches</source>
    <translation>Placez l’unité sur le flanc, si elle l’atteint</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="223"/><source>Move onto the rear, if it reaches</source>
    <translation>Placez l’unité sur l’arrière, si elle l’atteint</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="82"/><source>Move##distance</source>
    <translation>Mouvement</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="41"/><source>Movement##profile</source>
    <translation>Mouvement</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="111"/><source>Musician</source>
    <translation>Musicien</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="37"/><source>Must charge</source>
    <translation>Doit charger</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="15"/><source>Name it for the log, the more outlandish the better: flaming pigs, every trumpet at once…</source>
    <translation>Nommez-la pour le journal, la plus farfelue possible : cochons enflammés, toutes les trompettes à la fois…</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Neither side has a rank bonus across a spara barricade. Persians who stand still shoot with two ranks in full and the others at half effect. After moving, only their front rank shoots.</source>
    <translation>Aucun camp n’a de bonus de rangs par-dessus un mur de sparas. Les Perses immobiles tirent sur deux rangs au complet, et les autres à demi-effet. Après un mouvement, seul leur premier rang tire.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="53"/><source>Never met them</source>
    <translation>Jamais vus</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="88"/><source>No armour</source>
    <translation>Sans armure</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="143"/><source>No challenge</source>
    <translation>Pas de défi</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="38"/><source>No charge</source>
    <translation>Sans charge</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="104"/><source>No charges or marches this turn</source>
    <translation>Ni charge ni marche forcée ce tour-ci</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="39"/><source>No crew</source>
    <translation>Sans équipage</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="41"/><source>No fear</source>
    <translation>Aucune peur</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="172"/><source>No fear of elephants.</source>
    <translation>Aucune peur des éléphants.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>No infantry are excepted.</source>
    <translation>Aucune infanterie n’y échappe.</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="159"/><source>No losses</source>
    <translation>Aucune perte</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="55"/><source>No mahout</source>
    <translation>Sans cornac</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="103"/><source>No missiles</source>
    <translation>Sans arme de tir</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="195"/><source>No points are agreed, so limits are of the army's own total</source>
    <translation>Sans points convenus, les limites portent sur le total de l’armée</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="91"/><source>No shield</source>
    <translation>Sans bouclier</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="198"/><source>No unit has the role of general, so nobody lends his Leadership</source>
    <translation>Aucune unité n’a le rôle de général : personne ne prête son commandement</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="118"/><source>Nobody is near enough</source>
    <translation>Personne n’est assez près</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="129"/><source>Not counting a mahout or a character</source>
    <translation>Sans compter le cornac ni un personnage</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="158"/><source>Not used to elephants: a fear test comes first</source>
    <translation>Pas habitués aux éléphants : un test de peur d’abord</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="252"/><source>Nothing</source>
    <translation>Rien</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Numidian horse</source>
    <translation>Cavalerie numide</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="26"/><source>Off the table</source>
    <translation>Hors de la table</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="77"/><source>On %1 or more, stubborn troops test as usual</source>
    <translation>Sur %1 ou plus, des troupes tenaces testent normalement</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="22"/><source>On a 1 a warband goes forward, and charges if it can</source>
    <translation>Sur un 1, une bande avance, et charge si elle le peut</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="99"/><source>On a 1 it surges forward.</source>
    <translation>Sur un 1, elle se rue en avant.</translation></message>
<message><location filename="../../model/rules/wab/example_lists.cpp" line="158"/><source>On horseback</source>
    <translation>À cheval</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="324"/><source>On the mahout's Ld while he lives. Failure is a stampede.</source>
    <translation>Sous le Cd du cornac tant qu’il vit. En cas d’échec, il s’emballe.</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="115"/><source>Once a battle, a failed test does not break stubborn troops</source>
    <translation>Une fois par bataille, un test raté ne met pas en fuite des troupes tenaces</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="349"/><source>Once in a battle, in place of all charges and marches.</source>
    <translation>Une fois par bataille, au lieu de toute charge ou marche forcée.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="32"/><source>One elephant to an army, two for Indians, and twice as many if poorly trained.</source>
    <translation>Un éléphant par armée, deux pour les Indiens, et le double s’ils sont mal dressés.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="213"/><source>One handful of attacks in close combat.</source>
    <translation>Une poignée d’attaques au corps à corps.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>One model of each rank is taken to touch a flank. Losses there cost the front rank no attacks.</source>
    <translation>On suppose qu’une figurine par rang touche un flanc. Les pertes qui y sont subies ne coûtent aucune attaque au premier rang.</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="305"/><source>One round, from the first blow to the pursuit.</source>
    <translation>Un round, du premier coup à la poursuite.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="298"/><source>Only Indian cavalry can open lanes</source>
    <translation>Seule la cavalerie indienne peut ouvrir des couloirs</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="90"/><source>Only a character joins, and only a unit, a chariot or an elephant</source>
    <translation>Seul un personnage rejoint, et seulement une unité, un char ou un éléphant</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="176"/><source>Only an army that faces poorly trained elephants has a scare tactic</source>
    <translation>Seule une armée qui affronte des éléphants mal dressés a une ruse d’effroi</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="177"/><source>Only an army that has met elephants before has a scare tactic</source>
    <translation>Seule une armée qui a déjà vu des éléphants a une ruse d’effroi</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="78"/><source>Only cavalry against cavalry</source>
    <translation>Seulement entre cavaliers</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Only characters issue and accept challenges, and one who refuses does not fight that round. The pair strike only each other († from another edition), and wounds beyond the last do not score.</source>
    <translation>Seuls les personnages lancent et relèvent des défis, et celui qui refuse ne combat pas ce round. Les deux adversaires ne frappent que l’un sur l’autre († d’une autre édition), et les blessures au-delà de la dernière ne comptent pas.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Only drilled troops open lanes for a scythed chariot. They take a Leadership test to do it.</source>
    <translation>Seules les troupes entraînées ouvrent des couloirs à un char à faux. Elles passent pour cela un test de commandement.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="304"/><source>Only drilled troops open lanes for scythed chariots</source>
    <translation>Seules les troupes entraînées ouvrent des couloirs aux chars à faux</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Only full ranks count, as they stood when the round began. A unit that is wiped out scores only its wounds. A tie broken by a musician is lost by 1.</source>
    <translation>Seuls comptent les rangs complets, tels qu’ils étaient au début du round. Une unité anéantie ne compte que ses blessures. Une égalité départagée par un musicien est perdue de 1.</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="29"/><source>Open lanes</source>
    <translation>Ouvrir des couloirs</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="78"/><source>Other character</source>
    <translation>Autre personnage</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="138"/><source>Other victory points</source>
    <translation>Autres points de victoire</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Otherwise</source>
    <translation>Sinon</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="31"/><source>Outnumbered by the charger</source>
    <translation>Moins nombreux que l’assaillant</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="31"/><source>Overrun by a warband's charge</source>
    <translation>Submergés par la charge d’une bande</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="98"/><source>Overrun by a warband: no test</source>
    <translation>Submergés par une bande : pas de test</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="128"/><source>Panic at a charge in flank or rear needs a fight from an earlier turn</source>
    <translation>Une charge de flanc ou de dos ne cause de panique que dans un combat engagé à un tour précédent</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Panic at broken friends</source>
    <translation>Panique devant des amis qui rompent</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Panic at fleeing friends</source>
    <translation>Panique devant des amis en fuite</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="408"/><source>Panic nearby</source>
    <translation>Panique à proximité</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="47"/><source>Panic test</source>
    <translation>Test de panique</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="372"/><source>Panic tests</source>
    <translation>Tests de panique</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="126"/><source>Passed on Ld %1</source>
    <translation>Réussi sous un Cd de %1</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="37"/><source>Passes the test</source>
    <translation>Réussit le test</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="230"/><source>Persian volley</source>
    <translation>Volée perse</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="125"/><source>Persian volleys</source>
    <translation>Volées perses</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="169"/><source>Persians who stand still shoot with two ranks, and half of the rest.</source>
    <translation>Les Perses immobiles tirent sur deux rangs, plus la moitié du reste.</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="162"/><source>Phalanx: harder to hit in front, where cavalry cannot charge it.</source>
    <translation>Phalange : plus dure à toucher de front, où la cavalerie ne peut pas la charger.</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Phalanxes and scythed chariots</source>
    <translation>Phalanges et chars à faux</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="95"/><source>Pike</source>
    <translation>Pique</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Pike: ranks that fight behind the first</source>
    <translation>Pique : rangs qui combattent derrière le premier</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="36"/><source>Pikes strike first</source>
    <translation>Les piques frappent en premier</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="96"/><source>Pilum</source>
    <translation>Pilum</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Pilum, in the first round</source>
    <translation>Pilum, au premier round</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Pilum: Strength added in the first round</source>
    <translation>Pilum : force ajoutée au premier round</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="83"/><source>Points a model</source>
    <translation>Points par figurine</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="61"/><source>Points agreed</source>
    <translation>Points convenus</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="265"/><source>Points for an elephant</source>
    <translation>Points pour un éléphant</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Points for the army standard</source>
    <translation>Points pour la grande bannière</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="16"/><source>Points for the beast</source>
    <translation>Points de la bête</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="38"/><source>Points for trophies</source>
    <translation>Points pour les trophées</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="17"/><source>Points for upgrades</source>
    <translation>Points des options</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="131"/><source>Poorly trained</source>
    <translation>Mal dressé</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="19"/><source>Poorly trained elephants</source>
    <translation>Éléphants mal dressés</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="221"/><source>Poorly trained elephants at half cost</source>
    <translation>Éléphants mal dressés à moitié prix</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="154"/><source>Poorly trained: a scare tactic can make it stampede.</source>
    <translation>Mal dressé : une ruse peut le faire s’emballer.</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="51"/><source>Poorly trained: half the whole cost, rounded up</source>
    <translation>Mal dressé : la moitié du coût total, arrondie au supérieur</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Porus</source>
    <translation>Porus</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Porus, on his elephant, holds the river bank against Alexander. The armies are our own scaling, to about 2,000 points.</source>
    <translation>Porus, sur son éléphant, défend la rive contre Alexandre. Les armées sont notre propre réduction, à 2 000 points environ.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="228"/><source>Practised skirmishers are hit only on 6</source>
    <translation>Les tirailleurs aguerris ne sont touchés que sur 6</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Prices of equipment</source>
    <translation>Prix de l’équipement</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Principes</source>
    <translation>Principes</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Principes I</source>
    <translation>Principes I</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Principes II</source>
    <translation>Principes II</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Profiles and Leadership</source>
    <translation>Profils et commandement</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="41"/><source>Psychology</source>
    <translation>Psychologie</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Punic citizens</source>
    <translation>Citoyens puniques</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Punic veterans</source>
    <translation>Vétérans puniques</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="36"/><source>Pursuers catch a fleeing unit when they match its roll, and not only when they beat it.</source>
    <translation>Les poursuivants rattrapent les fuyards s’ils égalent leur jet, et pas seulement s’ils le dépassent.</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="36"/><source>Pursuing</source>
    <translation>Poursuite</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="184"/><source>Pursuit</source>
    <translation>Poursuite</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="170"/><source>Pursuit into a fresh enemy is a charge, fought next turn</source>
    <translation>Une poursuite qui atteint un nouvel ennemi est une charge, combattue au tour suivant</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Pyrrhus</source>
    <translation>Pyrrhus</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Pyrrhus brings elephants against legions that have never seen one. The armies are our own scaling, to about 2,000 points.</source>
    <translation>Pyrrhus lance ses éléphants sur des légions qui n’en ont jamais vu. Les armées sont notre propre réduction, à 2 000 points environ.</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="171"/><source>Rallied</source>
    <translation>Ralliée</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="170"/><source>Rally test</source>
    <translation>Test de ralliement</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="388"/><source>Rally tests</source>
    <translation>Tests de ralliement</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="69"/><source>Rally##phase</source>
    <translation>Ralliement</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="27"/><source>Rampaging Pachyderms</source>
    <translation>Pachydermes déchaînés</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Range, in inches</source>
    <translation>Portée, en pouces</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="105"/><source>Ranges: %1.</source>
    <translation>Portées : %1.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="75"/><source>Rank and file</source>
    <translation>Hommes du rang</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="148"/><source>Rank bonus lost</source>
    <translation>Bonus de rangs perdu</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="22"/><source>Rank bonus lost to</source>
    <translation>Bonus de rangs annulé par</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="193"/><source>Ranks add nothing to the Ld of a leader who is no warband himself</source>
    <translation>Les rangs n’ajoutent rien au Cd d’un chef qui ne suit pas lui-même la règle de bande</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="30"/><source>Ranks behind the first</source>
    <translation>Rangs derrière le premier</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="45"/><source>Reach, in inches</source>
    <translation>Portée, en pouces</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="23"/><source>Reaction</source>
    <translation>Réaction</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="167"/><source>Rear##of a unit</source>
    <translation>Arrière</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="112"/><source>Reform</source>
    <translation>Reformer</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="201"/><source>Remove %1 from %2</source>
    <translation>Retirez-en %1 à %2</translation></message>
<message numerus="yes"><location filename="../../model/rules/wab/wounds.cpp" line="64"/><source>Remove %n crewmen from %1</source>
    <translation><numerusform>Retirez %n homme d’équipage à %1</numerusform><numerusform>Retirez %n hommes d’équipage à %1</numerusform></translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="51"/><source>Rider</source>
    <translation>Passager</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="46"/><source>Rides on</source>
    <translation>Reste monté</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Right-wing horse</source>
    <translation>Cavalerie de l’aile droite</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="74"/><source>Role</source>
    <translation>Rôle</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="22"/><source>Roll every move</source>
    <translation>Lancer pour chaque mouvement</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="56"/><source>Roll for it</source>
    <translation>Tirer au dé</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Roman cavalry</source>
    <translation>Cavalerie romaine</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Roman elephant</source>
    <translation>Éléphant romain</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Roman general</source>
    <translation>Général romain</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Rome</source>
    <translation>Rome</translation></message>
<message><location filename="../../model/rules/wab/example_lists.cpp" line="121"/><source>Rome at Heraclea and Zama</source>
    <translation>Rome à Héraclée et Zama</translation></message>
<message><location filename="../../model/house/roll_procedure.cpp" line="38"/><source>Round %1</source>
    <translation>Round %1</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Royal elephant</source>
    <translation>Éléphant royal</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Royal squadron</source>
    <translation>Escadron royal</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="114"/><source>S %1 cannot wound T %2</source>
    <translation>F %1 ne peut pas blesser E %2</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="133"/><source>S %1 leaves nothing of a %2+ save</source>
    <translation>F %1 annule une sauvegarde de %2+</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="44"/><source>S##profile</source>
    <translation>F</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="80"/><source>Save##armour</source>
    <translation>Sauvegarde</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Saves of elephants and chariots</source>
    <translation>Sauvegardes des éléphants et des chars</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="37"/><source>Saves on</source>
    <translation>Sauvegarde sur</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Saves worsen above this S</source>
    <translation>La sauvegarde se dégrade au-delà de cette F</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="120"/><source>Scare ready</source>
    <translation>Ruse prête</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="120"/><source>Scare spent</source>
    <translation>Ruse jouée</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="113"/><source>Scare tactic</source>
    <translation>Ruse d’effroi</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="113"/><source>Scare tactic: %1</source>
    <translation>Ruse d’effroi : %1</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="17"/><source>Scared by the enemy's tactic</source>
    <translation>Effrayé par la ruse ennemie</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Scipio</source>
    <translation>Scipion</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Score for stubborn troops to test against an automatic break</source>
    <translation>Score pour que des troupes tenaces testent malgré une déroute automatique</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Score needed, before taking off BS</source>
    <translation>Score requis, avant de retirer la CT</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="133"/><source>Scythed</source>
    <translation>À faux</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="31"/><source>Scythed chariot</source>
    <translation>Char à faux</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="166"/><source>Scythed: impact hits when it charges.</source>
    <translation>À faux : touches d’impact en charge.</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="57"/><source>Scythes: %1D6+%2 impact hits</source>
    <translation>Faux : %1D6+%2 touches d’impact</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Second ranks</source>
    <translation>Seconds rangs</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="118"/><source>Settled it aloud? Type the losses, such as “m1 -3”, and the combat counts them.</source>
    <translation>Réglé de vive voix ? Tapez les pertes, par exemple « m1 -3 », et le combat les comptera.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="218"/><source>Share out hits</source>
    <translation>Répartir les touches</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="50"/><source>Shared by dice</source>
    <translation>Réparties au dé</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="211"/><source>Shares of the points</source>
    <translation>Parts des points</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="90"/><source>Shield</source>
    <translation>Bouclier</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="134"/><source>Shield bearer</source>
    <translation>Porte-bouclier</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="106"/><source>Short bow</source>
    <translation>Arc court</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="309"/><source>Shots</source>
    <translation>Tirs</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="139"/><source>Shots that need %1 hit on 6, with less Strength</source>
    <translation>Les tirs qui demandent %1 touchent sur 6, avec moins de Force</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="35"/><source>Side A</source>
    <translation>Camp A</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="35"/><source>Side B</source>
    <translation>Camp B</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="30"/><source>Side charged</source>
    <translation>Côté chargé</translation></message>
<message><location filename="../../model/rules/wab/leadership.cpp" line="78"/><source>Skirmishers do not use the general's Leadership</source>
    <translation>Les tirailleurs n’utilisent pas le commandement du général</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Skirmishers dodge elephants</source>
    <translation>Les tirailleurs esquivent les éléphants</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Skirmishers find the weak spots</source>
    <translation>Les tirailleurs trouvent les points faibles</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="24"/><source>Skirmishers who are used to elephants</source>
    <translation>Tirailleurs habitués aux éléphants</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="126"/><source>Skirmishers who are used to elephants ignore its save</source>
    <translation>Les tirailleurs habitués aux éléphants ignorent sa sauvegarde</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="164"/><source>Skirmishers: harder to shoot, with no ranks and no help from the general.</source>
    <translation>Tirailleurs : plus durs à atteindre au tir, sans rangs ni aide du général.</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="122"/><source>Slings shoot twice</source>
    <translation>Les frondes tirent deux fois</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="153"/><source>Soft cover</source>
    <translation>Couvert léger</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="23"/><source>Something else</source>
    <translation>Autre chose</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Spara and Persian volleys</source>
    <translation>Sparas et volées perses</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="124"/><source>Spara barricade</source>
    <translation>Mur de sparas</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="94"/><source>Spear</source>
    <translation>Lance</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Spear: ranks that fight behind the first</source>
    <translation>Lance : rangs qui combattent derrière le premier</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="86"/><source>Spears and pikes have no second rank on their own charge</source>
    <translation>Lances et piques n’ont pas de second rang quand elles chargent</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="38"/><source>Stampedes</source>
    <translation>S’emballe</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="24"/><source>Stampeding</source>
    <translation>Emballé</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="25"/><source>Stand and shoot</source>
    <translation>Tenir et tirer</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="110"/><source>Standard bearer</source>
    <translation>Porte-étendard</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="26"/><source>Standard##elephant rules</source>
    <translation>Standard</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="67"/><source>Start##of a turn</source>
    <translation>Début</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="23"/><source>Still fighting</source>
    <translation>Toujours au combat</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="174"/><source>Still fleeing</source>
    <translation>Toujours en fuite</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="347"/><source>Still stampeding</source>
    <translation>Toujours emballé</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Strength that weapons add</source>
    <translation>Force ajoutée par les armes</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="44"/><source>Strength##profile</source>
    <translation>Force</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="166"/><source>Strikes the enemy's</source>
    <translation>Côté de l’ennemi attaqué</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="80"/><source>Stubborn</source>
    <translation>Tenaces</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Stubborn troops</source>
    <translation>Troupes tenaces</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="161"/><source>Stubborn: ignores fleeing friends, and one failed break test.</source>
    <translation>Tenaces : ignorent les amis en fuite, et un test de moral raté.</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="160"/><source>Stubborn: ignores fleeing friends. Its one reprieve is spent.</source>
    <translation>Tenaces : ignorent les amis en fuite. Leur unique sursis est utilisé.</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="78"/><source>Stubborn: may they test?</source>
    <translation>Tenaces : peuvent-ils tester ?</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="16"/><source>Stubborn: no test this time</source>
    <translation>Tenaces : pas de test cette fois</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>T equal to S</source>
    <translation>E égale à F</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>T four or more above S</source>
    <translation>E supérieure à F de quatre ou plus</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>T one above S</source>
    <translation>E supérieure à F de un</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>T one below S</source>
    <translation>E inférieure à F de un</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>T three above S</source>
    <translation>E supérieure à F de trois</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>T two above S</source>
    <translation>E supérieure à F de deux</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>T two or more below S</source>
    <translation>E inférieure à F de deux ou plus</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="45"/><source>T##profile</source>
    <translation>E</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="139"/><source>Table quarters held</source>
    <translation>Quarts de table tenus</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Tarentine phalanx</source>
    <translation>Phalange tarentine</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="41"/><source>Terror</source>
    <translation>Terreur</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="402"/><source>Terror nearby</source>
    <translation>Terreur à proximité</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Terror of an elephant within 8" is tested once a battle († from another edition). Charging a cause of terror is tested too.</source>
    <translation>La terreur d’un éléphant à 8" au plus se teste une fois par bataille († d’une autre édition). Charger ce qui cause la terreur demande aussi un test.</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="61"/><source>Terror test</source>
    <translation>Test de terreur</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="380"/><source>Terror tests</source>
    <translation>Tests de terreur</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>The Hydaspes, 326 BC</source>
    <translation>L’Hydaspe, 326 av. J.-C.</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>The Pauravas</source>
    <translation>Royaume paurava</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The Roman elephant</source>
    <translation>L’éléphant romain</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="99"/><source>The army breaks when this many models are left</source>
    <translation>L’armée rompt quand il lui reste ce nombre de figurines</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="161"/><source>The army costs %1 points, %2 more than agreed</source>
    <translation>L’armée coûte %1 points, %2 de plus que convenu</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="75"/><source>The army has declared a charge this turn</source>
    <translation>L’armée a déclaré une charge ce tour-ci</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="26"/><source>The army has elephants of its own</source>
    <translation>L’armée a ses propres éléphants</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="77"/><source>The army has nobody on foot to measure it from</source>
    <translation>L’armée n’a personne à pied d’où la mesurer</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="88"/><source>The army may neither charge nor march this turn</source>
    <translation>L’armée ne peut faire ni charge ni marche forcée ce tour-ci</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="81"/><source>The army may neither charge nor march this turn.</source>
    <translation>L’armée ne peut faire ni charge ni marche forcée ce tour-ci.</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="69"/><source>The army standard gives a second roll</source>
    <translation>La grande bannière donne un second jet</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The author suggests one elephant to an army, or two for Indians, and twice as many if they are poorly trained. It is an option.</source>
    <translation>L’auteur suggère un éléphant par armée, ou deux pour les Indiens, et le double s’ils sont mal dressés. C’est une option.</translation></message>
<message><location filename="../../model/rules/wab/typed_outcomes.cpp" line="23"/><source>The beast</source>
    <translation>La bête</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="208"/><source>The beast's own Ld: its mahout is dead</source>
    <translation>Le Cd de la bête : son cornac est mort</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The break test</source>
    <translation>Le test de moral</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="45"/><source>The character</source>
    <translation>Le personnage</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="334"/><source>The chargers do not reach their target.</source>
    <translation>La charge n’atteint pas sa cible.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The combat result</source>
    <translation>Le résultat du combat</translation></message>
<message><location filename="../../model/rules/wab/typed_outcomes.cpp" line="23"/><source>The crew</source>
    <translation>L’équipage</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="25"/><source>The elephant attacks them</source>
    <translation>L’éléphant les attaque</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The elephant limit</source>
    <translation>La limite d’éléphants</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="57"/><source>The elephant limit is switched off</source>
    <translation>La limite d’éléphants est désactivée</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="50"/><source>The enemy chooses</source>
    <translation>L’ennemi choisit</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="84"/><source>The enemy chooses between a chariot and its character</source>
    <translation>L’ennemi choisit entre un char et son personnage</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="226"/><source>The enemy has elephants</source>
    <translation>L’ennemi a des éléphants</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="328"/><source>The enemy has elephants on the table</source>
    <translation>L’ennemi a des éléphants sur la table</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="33"/><source>The enemy has poorly trained elephants</source>
    <translation>L’ennemi a des éléphants mal dressés</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="397"/><source>The enemy scores its points.</source>
    <translation>L’ennemi marque ses points.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The fear test comes first and the Leadership test after it. Indian cavalry open lanes as infantry do, other cavalry cannot for chariots either, and a stampede may come from any side.</source>
    <translation>Le test de peur vient d’abord, puis le test de commandement. La cavalerie indienne ouvre des couloirs comme l’infanterie, les autres cavaliers ne le peuvent pas non plus face aux chars, et un éléphant emballé peut venir de tout côté.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="107"/><source>The front of a phalanx</source>
    <translation>Le front d’une phalange</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="100"/><source>The general</source>
    <translation>Le général</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="19"/><source>The general is a warband leader</source>
    <translation>Le général est un chef de bande</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="25"/><source>The general is dead</source>
    <translation>Le général est mort</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>The general's Leadership</source>
    <translation>Le commandement du général</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The kontos strikes first only in the first round.</source>
    <translation>Le kontos ne frappe en premier qu’au premier round.</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="38"/><source>The kontos strikes first, except against pikes</source>
    <translation>Le kontos frappe en premier, sauf contre des piques</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="163"/><source>The lanes fail to open</source>
    <translation>Les couloirs ne s’ouvrent pas</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="182"/><source>The leader's attacks</source>
    <translation>Les attaques du chef</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The loser tests Leadership on 2D6 plus the margin. Below 5 models it breaks without a test and cannot rally. If it outnumbers the enemy by more than two to one it falls back in good order and does not break. Drilled troops, skirmishers and cavalry that pass may choose to fall back.</source>
    <translation>Le perdant teste son commandement sur 2D6 plus l’écart. À moins de 5 figurines, il rompt sans test et ne peut pas se rallier. S’il est à plus de deux contre un, il recule en bon ordre au lieu de rompre. Troupes entraînées, tirailleurs et cavaliers qui réussissent peuvent choisir de reculer.</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="26"/><source>The losers</source>
    <translation>Les perdants</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="25"/><source>The mahout is alive</source>
    <translation>Le cornac est vivant</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The mahout is one of the crew, and the players say which crewman falls.</source>
    <translation>Le cornac fait partie de l’équipage, et les joueurs disent quel homme tombe.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="207"/><source>The mahout's Ld, never the general's</source>
    <translation>Le Cd du cornac, jamais celui du général</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="30"/><source>The mount is dead</source>
    <translation>La monture est morte</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The ranges are those of the first draft, applied to the updated rules too. The campaign's steps are those of the updated rules, applied to the first draft too.</source>
    <translation>Les plages sont celles de la première ébauche, appliquées aussi aux règles révisées. Les crans de la campagne sont ceux des règles révisées, appliqués aussi à la première ébauche.</translation></message>
<message><location filename="../../model/rules/wab/troops.cpp" line="57"/><source>The roster has no number for it. Your answer is kept.</source>
    <translation>La liste d’armée ne donne pas de nombre. Votre réponse est conservée.</translation></message>
<message><location filename="../../model/rules/wab/troops.cpp" line="56"/><source>The roster says “%1”. What is it this time?</source>
    <translation>La liste d’armée indique « %1 ». Combien cette fois ?</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="15"/><source>The rules do not say which crewman a hit strikes: choose, or dice for it.</source>
    <translation>Les règles ne disent pas quel homme est touché : choisissez, ou tirez au dé.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The scare tactic</source>
    <translation>La ruse d’effroi</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="233"/><source>The scenario or the campaign decides</source>
    <translation>Le scénario ou la campagne décide</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>The shooters moved</source>
    <translation>Les tireurs ont bougé</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>The source both allows and forbids lanes to undrilled infantry that are used to elephants. We follow its summary, which forbids them. An option gives the other reading.</source>
    <translation>La source permet et interdit à la fois les couloirs à l’infanterie non entraînée habituée aux éléphants. Nous suivons son résumé, qui les interdit. Une option donne l’autre lecture.</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="18"/><source>The stampede is over</source>
    <translation>L’emballement est fini</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="175"/><source>The standard elephant rules have no scare tactic</source>
    <translation>Les règles d’éléphants standard n’ont pas de ruse d’effroi</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="252"/><source>The table's edge</source>
    <translation>Le bord de la table</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="103"/><source>The target is charging</source>
    <translation>La cible charge</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="104"/><source>The target is skirmishing</source>
    <translation>La cible est en tirailleurs</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="20"/><source>The target's Toughness</source>
    <translation>Endurance de la cible</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="18"/><source>The target's Weapon Skill</source>
    <translation>Capacité de combat de la cible</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="21"/><source>The target's save</source>
    <translation>Sauvegarde de la cible</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="153"/><source>The two in a challenge strike only each other</source>
    <translation>Les deux adversaires d’un défi ne frappent que l’un sur l’autre</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Their base Ld is 5. Their foot and horse add their rank bonus to it as a warband does, but are not impetuous and have no ferocious charge.</source>
    <translation>Leur Cd de base est de 5. Fantassins et cavaliers y ajoutent leur bonus de rangs comme une bande guerrière, mais ne sont pas impétueux et n’ont pas de charge féroce.</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="74"/><source>Their save</source>
    <translation>Leur svg.</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="45"/><source>These elephant rules have no familiarity roll</source>
    <translation>Ces règles d’éléphants n’ont pas de jet d’habitude</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="135"/><source>These shots need %1</source>
    <translation>Ces tirs demandent %1</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Thessalian horse</source>
    <translation>Cavalerie thessalienne</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="229"/><source>They also ignore the elephant's save</source>
    <translation>Ils ignorent aussi la sauvegarde de l’éléphant</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="307"/><source>They are not drilled</source>
    <translation>Ils ne sont pas entraînés</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="25"/><source>They attack the elephant</source>
    <translation>Ils attaquent l’éléphant</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="182"/><source>They catch the fleeing unit on %1 or more</source>
    <translation>Ils rattrapent les fuyards sur %1 ou plus</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="90"/><source>They failed their fear test</source>
    <translation>Ils ont raté leur test de peur</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="206"/><source>They fall back as far as they would flee, and may not charge in their next turn</source>
    <translation>Ils se replient d’une distance de fuite, et ne peuvent pas charger à leur prochain tour</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="32"/><source>They far outnumber the enemy</source>
    <translation>Ils sont bien plus nombreux que l’ennemi</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="151"/><source>They flee %1". A charge is a double move.</source>
    <translation>Ils fuient de %1". Une charge est un mouvement double.</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="37"/><source>They flee if they fail</source>
    <translation>Ils fuient en cas d’échec</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="84"/><source>They flee with one die fewer</source>
    <translation>Ils fuient avec un dé de moins</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="81"/><source>They have no missiles</source>
    <translation>Ils n’ont pas d’armes de tir</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="33"/><source>They have not moved</source>
    <translation>Ils n’ont pas bougé</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="18"/><source>They hold. Do they choose to fall back in good order?</source>
    <translation>Ils tiennent. Choisissent-ils de reculer en bon ordre ?</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="36"/><source>They must charge if they can, and otherwise advance</source>
    <translation>Ils doivent charger s’ils le peuvent, et sinon avancer</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="103"/><source>They outnumber the enemy by more than %1 to 1, so a failure only makes them fall back</source>
    <translation>Ils sont à plus de %1 contre 1 : un échec les fait seulement reculer</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="245"/><source>They run in the compulsory moves, unless they rally</source>
    <translation>Ils fuient aux mouvements obligatoires, sauf s’ils se rallient</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="29"/><source>They strike at Initiative %1</source>
    <translation>Ils frappent à l’initiative %1</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>They take no test for fleeing friends, and once a battle a failed break test does not break them. Against a break with no test, 4–6 on a D6 lets them test as usual († from another edition).</source>
    <translation>Elles ne testent pas pour des amis en fuite, et une fois par bataille un test de moral raté ne les fait pas céder. Face à une déroute sans test, 4–6 sur un D6 leur permet de tester normalement († d’une autre édition).</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="20"/><source>They try to hold back</source>
    <translation>Ils tentent de se retenir</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="292"/><source>This army's drilled, light and skirmishing foot do not fear elephants</source>
    <translation>Dans cette armée, fantassins entraînés, légers et tirailleurs n’ont pas peur des éléphants</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>This holds for their missiles too.</source>
    <translation>Cela vaut aussi pour leurs tirs.</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="84"/><source>This is the moment for your scare tactic. It costs all your charges and marches this turn.</source>
    <translation>C’est le moment de votre ruse d’effroi. Elle vous coûte toute charge et toute marche forcée ce tour-ci.</translation></message>
<message><location filename="../../model/rules/wab/round_odds.cpp" line="173"/><source>This round</source>
    <translation>Ce round</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="31"/><source>Threat</source>
    <translation>Menace</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="97"/><source>Throwing spear</source>
    <translation>Lance de jet</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Throwing spear: Strength added in the first round</source>
    <translation>Lance de jet : force ajoutée au premier round</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>To hit in close combat</source>
    <translation>Toucher au corps à corps</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>To hit its front</source>
    <translation>Pour la toucher de front</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="99"/><source>To hit skirmishers who are used to elephants</source>
    <translation>Pour toucher des tirailleurs habitués aux éléphants</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>To hit with missiles</source>
    <translation>Toucher au tir</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="101"/><source>To hit, after a failed fear test</source>
    <translation>Pour toucher, après un test de peur raté</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="104"/><source>To hit: WS %1 against WS %2</source>
    <translation>Pour toucher : CC %1 contre CC %2</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="63"/><source>To put a character in a unit, in a chariot or on an elephant, drag his counter onto it.</source>
    <translation>Pour placer un personnage dans une unité, sur un char ou sur un éléphant, faites-y glisser son pion.</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="141"/><source>To save</source>
    <translation>Pour sauvegarder</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="135"/><source>To save: %1+ against S %2</source>
    <translation>Sauvegarde : %1+ contre F %2</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="108"/><source>To test: %1</source>
    <translation>À tester : %1</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="140"/><source>To wound</source>
    <translation>Pour blesser</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="116"/><source>To wound: S %1 against T %2</source>
    <translation>Pour blesser : F %1 contre E %2</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="98"/><source>Too few to test</source>
    <translation>Trop peu nombreux pour tester</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="45"/><source>Toughness</source>
    <translation>Endurance</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="18"/><source>Trained elephants</source>
    <translation>Éléphants dressés</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Troops are fast above this M</source>
    <translation>Les troupes sont rapides au-delà de ce M</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="130"/><source>Troops in terror of elephants test if one is within %1" as their turn starts</source>
    <translation>Les troupes terrifiées par les éléphants testent si l’un d’eux est à %1" ou moins au début de leur tour</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="182"/><source>Troops that fear an elephant must pass a fear test to charge it</source>
    <translation>Les troupes qui craignent un éléphant doivent réussir un test de peur pour le charger</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Trophies</source>
    <translation>Trophées</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Trophies: a captured standard</source>
    <translation>Trophées : un étendard pris</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Trophies: a dead general</source>
    <translation>Trophées : un général tué</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Trophies: a table quarter</source>
    <translation>Trophées : un quart de table</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="178"/><source>Turn it by the scatter die. It runs %1D6"</source>
    <translation>Orientez-le au dé de dispersion. Il court %1D6"</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="141"/><source>Turn of the scare tactic</source>
    <translation>Tour de la ruse d’effroi</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="235"/><source>Turn the elephant by the scatter die. It runs in its next compulsory moves</source>
    <translation>Orientez l’éléphant au dé de dispersion. Il court à ses prochains mouvements obligatoires</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="204"/><source>Two ranks shoot in full</source>
    <translation>Deux rangs tirent au complet</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="101"/><source>Two-handed weapon</source>
    <translation>Arme à deux mains</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="40"/><source>Two-handed weapons strike last</source>
    <translation>Les armes à deux mains frappent en dernier</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Tychaeus's horse</source>
    <translation>Cavalerie de Tychaios</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="9"/><source>Type the casualties</source>
    <translation>Saisir les pertes</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="15"/><source>Type those that are not saved.</source>
    <translation>Tapez celles qui ne sont pas sauvegardées.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="81"/><source>Uncommon troops</source>
    <translation>Troupes spéciales</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="67"/><source>Uncommon troops, at most (%)</source>
    <translation>Troupes spéciales, au plus (%)</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Undrilled troops and lanes</source>
    <translation>Couloirs et troupes non entraînées</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="33"/><source>Undrilled troops open lanes</source>
    <translation>Couloirs sans entraînement</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="147"/><source>Units within %1" of their general use his Leadership.</source>
    <translation>Les unités à %1" ou moins de leur général utilisent son commandement.</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="150"/><source>Units within %1" roll a failed break test again.</source>
    <translation>Les unités à %1" au plus relancent un test de moral raté.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="39"/><source>Unsaved wounds</source>
    <translation>Blessures non sauvegardées</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="29"/><source>Updated##elephant rules</source>
    <translation>Révisées</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="84"/><source>Upgrades, a model</source>
    <translation>Options, par figurine</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="85"/><source>Upgrades, the unit</source>
    <translation>Options, pour l’unité</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="126"/><source>Used to elephants</source>
    <translation>Habitués aux éléphants</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="55"/><source>Used to them</source>
    <translation>Habitués</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Velites I</source>
    <translation>Vélites I</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Velites II</source>
    <translation>Vélites II</translation></message>
<message><location filename="../../resources/troops/wab.json"/><source>Veteran phalanx</source>
    <translation>Phalange de vétérans</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="41"/><source>Victory</source>
    <translation>Victoire</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="192"/><source>Victory for %1, by %2 victory points to %3</source>
    <translation>%1 l’emporte, par %2 points de victoire à %3</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="190"/><source>Victory for %1: the enemy is broken. Victory points: %2 to %3</source>
    <translation>%1 l’emporte : l’ennemi est démoralisé. Points de victoire : %2 à %3</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="28"/><source>Victory points</source>
    <translation>Points de victoire</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Victory points for elephants</source>
    <translation>Points de victoire des éléphants</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="13"/><source>Victory points to add</source>
    <translation>Points de victoire à ajouter</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="46"/><source>W##profile</source>
    <translation>PV</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="42"/><source>WS##profile</source>
    <translation>CC</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="115"/><source>Warband</source>
    <translation>Bande guerrière</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Warband Leadership</source>
    <translation>Commandement des bandes guerrières</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Warband rule 2: as its turn starts, a 1 on a D6 sends it forward, to charge if it can. If it charges, wins that round and outnumbers the enemy († from another edition), the enemy breaks without a test and it must pursue. Indians are spared all this.</source>
    <translation>Règle de bande 2 : au début de son tour, un 1 sur un D6 l’envoie en avant, pour charger si elle le peut. Si elle charge, gagne ce round et l’emporte en nombre († d’une autre édition), l’ennemi cède sans test et elle doit poursuivre. Les Indiens échappent à tout cela.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="117"/><source>Warband rule 2: it may surge forward, and its charge is ferocious.</source>
    <translation>Règle de bande 2 : elle peut se ruer en avant, et sa charge est féroce.</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="198"/><source>Warband's ranks, up to Ld 10</source>
    <translation>Rangs de la bande, jusqu’à un Cd de 10</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="156"/><source>Warband: ranks add to Leadership.</source>
    <translation>Bande : les rangs s’ajoutent au commandement.</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="60"/><source>Warhammer Ancient Battles</source>
    <translation>Warhammer Ancient Battles</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>We have no source for a leader's attacks or for the saves of elephants and chariots. You are asked to read them from your book, and each is kept for the battle. If you enter a figure for a weapon, that weapon follows it in place of W40 and W41.</source>
    <translation>Nous n’avons pas de source pour les attaques d’un chef ni pour la sauvegarde des éléphants et des chars. Vous les lisez dans votre livre, et chaque chiffre est gardé pour la bataille. Si vous saisissez un chiffre pour une arme, elle le suit à la place de W40 et W41.</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="42"/><source>Weapon Skill</source>
    <translation>Capacité de combat</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>Weapons and leaders</source>
    <translation>Armes et chefs</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="139"/><source>What does it run into next?</source>
    <translation>Que percute-t-il ensuite ?</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="21"/><source>What does it run into?</source>
    <translation>Que percute-t-il ?</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="14"/><source>What is your scare tactic?</source>
    <translation>Quelle est votre ruse ?</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="266"/><source>What it gives the enemy at the end.</source>
    <translation>Ce qu’il rapporte à l’ennemi à la fin.</translation></message>
<message><location filename="../../model/rules/wab/victory.cpp" line="211"/><source>Whatever your scenario gives.</source>
    <translation>Ce que prévoit votre scénario.</translation></message>
<message><location filename="../../model/rules/wab/round_facts.cpp" line="67"/><source>When attacked in flank or rear, or in rough ground.</source>
    <translation>En cas d’attaque de flanc ou de dos, ou en terrain difficile.</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="315"/><source>Where a stampeding elephant runs, and what it meets.</source>
    <translation>Où court un éléphant emballé, et ce qu’il rencontre.</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="293"/><source>Which army?</source>
    <translation>Quelle armée ?</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="312"/><source>Which combat?</source>
    <translation>Quel combat ?</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="208"/><source>Which elephant?</source>
    <translation>Quel éléphant ?</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="98"/><source>Which elephants are within %1"?</source>
    <translation>Quels éléphants sont à %1" ou moins ?</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="16"/><source>Which elephants does it reach?</source>
    <translation>Quels éléphants atteint-elle ?</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="336"/><source>Who feels fear or terror, and who may stand or charge.</source>
    <translation>Qui subit peur ou terreur, et qui peut tenir ou charger.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="184"/><source>Who is hit</source>
    <translation>Qui est touché</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="409"/><source>Who is near friends that flee or break.</source>
    <translation>Qui est près d’amis qui fuient ou rompent.</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="12"/><source>Who is near?</source>
    <translation>Qui est à proximité ?</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="152"/><source>Who is within %1" of %2?</source>
    <translation>Qui est à %1" au plus de %2 ?</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="131"/><source>Who is within %1" of an enemy elephant?</source>
    <translation>Qui est à %1" ou moins d’un éléphant ennemi ?</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="153"/><source>Who is within %1" of any of %2?</source>
    <translation>Qui est à %1" ou moins de l’une de ces unités : %2 ?</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="151"/><source>Who is within %1" of fleeing friends?</source>
    <translation>Qui est à %1" ou moins d’amis en fuite ?</translation></message>
<message><location filename="../../model/rules/wab/typed_outcomes.cpp" line="23"/><source>Who is wounded?</source>
    <translation>Qui est blessé ?</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="412"/><source>Who must test?</source>
    <translation>Qui doit tester ?</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="403"/><source>Who starts the turn near an elephant.</source>
    <translation>Qui commence le tour près d’un éléphant.</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Who strikes, and when</source>
    <translation>Qui frappe, et quand</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="338"/><source>Whose charge?</source>
    <translation>Quelle charge ?</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Wings</source>
    <translation>Ailes</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="91"/><source>With fewer than %1 models, they break without a test</source>
    <translation>À moins de %1 figurines, ils rompent sans test</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="297"/><source>With flight and pursuit, after a round that you settled aloud.</source>
    <translation>Avec fuite et poursuite, après un round réglé de vive voix.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="195"/><source>With his mount dead, a character with a foot model fights on</source>
    <translation>Sa monture morte, un personnage qui a une figurine à pied continue le combat</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="254"/><source>With its crew and upgrades, halved if poorly trained.</source>
    <translation>Avec équipage et options, divisé par deux s’il est mal dressé.</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="178"/><source>With nobody aboard, every hit strikes the mount</source>
    <translation>Sans personne à bord, chaque touche frappe la monture</translation></message>
<message><location filename="../../resources/charts/wab.json"/><source>With the higher WS</source>
    <translation>Avec la meilleure CC</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="69"/><source>Within %1", for two shots each</source>
    <translation>À %1" au plus, pour deux tirs chacun</translation></message>
<message><location filename="../../model/rules/wab/army_list.cpp" line="27"/><source>Within the limit</source>
    <translation>Dans la limite</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="136"/><source>Without one he is lost with his elephant or chariot.</source>
    <translation>Sans elle, il est perdu avec son éléphant ou son char.</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="73"/><source>Wound##column</source>
    <translation>Blesse</translation></message>
<message><location filename="../../model/rules/wab/morale.cpp" line="26"/><source>Wounded by shooting</source>
    <translation>Blessé par un tir</translation></message>
<message><location filename="../../resources/rules/wab.json"/><source>Wounds and saves</source>
    <translation>Blessures et sauvegardes</translation></message>
<message><location filename="../../model/rules/wab/wounds.cpp" line="13"/><source>Wounds lost</source>
    <translation>Blessures subies</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="36"/><source>Wounds on</source>
    <translation>Blesse sur</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="146"/><source>Wounds taken</source>
    <translation>Blessures subies</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="15"/><source>Wounds##caused</source>
    <translation>Blessures</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="46"/><source>Wounds##profile</source>
    <translation>Points de vie</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="114"/><source>Wounds, ranks and standards.</source>
    <translation>Blessures, rangs et étendards.</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="18"/><source>Your book says how a stampede ends.</source>
    <translation>Votre livre dit comment finit un emballement.</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="17"/><source>Your book says when stubborn troops are spared a test.</source>
    <translation>Votre livre dit quand les troupes tenaces sont dispensées de test.</translation></message>
<message><location filename="../../model/rules/wab/reminders.cpp" line="73"/><source>Your infantry suffer terror of elephants until a unit stands through a round against one.</source>
    <translation>Votre infanterie est terrifiée par les éléphants jusqu’à ce qu’une unité tienne un round contre l’un d’eux.</translation></message>
<message><location filename="../../resources/examples/zama.json"/><source>Zama, 202 BC</source>
    <translation>Zama, 202 av. J.-C.</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="109"/><source>a second rank fights in the first round</source>
    <translation>un second rang combat au premier round</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="116"/><source>a second rank fights to the front, unless they charge</source>
    <translation>un second rang combat de front, sauf en charge</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="121"/><source>afraid</source>
    <translation>peur</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="200"/><source>after a charge</source>
    <translation>après une charge</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="136"/><source>breaks</source>
    <translation>cède</translation></message>
<message><location filename="../../model/rules/wab/close_combat.cpp" line="200"/><source>by Initiative</source>
    <translation>par Initiative</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="112"/><source>by the figure from your book</source>
    <translation>selon le chiffre de votre livre</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="187"/><source>caught</source>
    <translation>rattrapés</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="255"/><source>caught##quick entry</source>
    <translation>rattrapé</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="245"/><source>close, twice##quick entry</source>
    <translation>près, double</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="253"/><source>counter, countercharge##quick entry</source>
    <translation>contre, contrecharge</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="246"/><source>cover, soft, soft cover##quick entry</source>
    <translation>couvert, léger, couvert léger</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="76"/><source>each hit: 1–4 %1, 5 %2, 6 %3</source>
    <translation>par touche : 1–4 %1, 5 %2, 6 %3</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="78"/><source>each hit: 1–4 %1, 5–6 %2</source>
    <translation>par touche : 1–4 %1, 5–6 %2</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="43"/><source>fails</source>
    <translation>échec</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="129"/><source>falls back</source>
    <translation>se replie</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="252"/><source>fire flee, fire and flee##quick entry</source>
    <translation>tire fuit, tirer et fuir</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="62"/><source>flank##in a score</source>
    <translation>flanc</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="41"/><source>flanked, so no ranks</source>
    <translation>pris de flanc, donc sans rangs</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="53"/><source>flee flees broken rout##quick entry</source>
    <translation>fuit fuite déroute</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="251"/><source>flees, flee##quick entry</source>
    <translation>fuit, fuir</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="247"/><source>hard, hard cover##quick entry</source>
    <translation>lourd, couvert lourd</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="61"/><source>high ground</source>
    <translation>hauteur</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="125"/><source>holds</source>
    <translation>tient</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="249"/><source>holds, hold##quick entry</source>
    <translation>tient, tenir</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="27"/><source>in hand</source>
    <translation>sous contrôle</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="65"/><source>in your book</source>
    <translation>dans votre livre</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="254"/><source>lanes##quick entry</source>
    <translation>couloirs</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="243"/><source>long, long range##quick entry</source>
    <translation>longue, longue portée</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="55"/><source>mahout##quick entry</source>
    <translation>cornac</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="210"/><source>mahout's Ld %1</source>
    <translation>Cd %1 du cornac</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="110"/><source>misses are rolled again in the first round</source>
    <translation>les échecs sont relancés au premier round</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="190"/><source>mount %1, crew %2</source>
    <translation>monture %1, équipage %2</translation></message>
<message><location filename="../../model/rules/wab/hit_and_wound.cpp" line="189"/><source>mount %1, crew %2, character %3</source>
    <translation>monture %1, équipage %2, personnage %3</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="268"/><source>moved##quick entry</source>
    <translation>bougé</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="111"/><source>must flee</source>
    <translation>doit fuir</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="157"/><source>no chargers to move</source>
    <translation>aucune charge à déplacer</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="150"/><source>no charges</source>
    <translation>aucune charge</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="160"/><source>no combats</source>
    <translation>aucun combat</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="155"/><source>no compulsory moves</source>
    <translation>aucun mouvement obligatoire</translation></message>
<message><location filename="../../model/rules/wab/handful.cpp" line="184"/><source>no harm</source>
    <translation>sans effet</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="152"/><source>no rallies</source>
    <translation>aucun ralliement</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="44"/><source>no ranks across a barricade</source>
    <translation>pas de rangs par-dessus une barricade</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="44"/><source>no ranks against an elephant</source>
    <translation>pas de rangs contre un éléphant</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="159"/><source>no shooting</source>
    <translation>aucun tir</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="148"/><source>no tests</source>
    <translation>aucun test</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="45"/><source>off gone left##quick entry</source>
    <translation>sorti sortie dehors</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="36"/><source>pikes first</source>
    <translation>piques d’abord</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="118"/><source>re-roll misses</source>
    <translation>relance des échecs</translation></message>
<message><location filename="../../model/rules/wab/psychology.cpp" line="267"/><source>reaches %1"</source>
    <translation>porte à %1"</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="63"/><source>rear##in a score</source>
    <translation>arrière</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="135"/><source>scythes</source>
    <translation>faux</translation></message>
<message><location filename="../../model/rules/wab/charge.cpp" line="250"/><source>shoots, stand and shoot##quick entry</source>
    <translation>tire, tenir et tirer</translation></message>
<message><location filename="../../model/rules/wab/shooting.cpp" line="244"/><source>short, short range##quick entry</source>
    <translation>courte, courte portée</translation></message>
<message><location filename="../../model/rules/wab/movement.cpp" line="122"/><source>skirmish, open##quick entry</source>
    <translation>tirailleurs, ouvert</translation></message>
<message><location filename="../../model/rules/wab/wab.cpp" line="49"/><source>stampede stampedes##quick entry</source>
    <translation>emballe emballement</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="136"/><source>stampedes</source>
    <translation>s’emballe</translation></message>
<message><location filename="../../model/rules/wab/combat_result.cpp" line="60"/><source>standard##in a score</source>
    <translation>étendard</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="124"/><source>strikes first, and %1 S on a charge</source>
    <translation>frappe en premier, et %1 F en charge</translation></message>
<message><location filename="../../model/rules/wab/display.cpp" line="118"/><source>strikes first, with a second rank to the front</source>
    <translation>frappe en premier, avec un second rang de front</translation></message>
<message><location filename="../../model/rules/wab/strikes.cpp" line="40"/><source>strikes last</source>
    <translation>frappe en dernier</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="187"/><source>they get away</source>
    <translation>ils s’échappent</translation></message>
<message><location filename="../../model/rules/wab/break_test.cpp" line="129"/><source>too many to break</source>
    <translation>trop nombreux pour rompre</translation></message>
<message><location filename="../../model/rules/wab/elephants.cpp" line="149"/><source>tramples its friends</source>
    <translation>piétine ses amis</translation></message>
<message><location filename="../../model/rules/wab/roster_lore.cpp" line="87"/><source>“lance” was taken as a rider's lance, or as a spear if they are on foot</source>
    <translation>« lance » a été pris pour une lance de cavalerie, ou pour une lance d’arrêt s’ils sont à pied</translation></message>
<message><location filename="../../model/rules/wab/roster_lore.cpp" line="91"/><source>“lance” was taken as a spear</source>
    <translation>« lance » a été pris au sens français, pour une lance d’infanterie</translation></message>
</context>
</TS>
