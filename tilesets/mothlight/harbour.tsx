<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="harbour" tilewidth="128" tileheight="128" tilecount="60" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="120" source="harbour/white-house.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="64" width="56" height="56"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="64" height="120" source="harbour/pink-house.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="64" width="56" height="56"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="64" height="120" source="harbour/blue-house.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="64" width="56" height="56"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="64" height="120" source="harbour/yellow-house.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="64" width="56" height="56"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="56" height="112" source="harbour/net-loft.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="56" width="48" height="56"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="96" height="112" source="harbour/chandlery.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="56" width="88" height="56"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="128" height="128" source="harbour/inn.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="72" width="112" height="56"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="88" height="112" source="harbour/harbour-office.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="56" width="80" height="56"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="72" height="72" source="harbour/red-smack.png"/>
  <animation>
   <frame tileid="8" duration="180"/>
   <frame tileid="42" duration="180"/>
   <frame tileid="43" duration="180"/>
   <frame tileid="44" duration="180"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="72" height="72" source="harbour/black-smack.png"/>
  <animation>
   <frame tileid="9" duration="180"/>
   <frame tileid="45" duration="180"/>
   <frame tileid="46" duration="180"/>
   <frame tileid="47" duration="180"/>
  </animation>
 </tile>
 <tile id="10">
  <image width="56" height="56" source="harbour/blue-stall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="56" height="16"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="56" height="56" source="harbour/red-stall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="56" height="16"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="32" source="harbour/net-rack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="48" height="8"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="32" source="harbour/fish-rack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="48" height="8"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="32" source="harbour/candle-rack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="48" height="8"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="24" source="harbour/lobster-pots.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="24" height="24" source="harbour/fish-box.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="16"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="16" source="harbour/bollard.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="24" source="harbour/gull.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="180"/>
   <frame tileid="48" duration="180"/>
   <frame tileid="49" duration="180"/>
   <frame tileid="50" duration="180"/>
   <frame tileid="51" duration="180"/>
   <frame tileid="52" duration="180"/>
   <frame tileid="53" duration="180"/>
   <frame tileid="54" duration="180"/>
   <frame tileid="55" duration="180"/>
   <frame tileid="56" duration="180"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="48" height="64" source="harbour/crane.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="56" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="24" source="harbour/upturned-boat.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="32" height="24" source="harbour/sea-rock.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="40" source="harbour/lit-lamp.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="24" height="32" source="harbour/fog-bell.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="24" height="8"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <image width="16" height="16" source="harbour/rope.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="16" source="harbour/anchor.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <image width="16" height="16" source="harbour/life-ring.png"/>
 </tile>
 <tile id="27">
  <image width="16" height="16" source="harbour/wrack.png"/>
 </tile>
 <tile id="28">
  <image width="16" height="16" source="harbour/starfish.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="40" source="harbour/candle-stand.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="40" source="harbour/tallow-vat.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="30" duration="180"/>
   <frame tileid="57" duration="180"/>
   <frame tileid="58" duration="180"/>
   <frame tileid="59" duration="180"/>
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="harbour/barrel-table.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <image width="48" height="24" source="harbour/wall-net.png"/>
 </tile>
 <tile id="33">
  <image width="24" height="24" source="harbour/ships-wheel.png"/>
 </tile>
 <tile id="34">
  <image width="48" height="48" source="harbour/sea-stack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="48" height="24"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="32" height="32" source="harbour/fogged-panes.png"/>
 </tile>
 <tile id="36">
  <image width="48" height="48" source="harbour/compass-rose.png"/>
 </tile>
 <tile id="37">
  <image width="80" height="48" source="harbour/blue-rug.png"/>
 </tile>
 <tile id="38">
  <image width="96" height="48" source="harbour/green-rug.png"/>
 </tile>
 <tile id="39">
  <image width="48" height="32" source="harbour/boot-prints.png"/>
 </tile>
 <tile id="40">
  <image width="32" height="16" source="harbour/spilt-wax.png"/>
 </tile>
 <tile id="41">
  <image width="16" height="16" source="harbour/cat.png"/>
 </tile>
 <tile id="42">
  <image width="72" height="72" source="harbour/red-smack-2.png"/>
 </tile>
 <tile id="43">
  <image width="72" height="72" source="harbour/red-smack-3.png"/>
 </tile>
 <tile id="44">
  <image width="72" height="72" source="harbour/red-smack-4.png"/>
 </tile>
 <tile id="45">
  <image width="72" height="72" source="harbour/black-smack-2.png"/>
 </tile>
 <tile id="46">
  <image width="72" height="72" source="harbour/black-smack-3.png"/>
 </tile>
 <tile id="47">
  <image width="72" height="72" source="harbour/black-smack-4.png"/>
 </tile>
 <tile id="48">
  <image width="16" height="24" source="harbour/gull-2.png"/>
 </tile>
 <tile id="49">
  <image width="16" height="24" source="harbour/gull-3.png"/>
 </tile>
 <tile id="50">
  <image width="16" height="24" source="harbour/gull-4.png"/>
 </tile>
 <tile id="51">
  <image width="16" height="24" source="harbour/gull-5.png"/>
 </tile>
 <tile id="52">
  <image width="16" height="24" source="harbour/gull-6.png"/>
 </tile>
 <tile id="53">
  <image width="16" height="24" source="harbour/gull-7.png"/>
 </tile>
 <tile id="54">
  <image width="16" height="24" source="harbour/gull-8.png"/>
 </tile>
 <tile id="55">
  <image width="16" height="24" source="harbour/gull-9.png"/>
 </tile>
 <tile id="56">
  <image width="16" height="24" source="harbour/gull-10.png"/>
 </tile>
 <tile id="57">
  <image width="32" height="40" source="harbour/tallow-vat-2.png"/>
 </tile>
 <tile id="58">
  <image width="32" height="40" source="harbour/tallow-vat-3.png"/>
 </tile>
 <tile id="59">
  <image width="32" height="40" source="harbour/tallow-vat-4.png"/>
 </tile>
</tileset>
