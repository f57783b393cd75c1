<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>%1 is the roster being read: write to another file</source>
    <translation>%1 est la liste en cours de lecture : écrivez dans un autre fichier</translation></message>
<message><source>%1: the limit is %2 runs of its procedure</source>
    <translation>%1 : la limite est de %2 exécutions de sa procédure</translation></message>
<message><source>--pages goes with --format pdf</source>
    <translation>--pages ne va qu’avec --format pdf</translation></message>
<message><source>CSV and JSON hold every entry. PNG is a file for each chart.</source>
    <translation>CSV et JSON contiennent toutes les entrées. PNG donne un fichier par graphique.</translation></message>
<message><source>Certain</source>
    <translation>Certain</translation></message>
<message><source>Check a file of house rules, and name any fault.</source>
    <translation>Vérifier un fichier de règles maison et en signaler tout défaut.</translation></message>
<message><source>End the story with the full log.</source>
    <translation>Terminer le récit par le journal complet.</translation></message>
<message><source>For a PDF: roster (the default), opponent or labels.</source>
    <translation>Pour un PDF : roster (par défaut), opponent ou labels.</translation></message>
<message><source>Give the exact odds of each result of a ruling.</source>
    <translation>Donner les probabilités exactes de chaque résultat d’un arbitrage.</translation></message>
<message><source>Make the finished sample battle in a new file.</source>
    <translation>Créer la bataille de démonstration, terminée, dans un nouveau fichier.</translation></message>
<message><source>One of json, csv, text and pdf.</source>
    <translation>Au choix : json, csv, text ou pdf.</translation></message>
<message><source>Play with these house rules.</source>
    <translation>Jouer avec ces règles maison.</translation></message>
<message><source>Read a roster (.ros, .rosz, CSV, .xlsx or Adjutant's JSON) and show its units and points.</source>
    <translation>Lire une liste d’armée (.ros, .rosz, CSV, .xlsx ou JSON d’Adjutant) et afficher ses unités et ses points.</translation></message>
<message><source>The rule set that the army is for.</source>
    <translation>Le jeu de règles de l’armée.</translation></message>
<message><source>Warning: %1</source>
    <translation>Attention : %1</translation></message>
<message><source>Write a roster in another format.</source>
    <translation>Écrire une liste d’armée dans un autre format.</translation></message>
<message><source>Write the story of a battle, finished or not.</source>
    <translation>Écrire le récit d’une bataille, terminée ou non.</translation></message>
<message><source>Write to this file, and not to standard output.</source>
    <translation>Écrire dans ce fichier plutôt que sur la sortie standard.</translation></message>
<message><source>Written: %1</source>
    <translation>Écrit : %1</translation></message>
<message><source>“%1” is ready to play with %2.</source>
    <translation>« %1 » est jouable avec %2.</translation></message>
</context>
</TS>
