// Draws the built-in chests, sign, save point and torches.

import { grid, type Picture } from '../picture.ts';
import { FLAMES } from '../tiles/clutter.ts';
import { onRoundShadow, onSquareShadow } from './footing.ts';
import type { FramesBySprite } from './strip.ts';

const CHEST = grid(`
  .wyRRRRRRRRyp.
  yyrRrrrrrrrqyo
  yyrrrrrrrrrqyo
  ypqrrrrrrrqqpo
  ypqqqqqqqqqqpo
  yyyyywyyyppppo
  kkkkkykkpkkkkk
  ypqqqykkpqqqpo
  yprrqyppoqrqpo
  yprrrqqqqrqqpo
  ypqqqqqqqqqqpo
  yyypppppppoooo`);

const OPEN_CHEST = grid(`
  .wyyyyyyyyppo.
  ypmmmmmmmmmmpo
  ypmnnnnnnnnmpo
  ypmnooooonnmpo
  .pmnnnnnnnnmo.
  .kpooooooonnk.
  ykkkkkkkkkkkko
  ykkkkkkkkkkkko
  ykmmmmmmmmmmko
  ykmmmmmmmmmmko
  wyyyyyyyyppppo
  ypqqqyppoqqqpo
  yprrrqqqqrqqpo
  ypqqqqqqqqqqpo
  yyypppppppoooo`);

const SIGN = grid(`
  ......Po......
  sPPPPPPPPPPPPp
  PPPPPPPPPPPPpo
  PPnnnPnnPnnnpo
  PPPPPPPPPPPppo
  PpnnpnnnnpnPpo
  Pppppppppppppo
  .ppnnnpnnppppo
  Pppppppppppppo
  oooooooooonnnn
  ......mm......
  ......on......
  ......pn......
  ......on......`);

const BOWL = grid(`
  ..44443332..
  .4kkkkkkkk2.
  4kmKmkKmmkk2
  44mmKmmKmm21
  .4444333221.
  ..32222111..
  ....K11K....
  ....3221....
  ....4321....
  ...443221...
  ..43322211..`);

const PEDESTAL = grid(`
  ..44444433..
  .4ccccccBB3.
  .44cccBBB32.
  ..44433322..
  .4322222211.
  433333222211`);

const CRYSTAL = grid(`
  ...wc...
  ..wwcB..
  .wwccBB.
  .wcccBb.
  wwcccBbb
  cccBBbba
  .cBBBba.
  .cBBbba.
  ..cBba..
  ...Ba...`);

const TWINKLE = grid('.c. cwc .c.');

function savePoint(step: number): Picture {
  const gleaming = CRYSTAL.mapped((ink, x, y) =>
    CRYSTAL.isOpaque(x, y) && (x + y) >> 1 === step * 2 ? 'w' : ink,
  );
  const frame = onRoundShadow(PEDESTAL.outlined());
  frame.stand(gleaming.outlined('a'), 16, [20, 19, 18, 19][step] ?? 0);
  return frame.centre(TWINKLE, step < 2 ? 8 : 23, step % 2 ? 11 : 16);
}

const litTorch = (flame: Picture): Picture =>
  onRoundShadow(BOWL.mapped((ink, _, y) => (y < 4 && 'kmK'.includes(ink) ? 'R' : ink)).outlined(), 7).stand(
    flame.outlined('q'),
    16,
    20,
  );

export const FURNITURE: FramesBySprite = {
  chest_closed: [onSquareShadow(CHEST.outlined())],
  chest_open: [onSquareShadow(OPEN_CHEST.outlined())],
  sign: [onRoundShadow(SIGN.outlined(), 6)],
  save_point: [0, 1, 2, 3].map(savePoint),
  torch_out: [onRoundShadow(BOWL.outlined(), 7)],
  torch_lit: FLAMES.map(litTorch),
};
