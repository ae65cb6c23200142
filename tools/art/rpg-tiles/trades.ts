// Draws the things that Harrowmere's people work with, and the rock and the ice that the hero breaks.

import { drawShard, drawStone } from '../mothlight/depths/minerals.ts';
import { arched, beam, boards, rubble } from '../mothlight/town/materials.ts';
import { onBoxShadow, onOvalShadow, row, shadeTop } from '../mothlight/town/shading.ts';
import { CLEAR, rampInk, SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { FLAMES } from '../tiles/clutter.ts';
import { PHASES } from '../tiles/water.ts';
import { drawSlab } from './rock.ts';

export const ANVIL = grid(`
  w444444444433.
  .3322222222211
  ...2111111K...
  .....211K.....
  ....22111K....
  ...2211111K...
  ...pooooonn...
  ...ponoonnm...`).outlined();

const FISH = grid('3.3 .3. .c. cwB cwB c4B ckB .B.').outlined('K');
const SWORD = grid('..y.. ..o.. ..o.. yyypp .w43. .w43. .w43. .w43. .w43. .w43. .w43. ..4..').outlined();
const SHIELD = grid('44444332 4BBybba2 4BBybba2 4yyyypp2 4BBybba2 .3Byba2. ..3222..').outlined();

export function drawAnvil(): Picture {
  return new Picture(16, 16).oval(8, 13, 8, 3, SHADOW).stand(ANVIL, 8, 15);
}

export function drawForge(): Picture[] {
  const glow = new Picture(26, 16, (x, y) => rampInk('RRrqmk', Math.hypot((x - 12.5) / 3, (y - 15) / 2.6)));
  const forge = new Picture(48, 56)
    .stand(shadeTop(rubble(24, 22, '1223'), 4).outlined(), 24, 22)
    .stand(
      rubble(42, 34, '1223')
        .stamp(beam(42, 4, '234'))
        .outlined(),
      24,
      56,
    )
    .stand(arched(glow, 8).outlined(), 24, 46)
    .stand(beam(34, 4, '234').outlined(), 24, 50);
  return PHASES.map((phase) => {
    const frame = new Picture(48, 56).stamp(forge);
    for (const [lag, x] of [17, 31, 24].entries()) frame.stand(FLAMES[(phase + lag) % 4] ?? ANVIL, x, 44);
    return frame;
  });
}

export function drawWeaponRack(): Picture {
  const rack = shadeTop(boards(44, 30, 'kmmn'), 3)
    .stamp(beam(44, 3))
    .stamp(beam(44, 4), 0, 26)
    .stand(row(0, SWORD, SWORD.recoloured('w43', 'yRo'), SWORD, SHIELD), 22, 22);
  return onBoxShadow(rack, 48, 40);
}

/** Two poles with a line between them, from which hangs `load`. */
function onPoles(load: Picture): Picture {
  const pole = beam(3, 26).outlined('m');
  return new Picture(48, 32)
    .box(4, 28, 42, 3, SHADOW)
    .box(4, 6, 40, 1, 'm')
    .stamp(load, 24 - (load.width >> 1), 6)
    .stand(pole, 4, 31)
    .stand(pole, 44, 31);
}

export function drawNet(): Picture {
  const net = new Picture(36, 21, (x, y) => {
    const hem = 15 + Math.round(4 * Math.sin((x / 35) * Math.PI));
    if (y === hem && x % 7 === 3) return 'R';
    return y < hem && ((x + y) % 4 === 0 || (x - y + 40) % 4 === 0) ? (y < 8 ? 'w' : 's') : CLEAR;
  });
  return onPoles(net);
}

export function drawFishRack(): Picture {
  return onPoles(row(1, FISH, FISH, FISH.recoloured('cB', 'SR'), FISH, FISH));
}

/** Paler than any cliff, with a crack that a player can see from across the screen. */
export function drawCrackedRock(): Picture {
  const rock = new Picture(30, 30)
    .stand(drawSlab(24, 26), 15, 27)
    .stand(drawSlab(13, 15), 7, 30)
    .stand(drawSlab(14, 12), 23, 30)
    .recoloured('mnopP', '1235w');
  const crack = [
    [16, 1],
    [13, 7],
    [17, 12],
    [13, 18],
    [15, 26],
  ] as const;
  crack.slice(1).forEach(([x, y], index) => {
    const [fromX, fromY] = crack[index] ?? [x, y];
    rock.line([fromX + 2, fromY], [x + 2, y], 'w').line([fromX, fromY], [x, y], 'k', 2);
  });
  return onOvalShadow(rock.line([17, 12], [24, 9], 'k').line([13, 8], [7, 11], 'k'), 32, 40);
}

export function drawScree(): Picture {
  return new Picture(16, 16)
    .stand(drawStone(5, 4, '2354'), 4, 8)
    .stand(drawStone(3, 3, '2354'), 12, 10)
    .stand(drawStone(4, 3, '2354'), 7, 15);
}

export function drawIceBlock(): Picture {
  const ramp = 'bBccw';
  return new Picture(32, 40)
    .oval(16, 35, 16, 5, SHADOW)
    .stand(drawShard(ramp, 10, 26, -0.1), 8, 37)
    .stand(drawShard(ramp, 10, 29, 0.08), 24, 37)
    .stand(drawShard(ramp, 14, 35, 0), 16, 39)
    .stand(drawShard(ramp, 8, 13, -0.15), 8, 40)
    .stand(drawShard(ramp, 8, 15, 0.15), 23, 40);
}
