<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mill" tilewidth="16" tileheight="16" tilecount="864" columns="32">
 <image source="mill.png" width="512" height="432"/>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="160" duration="180"/>
   <frame tileid="224" duration="180"/>
   <frame tileid="288" duration="180"/>
   <frame tileid="352" duration="180"/>
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="161" duration="180"/>
   <frame tileid="225" duration="180"/>
   <frame tileid="289" duration="180"/>
   <frame tileid="353" duration="180"/>
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="162" duration="180"/>
   <frame tileid="226" duration="180"/>
   <frame tileid="290" duration="180"/>
   <frame tileid="354" duration="180"/>
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="163" duration="180"/>
   <frame tileid="227" duration="180"/>
   <frame tileid="291" duration="180"/>
   <frame tileid="355" duration="180"/>
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="164" duration="180"/>
   <frame tileid="228" duration="180"/>
   <frame tileid="292" duration="180"/>
   <frame tileid="356" duration="180"/>
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="165" duration="180"/>
   <frame tileid="229" duration="180"/>
   <frame tileid="293" duration="180"/>
   <frame tileid="357" duration="180"/>
  </animation>
 </tile>
 <tile id="166">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="166" duration="180"/>
   <frame tileid="230" duration="180"/>
   <frame tileid="294" duration="180"/>
   <frame tileid="358" duration="180"/>
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="167" duration="180"/>
   <frame tileid="231" duration="180"/>
   <frame tileid="295" duration="180"/>
   <frame tileid="359" duration="180"/>
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="168" duration="180"/>
   <frame tileid="232" duration="180"/>
   <frame tileid="296" duration="180"/>
   <frame tileid="360" duration="180"/>
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="169" duration="180"/>
   <frame tileid="233" duration="180"/>
   <frame tileid="297" duration="180"/>
   <frame tileid="361" duration="180"/>
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="170" duration="180"/>
   <frame tileid="234" duration="180"/>
   <frame tileid="298" duration="180"/>
   <frame tileid="362" duration="180"/>
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="171" duration="180"/>
   <frame tileid="235" duration="180"/>
   <frame tileid="299" duration="180"/>
   <frame tileid="363" duration="180"/>
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="172" duration="180"/>
   <frame tileid="236" duration="180"/>
   <frame tileid="300" duration="180"/>
   <frame tileid="364" duration="180"/>
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="173" duration="180"/>
   <frame tileid="237" duration="180"/>
   <frame tileid="301" duration="180"/>
   <frame tileid="365" duration="180"/>
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="174" duration="180"/>
   <frame tileid="238" duration="180"/>
   <frame tileid="302" duration="180"/>
   <frame tileid="366" duration="180"/>
  </animation>
 </tile>
 <tile id="175">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="175" duration="180"/>
   <frame tileid="239" duration="180"/>
   <frame tileid="303" duration="180"/>
   <frame tileid="367" duration="180"/>
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="176" duration="180"/>
   <frame tileid="240" duration="180"/>
   <frame tileid="304" duration="180"/>
   <frame tileid="368" duration="180"/>
  </animation>
 </tile>
 <tile id="177">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="177" duration="180"/>
   <frame tileid="241" duration="180"/>
   <frame tileid="305" duration="180"/>
   <frame tileid="369" duration="180"/>
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="178" duration="180"/>
   <frame tileid="242" duration="180"/>
   <frame tileid="306" duration="180"/>
   <frame tileid="370" duration="180"/>
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="179" duration="180"/>
   <frame tileid="243" duration="180"/>
   <frame tileid="307" duration="180"/>
   <frame tileid="371" duration="180"/>
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="180" duration="180"/>
   <frame tileid="244" duration="180"/>
   <frame tileid="308" duration="180"/>
   <frame tileid="372" duration="180"/>
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="181" duration="180"/>
   <frame tileid="245" duration="180"/>
   <frame tileid="309" duration="180"/>
   <frame tileid="373" duration="180"/>
  </animation>
 </tile>
 <tile id="182">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="182" duration="180"/>
   <frame tileid="246" duration="180"/>
   <frame tileid="310" duration="180"/>
   <frame tileid="374" duration="180"/>
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="183" duration="180"/>
   <frame tileid="247" duration="180"/>
   <frame tileid="311" duration="180"/>
   <frame tileid="375" duration="180"/>
  </animation>
 </tile>
 <tile id="184">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="184" duration="180"/>
   <frame tileid="248" duration="180"/>
   <frame tileid="312" duration="180"/>
   <frame tileid="376" duration="180"/>
  </animation>
 </tile>
 <tile id="185">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="185" duration="180"/>
   <frame tileid="249" duration="180"/>
   <frame tileid="313" duration="180"/>
   <frame tileid="377" duration="180"/>
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="186" duration="180"/>
   <frame tileid="250" duration="180"/>
   <frame tileid="314" duration="180"/>
   <frame tileid="378" duration="180"/>
  </animation>
 </tile>
 <tile id="187">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="187" duration="180"/>
   <frame tileid="251" duration="180"/>
   <frame tileid="315" duration="180"/>
   <frame tileid="379" duration="180"/>
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="188" duration="180"/>
   <frame tileid="252" duration="180"/>
   <frame tileid="316" duration="180"/>
   <frame tileid="380" duration="180"/>
  </animation>
 </tile>
 <tile id="189">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="189" duration="180"/>
   <frame tileid="253" duration="180"/>
   <frame tileid="317" duration="180"/>
   <frame tileid="381" duration="180"/>
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="190" duration="180"/>
   <frame tileid="254" duration="180"/>
   <frame tileid="318" duration="180"/>
   <frame tileid="382" duration="180"/>
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="191" duration="180"/>
   <frame tileid="255" duration="180"/>
   <frame tileid="319" duration="180"/>
   <frame tileid="383" duration="180"/>
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="192" duration="180"/>
   <frame tileid="256" duration="180"/>
   <frame tileid="320" duration="180"/>
   <frame tileid="384" duration="180"/>
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="193" duration="180"/>
   <frame tileid="257" duration="180"/>
   <frame tileid="321" duration="180"/>
   <frame tileid="385" duration="180"/>
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="194" duration="180"/>
   <frame tileid="258" duration="180"/>
   <frame tileid="322" duration="180"/>
   <frame tileid="386" duration="180"/>
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="195" duration="180"/>
   <frame tileid="259" duration="180"/>
   <frame tileid="323" duration="180"/>
   <frame tileid="387" duration="180"/>
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="196" duration="180"/>
   <frame tileid="260" duration="180"/>
   <frame tileid="324" duration="180"/>
   <frame tileid="388" duration="180"/>
  </animation>
 </tile>
 <tile id="197">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="197" duration="180"/>
   <frame tileid="261" duration="180"/>
   <frame tileid="325" duration="180"/>
   <frame tileid="389" duration="180"/>
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="198" duration="180"/>
   <frame tileid="262" duration="180"/>
   <frame tileid="326" duration="180"/>
   <frame tileid="390" duration="180"/>
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="199" duration="180"/>
   <frame tileid="263" duration="180"/>
   <frame tileid="327" duration="180"/>
   <frame tileid="391" duration="180"/>
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="200" duration="180"/>
   <frame tileid="264" duration="180"/>
   <frame tileid="328" duration="180"/>
   <frame tileid="392" duration="180"/>
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="201" duration="180"/>
   <frame tileid="265" duration="180"/>
   <frame tileid="329" duration="180"/>
   <frame tileid="393" duration="180"/>
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="202" duration="180"/>
   <frame tileid="266" duration="180"/>
   <frame tileid="330" duration="180"/>
   <frame tileid="394" duration="180"/>
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="203" duration="180"/>
   <frame tileid="267" duration="180"/>
   <frame tileid="331" duration="180"/>
   <frame tileid="395" duration="180"/>
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="204" duration="180"/>
   <frame tileid="268" duration="180"/>
   <frame tileid="332" duration="180"/>
   <frame tileid="396" duration="180"/>
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="205" duration="180"/>
   <frame tileid="269" duration="180"/>
   <frame tileid="333" duration="180"/>
   <frame tileid="397" duration="180"/>
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="206" duration="180"/>
   <frame tileid="270" duration="180"/>
   <frame tileid="334" duration="180"/>
   <frame tileid="398" duration="180"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="207" duration="180"/>
   <frame tileid="271" duration="180"/>
   <frame tileid="335" duration="180"/>
   <frame tileid="399" duration="180"/>
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="208" duration="180"/>
   <frame tileid="272" duration="180"/>
   <frame tileid="336" duration="180"/>
   <frame tileid="400" duration="180"/>
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="209" duration="180"/>
   <frame tileid="273" duration="180"/>
   <frame tileid="337" duration="180"/>
   <frame tileid="401" duration="180"/>
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="210" duration="180"/>
   <frame tileid="274" duration="180"/>
   <frame tileid="338" duration="180"/>
   <frame tileid="402" duration="180"/>
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="211" duration="180"/>
   <frame tileid="275" duration="180"/>
   <frame tileid="339" duration="180"/>
   <frame tileid="403" duration="180"/>
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="212" duration="180"/>
   <frame tileid="276" duration="180"/>
   <frame tileid="340" duration="180"/>
   <frame tileid="404" duration="180"/>
  </animation>
 </tile>
 <tile id="213">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="213" duration="180"/>
   <frame tileid="277" duration="180"/>
   <frame tileid="341" duration="180"/>
   <frame tileid="405" duration="180"/>
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="214" duration="180"/>
   <frame tileid="278" duration="180"/>
   <frame tileid="342" duration="180"/>
   <frame tileid="406" duration="180"/>
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="215" duration="180"/>
   <frame tileid="279" duration="180"/>
   <frame tileid="343" duration="180"/>
   <frame tileid="407" duration="180"/>
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="216" duration="180"/>
   <frame tileid="280" duration="180"/>
   <frame tileid="344" duration="180"/>
   <frame tileid="408" duration="180"/>
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="217" duration="180"/>
   <frame tileid="281" duration="180"/>
   <frame tileid="345" duration="180"/>
   <frame tileid="409" duration="180"/>
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="218" duration="180"/>
   <frame tileid="282" duration="180"/>
   <frame tileid="346" duration="180"/>
   <frame tileid="410" duration="180"/>
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="219" duration="180"/>
   <frame tileid="283" duration="180"/>
   <frame tileid="347" duration="180"/>
   <frame tileid="411" duration="180"/>
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="220" duration="180"/>
   <frame tileid="284" duration="180"/>
   <frame tileid="348" duration="180"/>
   <frame tileid="412" duration="180"/>
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="221" duration="180"/>
   <frame tileid="285" duration="180"/>
   <frame tileid="349" duration="180"/>
   <frame tileid="413" duration="180"/>
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="222" duration="180"/>
   <frame tileid="286" duration="180"/>
   <frame tileid="350" duration="180"/>
   <frame tileid="414" duration="180"/>
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="223" duration="180"/>
   <frame tileid="287" duration="180"/>
   <frame tileid="351" duration="180"/>
   <frame tileid="415" duration="180"/>
  </animation>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="480">
  <animation>
   <frame tileid="480" duration="180"/>
   <frame tileid="576" duration="180"/>
   <frame tileid="672" duration="180"/>
   <frame tileid="768" duration="180"/>
  </animation>
 </tile>
 <tile id="481">
  <animation>
   <frame tileid="481" duration="180"/>
   <frame tileid="577" duration="180"/>
   <frame tileid="673" duration="180"/>
   <frame tileid="769" duration="180"/>
  </animation>
 </tile>
 <tile id="482">
  <animation>
   <frame tileid="482" duration="180"/>
   <frame tileid="578" duration="180"/>
   <frame tileid="674" duration="180"/>
   <frame tileid="770" duration="180"/>
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="180"/>
   <frame tileid="579" duration="180"/>
   <frame tileid="675" duration="180"/>
   <frame tileid="771" duration="180"/>
  </animation>
 </tile>
 <tile id="484">
  <animation>
   <frame tileid="484" duration="180"/>
   <frame tileid="580" duration="180"/>
   <frame tileid="676" duration="180"/>
   <frame tileid="772" duration="180"/>
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="180"/>
   <frame tileid="608" duration="180"/>
   <frame tileid="704" duration="180"/>
   <frame tileid="800" duration="180"/>
  </animation>
 </tile>
 <tile id="513">
  <animation>
   <frame tileid="513" duration="180"/>
   <frame tileid="609" duration="180"/>
   <frame tileid="705" duration="180"/>
   <frame tileid="801" duration="180"/>
  </animation>
 </tile>
 <tile id="514">
  <animation>
   <frame tileid="514" duration="180"/>
   <frame tileid="610" duration="180"/>
   <frame tileid="706" duration="180"/>
   <frame tileid="802" duration="180"/>
  </animation>
 </tile>
 <tile id="515">
  <animation>
   <frame tileid="515" duration="180"/>
   <frame tileid="611" duration="180"/>
   <frame tileid="707" duration="180"/>
   <frame tileid="803" duration="180"/>
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="180"/>
   <frame tileid="612" duration="180"/>
   <frame tileid="708" duration="180"/>
   <frame tileid="804" duration="180"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="180"/>
   <frame tileid="640" duration="180"/>
   <frame tileid="736" duration="180"/>
   <frame tileid="832" duration="180"/>
  </animation>
 </tile>
 <tile id="545">
  <animation>
   <frame tileid="545" duration="180"/>
   <frame tileid="641" duration="180"/>
   <frame tileid="737" duration="180"/>
   <frame tileid="833" duration="180"/>
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="180"/>
   <frame tileid="642" duration="180"/>
   <frame tileid="738" duration="180"/>
   <frame tileid="834" duration="180"/>
  </animation>
 </tile>
 <tile id="547">
  <animation>
   <frame tileid="547" duration="180"/>
   <frame tileid="643" duration="180"/>
   <frame tileid="739" duration="180"/>
   <frame tileid="835" duration="180"/>
  </animation>
 </tile>
 <tile id="548">
  <animation>
   <frame tileid="548" duration="180"/>
   <frame tileid="644" duration="180"/>
   <frame tileid="740" duration="180"/>
   <frame tileid="836" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Beams" type="mixed" tile="-1">
   <wangcolor name="Beams" color="#a06a3e" tile="78" probability="1"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="39" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="42" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="43" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="47" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="48" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="49" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="51" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="52" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="53" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="54" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="55" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="56" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="58" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="60" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="61" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="62" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="63" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="64" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="66" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="70" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="71" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="72" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="73" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="74" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="75" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="76" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="77" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="79" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="80" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="81" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="82" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="83" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="84" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="85" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="86" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="87" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="88" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="89" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="90" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="91" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="92" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="93" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="95" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Decking" type="mixed" tile="-1">
   <wangcolor name="Decking" color="#714431" tile="142" probability="1"/>
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="104" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="112" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="113" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="115" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="116" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="117" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="118" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="119" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="120" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="121" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="124" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="130" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="132" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="134" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="135" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="138" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="139" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="141" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="143" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="144" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="145" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="146" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="147" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="148" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="149" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="150" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="152" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="153" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="154" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="155" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="156" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="157" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="158" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="159" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Race" type="mixed" tile="-1">
   <wangcolor name="Race" color="#173c3e" tile="206" probability="1"/>
   <wangtile tileid="161" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="162" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="165" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="166" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="167" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="168" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="169" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="170" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="171" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="172" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="173" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="174" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="179" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="180" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="181" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="182" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="183" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="186" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="187" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="188" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="189" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="190" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="191" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="192" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="198" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="199" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="200" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="201" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="203" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="207" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="208" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="210" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="211" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="212" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="213" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="214" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="215" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="216" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="217" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="218" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="219" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="220" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="221" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="223" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
