<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="heights-props" tilewidth="64" tileheight="64" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="32" height="48" source="heights-props/watch-stone-1.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="32" height="48" source="heights-props/watch-stone-2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="32" height="48" source="heights-props/watch-stone-3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="32" height="56" source="heights-props/pine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="40" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="32" height="48" source="heights-props/young-pine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="64" height="64" source="heights-props/gateway.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="48" width="16" height="16"/>
   <object id="2" x="48" y="48" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="48" height="32" source="heights-props/long-wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="32" height="32" source="heights-props/short-wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="16" height="48" source="heights-props/column.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="16" height="32" source="heights-props/broken-column.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="32" height="24" source="heights-props/boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="16" height="16" source="heights-props/rock.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="16" height="16" source="heights-props/cairn.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="48" height="48" source="heights-props/shrine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="48" height="24"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="64" height="48" source="heights-props/glow.png"/>
 </tile>
 <tile id="15">
  <image width="40" height="32" source="heights-props/inner-glow.png"/>
 </tile>
</tileset>
