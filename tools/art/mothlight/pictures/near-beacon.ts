// Draws the burning Beacon close up, for the dawn card.

import { rampInk } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { Canvas, ditherLevel, type Paint } from './canvas.ts';
import { drawFlame } from './flame.ts';

const [WIDTH, HEIGHT] = [112, 150];

/** Returns a paint that shades a cylinder from left to right. */
function cylinderShading(ramp: string, radius: number): Paint {
  return (_, x, y) =>
    rampInk(ramp, ditherLevel(((x - WIDTH / 2) / radius / 2 + 0.5) * ramp.length, x, y, 0.35));
}

function drawPlinth(radius: number, top: number, height: number): Canvas {
  const plinth = new Canvas(WIDTH, HEIGHT);
  for (let y = top + height; y > top; y--)
    plinth.disc(cylinderShading('3332221112', radius), 56, y, radius, radius / 8);
  for (const across of [-0.8, -0.45, 0, 0.45, 0.8]) {
    const y = top + (radius / 8) * Math.sqrt(1 - across ** 2);
    plinth.stroke(
      across < 0.2 ? '1' : 'K',
      `${56 + across * radius},${y} ${56 + across * radius},${y + height - 1}`,
    );
  }
  return plinth
    .disc('w', 56, top + 0.5, radius, radius / 8)
    .disc(cylinderShading('ssPP55', radius), 56, top - 0.5, radius - 1, radius / 8);
}

/** The Beacon ablaze, seen from beside it. */
export function drawNearBeacon(): Picture {
  const layer = (): Canvas => new Canvas(WIDTH, HEIGHT);
  const stem = layer()
    .fill(cylinderShading('3432211K1', 20), '38,100 74,100 ~66,112 74,126 ~56,131 38,126 ~46,112 38,100')
    .stroke('1', '50,108 49,126|57,108 57,128')
    .stroke('K', '64,108 65,126')
    .fill(cylinderShading('pyPpoonno', 17), '40,113 ~56,116 72,113 72,117 ~56,120 40,117');
  const bowl = layer()
    .fill(cylinderShading('opPpooonnnmmno', 44), '12,78 100,78 ~96,106 56,108 ~16,106 12,78')
    .stroke('m', '14,84 ~56,94 98,84|24,98 ~56,107 88,98')
    .stroke('p', '26,100 ~38,104 50,104');
  for (const x of [25, 39, 56, 73, 87]) {
    const y = 95 - ((x - 56) / 15) ** 2;
    bowl
      .fill(
        x < 60 ? 'y' : 'p',
        `${x},${y - 4} ~${x + 6},${y + 3} ${x},${y + 4} ~${x - 5},${y + 3} ${x},${y - 4}`,
      )
      .disc('R', x, y + 2, 1.2);
  }
  const lip = layer()
    .fill(
      cylinderShading('PyyPPpppooop', 50),
      '8,75 ~-1,70 5,58 ~6,69 16,73 ~56,83 96,73 ~106,69 107,58 ~113,70 104,75 101,80 ~56,92 11,80',
    )
    .paintEdge('y', 0, -2)
    .paintEdge('w', 0, -1)
    .paintEdge('n', 0, 1);
  return layer()
    .stampOutlined(drawPlinth(46, 135, 8), 'K')
    .stampOutlined(drawPlinth(32, 126, 7), 'K')
    .stampOutlined(stem, 'k')
    .stampOutlined(bowl, 'k')
    .disc('n', 56, 74, 44, 5)
    .stand(drawFlame(82, 80), 56, 82)
    .stampOutlined(lip, 'm');
}
