<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="58"/><source>%1 act as you wish</source>
    <translation>%1 : à votre guise</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="75"/><source>%1 are Shaken</source>
    <translation>%1 : unité ébranlée</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="67"/><source>%1 are in a deep mass</source>
    <translation>%1 : en masse profonde</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="217"/><source>%1 are not changing formation</source>
    <translation>%1 : aucun changement de formation en cours</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="116"/><source>%1 artillery</source>
    <translation>artillerie, %1</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="124"/><source>%1 have fired, and so may not move</source>
    <translation>%1 : l’unité a tiré, elle ne peut donc pas bouger</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="130"/><source>%1 may not move</source>
    <translation>%1 : mouvement interdit</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="75"/><source>%1 move</source>
    <translation>%1 : en mouvement</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="56"/><source>%1 must move</source>
    <translation>%1 : mouvement obligatoire</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="74"/><source>%1 spread out</source>
    <translation>%1 : déploiement</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="68"/><source>%1 stays Shaken</source>
    <translation>%1 : pas de ralliement</translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/hits.cpp" line="56"/><source>%1 take %n Kills</source>
    <translation><numerusform>%1 : %n perte</numerusform><numerusform>%1 : %n pertes</numerusform></translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="210"/><source>%1 takes two turns: they complete the change next turn</source>
    <translation>%1 demande deux tours : le changement s’achève au tour suivant</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="125"/><source>%1 were halted by their conduct roll</source>
    <translation>%1 : son jet de conduite l’a mise à l’arrêt</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="87"/><source>%1+, before modifiers</source>
    <translation>%1+, avant modificateurs</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="27"/><source>%1, in fire</source>
    <translation>%1, au tir</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="28"/><source>%1, in melee</source>
    <translation>%1, en mêlée</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="179"/><source>%1, to no further effect</source>
    <translation>%1, sans autre effet</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="166"/><source>%1: Shaken?</source>
    <translation>%1 : l’unité est-elle ébranlée ?</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="51"/><source>%1: a narrow gap</source>
    <translation>%1 : passage étroit</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="165"/><source>%1: change of formation</source>
    <translation>%1 : changement de formation</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="34"/><source>%1: conduct</source>
    <translation>%1 : conduite</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="167"/><source>%1: how many Kills?</source>
    <translation>%1 : combien de pertes ?</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="50"/><source>%1: set its stands to the Kills that remove it in your book</source>
    <translation>%1 : donnez-lui autant de socles qu’il faut de pertes pour la retirer, d’après votre livre</translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/display.cpp" line="9"/><source>%n Kills</source>
    <translation><numerusform>%n perte</numerusform><numerusform>%n pertes</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/display.cpp" line="11"/><source>%n Kills + %1 new</source>
    <translation><numerusform>%n perte + %1 ce tour</numerusform><numerusform>%n pertes + %1 ce tour</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/house/rolling.cpp" line="230"/><source>%n hits</source>
    <translation><numerusform>%n touche</numerusform><numerusform>%n touches</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/hits.cpp" line="157"/><source>%n hits by fire</source>
    <translation><numerusform>%n touche au tir</numerusform><numerusform>%n touches au tir</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/hits.cpp" line="158"/><source>%n hits in melee</source>
    <translation><numerusform>%n touche en mêlée</numerusform><numerusform>%n touches en mêlée</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/hits.cpp" line="156"/><source>%n hits on %1</source>
    <translation><numerusform>%n touche sur %1</numerusform><numerusform>%n touches sur %1</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/display.cpp" line="10"/><source>%n new Kills</source>
    <translation><numerusform>%n perte ce tour</numerusform><numerusform>%n pertes ce tour</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/bfe.cpp" line="120"/><source>%n stands</source>
    <translation><numerusform>%n socle</numerusform><numerusform>%n socles</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/formations.cpp" line="126"/><source>%n turns</source>
    <translation><numerusform>%n tour</numerusform><numerusform>%n tours</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/conduct.cpp" line="108"/><source>%n units move</source>
    <translation><numerusform>%n unité bouge</numerusform><numerusform>%n unités bougent</numerusform></translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="110"/><source>1st Rate</source>
    <translation>1re classe</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="93"/><source>1st Rate is the best.</source>
    <translation>La 1re classe est la meilleure.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="121"/><source>1st Rate: %1 · 2nd Rate: %2 · 3rd Rate: %3</source>
    <translation>1re classe : %1 · 2e classe : %2 · 3e classe : %3</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="110"/><source>2nd Rate</source>
    <translation>2e classe</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="110"/><source>3rd Rate</source>
    <translation>3e classe</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>A British and Indian column forces a pass held by Pathans. The action and its rates are our own.</source>
    <translation>Une colonne anglo-indienne force un col tenu par les Pathans. L’action et ses classes sont de notre cru.</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="153"/><source>A D6 for each unit. What your chart says for each score is asked once.</source>
    <translation>Un D6 par unité. Ce que dit votre table pour chaque score n’est demandé qu’une fois.</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="27"/><source>A closer band</source>
    <translation>Portée plus courte</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="79"/><source>A deep mass fires with its front stand only</source>
    <translation>Une masse profonde ne tire qu’avec son socle de tête</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="62"/><source>A deep mass fires with its front stand only.</source>
    <translation>Une masse profonde ne tire qu’avec son socle de tête.</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="78"/><source>A deep mass is never formed by choice, only in a narrow gap</source>
    <translation>Une masse profonde ne se forme jamais par choix, seulement dans un défilé</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="49"/><source>A deep mass spreads out again as soon as there is room.</source>
    <translation>Une masse profonde se redéploie dès qu’elle en a la place.</translation></message>
<message><location filename="../../model/rules/bfe/melee.cpp" line="20"/><source>A deep mass suffers in melee as a column does</source>
    <translation>En mêlée, une masse profonde est pénalisée comme une colonne</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="69"/><source>A deep mass suffers in melee as a column does.</source>
    <translation>En mêlée, une masse profonde est pénalisée comme une colonne.</translation></message>
<message><location filename="../../model/rules/bfe/melee.cpp" line="155"/><source>A die for each eligible stand, with a column or a deep mass at its disadvantage.</source>
    <translation>Un dé par socle engagé ; colonnes et masses profondes sont pénalisées.</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="264"/><source>A die for each eligible stand. The score to hit comes from your book.</source>
    <translation>Un dé par socle engagé. Le score pour toucher vient de votre livre.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="96"/><source>A few rifles</source>
    <translation>Quelques fusils</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="43"/><source>A gap of less than one stand is impassable</source>
    <translation>Un passage de moins d’un socle est infranchissable</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="17"/><source>A gate</source>
    <translation>Une porte</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="39"/><source>A gate has rules of its own</source>
    <translation>Une porte a ses propres règles</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>A line, formed or mounted, takes two turns, by way of skirmish order or a column. Any change takes one turn unless a rule says otherwise, and counts as moving.</source>
    <translation>Une ligne, formée ou montée, met deux tours, en passant par l’ordre en tirailleurs ou par une colonne. Sauf règle contraire, tout changement prend un tour et compte comme un mouvement.</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="45"/><source>A mass cannot narrow: that option is off</source>
    <translation>Une masse ne peut pas se resserrer : cette option est désactivée</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="36"/><source>A mass is two stands wide</source>
    <translation>Une masse a deux socles de front</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>A mass is two stands wide, so it passes a gap of two, and without this option none narrower.</source>
    <translation>Une masse a deux socles de front : elle franchit un passage de deux socles et, sans cette option, aucun plus étroit.</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="50"/><source>A mass may go one stand wide through a gap in terrain, never between units.</source>
    <translation>Une masse peut franchir un défilé sur un socle de front, mais jamais passer ainsi entre des unités.</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="41"/><source>A mass never narrows to pass between units</source>
    <translation>Une masse ne se resserre jamais pour passer entre des unités</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="81"/><source>A mounted mass fires with two stands at most</source>
    <translation>Une masse montée tire avec deux socles au plus</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>A mounted mass fires with two stands at most. For fire on foot to a flank or the rear, see your book.</source>
    <translation>Une masse montée tire avec deux socles au plus. Pour le tir à pied sur un flanc ou vers l’arrière, voyez votre livre.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="66"/><source>A native mass may file through a narrow gap in the terrain, one stand wide.</source>
    <translation>Une masse indigène peut franchir un défilé sur un seul socle de front.</translation></message>
<message><location filename="../../model/rules/bfe/melee.cpp" line="22"/><source>A skirmish column suffers in melee as a column does</source>
    <translation>En mêlée, une colonne de tirailleurs est pénalisée comme une colonne</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>A unit carries its Kills as markers, so they do not lower the number of eligible stands that is offered.</source>
    <translation>Une unité porte ses pertes sous forme de marqueurs : elles ne réduisent pas le nombre de socles engagés qui est proposé.</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="95"/><source>A unit does not both move and fire</source>
    <translation>Une unité ne peut pas à la fois bouger et tirer</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="101"/><source>A unit fights either as a mass or in Imperial formations</source>
    <translation>Une unité combat soit en masse, soit dans les formations impériales</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="127"/><source>A unit fires in only one direction a turn</source>
    <translation>Une unité ne tire que dans une direction par tour</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>A unit named as having only a few rifles fires with half its eligible stands, rounded down. A usual mass has two, and so rolls one die.</source>
    <translation>Une unité désignée comme n’ayant que quelques fusils tire avec la moitié de ses socles en mesure de tirer, arrondie à l’inférieur. Une masse ordinaire en a deux, et lance donc un dé.</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="47"/><source>A unit that moves does not fire this turn.</source>
    <translation>Une unité qui se déplace ne tire pas ce tour-ci.</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="63"/><source>A unit with few rifles fires with half its eligible stands.</source>
    <translation>Une unité qui a peu de fusils tire avec la moitié de ses socles en mesure de tirer.</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="67"/><source>A unit with only a few rifles cannot fire: that option is off</source>
    <translation>Une unité qui n’a que quelques fusils ne peut pas tirer : cette option est désactivée</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Advance guard</source>
    <translation>Avant-garde</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Afridi marksmen</source>
    <translation>Tireurs d’élite afridis</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Afridi riflemen</source>
    <translation>Fusiliers afridis</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Afridi swordsmen</source>
    <translation>Sabreurs afridis</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="271"/><source>Also to mount or dismount, or to spread out after a gap.</source>
    <translation>Sert aussi à monter, à démonter ou à se redéployer après un défilé.</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Ansar</source>
    <translation>Ansars</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Baggara horse</source>
    <translation>Cavaliers baggaras</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Baggara spearmen</source>
    <translation>Lanciers baggaras</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Bashi-bazouks</source>
    <translation>Bachi-bouzouks</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="10"/><source>Battles for Empire</source>
    <translation>Battles for Empire</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="12"/><source>Battles for Empire: 1870–1902, the author's optional rules</source>
    <translation>Battles for Empire : 1870–1902, les règles optionnelles de l’auteur</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Before modifiers.</source>
    <translation>Avant modificateurs.</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Bengal Lancers</source>
    <translation>Lanciers du Bengale</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Berber swordsmen</source>
    <translation>Sabreurs de Berber</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="17"/><source>Between impassable terrain</source>
    <translation>Entre des terrains infranchissables</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="17"/><source>Between units</source>
    <translation>Entre des unités</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="26"/><source>Beyond effective range</source>
    <translation>Au-delà de la portée efficace</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Black Flag</source>
    <translation>Drapeau noir</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>Boer commando</source>
    <translation>Commando boer</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>British infantry</source>
    <translation>Infanterie britannique</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>Camel Corps</source>
    <translation>Camel Corps</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="270"/><source>Change formation</source>
    <translation>Changer de formation</translation></message>
<message><location filename="../../widgets/house/chart_page.cpp" line="230"/><source>Charts from your book</source>
    <translation>Tables de votre livre</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>Colonial infantry</source>
    <translation>Infanterie coloniale</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="11"/><source>Colonial warfare from 1870 to 1902, with six optional rules.</source>
    <translation>Les guerres coloniales de 1870 à 1902, avec six règles optionnelles.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="100"/><source>Column##formation</source>
    <translation>Colonne</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Columns in melee</source>
    <translation>Colonnes en mêlée</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="288"/><source>Complete the change</source>
    <translation>Achever le changement</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="17"/><source>Conduct</source>
    <translation>Conduite</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="16"/><source>Conduct and movement</source>
    <translation>Conduite et mouvement</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Conduct and the turn</source>
    <translation>La conduite et le tour</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="161"/><source>Conduct rolls</source>
    <translation>Jets de conduite</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="45"/><source>Conduct: %1</source>
    <translation>Conduite : %1</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="28"/><source>Counts as moving</source>
    <translation>Compte comme un mouvement</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Cover, squares and being Shaken</source>
    <translation>Couvert, carrés et unités ébranlées</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="104"/><source>Deep mass</source>
    <translation>Masse profonde</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="65"/><source>Deep masses</source>
    <translation>Masses profondes</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Dervishes</source>
    <translation>Derviches</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Desert column</source>
    <translation>Colonne du désert</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="19"/><source>Dice of an artillery unit</source>
    <translation>Dés d’une unité d’artillerie</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Dice of squares and artillery</source>
    <translation>Dés des carrés et de l’artillerie</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="88"/><source>Dismounted cavalry keep to skirmish order: that option is off</source>
    <translation>La cavalerie démontée reste en tirailleurs : cette option est désactivée</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="71"/><source>Dismounted close order</source>
    <translation>Cavalerie démontée en ordre serré</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="29"/><source>Do they complete the change?</source>
    <translation>L’unité achève-t-elle le changement ?</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="33"/><source>Does your book let it fire that way on foot?</source>
    <translation>Votre livre lui permet-il de tirer à pied dans cette direction ?</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="70"/><source>Each eligible stand rolls a die. The fourth Kill removes a unit.</source>
    <translation>Chaque socle engagé lance un dé. La quatrième perte élimine l’unité.</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Each side in turn plays conduct and movement, fire, and melee.</source>
    <translation>Chaque camp joue à son tour conduite et mouvement, tir, puis mêlée.</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Each unit rolls a D6 on a conduct chart, which decides its move and whether it rallies.</source>
    <translation>Chaque unité lance un D6 sur une table de conduite, qui décide de son mouvement et de son ralliement.</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="25"/><source>Effective range</source>
    <translation>Portée efficace</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="112"/><source>Eligible stands</source>
    <translation>Socles engagés</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="18"/><source>Eligible stands of a square</source>
    <translation>Socles engagés d’un carré</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="83"/><source>Few rifles: half the stands, rounded down</source>
    <translation>Peu de fusils : la moitié des socles, arrondie à l’inférieur</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="90"/><source>Fire at effective range</source>
    <translation>Tir à portée efficace</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="35"/><source>Fire dice</source>
    <translation>Dés de tir</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="63"/><source>Fire from the saddle</source>
    <translation>Tir en selle</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Fire on foot to a flank or the rear</source>
    <translation>Tir à pied sur un flanc ou vers l’arrière</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="17"/><source>Fire##phase</source>
    <translation>Tir</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="108"/><source>Fires from the saddle</source>
    <translation>Tire en selle</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Foot and mounted units have four stands, and leave the table at their fourth Kill. Each eligible stand rolls a D6 in fire and in melee, with modifiers on each die. A unit does not both move and fire. Units can be Shaken.</source>
    <translation>Les unités à pied ou montées ont quatre socles, et quittent la table à leur quatrième perte (Kill). Chaque socle engagé lance un D6 au tir et en mêlée, les modificateurs s’appliquant à chaque dé. Une unité ne peut pas à la fois bouger et tirer. Les unités peuvent être ébranlées.</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="95"/><source>For limbering and the like, see your book</source>
    <translation>Pour atteler ou dételer, voyez votre livre</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="98"/><source>Formation</source>
    <translation>Formation</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="244"/><source>Forming</source>
    <translation>Se forme</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="222"/><source>Forming: %1</source>
    <translation>Se forme : %1</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="58"/><source>From the saddle: 3rd Rate, effective range, and one direction a turn.</source>
    <translation>En selle : 3e classe, portée efficace, et une seule direction par tour.</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Frontier column</source>
    <translation>Colonne de la Frontière</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="73"/><source>Frontier firepower</source>
    <translation>Puissance de feu sur la Frontière</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Ghazis</source>
    <translation>Ghazis</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Green Flag</source>
    <translation>Drapeau vert</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Guards Camel Corps</source>
    <translation>Camel Corps de la Garde</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Gurkhas</source>
    <translation>Gurkhas</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="114"/><source>Halted</source>
    <translation>À l’arrêt</translation></message>
<message><location filename="../../widgets/house/unit_pages.cpp" line="123"/><source>Highlanders</source>
    <translation>Highlanders</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="132"/><source>Hit</source>
    <translation>Toucher</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="16"/><source>Hits</source>
    <translation>Touches</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Hits: %1</source>
    <translation>Touches : %1</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>How many Kills so many hits cause.</source>
    <translation>Le nombre de pertes que causent tant de touches.</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>How many stands are offered for fire and melee. You can change the number in any ruling.</source>
    <translation>Le nombre de socles proposé au tir et en mêlée. Vous pouvez le changer dans chaque arbitrage.</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="27"/><source>If your book has one.</source>
    <translation>Si votre livre en prévoit une.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="79"/><source>Imperial</source>
    <translation>Impériaux</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Imperial skirmishers may form column, and then follow the rules for both. A formed column may change straight into one, and a mounted column may dismount into one.</source>
    <translation>Les tirailleurs impériaux peuvent se mettre en colonne, et suivent alors les règles des deux formations. Une colonne formée peut y passer directement, et une colonne montée démonter dans cette formation.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="70"/><source>Imperial skirmishers, and dismounted cavalry, may move in column.</source>
    <translation>Les tirailleurs impériaux et la cavalerie démontée peuvent se déplacer en colonne.</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="65"/><source>Imperial units fire at −1 for each Kill from earlier turns.</source>
    <translation>Les unités impériales tirent à −1 par perte des tours précédents.</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Imperial, Shaken</source>
    <translation>Impériaux ébranlés</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>In the pass</source>
    <translation>Dans le col</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="85"/><source>Infantry</source>
    <translation>Infanterie</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Infantry, the Camel Corps and mounted irregulars make for the wells. The action and its rates are our own.</source>
    <translation>Infanterie, Camel Corps et irréguliers montés marchent vers les puits. L’action et ses classes sont de notre cru.</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>Irregular horse</source>
    <translation>Cavalerie irrégulière</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="86"/><source>Irregular or volunteer foot</source>
    <translation>Irréguliers ou volontaires à pied</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="89"/><source>Irregular or volunteer horse</source>
    <translation>Irréguliers ou volontaires montés</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="25"/><source>Is there room to spread out?</source>
    <translation>Y a-t-il la place de se déployer ?</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="24"/><source>It cannot pass</source>
    <translation>Elle ne peut pas passer</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="182"/><source>It counts as moving, so they do not fire this turn</source>
    <translation>Cela compte comme un mouvement : pas de tir ce tour-ci</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="125"/><source>It has fired this turn: count only the stands that have not</source>
    <translation>L’unité a déjà tiré ce tour-ci : ne comptez que les socles qui n’ont pas tiré</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="30"/><source>It has moved</source>
    <translation>L’unité a bougé</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="117"/><source>It is Shaken</source>
    <translation>L’unité est ébranlée</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="22"/><source>It passes as a deep mass</source>
    <translation>Elle passe en masse profonde</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="21"/><source>It passes as a mass</source>
    <translation>Elle passe en masse</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="211"/><source>It takes this turn</source>
    <translation>Cela prend ce tour</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="18"/><source>Its width, in stands</source>
    <translation>Sa largeur, en socles</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Jezailchis</source>
    <translation>Jezailchis</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Jihadiyya</source>
    <translation>Jihadiyya</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="84"/><source>Kills</source>
    <translation>Pertes</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="32"/><source>Kills from earlier turns</source>
    <translation>Pertes des tours précédents</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Kills from hits</source>
    <translation>Pertes dues aux touches</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Kordofan spearmen</source>
    <translation>Lanciers du Kordofan</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="99"/><source>Line##formation</source>
    <translation>Ligne</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="76"/><source>Mark %1 Shaken</source>
    <translation>Posez un marqueur Ébranlé sur %1</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="164"/><source>Mark the units that have moved. They will not fire this turn.</source>
    <translation>Indiquez les unités qui ont bougé. Elles ne tireront pas ce tour-ci.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="103"/><source>Mass</source>
    <translation>Masse</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="18"/><source>May not move</source>
    <translation>Ne peut pas bouger</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="96"/><source>Melee weapons only</source>
    <translation>Armes blanches seulement</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Metemma townsmen</source>
    <translation>Habitants de Metemma</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="67"/><source>Mixed rifles and melee weapons</source>
    <translation>Armement mixte</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="15"/><source>Modifier on a Shaken unit's dice</source>
    <translation>Modificateur aux dés d’une unité ébranlée</translation></message>
<message><location filename="../../model/rules/bfe/melee.cpp" line="15"/><source>Modifier on a column's own dice</source>
    <translation>Modificateur aux dés d’une colonne</translation></message>
<message><location filename="../../model/rules/bfe/melee.cpp" line="16"/><source>Modifier on dice rolled against a column</source>
    <translation>Modificateur aux dés lancés contre une colonne</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="17"/><source>Modifier on dice rolled against a square</source>
    <translation>Modificateur aux dés contre un carré</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="16"/><source>Modifier on dice rolled against cover</source>
    <translation>Modificateur aux dés contre un couvert</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="11"/><source>Modifier on each die</source>
    <translation>Modificateur à chaque dé</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="24"/><source>Mounted column</source>
    <translation>Colonne montée</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="256"/><source>Mounted deep mass</source>
    <translation>Masse profonde montée</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="59"/><source>Mounted fire reaches only to effective range</source>
    <translation>Le tir en selle ne va pas au-delà de la portée efficace</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="88"/><source>Mounted infantry</source>
    <translation>Infanterie montée</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Mounted infantry may with or without this option, and take the same two turns.</source>
    <translation>L’infanterie montée le peut avec ou sans cette option, et met elle aussi deux tours.</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="23"/><source>Mounted line</source>
    <translation>Ligne montée</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="25"/><source>Mounted mass</source>
    <translation>Masse montée</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Mounted troops</source>
    <translation>Troupes montées</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="98"/><source>Mounted units fire as 3rd Rate</source>
    <translation>Les unités montées tirent en 3e classe</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="100"/><source>Mounted, and 3rd Rate already</source>
    <translation>En selle, et déjà de 3e classe</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="115"/><source>Moved</source>
    <translation>A bougé</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="163"/><source>Moves</source>
    <translation>Mouvements</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="18"/><source>Moves or stays, as you wish</source>
    <translation>Bouge ou non, à votre gré</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="18"/><source>Must move</source>
    <translation>Doit bouger</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="105"/><source>Narrow gap</source>
    <translation>Passage étroit</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="79"/><source>Native</source>
    <translation>Indigènes</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Native, Shaken</source>
    <translation>Indigènes ébranlés</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="26"/><source>New formation</source>
    <translation>Nouvelle formation</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="118"/><source>No fire this turn from %1</source>
    <translation>Pas de tir ce tour-ci pour %1</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="152"/><source>No hits on %1</source>
    <translation>Aucune touche sur %1</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="57"/><source>Nobody fires mounted: that option is off</source>
    <translation>Personne ne tire en selle : cette option est désactivée</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="108"/><source>Nobody moves</source>
    <translation>Personne ne bouge</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="13"/><source>Not Shaken</source>
    <translation>Non ébranlé</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>On each die. Enter 0 where your book has no modifier.</source>
    <translation>À chaque dé. Saisissez 0 là où votre livre n’a pas de modificateur.</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>On the North West Frontier and in Afghanistan, an Imperial unit fires at −1 for each Kill that it carries from earlier turns. This turn's Kills do not count.</source>
    <translation>Sur la Frontière du Nord-Ouest et en Afghanistan, une unité impériale tire à −1 par perte subie aux tours précédents. Les pertes du tour en cours ne comptent pas.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="74"/><source>On the North West Frontier, an Imperial unit fires at −1 for each Kill from earlier turns.</source>
    <translation>Sur la Frontière du Nord-Ouest, une unité impériale tire à −1 par perte des tours précédents.</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>On the heights</source>
    <translation>Sur les hauteurs</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="46"/><source>One stand wide and four deep, at no cost</source>
    <translation>Un socle de front et quatre de profondeur, sans aucun coût</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="115"/><source>One turn</source>
    <translation>Un tour</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="112"/><source>One turn, and they then act as formed infantry</source>
    <translation>Un tour, puis l’unité agit comme de l’infanterie formée</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="114"/><source>One turn, straight back into the saddle</source>
    <translation>Un tour, directement en selle</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="107"/><source>One turn, straight into a skirmish column</source>
    <translation>Un tour, directement en colonne de tirailleurs</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="82"/><source>Only Imperial units form a skirmish column</source>
    <translation>Seules les unités impériales forment une colonne de tirailleurs</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="61"/><source>Only a mass may fire to a flank from the saddle</source>
    <translation>Seule une masse peut tirer en selle sur un flanc</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="87"/><source>Only a native mass narrows for a gap</source>
    <translation>Seule une masse indigène se resserre pour un passage</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Orakzai riflemen</source>
    <translation>Fusiliers orakzaïs</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Orakzai swordsmen</source>
    <translation>Sabreurs orakzaïs</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="20"/><source>Passage</source>
    <translation>Passage</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Pathan lashkar</source>
    <translation>Lashkar pathan</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="22"/><source>Present formation</source>
    <translation>Formation actuelle</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Punjabis</source>
    <translation>Pendjabis</translation></message>
<message numerus="yes"><location filename="../../model/rules/bfe/hits.cpp" line="57"/><source>Put %n Kill markers on %1</source>
    <translation><numerusform>Posez %n marqueur de perte sur %1</numerusform><numerusform>Posez %n marqueurs de perte sur %1</numerusform></translation></message>
<message><location filename="../../model/rules/adlg/rally.cpp" line="106"/><source>Rallies</source>
    <translation>Se rallie</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="64"/><source>Rally: %1</source>
    <translation>Ralliement : %1</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Rallying</source>
    <translation>Ralliement</translation></message>
<message><location filename="../../model/rules/adlg/display.cpp" line="110"/><source>Range</source>
    <translation>Portée</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="93"/><source>Rate</source>
    <translation>Classe</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>Regular cavalry</source>
    <translation>Cavalerie régulière</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="72"/><source>Regular cavalry and camelry may form line or column on foot, in two turns from the saddle.</source>
    <translation>La cavalerie et les méharistes réguliers peuvent se former à pied en ligne ou en colonne, en deux tours depuis la selle.</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Regular cavalry and camelry on foot may go from skirmish order into formed line or column, and then count as formed infantry. From the saddle this takes two turns; remounting takes one. Volunteers and irregulars never may. Mounted infantry may.</source>
    <translation>La cavalerie et les méharistes réguliers à pied peuvent passer de l’ordre en tirailleurs à la ligne ou à la colonne formée, et comptent alors comme de l’infanterie formée. Depuis la selle, il faut deux tours ; remonter en prend un. Volontaires et irréguliers ne le peuvent jamais. L’infanterie montée le peut.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="87"/><source>Regular cavalry or camelry</source>
    <translation>Cavalerie ou méharistes réguliers</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="54"/><source>Regular cavalry take two turns from the saddle to close order, and one back.</source>
    <translation>La cavalerie régulière met deux tours à passer de la selle à l’ordre serré, et un à remonter.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="64"/><source>Riders who are used to it may fire mounted, as 3rd Rate and out to effective range.</source>
    <translation>Les cavaliers qui en ont l’habitude peuvent tirer montés, en 3e classe et jusqu’à portée efficace.</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Riders with rifles who were used to firing mounted may do so, out to effective range and as 3rd Rate. If they are 3rd Rate on foot, each die takes −1 as well. A line or column fires to its front or rear; a mass, with two stands, to any side. No unit fires in two directions in one turn, and left and right are two.</source>
    <translation>Les cavaliers armés de fusils et habitués à tirer en selle peuvent le faire, jusqu’à portée efficace et en 3e classe. S’ils sont de 3e classe à pied, chaque dé subit en plus −1. Une ligne ou une colonne tire vers l’avant ou l’arrière ; une masse, avec deux socles, de n’importe quel côté. Aucune unité ne tire dans deux directions le même tour, et la gauche et la droite en font deux.</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="96"/><source>Rifles</source>
    <translation>Fusils</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Royal Sussex</source>
    <translation>Royal Sussex</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Score %1</source>
    <translation>Score %1</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="113"/><source>Score to hit</source>
    <translation>Score pour toucher</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="117"/><source>Score to hit (%1, %2)</source>
    <translation>Score pour toucher (%1, %2)</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Score to hit in melee</source>
    <translation>Score pour toucher en mêlée</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Score to hit with artillery</source>
    <translation>Score pour toucher avec l’artillerie</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Score to hit with fire</source>
    <translation>Score pour toucher au tir</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Scores to hit by rate and range, the range bands, what hits do, modifiers, the dice of squares and artillery, and the conduct charts are read from your book. Each figure is asked once, and kept.</source>
    <translation>Les scores pour toucher par classe et par portée, les bandes de portée, l’effet des touches, les modificateurs, les dés des carrés et de l’artillerie et les tables de conduite se lisent dans votre livre. Chaque valeur est demandée une fois, puis conservée.</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="62"/><source>Set %1 one stand wide and four deep</source>
    <translation>Placez %1 sur un socle de front et quatre de profondeur</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Shaken by hits</source>
    <translation>Ébranlement dû aux touches</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="16"/><source>Side</source>
    <translation>Camp</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>Sikhs</source>
    <translation>Sikhs</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="102"/><source>Skirmish column</source>
    <translation>Colonne de tirailleurs</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="69"/><source>Skirmish columns</source>
    <translation>Colonnes de tirailleurs</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="101"/><source>Skirmish order</source>
    <translation>En tirailleurs</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="246"/><source>Skirmish##formation</source>
    <translation>Tirailleurs</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="52"/><source>Skirmishers may form column, and a column may go straight into skirmish column.</source>
    <translation>Les tirailleurs peuvent se mettre en colonne, et une colonne passer directement en colonne de tirailleurs.</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="84"/><source>Skirmishers may not form column: that option is off</source>
    <translation>Les tirailleurs ne peuvent pas se mettre en colonne : cette option est désactivée</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="124"/><source>Spread out</source>
    <translation>Se déployer</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="105"/><source>Square</source>
    <translation>Carré</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="13"/><source>Stands</source>
    <translation>Socles</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="20"/><source>Stays Shaken</source>
    <translation>Reste ébranlée</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>Sudanese battalion</source>
    <translation>Bataillon soudanais</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="73"/><source>Take the Shaken marker off %1</source>
    <translation>Retirez le marqueur Ébranlé de %1</translation></message>
<message><location filename="../../resources/examples/frontier.json"/><source>The North West Frontier, 1897</source>
    <translation>La Frontière du Nord-Ouest, 1897</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>The Sudan, 1885</source>
    <translation>Le Soudan, 1885</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="36"/><source>The conduct chart decides its move</source>
    <translation>La table de conduite décide de son mouvement</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="35"/><source>The conduct chart decides its move, and whether it rallies</source>
    <translation>La table de conduite décide de son mouvement et de son ralliement</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="118"/><source>The enemy is in cover</source>
    <translation>L’ennemi est à couvert</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="116"/><source>The enemy's formation</source>
    <translation>Formation de l’ennemi</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="103"/><source>The mass spreads out again on its lead stand, at no cost</source>
    <translation>La masse se redéploie sur son socle de tête, sans aucun coût</translation></message>
<message><location filename="../../model/rules/bfe/melee.cpp" line="97"/><source>The melee is over</source>
    <translation>La mêlée est terminée</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="220"/><source>The second of two turns</source>
    <translation>Le second des deux tours</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="289"/><source>The second turn of a change of formation.</source>
    <translation>Le second tour d’un changement de formation.</translation></message>
<message><location filename="../../resources/examples/sudan.json"/><source>The square</source>
    <translation>Le carré</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>These hold for deep masses and skirmish columns too. Enter 0 where your book has no modifier.</source>
    <translation>Valent aussi pour les masses profondes et les colonnes de tirailleurs. Mettez 0 là où votre livre n’a pas de modificateur.</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="58"/><source>These riders are not used to firing from the saddle</source>
    <translation>Ces cavaliers n’ont pas l’habitude de tirer en selle</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="97"/><source>They are in that formation already</source>
    <translation>L’unité est déjà dans cette formation</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="92"/><source>They are not in a deep mass</source>
    <translation>L’unité n’est pas en masse profonde</translation></message>
<message><location filename="../../model/battle/rounds.cpp" line="113"/><source>They break off</source>
    <translation>Le contact est rompu</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="206"/><source>They complete the change next turn</source>
    <translation>Le changement s’achève au prochain tour</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="176"/><source>They have changed formation once this turn</source>
    <translation>L’unité a déjà changé de formation ce tour-ci</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="80"/><source>They have no mounts</source>
    <translation>L’unité n’a pas de montures</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="223"/><source>This unit has no rifles</source>
    <translation>Cette unité n’a pas de fusils</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="129"/><source>Those stands have fired this turn</source>
    <translation>Ces socles ont déjà tiré ce tour-ci</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="20"/><source>To a flank</source>
    <translation>Sur un flanc</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="197"/><source>To hit</source>
    <translation>Pour toucher</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="18"/><source>To the front</source>
    <translation>Vers l’avant</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>Tribal horse</source>
    <translation>Cavaliers tribaux</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>Tribal riflemen</source>
    <translation>Fusiliers tribaux</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="27"/><source>Turns</source>
    <translation>Tours</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="105"/><source>Two turns, by way of skirmish order</source>
    <translation>Deux tours, en passant par l’ordre en tirailleurs</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="110"/><source>Two turns: one to dismount into skirmish order, and one to form</source>
    <translation>Deux tours : un pour démonter en tirailleurs, un pour se former</translation></message>
<message><location filename="../../model/report/tally.cpp" line="41"/><source>Units lost</source>
    <translation>Unités perdues</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="68"/><source>Units with a few rifles may fire with half their eligible stands.</source>
    <translation>Les unités qui ont quelques fusils peuvent tirer avec la moitié de leurs socles en mesure de tirer.</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Units, Kills and dice</source>
    <translation>Unités, pertes et dés</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="23"/><source>Use your book's rules for gates</source>
    <translation>Appliquez les règles de votre livre sur les portes</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>Volunteer foot</source>
    <translation>Volontaires à pied</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="86"/><source>Volunteers and irregulars never take close order on foot</source>
    <translation>Volontaires et irréguliers ne prennent jamais l’ordre serré à pied</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Warriors</source>
    <translation>Guerriers</translation></message>
<message><location filename="../../resources/troops/bfe.json"/><source>Warriors with a few rifles</source>
    <translation>Guerriers avec quelques fusils</translation></message>
<message><location filename="../../model/rules/bfe/bfe.h" line="95"/><source>Weapons</source>
    <translation>Armes</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>What each score means for the move.</source>
    <translation>L’effet de chaque score sur le mouvement.</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="16"/><source>What kind of gap?</source>
    <translation>Quel genre de passage ?</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Where a long gap in impassable terrain is too narrow for it, a native mass goes one stand wide and four deep at no cost, and spreads out on its lead stand once there is room. It never does so by choice or between units. Gates follow the rulebook, and any other gap of less than a stand is impassable. Only the front stand fires, even among Pathans and Boers, and in melee the unit suffers as an Imperial column does.</source>
    <translation>Quand un long défilé entre des terrains infranchissables est trop étroit pour elle, une masse indigène passe sans coût à un socle de front sur quatre de profondeur, et se redéploie sur son socle de tête dès qu’elle en a la place. Elle ne le fait jamais par choix, ni entre des unités. Les portes suivent le livre de règles, et tout autre passage de moins d’un socle est infranchissable. Seul le socle de tête tire, même chez les Pathans et les Boers, et en mêlée l’unité est pénalisée comme une colonne impériale.</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Whether a Shaken unit rallies on its conduct roll.</source>
    <translation>Si une unité ébranlée se rallie sur son jet de conduite.</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="106"/><source>Whether a mass can pass, and how.</source>
    <translation>Si une masse peut passer, et comment.</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>Whether so many hits leave a steady unit Shaken.</source>
    <translation>Si ce nombre de touches ébranle une unité ferme.</translation></message>
<message><location filename="../../model/rules/bfe/gaps.cpp" line="112"/><source>Which mass?</source>
    <translation>Quelle masse ?</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="22"/><source>Who else has moved?</source>
    <translation>Qui d’autre a bougé ?</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="21"/><source>Who has moved?</source>
    <translation>Qui a bougé ?</translation></message>
<message><location filename="../../resources/rules/bfe.json"/><source>Without this option such a unit cannot fire.</source>
    <translation>Sans cette option, une telle unité ne peut pas tirer.</translation></message>
<message><location filename="../../resources/charts/bfe.json"/><source>You can change the number in any ruling.</source>
    <translation>Vous pouvez changer ce nombre dans tout arbitrage.</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="72"/><source>Your book does not allow fire that way</source>
    <translation>Votre livre n’autorise pas le tir dans cette direction</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="126"/><source>at no cost</source>
    <translation>sans frais</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="132"/><source>cannot</source>
    <translation>impossible</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="280"/><source>column##quick entry</source>
    <translation>colonne</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="238"/><source>effective##quick entry</source>
    <translation>efficace</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="44"/><source>fire from the saddle is switched off</source>
    <translation>le tir en selle est désactivé</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="40"/><source>foot and mounted units have four stands</source>
    <translation>les unités à pied ou montées ont quatre socles</translation></message>
<message><location filename="../../model/rules/bfe/fire.cpp" line="169"/><source>from the saddle</source>
    <translation>en selle</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="114"/><source>halt halts##quick entry</source>
    <translation>arrêt halte</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="42"/><source>it needs rifles to fire from the saddle</source>
    <translation>il lui faut des fusils pour tirer en selle</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="280"/><source>line##quick entry</source>
    <translation>ligne</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="283"/><source>mass##quick entry</source>
    <translation>masse</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="46"/><source>mixed rifles are switched off, so it cannot fire</source>
    <translation>l’armement mixte est désactivé, elle ne peut donc pas tirer</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="285"/><source>mounted column##quick entry</source>
    <translation>colonne montée</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="284"/><source>mounted line##quick entry</source>
    <translation>ligne montée</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="286"/><source>mounted mass##quick entry</source>
    <translation>masse montée</translation></message>
<message><location filename="../../model/rules/bfe/display.cpp" line="115"/><source>move moves##quick entry</source>
    <translation>bouge bougé</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="126"/><source>no dice</source>
    <translation>aucun dé</translation></message>
<message><location filename="../../model/house/rolling.cpp" line="46"/><source>no effect</source>
    <translation>sans effet</translation></message>
<message><location filename="../../model/rules/bfe/hits.cpp" line="145"/><source>no hits</source>
    <translation>aucune touche</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="85"/><source>nobody can fire</source>
    <translation>personne ne peut tirer</translation></message>
<message><location filename="../../model/rules/bfe/bfe.cpp" line="41"/><source>rates run from 1st to 3rd</source>
    <translation>les classes vont de la 1re à la 3e</translation></message>
<message><location filename="../../model/rules/bfe/conduct.cpp" line="43"/><source>score %1</source>
    <translation>résultat %1</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="282"/><source>skirmish column##quick entry</source>
    <translation>colonne de tirailleurs</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="281"/><source>skirmish##quick entry</source>
    <translation>tirailleurs</translation></message>
<message><location filename="../../model/rules/bfe/formations.cpp" line="283"/><source>square##quick entry</source>
    <translation>carré</translation></message>
</context>
</TS>
