<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="undercroft" tilewidth="16" tileheight="16" tilecount="1280" columns="32">
 <image source="undercroft.png" width="512" height="640"/>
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
 <tile id="96">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="224" duration="180"/>
   <frame tileid="288" duration="180"/>
   <frame tileid="352" duration="180"/>
   <frame tileid="416" duration="180"/>
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="225" duration="180"/>
   <frame tileid="289" duration="180"/>
   <frame tileid="353" duration="180"/>
   <frame tileid="417" duration="180"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="226" duration="180"/>
   <frame tileid="290" duration="180"/>
   <frame tileid="354" duration="180"/>
   <frame tileid="418" duration="180"/>
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="227" duration="180"/>
   <frame tileid="291" duration="180"/>
   <frame tileid="355" duration="180"/>
   <frame tileid="419" duration="180"/>
  </animation>
 </tile>
 <tile id="228">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="228" duration="180"/>
   <frame tileid="292" duration="180"/>
   <frame tileid="356" duration="180"/>
   <frame tileid="420" duration="180"/>
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="229" duration="180"/>
   <frame tileid="293" duration="180"/>
   <frame tileid="357" duration="180"/>
   <frame tileid="421" duration="180"/>
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="230" duration="180"/>
   <frame tileid="294" duration="180"/>
   <frame tileid="358" duration="180"/>
   <frame tileid="422" duration="180"/>
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="231" duration="180"/>
   <frame tileid="295" duration="180"/>
   <frame tileid="359" duration="180"/>
   <frame tileid="423" duration="180"/>
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="232" duration="180"/>
   <frame tileid="296" duration="180"/>
   <frame tileid="360" duration="180"/>
   <frame tileid="424" duration="180"/>
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="233" duration="180"/>
   <frame tileid="297" duration="180"/>
   <frame tileid="361" duration="180"/>
   <frame tileid="425" duration="180"/>
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="234" duration="180"/>
   <frame tileid="298" duration="180"/>
   <frame tileid="362" duration="180"/>
   <frame tileid="426" duration="180"/>
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="235" duration="180"/>
   <frame tileid="299" duration="180"/>
   <frame tileid="363" duration="180"/>
   <frame tileid="427" duration="180"/>
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="236" duration="180"/>
   <frame tileid="300" duration="180"/>
   <frame tileid="364" duration="180"/>
   <frame tileid="428" duration="180"/>
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="237" duration="180"/>
   <frame tileid="301" duration="180"/>
   <frame tileid="365" duration="180"/>
   <frame tileid="429" duration="180"/>
  </animation>
 </tile>
 <tile id="238">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="238" duration="180"/>
   <frame tileid="302" duration="180"/>
   <frame tileid="366" duration="180"/>
   <frame tileid="430" duration="180"/>
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="239" duration="180"/>
   <frame tileid="303" duration="180"/>
   <frame tileid="367" duration="180"/>
   <frame tileid="431" duration="180"/>
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="240" duration="180"/>
   <frame tileid="304" duration="180"/>
   <frame tileid="368" duration="180"/>
   <frame tileid="432" duration="180"/>
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="241" duration="180"/>
   <frame tileid="305" duration="180"/>
   <frame tileid="369" duration="180"/>
   <frame tileid="433" duration="180"/>
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="242" duration="180"/>
   <frame tileid="306" duration="180"/>
   <frame tileid="370" duration="180"/>
   <frame tileid="434" duration="180"/>
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="243" duration="180"/>
   <frame tileid="307" duration="180"/>
   <frame tileid="371" duration="180"/>
   <frame tileid="435" duration="180"/>
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="244" duration="180"/>
   <frame tileid="308" duration="180"/>
   <frame tileid="372" duration="180"/>
   <frame tileid="436" duration="180"/>
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="245" duration="180"/>
   <frame tileid="309" duration="180"/>
   <frame tileid="373" duration="180"/>
   <frame tileid="437" duration="180"/>
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="246" duration="180"/>
   <frame tileid="310" duration="180"/>
   <frame tileid="374" duration="180"/>
   <frame tileid="438" duration="180"/>
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="247" duration="180"/>
   <frame tileid="311" duration="180"/>
   <frame tileid="375" duration="180"/>
   <frame tileid="439" duration="180"/>
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="248" duration="180"/>
   <frame tileid="312" duration="180"/>
   <frame tileid="376" duration="180"/>
   <frame tileid="440" duration="180"/>
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="249" duration="180"/>
   <frame tileid="313" duration="180"/>
   <frame tileid="377" duration="180"/>
   <frame tileid="441" duration="180"/>
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="250" duration="180"/>
   <frame tileid="314" duration="180"/>
   <frame tileid="378" duration="180"/>
   <frame tileid="442" duration="180"/>
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="251" duration="180"/>
   <frame tileid="315" duration="180"/>
   <frame tileid="379" duration="180"/>
   <frame tileid="443" duration="180"/>
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="252" duration="180"/>
   <frame tileid="316" duration="180"/>
   <frame tileid="380" duration="180"/>
   <frame tileid="444" duration="180"/>
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="253" duration="180"/>
   <frame tileid="317" duration="180"/>
   <frame tileid="381" duration="180"/>
   <frame tileid="445" duration="180"/>
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="254" duration="180"/>
   <frame tileid="318" duration="180"/>
   <frame tileid="382" duration="180"/>
   <frame tileid="446" duration="180"/>
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="255" duration="180"/>
   <frame tileid="319" duration="180"/>
   <frame tileid="383" duration="180"/>
   <frame tileid="447" duration="180"/>
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="256" duration="180"/>
   <frame tileid="320" duration="180"/>
   <frame tileid="384" duration="180"/>
   <frame tileid="448" duration="180"/>
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="257" duration="180"/>
   <frame tileid="321" duration="180"/>
   <frame tileid="385" duration="180"/>
   <frame tileid="449" duration="180"/>
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="258" duration="180"/>
   <frame tileid="322" duration="180"/>
   <frame tileid="386" duration="180"/>
   <frame tileid="450" duration="180"/>
  </animation>
 </tile>
 <tile id="259">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="259" duration="180"/>
   <frame tileid="323" duration="180"/>
   <frame tileid="387" duration="180"/>
   <frame tileid="451" duration="180"/>
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="260" duration="180"/>
   <frame tileid="324" duration="180"/>
   <frame tileid="388" duration="180"/>
   <frame tileid="452" duration="180"/>
  </animation>
 </tile>
 <tile id="261">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="261" duration="180"/>
   <frame tileid="325" duration="180"/>
   <frame tileid="389" duration="180"/>
   <frame tileid="453" duration="180"/>
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="262" duration="180"/>
   <frame tileid="326" duration="180"/>
   <frame tileid="390" duration="180"/>
   <frame tileid="454" duration="180"/>
  </animation>
 </tile>
 <tile id="263">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="263" duration="180"/>
   <frame tileid="327" duration="180"/>
   <frame tileid="391" duration="180"/>
   <frame tileid="455" duration="180"/>
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="264" duration="180"/>
   <frame tileid="328" duration="180"/>
   <frame tileid="392" duration="180"/>
   <frame tileid="456" duration="180"/>
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="265" duration="180"/>
   <frame tileid="329" duration="180"/>
   <frame tileid="393" duration="180"/>
   <frame tileid="457" duration="180"/>
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="266" duration="180"/>
   <frame tileid="330" duration="180"/>
   <frame tileid="394" duration="180"/>
   <frame tileid="458" duration="180"/>
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="267" duration="180"/>
   <frame tileid="331" duration="180"/>
   <frame tileid="395" duration="180"/>
   <frame tileid="459" duration="180"/>
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="268" duration="180"/>
   <frame tileid="332" duration="180"/>
   <frame tileid="396" duration="180"/>
   <frame tileid="460" duration="180"/>
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="269" duration="180"/>
   <frame tileid="333" duration="180"/>
   <frame tileid="397" duration="180"/>
   <frame tileid="461" duration="180"/>
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="270" duration="180"/>
   <frame tileid="334" duration="180"/>
   <frame tileid="398" duration="180"/>
   <frame tileid="462" duration="180"/>
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="271" duration="180"/>
   <frame tileid="335" duration="180"/>
   <frame tileid="399" duration="180"/>
   <frame tileid="463" duration="180"/>
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="272" duration="180"/>
   <frame tileid="336" duration="180"/>
   <frame tileid="400" duration="180"/>
   <frame tileid="464" duration="180"/>
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="273" duration="180"/>
   <frame tileid="337" duration="180"/>
   <frame tileid="401" duration="180"/>
   <frame tileid="465" duration="180"/>
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="274" duration="180"/>
   <frame tileid="338" duration="180"/>
   <frame tileid="402" duration="180"/>
   <frame tileid="466" duration="180"/>
  </animation>
 </tile>
 <tile id="275">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="275" duration="180"/>
   <frame tileid="339" duration="180"/>
   <frame tileid="403" duration="180"/>
   <frame tileid="467" duration="180"/>
  </animation>
 </tile>
 <tile id="276">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="276" duration="180"/>
   <frame tileid="340" duration="180"/>
   <frame tileid="404" duration="180"/>
   <frame tileid="468" duration="180"/>
  </animation>
 </tile>
 <tile id="277">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="277" duration="180"/>
   <frame tileid="341" duration="180"/>
   <frame tileid="405" duration="180"/>
   <frame tileid="469" duration="180"/>
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="278" duration="180"/>
   <frame tileid="342" duration="180"/>
   <frame tileid="406" duration="180"/>
   <frame tileid="470" duration="180"/>
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="279" duration="180"/>
   <frame tileid="343" duration="180"/>
   <frame tileid="407" duration="180"/>
   <frame tileid="471" duration="180"/>
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="280" duration="180"/>
   <frame tileid="344" duration="180"/>
   <frame tileid="408" duration="180"/>
   <frame tileid="472" duration="180"/>
  </animation>
 </tile>
 <tile id="281">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="281" duration="180"/>
   <frame tileid="345" duration="180"/>
   <frame tileid="409" duration="180"/>
   <frame tileid="473" duration="180"/>
  </animation>
 </tile>
 <tile id="282">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="282" duration="180"/>
   <frame tileid="346" duration="180"/>
   <frame tileid="410" duration="180"/>
   <frame tileid="474" duration="180"/>
  </animation>
 </tile>
 <tile id="283">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="283" duration="180"/>
   <frame tileid="347" duration="180"/>
   <frame tileid="411" duration="180"/>
   <frame tileid="475" duration="180"/>
  </animation>
 </tile>
 <tile id="284">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="284" duration="180"/>
   <frame tileid="348" duration="180"/>
   <frame tileid="412" duration="180"/>
   <frame tileid="476" duration="180"/>
  </animation>
 </tile>
 <tile id="285">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="285" duration="180"/>
   <frame tileid="349" duration="180"/>
   <frame tileid="413" duration="180"/>
   <frame tileid="477" duration="180"/>
  </animation>
 </tile>
 <tile id="286">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="286" duration="180"/>
   <frame tileid="350" duration="180"/>
   <frame tileid="414" duration="180"/>
   <frame tileid="478" duration="180"/>
  </animation>
 </tile>
 <tile id="287">
  <properties>
   <property name="low" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="287" duration="180"/>
   <frame tileid="351" duration="180"/>
   <frame tileid="415" duration="180"/>
   <frame tileid="479" duration="180"/>
  </animation>
 </tile>
 <tile id="592">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="654">
  <animation>
   <frame tileid="654" duration="180"/>
   <frame tileid="718" duration="180"/>
   <frame tileid="782" duration="180"/>
   <frame tileid="846" duration="180"/>
  </animation>
 </tile>
 <tile id="655">
  <animation>
   <frame tileid="655" duration="180"/>
   <frame tileid="751" duration="180"/>
   <frame tileid="847" duration="180"/>
   <frame tileid="943" duration="180"/>
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="656" duration="180"/>
   <frame tileid="688" duration="180"/>
   <frame tileid="720" duration="180"/>
   <frame tileid="752" duration="180"/>
  </animation>
 </tile>
 <tile id="657">
  <animation>
   <frame tileid="657" duration="180"/>
   <frame tileid="817" duration="180"/>
   <frame tileid="977" duration="180"/>
   <frame tileid="1137" duration="180"/>
  </animation>
 </tile>
 <tile id="658">
  <animation>
   <frame tileid="658" duration="180"/>
   <frame tileid="818" duration="180"/>
   <frame tileid="978" duration="180"/>
   <frame tileid="1138" duration="180"/>
  </animation>
 </tile>
 <tile id="659">
  <animation>
   <frame tileid="659" duration="180"/>
   <frame tileid="819" duration="180"/>
   <frame tileid="979" duration="180"/>
   <frame tileid="1139" duration="180"/>
  </animation>
 </tile>
 <tile id="660">
  <animation>
   <frame tileid="660" duration="180"/>
   <frame tileid="820" duration="180"/>
   <frame tileid="980" duration="180"/>
   <frame tileid="1140" duration="180"/>
  </animation>
 </tile>
 <tile id="661">
  <animation>
   <frame tileid="661" duration="180"/>
   <frame tileid="821" duration="180"/>
   <frame tileid="981" duration="180"/>
   <frame tileid="1141" duration="180"/>
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="662" duration="180"/>
   <frame tileid="758" duration="180"/>
   <frame tileid="854" duration="180"/>
   <frame tileid="950" duration="180"/>
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="663" duration="180"/>
   <frame tileid="759" duration="180"/>
   <frame tileid="855" duration="180"/>
   <frame tileid="951" duration="180"/>
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="180"/>
   <frame tileid="760" duration="180"/>
   <frame tileid="856" duration="180"/>
   <frame tileid="952" duration="180"/>
  </animation>
 </tile>
 <tile id="665">
  <animation>
   <frame tileid="665" duration="180"/>
   <frame tileid="761" duration="180"/>
   <frame tileid="857" duration="180"/>
   <frame tileid="953" duration="180"/>
  </animation>
 </tile>
 <tile id="666">
  <animation>
   <frame tileid="666" duration="180"/>
   <frame tileid="762" duration="180"/>
   <frame tileid="858" duration="180"/>
   <frame tileid="954" duration="180"/>
  </animation>
 </tile>
 <tile id="667">
  <animation>
   <frame tileid="667" duration="180"/>
   <frame tileid="763" duration="180"/>
   <frame tileid="859" duration="180"/>
   <frame tileid="955" duration="180"/>
  </animation>
 </tile>
 <tile id="686">
  <animation>
   <frame tileid="686" duration="180"/>
   <frame tileid="750" duration="180"/>
   <frame tileid="814" duration="180"/>
   <frame tileid="878" duration="180"/>
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="180"/>
   <frame tileid="783" duration="180"/>
   <frame tileid="879" duration="180"/>
   <frame tileid="975" duration="180"/>
  </animation>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="180"/>
   <frame tileid="849" duration="180"/>
   <frame tileid="1009" duration="180"/>
   <frame tileid="1169" duration="180"/>
  </animation>
 </tile>
 <tile id="690">
  <animation>
   <frame tileid="690" duration="180"/>
   <frame tileid="850" duration="180"/>
   <frame tileid="1010" duration="180"/>
   <frame tileid="1170" duration="180"/>
  </animation>
 </tile>
 <tile id="691">
  <animation>
   <frame tileid="691" duration="180"/>
   <frame tileid="851" duration="180"/>
   <frame tileid="1011" duration="180"/>
   <frame tileid="1171" duration="180"/>
  </animation>
 </tile>
 <tile id="692">
  <animation>
   <frame tileid="692" duration="180"/>
   <frame tileid="852" duration="180"/>
   <frame tileid="1012" duration="180"/>
   <frame tileid="1172" duration="180"/>
  </animation>
 </tile>
 <tile id="693">
  <animation>
   <frame tileid="693" duration="180"/>
   <frame tileid="853" duration="180"/>
   <frame tileid="1013" duration="180"/>
   <frame tileid="1173" duration="180"/>
  </animation>
 </tile>
 <tile id="694">
  <animation>
   <frame tileid="694" duration="180"/>
   <frame tileid="790" duration="180"/>
   <frame tileid="886" duration="180"/>
   <frame tileid="982" duration="180"/>
  </animation>
 </tile>
 <tile id="695">
  <animation>
   <frame tileid="695" duration="180"/>
   <frame tileid="791" duration="180"/>
   <frame tileid="887" duration="180"/>
   <frame tileid="983" duration="180"/>
  </animation>
 </tile>
 <tile id="696">
  <animation>
   <frame tileid="696" duration="180"/>
   <frame tileid="792" duration="180"/>
   <frame tileid="888" duration="180"/>
   <frame tileid="984" duration="180"/>
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="697" duration="180"/>
   <frame tileid="793" duration="180"/>
   <frame tileid="889" duration="180"/>
   <frame tileid="985" duration="180"/>
  </animation>
 </tile>
 <tile id="698">
  <animation>
   <frame tileid="698" duration="180"/>
   <frame tileid="794" duration="180"/>
   <frame tileid="890" duration="180"/>
   <frame tileid="986" duration="180"/>
  </animation>
 </tile>
 <tile id="699">
  <animation>
   <frame tileid="699" duration="180"/>
   <frame tileid="795" duration="180"/>
   <frame tileid="891" duration="180"/>
   <frame tileid="987" duration="180"/>
  </animation>
 </tile>
 <tile id="719">
  <animation>
   <frame tileid="719" duration="180"/>
   <frame tileid="815" duration="180"/>
   <frame tileid="911" duration="180"/>
   <frame tileid="1007" duration="180"/>
  </animation>
 </tile>
 <tile id="721">
  <animation>
   <frame tileid="721" duration="180"/>
   <frame tileid="881" duration="180"/>
   <frame tileid="1041" duration="180"/>
   <frame tileid="1201" duration="180"/>
  </animation>
 </tile>
 <tile id="722">
  <animation>
   <frame tileid="722" duration="180"/>
   <frame tileid="882" duration="180"/>
   <frame tileid="1042" duration="180"/>
   <frame tileid="1202" duration="180"/>
  </animation>
 </tile>
 <tile id="723">
  <animation>
   <frame tileid="723" duration="180"/>
   <frame tileid="883" duration="180"/>
   <frame tileid="1043" duration="180"/>
   <frame tileid="1203" duration="180"/>
  </animation>
 </tile>
 <tile id="724">
  <animation>
   <frame tileid="724" duration="180"/>
   <frame tileid="884" duration="180"/>
   <frame tileid="1044" duration="180"/>
   <frame tileid="1204" duration="180"/>
  </animation>
 </tile>
 <tile id="725">
  <animation>
   <frame tileid="725" duration="180"/>
   <frame tileid="885" duration="180"/>
   <frame tileid="1045" duration="180"/>
   <frame tileid="1205" duration="180"/>
  </animation>
 </tile>
 <tile id="726">
  <animation>
   <frame tileid="726" duration="180"/>
   <frame tileid="822" duration="180"/>
   <frame tileid="918" duration="180"/>
   <frame tileid="1014" duration="180"/>
  </animation>
 </tile>
 <tile id="727">
  <animation>
   <frame tileid="727" duration="180"/>
   <frame tileid="823" duration="180"/>
   <frame tileid="919" duration="180"/>
   <frame tileid="1015" duration="180"/>
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="728" duration="180"/>
   <frame tileid="824" duration="180"/>
   <frame tileid="920" duration="180"/>
   <frame tileid="1016" duration="180"/>
  </animation>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="729" duration="180"/>
   <frame tileid="825" duration="180"/>
   <frame tileid="921" duration="180"/>
   <frame tileid="1017" duration="180"/>
  </animation>
 </tile>
 <tile id="730">
  <animation>
   <frame tileid="730" duration="180"/>
   <frame tileid="826" duration="180"/>
   <frame tileid="922" duration="180"/>
   <frame tileid="1018" duration="180"/>
  </animation>
 </tile>
 <tile id="731">
  <animation>
   <frame tileid="731" duration="180"/>
   <frame tileid="827" duration="180"/>
   <frame tileid="923" duration="180"/>
   <frame tileid="1019" duration="180"/>
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="753" duration="180"/>
   <frame tileid="913" duration="180"/>
   <frame tileid="1073" duration="180"/>
   <frame tileid="1233" duration="180"/>
  </animation>
 </tile>
 <tile id="754">
  <animation>
   <frame tileid="754" duration="180"/>
   <frame tileid="914" duration="180"/>
   <frame tileid="1074" duration="180"/>
   <frame tileid="1234" duration="180"/>
  </animation>
 </tile>
 <tile id="755">
  <animation>
   <frame tileid="755" duration="180"/>
   <frame tileid="915" duration="180"/>
   <frame tileid="1075" duration="180"/>
   <frame tileid="1235" duration="180"/>
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="180"/>
   <frame tileid="916" duration="180"/>
   <frame tileid="1076" duration="180"/>
   <frame tileid="1236" duration="180"/>
  </animation>
 </tile>
 <tile id="757">
  <animation>
   <frame tileid="757" duration="180"/>
   <frame tileid="917" duration="180"/>
   <frame tileid="1077" duration="180"/>
   <frame tileid="1237" duration="180"/>
  </animation>
 </tile>
 <tile id="785">
  <animation>
   <frame tileid="785" duration="180"/>
   <frame tileid="945" duration="180"/>
   <frame tileid="1105" duration="180"/>
   <frame tileid="1265" duration="180"/>
  </animation>
 </tile>
 <tile id="786">
  <animation>
   <frame tileid="786" duration="180"/>
   <frame tileid="946" duration="180"/>
   <frame tileid="1106" duration="180"/>
   <frame tileid="1266" duration="180"/>
  </animation>
 </tile>
 <tile id="787">
  <animation>
   <frame tileid="787" duration="180"/>
   <frame tileid="947" duration="180"/>
   <frame tileid="1107" duration="180"/>
   <frame tileid="1267" duration="180"/>
  </animation>
 </tile>
 <tile id="788">
  <animation>
   <frame tileid="788" duration="180"/>
   <frame tileid="948" duration="180"/>
   <frame tileid="1108" duration="180"/>
   <frame tileid="1268" duration="180"/>
  </animation>
 </tile>
 <tile id="789">
  <animation>
   <frame tileid="789" duration="180"/>
   <frame tileid="949" duration="180"/>
   <frame tileid="1109" duration="180"/>
   <frame tileid="1269" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Flagstones" type="corner" tile="-1">
   <wangcolor name="Flagstone" color="#4a4f6e" tile="0" probability="1"/>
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
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Moss" type="corner" tile="-1">
   <wangcolor name="Moss" color="#235e43" tile="494" probability="1"/>
   <wangtile tileid="480" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="481" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="482" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="483" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="484" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="485" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="486" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="487" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="488" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="489" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="490" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="491" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="492" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="493" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="494" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="495" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="512" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="513" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="514" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="515" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="516" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="517" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="518" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="519" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="520" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="521" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="522" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="523" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="524" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="525" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="526" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="527" wangid="0,1,0,1,0,1,0,1"/>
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
  <wangset name="Rubble" type="corner" tile="-1">
   <wangcolor name="Rubble" color="#6f7791" tile="510" probability="1"/>
   <wangtile tileid="496" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="497" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="498" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="499" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="500" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="501" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="502" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="503" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="504" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="505" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="506" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="507" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="508" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="509" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="510" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="511" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="528" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="529" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="530" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="531" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="532" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="533" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="534" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="535" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="536" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="537" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="538" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="539" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="540" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="541" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="542" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="543" wangid="0,1,0,1,0,1,0,1"/>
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
  </wangset>
  <wangset name="Wall top" type="mixed" tile="-1">
   <wangcolor name="Wall top" color="#6f7791" tile="78" probability="1"/>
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
  <wangset name="Chasm" type="mixed" tile="-1">
   <wangcolor name="Chasm" color="#1b1429" tile="142" probability="1"/>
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
  <wangset name="Carpet" type="mixed" tile="-1">
   <wangcolor name="Carpet" color="#7c1f3e" tile="206" probability="1"/>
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
  <wangset name="Water" type="mixed" tile="-1">
   <wangcolor name="Water" color="#253f80" tile="270" probability="1"/>
   <wangtile tileid="225" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="229" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="230" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="231" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="232" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="233" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="234" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="235" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="236" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="237" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="238" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="239" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="240" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="241" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="242" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="243" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="244" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="245" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="246" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="247" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="248" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="249" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="250" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="251" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="252" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="253" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="254" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="255" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="256" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="257" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="258" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="259" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="261" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="262" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="263" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="264" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="265" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="266" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="267" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="268" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="269" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="270" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="271" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="272" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="273" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="274" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="275" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="276" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="277" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="278" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="279" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="280" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="281" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="282" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="283" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="284" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="285" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="286" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="287" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
