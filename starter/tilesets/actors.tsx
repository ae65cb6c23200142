<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="actors" tilewidth="16" tileheight="24" tilecount="24" columns="8">
 <image source="actors.png" width="128" height="72"/>
 <tile id="0" type="enemy">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="slime"/>
  </properties>
 </tile>
 <tile id="1" type="enemy">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="bat"/>
  </properties>
 </tile>
 <tile id="2" type="enemy">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="guard"/>
  </properties>
 </tile>
 <tile id="3" type="enemy">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="archer"/>
  </properties>
 </tile>
 <tile id="4" type="enemy">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="knight"/>
  </properties>
 </tile>
 <tile id="5" type="enemy">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="turret"/>
  </properties>
 </tile>
 <tile id="6" type="event">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="villager"/>
  </properties>
 </tile>
 <tile id="7" type="event">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="elder"/>
  </properties>
 </tile>
 <tile id="8" type="chest">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="chest_closed"/>
  </properties>
 </tile>
 <tile id="9" type="door">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="door_closed"/>
  </properties>
 </tile>
 <tile id="10" type="sign">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="sign"/>
  </properties>
 </tile>
 <tile id="11" type="pot">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="pot"/>
  </properties>
 </tile>
 <tile id="12" type="key">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="key"/>
  </properties>
 </tile>
 <tile id="13" type="pickup">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="coin"/>
  </properties>
 </tile>
 <tile id="14" type="switch">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="switch_off"/>
  </properties>
 </tile>
 <tile id="15" type="push_block">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="block"/>
  </properties>
 </tile>
 <tile id="16" type="save_point">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="save_point"/>
  </properties>
 </tile>
 <tile id="17" type="shop">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="merchant"/>
  </properties>
 </tile>
 <tile id="18" type="event">
  <properties>
   <property name="sprite" propertytype="halfstep.sprite" value="torch_lit"/>
  </properties>
 </tile>
</tileset>
