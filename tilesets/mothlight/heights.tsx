<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="heights" tilewidth="16" tileheight="16" tilecount="384" columns="24">
 <image source="heights.png" width="384" height="256"/>
 <tile id="88">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="88" duration="180"/>
   <frame tileid="136" duration="180"/>
   <frame tileid="184" duration="180"/>
   <frame tileid="232" duration="180"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="112" duration="180"/>
   <frame tileid="160" duration="180"/>
   <frame tileid="208" duration="180"/>
   <frame tileid="256" duration="180"/>
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="361">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="362">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="363">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="364">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="365">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="366">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="367">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="368">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="369">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="370">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="371">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="372">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="373">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="374">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="375">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Plateau" type="corner" tile="-1">
   <wangcolor name="Plateau" color="#4a4f6e" tile="14" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="30" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="31" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="32" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="59" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Snow" type="corner" tile="-1">
   <wangcolor name="Snow" color="#c9ccc6" tile="86" probability="1"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="74" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="78" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="80" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="83" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="84" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="103" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="105" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="123" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="124" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="128" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Paving" type="corner" tile="-1">
   <wangcolor name="Stone" color="#b6b5ad" tile="158" probability="1"/>
   <wangtile tileid="144" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="145" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="147" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="148" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="151" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="153" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="155" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="157" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="168" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="171" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="172" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="173" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="174" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="175" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="176" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="177" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="179" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="180" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="181" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="183" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="192" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="195" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="196" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="198" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="199" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="200" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="201" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="202" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="203" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="205" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Cliff" type="corner" tile="-1">
   <wangcolor name="Cliff" color="#6f7791" tile="230" probability="1"/>
   <wangtile tileid="216" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="217" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="218" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="219" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="220" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="221" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="222" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="223" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="224" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="225" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="227" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="228" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="240" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="241" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="243" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="244" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="245" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="246" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="247" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="248" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="249" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="250" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="251" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="252" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="253" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="264" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="265" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="266" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="267" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="268" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="269" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="270" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="271" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="272" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="273" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="274" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="275" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="276" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="277" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="279" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Cliff foot" type="corner" tile="-1">
   <wangcolor name="Cliff foot" color="#2e2d4d" tile="302" probability="1"/>
   <wangtile tileid="288" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="289" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="290" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="291" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="292" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="293" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="294" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="295" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="296" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="297" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="298" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="299" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="300" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="312" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="313" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="314" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="315" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="316" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="317" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="318" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="319" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="320" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="321" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="322" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="323" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="324" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="325" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="326" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="327" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="336" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="337" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="338" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="339" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="340" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="341" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="342" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="343" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="344" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="345" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="346" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="347" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Brink" type="corner" tile="-1">
   <wangcolor name="Brink" color="#cf3641" tile="374" probability="1"/>
   <wangtile tileid="360" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="361" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="362" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="363" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="364" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="365" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="366" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="367" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="368" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="369" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="370" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="371" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="372" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="373" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="374" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="375" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
