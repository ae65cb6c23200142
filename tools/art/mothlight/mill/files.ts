// Assembles the art of the Tidemill and its hook, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { packAtlas } from '../../tiles/atlas.ts';
import { atlasXml } from '../../tileset-xml.ts';
import { blobSetXml } from '../depths/blob.ts';
import { glowBlock } from '../depths/litter.ts';
import { shadowBlock, stairsDownBlock } from '../depths/walls.ts';
import { collectionFiles, passable, solid } from '../town/collection.ts';
import { bedBlock, deckBlock, litterBlock, raceBlock, settBlock } from './floors.ts';
import { drawClaw, drawPost, HOOK_HEAD } from './hook.ts';
import { drawGears, drawMillstone, drawWaterwheel } from './machines.ts';
import { drawIslet, drawThings } from './things.ts';
import { beamBlock, faceBlock } from './walls.ts';

const FOLDER = 'tilesets/mothlight';
const COLUMNS = 32;

export function millFiles(): Record<string, Buffer | string> {
  const atlas = packAtlas(COLUMNS, 27, [
    [0, 0, settBlock()],
    [8, 0, bedBlock()],
    [16, 0, litterBlock()],
    [27, 0, shadowBlock()],
    [0, 1, beamBlock()],
    [0, 3, deckBlock()],
    [0, 5, raceBlock()],
    [0, 13, faceBlock()],
    [12, 13, stairsDownBlock()],
    [0, 15, glowBlock(5, 3, 'gGHL')],
  ]);
  const terrains = [
    ...blobSetXml('Beams', '#a06a3e', COLUMNS),
    ...blobSetXml('Decking', '#714431', 3 * COLUMNS),
    ...blobSetXml('Race', '#173c3e', 5 * COLUMNS),
  ];
  const wangSets = [' <wangsets>', ...terrains, ' </wangsets>', '</tileset>'].join('\n');
  return {
    [`${FOLDER}/mill.png`]: encodeIndexed(atlas.picture),
    [`${FOLDER}/mill.tsx`]: atlasXml('mill', atlas).replace('</tileset>', wangSets),
    ...collectionFiles('mill-props', [
      passable('waterwheel', drawWaterwheel(64)),
      passable('small-waterwheel', drawWaterwheel(48)),
      passable('gears', drawGears()),
      solid('millstone', drawMillstone(), 16),
    ]),
    [`${FOLDER}/mill-things.png`]: encodeIndexed(drawThings()),
    [`${FOLDER}/islet.png`]: encodeIndexed(drawIslet()),
    [`${FOLDER}/hook-head.png`]: encodeIndexed(HOOK_HEAD),
    [`${FOLDER}/hook-claw.png`]: encodeIndexed(drawClaw()),
    [`${FOLDER}/hook-post.png`]: encodeIndexed(drawPost()),
  };
}
