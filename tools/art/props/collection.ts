// Lists the shared props: large objects, such as trees and buildings, that each have their own image.

import type { Picture } from '../picture.ts';
import { drawPlatform } from '../side/footholds.ts';
import type { TileProperties } from '../tiles/tile.ts';
import { drawCottage, drawTent, drawWell } from './dwellings.ts';
import { drawCrate, drawGate, drawSpearRack, drawStores, drawTarget, drawTower } from './fort.ts';
import { drawBoulder, drawMenhir } from './stones.ts';
import { drawBroadleaf, drawBush, drawPine } from './trees.ts';

export interface Prop extends TileProperties {
  readonly name: string;
  readonly picture: Picture;
}

/** A prop's index in this list is its tile ID, which maps refer to, so new ones go at the end. */
export function propCollection(): Prop[] {
  return [
    { name: 'oak', picture: drawBroadleaf('efgGHL', 'mnop', 'e', 0), shapes: [[16, 48, 16, 16]] },
    { name: 'dark-oak', picture: drawBroadleaf('efgGGH', 'kmnn', 'k', 1), shapes: [[16, 48, 16, 16]] },
    { name: 'maple', picture: drawBroadleaf('qrrRyy', 'mnop', 'm', 2), shapes: [[16, 48, 16, 16]] },
    { name: 'pine', picture: drawPine(), shapes: [[8, 40, 16, 16]] },
    { name: 'bush', picture: drawBush(), shapes: [[0, 8, 32, 16]] },
    { name: 'boulder', picture: drawBoulder(), shapes: [[0, 8, 32, 16]] },
    { name: 'menhir', picture: drawMenhir(), shapes: [[0, 16, 16, 16]] },
    { name: 'cottage', picture: drawCottage(), shapes: [[8, 16, 64, 64]] },
    { name: 'well', picture: drawWell(), shapes: [[0, 24, 32, 16]] },
    { name: 'tent', picture: drawTent(), shapes: [[0, 32, 48, 24]] },
    { name: 'tower', picture: drawTower(), shapes: [[0, 8, 48, 64]] },
    {
      name: 'gate',
      picture: drawGate(),
      shapes: [
        [0, 40, 16, 16],
        [48, 40, 16, 16],
      ],
    },
    { name: 'crate', picture: drawCrate(), shapes: [[0, 8, 16, 16]] },
    { name: 'stores', picture: drawStores(), shapes: [[0, 16, 32, 24]] },
    { name: 'spear-rack', picture: drawSpearRack(), flag: 'low', shapes: [[0, 24, 32, 8]] },
    { name: 'target', picture: drawTarget(), shapes: [[0, 16, 16, 8]] },
    { name: 'platform', picture: drawPlatform() },
  ];
}
