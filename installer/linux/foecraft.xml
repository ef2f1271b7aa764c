<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-foecraft-log">
    <comment>Foecraft log</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="foecraft"/>
    <glob pattern="*.foelog"/>
  </mime-type>
  <mime-type type="application/x-foecraft-trace">
    <comment>Foecraft trace</comment>
    <icon name="foecraft"/>
    <glob pattern="*.foetrace"/>
    <magic>
      <match type="string" offset="0" value="foecraft.trace"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-foecraft-pack">
    <comment>Foecraft pack</comment>
    <sub-class-of type="application/json"/>
    <icon name="foecraft"/>
    <glob pattern="*.foepack"/>
  </mime-type>
</mime-info>
