// Draws the built-in bat's sprite sheet.

import { grid, Picture } from '../picture.ts';
import { actorSheet, FORWARD, SMALL_FRAME, type View } from './actor.ts';

const BODY = grid(`
  V......v
  VV....vv
  VsV..vSv
  VVVVVvvv
  VVVVvvvv
  VVvvvvvu
  Vvvvvvvu
  vvvvvvvu
  .vvvvvu.
  .vvvvuu.
  ..uuuu..`);

/** Each is a left wing, with its shoulder at the middle of its right edge. */
const WINGS = {
  raised: grid(
    '.VV..... VvvV.... VuvvV... vuuvvV.. v.uuvvV. ...uuvvV ...u.uuv ......uu ........ ........ ........',
  ),
  spread: grid(
    '........ ........ ...VV... .VVvvV.. VvvuvvV. vuuuvuvV vu.uvuuv v...v..u ........ ........ ........',
  ),
  lowered: grid(
    '........ ........ ........ ........ .....VV. ....VvvV ...Vvuuv ..Vvuuvu ..Vuuv.. ..vu.v.. ..v.....',
  ),
  folded: grid(
    '........ ........ ........ ......V. .....VvV .....Vuv .....vuv .....vuu ......vu ......v. ........',
  ),
};

const FACES = {
  calm: grid('yk..ky yk..ky ...... .wkkw.'),
  fierce: grid('kk..kk .y..y. .wkkw. .wkkw.'),
  shut: grid('k....k .k..k. k....k ..kk..'),
};

interface BatPose {
  readonly face?: keyof typeof FACES;
  /** Pixels above the ground. */
  readonly height?: number;
  /** Pixels towards the facing direction. */
  readonly lean?: number;
}

/** A bat has no shadow, since in side view there may be no ground under it. */
function drawBatFrame(
  view: View,
  wing: Picture,
  { face = 'calm', height = 0, lean = 0 }: BatPose = {},
): Picture {
  const bat = new Picture(24, 12);
  if (view === 'left') bat.stamp(wing.recoloured('Vv', 'vu'), 4, 0);
  else bat.stamp(wing, 0, 1);
  bat.stamp(view === 'up' ? BODY.recoloured('sS', 'Vv') : BODY, 8, 1);
  bat.stamp(wing.mirrored(), view === 'left' ? 14 : 16, 1);
  if (view === 'down') bat.stamp(FACES[face], 9, 5);
  if (view === 'left') bat.box(7, 6, 1, 2, 'V').stamp(FACES[face].cropped(2, 0, 4, 4), 8, 5);
  const coloured = face === 'fierce' ? bat.recoloured('Vvu', 'Rrq') : bat;
  return new Picture(SMALL_FRAME.size, SMALL_FRAME.size).stand(
    coloured.outlined(),
    SMALL_FRAME.feet[0] + FORWARD[view][0] * lean,
    SMALL_FRAME.feet[1] + FORWARD[view][1] * lean - height,
  );
}

export function drawBat(): Picture {
  const { raised, spread, lowered, folded } = WINGS;
  return actorSheet(SMALL_FRAME, (view) => [
    drawBatFrame(view, raised, { height: 1 }),
    drawBatFrame(view, lowered, { height: 2 }),
    drawBatFrame(view, raised, { height: 1 }),
    drawBatFrame(view, spread, { height: 2 }),
    drawBatFrame(view, lowered, { height: 3 }),
    drawBatFrame(view, spread, { height: 2 }),
    drawBatFrame(view, spread, { face: 'fierce', height: 2 }),
    drawBatFrame(view, raised, { face: 'fierce', height: 3, lean: -1 }),
    drawBatFrame(view, raised, { face: 'fierce', height: 4, lean: -2 }),
    drawBatFrame(view, folded, { face: 'fierce', height: 1, lean: 4 }),
    drawBatFrame(view, raised, { face: 'shut', height: 3, lean: -2 }),
    drawBatFrame(view, spread, { face: 'shut', height: 2, lean: -1 }),
    drawBatFrame(view, raised, { face: 'shut', height: 2 }),
    drawBatFrame(view, lowered, { face: 'shut', height: 1 }),
    drawBatFrame(view, folded, { face: 'shut' }),
  ]);
}
