// Draws the sheet that the built-in villager, merchant and elder share.

import type { Picture } from '../picture.ts';
import { actorSheet, SMALL_FRAME } from './actor.ts';
import { ELDER } from './elder.ts';
import { figureFrames } from './figure.ts';
import { MERCHANT } from './merchant.ts';
import { VILLAGER } from './villager.ts';

/** Each figure has five columns: two idle frames, a stride, the passing step and the other stride. */
export function drawFolk(): Picture {
  return actorSheet(SMALL_FRAME, (view) =>
    [VILLAGER, MERCHANT, ELDER].flatMap((figure) => figureFrames(figure, view, []).slice(0, 5)),
  );
}
