// Assembles the tilesets and sprites of Mothlight's village, fields and fort, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { atlasXml } from '../../tileset-xml.ts';
import { collectionFiles } from './collection.ts';
import { furnitureProps } from './furniture.ts';
import { drawPortcullises } from './garrison.ts';
import { indoorsAtlas } from './indoors.ts';
import { drawBramble, drawCliffSecret } from './obstacles.ts';
import { outdoorProps } from './outdoors.ts';
import { drawGreatLamps } from './street.ts';

export function townFiles(): Record<string, Buffer | string> {
  const indoors = indoorsAtlas();
  return {
    'tilesets/mothlight/indoors.png': encodeIndexed(indoors.picture),
    'tilesets/mothlight/indoors.tsx': atlasXml('indoors', indoors),
    ...collectionFiles('furniture', furnitureProps()),
    ...collectionFiles('town', outdoorProps()),
    'tilesets/mothlight/great-lamp.png': encodeIndexed(drawGreatLamps()),
    'tilesets/mothlight/cliff-secret.png': encodeIndexed(drawCliffSecret()),
    'tilesets/mothlight/portcullis.png': encodeIndexed(drawPortcullises()),
    'tilesets/mothlight/bramble.png': encodeIndexed(drawBramble()),
  };
}
