// Assembles the RPG template's sprites and pictures, by output path.

import { encodeIndexed } from '../indexed-png.ts';
import { sheet, type Picture } from '../picture.ts';
import { actorSheet, SMALL_FRAME } from '../sprites/actor.ts';
import { bellFrames, BELL_FRAME, dummyFrames } from './bell.ts';
import { boarFrames } from './boar.ts';
import { bulletPictures } from './bullets.ts';
import { DRAKE_FRAME, drakeFrames } from './drake.ts';
import { EFFECT_FRAME, effectFrames } from './effects.ts';
import { drawFaces } from './faces.ts';
import { drawIcons } from './icons.ts';
import { peopleFrames } from './people.ts';
import { skeletonFrames } from './skeleton.ts';
import { crabFrames, ghostFrames } from './spares.ts';
import { drawTitle } from './title.ts';
import { toadstoolFrames } from './toadstool.ts';
import { waspFrames } from './wasp.ts';
import { drawWindow } from './window.ts';
import { wispFrames } from './wisp.ts';
import { wrenFrames } from './wren.ts';

/** game.json refers to frames by column, so a new frame goes at the end of its sheet. */
function drawSheets(): Record<string, Picture> {
  return {
    wren: actorSheet(SMALL_FRAME, wrenFrames),
    people: actorSheet(SMALL_FRAME, peopleFrames),
    boar: actorSheet(SMALL_FRAME, boarFrames),
    wasp: actorSheet(SMALL_FRAME, waspFrames),
    toadstool: actorSheet(SMALL_FRAME, toadstoolFrames),
    wisp: actorSheet(SMALL_FRAME, wispFrames),
    skeleton: actorSheet(SMALL_FRAME, skeletonFrames),
    crab: actorSheet(SMALL_FRAME, crabFrames),
    ghost: actorSheet(SMALL_FRAME, ghostFrames),
    drake: actorSheet(DRAKE_FRAME, drakeFrames),
    dummy: sheet(SMALL_FRAME.size, [dummyFrames()]),
    bell: sheet(BELL_FRAME.size, [bellFrames()]),
    effects: sheet(EFFECT_FRAME, [effectFrames()]),
    icons: drawIcons(),
    faces: drawFaces(),
    window: drawWindow(),
    title: drawTitle(),
  };
}

export function rpgFiles(): Record<string, Buffer> {
  const sheets = Object.entries(drawSheets()).map(
    ([name, picture]) => [name, encodeIndexed(picture)] as const,
  );
  return Object.fromEntries(
    [...sheets, ...Object.entries(bulletPictures())].map(([name, png]) => [
      `templates/rpg/art/${name}.png`,
      png,
    ]),
  );
}
