<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message numerus="yes"><location filename="../../model/storage/recovery.cpp" line="169"/><source>%n could not be read, the first at entry %1.</source>
    <translation><numerusform>%n était illisible : l’entrée %1.</numerusform><numerusform>%n étaient illisibles, à partir de l’entrée %1.</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/storage/recovery.cpp" line="165"/><source>%n entries were recovered.</source>
    <translation><numerusform>%n entrée a été récupérée.</numerusform><numerusform>%n entrées ont été récupérées.</numerusform></translation></message>
<message><location filename="../../model/storage/library_file.cpp" line="126"/><source>Armies and settings will not be kept after you quit.</source>
    <translation>Les armées et les réglages ne seront pas conservés après la fermeture.</translation></message>
<message><location filename="../../model/storage/recovery.cpp" line="171"/><source>Check the armies against the table.</source>
    <translation>Comparez les armées avec la table.</translation></message>
<message><location filename="../../model/storage/recovery.cpp" line="158"/><source>It could not be read from a damaged file. Check the armies against the table.</source>
    <translation>Elle était illisible dans un fichier endommagé. Comparez les armées avec la table.</translation></message>
<message><location filename="../../model/storage/recovery.cpp" line="142"/><source>Its armies and options could not be read, so they are those of the example “%1”.</source>
    <translation>Ses armées et ses options étaient illisibles : ce sont donc celles de l’exemple « %1 ».</translation></message>
<message><location filename="../../model/storage/recovery.cpp" line="147"/><source>Its armies could not be read, so only its log is left.</source>
    <translation>Ses armées étaient illisibles : il ne reste que son journal.</translation></message>
<message><location filename="../../model/storage/recovery.cpp" line="157"/><source>Lost entry</source>
    <translation>Entrée perdue</translation></message>
<message><location filename="../../model/storage/library_tables.cpp" line="81"/><source>Recovered##army or command</source>
    <translation>Récupération</translation></message>
<message><location filename="../../model/storage/database.cpp" line="231"/><source>SQLite does not accept the setting %1</source>
    <translation>SQLite n’accepte pas le réglage %1</translation></message>
<message><location filename="../../model/storage/library_file.cpp" line="196"/><source>The damaged file is kept as %1.</source>
    <translation>Le fichier endommagé est conservé sous le nom %1.</translation></message>
<message><location filename="../../model/storage/library_file.cpp" line="134"/><source>The library %1 was missing, so an empty one has been made.</source>
    <translation>La bibliothèque %1 était introuvable : une bibliothèque vide a été créée.</translation></message>
<message><location filename="../../model/storage/library_file.cpp" line="195"/><source>The library could not be read, so an empty one has been made.</source>
    <translation>La bibliothèque était illisible : une bibliothèque vide a été créée.</translation></message>
<message><location filename="../../model/storage/library_file.cpp" line="74"/><source>The library was damaged, and has been mended. Check your armies.</source>
    <translation>La bibliothèque était endommagée, et a été réparée. Vérifiez vos armées.</translation></message>
<message><location filename="../../model/storage/library_file.cpp" line="72"/><source>The library was damaged, and part of it could not be read.</source>
    <translation>La bibliothèque était endommagée, et une partie n’a pas pu être lue.</translation></message>
<message><location filename="../../model/storage/library_file.cpp" line="78"/><source>The library was damaged. All of it could be read but %1.</source>
    <translation>La bibliothèque était endommagée. Tout a pu être lu, sauf %1.</translation></message>
<message><location filename="../../model/storage/kept_lists.cpp" line="37"/><source>The list “%1” cannot be read: %2</source>
    <translation>La liste « %1 » est illisible : %2</translation></message>
<message><location filename="../../model/storage/battle_file.cpp" line="214"/><source>This photograph is empty</source>
    <translation>Cette photo est vide</translation></message>
<message><location filename="../../model/storage/library_file.cpp" line="117"/><source>Until that is put right, the library is %1</source>
    <translation>En attendant, la bibliothèque est %1</translation></message>
<message><location filename="../../model/storage/database.cpp" line="249"/><source>a newer version of Adjutant wrote this file (format %1; this version reads up to %2)</source>
    <translation>ce fichier vient d’une version plus récente d’Adjutant (format %1 ; cette version lit jusqu’au format %2)</translation></message>
<message><location filename="../../model/storage/database.cpp" line="98"/><source>another program is using this file</source>
    <translation>un autre programme utilise ce fichier</translation></message>
<message><location filename="../../model/storage/battle_tables.cpp" line="259"/><source>entry %1: %2</source>
    <translation>entrée %1 : %2</translation></message>
<message><location filename="../../model/storage/database.cpp" line="246"/><source>it has no format version</source>
    <translation>il n’a pas de version de format</translation></message>
<message><location filename="../../model/storage/battle_tables.cpp" line="26"/><source>it is not as it was written</source>
    <translation>son contenu a été altéré</translation></message>
<message><location filename="../../model/storage/recovery.cpp" line="134"/><source>its armies cannot be read, so nothing can be recovered</source>
    <translation>ses armées sont illisibles, rien ne peut donc être récupéré</translation></message>
<message><location filename="../../model/storage/battle_lock.cpp" line="60"/><source>its folder is read-only</source>
    <translation>son dossier est en lecture seule</translation></message>
<message><location filename="../../model/storage/file_error.h" line="43"/><source>the disk is full, or refuses to take more</source>
    <translation>le disque est plein, ou refuse d’écrire davantage</translation></message>
<message><location filename="../../model/storage/battle_file.cpp" line="33"/><source>there is no photograph %1</source>
    <translation>il n’y a pas de photo %1</translation></message>
<message><location filename="../../model/storage/database.cpp" line="140"/><source>there is no such file</source>
    <translation>ce fichier n’existe pas</translation></message>
<message><location filename="../../model/storage/database.cpp" line="119"/><source>there is no such folder</source>
    <translation>ce dossier n’existe pas</translation></message>
<message><location filename="../../model/storage/battle_file.cpp" line="171"/><source>this battle is open for reading only</source>
    <translation>cette bataille est ouverte en lecture seule</translation></message>
<message><location filename="../../model/storage/battle_lock.cpp" line="66"/><source>this battle is open in another window or program</source>
    <translation>cette bataille est ouverte dans une autre fenêtre ou un autre programme</translation></message>
<message><location filename="../../model/storage/battle_lock.cpp" line="68"/><source>this battle is, or was left, open by another user</source>
    <translation>cette bataille est ouverte, ou l’est restée, chez un autre utilisateur</translation></message>
<message><location filename="../../model/storage/battle_lock.cpp" line="52"/><source>this battle is, or was left, open on the computer “%1”</source>
    <translation>cette bataille est ouverte, ou l’est restée, sur l’ordinateur « %1 »</translation></message>
<message><location filename="../../model/storage/database.cpp" line="111"/><source>this file already exists, and was left as it is</source>
    <translation>ce fichier existe déjà et a été laissé tel quel</translation></message>
<message><location filename="../../model/storage/database.cpp" line="360"/><source>this file cannot be opened; check its permissions and its folder's</source>
    <translation>impossible d’ouvrir ce fichier ; vérifiez ses droits et ceux de son dossier</translation></message>
<message><location filename="../../model/storage/database.cpp" line="337"/><source>this file is damaged (%1)</source>
    <translation>ce fichier est endommagé (%1)</translation></message>
<message><location filename="../../model/storage/battle_file.cpp" line="78"/><source>this file is read-only</source>
    <translation>ce fichier est en lecture seule</translation></message>
<message><location filename="../../model/storage/database.cpp" line="358"/><source>this file or its folder is read-only</source>
    <translation>ce fichier ou son dossier est en lecture seule</translation></message>
<message><location filename="../../model/storage/file_error.h" line="39"/><source>this file was moved, deleted or replaced while it was open</source>
    <translation>ce fichier a été déplacé, supprimé ou remplacé pendant qu’il était ouvert</translation></message>
<message><location filename="../../model/storage/database.cpp" line="131"/><source>this folder cannot be made</source>
    <translation>impossible de créer ce dossier</translation></message>
<message><location filename="../../model/storage/battle_tables.cpp" line="141"/><source>this is not an Adjutant battle</source>
    <translation>ce n’est pas une bataille d’Adjutant</translation></message>
<message><location filename="../../model/storage/library_tables.cpp" line="124"/><source>this is not an Adjutant library</source>
    <translation>ce n’est pas une bibliothèque d’Adjutant</translation></message>
<message><location filename="../../model/storage/database.cpp" line="350"/><source>this is not one of Adjutant's files</source>
    <translation>ce n’est pas un fichier d’Adjutant</translation></message>
</context>
</TS>
