<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="furniture" tilewidth="48" tileheight="56" tilecount="34" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="48" height="56" source="furniture/forge.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="48" height="24"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="28" duration="180"/>
   <frame tileid="29" duration="180"/>
   <frame tileid="30" duration="180"/>
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="16" source="furniture/anvil.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="48" height="40" source="furniture/weapon-rack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="24" height="40" source="furniture/blue-bed.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="32"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="24" height="40" source="furniture/red-bed.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="32"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="24" height="40" source="furniture/green-bed.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="32"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="32" height="48" source="furniture/bookcase.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="48" height="48" source="furniture/grocery-shelves.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="48" height="48" source="furniture/hardware-shelves.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="48" height="48" source="furniture/bottle-shelves.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="furniture/tea-table.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="16" source="furniture/stool.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="24" height="32" source="furniture/armchair.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="24" height="16"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="16" height="40" source="furniture/clock.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="24" source="furniture/oil-jars.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="32" height="24" source="furniture/hanging-lamps.png"/>
 </tile>
 <tile id="16">
  <image width="32" height="24" source="furniture/hanging-wares.png"/>
 </tile>
 <tile id="17">
  <image width="32" height="24" source="furniture/hanging-herbs.png"/>
 </tile>
 <tile id="18">
  <image width="16" height="24" source="furniture/cask.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="16" height="24" source="furniture/apple-cask.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="16" height="32" source="furniture/crate.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="24" source="furniture/sacks.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="40" source="furniture/cauldron.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="22" duration="180"/>
   <frame tileid="31" duration="180"/>
   <frame tileid="32" duration="180"/>
   <frame tileid="33" duration="180"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="32" source="furniture/herb-table.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="24" source="furniture/fern.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="40" source="furniture/bay-tree.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="24" source="furniture/planter.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="24" height="24" source="furniture/toadstool-tub.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="16"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <image width="48" height="56" source="furniture/forge-2.png"/>
 </tile>
 <tile id="29">
  <image width="48" height="56" source="furniture/forge-3.png"/>
 </tile>
 <tile id="30">
  <image width="48" height="56" source="furniture/forge-4.png"/>
 </tile>
 <tile id="31">
  <image width="32" height="40" source="furniture/cauldron-2.png"/>
 </tile>
 <tile id="32">
  <image width="32" height="40" source="furniture/cauldron-3.png"/>
 </tile>
 <tile id="33">
  <image width="32" height="40" source="furniture/cauldron-4.png"/>
 </tile>
</tileset>
