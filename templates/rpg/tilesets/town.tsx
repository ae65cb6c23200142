<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town" tilewidth="128" tileheight="128" tilecount="33" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="128" source="town/bell-tower.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="88" width="48" height="40"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="128" height="112" source="town/inn.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="48" width="96" height="64"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="112" height="96" source="town/smithy.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="40" width="88" height="56"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="96" height="104" source="town/apothecary.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="48" width="80" height="56"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="32" source="town/net.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="48" height="8"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="32" source="town/fish-rack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="48" height="8"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="32" height="40" source="town/cracked-rock.png"/>
 </tile>
 <tile id="7">
  <image width="32" height="40" source="town/ice-block.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="counter" type="bool" value="true"/>
  </properties>
  <image width="48" height="56" source="town/stall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="40" source="town/street-lamp.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="24" source="town/bench.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="8"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="64" height="40" source="town/washing-line.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="8" height="8"/>
   <object id="2" x="56" y="32" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="180"/>
   <frame tileid="27" duration="180"/>
   <frame tileid="28" duration="180"/>
   <frame tileid="29" duration="180"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="24" source="town/flower-tub.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="40" height="32" source="town/hand-cart.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="40" height="16"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="64" height="64" source="town/village-arch.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="56" width="16" height="8"/>
   <object id="2" x="48" y="56" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="32" height="64" source="town/birch.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="56" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <image width="64" height="72" source="town/willow.png"/>
  <objectgroup draworder="index">
   <object id="1" x="24" y="56" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="48" height="64" source="town/apple-tree.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="48" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="24" source="town/fallen-log.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="64" height="56" source="town/ruined-arch.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="16" height="16"/>
   <object id="2" x="48" y="40" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="16" height="32" source="town/broken-column.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="24" source="town/rowing-boat.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <image width="32" height="40" source="town/barrel-stack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="24"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="town/dummy.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="24" source="town/trough.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="town/beehives.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="25" duration="180"/>
   <frame tileid="30" duration="180"/>
   <frame tileid="31" duration="180"/>
   <frame tileid="32" duration="180"/>
  </animation>
 </tile>
 <tile id="26">
  <image width="32" height="40" source="town/shrine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="64" height="40" source="town/washing-line-2.png"/>
 </tile>
 <tile id="28">
  <image width="64" height="40" source="town/washing-line-3.png"/>
 </tile>
 <tile id="29">
  <image width="64" height="40" source="town/washing-line-4.png"/>
 </tile>
 <tile id="30">
  <image width="32" height="32" source="town/beehives-2.png"/>
 </tile>
 <tile id="31">
  <image width="32" height="32" source="town/beehives-3.png"/>
 </tile>
 <tile id="32">
  <image width="32" height="32" source="town/beehives-4.png"/>
 </tile>
</tileset>
