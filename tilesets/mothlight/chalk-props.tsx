<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="chalk-props" tilewidth="80" tileheight="111" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="16" height="9" source="chalk-props/thrift.png"/>
 </tile>
 <tile id="1">
  <image width="16" height="7" source="chalk-props/grass.png"/>
 </tile>
 <tile id="2">
  <image width="16" height="14" source="chalk-props/marram.png"/>
 </tile>
 <tile id="3">
  <image width="16" height="7" source="chalk-props/nest.png"/>
 </tile>
 <tile id="4">
  <image width="16" height="4" source="chalk-props/shells.png"/>
 </tile>
 <tile id="5">
  <image width="16" height="32" source="chalk-props/ivy.png"/>
 </tile>
 <tile id="6">
  <image width="16" height="32" source="chalk-props/kelp.png"/>
 </tile>
 <tile id="7">
  <image width="32" height="18" source="chalk-props/boulder.png"/>
 </tile>
 <tile id="8">
  <image width="24" height="13" source="chalk-props/wet-rock.png"/>
 </tile>
 <tile id="9">
  <image width="64" height="47" source="chalk-props/hawthorn.png"/>
 </tile>
 <tile id="10">
  <image width="80" height="55" source="chalk-props/wreck.png"/>
 </tile>
 <tile id="11">
  <image width="16" height="16" source="chalk-props/ammonite.png"/>
 </tile>
 <tile id="12">
  <image width="80" height="111" source="chalk-props/far-light.png"/>
 </tile>
 <tile id="13">
  <image width="80" height="79" source="chalk-props/crane.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="14" source="chalk-props/fence.png"/>
 </tile>
</tileset>
