// Draws what the hero works in the Tidemill, and the rock that a hook secret stands on.

import { noise } from '../../noise.ts';
import { CLEAR } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { onBoxShadow, onOvalShadow } from '../town/shading.ts';
import { POST } from './hook.ts';

const FRAME_SIZE = 32;
/** The post's brass ring marks everything that the hook can catch. */
const RING = POST.cropped(1, 0, 8, 8);

const HOUSING = grid('...344432... ..34kkkk21.. .3322222211. 332y2222y211 222222211111');

function drawLever(isPulled: boolean): Picture {
  const lever = new Picture(20, 21).line([9, 16], [isPulled ? 15 : 3, 7], isPulled ? 'G' : 'r', 2);
  return lever.stamp(RING, isPulled ? 12 : 0, 1).stand(HOUSING, 10, 21);
}

const CRATE = grid(`
  PPPPPPPPPPPPPp
  Pppoppoppoppon
  Pppoppoppoppon
  Pppoppoppoppon
  Pppoppoppoppon
  sPPPPPPPPPPPpo
  32nnnnnnnnnn21
  2nooooooooonn1
  pnnnnnnnnnnnnm
  pnooooooooonnm
  pnooooooooonnm
  pnnnnnnnnnnnnm
  pnooooooooonnm
  32nnnnnnnnnn21
  21mmmmmmmmmm1K`);

const SACK = grid(`
  ....sw..ws....
  ....PswwsP....
  .....ooon.....
  ...swwsPssP...
  ..swwwsssssP..
  .swwwssssssPp.
  .swwsssbsssPp.
  swwsssbsbssPPp
  swsssssbsssPPp
  swssssbsbssPPp
  sssssssbssPPPp
  PssssssbsPPPpp
  PPssssPPPPPppo
  .pPPPPPPPpppo.
  ..oppppppooo..`);

const TROLLEY = grid('pPPPPPPPPPPppo onnnnnnnnnnnnm .342......342. .2k1......2k1. .211......211.');

/** The frames are the lever before and after it is pulled, the crate, the sack and the post on wheels. */
export function drawThings(): Picture {
  const rover = new Picture(14, 23).stamp(POST, 2, 0).stand(TROLLEY, 7, 23);
  const standing = (art: Picture): Picture => onOvalShadow(art, FRAME_SIZE, FRAME_SIZE, 8);
  return sheet(FRAME_SIZE, [
    [
      standing(drawLever(false)),
      standing(drawLever(true)),
      onBoxShadow(new Picture(14, 15).stamp(CRATE).stamp(RING, 3, 6), FRAME_SIZE, FRAME_SIZE),
      standing(SACK),
      standing(rover),
    ],
  ]);
}

/** Covers two tiles by two, with a margin of rock and foam. */
export function drawIslet(): Picture {
  const outOf = (x: number, y: number): number =>
    (Math.abs((x - 23.5) / 18) ** 3.4 + Math.abs((y - 22.5) / 16) ** 3.4) ** 0.3 +
    noise(x >> 2, y >> 2) * 0.09;
  return new Picture(48, 48, (x, y) => {
    if (outOf(x, y) < 0.9) return noise(x >> 1, y, 3) > 0.9 ? 'h' : outOf(x, y + 2) < 0.9 ? 'G' : 'g';
    if (outOf(x, y) < 1.04) return x + y < 44 ? 'p' : 'o';
    if (outOf(x, y - 4) < 1.04) return x % 5 === 0 ? 'm' : 'n';
    if (Math.min(outOf(x, y), outOf(x, y - 4)) < 1.1) return 'm';
    return outOf(x, y - 3) < 1.24 ? 'c' : CLEAR;
  });
}
