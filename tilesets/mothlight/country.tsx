<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="country" tilewidth="128" tileheight="104" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="32" height="24" source="country/gorse.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="16" height="16" source="country/small-gorse.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="48" height="48" source="country/thorn.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="40" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="16" height="32" source="country/sarsen.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="16" height="24" source="country/short-sarsen.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="48" height="48" source="country/trilithon.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="16" height="8"/>
   <object id="2" x="32" y="40" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="24" source="country/dry-wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="24" height="24" source="country/short-dry-wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="16"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="8" height="48" source="country/dry-wall-down.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="40"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="56" height="64" source="country/shepherds-hut.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="56" height="24"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="48" height="40" source="country/arch.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="24"/>
   <object id="2" x="40" y="16" width="8" height="24"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="48" height="40" source="country/ivied-arch.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="24"/>
   <object id="2" x="40" y="16" width="8" height="24"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="48" height="64" source="country/dead-willow.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="56" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="32" height="32" source="country/reeds.png"/>
  <animation>
   <frame tileid="13" duration="180"/>
   <frame tileid="17" duration="180"/>
   <frame tileid="18" duration="180"/>
   <frame tileid="19" duration="180"/>
  </animation>
 </tile>
 <tile id="14">
  <image width="16" height="32" source="country/few-reeds.png"/>
  <animation>
   <frame tileid="14" duration="180"/>
   <frame tileid="20" duration="180"/>
   <frame tileid="21" duration="180"/>
   <frame tileid="22" duration="180"/>
  </animation>
 </tile>
 <tile id="15">
  <image width="128" height="104" source="country/tidemill.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="56" width="96" height="48"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <image width="64" height="64" source="country/mill-wheel.png"/>
  <animation>
   <frame tileid="16" duration="180"/>
   <frame tileid="23" duration="180"/>
   <frame tileid="24" duration="180"/>
   <frame tileid="25" duration="180"/>
   <frame tileid="26" duration="180"/>
   <frame tileid="27" duration="180"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="32" height="32" source="country/reeds-2.png"/>
 </tile>
 <tile id="18">
  <image width="32" height="32" source="country/reeds-3.png"/>
 </tile>
 <tile id="19">
  <image width="32" height="32" source="country/reeds-4.png"/>
 </tile>
 <tile id="20">
  <image width="16" height="32" source="country/few-reeds-2.png"/>
 </tile>
 <tile id="21">
  <image width="16" height="32" source="country/few-reeds-3.png"/>
 </tile>
 <tile id="22">
  <image width="16" height="32" source="country/few-reeds-4.png"/>
 </tile>
 <tile id="23">
  <image width="64" height="64" source="country/mill-wheel-2.png"/>
 </tile>
 <tile id="24">
  <image width="64" height="64" source="country/mill-wheel-3.png"/>
 </tile>
 <tile id="25">
  <image width="64" height="64" source="country/mill-wheel-4.png"/>
 </tile>
 <tile id="26">
  <image width="64" height="64" source="country/mill-wheel-5.png"/>
 </tile>
 <tile id="27">
  <image width="64" height="64" source="country/mill-wheel-6.png"/>
 </tile>
</tileset>
