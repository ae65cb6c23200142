<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="undercroft-props" tilewidth="32" tileheight="48" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="24" height="48" source="undercroft-props/pillar.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="24" height="24" source="undercroft-props/broken-pillar.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="32" height="48" source="undercroft-props/statue.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="32" height="40" source="undercroft-props/sarcophagus.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="32" height="32" source="undercroft-props/oil-vats.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="32" height="40" source="undercroft-props/shelves.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="32" height="32" source="undercroft-props/crystals.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="32" height="32" source="undercroft-props/violet-crystals.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="16" height="24" source="undercroft-props/small-crystals.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="16" height="24" source="undercroft-props/small-violet-crystals.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="32" height="24" source="undercroft-props/rubble-heap.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="16" height="32" source="undercroft-props/stalagmite.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8"/>
  </objectgroup>
 </tile>
</tileset>
