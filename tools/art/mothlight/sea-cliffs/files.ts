// Assembles the tilesets, backdrops and sprites of the Gull Ladders, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { sheet, type Picture } from '../../picture.ts';
import { ladderBlock } from '../../side/slopes.ts';
import { packAtlas, type Atlas, type Layout } from '../../tiles/atlas.ts';
import { block } from '../../tiles/tile.ts';
import { atlasXml, collectionXml } from '../../tileset-xml.ts';
import { BLOB_MASKS, withSidedSets, type SidedSet } from '../mountain/blob.ts';
import { supportBlock, timberLedgeBlock } from '../mountain/ledges.ts';
import { chalkFillBlock, chalkSlopeBlock, COVERS, rimBlock, wallFillBlock, wallRimBlock } from './chalk.ts';
import { overlaysAtlas } from './overlays.ts';
import { drawFog, drawHeadland, drawSea, drawSeaSky } from './seascape.ts';
import * as shore from './shore.ts';
import * as works from './works.ts';

const COLUMNS = 24;
const WALLS = { 'Cliff face': '2233', 'Cave wall': 'kKef' };
const WALLS_ROW = 16;

function chalkAtlas(): Atlas {
  return packAtlas(COLUMNS, 34, [
    ...Object.values(COVERS).flatMap((cover, index): Layout => [
      [0, index * 4, rimBlock(cover)],
      [index * 6, 20, chalkSlopeBlock(cover)],
    ]),
    ...Object.values(WALLS).flatMap((ramp, index): Layout => [
      [0, WALLS_ROW + index * 2, wallRimBlock(ramp)],
      [8 + index * 8, 22, wallFillBlock(ramp)],
    ]),
    [0, 22, chalkFillBlock()],
    [0, 30, timberLedgeBlock()],
    [0, 31, supportBlock()],
    [8, 30, ladderBlock()],
    [11, 30, shore.waterBlock()],
    [10, 30, block('.', works.drawCable())],
  ]);
}

function terrain(name: string, row: number, variants: number): SidedSet {
  const members = Array.from({ length: variants * BLOB_MASKS.length }, (_, index) => {
    return [row * COLUMNS + index, BLOB_MASKS[index % BLOB_MASKS.length] ?? 0] as const;
  });
  return { name, type: 'mixed', ink: '4', members };
}

function chalkXml(atlas: Atlas): string {
  const xml = atlasXml('chalk', atlas).replace('</tileset>', ' <wangsets>\n </wangsets>\n</tileset>');
  return withSidedSets(xml, [
    ...Object.keys(COVERS).map((name, index) => terrain(name, index * 4, 2)),
    ...Object.keys(WALLS).map((name, index) => terrain(name, WALLS_ROW + index * 2, 1)),
  ]);
}

/** A prop's place in this list is its tile ID, which maps refer to, so new ones go at the end. */
function chalkProps(): Record<string, Picture> {
  return {
    thrift: shore.THRIFT,
    grass: shore.drawBlades(7, 'gGH'),
    marram: shore.drawBlades(14, 'fHgp'),
    nest: shore.NEST,
    shells: shore.SHELLS,
    ivy: shore.drawStrands('HGgf', 1),
    kelp: shore.drawStrands('Ggfe', 5),
    boulder: shore.drawRock(32, 18, '2354w'),
    'wet-rock': shore.drawRock(24, 13, 'kK123'),
    hawthorn: shore.drawHawthorn(),
    wreck: shore.drawWreck(),
    ammonite: shore.drawAmmonite(),
    'far-light': works.drawFarLight(),
    crane: works.drawCrane(),
    fence: works.drawFence(),
  };
}

export function seaCliffsFiles(): Record<string, Buffer | string> {
  const atlas = chalkAtlas();
  const overlays = overlaysAtlas();
  const props = Object.entries(chalkProps()).map(([name, picture]) => ({ name, picture }));
  const files: Record<string, Buffer | string> = {
    'tilesets/mothlight/chalk.tsx': chalkXml(atlas),
    'tilesets/mothlight/chalk-overlays.tsx': atlasXml('chalk-overlays', overlays),
    'tilesets/mothlight/chalk-props.tsx': collectionXml('chalk-props', props),
  };
  const add = (name: string, picture: Picture): void => {
    files[`tilesets/mothlight/${name}.png`] = encodeIndexed(picture);
  };
  add('chalk', atlas.picture);
  add('chalk-overlays', overlays.picture);
  for (const { name, picture } of props) add(`chalk-props/${name}`, picture);
  add('sea-cliffs/sky', drawSeaSky());
  add('sea-cliffs/sea', drawSea());
  add('sea-cliffs/headland', drawHeadland());
  add('sea-cliffs/fog', drawFog());
  add('sea-cliffs/hoist', works.drawHoist());
  add('sea-cliffs/kegs', sheet(32, [[...works.kegFrames(), ...works.rackFrames()]]));
  return files;
}
