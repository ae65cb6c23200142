<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mill-props" tilewidth="64" tileheight="64" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="64" source="mill-props/waterwheel.png"/>
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="4" duration="180"/>
   <frame tileid="5" duration="180"/>
   <frame tileid="6" duration="180"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="48" height="48" source="mill-props/small-waterwheel.png"/>
  <animation>
   <frame tileid="1" duration="180"/>
   <frame tileid="7" duration="180"/>
   <frame tileid="8" duration="180"/>
   <frame tileid="9" duration="180"/>
  </animation>
 </tile>
 <tile id="2">
  <image width="48" height="32" source="mill-props/gears.png"/>
  <animation>
   <frame tileid="2" duration="180"/>
   <frame tileid="10" duration="180"/>
   <frame tileid="11" duration="180"/>
   <frame tileid="12" duration="180"/>
  </animation>
 </tile>
 <tile id="3">
  <image width="32" height="40" source="mill-props/millstone.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="180"/>
   <frame tileid="13" duration="180"/>
   <frame tileid="14" duration="180"/>
   <frame tileid="15" duration="180"/>
  </animation>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="mill-props/waterwheel-2.png"/>
 </tile>
 <tile id="5">
  <image width="64" height="64" source="mill-props/waterwheel-3.png"/>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="mill-props/waterwheel-4.png"/>
 </tile>
 <tile id="7">
  <image width="48" height="48" source="mill-props/small-waterwheel-2.png"/>
 </tile>
 <tile id="8">
  <image width="48" height="48" source="mill-props/small-waterwheel-3.png"/>
 </tile>
 <tile id="9">
  <image width="48" height="48" source="mill-props/small-waterwheel-4.png"/>
 </tile>
 <tile id="10">
  <image width="48" height="32" source="mill-props/gears-2.png"/>
 </tile>
 <tile id="11">
  <image width="48" height="32" source="mill-props/gears-3.png"/>
 </tile>
 <tile id="12">
  <image width="48" height="32" source="mill-props/gears-4.png"/>
 </tile>
 <tile id="13">
  <image width="32" height="40" source="mill-props/millstone-2.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="40" source="mill-props/millstone-3.png"/>
 </tile>
 <tile id="15">
  <image width="32" height="40" source="mill-props/millstone-4.png"/>
 </tile>
</tileset>
