<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><source>0.0.0.0 would be every network at once: name one of this computer's addresses</source>
    <translation>0.0.0.0 désignerait tous les réseaux à la fois : indiquez une adresse de cet ordinateur</translation></message>
<message><source>Also open</source>
    <translation>Aussi en cours</translation></message>
<message><source>As last time</source>
    <translation>Comme la dernière fois</translation></message>
<message><source>Assumed</source>
    <translation>Hypothèses</translation></message>
<message><source>Cannot listen on %1:%2. That is not an address of this computer, or the port is taken.</source>
    <translation>Impossible d’écouter sur %1:%2. Ce n’est pas une adresse de cet ordinateur, ou le port est pris.</translation></message>
<message><source>Comes later</source>
    <translation>Plus tard</translation></message>
<message><source>For everybody</source>
    <translation>Pour tous</translation></message>
<message><source>For our side only</source>
    <translation>Pour notre camp seul</translation></message>
<message><source>From %1 to %2</source>
    <translation>De %1 à %2</translation></message>
<message><source>It may have been revoked. On the laptop, choose Phones in the menu and scan your code.</source>
    <translation>Il a peut-être été révoqué. Sur l’ordinateur, choisissez Téléphones dans le menu et scannez votre code.</translation></message>
<message><source>Looking for the laptop…</source>
    <translation>Recherche de l’ordinateur…</translation></message>
<message><source>Lost</source>
    <translation>Perdues</translation></message>
<message><source>More of yours: %1</source>
    <translation>Encore à vous : %1</translation></message>
<message><source>No answer from the laptop, so this may be out of date. Trying again…</source>
    <translation>L’ordinateur ne répond pas : ceci n’est peut-être plus à jour. Nouvel essai…</translation></message>
<message><source>Nobody</source>
    <translation>Personne</translation></message>
<message><source>Note…</source>
    <translation>Note…</translation></message>
<message><source>Nothing has happened yet</source>
    <translation>Rien ne s’est encore passé</translation></message>
<message><source>Nothing is due from you</source>
    <translation>Vous n’avez rien à faire</translation></message>
<message><source>Photograph</source>
    <translation>Photographie</translation></message>
<message><source>Reminders</source>
    <translation>Rappels</translation></message>
<message><source>So far</source>
    <translation>Jusqu’ici</translation></message>
<message><source>Status…</source>
    <translation>État…</translation></message>
<message><source>That is not a JPEG or PNG picture of a usual size</source>
    <translation>Ce n’est pas une image JPEG ou PNG de taille habituelle</translation></message>
<message><source>That is too large to send</source>
    <translation>C’est trop gros pour être envoyé</translation></message>
<message><source>The laptop could not save that, so nothing has changed</source>
    <translation>L’ordinateur n’a pas pu l’enregistrer : rien n’a changé</translation></message>
<message><source>The laptop did not take that</source>
    <translation>L’ordinateur ne l’a pas accepté</translation></message>
<message><source>The links cannot be kept in %1</source>
    <translation>Impossible de garder les liens dans %1</translation></message>
<message><source>The note is kept</source>
    <translation>La note est gardée</translation></message>
<message><source>The photograph is kept with the battle</source>
    <translation>La photographie est gardée avec la bataille</translation></message>
<message><source>This link does not open a seat</source>
    <translation>Ce lien n’ouvre aucune place</translation></message>
<message><source>This phone cannot read that picture</source>
    <translation>Ce téléphone ne peut pas lire cette image</translation></message>
<message><source>To attack or take a loss, open a unit under Armies.</source>
    <translation>Pour attaquer ou noter une perte, ouvrez une unité sous Armées.</translation></message>
<message><source>Too much at once. Wait a moment, and tap again.</source>
    <translation>Trop de choses à la fois. Attendez un instant, puis réessayez.</translation></message>
<message><source>Waiting</source>
    <translation>En attente</translation></message>
<message><source>Your answer</source>
    <translation>Votre réponse</translation></message>
<message><source>Your roll</source>
    <translation>Votre jet</translation></message>
<message><source>Your tap has not been acknowledged yet. Trying again…</source>
    <translation>Votre appui n’est pas encore confirmé. Nouvel essai…</translation></message>
<message><source>Yours: %1</source>
    <translation>À vous : %1</translation></message>
<message><source>v %1</source>
    <translation>c. %1</translation></message>
</context>
</TS>
