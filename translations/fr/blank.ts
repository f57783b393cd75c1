<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>A column holds the wells against the tribes: handfuls of dice, opposed melees and morale.</source>
    <translation>Une colonne tient les puits face aux tribus : poignées de dés, mêlées opposées et moral.</translation></message>
<message><source>A game of your own</source>
    <translation>Votre propre jeu</translation></message>
<message><source>A skirmish of two patrols: rolls to hit, saving throws, and nerves that go when friends do.</source>
    <translation>Une escarmouche entre deux patrouilles : jets pour toucher, sauvegardes, et nerfs qui lâchent quand les amis tombent.</translation></message>
<message><source>Assault</source>
    <translation>Assaut</translation></message>
<message><source>Bows</source>
    <translation>Arcs</translation></message>
<message><source>Carbine</source>
    <translation>Carabine</translation></message>
<message><source>Chieftain</source>
    <translation>Chef de guerre</translation></message>
<message><source>Class</source>
    <translation>Classe</translation></message>
<message><source>Factor</source>
    <translation>Facteur</translation></message>
<message><source>Fanatic</source>
    <translation>Fanatique</translation></message>
<message><source>Figures</source>
    <translation>Figurines</translation></message>
<message><source>Flees</source>
    <translation>Fuit</translation></message>
<message><source>Fusiliers</source>
    <translation>Fusiliers</translation></message>
<message><source>Galled</source>
    <translation>Harcelé</translation></message>
<message><source>Ground</source>
    <translation>Terrain</translation></message>
<message><source>Gun</source>
    <translation>Canon</translation></message>
<message><source>Gun team</source>
    <translation>Équipe de pièce</translation></message>
<message><source>Hedge</source>
    <translation>Haie</translation></message>
<message><source>Hedgerows</source>
    <translation>Bocage</translation></message>
<message><source>Horsemen</source>
    <translation>Cavaliers</translation></message>
<message><source>King and guards</source>
    <translation>Roi et gardes</translation></message>
<message><source>Lieutenant</source>
    <translation>Lieutenant</translation></message>
<message><source>Long##range</source>
    <translation>Longue</translation></message>
<message><source>Machine gun</source>
    <translation>Mitrailleuse</translation></message>
<message><source>Move##phase</source>
    <translation>Mouvement</translation></message>
<message><source>Musket</source>
    <translation>Mousquet</translation></message>
<message><source>Nerve</source>
    <translation>Sang-froid</translation></message>
<message><source>None##weapon</source>
    <translation>Aucune</translation></message>
<message><source>Officer</source>
    <translation>Officier</translation></message>
<message><source>Officer near</source>
    <translation>Officier proche</translation></message>
<message><source>Open##ground</source>
    <translation>Découvert</translation></message>
<message><source>Outcome</source>
    <translation>Issue</translation></message>
<message><source>Overlapped</source>
    <translation>Débordé</translation></message>
<message><source>Pinned</source>
    <translation>Cloué au sol</translation></message>
<message><source>Platoon</source>
    <translation>Section</translation></message>
<message><source>Raiders</source>
    <translation>Commandos</translation></message>
<message><source>Recoils</source>
    <translation>Recule</translation></message>
<message><source>Riders</source>
    <translation>Cavaliers</translation></message>
<message><source>Rifle</source>
    <translation>Fusil</translation></message>
<message><source>Rifle section</source>
    <translation>Groupe de fusiliers</translation></message>
<message><source>Riflemen</source>
    <translation>Tireurs</translation></message>
<message><source>Running</source>
    <translation>En course</translation></message>
<message><source>Sand and Steel</source>
    <translation>Sable et acier</translation></message>
<message><source>Score</source>
    <translation>Score</translation></message>
<message><source>Screw gun</source>
    <translation>Canon de montagne</translation></message>
<message><source>Seven elements a side: opposed dice, factors, and a chart for what befalls the loser.</source>
    <translation>Sept éléments par camp : dés opposés, facteurs, et une table pour le sort du perdant.</translation></message>
<message><source>Shields at the Ford</source>
    <translation>Les boucliers du gué</translation></message>
<message><source>Shieldwall</source>
    <translation>Mur de boucliers</translation></message>
<message><source>Short##range</source>
    <translation>Courte</translation></message>
<message><source>Shot down</source>
    <translation>Abattu</translation></message>
<message><source>Skill</source>
    <translation>Adresse</translation></message>
<message><source>Slain</source>
    <translation>Détruit</translation></message>
<message><source>Spearmen</source>
    <translation>Lanciers</translation></message>
<message><source>Spears</source>
    <translation>Lances</translation></message>
<message><source>Start of the turn</source>
    <translation>Début du tour</translation></message>
<message><source>The column</source>
    <translation>La colonne</translation></message>
<message><source>The kingdom</source>
    <translation>Le royaume</translation></message>
<message><source>The outpost</source>
    <translation>L’avant-poste</translation></message>
<message><source>The patrol</source>
    <translation>La patrouille</translation></message>
<message><source>The raiders</source>
    <translation>Les pillards</translation></message>
<message><source>The tribes</source>
    <translation>Les tribus</translation></message>
<message><source>Traits</source>
    <translation>Traits</translation></message>
<message><source>Turns, losses and the log for any game. Enter its rules as house rules.</source>
    <translation>Les tours, les pertes et le journal de n’importe quel jeu. Saisissez ses règles comme règles maison.</translation></message>
<message><source>Turns, losses and the log for any game. Give it phases and tables as house rules.</source>
    <translation>Tours, pertes et journal pour n’importe quel jeu. Donnez-lui phases et tables par des règles maison.</translation></message>
<message><source>Volley</source>
    <translation>Volée</translation></message>
<message><source>Wall</source>
    <translation>Mur</translation></message>
<message><source>Wasted</source>
    <translation>Sans effet</translation></message>
<message><source>Who holds the wells?</source>
    <translation>Qui tient les puits ?</translation></message>
<message><source>Your own rules</source>
    <translation>Vos propres règles</translation></message>
<message><source>Your own words, such as “battery, veteran”. A scenario sheet finds units by them.</source>
    <translation>Vos propres mots, comme « batterie, vétéran ». Une fiche de scénario s’en sert pour trouver les unités.</translation></message>
<message><source>falls back, in inches:</source>
    <translation>recule, en pouces :</translation></message>
<message><source>flees a full move</source>
    <translation>fuit d’un mouvement entier</translation></message>
<message><source>recoils a base depth</source>
    <translation>recule d’une profondeur de socle</translation></message>
</context>
</TS>
