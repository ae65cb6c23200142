<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="millpool-props" tilewidth="96" tileheight="88" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="96" height="88" source="millpool-props/wheel.png"/>
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="3" duration="180"/>
   <frame tileid="4" duration="180"/>
   <frame tileid="5" duration="180"/>
   <frame tileid="6" duration="180"/>
   <frame tileid="7" duration="180"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="48" height="48" source="millpool-props/sluice.png"/>
  <animation>
   <frame tileid="1" duration="180"/>
   <frame tileid="8" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="10" duration="180"/>
  </animation>
 </tile>
 <tile id="2">
  <image width="16" height="16" source="millpool-props/ripples.png"/>
  <animation>
   <frame tileid="2" duration="180"/>
   <frame tileid="11" duration="180"/>
   <frame tileid="12" duration="180"/>
   <frame tileid="13" duration="180"/>
  </animation>
 </tile>
 <tile id="3">
  <image width="96" height="88" source="millpool-props/wheel-2.png"/>
 </tile>
 <tile id="4">
  <image width="96" height="88" source="millpool-props/wheel-3.png"/>
 </tile>
 <tile id="5">
  <image width="96" height="88" source="millpool-props/wheel-4.png"/>
 </tile>
 <tile id="6">
  <image width="96" height="88" source="millpool-props/wheel-5.png"/>
 </tile>
 <tile id="7">
  <image width="96" height="88" source="millpool-props/wheel-6.png"/>
 </tile>
 <tile id="8">
  <image width="48" height="48" source="millpool-props/sluice-2.png"/>
 </tile>
 <tile id="9">
  <image width="48" height="48" source="millpool-props/sluice-3.png"/>
 </tile>
 <tile id="10">
  <image width="48" height="48" source="millpool-props/sluice-4.png"/>
 </tile>
 <tile id="11">
  <image width="16" height="16" source="millpool-props/ripples-2.png"/>
 </tile>
 <tile id="12">
  <image width="16" height="16" source="millpool-props/ripples-3.png"/>
 </tile>
 <tile id="13">
  <image width="16" height="16" source="millpool-props/ripples-4.png"/>
 </tile>
</tileset>
