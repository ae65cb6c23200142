// Draws the frost slime: the built-in slime, recoloured and given a crest of ice.

import { grid, Picture } from '../../picture.ts';
import { SMALL_FRAME } from '../../sprites/actor.ts';
import { drawSlime } from '../../sprites/slime.ts';

const CREST = grid(`
  .....w......
  ....wwc.....
  ....wwB...w.
  w...wcB..wcB
  wwc.wcB.wwB.
  .wcBwcBwwcb.
  .wcbwcbwcb..`).outlined();
const SHARD = grid('.w. wcB wcb').outlined();
const FIRST_SPLASH_COLUMN = 13;

export function drawFrostSlime(): Picture {
  const { size } = SMALL_FRAME;
  const slime = drawSlime().recoloured('Vvu', 'cBb');
  const result = new Picture(slime.width, slime.height);
  for (let top = 0; top < slime.height; top += size) {
    for (let column = 0; column * size < slime.width; column++) {
      const frame = slime.cropped(column * size, top, size, size);
      const [left, y] = frame.find('k');
      let right = left;
      while (frame.isOpaque(right, y)) right++;
      if (column >= FIRST_SPLASH_COLUMN) frame.stand(SHARD, 14, 26).stand(SHARD, 19, 27);
      // The crest's lower outline is left off, so that it grows out of the body.
      else frame.stand(CREST.cropped(0, 0, CREST.width, CREST.height - 1), (left + right) >> 1, y + 4);
      result.stamp(frame, column * size, top);
    }
  }
  return result;
}
