<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 %2</source>
    <translation>%1 %2</translation></message>
<message><source>%1 %2: arrival with %3</source>
    <translation>%1 %2 : arrivée avec %3</translation></message>
<message><source>%1 (%2), entered by %3</source>
    <translation>%1 (%2), saisi par %3</translation></message>
<message><source>%1 (%2), rolled by the program for %3</source>
    <translation>%1 (%2), lancé par le programme pour %3</translation></message>
<message><source>%1 = %2</source>
    <translation>%1 = %2</translation></message>
<message><source>%1 against %2</source>
    <translation>%1 contre %2</translation></message>
<message><source>%1 already has the tag %2</source>
    <translation>%1 a déjà le repère %2</translation></message>
<message><source>%1 and %2</source>
    <translation>%1 et %2</translation></message>
<message><source>%1 and %2 are friends</source>
    <translation>%1 et %2 sont du même camp</translation></message>
<message><source>%1 are destroyed</source>
    <translation>%1 : unité détruite</translation></message>
<message><source>%1 average dice</source>
    <translation>%1 dés moyens</translation></message>
<message><source>%1 cannot total %2, only %3 to %4</source>
    <translation>Le total de %1 ne peut pas faire %2, seulement de %3 à %4</translation></message>
<message><source>%1 charge %2</source>
    <translation>%1 : charge contre %2</translation></message>
<message><source>%1 could not be written: %2</source>
    <translation>Impossible d’écrire %1 : %2</translation></message>
<message><source>%1 dice is outside the limit of %2 dice a roll</source>
    <translation>%1 dés : c’est hors de la limite de %2 dés par jet</translation></message>
<message><source>%1 faces, with spaces</source>
    <translation>%1 faces, avec des espaces</translation></message>
<message><source>%1 goes over to %2</source>
    <translation>%1 passe dans le camp adverse : %2</translation></message>
<message><source>%1 is a battle, so nothing is written over it</source>
    <translation>%1 est une bataille : rien n’est écrit par-dessus</translation></message>
<message><source>%1 is a library, so nothing is written over it</source>
    <translation>%1 est une bibliothèque : rien n’est écrit par-dessus</translation></message>
<message><source>%1 is down to %2</source>
    <translation>%1 tombe à %2</translation></message>
<message><source>%1 is not a face of %2, which shows %3 to %4</source>
    <translation>%1 n’est pas une face possible : %2 va de %3 à %4</translation></message>
<message numerus="yes"><source>%1 is wanted, and %n faces were given</source>
    <translation><numerusform>Il faut %1, et %n face a été donnée</numerusform><numerusform>Il faut %1, et %n faces ont été données</numerusform></translation></message>
<message><source>%1 joins %2</source>
    <translation>%1 rejoint %2</translation></message>
<message><source>%1 leaves %2</source>
    <translation>%1 quitte %2</translation></message>
<message><source>%1 lose %2</source>
    <translation>%1 : %2 en moins</translation></message>
<message><source>%1 needs a battle</source>
    <translation>%1 demande une bataille</translation></message>
<message><source>%1 of %2</source>
    <translation>%1 sur %2</translation></message>
<message><source>%1 of %2, halfway at %3</source>
    <translation>%1 sur %2, moitié à %3</translation></message>
<message><source>%1 to %2</source>
    <translation>%1 à %2</translation></message>
<message><source>%1 to turn %2</source>
    <translation>%1 jusqu’au tour %2</translation></message>
<message><source>%1 → %2</source>
    <translation>%1 → %2</translation></message>
<message><source>%1, %2</source>
    <translation>%1, %2</translation></message>
<message><source>%1: %2</source>
    <translation>%1 : %2</translation></message>
<message><source>%1: %2 detached as %3</source>
    <translation>%1 : détachement de %2 sous le repère %3</translation></message>
<message><source>%1: %2 lost</source>
    <translation>%1 : perte de %2</translation></message>
<message><source>%1: %2 regained</source>
    <translation>%1 : regain de %2</translation></message>
<message><source>%1: %2 set</source>
    <translation>%1 : valeur « %2 » fixée</translation></message>
<message><source>%1: %2 → %3</source>
    <translation>%1 : %2 → %3</translation></message>
<message><source>%1: %2, each needing %3 or less</source>
    <translation>%1 : %2, chacun à %3 ou moins</translation></message>
<message><source>%1: %2, each needing %3+</source>
    <translation>%1 : %2, chacun à %3+</translation></message>
<message numerus="yes"><source>%1: %n dice, needing %2+</source>
    <translation><numerusform>%1 : %n dé, à %2+</numerusform><numerusform>%1 : %n dés, à %2+</numerusform></translation></message>
<message><source>%1: arrival</source>
    <translation>%1 : arrivée</translation></message>
<message><source>%1: arrival on the table</source>
    <translation>%1 : arrivée sur la table</translation></message>
<message><source>%1: delayed</source>
    <translation>%1 : retard</translation></message>
<message><source>%1: expected %2, not %3</source>
    <translation>%1 : il faut %2, et non %3</translation></message>
<message><source>%1: losses</source>
    <translation>%1 : pertes</translation></message>
<message><source>%1: merged into %2</source>
    <translation>%1 : fusion avec %2</translation></message>
<message><source>%1: no longer marked “%2”</source>
    <translation>%1 : l’état « %2 » est retiré</translation></message>
<message><source>%1: not on the table</source>
    <translation>%1 : pas sur la table</translation></message>
<message><source>%1: now under %2</source>
    <translation>%1 : désormais sous les ordres de %2</translation></message>
<message><source>%1: rallied</source>
    <translation>%1 : ralliement</translation></message>
<message><source>%1: revealed</source>
    <translation>%1 : unité révélée</translation></message>
<message><source>%1: roll %2</source>
    <translation>%1 : lancez %2</translation></message>
<message><source>%1: set a value</source>
    <translation>%1 : fixer une valeur</translation></message>
<message><source>%1: there is no status to clear</source>
    <translation>%1 : aucun état à retirer</translation></message>
<message><source>%1: there is nobody to choose</source>
    <translation>%1 : il n’y a personne à choisir</translation></message>
<message><source>%1: too small to split</source>
    <translation>%1 : effectif trop faible pour être scindé</translation></message>
<message><source>%1D%2</source>
    <translation>%1D%2</translation></message>
<message numerus="yes"><source>%n dice are left over</source>
    <translation><numerusform>Il y a %n dé en trop</numerusform><numerusform>Il y a %n dés en trop</numerusform></translation></message>
<message numerus="yes"><source>%n things are still due</source>
    <translation><numerusform>Il reste %n chose à faire</numerusform><numerusform>Il reste %n choses à faire</numerusform></translation></message>
<message><source>0: there from the start</source>
    <translation>0 : présente dès le début</translation></message>
<message><source>A battle needs two armies, and this one has %1</source>
    <translation>Une bataille demande deux armées, et celle-ci en a %1</translation></message>
<message><source>A box for each die of a handful or a total.</source>
    <translation>Une case pour chaque dé d’une poignée ou d’un total.</translation></message>
<message><source>A box for each step of a handful of dice, and not only for its end.</source>
    <translation>Une case pour chaque étape d’une poignée de dés, et non pour son seul résultat.</translation></message>
<message><source>A character goes with a unit, or leaves it.</source>
    <translation>Un personnage accompagne une unité, ou la quitte.</translation></message>
<message><source>A clock for each side</source>
    <translation>Une pendule par camp</translation></message>
<message><source>A concession, or an umpire's verdict.</source>
    <translation>Un abandon, ou une décision de l’arbitre.</translation></message>
<message><source>A core mechanic known from public summaries, not from the rulebook.</source>
    <translation>Un mécanisme de base connu par des résumés publics, et non par le livre de règles.</translation></message>
<message><source>A draw</source>
    <translation>Match nul</translation></message>
<message><source>A draw, by agreement</source>
    <translation>Match nul, d’un commun accord</translation></message>
<message><source>A figure from your own chart</source>
    <translation>Un chiffre de votre propre table</translation></message>
<message><source>A line is formed: %1</source>
    <translation>Une ligne se forme : %1</translation></message>
<message><source>A note needs some text</source>
    <translation>Une note demande du texte</translation></message>
<message><source>A rally that you settled yourselves.</source>
    <translation>Un ralliement que vous avez réglé vous-mêmes.</translation></message>
<message><source>A rule asked a question where none can be put</source>
    <translation>Une règle a posé une question là où l’on ne peut pas en poser</translation></message>
<message><source>A tag is a letter and up to five more letters or digits, such as T7</source>
    <translation>Un repère est une lettre suivie d’au plus cinq lettres ou chiffres, comme T7</translation></message>
<message><source>A turn needs at least one phase</source>
    <translation>Un tour demande au moins une phase</translation></message>
<message><source>A whole command goes over to the enemy.</source>
    <translation>Un corps entier passe à l’ennemi.</translation></message>
<message><source>Add a unit</source>
    <translation>Ajouter une unité</translation></message>
<message><source>Against the rules, by the players' leave</source>
    <translation>Contraire aux règles, avec l’accord des joueurs</translation></message>
<message><source>Allowed</source>
    <translation>Autorisé</translation></message>
<message><source>Already at its starting strength</source>
    <translation>Déjà à son effectif de départ</translation></message>
<message><source>Arrive</source>
    <translation>Faire entrer</translation></message>
<message><source>Arrives on turn</source>
    <translation>Arrive au tour</translation></message>
<message><source>Arrives on turn %1</source>
    <translation>Arrive au tour %1</translation></message>
<message><source>As the table stands</source>
    <translation>En l’état de la table</translation></message>
<message><source>As you read it from your book before.</source>
    <translation>Tel que vous l’avez déjà lu dans votre livre.</translation></message>
<message><source>Base</source>
    <translation>Base</translation></message>
<message><source>Book</source>
    <translation>Livre</translation></message>
<message><source>Bring a unit on from reserve.</source>
    <translation>Faire entrer une unité en réserve.</translation></message>
<message><source>Bring on a unit that was not in the roster.</source>
    <translation>Faire entrer une unité absente de la liste d’armée.</translation></message>
<message><source>Catch up with the table.</source>
    <translation>Rattraper la table.</translation></message>
<message><source>Change a figure that was read from your book.</source>
    <translation>Modifier un chiffre lu dans votre livre.</translation></message>
<message><source>Change anything about a unit, command or side. No test follows.</source>
    <translation>Modifier n’importe quelle valeur d’une unité, d’un corps ou d’un camp. Aucun test ne s’ensuit.</translation></message>
<message><source>Change sides</source>
    <translation>Changer de camp</translation></message>
<message><source>Change what?</source>
    <translation>Que modifier ?</translation></message>
<message><source>Clear a status</source>
    <translation>Retirer un état</translation></message>
<message><source>Correct a book figure</source>
    <translation>Corriger un chiffre du livre</translation></message>
<message><source>Destroyed</source>
    <translation>Détruite</translation></message>
<message><source>Detach part of a unit under a new tag.</source>
    <translation>Détacher une partie d’une unité sous un nouveau repère.</translation></message>
<message><source>Die by die</source>
    <translation>Dé par dé</translation></message>
<message><source>Does it arrive now?</source>
    <translation>Arrive-t-elle maintenant ?</translation></message>
<message><source>Each die matters here: type all %1 faces, with spaces</source>
    <translation>Chaque dé compte ici : tapez les %1 faces, séparées par des espaces</translation></message>
<message><source>End a melee</source>
    <translation>Terminer une mêlée</translation></message>
<message><source>End now</source>
    <translation>Terminer maintenant</translation></message>
<message><source>Enter on an empty dice field rolls. Off: your own dice.</source>
    <translation>Entrée dans un champ de dés vide lance les dés. Sinon, vous lancez les vôtres.</translation></message>
<message><source>Entered by %1</source>
    <translation>Saisi par %1</translation></message>
<message><source>Entry %1 cannot be corrected</source>
    <translation>L’entrée %1 ne peut pas être corrigée</translation></message>
<message><source>Expected on turn %1</source>
    <translation>Attendue au tour %1</translation></message>
<message><source>Fold one unit into another.</source>
    <translation>Verser une unité dans une autre.</translation></message>
<message><source>Form a line</source>
    <translation>Former une ligne</translation></message>
<message><source>Give a status</source>
    <translation>Donner un état</translation></message>
<message><source>Give a unit strength back.</source>
    <translation>Rendre de l’effectif à une unité.</translation></message>
<message><source>Go ahead?</source>
    <translation>Continuer ?</translation></message>
<message><source>Go to turn and phase</source>
    <translation>Aller à un tour et une phase</translation></message>
<message><source>Goes first</source>
    <translation>Joue en premier</translation></message>
<message><source>Hidden</source>
    <translation>Cachée</translation></message>
<message><source>Hidden unit</source>
    <translation>Unité cachée</translation></message>
<message><source>House</source>
    <translation>Maison</translation></message>
<message><source>How many are detached?</source>
    <translation>Quel effectif détacher ?</translation></message>
<message><source>How many, or faces</source>
    <translation>Le nombre, ou les faces</translation></message>
<message><source>How many?</source>
    <translation>Combien ?</translation></message>
<message><source>In reserve</source>
    <translation>En réserve</translation></message>
<message><source>Into which unit?</source>
    <translation>Avec quelle unité ?</translation></message>
<message><source>Is with</source>
    <translation>Accompagne</translation></message>
<message><source>It is not the turn of %1</source>
    <translation>Ce n’est pas le tour de : %1</translation></message>
<message><source>Its name</source>
    <translation>Son nom</translation></message>
<message><source>Its strength</source>
    <translation>Son effectif</translation></message>
<message><source>Join or leave a unit</source>
    <translation>Rejoindre ou quitter une unité</translation></message>
<message><source>Joins which unit?</source>
    <translation>Quelle unité rejoindre ?</translation></message>
<message><source>Last target</source>
    <translation>Dernière cible</translation></message>
<message><source>Leave %1?</source>
    <translation>Quitter %1 ?</translation></message>
<message><source>Left flank</source>
    <translation>Flanc gauche</translation></message>
<message><source>Losses</source>
    <translation>Pertes</translation></message>
<message><source>Losses that you settled yourselves.</source>
    <translation>Des pertes que vous avez réglées vous-mêmes.</translation></message>
<message><source>Made good: %1 of the %2 lost.</source>
    <translation>Pertes comblées : %1 sur %2.</translation></message>
<message><source>Main body</source>
    <translation>Corps principal</translation></message>
<message><source>Mark as rallied</source>
    <translation>Marquer comme ralliée</translation></message>
<message><source>Melee ended: %1</source>
    <translation>Fin de la mêlée : %1</translation></message>
<message><source>Melee, round %1</source>
    <translation>Mêlée, round %1</translation></message>
<message><source>Merge units</source>
    <translation>Fusionner des unités</translation></message>
<message><source>Merged</source>
    <translation>Fusionnée</translation></message>
<message><source>Move a unit to another command, on either side.</source>
    <translation>Affecter une unité à un autre corps, de l’un ou l’autre camp.</translation></message>
<message><source>Move them into contact</source>
    <translation>Amenez-les au contact</translation></message>
<message><source>Name</source>
    <translation>Nom</translation></message>
<message><source>Needs %1 on %2</source>
    <translation>Il faut %1 sur %2</translation></message>
<message><source>Needs %1 or less on %2</source>
    <translation>Il faut %1 ou moins sur %2</translation></message>
<message><source>Needs %1 or more on %2</source>
    <translation>Il faut %1 ou plus sur %2</translation></message>
<message><source>No</source>
    <translation>Non</translation></message>
<message><source>None</source>
    <translation>Aucun</translation></message>
<message><source>Not allowed: %1</source>
    <translation>Interdit : %1</translation></message>
<message><source>Note</source>
    <translation>Note</translation></message>
<message><source>Nothing has been read from the book yet</source>
    <translation>Rien n’a encore été lu dans le livre</translation></message>
<message><source>Nothing was changed</source>
    <translation>Rien n’a été modifié</translation></message>
<message><source>On to %1</source>
    <translation>On passe à : %1</translation></message>
<message><source>One side's tags, from left to right</source>
    <translation>Les repères d’un camp, de gauche à droite</translation></message>
<message><source>Overruled. %1: %2</source>
    <translation>Décision des joueurs. %1 : %2</translation></message>
<message><source>Phase</source>
    <translation>Phase</translation></message>
<message><source>Play goes on</source>
    <translation>La partie continue</translation></message>
<message><source>Play on</source>
    <translation>Continuer à jouer</translation></message>
<message><source>Player</source>
    <translation>Joueur</translation></message>
<message><source>Points as stated</source>
    <translation>Points annoncés</translation></message>
<message><source>Private notes</source>
    <translation>Notes privées</translation></message>
<message><source>Published</source>
    <translation>Publiée</translation></message>
<message><source>Read it from your book. It is kept for this battle.</source>
    <translation>Lisez-le dans votre livre. Il est retenu pour cette bataille.</translation></message>
<message><source>Reading</source>
    <translation>Lecture</translation></message>
<message><source>Redo</source>
    <translation>Rétablir</translation></message>
<message><source>Regain strength</source>
    <translation>Regagner de l’effectif</translation></message>
<message><source>Reinforcements</source>
    <translation>Renforts</translation></message>
<message><source>Reveal</source>
    <translation>Révéler</translation></message>
<message><source>Right flank</source>
    <translation>Flanc droit</translation></message>
<message><source>Roll for us</source>
    <translation>Lancer pour nous</translation></message>
<message><source>Rounds fought</source>
    <translation>Rounds livrés</translation></message>
<message><source>Say who stands beside whom in a fight.</source>
    <translation>Dire qui se tient à côté de qui dans un combat.</translation></message>
<message><source>Set a value</source>
    <translation>Fixer une valeur</translation></message>
<message><source>Shaken, routed and the like, with what follows.</source>
    <translation>Ébranlée, en déroute, etc., avec les conséquences.</translation></message>
<message><source>Show a hidden unit.</source>
    <translation>Montrer une unité cachée.</translation></message>
<message><source>Show the odds</source>
    <translation>Afficher les probabilités</translation></message>
<message><source>Skipped: %1</source>
    <translation>Passé : %1</translation></message>
<message><source>Spectator</source>
    <translation>Spectateur</translation></message>
<message><source>Split a unit</source>
    <translation>Scinder une unité</translation></message>
<message><source>Star taken off</source>
    <translation>Étoile retirée</translation></message>
<message><source>Starred</source>
    <translation>Moment marqué d’une étoile</translation></message>
<message><source>Starting strength</source>
    <translation>Effectif initial</translation></message>
<message><source>Starts hidden</source>
    <translation>Cachée au départ</translation></message>
<message><source>Stated in the published amendments.</source>
    <translation>Figure dans les amendements publiés.</translation></message>
<message><source>Strength</source>
    <translation>Effectif</translation></message>
<message><source>Strengths are counted again</source>
    <translation>Les effectifs sont recomptés</translation></message>
<message><source>Take %1 off the table</source>
    <translation>Retirez %1 de la table</translation></message>
<message><source>Take a marker off a unit.</source>
    <translation>Ôter un marqueur à une unité.</translation></message>
<message><source>Take back the end of the battle.</source>
    <translation>Revenir sur la fin de la bataille.</translation></message>
<message><source>Taken back: %1</source>
    <translation>Retiré : %1</translation></message>
<message><source>That belongs to another phase: %1</source>
    <translation>Cela relève d’une autre phase : %1</translation></message>
<message><source>That can be done only once a battle</source>
    <translation>Cela ne se fait qu’une fois par bataille</translation></message>
<message><source>That has been done already in this phase</source>
    <translation>Cela a déjà été fait dans cette phase</translation></message>
<message><source>That has been done already this turn</source>
    <translation>Cela a déjà été fait ce tour-ci</translation></message>
<message><source>That is no longer due</source>
    <translation>Ce n’est plus à faire</translation></message>
<message><source>The battle ends on turn %1</source>
    <translation>La bataille se termine au tour %1</translation></message>
<message><source>The battle is over</source>
    <translation>La bataille est terminée</translation></message>
<message><source>The corrected ruling is not complete</source>
    <translation>L’arbitrage corrigé n’est pas terminé</translation></message>
<message><source>The loser conceded</source>
    <translation>Le perdant a abandonné</translation></message>
<message><source>The other side's tags</source>
    <translation>Les repères de l’autre camp</translation></message>
<message><source>The rules do not allow this. Go on regardless?</source>
    <translation>Les règles ne le permettent pas. Continuer quand même ?</translation></message>
<message><source>The source is silent or contradicts itself. This is our reading.</source>
    <translation>La source est muette ou se contredit. Ceci est notre lecture.</translation></message>
<message><source>The units are no longer in contact.</source>
    <translation>Les unités ne sont plus au contact.</translation></message>
<message><source>There is nothing to redo</source>
    <translation>Il n’y a rien à rétablir</translation></message>
<message><source>There is nothing to star</source>
    <translation>Il n’y a rien à marquer d’une étoile</translation></message>
<message><source>There is nothing to undo</source>
    <translation>Il n’y a rien à annuler</translation></message>
<message><source>These dice give %1 to %2 successes, not %3</source>
    <translation>Ces dés donnent de %1 à %2 réussites, et non %3</translation></message>
<message><source>They are in contact already</source>
    <translation>Elles sont déjà au contact</translation></message>
<message><source>They stay in contact</source>
    <translation>Les unités restent au contact</translation></message>
<message><source>This battle has reached the limit of %1 entries</source>
    <translation>Cette bataille a atteint la limite de %1 entrées</translation></message>
<message><source>This battle's chart “%1” has no figure for “%2”</source>
    <translation>La table « %1 » de cette bataille n’a pas de chiffre pour « %2 »</translation></message>
<message><source>To which command?</source>
    <translation>Vers quel corps ?</translation></message>
<message><source>Total %1</source>
    <translation>Total %1</translation></message>
<message><source>Total, or faces</source>
    <translation>Le total, ou les faces</translation></message>
<message><source>Transfer a unit</source>
    <translation>Transférer une unité</translation></message>
<message><source>Turn</source>
    <translation>Tour</translation></message>
<message><source>Turn %1 · %2</source>
    <translation>Tour %1 · %2</translation></message>
<message><source>Turn %1 · %2 · %3</source>
    <translation>Tour %1 · %2 · %3</translation></message>
<message><source>Umpire</source>
    <translation>Arbitre</translation></message>
<message><source>Undo</source>
    <translation>Annuler</translation></message>
<message><source>Units that fled come back with what they had. Half is half of what the surviving units lost; only full strength raises a destroyed unit.</source>
    <translation>Les unités en fuite reviennent avec ce qui leur restait. La moitié porte sur les pertes des unités survivantes ; seul le plein effectif relève une unité détruite.</translation></message>
<message><source>Victory for %1, by concession</source>
    <translation>Victoire par abandon : %1</translation></message>
<message><source>Victory for %1, by the umpire's verdict</source>
    <translation>Victoire sur décision de l’arbitre : %1</translation></message>
<message><source>We call out faces</source>
    <translation>Nous annonçons les faces</translation></message>
<message><source>We do not have this chart. It is read from your book.</source>
    <translation>Nous n’avons pas cette table. Elle se lit dans votre livre.</translation></message>
<message><source>What troops?</source>
    <translation>Quelles troupes ?</translation></message>
<message><source>Which command?</source>
    <translation>Quel corps ?</translation></message>
<message><source>Which edge of the enemy?</source>
    <translation>Quel côté de l’ennemi ?</translation></message>
<message><source>Which figure?</source>
    <translation>Quel chiffre ?</translation></message>
<message><source>Which melee?</source>
    <translation>Quelle mêlée ?</translation></message>
<message><source>Which status?</source>
    <translation>Quel état ?</translation></message>
<message><source>Which unit?</source>
    <translation>Quelle unité ?</translation></message>
<message><source>Which value?</source>
    <translation>Quelle valeur ?</translation></message>
<message><source>Who has won?</source>
    <translation>Qui a gagné ?</translation></message>
<message><source>Who?</source>
    <translation>Qui ?</translation></message>
<message><source>Whom do they charge?</source>
    <translation>Qui est chargé ?</translation></message>
<message><source>Windows allows no dot or space at the end of a file's name</source>
    <translation>Windows n’admet ni point ni espace à la fin d’un nom de fichier</translation></message>
<message><source>Windows allows none of &lt; &gt; : " | ? * in a file's name</source>
    <translation>Windows n’admet aucun des signes &lt;&gt;:"|?* dans un nom de fichier</translation></message>
<message><source>Windows keeps the name %1 for a device</source>
    <translation>Windows réserve le nom %1 à un périphérique</translation></message>
<message numerus="yes"><source>With %n later rulings</source>
    <translation><numerusform>Avec %n arbitrage ultérieur</numerusform><numerusform>Avec %n arbitrages ultérieurs</numerusform></translation></message>
<message><source>With - for an empty place.</source>
    <translation>Avec - pour une place vide.</translation></message>
<message><source>Yes</source>
    <translation>Oui</translation></message>
<message><source>Your own modifier</source>
    <translation>Votre propre modificateur</translation></message>
<message><source>Your own rule, chart or decision.</source>
    <translation>Votre propre règle, table ou décision.</translation></message>
<message><source>a D%1</source>
    <translation>un D%1</translation></message>
<message><source>a battle needs two sides and at least one phase</source>
    <translation>une bataille demande deux camps et au moins une phase</translation></message>
<message><source>a list</source>
    <translation>une liste</translation></message>
<message><source>a number from %1 to %2</source>
    <translation>un nombre de %1 à %2</translation></message>
<message><source>a text within the limit of %1 characters</source>
    <translation>un texte dans la limite de %1 caractères</translation></message>
<message><source>a whole number from %1 to %2</source>
    <translation>un nombre entier de %1 à %2</translation></message>
<message><source>an average die</source>
    <translation>un dé moyen</translation></message>
<message><source>breaks off</source>
    <translation>rompt le contact</translation></message>
<message><source>cannot fail</source>
    <translation>ne peut pas échouer</translation></message>
<message><source>cannot pass</source>
    <translation>ne peut pas réussir</translation></message>
<message><source>dead destroy removed##quick entry</source>
    <translation>morte détruite retirée</translation></message>
<message><source>entry %1 is missing</source>
    <translation>il manque l’entrée %1</translation></message>
<message><source>entry %1 points at an entry that does not exist</source>
    <translation>l’entrée %1 renvoie à une entrée qui n’existe pas</translation></message>
<message><source>entry %1 undoes or redoes something that is not there</source>
    <translation>l’entrée %1 annule ou rétablit quelque chose qui n’existe pas</translation></message>
<message><source>expected a JSON object</source>
    <translation>un objet JSON est attendu</translation></message>
<message><source>expected a list, not %1</source>
    <translation>une liste est attendue, et non %1</translation></message>
<message><source>expected a number, a text, true, false or a list, not an object</source>
    <translation>un nombre, un texte, true, false ou une liste est attendu, et non un objet</translation></message>
<message><source>expected a number, not %1</source>
    <translation>un nombre est attendu, et non %1</translation></message>
<message><source>expected a text, not %1</source>
    <translation>un texte est attendu, et non %1</translation></message>
<message><source>expected a whole number, not %1</source>
    <translation>un nombre entier est attendu, et non %1</translation></message>
<message><source>expected an object, not %1</source>
    <translation>un objet est attendu, et non %1</translation></message>
<message><source>expected true or false, not %1</source>
    <translation>true ou false est attendu, et non %1</translation></message>
<message><source>fails by %1</source>
    <translation>raté de %1</translation></message>
<message><source>flank##quick entry</source>
    <translation>flanc</translation></message>
<message><source>front##quick entry</source>
    <translation>front, face</translation></message>
<message><source>hide##quick entry</source>
    <translation>cacher</translation></message>
<message><source>larger than the limit of %1 MB</source>
    <translation>taille au-delà de la limite de %1 Mo</translation></message>
<message><source>left, left flank##quick entry</source>
    <translation>gauche, flanc gauche</translation></message>
<message><source>longer than the limit of %1 characters</source>
    <translation>longueur au-delà de la limite de %1 caractères</translation></message>
<message><source>more than the limit of %1 units an army</source>
    <translation>plus que la limite de %1 unités par armée</translation></message>
<message><source>nested deeper than the limit of %1</source>
    <translation>imbrication au-delà de la limite de %1 niveaux</translation></message>
<message><source>not JSON: %1 at character %2</source>
    <translation>ce n’est pas du JSON : %1 au caractère %2</translation></message>
<message><source>not rolled</source>
    <translation>non lancé</translation></message>
<message><source>one of %1</source>
    <translation>une valeur parmi %1</translation></message>
<message><source>passes</source>
    <translation>réussi</translation></message>
<message><source>rear##quick entry</source>
    <translation>arrière, dos</translation></message>
<message><source>reserve##quick entry</source>
    <translation>réserve</translation></message>
<message><source>right, right flank##quick entry</source>
    <translation>droite, droit, flanc droit</translation></message>
<message><source>stays in contact</source>
    <translation>reste au contact</translation></message>
<message><source>there is no command “%1” in this battle</source>
    <translation>il n’y a pas de corps « %1 » dans cette bataille</translation></message>
<message><source>there is no entry %1: this battle has %2</source>
    <translation>il n’y a pas d’entrée %1 : cette bataille en compte %2</translation></message>
<message><source>there is no melee “%1” in this battle</source>
    <translation>il n’y a pas de mêlée « %1 » dans cette bataille</translation></message>
<message><source>there is no side “%1” in this battle</source>
    <translation>il n’y a pas de camp « %1 » dans cette bataille</translation></message>
<message><source>there is no unit “%1” in this battle</source>
    <translation>il n’y a pas d’unité « %1 » dans cette bataille</translation></message>
<message><source>there is nothing called “%1” in this battle</source>
    <translation>rien ne s’appelle « %1 » dans cette bataille</translation></message>
<message><source>true or false</source>
    <translation>true ou false</translation></message>
<message><source>unknown example “%1” (known: %2)</source>
    <translation>exemple « %1 » inconnu (connus : %2)</translation></message>
<message><source>unknown fact “%1” (known: %2)</source>
    <translation>fait « %1 » inconnu (connus : %2)</translation></message>
<message><source>unknown fact “%1”: this procedure takes none</source>
    <translation>fait « %1 » inconnu : cette procédure n’en prend aucun</translation></message>
<message><source>unknown field “%1” (known: %2)</source>
    <translation>champ « %1 » inconnu (connus : %2)</translation></message>
<message><source>unknown option “%1” (known: %2)</source>
    <translation>option « %1 » inconnue (connues : %2)</translation></message>
<message><source>unknown procedure “%1”</source>
    <translation>procédure « %1 » inconnue</translation></message>
<message><source>unknown rule set “%1” (known: %2)</source>
    <translation>jeu de règles « %1 » inconnu (connus : %2)</translation></message>
<message><source>unknown status “%1”</source>
    <translation>état « %1 » inconnu</translation></message>
<message><source>“%1” is missing</source>
    <translation>il manque « %1 »</translation></message>
<message><source>“%1” is not a number</source>
    <translation>« %1 » n’est pas un nombre</translation></message>
<message><source>“%1” is not one of: %2</source>
    <translation>« %1 » ne figure pas parmi : %2</translation></message>
</context>
</TS>
