<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cave" tilewidth="16" tileheight="16" tilecount="832" columns="32">
 <image source="cave.png" width="512" height="416"/>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="29" duration="180"/>
   <frame tileid="157" duration="180"/>
   <frame tileid="285" duration="180"/>
   <frame tileid="413" duration="180"/>
  </animation>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="30" duration="180"/>
   <frame tileid="158" duration="180"/>
   <frame tileid="286" duration="180"/>
   <frame tileid="414" duration="180"/>
  </animation>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="31" duration="180"/>
   <frame tileid="159" duration="180"/>
   <frame tileid="287" duration="180"/>
   <frame tileid="415" duration="180"/>
  </animation>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="61" duration="180"/>
   <frame tileid="189" duration="180"/>
   <frame tileid="317" duration="180"/>
   <frame tileid="445" duration="180"/>
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="62" duration="180"/>
   <frame tileid="190" duration="180"/>
   <frame tileid="318" duration="180"/>
   <frame tileid="446" duration="180"/>
  </animation>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="63" duration="180"/>
   <frame tileid="191" duration="180"/>
   <frame tileid="319" duration="180"/>
   <frame tileid="447" duration="180"/>
  </animation>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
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
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="93" duration="180"/>
   <frame tileid="221" duration="180"/>
   <frame tileid="349" duration="180"/>
   <frame tileid="477" duration="180"/>
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="94" duration="180"/>
   <frame tileid="222" duration="180"/>
   <frame tileid="350" duration="180"/>
   <frame tileid="478" duration="180"/>
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="95" duration="180"/>
   <frame tileid="223" duration="180"/>
   <frame tileid="351" duration="180"/>
   <frame tileid="479" duration="180"/>
  </animation>
 </tile>
 <tile id="96">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="98">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="99">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="101">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="111">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="180"/>
   <frame tileid="253" duration="180"/>
   <frame tileid="381" duration="180"/>
   <frame tileid="509" duration="180"/>
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="180"/>
   <frame tileid="254" duration="180"/>
   <frame tileid="382" duration="180"/>
   <frame tileid="510" duration="180"/>
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="180"/>
   <frame tileid="255" duration="180"/>
   <frame tileid="383" duration="180"/>
   <frame tileid="511" duration="180"/>
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <animation>
   <frame tileid="182" duration="180"/>
   <frame tileid="278" duration="180"/>
   <frame tileid="374" duration="180"/>
   <frame tileid="470" duration="180"/>
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="180"/>
   <frame tileid="279" duration="180"/>
   <frame tileid="375" duration="180"/>
   <frame tileid="471" duration="180"/>
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="180"/>
   <frame tileid="280" duration="180"/>
   <frame tileid="376" duration="180"/>
   <frame tileid="472" duration="180"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="180"/>
   <frame tileid="281" duration="180"/>
   <frame tileid="377" duration="180"/>
   <frame tileid="473" duration="180"/>
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="180"/>
   <frame tileid="282" duration="180"/>
   <frame tileid="378" duration="180"/>
   <frame tileid="474" duration="180"/>
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="180"/>
   <frame tileid="283" duration="180"/>
   <frame tileid="379" duration="180"/>
   <frame tileid="475" duration="180"/>
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="180"/>
   <frame tileid="310" duration="180"/>
   <frame tileid="406" duration="180"/>
   <frame tileid="502" duration="180"/>
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="180"/>
   <frame tileid="311" duration="180"/>
   <frame tileid="407" duration="180"/>
   <frame tileid="503" duration="180"/>
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="180"/>
   <frame tileid="312" duration="180"/>
   <frame tileid="408" duration="180"/>
   <frame tileid="504" duration="180"/>
  </animation>
 </tile>
 <tile id="217">
  <animation>
   <frame tileid="217" duration="180"/>
   <frame tileid="313" duration="180"/>
   <frame tileid="409" duration="180"/>
   <frame tileid="505" duration="180"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="180"/>
   <frame tileid="314" duration="180"/>
   <frame tileid="410" duration="180"/>
   <frame tileid="506" duration="180"/>
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="180"/>
   <frame tileid="315" duration="180"/>
   <frame tileid="411" duration="180"/>
   <frame tileid="507" duration="180"/>
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="246">
  <animation>
   <frame tileid="246" duration="180"/>
   <frame tileid="342" duration="180"/>
   <frame tileid="438" duration="180"/>
   <frame tileid="534" duration="180"/>
  </animation>
 </tile>
 <tile id="247">
  <animation>
   <frame tileid="247" duration="180"/>
   <frame tileid="343" duration="180"/>
   <frame tileid="439" duration="180"/>
   <frame tileid="535" duration="180"/>
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="180"/>
   <frame tileid="344" duration="180"/>
   <frame tileid="440" duration="180"/>
   <frame tileid="536" duration="180"/>
  </animation>
 </tile>
 <tile id="249">
  <animation>
   <frame tileid="249" duration="180"/>
   <frame tileid="345" duration="180"/>
   <frame tileid="441" duration="180"/>
   <frame tileid="537" duration="180"/>
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="180"/>
   <frame tileid="346" duration="180"/>
   <frame tileid="442" duration="180"/>
   <frame tileid="538" duration="180"/>
  </animation>
 </tile>
 <tile id="251">
  <animation>
   <frame tileid="251" duration="180"/>
   <frame tileid="347" duration="180"/>
   <frame tileid="443" duration="180"/>
   <frame tileid="539" duration="180"/>
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="416" duration="180"/>
   <frame tileid="448" duration="180"/>
   <frame tileid="480" duration="180"/>
   <frame tileid="512" duration="180"/>
  </animation>
 </tile>
 <tile id="417">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="417" duration="180"/>
   <frame tileid="449" duration="180"/>
   <frame tileid="481" duration="180"/>
   <frame tileid="513" duration="180"/>
  </animation>
 </tile>
 <tile id="418">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="418" duration="180"/>
   <frame tileid="450" duration="180"/>
   <frame tileid="482" duration="180"/>
   <frame tileid="514" duration="180"/>
  </animation>
 </tile>
 <tile id="419">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="419" duration="180"/>
   <frame tileid="451" duration="180"/>
   <frame tileid="483" duration="180"/>
   <frame tileid="515" duration="180"/>
  </animation>
 </tile>
 <tile id="420">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="420" duration="180"/>
   <frame tileid="452" duration="180"/>
   <frame tileid="484" duration="180"/>
   <frame tileid="516" duration="180"/>
  </animation>
 </tile>
 <tile id="421">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="421" duration="180"/>
   <frame tileid="453" duration="180"/>
   <frame tileid="485" duration="180"/>
   <frame tileid="517" duration="180"/>
  </animation>
 </tile>
 <tile id="422">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="422" duration="180"/>
   <frame tileid="454" duration="180"/>
   <frame tileid="486" duration="180"/>
   <frame tileid="518" duration="180"/>
  </animation>
 </tile>
 <tile id="423">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="423" duration="180"/>
   <frame tileid="455" duration="180"/>
   <frame tileid="487" duration="180"/>
   <frame tileid="519" duration="180"/>
  </animation>
 </tile>
 <tile id="424">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="424" duration="180"/>
   <frame tileid="456" duration="180"/>
   <frame tileid="488" duration="180"/>
   <frame tileid="520" duration="180"/>
  </animation>
 </tile>
 <tile id="425">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="425" duration="180"/>
   <frame tileid="457" duration="180"/>
   <frame tileid="489" duration="180"/>
   <frame tileid="521" duration="180"/>
  </animation>
 </tile>
 <tile id="426">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="426" duration="180"/>
   <frame tileid="458" duration="180"/>
   <frame tileid="490" duration="180"/>
   <frame tileid="522" duration="180"/>
  </animation>
 </tile>
 <tile id="427">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="427" duration="180"/>
   <frame tileid="459" duration="180"/>
   <frame tileid="491" duration="180"/>
   <frame tileid="523" duration="180"/>
  </animation>
 </tile>
 <tile id="428">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="428" duration="180"/>
   <frame tileid="460" duration="180"/>
   <frame tileid="492" duration="180"/>
   <frame tileid="524" duration="180"/>
  </animation>
 </tile>
 <tile id="429">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="429" duration="180"/>
   <frame tileid="461" duration="180"/>
   <frame tileid="493" duration="180"/>
   <frame tileid="525" duration="180"/>
  </animation>
 </tile>
 <tile id="430">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="430" duration="180"/>
   <frame tileid="462" duration="180"/>
   <frame tileid="494" duration="180"/>
   <frame tileid="526" duration="180"/>
  </animation>
 </tile>
 <tile id="431">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="431" duration="180"/>
   <frame tileid="463" duration="180"/>
   <frame tileid="495" duration="180"/>
   <frame tileid="527" duration="180"/>
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="544" duration="180"/>
   <frame tileid="576" duration="180"/>
   <frame tileid="608" duration="180"/>
   <frame tileid="640" duration="180"/>
  </animation>
 </tile>
 <tile id="545">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="545" duration="180"/>
   <frame tileid="577" duration="180"/>
   <frame tileid="609" duration="180"/>
   <frame tileid="641" duration="180"/>
  </animation>
 </tile>
 <tile id="546">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="546" duration="180"/>
   <frame tileid="578" duration="180"/>
   <frame tileid="610" duration="180"/>
   <frame tileid="642" duration="180"/>
  </animation>
 </tile>
 <tile id="547">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="547" duration="180"/>
   <frame tileid="579" duration="180"/>
   <frame tileid="611" duration="180"/>
   <frame tileid="643" duration="180"/>
  </animation>
 </tile>
 <tile id="548">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="548" duration="180"/>
   <frame tileid="580" duration="180"/>
   <frame tileid="612" duration="180"/>
   <frame tileid="644" duration="180"/>
  </animation>
 </tile>
 <tile id="549">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="549" duration="180"/>
   <frame tileid="581" duration="180"/>
   <frame tileid="613" duration="180"/>
   <frame tileid="645" duration="180"/>
  </animation>
 </tile>
 <tile id="550">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="550" duration="180"/>
   <frame tileid="582" duration="180"/>
   <frame tileid="614" duration="180"/>
   <frame tileid="646" duration="180"/>
  </animation>
 </tile>
 <tile id="551">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="551" duration="180"/>
   <frame tileid="583" duration="180"/>
   <frame tileid="615" duration="180"/>
   <frame tileid="647" duration="180"/>
  </animation>
 </tile>
 <tile id="552">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="552" duration="180"/>
   <frame tileid="584" duration="180"/>
   <frame tileid="616" duration="180"/>
   <frame tileid="648" duration="180"/>
  </animation>
 </tile>
 <tile id="553">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="553" duration="180"/>
   <frame tileid="585" duration="180"/>
   <frame tileid="617" duration="180"/>
   <frame tileid="649" duration="180"/>
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="554" duration="180"/>
   <frame tileid="586" duration="180"/>
   <frame tileid="618" duration="180"/>
   <frame tileid="650" duration="180"/>
  </animation>
 </tile>
 <tile id="555">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="555" duration="180"/>
   <frame tileid="587" duration="180"/>
   <frame tileid="619" duration="180"/>
   <frame tileid="651" duration="180"/>
  </animation>
 </tile>
 <tile id="556">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="556" duration="180"/>
   <frame tileid="588" duration="180"/>
   <frame tileid="620" duration="180"/>
   <frame tileid="652" duration="180"/>
  </animation>
 </tile>
 <tile id="557">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="557" duration="180"/>
   <frame tileid="589" duration="180"/>
   <frame tileid="621" duration="180"/>
   <frame tileid="653" duration="180"/>
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="558" duration="180"/>
   <frame tileid="590" duration="180"/>
   <frame tileid="622" duration="180"/>
   <frame tileid="654" duration="180"/>
  </animation>
 </tile>
 <tile id="559">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
   <object id="4" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="559" duration="180"/>
   <frame tileid="591" duration="180"/>
   <frame tileid="623" duration="180"/>
   <frame tileid="655" duration="180"/>
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="180"/>
   <frame tileid="704" duration="180"/>
   <frame tileid="736" duration="180"/>
   <frame tileid="768" duration="180"/>
  </animation>
 </tile>
 <tile id="673">
  <animation>
   <frame tileid="673" duration="180"/>
   <frame tileid="705" duration="180"/>
   <frame tileid="737" duration="180"/>
   <frame tileid="769" duration="180"/>
  </animation>
 </tile>
 <tile id="674">
  <animation>
   <frame tileid="674" duration="180"/>
   <frame tileid="706" duration="180"/>
   <frame tileid="738" duration="180"/>
   <frame tileid="770" duration="180"/>
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="180"/>
   <frame tileid="707" duration="180"/>
   <frame tileid="739" duration="180"/>
   <frame tileid="771" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Rock" type="corner" tile="-1">
   <wangcolor name="Rock" color="#45282f" tile="46" probability="1"/>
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
  </wangset>
  <wangset name="Moss" type="corner" tile="-1">
   <wangcolor name="Moss" color="#235e43" tile="142" probability="1"/>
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
  <wangset name="Sunlit turf" type="corner" tile="-1">
   <wangcolor name="Sunlit turf" color="#58a14e" tile="238" probability="1"/>
   <wangtile tileid="224" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="225" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="227" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="229" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="230" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="231" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="233" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="234" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="235" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="237" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="256" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="257" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="259" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="261" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="262" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="263" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="264" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="265" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="266" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="267" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="268" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1"/>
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
  </wangset>
  <wangset name="Gloom" type="corner" tile="-1">
   <wangcolor name="Gloom" color="#2e2d4d" tile="334" probability="1"/>
   <wangtile tileid="320" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="321" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="322" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="323" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="324" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="325" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="326" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="327" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="328" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="329" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="330" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="331" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="332" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="335" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="352" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="353" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="354" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="355" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="356" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="357" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="358" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="359" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="360" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="361" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="362" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="363" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="364" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="365" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="366" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="367" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="384" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="385" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="386" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="387" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="388" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="389" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="390" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="391" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="392" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="393" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="394" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="395" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="396" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="397" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="398" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="399" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Pool" type="corner" tile="-1">
   <wangcolor name="Pool" color="#8cd0ec" tile="430" probability="1"/>
   <wangtile tileid="416" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="417" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="418" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="419" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="420" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="421" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="422" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="423" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="424" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="425" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="426" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="427" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="428" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="429" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="430" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="431" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="544" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="545" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="546" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="547" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="548" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="549" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="550" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="551" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="552" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="553" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="554" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="555" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="556" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="557" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="558" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="559" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Pool light" type="corner" tile="-1">
   <wangcolor name="Pool light" color="#8cd0ec" tile="574" probability="1"/>
   <wangtile tileid="560" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="561" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="562" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="563" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="564" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="565" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="566" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="567" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="568" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="569" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="570" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="571" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="572" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="573" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="574" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="575" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="592" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="593" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="594" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="595" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="596" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="597" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="598" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="599" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="600" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="601" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="602" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="603" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="604" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="605" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="606" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="607" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="624" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="625" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="626" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="627" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="628" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="629" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="630" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="631" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="632" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="633" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="634" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="635" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="636" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="637" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="638" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="639" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
