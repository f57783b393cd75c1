<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../app/cli/rules_commands.cpp" line="84"/><source>%1 (in a battle only)</source>
    <translation>%1 (en bataille seulement)</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="81"/><source>%1 (partly checked)</source>
    <translation>%1 (vérifiée en partie)</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="63"/><source>%1 for each %2 points</source>
    <translation>%1 par tranche de %2 points</translation></message>
<message><location filename="../../app/cli/subcommand.cpp" line="110"/><source>%1 is the roster being read: write to another file</source>
    <translation>%1 est la liste en cours de lecture : écrivez dans un autre fichier</translation></message>
<message><location filename="../../app/cli/odds_commands.cpp" line="21"/><source>%1: the limit is %2 runs of its procedure</source>
    <translation>%1 : la limite est de %2 exécutions de sa procédure</translation></message>
<message><location filename="../../app/cli/subcommand.cpp" line="40"/><source>--%1 is missing</source>
    <translation>il manque --%1</translation></message>
<message><location filename="../../app/cli/subcommand.cpp" line="53"/><source>--%1: expected a whole number from 0, not “%2”</source>
    <translation>--%1 : il faut un nombre entier à partir de 0, et non « %2 »</translation></message>
<message><location filename="../../app/cli/subcommand.cpp" line="43"/><source>--%1: “%2” is not one of: %3</source>
    <translation>--%1 : « %2 » ne fait pas partie de : %3</translation></message>
<message><location filename="../../app/cli/ruling_commands.cpp" line="28"/><source>--dice: expected faces such as 4,3, not “%1”</source>
    <translation>--dice : il faut des faces comme 4,3, et non « %1 »</translation></message>
<message><location filename="../../app/cli/serve_commands.cpp" line="20"/><source>--listen takes an IPv4 address and a port, such as 192.168.1.20:8470, and not “%1”</source>
    <translation>--listen attend une adresse IPv4 et un port, comme 192.168.1.20:8470, et non « %1 »</translation></message>
<message><location filename="../../app/cli/roster_commands.cpp" line="94"/><source>--pages goes with --format pdf</source>
    <translation>--pages ne va qu’avec --format pdf</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="178"/><source>--seat goes with --table</source>
    <translation>--seat s’emploie avec --table</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="163"/><source>Announcement</source>
    <translation>Annonce</translation></message>
<message><location filename="../../app/cli/batch_commands.cpp" line="34"/><source>Answer many requests, one JSON object a line, from standard input.</source>
    <translation>Répondre à une série de requêtes lues sur l’entrée standard, un objet JSON par ligne.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="251"/><source>As a side sees them, by its id, or as “umpire” or “spectator”.</source>
    <translation>Tels qu’un camp les voit, par son identifiant, ou comme « umpire » ou « spectator ».</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="246"/><source>As it stood just after that entry; 0 is the start.</source>
    <translation>L’état juste après cette entrée ; 0 est le début.</translation></message>
<message><location filename="../../app/cli/report_commands.cpp" line="58"/><source>CSV and JSON hold every entry. PNG is a file for each chart.</source>
    <translation>CSV et JSON contiennent toutes les entrées. PNG donne un fichier par graphique.</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="91"/><source>Categories</source>
    <translation>Catégories</translation></message>
<message><location filename="../../app/cli/odds_commands.cpp" line="76"/><source>Certain</source>
    <translation>Certain</translation></message>
<message><location filename="../../app/cli/house_commands.cpp" line="19"/><source>Check a file of house rules, and name any fault.</source>
    <translation>Vérifier un fichier de règles maison et en signaler tout défaut.</translation></message>
<message><location filename="../../app/cli/report_commands.cpp" line="61"/><source>End the story with the full log.</source>
    <translation>Terminer le récit par le journal complet.</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="104"/><source>Entries</source>
    <translation>Entrées</translation></message>
<message><location filename="../../app/cli/rules_commands.cpp" line="101"/><source>Examples</source>
    <translation>Exemples</translation></message>
<message><location filename="../../app/cli/program.cpp" line="89"/><source>Exit status: 0 done, 1 bad input or a failure, 2 wrong usage.</source>
    <translation>Code de sortie : 0 succès, 1 donnée incorrecte ou échec, 2 erreur d’utilisation.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="145"/><source>Fighting</source>
    <translation>Au combat</translation></message>
<message><location filename="../../app/cli/subcommand.cpp" line="62"/><source>For a PDF: a4 or letter. The default is what is usual in your country.</source>
    <translation>Pour un PDF : a4 ou letter. Par défaut, le format habituel de votre pays.</translation></message>
<message><location filename="../../app/cli/roster_commands.cpp" line="135"/><source>For a PDF: roster (the default), opponent, labels, tournament or cards.</source>
    <translation>Pour un PDF : roster (par défaut), opponent, labels, tournament ou cards.</translation></message>
<message><location filename="../../app/cli/serve_commands.cpp" line="57"/><source>Give each player the Table on his phone, with no window.</source>
    <translation>Donner à chaque joueur la Table sur son téléphone, sans fenêtre.</translation></message>
<message><location filename="../../app/cli/serve_commands.cpp" line="61"/><source>Give that seat a new link, so that its old one opens nothing.</source>
    <translation>Donner un nouveau lien à cette place : l’ancien n’ouvre plus rien.</translation></message>
<message><location filename="../../app/cli/odds_commands.cpp" line="129"/><source>Give the exact odds of each result of a ruling.</source>
    <translation>Donner les probabilités exactes de chaque résultat d’un arbitrage.</translation></message>
<message><location filename="../../app/cli/program.cpp" line="164"/><source>If nobody is playing it there, add %1</source>
    <translation>Si personne n’y joue là-bas, ajoutez %1</translation></message>
<message><location filename="../../app/cli/program.cpp" line="162"/><source>Its backup of %1 is %2</source>
    <translation>Sa sauvegarde du %1 est %2</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="128"/><source>Latest entries</source>
    <translation>Dernières entrées</translation></message>
<message><location filename="../../app/cli/rules_commands.cpp" line="139"/><source>List the rule sets, with their options, procedures, facts and examples.</source>
    <translation>Lister les jeux de règles, avec leurs options, procédures, faits et exemples.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="275"/><source>Make a whole copy, even while the battle is being played.</source>
    <translation>Faire une copie complète, même en cours de partie.</translation></message>
<message><location filename="../../app/cli/ruling_commands.cpp" line="80"/><source>Make one ruling, with no battle, and show its working.</source>
    <translation>Rendre un arbitrage, hors bataille, et montrer le détail du calcul.</translation></message>
<message><location filename="../../app/cli/report_commands.cpp" line="68"/><source>Make the finished sample battle in a new file.</source>
    <translation>Créer la bataille de démonstration, terminée, dans un nouveau fichier.</translation></message>
<message><location filename="../../app/cli/rules_commands.cpp" line="131"/><source>Name a rule set to see the facts that each procedure takes.</source>
    <translation>Nommez un jeu de règles pour voir les faits que demande chaque procédure.</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="111"/><source>Not read: %1</source>
    <translation>Non lu : %1</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="171"/><source>One of json and csv.</source>
    <translation>Au choix : json ou csv.</translation></message>
<message><location filename="../../app/cli/roster_commands.cpp" line="134"/><source>One of json, csv, text, forum (text without hidden units) and pdf.</source>
    <translation>Au choix : json, csv, text, forum (texte sans les unités cachées) ou pdf.</translation></message>
<message><location filename="../../app/cli/report_commands.cpp" line="62"/><source>Only the result and the tally, on one page, with room to sign.</source>
    <translation>Seulement le résultat et le bilan, sur une page, avec la place de signer.</translation></message>
<message><location filename="../../app/cli/serve_commands.cpp" line="43"/><source>Only this computer can open these. Ctrl+C ends it.</source>
    <translation>Seul cet ordinateur peut les ouvrir. Ctrl+C arrête.</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="85"/><source>Periods and variants</source>
    <translation>Périodes et variantes</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="261"/><source>Play actions, one JSON object a line, from standard input.</source>
    <translation>Jouer des actions lues sur l’entrée standard, un objet JSON par ligne.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="248"/><source>Play even if another computer or user seems to have the battle open.</source>
    <translation>Jouer même si un autre ordinateur ou utilisateur semble avoir ouvert la bataille.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="257"/><source>Play with these house rules.</source>
    <translation>Jouer avec ces règles maison.</translation></message>
<message><location filename="../../app/cli/roster_commands.cpp" line="117"/><source>Price and check it by this army list, or catalogue and game system.</source>
    <translation>La chiffrer et la vérifier d’après cette liste d’armée, ou ce catalogue et son système de jeu.</translation></message>
<message><location filename="../../app/cli/program.cpp" line="43"/><source>Print JSON, for programs.</source>
    <translation>Écrire du JSON, pour les programmes.</translation></message>
<message><location filename="../../app/cli/rules_commands.cpp" line="111"/><source>Procedures</source>
    <translation>Procédures</translation></message>
<message><location filename="../../app/cli/roster_commands.cpp" line="137"/><source>Put hidden units in the text for a forum too.</source>
    <translation>Mettre aussi les unités cachées dans le texte pour un forum.</translation></message>
<message><location filename="../../app/cli/roster_commands.cpp" line="121"/><source>Read a roster (text, BattleScribe, New Recruit, a spreadsheet or our JSON) and show its units and points.</source>
    <translation>Lire une liste d’armée (texte, BattleScribe, New Recruit, feuille de calcul ou notre JSON) et afficher ses unités et ses points.</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="159"/><source>Read an army list (ours, a spreadsheet, or a BattleScribe catalogue with its game system) and show its entries, options and limits.</source>
    <translation>Lire une liste d’armée (la nôtre, un tableur, ou un catalogue BattleScribe avec son système de jeu) et afficher ses entrées, ses options et ses limites.</translation></message>
<message><location filename="../../app/cli/ruling_commands.cpp" line="85"/><source>Roll the same dice each time.</source>
    <translation>Obtenir les mêmes dés à chaque fois.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="282"/><source>Save what can be read of a damaged battle in a new file.</source>
    <translation>Enregistrer dans un nouveau fichier ce qui reste lisible d’une bataille endommagée.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="268"/><source>Show a battle's state.</source>
    <translation>Afficher l’état d’une bataille.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="249"/><source>Show hidden units, for an umpire.</source>
    <translation>Montrer les unités cachées, pour un arbitre.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="250"/><source>Show the board, the slate and the announcement.</source>
    <translation>Montrer le plateau, l’ardoise et l’annonce.</translation></message>
<message><location filename="../../app/cli/program.cpp" line="45"/><source>Show the version.</source>
    <translation>Afficher la version.</translation></message>
<message><location filename="../../app/cli/program.cpp" line="44"/><source>Show this help.</source>
    <translation>Afficher cette aide.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="254"/><source>Start a battle in a new file. It never overwrites.</source>
    <translation>Commencer une bataille dans un nouveau fichier, sans jamais en écraser un.</translation></message>
<message><location filename="../../app/cli/ruling_commands.cpp" line="84"/><source>The faces that you rolled, in order. Without it the program rolls.</source>
    <translation>Les faces que vous avez obtenues, dans l’ordre. Sinon, le programme lance les dés.</translation></message>
<message><location filename="../../app/cli/roster_commands.cpp" line="116"/><source>The rule set that the army is for.</source>
    <translation>Le jeu de règles de l’armée.</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="156"/><source>The rule set that the list is for.</source>
    <translation>Le jeu de règles auquel la liste est destinée.</translation></message>
<message><location filename="../../app/cli/battle_play.cpp" line="69"/><source>This line is not certain. It could mean: %1</source>
    <translation>Cette ligne n’est pas certaine. Elle peut vouloir dire : %1</translation></message>
<message><location filename="../../app/cli/program.cpp" line="160"/><source>To save what can be read: %1</source>
    <translation>Pour sauver ce qui reste lisible : %1</translation></message>
<message><location filename="../../app/cli/program.cpp" line="71"/><source>Usage: %1</source>
    <translation>Utilisation : %1</translation></message>
<message><location filename="../../app/main.cpp" line="62"/><source>Usage: adjutant [FILE.adjutant] [--example ID] [--library PATH]

A table-side assistant for historical miniature wargames.

  FILE.adjutant   go on with this battle
  --example ID    start an example battle; adjutant-cli rules lists them
  --library PATH  use this library of armies, and keep new battles beside it</source>
    <translation>Usage : adjutant [FICHIER.adjutant] [--example ID] [--library CHEMIN]

Un assistant de table pour les jeux d’histoire avec figurines.

  FICHIER.adjutant  reprendre cette bataille
  --example ID      lancer une bataille d’exemple ; adjutant-cli rules en donne la liste
  --library CHEMIN  utiliser cette bibliothèque d’armées, et garder les nouvelles batailles à côté</translation></message>
<message><location filename="../../app/cli/ruling_request.cpp" line="55"/><source>Use an optional rule. It may be given more than once.</source>
    <translation>Utiliser une règle optionnelle. Peut être répété.</translation></message>
<message><location filename="../../app/cli/roster_commands.cpp" line="67"/><source>Warning: %1</source>
    <translation>Attention : %1</translation></message>
<message><location filename="../../app/cli/serve_commands.cpp" line="60"/><source>Where to listen; port 0 takes a free one. Without it, this computer only.</source>
    <translation>Où écouter ; le port 0 en prend un libre. Sans cette option, cet ordinateur seulement.</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="247"/><source>Which example; the command “rules” lists them.</source>
    <translation>L’exemple à jouer ; la commande « rules » en donne la liste.</translation></message>
<message><location filename="../../app/cli/serve_commands.cpp" line="44"/><source>Whoever has a link has its seat. Ctrl+C ends it.</source>
    <translation>Qui a un lien a sa place. Ctrl+C arrête.</translation></message>
<message><location filename="../../app/cli/ruling_commands.cpp" line="49"/><source>Working</source>
    <translation>Détail du calcul</translation></message>
<message><location filename="../../app/cli/roster_commands.cpp" line="129"/><source>Write a roster in another format.</source>
    <translation>Écrire une liste d’armée dans un autre format.</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="167"/><source>Write an army list as a file to share, or for a spreadsheet.</source>
    <translation>Écrire une liste d’armée dans un fichier à partager, ou pour un tableur.</translation></message>
<message><location filename="../../app/cli/report_commands.cpp" line="55"/><source>Write the story of a battle, finished or not.</source>
    <translation>Écrire le récit d’une bataille, terminée ou non.</translation></message>
<message><location filename="../../app/cli/list_commands.cpp" line="172"/><source>Write to this file, and not to standard output.</source>
    <translation>Écrire dans ce fichier plutôt que sur la sortie standard.</translation></message>
<message><location filename="../../app/cli/report_commands.cpp" line="18"/><source>Written: %1</source>
    <translation>Écrit : %1</translation></message>
<message><location filename="../../app/cli/program.cpp" line="113"/><source>a command is needed, one of: %1</source>
    <translation>il faut une commande parmi : %1</translation></message>
<message><location filename="../../app/cli/batch_commands.cpp" line="26"/><source>a request needs one of these fields: %1</source>
    <translation>une requête doit avoir l’un de ces champs : %1</translation></message>
<message><location filename="../../app/cli/program.cpp" line="133"/><source>an argument is missing</source>
    <translation>il manque un argument</translation></message>
<message><location filename="../../app/cli/ruling_request.cpp" line="39"/><source>expected FACT=VALUE, not “%1”</source>
    <translation>il faut FACT=VALUE, et non « %1 »</translation></message>
<message><location filename="../../app/cli/ruling_request.cpp" line="73"/><source>give either dice or a seed, not both</source>
    <translation>indiquez des dés ou une graine, mais pas les deux</translation></message>
<message><location filename="../../app/cli/battle_play.cpp" line="19"/><source>give either “unit” or “subject”, not both</source>
    <translation>indiquez « unit » ou « subject », mais pas les deux</translation></message>
<message><location filename="../../app/cli/ruling_request.cpp" line="163"/><source>more dice are needed: %1</source>
    <translation>il manque des dés : %1</translation></message>
<message><location filename="../../app/main.cpp" line="60"/><source>one battle at a time</source>
    <translation>une seule bataille à la fois</translation></message>
<message><location filename="../../app/cli/ruling_commands.cpp" line="43"/><source>rolled by Adjutant</source>
    <translation>jet d’Adjutant</translation></message>
<message><location filename="../../app/cli/ruling_request.cpp" line="160"/><source>the fact %1 is needed (%2): %3</source>
    <translation>il manque le fait %1 (%2) : %3</translation></message>
<message><location filename="../../app/cli/subcommand.cpp" line="100"/><source>the output cannot be written</source>
    <translation>impossible d’écrire la sortie</translation></message>
<message><location filename="../../app/cli/ruling_request.cpp" line="96"/><source>there is no result “%1” to overrule (known: %2)</source>
    <translation>impossible de passer outre au résultat « %1 », qui n’existe pas (résultats connus : %2)</translation></message>
<message><location filename="../../app/cli/program.cpp" line="135"/><source>unexpected argument “%1”</source>
    <translation>argument inattendu « %1 »</translation></message>
<message><location filename="../../app/cli/battle_play.cpp" line="180"/><source>unknown action “%1” (known: %2)</source>
    <translation>action inconnue « %1 » (actions connues : %2)</translation></message>
<message><location filename="../../app/cli/program.cpp" line="102"/><source>unknown command “%1”</source>
    <translation>commande inconnue « %1 »</translation></message>
<message><location filename="../../app/cli/battle_commands.cpp" line="198"/><source>“%1” is in %2</source>
    <translation>« %1 » se trouve dans %2</translation></message>
<message><location filename="../../app/cli/house_commands.cpp" line="13"/><source>“%1” is ready to play with %2.</source>
    <translation>« %1 » est jouable avec %2.</translation></message>
</context>
</TS>
