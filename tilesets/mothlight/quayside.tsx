<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="quayside" tilewidth="16" tileheight="16" tilecount="456" columns="24">
 <image source="quayside.png" width="384" height="304"/>
 <tile id="16">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="16" duration="180"/>
   <frame tileid="64" duration="180"/>
   <frame tileid="112" duration="180"/>
   <frame tileid="160" duration="180"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="17" duration="180"/>
   <frame tileid="65" duration="180"/>
   <frame tileid="113" duration="180"/>
   <frame tileid="161" duration="180"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="180"/>
   <frame tileid="66" duration="180"/>
   <frame tileid="114" duration="180"/>
   <frame tileid="162" duration="180"/>
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="19" duration="180"/>
   <frame tileid="67" duration="180"/>
   <frame tileid="115" duration="180"/>
   <frame tileid="163" duration="180"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="40" duration="180"/>
   <frame tileid="88" duration="180"/>
   <frame tileid="136" duration="180"/>
   <frame tileid="184" duration="180"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="41" duration="180"/>
   <frame tileid="89" duration="180"/>
   <frame tileid="137" duration="180"/>
   <frame tileid="185" duration="180"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="42" duration="180"/>
   <frame tileid="90" duration="180"/>
   <frame tileid="138" duration="180"/>
   <frame tileid="186" duration="180"/>
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="43" duration="180"/>
   <frame tileid="91" duration="180"/>
   <frame tileid="139" duration="180"/>
   <frame tileid="187" duration="180"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="72" duration="180"/>
   <frame tileid="96" duration="180"/>
   <frame tileid="120" duration="180"/>
   <frame tileid="144" duration="180"/>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="73" duration="180"/>
   <frame tileid="97" duration="180"/>
   <frame tileid="121" duration="180"/>
   <frame tileid="145" duration="180"/>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="74" duration="180"/>
   <frame tileid="98" duration="180"/>
   <frame tileid="122" duration="180"/>
   <frame tileid="146" duration="180"/>
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="75" duration="180"/>
   <frame tileid="99" duration="180"/>
   <frame tileid="123" duration="180"/>
   <frame tileid="147" duration="180"/>
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="76" duration="180"/>
   <frame tileid="100" duration="180"/>
   <frame tileid="124" duration="180"/>
   <frame tileid="148" duration="180"/>
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="77" duration="180"/>
   <frame tileid="101" duration="180"/>
   <frame tileid="125" duration="180"/>
   <frame tileid="149" duration="180"/>
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="78" duration="180"/>
   <frame tileid="102" duration="180"/>
   <frame tileid="126" duration="180"/>
   <frame tileid="150" duration="180"/>
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="79" duration="180"/>
   <frame tileid="103" duration="180"/>
   <frame tileid="127" duration="180"/>
   <frame tileid="151" duration="180"/>
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="80" duration="180"/>
   <frame tileid="104" duration="180"/>
   <frame tileid="128" duration="180"/>
   <frame tileid="152" duration="180"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="81" duration="180"/>
   <frame tileid="105" duration="180"/>
   <frame tileid="129" duration="180"/>
   <frame tileid="153" duration="180"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="82" duration="180"/>
   <frame tileid="106" duration="180"/>
   <frame tileid="130" duration="180"/>
   <frame tileid="154" duration="180"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="83" duration="180"/>
   <frame tileid="107" duration="180"/>
   <frame tileid="131" duration="180"/>
   <frame tileid="155" duration="180"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="180"/>
   <frame tileid="108" duration="180"/>
   <frame tileid="132" duration="180"/>
   <frame tileid="156" duration="180"/>
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="85" duration="180"/>
   <frame tileid="109" duration="180"/>
   <frame tileid="133" duration="180"/>
   <frame tileid="157" duration="180"/>
  </animation>
 </tile>
 <tile id="86">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="86" duration="180"/>
   <frame tileid="110" duration="180"/>
   <frame tileid="134" duration="180"/>
   <frame tileid="158" duration="180"/>
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="87" duration="180"/>
   <frame tileid="111" duration="180"/>
   <frame tileid="135" duration="180"/>
   <frame tileid="159" duration="180"/>
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="168" duration="180"/>
   <frame tileid="192" duration="180"/>
   <frame tileid="216" duration="180"/>
   <frame tileid="240" duration="180"/>
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="169" duration="180"/>
   <frame tileid="193" duration="180"/>
   <frame tileid="217" duration="180"/>
   <frame tileid="241" duration="180"/>
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="170" duration="180"/>
   <frame tileid="194" duration="180"/>
   <frame tileid="218" duration="180"/>
   <frame tileid="242" duration="180"/>
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="171" duration="180"/>
   <frame tileid="195" duration="180"/>
   <frame tileid="219" duration="180"/>
   <frame tileid="243" duration="180"/>
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="172" duration="180"/>
   <frame tileid="196" duration="180"/>
   <frame tileid="220" duration="180"/>
   <frame tileid="244" duration="180"/>
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="173" duration="180"/>
   <frame tileid="197" duration="180"/>
   <frame tileid="221" duration="180"/>
   <frame tileid="245" duration="180"/>
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="174" duration="180"/>
   <frame tileid="198" duration="180"/>
   <frame tileid="222" duration="180"/>
   <frame tileid="246" duration="180"/>
  </animation>
 </tile>
 <tile id="175">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="175" duration="180"/>
   <frame tileid="199" duration="180"/>
   <frame tileid="223" duration="180"/>
   <frame tileid="247" duration="180"/>
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="176" duration="180"/>
   <frame tileid="200" duration="180"/>
   <frame tileid="224" duration="180"/>
   <frame tileid="248" duration="180"/>
  </animation>
 </tile>
 <tile id="177">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="177" duration="180"/>
   <frame tileid="201" duration="180"/>
   <frame tileid="225" duration="180"/>
   <frame tileid="249" duration="180"/>
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="178" duration="180"/>
   <frame tileid="202" duration="180"/>
   <frame tileid="226" duration="180"/>
   <frame tileid="250" duration="180"/>
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="179" duration="180"/>
   <frame tileid="203" duration="180"/>
   <frame tileid="227" duration="180"/>
   <frame tileid="251" duration="180"/>
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="180" duration="180"/>
   <frame tileid="204" duration="180"/>
   <frame tileid="228" duration="180"/>
   <frame tileid="252" duration="180"/>
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="181" duration="180"/>
   <frame tileid="205" duration="180"/>
   <frame tileid="229" duration="180"/>
   <frame tileid="253" duration="180"/>
  </animation>
 </tile>
 <tile id="182">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="182" duration="180"/>
   <frame tileid="206" duration="180"/>
   <frame tileid="230" duration="180"/>
   <frame tileid="254" duration="180"/>
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="183" duration="180"/>
   <frame tileid="207" duration="180"/>
   <frame tileid="231" duration="180"/>
   <frame tileid="255" duration="180"/>
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="264" duration="180"/>
   <frame tileid="288" duration="180"/>
   <frame tileid="312" duration="180"/>
   <frame tileid="336" duration="180"/>
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="265" duration="180"/>
   <frame tileid="289" duration="180"/>
   <frame tileid="313" duration="180"/>
   <frame tileid="337" duration="180"/>
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="266" duration="180"/>
   <frame tileid="290" duration="180"/>
   <frame tileid="314" duration="180"/>
   <frame tileid="338" duration="180"/>
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="267" duration="180"/>
   <frame tileid="291" duration="180"/>
   <frame tileid="315" duration="180"/>
   <frame tileid="339" duration="180"/>
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="268" duration="180"/>
   <frame tileid="292" duration="180"/>
   <frame tileid="316" duration="180"/>
   <frame tileid="340" duration="180"/>
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="269" duration="180"/>
   <frame tileid="293" duration="180"/>
   <frame tileid="317" duration="180"/>
   <frame tileid="341" duration="180"/>
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="270" duration="180"/>
   <frame tileid="294" duration="180"/>
   <frame tileid="318" duration="180"/>
   <frame tileid="342" duration="180"/>
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="271" duration="180"/>
   <frame tileid="295" duration="180"/>
   <frame tileid="319" duration="180"/>
   <frame tileid="343" duration="180"/>
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="272" duration="180"/>
   <frame tileid="296" duration="180"/>
   <frame tileid="320" duration="180"/>
   <frame tileid="344" duration="180"/>
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="273" duration="180"/>
   <frame tileid="297" duration="180"/>
   <frame tileid="321" duration="180"/>
   <frame tileid="345" duration="180"/>
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="274" duration="180"/>
   <frame tileid="298" duration="180"/>
   <frame tileid="322" duration="180"/>
   <frame tileid="346" duration="180"/>
  </animation>
 </tile>
 <tile id="275">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="275" duration="180"/>
   <frame tileid="299" duration="180"/>
   <frame tileid="323" duration="180"/>
   <frame tileid="347" duration="180"/>
  </animation>
 </tile>
 <tile id="276">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="276" duration="180"/>
   <frame tileid="300" duration="180"/>
   <frame tileid="324" duration="180"/>
   <frame tileid="348" duration="180"/>
  </animation>
 </tile>
 <tile id="277">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="277" duration="180"/>
   <frame tileid="301" duration="180"/>
   <frame tileid="325" duration="180"/>
   <frame tileid="349" duration="180"/>
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="278" duration="180"/>
   <frame tileid="302" duration="180"/>
   <frame tileid="326" duration="180"/>
   <frame tileid="350" duration="180"/>
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="279" duration="180"/>
   <frame tileid="303" duration="180"/>
   <frame tileid="327" duration="180"/>
   <frame tileid="351" duration="180"/>
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="360" duration="180"/>
   <frame tileid="384" duration="180"/>
   <frame tileid="408" duration="180"/>
   <frame tileid="432" duration="180"/>
  </animation>
 </tile>
 <tile id="361">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="361" duration="180"/>
   <frame tileid="385" duration="180"/>
   <frame tileid="409" duration="180"/>
   <frame tileid="433" duration="180"/>
  </animation>
 </tile>
 <tile id="362">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="362" duration="180"/>
   <frame tileid="386" duration="180"/>
   <frame tileid="410" duration="180"/>
   <frame tileid="434" duration="180"/>
  </animation>
 </tile>
 <tile id="363">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="363" duration="180"/>
   <frame tileid="387" duration="180"/>
   <frame tileid="411" duration="180"/>
   <frame tileid="435" duration="180"/>
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="364" duration="180"/>
   <frame tileid="388" duration="180"/>
   <frame tileid="412" duration="180"/>
   <frame tileid="436" duration="180"/>
  </animation>
 </tile>
 <tile id="365">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="365" duration="180"/>
   <frame tileid="389" duration="180"/>
   <frame tileid="413" duration="180"/>
   <frame tileid="437" duration="180"/>
  </animation>
 </tile>
 <tile id="366">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="366" duration="180"/>
   <frame tileid="390" duration="180"/>
   <frame tileid="414" duration="180"/>
   <frame tileid="438" duration="180"/>
  </animation>
 </tile>
 <tile id="367">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="367" duration="180"/>
   <frame tileid="391" duration="180"/>
   <frame tileid="415" duration="180"/>
   <frame tileid="439" duration="180"/>
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="368" duration="180"/>
   <frame tileid="392" duration="180"/>
   <frame tileid="416" duration="180"/>
   <frame tileid="440" duration="180"/>
  </animation>
 </tile>
 <tile id="369">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="369" duration="180"/>
   <frame tileid="393" duration="180"/>
   <frame tileid="417" duration="180"/>
   <frame tileid="441" duration="180"/>
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="370" duration="180"/>
   <frame tileid="394" duration="180"/>
   <frame tileid="418" duration="180"/>
   <frame tileid="442" duration="180"/>
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="371" duration="180"/>
   <frame tileid="395" duration="180"/>
   <frame tileid="419" duration="180"/>
   <frame tileid="443" duration="180"/>
  </animation>
 </tile>
 <tile id="372">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="372" duration="180"/>
   <frame tileid="396" duration="180"/>
   <frame tileid="420" duration="180"/>
   <frame tileid="444" duration="180"/>
  </animation>
 </tile>
 <tile id="373">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="373" duration="180"/>
   <frame tileid="397" duration="180"/>
   <frame tileid="421" duration="180"/>
   <frame tileid="445" duration="180"/>
  </animation>
 </tile>
 <tile id="374">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="374" duration="180"/>
   <frame tileid="398" duration="180"/>
   <frame tileid="422" duration="180"/>
   <frame tileid="446" duration="180"/>
  </animation>
 </tile>
 <tile id="375">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="375" duration="180"/>
   <frame tileid="399" duration="180"/>
   <frame tileid="423" duration="180"/>
   <frame tileid="447" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Shore" type="corner" tile="-1">
   <wangcolor name="Sand" color="#d8b677" tile="0" probability="1"/>
   <wangcolor name="Shallows" color="#3272bc" tile="86" probability="1"/>
   <wangcolor name="Deep" color="#253f80" tile="278" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="73" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="77" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="78" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="79" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="81" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="83" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="84" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="85" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="86" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="87" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="169" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="170" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="171" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="172" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="173" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="174" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="175" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="177" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="178" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="179" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="180" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="181" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="182" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="183" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="264" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="265" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="266" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="267" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="268" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="269" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="270" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="271" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="272" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="273" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="274" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="275" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="276" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="277" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="278" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="279" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="360" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="361" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="362" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="363" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="364" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="365" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="366" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="367" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="368" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="369" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="370" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="371" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="372" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="373" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="374" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="375" wangid="0,3,0,3,0,3,0,3"/>
  </wangset>
  <wangset name="Cobbles" type="corner" tile="-1">
   <wangcolor name="Cobbles" color="#9aa1ad" tile="38" probability="1"/>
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
 </wangsets>
</tileset>
