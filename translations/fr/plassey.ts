<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/rules/plassey/morale.cpp" line="118"/><source>%1 are shaken</source>
    <translation>%1 : unité ébranlée</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="76"/><source>%1 are shaken by the elephants</source>
    <translation>Les éléphants ébranlent %1</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="98"/><source>%1 blow up among their own crews</source>
    <translation>%1 : explosion parmi les servants</translation></message>
<message><location filename="../../model/rules/plassey/rally.cpp" line="26"/><source>%1 can be rallied only in their own command phase</source>
    <translation>%1 : ralliement seulement dans sa propre phase de commandement</translation></message>
<message><location filename="../../model/rules/plassey/rally.cpp" line="19"/><source>%1 cannot be rallied until turn %2 is over</source>
    <translation>%1 : pas de ralliement avant la fin du tour %2</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="133"/><source>%1 changes sides</source>
    <translation>%1 change de camp</translation></message>
<message><location filename="../../model/house/mechanics_rules.cpp" line="114"/><source>%1 charge</source>
    <translation>%1 : charge</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="116"/><source>%1 commits</source>
    <translation>%1 se déclare</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="110"/><source>%1 does not waver</source>
    <translation>%1 n’hésite pas entre les camps</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="77"/><source>%1 drops to %2</source>
    <translation>%1 descend à l’ordre %2</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="178"/><source>%1 fire at %2</source>
    <translation>%1 : tir sur %2</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="226"/><source>%1 get out of the way</source>
    <translation>%1 : le choc est esquivé</translation></message>
<message numerus="yes"><location filename="../../model/rules/plassey/command.cpp" line="64"/><source>%1 has %n points</source>
    <translation><numerusform>%1 a %n point</numerusform><numerusform>%1 a %n points</numerusform></translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="222"/><source>%1 have no rockets</source>
    <translation>%1 : pas de fusées</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="271"/><source>%1 have not routed</source>
    <translation>%1 : pas en déroute</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="188"/><source>%1 is at half strength</source>
    <translation>%1 est à la moitié de sa force</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="85"/><source>%1 is at half strength: Hold or Retire only.</source>
    <translation>%1 est à la moitié de sa force : Tenir ou Repli seulement.</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="180"/><source>%1 is destroyed</source>
    <translation>%1 : unité détruite</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="141"/><source>%1 is down to half strength</source>
    <translation>%1 tombe à la moitié de sa force</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="113"/><source>%1 is now on %2</source>
    <translation>%1 passe à l’ordre %2</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="203"/><source>%1 is now too high an order</source>
    <translation>%1 est désormais un ordre trop élevé</translation></message>
<message><location filename="../../model/rules/plassey/losses.cpp" line="40"/><source>%1 left</source>
    <translation>reste %1</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="203"/><source>%1 lose nothing</source>
    <translation>%1 : aucune perte</translation></message>
<message><location filename="../../model/rules/plassey/losses.cpp" line="39"/><source>%1 loses %2</source>
    <translation>%1 perd %2</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="204"/><source>%1 must drop to %2 or lower</source>
    <translation>%1 doit descendre à l’ordre %2 ou plus bas</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="294"/><source>%1 must test</source>
    <translation>%1 : test obligatoire</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="295"/><source>%1 must test morale</source>
    <translation>%1 doit tester son moral</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="58"/><source>%1 or less</source>
    <translation>%1 ou moins</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="59"/><source>%1 or less on a D20, its strength</source>
    <translation>%1 ou moins sur un D20, soit sa force</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="73"/><source>%1 rashly goes up to %2</source>
    <translation>%1, téméraire, passe à l’ordre %2</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="117"/><source>%1 retire shaken</source>
    <translation>%1 : repli, unité ébranlée</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="55"/><source>%1 rolls for command</source>
    <translation>%1 : jet de commandement</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="191"/><source>%1 rout</source>
    <translation>%1 : déroute</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="198"/><source>%1 routed nearby</source>
    <translation>Déroute de %1 à proximité</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="212"/><source>%1 stampede</source>
    <translation>%1 : emballement</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="214"/><source>%1 stampede %2</source>
    <translation>%1 : emballement %2</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="161"/><source>%1 stand firm</source>
    <translation>%1 : le moral tient</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="126"/><source>%1 stays loyal</source>
    <translation>%1 reste fidèle</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="99"/><source>%1 strike %2</source>
    <translation>%1 : coup au but sur %2</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="149"/><source>%1 test morale</source>
    <translation>%1 : test de moral</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="100"/><source>%1 veer into %2</source>
    <translation>%1 : le tir dévie sur %2</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="12"/><source>%1 · %2 CP</source>
    <translation>%1 · %2 PC</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="292"/><source>%1, again</source>
    <translation>%1, à nouveau</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="55"/><source>%1, irregular</source>
    <translation>%1, irréguliers</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="194"/><source>%1, strength %2, die %3</source>
    <translation>%1, force %2, dé %3</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="86"/><source>%1: a new order</source>
    <translation>%1 : nouvel ordre</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="176"/><source>%1: fire</source>
    <translation>%1 : tir</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="95"/><source>%1: strength %2, at half on %3</source>
    <translation>%1 : force %2, moitié à %3</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="105"/><source>%1: strength runs from 1 to %2</source>
    <translation>%1 : la force va de 1 à %2</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="131"/><source>%1: the round is over</source>
    <translation>%1 : le round est terminé</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="96"/><source>%1: wet powder</source>
    <translation>%1 : poudre mouillée</translation></message>
<message numerus="yes"><location filename="../../model/rules/plassey/ladder.cpp" line="190"/><source>%n commands at half</source>
    <translation><numerusform>%n corps à moitié</numerusform><numerusform>%n corps à moitié</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/plassey/morale.cpp" line="195"/><source>%n morale tests due</source>
    <translation><numerusform>%n test de moral à faire</numerusform><numerusform>%n tests de moral à faire</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/plassey/command.cpp" line="45"/><source>%n points, on %1</source>
    <translation><numerusform>%n point, ordre %1</numerusform><numerusform>%n points, ordre %1</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/plassey/rally.cpp" line="87"/><source>%n units are rallied</source>
    <translation><numerusform>%n unité est ralliée</numerusform><numerusform>%n unités sont ralliées</numerusform></translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="202"/><source>1 front, 2 left, 3 right, 4–6 rear</source>
    <translation>1 avant, 2 gauche, 3 droite, 4–6 arrière</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="50"/><source>1 itself, 2 its nearest friend, 3–4 the unit nearest the target, 5–6 the target</source>
    <translation>1 elle-même, 2 son ami le plus proche, 3–4 l’unité la plus proche de la cible, 5–6 la cible</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>1st Bengal sepoys</source>
    <translation>1er cipayes du Bengale</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>1st Madras sepoys</source>
    <translation>1er cipayes de Madras</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>2nd Bengal sepoys</source>
    <translation>2e cipayes du Bengale</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>2nd Madras sepoys</source>
    <translation>2e cipayes de Madras</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>39th Foot</source>
    <translation>39e d’infanterie</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="29"/><source>6 on turn %1, and one less each turn after</source>
    <translation>6 au tour %1, puis un de moins à chaque tour</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>6-pounders</source>
    <translation>Pièces de 6</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="322"/><source>A D20, equal to the unit's strength or under.</source>
    <translation>Un D20, inférieur ou égal à la force de l’unité.</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="75"/><source>A charged unit tests morale only at strength 8 or less.</source>
    <translation>Une unité chargée ne teste son moral qu’à une force de 8 ou moins.</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="168"/><source>A command acts once in the turn that it changes sides</source>
    <translation>Un corps n’agit qu’une fois le tour où il change de camp</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>A command down to half its starting strength takes only Hold or Retire, and moves its army one step along its ladder. Indian: Engage, Engage, Hold, Retire. Company: Attack, Attack, Hold, Retire.</source>
    <translation>Un corps réduit à la moitié de sa force initiale n’accepte que Tenir ou Repli, et fait descendre son armée d’un échelon. Indiens : Engager, Engager, Tenir, Repli. Compagnie : Attaquer, Attaquer, Tenir, Repli.</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="42"/><source>A command on %1 does not charge</source>
    <translation>Un corps sous l’ordre %1 ne charge pas</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="193"/><source>A commander's points, and what his temper does to his order.</source>
    <translation>Les points d’un commandant, et l’effet de son tempérament sur son ordre.</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>A failed morale test</source>
    <translation>Un test de moral raté</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="76"/><source>A friend routed</source>
    <translation>Déroute d’un ami</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>A rash commander on either side who rolls his die's highest face raises his order a level.</source>
    <translation>Dans les deux camps, un commandant téméraire qui fait la plus haute face de son dé relève son ordre d’un niveau.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="10"/><source>A rash commander who rolls his highest face raises his own order.</source>
    <translation>Un commandant téméraire qui fait sa plus haute face relève son propre ordre.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>A result of retire shaken or rout sets elephants stampeding. A D6 gives the way: 1 front, 2 left, 3 right, 4–6 rear. Units other than skirmishers lose 1 strength point, are shaken, and test as though charged.</source>
    <translation>Sur un résultat de repli ou de déroute, les éléphants s’emballent. Un D6 donne la direction : 1 avant, 2 gauche, 3 droite, 4–6 arrière. Les unités autres que les tirailleurs perdent 1 point de force, sont ébranlées et testent comme si elles étaient chargées.</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="44"/><source>A rout makes friends within %1" test</source>
    <translation>Une déroute fait tester les amis à %1" ou moins</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>A sample, played through the real rules. The losses and failed tests that players would read from their book are made up.</source>
    <translation>Une démonstration, jouée avec les vraies règles. Les pertes et les tests ratés que les joueurs liraient dans leur livre sont inventés.</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="40"/><source>A shaken unit does not charge</source>
    <translation>Une unité ébranlée ne charge pas</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>A shaken unit does not charge, and nor does a command on Retire. For other orders, see your book.</source>
    <translation>Une unité ébranlée ne charge pas, ni un corps en repli. Pour les autres ordres, voyez votre livre.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="77"/><source>A stampede</source>
    <translation>Un emballement</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>A unit fires and charges once in each side's part of the turn, and rallies in its own command phase.</source>
    <translation>Une unité tire et charge une fois dans la partie du tour de chaque camp, et se rallie dans sa propre phase de commandement.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>A unit has one strength number, from 1 to 18. For morale, modify the strength and roll a D20: equal or under passes.</source>
    <translation>Une unité a une seule valeur de force, de 1 à 18. Pour le moral, modifiez la force et lancez un D20 : un résultat inférieur ou égal réussit.</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="60"/><source>A wet battery cannot be rallied.</source>
    <translation>Une batterie mouillée ne peut pas être ralliée.</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Afghan horse</source>
    <translation>Cavalerie afghane</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="34"/><source>After a round, all in contact with elephants are shaken</source>
    <translation>Après un round, toute unité au contact d’éléphants est ébranlée</translation></message>
<message><location filename="../../model/rules/plassey/rally.cpp" line="122"/><source>After the rain</source>
    <translation>Après la pluie</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="47"/><source>All but skirmishers in a stampede's way test as if charged</source>
    <translation>Sur le passage d’un emballement, tous sauf les tirailleurs testent comme s’ils étaient chargés</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="67"/><source>All the Company's units are shaken</source>
    <translation>Toutes les unités de la Compagnie sont ébranlées</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="8"/><source>An unreliable Indian commander who rolls 6 lowers his own order.</source>
    <translation>Un commandant indien peu fiable qui fait 6 abaisse son propre ordre.</translation></message>
<message><location filename="../../model/roster/preview.cpp" line="47"/><source>Army</source>
    <translation>Armée</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="175"/><source>Artillery</source>
    <translation>Artillerie</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="52"/><source>Artillery always brings a morale test; small arms only at strength 8 or less.</source>
    <translation>L’artillerie impose toujours un test de moral ; les armes légères, seulement à une force de 8 ou moins.</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="41"/><source>Artillery and rocket fire always bring a test</source>
    <translation>Un tir d’artillerie ou de fusées impose toujours un test</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Artillery or rocket fire always brings a test. Anything else does so only at strength 8 or less. A rout makes every friend within 8" test.</source>
    <translation>Un tir d’artillerie ou de fusées impose toujours un test. Toute autre cause ne le fait qu’à une force de 8 ou moins. Une déroute fait tester tout ami à 8" ou moins.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="35"/><source>As Mir Jafar may.</source>
    <translation>Comme Mir Jafar.</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="77"/><source>At %1 of %2, it takes only Hold or Retire</source>
    <translation>À %1 sur %2, il n’accepte que Tenir ou Repli</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>At exactly half too. Committing is final, and Engage is his highest order. His units count for the side that he is on, which is the Indian until he commits. His command's loss counts for the side that he was on when he suffered it, so no army climbs back up its ladder. He acts once in the turn that he changes sides.</source>
    <translation>À la moitié exacte aussi. Son choix est définitif, et Engager est son ordre le plus élevé. Ses unités comptent pour le camp où il se trouve, l’indien tant qu’il n’a pas choisi. La perte de son corps compte pour le camp où il était quand il l’a subie : aucune armée ne remonte donc son échelle. Il n’agit qu’une fois le tour où il change de camp.</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="14"/><source>At half strength or less</source>
    <translation>À la moitié de sa force ou moins</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="34"/><source>Attack##order</source>
    <translation>Attaquer</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="22"/><source>Average die</source>
    <translation>Dé moyen</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Bengal Europeans</source>
    <translation>Européens du Bengale</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Bengal levies</source>
    <translation>Levées du Bengale</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Bihar levies</source>
    <translation>Levées du Bihar</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Bombay Europeans</source>
    <translation>Européens de Bombay</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Bombay sepoys</source>
    <translation>Cipayes de Bombay</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Buxerries</source>
    <translation>Buxaris</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>By how much the test was failed, and whether the unit was shaken already.</source>
    <translation>De combien le test a été raté, et si l’unité était déjà ébranlée.</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="30"/><source>By now the rain is certain</source>
    <translation>La pluie est désormais certaine</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="63"/><source>Caught in the rain</source>
    <translation>Sous la pluie</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="70"/><source>Cause</source>
    <translation>Cause</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="228"/><source>Change an order</source>
    <translation>Changer un ordre</translation></message>
<message><location filename="../../model/house/mechanics_rules.cpp" line="119"/><source>Charge</source>
    <translation>Charge</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="17"/><source>Charge reactions</source>
    <translation>Réactions aux charges</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="75"/><source>Charged</source>
    <translation>Charge subie</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="58"/><source>Charged by %1</source>
    <translation>Sous la charge de %1</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Charts in your book</source>
    <translation>Les tables de votre livre</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="11"/><source>Clive against Siraj ud-Daulah, with rockets, elephants, rain and treachery.</source>
    <translation>Clive contre Siraj ud-Daulah, avec fusées, éléphants, pluie et trahison.</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>Clive pulls the line back behind the bank of the mango grove.</source>
    <translation>Clive ramène la ligne derrière le talus du bois de manguiers.</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Clive's small army faces the Nawab's host. The order of battle and its strengths are our own, scaled from Orme and Malleson.</source>
    <translation>La petite armée de Clive fait face à la multitude du nabab. L’ordre de bataille et ses effectifs sont les nôtres, mis à l’échelle d’après Orme et Malleson.</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="27"/><source>Close range</source>
    <translation>Courte portée</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="34"/><source>Close range counts</source>
    <translation>La courte portée compte</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="14"/><source>Command</source>
    <translation>Corps</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="20"/><source>Command and movement</source>
    <translation>Ordres et mouvement</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="22"/><source>Command die</source>
    <translation>Dé de commandement</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="142"/><source>Command points</source>
    <translation>Points de commandement</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="192"/><source>Command roll</source>
    <translation>Jet de commandement</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="203"/><source>Command rolls</source>
    <translation>Jets de commandement</translation></message>
<message><location filename="../../model/roster/columns.cpp" line="164"/><source>Commander</source>
    <translation>Commandant</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="19"/><source>Commands of its army at half strength</source>
    <translation>Corps de son armée réduits de moitié</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="38"/><source>Committed to</source>
    <translation>Déclaré pour</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="118"/><source>Committed, he may Engage whatever the state of either army</source>
    <translation>Une fois déclaré, il peut Engager quel que soit l’état des deux armées</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="110"/><source>Committing is final</source>
    <translation>Se déclarer est définitif</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Coote</source>
    <translation>Coote</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="35"/><source>Cover counts</source>
    <translation>Le couvert compte</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="22"/><source>D4</source>
    <translation>D4</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="22"/><source>D6</source>
    <translation>D6</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="15"/><source>Direction</source>
    <translation>Direction</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="58"/><source>Does it rain?</source>
    <translation>Pleut-il ?</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="31"/><source>Does your book allow this overhead fire?</source>
    <translation>Votre livre permet-il ce tir par-dessus ?</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Durlabh's foot</source>
    <translation>Infanterie de Durlabh</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Durlabh's guns</source>
    <translation>Canons de Durlabh</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Durlabh's rockets</source>
    <translation>Fusées de Durlabh</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="17"/><source>East India Company</source>
    <translation>Compagnie des Indes</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="139"/><source>Elephants</source>
    <translation>Éléphants</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Elephants count as gallopers against mounted troops and as “others” against foot. One round of melee leaves every unit in contact with them shaken.</source>
    <translation>Les éléphants comptent comme des galopeurs contre les troupes montées, et comme « autres » contre l’infanterie. Un round de mêlée laisse ébranlée toute unité à leur contact.</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="27"/><source>Elephants fight foot as “others”</source>
    <translation>Les éléphants combattent l’infanterie comme « autres »</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="40"/><source>Elephants fight mounted as gallopers and foot as “others”, and shake both.</source>
    <translation>Les éléphants combattent les troupes montées comme des galopeurs et l’infanterie comme « autres », et ébranlent les deux.</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="26"/><source>Elephants fight mounted troops as gallopers</source>
    <translation>Les éléphants combattent les troupes montées comme des galopeurs</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="172"/><source>Elephants in melee</source>
    <translation>Éléphants en mêlée</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="128"/><source>Elephants that retire or rout stampede</source>
    <translation>Des éléphants qui se replient ou partent en déroute s’emballent</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="33"/><source>Engage##order</source>
    <translation>Engager</translation></message>
<message><location filename="../../resources/troops/plassey.json"/><source>European foot</source>
    <translation>Infanterie européenne</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="254"/><source>Every Indian unit must test morale</source>
    <translation>Chaque unité indienne doit tester son moral</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="365"/><source>Every Indian unit will have to test morale.</source>
    <translation>Chaque unité indienne devra tester son moral.</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="181"/><source>Every friend within %1" tests, at any strength</source>
    <translation>Tout ami à %1" ou moins teste, quelle que soit sa force</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="172"/><source>Failed by %1</source>
    <translation>Raté de %1</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="171"/><source>Failed by %1: %2</source>
    <translation>Raté de %1 : %2</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Fear of rockets</source>
    <translation>Peur des fusées</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="20"/><source>Fights as</source>
    <translation>Combat comme</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="263"/><source>Fire</source>
    <translation>Tirer</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="33"/><source>Fire die</source>
    <translation>Dé de tir</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="300"/><source>Fire rockets</source>
    <translation>Tirer des fusées</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="297"/><source>Fire: each target's losses, from your book</source>
    <translation>Tir : pertes de chaque cible, d’après votre livre</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="150"/><source>Fires as</source>
    <translation>Tire comme</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="24"/><source>Firing</source>
    <translation>Tir</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="13"/><source>Fixed fire</source>
    <translation>Tir fixe</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="48"/><source>Foot</source>
    <translation>Infanterie</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>For a steady unit, with the die counted as 3. A kept figure is offered, and you can type another.</source>
    <translation>Pour une unité ferme, le dé valant 3. Un chiffre retenu vous est proposé, et vous pouvez en taper un autre.</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>French guns</source>
    <translation>Canons français</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="218"/><source>Friend and foe alike are trampled</source>
    <translation>Amis comme ennemis sont piétinés</translation></message>
<message><location filename="../../model/house/triggers.cpp" line="142"/><source>Friends nearby</source>
    <translation>Amis proches</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="193"/><source>Friends see %1 run</source>
    <translation>Des amis voient fuir %1</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="136"/><source>Friends within %1" must test</source>
    <translation>Les amis à %1" ou moins doivent tester</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>From high to low the orders are Attack, Engage, Hold and Retire. A commander rolls a D4, a D6 or an average die (2, 3, 3, 4, 4, 5) for his points.</source>
    <translation>Du plus haut au plus bas, les ordres sont Attaquer, Engager, Tenir et Repli. Un commandant lance un D4, un D6 ou un dé moyen (2, 3, 3, 4, 4, 5) pour obtenir ses points.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="6"/><source>From turn 8 a storm may break, shaking the Company's troops and soaking the Indian guns.</source>
    <translation>À partir du tour 8, un orage peut éclater : il ébranle les troupes de la Compagnie et trempe les canons indiens.</translation></message>
<message><location filename="../../model/house/consequences.cpp" line="110"/><source>Further turns</source>
    <translation>Tours supplémentaires</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="20"/><source>Gallopers</source>
    <translation>Galopeurs</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Grant</source>
    <translation>Grant</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="51"/><source>Guns</source>
    <translation>Canons</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="97"/><source>He has lowered his own order, and keeps to %1 this turn</source>
    <translation>Il a lui-même abaissé son ordre, et s’en tient à %1 ce tour-ci</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="85"/><source>He has no units on the table</source>
    <translation>Il n’a aucune unité sur la table</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>He keeps the lowered order for that turn. Already on Retire, he keeps all 6 points.</source>
    <translation>Il garde l’ordre abaissé pendant ce tour. Déjà en repli, il garde ses 6 points.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="128"/><source>Heavy artillery</source>
    <translation>Artillerie lourde</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Heavy artillery, at cover</source>
    <translation>Artillerie lourde, cible à couvert</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Heavy artillery, close</source>
    <translation>Artillerie lourde, de près</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Heavy artillery, close, at cover</source>
    <translation>Artillerie lourde, de près, cible à couvert</translation></message>
<message><location filename="../../resources/troops/plassey.json"/><source>Heavy guns</source>
    <translation>Canons lourds</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="78"/><source>Highest order</source>
    <translation>Ordre maximal</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="32"/><source>Hold##order</source>
    <translation>Tenir</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="49"/><source>Horse</source>
    <translation>Cavalerie</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Household horse</source>
    <translation>Cavalerie de la garde</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="148"/><source>How long an Indian battery stays shaken after the rain.</source>
    <translation>Combien de temps une batterie indienne reste ébranlée après la pluie.</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="173"/><source>How they fight, and when their enemy is shaken.</source>
    <translation>Comment ils combattent, et quand leur ennemi est ébranlé.</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Howitzers</source>
    <translation>Obusiers</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="41"/><source>If they retire or rout, they stampede.</source>
    <translation>En cas de repli ou de déroute, ils s’emballent.</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="28"/><source>In cover</source>
    <translation>À couvert</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="20"/><source>Inches from the routing friend</source>
    <translation>Distance à l’ami en déroute, en pouces</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="17"/><source>Indian</source>
    <translation>Indienne</translation></message>
<message><location filename="../../model/rules/wab/fields.cpp" line="59"/><source>Indian army</source>
    <translation>Armée indienne</translation></message>
<message><location filename="../../resources/troops/plassey.json"/><source>Indian horse</source>
    <translation>Cavalerie indienne</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="63"/><source>Irregular</source>
    <translation>Irréguliers</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Irregular and mounted units test morale at −2.</source>
    <translation>Les unités irrégulières et montées testent leur moral à −2.</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="66"/><source>Irregular, and hit by rockets</source>
    <translation>Irréguliers, frappés par des fusées</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="312"/><source>Is a morale test due?</source>
    <translation>Faut-il tester le moral ?</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="30"/><source>Is it in base contact with the unit in front?</source>
    <translation>Son socle touche-t-il l’unité de devant ?</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="15"/><source>It has rained already</source>
    <translation>Il a déjà plu</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="119"/><source>It is final, and his command counts for the side that he joins</source>
    <translation>C’est définitif, et son corps compte pour le camp qu’il rejoint</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="23"/><source>It rains once, and not before turn %1</source>
    <translation>Il ne pleut qu’une fois, et pas avant le tour %1</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="12"/><source>Its guns ignore cover, and its fall makes the whole Indian army test morale.</source>
    <translation>Ses canons ignorent le couvert, et sa chute impose un test de moral à toute l’armée indienne.</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="94"/><source>Its highest order is %1</source>
    <translation>Son ordre maximal est %1</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="20"/><source>Its nearest friend</source>
    <translation>Son ami le plus proche</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="21"/><source>Its starting strength</source>
    <translation>Sa force initiale</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Jafar's foot</source>
    <translation>Infanterie de Jafar</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Jafar's guard</source>
    <translation>Garde de Jafar</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Jafar's guns</source>
    <translation>Canons de Jafar</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="60"/><source>Jingals</source>
    <translation>Jingals</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="147"/><source>Jingals fire as light artillery</source>
    <translation>Les jingals tirent comme de l’artillerie légère</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="115"/><source>Jingals fire only over a unit that the elephants touch</source>
    <translation>Les jingals ne tirent que par-dessus une unité que les éléphants touchent</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="42"/><source>Jingals may fire over a unit that the elephants touch.</source>
    <translation>Les jingals peuvent tirer par-dessus une unité que les éléphants touchent.</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Kilpatrick</source>
    <translation>Kilpatrick</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="109"/><source>Last fired on turn</source>
    <translation>Dernier tir au tour</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Length of the game, and rain</source>
    <translation>Durée de la partie, et pluie</translation></message>
<message><location filename="../../resources/troops/plassey.json"/><source>Levy foot</source>
    <translation>Levées à pied</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="126"/><source>Light artillery</source>
    <translation>Artillerie légère</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Light artillery, at cover</source>
    <translation>Artillerie légère, cible à couvert</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Light artillery, close</source>
    <translation>Artillerie légère, de près</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Light artillery, close, at cover</source>
    <translation>Artillerie légère, de près, cible à couvert</translation></message>
<message><location filename="../../resources/troops/plassey.json"/><source>Light guns</source>
    <translation>Canons légers</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Losses from fire</source>
    <translation>Pertes dues au tir</translation></message>
<message><location filename="../../model/rules/plassey/losses.cpp" line="55"/><source>Losses in melee</source>
    <translation>Pertes en mêlée</translation></message>
<message><location filename="../../model/rules/plassey/losses.cpp" line="55"/><source>Losses: %1</source>
    <translation>Pertes : %1</translation></message>
<message><location filename="../../model/rules/plassey/losses.cpp" line="11"/><source>Lost to what?</source>
    <translation>Cause des pertes ?</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Lutuf's elephants</source>
    <translation>Éléphants de Lutuf</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Lutuf's foot</source>
    <translation>Infanterie de Lutuf</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Lutuf's guns</source>
    <translation>Canons de Lutuf</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Madras Europeans</source>
    <translation>Européens de Madras</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="132"/><source>Mark %1 shaken</source>
    <translation>Posez un marqueur ébranlé sur %1</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="107"/><source>Mark %1 shaken to the end of turn %2</source>
    <translation>Posez un marqueur ébranlé sur %1 jusqu’à la fin du tour %2</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="70"/><source>Mark all the Company's units shaken</source>
    <translation>Posez un marqueur ébranlé sur toutes les unités de la Compagnie</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Matchlockmen</source>
    <translation>Arquebusiers</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="35"/><source>May change sides</source>
    <translation>Peut changer de camp</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="26"/><source>Melee</source>
    <translation>Mêlée</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="205"/><source>Melees: each unit's losses, from your book</source>
    <translation>Mêlées : pertes de chaque unité, d’après votre livre</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="18"/><source>Mir Jafar</source>
    <translation>Mir Jafar</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="206"/><source>Mir Jafar commits</source>
    <translation>Mir Jafar se déclare</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>Mir Jafar has seen enough.</source>
    <translation>Mir Jafar en a assez vu.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Mir Jafar keeps to the Indian ladder until he commits to one side, which he can do at any moment. After that he may Engage however either army stands, but takes only Hold or Retire once his own command is below half.</source>
    <translation>Mir Jafar suit l’échelle indienne jusqu’à ce qu’il se déclare pour un camp, ce qu’il peut faire à tout moment. Il peut ensuite Engager quel que soit l’état des deux armées, mais n’accepte que Tenir ou Repli dès que son propre corps passe sous la moitié.</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Mir Madan</source>
    <translation>Mir Madan</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>Mir Madan reckons that the Company's guns are as wet as his own, and leads the charge himself.</source>
    <translation>Mir Madan croit les canons de la Compagnie aussi mouillés que les siens, et mène lui-même la charge.</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="23"/><source>Modifier</source>
    <translation>Modificateur</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="95"/><source>Morale</source>
    <translation>Moral</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="294"/><source>Morale test due</source>
    <translation>Test de moral à faire</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="330"/><source>Morale tests</source>
    <translation>Tests de moral</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="107"/><source>Mounted</source>
    <translation>Troupes montées</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="65"/><source>Mounted, and hit by rockets</source>
    <translation>Troupes montées, frappées par des fusées</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="131"/><source>Move %1 back, marked shaken</source>
    <translation>Reculez %1, avec un marqueur « ébranlé »</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Mughal horse</source>
    <translation>Cavalerie moghole</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="284"/><source>Musketry, guns and jingals. The losses come from your book.</source>
    <translation>Mousqueterie, canons et jingals. Les pertes viennent de votre livre.</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="60"/><source>Must test</source>
    <translation>Doit tester</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="15"/><source>Needs</source>
    <translation>Il faut</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="39"/><source>Neither side</source>
    <translation>Aucun camp</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="244"/><source>New orders</source>
    <translation>Nouveaux ordres</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="56"/><source>Night falls on turn %1. The scenario leaves the verdict to the players.</source>
    <translation>La nuit tombe au tour %1. Le scénario laisse le verdict aux joueurs.</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="189"/><source>No friend sees %1 run</source>
    <translation>Aucun ami ne voit fuir %1</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="99"/><source>No loss</source>
    <translation>Aucune perte</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="238"/><source>Nobody is in their way</source>
    <translation>Personne n’est sur leur chemin</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="44"/><source>Nobody rolls to fire except rockets: the die counts as 3.</source>
    <translation>Seules les fusées lancent un dé pour tirer : le dé vaut 3.</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>Noon, and the sky opens. The Company has tarpaulins for its powder. The Nawab has none.</source>
    <translation>Midi, et le ciel s’ouvre. La Compagnie a des bâches pour sa poudre. Le nabab n’en a pas.</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Not allowed</source>
    <translation>Interdit</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="134"/><source>Now with %1</source>
    <translation>Désormais avec %1</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="56"/><source>On %1</source>
    <translation>Ordre : %1</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>On a command roll of 6, an unreliable Indian commander spends 2 points lowering his order a level, and has the other 4 to carry it out.</source>
    <translation>Sur un jet de commandement de 6, un commandant indien peu fiable dépense 2 points pour abaisser son ordre d’un niveau, et dispose des 4 autres pour l’exécuter.</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="301"/><source>One battery, never a group. Whoever is struck loses 1 and tests.</source>
    <translation>Une seule batterie, jamais un groupe. L’unité frappée perd 1 et teste.</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="196"/><source>One round. The losses come from your book.</source>
    <translation>Un round. Les pertes viennent de votre livre.</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="121"/><source>Only Indian batteries are soaked, and only once it has rained</source>
    <translation>Seules les batteries indiennes sont trempées, et seulement après la pluie</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="278"/><source>Only elephants stampede</source>
    <translation>Seuls les éléphants s’emballent</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="14"/><source>Only rockets roll to fire. For all others the die counts as 3.</source>
    <translation>Seules les fusées lancent un dé pour tirer. Pour tous les autres, le dé vaut 3.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Only rockets roll to fire. For everyone else the die counts as 3.</source>
    <translation>Seules les fusées lancent un dé pour tirer. Pour toutes les autres unités, le dé vaut 3.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="30"/><source>Order</source>
    <translation>Ordre</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Orders and command points</source>
    <translation>Ordres et points de commandement</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Orders that allow a charge</source>
    <translation>Ordres qui permettent une charge</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Orissa levies</source>
    <translation>Levées de l’Orissa</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="20"/><source>Others</source>
    <translation>Autres</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="29"/><source>Over friends</source>
    <translation>Par-dessus des amis</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="59"/><source>Oxen artillery</source>
    <translation>Artillerie à bœufs</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Oxen guns</source>
    <translation>Canons à bœufs</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Oxen guns count as heavy artillery but get nothing for close range. They can move at speed 3 and still fire.</source>
    <translation>Les canons à bœufs comptent comme de l’artillerie lourde, mais sans bonus de courte portée. Ils peuvent se déplacer à la vitesse 3 et tirer quand même.</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="149"/><source>Oxen guns fire as heavy artillery, with no close-range modifier</source>
    <translation>Les canons à bœufs tirent comme de l’artillerie lourde, sans modificateur de courte portée</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="44"/><source>Oxen guns have no close-range modifier, and may move 3 and fire.</source>
    <translation>Les canons à bœufs n’ont pas de modificateur de courte portée, et peuvent bouger de 3 et tirer.</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="58"/><source>Oxen guns move at speed 3, even if they fired.</source>
    <translation>Les canons à bœufs se déplacent à la vitesse 3, même après avoir tiré.</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="19"/><source>Passed</source>
    <translation>Réussi</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="23"/><source>Passed the ladder at step</source>
    <translation>A dépassé l’échelle à l’échelon</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Pathan horse</source>
    <translation>Cavalerie pathane</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="10"/><source>Plassey, 1757</source>
    <translation>Plassey, 1757</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>Plassey: a sample battle</source>
    <translation>Plassey : une bataille de démonstration</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Rai Durlabh</source>
    <translation>Rai Durlabh</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="5"/><source>Rain</source>
    <translation>Pluie</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="66"/><source>Rain falls</source>
    <translation>La pluie tombe</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="36"/><source>Rain is rolled for from turn 8, and is certain on turn 13.</source>
    <translation>On lance pour la pluie dès le tour 8 ; elle est certaine au tour 13.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Rain shakes every Company unit, which can be rallied in the command phase. Each Indian battery is shaken for a further D6 turns, rolled on its own.</source>
    <translation>La pluie ébranle toutes les unités de la Compagnie, qui peuvent être ralliées pendant la phase d’ordres. Chaque batterie indienne est ébranlée pendant 1D6 tours de plus, avec un jet par batterie.</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="68"/><source>Rain shakes the Company's units, and soaks every Indian battery</source>
    <translation>La pluie ébranle les unités de la Compagnie et trempe toutes les batteries indiennes</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Rajput horse</source>
    <translation>Cavalerie rajpoute</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="27"/><source>Rally</source>
    <translation>Rallier</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="16"/><source>Range in inches</source>
    <translation>Portée en pouces</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="26"/><source>Rash</source>
    <translation>Téméraire</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="9"/><source>Rash commanders</source>
    <translation>Commandants téméraires</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="33"/><source>Rash: on a %1 he raises his order</source>
    <translation>Téméraire : sur un %1, il relève son ordre</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="72"/><source>Rashly goes up to %1</source>
    <translation>Téméraire : passe à %1</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="364"/><source>Redoubt falls</source>
    <translation>La redoute tombe</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Redoubt garrison</source>
    <translation>Garnison de la redoute</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Redoubt guns</source>
    <translation>Canons de la redoute</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="269"/><source>Result</source>
    <translation>Résultat</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Retire never does. An order that you leave empty brings no warning.</source>
    <translation>Le repli ne le permet jamais. Un ordre laissé vide ne donne aucun avertissement.</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="28"/><source>Retire shaken</source>
    <translation>Repli, ébranlée</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="31"/><source>Retire##order</source>
    <translation>Repli</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="31"/><source>Retiring</source>
    <translation>En repli</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="52"/><source>Rockets</source>
    <translation>Fusées</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="39"/><source>Rockets move as skirmishers.</source>
    <translation>Les fusées se déplacent comme des tirailleurs.</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="38"/><source>Rockets reach 8", and never fire in a group.</source>
    <translation>Les fusées portent à 8" et ne tirent jamais en groupe.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Rockets reach 8", move and fire as skirmishers, and never fire in a group. A D6 says who is struck: 1 the battery itself, 2 its nearest friend, 3–4 the unit nearest the target, 5–6 the target. That unit loses 1 strength point.</source>
    <translation>Les fusées portent à 8", se déplacent et tirent comme des tirailleurs, et ne tirent jamais en groupe. Un D6 désigne l’unité frappée : 1 la batterie elle-même, 2 son ami le plus proche, 3–4 l’unité la plus proche de la cible, 5–6 la cible. Cette unité perd 1 point de force.</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="51"/><source>Rockets reach only %1"</source>
    <translation>Les fusées ne portent qu’à %1"</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="222"/><source>Rockets roll on a table of their own</source>
    <translation>Les fusées ont leur propre table</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="71"/><source>Roll for each Indian battery's wet powder</source>
    <translation>Lancez pour la poudre mouillée de chaque batterie indienne</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="139"/><source>Rolled each turn from turn 8, until it comes.</source>
    <translation>Un jet par tour à partir du tour 8, jusqu’à ce qu’elle tombe.</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="28"/><source>Rout</source>
    <translation>Déroute</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="129"/><source>Routed</source>
    <translation>En déroute</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="12"/><source>Rule amendments for Plassey, a club's scenario for what appears to be Principles of War</source>
    <translation>Amendements pour Plassey, un scénario de club écrit, semble-t-il, pour Principles of War</translation></message>
<message><location filename="../../resources/troops/plassey.json"/><source>Sepoys</source>
    <translation>Cipayes</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="37"/><source>Shaken</source>
    <translation>Ébranlée</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Shaken already</source>
    <translation>Déjà ébranlée</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="18"/><source>Shaken to the end of turn</source>
    <translation>Ébranlée jusqu’à la fin du tour</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="105"/><source>Shaken to the end of turn %1</source>
    <translation>Ébranlée jusqu’à la fin du tour %1</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="166"/><source>Shaken, failed by %1</source>
    <translation>Ébranlé, raté de %1</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="102"/><source>Shaken: see your book</source>
    <translation>Ébranlée : voyez votre livre</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="62"/><source>Siege artillery</source>
    <translation>Artillerie de siège</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Siege artillery, at cover</source>
    <translation>Artillerie de siège, cible à couvert</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Siege artillery, close</source>
    <translation>Artillerie de siège, de près</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Siege artillery, close, at cover</source>
    <translation>Artillerie de siège, de près, cible à couvert</translation></message>
<message><location filename="../../resources/troops/plassey.json"/><source>Siege guns</source>
    <translation>Canons de siège</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="64"/><source>Skirmishers</source>
    <translation>Tirailleurs</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="48"/><source>Skirmishers get out of a stampede's way.</source>
    <translation>Les tirailleurs s’écartent devant un emballement.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="56"/><source>Small arms</source>
    <translation>Armes légères</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Small arms, at cover</source>
    <translation>Armes légères, cible à couvert</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Small arms, close</source>
    <translation>Armes légères, de près</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Small arms, close, at cover</source>
    <translation>Armes légères, de près, cible à couvert</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>St Frais</source>
    <translation>St Frais</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="349"/><source>Stampede</source>
    <translation>Emballement</translation></message>
<message><location filename="../../model/rules/bfe/melee.cpp" line="138"/><source>Starts a melee, which then falls due in every melee phase.</source>
    <translation>Ouvre une mêlée, qui revient ensuite à chaque phase de mêlée.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="26"/><source>Steady</source>
    <translation>Ferme</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="166"/><source>Steady, failed by %1</source>
    <translation>Ferme, raté de %1</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>Straight back through their own matchlockmen.</source>
    <translation>Tout droit à travers leurs propres arquebusiers.</translation></message>
<message><location filename="../../resources/charts/plassey.json"/><source>Strength %1</source>
    <translation>Force %1</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Strength and morale</source>
    <translation>Force et moral</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="23"/><source>Strength points lost</source>
    <translation>Points de force perdus</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="18"/><source>Strikes</source>
    <translation>Frappe</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="107"/><source>Struck by rockets</source>
    <translation>Sous le feu des fusées</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="47"/><source>Struck by rockets, they test at −2.</source>
    <translation>Touchée par des fusées, l’unité teste à −2.</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="107"/><source>Struck by their own side's rockets</source>
    <translation>Sous les fusées de son propre camp</translation></message>
<message><location filename="../../model/rules/plassey/rally.cpp" line="99"/><source>Take the shaken marker off %1</source>
    <translation>Retirez le marqueur ébranlé de %1</translation></message>
<message><location filename="../../model/rules/plassey/rally.cpp" line="128"/><source>Take the shaken marker off one unit or several.</source>
    <translation>Ôter le marqueur « ébranlée » à une ou plusieurs unités.</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Tank skirmishers</source>
    <translation>Tirailleurs du bassin</translation></message>
<message><location filename="../../model/house/consequences.cpp" line="14"/><source>Target</source>
    <translation>Cible</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="26"/><source>Temper</source>
    <translation>Tempérament</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="59"/><source>Tests on</source>
    <translation>Teste sur</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>That means the units that they run into, friend and foe alike.</source>
    <translation>Il s’agit des unités qu’ils percutent, amies comme ennemies.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="41"/><source>The Company</source>
    <translation>La Compagnie</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="246"/><source>The Company takes the redoubt</source>
    <translation>La Compagnie prend la redoute</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="38"/><source>The Company's units can be rallied in their command phase.</source>
    <translation>Les unités de la Compagnie peuvent être ralliées pendant leur phase d’ordres.</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>The French guns open the day from the tank.</source>
    <translation>Les canons français ouvrent la journée depuis le bassin.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="40"/><source>The Indian army</source>
    <translation>L’armée indienne</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>The Nawab leaves on a fast camel. It was the rain that did it, and a charge that should never have been made.</source>
    <translation>Le nabab s’enfuit sur un chameau rapide. Tout s’est joué sur la pluie, et sur une charge qui n’aurait jamais dû avoir lieu.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>The battery cannot be rallied during those turns, and the rain's shaking ends with them. Rockets count as batteries; jingals do not.</source>
    <translation>La batterie ne peut pas être ralliée pendant ces tours, et l’effet de la pluie cesse avec eux. Les fusées comptent comme des batteries, mais pas les jingals.</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="19"/><source>The battery itself</source>
    <translation>La batterie elle-même</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="20"/><source>The command's strength</source>
    <translation>La force du corps</translation></message>
<message><location filename="../../model/rules/plassey/rally.cpp" line="72"/><source>The cost in command points is in your book</source>
    <translation>Le coût en points de commandement est dans votre livre</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>The elephants' jingals count as light artillery, and can shoot over a unit in front whose base they touch. For overhead fire by anything else, see your book.</source>
    <translation>Les jingals des éléphants comptent comme de l’artillerie légère, et peuvent tirer par-dessus une unité placée devant eux dont ils touchent le socle. Pour tout autre tir par-dessus des troupes, voyez votre livre.</translation></message>
<message><location filename="../../model/house/situation.cpp" line="124"/><source>The enemy</source>
    <translation>L’ennemi</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="21"/><source>The enemy is shaken</source>
    <translation>L’ennemi est ébranlé</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="161"/><source>The fire die counts as</source>
    <translation>Le dé de tir vaut</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>The game lasts 22 turns. Rain is rolled for from turn 8: it needs 6, then 5 or more, and so on, so it is certain on turn 13. It rains once, for one turn.</source>
    <translation>La partie dure 22 tours. On lance pour la pluie à partir du tour 8 : il faut 6, puis 5 ou plus, et ainsi de suite, si bien qu’elle est certaine au tour 13. Il ne pleut qu’une fois, pendant un tour.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>The game starts on the first step, and the step is the highest order that the army's commands may take. A routed unit counts for nothing.</source>
    <translation>La partie commence au premier échelon, et l’échelon est l’ordre le plus élevé que les corps de l’armée puissent recevoir. Une unité en déroute ne compte plus.</translation></message>
<message><location filename="../../resources/samples/plassey.json"/><source>The garrison hangs on for one more turn.</source>
    <translation>La garnison tient encore un tour.</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="229"/><source>The highest order that a command may take.</source>
    <translation>L’ordre le plus élevé qu’un corps puisse recevoir.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>The ladder of orders</source>
    <translation>L’échelle des ordres</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="117"/><source>The losses are in your book</source>
    <translation>Les pertes sont dans votre livre</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="62"/><source>The rain holds off</source>
    <translation>La pluie se fait attendre</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="11"/><source>The redoubt</source>
    <translation>La redoute</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="78"/><source>The redoubt fell</source>
    <translation>Chute de la redoute</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="67"/><source>The redoubt has fallen</source>
    <translation>La redoute est tombée</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="50"/><source>The redoubt's fall makes the whole Indian army test</source>
    <translation>La chute de la redoute fait tester toute l’armée indienne</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="153"/><source>The redoubt's guns ignore cover</source>
    <translation>Les canons de la redoute ignorent le couvert</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="46"/><source>The redoubt's siege guns ignore cover.</source>
    <translation>Les canons de siège de la redoute ignorent le couvert.</translation></message>
<message><location filename="../../model/house/sentences.cpp" line="82"/><source>The target</source>
    <translation>La cible</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>The tests for a stampede, the redoubt and a rout are taken at any strength. A melee brings one only to a unit that lost strength in it.</source>
    <translation>Les tests dus à un emballement, à la redoute ou à une déroute se font quelle que soit la force. Une mêlée n’en impose un qu’à l’unité qui y a perdu de la force.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>The turn</source>
    <translation>Le tour</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="39"/><source>The turn on which the rain comes</source>
    <translation>Le tour où vient la pluie</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="21"/><source>The unit nearest the target</source>
    <translation>L’unité la plus proche de la cible</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="263"/><source>There is no redoubt to take</source>
    <translation>Il n’y a pas de redoute à prendre</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="127"/><source>They stampede: roll for the direction</source>
    <translation>Ils s’emballent : lancez pour la direction</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="57"/><source>This brings a test only at strength %1 or less</source>
    <translation>Cela n’impose un test qu’à une force de %1 ou moins</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>This is free. It may pass the army's ladder, until the army drops another step, but never the limit for half strength.</source>
    <translation>C’est gratuit. L’ordre peut dépasser l’échelle de l’armée, jusqu’à ce que celle-ci descende d’un nouvel échelon, mais jamais la limite d’un corps réduit de moitié.</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="39"/><source>This is the last turn.</source>
    <translation>C’est le dernier tour.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>This is the test for being struck by rockets, and a unit that is both takes −2 only once. Elephants count as mounted.</source>
    <translation>Il s’agit du test dû à un impact de fusées, et une unité à la fois irrégulière et montée ne subit le −2 qu’une fois. Les éléphants comptent comme montés.</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="137"/><source>Those who see it may run too</source>
    <translation>Ceux qui la voient peuvent fuir à leur tour</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="207"/><source>To either side, at any moment, once.</source>
    <translation>Pour l’un ou l’autre camp, à tout moment, une seule fois.</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="120"/><source>To which side?</source>
    <translation>Pour quel camp ?</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="235"/><source>Trampled by %1: test as if charged</source>
    <translation>Piétinement par %1 : test comme pour une charge</translation></message>
<message><location filename="../../model/roster/tournament_sheet.cpp" line="133"/><source>Troops</source>
    <translation>Troupes</translation></message>
<message><location filename="../../model/report/story.cpp" line="108"/><source>Turn %1</source>
    <translation>Tour %1</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="66"/><source>Turn of the rain</source>
    <translation>Tour de la pluie</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="205"/><source>Under fire from %1</source>
    <translation>Sous le feu de %1</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="88"/><source>Unreliable</source>
    <translation>Peu fiable</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="7"/><source>Unreliable commanders</source>
    <translation>Commandants peu fiables</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="76"/><source>Unreliable: drops to %1</source>
    <translation>Peu fiable : descend à %1</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="35"/><source>Unreliable: on a 6 he spends 2 points lowering his order</source>
    <translation>Peu fiable : sur un 6, il dépense 2 points pour abaisser son ordre</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="103"/><source>Was on %1</source>
    <translation>Ordre précédent : %1</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>We do not have the losses from fire and melee, the result of a failed test (shaken, retire shaken or rout), or the point cost of moves and rallies. You read them from your book, and what you read is kept for the battle.</source>
    <translation>Nous n’avons ni les pertes dues au tir et à la mêlée, ni le résultat d’un test raté (ébranlée, repli ou déroute), ni le coût en points des mouvements et des ralliements. Vous les lisez dans votre livre, et ce que vous lisez est retenu pour la bataille.</translation></message>
<message><location filename="../../model/rules/plassey/fields.cpp" line="55"/><source>Weapon</source>
    <translation>Arme</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="16"/><source>Weather</source>
    <translation>Météo</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>Weather comes first. Then each side in turn plays charge reactions, firing, melee, and command and movement.</source>
    <translation>La météo vient d’abord. Puis chaque camp joue à son tour les réactions aux charges, le tir, la mêlée, et les ordres et le mouvement.</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="25"/><source>Wet</source>
    <translation>Mouillée</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="147"/><source>Wet powder</source>
    <translation>Poudre mouillée</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="159"/><source>Wet powder: further turns shaken</source>
    <translation>Poudre mouillée : tours d’ébranlement en plus</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="27"/><source>What does your book give?</source>
    <translation>Que donne votre livre ?</translation></message>
<message><location filename="../../model/rules/plassey/reminders.cpp" line="61"/><source>What moves and rallies cost in points is in your book.</source>
    <translation>Le coût en points des mouvements et des ralliements est dans votre livre.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>When the Company takes the redoubt, every Indian unit tests morale. The redoubt's guns are siege artillery, against which cover is no help.</source>
    <translation>Quand la Compagnie prend la redoute, chaque unité indienne teste son moral. Les canons de la redoute sont de l’artillerie de siège, contre laquelle le couvert ne sert à rien.</translation></message>
<message><location filename="../../resources/rules/plassey.json"/><source>When to test morale</source>
    <translation>Quand tester le moral</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="39"/><source>Where it lands</source>
    <translation>Point de chute</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="313"/><source>Whether a unit has to test, and with what modifier.</source>
    <translation>Si une unité doit tester, et avec quel modificateur.</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="154"/><source>Which battery?</source>
    <translation>Quelle batterie ?</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="388"/><source>Which commander?</source>
    <translation>Quel commandant ?</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="282"/><source>Which elephants?</source>
    <translation>Quels éléphants ?</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="86"/><source>Which friend is nearest to %1?</source>
    <translation>Quel ami est le plus proche de %1 ?</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="186"/><source>Which friends are within %1" of %2?</source>
    <translation>Quels amis sont à %1" ou moins de %2 ?</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="35"/><source>Which friends are within 8"?</source>
    <translation>Quels amis sont à 8" ou moins ?</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="306"/><source>Which rockets fire?</source>
    <translation>Quelles fusées tirent ?</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="86"/><source>Which unit is nearest to %1?</source>
    <translation>Quelle unité est la plus proche de %1 ?</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="25"/><source>Which unit is struck?</source>
    <translation>Quelle unité est frappée ?</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="223"/><source>Which units do they run into?</source>
    <translation>Quelles unités percutent-ils ?</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="350"/><source>Which way the elephants run, and whom they trample.</source>
    <translation>Où courent les éléphants, et qui ils piétinent.</translation></message>
<message><location filename="../../model/house/mechanics_rules.cpp" line="124"/><source>Who charges?</source>
    <translation>Qui charge ?</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="273"/><source>Who fires?</source>
    <translation>Qui tire ?</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="333"/><source>Who has to test because of a rout.</source>
    <translation>Qui doit tester à cause d’une déroute.</translation></message>
<message><location filename="../../model/rules/plassey/rally.cpp" line="10"/><source>Who is rallied?</source>
    <translation>Qui est rallié ?</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="338"/><source>Who routed?</source>
    <translation>Qui est en déroute ?</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="328"/><source>Who tests morale?</source>
    <translation>Qui teste son moral ?</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="235"/><source>Whose order?</source>
    <translation>L’ordre de qui ?</translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Wing 6-pounders</source>
    <translation>Pièces de 6 de l’aile</translation></message>
<message numerus="yes"><location filename="../../model/rules/plassey/ladder.cpp" line="72"/><source>With %n commands at half strength, the army is on %1</source>
    <translation><numerusform>Avec %n corps réduit de moitié, l’ordre de l’armée est %1</numerusform><numerusform>Avec %n corps réduits de moitié, l’ordre de l’armée est %1</numerusform></translation></message>
<message><location filename="../../resources/examples/plassey.json"/><source>Yar Lutuf Khan</source>
    <translation>Yar Lutuf Khan</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="117"/><source>Your book does not allow this overhead fire</source>
    <translation>Votre livre ne permet pas ce tir par-dessus</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="143"/><source>a friend routed</source>
    <translation>un ami en déroute</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="142"/><source>after a melee</source>
    <translation>après une mêlée</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="97"/><source>against %1</source>
    <translation>contre %1</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="171"/><source>at cover</source>
    <translation>cible à couvert</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="240"/><source>attack##quick entry</source>
    <translation>attaquer, attaque</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="28"/><source>certain</source>
    <translation>certaine</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="143"/><source>charged</source>
    <translation>sous une charge</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="136"/><source>close</source>
    <translation>courte portée</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="239"/><source>close##quick entry</source>
    <translation>courte, près</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="100"/><source>elephants count as gallopers</source>
    <translation>les éléphants comptent comme galopeurs</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="101"/><source>elephants count as “others”</source>
    <translation>les éléphants comptent comme « autres »</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="241"/><source>engage##quick entry</source>
    <translation>engager, engage</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="60"/><source>for any fire, loss or charge</source>
    <translation>pour tout tir, perte ou charge</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="113"/><source>his die has no 6, so he never wavers</source>
    <translation>son dé n’a pas de 6 : il ne flanche donc jamais</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="242"/><source>hold##quick entry</source>
    <translation>tenir, tient</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="33"/><source>it stays dry</source>
    <translation>le temps reste sec</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="237"/><source>long##quick entry</source>
    <translation>longue, loin</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="72"/><source>no rain roll</source>
    <translation>pas de jet de pluie</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="112"/><source>only Indian commanders are unreliable</source>
    <translation>seuls les commandants indiens sont peu fiables</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="118"/><source>only an Indian commander may change sides</source>
    <translation>seul un commandant indien peut changer de camp</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="192"/><source>open##quick entry</source>
    <translation>découvert</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="296"/><source>over, overhead##quick entry</source>
    <translation>dessus, par-dessus</translation></message>
<message><location filename="../../model/rules/plassey/weather.cpp" line="33"/><source>rain falls</source>
    <translation>la pluie tombe</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="145"/><source>rash</source>
    <translation>téméraire</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="116"/><source>rash commanders are switched off</source>
    <translation>l’option des commandants téméraires est désactivée</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="32"/><source>retire retires##quick entry</source>
    <translation>repli replie</translation></message>
<message><location filename="../../model/rules/plassey/ladder.cpp" line="243"/><source>retire##quick entry</source>
    <translation>replier, repli</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="93"/><source>rockets, within %1"</source>
    <translation>fusées, à %1" au plus</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="28"/><source>rout routs##quick entry</source>
    <translation>déroute deroute</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="185"/><source>routed</source>
    <translation>en déroute</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="113"/><source>shake##quick entry</source>
    <translation>ébranlée ebranlee</translation></message>
<message><location filename="../../model/rules/plassey/firing.cpp" line="137"/><source>shaken</source>
    <translation>ébranlé</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="63"/><source>shaken to the end of turn %1</source>
    <translation>ébranlée jusqu’à la fin du tour %1</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="142"/><source>struck by rockets</source>
    <translation>sous les fusées</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="105"/><source>struck in the flank</source>
    <translation>attaque de flanc</translation></message>
<message><location filename="../../model/rules/plassey/melee.cpp" line="105"/><source>struck in the rear</source>
    <translation>attaque par l’arrière</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="117"/><source>the Indian army starts on Engage at most</source>
    <translation>l’armée indienne commence au mieux sur l’ordre Engager</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="143"/><source>the redoubt fell</source>
    <translation>chute de la redoute</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="31"/><source>to the front</source>
    <translation>vers l’avant</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="32"/><source>to the left</source>
    <translation>vers la gauche</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="34"/><source>to the rear</source>
    <translation>vers l’arrière</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="33"/><source>to the right</source>
    <translation>vers la droite</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="143"/><source>trampled</source>
    <translation>piétinement</translation></message>
<message><location filename="../../model/rules/plassey/command.cpp" line="143"/><source>uncommitted</source>
    <translation>non déclaré</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="142"/><source>under artillery fire</source>
    <translation>sous le feu de l’artillerie</translation></message>
<message><location filename="../../model/rules/plassey/display.cpp" line="61"/><source>under artillery or rockets</source>
    <translation>sous l’artillerie ou les fusées</translation></message>
<message><location filename="../../model/rules/plassey/morale.cpp" line="142"/><source>under musketry</source>
    <translation>sous la mousqueterie</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="18"/><source>unreliable</source>
    <translation>peu fiable</translation></message>
<message><location filename="../../model/rules/plassey/plassey.cpp" line="114"/><source>unreliable commanders are switched off</source>
    <translation>l’option des commandants peu fiables est désactivée</translation></message>
</context>
</TS>
