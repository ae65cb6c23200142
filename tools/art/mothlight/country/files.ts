// Assembles the tilesets and sprites of Rushlight Downs and Heron Marsh, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { packAtlas, type Atlas } from '../../tiles/atlas.ts';
import { atlasXml } from '../../tileset-xml.ts';
import { collectionFiles, low, passable, solid, type TownProp } from '../town/collection.ts';
import {
  drawArch,
  drawbridgeBlock,
  ropeBridgeBlock,
  steppingStonesBlock,
  viaductBlock,
  walkEastBlock,
  walkNorthBlock,
} from './bridges.ts';
import {
  drawDryWall,
  drawMillWheel,
  drawSarsen,
  drawShepherdsHut,
  drawTidemill,
  drawTrilithon,
} from './buildings.ts';
import { cliffBlock, heronFigureBlock, seaCliffBlock, stepsBlock } from './chalk.ts';
import {
  brinkBlock,
  daisyBlock,
  drawFog,
  heatherBlock,
  lilyBlock,
  openWaterBlock,
  patchBlock,
  sedgeBlock,
  shadeBlock,
  trackBlock,
} from './ground.ts';
import { drawDeadWillow, drawGorse, drawReeds, drawThorn } from './plants.ts';
import { drawCountryGates, drawCountryThings } from './things.ts';

function downsAtlas(): Atlas {
  return packAtlas(32, 22, [
    [0, 0, brinkBlock('Lowland', 'G', 'gf__')],
    [16, 0, brinkBlock('Upland', 'H', 'Ggf___')],
    [0, 3, seaCliffBlock()],
    [16, 3, cliffBlock()],
    [0, 6, patchBlock('Low meadow', 'h')],
    [16, 6, shadeBlock()],
    [0, 9, trackBlock('Track', 'sPwGg')],
    [16, 9, heatherBlock()],
    [0, 12, daisyBlock()],
    [16, 12, openWaterBlock('bBc')],
    [0, 16, heronFigureBlock()],
    [8, 16, stepsBlock()],
    [12, 16, ropeBridgeBlock()],
    [16, 16, drawbridgeBlock()],
    [19, 16, viaductBlock()],
  ]);
}

function marshAtlas(): Atlas {
  return packAtlas(32, 13, [
    [0, 0, brinkBlock('Bank', 'g', 'femmK2')],
    [16, 0, patchBlock('Moss', 'f')],
    [0, 3, trackBlock('Mud', 'nmogf')],
    [16, 3, sedgeBlock()],
    [0, 6, lilyBlock()],
    [16, 6, shadeBlock()],
    [0, 9, openWaterBlock('123')],
    [8, 9, walkNorthBlock(false)],
    [8, 11, walkNorthBlock(true)],
    [12, 9, walkEastBlock(false)],
    [14, 9, walkEastBlock(true)],
    [16, 9, steppingStonesBlock()],
  ]);
}

/** A prop's index in this list is its tile ID, so new ones go at the end. */
function countryProps(): TownProp[] {
  const piers = {
    shapes: [
      [0, 16, 8, 24],
      [40, 16, 8, 24],
    ],
  } as const;
  return [
    solid('gorse', drawGorse(true), 16),
    solid('small-gorse', drawGorse(false), 8),
    passable('thorn', drawThorn(), { shapes: [[8, 40, 16, 8]] }),
    solid('sarsen', drawSarsen(32), 8),
    solid('short-sarsen', drawSarsen(24), 8),
    passable('trilithon', drawTrilithon(), {
      shapes: [
        [0, 40, 16, 8],
        [32, 40, 16, 8],
      ],
    }),
    low('dry-wall', drawDryWall(32, 24), 16),
    low('short-dry-wall', drawDryWall(24, 24), 16),
    low('dry-wall-down', drawDryWall(8, 48), 40),
    solid('shepherds-hut', drawShepherdsHut(), 24),
    passable('arch', drawArch(false), piers),
    passable('ivied-arch', drawArch(true), piers),
    solid('dead-willow', drawDeadWillow(), 8, 16),
    passable('reeds', drawReeds(32, 1)),
    passable('few-reeds', drawReeds(16, 2)),
    solid('tidemill', drawTidemill(), 48, 16),
    passable('mill-wheel', drawMillWheel()),
  ];
}

export function countryFiles(): Record<string, Buffer | string> {
  const atlases = Object.entries({ downs: downsAtlas(), marsh: marshAtlas() }).flatMap(([name, atlas]) => [
    [`tilesets/mothlight/${name}.png`, encodeIndexed(atlas.picture)] as const,
    [`tilesets/mothlight/${name}.tsx`, atlasXml(name, atlas)] as const,
  ]);
  return {
    ...Object.fromEntries<Buffer | string>(atlases),
    ...collectionFiles('country', countryProps()),
    'tilesets/mothlight/country-things.png': encodeIndexed(drawCountryThings()),
    'tilesets/mothlight/country-gates.png': encodeIndexed(drawCountryGates()),
    'tilesets/mothlight/marsh-fog.png': encodeIndexed(drawFog()),
  };
}
