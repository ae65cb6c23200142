// Assembles the tilesets and props of Mothlight's underground maps, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { atlasXml, collectionXml } from '../../tileset-xml.ts';
import { caveAtlas } from './cave.ts';
import { drawDoors } from './doors.ts';
import { depthsProps } from './props.ts';
import { undercroftTileset } from './undercroft.ts';

const FOLDER = 'tilesets/mothlight';

export function depthsFiles(): Record<string, Buffer | string> {
  const undercroft = undercroftTileset();
  const cave = caveAtlas();
  const props = depthsProps();
  return {
    [`${FOLDER}/undercroft.png`]: encodeIndexed(undercroft.picture),
    [`${FOLDER}/undercroft.tsx`]: undercroft.xml,
    [`${FOLDER}/cave.png`]: encodeIndexed(cave.picture),
    [`${FOLDER}/cave.tsx`]: atlasXml('cave', cave),
    [`${FOLDER}/undercroft-doors.png`]: encodeIndexed(drawDoors()),
    [`${FOLDER}/undercroft-props.tsx`]: collectionXml('undercroft-props', props),
    ...Object.fromEntries(
      props.map(({ name, picture }) => [`${FOLDER}/undercroft-props/${name}.png`, encodeIndexed(picture)]),
    ),
  };
}
