// Assembles the tilesets, props, backdrops and sprites of Mothlight's mountain maps, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { SHADOW } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import type { Prop } from '../../props/collection.ts';
import { atlasXml, collectionXml } from '../../tileset-xml.ts';
import { drawSummitFloor, drawWatchCourt } from './courts.ts';
import { cragsAtlas, cragsXml } from './crags.ts';
import { drawAltar, drawBeacon, drawRuneGate } from './fires.ts';
import { heightsAtlas } from './heights.ts';
import { drawLift, drawThorns } from './ledges.ts';
import { drawSnowyPine } from './pines.ts';
import {
  CAIRN,
  drawColumn,
  drawGateway,
  drawMountainShrine,
  drawRuinedWall,
  drawSnowyBoulder,
  drawWatchStone,
} from './ruins.ts';
import { drawCloudSea, drawDawn, drawFarPeaks, drawNight, drawTwilight } from './skies.ts';

function drawNightColumn(height: number, broken: boolean): Picture {
  return new Picture(16, height)
    .oval(8, height - 3, 8, 3, SHADOW)
    .stamp(drawColumn(height - 2, broken, 'kK123', '43'));
}

/** A prop's index in this list is its tile ID, which maps refer to, so new ones go at the end. */
function heightsProps(): Prop[] {
  return [
    ...[0, 1, 2].map((seed): Prop => ({
      name: `watch-stone-${seed + 1}`,
      picture: drawWatchStone(seed),
      shapes: [[8, 32, 16, 16]],
    })),
    { name: 'pine', picture: drawSnowyPine(4), shapes: [[8, 40, 16, 16]] },
    { name: 'young-pine', picture: drawSnowyPine(3), shapes: [[8, 32, 16, 16]] },
    {
      name: 'gateway',
      picture: drawGateway('K123', '43'),
      shapes: [
        [0, 48, 16, 16],
        [48, 48, 16, 16],
      ],
    },
    { name: 'long-wall', picture: drawRuinedWall(48, 1), shapes: [[0, 16, 48, 16]] },
    { name: 'short-wall', picture: drawRuinedWall(32, 4), shapes: [[0, 16, 32, 16]] },
    { name: 'column', picture: drawNightColumn(48, false), shapes: [[0, 32, 16, 16]] },
    { name: 'broken-column', picture: drawNightColumn(32, true), shapes: [[0, 16, 16, 16]] },
    { name: 'boulder', picture: drawSnowyBoulder(32, 24, 2), shapes: [[0, 8, 32, 16]] },
    { name: 'rock', picture: drawSnowyBoulder(16, 16, 6), shapes: [[0, 8, 16, 8]] },
    {
      name: 'cairn',
      picture: new Picture(16, 16).oval(8, 13, 8, 3, SHADOW).stand(CAIRN.recoloured('w', '4'), 8, 15),
      shapes: [[0, 8, 16, 8]],
    },
    { name: 'shrine', picture: drawMountainShrine(), shapes: [[0, 24, 48, 24]] },
    { name: 'glow', picture: new Picture(64, 48).oval(32, 24, 32, 24, 'R') },
    { name: 'inner-glow', picture: new Picture(40, 32).oval(20, 16, 20, 15, 'y') },
  ];
}

function inRow(frames: readonly Picture[]): Picture {
  const { width, height } = frames[0] ?? new Picture(0, 0);
  return frames.reduce(
    (row, frame, index) => row.stamp(frame, index * width, 0),
    new Picture(width * frames.length, height),
  );
}

export function mountainFiles(): Record<string, Buffer | string> {
  const crags = cragsAtlas();
  const heights = heightsAtlas();
  const props = heightsProps();
  const pictures: Record<string, Picture> = {
    crags: crags.picture,
    heights: heights.picture,
    ...Object.fromEntries(props.map(({ name, picture }) => [`heights-props/${name}`, picture])),
    'mountain/twilight': drawTwilight(),
    'mountain/far-peaks': drawFarPeaks(),
    'mountain/cloud-sea': drawCloudSea(),
    'mountain/night': drawNight(),
    'mountain/dawn': drawDawn(),
    'mountain/watch-court': drawWatchCourt(),
    'mountain/summit-floor': drawSummitFloor(),
    'mountain/lift': inRow(drawLift(48)),
    'mountain/lift-small': inRow(drawLift(32)),
    'mountain/thorns': inRow(drawThorns()),
    'mountain/beacon': inRow(drawBeacon()),
    'mountain/altar': inRow(drawAltar()),
    'mountain/rune-gate': inRow(drawRuneGate()),
  };
  return {
    ...Object.fromEntries(
      Object.entries(pictures).map(([name, picture]) => [
        `tilesets/mothlight/${name}.png`,
        encodeIndexed(picture),
      ]),
    ),
    'tilesets/mothlight/crags.tsx': cragsXml(crags),
    'tilesets/mothlight/heights.tsx': atlasXml('heights', heights),
    'tilesets/mothlight/heights-props.tsx': collectionXml('heights-props', props),
  };
}
