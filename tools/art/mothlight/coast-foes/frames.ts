// What the coast's enemies share: their frame, their eyes, and the signs of their moods.

import { grid, Picture } from '../../picture.ts';
import { shadowedFrame, type FrameShape } from '../../sprites/actor.ts';

/** The frames of each clip. A sheet has them in this order. */
export type Clips = Readonly<Record<string, readonly Picture[]>>;
export type Mood = 'calm' | 'fierce' | 'shut';

export const FOE_FRAME: FrameShape = { size: 48, feet: [24, 40] };

export const EYES: Readonly<Record<Mood, Picture>> = {
  calm: grid('.ww. wwkw wwkw .44.').outlined(),
  fierce: grid('.kk. yykk ywky yyyy').outlined(),
  shut: grid('.ww. kwwk wkkw kwwk').outlined(),
};

const STAR = grid('.y. ywy .y.').outlined('n');

export const canvas = (): Picture => new Picture(FOE_FRAME.size, FOE_FRAME.size);

/** Puts a drawing that was made on a `canvas` over a shadow, `lift` pixels up. */
export function overShadow(art: Picture, radius: number, lift = 0): Picture {
  return shadowedFrame(FOE_FRAME, radius).stamp(art, 0, -lift);
}

/** Outlines a drawing without changing its size. */
export const inked = (art: Picture): Picture => art.outlined().cropped(1, 1, art.width, art.height);

/** Returns four frames with stars that circle at height `y`, which always mean "strike now". */
export function dazed(y: number, frameAt: (beat: number) => Picture): Picture[] {
  return [0, 1, 2, 3].map((beat) => {
    const frame = frameAt(beat);
    for (const star of [0, 1, 2]) {
      const angle = ((star + beat / 4) * 2 * Math.PI) / 3;
      frame.centre(STAR, Math.round(24 + 9 * Math.cos(angle)), Math.round(y + 2.5 * Math.sin(angle)));
    }
    return frame;
  });
}

/** Returns three frames in which a drawing flies apart, in square chips. */
export function shattered(art: Picture, middleY: number): Picture[] {
  return [1.25, 1.6, 1.9].map((spread, beat) => {
    const frame = canvas();
    for (let y = 0; y < art.height; y += 4) {
      for (let x = 0; x < art.width; x += 4) {
        const chip = art.cropped(x, y, 4 - beat, 4 - beat).recoloured('_', '.');
        frame.stamp(chip, Math.round(22 + (x - 22) * spread), Math.round(middleY + (y - middleY) * spread));
      }
    }
    return frame;
  });
}
