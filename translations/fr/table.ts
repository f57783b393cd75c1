<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/table/desk_view.cpp" line="90"/><source>%1 %2 · %2 -1 · or a note</source>
    <translation>%1 %2 · %2 -1 · ou une note</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="42"/><source>%1 cannot be an answer to “%2”, and has gone to “%3”</source>
    <translation>%1 ne peut pas répondre à « %2 », et va donc à « %3 »</translation></message>
<message><location filename="../../model/table/fight_grid.cpp" line="202"/><source>%1 flank##board</source>
    <translation>Flanc %1</translation></message>
<message><location filename="../../model/table/desk.cpp" line="237"/><source>%1 has something to ask, so give its orders one at a time</source>
    <translation>%1 a une question à poser : donnez ses ordres un par un</translation></message>
<message><location filename="../../model/table/fight_grid.cpp" line="201"/><source>%1 rear##board</source>
    <translation>Arrière %1</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="29"/><source>%1 total</source>
    <translation>Total de %1</translation></message>
<message><location filename="../../model/table/row_odds.cpp" line="63"/><source>%1 wins on any die</source>
    <translation>%1 gagne à coup sûr</translation></message>
<message><location filename="../../model/table/row_odds.cpp" line="64"/><source>%1 wins: %2</source>
    <translation>%1 gagne : %2</translation></message>
<message><location filename="../../model/table/desk_view.cpp" line="91"/><source>%1 · %1 -1 · or a note</source>
    <translation>%1 · %1 -1 · ou une note</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="17"/><source>%1%2##a number of dice</source>
    <translation>%1%2</translation></message>
<message><location filename="../../model/table/seat_desk.cpp" line="182"/><source>%1, by %2</source>
    <translation>%1, par %2</translation></message>
<message><location filename="../../model/table/fight_grid.cpp" line="257"/><source>%1, face to face</source>
    <translation>%1, de face</translation></message>
<message><location filename="../../model/table/fight_grid.cpp" line="261"/><source>%1, on its flank</source>
    <translation>%1, sur son flanc</translation></message>
<message><location filename="../../model/table/fight_grid.cpp" line="261"/><source>%1, on its rear</source>
    <translation>%1, sur son arrière</translation></message>
<message><location filename="../../model/table/fight_grid.cpp" line="260"/><source>%1, taken in the flank</source>
    <translation>%1, par le flanc</translation></message>
<message><location filename="../../model/table/fight_grid.cpp" line="259"/><source>%1, taken in the rear</source>
    <translation>%1, par l’arrière</translation></message>
<message><location filename="../../model/table/quick_entry.cpp" line="193"/><source>%1, though it has only %2</source>
    <translation>%1, alors qu’il n’en reste que %2</translation></message>
<message><location filename="../../model/house/roll_procedure.cpp" line="37"/><source>%1: %2 against %3</source>
    <translation>%1 : %2 contre %3</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="28"/><source>%1: how many</source>
    <translation>%1 : combien</translation></message>
<message><location filename="../../model/table/quick_entry.cpp" line="65"/><source>%1: its card</source>
    <translation>%1 : sa fiche</translation></message>
<message><location filename="../../model/table/desk_view.cpp" line="119"/><source>%1: nobody is left on the table. End the battle, unless more are to come.</source>
    <translation>%1 : plus personne sur la table. Terminez la bataille, sauf si des renforts arrivent.</translation></message>
<message><location filename="../../model/table/slot.cpp" line="102"/><source>%1: only %2 to %3, not %4</source>
    <translation>%1 : de %2 à %3 seulement, et non %4</translation></message>
<message><location filename="../../model/table/quick_entry.cpp" line="197"/><source>%1: set to %2</source>
    <translation>%1 : valeur fixée à %2</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="148"/><source>%1: the die of %2</source>
    <translation>%1 : le dé du camp « %2 »</translation></message>
<message><location filename="../../model/table/desk_view.cpp" line="122"/><source>%1: type the two tags, or drag one counter onto the other.</source>
    <translation>%1 : tapez les deux repères, ou glissez un pion sur l’autre.</translation></message>
<message><location filename="../../model/table/book_form.cpp" line="67"/><source>%1: “%2” is not a range between %3 and %4, such as 1-3 or 4+</source>
    <translation>%1 : « %2 » n’est pas une plage entre %3 et %4, comme 1-3 ou 4+</translation></message>
<message numerus="yes"><location filename="../../model/table/book_form.cpp" line="217"/><source>%n figures</source>
    <translation><numerusform>%n valeur</numerusform><numerusform>%n valeurs</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/table/desk_turn.cpp" line="51"/><source>%n rulings are half done. Next again drops them.</source>
    <translation><numerusform>%n arbitrage est inachevé. Un second Suivant l’abandonne.</numerusform><numerusform>%n arbitrages sont inachevés. Un second Suivant les abandonne.</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/table/desk_turn.cpp" line="49"/><source>%n things are still due. Next again logs them as skipped.</source>
    <translation><numerusform>Il reste %n chose à faire. Appuyez encore sur Suivant pour la passer.</numerusform><numerusform>Il reste %n choses à faire. Appuyez encore sur Suivant pour les passer.</numerusform></translation></message>
<message><location filename="../../model/table/mask.cpp" line="105"/><source>A hidden unit is involved</source>
    <translation>Une unité cachée est en cause</translation></message>
<message><location filename="../../model/table/desk_company.cpp" line="54"/><source>A phone has changed this slate. Press Enter, and type on.</source>
    <translation>Un téléphone a modifié cette ardoise. Appuyez sur Entrée, puis continuez.</translation></message>
<message><location filename="../../model/table/seat_desk.cpp" line="235"/><source>A private note</source>
    <translation>Une note privée</translation></message>
<message><location filename="../../model/table/seat_desk.cpp" line="156"/><source>A spectator changes nothing</source>
    <translation>Un spectateur ne change rien</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="170"/><source>Any action</source>
    <translation>Toutes les actions</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="99"/><source>As last time. Tab passes a row.</source>
    <translation>Comme la dernière fois. Tab passe une ligne.</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="16"/><source>Av##the average die</source>
    <translation>Moy</translation></message>
<message><location filename="../../model/table/drops.cpp" line="116"/><source>Beside %1</source>
    <translation>À côté de %1</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="251"/><source>By the same figure from your book</source>
    <translation>Selon la même valeur de votre livre</translation></message>
<message><location filename="../../model/table/notices.cpp" line="62"/><source>Change it…</source>
    <translation>Modifier…</translation></message>
<message><location filename="../../model/table/desk_view.cpp" line="175"/><source>Change that…</source>
    <translation>Modifier cela…</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="56"/><source>Change…</source>
    <translation>Changer…</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="77"/><source>Choose with ↓ and Enter, or type it.</source>
    <translation>Choisissez avec ↓ et Entrée, ou tapez-la.</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="128"/><source>Click them on the board or type their tags. Enter is nobody.</source>
    <translation>Cliquez-les sur le plateau ou tapez leurs repères. Entrée : personne.</translation></message>
<message><location filename="../../model/table/notices.cpp" line="23"/><source>Correct this</source>
    <translation>Corriger</translation></message>
<message><location filename="../../model/table/notices.cpp" line="37"/><source>Correct: %1</source>
    <translation>Corriger : %1</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="16"/><source>D%1</source>
    <translation>D%1</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="152"/><source>Die %1</source>
    <translation>Dé %1</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="76"/><source>Digits wait for this answer: %1</source>
    <translation>Les chiffres attendent cette réponse : %1</translation></message>
<message><location filename="../../model/table/desk_keys.cpp" line="40"/><source>Digits wait until this is answered: %1</source>
    <translation>Les chiffres attendent cette réponse : %1</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="63"/><source>Digits wait. Press Backspace or Enter, and then type on.</source>
    <translation>Les chiffres attendent. Appuyez sur Retour arrière ou Entrée, puis continuez.</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="310"/><source>Done</source>
    <translation>Valider</translation></message>
<message><location filename="../../model/table/board.cpp" line="296"/><source>Due</source>
    <translation>À faire</translation></message>
<message><location filename="../../model/table/scripted.cpp" line="13"/><source>Entry %1 is not a ruling, so it can only be taken back</source>
    <translation>L’entrée %1 n’est pas un arbitrage : on peut seulement la retirer</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="80"/><source>Every box is full. Enter settles it, and Backspace goes back.</source>
    <translation>Toutes les cases sont remplies. Entrée valide, Retour arrière revient en arrière.</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="97"/><source>First the die of %1, then that of %2</source>
    <translation>D’abord le dé du camp « %1 », puis celui du camp « %2 »</translation></message>
<message><location filename="../../model/table/book_form.cpp" line="216"/><source>From the book: %1</source>
    <translation>Lu dans le livre : %1</translation></message>
<message><location filename="../../model/table/book_form.cpp" line="111"/><source>From “%1” to “%2”. Type ranges, such as 1-3 or 4+.</source>
    <translation>De « %1 » à « %2 ». Tapez des plages, comme 1-3 ou 4+.</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="147"/><source>Give it##a figure</source>
    <translation>Le donner</translation></message>
<message><location filename="../../model/table/drops.cpp" line="119"/><source>In the place of %1</source>
    <translation>À la place de %1</translation></message>
<message><location filename="../../model/table/notices.cpp" line="47"/><source>It fell due because of this.</source>
    <translation>Il a été déclenché par cette entrée.</translation></message>
<message><location filename="../../model/table/notices.cpp" line="48"/><source>It involved something that this changed.</source>
    <translation>Il portait sur quelque chose que cette entrée a modifié.</translation></message>
<message><location filename="../../model/table/notices.cpp" line="52"/><source>It split or merged the unit that this made, so it cannot be kept.</source>
    <translation>Il a scindé ou fusionné l’unité que celui-ci a créée, et ne peut donc être gardé.</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="328"/><source>It will be logged as skipped.</source>
    <translation>Le journal le notera comme passé.</translation></message>
<message><location filename="../../model/table/drops.cpp" line="124"/><source>Joins %1</source>
    <translation>Rejoint %1</translation></message>
<message><location filename="../../model/table/notices.cpp" line="64"/><source>Just take it back</source>
    <translation>Retirer simplement</translation></message>
<message><location filename="../../model/table/quick_entry.cpp" line="229"/><source>Keep as a note</source>
    <translation>Garder comme note</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="60"/><source>Log the correction</source>
    <translation>Consigner la correction</translation></message>
<message><location filename="../../model/table/unit_card.cpp" line="101"/><source>Losses…</source>
    <translation>Pertes…</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="79"/><source>No dice are wanted now</source>
    <translation>Aucun dé n’est attendu pour l’instant</translation></message>
<message><location filename="../../model/table/notices.cpp" line="56"/><source>No later ruling leaned on it.</source>
    <translation>Aucun arbitrage ultérieur n’en dépend.</translation></message>
<message><location filename="../../model/table/quick_entry.cpp" line="45"/><source>No longer marked “%1”</source>
    <translation>État « %1 » retiré</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="246"/><source>No longer needed</source>
    <translation>N’est plus nécessaire</translation></message>
<message><location filename="../../model/table/row_odds.cpp" line="62"/><source>No loss on any die</source>
    <translation>Aucune perte, quel que soit le dé</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="15"/><source>No ruling is open</source>
    <translation>Aucun arbitrage n’est ouvert</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="110"/><source>No: %1 was the total</source>
    <translation>Non : %1 était le total</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="167"/><source>Nobody##picked</source>
    <translation>Personne</translation></message>
<message><location filename="../../model/table/desk_view.cpp" line="124"/><source>Nothing is due. Play this phase on the table, and type what happens.</source>
    <translation>Rien n’est à faire. Jouez cette phase sur la table, et tapez ce qui arrive.</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="226"/><source>Nothing is full yet</source>
    <translation>Rien n’est encore rempli</translation></message>
<message><location filename="../../model/table/desk_turn.cpp" line="87"/><source>Nothing of that kind is due</source>
    <translation>Rien de tel n’est à faire</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="68"/><source>Nothing was assumed here</source>
    <translation>Rien n’a été supposé ici</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="146"/><source>Now a figure from your book. Press Enter, and type it.</source>
    <translation>Il faut maintenant un chiffre de votre livre. Appuyez sur Entrée, puis tapez-le.</translation></message>
<message><location filename="../../model/table/board.h" line="15"/><source>Order on the board</source>
    <translation>Ordre sur le plateau</translation></message>
<message><location filename="../../model/table/fight_grid.cpp" line="208"/><source>Overlaps##board</source>
    <translation>Déborde</translation></message>
<message><location filename="../../model/table/desk_view.cpp" line="242"/><source>Parked: %1</source>
    <translation>De côté : %1</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="129"/><source>Press Backspace, and type it again.</source>
    <translation>Appuyez sur Retour arrière, et retapez-le.</translation></message>
<message><location filename="../../model/table/desk_view.cpp" line="177"/><source>Reopens that charge, for another reaction or edge.</source>
    <translation>Rouvre cette charge, pour une autre réaction ou un autre côté.</translation></message>
<message><location filename="../../model/table/notices.cpp" line="53"/><source>Reverse</source>
    <translation>Retirer aussi</translation></message>
<message><location filename="../../model/table/drops.cpp" line="38"/><source>Shoot##drop</source>
    <translation>Tirer</translation></message>
<message><location filename="../../model/table/desk_turn.cpp" line="53"/><source>Skip and go on</source>
    <translation>Passer et continuer</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="140"/><source>So far: %1</source>
    <translation>Pour l’instant : %1</translation></message>
<message><location filename="../../model/table/seat_turn.cpp" line="73"/><source>Something is still due or half done. Going on skips it.</source>
    <translation>Il reste quelque chose à faire ou à finir. Continuer le fait passer.</translation></message>
<message><location filename="../../model/table/notices.cpp" line="26"/><source>Star it</source>
    <translation>Mettre une étoile</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="101"/><source>Tab passes a row, which stays due.</source>
    <translation>Tab passe une ligne, qui reste à faire.</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="316"/><source>Take back “%1”</source>
    <translation>Reprendre « %1 »</translation></message>
<message><location filename="../../model/table/notices.cpp" line="26"/><source>Take the star off</source>
    <translation>Retirer l’étoile</translation></message>
<message><location filename="../../model/table/seat_desk.cpp" line="166"/><source>That ruling is no longer open, so nothing was entered</source>
    <translation>Cet arbitrage n’est plus ouvert : rien n’a été saisi</translation></message>
<message><location filename="../../model/table/seat_desk.cpp" line="167"/><source>That was answered or changed before your tap came, so nothing was entered</source>
    <translation>Cela a été rempli ou modifié avant votre appui : rien n’a été saisi</translation></message>
<message><location filename="../../model/table/seat_desk.cpp" line="164"/><source>The battle moved on before your tap came, so nothing was entered</source>
    <translation>La bataille a avancé avant votre appui : rien n’a été saisi</translation></message>
<message><location filename="../../model/table/desk.cpp" line="323"/><source>The board is rearranged</source>
    <translation>Le plateau est réarrangé</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="184"/><source>The laptop or the umpire finishes it.</source>
    <translation>À terminer sur l’ordinateur, ou par l’arbitre.</translation></message>
<message><location filename="../../model/table/notices.cpp" line="38"/><source>The log keeps the old entry, and every later die.</source>
    <translation>Le journal garde l’ancienne entrée, et tous les dés lancés depuis.</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="147"/><source>The others are logged as passed. These stay due, for their numbers.</source>
    <translation>Le test des autres est consigné comme réussi. Celles-ci restent à faire, pour saisir leur jet.</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="329"/><source>There are no dice to roll here</source>
    <translation>Il n’y a pas de dé à lancer ici</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="145"/><source>There are no tests to pass here</source>
    <translation>Il n’y a pas de test à réussir ici</translation></message>
<message><location filename="../../model/table/notices.cpp" line="57"/><source>These leaned on it. The ticked ones are reversed with it.</source>
    <translation>Ceux-ci en dépendent. Ceux qui sont cochés sont retirés avec elle.</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="225"/><source>This has no usual answer. Choose with ↓ and Enter, or type it.</source>
    <translation>Il n’y a pas de réponse habituelle. Choisissez avec ↓ et Entrée, ou tapez-la.</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="81"/><source>This ruling takes no modifier</source>
    <translation>Cet arbitrage ne prend pas de modificateur</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="88"/><source>This takes a whole number from %1 to %2</source>
    <translation>Il faut un nombre entier de %1 à %2</translation></message>
<message><location filename="../../model/table/notices.cpp" line="20"/><source>This was taken back</source>
    <translation>Cette entrée a été retirée</translation></message>
<message><location filename="../../model/table/slate_view.cpp" line="153"/><source>Type how many</source>
    <translation>Tapez combien</translation></message>
<message><location filename="../../model/table/book_form.cpp" line="125"/><source>Type one of: %1.</source>
    <translation>Tapez au choix : %1.</translation></message>
<message><location filename="../../model/table/telling.cpp" line="99"/><source>Undone</source>
    <translation>Annulé</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="188"/><source>Waiting for %1</source>
    <translation>En attente : %1</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="188"/><source>Waiting for another player</source>
    <translation>En attente d’un autre joueur</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="108"/><source>Were %1 and %2 the faces of one roll?</source>
    <translation>%1 et %2 étaient-ils les faces d’un même jet ?</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="171"/><source>What happens?</source>
    <translation>Que se passe-t-il ?</translation></message>
<message><location filename="../../model/table/desk_view.cpp" line="123"/><source>What is due is parked, until you want it.</source>
    <translation>Ce qui est à faire est mis de côté, jusqu’à ce que vous le vouliez.</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="69"/><source>What is not as assumed?</source>
    <translation>Quelle supposition est fausse ?</translation></message>
<message><location filename="../../model/table/desk_keys.cpp" line="131"/><source>Which do you mean? Choose with ↓ and Enter.</source>
    <translation>Que voulez-vous dire ? Choisissez avec ↓ et Entrée.</translation></message>
<message><location filename="../../model/table/desk_prompts.cpp" line="146"/><source>Who did not pass?</source>
    <translation>Qui a échoué ?</translation></message>
<message><location filename="../../model/table/desk_slate.cpp" line="109"/><source>Yes: %1 + %2</source>
    <translation>Oui : %1 + %2</translation></message>
<message><location filename="../../model/table/seat_tasks.cpp" line="181"/><source>Your die</source>
    <translation>Votre dé</translation></message>
<message><location filename="../../model/table/choosing.cpp" line="20"/><source>all##quick entry</source>
    <translation>tous</translation></message>
<message><location filename="../../model/table/quick_entry.cpp" line="48"/><source>arrive arrives##quick entry</source>
    <translation>arriver arrive</translation></message>
<message><location filename="../../model/table/choosing.cpp" line="18"/><source>nobody##quick entry</source>
    <translation>personne</translation></message>
<message><location filename="../../model/table/quick_entry.cpp" line="43"/><source>not %1##quick entry</source>
    <translation>pas %1</translation></message>
<message><location filename="../../model/table/quick_entry.cpp" line="35"/><source>rally rallies rallied##quick entry</source>
    <translation>rallier rallie ralliée</translation></message>
<message><location filename="../../model/table/quick_entry.cpp" line="47"/><source>reveal revealed##quick entry</source>
    <translation>révéler révélée reveler</translation></message>
<message><location filename="../../model/table/viewer.cpp" line="30"/><source>unknown seat “%1” (known: %2)</source>
    <translation>place « %1 » inconnue (connues : %2)</translation></message>
<message><location filename="../../model/table/fight_grid.cpp" line="200"/><source>v %1##in melee with</source>
    <translation>c. %1</translation></message>
<message><location filename="../../model/table/orders.cpp" line="112"/><source>v##quick entry: against</source>
    <translation>contre</translation></message>
<message><location filename="../../model/table/choosing.cpp" line="92"/><source>“%1” names none of these</source>
    <translation>« %1 » n’en désigne aucun</translation></message>
</context>
</TS>
