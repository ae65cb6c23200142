<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cave-props" tilewidth="32" tileheight="48" tilecount="8" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="32" height="32" source="cave-props/crystals.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="32" height="32" source="cave-props/violet-crystals.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="16" height="24" source="cave-props/small-crystals.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="16" height="24" source="cave-props/small-violet-crystals.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="32" height="24" source="cave-props/rubble-heap.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="16" height="32" source="cave-props/stalagmite.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="24" height="48" source="cave-props/pillar.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="24" height="24" source="cave-props/broken-pillar.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="16"/>
  </objectgroup>
 </tile>
</tileset>
