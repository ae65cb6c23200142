// Draws the limpet: a ribbed cone with three bands, one for each blow, and spines under its rim.

import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { ball } from '../town/shading.ts';
import { canvas, EYES, inked, overShadow, shattered, type Clips, type Mood } from './frames.ts';

const CRACK = grid('..k... ..kR.. .kRk.. .kk.k. ..kRk. ..kk.k .k....');

const SHELL = new Picture(22, 17, (x, y) => {
  const across = (x - 10.5) / Math.min(11, 1.6 + y * 0.8);
  if (Math.abs(across) > 1) return CLEAR;
  const isRib = Math.floor(across * 3.5 + 10.5) % 2 === 0;
  const depth = y + 3 * across * across;
  if (depth > (isRib ? 17 : 15.9)) return CLEAR;
  const isBand = [3, 4, 8, 9, 13].includes(Math.floor(depth));
  return rampInk(isBand ? 'effgG' : 'opPsw', 3 - across * 1.7 + (isRib ? 0.7 : -0.4));
});

interface LimpetPose {
  /** How far the shell is raised from the ground. */
  readonly gape?: number;
  readonly sway?: number;
  readonly spines?: number;
  readonly mood?: Mood;
}

function drawSpines(length: number): Picture {
  const art = canvas();
  for (let n = 0; n < 12; n++) {
    const [dx, dy] = [Math.cos((n * Math.PI) / 6 + 0.26), Math.sin((n * Math.PI) / 6 + 0.26) * 0.68];
    const at = (radius: number): [number, number] => [
      Math.round(23.5 + dx * radius),
      Math.round(32 + dy * radius),
    ];
    art.line(at(6), at(length - 4), 'r', 2).line(at(length - 5), at(length), 'w');
  }
  return inked(art);
}

function drawLimpet(
  isCracked: boolean,
  { gape = 0, sway = 0, spines = 0, mood = 'calm' }: LimpetPose,
): Picture {
  const art = spines ? drawSpines(spines) : canvas();
  const shell = mood === 'fierce' ? SHELL.recoloured('efgG', 'qqrR') : SHELL.cropped(0, 0, 22, 17);
  if (isCracked) shell.stamp(CRACK, 8, 2).stamp(CRACK.mirrored(), 12, 8);
  art.stand(ball(18, 7, 'mSSs').outlined(), 24, 41).stand(shell.outlined(), 24 + sway, 41 - gape);
  if (gape > 2) art.stand(EYES[mood], 21, 41).stand(EYES[mood].mirrored(), 27, 41);
  return overShadow(art, 13);
}

export function limpetClips(isCracked: boolean): Clips {
  const draw = (...poses: LimpetPose[]): Picture[] => poses.map((pose) => drawLimpet(isCracked, pose));
  const mood = 'fierce';
  return {
    idle: draw({ gape: 3 }, { gape: 4 }, { gape: 4 }, {}),
    run: draw({ gape: 3, sway: -1 }, { gape: 4 }, { gape: 3, sway: 1 }, { gape: 4 }),
    warn: draw({ gape: 3, sway: -1, spines: 15, mood }, { gape: 3, sway: 1, spines: 14, mood }),
    attack: draw({ gape: 5, spines: 22, mood }, { gape: 4, spines: 21, mood }, { gape: 3, spines: 15 }, {}),
    hurt: draw({ gape: 7, sway: 1, mood: 'shut' }, { gape: 4, sway: -1, mood: 'shut' }),
    defeated: shattered(drawLimpet(true, {}), 32),
  };
}
