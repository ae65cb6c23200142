// The parts of the frost drake: its wings, heads and bodies, each outlined and placed in a whole frame.

import { withMirrorImage } from '../mothlight/cast/symmetry.ts';
import { Canvas, over, tint } from '../mothlight/pictures/canvas.ts';
import { grid, Picture, type Point } from '../picture.ts';
import type { FrameShape, View } from '../sprites/actor.ts';
import { bevelled } from './monster.ts';

export const DRAKE_FRAME: FrameShape = { size: 80, feet: [40, 70] };

export function drakeLayer(): Canvas {
  return new Canvas(DRAKE_FRAME.size, DRAKE_FRAME.size);
}

function withOutline(part: Picture): Picture {
  return drakeLayer().stampOutlined(part, 'k');
}

/** Fills paths with shaded hide, and scatters scales over its lit part. */
function hide(paths: string, depth = 4): Canvas {
  const shape = bevelled(drakeLayer().fill('B', paths), 'abBc', depth);
  const isScale = (x: number, y: number): boolean => y % 3 === 0 && (x + (y % 2) * 2) % 4 < 2;
  return drakeLayer().stamp(
    shape.mapped((ink, x, y) =>
      depth > 3 && ink === 'B' && shape.at(x - 2, y - 2) === 'B' && isScale(x, y) ? 'b' : ink,
    ),
  );
}

export type WingPose = 'folded' | 'spread' | 'raised' | 'lowered';

/** The left wing from the front: its wrist, then the tips of its three fingers. */
const WING_BONES: Readonly<Record<WingPose, readonly [Point, Point, Point, Point]>> = {
  folded: [
    [21, 24],
    [10, 45],
    [17, 52],
    [25, 52],
  ],
  spread: [
    [17, 17],
    [2, 33],
    [8, 45],
    [20, 49],
  ],
  raised: [
    [20, 8],
    [2, 13],
    [4, 30],
    [16, 42],
  ],
  lowered: [
    [14, 34],
    [2, 53],
    [12, 60],
    [23, 56],
  ],
};

export function drawWing(pose: WingPose): Picture {
  const [wrist, ...tips] = WING_BONES[pose];
  const shoulder: Point = [34, 42];
  const wing = drakeLayer();
  const ends: Point[] = [...tips, [34, 50]];
  tips.forEach((tip, i) => {
    const next = ends[i + 1] ?? tip;
    const hollow = [0, 1].map(
      (axis) => ((tip[axis] ?? 0) + (next[axis] ?? 0)) * 0.36 + (wrist[axis] ?? 0) * 0.28,
    );
    const root = i === 2 ? shoulder.join() : '';
    wing.fill('v', `${wrist.join()} ${tip.join()} ~${hollow.join()} ${next.join()} ${root}`);
  });
  wing.paintEdge('V', 0, 1).disc(tint('v', 'u'), ...wrist, 13, 13, 0.3);
  for (const [x, y] of tips) {
    wing.stroke(over('vV', 'u'), `${wrist[0] + 1},${wrist[1] + 1} ${x + 1},${y}`).line(wrist, [x, y], 'B');
  }
  const [tip] = tips;
  wing
    .line(wrist, tip, 'B', 2)
    .line(wrist, tip, 'c')
    .line(wrist, shoulder, 'b', 3)
    .line(wrist, shoulder, 'B', 2)
    .line([wrist[0] + 1, wrist[1] - 1], [shoulder[0] + 1, shoulder[1] - 1], 'c')
    .stamp(grid('..w .ww wwP wP.'), wrist[0], wrist[1] - 4);
  return withOutline(wing);
}

/** `i` marks the eye and `I` its pupil. */
const FRONT_HEAD = grid(`
  .w...........
  ww...........
  wP...........
  wPp.........w
  wPPp.......cw
  .wPPp......cw
  .wwPPp..ccccw
  ..wwPPpcccccB
  ....PpccBBBBc
  w...cccBBBBBB
  cwc.cwwcBBBBB
  .cwcBaawwcBBB
  ..BBBaiaaacBc
  ww.BBaiiIiabc
  .cwcbBaiIiabc
  ..BBbbBaaaBcc
  ....abbBBBBcc
  .....abbBBccc
  ......abBcccc
  ......abcaacB
  ......abBBBBB
  .......abbbbb`);
const BACK_OF_HEAD = new Picture(13, 19).stamp(FRONT_HEAD.cropped(0, 0, 13, 9)).stamp(
  grid(`
    w...cpPpBBBaw
    cwc.ccpbBBawc
    .cwcBcBBBBacB
    ..BBBBBBbbBaa
    ww.bBbbBBBBaw
    .cwcbBBBbbawc
    ..BBabbBBBacB
    ....aabbbbbaa
    ......abbbbbb
    .......abbbbb`),
  0,
  9,
);
const SIDE_HEAD = grid(`
  ...........................ww
  .......................wwwwP.
  ....................wwwPPPp..
  .............w....wwPPPpp....
  ............cw.ccwPPPpp......
  ..........cccccccPPpp....ww..
  .w.......cwwwwcBBBBBb.cwwc...
  .wc....ccaaaawwcBBBBBccB.....
  .cwcccccBaIiiaaBBBBBBbb......
  ccccccBBBaIiiiaBBBBBbbbcwww..
  cBaBBBBBBBaaaaBBBBbbbbbBcB...
  BBBBBBBBBBBBBBBBbbbbbba......
  bBBBbbbbbbbbbbbbbbbbbaa......
  .bbbbaaaaaaaaaabbbbbaa.......`);

/** `gape` is how many pixels the jaw has dropped, and `glows` whether its breath shows in the throat. */
export function drawDrakeHead(view: View, gape: number, glows: boolean): Picture {
  if (view === 'up') return new Picture(26, 32).stamp(withMirrorImage(BACK_OF_HEAD)).outlined();
  const head = new Canvas(view === 'left' ? 29 : 26, 32);
  if (view === 'left') {
    head
      .fill('q', `4,17 18,16 17,20 5,${18 + gape}`)
      .fill('b', `2,${18 + gape} 15,18 20,16 19,21 13,22 4,${21 + gape}`)
      .stroke('4', `4,${20 + gape} 13,21 17,20`);
    if (glows) head.disc('V', 8, 18 + gape / 3, 5, 3).disc('w', 7, 18 + gape / 3, 3, 1.6);
    if (gape) head.stamp(grid('w... w..w'), 3, 16 + gape);
    return head.stamp(SIDE_HEAD, 0, 4).stamp(grid('w..w..w w......'), 2, 18).outlined();
  }
  head.box(8, 21, 10, gape + 1, 'q').stamp(withMirrorImage(grid('abwkw .abbb ..344')), 8, 21 + gape);
  if (glows) head.disc('V', 13, 22 + gape / 2, 4, 3).disc('w', 13, 22 + gape / 2, 2, 2);
  return head.stamp(withMirrorImage(FRONT_HEAD)).stamp(grid('w.w....w.w w........w'), 8, 22).outlined();
}

const CLAWS = grid('ww.ww.ww wP.wP.wP P..P..P.');
const SPINE = grid('.w. .wc wwc wcB');

function plates(paths: string, body: Canvas): Canvas {
  const belly = bevelled(drakeLayer().fill('w', paths), '344w', 3).mapped((ink, x, y) =>
    ink !== '.' && body.isOpaque(x, y) ? (y % 4 === 0 ? '3' : y % 4 === 1 && ink === '4' ? 'w' : ink) : '.',
  );
  return body.stamp(belly);
}

/** `stoop` is how far the head is lowered, which the neck follows. */
export function drawTrunk(view: View, stoop: number): Picture {
  const top = Math.min(24 + stoop, 37);
  if (view === 'left') {
    const [x, y] = [Math.max(19, 24 - stoop), 26 + stoop];
    const throat = `~${x - 2},${y + 12} ${x - 2},${y + 4}`;
    const trunk = hide(
      `${x + 3},${y - 4} ${x + 9},${Math.min(y, 42)} ~33,${Math.max(39, top + 3)} 44,41 ~58,43 59,55 ~57,65 42,65 ~23,64 22,${Math.max(48, y + 8)} ${throat}`,
      6,
    );
    if (stoop < 6) trunk.stamp(SPINE, x + 9, y + 3);
    trunk.stamp(SPINE, 37, 37).stamp(SPINE, 52, 40).stamp(SPINE, 56, 44);
    return withOutline(plates(`15,${y + 4} ${x + 3},${y + 4} ~26,58 44,60 44,67 15,67`, trunk));
  }
  const trunk = hide(
    `35,${top} 45,${top} ~45,37 51,42 ~56,54 51,62 ~40,69 29,62 ~24,54 29,42 ~35,37 35,${top}`,
    6,
  );
  if (view === 'down') {
    const throat = stoop > 12 ? 46 : top + 2;
    return withOutline(
      plates(`37,${throat} 43,${throat} ~43,42 47,48 ~49,63 40,66 ~31,63 33,48 ~37,42 37,${throat}`, trunk),
    );
  }
  for (let y = 60; y > top; y -= 6) trunk.stampOutlined(SPINE, 'a', 39, y - 3);
  return withOutline(trunk);
}

/** The hind leg on the left of the picture, or the near one from the side. */
export function drawHindLeg(view: View): Picture {
  if (view === 'left') {
    const leg = hide('44,56 ~45,48 53,49 ~61,53 57,62 56,70 43,70 44,66 49,65 ~44,62 44,56');
    return withOutline(leg.stamp(CLAWS, 41, 68));
  }
  const leg = hide('19,58 ~19,49 27,50 ~34,54 31,63 31,69 18,69 19,65 22,64 ~19,62 19,58');
  return withOutline(view === 'down' ? leg.stamp(CLAWS, 19, 67) : leg);
}

export function drawForeleg(view: View): Picture {
  const leg = hide('28,49 ~28,43 33,44 ~37,46 35,53 34,63 37,66 37,70 28,70 28,66 29,62 ~26,55 28,49', 3);
  return withOutline(leg.stamp(CLAWS, view === 'left' ? 26 : 29, 69));
}

/** `sway` moves the tip, in pixels. */
export function drawTail(view: View, sway: number): Picture {
  const [x, y] = view === 'up' ? [60 + sway, 70] : [73, 48 + sway];
  const path =
    view === 'up'
      ? `35,62 ~40,57 45,62 ~46,75 ${x},${y} ${x},${y + 3} ~36,84 35,62`
      : `50,54 ~68,65 ${x - 2},${y} ${x + 1},${y} ~75,74 48,65`;
  const blade = grid('...w... ..wwc.. ..wwc.. .wwwcB. wwwccBB .wwcBB. ..cBB..');
  return withOutline(
    hide(path, 3).centre(view === 'up' ? blade.turned(1) : blade, x, view === 'up' ? y + 1 : y - 2),
  );
}
