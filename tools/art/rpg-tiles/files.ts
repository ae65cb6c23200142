// Assembles the tilesets of the RPG template, by output path. Many of the props are Mothlight's.

import { encodeIndexed } from '../indexed-png.ts';
import { depthsProps } from '../mothlight/depths/props.ts';
import { collectionFiles, low, passable, solid, type TownProp } from '../mothlight/town/collection.ts';
import { furnitureProps } from '../mothlight/town/furniture.ts';
import { indoorsAtlas } from '../mothlight/town/indoors.ts';
import { outdoorProps } from '../mothlight/town/outdoors.ts';
import { atlasXml } from '../tileset-xml.ts';
import { drawApothecary, drawBellTower, drawInn, drawSmithy } from './buildings.ts';
import { caveAtlas } from './caves.ts';
import { gorgeAtlas } from './gorge.ts';
import * as trades from './trades.ts';

type Files = Record<string, Buffer | string>;

/** Returns the props with these names, in the order of the names. */
function picked(props: readonly TownProp[], names: string): TownProp[] {
  return names.split(/\s+/).flatMap((name) => props.filter((prop) => prop.name === name));
}

// Maps refer to a prop by its place in its list, so new ones go at the end.

function townProps(): TownProp[] {
  return [
    solid('bell-tower', drawBellTower(), 40, 8),
    solid('inn', drawInn(), 64, 16),
    passable('smithy', drawSmithy(), { shapes: [[16, 40, 88, 56]] }),
    solid('apothecary', drawApothecary(), 56, 8),
    low('net', trades.drawNet(), 8),
    low('fish-rack', trades.drawFishRack(), 8),
    passable('cracked-rock', trades.drawCrackedRock()),
    passable('ice-block', trades.drawIceBlock()),
    ...picked(
      outdoorProps(),
      `stall street-lamp bench washing-line flower-tub hand-cart village-arch birch willow apple-tree fallen-log
      ruined-arch broken-column rowing-boat barrel-stack dummy trough beehives shrine`,
    ),
  ];
}

function indoorProps(): TownProp[] {
  return [
    solid('forge', trades.drawForge(), 24),
    low('anvil', trades.drawAnvil(), 8),
    solid('weapon-rack', trades.drawWeaponRack(), 16),
    ...picked(
      furnitureProps(),
      `blue-bed red-bed green-bed bookcase grocery-shelves hardware-shelves bottle-shelves tea-table stool armchair
      clock oil-jars hanging-lamps hanging-wares hanging-herbs cask apple-cask crate sacks cauldron herb-table fern
      bay-tree planter toadstool-tub`,
    ),
  ];
}

function caveProps(): TownProp[] {
  return picked(
    depthsProps().map(({ picture, ...prop }) => ({ ...prop, frames: [picture] })),
    'crystals violet-crystals small-crystals small-violet-crystals rubble-heap stalagmite pillar broken-pillar',
  );
}

export function rpgTileFiles(): Files {
  const atlases = {
    gorge: gorgeAtlas(),
    cave: caveAtlas('mnopP'),
    frost: caveAtlas('K1234'),
    indoors: indoorsAtlas(),
  };
  const collections = { town: townProps(), furniture: indoorProps(), 'cave-props': caveProps() };
  const files = [
    ...Object.entries(atlases).flatMap(([name, atlas]) => [
      [`${name}.png`, encodeIndexed(atlas.picture)] as const,
      [`${name}.tsx`, atlasXml(name, atlas)] as const,
    ]),
    ...Object.entries(collections).flatMap(([name, props]) => Object.entries(collectionFiles(name, props))),
  ];
  return Object.fromEntries(
    files.map(([path, content]) => [
      `templates/rpg/tilesets/${path.replace('tilesets/mothlight/', '')}`,
      content,
    ]),
  );
}
