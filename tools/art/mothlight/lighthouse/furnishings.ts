// Draws what stands on the lighthouse's floors, and what turns beneath them.

import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { PHASES } from '../../tiles/water.ts';
import { low, passable, solid, type TownProp } from '../town/collection.ts';
import { onBoxShadow, onOvalShadow } from '../town/shading.ts';
import { cog, drum, stack } from './brass.ts';

function column(): Picture {
  const white = '2354w';
  const shaft = stack(
    drum(14, 3),
    drum(10, 13, white),
    drum(10, 5, 'mqqrR'),
    drum(10, 5, white),
    drum(14, 3),
  );
  return onOvalShadow(shaft.box(1, 0, 12, 1, 'y'), 16, 32);
}

/** A spare lens for the great lamp, ring upon ring. */
function beehiveLens(phase: number): Picture {
  const glass = new Picture(28, 32, (x, y) => {
    const across = (x - 13.5) / (14 - (y - 16) ** 2 / 42);
    const eye = Math.hypot(x - 13.5, y - 16);
    if (Math.abs(across) > 1) return CLEAR;
    if (Math.abs(across) > 0.88) return across < 0 ? 'P' : 'o';
    if (eye < 8) return 'wwccBcwB'.charAt(eye);
    const shine = y >> 3 === phase && across < 0 ? 1 : 0;
    return rampInk('abBcw', 3.6 - Math.abs(across + 0.35) * 1.6 - (y % 3) * 0.8 + shine);
  });
  return onOvalShadow(stack(drum(6, 2), drum(18, 2), glass, drum(20, 3), drum(26, 4)), 32, 48);
}

const WATCH_CHAIR = grid(`
  ...pPPPPPPPpo...
  ..pooooooooonn..
  ..po.o.rrrq.on..
  ..po.o.rwrq.on..
  ..po.o.rrrq.on..
  ..po.o.wrwq.on..
  ..po.o.rrrq.on..
  ..po.o.r.r..on..
  .PPo.o.o..o.oPp.
  .ponnnnnnnnnnon.
  .poGGGGGGGGgfon.
  .poGHHGGGGGgfon.
  .pogggggggfffon.
  .pPPPPPPPPPPpon.
  ..on........on..
  ..onnnnnnnnnon..
  ..on........on..
  ..nm........nm..`);

const LOG_DESK = grid(`
  .........................w....
  ....wwwwwww4wwwwwww.....w4....
  ...qw22222w4w222wwwq....4.....
  PPPqwwwwwww4wwwwwwwqPPPKKPPPPp
  Pppqw222w2w4wwwwwwwqppK11Kpppo
  Pppqwwwwwww4www3wwwqppKKKKpppo
  Pppqw2222ww4wwwwwwwqpppppppppo
  Pppq4444444r4444444qpppppppppo
  Pppqqqqqqqqrqqqqqqqqpppppppppo
  Pppppppppppqpppppppppppppppppo
  oooooooooooooooooooooooooooonn
  onnnnnnnnnmmmmmmmmmmnnnnnnnnnm
  onooooooonmmmmmmmmmmnooooooonm
  onoooyooonm........mnoooyooonm
  onnnnnnnnnm........mnnnnnnnnnm
  onooooooonm........mnooooooonm
  onoooyooonm........mnoooyooonm
  nmmmmmmmmmm........mmmmmmmmmmm`);

function ropeCoil(): Picture {
  const coil = new Picture(14, 10, (x, y) => {
    const reach = Math.hypot(x - 6.5, (y - 4.5) * 1.4);
    if (reach > 7) return CLEAR;
    return reach < 2 ? 'm' : Math.floor(reach) % 2 ? 'n' : (x + y) % 2 ? 'P' : 'p';
  });
  return onOvalShadow(coil, 16, 16);
}

function deepCog(radius: number, teeth: number): Picture[] {
  return PHASES.map((phase) => cog(radius, teeth, phase / 4, 'KKmnn'));
}

export function furnishingProps(): TownProp[] {
  return [
    solid('column', column(), 16),
    solid('beehive-lens', PHASES.map(beehiveLens), 16),
    solid('watch-chair', onOvalShadow(WATCH_CHAIR, 16, 24), 16),
    solid('log-desk', onBoxShadow(LOG_DESK, 32, 24), 16),
    low('rope-coil', ropeCoil(), 8),
    passable('deep-cog', deepCog(16, 10)),
    passable('small-deep-cog', deepCog(8, 6)),
  ];
}
