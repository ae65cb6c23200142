// The body parts of the built-in merchant.

import { grid } from '../picture.ts';
import { SMALL_FRAME } from './actor.ts';
import type { Figure } from './figure.ts';

export const MERCHANT: Figure = {
  frame: SMALL_FRAME,
  legInks: '4Rn',
  sleeveInk: 'V',
  handInk: 's',
  eyeInks: { calm: 'kk', fierce: 'kk', shut: 'Sm' },
  head: {
    down: grid(`
      .......cB.....
      ....wwwcw4....
      ..wwww4yy444..
      .www44ycBp443.
      .w44wwybbp433.
      ..4444333333..
      ..mSSSSSSSSm..
      .SmSissssiSmo.
      .ySsIssssIsSy.
      ..SsssSSsssS..
      ...SnnnnnnS...
      .....SssS.....`),
    left: grid(`
      ...cB.........
      ...cwwww44....
      ..yywwww4444..
      .ycpww444w443.
      .ybp44wwww433.
      ..4444333333..
      ..SSSSSSmmm43.
      ..ssissSmmm43.
      .sssIssSsSm.3.
      ..Sssssym.....
      ..nnnnsSS.....
      ...SssS.......`),
    up: grid(`
      .....Bc.......
      ....wwww44....
      ..wwwwww4444..
      .wwww444ww443.
      .w444wwww4433.
      .4wwwww444333.
      ..4433w43333..
      ..mmmmw43mmm..
      .Smnmmw43mmmo.
      .y.mmmm43mm.y.
      ....mmmm3m....
      .....SSoo.....`),
  },
  torso: {
    down: grid('.VVywwpvu. VVvywwpvuu Vvywww4puu RRRRyyrrqq Vvvww44ruu .vvw443qu.'),
    left: grid('..yVvv.sPp. .wyVvvsPPpo wwyvvuPnnno RRrrrqPPyoo wwyvvupppon .4vvuu.oon.').cropped(
      -1,
      0,
      12,
      6,
    ),
    up: grid('.VsPPPPpu. VvsPPPPpou Vvnnyynnmu RrPPppppoq VvPppppoou .vuooonnu.'),
  },
};
