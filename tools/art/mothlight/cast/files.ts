// Assembles the sprite sheets of Mothlight's characters, items and effects, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { sheet, type Picture } from '../../picture.ts';
import { actorSheet, SMALL_FRAME } from '../../sprites/actor.ts';
import { HERO } from '../../sprites/hero.ts';
import { beetleFrames } from './beetle.ts';
import { BLAST_FRAME, dangerRingFrames, explosionFrames } from './blasts.ts';
import { bulletPictures } from './bullets.ts';
import { CAPTAIN } from './captain.ts';
import { smallEffectFrames } from './effects.ts';
import { drawFrostSlime } from './frost-slime.ts';
import { mothlingFrames } from './mothling.ts';
import { personFrames } from './person.ts';
import { drawRenBow, drawRenCheer } from './ren.ts';
import { CAT, HEN, PIP, smallFolkFrames } from './small-folk.ts';
import { treasureFrames } from './treasures.ts';
import { flyingFrames, restingFrames, VESPER_FRAME } from './vesper.ts';
import { FISHER, GRANNY, MIRA } from './villagers.ts';
import { wispFrames } from './wisp.ts';

/** game.json refers to frames by column, so a new frame goes at the end of its sheet. */
function drawSheets(): Record<string, Picture> {
  return {
    vesper: sheet(VESPER_FRAME, [flyingFrames(false)]),
    'vesper-ablaze': sheet(VESPER_FRAME, [flyingFrames(true)]),
    'vesper-resting': sheet(VESPER_FRAME, [restingFrames()]),
    mothling: actorSheet(SMALL_FRAME, mothlingFrames),
    beetle: actorSheet(SMALL_FRAME, beetleFrames),
    wisp: actorSheet(SMALL_FRAME, wispFrames),
    'frost-slime': drawFrostSlime(),
    people: actorSheet(SMALL_FRAME, (view) => [
      ...[MIRA, CAPTAIN, GRANNY, FISHER].flatMap((person) => personFrames(person, view)),
      ...[PIP, CAT, HEN].flatMap((folk) => smallFolkFrames(folk, view)),
    ]),
    ren: actorSheet(HERO.frame, (view) => [drawRenBow(view), drawRenCheer()]),
    items: sheet(16, [Object.values(treasureFrames()).flat()]),
    effects: sheet(16, [Object.values(smallEffectFrames()).flat()]),
    blasts: sheet(BLAST_FRAME, [[...explosionFrames(), ...dangerRingFrames()]]),
  };
}

export function castFiles(): Record<string, Buffer | string> {
  const sheets = Object.entries(drawSheets()).map(
    ([name, picture]) => [name, encodeIndexed(picture)] as const,
  );
  return Object.fromEntries(
    [...sheets, ...Object.entries(bulletPictures())].map(([name, png]) => [
      `tilesets/mothlight/cast/${name.replaceAll('_', '-')}.png`,
      png,
    ]),
  );
}
