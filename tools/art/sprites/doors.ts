// Draws the built-in doors, the cracked wall and the stairs.

import { drawCourses } from '../masonry.ts';
import { grid, Picture } from '../picture.ts';
import { inFloor, onSquareShadow } from './footing.ts';
import type { FramesBySprite } from './strip.ts';

const DOOR = grid(`
  kkkkkkkkkkkkkkkk
  kw4443w4443w443k
  k44433444334433k
  k33322333223322k
  k4321kkkkkk1321k
  k32kkmmmmmmkk21k
  k1kmnnmnnmnnmk1k
  k4kpoonponponk3k
  k3kpoonponponk2k
  k3k4333333221k2k
  k1k2121112111k1k
  k4knnnmnnmnnmk3k
  k3kpoonponponk2k
  k3kpoonponyypk2k
  k1kpoonponykok1k
  k4kpoonponpook3k
  k3kpoonponnnnk2k
  k3k4333333221k2k
  k1k2121112111k1k
  k4knnnmnnmnnmk3k
  k3koonnoononmk2k
  kkkkkkkkkkkkkkkk`);

const PADLOCK = grid(`
  ..w443..
  .w3kk32.
  .4k..k2.
  wyyyyyyp
  yyykkypo
  yyykkypo
  yyyykppo
  pppppooo`).outlined();

/** The ground shows through the doorway, so that it looks open in both horizontal and vertical walls. */
const DOORWAY = grid(`
  kkkkkkkkkkkkkkkk
  kw4443w4443w443k
  k44433444334433k
  k33322333223322k
  k4321kkkkkk1321k
  k32kkkkkkkkkk21k
  k1kmkkkkkkkkkk1k
  k4konkKKKKKKKk3k
  k3kpnkKKKKKKKk2k
  k3k4nk_______k2k
  k1k22k_______k1k
  k4kn1k_______k3k
  k3kpnk_______k2k
  k3kpyk_______k2k
  k1kpnk_______k1k
  k4k4nk_______k3k
  k3k22k_______k2k
  k1kn1k_______k1k
  k4kkk________k3k
  k3k__________k2k
  k3k__________k2k
  kkk3333333333kkk`);

const CRACK = grid(`
  ........kk....
  ........k4....
  .......kk.....
  .......k4.....
  ......kk4.....
  .....kk4......
  .....kK3......
  ..K..kkk......
  ..4KKk4kk.....
  ....44.3kk....
  ........kk4...
  .......kkkKK..
  ......kk4444K.
  .....kk4......
  ....kkk3......
  ....kkkk3.....
  .43kkkkkk.43..
  4332k43kk4321.
  3221432213211.`);

const STAIRS = grid(`
  kkkkkkkkkkkkkkkk
  kw4444444444443k
  k4kkkkkkkkkkkk2k
  k4kkkkkkkkkkkk2k
  k4kkkKKKKKKKkk2k
  k4kkkkkkkkkkkk2k
  k4kkK11111111k2k
  k4kkKKKKKKKKKk2k
  k4kK122222222k2k
  k4kK122222222k2k
  k4kKK11111111k2k
  k4k2333333333k2k
  k4k2333333333k2k
  k4k1222222222k2k
  k3k3444444444k2k
  kkk3444444444kkk`);

function crackedWall(): Picture {
  const face = new Picture(14, 20).stamp(drawCourses(14, 15, 1), 0, 5);
  face.box(0, 0, 14, 4, '3').box(0, 0, 14, 1, '4').box(0, 3, 14, 1, '4').box(0, 4, 14, 1, 'K');
  return face.stamp(CRACK, 0, 1).box(9, 0, 2, 1, 'k').outlined();
}

const lockedDoor = (): Picture => DOOR.recoloured('pony', 'onmn').stand(PADLOCK, 8, 19);

export const DOORS: FramesBySprite = {
  door_closed: [onSquareShadow(DOOR)],
  door_locked: [onSquareShadow(lockedDoor())],
  door_open: [new Picture(32, 32).stand(DOORWAY, 16, 28)],
  cracked_wall: [onSquareShadow(crackedWall())],
  stairs: [inFloor(STAIRS)],
};
