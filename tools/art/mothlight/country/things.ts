// Draws the sprites of the downs and the marsh: lanterns, a winch, a cairn, a heron and two gates.

import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { drawRubble } from '../mountain/shading.ts';
import { arched, archway, beam, planks, wheel } from '../town/materials.ts';
import { ball, onOvalShadow } from '../town/shading.ts';

/** `glass` is the three inks of the flame, from its heart outward. */
function drawLantern(glass: string): Picture {
  const cage = grid(`
    ....p....
    ...pPo...
    .ppPPooo.
    pooooonnn
    .oCCBCCn.
    .oCBBBCn.
    .oBBABBn.
    .oBAAABn.
    .oCBABCn.
    pPPpooonn`).recoloured('ABC', glass);
  return onOvalShadow(new Picture(9, 24).stamp(beam(3, 14), 3, 10).stamp(cage), 32, 32, 6);
}

function drawWinch(isWound: boolean): Picture {
  const winch = new Picture(22, 24)
    .stamp(beam(3, 18), 2, 6)
    .stamp(beam(3, 18), 17, 6)
    .stamp(beam(22, 3), 0, 21);
  if (!isWound) return onOvalShadow(winch.centre(wheel(11), 11, 12), 32, 32, 11);
  winch.stamp(planks(14, 10, 'opPs', 2), 4, 9).oval(11, 8, 8, 8, 'k');
  return onOvalShadow(
    winch.oval(11, 8, 7, 7, 'r').oval(11, 8, 4.6, 4.6, 'w').oval(11, 8, 2.2, 2.2, 'r'),
    32,
    32,
    11,
  );
}

function drawCairn(): Picture {
  const heap = new Picture(18, 20).oval(9, 16, 9, 6, 'w').oval(9, 9, 6, 6, 'w');
  return onOvalShadow(
    drawRubble(heap, 5, '1254w', 2)
      .stand(ball(7, 5, '54w'), 9, 5)
      .stamp(grid('.y. ywy'), 9, 12),
    32,
    32,
    10,
  );
}

function drawEelTrap(): Picture {
  const basket = ball(22, 14, 'nopP', (x, y) => (x % 5 === 0 ? -1.5 : (x + y * 2) % 4 < 2 ? -0.6 : 0.3));
  basket.oval(5, 7, 4, 5, 'P').oval(5, 7, 2.6, 3.6, 'k').dot(4, 6, 'y').dot(6, 6, 'y');
  return onOvalShadow(basket, 32, 32, 12);
}

const HERON_HEAD = grid('KKww..... .wwkwyyyR ..ww4.... ..w4..... ..w4..... ...w4.... ...ww4...');
const HERON_BODY = grid(
  '....333ww4 ..33443ww4 .3444332w4 3333322.4. 22.221.... .....p.... .....p.... .....o....',
);

function drawHeron(stoop: number): Picture {
  const bird = new Picture(16, 18)
    .stamp(HERON_BODY, 0, 7)
    .box(5, 15, 1, 3, 'o')
    .stamp(HERON_HEAD, 4 + stoop, stoop * 2);
  return onOvalShadow(bird, 32, 32, 5, 'K');
}

function drawHeronFlying(beat: number): Picture {
  const bird = new Picture(28, 24).line([1, 15], [8, 13], 'o').oval(13, 13, 6, 2.5, '3');
  for (let x = 0; x < 6; x++) bird.line([10 + x, 12], [6 + x, 12 + beat * (10 - x)], x < 2 ? '1' : '4', 2);
  return onOvalShadow(bird.stamp(HERON_HEAD.cropped(0, 0, 9, 3), 17, 10), 32, 32, 0, 'K');
}

/** The columns are: a lantern dark, lit twice and guttering; the winch wound and run out; the cairn; the heron; the eel trap. */
export function drawCountryThings(): Picture {
  const lanterns = ['c32', 'wyR', 'wwy', 'Rqm'].map(drawLantern);
  const herons = [drawHeron(0), drawHeron(1), drawHeronFlying(-1), drawHeronFlying(1)];
  return sheet(32, [[...lanterns, drawWinch(true), drawWinch(false), drawCairn(), ...herons, drawEelTrap()]]);
}

function drawFieldGate(isOpen: boolean): Picture {
  const gate = new Picture(40, 20);
  if (isOpen) gate.stamp(beam(3, 18, 'opP'), 5, 0);
  else {
    for (const y of [4, 9, 14]) gate.stamp(beam(32, 3, 'opP'), 4, y);
    gate.line([5, 15], [33, 4], 'o', 2).stamp(beam(10, 3, '124'), 28, 8);
  }
  gate.stamp(beam(4, 20), 0, 0).stamp(beam(4, 20), 36, 0);
  return new Picture(48, 48).box(4, 44, isOpen ? 0 : 40, 3, SHADOW).stand(gate.outlined(), 24, 46);
}

function drawCliffGate(isOpen: boolean): Picture {
  const way = new Picture(48, 48).stand(archway(28, 34, 13), 24, 48);
  for (const [step, ink] of ['2', '1', '1', 'K'].entries())
    way.box(10 + step, 45 - step * 4, 28 - step * 2, 2, ink);
  if (isOpen) return way;
  const bars = new Picture(28, 34, (x, y) =>
    y % 12 === 9 ? '3' : y % 12 === 10 ? '1' : ('.32.'[x % 4] ?? CLEAR),
  );
  const lock = grid('..yyyp.. .y....p. .y....p. wyyyyyyp yyykkyyp yyykkypp yyyykypo pppppooo').outlined();
  return way.stand(arched(bars, 13), 24, 48).centre(lock, 24, 33);
}

export function drawCountryGates(): Picture {
  return sheet(48, [[drawFieldGate(false), drawFieldGate(true), drawCliffGate(false), drawCliffGate(true)]]);
}
