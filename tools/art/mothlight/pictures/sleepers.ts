// Draws the sleeping figures of the dawn card.

import { grid, type Picture } from '../../picture.ts';
import { over, type Canvas } from './canvas.ts';
import { paintAntenna, paintEyeSpot, paintFur } from './plumage.ts';
import { blankScreen } from './sky.ts';

const VESPER_ASLEEP = grid(`
  ...............V..................
  ..............VvV.................
  .............VvuvV................
  ............VvuuuvV...............
  .............VvuvV................
  ..............VvV.................
  ...............V..................
  ..................................
  ..................................
  ..................................
  ..VVVV...............VVVVVV.......
  uVVVVVVV...........VVVVVVVVVV..u..
  uuVVVVVVu.........uVVVVVVVVVVuuu..
  .uuuVVuuu.........uuuVVVVVVuuu....
  u.uuuuuu...........uuuuuuuuuu.uu..
  ..u..u...............u..u..u......
  ..................................
  .SsS......................SsSsS...
  ...........q....q.................
  ............qqqq..................`);

const REN_ASLEEP = grid(`
  .........................R...R.........
  ......................R..RR.RRr........
  ......................RRRRRRRRr.rr.....
  ....................yyRRyyRRRRRrrr.....
  ...................yyRRyyRRRRRRRrr.....
  ..................yyRRyRRRRRRRRRrrrr...
  .................yyRRRRRRRRRRrRRrrr....
  ..................yRRRRrRRRRRrrRrrrr...
  ..................RRrRRrrRRrRrrrrrrq...
  ..................RrSRrSSrRrSSrrrrrqq..
  ..................r.sSrssSrSssSrrrqq...
  ....................sssssssssssrSSqq...
  ....................sssssssssssSsoSq...
  ....................mssssmsssmsssSq....
  ....................smmsssmmmsssSqq....
  ....................SsssSssssSSsSq.q...
  ....................ssssssssssssSq.....
  .....................sssnnsssssS.......
  ......................ssssssSSm4w......
  .....................w1SSSSSm44www.....
  ....................wwww44444wwww44....
  .....................wwwwwwwwww443ba...
  ......................1ww4444433aBBba..
  ......................aww41BBBaBcBBba..
  ............w44.......aww41BBBaBBBBba..
  ...........w4444.....aBww41BBBaBBBBba..
  ..........w4444444...aBw41BBBBaBBBbba..
  ..........444334444..aBw41BBBBaBBBba...
  .........4443..33444.aB41BBBBawww44a...
  ........pooon....3344aBBBBBBBmsssSma...
  ........ooonn.....33sssmBBBmmssssSba...
  ........oonnm......1sssSnmmsssssSmba...
  ..po....onnm........mSSmnsssssSSmmmm...
  ..onn..oonnm.kw44444444BmsssSSmmbbba...
  ..onnmpooookp4444444444BBmSSmbbbbbba...
  ..onnnooonnkon444444443BBBmmBbbbbbaa...
  ..onnnnnnnnkon444333333wBBBBbbbbbaaa...
  ..mnnnnnnmmknm333333332www44444333a....
  ...mmmmmmmmkmm22222222.................`);

const PAW = grid(`
  ..ww.www.ww...
  .wwwwwwwVVVVv.
  wwwsswsvvvvvvv
  sssPsPvvvvuvuv
  .PP.Puuuuuuuu.`);

const LANTERN = grid(`
  ..ooo..
  .o...n.
  ..pon..
  pPpoonn
  .oyyyn.
  .oywyn.
  .owwwn.
  .oRyRn.
  pPpoonn`);

function drawHindwing(): Canvas {
  const wing = blankScreen()
    .fill(
      'u',
      '226,112 ~290,108 322,128 ~332,140 352,140 ~364,138 368,143 ~360,151 340,149 ~322,147 310,152 ~270,158 232,148',
    )
    .fill(over('u', 'b'), '226,112 300,116 ~314,134 302,144 ~270,152 232,144')
    .fill(over('b', 'a'), '226,112 256,116 262,140 252,138 254,146 232,146')
    .stroke('v', '312,128 ~318,144 352,144|258,151 ~290,152 312,144');
  paintEyeSpot(wing, 288, 139, 7);
  return wing.paintEdge('c', 1, 3).paintEdge('w', 0, 1).paintEdge('c', 0, -1);
}

function drawFarWing(): Canvas {
  return blankScreen()
    .fill('a', '204,98 ~216,58 262,40 ~274,37 272,48 ~270,64 280,80 230,110')
    .fill(over('a', 'u'), '200,100 220,50 257,40 ~254,60 266,80 230,110')
    .stroke('v', '214,90 ~228,62 254,49|222,88 ~238,70 256,62')
    .paintEdge('v', 2, 0)
    .paintEdge('s', 1, 0)
    .paintEdge('s', -1, -1);
}

function drawForewing(): Canvas {
  const wing = blankScreen()
    .fill(
      'a',
      '204,98 ~236,60 304,56 ~322,55 318,66 ~312,76 314,84 ~308,88 310,97 ~303,100 304,109 ~297,111 296,120 ~288,121 285,128 ~250,136 216,122',
    )
    .fill(
      over('a', 'B'),
      '200,50 301,50 ~304,64 296,70 ~302,80 292,86 ~296,96 286,100 ~288,111 277,113 ~276,124 264,124 210,122',
    )
    .fill(
      over('aB', 'v'),
      '200,50 298,50 ~301,63 293,69 ~299,79 289,85 ~293,95 283,98 ~285,109 274,111 ~273,121 262,122 210,122',
    )
    .fill(
      over('v', 'V'),
      '200,94 226,70 254,64 243,77 254,77 242,88 250,91 241,97 250,104 238,106 244,117 210,118',
    )
    .stroke(
      over('vV', 'u'),
      '226,90 ~256,66 298,62|228,94 ~260,78 293,70|228,98 ~264,94 289,86|228,102 ~256,102 283,99|228,106 ~250,112 273,111',
    );
  paintEyeSpot(wing, 270, 86, 12);
  for (const [x, y] of [
    [309, 64],
    [304, 75],
    [303, 87],
    [297, 96],
    [294, 107],
    [285, 115],
    [277, 123],
  ] as const) {
    wing.stroke('c', `${x - 1},${y} ${x + 1},${y}|${x},${y - 1} ${x},${y + 1}`).dot(x, y, 'w');
  }
  return wing.paintEdge('V', 2, 1).paintEdge('w', 1, 0).paintEdge('P', 0, -3).paintEdge('w', 0, -1);
}

/** Vesper asleep on the summit, and Ren dozing against her ruff. */
export function drawSleepers(): Picture {
  const ruff = blankScreen();
  paintFur(ruff, [200, 114], [35, 23], 9, 'sPp');
  paintFur(ruff, [194, 113], [31, 21], 8, 'ssP');
  paintFur(ruff, [187, 115], [27, 18], 8, 'wsP');
  paintFur(ruff, [181, 119], [22, 15], 7, 'wws');
  const head = blankScreen()
    .fill(
      'w',
      '159,121 ~157,107 169,104 169,99 174,102 178,97 180,102 185,100 185,104 ~199,108 199,120 202,125 198,126 199,131 194,131 ~186,140 175,139 ~166,138 161,131 157,130 159,127 156,124',
    )
    .paintEdge('s', 2, 3)
    .stamp(VESPER_ASLEEP, 161, 113);
  const antennae = blankScreen();
  paintAntenna(antennae, '170,104 ~166,74 144,78', 7);
  paintAntenna(antennae, '184,104 ~182,66 210,60', 8);
  const paws = blankScreen().stampOutlined(PAW, 'k', 158, 139).stampOutlined(PAW.mirrored(), 'k', 176, 141);
  return blankScreen()
    .stampOutlined(drawFarWing(), 'k')
    .stampOutlined(drawHindwing(), 'k')
    .stampOutlined(drawForewing(), 'k')
    .stampOutlined(ruff, 'm')
    .stampOutlined(antennae, 'm')
    .stamp(paws)
    .stampOutlined(head, 'p')
    .stampOutlined(REN_ASLEEP, 'm', 198, 112)
    .stampOutlined(LANTERN, 'm', 243, 144);
}
