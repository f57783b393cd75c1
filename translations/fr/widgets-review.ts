<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../widgets/review/report_sheet.cpp" line="183"/><source>%1 (result)</source>
    <translation>%1 (résultat)</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="184"/><source>%1 files (%2)</source>
    <translation>Fichiers %1 (%2)</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="19"/><source>%1 is not a picture that can be read</source>
    <translation>%1 n’est pas une image lisible</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="65"/><source>%1 of %2 left</source>
    <translation>reste %1 sur %2</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="106"/><source>%1, after %2</source>
    <translation>%1, après %2</translation></message>
<message><location filename="../../widgets/review/reviewed_battle.cpp" line="62"/><source>%1, from turn %2</source>
    <translation>%1, depuis le tour %2</translation></message>
<message numerus="yes"><location filename="../../widgets/review/report_sheet.cpp" line="195"/><source>%n charts are in %1</source>
    <translation><numerusform>%n graphique est dans %1</numerusform><numerusform>%n graphiques sont dans %1</numerusform></translation></message>
<message numerus="yes"><location filename="../../widgets/review/report_sheet.cpp" line="97"/><source>%n hidden units are kept out of it.</source>
    <translation><numerusform>%n unité cachée n’y figure pas.</numerusform><numerusform>%n unités cachées n’y figurent pas.</numerusform></translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="119"/><source>A PNG file for each chart.</source>
    <translation>Un fichier PNG par graphique.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="99"/><source>A last word, to end the story with</source>
    <translation>Le mot de la fin, pour clore le récit</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="179"/><source>A report is still being written.</source>
    <translation>Un compte rendu est encore en cours d’écriture.</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="70"/><source>A starred moment is told in the report.</source>
    <translation>Un moment étoilé figure dans le compte rendu.</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="71"/><source>Add a note to this moment</source>
    <translation>Ajouter une note à ce moment</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="198"/><source>Add a photograph</source>
    <translation>Ajouter une photo</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="73"/><source>Add a photograph…</source>
    <translation>Ajouter une photo…</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="100"/><source>After %1</source>
    <translation>Après %1</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="44"/><source>All kinds</source>
    <translation>Tous les types</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="41"/><source>Back a phase</source>
    <translation>Reculer d’une phase</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="40"/><source>Back a turn</source>
    <translation>Reculer d’un tour</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="42"/><source>Back an entry</source>
    <translation>Reculer d’une entrée</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="96"/><source>Back to full strength</source>
    <translation>Effectif complet</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="219"/><source>Back to the review</source>
    <translation>Retour à la revue</translation></message>
<message><location filename="../../model/storage/library_file.cpp" line="213"/><source>Battle</source>
    <translation>Bataille</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="80"/><source>Battles</source>
    <translation>Batailles</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="195"/><source>Battles (%1)</source>
    <translation>Batailles (%1)</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="102"/><source>Before the first move</source>
    <translation>Avant le premier mouvement</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="109"/><source>Both armies are in the library.</source>
    <translation>Les deux armées sont dans la bibliothèque.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="120"/><source>CSV</source>
    <translation>CSV</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="167"/><source>Caption</source>
    <translation>Légende</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="119"/><source>Charts as pictures</source>
    <translation>Graphiques en images</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="117"/><source>Charts##pictures</source>
    <translation>Graphiques</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="20"/><source>Choose how much of the losses is made good, then change any figure. A unit at 0 stays behind.</source>
    <translation>Choisissez la part des pertes à combler, puis modifiez les chiffres à votre gré. Une unité à 0 reste en arrière.</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="111"/><source>Date</source>
    <translation>Date</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="133"/><source>Drawn##record</source>
    <translation>Nuls</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="132"/><source>Each army's record</source>
    <translation>Palmarès des armées</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="103"/><source>End the story with the full log</source>
    <translation>Terminer par le journal complet</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="46"/><source>End##of the timeline</source>
    <translation>Fin</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="43"/><source>Entry ›</source>
    <translation>Entrée ›</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="120"/><source>Every entry, for a spreadsheet.</source>
    <translation>Toutes les entrées, pour un tableur.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="121"/><source>Every entry, for programs.</source>
    <translation>Toutes les entrées, pour un programme.</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="95"/><source>Half the losses return</source>
    <translation>Moitié des pertes comblée</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="138"/><source>In a new file. This battle stays as it is.</source>
    <translation>Dans un nouveau fichier. Cette bataille reste telle quelle.</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="205"/><source>It is off the list. Its file is left alone: %1</source>
    <translation>Elle est retirée de la liste. Son fichier reste intact : %1</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="39"/><source>Its file has been moved or deleted</source>
    <translation>Son fichier a été déplacé ou supprimé</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="121"/><source>JSON</source>
    <translation>JSON</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="29"/><source>Keep both armies in the library</source>
    <translation>Garder les deux armées dans la bibliothèque</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="58"/><source>Kind of entry</source>
    <translation>Type d’entrée</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="133"/><source>Lost##record</source>
    <translation>Déf.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="118"/><source>Markdown</source>
    <translation>Markdown</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="191"/><source>Moment</source>
    <translation>Moment</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="208"/><source>Next battle</source>
    <translation>Bataille suivante</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="208"/><source>Next battle of the campaign</source>
    <translation>Bataille suivante de la campagne</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="180"/><source>No battle fits that search.</source>
    <translation>Aucune bataille ne correspond à cette recherche.</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="101"/><source>No entry fits these filters.</source>
    <translation>Aucune entrée ne correspond à ces filtres.</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="49"/><source>Notes and photographs</source>
    <translation>Notes et photos</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="101"/><source>Nothing has happened yet.</source>
    <translation>Il ne s’est encore rien passé.</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="44"/><source>On a phase</source>
    <translation>Avancer d’une phase</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="45"/><source>On a turn</source>
    <translation>Avancer d’un tour</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="43"/><source>On an entry</source>
    <translation>Avancer d’une entrée</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="115"/><source>One HTML file, with its charts and photographs inside.</source>
    <translation>Un seul fichier HTML, graphiques et photos compris.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="117"/><source>One page to sign, for an organiser.</source>
    <translation>Une page à signer, pour un organisateur.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="231"/><source>Open</source>
    <translation>Ouvrir</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="118"/><source>Open at the table</source>
    <translation>Ouvrir à la table</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="143"/><source>Over the finished battles in this list. One with no verdict counts as drawn.</source>
    <translation>Sur les batailles terminées de cette liste. Sans verdict, une bataille compte comme nulle.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="116"/><source>PDF</source>
    <translation>PDF</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="44"/><source>Phase ›</source>
    <translation>Phase ›</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="199"/><source>Pictures (%1)</source>
    <translation>Images (%1)</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="135"/><source>Play on from here</source>
    <translation>Rejouer d’ici</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="216"/><source>Put it back</source>
    <translation>La remettre</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="239"/><source>Reading the photographs</source>
    <translation>Lecture des photographies</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="159"/><source>Remove this note</source>
    <translation>Retirer cette note</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="177"/><source>Remove this photograph</source>
    <translation>Retirer cette photo</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="89"/><source>Rename</source>
    <translation>Renommer</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="101"/><source>Report</source>
    <translation>Compte rendu</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="117"/><source>Result slip</source>
    <translation>Feuille de résultat</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="117"/><source>Review##verb</source>
    <translation>Revoir</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="183"/><source>Save the report</source>
    <translation>Enregistrer le compte rendu</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="107"/><source>Search by title, rules, army, player, date or result</source>
    <translation>Chercher par titre, règles, armée, joueur, date ou résultat</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="108"/><source>Search the battles</source>
    <translation>Chercher parmi les batailles</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="32"/><source>Search the log</source>
    <translation>Chercher un texte</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="26"/><source>Set up the next battle</source>
    <translation>Préparer la bataille suivante</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="69"/><source>Show all</source>
    <translation>Tout afficher</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="50"/><source>Skips, overrules and corrections</source>
    <translation>Passés, forcés ou corrigés</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="68"/><source>Star##verb</source>
    <translation>Marquer d’une étoile</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="46"/><source>Starred moments</source>
    <translation>Moments étoilés</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="39"/><source>Start##of the timeline</source>
    <translation>Début</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="127"/><source>Stop##writing</source>
    <translation>Interrompre</translation></message>
<message><location filename="../../widgets/review/errand.cpp" line="33"/><source>Stopped. Nothing was written.</source>
    <translation>Interrompu. Rien n’a été écrit.</translation></message>
<message><location filename="../../widgets/review/sheets.cpp" line="94"/><source>Survivors only</source>
    <translation>Survivants seuls</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="119"/><source>Take off the list</source>
    <translation>Retirer de la liste</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="118"/><source>Text and tables, to paste into a forum or a blog.</source>
    <translation>Du texte et des tableaux, à coller dans un forum ou un blog.</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="179"/><source>The battles that you play will be listed here. Until then, try the sample battle.</source>
    <translation>Les batailles que vous jouerez figureront ici. En attendant, essayez la bataille de démonstration.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="91"/><source>The forces, each turn's losses and turning points, the charts and the butcher's bill, with your starred moments, notes and photographs.</source>
    <translation>Les forces, les pertes et les tournants de chaque tour, les graphiques et le bilan, avec vos moments étoilés, vos notes et vos photos.</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="194"/><source>The note is kept with the battle, and will be in its report.</source>
    <translation>La note est conservée avec la bataille et figurera dans son compte rendu.</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="216"/><source>The photograph is removed.</source>
    <translation>La photo est retirée.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="73"/><source>The report</source>
    <translation>Le compte rendu</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="223"/><source>The report is in %1</source>
    <translation>Le compte rendu est dans %1</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="88"/><source>This moment</source>
    <translation>Ce moment</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="44"/><source>This was corrected later</source>
    <translation>Cette entrée a été corrigée par la suite</translation></message>
<message><location filename="../../widgets/review/entry_pane.cpp" line="43"/><source>This was undone</source>
    <translation>Cette entrée a été annulée</translation></message>
<message><location filename="../../widgets/review/timeline.cpp" line="14"/><source>Timeline</source>
    <translation>Frise chronologique</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="116"/><source>To print, or to send to the club.</source>
    <translation>À imprimer, ou à envoyer au club.</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="46"/><source>To the end</source>
    <translation>Aller à la fin</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="39"/><source>To the start</source>
    <translation>Aller au début</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="45"/><source>Turn ›</source>
    <translation>Tour ›</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="45"/><source>Turning points</source>
    <translation>Tournants</translation></message>
<message><location filename="../../widgets/review/log_pane.cpp" line="61"/><source>Undone and corrected</source>
    <translation>Annulés et corrigés</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="40"/><source>Unfinished, on turn %1</source>
    <translation>Inachevée, au tour %1</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="115"/><source>Web page</source>
    <translation>Page web</translation></message>
<message><location filename="../../widgets/review/battles_screen.cpp" line="133"/><source>Won##record</source>
    <translation>Vict.</translation></message>
<message><location filename="../../widgets/review/report_sheet.cpp" line="240"/><source>Writing the report</source>
    <translation>Écriture du compte rendu</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="42"/><source>‹ Entry</source>
    <translation>‹ Entrée</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="41"/><source>‹ Phase</source>
    <translation>‹ Phase</translation></message>
<message><location filename="../../widgets/review/review_screen.cpp" line="40"/><source>‹ Turn</source>
    <translation>‹ Tour</translation></message>
</context>
</TS>
