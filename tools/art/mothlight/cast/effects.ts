// Draws Mothlight's 16×16 effects: the lit bomb, sparkle, butterfly, snoring and quest mark.

import { CLEAR } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { itemFrame, ITEMS } from '../../sprites/items.ts';

const SPARKS = ['.y. ywy .y.', 'R.y .w. y.R', '..y.. ..w.. ywwwy ..w.. ..y..', 'y.R .w. R.y'].map(grid);
const TWINKLES = [
  'w',
  '.y. ywy .y.',
  '...y... ...w... ..ywy.. ywwwwwy ..ywy.. ...w... ...y...',
  `.....y..... .....w..... ..y..w..y.. ....ywy.... ...ywwwy... ywwwwwwwwwy
   ...ywwwy... ....ywy.... ..y..w..y.. .....w..... .....y.....`,
  '...y... .y...y. ...w... y.w.w.y ...w... .y...y. ...y...',
  '..y.. ..... y...y ..... ..y..',
].map(grid);
const BUTTERFLIES = [
  'ww...ww wyw.wyw wwwnwww .yynyy. .yR.Ry.',
  'w...w ww.ww ywnwy .yny. .R.R.',
  '.w. www wyw .n. .n.',
].map(grid);
const ZEDS = ['wwww ..w. .w.. wwww', 'wwwww ...w. ..w.. .w... wwwww'].map((text) => grid(text).outlined('a'));
const QUEST_MARK = grid('.wyy. wwyyR wyyyR wyyyR .yyR. .yyR. .yRo. ..... ..... .wyR. .yRo.').outlined();

const blank = (): Picture => new Picture(16, 16);

function drawLitBomb(spark: Picture, step: number): Picture {
  const bomb = ITEMS.bomb.mapped((ink, x, y) => (y < 3 && x > 6 ? CLEAR : ink));
  return itemFrame('bomb', step < 2 ? bomb : bomb.recoloured('K123', 'qrRy')).centre(spark, 11, 3);
}

/** Two letters Z rise one after the other, and grow as they rise. */
function drawSnore(step: number): Picture {
  const frame = blank();
  for (const age of [step, step + 4])
    frame.centre(ZEDS[age >> 2] ?? blank(), 3 + Math.round(age * 1.3), 13 - Math.round(age * 1.4));
  return frame;
}

export function smallEffectFrames(): Record<string, Picture[]> {
  return {
    bomb_lit: SPARKS.map(drawLitBomb),
    sparkle: [...TWINKLES.map((twinkle) => blank().centre(twinkle, 8, 8)), blank()],
    butterfly: [0, 1, 2, 1, 0, 1, 2, 1].map((wings, step) =>
      blank().centre(
        (BUTTERFLIES[wings] ?? blank()).outlined('o'),
        8 + Math.round(Math.sin((step * Math.PI) / 4) * 1.4),
        7 - (wings >> 1) - (step > 3 ? 1 : 0),
      ),
    ),
    zzz: [0, 1, 2, 3].map(drawSnore),
    quest_mark: [0, 1, 2, 3].map((rise) => blank().stand(QUEST_MARK, 8, 16 - rise)),
  };
}
