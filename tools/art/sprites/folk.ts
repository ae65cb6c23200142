import type { Picture } from '../picture.ts';
import { actorSheet, SMALL_FRAME } from './actor.ts';
import { ELDER } from './elder.ts';
import { figureFrames } from './figure.ts';
import { MERCHANT } from './merchant.ts';
import { VILLAGER } from './villager.ts';

/** Five columns each: two idle, then a stride, the passing step and the other stride. */
export function drawFolk(): Picture {
  return actorSheet(SMALL_FRAME, (view) =>
    [VILLAGER, MERCHANT, ELDER].flatMap((figure) => figureFrames(figure, view, []).slice(0, 5)),
  );
}
