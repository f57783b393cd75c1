<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 (chart)</source>
    <translation>%1 (table)</translation></message>
<message><source>%1 (not ready)</source>
    <translation>%1 (à finir)</translation></message>
<message><source>%1 (was %2)</source>
    <translation>%1 (au lieu de %2)</translation></message>
<message><source>%1: name</source>
    <translation>%1 : nom</translation></message>
<message numerus="yes"><source>%n cells pasted.</source>
    <translation><numerusform>%n case collée.</numerusform><numerusform>%n cases collées.</numerusform></translation></message>
<message><source>A button that is on offer until it is used.</source>
    <translation>Un bouton proposé tant qu’il n’a pas servi.</translation></message>
<message><source>A column for each</source>
    <translation>Une colonne par</translation></message>
<message><source>A condition ends the battle as soon as it is met, and each army's heading shows how near it is.</source>
    <translation>Une condition met fin à la bataille dès qu’elle est remplie, et l’en-tête de chaque armée montre où elle en est.</translation></message>
<message><source>A number or dice: 2, D6, 2D6+1.</source>
    <translation>Un nombre ou un jet : 2, D6, 2D6+1.</translation></message>
<message><source>A row for each</source>
    <translation>Une ligne par</translation></message>
<message><source>A target, picked first</source>
    <translation>Une cible, choisie avant</translation></message>
<message><source>A unit by itself</source>
    <translation>Une unité seule</translation></message>
<message><source>A unit rolls</source>
    <translation>Une unité lance</translation></message>
<message><source>A unit, at a target</source>
    <translation>Une unité, sur une cible</translation></message>
<message><source>Add</source>
    <translation>Ajouter</translation></message>
<message><source>Add a chart</source>
    <translation>Ajouter une table</translation></message>
<message><source>Add a condition</source>
    <translation>Ajouter une condition</translation></message>
<message><source>Add a counter</source>
    <translation>Ajouter un compteur</translation></message>
<message><source>Add a dice table</source>
    <translation>Ajouter une table de dés</translation></message>
<message><source>Add a once-per-battle action</source>
    <translation>Ajouter une action à usage unique</translation></message>
<message><source>Add a phase</source>
    <translation>Ajouter une phase</translation></message>
<message><source>Add a reminder</source>
    <translation>Ajouter un rappel</translation></message>
<message><source>Add a roll</source>
    <translation>Ajouter un jet</translation></message>
<message><source>Add a row</source>
    <translation>Ajouter une ligne</translation></message>
<message><source>Add an effect</source>
    <translation>Ajouter un effet</translation></message>
<message><source>Add an event</source>
    <translation>Ajouter un événement</translation></message>
<message><source>All units</source>
    <translation>Toutes les unités</translation></message>
<message><source>An army</source>
    <translation>Une armée</translation></message>
<message><source>Another question</source>
    <translation>Autre question</translation></message>
<message><source>Another status</source>
    <translation>Autre état</translation></message>
<message><source>Another troop type</source>
    <translation>Autre type de troupe</translation></message>
<message><source>Another value</source>
    <translation>Autre valeur</translation></message>
<message><source>Another window has changed these rules too. Both changes are kept.</source>
    <translation>Une autre fenêtre a aussi modifié ces règles. Les deux modifications sont conservées.</translation></message>
<message><source>Any phase</source>
    <translation>Toute phase</translation></message>
<message><source>As it reads</source>
    <translation>En clair</translation></message>
<message><source>As kept with this scenario</source>
    <translation>Celles de ce scénario</translation></message>
<message><source>Ask the players who has won, in these words</source>
    <translation>Demander aux joueurs qui a gagné, en ces termes</translation></message>
<message><source>Base charts</source>
    <translation>Tables de base</translation></message>
<message><source>Becomes</source>
    <translation>Devient</translation></message>
<message><source>Before the first turn</source>
    <translation>Avant le premier tour</translation></message>
<message><source>Book figures</source>
    <translation>Valeurs du livre</translation></message>
<message><source>Book figures for every battle</source>
    <translation>Valeurs du livre (toute bataille)</translation></message>
<message><source>Both sides</source>
    <translation>Les deux camps</translation></message>
<message><source>Called</source>
    <translation>Nom</translation></message>
<message><source>Can be</source>
    <translation>Peut valoir</translation></message>
<message><source>Change a counter</source>
    <translation>Modifier un compteur</translation></message>
<message><source>Columns, in bands</source>
    <translation>Colonnes, par tranches</translation></message>
<message><source>Condition %1</source>
    <translation>Condition %1</translation></message>
<message><source>Contact is declared in</source>
    <translation>Le contact se déclare en</translation></message>
<message><source>Contents</source>
    <translation>Sommaire</translation></message>
<message><source>Copy some figures first, from a spreadsheet or a text.</source>
    <translation>Copiez d’abord des valeurs, depuis un tableur ou un texte.</translation></message>
<message><source>Counter</source>
    <translation>Compteur</translation></message>
<message><source>Counts</source>
    <translation>Compte</translation></message>
<message><source>Counts up or down, and does something at its threshold.</source>
    <translation>Monte ou descend, et déclenche quelque chose à son seuil.</translation></message>
<message><source>Dice</source>
    <translation>Dés</translation></message>
<message><source>Dice instead</source>
    <translation>Dés à la place</translation></message>
<message><source>Dice table</source>
    <translation>Table de dés</translation></message>
<message><source>Die</source>
    <translation>Dé</translation></message>
<message><source>Each pair in contact</source>
    <translation>Chaque paire au contact</translation></message>
<message><source>Each row logs a result, and may apply effects.</source>
    <translation>Chaque ligne inscrit un résultat au journal et peut avoir des effets.</translation></message>
<message><source>Each side has one</source>
    <translation>Pour chaque camp</translation></message>
<message><source>Each side in turn</source>
    <translation>Chaque camp à son tour</translation></message>
<message><source>Each “If” looks at the units as they were before any of these.</source>
    <translation>Chaque « Si » regarde les unités telles qu’elles étaient avant tous ces effets.</translation></message>
<message><source>Earlier</source>
    <translation>Plus tôt</translation></message>
<message><source>Easier each turn by</source>
    <translation>Baisse par tour</translation></message>
<message><source>Edit the house rules</source>
    <translation>Modifier les règles maison</translation></message>
<message><source>Edit…</source>
    <translation>Modifier…</translation></message>
<message><source>Effect</source>
    <translation>Effet</translation></message>
<message><source>Effect %1</source>
    <translation>Effet %1</translation></message>
<message><source>Effects</source>
    <translation>Effets</translation></message>
<message><source>Either side</source>
    <translation>L’un ou l’autre</translation></message>
<message><source>Empty the chart</source>
    <translation>Vider la table</translation></message>
<message><source>End the battle</source>
    <translation>Terminer la bataille</translation></message>
<message><source>Event</source>
    <translation>Événement</translation></message>
<message><source>Every change is kept. Choose these house rules when you set up a battle; battles already begun do not change.</source>
    <translation>Chaque modification est conservée. Choisissez ces règles maison en préparant une bataille ; les batailles déjà commencées ne changent pas.</translation></message>
<message><source>Every phase</source>
    <translation>Toutes les phases</translation></message>
<message><source>Export house rules</source>
    <translation>Exporter les règles maison</translation></message>
<message><source>Export…</source>
    <translation>Exporter…</translation></message>
<message><source>Extra dice</source>
    <translation>Dés en plus</translation></message>
<message><source>Falls due in that phase</source>
    <translation>À faire dans cette phase</translation></message>
<message><source>Fill in what you like from your book. The rest is asked in play.</source>
    <translation>Recopiez de votre livre ce que vous voulez. Le reste sera demandé en cours de partie.</translation></message>
<message><source>For further turns</source>
    <translation>Tours supplémentaires</translation></message>
<message><source>For the rule set's own rolls. A plus helps the unit that rolls. One with a name and no “If” is a switch, which the players set at the table.</source>
    <translation>Pour les jets du jeu de règles. Un plus aide l’unité qui lance. Avec un nom et sans « Si », c’est un interrupteur que les joueurs règlent à la table.</translation></message>
<message><source>From the book figures in your library.</source>
    <translation>D’après les valeurs du livre gardées dans votre bibliothèque.</translation></message>
<message><source>From##score</source>
    <translation>De</translation></message>
<message><source>Go down the list at the left with your page beside you, or start from a copy of one of these games.</source>
    <translation>Descendez la liste de gauche, votre page à côté de vous, ou partez d’une copie de l’un de ces jeux.</translation></message>
<message><source>Goes to</source>
    <translation>Porte sur</translation></message>
<message><source>Handful of dice</source>
    <translation>Poignée de dés</translation></message>
<message><source>Happens once: on a given turn, or on a score that eases each turn.</source>
    <translation>Se produit une fois : à un tour donné, ou sur un score qui baisse à chaque tour.</translation></message>
<message><source>How much</source>
    <translation>Combien</translation></message>
<message><source>How often</source>
    <translation>Fréquence</translation></message>
<message><source>If each side has one</source>
    <translation>Si chaque camp a le sien</translation></message>
<message><source>Import house rules</source>
    <translation>Importer des règles maison</translation></message>
<message><source>Import…</source>
    <translation>Importer…</translation></message>
<message><source>In the enemy's turn too</source>
    <translation>Aussi au tour ennemi</translation></message>
<message><source>In the unit's name or traits. Leave it empty for all units.</source>
    <translation>Dans le nom ou les traits de l’unité. Laissez vide pour toutes les unités.</translation></message>
<message><source>Is no longer</source>
    <translation>N’est plus</translation></message>
<message><source>Its cells hold numbers, or words such as “recoils”. Write its name in any roll to read it.</source>
    <translation>Ses cases contiennent des nombres, ou des mots comme « recule ». Écrivez son nom dans un jet pour la lire.</translation></message>
<message><source>Its enemy</source>
    <translation>Son ennemi</translation></message>
<message><source>Join them with and, or, not, is, at least, at most, + − × /, half, rounded up, up to, if … otherwise</source>
    <translation>Reliez-les par et, ou, non, est, au moins, au plus, + − × /, moitié de, arrondi au-dessus, jusqu’à, si … sinon</translation></message>
<message><source>Kept, but not ready to play. %1.</source>
    <translation>Conservé, mais pas encore jouable. %1.</translation></message>
<message><source>Kind of roll</source>
    <translation>Sorte de jet</translation></message>
<message><source>Last turn (0 for the rule set's own)</source>
    <translation>Dernier tour (0 : celui du jeu de règles)</translation></message>
<message><source>Lasts</source>
    <translation>Dure</translation></message>
<message><source>Later</source>
    <translation>Plus tard</translation></message>
<message><source>Look-up in a chart</source>
    <translation>Lecture d’une table</translation></message>
<message><source>Lose strength</source>
    <translation>Perdre de l’effectif</translation></message>
<message><source>Loses</source>
    <translation>Perd</translation></message>
<message><source>Modifiers</source>
    <translation>Modificateurs</translation></message>
<message><source>Must do</source>
    <translation>Doit faire</translation></message>
<message><source>Needs at first</source>
    <translation>Score de départ</translation></message>
<message><source>New house rules</source>
    <translation>Nouvelles règles maison</translation></message>
<message><source>New phase</source>
    <translation>Nouvelle phase</translation></message>
<message><source>New roll</source>
    <translation>Nouveau jet</translation></message>
<message><source>No chart</source>
    <translation>Aucune table</translation></message>
<message><source>No dice</source>
    <translation>Sans dé</translation></message>
<message><source>No house rules</source>
    <translation>Aucune règle maison</translation></message>
<message><source>No limit</source>
    <translation>Sans limite</translation></message>
<message><source>None of our sources confirms this figure.</source>
    <translation>Aucune de nos sources ne confirme cette valeur.</translation></message>
<message><source>Nothing yet.</source>
    <translation>Rien pour l’instant.</translation></message>
<message><source>Of any kind</source>
    <translation>De tout type</translation></message>
<message><source>Of which side</source>
    <translation>De quel camp</translation></message>
<message><source>Once a phase</source>
    <translation>Une fois par phase</translation></message>
<message><source>Once a turn</source>
    <translation>Une fois par tour</translation></message>
<message><source>Once, as the turn ends</source>
    <translation>Une fois, en fin de tour</translation></message>
<message><source>Once, as the turn starts</source>
    <translation>Une fois, en début de tour</translation></message>
<message><source>Once-per-battle action</source>
    <translation>Action à usage unique</translation></message>
<message><source>One unit, picked then</source>
    <translation>Une unité, choisie après</translation></message>
<message><source>One with a name and no “If” is a switch, which the players set at the table.</source>
    <translation>Avec un nom et sans « Si », c’est un interrupteur que les joueurs règlent à la table.</translation></message>
<message><source>Only units that are</source>
    <translation>Seulement les unités</translation></message>
<message><source>Only units with the word</source>
    <translation>Seulement avec le mot</translation></message>
<message><source>Opposed roll</source>
    <translation>Jet opposé</translation></message>
<message><source>Our house rules</source>
    <translation>Nos règles maison</translation></message>
<message><source>Overview</source>
    <translation>Vue d’ensemble</translation></message>
<message><source>Parts##leaves contact</source>
    <translation>Se dégage</translation></message>
<message><source>Paste from this cell</source>
    <translation>Coller à partir de cette case</translation></message>
<message><source>Phase %1</source>
    <translation>Phase %1</translation></message>
<message><source>Phases</source>
    <translation>Phases</translation></message>
<message><source>Play</source>
    <translation>Jouer</translation></message>
<message><source>Print…</source>
    <translation>Imprimer…</translation></message>
<message><source>Put “target” or “enemy” first for the other's</source>
    <translation>Mettez d’abord « cible » ou « ennemi » pour parler de l’autre</translation></message>
<message><source>Question %1</source>
    <translation>Question %1</translation></message>
<message><source>Question to ask</source>
    <translation>Question à poser</translation></message>
<message><source>Questions</source>
    <translation>Questions</translation></message>
<message><source>Quick reference sheet</source>
    <translation>Aide de jeu</translation></message>
<message><source>Regains</source>
    <translation>Regagne</translation></message>
<message><source>Reminder</source>
    <translation>Rappel</translation></message>
<message><source>Remove the row</source>
    <translation>Supprimer la ligne</translation></message>
<message><source>Remove this chart</source>
    <translation>Supprimer cette table</translation></message>
<message><source>Remove this from the sheet</source>
    <translation>Retirer de la fiche</translation></message>
<message><source>Remove this roll</source>
    <translation>Supprimer ce jet</translation></message>
<message><source>Removed from the sheet.</source>
    <translation>Retiré de la fiche.</translation></message>
<message><source>Rename them, reorder them, or add your own.</source>
    <translation>Renommez-les, réordonnez-les ou ajoutez les vôtres.</translation></message>
<message><source>Restore the defaults</source>
    <translation>Rétablir les valeurs d’origine</translation></message>
<message><source>Roll for it, from that turn on</source>
    <translation>Jouer aux dés, à partir de ce tour</translation></message>
<message><source>Roll on a table</source>
    <translation>Lancer sur une table</translation></message>
<message><source>Roll##what is modified</source>
    <translation>Jet</translation></message>
<message><source>Row %1</source>
    <translation>Ligne %1</translation></message>
<message><source>Rows, in bands</source>
    <translation>Lignes, par tranches</translation></message>
<message><source>Save as PDF…</source>
    <translation>Enregistrer en PDF…</translation></message>
<message><source>Save##what is modified</source>
    <translation>Sauvegarde</translation></message>
<message><source>Scenario sheet</source>
    <translation>Fiche de scénario</translation></message>
<message><source>Score##what is modified</source>
    <translation>Score</translation></message>
<message><source>Several, picked then</source>
    <translation>Plusieurs, choisies après</translation></message>
<message><source>Shown in its phase, when the side to play has such units.</source>
    <translation>Affiché dans sa phase, quand le camp qui joue a de telles unités.</translation></message>
<message><source>Start a battle by these rules, with sample units.</source>
    <translation>Commencer une bataille avec ces règles et des unités d’essai.</translation></message>
<message><source>Starts at</source>
    <translation>Départ</translation></message>
<message><source>Status</source>
    <translation>État</translation></message>
<message><source>Status %1</source>
    <translation>État %1</translation></message>
<message><source>Statuses</source>
    <translation>États</translation></message>
<message><source>Templates</source>
    <translation>Modèles</translation></message>
<message><source>Test</source>
    <translation>Test</translation></message>
<message><source>The army builder offers these.</source>
    <translation>L’éditeur d’armées les propose.</translation></message>
<message><source>The army builder offers these. For “Play”, say how many each army has.</source>
    <translation>L’éditeur d’armées les propose. Pour « Jouer », dites combien en a chaque armée.</translation></message>
<message><source>The chart is emptied.</source>
    <translation>La table est vidée.</translation></message>
<message><source>The chart's own figures are back.</source>
    <translation>Les valeurs d’origine de la table sont rétablies.</translation></message>
<message><source>The first of the turn</source>
    <translation>La première du tour</translation></message>
<message><source>The last change is not in the library. Export these rules to keep it.</source>
    <translation>La dernière modification n’est pas dans la bibliothèque. Exportez ces règles pour la garder.</translation></message>
<message><source>The markers that a unit can be given.</source>
    <translation>Les marqueurs qu’une unité peut recevoir.</translation></message>
<message><source>The phase is removed.</source>
    <translation>La phase est retirée.</translation></message>
<message><source>The rule set's own phases are back.</source>
    <translation>Les phases du jeu de règles sont rétablies.</translation></message>
<message><source>The side acting</source>
    <translation>Le camp qui agit</translation></message>
<message><source>The unit leaves the table</source>
    <translation>L’unité quitte la table</translation></message>
<message><source>The unit that rolls</source>
    <translation>L’unité qui lance</translation></message>
<message><source>Their strength is counted in</source>
    <translation>Leur effectif se compte en</translation></message>
<message><source>These figures are used in every new battle with these rules.</source>
    <translation>Ces valeurs servent dans toute nouvelle bataille jouée avec ces règles.</translation></message>
<message><source>These rules on one page, to lie beside the table.</source>
    <translation>Ces règles sur une page, à garder près de la table.</translation></message>
<message><source>They end the battle after turn %1.</source>
    <translation>Elles terminent la bataille après le tour %1.</translation></message>
<message><source>Threshold</source>
    <translation>Seuil</translation></message>
<message><source>To succeed</source>
    <translation>Pour réussir</translation></message>
<message><source>To the end of the turn</source>
    <translation>Jusqu’à la fin du tour</translation></message>
<message><source>To whom</source>
    <translation>Sur qui</translation></message>
<message><source>To##score</source>
    <translation>À</translation></message>
<message><source>Triggers</source>
    <translation>Déclenche</translation></message>
<message><source>Troop type %1</source>
    <translation>Type de troupe %1</translation></message>
<message><source>Type over any figure. A ruling that uses yours will say so.</source>
    <translation>Remplacez n’importe quelle valeur. Un arbitrage qui utilise la vôtre le signalera.</translation></message>
<message><source>Unit##who is affected</source>
    <translation>Unité</translation></message>
<message><source>Until it is cleared</source>
    <translation>Jusqu’à son retrait</translation></message>
<message><source>Until the unit rallies</source>
    <translation>Jusqu’au ralliement</translation></message>
<message><source>Value</source>
    <translation>Valeur</translation></message>
<message><source>Value %1</source>
    <translation>Valeur %1</translation></message>
<message><source>Values</source>
    <translation>Valeurs</translation></message>
<message><source>What each unit has: a range such as “6 to 9”, a list such as “rifle, musket”, or yes or no.</source>
    <translation>Ce qu’a chaque unité : un intervalle comme « 6 à 9 », une liste comme « fusil, mousquet », ou bien oui ou non.</translation></message>
<message><source>What only the players can see, such as the range: “short, long”. A roll that names one takes the first of its list, unless the players say otherwise.</source>
    <translation>Ce que seuls les joueurs voient, comme la portée : « courte, longue ». Un jet qui en cite une prend le premier choix de sa liste, sauf avis contraire des joueurs.</translation></message>
<message><source>When</source>
    <translation>Quand</translation></message>
<message><source>When it happens</source>
    <translation>Quand il se produit</translation></message>
<message><source>When it is used</source>
    <translation>Quand elle est utilisée</translation></message>
<message><source>When it reaches its threshold</source>
    <translation>Quand il atteint son seuil</translation></message>
<message><source>Which</source>
    <translation>Lequel</translation></message>
<message><source>Which house rules</source>
    <translation>Choix des règles maison</translation></message>
<message><source>Who</source>
    <translation>Qui</translation></message>
<message><source>Who rolls</source>
    <translation>Qui lance</translation></message>
<message><source>Winner</source>
    <translation>Vainqueur</translation></message>
<message><source>Words</source>
    <translation>Texte</translation></message>
<message><source>Words for the log</source>
    <translation>Texte du journal</translation></message>
<message><source>You can write: %1</source>
    <translation>Vous pouvez écrire : %1</translation></message>
<message><source>You have house rules called “%1” already</source>
    <translation>Vous avez déjà des règles maison nommées « %1 »</translation></message>
<message><source>Your game</source>
    <translation>Votre jeu</translation></message>
<message><source>Your own tables and events, walked through like any other rule.</source>
    <translation>Vos propres tables et événements, guidés comme toute autre règle.</translation></message>
<message><source>any unit may</source>
    <translation>toute unité le peut</translation></message>
<message><source>enemy units lost</source>
    <translation>ennemi unités perdues</translation></message>
<message><source>half units rounded up</source>
    <translation>moitié de unités arrondi au-dessus</translation></message>
<message><source>loses</source>
    <translation>perd</translation></message>
<message><source>no such roll</source>
    <translation>pas de tel jet</translation></message>
<message><source>nothing</source>
    <translation>rien</translation></message>
<message><source>one column only</source>
    <translation>une seule colonne</translation></message>
<message><source>or less</source>
    <translation>ou moins</translation></message>
<message><source>or more</source>
    <translation>ou plus</translation></message>
<message><source>such as: %1</source>
    <translation>ex. : %1</translation></message>
<message><source>the players call for it</source>
    <translation>les joueurs le demandent</translation></message>
<message><source>the players say so</source>
    <translation>les joueurs le disent</translation></message>
<message><source>until cleared</source>
    <translation>jusqu’au retrait</translation></message>
<message><source>weapon</source>
    <translation>arme</translation></message>
<message><source>wins</source>
    <translation>gagne</translation></message>
<message><source>“%1” is deleted.</source>
    <translation>Suppression de « %1 » effectuée.</translation></message>
<message><source>“%1” is in your library.</source>
    <translation>« %1 » est dans votre bibliothèque.</translation></message>
<message><source>“%1” means something else already</source>
    <translation>« %1 » a déjà un autre sens</translation></message>
</context>
</TS>
