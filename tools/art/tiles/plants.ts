// Draws the overworld's swaying flowers and its small ground details.

import { grid, Picture, sheet, type Point } from '../picture.ts';
import { block, TILE, type Block } from './tile.ts';
import { PHASES } from './water.ts';

const BLOOM = grid('.www. wwyww 4www4 .444.');
const STEM = grid('Hgfg.H .gffg.');
/** For each flower tile, the inks of its blooms and the position of each flower. */
const BEDS: readonly { inks: string; positions: readonly Point[] }[] = [
  {
    inks: 'wy4',
    positions: [
      [1, 1],
      [9, 7],
    ],
  },
  {
    inks: 'yRR',
    positions: [
      [8, 0],
      [2, 8],
    ],
  },
  {
    inks: 'Vwv',
    positions: [
      [2, 2],
      [9, 5],
      [4, 10],
    ],
  },
  {
    inks: 'Ryr',
    positions: [
      [9, 1],
      [1, 5],
      [8, 9],
    ],
  },
  { inks: 'wy4', positions: [[5, 5]] },
];

export function flowerBlock(): Block {
  const frames = PHASES.map((phase) =>
    sheet(TILE, [
      BEDS.map(({ inks, positions }) => {
        const bed = new Picture(TILE, TILE);
        positions.forEach(([x, y], index) => {
          const sway = (phase + index) % 4 < 2 ? 0 : 1;
          bed.stamp(STEM, x, y + 4).stamp(BLOOM.recoloured('wy4', inks), x + sway, y);
        });
        return bed;
      }),
    ]),
  );
  return block('.....', ...frames);
}

const CABBAGE = grid('...HLLH... .G.LLLHG.G GHgLHLHgHg gHHgHHgHGg .gGGggGGg. ..ggffgg..').outlined('f');

const GROUND_DETAILS = [
  grid('.43....... 4332...... .22_..43.. ......322_ ..4....__. ..2_......'),
  grid('..Rr...... .Rwrr..... rrrwq.Rr.. ..s4_rwrq. ..s4_.s4_. ...__..__.'),
  grid('...H...H.. H..H..H... .H.Gg.G..H .GgGg.Gg.G ..gGggGgg. ...g.g.g..'),
  grid('.HH....... HGHg...HH. .gg...HGHg .......gg. ...HH..... ..HGHg.... ...gg.....'),
  grid('.R........ Ro.....y.. .......Ro. .......... ...yR..... ....o...R.'),
  new Picture(16, 14).oval(8, 9, 8, 4.5, 'p').oval(8, 9, 6.5, 3.5, 'o').stand(CABBAGE, 8, 11),
  grid(
    '....n..... .n..n..... .n..o...n. .o..H...n. .H..G...o. .G.HG.H.H. .GgHg.G.G. ..gGgGg.g. ..gGgGgg.. .cfgfgfc.. ..ccccc...',
  ),
  grid('..HHHG...... .HHGGGg..... HHGG..g..... .GGGg.....w. ..aaa...HwVw .......HGGVg ........ggga'),
];

/** Pebbles, mushrooms, weeds, clover, fallen leaves, a cabbage, reeds and lily pads. None blocks movement. */
export function groundDetailBlock(): Block {
  return block(
    '........',
    sheet(TILE, [GROUND_DETAILS.map((piece) => new Picture(TILE, TILE).centre(piece, 8, 8))]),
  );
}
