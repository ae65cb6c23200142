// Assembles the tilesets and sprites of Tallowquay, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { atlasXml } from '../../tileset-xml.ts';
import { collectionFiles } from '../town/collection.ts';
import { row } from '../town/shading.ts';
import { drawPetrel } from './boats.ts';
import { drawFoggedLamp, drawFogling } from './fogling.ts';
import { harbourProps } from './scenery.ts';
import { encodeFog } from './sea.ts';
import { quaysideAtlas } from './stonework.ts';

export function harbourFiles(): Record<string, Buffer | string> {
  const shore = quaysideAtlas();
  return {
    'tilesets/mothlight/quayside.png': encodeIndexed(shore.picture),
    'tilesets/mothlight/quayside.tsx': atlasXml('quayside', shore),
    ...collectionFiles('harbour', harbourProps()),
    'tilesets/mothlight/harbour/petrel.png': encodeIndexed(row(0, ...drawPetrel())),
    'tilesets/mothlight/harbour/fogling.png': encodeIndexed(drawFogling()),
    'tilesets/mothlight/harbour/fogged-lamp.png': encodeIndexed(drawFoggedLamp()),
    'tilesets/mothlight/harbour/sea-fog.png': encodeFog(),
  };
}
