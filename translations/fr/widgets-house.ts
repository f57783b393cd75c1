<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 (was %2)</source>
    <translation>%1 (au lieu de %2)</translation></message>
<message numerus="yes"><source>%n cells pasted.</source>
    <translation><numerusform>%n case collée.</numerusform><numerusform>%n cases collées.</numerusform></translation></message>
<message><source>A button that is on offer until it is used.</source>
    <translation>Un bouton proposé tant qu’il n’a pas servi.</translation></message>
<message><source>A number or dice: 2, D6, 2D6+1.</source>
    <translation>Un nombre ou un jet : 2, D6, 2D6+1.</translation></message>
<message><source>A target, picked first</source>
    <translation>Une cible, choisie avant</translation></message>
<message><source>A unit rolls</source>
    <translation>Une unité lance</translation></message>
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
<message><source>Add a row</source>
    <translation>Ajouter une ligne</translation></message>
<message><source>Add an effect</source>
    <translation>Ajouter un effet</translation></message>
<message><source>Add an event</source>
    <translation>Ajouter un événement</translation></message>
<message><source>All units</source>
    <translation>Toutes les unités</translation></message>
<message><source>Another window has changed these rules too. Both changes are kept.</source>
    <translation>Une autre fenêtre a aussi modifié ces règles. Les deux modifications sont conservées.</translation></message>
<message><source>As kept with this scenario</source>
    <translation>Celles de ce scénario</translation></message>
<message><source>Base charts</source>
    <translation>Tables de base</translation></message>
<message><source>Before the first turn</source>
    <translation>Avant le premier tour</translation></message>
<message><source>Book figures</source>
    <translation>Valeurs du livre</translation></message>
<message><source>Book figures for every battle</source>
    <translation>Valeurs du livre (toute bataille)</translation></message>
<message><source>Both sides</source>
    <translation>Les deux camps</translation></message>
<message><source>Change a counter</source>
    <translation>Modifier un compteur</translation></message>
<message><source>Contents</source>
    <translation>Sommaire</translation></message>
<message><source>Copy some figures first, from a spreadsheet or a text.</source>
    <translation>Copiez d’abord des valeurs, depuis un tableur ou un texte.</translation></message>
<message><source>Counter</source>
    <translation>Compteur</translation></message>
<message><source>Counts up or down, and does something at its threshold.</source>
    <translation>Monte ou descend, et déclenche quelque chose à son seuil.</translation></message>
<message><source>Dice</source>
    <translation>Dés</translation></message>
<message><source>Dice table</source>
    <translation>Table de dés</translation></message>
<message><source>Each row logs a result, and may apply effects.</source>
    <translation>Chaque ligne inscrit un résultat au journal et peut avoir des effets.</translation></message>
<message><source>Each side has one</source>
    <translation>Pour chaque camp</translation></message>
<message><source>Each side in turn</source>
    <translation>Chaque camp à son tour</translation></message>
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
<message><source>Falls due in that phase</source>
    <translation>À faire dans cette phase</translation></message>
<message><source>Fill in what you like from your book. The rest is asked in play.</source>
    <translation>Recopiez de votre livre ce que vous voulez. Le reste sera demandé en cours de partie.</translation></message>
<message><source>For further turns</source>
    <translation>Tours supplémentaires</translation></message>
<message><source>From the book figures in your library.</source>
    <translation>D’après les valeurs du livre gardées dans votre bibliothèque.</translation></message>
<message><source>From##score</source>
    <translation>De</translation></message>
<message><source>Happens once: on a given turn, or on a score that eases each turn.</source>
    <translation>Se produit une fois : à un tour donné, ou sur un score qui baisse à chaque tour.</translation></message>
<message><source>How much</source>
    <translation>Combien</translation></message>
<message><source>If each side has one</source>
    <translation>Si chaque camp a le sien</translation></message>
<message><source>Import house rules</source>
    <translation>Importer des règles maison</translation></message>
<message><source>Import…</source>
    <translation>Importer…</translation></message>
<message><source>In the unit's name or traits. Leave it empty for all units.</source>
    <translation>Dans le nom ou les traits de l’unité. Laissez vide pour toutes les unités.</translation></message>
<message><source>Its enemy</source>
    <translation>Son ennemi</translation></message>
<message><source>Kept, but not ready to play. %1.</source>
    <translation>Conservé, mais pas encore jouable. %1.</translation></message>
<message><source>Last turn (0 for the rule set's own)</source>
    <translation>Dernier tour (0 : celui du jeu de règles)</translation></message>
<message><source>Later</source>
    <translation>Plus tard</translation></message>
<message><source>Lose strength</source>
    <translation>Perdre de l’effectif</translation></message>
<message><source>Needs at first</source>
    <translation>Score de départ</translation></message>
<message><source>New house rules</source>
    <translation>Nouvelles règles maison</translation></message>
<message><source>New phase</source>
    <translation>Nouvelle phase</translation></message>
<message><source>No house rules</source>
    <translation>Aucune règle maison</translation></message>
<message><source>None of our sources confirms this figure.</source>
    <translation>Aucune de nos sources ne confirme cette valeur.</translation></message>
<message><source>Of any kind</source>
    <translation>De tout type</translation></message>
<message><source>Of which side</source>
    <translation>De quel camp</translation></message>
<message><source>Once, as the turn ends</source>
    <translation>Une fois, en fin de tour</translation></message>
<message><source>Once, as the turn starts</source>
    <translation>Une fois, en début de tour</translation></message>
<message><source>Once-per-battle action</source>
    <translation>Action à usage unique</translation></message>
<message><source>One unit, picked then</source>
    <translation>Une unité, choisie après</translation></message>
<message><source>Only units that are</source>
    <translation>Seulement les unités</translation></message>
<message><source>Only units with the word</source>
    <translation>Seulement avec le mot</translation></message>
<message><source>Our house rules</source>
    <translation>Nos règles maison</translation></message>
<message><source>Overview</source>
    <translation>Vue d’ensemble</translation></message>
<message><source>Paste from this cell</source>
    <translation>Coller à partir de cette case</translation></message>
<message><source>Phase %1</source>
    <translation>Phase %1</translation></message>
<message><source>Phases</source>
    <translation>Phases</translation></message>
<message><source>Question to ask</source>
    <translation>Question à poser</translation></message>
<message><source>Reminder</source>
    <translation>Rappel</translation></message>
<message><source>Remove the row</source>
    <translation>Supprimer la ligne</translation></message>
<message><source>Remove this from the sheet</source>
    <translation>Retirer de la fiche</translation></message>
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
<message><source>Row %1</source>
    <translation>Ligne %1</translation></message>
<message><source>Scenario sheet</source>
    <translation>Fiche de scénario</translation></message>
<message><source>Several, picked then</source>
    <translation>Plusieurs, choisies après</translation></message>
<message><source>Shown in its phase, when the side to play has such units.</source>
    <translation>Affiché dans sa phase, quand le camp qui joue a de telles unités.</translation></message>
<message><source>Starts at</source>
    <translation>Départ</translation></message>
<message><source>Status</source>
    <translation>État</translation></message>
<message><source>The chart is emptied.</source>
    <translation>La table est vidée.</translation></message>
<message><source>The chart's own figures are back.</source>
    <translation>Les valeurs d’origine de la table sont rétablies.</translation></message>
<message><source>The first of the turn</source>
    <translation>La première du tour</translation></message>
<message><source>The last change is not in the library. Export these rules to keep it.</source>
    <translation>La dernière modification n’est pas dans la bibliothèque. Exportez ces règles pour la garder.</translation></message>
<message><source>The phase is removed.</source>
    <translation>La phase est retirée.</translation></message>
<message><source>The rule set's own phases are back.</source>
    <translation>Les phases du jeu de règles sont rétablies.</translation></message>
<message><source>The side acting</source>
    <translation>Le camp qui agit</translation></message>
<message><source>The unit that rolls</source>
    <translation>L’unité qui lance</translation></message>
<message><source>These figures are used in every new battle with these rules.</source>
    <translation>Ces valeurs servent dans toute nouvelle bataille jouée avec ces règles.</translation></message>
<message><source>They end the battle after turn %1.</source>
    <translation>Elles terminent la bataille après le tour %1.</translation></message>
<message><source>Threshold</source>
    <translation>Seuil</translation></message>
<message><source>To whom</source>
    <translation>Sur qui</translation></message>
<message><source>To##score</source>
    <translation>À</translation></message>
<message><source>Type over any figure. A ruling that uses yours will say so.</source>
    <translation>Remplacez n’importe quelle valeur. Un arbitrage qui utilise la vôtre le signalera.</translation></message>
<message><source>Value</source>
    <translation>Valeur</translation></message>
<message><source>When</source>
    <translation>Quand</translation></message>
<message><source>When it happens</source>
    <translation>Quand il se produit</translation></message>
<message><source>When it is used</source>
    <translation>Quand elle est utilisée</translation></message>
<message><source>When it reaches its threshold</source>
    <translation>Quand il atteint son seuil</translation></message>
<message><source>Which house rules</source>
    <translation>Choix des règles maison</translation></message>
<message><source>Winner</source>
    <translation>Vainqueur</translation></message>
<message><source>Words for the log</source>
    <translation>Texte du journal</translation></message>
<message><source>You have house rules called “%1” already</source>
    <translation>Vous avez déjà des règles maison nommées « %1 »</translation></message>
<message><source>Your own tables and events, walked through like any other rule.</source>
    <translation>Vos propres tables et événements, guidés comme toute autre règle.</translation></message>
<message><source>until cleared</source>
    <translation>jusqu’au retrait</translation></message>
<message><source>“%1” is deleted.</source>
    <translation>Suppression de « %1 » effectuée.</translation></message>
<message><source>“%1” is in your library.</source>
    <translation>« %1 » est dans votre bibliothèque.</translation></message>
</context>
</TS>
