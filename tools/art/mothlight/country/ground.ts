// Draws the ground of the downs and the marsh: turf with a brink, patches, tracks, low plants and still water.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { ALL_CORNERS, coveredCells, depthField, edgeNoise, terrainRow } from '../../tiles/corners.ts';
import { drawTurf, pathBlock } from '../../tiles/ground.ts';
import { TILE, type Block, type TerrainSet, type Tile } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';
import { darker, lighter } from '../town/shading.ts';

/** Makes three variants of a terrain that is painted over others. `ink` is its colour in Tiled. */
export function overlayBlock(
  name: string,
  ink: string,
  draw: (mask: number, variant: number) => Tile,
): Block {
  const set: TerrainSet = { name, colours: [[name, ink]] };
  return [0, 1, 2].map((row) => terrainRow(set, [0, 1], row, draw));
}

function turfIn(ink: string, seed: number): Picture {
  return drawTurf(seed).recoloured('hGH', ink + (ink === 'H' ? 'h' : darker(ink)) + lighter(ink));
}

/** Turf that ends in a drop, which stops feet but not shots. `lip` is the inks below its south edge. */
export function brinkBlock(name: string, ink: string, lip: string): Block {
  return overlayBlock(name, ink, (mask, variant) => {
    const turf = turfIn(ink, variant === 0 ? 0 : mask + variant * 7);
    if (mask === ALL_CORNERS) return { frames: [turf] };
    const field = depthField(mask, variant);
    const depth = (x: number, y: number): number => field(x, y) + edgeNoise(x, y) * 0.55 + 0.4;
    const edged = turf.mapped((blade, x, y) => {
      if (depth(x, y) > 0) return depth(x, y) < 1.8 ? lighter(ink) : blade;
      const hang = x % 4 === 1 ? 1 : 0;
      const drop = lip.split('').findIndex((_, step) => depth(x, y - step - 1 - hang) > 0);
      if (drop >= 0) return lip.charAt(drop);
      return Math.max(depth(x - 1, y), depth(x + 1, y), depth(x, y + 1)) > 0 ? lip.charAt(1) : CLEAR;
    });
    return { frames: [edged], flag: 'low', shapes: coveredCells(ALL_CORNERS - mask) };
  });
}

/** Grass of another shade, which frays into whatever it is painted on. */
export function patchBlock(name: string, ink: string): Block {
  return overlayBlock(name, ink, (mask, variant) => {
    const depth = depthField(mask, variant);
    const isInside = (x: number, y: number): boolean => depth(x, y) + (noise(x >> 1, y, 9) - 0.5) * 5 > 0;
    return { frames: [turfIn(ink, mask + variant).mapped((turf, x, y) => (isInside(x, y) ? turf : CLEAR))] };
  });
}

/** The overworld's path in other colours. `inks` replaces its earth, its grit, its light and its two greens. */
export function trackBlock(name: string, inks: string): Block {
  const paths = pathBlock();
  return overlayBlock(name, inks.charAt(0), (mask, variant) => ({
    frames: (paths[variant % 3]?.[mask - 1]?.frames ?? []).map((path) => path.recoloured('PpsGg', inks)),
  }));
}

/** Small plants that thin out toward the terrain's edge. None is cut by the edge of a tile. */
function sprigBlock(name: string, ink: string, sprigs: readonly Picture[], tries: number): Block {
  return overlayBlock(name, ink, (mask, variant) => {
    const depth = depthField(mask, variant);
    const tile = new Picture(TILE, TILE);
    for (let n = 0; n < tries; n++) {
      const random = (salt: number): number => noise(n, salt, mask * 6 + variant);
      const sprig = sprigs[Math.floor(random(0) * sprigs.length)] ?? tile;
      const x = Math.round(
        (((n * 0.382 + random(1) * 0.3 + variant * 0.3) % 1) * 1.2 - 0.1) * (TILE - sprig.width),
      );
      const y = Math.round((n / (tries - 1)) * (TILE - sprig.height));
      if (depth(x + sprig.width / 2, y + sprig.height / 2) > random(2) * 6 - 3) tile.stamp(sprig, x, y);
    }
    return { frames: [tile] };
  });
}

export function heatherBlock(): Block {
  const sprigs = [
    '.V.V. VvVvV vvvvu .gug.',
    '..V.. .VvV. Vvvvv .ugg.',
    'V.V vVv gvg',
    '.V.V.. VvVvV. vvvvvv .gggg.',
  ];
  return sprigBlock('Heather', 'v', sprigs.map(grid), 13);
}

export function daisyBlock(): Block {
  return sprigBlock('Daisies', 'w', ['.w. wyw .w. .g.', 'w g', 'y g', '.c. cwc .g.'].map(grid), 3);
}

export function sedgeBlock(): Block {
  const sprigs = ['G...G .G.G. .fGf. ..f..', '..H.. G.G.G fGGGf .fff.', '.w. .G. GG. .f.', 'G.G fGf'];
  return sprigBlock('Sedge', 'G', sprigs.map(grid), 4);
}

export function lilyBlock(): Block {
  const pads = [
    '.GG.g. GGggg. gggggf .ffff.',
    '.Gg. Gggf .ff.',
    'g.g .g.',
    '..w... .wVw.. GgVggf .ffff.',
    'gg',
  ];
  return sprigBlock('Lilies', 'g', pads.map(grid), 3);
}

/** Open water, which blocks nothing unless its layer does. `inks` is the water, a ripple and a crest. */
export function openWaterBlock(inks: string): Block {
  const swell = [
    '........ ...11... ........',
    '........ .111111. ........',
    '..2222.. 11111111 ........',
    '........ 11....11 ..1111..',
  ];
  return [
    Array.from({ length: 8 }, (_, seed) => ({
      frames: PHASES.map((phase) => {
        const water = new Picture(TILE, TILE, () => '0');
        if (seed > 1) water.stamp(grid(swell[(phase + seed) % 4] ?? ''), (seed * 3) % 8, (seed * 5) % 13);
        return water.recoloured('012', inks);
      }),
    })),
  ];
}

export function shadeBlock(): Block {
  return overlayBlock('Shade', 'K', (mask, variant) => {
    const depth = depthField(mask, variant);
    return {
      frames: [new Picture(TILE, TILE, (x, y) => (depth(x, y) + edgeNoise(x, y) > 0 ? SHADOW : CLEAR))],
    };
  });
}

/** Banks of fog that repeat in both directions, for an image layer that is nearly transparent. */
export function drawFog(): Picture {
  const turn = (2 * Math.PI) / 256;
  return new Picture(256, 256, (x, y) => {
    const band = Math.sin(3 * turn * y + 1.3 * Math.sin(turn * x) + Math.sin(turn * (y + 2 * x)) * 0.6);
    const level = band + 0.5 * Math.sin(turn * (x + 7 * y)) + 0.2 * Math.sin(turn * (5 * x - 16 * y));
    return level > 0.75 || (level > 0.2 && y % 2 === 0) || (level > -0.1 && y % 4 === 0) ? '4' : CLEAR;
  });
}
