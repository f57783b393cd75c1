<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>adjutant</name>
<message><location filename="../../model/roster/catalogue/tree.cpp" line="95"/><source>%1 and %2 are two armies' catalogues. Load one at a time</source>
    <translation>%1 et %2 sont les catalogues de deux armées. Chargez-les un par un</translation></message>
<message><location filename="../../model/roster/battlescribe.cpp" line="122"/><source>%1 costs points but has no models: it was taken as a unit</source>
    <translation>%1 coûte des points sans avoir de figurines : cette entrée devient une unité</translation></message>
<message><location filename="../../model/roster/catalogue/tree.cpp" line="89"/><source>%1 is a game system. Load it together with an army's catalogue (.cat or .catz)</source>
    <translation>%1 est un système de jeu. Chargez-le avec le catalogue d’une armée (.cat ou .catz)</translation></message>
<message><location filename="../../model/roster/catalogue/tree.cpp" line="102"/><source>%1 is for another game system than “%2” (%3)</source>
    <translation>%1 est fait pour un autre système de jeu que « %2 » (%3)</translation></message>
<message><location filename="../../model/roster/interpreter.cpp" line="342"/><source>%1 is tagged %2 in place of %3</source>
    <translation>%1 reçoit le repère %2 au lieu de %3</translation></message>
<message><location filename="../../model/roster/text_roster.cpp" line="101"/><source>%1 may be a count or a cost, and was taken as a cost</source>
    <translation>%1 peut être un nombre ou un coût, et a été pris pour un coût</translation></message>
<message><location filename="../../model/roster/catalogue/tree.cpp" line="158"/><source>%1 needs its game system: load it together with the .gst or .gstz file. A link's target is missing: %2</source>
    <translation>%1 a besoin de son système de jeu : chargez-le avec le fichier .gst ou .gstz. La cible d’un lien manque : %2</translation></message>
<message><location filename="../../model/roster/list_terms.cpp" line="211"/><source>%1 per %2##points</source>
    <translation>%1 par %2</translation></message>
<message><location filename="../../model/lists/wording.cpp" line="42"/><source>%1 pts</source>
    <translation>%1 pts</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="257"/><source>%1 still depends on it. Take it out of that row first.</source>
    <translation>%1 en dépend encore. Modifiez d’abord cette ligne.</translation></message>
<message><location filename="../../model/roster/interpreter.cpp" line="32"/><source>%1 was left out: it counts no units</source>
    <translation>%1 : ligne écartée, car elle ne compte aucune unité</translation></message>
<message><location filename="../../model/roster/list_line.cpp" line="302"/><source>%1 was taken as the cost of the whole unit, and not of each model</source>
    <translation>%1 a été pris pour le coût de toute l’unité, et non de chaque figurine</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="176"/><source>%1, under “%2”: %3</source>
    <translation>%1, sous « %2 » : %3</translation></message>
<message><location filename="../../model/roster/battlescribe.cpp" line="124"/><source>%1: check the count, which takes in crew, mounts and machines alike</source>
    <translation>%1 : vérifiez l’effectif, qui compte à la fois servants, montures et machines</translation></message>
<message><location filename="../../model/roster/list_terms.cpp" line="138"/><source>%1: the first year is after the last</source>
    <translation>%1 : la première année vient après la dernière</translation></message>
<message><location filename="../../model/roster/catalogue/document.cpp" line="64"/><source>%1: “%2” is not a number that “%3” can be</source>
    <translation>%1 : « %2 » n’est pas un nombre possible pour « %3 »</translation></message>
<message numerus="yes"><location filename="../../model/roster/row_reader.cpp" line="51"/><source>%n others</source>
    <translation><numerusform>%n autre</numerusform><numerusform>%n autres</numerusform></translation></message>
<message numerus="yes"><location filename="../../model/roster/printing.cpp" line="196"/><source>%n units</source>
    <translation><numerusform>%n unité</numerusform><numerusform>%n unités</numerusform></translation></message>
<message><location filename="../../model/roster/list_file.cpp" line="92"/><source>A PDF cannot be read. Paste its text, or type it into a spreadsheet</source>
    <translation>Un PDF ne peut pas être lu. Collez son texte, ou saisissez-le dans un tableur</translation></message>
<message><location filename="../../model/roster/list_terms.cpp" line="193"/><source>A condition may have only one choice with |</source>
    <translation>Une condition ne peut avoir qu’un seul choix avec |</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="96"/><source>A group, or the option that it comes with. A new name makes a group of which one may be chosen.</source>
    <translation>Un groupe, ou l’option dont elle dépend. Un nouveau nom crée un groupe à un seul choix.</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="17"/><source>A link's target is missing, so it was left out: %1</source>
    <translation>La cible d’un lien manque, il a donc été écarté : %1</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="15"/><source>A linked catalogue is missing. Load it with this one: %1</source>
    <translation>Il manque un catalogue lié. Chargez-le avec celui-ci : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="187"/><source>A model</source>
    <translation>Par fig.</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="117"/><source>A new name makes a category. Part several with commas.</source>
    <translation>Un nouveau nom crée une catégorie. Séparez-en plusieurs par des virgules.</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="243"/><source>A new unit starts with it</source>
    <translation>Une nouvelle unité l’a au départ</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="35"/><source>A part of the unit counts on its own in a category, but here the unit counts whole and once: %1</source>
    <translation>Une partie de l’unité compte à part dans une catégorie, mais ici l’unité compte en entier et une seule fois : %1</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="23"/><source>A price depends on other choices, and only the usual one is used: %1</source>
    <translation>Un prix dépend d’autres choix, et seul le prix habituel est retenu : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="375"/><source>An army chooses one from each set, such as “Period”</source>
    <translation>Une armée en choisit une dans chaque série, par exemple « Période »</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="392"/><source>Choices</source>
    <translation>Choix</translation></message>
<message><location filename="../../model/roster/list_file.cpp" line="35"/><source>Choose one list, or one catalogue with its game system</source>
    <translation>Choisissez une seule liste, ou un seul catalogue avec son système de jeu</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="68"/><source>Column %1</source>
    <translation>Colonne %1</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="40"/><source>Commanders are priced by the rule set, and the choice among these is not checked: %1</source>
    <translation>Le jeu de règles fixe le prix des commandants, et le choix parmi ceux-ci n’est pas vérifié : %1</translation></message>
<message><location filename="../../model/roster/tournament_sheet.cpp" line="97"/><source>Date of the army</source>
    <translation>Date de l’armée</translation></message>
<message><location filename="../../model/roster/tournament_sheet.cpp" line="139"/><source>Each</source>
    <translation>Chacune</translation></message>
<message><location filename="../../model/roster/unit_reader.cpp" line="236"/><source>Filled in from the troop types of the same name: %1</source>
    <translation>Unités complétées d’après les types de troupe du même nom : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="225"/><source>Gives</source>
    <translation>Donne</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="223"/><source>Group</source>
    <translation>Groupe</translation></message>
<message><location filename="../../model/roster/preview.cpp" line="46"/><source>Heading##in a list</source>
    <translation>Intertitre</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="27"/><source>How many a unit may have depends on other choices, and the widest range is used: %1</source>
    <translation>Le nombre permis dans une unité dépend d’autres choix, et la fourchette la plus large est retenue : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="392"/><source>How many of its options a unit takes: 0-1, or 1 if it must choose</source>
    <translation>Combien de ses options une unité prend : 0-1, ou 1 si elle doit choisir</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="25"/><source>How many the army may have depends on a count that is not checked: %1</source>
    <translation>Le nombre permis dans l’armée dépend d’un décompte qui n’est pas vérifié : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="233"/><source>How many times a unit takes it: 0-1, 0-3, or 1 if it always comes</source>
    <translation>Combien de fois une unité la prend : 0-1, 0-3, ou 1 si elle l’a toujours</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="233"/><source>In a unit</source>
    <translation>Nombre</translation></message>
<message><location filename="../../model/roster/xls.cpp" line="57"/><source>In an .xls file, formulas and errors read as blanks, and hidden rows as any others. If it has those, save it as .xlsx.</source>
    <translation>Dans un fichier .xls, les formules et les erreurs sont lues comme des cases vides, et les lignes masquées comme les autres. S’il en contient, enregistrez-le en .xlsx.</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="85"/><source>In an army</source>
    <translation>Par armée</translation></message>
<message><location filename="../../model/roster/catalogue/conversion.cpp" line="143"/><source>It has more than %1 entries</source>
    <translation>Il y a plus de %1 entrées</translation></message>
<message><location filename="../../model/roster/catalogue/variants.cpp" line="30"/><source>It has more than %1 periods and compositions</source>
    <translation>Il y a plus de %1 périodes et compositions</translation></message>
<message><location filename="../../model/roster/catalogue/situation.cpp" line="61"/><source>Its conditions are too many to work out</source>
    <translation>Ses conditions sont trop nombreuses pour être calculées</translation></message>
<message><location filename="../../model/roster/preview.cpp" line="43"/><source>Its cost</source>
    <translation>Son coût</translation></message>
<message><location filename="../../model/roster/preview.cpp" line="41"/><source>Its kit</source>
    <translation>Équipement</translation></message>
<message><location filename="../../model/roster/catalogue/tree.cpp" line="179"/><source>Its links unfold into more than %1 entries</source>
    <translation>Ses liens se déploient en plus de %1 entrées</translation></message>
<message><location filename="../../model/roster/catalogue/tree.cpp" line="240"/><source>Its links unfold into more than %1 parts</source>
    <translation>Ses liens se déploient en plus de %1 éléments</translation></message>
<message><location filename="../../model/roster/preview.cpp" line="42"/><source>Its models</source>
    <translation>Ses figurines</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="383"/><source>Its name, with its number first if it has one</source>
    <translation>Son nom, précédé de son numéro si elle en a un</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="188"/><source>Its price. With none, the rule set prices the unit and its traits.</source>
    <translation>Son prix. Sans prix, le jeu de règles chiffre l’unité et ses traits.</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="143"/><source>Its profile, with a space between the figures</source>
    <translation>Son profil, avec une espace entre les valeurs</translation></message>
<message><location filename="../../model/roster/catalogue/variants.cpp" line="146"/><source>Kind of army</source>
    <translation>Type d’armée</translation></message>
<message><location filename="../../model/roster/columns.cpp" line="167"/><source>Kit and traits</source>
    <translation>Équipement et capacités</translation></message>
<message><location filename="../../model/roster/columns.cpp" line="157"/><source>Leave out</source>
    <translation>Écarter</translation></message>
<message><location filename="../../model/roster/preview.cpp" line="49"/><source>Left out</source>
    <translation>Écartée</translation></message>
<message><location filename="../../model/roster/battlescribe.cpp" line="69"/><source>Left out as settings, with no models and no points: %1</source>
    <translation>Réglages écartés, sans figurines ni points : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="401"/><source>Left out##of a list</source>
    <translation>Omissions</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="191"/><source>Left out, as no part of the list: %1</source>
    <translation>Écarté, comme étranger à la liste : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="204"/><source>Limits only</source>
    <translation>Limites seules</translation></message>
<message><location filename="../../model/roster/catalogue/document.cpp" line="64"/><source>Line %1</source>
    <translation>Ligne %1</translation></message>
<message><location filename="../../model/roster/list_sheet/text_reader.cpp" line="46"/><source>Line %1 counts its troops, as an army does. A list gives the points of one model, and no count</source>
    <translation>La ligne %1 compte ses troupes, comme une armée. Une liste donne les points d’une seule figurine, sans nombre</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="19"/><source>Links loop, and were cut where they come round: %1</source>
    <translation>Des liens forment une boucle, et ont été coupés là où elle se referme : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="79"/><source>Names of periods, options or entries, and years: “Late, not Horse, Spear | Lance, -300..-200”</source>
    <translation>Noms de périodes, d’options ou d’entrées, et années : « Tardive, sans Cheval, Lance | Kontos, -300..-200 »</translation></message>
<message><location filename="../../model/roster/interpreter.cpp" line="356"/><source>No column holds the units' names: head one “Unit” or “Name”</source>
    <translation>Aucune colonne ne contient le nom des unités : intitulez-en une « Unité » ou « Nom »</translation></message>
<message><location filename="../../model/roster/workbook.cpp" line="41"/><source>No formula in the sheet has a value, so they seem never to have been calculated</source>
    <translation>Aucune formule de la feuille n’a de valeur : elles semblent n’avoir jamais été calculées</translation></message>
<message><location filename="../../model/roster/typed_roster.cpp" line="89"/><source>No headings were recognised, so the columns are a guess: check each one</source>
    <translation>Aucun en-tête n’est reconnu : les colonnes sont devinées, vérifiez-les une à une</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="308"/><source>No name##of a row</source>
    <translation>Sans nom</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="101"/><source>No points are given for these</source>
    <translation>Aucun coût n’est donné pour ceci</translation></message>
<message><location filename="../../model/roster/unit_reader.cpp" line="241"/><source>No points are given, so the rules' own cost stands, for %1</source>
    <translation>Faute de points indiqués, le coût des règles s’applique pour %1</translation></message>
<message><location filename="../../model/roster/unit_reader.cpp" line="246"/><source>No whole profile (%1) is given for %2</source>
    <translation>Aucun profil complet (%1) n’est donné pour %2</translation></message>
<message><location filename="../../model/roster/battlescribe.cpp" line="84"/><source>None of the roster's costs is called points: %1</source>
    <translation>Aucun des coûts de la liste ne s’appelle « points » : %1</translation></message>
<message><location filename="../../model/roster/catalogue/variants.cpp" line="64"/><source>None##variant</source>
    <translation>Aucune</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="193"/><source>Not understood, and kept in the name or notes: %1</source>
    <translation>Non compris, et conservé dans le nom ou les notes : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="427"/><source>Not understood: %1</source>
    <translation>Non compris : %1</translation></message>
<message><location filename="../../model/roster/columns.cpp" line="162"/><source>Number of units</source>
    <translation>Nombre d’unités</translation></message>
<message><location filename="../../model/roster/list_file.cpp" line="75"/><source>Of the workbook's %1 sheets, only “%2” was read</source>
    <translation>Sur les %1 feuilles du classeur, seule « %2 » a été lue</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="42"/><source>Only points are counted, and not: %1</source>
    <translation>Seuls les points sont comptés, et non : %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="78"/><source>Only with</source>
    <translation>Seulement avec</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="212"/><source>Option</source>
    <translation>Option</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="395"/><source>Part of</source>
    <translation>Dépend de</translation></message>
<message><location filename="../../model/roster/catalogue/variants.cpp" line="187"/><source>Period</source>
    <translation>Période</translation></message>
<message><location filename="../../model/roster/columns.cpp" line="160"/><source>Points</source>
    <translation>Points</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="394"/><source>Points at most</source>
    <translation>Points au plus</translation></message>
<message><location filename="../../model/roster/columns.cpp" line="161"/><source>Points each</source>
    <translation>Coût unitaire</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="219"/><source>Points for each model of the unit</source>
    <translation>Points pour chaque figurine de l’unité</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="221"/><source>Points for the unit. Leave it empty where the rule set prices the traits.</source>
    <translation>Points pour l’unité. Laissez vide si le jeu de règles chiffre les traits.</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="191"/><source>Points that it costs once, whatever its size</source>
    <translation>Points payés une fois, quelle que soit sa taille</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="243"/><source>Preset</source>
    <translation>D’office</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="402"/><source>Remove a row once you have entered it, or if it does not matter to you</source>
    <translation>Retirez une ligne une fois saisie, ou si elle ne vous importe pas</translation></message>
<message><location filename="../../model/roster/typed_roster.cpp" line="187"/><source>Row %1 has a date or an error, “%2”, where a name or a number may belong</source>
    <translation>La ligne %1 contient une date ou une erreur, « %2 », peut-être à la place d’un nom ou d’un nombre</translation></message>
<message><location filename="../../model/roster/sheet.cpp" line="146"/><source>Row %1 has more than the limit of %2 columns</source>
    <translation>La ligne %1 dépasse la limite de %2 colonnes</translation></message>
<message><location filename="../../model/roster/sheet.cpp" line="182"/><source>Row %1 opens a quotation that never closes. The file may have been cut short.</source>
    <translation>La ligne %1 ouvre des guillemets qui ne se ferment jamais. Le fichier est peut-être tronqué.</translation></message>
<message><location filename="../../model/roster/typed_roster.cpp" line="150"/><source>Row %1 was left out, as it is above the headings: %2</source>
    <translation>La ligne %1 est écartée, car elle précède les en-têtes : %2</translation></message>
<message><location filename="../../model/roster/sifting.cpp" line="42"/><source>Row %1 was left out, as it is hidden in the spreadsheet: %2</source>
    <translation>La ligne %1 a été écartée, car elle est masquée dans le tableur : %2</translation></message>
<message><location filename="../../model/roster/army_file.cpp" line="218"/><source>Row %1 was left out, as it seems to be no unit: %2</source>
    <translation>La ligne %1 est écartée, car elle ne semble pas être une unité : %2</translation></message>
<message><location filename="../../model/roster/typed_roster.cpp" line="246"/><source>Row %1: %2</source>
    <translation>Ligne %1 : %2</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="375"/><source>Set##of variants</source>
    <translation>Série</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="192"/><source>Such as 10-30, or 5+</source>
    <translation>Par exemple 10-30 ou 5+</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="377"/><source>Such as 500 BC..20 or 1066..</source>
    <translation>Par exemple -500..20 ou 1066..</translation></message>
<message><location filename="../../model/roster/tournament_sheet.cpp" line="134"/><source>Tags</source>
    <translation>Repères</translation></message>
<message><location filename="../../model/roster/archive.cpp" line="113"/><source>The XML is damaged on line %1: %2</source>
    <translation>Le XML est endommagé à la ligne %1 : %2</translation></message>
<message><location filename="../../model/roster/catalogue/conversion.cpp" line="75"/><source>The catalogue “%1” holds no units</source>
    <translation>Le catalogue « %1 » ne contient aucune unité</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="33"/><source>The category depends on other choices, and only the usual one is used: %1</source>
    <translation>La catégorie dépend d’autres choix, et seule la catégorie habituelle est retenue : %1</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="185"/><source>The column “%1” was left out</source>
    <translation>La colonne « %1 » est écartée</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="29"/><source>The conditions for taking these are not all checked: %1</source>
    <translation>Les conditions pour prendre ceci ne sont pas toutes vérifiées : %1</translation></message>
<message><location filename="../../model/roster/roster_file.cpp" line="127"/><source>The file cannot be opened: %1</source>
    <translation>Impossible d’ouvrir le fichier : %1</translation></message>
<message><location filename="../../model/roster/sheet.cpp" line="52"/><source>The file does not give its encoding, so %1 was guessed. If names look wrong, save it as UTF-8.</source>
    <translation>Le fichier n’indique pas son encodage : %1 a été supposé. Si des noms semblent faux, enregistrez-le en UTF-8.</translation></message>
<message><location filename="../../model/roster/archive.cpp" line="111"/><source>The file is cut short: it ends on line %1, in the middle of its XML</source>
    <translation>Le fichier est tronqué : il s’arrête à la ligne %1, au milieu de son XML</translation></message>
<message><location filename="../../model/roster/list_file.cpp" line="98"/><source>The file is empty</source>
    <translation>Le fichier est vide</translation></message>
<message><location filename="../../model/roster/interpreter.cpp" line="368"/><source>The file states a total of %1 points, but its units add up to %2</source>
    <translation>Le fichier annonce un total de %1 points, mais ses unités en font %2</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="13"/><source>The game system was not given, so its limits are unknown: %1</source>
    <translation>Le système de jeu n’a pas été fourni, ses limites sont donc inconnues : %1</translation></message>
<message><location filename="../../model/roster/list_terms.cpp" line="62"/><source>The list has no option, period, entry or category called “%1”</source>
    <translation>La liste n’a ni option, ni période, ni entrée, ni catégorie du nom de « %1 »</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="91"/><source>The list has no rows beneath its headings</source>
    <translation>La liste n’a aucune ligne sous ses en-têtes</translation></message>
<message><location filename="../../model/roster/unit_reader.cpp" line="243"/><source>The points were taken as those of one unit, and not of the whole row, for %1</source>
    <translation>Les points ont été pris pour ceux d’une seule unité, et non de toute la ligne, pour %1</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="38"/><source>The profile changes in a way that was not carried over: %1</source>
    <translation>Le profil change d’une façon qui n’a pas été reprise : %1</translation></message>
<message><location filename="../../model/roster/interpreter.cpp" line="365"/><source>The roster is empty: it has no units</source>
    <translation>La liste est vide : elle n’a aucune unité</translation></message>
<message><location filename="../../model/roster/sheet.cpp" line="163"/><source>The text is damaged or cut short: some of its letters cannot be read</source>
    <translation>Le texte est endommagé ou tronqué : certains caractères sont illisibles</translation></message>
<message><location filename="../../model/roster/typed_roster.cpp" line="108"/><source>The units' names were taken from column %1</source>
    <translation>Le nom des unités est pris dans la colonne %1</translation></message>
<message><location filename="../../model/roster/xlsx.cpp" line="167"/><source>The workbook is damaged: the text of cell %1 is missing</source>
    <translation>Le classeur est endommagé : il manque le texte de la cellule %1</translation></message>
<message><location filename="../../model/roster/roster_file.cpp" line="34"/><source>The workbook is empty</source>
    <translation>Le classeur est vide</translation></message>
<message><location filename="../../model/roster/archive.cpp" line="21"/><source>The zip file is cut short or damaged (%1)</source>
    <translation>Le fichier zip est tronqué ou endommagé (%1)</translation></message>
<message><location filename="../../model/roster/catalogue/conversion.cpp" line="310"/><source>These are listed and priced, but Adjutant does not play their rules: %1</source>
    <translation>Ceci figure dans la liste avec son prix, mais Adjutant n’en applique pas les règles : %1</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="99"/><source>These columns were not read</source>
    <translation>Ces colonnes n’ont pas été lues</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="31"/><source>These have a limit of a kind that is not checked: %1</source>
    <translation>Ceci a une limite d’un genre qui n’est pas vérifié : %1</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="102"/><source>These name no troop type that is known</source>
    <translation>Ceci ne nomme aucun type de troupe connu</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="21"/><source>These name no troops that the rule set knows, and were left out: %1</source>
    <translation>Ceci ne nomme aucune troupe connue du jeu de règles, et a été écarté : %1</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="100"/><source>These rows are hidden, and were left out</source>
    <translation>Ces lignes sont masquées, et ont été écartées</translation></message>
<message><location filename="../../model/roster/xls.cpp" line="14"/><source>This Office file is damaged, protected by a password, or no workbook: save it as .xlsx or CSV</source>
    <translation>Ce fichier Office est endommagé, protégé par un mot de passe, ou n’est pas un classeur : enregistrez-le en .xlsx ou en CSV</translation></message>
<message><location filename="../../model/roster/interpreter.cpp" line="354"/><source>This army is for the rules “%1”, not “%2”</source>
    <translation>Cette armée est faite pour les règles « %1 », et non « %2 »</translation></message>
<message><location filename="../../model/roster/army_file.cpp" line="45"/><source>This army was written by a newer Adjutant (format %1; this one reads %2)</source>
    <translation>Cette armée vient d’un Adjutant plus récent (format %1 ; celui-ci lit le format %2)</translation></message>
<message><location filename="../../model/roster/xlsx.cpp" line="98"/><source>This is a binary workbook: save it as .xlsx or CSV</source>
    <translation>C’est un classeur binaire : enregistrez-le en .xlsx ou en CSV</translation></message>
<message><location filename="../../model/roster/xlsx.cpp" line="101"/><source>This is an Office file but no workbook: copy the list from it, and paste that</source>
    <translation>C’est un fichier Office, mais pas un classeur : copiez-en la liste, puis collez-la</translation></message>
<message><location filename="../../model/roster/list_file.cpp" line="85"/><source>This is an army, and not the list that it was chosen from. Import it as an army</source>
    <translation>C’est une armée, et non la liste dont elle est tirée. Importez-la comme armée</translation></message>
<message><location filename="../../model/roster/roster_file.cpp" line="83"/><source>This is not a roster that can be read: it is a PDF</source>
    <translation>Ce n’est pas une liste d’armée lisible : c’est un PDF</translation></message>
<message><location filename="../../model/roster/archive.cpp" line="105"/><source>This is not a roster: it declares XML entities</source>
    <translation>Ce n’est pas une liste d’armée : ce fichier déclare des entités XML</translation></message>
<message><location filename="../../model/roster/roster_file.cpp" line="198"/><source>This is not a roster: it has no headings such as “Unit”, “Models” and “Points”</source>
    <translation>Ce n’est pas une liste d’armée : il n’y a pas d’en-têtes tels que « Unité », « Figurines » et « Points »</translation></message>
<message><location filename="../../model/roster/army_file.cpp" line="145"/><source>This is not a roster: it is JSON, but not an army that Adjutant exported</source>
    <translation>Ce n’est pas une liste d’armée : c’est du JSON, mais pas une armée exportée par Adjutant</translation></message>
<message><location filename="../../model/roster/selections.cpp" line="293"/><source>This is not a roster: it is XML that begins with &lt;%1&gt;</source>
    <translation>Ce n’est pas une liste d’armée : c’est du XML qui commence par &lt;%1&gt;</translation></message>
<message><location filename="../../model/roster/selections.cpp" line="291"/><source>This is not a roster: it is a BattleScribe data file, from which rosters are made</source>
    <translation>Ce n’est pas une liste d’armée : c’est un fichier de données BattleScribe, qui sert à en composer</translation></message>
<message><location filename="../../model/roster/roster_file.cpp" line="118"/><source>This is not a roster: it is a zip of %1 files, and a roster's holds one</source>
    <translation>Ce n’est pas une liste d’armée : ce zip contient %1 fichiers, et celui d’une liste un seul</translation></message>
<message><location filename="../../model/roster/sheet.cpp" line="161"/><source>This is not a roster: it is neither text, a workbook nor a BattleScribe file</source>
    <translation>Ce n’est pas une liste d’armée : ce n’est ni du texte, ni un classeur, ni un fichier BattleScribe</translation></message>
<message><location filename="../../model/roster/list_sheet/text_reader.cpp" line="82"/><source>This is not an army list. A table needs headings such as “Name”, “Points”, “Min” and “Max”, and text needs lines such as “Hoplites, 8 pts, 4-12”</source>
    <translation>Ce n’est pas une liste d’armée. Un tableau demande des en-têtes tels que « Nom », « Points », « Min » et « Max », et un texte des lignes telles que « Hoplites, 8 pts, 4-12 »</translation></message>
<message><location filename="../../model/roster/list_file.cpp" line="87"/><source>This is not an army list: it is XML of another kind (%1)</source>
    <translation>Ce n’est pas une liste d’armée : c’est du XML d’un autre genre (%1)</translation></message>
<message><location filename="../../model/roster/list_file.cpp" line="52"/><source>This is not an army list: it is a zip with no catalogue in it</source>
    <translation>Ce n’est pas une liste d’armée : c’est un zip sans catalogue</translation></message>
<message><location filename="../../model/roster/list_file.cpp" line="72"/><source>This is not an army list: no sheet has headings such as “Name”, “Points”, “Min” and “Max”</source>
    <translation>Ce n’est pas une liste d’armée : aucune feuille n’a d’en-têtes tels que « Nom », « Points », « Min » et « Max »</translation></message>
<message><location filename="../../model/roster/list_file.cpp" line="140"/><source>This list is for the rule set “%1”, and not for “%2”</source>
    <translation>Cette liste est faite pour le jeu de règles « %1 », et non pour « %2 »</translation></message>
<message><location filename="../../model/roster/preview.cpp" line="48"/><source>Total</source>
    <translation>Total</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="225"/><source>Traits and figures, parted by commas: “Heavy armour, Warband: no, Ld +1”</source>
    <translation>Traits et valeurs, avec des virgules : « Armure lourde, Phalange : non, Cd +1 »</translation></message>
<message><location filename="../../model/roster/columns.cpp" line="166"/><source>Troop type</source>
    <translation>Type de troupe</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="195"/><source>Troops and traits</source>
    <translation>Troupes et traits</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="86"/><source>Units or a share of the points, perhaps by period: “4-12”, “max 25%”, “50%+”, “0-3; Late: 1-4”, “max 1 per 1000”</source>
    <translation>Unités ou part des points, au besoin par période : « 4-12 », « max 25% », « 50%+ », « 0-3 ; Tardive : 1-4 », « max 1 par 1000 »</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="195"/><source>What every such unit is and has, parted by commas</source>
    <translation>Ce qu’est et ce qu’a chacune de ces unités, avec des virgules</translation></message>
<message><location filename="../../model/roster/catalogue/variants.cpp" line="64"/><source>Without %1</source>
    <translation>Sans %1</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="377"/><source>Years</source>
    <translation>Années</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="205"/><source>You have not entered its options, so its traits are not checked</source>
    <translation>Vous n’avez pas saisi ses options : ses traits ne sont pas vérifiés</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="163"/><source>an option must come beneath its entry</source>
    <translation>une option doit venir sous son entrée</translation></message>
<message><location filename="../../model/roster/catalogue/omissions.cpp" line="61"/><source>and %1 more</source>
    <translation>et %1 de plus</translation></message>
<message><location filename="../../model/roster/unit_reader.cpp" line="163"/><source>it does not say how many units, so it was taken as one</source>
    <translation>le nombre d’unités n’est pas indiqué : une seule a été comptée</translation></message>
<message><location filename="../../model/roster/interpreter.cpp" line="304"/><source>it does not say which unit the commander is in, so he was put in the first, %1</source>
    <translation>l’unité où le général est inclus n’est pas indiquée : il a été placé dans la première, %1</translation></message>
<message><location filename="../../model/roster/army_file.cpp" line="209"/><source>it has more cells than there are headings</source>
    <translation>elle a plus de cellules qu’il n’y a d’en-têtes</translation></message>
<message><location filename="../../model/roster/typed_roster.cpp" line="225"/><source>it has more cells than there are headings; a name or number with “%1” in it needs quotation marks</source>
    <translation>elle a plus de cellules qu’il n’y a d’en-têtes ; un nom ou un nombre contenant « %1 » doit être entre guillemets</translation></message>
<message><location filename="../../model/roster/archive.cpp" line="64"/><source>it has no “%1”</source>
    <translation>il lui manque « %1 »</translation></message>
<message><location filename="../../model/roster/army_file.cpp" line="221"/><source>it is marked as neither “army”, “command” nor “unit”</source>
    <translation>elle n’est marquée ni « army », ni « command », ni « unit »</translation></message>
<message><location filename="../../model/roster/army_file.cpp" line="211"/><source>it stops before the last column, so the file may have been cut short</source>
    <translation>elle s’arrête avant la dernière colonne : le fichier est peut-être tronqué</translation></message>
<message><location filename="../../model/roster/list_grid.cpp" line="153"/><source>it takes %1 figures, not %2</source>
    <translation>il faut %1 valeurs, et non %2</translation></message>
<message><location filename="../../model/roster/text_roster.cpp" line="224"/><source>its %1 points were taken to include those of its kit</source>
    <translation>ses %1 points sont supposés comprendre ceux de son équipement</translation></message>
<message><location filename="../../model/roster/list_sheet/row_cells.cpp" line="95"/><source>its minimum is above its maximum</source>
    <translation>son minimum dépasse son maximum</translation></message>
<message><location filename="../../model/roster/unit_reader.cpp" line="165"/><source>its models add up to more than %1</source>
    <translation>ses figurines dépassent %1 au total</translation></message>
<message><location filename="../../model/roster/list_line.cpp" line="411"/><source>more than the limit of %1 lines</source>
    <translation>plus que la limite de %1 lignes</translation></message>
<message><location filename="../../model/roster/sheet.cpp" line="148"/><source>more than the limit of %1 rows, or %2 units an army</source>
    <translation>plus que la limite de %1 lignes, ou de %2 unités par armée</translation></message>
<message><location filename="../../model/roster/list_terms.cpp" line="177"/><source>not %1##a condition</source>
    <translation>sans %1</translation></message>
<message><location filename="../../model/roster/interpreter.cpp" line="319"/><source>the commander costs %1 points here, and %2 by the rules</source>
    <translation>le général coûte ici %1 points, et %2 selon les règles</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="103"/><source>the name “%1” is a date, which a spreadsheet may have made of what was typed</source>
    <translation>le nom « %1 » est une date, peut-être tirée de la saisie par un tableur</translation></message>
<message><location filename="../../model/roster/list_sheet/row_cells.cpp" line="69"/><source>the spreadsheet has made a date of it (%1). Format the cell as text, and type it again</source>
    <translation>le tableur en a fait une date (%1). Mettez la cellule au format texte, puis saisissez-la de nouveau</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="158"/><source>there is no name</source>
    <translation>il n’y a pas de nom</translation></message>
<message><location filename="../../model/roster/interpreter.cpp" line="173"/><source>there is no unit above it to belong to</source>
    <translation>il n’y a au-dessus aucune unité à laquelle la rattacher</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="256"/><source>with one size, the points may be a model's or the unit's. Give a range such as 10-40, or head the points “Points each”</source>
    <translation>avec un seul effectif, les points peuvent être ceux d’une figurine ou de l’unité. Donnez une fourchette telle que 10-40, ou intitulez les points « Prix unitaire »</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="167"/><source>“%1” (%2)</source>
    <translation>« %1 » (%2)</translation></message>
<message><location filename="../../model/roster/catalogue/tree.cpp" line="18"/><source>“%1” (line %2, to %3)</source>
    <translation>« %1 » (ligne %2, vers %3)</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="359"/><source>“%1” has an option with no name</source>
    <translation>« %1 » a une option sans nom</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="151"/><source>“%1” is no usual value for %2, and is kept as it is</source>
    <translation>« %1 » n’est pas une valeur habituelle pour %2 et reste tel quel</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="205"/><source>“%1” is not a kind of row that can stand here</source>
    <translation>« %1 » n’est pas un genre de ligne qui puisse se trouver ici</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="161"/><source>“%1” is not a name</source>
    <translation>« %1 » n’est pas un nom</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="101"/><source>“%1” is not a name but an error in the spreadsheet</source>
    <translation>« %1 » n’est pas un nom mais une erreur du tableur</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="24"/><source>“%1” is not a number but a date, which a spreadsheet may have made of what was typed</source>
    <translation>« %1 » n’est pas un nombre mais une date, peut-être tirée de la saisie par un tableur</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="20"/><source>“%1” is not a number but a formula that was never calculated: open the file in a spreadsheet and save it again</source>
    <translation>« %1 » n’est pas un nombre mais une formule jamais calculée : ouvrez le fichier dans un tableur et enregistrez-le de nouveau</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="18"/><source>“%1” is not a number but an error in the spreadsheet</source>
    <translation>« %1 » n’est pas un nombre mais une erreur du tableur</translation></message>
<message><location filename="../../model/roster/list_sheet/row_cells.cpp" line="56"/><source>“%1” is not a number of points</source>
    <translation>« %1 » n’est pas un nombre de points</translation></message>
<message><location filename="../../model/roster/list_terms.cpp" line="108"/><source>“%1” is not a number or a range, such as 4-12, 4+ or max 12</source>
    <translation>« %1 » n’est ni un nombre ni un intervalle, comme 4-12, 4+ ou max 12</translation></message>
<message><location filename="../../model/roster/list_sheet/table_reader.cpp" line="238"/><source>“%1” is not a value that it can have</source>
    <translation>« %1 » n’est pas une valeur possible</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="26"/><source>“%1” is not a whole number from %2 to %3</source>
    <translation>« %1 » n’est pas un nombre entier de %2 à %3</translation></message>
<message><location filename="../../model/roster/list_sheet/row_cells.cpp" line="80"/><source>“%1” is not a whole number from 0, or a range such as 4-12</source>
    <translation>« %1 » n’est ni un nombre entier à partir de 0, ni une fourchette telle que 4-12</translation></message>
<message><location filename="../../model/roster/unit_reader.cpp" line="238"/><source>“%1” is not given, and was taken as 1, for %2</source>
    <translation>Faute de valeur, « %1 » vaut 1 pour %2</translation></message>
<message><location filename="../../model/roster/list_terms.cpp" line="128"/><source>“%1” is not two years, such as 500 BC..20 or 1066..</source>
    <translation>« %1 » n’est pas un intervalle d’années, comme -500..20 ou 1066..</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="85"/><source>“%1” may be %2 or %3: write it without a thousands separator or with fewer decimals</source>
    <translation>« %1 » peut valoir %2 ou %3 : écrivez-le sans séparateur de milliers ou avec moins de décimales</translation></message>
<message><location filename="../../model/roster/list_sheet/row_cells.cpp" line="59"/><source>“%1” may be thousands or decimals. Write it without the mark, or with fewer decimals</source>
    <translation>« %1 » peut marquer des milliers ou des décimales. Écrivez-le sans séparateur, ou avec moins de décimales</translation></message>
<message><location filename="../../model/roster/row_reader.cpp" line="145"/><source>“%1” means nothing under “%2”, so it went into the notes</source>
    <translation>« %1 » ne veut rien dire sous « %2 » et va dans les notes</translation></message>
<message><location filename="../../model/roster/unit_reader.cpp" line="132"/><source>“%1” names no troop type that is known: write one after it</source>
    <translation>« %1 » ne désigne aucun type de troupe connu : écrivez-en un à la suite</translation></message>
</context>
</TS>
