import { drawCourses } from '../masonry.ts';
import { grid, Picture } from '../picture.ts';
import { inFloor, onSquareShadow } from './footing.ts';
import type { Drawings } from './strip.ts';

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

/** A sill between four posts, so that it is open from north to south and from east to west. */
const DOORWAY = grid(`
  kkkkk......kkkkk
  kw44k......kw43k
  k443k......k433k
  k322k......k321k
  k221kKKKKKKk211k
  k111k111111k111k
  kkkkk122221kkkkk
  KKKKKK2332KKKKKK
  1111112332211111
  1233233333323321
  1233233333323321
  1222222222222221
  1233333223333321
  kkkkk332233kkkkk
  kw44k222222kw43k
  k443k233332k433k
  k322k233332k321k
  k221k222222k211k
  kkkkk111111kkkkk`);

const CRACK = grid(`
  ......kk4.....
  .......k4.....
  ......kk......
  .....kk3......
  ......k4....k.
  .k....kk4..k4.
  .4k..kkk4.kk..
  ..4kkkkkkk44..
  ...4kkkkk4....
  ....kkkkk3....
  ...kk4kkkk....
  ..k44.k44kk...
  kk4..kk4.4kk..
  44...k4....4k.
  ....kk......4.
  ....k4........
  ...kkk4.......`);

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
  return face.stamp(CRACK, 0, 2).cropped(0, 0, 14, 20).outlined().stamp(grid('k..k .kk.'), 6, 0);
}

const lockedDoor = (): Picture => DOOR.recoloured('pony', 'onmn').stand(PADLOCK, 8, 19);

export const DOORS: Drawings = {
  door_closed: [onSquareShadow(DOOR)],
  door_locked: [onSquareShadow(lockedDoor())],
  door_open: [new Picture(32, 32).stand(DOORWAY, 16, 28)],
  cracked_wall: [onSquareShadow(crackedWall())],
  stairs: [inFloor(STAIRS)],
};
