<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="80" tileheight="80" tilecount="17" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="48" height="64" source="props/oak.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="48" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="48" height="64" source="props/dark-oak.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="48" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="48" height="64" source="props/maple.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="48" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="32" height="56" source="props/pine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="40" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="32" height="24" source="props/bush.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="32" height="24" source="props/boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="16" height="32" source="props/menhir.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="80" height="80" source="props/cottage.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="16" width="64" height="64"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="32" height="40" source="props/well.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="48" height="56" source="props/tent.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="48" height="24"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="48" height="72" source="props/tower.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="48" height="64"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="64" height="56" source="props/gate.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="16" height="16"/>
   <object id="2" x="48" y="40" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="16" height="24" source="props/crate.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="32" height="40" source="props/stores.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="24"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="props/spear-rack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="16" height="24" source="props/target.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <image width="48" height="8" source="props/platform.png"/>
 </tile>
</tileset>
