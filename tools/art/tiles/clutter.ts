// Draws the overworld's small objects, its torch and its campfire.

import { SHADOW } from '../palette.ts';
import { grid, Picture, sheet } from '../picture.ts';
import { block, TILE, type Block } from './tile.ts';
import { PHASES } from './water.ts';

export const CRATE = grid(`
  sPPPPPPPPPPPPp
  Pooooooooooopo
  PpppppppppppPo
  Pooooooooooopo
  PpppppppppppPo
  sPPPPPPPPPPPpo
  nnnnnnnnnnnnnn
  p3pppppppppo3n
  pommmmmmmppoon
  pomnonoppoomon
  pomnoppoomnnon
  pomppoomnonnon
  popoomnonnnnon
  p3oooooooooo3n
  nnnnnnnnnnnnnm`).outlined();

export const BARREL = grid(`
  ...pPPPpp...
  .pPnnnnnnpo.
  Pnooonoooono
  Pnooonoooono
  opPnnnnnnpon
  4nopPPPpoom1
  34nonnonnm21
  o3443322211m
  oponoonnmnmm
  oponoonnmnmm
  4ponoonnmnm1
  34onoonnmn21
  .3443322211.
  ..nnnnmmmm..`).outlined();

const STUMP = grid(`
  ...PPPPPPp....
  ..PsppppPPp...
  ..PpPPPPpPp...
  ..PPppppPpo...
  ..opPPPPpon...
  ..poonoonnn...
  ..ponoonnnm...
  .pooonoonnnm..
  poonoonnmnnnm.
  on..onnm..mnm.`).outlined('m');

const ROCK = grid(`
  ....44443.....
  ..44ww44332...
  .4ww44443322..
  .44444433322..
  4344443332221.
  33333332222211
  33323322212211
  23322322211111
  22322221211111
  .122211111111.
  ..gG11111gf...`).outlined('K');

const SIGN = grid(`
  PPPPPPPPPPp..
  Ppppppppnppo.
  Ppnnnnnnnnppo
  Ppppppppnppo.
  ooooooooooo..
  ....mmm......
  ....pon......
  ....pon......
  ....pon......
  ....onn......`).outlined('m');

const LOGS = grid(`
  .....oonn.....
  ....ooonnn....
  ....oPPPpn....
  ..onPpoopPnn..
  .oomPpoppomnn.
  .ooomPppomnnn.
  .PPPpmmmmPPPp.
  PpoopPmmPpoopP
  PpoppommPpoppo
  .Pppo.mm.Pppo.`).outlined('m');

const SACK = grid(`
  ...sP.Pp....
  ....sPp.....
  ....nnn.....
  ..ssPPPpp...
  .sssPPpPpp..
  sssPPPPPppo.
  ssPPPPPPppo.
  sPPPPPPpppo.
  PPPPPppppoo.
  .ppppppooo..`).outlined('m');

function tileWithShadow(picture: Picture): Picture {
  return new Picture(TILE, TILE)
    .oval(8.5, 13, 7.5, 3, SHADOW)
    .stand(picture, 8, picture.height > 14 ? 16 : 15);
}

/** A barrel and a rock, which are solid, then a stump, a signpost, firewood and a sack, which are low. */
export function clutterBlock(): Block {
  return block('##~~~~', sheet(TILE, [[BARREL, ROCK, STUMP, SIGN, LOGS, SACK].map(tileWithShadow)]));
}

export const FLAMES = [
  grid('...r.... ...Rr... ..rRr... ..RyRr.. .rRyyR.. .RyywRr. rRywwyR. rRywwyRr .RyyyyR.'),
  grid('.....r.. ........ ....Rr.. ...RRr.. .r.RyRr. .RRyyyR. rRywwyRr rRywwyRr .RyyyyR.'),
  grid('........ ....r... ...rR... ...RyR.. ..RyyR.r .rRywyR. .RywwyRr rRywwyRr .RyyyyR.'),
  grid('..r..... ........ ..rR.... ..RRr... .rRyRr.. .RyyyRR. rRywyyRr rRywwyRr .RyyyyR.'),
];

const BRAZIER = grid(
  '43333221 .322211. ..2111.. ...on... ...on... ...on... ...21... ...on... ...on... ...on... ...on... ..3221.. .332211.',
).outlined();
const HEARTH = grid(
  '...32..32.... .32mmmmmm32.. 43mmRrrRmm32. 32monmmonm21. .43onmmnon2.. .3243.432.21. ...21.321....',
).outlined('K');

function burningFrames(base: Picture, height: number, flameBottom: number): Picture[] {
  return PHASES.map((phase) => {
    const frame = new Picture(TILE, height)
      .oval(8.5, height - 2.5, 6, 2.5, SHADOW)
      .stand(base, 8, height - 1);
    const flame = FLAMES[phase];
    return flame ? frame.stand(flame, 8, flameBottom) : frame;
  });
}

export function torchBlock(): Block {
  return block('^ ~', ...burningFrames(BRAZIER, 32, 17));
}

export function campfireBlock(): Block {
  return block('~', ...burningFrames(HEARTH, 16, 10));
}
