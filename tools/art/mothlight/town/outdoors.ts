// Lists the outdoor props of the village, the fields and the fort, with their collision shapes.

import type { TileProperties } from '../../tiles/tile.ts';
import { low, passable, solid, type TownProp } from './collection.ts';
import * as farm from './farm.ts';
import * as fields from './fields.ts';
import * as garrison from './garrison.ts';
import * as houses from './houses.ts';
import * as street from './street.ts';

/** Returns the collision shapes of the two posts at the ends of a prop that is 64 px wide. */
function postShapes(top: number, width: number, depth: number): TileProperties {
  return {
    shapes: [
      [0, top, width, depth],
      [64 - width, top, width, depth],
    ],
  };
}

/** Maps refer to these by index, so new ones go at the end. */
export function outdoorProps(): TownProp[] {
  return [
    solid('keepers-house', houses.drawKeepersHouse(), 64, 8),
    passable('shop', houses.drawShop(), { shapes: [[16, 32, 80, 64]] }),
    solid('herbalists-cottage', houses.drawHerbalistsCottage(), 64, 8),
    solid('barn', houses.drawBarn(), 72, 8),
    solid('windmill', houses.drawWindmill(), 32, 24),
    { ...solid('stall', street.drawStall(), 16), counter: true },
    low('street-lamp', street.drawStreetLamp(), 8),
    low('bench', street.drawBench(), 8),
    passable('washing-line', street.drawWashing(), { flag: 'low', ...postShapes(32, 8, 8) }),
    solid('haystack', farm.drawHaystack(), 16),
    low('scarecrow', farm.drawScarecrow(), 8, 8),
    low('beehives', farm.drawBeehives(), 16),
    low('flower-tub', street.drawFlowerTub(), 8),
    low('hand-cart', street.drawHandCart(), 16),
    low('cabbages', farm.drawCabbages(), 8),
    low('wheat', farm.drawWheat(), 8),
    low('pumpkins', farm.drawPumpkins(), 8),
    passable('tilled-bed', farm.drawTilledBed()),
    passable('village-arch', street.drawVillageArch(), postShapes(56, 16, 8)),
    solid('birch', fields.drawBirch(), 8, 8),
    solid('willow', fields.drawWillow(), 16, 24),
    solid('apple-tree', fields.drawAppleTree(), 16, 16),
    low('fallen-log', fields.drawFallenLog(), 16),
    passable('ruined-arch', fields.drawRuinedArch(), postShapes(40, 16, 16)),
    solid('broken-column', fields.drawBrokenColumn(), 16),
    low('rowing-boat', fields.drawRowingBoat(), 16),
    passable('jetty', fields.drawJetty()),
    low('palisade', fields.drawPalisade(), 8),
    solid('shrine', fields.drawShrine(), 16),
    passable('keep', garrison.drawKeep(), {
      shapes: [
        [0, 40, 48, 88],
        [48, 40, 32, 72],
        [80, 40, 48, 88],
      ],
    }),
    solid('barracks', houses.drawBarracks(), 56, 8),
    passable('hay-wagon', farm.drawHayWagon(), { shapes: [[0, 24, 56, 24]] }),
    low('ballista', garrison.drawBallista(), 24, 8),
    solid('barrel-stack', garrison.drawBarrelStack(), 24),
    solid('hedge', garrison.drawHedge(16, 'both'), 16),
    solid('hedge-west', garrison.drawHedge(16, 'west'), 16),
    solid('hedge-middle', garrison.drawHedge(16, 'neither'), 16),
    solid('hedge-east', garrison.drawHedge(16, 'east'), 16),
    solid('hedge-long', garrison.drawHedge(64, 'both'), 16),
    solid('hedge-down', garrison.drawHedgeDown(), 16),
    solid('crate-stack', garrison.drawCrateStack(), 16),
    low('flag', garrison.drawFlag(), 8, 16),
    low('dummy', garrison.drawDummy(), 8, 8),
    low('map-table', garrison.drawMapTable(), 16),
    low('trough', farm.drawTrough(), 16),
  ];
}
