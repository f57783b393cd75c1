<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="43"/><source>%1 %2 UD</source>
    <translation>%1 %2 UD</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="114"/><source>%1 (%2), then %3 (%4)</source>
    <translation>%1 (%2), puis %3 (%4)</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="149"/><source>%1 († unconfirmed)</source>
    <translation>%1 († non confirmé)</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="145"/><source>%1 (‡ fourth edition)</source>
    <translation>%1 (‡ quatrième édition)</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="24"/><source>%1 CP</source>
    <translation>%1 PC</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="106"/><source>%1 UD</source>
    <translation>%1 UD</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="30"/><source>%1 adds the difference</source>
    <translation>%1 : la différence s’ajoute au dé</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="114"/><source>%1 and %2 fight on</source>
    <translation>%1 et %2 continuent le combat</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="224"/><source>%1 are disordered</source>
    <translation>%1 : en désordre</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="41"/><source>%1 began the phase in melee: each order costs 1 more.</source>
    <translation>%1 a commencé la phase en mêlée : chaque ordre coûte 1 de plus.</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="71"/><source>%1 contacts %2</source>
    <translation>%1 contacte %2</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="54"/><source>%1 do not rally</source>
    <translation>%1 : pas de ralliement</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="240"/><source>%1 does %2 no harm</source>
    <translation>%1 ne fait aucun mal à %2</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="226"/><source>%1 escapes</source>
    <translation>%1 s’échappe</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="200"/><source>%1 evade</source>
    <translation>%1 : esquive</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="199"/><source>%1 evades</source>
    <translation>%1 esquive</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="109"/><source>%1 flee the table</source>
    <translation>%1 : fuite hors de la table</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="57"/><source>%1 goes %2</source>
    <translation>%1 parcourt %2</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="56"/><source>%1 goes %2 UD</source>
    <translation>%1 parcourt %2 UD</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/orders.cpp" line="63"/><source>%1 has %n command points left</source>
    <translation><numerusform>Il reste %n point de commandement à %1</numerusform><numerusform>Il reste %n points de commandement à %1</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="76"/><source>%1 has charged or evaded, and cannot shoot</source>
    <translation>%1 a chargé ou esquivé, et ne peut pas tirer</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="79"/><source>%1 has nothing to shoot with</source>
    <translation>%1 n’a pas d’arme de tir</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="71"/><source>%1 has shot already in this sequence</source>
    <translation>%1 a déjà tiré dans cette séquence</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="42"/><source>%1 hesitates</source>
    <translation>%1 hésite</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="49"/><source>%1 hesitates no more</source>
    <translation>%1 n’hésite plus</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="38"/><source>%1 hesitates until he rolls %2 or is attacked.</source>
    <translation>%1 hésite jusqu’à obtenir %2 ou être attaqué.</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="75"/><source>%1 hits %2 in the flank</source>
    <translation>%1 prend %2 de flanc</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="76"/><source>%1 hits %2 in the rear</source>
    <translation>%1 prend %2 à revers</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="112"/><source>%1 in the flank</source>
    <translation>%1 sur le flanc</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="112"/><source>%1 in the rear</source>
    <translation>%1 sur l’arrière</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="138"/><source>%1 is displaced, and cannot move</source>
    <translation>%1 subit un décalage et ne peut pas bouger</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="73"/><source>%1 is in melee, and cannot shoot</source>
    <translation>%1 est en mêlée et ne peut pas tirer</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="231"/><source>%1 is lost</source>
    <translation>%1 : général perdu</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="50"/><source>%1 is moved 1 UD away</source>
    <translation>%1 s’écarte de 1 UD</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="84"/><source>%1 is not among this list's terrains</source>
    <translation>%1 : ce terrain n’est pas de cette liste</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="194"/><source>%1 is not of the troops that may evade</source>
    <translation>%1 ne fait pas partie des troupes qui peuvent esquiver</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="224"/><source>%1 lose cohesion</source>
    <translation>%1 : perte de cohésion</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="206"/><source>%1 loses %2##cohesion</source>
    <translation>%1 perd %2</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/combat.cpp" line="97"/><source>%1 loses %n points</source>
    <translation><numerusform>%1 perd %n point</numerusform><numerusform>%1 perd %n points</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="309"/><source>%1 more to break</source>
    <translation>à %1 du seuil</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="206"/><source>%1 must continue its charge</source>
    <translation>%1 doit continuer sa charge</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="22"/><source>%1 of %2 CP</source>
    <translation>%1 PC sur %2</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/pursuit.cpp" line="49"/><source>%1 pursue</source>
    <translation><numerusform>%1 poursuit</numerusform><numerusform>%1 poursuivent</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="75"/><source>%1 rally</source>
    <translation>%1 : ralliement</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="120"/><source>%1 rampage straight ahead</source>
    <translation>%1 : furie droit devant</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="120"/><source>%1 rampage to their left</source>
    <translation>%1 : furie vers leur gauche</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="121"/><source>%1 rampage to their rear</source>
    <translation>%1 : furie vers l’arrière</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="121"/><source>%1 rampage to their right</source>
    <translation>%1 : furie vers leur droite</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="87"/><source>%1 routs</source>
    <translation>%1 en déroute</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="83"/><source>%1 run, and harm nobody</source>
    <translation>%1 : en fuite, sans gêner personne</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="49"/><source>%1 still hesitates</source>
    <translation>%1 hésite encore</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="210"/><source>%1 stops before a zone of control</source>
    <translation>%1 s’arrête avant une zone de contrôle</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="83"/><source>%1 supports %2</source>
    <translation>%1 : en soutien de %2</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="165"/><source>%1 to %2##scores</source>
    <translation>%1 à %2</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="122"/><source>%1 turns to face %2</source>
    <translation>%1 fait face à %2</translation></message>
<message><location filename="../../model/rules/adlg/campaign.cpp" line="23"/><source>%1 was lost. A successor leads the corps, with the same rating unless you change it.</source>
    <translation>%1 n’est plus. Un successeur mène le corps, avec la même valeur à moins que vous ne la changiez.</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="102"/><source>%1 wins</source>
    <translation>%1 gagne</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="118"/><source>%1+ within 4 UD of the enemy, %2+ beyond</source>
    <translation>%1+ à 4 UD ou moins de l’ennemi, %2+ au-delà</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="117"/><source>%1+, in melee</source>
    <translation>%1+, en mêlée</translation></message>
<message><location filename="../../model/lists/tally.cpp" line="138"/><source>%1, allied</source>
    <translation>%1, allié</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="136"/><source>%1, allied: %2 points, of which the commander %3</source>
    <translation>%1, allié : %2 points, dont %3 pour le général</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="31"/><source>%1, then %2</source>
    <translation>%1, puis %2</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="94"/><source>%1: %2 of %3 (%4).</source>
    <translation>%1 : %2 sur %3 (%4).</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="138"/><source>%1: %2 points, of which the commander %3</source>
    <translation>%1 : %2 points, dont %3 pour le général</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/command.cpp" line="59"/><source>%1: %n command points</source>
    <translation><numerusform>%1 : %n point de commandement</numerusform><numerusform>%1 : %n points de commandement</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="146"/><source>%1: a charge</source>
    <translation>%1 : charge</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="155"/><source>%1: a furious charge costs the loser more</source>
    <translation>%1 : la charge furieuse coûte davantage au perdant</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="167"/><source>%1: a new melee</source>
    <translation>%1 : nouvelle mêlée</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="72"/><source>%1: a strategist</source>
    <translation>%1 : un stratège</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="131"/><source>%1: an ambush</source>
    <translation>%1 : embuscade</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="70"/><source>%1: an order</source>
    <translation>%1 : ordre</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/orders.cpp" line="82"/><source>%1: an order for %n points</source>
    <translation><numerusform>%1 : ordre à %n point</numerusform><numerusform>%1 : ordre à %n points</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="187"/><source>%1: armour</source>
    <translation>%1 : armure</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="69"/><source>%1: at most %2, not %3</source>
    <translation>%1 : %2 au plus, et non %3</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="126"/><source>%1: broken. Finish this sequence's melees and routs: if the enemy breaks too, it is a draw.</source>
    <translation>%1 : seuil atteint. Terminez les mêlées et les déroutes de cette séquence : si l’ennemi cède aussi, la partie est nulle.</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="148"/><source>%1: charge at %2</source>
    <translation>%1 : charge sur %2</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="77"/><source>%1: command points</source>
    <translation>%1 : points de commandement</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="59"/><source>%1: commander</source>
    <translation>%1 : général</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="155"/><source>%1: contact</source>
    <translation>%1 : contact</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="157"/><source>%1: contact with %2</source>
    <translation>%1 : contact avec %2</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="337"/><source>%1: demoralised, at %2 of %3</source>
    <translation>%1 : armée démoralisée, à %2 sur %3</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="137"/><source>%1: displaced</source>
    <translation>%1 : déplacement forcé</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="73"/><source>%1: elite, on a low die</source>
    <translation>%1 : élite, sur un petit dé</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="73"/><source>%1: evade or adjusted charge</source>
    <translation>%1 : esquive ou charge ajustée</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="70"/><source>%1: half the commanders' values, rounded down</source>
    <translation>%1 : moitié des valeurs des généraux, arrondie à l’inférieur</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="99"/><source>%1: initiative won</source>
    <translation>%1 : initiative gagnée</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="82"/><source>%1: it needs a troop type or a cohesion</source>
    <translation>%1 : il faut un type de troupe ou une cohésion</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="87"/><source>%1: its troop type has a cohesion of %2, not %3</source>
    <translation>%1 : ce type de troupe a une cohésion de %2, et non de %3</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="90"/><source>%1: its weight counts only with weighted demoralisation</source>
    <translation>%1 : le poids ne compte qu’avec la démoralisation pondérée</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="134"/><source>%1: losing, with better armour</source>
    <translation>%1 : perd, avec une meilleure armure</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="135"/><source>%1: losing, with missile support</source>
    <translation>%1 : perd, avec tir de soutien</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="75"/><source>%1: mediocre, on a high die</source>
    <translation>%1 : médiocre, sur un gros dé</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="125"/><source>%1: not counted until it is read from your book</source>
    <translation>%1 : ignoré tant qu’il n’est pas lu dans votre livre</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="64"/><source>%1: panic</source>
    <translation>%1 : panique</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="175"/><source>%1: protection</source>
    <translation>%1 : protection</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="44"/><source>%1: rally</source>
    <translation>%1 : ralliement</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="127"/><source>%1: rampage</source>
    <translation>%1 : furie</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="76"/><source>%1: rout</source>
    <translation>%1 : déroute</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="189"/><source>%1: routed</source>
    <translation>%1 : en déroute</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="74"/><source>%1: scouting</source>
    <translation>%1 : éclaireurs</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="126"/><source>%1: see book</source>
    <translation>%1 : voir le livre</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="217"/><source>%1: shooting</source>
    <translation>%1 : tir</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="221"/><source>%1: shot at %2</source>
    <translation>%1 : tir sur %2</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="42"/><source>%1: supported by</source>
    <translation>%1 : soutien de</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="52"/><source>%1: supports</source>
    <translation>%1 : soutiens</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="339"/><source>%1: the army breaks</source>
    <translation>%1 : l’armée est démoralisée</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="197"/><source>%1: the camp falls</source>
    <translation>%1 : le camp tombe</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="203"/><source>%1: the camp holds</source>
    <translation>%1 : le camp tient</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="217"/><source>%1: the commander's fate</source>
    <translation>%1 : le sort du général</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="197"/><source>%1: the fortified camp falls</source>
    <translation>%1 : le camp fortifié tombe</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="33"/><source>%1: there is no cohesion to regain</source>
    <translation>%1 : aucune cohésion à regagner</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="138"/><source>%1: winning, with two-handed weapons</source>
    <translation>%1 : gagne, avec des armes à deux mains</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="129"/><source>%1: your own modifier</source>
    <translation>%1 : votre modificateur</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/combat.cpp" line="178"/><source>%3 loses %n points (%1 to %2)</source>
    <translation><numerusform>%3 perd %n point (%1 à %2)</numerusform><numerusform>%3 perd %n points (%1 à %2)</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="175"/><source>%3 routs (%1 to %2)</source>
    <translation>%3 part en déroute (%1 à %2)</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/command.cpp" line="19"/><source>%n command points</source>
    <translation><numerusform>%n point de commandement</numerusform><numerusform>%n points de commandement</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/demoralisation.cpp" line="187"/><source>%n demoralisation points</source>
    <translation><numerusform>%n point de démoralisation</numerusform><numerusform>%n points de démoralisation</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/round.cpp" line="93"/><source>%n more units are moved 1 UD away</source>
    <translation><numerusform>%n autre unité est écartée de 1 UD</numerusform><numerusform>%n autres unités sont écartées de 1 UD</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/orders.cpp" line="62"/><source>%n points left</source>
    <translation><numerusform>Il reste %n point</numerusform><numerusform>Il reste %n points</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/melee.cpp" line="116"/><source>%n supports</source>
    <translation><numerusform>%n soutien</numerusform><numerusform>%n soutiens</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/setup.cpp" line="142"/><source>%n units are hidden</source>
    <translation><numerusform>%n unité est cachée</numerusform><numerusform>%n unités sont cachées</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/demoralisation.cpp" line="90"/><source>%n units disordered</source>
    <translation><numerusform>%n unité en désordre</numerusform><numerusform>%n unités en désordre</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/demoralisation.cpp" line="92"/><source>%n units fled</source>
    <translation><numerusform>%n unité en fuite</numerusform><numerusform>%n unités en fuite</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/costs.cpp" line="95"/><source>%n units have no troop type, so their factors will be asked for in battle</source>
    <translation><numerusform>%n unité n’a pas de type de troupe : ses facteurs seront demandés en bataille</numerusform><numerusform>%n unités n’ont pas de type de troupe : leurs facteurs seront demandés en bataille</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/demoralisation.cpp" line="94"/><source>%n units routed</source>
    <translation><numerusform>%n unité en déroute</numerusform><numerusform>%n unités en déroute</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="136"/><source>1 UD</source>
    <translation>1 UD</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>1 UD less on a die up to</source>
    <translation>1 UD de moins sur un dé jusqu’à</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="42"/><source>1 UD less than its move</source>
    <translation>1 UD de moins que son mouvement</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>1 UD more on a die from</source>
    <translation>1 UD de plus sur un dé à partir de</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="42"/><source>1 UD more than its move</source>
    <translation>1 UD de plus que son mouvement</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="128"/><source>1 ahead · 2 left · 3 right · 4–6 rear</source>
    <translation>1 devant · 2 gauche · 3 droite · 4–6 arrière</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>100 points</source>
    <translation>100 points</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="58"/><source>100, 200, 300 or 400 points.</source>
    <translation>100, 200, 300 ou 400 points.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="120"/><source>1: ahead</source>
    <translation>1 : devant</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>200 points</source>
    <translation>200 points</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="121"/><source>2: left</source>
    <translation>2 : à gauche</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>300 points</source>
    <translation>300 points</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="122"/><source>3: right</source>
    <translation>3 : à droite</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>400 points</source>
    <translation>400 points</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="123"/><source>4–6: rear</source>
    <translation>4–6 : derrière</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="59"/><source>5 UD</source>
    <translation>5 UD</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="60"/><source>60 Greeks at Leuctra</source>
    <translation>60 Grecs à Leuctres</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="87"/><source>A bonus in the first round against medium foot.</source>
    <translation>Un bonus au premier round contre l’infanterie moyenne.</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="88"/><source>A charge obeys zones of control</source>
    <translation>Une charge respecte les zones de contrôle</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="257"/><source>A charge or pursuit that you settled yourselves. The melee will fall due.</source>
    <translation>Une charge ou une poursuite que vous avez réglée vous-mêmes. La mêlée sera à faire.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="95"/><source>A charger stops before the zone of a new enemy that it cannot reach.</source>
    <translation>L’unité qui charge s’arrête avant la zone d’un nouvel ennemi qu’elle ne peut atteindre.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A commander in melee</source>
    <translation>Général en mêlée</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A commander may be included in Frankish knights.</source>
    <translation>Un général peut être inclus dans des chevaliers francs.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A commander, besides his value</source>
    <translation>Un général, en plus de sa valeur</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A corps has half of a D6 plus its commander's value in points, rounded up, and he has one more of his own. An order costs 1, with 1 more out of range and 1 more if difficult. Holding impetuous troops costs 3. An allied or unreliable corps hesitates on a first roll of 1, until it rolls 6 or is attacked.</source>
    <translation>Un corps a pour points la moitié de la somme d’un D6 et de la valeur de son général, arrondie au supérieur, et celui-ci a en plus un point gratuit. Un ordre coûte 1, plus 1 hors de portée et plus 1 s’il est difficile. Retenir des impétueux coûte 3. Un corps allié ou peu fiable hésite sur un premier jet de 1, jusqu’à obtenir 6 ou être attaqué.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A corps hesitates on a first roll up to</source>
    <translation>Un corps hésite sur un premier jet jusqu’à</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="128"/><source>A corps that is attacked stops hesitating</source>
    <translation>Un corps attaqué cesse d’hésiter</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="221"/><source>A die each, with factors and modifiers. The loser loses cohesion.</source>
    <translation>Un dé chacun, avec facteurs et modificateurs. Le perdant perd de la cohésion.</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="159"/><source>A die each. The army with the higher value adds the difference.</source>
    <translation>Un dé chacun. L’armée qui a la plus forte valeur ajoute la différence.</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="46"/><source>A die up to %1 takes 1 UD off the move, and one from %2 adds 1 UD</source>
    <translation>Jusqu’à %1, le dé retire 1 UD au mouvement ; à partir de %2, il ajoute 1 UD</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="12"/><source>A difficult manoeuvre</source>
    <translation>Manœuvre difficile</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="95"/><source>A disordered unit tries to regain a cohesion point.</source>
    <translation>Une unité en désordre tente de regagner un point de cohésion.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="247"/><source>A draw: both armies are demoralised</source>
    <translation>Match nul : les deux armées sont démoralisées</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="359"/><source>A draw: neither army is demoralised</source>
    <translation>Match nul : aucune armée n’est démoralisée</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A fortified camp adds to the break point</source>
    <translation>Un camp fortifié ajoute au seuil</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A fortified camp in larger games</source>
    <translation>Camp fortifié dans les grandes parties</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A fortified camp's 9 at 300 points and 12 at 400 are published, and always apply.</source>
    <translation>Les 9 d’un camp fortifié à 300 points et ses 12 à 400 sont publiés, et s’appliquent toujours.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A fortified camp, at 200 points</source>
    <translation>Un camp fortifié, à 200 points</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A fortified camp, for each 100 points</source>
    <translation>Camp fortifié, par tranche de 100 points</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="128"/><source>A friend displaced by conforming cannot move in its movement phase</source>
    <translation>Un ami déplacé par une conformation ne peut pas bouger à sa phase de mouvement</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A friend that is pushed aside by conforming cannot move in its movement phase.</source>
    <translation>Un ami poussé par une conformation ne peut pas bouger à sa phase de mouvement.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A friend that stands beside a fighting unit, and is in no melee, overlaps for +1; it can do so on both its sides. A friend on the enemy's flank or rear adds its own basic factor and 1. Each flank counts one supporter, and so does the rear. Only the unit that fights takes the +1 for a flank or rear. We found this for the fourth edition only‡.</source>
    <translation>Un ami placé à côté d’une unité qui combat, et qui n’est dans aucune mêlée, déborde pour +1 ; il peut le faire de ses deux côtés. Un ami sur le flanc ou l’arrière de l’ennemi ajoute son propre facteur de base et 1. Chaque flanc compte un soutien, et l’arrière aussi. Seule l’unité qui combat prend le +1 de flanc ou d’arrière. Nous n’avons trouvé cela que pour la quatrième édition‡.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="102"/><source>A heavy unit</source>
    <translation>Une unité lourde</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="34"/><source>A heavy unit may destroy one more light infantry unit in pursuit</source>
    <translation>Une unité lourde peut détruire une autre infanterie légère en poursuite</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="86"/><source>A heavy unit may destroy one more light infantry unit in pursuit.</source>
    <translation>Une unité lourde peut détruire une autre infanterie légère en poursuite.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A heavy unit that contacts light infantry in the open conforms to it, and destroys it in the melee phase, unless that heavy unit is in melee already. Of several it destroys one then, and perhaps another in pursuit. The others are moved 1 UD away.</source>
    <translation>Une unité lourde qui contacte de l’infanterie légère en terrain clair s’y conforme et la détruit en phase de mêlée, sauf si elle est elle-même déjà en mêlée. S’il y en a plusieurs, elle en détruit une alors, et peut-être une autre en poursuite. Les autres sont écartées de 1 UD.</translation></message>
<message><location filename="../../model/rules/adlg/campaign.cpp" line="8"/><source>A loss is a routed unit, and it returns whole or not at all: with half, every second one. Disorder ends with the battle.</source>
    <translation>Une perte est une unité en déroute, qui revient entière ou pas du tout : une sur deux pour la moitié. Le désordre prend fin avec la bataille.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A lost camp at other budgets</source>
    <translation>Camp perdu, aux autres budgets</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="130"/><source>A minus favours %1. It is kept for the next round.</source>
    <translation>Négatif, il favorise %1. Il est retenu pour le round suivant.</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="15"/><source>A move or charge</source>
    <translation>Mouvement ou charge</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A new zone of control</source>
    <translation>Une nouvelle zone de contrôle</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A rally beyond 4 UD</source>
    <translation>Un ralliement au-delà de 4 UD</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A rally in melee</source>
    <translation>Un ralliement en mêlée</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A rally within 4 UD</source>
    <translation>Un ralliement à 4 UD ou moins</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A rout costs each friend within 1 UD behind a cohesion point. Routed elephants rampage on a D6: 1 ahead, 2 left, 3 right, 4–6 to the rear. All but light infantry within 1 UD that way lose a point.</source>
    <translation>Une déroute coûte un point de cohésion à chaque ami à 1 UD ou moins derrière. Les éléphants en déroute entrent en furie, selon un D6 : 1 devant, 2 à gauche, 3 à droite, 4–6 derrière. À 1 UD ou moins de ce côté, tous perdent un point, sauf l’infanterie légère.</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="34"/><source>A row with no name</source>
    <translation>Ligne sans nom</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A row's factor against each column. Pikemen, levy and foot knights count as heavy infantry; cataphracts and heavy chariots as knights; camelry and light chariots as light horse or cavalry.</source>
    <translation>Le facteur d’une ligne contre chaque colonne. Les piquiers, les levées et les chevaliers à pied comptent comme infanterie lourde ; les cataphractes et les chars lourds comme chevaliers ; les chameliers et les chars légers comme cavalerie légère ou cavalerie.</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="135"/><source>A row's minimum and maximum, for the main army or an ally.</source>
    <translation>Le minimum et le maximum d’une ligne, pour l’armée principale ou un allié.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A scythed chariot has no basic factor. In the first round an enemy on its front loses its own factor, its supports and its impact. Light medium infantry and war wagons keep their factor, elephants keep their impact, and javelins still add 1: so bowmen, crossbowmen, wagons and light troops with javelins fight at +1, and javelinmen at +2. The chariot's own supports count.</source>
    <translation>Un char à faux n’a pas de facteur de base. Au premier round, un ennemi sur son front perd son propre facteur, ses soutiens et son impact. L’infanterie moyenne légère et les chariots de guerre gardent leur facteur, les éléphants leur impact, et les javelots ajoutent toujours 1 : archers, arbalétriers, chariots et troupes légères à javelot combattent donc à +1, et les javeliniers à +2. Les soutiens du char comptent.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="103"/><source>A second enemy</source>
    <translation>Un second ennemi</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A second unit against the enemy's front counts as an overlap. Where two compete for a flank, the better counts.</source>
    <translation>Une seconde unité contre le front de l’ennemi compte comme un débord. Si deux unités se disputent un flanc, la meilleure compte.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A shooter's D6, with 1 for each extra shooter up to 3, must beat the target's D6 plus protection to take one cohesion point. A rally regains one point on 3 or more beyond 4 UD of the enemy, 4 within, and 5 in melee. An evade or adjusted charge goes 1 UD less on a 1–2, and 1 UD more on a 5–6.</source>
    <translation>Le D6 du tireur, plus 1 par tireur supplémentaire jusqu’à 3, doit battre le D6 de la cible plus sa protection pour lui ôter un point de cohésion. Un ralliement rend un point sur 3 ou plus au-delà de 4 UD de l’ennemi, 4 en deçà, et 5 en mêlée. Une esquive ou une charge ajustée fait 1 UD de moins sur 1–2, et 1 UD de plus sur 5–6.</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="17"/><source>A side sector</source>
    <translation>Un secteur latéral</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="21"/><source>A straight charge within its own zone of control</source>
    <translation>Une charge tout droit dans sa propre zone de contrôle</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A strategist adds to initiative</source>
    <translation>Un stratège ajoute à l’initiative</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="87"/><source>A target is shot at once in a phase, by all its shooters together</source>
    <translation>Une cible ne subit qu’un tir par phase, de tous ses tireurs réunis</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="95"/><source>A tie: roll again</source>
    <translation>Égalité : relancez</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A unit disordered</source>
    <translation>Une unité en désordre</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="153"/><source>A unit fights one round in each sequence</source>
    <translation>Une unité livre un seul round par séquence</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A unit fled</source>
    <translation>Une unité en fuite</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="177"/><source>A unit in melee neither evades nor charges</source>
    <translation>Une unité en mêlée n’esquive pas et ne charge pas</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="146"/><source>A unit in melee that is hit in flank or rear loses a cohesion point at once</source>
    <translation>Une unité en mêlée prise de flanc ou à revers perd aussitôt un point de cohésion</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A unit makes no uncontrolled charge that would leave it in terrain that penalises it in combat. Ignore line F of the example on page 42.</source>
    <translation>Une unité ne fait pas de charge incontrôlée qui la laisserait dans un terrain qui la pénalise au combat. Ignorez la ligne F de l’exemple de la page 42.</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="83"/><source>A unit on a flank that cannot conform there may conform to the enemy's front.</source>
    <translation>Une unité sur un flanc qui ne peut s’y conformer peut se conformer au front de l’ennemi.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A unit on an enemy's flank that has no legal way to conform there may conform to that enemy's front.</source>
    <translation>Une unité sur le flanc d’un ennemi qui ne peut s’y conformer dans les règles peut se conformer à son front.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>A unit routed</source>
    <translation>Une unité en déroute</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A unit routed by shooting waits for the same phase. One routed during movement goes at once.</source>
    <translation>Une unité mise en déroute par un tir attend la même phase. Celle qui l’est pendant le mouvement part aussitôt.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>A unit that is in melee loses a cohesion point at once when troops other than light troops, artillery and wagons hit its flank or rear, but only once in a sequence. A wagon loses none. We found this for the fourth edition only‡.</source>
    <translation>Une unité en mêlée perd aussitôt un point de cohésion quand des troupes autres que les troupes légères, l’artillerie et les chariots la prennent de flanc ou à revers, mais une seule fois par séquence. Un chariot n’en perd pas. Nous n’avons trouvé cela que pour la quatrième édition‡.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="152"/><source>A unit that was in melee already destroys no light infantry by contact</source>
    <translation>Une unité déjà en mêlée ne détruit pas d’infanterie légère par simple contact</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="95"/><source>Achaeans</source>
    <translation>Achéens</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="164"/><source>Added to our price, where your book's differs.</source>
    <translation>Ajouté à notre prix, si celui de votre livre diffère.</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="204"/><source>Adjusted charge of %1</source>
    <translation>Charge ajustée de %1</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="54"/><source>Adjutant's own list, made for an example. It is from no book.</source>
    <translation>Liste propre à Adjutant, faite pour un exemple. Elle ne vient d’aucun livre.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="73"/><source>After conforming, what will it face?</source>
    <translation>Après conformation, qui affrontera-t-elle ?</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="10"/><source>After conforming, will it support a friend?</source>
    <translation>Après conformation, soutiendra-t-elle un ami ?</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="10"/><source>Against whom?</source>
    <translation>Contre qui ?</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Agema</source>
    <translation>Agéma</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="110"/><source>All but light infantry within 1 UD that way lose a cohesion point</source>
    <translation>À 1 UD ou moins de ce côté, tous perdent un point de cohésion, sauf l’infanterie légère</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>All other modifiers stand. In rough terrain the chariot fights at −2 and has no furious charge. Elephants and camels do not panic it, and two-handed weapons gain nothing against its single cohesion point. Its furious charge cancels the armour of foot, so only a mounted enemy's counts. From the second round the enemy has its factor and supports again.</source>
    <translation>Tous les autres modificateurs s’appliquent. En terrain accidenté, le char combat à −2 et sans charge furieuse. Éléphants et chameaux ne le paniquent pas, et les armes à deux mains ne gagnent rien contre son unique point de cohésion. Sa charge furieuse annule l’armure de l’infanterie : seule compte celle d’un ennemi monté. Dès le deuxième round, l’ennemi retrouve son facteur et ses soutiens.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="87"/><source>Allied</source>
    <translation>Allié</translation></message>
<message><location filename="../../resources/examples/heraclea.json"/><source>Allied cavalry</source>
    <translation>Cavalerie alliée</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Allied hoplites</source>
    <translation>Hoplites alliés</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="383"/><source>Ally's list</source>
    <translation>Liste de l’allié</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Ambushes</source>
    <translation>Embuscades</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="62"/><source>Ambushes stay 5 UD from the middle line, but for the defender's in the side sectors.</source>
    <translation>Les embuscades restent à 5 UD de la ligne médiane, sauf celles du défenseur dans les secteurs latéraux.</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="29"/><source>Ambushes stay 5 UD from the middle, but the defender's may reach it in the side sectors.</source>
    <translation>Les embuscades restent à 5 UD du milieu, mais celles du défenseur peuvent l’atteindre dans les secteurs latéraux.</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="12"/><source>An allied corps</source>
    <translation>Un corps allié</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="89"/><source>An allied or unreliable corps hesitates on a first roll of %1</source>
    <translation>Un corps allié ou peu fiable hésite sur un premier jet de %1</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="34"/><source>An ally's minima and maxima are halved</source>
    <translation>Les minima et maxima d’un allié sont divisés par deux</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>An army of 200 points has three corps. At 100 it has one, with list limits halved; at 300 four, with limits half as large again; at 400 the limits are doubled, which no source of ours confirms. A fortified camp costs 3 for each 100 points.</source>
    <translation>Une armée de 200 points a trois corps. À 100, elle en a un, et les limites de liste sont divisées par deux ; à 300, quatre, et les limites sont multipliées par 1,5 ; à 400, elles sont doublées, ce qu’aucune de nos sources ne confirme. Un camp fortifié coûte 3 par tranche de 100 points.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="365"/><source>An army's losses against its break point.</source>
    <translation>Les pertes d’une armée face à son seuil.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="85"/><source>An enemy whose zone covers the front edge comes first, however near another is.</source>
    <translation>L’ennemi dont la zone couvre le front passe en premier, si proche que soit un autre.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="107"/><source>An impetuous unit must continue its charge</source>
    <translation>Une unité impétueuse doit continuer sa charge</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>An included, allied or unreliable commander</source>
    <translation>Général inclus, allié ou peu fiable</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="38"/><source>An order</source>
    <translation>Un ordre</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="199"/><source>An uncontrolled charge</source>
    <translation>Charge incontrôlée</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="114"/><source>An uncontrolled charge needs no order</source>
    <translation>Une charge incontrôlée ne demande aucun ordre</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>An uncontrolled charge needs no order.</source>
    <translation>Une charge incontrôlée ne demande aucun ordre.</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="16"/><source>Ancient and medieval battles by the third edition, with its official amendments.</source>
    <translation>Batailles antiques et médiévales selon la troisième édition, avec ses amendements officiels.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="36"/><source>Anglo-Irish</source>
    <translation>Anglo-Irlandais</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Antiochus III</source>
    <translation>Antiochos III</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Any of its allies may be taken as Bedouin tribes, at any date.</source>
    <translation>Tous ses alliés peuvent être pris comme tribus bédouines, à toute date.</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="83"/><source>Archers</source>
    <translation>Archers</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Argyraspids</source>
    <translation>Argyraspides</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="148"/><source>Armour</source>
    <translation>Armure</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="90"/><source>Armour: helps it when it loses to an enemy with less.</source>
    <translation>Armure : l’aide quand elle perd contre un ennemi moins protégé.</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="28"/><source>Army check</source>
    <translation>Moral de l’armée</translation></message>
<message><location filename="../../model/roster/tournament_sheet.cpp" line="96"/><source>Army list</source>
    <translation>Liste d’armée</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Artillery against elephants and wagons</source>
    <translation>Artillerie contre éléphants et chariots</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="11"/><source>At whom?</source>
    <translation>Sur qui ?</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="92"/><source>Athenian</source>
    <translation>Athéniens</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="10"/><source>Attacked in flank or rear</source>
    <translation>Pris de flanc ou de dos</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="76"/><source>Attacker</source>
    <translation>Attaquant</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="76"/><source>Attacker or defender</source>
    <translation>Attaquant ou défenseur</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="103"/><source>Attacker: %1</source>
    <translation>Attaquant : %1</translation></message>
<message><location filename="../../model/rules/adlg/fight.cpp" line="19"/><source>Basic factor</source>
    <translation>Facteur de base</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="68"/><source>Basic factor of %1</source>
    <translation>Facteur de base de %1</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Basic factors</source>
    <translation>Facteurs de base</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="294"/><source>Beat the target's die and protection to take a cohesion point.</source>
    <translation>Battez le dé et la protection de la cible pour lui ôter un point de cohésion.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Better armour, when losing</source>
    <translation>Meilleure armure, pour le perdant</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="14"/><source>Beyond 4 UD</source>
    <translation>À plus de 4 UD</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="148"/><source>Beyond what its troop type has.</source>
    <translation>En plus de celle de son type de troupe.</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Boeotian hoplites</source>
    <translation>Hoplites béotiens</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="26"/><source>Both</source>
    <translation>Les deux</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="74"/><source>Both the gap and the move that makes contact must be within the allowance.</source>
    <translation>L’écart et le mouvement de contact doivent tous deux tenir dans la capacité de mouvement.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="146"/><source>Bow</source>
    <translation>Arc</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="115"/><source>Bowmen</source>
    <translation>Archers</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Bowmen and crossbowmen, first round</source>
    <translation>Archers et arbalétriers, premier round</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Bows add 1 against mounted troops, and artillery against elephants and wagons. Slings reach 2 UD. The penalties for light or disordered shooters and for cover are in your book. From the fourth edition‡: nobody shoots into or out of a melee, or after charging or evading; a target is shot at once in a phase; extra light shooters count half each, rounded up; and quality counts as in melee.</source>
    <translation>Les arcs ajoutent 1 contre les troupes montées, et l’artillerie contre les éléphants et les chariots. Les frondes portent à 2 UD. Les malus des tireurs légers ou en désordre et du couvert sont dans votre livre. D’après la quatrième édition‡ : on ne tire ni dans une mêlée ni depuis une mêlée, ni après une charge ou une esquive ; une cible ne subit qu’un tir par phase ; les tireurs légers supplémentaires comptent pour moitié, arrondie au supérieur ; et la qualité compte comme en mêlée.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Bows against mounted troops</source>
    <translation>Arcs contre troupes montées</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Bows for cavalry</source>
    <translation>Arcs pour la cavalerie</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="19"/><source>Break point</source>
    <translation>Seuil de démoralisation</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="130"/><source>Break point: %1</source>
    <translation>Seuil de démoralisation : %1</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="113"/><source>Break point: %1 and a fortified camp</source>
    <translation>Seuil de démoralisation : %1 et un camp fortifié</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="131"/><source>Break point: %1, or %2 by weight</source>
    <translation>Seuil de démoralisation : %1, ou %2 en pondéré</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="83"/><source>Brilliant</source>
    <translation>Brillant</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="309"/><source>Broken##army</source>
    <translation>Démoralisée</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="58"/><source>Budget</source>
    <translation>Budget</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="126"/><source>Budget: %1, exceeded by %2</source>
    <translation>Budget : %1, dépassé de %2</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="127"/><source>Budget: %1, with %2 left</source>
    <translation>Budget : %1, il reste %2</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Budgets</source>
    <translation>Budgets</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="83"/><source>Camels panic horses.</source>
    <translation>Les chameaux font paniquer les chevaux.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="64"/><source>Camp</source>
    <translation>Camp</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="371"/><source>Camp falls</source>
    <translation>Camp perdu</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="82"/><source>Cappadocians</source>
    <translation>Cappadociens</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="27"/><source>Cataphracts</source>
    <translation>Cataphractes</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="37"/><source>Caught in the open</source>
    <translation>Surprise en terrain clair</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="177"/><source>Cavalry</source>
    <translation>Cavalerie</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Cavalry without impact against medium foot, first round</source>
    <translation>Cavalerie sans impact contre infanterie moyenne, premier round</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="41"/><source>Centre##corps</source>
    <translation>Centre</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="152"/><source>Charge range</source>
    <translation>Portée de charge</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="43"/><source>Charges</source>
    <translation>Charge</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="170"/><source>Checks the place, and hides the units until they act or are revealed.</source>
    <translation>Vérifie l’emplacement, et cache les unités jusqu’à ce qu’elles agissent ou soient révélées.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="24"/><source>Classical Greek</source>
    <translation>Grecs classiques</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Cleombrotus</source>
    <translation>Cléombrote</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="71"/><source>Closest points</source>
    <translation>Points les plus proches</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="18"/><source>Cohesion</source>
    <translation>Cohésion</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="14"/><source>Cohesion lost</source>
    <translation>Cohésion perdue</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Command range</source>
    <translation>Portée de commandement</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="72"/><source>Command range is %1 UD</source>
    <translation>La portée de commandement est de %1 UD</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="47"/><source>Command range: %1.</source>
    <translation>Portée de commandement : %1.</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="17"/><source>Command##roll</source>
    <translation>Commandement</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="108"/><source>Commander in melee as the phase began</source>
    <translation>Général en mêlée au début de la phase</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="158"/><source>Commander included</source>
    <translation>Général inclus</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="382"/><source>Commander lost</source>
    <translation>Général perdu</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="85"/><source>Commander-in-chief</source>
    <translation>Général en chef</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="14"/><source>Commander: %1</source>
    <translation>Général : %1</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Commanders</source>
    <translation>Généraux</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="155"/><source>Commanders are priced as at 200 points. If your book differs, give the corps extra points</source>
    <translation>Les généraux sont comptés comme à 200 points. Si votre livre diffère, donnez un supplément au corps</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="96"/><source>Commanders lost</source>
    <translation>Généraux perdus</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="77"/><source>Companions</source>
    <translation>Compagnons</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="82"/><source>Competent</source>
    <translation>Compétent</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="123"/><source>Conforming</source>
    <translation>Conformation</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Conforming after a melee</source>
    <translation>Conformation après une mêlée</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="215"/><source>Contact</source>
    <translation>Contact</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="90"/><source>Contact takes %1 UD of its %2, with wheels and turns. A slide is free</source>
    <translation>Le contact demande %1 UD sur %2, conversions et quarts de tour compris. Le décalage est gratuit</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="223"/><source>Contact with %1</source>
    <translation>Contact avec %1</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="55"/><source>Contacts, charges and rallies spend the points that their corps has rolled.</source>
    <translation>Les contacts, les charges et les ralliements dépensent les points obtenus par leur corps.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Continuing a charge</source>
    <translation>Continuer une charge</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="108"/><source>Continuing the charge is optional</source>
    <translation>Continuer la charge est facultatif</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="19"/><source>Corps</source>
    <translation>Corps</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="56"/><source>Corps at %1 points: %2 are called for, and the army has %3</source>
    <translation>Nombre de corps à %1 points : il en faut %2, et l’armée en a %3</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Corps deploy as left wing, centre and right wing, none behind another, in rectangles that do not overlap. Every unit, even in ambush, is within its general's command range. Only the order of the zones matters, and units stand anywhere in their own.</source>
    <translation>Les corps se déploient en aile gauche, centre et aile droite, aucun derrière un autre, dans des rectangles qui ne se chevauchent pas. Chaque unité, même en embuscade, est à portée de commandement de son général. Seul l’ordre des zones compte, et les unités se placent librement dans la leur.</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="25"/><source>Corps stand as left wing, centre and right wing, in rectangles that do not overlap.</source>
    <translation>Les corps forment l’aile gauche, le centre et l’aile droite, en rectangles qui ne se chevauchent pas.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Cost</source>
    <translation>Coût</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="19"/><source>Cost in command points</source>
    <translation>Coût en points de commandement</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Cost of upgrades</source>
    <translation>Coût des options</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Costs are those at 200 points. To price an army by your figures, choose these house rules on its own row in Armies.</source>
    <translation>Les coûts sont ceux à 200 points. Pour chiffrer une armée avec vos valeurs, choisissez ces règles maison sur sa propre ligne dans Armées.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="54"/><source>Count command points</source>
    <translation>Décompter les points de commandement</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="97"/><source>Cretans</source>
    <translation>Crétois</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="117"/><source>Crossbowmen</source>
    <translation>Arbalétriers</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Cyrtians</source>
    <translation>Cyrtiens</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="78"/><source>Dahae</source>
    <translation>Dahes</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="76"/><source>Defender</source>
    <translation>Défenseur</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Deinon</source>
    <translation>Deinon</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="306"/><source>Demoralisation</source>
    <translation>Démoralisation</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="18"/><source>Demoralisation points</source>
    <translation>Points de démoralisation</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="78"/><source>Demoralisation points for the camp</source>
    <translation>Points de démoralisation pour le camp</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="221"/><source>Demoralisation points if he is lost</source>
    <translation>Points de démoralisation s’il est perdu</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="20"/><source>Demoralised</source>
    <translation>Démoralisée</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="23"/><source>Deployment</source>
    <translation>Déploiement</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="43"/><source>Deployment, facing the enemy</source>
    <translation>Déploiement, face à l’ennemi</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="73"/><source>Desert</source>
    <translation>Désert</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="43"/><source>Disordered</source>
    <translation>En désordre</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="85"/><source>Disordered, by weight</source>
    <translation>En désordre, selon le poids</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="133"/><source>Displaced</source>
    <translation>Déplacé</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Displaced friends</source>
    <translation>Amis déplacés</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="7"/><source>Does the target evade?</source>
    <translation>La cible esquive-t-elle ?</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Domitius</source>
    <translation>Domitius</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Each army rolls a D6, and the one with the higher value adds the difference, at most 4. An army's value is half its commanders' values, plus 1 for a strategist, plus scouting. A player's sequence is movement corps by corps, shooting, melee, rout and pursuit, and the army check.</source>
    <translation>Chaque armée lance un D6, et celle qui a la plus forte valeur ajoute la différence, 4 au plus. La valeur d’une armée est la moitié des valeurs de ses généraux, plus 1 pour un stratège, plus ses éclaireurs. La séquence d’un joueur comprend le mouvement corps par corps, le tir, la mêlée, la déroute et la poursuite, puis le moral de l’armée.</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="143"/><source>Each corps rolls at the start of its movement.</source>
    <translation>Chaque corps lance au début de son mouvement.</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="78"/><source>Each friend within 1 UD behind loses a cohesion point</source>
    <translation>Chaque ami à 1 UD ou moins derrière perd un point de cohésion</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="207"/><source>Each of the two is fighting a melee of its own</source>
    <translation>Chacune des deux livre sa propre mêlée</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Each order costs one more point if the commander was in melee when his movement phase began.</source>
    <translation>Chaque ordre coûte un point de plus si le général était en mêlée quand sa phase de mouvement a commencé.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Each side adds its factor and modifiers to a D6. Elite troops add 1 to a 1–3, and mediocre troops take 1 off a 4–6. Losing by 1–2 costs one cohesion point, by 3–4 two, by 5–6 three, and by 7 or more the unit. A unit attacked in flank or rear by any but light troops has no factor. A unit is disordered once it has lost a point.</source>
    <translation>Chaque camp ajoute son facteur et ses modificateurs à un D6. Les troupes d’élite ajoutent 1 à un 1–3, et les médiocres retirent 1 à un 4–6. Perdre de 1–2 coûte un point de cohésion, de 3–4 deux, de 5–6 trois, et de 7 ou plus l’unité entière. Une unité prise de flanc ou à revers par des troupes non légères n’a pas de facteur. Une unité est en désordre dès qu’elle a perdu un point.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Each support</source>
    <translation>Par soutien</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="97"/><source>Each unit counts for its weight, and double once it is eliminated.</source>
    <translation>Chaque unité compte pour son poids, et le double une fois éliminée.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="52"/><source>Each unit counts for its weight, and double once it is eliminated. It needs the weight of each troop type from your book, and asks for them at deployment.</source>
    <translation>Chaque unité compte pour son poids, et double une fois éliminée. Il faut le poids de chaque type de troupe, tiré de votre livre : il est demandé au déploiement.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Each unit has a weight that you set, 1 to begin with. The break point is the sum of the weights. A unit that is disordered or has fled costs its weight, and an eliminated one twice that.</source>
    <translation>Chaque unité a un poids que vous fixez, 1 au départ. Le seuil est la somme des poids. Une unité en désordre ou en fuite coûte son poids, et une unité éliminée le double.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="26"/><source>Early Arab</source>
    <translation>Arabes anciens</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="23"/><source>Early Successors</source>
    <translation>Premiers successeurs</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="38"/><source>Eastern Latin Empire</source>
    <translation>Empire latin d’Orient</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="152"/><source>Elephants and impetuous swordsmen have it already.</source>
    <translation>Les éléphants et les fantassins impétueux l’ont déjà.</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="82"/><source>Elephants panic horses, and rampage when they rout.</source>
    <translation>Les éléphants paniquent les chevaux, et entrent en furie quand ils partent en déroute.</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="160"/><source>Elephants rampage, and all others rout</source>
    <translation>Les éléphants entrent en furie, et tous les autres partent en déroute</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Elephants, scythed chariots and impetuous swordsmen have a furious charge. Cavalry without impact add 1 in the first round against medium and light medium infantry. Spearmen and pikes have impact against mounted troops that charge them, and cancel theirs. From the fourth edition‡: those who may evade are light troops, javelinmen, and cavalry, camelry and light chariots that are neither impact nor impetuous.</source>
    <translation>Les éléphants, les chars à faux et les fantassins impétueux ont la charge furieuse. La cavalerie sans impact ajoute 1 au premier round contre l’infanterie moyenne et moyenne légère. Les lanciers et les piquiers ont l’impact contre les troupes montées qui les chargent, et annulent le leur. D’après la quatrième édition‡ : peuvent esquiver les troupes légères, les javeliniers, ainsi que la cavalerie, les chameliers et les chars légers qui ne sont ni impact ni impétueux.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="143"/><source>Elite</source>
    <translation>Élite</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Elite adds 1 to a die up to</source>
    <translation>L’élite ajoute 1 à un dé jusqu’à</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Elite elephants</source>
    <translation>Éléphants d’élite</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Elite light troops</source>
    <translation>Troupes légères d’élite</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="77"/><source>Elite pikemen</source>
    <translation>Piquiers d’élite</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="77"/><source>Elite: adds 1 to a low die.</source>
    <translation>Élite : ajoute 1 à un dé faible.</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Elymaeans</source>
    <translation>Élyméens</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Epaminondas</source>
    <translation>Épaminondas</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="93"/><source>Equites</source>
    <translation>Equites</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Errata of the army lists</source>
    <translation>Errata des listes d’armée</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="207"/><source>Erratum for %1: %2</source>
    <translation>Erratum, %1 : %2</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="225"/><source>Escapes</source>
    <translation>Indemne</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Eumenes II</source>
    <translation>Eumène II</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="247"/><source>Evade</source>
    <translation>Esquiver</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="203"/><source>Evade of %1</source>
    <translation>Esquive de %1</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="68"/><source>Evade or adjusted charge</source>
    <translation>Esquive ou charge ajustée</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="115"/><source>Evading</source>
    <translation>Esquive</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="27"/><source>Every unit, ambushes too, is in its general's command range.</source>
    <translation>Chaque unité, même en embuscade, est à portée de commandement de son général.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="157"/><source>Expendable</source>
    <translation>Sacrifiable</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="95"/><source>Expendable: counts for nothing in demoralisation.</source>
    <translation>Sacrifiable : ne compte pas pour la démoralisation.</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="141"/><source>Extra light shooters count half each, rounded up</source>
    <translation>Les tireurs légers supplémentaires comptent pour moitié, arrondie au supérieur</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="164"/><source>Extra points</source>
    <translation>Supplément</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="10"/><source>Factor of A, with its modifiers</source>
    <translation>Facteur de A, modificateurs compris</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="11"/><source>Factor of B, with its modifiers</source>
    <translation>Facteur de B, modificateurs compris</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="35"/><source>Feudal Irish</source>
    <translation>Irlandais féodaux</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="108"/><source>First to move: %1</source>
    <translation>Premier à jouer : %1</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="83"/><source>First: the front</source>
    <translation>D’abord le front</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="148"/><source>Flank</source>
    <translation>Flanc</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="37"/><source>Flanked</source>
    <translation>De flanc</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="132"/><source>Fled</source>
    <translation>En fuite</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="86"/><source>Fled, by weight</source>
    <translation>En fuite, selon le poids</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="122"/><source>Foot knights</source>
    <translation>Chevaliers à pied</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="101"/><source>For an allied corps from another list.</source>
    <translation>Pour un corps allié tiré d’une autre liste.</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="191"/><source>For its pavises, see your book and add your own modifier</source>
    <translation>Pour ses pavois, voyez votre livre et ajoutez votre modificateur</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="162"/><source>For weighted demoralisation.</source>
    <translation>Pour la démoralisation pondérée.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="70"/><source>Forest</source>
    <translation>Forêt</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Forest is among its terrains. This mends the English edition only.</source>
    <translation>La forêt fait partie de ses terrains. Cela ne corrige que l’édition anglaise.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="64"/><source>Fortified</source>
    <translation>Fortifié</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="141"/><source>Fortified camp: %1 points</source>
    <translation>Camp fortifié : %1 points</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="45"/><source>French Ordonnance</source>
    <translation>Ordonnance française</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="30"/><source>Friends displaced by conforming</source>
    <translation>Amis déplacés par la conformation</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="98"/><source>Friends within 1 UD behind %1</source>
    <translation>Amis à 1 UD ou moins derrière %1</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="269"/><source>Friends within 1 UD behind lose a cohesion point.</source>
    <translation>Les amis à 1 UD ou moins derrière perdent un point de cohésion.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="137"/><source>Friends within 1 UD behind the routed unit lose a point.</source>
    <translation>Les amis à 1 UD ou moins derrière l’unité en déroute perdent un point.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>From 1466, francs archers (before 1480) taken as mediocre heavy swordsmen with two-handed weapons cost 7. This mends the English edition only.</source>
    <translation>À partir de 1466, les francs-archers (avant 1480) pris comme fantassins lourds médiocres à armes à deux mains coûtent 7. Cela ne corrige que l’édition anglaise.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>From a fan's third-edition data. Armour is our inference from protection. To price an army by your figures, choose these house rules on its own row in Armies.</source>
    <translation>D’après les données d’un amateur pour la troisième édition. L’armure est déduite par nous de la protection. Pour chiffrer une armée avec vos valeurs, choisissez ces règles maison sur sa propre ligne dans Armées.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>From a summary of the fourth edition.</source>
    <translation>D’après un résumé de la quatrième édition.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>From the fourth edition. The third may be harder.</source>
    <translation>D’après la quatrième édition. La troisième est peut-être plus dure.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>From the fourth edition‡: routs are carried out after all the melees, and then come pursuits and the army check. Routed light infantry harm only light infantry, and artillery, wagons and scythed chariots harm nobody. Only the side to play pursues, up to 1 UD. Elephants and impetuous units must, unless they beat artillery, wagons, scythed chariots or elephants, or are foot that beat mounted troops.</source>
    <translation>D’après la quatrième édition‡ : les déroutes sont effectuées après toutes les mêlées, puis viennent les poursuites et le test d’armée. L’infanterie légère en déroute ne nuit qu’à l’infanterie légère, et l’artillerie, les chariots et les chars à faux ne nuisent à personne. Seul le camp actif poursuit, de 1 UD au plus. Les éléphants et les unités impétueuses y sont obligés, sauf s’ils ont battu de l’artillerie, des chariots, des chars à faux ou des éléphants, ou s’il s’agit de fantassins ayant battu des troupes montées.</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="147"/><source>Front</source>
    <translation>Front</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="152"/><source>Furious charge</source>
    <translation>Charge furieuse</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="88"/><source>Furious charge: a first round that it wins costs the loser more.</source>
    <translation>Charge furieuse : si elle gagne le premier round, le perdant souffre davantage.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Further loss to a furious charge</source>
    <translation>Perte en plus par charge furieuse</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="106"/><source>Further shooters, by number</source>
    <translation>Autres tireurs, en nombre</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="81"/><source>Galatians</source>
    <translation>Galates</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="146"/><source>Give an order</source>
    <translation>Donner un ordre</translation></message>
<message><location filename="../../model/rules/adlg/weights.cpp" line="51"/><source>Give every unit of a troop type its weight, for weighted demoralisation.</source>
    <translation>Donnez son poids à chaque unité d’un type de troupe, pour la démoralisation pondérée.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="90"/><source>Greek origin</source>
    <translation>Origine grecque</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Greek origins and allies</source>
    <translation>Origines grecques et alliés</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="233"/><source>Guided charge</source>
    <translation>Charge guidée</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="16"/><source>Half the total, rounded up. The commander also has a point of his own</source>
    <translation>La moitié du total, arrondie au supérieur. Le général a en plus son point gratuit</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="36"/><source>Halves are rounded up</source>
    <translation>Les moitiés sont arrondies au supérieur</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Halves are rounded up.</source>
    <translation>Les moitiés sont arrondies au supérieur.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="31"/><source>Han Chinese</source>
    <translation>Chinois Han</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="86"/><source>Has impact against mounted troops that charge its front, and cancels theirs.</source>
    <translation>A l’impact contre les troupes montées qui la chargent de front, et annule le leur.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="21"/><source>Has the camp fallen?</source>
    <translation>Le camp est-il tombé ?</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="78"/><source>He has used it</source>
    <translation>Il l’a déjà utilisé</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="280"/><source>He is lost already</source>
    <translation>Il est déjà perdu</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="243"/><source>He was with %1</source>
    <translation>Il était avec %1</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="134"/><source>Heavy cavalry</source>
    <translation>Cavalerie lourde</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="135"/><source>Heavy chariots</source>
    <translation>Chars lourds</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="173"/><source>Heavy infantry</source>
    <translation>Infanterie lourde</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="138"/><source>Heavy knights</source>
    <translation>Chevaliers lourds</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="121"/><source>Heavy spearmen</source>
    <translation>Lanciers lourds</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="120"/><source>Heavy swordsmen</source>
    <translation>Fantassins lourds</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="25"/><source>Hellenistic Greek</source>
    <translation>Grecs hellénistiques</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="107"/><source>Hesitant</source>
    <translation>Hésitant</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="106"/><source>Hesitation</source>
    <translation>Hésitation</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="11"/><source>Higher ground</source>
    <translation>En hauteur</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Hippeis</source>
    <translation>Hippeis</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="383"/><source>His loss counts towards demoralisation.</source>
    <translation>Sa perte compte pour la démoralisation.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Hit in flank or rear</source>
    <translation>Prise de flanc ou à revers</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="17"/><source>Hold impetuous troops</source>
    <translation>Retenir des impétueux</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Holding costs more out of range, or with the commander in melee. A commander who is included, allied or unreliable is 3 points cheaper, once only.</source>
    <translation>Retenir coûte plus cher hors de portée, ou si le général est en mêlée. Un général inclus, allié ou peu fiable coûte 3 points de moins, une seule fois.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="67"/><source>Home terrain</source>
    <translation>Terrain d’origine</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="94"/><source>Hoplites</source>
    <translation>Hoplites</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="25"/><source>How does the charge end?</source>
    <translation>Comment la charge finit-elle ?</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="248"/><source>How far an evade or an adjusted charge goes.</source>
    <translation>La distance d’une esquive ou d’une charge ajustée.</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="18"/><source>How many UD back from the middle of the table?</source>
    <translation>À combien d’UD en deçà du milieu de la table ?</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="203"/><source>How many a heavy unit destroys.</source>
    <translation>Combien une unité lourde en détruit.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="11"/><source>How many light infantry units are in contact?</source>
    <translation>Combien d’unités d’infanterie légère sont au contact ?</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="30"/><source>Hsiung-Nu</source>
    <translation>Hsiung-Nu</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="42"/><source>Hundred Years War French</source>
    <translation>Français de la guerre de Cent Ans</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="86"/><source>If none is marked, he leads the first corps that is not allied.</source>
    <translation>Si aucun n’est désigné, il mène le premier corps non allié.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="44"/><source>Ilkhanid Mongol</source>
    <translation>Mongols ilkhanides</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="147"/><source>Impact</source>
    <translation>Impact</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Impact and javelins do not add together, nor do armour and missile support. Elephants and camels panic horses. For anything else, add your own modifier.</source>
    <translation>L’impact et les javelots ne se cumulent pas, pas plus que l’armure et le soutien de tir. Les éléphants et les chameaux font paniquer les chevaux. Pour le reste, ajoutez votre propre modificateur.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Impact, first round</source>
    <translation>Impact, premier round</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="84"/><source>Impact: a bonus in the first round.</source>
    <translation>Impact : un bonus au premier round.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="150"/><source>Impetuous</source>
    <translation>Impétueux</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Impetuous units must continue a charge. All others may choose.</source>
    <translation>Les unités impétueuses doivent continuer une charge. Les autres ont le choix.</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="89"/><source>Impetuous: must continue its charge, and usually must pursue.</source>
    <translation>Impétueuse : doit continuer sa charge, et le plus souvent poursuivre.</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="121"/><source>In a side sector the defender's ambushes may reach the middle of the table</source>
    <translation>Dans un secteur latéral, les embuscades du défenseur peuvent atteindre le milieu de la table</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="24"/><source>In charge range</source>
    <translation>À portée de charge</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>In lists 60 and 61 each corps has an origin, and is an ally if that differs from the commander-in-chief's. An ally's minima and maxima, common and national, are halved. Two allied corps together take at most 60% of the budget. National limits replace the common ones, and are not added to them. The rows that we ship for these two lists are partly from the fourth edition, and you can change them.</source>
    <translation>Dans les listes 60 et 61, chaque corps a une origine, et il est allié si elle diffère de celle du général en chef. Les minima et maxima d’un allié, communs et nationaux, sont divisés par deux. Deux corps alliés prennent ensemble au plus 60 % du budget. Les limites nationales remplacent les limites communes, sans s’y ajouter. Les lignes fournies pour ces deux listes viennent en partie de la quatrième édition, et vous pouvez les changer.</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="16"/><source>In melee</source>
    <translation>En mêlée</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="20"/><source>In rough terrain</source>
    <translation>En terrain accidenté</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="81"/><source>In the first round, a scythed chariot's front cancels most enemies' factor, supports and impact.</source>
    <translation>Au premier round, le front d’un char à faux annule facteur, soutiens et impact de la plupart des ennemis.</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="73"/><source>In the flank</source>
    <translation>De flanc</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="93"/><source>In the open, %1 will be destroyed in the melee phase</source>
    <translation>En terrain dégagé, la phase de mêlée détruira %1</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>In the optional demoralisation rules, an eliminated unit counts double its cost.</source>
    <translation>Dans les règles optionnelles de démoralisation, une unité éliminée compte le double de son coût.</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="73"/><source>In the rear</source>
    <translation>De dos</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>In the sixth entry, followers who are replaced become impetuous medium swordsmen. This mends the English edition only.</source>
    <translation>À la sixième entrée, les suivants remplacés deviennent des fantassins moyens impétueux. Cela ne corrige que l’édition anglaise.</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="17"/><source>In which sector?</source>
    <translation>Dans quel secteur ?</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="22"/><source>Initiative</source>
    <translation>Initiative</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Initiative and the sequence of play</source>
    <translation>Initiative et séquence de jeu</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="94"/><source>Initiative is tied</source>
    <translation>Égalité à l’initiative</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="11"/><source>Initiative value of the first army</source>
    <translation>Valeur d’initiative de la première armée</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="12"/><source>Initiative value of the second army</source>
    <translation>Valeur d’initiative de la seconde armée</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="132"/><source>Initiative: %1</source>
    <translation>Initiative : %1</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Irish allies are from list 151 before 1300, and from list 223 afterwards.</source>
    <translation>Les alliés irlandais sont de la liste 151 avant 1300, et de la liste 223 ensuite.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="43"/><source>Is charged</source>
    <translation>Est chargée</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="224"/><source>Is he lost?</source>
    <translation>Est-il perdu ?</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="17"/><source>Is it in an enemy's zone of control?</source>
    <translation>Est-elle dans une zone de contrôle ennemie ?</translation></message>
<message><location filename="../../model/rules/adlg/fight.cpp" line="18"/><source>Is the charge uncontrolled?</source>
    <translation>La charge est-elle incontrôlée ?</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="22"/><source>Is the target that most menacing enemy?</source>
    <translation>La cible est-elle cet ennemi le plus menaçant ?</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="27"/><source>It catches the evaders</source>
    <translation>Elle rattrape la cible</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="20"/><source>It charges with a group whose order is paid for</source>
    <translation>Elle charge avec un groupe dont l’ordre est payé</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="28"/><source>It contacts another enemy</source>
    <translation>Elle contacte un autre ennemi</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="157"/><source>It counts for nothing in demoralisation.</source>
    <translation>Elle ne compte pas pour la démoralisation.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>It has at most 2 cataphracts. This mends the English edition only.</source>
    <translation>Elle a 2 cataphractes au plus. Cela ne corrige que l’édition anglaise.</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="176"/><source>It has charged or pursued already</source>
    <translation>Elle a déjà chargé ou poursuivi</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="180"/><source>It has no movement allowance</source>
    <translation>Elle n’a aucune capacité de mouvement</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="158"/><source>It has not routed</source>
    <translation>Elle n’est pas en déroute</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="87"/><source>It hesitates until it rolls %1 or is attacked</source>
    <translation>Il hésite jusqu’à obtenir %1 ou être attaqué</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="124"/><source>It is 5 UD or more from the middle of the table</source>
    <translation>Elle est à 5 UD ou plus du milieu de la table</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>It is the nearest enemy whose zone of control covers some of the unit's front edge. If there is none, it is the nearest that covers a flank or the rear. The diagram on that page is right in the English edition, and wrong in the French and perhaps the Spanish.</source>
    <translation>C’est le plus proche ennemi dont la zone de contrôle couvre une partie du front de l’unité. À défaut, c’est le plus proche qui couvre un flanc ou l’arrière. Le schéma de cette page est juste dans l’édition anglaise, et faux dans la française et peut-être l’espagnole.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="26"/><source>It makes an uncontrolled charge</source>
    <translation>Elle fait une charge incontrôlée</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="27"/><source>It must continue its charge</source>
    <translation>Elle doit continuer sa charge</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="18"/><source>It regains a point</source>
    <translation>Elle regagne un point</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="28"/><source>It stops before the zone</source>
    <translation>Elle s’arrête avant la zone</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="116"/><source>It stops before the zone, even short of its minimum. The rest of its group goes on</source>
    <translation>Elle s’arrête avant la zone, même en deçà de son minimum. Le reste du groupe continue</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>It stops hesitating on a roll from</source>
    <translation>Il cesse d’hésiter sur un jet à partir de</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="121"/><source>It turns to face</source>
    <translation>L’unité fait face</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="210"/><source>It would end in penalising terrain</source>
    <translation>Elle finirait en terrain pénalisant</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="79"/><source>Its commander fights with it, and is at risk if it routs.</source>
    <translation>Son commandant combat avec elle, et il est en danger si elle part en déroute.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="372"/><source>Its loss counts towards demoralisation.</source>
    <translation>Sa perte compte pour la démoralisation.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="60"/><source>Its number in the book, such as 60, or its name.</source>
    <translation>Son numéro dans le livre, par exemple 60, ou son nom.</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="132"/><source>Its other rows are in your book.</source>
    <translation>Ses autres lignes sont dans votre livre.</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="135"/><source>Its range is %1 UD</source>
    <translation>Sa portée est de %1 UD</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="137"/><source>Its range is in your book</source>
    <translation>Sa portée est dans votre livre</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="162"/><source>Its rout has been carried out</source>
    <translation>Sa déroute a déjà été effectuée</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="241"/><source>Its rout may sweep friends along</source>
    <translation>Sa déroute peut entraîner des amis</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Its terrains are plains, mountains and steppes. This mends the Spanish edition only.</source>
    <translation>Ses terrains sont la plaine, la montagne et la steppe. Cela ne corrige que l’édition espagnole.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="201"/><source>Its worth in a game of %1 points</source>
    <translation>Sa valeur dans une partie à %1 points</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="334"/><source>Its worth is in your book</source>
    <translation>Sa valeur est dans votre livre</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="31"/><source>Its zone reaches into terrain that penalises it</source>
    <translation>Sa zone s’étend dans un terrain qui le pénalise</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Jason of Pherae</source>
    <translation>Jason de Phères</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="146"/><source>Javelin</source>
    <translation>Javelot</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="114"/><source>Javelinmen</source>
    <translation>Javeliniers</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="52"/><source>Javelins still count</source>
    <translation>Les javelots comptent toujours</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Javelins, first round</source>
    <translation>Javelots, premier round</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="85"/><source>Javelins: a bonus in the first round.</source>
    <translation>Javelots : un bonus au premier round.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="32"/><source>Khurasanian</source>
    <translation>Khorassaniens</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="178"/><source>Knights</source>
    <translation>Chevaliers</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="15"/><source>L'Art de la Guerre</source>
    <translation>L’Art de la Guerre</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="28"/><source>Late Imperial Roman</source>
    <translation>Romains du Bas-Empire</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="37"/><source>Later Crusader</source>
    <translation>Croisés tardifs</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Latin ala</source>
    <translation>Aile latine</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Latin horse</source>
    <translation>Cavaliers latins</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="169"/><source>Lay an ambush</source>
    <translation>Tendre une embuscade</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="40"/><source>Left wing</source>
    <translation>Aile gauche</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="90"/><source>Legionaries</source>
    <translation>Légionnaires</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Lepidus</source>
    <translation>Lépide</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Leuctra, 371 BC</source>
    <translation>Leuctres, 371 av. J.-C.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="124"/><source>Levy</source>
    <translation>Levée</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="130"/><source>Light camelry</source>
    <translation>Chameliers légers</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="131"/><source>Light chariots</source>
    <translation>Chars légers</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="129"/><source>Light horse</source>
    <translation>Cavalerie légère</translation></message>
<message><location filename="../../resources/troops/adlg.json"/><source>Light horse with bows</source>
    <translation>Cavalerie légère à arc</translation></message>
<message><location filename="../../resources/troops/adlg.json"/><source>Light horse with javelins</source>
    <translation>Cavalerie légère à javelot</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="98"/><source>Light infantry</source>
    <translation>Infanterie légère</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="202"/><source>Light infantry caught in the open</source>
    <translation>Infanterie légère surprise en terrain clair</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="44"/><source>Light infantry destroyed</source>
    <translation>Infanterie légère détruite</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="138"/><source>Light infantry may charge here only to face light infantry, elephants, wagons, artillery or the camp, or to support a friend</source>
    <translation>L’infanterie légère ne peut charger ici que pour affronter de l’infanterie légère, des éléphants, des chariots de guerre, de l’artillerie ou le camp, ou pour soutenir un ami</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="142"/><source>Light infantry stands here only to face light troops, elephants or scythed chariots, or to support a friend: it must evade</source>
    <translation>L’infanterie légère ne tient ici que face à des troupes légères, des éléphants ou des chars à faux, ou pour soutenir un ami : elle doit esquiver</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="117"/><source>Light infantry that a heavy unit contacts in the open is destroyed in the melee phase</source>
    <translation>L’infanterie légère contactée en terrain clair par une unité lourde est détruite en phase de mêlée</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="94"/><source>Light infantry that a heavy unit contacts in the open is destroyed.</source>
    <translation>L’infanterie légère contactée en terrain clair par une unité lourde est détruite.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="196"/><source>Light infantry touching two enemies</source>
    <translation>Infanterie légère touchant deux ennemis</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="24"/><source>Light infantry with bows</source>
    <translation>Infanterie légère à arc</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="27"/><source>Light infantry with bows or slings</source>
    <translation>Infanterie légère à arc ou fronde</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="23"/><source>Light infantry with javelins</source>
    <translation>Infanterie légère à javelot</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="25"/><source>Light infantry with slings</source>
    <translation>Infanterie légère à fronde</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="126"/><source>Line up on a front corner, or a rear one from behind, as far as the table allows. Entering penalising terrain is optional</source>
    <translation>Alignez-vous sur un coin avant, ou arrière en venant de dos, sans sortir de la table. Entrer en terrain pénalisant est facultatif</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="134"/><source>List limits</source>
    <translation>Limites de liste</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>List limits, times</source>
    <translation>Limites de liste, multipliées par</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="160"/><source>List row</source>
    <translation>Ligne de la liste</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="99"/><source>Lists 60 and 61: a corps of another origin than the commander-in-chief's is allied.</source>
    <translation>Listes 60 et 61 : un corps d’une autre origine que celle du général en chef est allié.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="33"/><source>Lombards</source>
    <translation>Lombards</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="116"/><source>Longbowmen</source>
    <translation>Archers à arc long</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="308"/><source>Loser</source>
    <translation>Perdant</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="136"/><source>Loses a point</source>
    <translation>Perd un point</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Losing a fortified camp costs 9 demoralisation points at 300 points, and 12 at 400.</source>
    <translation>La perte d’un camp fortifié coûte 9 points de démoralisation à 300 points, et 12 à 400.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="232"/><source>Lost##commander</source>
    <translation>Perdu</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Lucius Scipio</source>
    <translation>Lucius Scipion</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Magnesia, 190 BC</source>
    <translation>Magnésie, 190 av. J.-C.</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="60"/><source>Main army</source>
    <translation>Armée principale</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="226"/><source>Mark %1 on %2</source>
    <translation>Marquez %1 sur %2</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="11"/><source>Maximum</source>
    <translation>Maximum</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="93"/><source>May evade a charge.</source>
    <translation>Peut esquiver une charge.</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="39"/><source>May pursue</source>
    <translation>Peut poursuivre</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="11"/><source>Measure as if the general stood on a 1 UD square.</source>
    <translation>Mesurez comme si le général avait un socle carré de 1 UD.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Measure as though the general were based on a square 1 UD across. A UD is one base width.</source>
    <translation>Mesurez comme si le général était sur un socle carré de 1 UD de côté. Une UD est une largeur de socle.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Measuring command range</source>
    <translation>Mesurer la portée de commandement</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="41"/><source>Medieval Irish</source>
    <translation>Irlandais médiévaux</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="143"/><source>Mediocre</source>
    <translation>Médiocre</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Mediocre levy</source>
    <translation>Levée médiocre</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Mediocre pikemen or elephants</source>
    <translation>Piquiers ou éléphants médiocres</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Mediocre takes 1 off a die from</source>
    <translation>Les médiocres retirent 1 à un dé à partir de</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="78"/><source>Mediocre: takes 1 off a high die.</source>
    <translation>Médiocre : retire 1 à un dé fort.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="127"/><source>Medium artillery</source>
    <translation>Artillerie moyenne</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="132"/><source>Medium camelry</source>
    <translation>Chameliers moyens</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="133"/><source>Medium cavalry</source>
    <translation>Cavalerie moyenne</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="172"/><source>Medium infantry</source>
    <translation>Infanterie moyenne</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="137"/><source>Medium knights</source>
    <translation>Chevaliers moyens</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="21"/><source>Medium or heavy cavalry</source>
    <translation>Cavalerie moyenne ou lourde</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="22"/><source>Medium or heavy knights</source>
    <translation>Chevaliers moyens ou lourds</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="119"/><source>Medium spearmen</source>
    <translation>Lanciers moyens</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="118"/><source>Medium swordsmen</source>
    <translation>Fantassins moyens</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Melee in rough terrain</source>
    <translation>Mêlée en terrain accidenté</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Melee losses</source>
    <translation>Pertes en mêlée</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Melee modifiers</source>
    <translation>Modificateurs de mêlée</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="110"/><source>Melee: %1</source>
    <translation>Mêlée : %1</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="231"/><source>Melees, left to right</source>
    <translation>Mêlées, de gauche à droite</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="27"/><source>Middle Imperial Roman</source>
    <translation>Romains du moyen Empire</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="61"/><source>Middle of the table</source>
    <translation>Milieu de la table</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="10"/><source>Minimum</source>
    <translation>Minimum</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="153"/><source>Missile support</source>
    <translation>Tir de soutien</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Missile support, when losing the first round</source>
    <translation>Tir de soutien, pour le perdant du premier round</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="92"/><source>Missile support: helps it when it loses the first round.</source>
    <translation>Soutien de tir : l’aide quand elle perd le premier round.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="145"/><source>Missile weapon</source>
    <translation>Arme de tir</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="18"/><source>Modifier for a target in cover</source>
    <translation>Modificateur pour une cible à couvert</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="17"/><source>Modifier for disordered shooters</source>
    <translation>Modificateur des tireurs en désordre</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="16"/><source>Modifier for light troops shooting</source>
    <translation>Modificateur de tir des troupes légères</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="15"/><source>Modifier in rough terrain</source>
    <translation>Modificateur en terrain accidenté</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="75"/><source>Modifier in rough terrain: %1</source>
    <translation>Modificateur en terrain accidenté : %1</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="39"/><source>Mongol Empire</source>
    <translation>Empire mongol</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Mongol allies are from list 255 (Ilkhanid), not 218.</source>
    <translation>Les alliés mongols sont de la liste 255 (Ilkhanides), et non 218.</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="39"/><source>Mongol allies are from list 255, not 218</source>
    <translation>les alliés mongols sont de la liste 255, et non 218</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="71"/><source>Mountains</source>
    <translation>Montagne</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="106"/><source>Move</source>
    <translation>Mouvement</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="51"/><source>Move %1 away by 1 UD</source>
    <translation>Écartez %1 de 1 UD</translation></message>
<message><location filename="../../model/rules/adlg/pursuit.cpp" line="52"/><source>Move %1 up to 1 UD ahead</source>
    <translation>Avancez %1 de 1 UD au plus</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="73"/><source>Move and wheels</source>
    <translation>Avance et conversions</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="45"/><source>Moved 1 UD away</source>
    <translation>Écartées de 1 UD</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="24"/><source>Movement</source>
    <translation>Mouvement</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="20"/><source>Movement allowance, in UD</source>
    <translation>Capacité de mouvement, en UD</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="15"/><source>Moves first</source>
    <translation>Joue en premier</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="39"/><source>Must pursue</source>
    <translation>Doit poursuivre</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Mysians</source>
    <translation>Mysiens</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="234"/><source>Name the two units and roll. The melee is then remembered.</source>
    <translation>Nommez les deux unités et lancez. La mêlée est ensuite retenue.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="160"/><source>Needed only if its name and troops do not tell which row it is from.</source>
    <translation>Utile seulement si son nom et ses troupes ne disent pas de quelle ligne elle vient.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="62"/><source>Negative for BC. 0 if it does not matter.</source>
    <translation>Négative avant J.-C. 0 si elle est sans importance.</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="314"/><source>Neither</source>
    <translation>Aucun</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="35"/><source>Neither: roll again</source>
    <translation>Personne : relancer</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="233"/><source>New melee</source>
    <translation>Nouvelle mêlée</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="69"/><source>No corps is marked as the commander-in-chief's</source>
    <translation>Aucun corps n’est désigné comme celui du général en chef</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="61"/><source>No enemy's zone of control covers the unit</source>
    <translation>Aucune zone de contrôle ennemie ne couvre l’unité</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="107"/><source>No longer in doubt</source>
    <translation>N’hésite pas</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="53"/><source>No point is regained</source>
    <translation>Aucun point regagné</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="50"/><source>No uncontrolled charge ends in penalising terrain.</source>
    <translation>Aucune charge incontrôlée ne finit en terrain pénalisant.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="102"/><source>No uncontrolled charge is made that would end in penalising terrain</source>
    <translation>Pas de charge incontrôlée qui finirait en terrain pénalisant</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="97"/><source>No zone is exerted in, into or from terrain that penalises the unit in combat</source>
    <translation>Aucune zone ne s’exerce dans, vers ou depuis un terrain qui pénalise l’unité au combat</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="51"/><source>No zone of control in, into or from terrain that penalises the unit.</source>
    <translation>Pas de zone de contrôle dans, vers ou depuis un terrain qui pénalise l’unité.</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="128"/><source>Nobody in that melee is in contact</source>
    <translation>Personne n’est au contact dans cette mêlée</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="140"/><source>Nobody is hidden</source>
    <translation>Personne n’est caché</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="62"/><source>Nobody is in the way</source>
    <translation>Personne sur le passage</translation></message>
<message><location filename="../../model/rules/adlg/pursuit.cpp" line="44"/><source>Nobody pursues</source>
    <translation>Personne ne poursuit</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="85"/><source>Nobody shoots into a melee</source>
    <translation>On ne tire pas dans une mêlée</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Norman allies are allowed, although list 172 ends in 1071.</source>
    <translation>Les alliés normands sont permis, bien que la liste 172 finisse en 1071.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="68"/><source>Not stated</source>
    <translation>Non précisé</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="17"/><source>Official amendments for L'Art de la Guerre, third edition</source>
    <translation>Amendements officiels à L’Art de la Guerre, troisième édition</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>On the enemy's flank or rear</source>
    <translation>Sur le flanc ou l’arrière de l’ennemi</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Once an army breaks, the melees, routs and rampages left in that sequence are played out, as they may break the other too.</source>
    <translation>Quand une armée est démoralisée, les mêlées, les déroutes et les furies qui restent dans la séquence sont jouées, car elles peuvent démoraliser l’autre aussi.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>One cohesion point</source>
    <translation>Un point de cohésion</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>One order moves or charges a whole group. From the fourth edition‡: a straight charge within the unit's own zone of control is free, and a rally costs nothing beyond 4 UD, 1 within it and 2 in melee.</source>
    <translation>Un seul ordre déplace ou fait charger tout un groupe. D’après la quatrième édition‡ : une charge tout droit dans la propre zone de contrôle de l’unité est gratuite, et un ralliement ne coûte rien au-delà de 4 UD, 1 en deçà et 2 en mêlée.</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="20"/><source>Only by a flank or the rear</source>
    <translation>Seulement par un flanc ou l’arrière</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="150"/><source>Only light infantry in the open is destroyed by contact</source>
    <translation>Seule l’infanterie légère en terrain clair est détruite au contact</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="178"/><source>Only the side to play pursues</source>
    <translation>Seul le camp actif poursuit</translation></message>
<message><location filename="../../model/rules/adlg/pursuit.cpp" line="29"/><source>Only the side to play pursues, up to 1 UD. Elephants and impetuous units must</source>
    <translation>Seul le camp actif poursuit, de 1 UD au plus. Les éléphants et les unités impétueuses y sont obligés</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="84"/><source>Only the side to play pursues, up to 1 UD. Record a pursuer's new enemy with “Contact”.</source>
    <translation>Seul le camp actif poursuit, de 1 UD au plus. Notez le nouvel ennemi d’un poursuivant avec « Contact ».</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="28"/><source>Only the zones' order matters. Units stand anywhere in their own.</source>
    <translation>Seul l’ordre des zones compte. Les unités se placent librement dans la leur.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Orders and initiative</source>
    <translation>Ordres et initiative</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="81"/><source>Ordinary</source>
    <translation>Ordinaire</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="96"/><source>Other origin %1</source>
    <translation>Autre origine %1</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="112"/><source>Other troops</source>
    <translation>Autres troupes</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="13"/><source>Other units shooting with it</source>
    <translation>Autres unités tirant avec elle</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="246"/><source>Out of ambush: %1</source>
    <translation>Embuscade révélée : %1</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="11"/><source>Out of command range</source>
    <translation>Hors de portée de commandement</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="86"/><source>Out of turn: %1 is to move</source>
    <translation>Hors de son tour : c’est à %1 de bouger</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="41"/><source>Overlaps</source>
    <translation>Déborde</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="77"/><source>Overlaps and flanks follow from the line. Change anything else before you type the dice.</source>
    <translation>Les débords et les flancs découlent de la ligne. Modifiez le reste avant de saisir les dés.</translation></message>
<message><location filename="../../model/rules/adlg/fight.cpp" line="17"/><source>Panic</source>
    <translation>Panique</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="154"/><source>Pavise</source>
    <translation>Pavois</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Pelopidas</source>
    <translation>Pélopidas</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="97"/><source>Peltasts</source>
    <translation>Peltastes</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Pergamene horse</source>
    <translation>Cavaliers de Pergame</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Perioikoi</source>
    <translation>Périèques</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="75"/><source>Phalanx</source>
    <translation>Phalange</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Philip</source>
    <translation>Philippe</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Phrygian horse</source>
    <translation>Cavaliers phrygiens</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="123"/><source>Pikemen</source>
    <translation>Piquiers</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Pisidians</source>
    <translation>Pisidiens</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="69"/><source>Plains</source>
    <translation>Plaine</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="17"/><source>Points for commanders lost</source>
    <translation>Points pour les généraux perdus</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="13"/><source>Points of the first allied corps</source>
    <translation>Points du premier corps allié</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="14"/><source>Points of the second allied corps</source>
    <translation>Points du second corps allié</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="106"/><source>Protection</source>
    <translation>Protection</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Protection added by bought armour</source>
    <translation>Protection ajoutée par une armure achetée</translation></message>
<message><location filename="../../model/rules/adlg/pursuit.cpp" line="98"/><source>Pursuits</source>
    <translation>Poursuites</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="247"/><source>Put %1 on the table</source>
    <translation>Posez %1 sur la table</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="142"/><source>Quality</source>
    <translation>Qualité</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Quality changes the target's die as well as the shooter's. Crossbows are not bows.</source>
    <translation>La qualité modifie le dé de la cible comme celui du tireur. Les arbalètes ne sont pas des arcs.</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="32"/><source>Quality of A</source>
    <translation>Qualité de A</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="36"/><source>Quality of B</source>
    <translation>Qualité de B</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="116"/><source>Rallies on</source>
    <translation>Se rallie sur</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="276"/><source>Rampage</source>
    <translation>Furie des éléphants</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Range of foot bows</source>
    <translation>Portée des arcs à pied</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Range of javelins</source>
    <translation>Portée des javelots</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Range of light or mounted bows</source>
    <translation>Portée des arcs légers ou montés</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Range of slings</source>
    <translation>Portée des frondes</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="234"/><source>Range, zones of control, evading and conforming, a step at a time.</source>
    <translation>Portée, zones de contrôle, esquive et conformation, pas à pas.</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="61"/><source>Ranges in UD: javelin %1, sling %2, light or mounted bow %3, foot bow %4.</source>
    <translation>Portées en UD : javelot %1, fronde %2, arc léger ou monté %3, arc à pied %4.</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="69"/><source>Read it from your book, or give both units their troops with “Set a value”.</source>
    <translation>Lisez-le dans votre livre, ou donnez leurs troupes aux deux unités avec « Fixer une valeur ».</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="71"/><source>Read it from your book.</source>
    <translation>Lisez-le dans votre livre.</translation></message>
<message><location filename="../../model/procedure/ruling.cpp" line="196"/><source>Read it from your book. It is remembered.</source>
    <translation>Lisez-le dans votre livre. Il sera retenu.</translation></message>
<message><location filename="../../model/battle/contact.cpp" line="149"/><source>Rear</source>
    <translation>Arrière</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="110"/><source>Remove %1</source>
    <translation>Retirez %1</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="42"/><source>Right wing</source>
    <translation>Aile droite</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="197"/><source>Roll for the rampage of %1</source>
    <translation>Lancez le dé pour la furie de %1</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="29"/><source>Romano-British</source>
    <translation>Britto-Romains</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Romans</source>
    <translation>Romains</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="89"/><source>Romans at Magnesia</source>
    <translation>Romains à Magnésie</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="19"/><source>Round</source>
    <translation>Round</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="27"/><source>Rout and pursuit</source>
    <translation>Déroute et poursuite</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="268"/><source>Rout##noun</source>
    <translation>Déroute</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="82"/><source>Routed artillery, wagons and scythed chariots harm nobody</source>
    <translation>L’artillerie, les chariots et les chars à faux en déroute ne nuisent à personne</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="241"/><source>Routed elephants rampage</source>
    <translation>Les éléphants en déroute entrent en furie</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="88"/><source>Routed light infantry harm only light infantry</source>
    <translation>L’infanterie légère en déroute ne nuit qu’à l’infanterie légère</translation></message>
<message><location filename="../../model/rules/adlg/campaign.cpp" line="20"/><source>Routed units that return: %1 of %2.</source>
    <translation>Unités en déroute qui reviennent : %1 sur %2.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="87"/><source>Routed, at double weight</source>
    <translation>En déroute, au double du poids</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="274"/><source>Routs and pursuits</source>
    <translation>Déroutes et poursuites</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Routs and rampages</source>
    <translation>Déroutes et furies</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Sacred Band</source>
    <translation>Bataillon sacré</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Scaled limits are rounded up, before any halving for an ally.</source>
    <translation>Les limites ajustées sont arrondies au supérieur, avant toute division pour un allié.</translation></message>
<message><location filename="../../model/house/mechanics_check.cpp" line="138"/><source>Score needed</source>
    <translation>Résultat requis</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Score needed to rally</source>
    <translation>Résultat requis pour rallier</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="140"/><source>Score of %1</source>
    <translation>Total de %1</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Scots allies are the Scottish option, from 1419 to 1429.</source>
    <translation>Les alliés écossais sont l’option écossaise, de 1419 à 1429.</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="103"/><source>Scots allies come only from 1419 to 1429</source>
    <translation>les alliés écossais ne viennent que de 1419 à 1429</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="66"/><source>Scouting</source>
    <translation>Éclaireurs</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="104"/><source>Scouting and the placing of terrain are in your book.</source>
    <translation>Les éclaireurs et la pose du terrain sont dans votre livre.</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="183"/><source>Scythed chariots</source>
    <translation>Chars à faux</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Scythed chariots: other modifiers</source>
    <translation>Chars à faux : autres modificateurs</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Scythed chariots: the first round</source>
    <translation>Chars à faux : le premier round</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="198"/><source>See who is behind %1, and remove it</source>
    <translation>Voyez qui se trouve derrière %1, puis retirez l’unité</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Seleucid pikes, cataphracts, elephants and scythed chariots against Romans with a fortified camp, at 300 points. The order of battle is our own, after Livy.</source>
    <translation>Piques, cataphractes, éléphants et chars à faux séleucides contre des Romains au camp fortifié, à 300 points. L’ordre de bataille est le nôtre, d’après Tite-Live.</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Seleucids</source>
    <translation>Séleucides</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="74"/><source>Seleucids at Magnesia</source>
    <translation>Séleucides à Magnésie</translation></message>
<message><location filename="../../resources/examples/hydaspes.json"/><source>Seleucus</source>
    <translation>Séleucos</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="293"/><source>Shoot</source>
    <translation>Tirer</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="25"/><source>Shooting</source>
    <translation>Tir</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Shooting penalties</source>
    <translation>Malus de tir</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="12"/><source>Shooting with it</source>
    <translation>Tirent avec elle</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Shooting, rallying and evading</source>
    <translation>Tir, ralliement et esquive</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="234"/><source>Shooting: %1 against %2</source>
    <translation>Tir : %1 contre %2</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="52"/><source>Side sector</source>
    <translation>Secteur latéral</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Sixteen lists are corrected. Each erratum is shown with an army of that list, and checked where the army's year, allies, units or terrain allow.</source>
    <translation>Seize listes sont corrigées. Chaque erratum s’affiche avec une armée de cette liste, et il est vérifié quand l’année, les alliés, les unités ou le terrain le permettent.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Slide up to 1 UD to bring corners together, then pivot. In front, line up on a front corner of the enemy that was most menacing on entering a zone of control; on a flank, front corner to front corner; at the rear, front corner to a rear corner. Conform as far as the table's edge allows. Nobody has to enter terrain that penalises them.</source>
    <translation>Décalez de 1 UD au plus pour réunir les coins, puis pivotez. De front, alignez-vous sur un coin avant de l’ennemi qui était le plus menaçant à l’entrée dans une zone de contrôle ; de flanc, coin avant contre coin avant ; de dos, coin avant contre un coin arrière. Conformez-vous autant que le bord de la table le permet. Nul n’est tenu d’entrer dans un terrain qui le pénalise.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="115"/><source>Slide up to 1 UD to line up the corners, then pivot.</source>
    <translation>Décalez de 1 UD au plus pour aligner les coins, puis pivotez.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="146"/><source>Sling</source>
    <translation>Fronde</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="84"/><source>Slingers</source>
    <translation>Frondeurs</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="317"/><source>So far: %1 %2 of %3, %4 %5 of %6</source>
    <translation>À ce stade : %1 %2 sur %3, %4 %5 sur %6</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Southern Hsiung-Nu allies (list 116, without its AD options) come from 53 BC.</source>
    <translation>Les alliés Hsiung-Nu du Sud (liste 116, sans ses options d’après J.-C.) viennent à partir de 53 av. J.-C.</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="31"/><source>Southern Hsiung-Nu allies come only from 53 BC</source>
    <translation>les alliés Hsiung-Nu du Sud ne viennent qu’à partir de 53 av. J.-C.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="93"/><source>Spartan</source>
    <translation>Spartiates</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Spartan cavalry</source>
    <translation>Cavalerie spartiate</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Spartans</source>
    <translation>Spartiates</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Spartiates</source>
    <translation>Spartiates</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Spears and pikes do that only to their front. A unit in melee does not evade.</source>
    <translation>Les lances et les piques ne le font que de front. Une unité en mêlée n’esquive pas.</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Sphodrias</source>
    <translation>Sphodrias</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="155"/><source>Stakes</source>
    <translation>Pieux</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="72"/><source>Steppes</source>
    <translation>Steppe</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="93"/><source>Stops at the zone</source>
    <translation>S’arrête à la zone</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="16"/><source>Straight ahead</source>
    <translation>Droit devant</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="84"/><source>Strategist</source>
    <translation>Stratège</translation></message>
<message><location filename="../../model/rules/adlg/campaign.cpp" line="31"/><source>Successor to %1</source>
    <translation>Successeur de %1</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="12"/><source>Supported by</source>
    <translation>Soutiens nommés</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="13"/><source>Supports</source>
    <translation>Soutiens</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="45"/><source>Supports##badge</source>
    <translation>Soutient</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="40"/><source>Swiss</source>
    <translation>Suisses</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/rally.cpp" line="77"/><source>Take %n markers off %1</source>
    <translation><numerusform>Retirez %n marqueur à %1</numerusform><numerusform>Retirez %n marqueurs à %1</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="79"/><source>Tarentines</source>
    <translation>Tarentins</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Terrain that penalises a unit in combat cancels its zone of control, whether the unit stands in that terrain or the zone reaches into it.</source>
    <translation>Un terrain qui pénalise une unité au combat annule sa zone de contrôle, que l’unité s’y trouve ou que la zone s’y étende.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="274"/><source>That camp has fallen already</source>
    <translation>Ce camp est déjà tombé</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="211"/><source>That is the result of its melee</source>
    <translation>C’est le résultat de sa mêlée</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="46"/><source>The allied corps cost %1 together, over 60% of the budget (%2)</source>
    <translation>Les corps alliés coûtent ensemble %1, plus de 60 % du budget (%2)</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>The armour of foot counts whenever there is no furious charge. Any other furious charge cancels it in the same way.</source>
    <translation>L’armure de l’infanterie compte dès qu’il n’y a pas de charge furieuse. Toute autre charge furieuse l’annule de même.</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="149"/><source>The army costs %1, over its budget of %2</source>
    <translation>L’armée coûte %1, au-delà de son budget de %2</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="55"/><source>The attacker's ambushes</source>
    <translation>Embuscades de l’attaquant</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>The attacker's ambushes stay 5 UD or more from the middle of the table, and may reach its side edges. The defender's may reach the middle in the side sectors, and keep to the same 5 UD line in the centre.</source>
    <translation>Les embuscades de l’attaquant restent à 5 UD ou plus du milieu de la table, et peuvent aller jusqu’à ses bords latéraux. Celles du défenseur peuvent atteindre le milieu dans les secteurs latéraux, et s’en tiennent à la même ligne des 5 UD au centre.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>The break point is the number of units, plus 1 for a fortified camp. Expendable units count for nothing. A unit that is disordered or has fled costs 1, a routed one 2, and a commander 1 plus his value. At 200 points the camp costs 4, or 6 if fortified. An army breaks on reaching its break point, and if both do it is a draw.</source>
    <translation>Le seuil est le nombre d’unités, plus 1 pour un camp fortifié. Les unités sacrifiables ne comptent pas. Une unité en désordre ou en fuite coûte 1, une unité en déroute 2, et un général 1 plus sa valeur. À 200 points, le camp coûte 4, ou 6 s’il est fortifié. Une armée est démoralisée dès qu’elle atteint son seuil, et si les deux le sont, c’est un match nul.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="74"/><source>The camp</source>
    <translation>Le camp</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="77"/><source>The camp is lost</source>
    <translation>Le camp est perdu</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="104"/><source>The camp is lost, and its value is yet to be read from your book</source>
    <translation>Le camp est perdu, et sa valeur reste à lire dans votre livre</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>The camp, at 200 points</source>
    <translation>Le camp, à 200 points</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="17"/><source>The centre</source>
    <translation>Le centre</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="93"/><source>The charger must answer to its most menacing enemy</source>
    <translation>L’unité qui charge doit répondre à l’ennemi le plus menaçant</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="67"/><source>The chariot is in rough terrain</source>
    <translation>Le char est en terrain accidenté</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="25"/><source>The chariot's modifier</source>
    <translation>Modificateur du char</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="84"/><source>The closest points are %1 UD apart, beyond its allowance of %2</source>
    <translation>Les points les plus proches sont à %1 UD, au-delà de sa capacité de %2</translation></message>
<message><location filename="../../model/rules/adlg/fight.cpp" line="16"/><source>The commander fights</source>
    <translation>Le général combat</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="104"/><source>The commander has his own point</source>
    <translation>Le général a son point gratuit</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="109"/><source>The commander is lost</source>
    <translation>Le général est perdu</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="39"/><source>The commander-in-chief's own corps keep the list's limits</source>
    <translation>Les corps du général en chef gardent les limites de la liste</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="39"/><source>The corps hesitates</source>
    <translation>Le corps hésite</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="46"/><source>The corps hesitates no more</source>
    <translation>Le corps n’hésite plus</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="90"/><source>The corps hesitates: your book says what it may still do</source>
    <translation>Le corps hésite : votre livre dit ce qu’il peut encore faire</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="46"/><source>The corps still hesitates</source>
    <translation>Le corps hésite toujours</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>The costs of a rally are from the fourth edition.</source>
    <translation>Les coûts d’un ralliement viennent de la quatrième édition.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="53"/><source>The defender's ambushes</source>
    <translation>Embuscades du défenseur</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="128"/><source>The elephants run 1 UD the way that the die says.</source>
    <translation>Les éléphants chargent sur 1 UD dans la direction du dé.</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="60"/><source>The enemy has armour</source>
    <translation>L’ennemi a une armure</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="57"/><source>The enemy has impact</source>
    <translation>L’ennemi a l’impact</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="17"/><source>The enemy has javelins</source>
    <translation>L’ennemi a des javelots</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="21"/><source>The enemy is on the chariot's front</source>
    <translation>L’ennemi est sur le front du char</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="48"/><source>The enemy keeps its basic factor</source>
    <translation>L’ennemi garde son facteur de base</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="30"/><source>The enemy stands in terrain that penalises it</source>
    <translation>L’ennemi est dans un terrain qui le pénalise</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="24"/><source>The enemy's armour counts</source>
    <translation>L’armure de l’ennemi compte</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="16"/><source>The enemy's basic factor, without javelins</source>
    <translation>Facteur de base de l’ennemi, sans les javelots</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="22"/><source>The enemy's factor</source>
    <translation>Facteur de l’ennemi</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="23"/><source>The enemy's impact counts</source>
    <translation>L’impact de l’ennemi compte</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="18"/><source>The enemy's supports</source>
    <translation>Soutiens de l’ennemi</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="55"/><source>The enemy's supports and impact are ignored, but for elephants' impact</source>
    <translation>Les soutiens et l’impact de l’ennemi sont ignorés, sauf l’impact des éléphants</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="47"/><source>The first army</source>
    <translation>La première armée</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="98"/><source>The fortified camp is lost</source>
    <translation>Le camp fortifié est perdu</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="191"/><source>The front comes before flank and rear, however near those are.</source>
    <translation>Le front passe avant le flanc et l’arrière, si proche que l’ennemi y soit.</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="62"/><source>The furious charge cancels the armour of foot</source>
    <translation>La charge furieuse annule l’armure de l’infanterie</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>The half is rounded down, and a tie is rolled again.</source>
    <translation>La moitié est arrondie à l’inférieur, et une égalité se relance.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="154"/><source>The heavy unit conforms, and destroys one light infantry unit with no dice</source>
    <translation>L’unité lourde se conforme et détruit une unité d’infanterie légère, sans dés</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="12"/><source>The heavy unit was in melee already</source>
    <translation>L’unité lourde était déjà en mêlée</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>The heavy units are those that A11 names: light medium, medium and heavy infantry, cavalry and knights.</source>
    <translation>Les unités lourdes sont celles que nomme A11 : infanterie moyenne légère, moyenne et lourde, cavalerie et chevaliers.</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="113"/><source>The initiative is rolled for once, before the battle</source>
    <translation>L’initiative se joue une seule fois, avant la bataille</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>The last bullet of page 36 now covers a charger, even at a camp, that has to touch another enemy by one corner, or slide along the flank or rear of one already in melee or contact. The next sentence, on the charger's choice, is deleted. Our source is garbled here, so nothing is ruled: see the page.</source>
    <translation>Le dernier point de la page 36 vise désormais l’unité qui, chargeant un ennemi ou un camp, doit en toucher un autre par un seul coin, ou longer le flanc ou l’arrière d’un ennemi déjà en mêlée ou au contact. La phrase suivante, sur le choix de l’unité, est supprimée. Notre source est confuse ici, et rien n’est donc arbitré : voyez la page.</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>The least margin that costs the loser this much.</source>
    <translation>Le plus petit écart qui coûte autant au perdant.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="43"/><source>The light infantry</source>
    <translation>L’infanterie légère</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="7"/><source>The light infantry is in the open</source>
    <translation>L’infanterie légère est en terrain clair</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="136"/><source>The light infantry may charge</source>
    <translation>L’infanterie légère peut charger</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="141"/><source>The light infantry need not evade</source>
    <translation>L’infanterie légère n’est pas obligée d’esquiver</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>The most added for extra shooters</source>
    <translation>Bonus maximal pour les tireurs en plus</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>The most added to an initiative die</source>
    <translation>Bonus maximal au dé d’initiative</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="37"/><source>The most menacing enemy</source>
    <translation>L’ennemi le plus menaçant</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="121"/><source>The most menacing enemy is the nearest whose zone covers the front edge</source>
    <translation>L’ennemi le plus menaçant est le plus proche dont la zone couvre le front</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="13"/><source>The nearest enemy</source>
    <translation>L’ennemi le plus proche</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="39"/><source>The nearest to a flank or the rear</source>
    <translation>Le plus proche de flanc ou de dos</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="38"/><source>The nearest to the front</source>
    <translation>Le plus proche de front</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>The note left in French means “only up to 1400”. This mends the English edition only.</source>
    <translation>La note restée en français signifie « seulement jusqu’en 1400 ». Cela ne corrige que l’édition anglaise.</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="56"/><source>The order costs %1, and the corps has %2</source>
    <translation>L’ordre coûte %1, et le corps dispose de %2</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="160"/><source>The others are moved 1 UD away. One more may be destroyed in pursuit</source>
    <translation>Les autres sont écartées de 1 UD. Une de plus peut être détruite en poursuite</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>The rampage takes the place of an ordinary rout.</source>
    <translation>La furie remplace la déroute ordinaire.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="94"/><source>The rest go on</source>
    <translation>Le reste continue</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="135"/><source>The routed unit</source>
    <translation>L’unité en déroute</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="50"/><source>The scythes cancel the enemy's basic factor</source>
    <translation>Les faux annulent le facteur de base de l’ennemi</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="47"/><source>The second army</source>
    <translation>La seconde armée</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="54"/><source>The shooter</source>
    <translation>Le tireur</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="113"/><source>The target evades</source>
    <translation>La cible esquive</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="15"/><source>The target is in cover</source>
    <translation>La cible est à couvert</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="154"/><source>The target is out of charge range</source>
    <translation>La cible est hors de portée de charge</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="19"/><source>The target loses a point</source>
    <translation>La cible perd un point</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="14"/><source>The target's protection</source>
    <translation>Protection de la cible</translation></message>
<message><location filename="../../model/rules/adlg/weights.cpp" line="34"/><source>The units are weighted</source>
    <translation>Les unités sont pondérées</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>The whole unit</source>
    <translation>Toute l’unité</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="32"/><source>The zone of control is exerted</source>
    <translation>La zone de contrôle s’exerce</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="94"/><source>Theban</source>
    <translation>Thébains</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Theban cavalry</source>
    <translation>Cavalerie thébaine</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Theban hoplites</source>
    <translation>Hoplites thébains</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Thebans</source>
    <translation>Thébains</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Thebans with a Thessalian ally meet the Spartans, at 200 points from list 60. The order of battle is our own, and the Thessalians are in time for it.</source>
    <translation>Les Thébains et un allié thessalien affrontent les Spartiates, à 200 points de la liste 60. L’ordre de bataille est le nôtre, et les Thessaliens y arrivent à temps.</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="84"/><source>Then: flank or rear</source>
    <translation>Puis le flanc ou l’arrière</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="95"/><source>Thessalian</source>
    <translation>Thessaliens</translation></message>
<message><location filename="../../resources/examples/leuctra.json"/><source>Thessalian cavalry</source>
    <translation>Cavalerie thessalienne</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="125"/><source>This ambush must be 5 UD or more from the middle of the table</source>
    <translation>Cette embuscade doit être à 5 UD ou plus du milieu de la table</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>This is for light infantry in the open that would first touch two enemies, at least one of them light medium, medium or heavy infantry, cavalry or knights. When charged, it may stand if conforming leaves it facing light foot or horse, elephants or a scythed chariot, or supporting a friend. It may charge if conforming leaves it facing light infantry, elephants, war wagons, artillery or the camp, or supporting a friend.</source>
    <translation>Cela vaut pour l’infanterie légère en terrain clair qui toucherait d’abord deux ennemis, dont au moins un d’infanterie moyenne légère, moyenne ou lourde, de cavalerie ou de chevaliers. Chargée, elle peut tenir si la conformation la laisse face à de l’infanterie ou de la cavalerie légère, des éléphants ou un char à faux, ou en soutien d’un ami. Elle peut charger si la conformation la laisse face à de l’infanterie légère, des éléphants, des chariots de guerre, de l’artillerie ou le camp, ou en soutien d’un ami.</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="96"/><source>Thracians</source>
    <translation>Thraces</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Three cohesion points</source>
    <translation>Trois points de cohésion</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="46"/><source>Three rectangles side by side, none behind another.</source>
    <translation>Trois rectangles côte à côte, aucun derrière un autre.</translation></message>
<message><location filename="../../model/rules/adlg/list_rows.cpp" line="104"/><source>Thureophoroi</source>
    <translation>Thuréophores</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>To price an army by your figures, choose these house rules on its own row in Armies.</source>
    <translation>Pour chiffrer une armée avec vos valeurs, choisissez ces règles maison sur sa propre ligne dans Armées.</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="17"/><source>To the left</source>
    <translation>Vers la gauche</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="19"/><source>To the rear</source>
    <translation>Vers l’arrière</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="18"/><source>To the right</source>
    <translation>Vers la droite</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="129"/><source>To touch another enemy by a corner or slide along one, see page 36 as amended</source>
    <translation>Pour toucher un autre ennemi par un coin ou le longer, voir la page 36 amendée</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Touching a second enemy</source>
    <translation>Toucher un second ennemi</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Trallians</source>
    <translation>Tralles</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="91"/><source>Triarii</source>
    <translation>Triarii</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="195"/><source>Turn %1 about until the rout phase</source>
    <translation>Retournez %1 jusqu’à la phase de déroute</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="140"/><source>Two allied corps</source>
    <translation>Deux corps alliés</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="54"/><source>Two allied corps may take up to 60% of the budget</source>
    <translation>Deux corps alliés peuvent prendre jusqu’à 60 % du budget</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Two cohesion points</source>
    <translation>Deux points de cohésion</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Two things must hold: the gap between the closest points is within the charger's allowance, and the charger has a move that makes contact. Wheels and turns come out of the allowance, and a slide is free. A charge obeys zones of control.</source>
    <translation>Il faut deux choses : que l’écart entre les points les plus proches tienne dans la capacité de mouvement, et que l’unité ait un mouvement qui mène au contact. Conversions, quarts de tour et demi-tours sont pris sur cette capacité, et le décalage est gratuit. Une charge respecte les zones de contrôle.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="149"/><source>Two-handed weapons</source>
    <translation>Armes à deux mains</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Two-handed weapons, when winning</source>
    <translation>Armes à deux mains, pour le vainqueur</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="91"/><source>Two-handed weapons: cancel armour, and add to a win.</source>
    <translation>Armes à deux mains : annulent l’armure et accroissent une victoire.</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="31"/><source>UD added to the move</source>
    <translation>UD ajoutées au mouvement</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="19"/><source>UD between the closest points</source>
    <translation>UD entre les points les plus proches</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="21"/><source>UD forward to make contact</source>
    <translation>UD à avancer jusqu’au contact</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="23"/><source>UD of slide</source>
    <translation>UD de décalage</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="22"/><source>UD spent on wheels and turns</source>
    <translation>UD de conversions et de quarts ou demi-tours</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="34"/><source>UD to the nearest enemy whose zone covers the front</source>
    <translation>UD jusqu’au plus proche ennemi dont la zone couvre le front</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="35"/><source>UD to the nearest whose zone covers a flank or the rear</source>
    <translation>UD jusqu’au plus proche dont la zone couvre un flanc ou l’arrière</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="178"/><source>Uncontrolled and continued charges</source>
    <translation>Charges incontrôlées et continuées</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>Uncontrolled charge, first round</source>
    <translation>Charge incontrôlée, premier round</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Uncontrolled charges and terrain</source>
    <translation>Charges incontrôlées et terrain</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="64"/><source>Unfortified</source>
    <translation>Non fortifié</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="14"/><source>Units disordered</source>
    <translation>Unités en désordre</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="15"/><source>Units fled</source>
    <translation>Unités en fuite</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="136"/><source>Units in ambush must be in their general's command range too</source>
    <translation>Les unités en embuscade doivent aussi être à portée de commandement de leur général</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="16"/><source>Units routed</source>
    <translation>Unités en déroute</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="64"/><source>Units with the same target shoot together: +1 for each extra one, or half if light, at most +%1.</source>
    <translation>Les unités qui ont la même cible tirent ensemble : +1 par unité supplémentaire, ou la moitié si elle est légère, au plus +%1.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="13"/><source>Units, without expendables</source>
    <translation>Unités, hors sacrifiables</translation></message>
<message><location filename="../../model/rules/adlg/example_lists.cpp" line="92"/><source>Velites</source>
    <translation>Vélites</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="246"/><source>Victory for %1: the enemy is demoralised</source>
    <translation>Victoire : %1. L’ennemi est démoralisé</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="125"/><source>War wagons</source>
    <translation>Chariots de guerre</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="43"/><source>Wars of the Roses</source>
    <translation>Guerre des Deux-Roses</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="207"/><source>We do not know its worth in a game of %1 points</source>
    <translation>Nous ignorons sa valeur dans une partie à %1 points</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="162"/><source>Weight</source>
    <translation>Poids</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="51"/><source>Weighted demoralisation</source>
    <translation>Démoralisation pondérée</translation></message>
<message><location filename="../../model/rules/adlg/reminders.cpp" line="21"/><source>Weighted demoralisation changes nothing until you give the weights, with “Weights”.</source>
    <translation>La démoralisation pondérée ne change rien tant que vous n’avez pas donné les poids, avec « Poids ».</translation></message>
<message><location filename="../../model/rules/adlg/weights.cpp" line="50"/><source>Weights</source>
    <translation>Poids</translation></message>
<message><location filename="../../model/rules/adlg/weights.cpp" line="19"/><source>Weights by troop type</source>
    <translation>Poids par type de troupe</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="34"/><source>Welsh</source>
    <translation>Gallois</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Welsh allies (list 146) come after 580, not before.</source>
    <translation>Les alliés gallois (liste 146) viennent après 580, et non avant.</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="29"/><source>Welsh allies come only after 580</source>
    <translation>les alliés gallois ne viennent qu’après 580</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>What costs command points</source>
    <translation>Ce qui coûte des points de commandement</translation></message>
<message><location filename="../../model/rules/adlg/diagrams.cpp" line="104"/><source>What counts is the enemy that it faces after conforming.</source>
    <translation>Ce qui compte, c’est l’ennemi affronté après conformation.</translation></message>
<message><location filename="../../model/rules/adlg/gathering.cpp" line="86"/><source>What does %1 count as?</source>
    <translation>%1 : quelle catégorie de troupe ?</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>What each troop type takes off. A scythed chariot's −2 is published.</source>
    <translation>Le malus de chaque type de troupe. Le −2 du char à faux est publié.</translation></message>
<message><location filename="../../model/rules/adlg/weights.cpp" line="19"/><source>What each unit counts for, from your book</source>
    <translation>Ce que vaut chaque unité, d’après votre livre</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="147"/><source>What it costs, counted off the corps's points.</source>
    <translation>Son coût, décompté des points du corps.</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="66"/><source>What its light troops add to initiative, from your book.</source>
    <translation>Ce que ses troupes légères ajoutent à l’initiative, d’après votre livre.</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="14"/><source>What order?</source>
    <translation>Quel ordre ?</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="94"/><source>What the round costs</source>
    <translation>Ce que coûte le round</translation></message>
<message><location filename="../../resources/charts/adlg.json"/><source>What the shooter takes off. The first two are left out of a shot until you give them.</source>
    <translation>Ce que retire le tireur. Les deux premiers sont ignorés tant que vous ne les avez pas donnés.</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="184"/><source>What their enemy keeps and loses, round by round.</source>
    <translation>Ce que leur ennemi garde et perd, round par round.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>What troops can do</source>
    <translation>Ce que savent faire les troupes</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="173"/><source>Wheels and turns use up the allowance. A slide does not.</source>
    <translation>Conversions, quarts de tour et demi-tours entament le mouvement. Pas le décalage.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>When Lysimachus is allied with Seleucus, at most 2 pikemen may be upgraded to elite. This mends the English edition only.</source>
    <translation>Quand Lysimaque est allié à Séleucos, 2 piquiers au plus peuvent passer élite. Cela ne corrige que l’édition anglaise.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="179"/><source>When a charger must go, must go on, or must stop.</source>
    <translation>Quand une unité doit charger, continuer ou s’arrêter.</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>When the target evades, a charger that would enter the zone of a new enemy without reaching it halts at the edge of that zone, even short of its minimum move. The rest of its group goes on.</source>
    <translation>Quand la cible esquive, l’unité qui entrerait dans la zone d’un nouvel ennemi sans l’atteindre s’arrête au bord de cette zone, même en deçà de son mouvement minimal. Le reste de son groupe continue.</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="277"/><source>Where routed elephants run, and whom they trample.</source>
    <translation>Où courent les éléphants en déroute, et qui ils piétinent.</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="197"/><source>Whether it may charge, or stand when charged.</source>
    <translation>Peut-elle charger, ou tenir face à une charge ?</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="185"/><source>Whether terrain cancels it.</source>
    <translation>Le terrain l’annule-t-il ?</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="141"/><source>Whether they stay within 60% of the budget.</source>
    <translation>Restent-ils dans les 60 % du budget ?</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="149"/><source>Which corps?</source>
    <translation>Quel corps ?</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="12"/><source>Which friends are within 1 UD behind it?</source>
    <translation>Quels amis sont à 1 UD ou moins derrière elle ?</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="19"/><source>Which units lie in ambush?</source>
    <translation>Quelles unités sont en embuscade ?</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="14"/><source>Who attacks?</source>
    <translation>Qui attaque ?</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="240"/><source>Who fights?</source>
    <translation>Qui combat ?</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="273"/><source>Who has routed?</source>
    <translation>Qui est en déroute ?</translation></message>
<message><location filename="../../model/rules/adlg/routs.cpp" line="13"/><source>Who is within 1 UD that way, friend or foe?</source>
    <translation>Qui est à 1 UD ou moins de ce côté, ami ou ennemi ?</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="262"/><source>Who makes contact?</source>
    <translation>Qui va au contact ?</translation></message>
<message><location filename="../../model/rules/adlg/pursuit.cpp" line="99"/><source>Who must follow a routed enemy, and who may.</source>
    <translation>Qui doit suivre un ennemi en déroute, et qui le peut.</translation></message>
<message><location filename="../../model/rules/adlg/pursuit.cpp" line="9"/><source>Who pursues?</source>
    <translation>Qui poursuit ?</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="101"/><source>Who rallies?</source>
    <translation>Qui se rallie ?</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="253"/><source>Who rolls?</source>
    <translation>Qui lance ?</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Who shoots</source>
    <translation>Qui tire</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="301"/><source>Who shoots?</source>
    <translation>Qui tire ?</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="101"/><source>Who wins the round</source>
    <translation>Qui gagne le round</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="14"/><source>Whom does it charge?</source>
    <translation>Qui charge-t-elle ?</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="15"/><source>Whom does it contact?</source>
    <translation>Qui contacte-t-elle ?</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="176"/><source>Whose ambush?</source>
    <translation>L’embuscade de quelle armée ?</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="377"/><source>Whose camp?</source>
    <translation>Le camp de quelle armée ?</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="13"/><source>Wins the initiative</source>
    <translation>Gagne l’initiative</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="26"/><source>With no contact</source>
    <translation>Sans contact</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="64"/><source>With no furious charge, the armour of foot counts</source>
    <translation>Sans charge furieuse, l’armure de l’infanterie compte</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="122"/><source>With none to the front, it is the nearest that covers a flank or the rear</source>
    <translation>À défaut, c’est le plus proche qui couvre un flanc ou l’arrière</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="16"/><source>With the commander's own point</source>
    <translation>Avec le point gratuit du général</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="15"/><source>Within 4 UD</source>
    <translation>À 4 UD ou moins</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="8"/><source>Would it end in terrain that penalises it?</source>
    <translation>Finirait-elle dans un terrain qui la pénalise ?</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="9"/><source>Would it enter the zone of a new enemy that it cannot reach?</source>
    <translation>Entrerait-elle dans la zone d’un nouvel ennemi sans pouvoir l’atteindre ?</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="23"/><source>Would the light infantry first touch two enemies, one of them heavy?</source>
    <translation>L’infanterie légère toucherait-elle d’abord deux ennemis, dont un lourd ?</translation></message>
<message><location filename="../../model/lists/carried.h" line="15"/><source>Year</source>
    <translation>Année</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="19"/><source>Yes, by its front edge</source>
    <translation>Oui, par son front</translation></message>
<message><location filename="../../model/rules/adlg/fields.cpp" line="107"/><source>Yet to roll</source>
    <translation>Pas encore de jet</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Yorkists may take royal bodyguards.</source>
    <translation>Les Yorkistes peuvent prendre la garde royale.</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="224"/><source>Your book decides.</source>
    <translation>Votre livre en décide.</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="81"/><source>Your book gives the points of a corps that has lost its commander</source>
    <translation>Votre livre donne les points d’un corps qui a perdu son général</translation></message>
<message><location filename="../../resources/examples/magnesia.json"/><source>Zeuxis</source>
    <translation>Zeuxis</translation></message>
<message><location filename="../../model/rules/adlg/charge_steps.cpp" line="184"/><source>Zone of control</source>
    <translation>Zone de contrôle</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="86"/><source>Zones of control</source>
    <translation>Zones de contrôle</translation></message>
<message><location filename="../../resources/rules/adlg.json"/><source>Zones of control and terrain</source>
    <translation>Zones de contrôle et terrain</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="182"/><source>a furious charge, if it wins</source>
    <translation>charge furieuse, en cas de victoire</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="52"/><source>a scythed chariot has no factor</source>
    <translation>un char à faux n’a pas de facteur</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="39"/><source>a tie: roll again (%1 to %2)</source>
    <translation>égalité : relancez (%1 à %2)</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="108"/><source>add the basic factor of %1 as your own modifier</source>
    <translation>ajoutez le facteur de base de %1 comme modificateur personnel</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="95"/><source>after 1300, Irish allies are from list 223</source>
    <translation>après 1300, les alliés irlandais sont de la liste 223</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="16"/><source>ally</source>
    <translation>allié</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="170"/><source>armour</source>
    <translation>armure</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="157"/><source>artillery against a large target</source>
    <translation>artillerie contre une grande cible</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="58"/><source>basic factor</source>
    <translation>facteur de base</translation></message>
<message><location filename="../../model/rules/adlg/pursuit.cpp" line="31"/><source>beat %1</source>
    <translation>a battu %1</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="96"/><source>before 1300, Irish allies are from list 151</source>
    <translation>avant 1300, les alliés irlandais sont de la liste 151</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="160"/><source>better armour, if it loses</source>
    <translation>meilleure armure, en cas de défaite</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="155"/><source>bows against mounted</source>
    <translation>arcs contre troupes montées</translation></message>
<message><location filename="../../model/rules/adlg/round.cpp" line="87"/><source>caught in the open</source>
    <translation>en terrain dégagé</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="86"/><source>cavalry against medium foot</source>
    <translation>cavalerie contre infanterie moyenne</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="126"/><source>commander</source>
    <translation>commandant</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/demoralisation.cpp" line="222"/><source>costs %n points if lost</source>
    <translation><numerusform>sa perte coûte %n point</numerusform><numerusform>sa perte coûte %n points</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="307"/><source>cover##quick entry</source>
    <translation>couvert</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="134"/><source>disorder##quick entry</source>
    <translation>désordre desordre</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="128"/><source>disordered</source>
    <translation>en désordre</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="159"/><source>elite</source>
    <translation>élite</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="254"/><source>evades, evade##quick entry</source>
    <translation>esquive, esquiver</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="105"/><source>far##quick entry</source>
    <translation>loin</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="54"/><source>flanked, no factor</source>
    <translation>de flanc, sans facteur</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="132"/><source>flee flees##quick entry</source>
    <translation>fuite fuit</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="91"/><source>followers who become medium swordsmen are impetuous</source>
    <translation>les suivants devenus fantassins moyens sont impétueux</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="141"/><source>free##quick entry</source>
    <translation>gratuite, gratuit</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="183"/><source>furious</source>
    <translation>charge furieuse</translation></message>
<message><location filename="../../model/rules/adlg/orders.cpp" line="141"/><source>group##quick entry</source>
    <translation>groupe</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="14"/><source>hesitant</source>
    <translation>hésitant</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="69"/><source>hesitant until he rolls %1</source>
    <translation>hésite jusqu’à obtenir %1</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="71"/><source>hesitates on a %1</source>
    <translation>hésite sur un %1</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="78"/><source>impact</source>
    <translation>impact</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="88"/><source>initiative %1</source>
    <translation>initiative %1</translation></message>
<message><location filename="../../model/rules/adlg/setup.cpp" line="40"/><source>initiative to %3 (%1 to %2)</source>
    <translation>initiative : %3 (%1 à %2)</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="166"/><source>into cover</source>
    <translation>cible à couvert</translation></message>
<message><location filename="../../model/rules/adlg/charge.cpp" line="41"/><source>its normal move</source>
    <translation>son mouvement normal</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="82"/><source>javelins</source>
    <translation>javelots</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="159"/><source>light##shooters</source>
    <translation>légers</translation></message>
<message><location filename="../../model/rules/adlg/command.cpp" line="66"/><source>lost##commander</source>
    <translation>perdu</translation></message>
<message><location filename="../../model/rules/adlg/pursuit.cpp" line="36"/><source>may pursue</source>
    <translation>poursuite possible</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="159"/><source>mediocre</source>
    <translation>médiocre</translation></message>
<message><location filename="../../model/rules/adlg/lists.cpp" line="32"/><source>minimum: %1 is more than the maximum of %2</source>
    <translation>minimum : %1 dépasse le maximum de %2</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="173"/><source>missile support</source>
    <translation>soutien de tir</translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="105"/><source>near##quick entry</source>
    <translation>près, pres</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="123"/><source>no army is broken</source>
    <translation>aucune armée démoralisée</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="56"/><source>no factor against scythes</source>
    <translation>sans facteur face aux faux</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="73"/><source>no impact against the scythes</source>
    <translation>pas d’impact face aux faux</translation></message>
<message><location filename="../../model/rules/adlg/combat.cpp" line="173"/><source>no loss (%1 to %2)</source>
    <translation>aucune perte (%1 à %2)</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="120"/><source>no melees</source>
    <translation>aucune mêlée</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="122"/><source>no routs</source>
    <translation>aucune déroute</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="96"/><source>no supports against the scythes</source>
    <translation>pas de soutiens face aux faux</translation></message>
<message><location filename="../../model/rules/adlg/adlg.cpp" line="118"/><source>nobody can shoot</source>
    <translation>personne ne peut tirer</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="122"/><source>on a flank or the rear</source>
    <translation>sur un flanc ou l’arrière</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="103"/><source>overlap %1</source>
    <translation>débord %1</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="139"/><source>own modifier</source>
    <translation>modificateur personnel</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="130"/><source>panic</source>
    <translation>panique</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="135"/><source>rough terrain</source>
    <translation>terrain accidenté</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="253"/><source>rough##quick entry</source>
    <translation>accidenté, accidente</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="130"/><source>rout routs dead destroyed##quick entry</source>
    <translation>déroute deroute détruit detruit éliminé</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="133"/><source>scythed chariots are not panicked</source>
    <translation>les chars à faux ne paniquent pas</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="110"/><source>see book</source>
    <translation>voir le livre</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="133"/><source>shoots</source>
    <translation>tire</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="80"/><source>spears against a charge</source>
    <translation>lances contre une charge</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="75"/><source>spears cancel its impact</source>
    <translation>les lances annulent son impact</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="103"/><source>support %1</source>
    <translation>soutien %1</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="66"/><source>the army has a commander-in-chief already</source>
    <translation>l’armée a déjà un général en chef</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="70"/><source>the commander is included in more than one unit</source>
    <translation>le général est inclus dans plusieurs unités</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="68"/><source>the commander-in-chief cannot be an ally</source>
    <translation>le général en chef ne peut pas être un allié</translation></message>
<message><location filename="../../model/rules/adlg/costs.cpp" line="65"/><source>the corps has no units</source>
    <translation>le corps n’a aucune unité</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="157"/><source>the furious charge cancels its armour</source>
    <translation>la charge furieuse annule son armure</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="55"/><source>the target</source>
    <translation>la cible</translation></message>
<message><location filename="../../model/rules/adlg/shooting.cpp" line="56"/><source>the target loses a point (%1 to %2)</source>
    <translation>la cible perd un point (%1 à %2)</translation></message>
<message><location filename="../../model/rules/adlg/troop_words.cpp" line="140"/><source>the troop type is not given in full, and was taken as “%1”</source>
    <translation>le type de troupe est incomplet, et a été pris pour « %1 »</translation></message>
<message><location filename="../../model/rules/adlg/troop_words.cpp" line="151"/><source>their crossbows or longbows were taken as bows</source>
    <translation>leurs arbalètes ou arcs longs ont été pris pour des arcs</translation></message>
<message><location filename="../../model/rules/adlg/troop_words.cpp" line="155"/><source>their heavy armour was taken as armour</source>
    <translation>leur armure lourde a été prise pour une armure</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="113"/><source>these francs archers cost %1, not %2</source>
    <translation>ces francs-archers coûtent %1, et non %2</translation></message>
<message><location filename="../../model/rules/adlg/errata.cpp" line="115"/><source>these francs archers serve from 1466, and before 1480</source>
    <translation>ces francs-archers servent à partir de 1466, et avant 1480</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="177"/><source>two-handed</source>
    <translation>à deux mains</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="153"/><source>two-handed weapons cancel its armour</source>
    <translation>les armes à deux mains annulent son armure</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="179"/><source>two-handed weapons do nothing against a scythed chariot</source>
    <translation>les armes à deux mains sont sans effet contre un char à faux</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="88"/><source>uncontrolled</source>
    <translation>incontrôlée</translation></message>
<message><location filename="../../model/rules/adlg/contact.cpp" line="252"/><source>uncontrolled##quick entry</source>
    <translation>incontrôlée, incontrolee</translation></message>
<message><location filename="../../model/rules/adlg/demoralisation.cpp" line="109"/><source>units weighing %1</source>
    <translation>des unités pesant %1</translation></message>
<message><location filename="../../model/rules/adlg/melee.cpp" line="124"/><source>uphill</source>
    <translation>en hauteur</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="92"/><source>with %1</source>
    <translation>avec %1</translation></message>
<message numerus="yes"><location filename="../../model/rules/adlg/shooting.cpp" line="147"/><source>with %n more</source>
    <translation><numerusform>avec %n autre</numerusform><numerusform>avec %n autres</numerusform></translation></message>
</context>
</TS>
