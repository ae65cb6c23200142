// Draws the frames of Old Lure: afloat, in the air, and stranded on the boards.

import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, type Picture } from '../../picture.ts';
import { type Canvas, parsePath } from '../pictures/canvas.ts';
import { faceLayer } from '../pictures/faces/bust.ts';
import { ball } from '../town/shading.ts';
import { drawLureBody, type LureLook } from './lure-body.ts';
import { addRays, addStars, bossLayer, drawTube, MIDDLE, steps, TURN } from './shapes.ts';

const WATERLINE = 98;
const KEY = grid('.yyy. yw.py y..py .ypp. ..y.. ..yp. ..y.. ..ypp').outlined();
const LAMPS = { calm: 'GHLww', angry: 'qrRyw', bright: 'yywww', dim: 'efgGH' };

interface LurePose extends LureLook {
  /** The path of the rod after it leaves his brow. The lamp hangs at its end. */
  readonly rod: string;
  readonly lamp: keyof typeof LAMPS;
  /** The step of the rays round the lamp, if it has any. */
  readonly rays?: number;
  readonly hasKey?: boolean;
}

function addRod(frame: Canvas, { rod, lamp, rays, hasKey = true }: LurePose, sink: number): Canvas {
  const [x, y] = parsePath(rod).at(-1) ?? [0, 0];
  frame.stampOutlined(drawTube(`64,${58 + sink} ${rod}`, 2.2, 1.1, 'qrR'), 'k');
  if (hasKey) frame.centre(KEY, x, y + 10);
  frame.centre(ball(12, 12, LAMPS[lamp]).outlined(), x, y);
  if (rays !== undefined) addRays(frame, [x, y], 9, rays, lamp === 'angry' ? 'R' : 'w');
  return frame;
}

/** Sinks him by some pixels, and draws the rings that he makes on the water. */
function drawAfloat(pose: LurePose, sink: number, step: number): Picture {
  const body = bossLayer().stamp(drawLureBody(pose), 0, sink);
  const surfaceAt = (x: number): number => WATERLINE + Math.round(8 * Math.cos((x - MIDDLE) / 34));
  const frame = bossLayer().stamp(
    body.mapped((_, x, y) => {
      const reach = Math.hypot((x + 0.5 - MIDDLE) / 50, (y - WATERLINE - 1) / 12.5);
      const ring = 0.92 + (step % 4) * 0.07;
      if (Math.abs(reach - ring) < 0.035 && Math.sin(x / 3 + step) > -0.6) return step % 4 < 2 ? 'B' : 'b';
      return reach < 0.9 ? SHADOW : CLEAR;
    }),
  );
  frame.stamp(
    body.mapped((ink, x, y) => {
      const depth = y - surfaceAt(x) + Math.round(Math.sin(x / 2.5 + (step * TURN) / 4) * 0.7);
      if (depth < 0) return ink;
      return depth < 2 && body.isOpaque(x, y - 2) ? 'wc'.charAt(depth) : CLEAR;
    }),
  );
  return addRod(frame, pose, sink);
}

function swimming(step: number): LurePose {
  const wave = Math.sin((step / 8) * TURN);
  const rod = `~64,26 48,26 ~36,26 ${34 + Math.round(wave * 2)},40`;
  return { eyes: 'smug', gape: 1, fins: 16 + wave * 10, tail: wave * 12, rod, lamp: 'calm' };
}

function bobbing(step: number): number {
  return Math.round(Math.cos((step / 8) * TURN));
}

function drawStranded(step: number, eyes: LureLook['eyes']): Picture {
  const flap = [1, 0, -1, 0][step] ?? 0;
  const pose: LurePose = {
    eyes,
    gape: 5 + flap * 2,
    fins: flap * 22,
    tail: -flap * 26,
    rod: '~50,34 30,48 ~14,62 14,100',
    lamp: 'dim',
  };
  const body = addRod(drawLureBody(pose), pose, 0);
  const rocked = body.mapped((_, x, y) => body.at(x, y + Math.round(((x - MIDDLE) * flap) / 14)));
  const frame = bossLayer().disc(SHADOW, MIDDLE, 106, 48, 11).stamp(rocked);
  return addStars(frame, [MIDDLE, 46], step);
}

/**
 * Frames 0–7 swim, 8–10 puff up, 11–12 glare, 13–16 sink before a lunge, 17–20 dangle the lamp, 21–22 leap,
 * 23–26 flounder, 27 is hurt, and 28–31 have lost the key.
 */
export function lureFrames(): Picture[] {
  const calm = swimming(0);
  const glaring: LurePose = { ...calm, eyes: 'fierce', gape: 4, fins: 48, rod: '~88,50 82,38 ~68,26 64,48' };
  const leaping: LurePose = { ...calm, eyes: 'fierce', gape: 14, fins: 50, lamp: 'angry' };
  return [
    ...steps(8, (step) => drawAfloat(swimming(step), bobbing(step), step)),
    ...steps(3, (step) => {
      const { rod, lamp } = calm;
      return drawAfloat({ eyes: 'wide', fins: 30, tail: 0, swell: 1 + step * 2, rod, lamp }, -step, step);
    }),
    ...steps(2, (step) => drawAfloat({ ...glaring, lamp: 'angry', rays: step }, 0, step * 2)),
    ...steps(4, (step) => {
      const sink = [10, 22, 30, 31][step] ?? 0;
      const rod = `~64,${26 + sink} 48,${26 + sink} ~36,${26 + sink} 34,${40 + sink}`;
      return drawAfloat({ ...leaping, gape: 0, tail: step * 12, rod }, sink, step);
    }),
    ...steps(4, (step) => {
      const rod = `~60,30 46,44 ~34,66 ${[62, 64, 66, 64][step]},104`;
      return drawAfloat({ ...swimming(step * 2), eyes: 'shut', rod, lamp: 'bright', rays: step }, 0, step);
    }),
    ...[leaping, { ...leaping, gape: 0, fins: -8 }].map((pose) => addRod(drawLureBody(pose), pose, 0)),
    ...steps(4, (step) => drawStranded(step, 'dizzy')),
    drawStranded(0, 'wide'),
    ...steps(4, (step) => drawAfloat({ ...swimming(step * 2), hasKey: false }, 2 + bobbing(step * 2), step)),
  ];
}

/** He is too wide for a portrait, so this narrows him by squeezing what lies beyond his eyes. */
export function drawLureFace(): Picture {
  const body = drawLureBody({ ...swimming(0), gape: 0 });
  const face = faceLayer().mapped((_, x, y) => {
    const across = x - 24;
    const skipped = Math.sign(across) * Math.max(0, Math.abs(across) - 20) * 3;
    return body.at(MIDDLE + across + skipped, y + 48);
  });
  const rod = drawTube('24,11 ~23,0 12,2', 1.6, 1, 'qrR');
  return faceLayer()
    .stamp(face)
    .stampOutlined(rod, 'k')
    .centre(ball(8, 8, LAMPS.calm).outlined(), 8, 5);
}

/** Frames of the spray that he throws up. */
export function splashFrames(): Picture[] {
  return steps(5, (step) => {
    const spray = bossLayer();
    for (let drop = 0; drop < 22; drop++) {
      const angle = (drop / 22) * TURN;
      const [reach, height] = [26 + step * 6, Math.sin((step + 0.8) / 1.8) * (12 + ((drop * 7) % 5) * 6)];
      const [x, y] = [MIDDLE + Math.cos(angle) * reach, 96 + Math.sin(angle) * reach * 0.35 - height];
      spray.disc('c', x, y, 3 - step / 2, 5 - step).disc('w', x - 0.5, y - 1, 2 - step / 3, 3 - step / 2);
    }
    return spray;
  });
}
