<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="player" color="#4fb85c">
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="6"/>
  <property name="radius" type="int" default="4"/>
  <property name="reach" type="int" default="2"/>
  <property name="scale" type="float" default="1"/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="hero"/>
  <property name="weapon" type="string" propertytype="halfstep.weapon" default=""/>
 </objecttype>
 <objecttype name="enemy" color="#e8434f">
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="2"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="2"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="speed" type="float" default="0.75"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="event" color="#f5b942">
  <property name="breakable" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="0"/>
  <property name="radius" type="int" default="6"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="speed" type="float" default="0.75"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="through" type="bool" default="false"/>
 </objecttype>
 <objecttype name="exit" color="#5fd8f0">
  <property name="map" type="file" default=""/>
  <property name="to" type="string" default=""/>
 </objecttype>
 <objecttype name="room" color="#a98be0"/>
 <objecttype name="collision" color="#a0a0a4"/>
 <objecttype name="chest" color="#f5b942">
  <property name="contents" type="string" propertytype="halfstep.item" default="coin"/>
  <property name="count" type="int" default="1"/>
  <property name="open_sprite" type="string" propertytype="halfstep.sprite" default="chest_open"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="chest_closed"/>
 </objecttype>
 <objecttype name="sign" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="speaker" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="sign"/>
  <property name="text" type="string" default="The words have worn away."/>
 </objecttype>
 <objecttype name="door" color="#f5b942">
  <property name="closes_on" type="string" default=""/>
  <property name="key" type="string" propertytype="halfstep.item" default=""/>
  <property name="map" type="file" default=""/>
  <property name="open_sprite" type="string" propertytype="halfstep.sprite" default="door_open"/>
  <property name="opens_on" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="door_closed"/>
  <property name="to" type="string" default=""/>
 </objecttype>
 <objecttype name="key" color="#f5b942">
  <property name="count" type="int" default="1"/>
  <property name="item" type="string" propertytype="halfstep.item" default="key"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="key"/>
 </objecttype>
 <objecttype name="pickup" color="#f5b942">
  <property name="count" type="int" default="1"/>
  <property name="item" type="string" propertytype="halfstep.item" default="coin"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="coin"/>
 </objecttype>
 <objecttype name="shop" color="#f5b942">
  <property name="goods" type="string" propertytype="halfstep.item" default="potion"/>
  <property name="goods_2" type="string" propertytype="halfstep.item" default=""/>
  <property name="goods_3" type="string" propertytype="halfstep.item" default=""/>
  <property name="greeting" type="string" default="What will it be?"/>
  <property name="money" type="string" propertytype="halfstep.item" default="coin"/>
  <property name="price" type="int" default="10"/>
  <property name="price_2" type="int" default="10"/>
  <property name="price_3" type="int" default="10"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="merchant"/>
 </objecttype>
 <objecttype name="pot" color="#f5b942">
  <property name="chance" type="int" default="100"/>
  <property name="count" type="int" default="1"/>
  <property name="drops" type="string" propertytype="halfstep.item" default=""/>
  <property name="hp" type="int" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="pot"/>
 </objecttype>
 <objecttype name="switch" color="#f5b942">
  <property name="on_sprite" type="string" propertytype="halfstep.sprite" default="switch_on"/>
  <property name="once" type="bool" default="false"/>
  <property name="plate" type="bool" default="false"/>
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="sends_off" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="switch_off"/>
 </objecttype>
 <objecttype name="push_block" color="#f5b942">
  <property name="cells" type="int" default="2"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="block"/>
 </objecttype>
 <objecttype name="save_point" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="save_point"/>
 </objecttype>
</objecttypes>
