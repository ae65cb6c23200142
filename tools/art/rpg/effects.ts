// Draws the flashes of spells and statuses, in four frames each.

import { Canvas } from '../mothlight/pictures/canvas.ts';
import { grid, Picture } from '../picture.ts';
import { GLINT } from '../sprites/effects.ts';

export const EFFECT_FRAME = 32;

const TWINKLE = grid('.y. ywy .y.');

function layer(): Canvas {
  return new Canvas(EFFECT_FRAME, EFFECT_FRAME);
}

/** Calls `draw` at points that are evenly spaced round the middle of the frame. */
function around(count: number, radius: number, draw: (x: number, y: number) => void): void {
  for (let i = 0; i < count; i++) {
    const angle = ((i + 0.25) * 2 * Math.PI) / count;
    draw(Math.round(16 + Math.cos(angle) * radius), Math.round(16 + Math.sin(angle) * radius));
  }
}

function drawGlint(step: number): Picture {
  const arm = [4, 11, 7, 2][step] ?? 0;
  const frame = layer()
    .box(16 - arm, 16, arm * 2 + 1, 1, 'w')
    .box(16, 16 - arm, 1, arm * 2 + 1, 'w');
  if (step > 0) around(4, 4 + step * 3, (x, y) => frame.centre(step < 3 ? TWINKLE : grid('y'), x, y));
  return frame.centre(step < 3 ? GLINT : TWINKLE, 16, 16);
}

function drawHealing(step: number): Picture {
  const frame = layer();
  [6, 25, 12, 20].forEach((x, i) => {
    const sparkle = (step + i) % 2 || step === 3 ? TWINKLE : GLINT;
    frame.centre(sparkle.recoloured('y', 'L').outlined('g'), x, 26 - i * 3 - step * 4);
  });
  return frame;
}

function drawFireBurst(step: number): Picture {
  const frame = layer();
  const size = [4, 6, 4, 2.4][step] ?? 0;
  ['Ryw', 'rRy', 'rRy', 'rRy'][step]?.split('').forEach((ink, i) => {
    const radius = size - i * 1.5;
    around(7, 3 + step * 3.3 - i, (x, y) => frame.disc(ink, x, y - step / 2, Math.max(radius, 0.1)));
  });
  return step < 2 ? frame.disc('w', 16, 16, 4) : frame;
}

function drawIceBurst(step: number): Picture {
  const frame = layer();
  if (step === 3) {
    around(7, 12, (x, y) => frame.centre(grid('.w. wcB .B.').outlined('a'), x, y));
    return frame;
  }
  const tall = [9, 20, 23][step] ?? 0;
  for (const [x, lean, height] of [
    [16, 0, tall],
    [11, -6, tall * 0.6],
    [21, 6, tall * 0.7],
  ] as const) {
    const tip = `${x + lean},${26 - height}`;
    const crystal = layer()
      .fill(
        'c',
        `${x - 2},27 ${x - 4 + lean / 2},${29 - height * 0.7} ${tip} ${x + 4 + lean / 2},${29 - height * 0.7} ${x + 2},27`,
      )
      .paintEdge('B', 2, 0)
      .paintEdge('w', -2, 0);
    frame.stampOutlined(crystal, 'a');
  }
  return step === 2 ? frame.centre(GLINT.recoloured('y', 'c'), 16, 4) : frame;
}

function drawThunderBurst(step: number): Picture {
  const frame = layer();
  if (step < 3) frame.fill('w', '16,0 22,0 16,9 22,10 15,25 16,14 10,13').paintEdge('y', 1, 0);
  if (step > 0)
    around(6, 5 + step * 3, (x, y) =>
      frame.stamp(grid(x < 16 ? 'y.. wwy ..w' : '..y yww w..'), x - 1, y - 1),
    );
  return layer().stampOutlined(step === 1 ? frame.mirrored() : frame, 'b');
}

function drawBubbles(step: number): Picture {
  const sizes = ['V', 'wV Vv', '.VV. VwVv VVvv .vv.', 'V..V .... .... V..V'].map((rows) =>
    grid(rows).outlined('u'),
  );
  const frame = layer();
  [9, 17, 23].forEach((x, i) => {
    const age = (step + i * 3) % 4;
    frame.centre(sizes[age] ?? new Picture(0, 0), x, 17 - age * 4);
  });
  return frame;
}

export function effectFrames(): Picture[] {
  return [drawGlint, drawHealing, drawFireBurst, drawIceBurst, drawThunderBurst, drawBubbles].flatMap(
    (draw) => [0, 1, 2, 3].map((step) => draw(step)),
  );
}
