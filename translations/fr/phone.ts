<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../phone/listener.cpp" line="89"/><source>0.0.0.0 would be every network at once: name one of this computer's addresses</source>
    <translation>0.0.0.0 désignerait tous les réseaux à la fois : indiquez une adresse de cet ordinateur</translation></message>
<message><location filename="../../phone/wire.cpp" line="210"/><source>Also open</source>
    <translation>Aussi en cours</translation></message>
<message><location filename="../../phone/wire.cpp" line="208"/><source>As last time</source>
    <translation>Comme la dernière fois</translation></message>
<message><location filename="../../phone/wire.cpp" line="215"/><source>Assumed</source>
    <translation>Hypothèses</translation></message>
<message><location filename="../../phone/listener.cpp" line="107"/><source>Cannot listen on %1:%2. That is not an address of this computer, or the port is taken.</source>
    <translation>Impossible d’écouter sur %1:%2. Ce n’est pas une adresse de cet ordinateur, ou le port est pris.</translation></message>
<message><location filename="../../phone/wire.cpp" line="207"/><source>Comes later</source>
    <translation>Plus tard</translation></message>
<message><location filename="../../phone/wire.cpp" line="232"/><source>For everybody</source>
    <translation>Pour tous</translation></message>
<message><location filename="../../phone/wire.cpp" line="233"/><source>For our side only</source>
    <translation>Pour notre camp seul</translation></message>
<message><location filename="../../phone/wire.cpp" line="223"/><source>From %1 to %2</source>
    <translation>De %1 à %2</translation></message>
<message><location filename="../../phone/wire.cpp" line="196"/><source>It may have been revoked. On the laptop, choose Phones in the menu and scan your code.</source>
    <translation>Il a peut-être été révoqué. Sur l’ordinateur, choisissez Téléphones dans le menu et scannez votre code.</translation></message>
<message><location filename="../../phone/wire.cpp" line="192"/><source>Looking for the laptop…</source>
    <translation>Recherche de l’ordinateur…</translation></message>
<message><location filename="../../phone/wire.cpp" line="225"/><source>Lost</source>
    <translation>Perdues</translation></message>
<message><location filename="../../phone/wire.cpp" line="209"/><source>More of yours: %1</source>
    <translation>Encore à vous : %1</translation></message>
<message><location filename="../../phone/wire.cpp" line="193"/><source>No answer from the laptop, so this may be out of date. Trying again…</source>
    <translation>L’ordinateur ne répond pas : ceci n’est peut-être plus à jour. Nouvel essai…</translation></message>
<message><location filename="../../phone/wire.cpp" line="230"/><source>Note…</source>
    <translation>Note…</translation></message>
<message><location filename="../../phone/wire.cpp" line="235"/><source>Nothing has happened yet</source>
    <translation>Rien ne s’est encore passé</translation></message>
<message><location filename="../../phone/wire.cpp" line="211"/><source>Nothing is due from you</source>
    <translation>Vous n’avez rien à faire</translation></message>
<message><location filename="../../phone/wire.cpp" line="234"/><source>Photograph</source>
    <translation>Photographie</translation></message>
<message><location filename="../../phone/wire.cpp" line="217"/><source>Reminders</source>
    <translation>Rappels</translation></message>
<message><location filename="../../phone/wire.cpp" line="226"/><source>So far</source>
    <translation>Jusqu’ici</translation></message>
<message><location filename="../../phone/wire.cpp" line="229"/><source>Status…</source>
    <translation>État…</translation></message>
<message><location filename="../../phone/service.cpp" line="80"/><source>That is not a JPEG or PNG picture of a usual size</source>
    <translation>Ce n’est pas une image JPEG ou PNG de taille habituelle</translation></message>
<message><location filename="../../phone/wire.cpp" line="198"/><source>That is too large to send</source>
    <translation>C’est trop gros pour être envoyé</translation></message>
<message><location filename="../../phone/service.cpp" line="96"/><source>The laptop could not save that, so nothing has changed</source>
    <translation>L’ordinateur n’a pas pu l’enregistrer : rien n’a changé</translation></message>
<message><location filename="../../phone/wire.cpp" line="199"/><source>The laptop did not take that</source>
    <translation>L’ordinateur ne l’a pas accepté</translation></message>
<message><location filename="../../phone/links.cpp" line="84"/><source>The links cannot be kept in %1</source>
    <translation>Impossible de garder les liens dans %1</translation></message>
<message><location filename="../../phone/wire.cpp" line="201"/><source>The note is kept</source>
    <translation>La note est gardée</translation></message>
<message><location filename="../../phone/wire.cpp" line="202"/><source>The photograph is kept with the battle</source>
    <translation>La photographie est gardée avec la bataille</translation></message>
<message><location filename="../../phone/wire.cpp" line="195"/><source>This link does not open a seat</source>
    <translation>Ce lien n’ouvre aucune place</translation></message>
<message><location filename="../../phone/wire.cpp" line="200"/><source>This phone cannot read that picture</source>
    <translation>Ce téléphone ne peut pas lire cette image</translation></message>
<message><location filename="../../phone/wire.cpp" line="212"/><source>To attack or take a loss, open a unit under Armies.</source>
    <translation>Pour attaquer ou noter une perte, ouvrez une unité sous Armées.</translation></message>
<message><location filename="../../phone/wire.cpp" line="197"/><source>Too much at once. Wait a moment, and tap again.</source>
    <translation>Trop de choses à la fois. Attendez un instant, puis réessayez.</translation></message>
<message><location filename="../../phone/wire.cpp" line="206"/><source>Waiting</source>
    <translation>En attente</translation></message>
<message><location filename="../../phone/wire.cpp" line="204"/><source>Your answer</source>
    <translation>Votre réponse</translation></message>
<message><location filename="../../phone/wire.cpp" line="203"/><source>Your roll</source>
    <translation>Votre jet</translation></message>
<message><location filename="../../phone/wire.cpp" line="194"/><source>Your tap has not been acknowledged yet. Trying again…</source>
    <translation>Votre appui n’est pas encore confirmé. Nouvel essai…</translation></message>
<message><location filename="../../phone/wire.cpp" line="224"/><source>Yours: %1</source>
    <translation>À vous : %1</translation></message>
<message><location filename="../../phone/wire.cpp" line="109"/><source>v %1</source>
    <translation>c. %1</translation></message>
</context>
</TS>
