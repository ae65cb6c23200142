// Draws the two story cards that show the coast: the Far Light dark above the fog, and answering at dawn.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { grid, type Picture } from '../../picture.ts';
import { ditherLevel, over, tint, type Canvas } from './canvas.ts';
import { drawFarLight, drawPetrel, LAMP } from './far-light.ts';
import { drawFlame } from './flame.ts';
import { paintRange, paintWoods } from './mountains.ts';
import { blankScreen, drawGradientSky, HEIGHT, paintCloud, scatterStars, WIDTH } from './sky.ts';

const [BEACON_X, BEACON_Y] = [56, 58];
const HORIZON_Y = 104;
const SUN_X = 196;

const DISTANT_BEACON = grid('k.......k knnnmmmmk .kmmmmkk. ...kmk... ..kkkkk..');
const GULL = grid('ww...ww ..w.w.. ...w...');

function beaconGlow(x: number, y: number): number {
  const distance = Math.hypot(x - BEACON_X, y - BEACON_Y + 9);
  return 6.4 * Math.exp(-distance / 13) + 1.7 * Math.exp(-distance / 60);
}

/** The mountains far inland, with the Beacon burning on the highest. */
function drawInland(inks: string, woodsInk: string): Picture {
  const land = blankScreen();
  paintRange(land, {
    skyline: '0,86 14,78 28,84 42,71 47,73 56,58 66,72 72,70 88,88 104,82 130,98 160,106',
    inks,
    snowY: 68,
    mistY: 96,
    lightX: BEACON_X + 1,
    seed: 7,
  });
  paintWoods(land, '0,98 ~50,96 100,102 ~130,102 156,108', woodsInk, 4);
  return land
    .stand(drawFlame(9, 15), BEACON_X, BEACON_Y - 2)
    .stand(DISTANT_BEACON, BEACON_X, BEACON_Y + 2)
    .cropped(0, 0, WIDTH, HORIZON_Y + 3);
}

/** Paints a bank of billows from `y` down. `inks` are their lit edges, their bodies and the hollow below. */
function paintFogBank(card: Canvas, y: number, size: number, inks: string): void {
  const [light, body, hollow] = [inks.charAt(0), inks.charAt(1), inks.charAt(2)];
  const bank = blankScreen().box(0, y + size, WIDTH, HEIGHT, body);
  for (let x = 0; x < WIDTH + size; x += Math.ceil(size * (1.1 + noise(x, y, 1)))) {
    const middle = y + size + Math.sin(x / (size * 3.4) + y) * size * 0.55;
    const radius = size * (0.9 + noise(y, x) * 0.8);
    bank
      .disc(light, x, middle, radius, radius * 0.7)
      .disc(body, x + 1, middle + 2.5, radius + 1, radius * 0.7 + 1, 0.15);
  }
  card.stamp(
    bank.mapped((ink, u, v) => {
      const depth = (v - y + Math.sin(u / (size * 2)) * size * 0.3) / (size * 2);
      return ink !== CLEAR && ditherLevel(depth, u, v, 0.4) > 0 ? hollow : ink;
    }),
  );
}

export function drawFogCard(): Picture {
  const card = drawGradientSky('kKuvVSs', (x, y) => Math.hypot(beaconGlow(x, y), 0.3 + (y / 84) ** 2));
  // A cold haze behind the tower lets its dark shape be seen.
  card.disc(tint('k', 'K'), 330, 110, 250, 130, 0.15).disc(tint('Ku', 'aa'), 330, 120, 210, 112, 0.15);
  scatterStars(card, 0);
  paintCloud(card, 164, 48, 92, 'K1');
  card.stamp(drawInland('kuvSsk', 'k'));
  paintFogBank(card, 100, 4, '211');
  paintFogBank(card, 110, 6, '321');
  // The Petrel is only a shadow, and is heading the wrong way.
  const lost = drawPetrel().mirrored();
  card.stand(
    lost.mapped((_, x, y) => (lost.isOpaque(x * 2, y * 2) ? 'K' : CLEAR)),
    170,
    160,
  );
  paintFogBank(card, 123, 8, 'c32');
  card.stamp(drawFarLight(false));
  paintCloud(card, 258, 100, 70, '23');
  paintCloud(card, 362, 108, 64, '23');
  paintFogBank(card, 144, 9, 'c21');
  paintFogBank(card, 166, 11, '31K');
  paintFogBank(card, 190, 12, '1Kk');
  return card;
}

function paintSea(card: Canvas): void {
  const sea = blankScreen().fill((_, x, y) => {
    const depth = y - HORIZON_Y;
    const ripple = noise(Math.floor((x + y * 7) / (6 + depth / 5)), y);
    const shine = Math.abs(x - SUN_X) / (12 + depth * 0.45);
    if (shine + depth / 110 < ripple * 1.3) return rampInk('wysS', shine * 2 + depth / 30);
    return rampInk('SVBbaK', Math.sqrt(depth) * 0.48 + ripple * 0.7);
  }, `0,${HORIZON_Y} ${WIDTH},${HORIZON_Y} ${WIDTH},${HEIGHT} 0,${HEIGHT}`);
  for (let wave = 0; wave < 60; wave++) {
    const [x, y] = [Math.floor(noise(wave, 1) * WIDTH), 120 + Math.floor(noise(wave, 2) * 94)];
    const half = 2 + (y - 110) / 18;
    sea.stroke(tint('BbaK', 'ccBb'), `${x - half},${y} ${x},${y - 1} ${x + half},${y}`);
  }
  card.stamp(sea);
}

function paintBeam(card: Canvas): void {
  const [x, y] = LAMP;
  const brighter = tint('KauvVSsBb', 'avvVSswcB');
  card
    .fill(brighter, `${x},${y - 5} 0,104 0,176 ${x},${y + 5}|${x},${y - 5} 384,0 384,22 ${x},${y + 5}`)
    .fill(brighter, `${x},${y - 3} 0,122 0,158 ${x},${y + 3}|${x},${y - 3} 384,5 384,16 ${x},${y + 3}`)
    .disc(brighter, x, y, 30, 30, 0.2)
    .disc(brighter, x, y, 21, 21, 0.2)
    .fill('y', `${x},${y - 6} 214,63 ${x},${y + 6}|${x},${y - 6} 346,21 ${x},${y + 6}`)
    .fill('w', `${x},${y - 4} 240,54 ${x},${y + 4}|${x},${y - 4} 332,25 ${x},${y + 4}`);
}

export function drawAnswerCard(): Picture {
  const card = drawGradientSky('auvVSs', (x, y) => {
    const sunrise = 2.6 * Math.exp(-Math.hypot((x - SUN_X) / 2, y - HORIZON_Y) / 44);
    return Math.hypot(beaconGlow(x, y), 0.5 + y / 34 + sunrise);
  });
  card.disc('y', SUN_X, HORIZON_Y, 18, 18, 0.2).disc('w', SUN_X, HORIZON_Y, 13);
  paintCloud(card, 150, 28, 96, 'vV');
  paintCloud(card, 352, 78, 80, 'Ss');
  paintSea(card);
  card.stamp(drawInland('uvVswv', 'u'));
  paintBeam(card);
  card
    .disc(tint('BbaVS', 'baKvV'), 122, 152, 28, 5, 0.4)
    .stand(drawPetrel(), 124, 151)
    .stroke('w', '100,150 ~120,152 142,150 ~148,149 150,145|78,149 96,150|62,147 72,148|84,153 98,153')
    .stamp(drawFarLight(true));
  for (let y = 166; y < HEIGHT; y += 1) {
    const shore = 238 - (y - 168) / 4;
    card
      .disc(over('Bba', 'w'), shore, y, 3 + Math.sin(y / 3) * 2, 1)
      .disc(over('Bba', noise(y, 4) < 0.5 ? 'c' : 'B'), shore, y, 2 + noise(y, 3) ** 3 * 22, 0.8);
  }
  for (const [x, y] of [
    [232, 84],
    [248, 76],
    [256, 92],
    [344, 50],
  ] as const) {
    card.stamp(GULL, x, y);
  }
  return card;
}
