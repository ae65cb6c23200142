// Draws the wick hook's head, and the post that it catches.

import { grid, Picture, sheet } from '../../picture.ts';
import { onOvalShadow } from '../town/shading.ts';

export const HOOK_HEAD = grid(`
  ...wwyy...
  ..yp..yy..
  .......yy.
  yp.....wyy
  ypwwyyyyyw
  po.....ypp
  .......pp.
  ..po..po..
  ...pooo...`).outlined();

/** Nothing else has a brass ring over red and white bands, so a post can be picked out on any ground. */
export const POST = grid(`
  ...wwyy...
  ..wyppyp..
  .wyo..oyp.
  .yp....yo.
  .yp....yo.
  .yyo..ypo.
  ..pyyypo..
  ...pyon...
  .PPPyoPpo.
  PssPPPPppo
  pPPPppppon
  .Rrrrrrqq.
  .Rrrrrrqq.
  .wwww4433.
  .wwww4433.
  .Rrrrrrqq.
  .Rrrrrrqq.
  .poponnnm.
  3443322211
  2332221111`);

const GLINT = grid('..w.. ..w.. wwwww ..w.. ..w..');

/** The post, then two frames of a glint on its ring. */
export function drawPost(): Picture {
  const post = (): Picture => onOvalShadow(POST, 32, 32, 8);
  return sheet(32, [
    [post(), post().centre(GLINT, 13, 11), post().centre(GLINT.cropped(1, 1, 3, 3), 18, 11)],
  ]);
}

/** One row for each facing: down, left, right and up. */
export function drawClaw(): Picture {
  return sheet(
    16,
    [1, 2, 0, 3].map((quarters) => [new Picture(16, 16).centre(HOOK_HEAD.turned(quarters), 8, 8)]),
  );
}
