// The emblems that decorate the undercroft: a lantern, the great lamp and a moth.

import { grid, Picture } from '../../picture.ts';

/** Completes a left half with its mirror image. */
export function symmetric(half: Picture): Picture {
  return new Picture(half.width * 2, half.height).stamp(half).stamp(half.mirrored(), half.width);
}

/** The lamplighters' badge. */
export const LANTERN_BADGE = grid(`
  ..pp..
  .p..o.
  .yPpo.
  yPppoo
  pRyyRo
  pywwyo
  pywwyo
  pRyyRo
  yPppoo`);

export const GREAT_LAMP = symmetric(
  grid(`
  ...........P
  ..........P.
  ..........P.
  ...........p
  .........pPP
  .......ppPPP
  .....ppPPPPP
  ...ppPPPPPPP
  ..oooooooooo
  ....pnnnnnnn
  ....pnnnnnnR
  ...pnnnnnnRR
  ...pnnnnnnRy
  ...pnnnnnRyy
  ...pnnnnRRyy
  ...pnnnnRyys
  ...pnnnnRyss
  ...pnnnnRyss
  ....pnnnnRys
  ....pnnnnnRR
  .....pnnnnoo
  ....PPPPPPPP
  .....ooooooo
  ........oppp
  ......ppPPPP
  .....ooooooo`),
).outlined('K');

export const MOTH = symmetric(
  grid(`
  .sss..........P.P...
  sVVVsss........PP...
  sVvvVVVsss.......P..
  sVvvvvvVVVss......P.
  .sVvvyyyvvVVss...sww
  .sVvyRkRyvvvVVs..skw
  .sVvyRkwyvvvvvVsswww
  ..sVvyyyvvuvvvvVswww
  ..sVVvvvvvvuuvvvVsww
  ...ssVVVvvvvvuuuuPss
  .....sssssVVVVvvuPPP
  ........usssssssuPss
  .......sVVvvvvvuu.PP
  ......sVvvccvvuvs.ss
  ......sVvcwbcvvVs.PP
  .......sVvccvvVs...s
  ........sVVVVVs.....
  ........sVssss......
  .......sss..........`),
);
