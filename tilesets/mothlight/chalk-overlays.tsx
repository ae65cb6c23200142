<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="chalk-overlays" tilewidth="16" tileheight="16" tilecount="336" columns="16">
 <image source="chalk-overlays.png" width="256" height="336"/>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="180"/>
   <frame tileid="192" duration="180"/>
   <frame tileid="240" duration="180"/>
   <frame tileid="288" duration="180"/>
  </animation>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="180"/>
   <frame tileid="193" duration="180"/>
   <frame tileid="241" duration="180"/>
   <frame tileid="289" duration="180"/>
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="180"/>
   <frame tileid="194" duration="180"/>
   <frame tileid="242" duration="180"/>
   <frame tileid="290" duration="180"/>
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="180"/>
   <frame tileid="195" duration="180"/>
   <frame tileid="243" duration="180"/>
   <frame tileid="291" duration="180"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="180"/>
   <frame tileid="196" duration="180"/>
   <frame tileid="244" duration="180"/>
   <frame tileid="292" duration="180"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="180"/>
   <frame tileid="197" duration="180"/>
   <frame tileid="245" duration="180"/>
   <frame tileid="293" duration="180"/>
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="180"/>
   <frame tileid="198" duration="180"/>
   <frame tileid="246" duration="180"/>
   <frame tileid="294" duration="180"/>
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="180"/>
   <frame tileid="199" duration="180"/>
   <frame tileid="247" duration="180"/>
   <frame tileid="295" duration="180"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="180"/>
   <frame tileid="200" duration="180"/>
   <frame tileid="248" duration="180"/>
   <frame tileid="296" duration="180"/>
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="180"/>
   <frame tileid="201" duration="180"/>
   <frame tileid="249" duration="180"/>
   <frame tileid="297" duration="180"/>
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="180"/>
   <frame tileid="202" duration="180"/>
   <frame tileid="250" duration="180"/>
   <frame tileid="298" duration="180"/>
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="180"/>
   <frame tileid="203" duration="180"/>
   <frame tileid="251" duration="180"/>
   <frame tileid="299" duration="180"/>
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="180"/>
   <frame tileid="204" duration="180"/>
   <frame tileid="252" duration="180"/>
   <frame tileid="300" duration="180"/>
  </animation>
 </tile>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="180"/>
   <frame tileid="205" duration="180"/>
   <frame tileid="253" duration="180"/>
   <frame tileid="301" duration="180"/>
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="180"/>
   <frame tileid="206" duration="180"/>
   <frame tileid="254" duration="180"/>
   <frame tileid="302" duration="180"/>
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="180"/>
   <frame tileid="207" duration="180"/>
   <frame tileid="255" duration="180"/>
   <frame tileid="303" duration="180"/>
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="180"/>
   <frame tileid="208" duration="180"/>
   <frame tileid="256" duration="180"/>
   <frame tileid="304" duration="180"/>
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="180"/>
   <frame tileid="209" duration="180"/>
   <frame tileid="257" duration="180"/>
   <frame tileid="305" duration="180"/>
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="180"/>
   <frame tileid="210" duration="180"/>
   <frame tileid="258" duration="180"/>
   <frame tileid="306" duration="180"/>
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="180"/>
   <frame tileid="211" duration="180"/>
   <frame tileid="259" duration="180"/>
   <frame tileid="307" duration="180"/>
  </animation>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="180"/>
   <frame tileid="212" duration="180"/>
   <frame tileid="260" duration="180"/>
   <frame tileid="308" duration="180"/>
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="180"/>
   <frame tileid="213" duration="180"/>
   <frame tileid="261" duration="180"/>
   <frame tileid="309" duration="180"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="180"/>
   <frame tileid="214" duration="180"/>
   <frame tileid="262" duration="180"/>
   <frame tileid="310" duration="180"/>
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="180"/>
   <frame tileid="215" duration="180"/>
   <frame tileid="263" duration="180"/>
   <frame tileid="311" duration="180"/>
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="180"/>
   <frame tileid="216" duration="180"/>
   <frame tileid="264" duration="180"/>
   <frame tileid="312" duration="180"/>
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="180"/>
   <frame tileid="217" duration="180"/>
   <frame tileid="265" duration="180"/>
   <frame tileid="313" duration="180"/>
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="180"/>
   <frame tileid="218" duration="180"/>
   <frame tileid="266" duration="180"/>
   <frame tileid="314" duration="180"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="180"/>
   <frame tileid="219" duration="180"/>
   <frame tileid="267" duration="180"/>
   <frame tileid="315" duration="180"/>
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="180"/>
   <frame tileid="220" duration="180"/>
   <frame tileid="268" duration="180"/>
   <frame tileid="316" duration="180"/>
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="180"/>
   <frame tileid="221" duration="180"/>
   <frame tileid="269" duration="180"/>
   <frame tileid="317" duration="180"/>
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="180"/>
   <frame tileid="222" duration="180"/>
   <frame tileid="270" duration="180"/>
   <frame tileid="318" duration="180"/>
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="180"/>
   <frame tileid="223" duration="180"/>
   <frame tileid="271" duration="180"/>
   <frame tileid="319" duration="180"/>
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="180"/>
   <frame tileid="224" duration="180"/>
   <frame tileid="272" duration="180"/>
   <frame tileid="320" duration="180"/>
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="180"/>
   <frame tileid="225" duration="180"/>
   <frame tileid="273" duration="180"/>
   <frame tileid="321" duration="180"/>
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="180"/>
   <frame tileid="226" duration="180"/>
   <frame tileid="274" duration="180"/>
   <frame tileid="322" duration="180"/>
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="180"/>
   <frame tileid="227" duration="180"/>
   <frame tileid="275" duration="180"/>
   <frame tileid="323" duration="180"/>
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="180"/>
   <frame tileid="228" duration="180"/>
   <frame tileid="276" duration="180"/>
   <frame tileid="324" duration="180"/>
  </animation>
 </tile>
 <tile id="181">
  <animation>
   <frame tileid="181" duration="180"/>
   <frame tileid="229" duration="180"/>
   <frame tileid="277" duration="180"/>
   <frame tileid="325" duration="180"/>
  </animation>
 </tile>
 <tile id="182">
  <animation>
   <frame tileid="182" duration="180"/>
   <frame tileid="230" duration="180"/>
   <frame tileid="278" duration="180"/>
   <frame tileid="326" duration="180"/>
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="180"/>
   <frame tileid="231" duration="180"/>
   <frame tileid="279" duration="180"/>
   <frame tileid="327" duration="180"/>
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="180"/>
   <frame tileid="232" duration="180"/>
   <frame tileid="280" duration="180"/>
   <frame tileid="328" duration="180"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="180"/>
   <frame tileid="233" duration="180"/>
   <frame tileid="281" duration="180"/>
   <frame tileid="329" duration="180"/>
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="180"/>
   <frame tileid="234" duration="180"/>
   <frame tileid="282" duration="180"/>
   <frame tileid="330" duration="180"/>
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="180"/>
   <frame tileid="235" duration="180"/>
   <frame tileid="283" duration="180"/>
   <frame tileid="331" duration="180"/>
  </animation>
 </tile>
 <tile id="188">
  <animation>
   <frame tileid="188" duration="180"/>
   <frame tileid="236" duration="180"/>
   <frame tileid="284" duration="180"/>
   <frame tileid="332" duration="180"/>
  </animation>
 </tile>
 <tile id="189">
  <animation>
   <frame tileid="189" duration="180"/>
   <frame tileid="237" duration="180"/>
   <frame tileid="285" duration="180"/>
   <frame tileid="333" duration="180"/>
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="180"/>
   <frame tileid="238" duration="180"/>
   <frame tileid="286" duration="180"/>
   <frame tileid="334" duration="180"/>
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="180"/>
   <frame tileid="239" duration="180"/>
   <frame tileid="287" duration="180"/>
   <frame tileid="335" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Depths" type="corner" tile="-1">
   <wangcolor name="Depths" color="#6f7791" tile="14" probability="1"/>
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
   <wangtile tileid="16" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Drift" type="corner" tile="-1">
   <wangcolor name="Drift" color="#d8b677" tile="62" probability="1"/>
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
   <wangtile tileid="64" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="83" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="87" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="91" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Wet sand" type="corner" tile="-1">
   <wangcolor name="Wet sand" color="#c59d60" tile="110" probability="1"/>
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
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="115" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="116" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="123" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="129" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="134" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="135" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="139" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="140" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Surf" type="corner" tile="-1">
   <wangcolor name="Surf" color="#418cd0" tile="158" probability="1"/>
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
   <wangtile tileid="160" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="163" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="164" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="165" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="166" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="167" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="168" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="171" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="176" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="177" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="178" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="179" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="181" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="182" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="183" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="184" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="185" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="187" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
