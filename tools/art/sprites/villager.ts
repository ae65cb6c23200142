// The body parts of the built-in villager.

import { grid } from '../picture.ts';
import { SMALL_FRAME } from './actor.ts';
import type { Figure } from './figure.ts';

export const VILLAGER: Figure = {
  frame: SMALL_FRAME,
  legInks: 'non',
  sleeveInk: 'w',
  handInk: 's',
  eyeInks: { calm: 'km', fierce: 'kk', shut: 'sm' },
  head: {
    down: grid(`
      .....sssPPp.....
      ....ssPPPPpp....
      ....sPPPPPpo....
      .ssPrrrrrqqqPpp.
      sPPPPPPPPPPPpppo
      .ppppppppppoooo.
      ..nnSnSSSSnSnm..
      ..nSsissssisSm..
      ..nSsIssssIsSm..
      ...nSssssssSm...
      .....SssssS.....`),
    left: grid(`
      .....sssPPp.....
      ....ssPPPPpp....
      ....sPPPPPpo....
      .ssPrrrrrqqqPpp.
      sPPPPPPPPPPPpppo
      .ppppppppppoooo.
      ...SSSSnnnnnmm..
      ...ssissnnnnmm..
      ..sssIssnsSnm...
      ...sssssSSnmm...
      ....SsssS.......`),
    up: grid(`
      .....sssPPp.....
      ....ssPPPPpp....
      ....sPPPPPpo....
      .ssPrrrrrqqqPpp.
      sPPPPPPrqPPPpppo
      .pppppprpqpoooo.
      ..nmmmmmmmmmmm..
      ..nnonnnonnnmm..
      ..SnnnnnnnnmmS..
      ...nnmnnmnnmm...
      .....mSSSSm.....`),
  },
  torso: {
    down: grid('wwwwww44 wgwww4f4 wGGGGgf4 GyGGggpf GGGgggff GGggggff'),
    left: grid('.www443. wwgww44. GGgww43. GyGggff. GGGggff. GGgggfff'),
    up: grid('wwwwww44 wGww44f4 wwGw4f44 GGGGggff GGGgggff GGggggff'),
  },
};
