<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 %2##tag and name</source>
    <translation>%1 %2</translation></message>
<message><source>%1 %2–%3</source>
    <translation>%1 %2–%3</translation></message>
<message><source>%1 is a battle, so no report is written over it</source>
    <translation>%1 est une bataille : aucun compte rendu ne la remplacera</translation></message>
<message><source>%1 scored %2, and %3 scored %4</source>
    <translation>%1 obtient %2, et %3 obtient %4</translation></message>
<message><source>%1+1 CP</source>
    <translation>%1+1 PC</translation></message>
<message><source>%1. The list allows %2% at most</source>
    <translation>%1. La liste permet au plus %2 %</translation></message>
<message><source>%1. The list asks for %2% at least</source>
    <translation>%1. La liste exige au moins %2 %</translation></message>
<message><source>%1: %2 must number %3 to %4, not %5</source>
    <translation>%1 : %2, il en faut de %3 à %4, et non %5</translation></message>
<message numerus="yes"><source>%1: %n hits</source>
    <translation><numerusform>%1 : %n touche</numerusform><numerusform>%1 : %n touches</numerusform></translation></message>
<message numerus="yes"><source>%1: %n supports</source>
    <translation><numerusform>%1 : %n soutien</numerusform><numerusform>%1 : %n soutiens</numerusform></translation></message>
<message numerus="yes"><source>%1: %n units are in no row of the list, such as %2</source>
    <translation><numerusform>%1 : %n unité n’est dans aucune ligne de la liste : %2</numerusform><numerusform>%1 : %n unités ne sont dans aucune ligne de la liste, dont %2</numerusform></translation></message>
<message><source>%1: a furious charge, if it wins</source>
    <translation>%1 : charge furieuse, en cas de victoire</translation></message>
<message><source>%1: a scythed chariot has no factor</source>
    <translation>%1 : un char à faux n’a pas de facteur</translation></message>
<message><source>%1: an uncontrolled charge</source>
    <translation>%1 : charge incontrôlée</translation></message>
<message><source>%1: attacks on %2</source>
    <translation>%1 : attaques contre %2</translation></message>
<message><source>%1: basic factor</source>
    <translation>%1 : facteur de base</translation></message>
<message><source>%1: better armour, if it loses</source>
    <translation>%1 : meilleure armure, en cas de défaite</translation></message>
<message><source>%1: broken. Finish this sequence's melees: if the enemy breaks too, it is a draw.</source>
    <translation>%1 : armée démoralisée. Finissez les mêlées de cette séquence : si l’ennemi cède aussi, c’est un match nul.</translation></message>
<message><source>%1: disordered</source>
    <translation>%1 : en désordre</translation></message>
<message><source>%1: do they pursue?</source>
    <translation>%1 : poursuivre ?</translation></message>
<message><source>%1: does it rally?</source>
    <translation>%1 : y a-t-il ralliement ?</translation></message>
<message><source>%1: down to %2</source>
    <translation>%1 : tombe à %2</translation></message>
<message><source>%1: flight and pursuit</source>
    <translation>%1 : fuite et poursuite</translation></message>
<message><source>%1: further turns</source>
    <translation>%1 : tours supplémentaires</translation></message>
<message><source>%1: higher ground</source>
    <translation>%1 : en hauteur</translation></message>
<message><source>%1: impact</source>
    <translation>%1 : impact</translation></message>
<message><source>%1: javelins</source>
    <translation>%1 : javelots</translation></message>
<message><source>%1: no factor against the scythes</source>
    <translation>%1 : pas de facteur face aux faux</translation></message>
<message><source>%1: no factor, attacked in flank or rear</source>
    <translation>%1 : pas de facteur, attaque de flanc ou de dos</translation></message>
<message><source>%1: no further loss</source>
    <translation>%1 : aucune autre perte</translation></message>
<message><source>%1: no impact against the scythes</source>
    <translation>%1 : pas d’impact face aux faux</translation></message>
<message><source>%1: no supports against the scythes</source>
    <translation>%1 : pas de soutiens face aux faux</translation></message>
<message><source>%1: on the enemy's flank or rear</source>
    <translation>%1 : sur le flanc ou l’arrière de l’ennemi</translation></message>
<message><source>%1: reaction</source>
    <translation>%1 : réaction</translation></message>
<message><source>%1: rough terrain</source>
    <translation>%1 : terrain accidenté</translation></message>
<message><source>%1: scythed chariots are not panicked</source>
    <translation>%1 : les chars à faux ignorent la panique</translation></message>
<message><source>%1: select the army and add the rows from your book, to have its limits checked</source>
    <translation>%1 : sélectionnez l’armée et ajoutez les lignes de votre livre pour faire vérifier ses limites</translation></message>
<message><source>%1: the furious charge cancels its armour</source>
    <translation>%1 : la charge furieuse annule son armure</translation></message>
<message><source>%1: two-handed weapons cancel its armour</source>
    <translation>%1 : les armes à deux mains annulent son armure</translation></message>
<message><source>%1: two-handed weapons do nothing against a scythed chariot</source>
    <translation>%1 : les armes à deux mains sont sans effet sur un char à faux</translation></message>
<message><source>%1: what does your conduct chart say?</source>
    <translation>%1 : que dit votre table de conduite ?</translation></message>
<message numerus="yes"><source>%n hits out of %1</source>
    <translation><numerusform>%n touche sur %1</numerusform><numerusform>%n touches sur %1</numerusform></translation></message>
<message numerus="yes"><source>%n units of %1 (%2)</source>
    <translation><numerusform>%n unité de %1 (%2)</numerusform><numerusform>%n unités de %1 (%2)</numerusform></translation></message>
<message numerus="yes"><source>%n warnings</source>
    <translation><numerusform>%n alerte</numerusform><numerusform>%n alertes</numerusform></translation></message>
<message><source>+ Add a row</source>
    <translation>+ Ajouter une ligne</translation></message>
<message><source>A kept figure is offered, and you can type another.</source>
    <translation>La valeur gardée est proposée, et vous pouvez en saisir une autre.</translation></message>
<message><source>A national row replaces the common row of the same name.</source>
    <translation>Une ligne nationale remplace la ligne commune du même nom.</translation></message>
<message><source>A new battle</source>
    <translation>Une nouvelle bataille</translation></message>
<message><source>A profile is M, WS, BS, S, T, W, I, A and Ld. A Leadership test is passed with Ld or less on 2D6. Within 12" of the general a unit uses his Ld if it is higher, and within 12" of the army standard it rolls a failed break test again.</source>
    <translation>Un profil comprend M, CC, CT, F, E, PV, I, A et Cd. Un test de commandement réussit si 2D6 ne dépassent pas le Cd. À 12" ou moins du général, une unité utilise son Cd s’il est meilleur ; à 12" ou moins de la grande bannière, elle relance un test de moral raté.</translation></message>
<message><source>A row's factor against each column. Pikemen, levy and foot knights count as heavy infantry; cataphracts and heavy chariots as knights.</source>
    <translation>Le facteur de chaque ligne contre chaque colonne. Piquiers, levée et chevaliers à pied comptent comme infanterie lourde ; cataphractes et chars lourds, comme chevaliers.</translation></message>
<message><source>A scare tactic is used in the army's own turn</source>
    <translation>Une ruse s’emploie pendant le tour de l’armée</translation></message>
<message><source>A shooter's D6, with 1 for each extra shooter up to 3, must beat the target's D6 plus protection to take one cohesion point. A rally regains one point on 3 or more beyond 4 UD of the enemy, 4 within, and 5 in melee. An evade or adjusted charge goes 1 UD less on a 1–2, and 1 UD more on a 5–6. For cover, quality and other weapons, see your book and add your own modifier.</source>
    <translation>Le D6 du tireur, plus 1 par tireur supplémentaire jusqu’à 3, doit battre le D6 de la cible et sa protection pour lui ôter un point de cohésion. Un ralliement rend un point sur 3 ou plus au-delà de 4 UD de l’ennemi, 4 en deçà, et 5 en mêlée. Une esquive ou une charge ajustée fait 1 UD de moins sur 1–2, et 1 UD de plus sur 5–6. Pour le couvert, la qualité et les autres armes, voyez votre livre et ajoutez votre modificateur.</translation></message>
<message><source>A tag or a name, then -2, +1, =7, a status, “not” and a status, or “rally”.</source>
    <translation>Un repère ou un nom, puis -2, +1, =7, un état, « pas » et un état, ou « rallier ».</translation></message>
<message><source>A unit tests when friends are fleeing within 4", when friends break within 12", when it is charged in flank or rear while fighting, when shooting kills a quarter of it, and when the general dies.</source>
    <translation>Une unité teste quand des amis fuient à 4" ou moins, quand des amis rompent à 12" ou moins, quand elle est chargée de flanc ou de dos en plein combat, quand le tir en tue un quart, et quand le général meurt.</translation></message>
<message><source>A warband adds its rank bonus to its Ld: up to +3, or +2 for light troops, and never beyond Ld 10. Whatever takes the rank bonus away takes this too, except an elephant.</source>
    <translation>Une bande guerrière ajoute son bonus de rangs à son Cd : jusqu’à +3, ou +2 pour les troupes légères, sans dépasser 10. Tout ce qui annule le bonus de rangs annule aussi celui-ci, sauf un éléphant.</translation></message>
<message><source>Already on Retire, he keeps all 6.</source>
    <translation>S’il a déjà l’ordre Repli, il garde ses 6 points.</translation></message>
<message><source>Also takes in</source>
    <translation>Comprend aussi</translation></message>
<message><source>At exactly half too. Committing is final, and Engage is his highest order. His units and his command's loss count for the side that he is on, which is the Indian until he commits. He acts once in the turn that he changes sides.</source>
    <translation>À la moitié exacte aussi. Se déclarer est définitif, et Engager est son ordre maximal. Ses unités et la perte de son corps comptent pour le camp où il se trouve, c’est-à-dire le camp indien tant qu’il ne s’est pas déclaré. Il n’agit qu’une fois pendant le tour où il change de camp.</translation></message>
<message><source>Back to the open ruling</source>
    <translation>Revenir à l’arbitrage ouvert</translation></message>
<message><source>Change a fact, in the order shown</source>
    <translation>Modifier un fait, dans l’ordre affiché</translation></message>
<message><source>Chart all the odds</source>
    <translation>Tracer toutes les probabilités</translation></message>
<message><source>Choose that answer; for yes or no, its first letter too</source>
    <translation>Choisir cette réponse ; pour oui ou non, son initiale aussi</translation></message>
<message><source>Close combat, round %1</source>
    <translation>Corps à corps, round %1</translation></message>
<message><source>Close the row</source>
    <translation>Fermer la ligne</translation></message>
<message><source>Common to all</source>
    <translation>Commune à tous</translation></message>
<message><source>Copy the limits at 200 points from your book. A unit counts in the row that its name or its troops fit. Enter starts the next row.</source>
    <translation>Recopiez de votre livre les limites à 200 points. Une unité compte dans la ligne qui répond à son nom ou à ses troupes. Entrée ouvre la ligne suivante.</translation></message>
<message><source>Digits wait for this answer: %1. Choose with ↓ and Enter, or type it.</source>
    <translation>Les chiffres attendent cette réponse : %1. Choisissez avec ↓ et Entrée, ou tapez-la.</translation></message>
<message><source>Does it rally on a %1?</source>
    <translation>L’unité se rallie-t-elle sur un %1 ?</translation></message>
<message><source>Drop a file here, or paste cells from a spreadsheet. Adjutant reads BattleScribe and New Recruit rosters, CSV, Excel workbooks and its own JSON.</source>
    <translation>Déposez un fichier ici, ou collez les cellules d’un tableur. Adjutant lit les listes de BattleScribe et de New Recruit, le CSV, les classeurs Excel et son propre JSON.</translation></message>
<message><source>Due now</source>
    <translation>À faire</translation></message>
<message><source>Due now: %1 × %2</source>
    <translation>À faire : %1 × %2</translation></message>
<message><source>Each side adds its factor and modifiers to a D6. Elite troops add 1 to a 1–3, and mediocre troops take 1 off a 4–6. Losing by 1–2 costs one cohesion point, by 3–4 two, by 5–6 three, and by 7 or more the unit. A unit attacked in flank or rear has no factor. A unit is disordered once it has lost a point.</source>
    <translation>Chacun ajoute son facteur et ses modificateurs à un D6. L’élite ajoute 1 à un 1–3, et les médiocres retirent 1 à un 4–6. Perdre de 1–2 coûte un point de cohésion, de 3–4 deux, de 5–6 trois, et de 7 ou plus l’unité. Une unité attaquée de flanc ou de dos n’a pas de facteur. Une unité est en désordre dès qu’elle a perdu un point.</translation></message>
<message><source>Each side scores its wounds, its ranks behind the first (3 at most, 2 for light troops), 1 for a standard, 1 for high ground, 1 for a flank and 2 for the rear. A musician breaks a tie. Numbers give no bonus.</source>
    <translation>Chaque camp compte ses blessures, ses rangs derrière le premier (3 au plus, 2 pour les troupes légères), 1 pour un étendard, 1 pour une position surélevée, 1 pour un flanc et 2 pour l’arrière. Un musicien départage. Le nombre ne donne aucun bonus.</translation></message>
<message><source>Each unit counts for the weight that you give it, and double once it is eliminated.</source>
    <translation>Chaque unité compte pour le poids que vous lui donnez, et le double une fois éliminée.</translation></message>
<message><source>Faces are typed with spaces</source>
    <translation>Les faces se tapent avec des espaces</translation></message>
<message><source>Failed by %1. What does your book give?</source>
    <translation>Raté de %1. Que donne votre livre ?</translation></message>
<message><source>For a PDF: roster (the default), opponent or labels.</source>
    <translation>Pour un PDF : roster (par défaut), opponent ou labels.</translation></message>
<message><source>For a warband's ferocious charge, see your book, and overrule the break test if it applies.</source>
    <translation>Pour la charge féroce d’une bande guerrière, voyez votre livre, et passez outre au test de moral si elle s’applique.</translation></message>
<message><source>General within %1"</source>
    <translation>Général à %1" ou moins</translation></message>
<message><source>Give a verdict</source>
    <translation>Rendre un verdict</translation></message>
<message><source>Give the army its list, by number or by name, to have its minima, maxima and errata checked.</source>
    <translation>Donnez sa liste à l’armée, par son numéro ou son nom, pour faire vérifier minima, maxima et errata.</translation></message>
<message><source>Go back one answer</source>
    <translation>Revenir d’une réponse</translation></message>
<message><source>How many of %1</source>
    <translation>Combien sur %1</translation></message>
<message><source>Impact and javelins do not add together, nor do armour and missile support. Elephants panic horses. For anything else, add your own modifier.</source>
    <translation>Impact et javelots ne se cumulent pas, non plus qu’armure et tir de soutien. Les éléphants paniquent les chevaux. Pour le reste, ajoutez votre modificateur.</translation></message>
<message><source>In a ruling</source>
    <translation>Dans un arbitrage</translation></message>
<message><source>In close combat the higher WS hits on 3+. Others hit on 4+, or 5+ against more than double their WS. Shooting hits on 7 less BS, with −1 each for moving, long range, and a target that is charging, skirmishing or in soft cover; −2 for hard cover; and +1 for a large target.</source>
    <translation>Au corps à corps, la meilleure CC touche sur 3+. Les autres touchent sur 4+, ou 5+ contre plus du double de leur CC. Un tir touche sur 7 moins la CT, avec −1 pour le mouvement, pour la longue portée et pour une cible qui charge, en tirailleurs ou à couvert léger ; −2 pour un couvert lourd ; et +1 pour une grande cible.</translation></message>
<message><source>Is the army standard within %1"?</source>
    <translation>La grande bannière est-elle à %1" ou moins ?</translation></message>
<message><source>Its points are as imported, and do not follow its fields.</source>
    <translation>Ses points sont ceux de l’import, et ne suivent pas ses champs.</translation></message>
<message><source>Keep book figures for later battles</source>
    <translation>Garder les chiffres du livre pour d’autres batailles</translation></message>
<message><source>Keep these rows in the library</source>
    <translation>Garder ces lignes en bibliothèque</translation></message>
<message><source>Last rolled on turn</source>
    <translation>Dernier jet au tour</translation></message>
<message><source>Leave it for later: Esc</source>
    <translation>Mettre de côté : Échap</translation></message>
<message><source>Line %1: “%2” is not a number that “%3” can be</source>
    <translation>Ligne %1 : « %2 » n’est pas un nombre possible pour « %3 »</translation></message>
<message><source>List %1</source>
    <translation>Liste %1</translation></message>
<message><source>List %1, %2</source>
    <translation>Liste %1, %2</translation></message>
<message><source>List “%1”</source>
    <translation>Liste « %1 »</translation></message>
<message><source>Log it</source>
    <translation>Consigner</translation></message>
<message><source>Melees</source>
    <translation>Mêlées</translation></message>
<message><source>More…</source>
    <translation>Plus…</translation></message>
<message><source>Move %1 back, and mark it shaken</source>
    <translation>Reculez %1, avec un marqueur ébranlé</translation></message>
<message><source>Move into contact, if it reaches: %1</source>
    <translation>Mettez au contact, si la charge aboutit : %1</translation></message>
<message><source>Move them %1"</source>
    <translation>Déplacez-les de %1"</translation></message>
<message><source>Move them %1" and rally them</source>
    <translation>Déplacez-les de %1" et ralliez-les</translation></message>
<message><source>New here? Click an example to start playing at once. Adjutant keeps the turn, says which tests are due and why, and saves every action as you take it.</source>
    <translation>Vous débutez ? Cliquez sur un exemple pour jouer tout de suite. Adjutant suit le tour, dit quels tests sont à faire et pourquoi, et enregistre chaque action aussitôt.</translation></message>
<message><source>Next phase; a second time skips what is due</source>
    <translation>Phase suivante ; une seconde fois, passe ce qui reste à faire</translation></message>
<message><source>Next: %1</source>
    <translation>Suivant : %1</translation></message>
<message><source>No warnings</source>
    <translation>Aucune alerte</translation></message>
<message><source>No whole profile (M WS BS S T W I A Ld) is given for %1</source>
    <translation>Il n’y a pas de profil complet (M CC CT F E PV I A Cd) pour %1</translation></message>
<message><source>Nothing is due. Choose an action below, or just type what happened.</source>
    <translation>Rien n’est à faire. Choisissez une action ci-dessous, ou tapez simplement ce qui s’est passé.</translation></message>
<message><source>Once an army breaks, the melees and rampages left in that sequence are played out, as they may break the other too.</source>
    <translation>Quand une armée est démoralisée, on joue encore les mêlées et furies de la séquence, car elles peuvent démoraliser l’autre aussi.</translation></message>
<message><source>One number is the total, or the successes</source>
    <translation>Un seul nombre donne le total, ou les réussites</translation></message>
<message><source>One of json, csv, text and pdf.</source>
    <translation>Au choix : json, csv, text ou pdf.</translation></message>
<message><source>Only full ranks count, as they stood when the round began. A unit that is attacked in flank or rear has none. A tie broken by a musician is lost by 1.</source>
    <translation>Seuls comptent les rangs complets, tels qu’au début du round. Une unité attaquée de flanc ou de dos n’en a aucun. Une égalité départagée par un musicien est perdue de 1.</translation></message>
<message><source>Paste cells</source>
    <translation>Coller des cellules</translation></message>
<message><source>Pursuits are in your book. Record a pursuer's new enemy with “Contact”.</source>
    <translation>Les poursuites sont dans votre livre. Notez le nouvel ennemi d’un poursuivant avec « Contact ».</translation></message>
<message><source>Quick entry, armies and log</source>
    <translation>Saisie rapide, armées et journal</translation></message>
<message><source>Quick entry. Where a number is wanted, just start typing</source>
    <translation>Saisie rapide. Là où un nombre est attendu, tapez directement</translation></message>
<message><source>Quick entry: %1 -1, or a note</source>
    <translation>Saisie rapide : %1 -1, ou une note</translation></message>
<message><source>Ranges in UD: javelin %1, light or mounted bow %2, foot bow %3.</source>
    <translation>Portées en UD : javelot %1, arc léger ou monté %2, arc à pied %3.</translation></message>
<message><source>Read a roster (.ros, .rosz, CSV, .xlsx or Adjutant's JSON) and show its units and points.</source>
    <translation>Lire une liste d’armée (.ros, .rosz, CSV, .xlsx ou JSON d’Adjutant) et afficher ses unités et ses points.</translation></message>
<message><source>Read it from your book. It is kept for this battle.</source>
    <translation>Lisez-le dans votre livre. Il est retenu pour cette bataille.</translation></message>
<message><source>Restore the backup of %1? The damaged file is kept.</source>
    <translation>Restaurer la sauvegarde du %1 ? Le fichier endommagé est conservé.</translation></message>
<message><source>Riders with rifles who were used to firing mounted may do so, out to effective range and as 3rd Rate. If they are 3rd Rate on foot, each die takes −1 as well. A line or column fires to its front or rear; a mass, with two stands, to any side. No unit fires in two directions in one turn.</source>
    <translation>Les cavaliers armés de fusils qui avaient l’habitude de tirer montés le peuvent, jusqu’à portée efficace et en 3e classe. S’ils sont déjà de 3e classe à pied, chaque dé subit en plus −1. Une ligne ou une colonne tire vers l’avant ou l’arrière ; une masse, avec deux socles, de n’importe quel côté. Aucune unité ne tire dans deux directions au même tour.</translation></message>
<message><source>Row %1 was left out: it counts no units</source>
    <translation>La ligne %1 est écartée : elle ne compte aucune unité</translation></message>
<message><source>Row %1, under “%2”: %3</source>
    <translation>Ligne %1, sous « %2 » : %3</translation></message>
<message><source>Row %1: “%2” is no usual value for %3, and is kept as it is</source>
    <translation>Ligne %1 : « %2 » n’est pas une valeur habituelle pour %3 ; elle est gardée telle quelle</translation></message>
<message><source>Row %1: “%2” means nothing under “%3”, so it went into the notes</source>
    <translation>Ligne %1 : « %2 » n’a pas de sens sous « %3 » et passe dans les notes</translation></message>
<message><source>Scores to hit by rate and range, the range bands, what hits do, melee modifiers and the conduct charts are read from your book. Each figure is asked once, and kept.</source>
    <translation>Les scores pour toucher selon la classe et la portée, les tranches de portée, l’effet des touches, les modificateurs de mêlée et les tables de conduite se lisent dans votre livre. Chaque valeur est demandée une fois, puis gardée.</translation></message>
<message><source>Shaken, failed by %1: what does your book give?</source>
    <translation>Ébranlé, raté de %1 : que donne votre livre ?</translation></message>
<message><source>Steady, failed by %1: what does your book give?</source>
    <translation>Ferme, raté de %1 : que donne votre livre ?</translation></message>
<message><source>Strength points lost by %1</source>
    <translation>Points de force perdus par %1</translation></message>
<message><source>Struck by %1</source>
    <translation>Touche de %1</translation></message>
<message><source>Supports, flanks and terrain are remembered. Change them before you type the dice.</source>
    <translation>Soutiens, flancs et terrain sont retenus. Changez-les avant de saisir les dés.</translation></message>
<message><source>Survivors carry over, and so do those who fled. Choose how much of the losses is made good, then change any figure. A unit at 0 stays behind.</source>
    <translation>Les survivants continuent, fuyards compris. Choisissez la part des pertes qui est comblée, puis modifiez les chiffres à votre gré. Une unité à 0 reste en arrière.</translation></message>
<message><source>Table</source>
    <translation>Table</translation></message>
<message><source>Take what is typed, or the answer that is marked</source>
    <translation>Valider ce qui est tapé, ou la réponse marquée</translation></message>
<message><source>The armies: arrows move, − and + change strength, Enter offers actions</source>
    <translation>Les armées : les flèches déplacent, − et + changent l’effectif, Entrée propose des actions</translation></message>
<message><source>The bonus is also added to the general's Ld when the warband uses that.</source>
    <translation>Le bonus s’ajoute aussi au Cd du général quand la bande l’utilise.</translation></message>
<message><source>The dice of %1</source>
    <translation>Dés de l’unité %1</translation></message>
<message><source>The file does not say how its letters are encoded. If names look wrong, save it as UTF-8.</source>
    <translation>Le fichier n’indique pas son encodage. Si les noms s’affichent mal, enregistrez-le en UTF-8.</translation></message>
<message><source>The shooter, then the target</source>
    <translation>Le tireur, puis la cible</translation></message>
<message><source>There is nothing to paste. Copy the roster's cells first, with their headings.</source>
    <translation>Il n’y a rien à coller. Copiez d’abord les cellules de la liste, avec leurs en-têtes.</translation></message>
<message><source>These house rules are in version %1 of the format, and this Adjutant reads version %2</source>
    <translation>Ces règles maison sont en version %1 du format, et cet Adjutant lit la version %2</translation></message>
<message><source>They need more than 6. Your book says whether and how that is rolled.</source>
    <translation>Il leur faut plus de 6. Votre livre dit si c’est possible, et comment.</translation></message>
<message><source>This has no usual answer. Choose one.</source>
    <translation>Il n’y a pas de réponse habituelle. Choisissez-en une.</translation></message>
<message><source>This is New Recruit's JSON: export the roster as .ros or .rosz instead</source>
    <translation>C’est le JSON de New Recruit : exportez plutôt la liste en .ros ou .rosz</translation></message>
<message><source>This is an OpenDocument file: save it as .xlsx or CSV, or paste its cells</source>
    <translation>C’est un fichier OpenDocument : enregistrez-le en .xlsx ou en CSV, ou collez ses cellules</translation></message>
<message><source>This is an old or password-protected Office file: save it as .xlsx or CSV</source>
    <translation>C’est un fichier Office ancien ou protégé par mot de passe : enregistrez-le en .xlsx ou en CSV</translation></message>
<message><source>To put a character in a unit, in a chariot or on an elephant, use “Join or leave a unit”.</source>
    <translation>Pour placer un personnage dans une unité, sur un char ou sur un éléphant, choisissez « Rejoindre ou quitter une unité ».</translation></message>
<message><source>Turn it by the scatter die. It runs in its side's compulsory moves</source>
    <translation>Orientez-le au dé de dispersion. Il court aux mouvements obligatoires de son camp</translation></message>
<message><source>Turns, losses and the log for any game. Give it phases and tables as house rules.</source>
    <translation>Tours, pertes et journal pour n’importe quel jeu. Donnez-lui phases et tables par des règles maison.</translation></message>
<message><source>Type over any cell to correct it, and untick a row to leave it out.</source>
    <translation>Tapez dans une cellule pour la corriger, et décochez une ligne pour l’écarter.</translation></message>
<message><source>Undo: %1</source>
    <translation>Annuler : %1</translation></message>
<message><source>Units of that name only</source>
    <translation>Les seules unités de ce nom</translation></message>
<message><source>Units with the same target shoot together: +1 for each extra one, at most +%1.</source>
    <translation>Les unités qui ont la même cible tirent ensemble : +1 par unité en plus, +%1 au maximum.</translation></message>
<message><source>Unknown troop types went into the notes: %1</source>
    <translation>Types de troupe inconnus, passés dans les notes : %1</translation></message>
<message><source>Use the library's rows</source>
    <translation>Prendre les lignes de la bibliothèque</translation></message>
<message><source>W %1/%2</source>
    <translation>PV %1/%2</translation></message>
<message><source>Warbands are impetuous: see your book for who must charge.</source>
    <translation>Les bandes guerrières sont impétueuses : votre livre dit qui doit charger.</translation></message>
<message><source>We have no source for what spears, pikes and thrown weapons add, for a leader's attacks, for the saves of elephants and chariots, for shots that need more than 6, or for stubborn and impetuous troops. You are asked to read them from your book, and each figure is kept for the battle.</source>
    <translation>Nous n’avons aucune source pour l’effet des lances, des piques et des armes de jet, les attaques d’un chef, les sauvegardes des éléphants et des chars, les tirs qui demandent plus de 6, ni les troupes tenaces ou impétueuses. Vous les lisez dans votre livre, et chaque valeur est conservée pour la bataille.</translation></message>
<message><source>Weapons, beasts and special troops</source>
    <translation>Armes, bêtes et troupes particulières</translation></message>
<message><source>What does your conduct chart say for a %1?</source>
    <translation>Que dit votre table de conduite pour un %1 ?</translation></message>
<message><source>What is due is parked above, until you want it.</source>
    <translation>Ce qui reste à faire est mis de côté ci-dessus, jusqu’à ce que vous le repreniez.</translation></message>
<message><source>What the hits do</source>
    <translation>Effet des touches</translation></message>
<message><source>Where is it charged?</source>
    <translation>De quel côté vient la charge ?</translation></message>
<message><source>Who was within %1" of %2?</source>
    <translation>Qui était à %1" ou moins de %2 ?</translation></message>
<message><source>Your book says which troops have it.</source>
    <translation>Votre livre dit quelles troupes l’ont.</translation></message>
<message><source>Your book's figures are kept, and new battles will not ask for them.</source>
    <translation>Les chiffres de votre livre sont gardés, et les nouvelles batailles ne les demanderont pas.</translation></message>
<message><source>against elephants as gallopers</source>
    <translation>contre des éléphants comptés comme galopeurs</translation></message>
<message><source>against elephants as “others”</source>
    <translation>contre des éléphants comptés comme « autres »</translation></message>
<message><source>allied</source>
    <translation>allié</translation></message>
<message><source>no loss</source>
    <translation>aucune perte</translation></message>
<message><source>only Imperial units form a skirmish column</source>
    <translation>seules les unités impériales forment une colonne de tirailleurs</translation></message>
<message><source>routs</source>
    <translation>en déroute</translation></message>
<message><source>runs %1"</source>
    <translation>court sur %1"</translation></message>
<message><source>“%1” is not a number or dice. Write 2, D6 or 2D6+1, with up to %2 of D4, D6, D20 or DAV (average).</source>
    <translation>« %1 » n’est ni un nombre ni un jet. Écrivez 2, D6 ou 2D6+1, avec au plus %2 D4, D6, D20 ou DAV (dé moyen).</translation></message>
</context>
</TS>
