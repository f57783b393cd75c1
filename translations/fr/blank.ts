<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../resources/examples/wells.json"/><source>A column holds the wells against the tribes: handfuls of dice, opposed melees and morale.</source>
    <translation>Une colonne tient les puits face aux tribus : poignées de dés, mêlées opposées et moral.</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="17"/><source>A game of your own</source>
    <translation>Votre propre jeu</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>A skirmish of two patrols: rolls to hit, saving throws, and nerves that go when friends do.</source>
    <translation>Une escarmouche entre deux patrouilles : jets pour toucher, sauvegardes, et nerfs qui lâchent quand les amis tombent.</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Assault</source>
    <translation>Assaut</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Bows</source>
    <translation>Arcs</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Carbine</source>
    <translation>Carabine</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Chieftain</source>
    <translation>Chef de guerre</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Class</source>
    <translation>Classe</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Factor</source>
    <translation>Facteur</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Fanatic</source>
    <translation>Fanatique</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Figures</source>
    <translation>Figurines</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Flees</source>
    <translation>Fuit</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Fusiliers</source>
    <translation>Fusiliers</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Galled</source>
    <translation>Harcelé</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Ground</source>
    <translation>Terrain</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Gun</source>
    <translation>Canon</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Gun team</source>
    <translation>Équipe de pièce</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Hedge</source>
    <translation>Haie</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Hedgerows</source>
    <translation>Bocage</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Horsemen</source>
    <translation>Cavaliers</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>King and guards</source>
    <translation>Roi et gardes</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Lieutenant</source>
    <translation>Lieutenant</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Long##range</source>
    <translation>Longue</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Machine gun</source>
    <translation>Mitrailleuse</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Move##phase</source>
    <translation>Mouvement</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Musket</source>
    <translation>Mousquet</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Nerve</source>
    <translation>Sang-froid</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>None##weapon</source>
    <translation>Aucune</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Officer</source>
    <translation>Officier</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Officer near</source>
    <translation>Officier proche</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Open##ground</source>
    <translation>Découvert</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Outcome</source>
    <translation>Issue</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Overlapped</source>
    <translation>Débordé</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="39"/><source>Pinned</source>
    <translation>Cloué au sol</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Platoon</source>
    <translation>Section</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Raiders</source>
    <translation>Commandos</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Recoils</source>
    <translation>Recule</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Riders</source>
    <translation>Cavaliers</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Rifle</source>
    <translation>Fusil</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Rifle section</source>
    <translation>Groupe de fusiliers</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Riflemen</source>
    <translation>Tireurs</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Running</source>
    <translation>En course</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Sand and Steel</source>
    <translation>Sable et acier</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Score</source>
    <translation>Score</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Screw gun</source>
    <translation>Canon de montagne</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Seven elements a side: opposed dice, factors, and a chart for what befalls the loser.</source>
    <translation>Sept éléments par camp : dés opposés, facteurs, et une table pour le sort du perdant.</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Shields at the Ford</source>
    <translation>Les boucliers du gué</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Shieldwall</source>
    <translation>Mur de boucliers</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Short##range</source>
    <translation>Courte</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Shot down</source>
    <translation>Abattu</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Skill</source>
    <translation>Adresse</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Slain</source>
    <translation>Détruit</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Spearmen</source>
    <translation>Lanciers</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Spears</source>
    <translation>Lances</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="22"/><source>Start of the turn</source>
    <translation>Début du tour</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>The column</source>
    <translation>La colonne</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>The kingdom</source>
    <translation>Le royaume</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>The outpost</source>
    <translation>L’avant-poste</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>The patrol</source>
    <translation>La patrouille</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>The raiders</source>
    <translation>Les pillards</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>The tribes</source>
    <translation>Les tribus</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="12"/><source>Traits</source>
    <translation>Traits</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="18"/><source>Turns, losses and the log for any game. Enter its rules as house rules.</source>
    <translation>Les tours, les pertes et le journal de n’importe quel jeu. Saisissez ses règles comme règles maison.</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Volley</source>
    <translation>Volée</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>Wall</source>
    <translation>Mur</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>Wasted</source>
    <translation>Sans effet</translation></message>
<message><location filename="../../resources/examples/wells.json"/><source>Who holds the wells?</source>
    <translation>Qui tient les puits ?</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="19"/><source>Your own rules</source>
    <translation>Vos propres règles</translation></message>
<message><location filename="../../model/rules/blank/blank.cpp" line="13"/><source>Your own words, such as “battery, veteran”. A scenario sheet finds units by them.</source>
    <translation>Vos propres mots, comme « batterie, vétéran ». Une fiche de scénario s’en sert pour trouver les unités.</translation></message>
<message><location filename="../../resources/examples/hedgerows.json"/><source>falls back, in inches:</source>
    <translation>recule, en pouces :</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>flees a full move</source>
    <translation>fuit d’un mouvement entier</translation></message>
<message><location filename="../../resources/examples/ford.json"/><source>recoils a base depth</source>
    <translation>recule d’une profondeur de socle</translation></message>
</context>
</TS>
