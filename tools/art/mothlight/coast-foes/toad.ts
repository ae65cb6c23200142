// Draws the toad: squat and purple, with a throat that swells before it leaps.

import { grid, type Picture } from '../../picture.ts';
import type { View } from '../../sprites/actor.ts';
import { ball } from '../town/shading.ts';
import { canvas, dazed, EYES, overShadow, type Clips, type Mood } from './frames.ts';

const SKIN = 'uvvVV';
const FOOT = grid('.Vv.. VVvvv V.v.u').outlined();
const ARM = grid('.Vv. .Vv. VVvu V.vu').outlined();
const LONG_LEG = grid('Vvv. Vvu. .vu. .Vu. .Vu. VVvu V.vu').outlined();
const TONGUE = grid('rRr... rRr... rRr... rRRRr. .rrRRr').outlined();
const WART = grid('yR');

interface ToadPose {
  readonly squash?: number;
  readonly throat?: number;
  readonly mood?: Mood;
  readonly isLeaping?: boolean;
}

function drawEndOn(view: View, { squash = 0, throat = 0, mood = 'calm', isLeaping }: ToadPose): Picture {
  const art = canvas();
  const [top, wide] = [24 + squash, Math.max(-1, squash >> 1)];
  for (const side of [-1, 1]) {
    if (isLeaping) art.stand(LONG_LEG, 24 + side * 7, 45);
    else
      art
        .stand(ball(6, 8, SKIN).outlined(), 24 + side * (9 + wide), 39)
        .stand(FOOT, 24 + side * (11 + wide), 41);
  }
  const brows = (): void => {
    for (const x of [19, 29]) art.stand(ball(6, 6, SKIN).outlined(), x, top + 4);
  };
  if (view === 'up') brows();
  art.stand(ball(20 + 2 * wide, 14 - squash, SKIN).outlined(), 24, 40);
  if (view === 'up') {
    for (const [x, y] of [
      [18, 5],
      [23, 3],
      [27, 6],
      [21, 8],
      [25, 10],
      [17, 10],
    ] as const)
      art.stamp(WART, x, top + y - ((squash * y) >> 3));
    return art;
  }
  brows();
  art.stand(EYES[mood], 19, top + 4).stand(EYES[mood].mirrored(), 29, top + 4);
  art.stand(ball(12, Math.max(3, 6 - squash), 'SPss'), 24, 39);
  art
    .line([18, top + 7], [29, top + 7], 'k')
    .dot(17, top + 8, 'k')
    .dot(30, top + 8, 'k');
  art
    .dot(22, top + 5, 'u')
    .dot(25, top + 5, 'u')
    .stamp(WART, 15, top + 6)
    .stamp(WART, 31, top + 6);
  art.stand(ARM, 18, 41).stand(ARM.mirrored(), 30, 41);
  return throat ? art.stand(ball(throat + 4, throat, 'SRyyw').outlined(), 24, top + 9 + throat) : art;
}

function drawSideOn({ squash = 0, throat = 0, mood = 'calm', isLeaping }: ToadPose): Picture {
  const top = 24 + squash;
  const body = canvas()
    .stand(ball(18, 12 - squash, SKIN), 26, 39)
    .stamp(ball(13, 10, SKIN), 13, top + 1);
  body.stand(ball(9, 4, 'SPss'), 19, Math.min(39, top + 12));
  body
    .line([13, top + 7], [20, top + 7], 'k')
    .dot(21, top + 8, 'k')
    .dot(14, top + 4, 'u');
  body
    .stamp(WART, 25, top + 4)
    .stamp(WART, 29, top + 5)
    .stamp(WART, 24, top + 7);
  const art = canvas().stamp(body.outlined(), -1, -1);
  art.stand(ball(6, 6, SKIN).outlined(), 21, top + 4).stand(EYES[mood].mirrored(), 20, top + 4);
  if (isLeaping) art.stand(LONG_LEG.turned(3), 35, 39);
  else art.stand(ball(8, 7, SKIN).outlined(), 31, 40).stand(FOOT.mirrored(), 28, 41);
  art.stand(ARM, 21, 41);
  return throat ? art.stand(ball(throat + 1, throat, 'SRyyw').outlined(), 14, top + 9 + throat) : art;
}

function drawToad(view: View, pose: ToadPose = {}, lift = 0): Picture {
  const art = view === 'left' ? drawSideOn(pose) : drawEndOn(view, pose);
  return overShadow(pose.throat ? art.recoloured('uvV', 'qrR') : art, 12, lift);
}

/** Flat on its chin, with its hind legs in the air and its tongue out. */
function drawSprawled(kick: number, lift = 0): Picture {
  const art = canvas();
  for (const side of [-1, 1]) art.stand(LONG_LEG.turned(2), 24 + side * 10, 33 + side * kick);
  art.stamp(drawEndOn('down', { squash: 4, mood: 'shut' })).stamp(TONGUE, 22, 35);
  return overShadow(art, 13, lift);
}

export function toadClips(view: View): Clips {
  return {
    idle: [drawToad(view), drawToad(view, { squash: 1 })],
    run: [drawToad(view, { squash: 2 }), drawToad(view, { squash: -1 }, 3), drawToad(view, {}, 1)],
    warn: [4, 7].map((throat) => drawToad(view, { squash: 2, throat, mood: 'fierce' })),
    leap: [drawToad(view, { squash: -2, mood: 'fierce', isLeaping: true }, 3)],
    attack: [5, 3, 2].map((squash) => drawToad(view, { squash, mood: 'fierce' })),
    open: dazed(19, (beat) => drawSprawled(beat % 2 ? 1 : -1)),
    hurt: [drawSprawled(2, 3), drawSprawled(-2)],
    defeated: [drawSprawled(2, 6), drawSprawled(0, 2), drawSprawled(0)],
  };
}
