import { leafClump } from '../foliage.ts';
import { SHADOW } from '../palette.ts';
import { grid, Picture, sheet, type Point } from '../picture.ts';
import { block, TILE, type Block } from './tile.ts';
import { PHASES } from './water.ts';

const BLOOM = grid('.ww.. wwyw. 4ww4. .44..');
const STEM = grid('H.g.H .ggg.');
const BEDS: readonly { inks: string; places: readonly Point[] }[] = [
  {
    inks: 'wy4',
    places: [
      [1, 1],
      [9, 7],
    ],
  },
  {
    inks: 'yRR',
    places: [
      [8, 0],
      [2, 8],
    ],
  },
  {
    inks: 'Vwv',
    places: [
      [2, 2],
      [9, 5],
      [4, 10],
    ],
  },
  {
    inks: 'Ryr',
    places: [
      [9, 1],
      [1, 5],
      [8, 9],
    ],
  },
  { inks: 'wy4', places: [[5, 5]] },
];

export function flowerBlock(): Block {
  const frames = PHASES.map((phase) =>
    sheet(TILE, [
      BEDS.map(({ inks, places }) => {
        const bed = new Picture(TILE, TILE);
        places.forEach(([x, y], index) => {
          const sway = (phase + index) % 4 < 2 ? 0 : 1;
          bed.stamp(STEM, x, y + 4).stamp(BLOOM.recoloured('wy4', inks), x + sway, y);
        });
        return bed;
      }),
    ]),
  );
  return block('.....', ...frames);
}

const LITTER = [
  grid('.43....... 4332...... .22_..43.. ......322_ ..4....__. ..2_......'),
  grid('..Rr...... .Rwrr..... rrrwq.Rr.. ..s4_rwrq. ..s4_.s4_. ...__..__.'),
  grid('...H...H.. H..H..H... .H.Gg.G..H .GgGg.Gg.G ..gGggGgg. ...g.g.g..'),
  grid('.HH....... HGHg...HH. .gg...HGHg .......gg. ...HH..... ..HGHg.... ...gg.....'),
  grid('.R........ Ro.....y.. .......Ro. .......... ...yR..... ....o...R.'),
  grid('..HLLH.. .HLLLHG. gHLHLHGg GgHLHGgG gGgGGgGf .fgGggf. nnffffnn .nnnnnn.').outlined('f'),
  grid(
    '....n..... .n..n..... .n..o...n. .o..H...n. .H..G...o. .G.HG.H.H. .GgHg.G.G. ..gGgGg.g. ..gGgGgg.. .cfgfgfc.. ..ccccc...',
  ),
  grid('..HHHG...... .HHGGGg..... HHGG..g..... .GGGg.....w. ..aaa...HwVw .......HGGVg ........ggga'),
];

/** Pebbles, mushrooms, weeds, clover, fallen leaves, a cabbage, reeds and lily pads, none of which blocks. */
export function litterBlock(): Block {
  return block('........', sheet(TILE, [LITTER.map((piece) => new Picture(TILE, TILE).centre(piece, 8, 8))]));
}

export function drawBush(): Picture {
  const leaves = new Picture(28, 20);
  for (const [x, y, shade] of [
    [7, 13, 0],
    [21, 13, -1],
    [14, 14, 0],
    [18, 8, 0],
    [10, 6, 1],
  ] as const) {
    leaves.centre(leafClump('efgGH', shade), x, y);
  }
  for (const [x, y] of [
    [6, 11],
    [13, 7],
    [20, 10],
    [15, 14],
  ] as const)
    leaves.stamp(grid('Rr rq'), x, y);
  return new Picture(32, 24).oval(17, 20, 15, 4, SHADOW).stand(leaves.outlined('e'), 16, 23);
}
