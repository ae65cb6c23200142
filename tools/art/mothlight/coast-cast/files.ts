// Assembles the sprite sheets of the second act's people, things and icons, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { Picture, sheet } from '../../picture.ts';
import { actorSheet, SMALL_FRAME } from '../../sprites/actor.ts';
import { itemFrame } from '../../sprites/items.ts';
import { personFrames } from '../cast/person.ts';
import { smallFolkFrames } from '../cast/small-folk.ts';
import { encodeGuideArrow, encodePebble, encodeRenSpark } from './bullets.ts';
import { CHARMS } from './charms.ts';
import { EWE, HOB } from './flock.ts';
import { FINDS, MENU_ICONS } from './icons.ts';
import { MINNOW } from './minnow.ts';
import { BARNABY, CORRIN, SAILOR } from './seafarers.ts';
import { TANSY_HEAD, tansyFrames } from './tansy.ts';
import { chimeFrames, FERRY_FRAME, ferryFrames, knotFrames } from './things.ts';
import { BRAM, NANCE, QUILL } from './traders.ts';

const FOLDER = 'tilesets/mothlight/coast-cast';

function drawPeople(): Picture {
  return actorSheet(SMALL_FRAME, (view) => [
    ...[QUILL, NANCE, BRAM, BARNABY, HOB, CORRIN, SAILOR].flatMap((person) => personFrames(person, view)),
    ...[MINNOW, EWE].flatMap((folk) => smallFolkFrames(folk, view)),
  ]);
}

function drawIcons(): Picture {
  const items = Object.entries({ ...CHARMS, ...FINDS }).map(([name, item]) => itemFrame(name, item));
  const icons = Object.values(MENU_ICONS).map((icon) => new Picture(16, 16).centre(icon.outlined(), 8, 8));
  return sheet(16, [[...items, ...icons, TANSY_HEAD]]);
}

/** game.json refers to frames by column, so a new frame goes at the end of its sheet. */
export function coastCastFiles(): Record<string, Buffer | string> {
  return {
    [`${FOLDER}/tansy.png`]: encodeIndexed(actorSheet(SMALL_FRAME, tansyFrames)),
    [`${FOLDER}/people.png`]: encodeIndexed(drawPeople()),
    [`${FOLDER}/icons.png`]: encodeIndexed(drawIcons()),
    [`${FOLDER}/things.png`]: encodeIndexed(sheet(SMALL_FRAME.size, [[...knotFrames(), ...chimeFrames()]])),
    [`${FOLDER}/ferry.png`]: encodeIndexed(sheet(FERRY_FRAME, [ferryFrames()])),
    [`${FOLDER}/pebble.png`]: encodePebble(),
    [`${FOLDER}/ren-spark.png`]: encodeRenSpark(),
    [`${FOLDER}/guide-arrow.png`]: encodeGuideArrow(),
  };
}
