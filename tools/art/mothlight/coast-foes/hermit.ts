// Draws the hermit crab, in its whelk shell and out of it. The shell has a brass ring, as a hook post has.

import { grid, type Picture } from '../../picture.ts';
import { FORWARD, type View } from '../../sprites/actor.ts';
import { ball } from '../town/shading.ts';
import { canvas, dazed, EYES, inked, overShadow, type Clips, type Mood } from './frames.ts';

const RING = grid('.yyP. y...p y...o .poo.').outlined();
const CLAW = grid('.sR..R. sRR..Rr RRR.RRr RRRRRrr .RRrrq. ..rrq..').outlined();
const OPEN_CLAW = grid('w......w sR....Rr sRR..RRr RRRw.Rrr .RRRRrr. ..Rrrq.. ...rq...').outlined();
const TAIL = grid('...sss.. .ssssSS. sssS.SSS ssS..sSr ssSS.Sr. .SSSr...').outlined();

function drawShell(tilt: number): Picture {
  const art = canvas().stand(RING, 24 + tilt * 3, 23);
  const whorl = (width: number, height: number): Picture =>
    ball(width, height, 'aabBBc')
      .mapped((ink, x, y) => ((x + y) % 5 < 1 ? ('34ww'['abBc'.indexOf(ink)] ?? ink) : ink))
      .outlined();
  return art
    .stand(whorl(18, 12), 24, 40)
    .stand(whorl(12, 6), 24 + tilt, 31)
    .stand(whorl(6, 3), 24 + tilt * 2, 26);
}

interface HermitPose {
  readonly gait?: number;
  /** How far the claws are raised, and how far they are thrust forward. */
  readonly raise?: number;
  readonly lunge?: number;
  readonly mood?: Mood;
}

function drawHermit(view: View, hasShell: boolean, pose: HermitPose, lift = 0): Picture {
  const { gait = 0, raise = 0, lunge = 0, mood = 'calm' } = pose;
  const [dx, dy] = FORWARD[view];
  const [x, y] = [24 + dx * 5, view === 'up' ? 35 : 39];
  const legs = canvas();
  for (const side of [-1, 1])
    for (const n of [0, 1])
      legs.line(
        [24 + side * 4 - (side < 0 ? 1 : 0), 34 + n * 2],
        [24 + side * (11 - n * 3), 38 + n + gait * side * (n ? -1 : 1)],
        'R',
      );
  for (const side of raise ? [-1, 1] : [])
    if (view !== 'left' || side < 0)
      legs.line([x + side * 4, y - 3], [x - 1 + side * 8, y - 3 - raise], 'r', 2);
  const crab = canvas().stand(ball(12, 7, 'qrRRs').outlined(), x, y + 1);
  for (const side of [-1, 1])
    crab.stand(side < 0 ? EYES[mood] : EYES[mood].mirrored(), x + side * 3 + dx, y - 5);
  const claw = raise ? OPEN_CLAW : CLAW;
  if (view === 'left') crab.stand(raise ? claw : claw.turned(3), x - 7 - lunge, y + 1 - raise);
  else {
    const held = view === 'down' && lunge ? claw.turned(2) : claw;
    const clawY = y + (dy > 0 ? 2 : -3) - raise + dy * lunge;
    crab.stand(held, x - 10 + lunge, clawY).stand(held.mirrored(), x + 9 - lunge, clawY);
  }
  const back = hasShell
    ? canvas().stamp(
        drawShell(view === 'left' ? 2 : 1),
        -dx * 3,
        (view === 'down' ? -5 : -1) + Math.abs(gait),
      )
    : canvas().stand(TAIL, 26 - dx * 3, view === 'down' ? 31 : 38);
  const art = inked(legs);
  const shown = mood === 'fierce' ? crab.recoloured('sRr', 'Rrq') : crab;
  for (const part of view === 'up' ? [shown, back] : [back, shown]) art.stamp(part);
  return overShadow(hasShell ? art : art.recoloured('Rrq', 'SSr'), 11, lift);
}

export function hermitClips(view: View, hasShell: boolean): Clips {
  const draw = (...poses: HermitPose[]): Picture[] => poses.map((pose) => drawHermit(view, hasShell, pose));
  const reeling = (lift: number): Picture => drawHermit(view, hasShell, { raise: 4, mood: 'shut' }, lift);
  const mood = 'fierce';
  return {
    idle: draw({}, { gait: 1 }),
    run: draw({ gait: 1 }, {}, { gait: -1 }, {}),
    warn: draw({ raise: 8, mood }, { raise: 10, mood }),
    attack: draw({ lunge: 5, mood }, { lunge: 3, mood }),
    open: dazed(21, (beat) => drawHermit(view, hasShell, { gait: beat % 2, mood: 'shut' })),
    hurt: [reeling(3), reeling(0)],
    defeated: [6, 2, 0].map((lift) => overShadow(reeling(0).recoloured('_', '.').turned(2), 10, lift - 18)),
  };
}

export function shellClips(): Clips {
  return { idle: [overShadow(drawShell(2), 9)] };
}
