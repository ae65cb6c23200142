<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lighthouse-props" tilewidth="48" tileheight="48" tilecount="31" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="32" height="32" source="lighthouse-props/shutter.png"/>
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="13" duration="180"/>
   <frame tileid="14" duration="180"/>
   <frame tileid="15" duration="180"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="48" height="32" source="lighthouse-props/gear-train.png"/>
  <animation>
   <frame tileid="1" duration="180"/>
   <frame tileid="16" duration="180"/>
   <frame tileid="17" duration="180"/>
   <frame tileid="18" duration="180"/>
  </animation>
 </tile>
 <tile id="2">
  <image width="16" height="32" source="lighthouse-props/pipe.png"/>
  <animation>
   <frame tileid="2" duration="180"/>
   <frame tileid="19" duration="180"/>
   <frame tileid="20" duration="180"/>
   <frame tileid="21" duration="180"/>
  </animation>
 </tile>
 <tile id="3">
  <image width="16" height="32" source="lighthouse-props/life-ring.png"/>
 </tile>
 <tile id="4">
  <image width="32" height="32" source="lighthouse-props/coat-pegs.png"/>
 </tile>
 <tile id="5">
  <image width="32" height="32" source="lighthouse-props/great-dial.png"/>
 </tile>
 <tile id="6">
  <image width="16" height="32" source="lighthouse-props/column.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="32" height="48" source="lighthouse-props/beehive-lens.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="7" duration="180"/>
   <frame tileid="22" duration="180"/>
   <frame tileid="23" duration="180"/>
   <frame tileid="24" duration="180"/>
  </animation>
 </tile>
 <tile id="8">
  <image width="16" height="24" source="lighthouse-props/watch-chair.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="32" height="24" source="lighthouse-props/log-desk.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="16" source="lighthouse-props/rope-coil.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="32" height="32" source="lighthouse-props/deep-cog.png"/>
  <animation>
   <frame tileid="11" duration="180"/>
   <frame tileid="25" duration="180"/>
   <frame tileid="26" duration="180"/>
   <frame tileid="27" duration="180"/>
  </animation>
 </tile>
 <tile id="12">
  <image width="16" height="16" source="lighthouse-props/small-deep-cog.png"/>
  <animation>
   <frame tileid="12" duration="180"/>
   <frame tileid="28" duration="180"/>
   <frame tileid="29" duration="180"/>
   <frame tileid="30" duration="180"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="32" height="32" source="lighthouse-props/shutter-2.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="32" source="lighthouse-props/shutter-3.png"/>
 </tile>
 <tile id="15">
  <image width="32" height="32" source="lighthouse-props/shutter-4.png"/>
 </tile>
 <tile id="16">
  <image width="48" height="32" source="lighthouse-props/gear-train-2.png"/>
 </tile>
 <tile id="17">
  <image width="48" height="32" source="lighthouse-props/gear-train-3.png"/>
 </tile>
 <tile id="18">
  <image width="48" height="32" source="lighthouse-props/gear-train-4.png"/>
 </tile>
 <tile id="19">
  <image width="16" height="32" source="lighthouse-props/pipe-2.png"/>
 </tile>
 <tile id="20">
  <image width="16" height="32" source="lighthouse-props/pipe-3.png"/>
 </tile>
 <tile id="21">
  <image width="16" height="32" source="lighthouse-props/pipe-4.png"/>
 </tile>
 <tile id="22">
  <image width="32" height="48" source="lighthouse-props/beehive-lens-2.png"/>
 </tile>
 <tile id="23">
  <image width="32" height="48" source="lighthouse-props/beehive-lens-3.png"/>
 </tile>
 <tile id="24">
  <image width="32" height="48" source="lighthouse-props/beehive-lens-4.png"/>
 </tile>
 <tile id="25">
  <image width="32" height="32" source="lighthouse-props/deep-cog-2.png"/>
 </tile>
 <tile id="26">
  <image width="32" height="32" source="lighthouse-props/deep-cog-3.png"/>
 </tile>
 <tile id="27">
  <image width="32" height="32" source="lighthouse-props/deep-cog-4.png"/>
 </tile>
 <tile id="28">
  <image width="16" height="16" source="lighthouse-props/small-deep-cog-2.png"/>
 </tile>
 <tile id="29">
  <image width="16" height="16" source="lighthouse-props/small-deep-cog-3.png"/>
 </tile>
 <tile id="30">
  <image width="16" height="16" source="lighthouse-props/small-deep-cog-4.png"/>
 </tile>
</tileset>
