// Draws the frames of the mothling, a small flying enemy.

import { grid, Picture } from '../../picture.ts';
import { FORWARD, SMALL_FRAME, type View } from '../../sprites/actor.ts';
import { withMirrorImage } from './symmetry.ts';

/** Each is a left wing. Round lobes and a pale colour distinguish the mothling from the bat. */
const WINGS = {
  raised: grid(`
    ..www...
    .wwwww..
    .wwVVws.
    .wVuVws.
    .swVwss.
    ..swsssP
    ...PPssP
    ..wwwPPP
    .wwVssP.
    .swssP..
    ..sPP...
    ........
    ........`),
  spread: grid(`
    ........
    ........
    .www....
    wwwwww..
    wwVVwws.
    wVuVwssP
    swVwsssP
    .sssPPPP
    ...wwssP
    ..wwVssP
    ..swssP.
    ...sPP..
    ........`),
  lowered: grid(`
    ........
    ........
    ........
    ........
    ........
    ....wwsP
    ..wwwssP
    .wwVVssP
    .wVuVsPP
    .swVsPsP
    ..ssPwsP
    ....wVsP
    .....sP.`),
};

const BODY = withMirrorImage(grid('..ww .www wwww wwww wwww swww .sss ..VV ..vV ...V'), 'sV', 'Pv');
const ANTENNAE = withMirrorImage(grid('yy... Ryy.. .Ryy. ...o.'));
const FACES = {
  calm: grid('kk..kk uk..ku'),
  fierce: grid('k....k rk..kr'),
  shut: grid('...... kk..kk'),
};
const MOTE = grid('.w. wsw .w.');

interface MothlingPose {
  readonly face?: keyof typeof FACES;
  /** Pixels above the ground. */
  readonly height: number;
  /** Pixels towards the facing direction. */
  readonly lean?: number;
}

function drawMothling(view: View, wing: Picture, { face = 'calm', height, lean = 0 }: MothlingPose): Picture {
  const side = view === 'left' ? -1 : 0;
  const wings = new Picture(22, 15).stamp(wing, -side * 2, 1).stamp(wing.mirrored(), 14 + side, 1);
  const moth = (face === 'fierce' ? wings.recoloured('wsPVu', 'Rrqyw') : wings).outlined();
  const body = new Picture(10, 15).stamp(ANTENNAE).stamp(BODY, 1, 4);
  if (view !== 'up') body.stamp(FACES[face], 2 + side, 7);
  moth.stamp(body.outlined(), 6 + side, 0);
  const [x, y] = SMALL_FRAME.feet;
  const [dx, dy] = FORWARD[view];
  return new Picture(32, 32).stand(moth, x + dx * lean, y + dy * lean - height);
}

function drawDust(spread: number): Picture {
  const frame = new Picture(32, 32);
  for (let mote = 0; mote < 7; mote++) {
    const angle = (mote / 7) * Math.PI * 2;
    const [x, y] = [16 + Math.cos(angle) * spread, 18 + Math.sin(angle) * spread * 0.8];
    frame.centre(spread > 8 ? grid('sV') : MOTE, Math.round(x), Math.round(y));
  }
  return frame;
}

export function mothlingFrames(view: View): Picture[] {
  const { raised, spread, lowered } = WINGS;
  const draw = (wing: Picture, pose: MothlingPose): Picture => drawMothling(view, wing, pose);
  return [
    draw(raised, { height: 1 }),
    draw(lowered, { height: 2 }),
    draw(raised, { height: 1 }),
    draw(spread, { height: 1 }),
    draw(lowered, { height: 3 }),
    draw(spread, { height: 2 }),
    draw(spread, { face: 'fierce', height: 2 }),
    draw(raised, { face: 'fierce', height: 3, lean: -1 }),
    draw(raised, { face: 'fierce', height: 4, lean: -2 }),
    draw(lowered, { face: 'fierce', height: 1, lean: 4 }),
    draw(raised, { face: 'shut', height: 3, lean: -2 }),
    draw(spread, { face: 'shut', height: 2, lean: -1 }),
    draw(lowered, { face: 'shut', height: 0 }),
    drawDust(6),
    drawDust(11),
  ];
}
