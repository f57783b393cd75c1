<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.adjutant.Adjutant</id>
  <name>Adjutant</name>
  <summary>Table-side assistant for historical miniature wargames</summary>
  <summary xml:lang="fr">Assistant de table pour les jeux d’histoire avec figurines</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Adjutant runs on the laptop beside a real table. It knows whose phase it is and which tests are due, shows what
      each unit needs and why, takes your dice or rolls its own, and keeps a record of the battle.
    </p>
    <p xml:lang="fr">
      Adjutant tourne sur le portable posé près de la table. Il sait à qui est la phase et quels tests sont à faire,
      montre ce qu’il faut à chaque unité et pourquoi, prend vos dés ou lance les siens, et tient le journal de la bataille.
    </p>
  </description>
  <launchable type="desktop-id">adjutant.desktop</launchable>
  <provides>
    <binary>adjutant</binary>
    <binary>adjutant-cli</binary>
    <mediatype>application/x-adjutant-battle</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-25"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
