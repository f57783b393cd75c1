<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-adjutant-battle">
    <comment>Adjutant battle</comment>
    <comment xml:lang="fr">bataille Adjutant</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="adjutant"/>
    <glob pattern="*.adjutant"/>
  </mime-type>
</mime-info>
