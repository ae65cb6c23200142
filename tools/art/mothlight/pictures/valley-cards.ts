// Draws the two story cards that show the valley: with the Beacon burning, and dark under Vesper's wings.

import { grid, type Picture } from '../../picture.ts';
import { tint, type Canvas } from './canvas.ts';
import { FAR_BEACON } from './far-beacon.ts';
import { drawFlame } from './flame.ts';
import { drawMothShadow } from './moth-shadow.ts';
import { BEACON_PEAK, paintRange, paintWoods } from './mountains.ts';
import { paintAntenna } from './plumage.ts';
import { blankScreen, drawGradientSky, paintCloud, scatterStars } from './sky.ts';
import { paintValley } from './valley.ts';

const [PEAK_X, PEAK_Y] = [192, 58];
/** The valley is moved up by this many pixels, so that the dialogue box does not cover the village. */
const VALLEY_LIFT = 50;

const EYES = grid(`
  vVVv......vVVv
  .vVVv....vVVv.
  ..vv......vv..`);

function drawLand(farInks: string, nearInks: string): Canvas {
  const [land, peak, valley] = [blankScreen(), blankScreen(), blankScreen()];
  paintRange(land, {
    skyline: '0,100 24,88 50,99 78,86 110,102 270,102 300,86 326,99 356,83 385,96',
    inks: farInks,
    snowY: 84,
    mistY: 110,
    lightX: PEAK_X,
    seed: 4,
  });
  paintRange(peak, { ...BEACON_PEAK, inks: nearInks, mistY: 148 });
  paintValley(valley, 0);
  land.stamp(peak, PEAK_X - 252, PEAK_Y - 94).stamp(valley, 0, -VALLEY_LIFT);
  paintWoods(land, '0,166 150,166 ~210,174 260,162 ~320,142 385,132', 'k', 12);
  paintWoods(land, '0,186 ~100,200 200,196 ~300,190 385,176', 'K', 15);
  paintWoods(land, '0,200 ~100,216 200,212 ~300,208 385,196', 'k', 20);
  return land;
}

function distanceFromBeacon(x: number, y: number): number {
  return Math.hypot(x - PEAK_X, y - PEAK_Y + 22);
}

export function drawBeaconCard(): Picture {
  const card = drawGradientSky(
    'kKuvVSs',
    (x, y) =>
      Math.hypot(
        7.4 * Math.exp(-distanceFromBeacon(x, y) / 24) + 2.6 * Math.exp(-distanceFromBeacon(x, y) / 110),
        Math.min(2.4, (y / 64) ** 2),
      ),
    0.3,
  );
  scatterStars(card, 0);
  paintCloud(card, 96, 66, 96, 'uv');
  paintCloud(card, 296, 56, 104, 'uv');
  const land = drawLand('KuuvvK', 'KaSswu').disc(tint('a', 'u'), PEAK_X, 60, 56, 42, 0.25);
  return card
    .stand(drawFlame(24, 36), PEAK_X, PEAK_Y - 10)
    .stamp(land)
    .stand(FAR_BEACON.recoloured('1K', 'Rn'), PEAK_X, PEAK_Y + 2);
}

function drawAntennae(): Picture {
  const antennae = blankScreen();
  paintAntenna(antennae, '189,28 ~184,4 160,6', 6);
  return antennae.stamp(antennae.mirrored()).recoloured('ywR', 'kKk');
}

export function drawDarkCard(): Picture {
  const card = drawGradientSky(
    'kKab',
    (x, y) => 3.1 * Math.exp(-((distanceFromBeacon(x, y) / 210) ** 2)) + (y / 130) ** 2 - 0.4,
    0.25,
  );
  scatterStars(card, 0);
  const wings = blankScreen().stand(drawMothShadow(2.7, 'kKv'), PEAK_X, 147).paintEdge('b', 0, -1);
  const land = drawLand('kK112k', 'kK123K').recoloured('yRmuvVbBce', '1KKKaaaabK');
  return card
    .stamp(wings)
    .stamp(drawAntennae())
    .centre(EYES, PEAK_X, 34)
    .stamp(land)
    .stand(FAR_BEACON.recoloured('k1K', 'K31'), PEAK_X, PEAK_Y + 2);
}
