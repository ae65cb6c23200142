<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town" tilewidth="128" tileheight="128" tilecount="68" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="112" height="112" source="town/keepers-house.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="48" width="96" height="64"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="104" height="96" source="town/shop.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="32" width="80" height="64"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="96" height="88" source="town/herbalists-cottage.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="80" height="64"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="88" height="104" source="town/barn.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="72" height="72"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="96" height="120" source="town/windmill.png"/>
  <objectgroup draworder="index">
   <object id="1" x="24" y="88" width="48" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="180"/>
   <frame tileid="45" duration="180"/>
   <frame tileid="46" duration="180"/>
   <frame tileid="47" duration="180"/>
   <frame tileid="48" duration="180"/>
   <frame tileid="49" duration="180"/>
   <frame tileid="50" duration="180"/>
   <frame tileid="51" duration="180"/>
   <frame tileid="52" duration="180"/>
   <frame tileid="53" duration="180"/>
   <frame tileid="54" duration="180"/>
   <frame tileid="55" duration="180"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="counter" type="bool" value="true"/>
  </properties>
  <image width="48" height="56" source="town/stall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="40" source="town/street-lamp.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="24" source="town/bench.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="8"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="64" height="40" source="town/washing-line.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="8" height="8"/>
   <object id="2" x="56" y="32" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="180"/>
   <frame tileid="56" duration="180"/>
   <frame tileid="57" duration="180"/>
   <frame tileid="58" duration="180"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="32" height="40" source="town/haystack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="town/scarecrow.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="town/beehives.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="180"/>
   <frame tileid="59" duration="180"/>
   <frame tileid="60" duration="180"/>
   <frame tileid="61" duration="180"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="16" height="24" source="town/flower-tub.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="40" height="32" source="town/hand-cart.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="40" height="16"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="16" source="town/cabbages.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="48" height="8"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="24" source="town/wheat.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="48" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="15" duration="180"/>
   <frame tileid="62" duration="180"/>
   <frame tileid="63" duration="180"/>
   <frame tileid="64" duration="180"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="16" source="town/pumpkins.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="48" height="8"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="64" height="56" source="town/tilled-bed.png"/>
 </tile>
 <tile id="18">
  <image width="64" height="64" source="town/village-arch.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="56" width="16" height="8"/>
   <object id="2" x="48" y="56" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="32" height="64" source="town/birch.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="56" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="64" height="72" source="town/willow.png"/>
  <objectgroup draworder="index">
   <object id="1" x="24" y="56" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="48" height="64" source="town/apple-tree.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="48" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="24" source="town/fallen-log.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="64" height="56" source="town/ruined-arch.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="16" height="16"/>
   <object id="2" x="48" y="40" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <image width="16" height="32" source="town/broken-column.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="24" source="town/rowing-boat.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <image width="32" height="48" source="town/jetty.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="24" source="town/palisade.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="48" height="8"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <image width="32" height="40" source="town/shrine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="128" height="128" source="town/keep.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="48" height="88"/>
   <object id="2" x="48" y="40" width="32" height="72"/>
   <object id="3" x="80" y="40" width="48" height="88"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <image width="112" height="80" source="town/barracks.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="96" height="56"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="64" height="48" source="town/hay-wagon.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="56" height="24"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="40" source="town/ballista.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="16" width="32" height="24"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <image width="32" height="40" source="town/barrel-stack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="24"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <image width="16" height="40" source="town/hedge.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="16" height="40" source="town/hedge-west.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <image width="16" height="40" source="town/hedge-middle.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <image width="16" height="40" source="town/hedge-east.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <image width="64" height="40" source="town/hedge-long.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <image width="16" height="40" source="town/hedge-down.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <image width="64" height="40" source="town/crate-stack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="56" source="town/flag.png"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="48" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="41" duration="180"/>
   <frame tileid="65" duration="180"/>
   <frame tileid="66" duration="180"/>
   <frame tileid="67" duration="180"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="town/dummy.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="48" height="32" source="town/map-table.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <image width="32" height="24" source="town/trough.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="45">
  <image width="96" height="120" source="town/windmill-2.png"/>
 </tile>
 <tile id="46">
  <image width="96" height="120" source="town/windmill-3.png"/>
 </tile>
 <tile id="47">
  <image width="96" height="120" source="town/windmill-4.png"/>
 </tile>
 <tile id="48">
  <image width="96" height="120" source="town/windmill-5.png"/>
 </tile>
 <tile id="49">
  <image width="96" height="120" source="town/windmill-6.png"/>
 </tile>
 <tile id="50">
  <image width="96" height="120" source="town/windmill-7.png"/>
 </tile>
 <tile id="51">
  <image width="96" height="120" source="town/windmill-8.png"/>
 </tile>
 <tile id="52">
  <image width="96" height="120" source="town/windmill-9.png"/>
 </tile>
 <tile id="53">
  <image width="96" height="120" source="town/windmill-10.png"/>
 </tile>
 <tile id="54">
  <image width="96" height="120" source="town/windmill-11.png"/>
 </tile>
 <tile id="55">
  <image width="96" height="120" source="town/windmill-12.png"/>
 </tile>
 <tile id="56">
  <image width="64" height="40" source="town/washing-line-2.png"/>
 </tile>
 <tile id="57">
  <image width="64" height="40" source="town/washing-line-3.png"/>
 </tile>
 <tile id="58">
  <image width="64" height="40" source="town/washing-line-4.png"/>
 </tile>
 <tile id="59">
  <image width="32" height="32" source="town/beehives-2.png"/>
 </tile>
 <tile id="60">
  <image width="32" height="32" source="town/beehives-3.png"/>
 </tile>
 <tile id="61">
  <image width="32" height="32" source="town/beehives-4.png"/>
 </tile>
 <tile id="62">
  <image width="48" height="24" source="town/wheat-2.png"/>
 </tile>
 <tile id="63">
  <image width="48" height="24" source="town/wheat-3.png"/>
 </tile>
 <tile id="64">
  <image width="48" height="24" source="town/wheat-4.png"/>
 </tile>
 <tile id="65">
  <image width="48" height="56" source="town/flag-2.png"/>
 </tile>
 <tile id="66">
  <image width="48" height="56" source="town/flag-3.png"/>
 </tile>
 <tile id="67">
  <image width="48" height="56" source="town/flag-4.png"/>
 </tile>
</tileset>
