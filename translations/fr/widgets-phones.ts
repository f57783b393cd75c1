<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="142"/><source>A command's player gets a seat of his own. Name him at set-up, or click the command on the board and set its player.</source>
    <translation>Le joueur d’un corps a sa propre place. Nommez-le à la mise en place, ou cliquez sur le corps et fixez son joueur.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="161"/><source>Acts for %1, and sees the side's hidden units.</source>
    <translation>Agit pour %1, et voit les unités cachées du camp.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="160"/><source>Acts for the whole side, and sees its hidden units.</source>
    <translation>Agit pour tout le camp, et en voit les unités cachées.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="186"/><source>Copy the link</source>
    <translation>Copier le lien</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="85"/><source>Each player scans a code and has the Table in his hand: his own rolls, the armies and the log. There is nothing to install, and it needs no internet.</source>
    <translation>Chaque joueur scanne un code et a la Table en main : ses jets, les armées et le journal. Il n’y a rien à installer, et Internet est inutile.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="97"/><source>For a browser here, as on a television. No phone can reach it</source>
    <translation>Pour un navigateur ici, par exemple sur un téléviseur. Aucun téléphone n’y a accès</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="173"/><source>Link</source>
    <translation>Lien</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="107"/><source>Look for networks again</source>
    <translation>Rechercher les réseaux</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="23"/><source>No Wi-Fi at the club?</source>
    <translation>Pas de Wi-Fi au club ?</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="194"/><source>Nobody is connected</source>
    <translation>Personne n’est connecté</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="176"/><source>Only this computer can open it.</source>
    <translation>Seul cet ordinateur peut l’ouvrir.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="43"/><source>Phones</source>
    <translation>Téléphones</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="84"/><source>Phones are off</source>
    <translation>Les téléphones sont désactivés</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="186"/><source>Revoke it</source>
    <translation>Le révoquer</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="128"/><source>Seats</source>
    <translation>Places</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="158"/><source>Sees everything, hidden units too, and acts for both sides.</source>
    <translation>Voit tout, même les unités cachées, et agit pour les deux camps.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="159"/><source>Sees what both sides can, and changes nothing.</source>
    <translation>Voit ce que voient les deux camps, et ne change rien.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="119"/><source>The address is not the one of last time, so each player must scan his code again.</source>
    <translation>L’adresse n’est pas celle de la dernière fois : chaque joueur doit scanner de nouveau son code.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="167"/><source>The code to scan for %1</source>
    <translation>Le code à scanner pour %1</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="179"/><source>The link is copied.</source>
    <translation>Le lien est copié.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="98"/><source>The links that were given out before lead here</source>
    <translation>Les liens déjà distribués mènent ici</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="183"/><source>The old link opens nothing now. This is the new one.</source>
    <translation>L’ancien lien n’ouvre plus rien. Voici le nouveau.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="26"/><source>The page does not open?</source>
    <translation>La page ne s’ouvre pas ?</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="27"/><source>The phone must be on the same network. A guest network may keep devices apart, and a firewall may have to let Adjutant in. A hotspot gets round the first.</source>
    <translation>Le téléphone doit être sur le même réseau. Un réseau invité peut isoler les appareils, et un pare-feu doit parfois laisser passer Adjutant. Le partage de connexion évite le premier cas.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="106"/><source>This computer is on no network.</source>
    <translation>Cet ordinateur n’est sur aucun réseau.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="100"/><source>This computer only</source>
    <translation>Cet ordinateur seulement</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="24"/><source>Turn on the hotspot of one phone, and join it from this computer and the other phones. It needs no mobile data. Then turn phones on here, on that network.</source>
    <translation>Activez le partage de connexion d’un téléphone, et connectez-y cet ordinateur et les autres téléphones. Les données mobiles sont inutiles. Activez ensuite les téléphones ici, sur ce réseau.</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="146"/><source>Turn phones off</source>
    <translation>Désactiver les téléphones</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="88"/><source>Turn them on, on the network that the phones use</source>
    <translation>Les activer, sur le réseau des téléphones</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="29"/><source>Who can see it?</source>
    <translation>Qui peut la voir ?</translation></message>
<message><location filename="../../widgets/phones/phones_screen.cpp" line="30"/><source>Whoever has a link has its seat. It is plain HTTP, not encrypted, so somebody who can listen to this network can read the game and copy a link. Use a network that you trust.</source>
    <translation>Qui a un lien a sa place. C’est du HTTP simple, non chiffré : quiconque peut écouter ce réseau peut lire la partie et copier un lien. Utilisez un réseau de confiance.</translation></message>
<message numerus="yes"><location filename="../../widgets/phones/phones_screen.cpp" line="195"/><source>✓ %n phones are connected</source>
    <translation><numerusform>✓ %n téléphone est connecté</numerusform><numerusform>✓ %n téléphones sont connectés</numerusform></translation></message>
</context>
</TS>
