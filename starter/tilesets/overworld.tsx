<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="overworld" tilewidth="16" tileheight="16" tilecount="768" columns="32">
 <image source="overworld.png" width="512" height="384"/>
 <tile id="0" probability="4"/>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="90">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="91">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="93" duration="180"/>
   <frame tileid="221" duration="180"/>
   <frame tileid="349" duration="180"/>
   <frame tileid="477" duration="180"/>
  </animation>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="94" duration="180"/>
   <frame tileid="222" duration="180"/>
   <frame tileid="350" duration="180"/>
   <frame tileid="478" duration="180"/>
  </animation>
 </tile>
 <tile id="95">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="95" duration="180"/>
   <frame tileid="223" duration="180"/>
   <frame tileid="351" duration="180"/>
   <frame tileid="479" duration="180"/>
  </animation>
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
 <tile id="115">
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
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="125" duration="180"/>
   <frame tileid="253" duration="180"/>
   <frame tileid="381" duration="180"/>
   <frame tileid="509" duration="180"/>
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="126" duration="180"/>
   <frame tileid="254" duration="180"/>
   <frame tileid="382" duration="180"/>
   <frame tileid="510" duration="180"/>
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="127" duration="180"/>
   <frame tileid="255" duration="180"/>
   <frame tileid="383" duration="180"/>
   <frame tileid="511" duration="180"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="157" duration="180"/>
   <frame tileid="285" duration="180"/>
   <frame tileid="413" duration="180"/>
   <frame tileid="541" duration="180"/>
  </animation>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="158" duration="180"/>
   <frame tileid="286" duration="180"/>
   <frame tileid="414" duration="180"/>
   <frame tileid="542" duration="180"/>
  </animation>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="159" duration="180"/>
   <frame tileid="287" duration="180"/>
   <frame tileid="415" duration="180"/>
   <frame tileid="543" duration="180"/>
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="186">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="187">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="189">
  <animation>
   <frame tileid="189" duration="180"/>
   <frame tileid="317" duration="180"/>
   <frame tileid="445" duration="180"/>
   <frame tileid="573" duration="180"/>
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="180"/>
   <frame tileid="318" duration="180"/>
   <frame tileid="446" duration="180"/>
   <frame tileid="574" duration="180"/>
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="180"/>
   <frame tileid="319" duration="180"/>
   <frame tileid="447" duration="180"/>
   <frame tileid="575" duration="180"/>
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
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="320">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="321">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="322">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="323">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="324">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="325">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="326">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="327">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="328">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="329">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="330">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="331">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="332">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="333">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="384" duration="180"/>
   <frame tileid="416" duration="180"/>
   <frame tileid="448" duration="180"/>
   <frame tileid="480" duration="180"/>
  </animation>
 </tile>
 <tile id="385">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="385" duration="180"/>
   <frame tileid="417" duration="180"/>
   <frame tileid="449" duration="180"/>
   <frame tileid="481" duration="180"/>
  </animation>
 </tile>
 <tile id="386">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="386" duration="180"/>
   <frame tileid="418" duration="180"/>
   <frame tileid="450" duration="180"/>
   <frame tileid="482" duration="180"/>
  </animation>
 </tile>
 <tile id="387">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="387" duration="180"/>
   <frame tileid="419" duration="180"/>
   <frame tileid="451" duration="180"/>
   <frame tileid="483" duration="180"/>
  </animation>
 </tile>
 <tile id="388">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="388" duration="180"/>
   <frame tileid="420" duration="180"/>
   <frame tileid="452" duration="180"/>
   <frame tileid="484" duration="180"/>
  </animation>
 </tile>
 <tile id="389">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="389" duration="180"/>
   <frame tileid="421" duration="180"/>
   <frame tileid="453" duration="180"/>
   <frame tileid="485" duration="180"/>
  </animation>
 </tile>
 <tile id="390">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="390" duration="180"/>
   <frame tileid="422" duration="180"/>
   <frame tileid="454" duration="180"/>
   <frame tileid="486" duration="180"/>
  </animation>
 </tile>
 <tile id="391">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="391" duration="180"/>
   <frame tileid="423" duration="180"/>
   <frame tileid="455" duration="180"/>
   <frame tileid="487" duration="180"/>
  </animation>
 </tile>
 <tile id="392">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="392" duration="180"/>
   <frame tileid="424" duration="180"/>
   <frame tileid="456" duration="180"/>
   <frame tileid="488" duration="180"/>
  </animation>
 </tile>
 <tile id="393">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="393" duration="180"/>
   <frame tileid="425" duration="180"/>
   <frame tileid="457" duration="180"/>
   <frame tileid="489" duration="180"/>
  </animation>
 </tile>
 <tile id="394">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="394" duration="180"/>
   <frame tileid="426" duration="180"/>
   <frame tileid="458" duration="180"/>
   <frame tileid="490" duration="180"/>
  </animation>
 </tile>
 <tile id="395">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="395" duration="180"/>
   <frame tileid="427" duration="180"/>
   <frame tileid="459" duration="180"/>
   <frame tileid="491" duration="180"/>
  </animation>
 </tile>
 <tile id="396">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="396" duration="180"/>
   <frame tileid="428" duration="180"/>
   <frame tileid="460" duration="180"/>
   <frame tileid="492" duration="180"/>
  </animation>
 </tile>
 <tile id="397">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="397" duration="180"/>
   <frame tileid="429" duration="180"/>
   <frame tileid="461" duration="180"/>
   <frame tileid="493" duration="180"/>
  </animation>
 </tile>
 <tile id="398">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="398" duration="180"/>
   <frame tileid="430" duration="180"/>
   <frame tileid="462" duration="180"/>
   <frame tileid="494" duration="180"/>
  </animation>
 </tile>
 <tile id="399">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="399" duration="180"/>
   <frame tileid="431" duration="180"/>
   <frame tileid="463" duration="180"/>
   <frame tileid="495" duration="180"/>
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="180"/>
   <frame tileid="432" duration="180"/>
   <frame tileid="464" duration="180"/>
   <frame tileid="496" duration="180"/>
  </animation>
 </tile>
 <tile id="401">
  <animation>
   <frame tileid="401" duration="180"/>
   <frame tileid="433" duration="180"/>
   <frame tileid="465" duration="180"/>
   <frame tileid="497" duration="180"/>
  </animation>
 </tile>
 <tile id="402">
  <animation>
   <frame tileid="402" duration="180"/>
   <frame tileid="434" duration="180"/>
   <frame tileid="466" duration="180"/>
   <frame tileid="498" duration="180"/>
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="180"/>
   <frame tileid="435" duration="180"/>
   <frame tileid="467" duration="180"/>
   <frame tileid="499" duration="180"/>
  </animation>
 </tile>
 <tile id="404">
  <animation>
   <frame tileid="404" duration="180"/>
   <frame tileid="436" duration="180"/>
   <frame tileid="468" duration="180"/>
   <frame tileid="500" duration="180"/>
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="405" duration="180"/>
   <frame tileid="437" duration="180"/>
   <frame tileid="469" duration="180"/>
   <frame tileid="501" duration="180"/>
  </animation>
 </tile>
 <tile id="406">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="406" duration="180"/>
   <frame tileid="470" duration="180"/>
   <frame tileid="534" duration="180"/>
   <frame tileid="598" duration="180"/>
  </animation>
 </tile>
 <tile id="438">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="438" duration="180"/>
   <frame tileid="502" duration="180"/>
   <frame tileid="566" duration="180"/>
   <frame tileid="630" duration="180"/>
  </animation>
 </tile>
 <tile id="512">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="512" duration="180"/>
   <frame tileid="544" duration="180"/>
   <frame tileid="576" duration="180"/>
   <frame tileid="608" duration="180"/>
  </animation>
 </tile>
 <tile id="513">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="513" duration="180"/>
   <frame tileid="545" duration="180"/>
   <frame tileid="577" duration="180"/>
   <frame tileid="609" duration="180"/>
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="514" duration="180"/>
   <frame tileid="546" duration="180"/>
   <frame tileid="578" duration="180"/>
   <frame tileid="610" duration="180"/>
  </animation>
 </tile>
 <tile id="515">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="515" duration="180"/>
   <frame tileid="547" duration="180"/>
   <frame tileid="579" duration="180"/>
   <frame tileid="611" duration="180"/>
  </animation>
 </tile>
 <tile id="516">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="516" duration="180"/>
   <frame tileid="548" duration="180"/>
   <frame tileid="580" duration="180"/>
   <frame tileid="612" duration="180"/>
  </animation>
 </tile>
 <tile id="517">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="517" duration="180"/>
   <frame tileid="549" duration="180"/>
   <frame tileid="581" duration="180"/>
   <frame tileid="613" duration="180"/>
  </animation>
 </tile>
 <tile id="518">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="518" duration="180"/>
   <frame tileid="550" duration="180"/>
   <frame tileid="582" duration="180"/>
   <frame tileid="614" duration="180"/>
  </animation>
 </tile>
 <tile id="519">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="519" duration="180"/>
   <frame tileid="551" duration="180"/>
   <frame tileid="583" duration="180"/>
   <frame tileid="615" duration="180"/>
  </animation>
 </tile>
 <tile id="520">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="520" duration="180"/>
   <frame tileid="552" duration="180"/>
   <frame tileid="584" duration="180"/>
   <frame tileid="616" duration="180"/>
  </animation>
 </tile>
 <tile id="521">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="521" duration="180"/>
   <frame tileid="553" duration="180"/>
   <frame tileid="585" duration="180"/>
   <frame tileid="617" duration="180"/>
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="522" duration="180"/>
   <frame tileid="554" duration="180"/>
   <frame tileid="586" duration="180"/>
   <frame tileid="618" duration="180"/>
  </animation>
 </tile>
 <tile id="523">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="523" duration="180"/>
   <frame tileid="555" duration="180"/>
   <frame tileid="587" duration="180"/>
   <frame tileid="619" duration="180"/>
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="524" duration="180"/>
   <frame tileid="556" duration="180"/>
   <frame tileid="588" duration="180"/>
   <frame tileid="620" duration="180"/>
  </animation>
 </tile>
 <tile id="525">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="525" duration="180"/>
   <frame tileid="557" duration="180"/>
   <frame tileid="589" duration="180"/>
   <frame tileid="621" duration="180"/>
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="526" duration="180"/>
   <frame tileid="558" duration="180"/>
   <frame tileid="590" duration="180"/>
   <frame tileid="622" duration="180"/>
  </animation>
 </tile>
 <tile id="527">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="527" duration="180"/>
   <frame tileid="559" duration="180"/>
   <frame tileid="591" duration="180"/>
   <frame tileid="623" duration="180"/>
  </animation>
 </tile>
 <tile id="640">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="640" duration="180"/>
   <frame tileid="672" duration="180"/>
   <frame tileid="704" duration="180"/>
   <frame tileid="736" duration="180"/>
  </animation>
 </tile>
 <tile id="641">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="641" duration="180"/>
   <frame tileid="673" duration="180"/>
   <frame tileid="705" duration="180"/>
   <frame tileid="737" duration="180"/>
  </animation>
 </tile>
 <tile id="642">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="642" duration="180"/>
   <frame tileid="674" duration="180"/>
   <frame tileid="706" duration="180"/>
   <frame tileid="738" duration="180"/>
  </animation>
 </tile>
 <tile id="643">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="643" duration="180"/>
   <frame tileid="675" duration="180"/>
   <frame tileid="707" duration="180"/>
   <frame tileid="739" duration="180"/>
  </animation>
 </tile>
 <tile id="644">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="644" duration="180"/>
   <frame tileid="676" duration="180"/>
   <frame tileid="708" duration="180"/>
   <frame tileid="740" duration="180"/>
  </animation>
 </tile>
 <tile id="645">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="645" duration="180"/>
   <frame tileid="677" duration="180"/>
   <frame tileid="709" duration="180"/>
   <frame tileid="741" duration="180"/>
  </animation>
 </tile>
 <tile id="646">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="646" duration="180"/>
   <frame tileid="678" duration="180"/>
   <frame tileid="710" duration="180"/>
   <frame tileid="742" duration="180"/>
  </animation>
 </tile>
 <tile id="647">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="647" duration="180"/>
   <frame tileid="679" duration="180"/>
   <frame tileid="711" duration="180"/>
   <frame tileid="743" duration="180"/>
  </animation>
 </tile>
 <tile id="648">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="648" duration="180"/>
   <frame tileid="680" duration="180"/>
   <frame tileid="712" duration="180"/>
   <frame tileid="744" duration="180"/>
  </animation>
 </tile>
 <tile id="649">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="649" duration="180"/>
   <frame tileid="681" duration="180"/>
   <frame tileid="713" duration="180"/>
   <frame tileid="745" duration="180"/>
  </animation>
 </tile>
 <tile id="650">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="650" duration="180"/>
   <frame tileid="682" duration="180"/>
   <frame tileid="714" duration="180"/>
   <frame tileid="746" duration="180"/>
  </animation>
 </tile>
 <tile id="651">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="651" duration="180"/>
   <frame tileid="683" duration="180"/>
   <frame tileid="715" duration="180"/>
   <frame tileid="747" duration="180"/>
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="652" duration="180"/>
   <frame tileid="684" duration="180"/>
   <frame tileid="716" duration="180"/>
   <frame tileid="748" duration="180"/>
  </animation>
 </tile>
 <tile id="653">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="653" duration="180"/>
   <frame tileid="685" duration="180"/>
   <frame tileid="717" duration="180"/>
   <frame tileid="749" duration="180"/>
  </animation>
 </tile>
 <tile id="654">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="654" duration="180"/>
   <frame tileid="686" duration="180"/>
   <frame tileid="718" duration="180"/>
   <frame tileid="750" duration="180"/>
  </animation>
 </tile>
 <tile id="655">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="655" duration="180"/>
   <frame tileid="687" duration="180"/>
   <frame tileid="719" duration="180"/>
   <frame tileid="751" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#69b155" tile="0" probability="1"/>
   <wangcolor name="Long grass" color="#58a14e" tile="46" probability="1"/>
   <wangcolor name="Water" color="#418cd0" tile="398" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="37" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="38" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="39" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="41" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="43" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="45" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="46" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="47" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="65" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="69" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="70" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="71" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="73" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="75" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="77" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="78" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="79" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="97" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="98" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="99" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="101" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="102" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="103" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="104" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="105" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="106" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="107" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="108" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="109" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="110" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="111" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="384" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="385" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="386" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="387" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="388" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="389" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="390" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="391" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="392" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="393" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="394" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="395" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="396" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="397" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="398" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="399" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="512" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="513" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="514" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="515" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="516" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="517" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="518" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="519" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="520" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="521" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="522" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="523" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="524" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="525" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="526" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="527" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="640" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="641" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="642" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="643" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="644" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="645" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="646" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="647" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="648" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="649" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="650" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="651" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="652" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="653" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="654" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="655" wangid="0,3,0,3,0,3,0,3"/>
  </wangset>
  <wangset name="Path" type="corner" tile="-1">
   <wangcolor name="Dirt" color="#d8b677" tile="142" probability="1"/>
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
  <wangset name="Paving" type="corner" tile="-1">
   <wangcolor name="Stone" color="#b6b5ad" tile="238" probability="1"/>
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
  <wangset name="Thicket" type="corner" tile="-1">
   <wangcolor name="Thicket" color="#235e43" tile="334" probability="1"/>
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
  </wangset>
 </wangsets>
</tileset>
