<?xml version="1.0" encoding="UTF-8"?>
<stratego>
 <game type="barrage">
  <field content="MBCEKLDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAA__AA__AAAA__AA__AAAAAAPAAAAAAAAAAAAAAAAAAAAAAAAAAAAPOQWXNY"/>
  <move id="1" source="K4" target="K6"/>
  <move id="2" source="E7" target="E6"/>
  <move id="3" source="J6" target="K:"/>
  <player id="1">Ann</player>
  <player id="2">Bob</player>
  <result type="1" winner="1"/>
 </game>
</stratego>
