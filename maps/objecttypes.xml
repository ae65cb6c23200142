<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="player" color="#4fb85c">
  <property name="aflame" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="6"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="radius" type="int" default="4"/>
  <property name="reach" type="int" default="2"/>
  <property name="ringing" type="int" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="hero"/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="weapon" type="string" propertytype="halfstep.weapon" default=""/>
 </objecttype>
 <objecttype name="enemy" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="2"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.75"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="event" color="#f5b942">
  <property name="breakable" type="bool" default="false"/>
  <property name="elevation" type="int" default="0"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="falls" type="bool" default="false"/>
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
  <property name="elevation" type="int" default="0"/>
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
 <objecttype name="summit_gate" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="rune_gate"/>
 </objecttype>
 <objecttype name="beacon" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="vesper" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="120"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="14"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="1.1"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="slime" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="slime"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default="wander"/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="int" default="3"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default="circle"/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="frost_slime" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="frost_slime"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default="patrol"/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="poacher" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default="arrow"/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="poacher"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="100"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="int" default="10"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="archer"/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default="circle"/>
  <property name="warn" type="int" default="30"/>
 </objecttype>
 <objecttype name="bat" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="bat"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default="wander"/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="int" default="4"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default="circle"/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="wisp" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default="dust"/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="wisp"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default="wander"/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="110"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="int" default="9"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default="circle"/>
  <property name="warn" type="int" default="30"/>
 </objecttype>
 <objecttype name="mothling" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="true"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="mothling"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="int" default="5"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default="circle"/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="beetle" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="beetle"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="knight" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="knight"/>
  <property name="knockback" type="int" default="1"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="golem" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="golem"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="13"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="warning" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="danger_ring"/>
  <property name="through" type="bool" default="true"/>
  <property name="ticks" type="int" default="48"/>
 </objecttype>
 <objecttype name="turret" color="#f5b942">
  <property name="delay" type="int" default="0"/>
  <property name="fan" type="int" default="1"/>
  <property name="pause" type="int" default="80"/>
  <property name="script" type="string" default=""/>
  <property name="shots" type="int" default="3"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="turret"/>
  <property name="stops_on" type="string" default=""/>
 </objecttype>
 <objecttype name="barbs" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="spikes"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="herb" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="moonherb"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="angler" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="fisher"/>
 </objecttype>
 <objecttype name="cracked_cliff" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="watchman" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="every" type="int" default="120"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="2"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default="none"/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="true"/>
  <property name="sight" type="int" default="4"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.55"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="guard"/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="turns" type="int" default="0"/>
  <property name="vision" type="string" propertytype="halfstep.vision" default="cone"/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="hiding_place" color="#f5b942">
  <property name="called" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="sentry" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="guard"/>
 </objecttype>
 <objecttype name="off_duty" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="guard"/>
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="keep_key" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="fort_key"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="keep_door" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="captain" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="captain"/>
 </objecttype>
 <objecttype name="lit_bomb" color="#f5b942">
  <property name="falls" type="bool" default="true"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="bomb_lit"/>
 </objecttype>
 <objecttype name="burst" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="explosion"/>
 </objecttype>
 <objecttype name="altar" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="rune_gate" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="rune_gate"/>
 </objecttype>
 <objecttype name="swarmer" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hearts" type="int" default="3"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="2"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default="chase"/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.75"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="loose_coin" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="coin_spin"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="loose_heart" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="heart"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="glint" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="sparkle"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="tuft" color="#f5b942">
  <property name="breakable" type="bool" default="true"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="grass"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="bramble" color="#f5b942">
  <property name="breakable" type="bool" default="true"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="bramble"/>
 </objecttype>
 <objecttype name="jar" color="#f5b942">
  <property name="breakable" type="bool" default="true"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="pot"/>
 </objecttype>
 <objecttype name="coffer" color="#f5b942">
  <property name="appears_on" type="string" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="line" type="string" default=""/>
  <property name="prize" type="string" propertytype="halfstep.item" default=""/>
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="shrine" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="save_point"/>
 </objecttype>
 <objecttype name="detail" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="glow" color="#f5b942">
  <property name="reach" type="int" default="48"/>
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="gloom" color="#f5b942">
  <property name="percent" type="int" default="30"/>
  <property name="reach" type="int" default="80"/>
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="milestone" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="flutterer" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="0.4"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="butterfly"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="doorway" color="#f5b942">
  <property name="map" type="file" default=""/>
  <property name="script" type="string" default=""/>
  <property name="to" type="string" default=""/>
 </objecttype>
 <objecttype name="gate" color="#f5b942">
  <property name="needs" type="int" default="1"/>
  <property name="opens_on" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="side" type="bool" default="false"/>
  <property name="text" type="string" default="The bars will not move. Something else must raise them."/>
 </objecttype>
 <objecttype name="shutter" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="side" type="bool" default="false"/>
 </objecttype>
 <objecttype name="lock" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="ambush" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="puzzle" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="plate" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="stone" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="1"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="block"/>
 </objecttype>
 <objecttype name="cold_brazier" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="torch_out"/>
 </objecttype>
 <objecttype name="brazier" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="torch_lit"/>
 </objecttype>
 <objecttype name="dark_room" color="#f5b942">
  <property name="ends_on" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="usual" type="int" default="24"/>
 </objecttype>
 <objecttype name="eye" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
 </objecttype>
 <objecttype name="tablet" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="tablet"/>
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="opening" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="great_lamp" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="lamp_mark" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="quest_mark"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="pest" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="2"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default="wander"/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="false"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.3"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="slime"/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="east_road" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="keeper" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="elder"/>
 </objecttype>
 <objecttype name="farmer" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="villager"/>
 </objecttype>
 <objecttype name="child" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="0.9"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="pip"/>
 </objecttype>
 <objecttype name="grandmother" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="granny"/>
 </objecttype>
 <objecttype name="cat" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="0.5"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="cat"/>
 </objecttype>
 <objecttype name="hen" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="0.5"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="hen"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="herbalist" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="mira"/>
 </objecttype>
 <objecttype name="shopkeeper" color="#f5b942">
  <property name="greeting" type="string" default="End of the world sale! Everything costs what it did yesterday."/>
  <property name="news" type="string" default="World saved sale! Everything costs what it did yesterday."/>
  <property name="portrait" type="string" propertytype="halfstep.sprite" default="dabb_face"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="merchant"/>
  <property name="too_full" type="string" default="You couldn't carry it all. I admire the ambition."/>
  <property name="too_poor" type="string" default="I'd give you credit, but look where you're going."/>
  <property name="trader" type="string" default="Dabb"/>
 </objecttype>
 <objecttype name="dusk" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="ramp" color="#a0a0a4"/>
 <objecttype name="sleeper" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="vesper_asleep"/>
 </objecttype>
 <objecttype name="caltrops" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="spikes"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="teacher" color="#f5b942">
  <property name="lesson" type="string" propertytype="halfstep.lesson row" default=""/>
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="within" type="int" default="56"/>
 </objecttype>
 <objecttype name="knot" color="#f5b942">
  <property name="hp" type="int" default="2"/>
  <property name="respawn" type="bool" default="false"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="knot"/>
 </objecttype>
 <objecttype name="chime" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="chime"/>
 </objecttype>
 <objecttype name="peal" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="tansy" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default="pebble"/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="player"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="6"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="110"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="1.2"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="14"/>
 </objecttype>
 <objecttype name="remark" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="ferry" color="#f5b942">
  <property name="here" type="string" propertytype="halfstep.landing row" default="quay"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="ferry"/>
 </objecttype>
 <objecttype name="bottle_post" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="bottle"/>
  <property name="text" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="coast_foe" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default=""/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="toad" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="toad"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="midge" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="midge"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="5"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="gull" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="gull"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="10"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="limpet" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="limpet"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="lurker" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="lurker"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="hermit" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="hermit"/>
  <property name="knockback" type="int" default="1"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="cast_shell" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="hermit_shell"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="prism" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="prism"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="10"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="great_foe" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="66"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="creature" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default=""/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="meridian" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="72"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="14"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="far_lamp" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="old_lure" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="66"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="20"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="lure"/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="lamp_light" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="retired_lure" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="lure_keyless"/>
 </objecttype>
 <objecttype name="warden" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="24"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="13"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.5"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="golem"/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="petrel_homecoming" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="onlooker" color="#f5b942">
  <property name="facing" type="string" propertytype="halfstep.facing" default="right"/>
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="hook_post" color="#f5b942">
  <property name="radius" type="int" default="9"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="hook_post"/>
 </objecttype>
 <objecttype name="hook_load" color="#f5b942">
  <property name="radius" type="int" default="9"/>
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="hook_claw" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="hook_claw"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="old_sailor" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="barnaby"/>
 </objecttype>
 <objecttype name="mill_task" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
 </objecttype>
 <objecttype name="mill_guide" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="mill_lock" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="side" type="bool" default="false"/>
 </objecttype>
 <objecttype name="lever" color="#f5b942">
  <property name="radius" type="int" default="9"/>
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
 </objecttype>
 <objecttype name="sluice" color="#f5b942">
  <property name="hears" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="water" type="string" default=""/>
 </objecttype>
 <objecttype name="onslaught" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="waves" type="int" default="2"/>
 </objecttype>
 <objecttype name="bolthole" color="#f5b942">
  <property name="count" type="int" default="1"/>
  <property name="foe" type="string" propertytype="halfstep.class" default=""/>
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="wave" type="int" default="1"/>
 </objecttype>
 <objecttype name="crate" color="#f5b942">
  <property name="radius" type="int" default="9"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="ring_crate"/>
 </objecttype>
 <objecttype name="crate_plate" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="hoist" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="rover" color="#f5b942">
  <property name="radius" type="int" default="9"/>
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="0.6"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="rover"/>
  <property name="tiles" type="int" default="6"/>
  <property name="way" type="string" propertytype="halfstep.direction" default="down"/>
 </objecttype>
 <objecttype name="mill_relay" color="#f5b942">
  <property name="hears" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="sea_fog" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="fogling" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="1"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="haunt" type="object" default="0"/>
  <property name="hitColour" type="color" default="#ff8cd0ec"/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="2"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="knockback" type="int" default="2"/>
  <property name="lair" type="object" default="0"/>
  <property name="leash" type="int" default="120"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.5"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="fogged_lamp" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="fish_market" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="harbourmaster" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="quill"/>
 </objecttype>
 <objecttype name="quay_mark" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="quest_mark"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="quay_road" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="beachcomber" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="0.8"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="minnow"/>
 </objecttype>
 <objecttype name="lookout" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="sailor"/>
 </objecttype>
 <objecttype name="netmender" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="sailor"/>
 </objecttype>
 <objecttype name="fishmonger" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="sailor"/>
 </objecttype>
 <objecttype name="quay_cat" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="cat"/>
 </objecttype>
 <objecttype name="innkeeper" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="bram"/>
 </objecttype>
 <objecttype name="deckhand" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="sailor"/>
 </objecttype>
 <objecttype name="second_opening" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="early_remark" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="late_remark" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="shepherd" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="hob"/>
 </objecttype>
 <objecttype name="flock_ewe" color="#f5b942">
  <property name="after" type="int" default="0"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="ewe"/>
 </objecttype>
 <objecttype name="stray_ewe" color="#f5b942">
  <property name="line" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="2"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="ewe"/>
 </objecttype>
 <objecttype name="bolting_ewe" color="#f5b942">
  <property name="line" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="2.6"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="ewe"/>
  <property name="stamina" type="int" default="5"/>
 </objecttype>
 <objecttype name="ewe_run" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="winch" color="#f5b942">
  <property name="lowers" type="string" default=""/>
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="field_gate" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="cairn" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="cairn"/>
 </objecttype>
 <objecttype name="cliff_gate" color="#f5b942">
  <property name="map" type="file" default=""/>
  <property name="script" type="string" default=""/>
  <property name="to" type="string" default=""/>
 </objecttype>
 <objecttype name="rousing_stone" color="#f5b942">
  <property name="first" type="string" propertytype="halfstep.class" default=""/>
  <property name="script" type="string" default=""/>
  <property name="second" type="string" propertytype="halfstep.class" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="tablet"/>
  <property name="text" type="string" default=""/>
  <property name="third" type="string" propertytype="halfstep.class" default=""/>
 </objecttype>
 <objecttype name="rousing_spot" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="marsh_lantern" color="#f5b942">
  <property name="burns" type="int" default="0"/>
  <property name="radius" type="int" default="9"/>
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="sunken_walk" color="#f5b942">
  <property name="risen" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="sunk" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="within" type="int" default="0"/>
 </objecttype>
 <objecttype name="heron" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="marsh_heron"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="optic" color="#f5b942">
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="sun_lamp" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="sun_lamp"/>
 </objecttype>
 <objecttype name="sun_spark" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="way" type="string" propertytype="halfstep.direction" default="down"/>
 </objecttype>
 <objecttype name="fixed_mirror" color="#f5b942">
  <property name="rising" type="bool" default="true"/>
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="swivel" color="#f5b942">
  <property name="rising" type="bool" default="true"/>
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="mirror_block" color="#f5b942">
  <property name="rising" type="bool" default="true"/>
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="1"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="block_rising"/>
 </objecttype>
 <objecttype name="dark_crystal" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
 </objecttype>
 <objecttype name="sun_crystal" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
 </objecttype>
 <objecttype name="clock_crystal" color="#f5b942">
  <property name="lasts" type="int" default="300"/>
  <property name="script" type="string" default=""/>
  <property name="sends" type="string" default=""/>
 </objecttype>
 <objecttype name="telltale" color="#f5b942">
  <property name="hears" type="string" default=""/>
  <property name="script" type="string" default=""/>
 </objecttype>
 <objecttype name="tower_watch" color="#f5b942">
  <property name="key_step" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="tower_room" color="#f5b942">
  <property name="ends" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="twin_gate" color="#f5b942">
  <property name="also_on" type="string" default=""/>
  <property name="needs" type="int" default="2"/>
  <property name="opens_on" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="side" type="bool" default="false"/>
  <property name="text" type="string" default="The bars will not move. Something else must raise them."/>
 </objecttype>
 <objecttype name="searchlight" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="starts_on" type="string" default=""/>
  <property name="stops_on" type="string" default=""/>
 </objecttype>
 <objecttype name="sunken_hook_post" color="#f5b942">
  <property name="radius" type="int" default="9"/>
  <property name="rises_on" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="hook_post"/>
 </objecttype>
 <objecttype name="aside" color="#f5b942">
  <property name="hears" type="string" default=""/>
  <property name="script" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="logbook" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="keg_rack" color="#f5b942">
  <property name="cells" type="int" default="40"/>
  <property name="pause" type="int" default="130"/>
  <property name="script" type="string" default=""/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="keg_rack"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="keg" color="#f5b942">
  <property name="breakable" type="bool" default="true"/>
  <property name="cells" type="int" default="40"/>
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="1.75"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="keg"/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="headland_view" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="bottle_remark" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
 </objecttype>
 <objecttype name="ledge_limpet" color="#e8434f">
  <property name="aflame" type="int" default="0"/>
  <property name="bullet" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="damage" type="int" default="0"/>
  <property name="elevation" type="int" default="0"/>
  <property name="experience" type="int" default="1"/>
  <property name="facing" type="string" propertytype="halfstep.facing" default="down"/>
  <property name="faction" type="string" default="enemy"/>
  <property name="fly" type="bool" default="false"/>
  <property name="hitColour" type="color" default=""/>
  <property name="hitHeight" type="int" default="16"/>
  <property name="hitWidth" type="int" default="16"/>
  <property name="hp" type="int" default="999"/>
  <property name="is_open" type="bool" default="false"/>
  <property name="keepAway" type="float" default="0"/>
  <property name="kind" type="string" propertytype="halfstep.breed row" default="limpet"/>
  <property name="knockback" type="int" default="0"/>
  <property name="lair" type="object" default="0"/>
  <property name="min_hp" type="int" default="0"/>
  <property name="move" type="string" propertytype="halfstep.move" default=""/>
  <property name="onSight" type="string" propertytype="halfstep.onSight" default=""/>
  <property name="radius" type="int" default="6"/>
  <property name="reach" type="int" default="0"/>
  <property name="reload" type="int" default="60"/>
  <property name="respawn" type="bool" default="true"/>
  <property name="ringing" type="int" default="0"/>
  <property name="route" type="object" default="0"/>
  <property name="scale" type="float" default="1"/>
  <property name="script" type="string" default=""/>
  <property name="shape" type="string" propertytype="halfstep.shape" default="circle"/>
  <property name="shining" type="int" default="0"/>
  <property name="shots" type="int" default="0"/>
  <property name="showSight" type="bool" default="false"/>
  <property name="sight" type="float" default="0"/>
  <property name="slant" type="int" default="0"/>
  <property name="speed" type="float" default="0.001"/>
  <property name="spread" type="int" default="150"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default=""/>
  <property name="struck_by" type="string" propertytype="halfstep.bullet" default=""/>
  <property name="through" type="bool" default="false"/>
  <property name="tint" type="color" default=""/>
  <property name="vision" type="string" propertytype="halfstep.vision" default=""/>
  <property name="warn" type="int" default="24"/>
 </objecttype>
 <objecttype name="vista" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="through" type="bool" default="true"/>
  <property name="view" type="object" default="0"/>
 </objecttype>
 <objecttype name="sack" color="#f5b942">
  <property name="script" type="string" default=""/>
  <property name="speed" type="float" default="1"/>
  <property name="sprite" type="string" propertytype="halfstep.sprite" default="flour_sack"/>
 </objecttype>
</objecttypes>
