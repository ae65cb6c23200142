// Assembles the tilesets and sprites of the Far Light, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { actorSheet } from '../../sprites/actor.ts';
import { HERO } from '../../sprites/hero.ts';
import { packAtlas } from '../../tiles/atlas.ts';
import { atlasXml } from '../../tileset-xml.ts';
import { blobSetXml } from '../depths/blob.ts';
import { collectionFiles } from '../town/collection.ts';
import { borderBlock, chequerBlock, compassBlock, shaftBlock, slatLightBlock, trackBlock } from './floors.ts';
import { furnishingProps } from './furnishings.ts';
import { hangingProps } from './hangings.ts';
import { drawOptics, drawSunLamp, drawSunSpark } from './optics.ts';
import { drawRenMirror } from './ren-mirror.ts';
import { copingBlock, glazingBlock, stairBlock, whitewashBlock } from './walls.ts';

const FOLDER = 'tilesets/mothlight';
const COLUMNS = 32;

export function lighthouseFiles(): Record<string, Buffer | string> {
  const atlas = packAtlas(COLUMNS, 11, [
    [0, 0, chequerBlock('2', '3', '5')],
    [4, 0, chequerBlock('e', '1', '2', 'o')],
    [8, 0, trackBlock()],
    [0, 1, copingBlock()],
    [0, 3, shaftBlock()],
    [0, 5, borderBlock()],
    [0, 7, whitewashBlock()],
    [0, 9, glazingBlock()],
    [6, 7, stairBlock()],
    [8, 7, compassBlock()],
    [12, 7, slatLightBlock()],
  ]);
  const terrains = [
    ' <wangsets>',
    ...blobSetXml('Coping', '#c9ccc6', COLUMNS),
    ...blobSetXml('Shaft', '#1b1429', 3 * COLUMNS),
    ...blobSetXml('Border', '#a06a3e', 5 * COLUMNS),
    ' </wangsets>',
    '</tileset>',
  ];
  return {
    [`${FOLDER}/lighthouse.png`]: encodeIndexed(atlas.picture),
    [`${FOLDER}/lighthouse.tsx`]: atlasXml('lighthouse', atlas).replace('</tileset>', terrains.join('\n')),
    ...collectionFiles('lighthouse-props', [...hangingProps(), ...furnishingProps()]),
    [`${FOLDER}/optics.png`]: encodeIndexed(drawOptics()),
    [`${FOLDER}/sun-lamp.png`]: encodeIndexed(drawSunLamp()),
    [`${FOLDER}/sun-spark.png`]: encodeIndexed(drawSunSpark()),
    [`${FOLDER}/ren-mirror.png`]: encodeIndexed(actorSheet(HERO.frame, (view) => [drawRenMirror(view)])),
  };
}
