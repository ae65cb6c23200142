// Builds the idle and walking frames of Mothlight's adult characters.

import type { Picture } from '../../picture.ts';
import { SMALL_FRAME, type View } from '../../sprites/actor.ts';
import { figureFrames, type Figure } from '../../sprites/figure.ts';

export interface Person extends Figure {
  /** A skirt, a cape or a braid, which is drawn over the figure down to its ankles. */
  readonly drape?: Readonly<Record<View, Picture>>;
  /** Extra pixels of leg length. */
  readonly extraHeight?: number;
}

export const PERSON_DEFAULTS = {
  frame: SMALL_FRAME,
  handInk: 's',
  eyeInks: { calm: 'km', fierce: 'kk', shut: 'sm' },
};

/** Returns two idle frames, a stride, the passing step and the other stride. */
export function personFrames(person: Person, view: View): Picture[] {
  const [x, y] = SMALL_FRAME.feet;
  const { extraHeight = 0 } = person;
  const drape = person.drape?.[view];
  const knee = y - 5;
  return figureFrames(person, view, [])
    .slice(0, 5)
    .map((frame, step) => {
      const lean = view === 'left' && step > 1 ? 1 : 0;
      if (drape) frame.stand(drape, x - lean, y - (step === 1 ? 0 : 1));
      return frame.mapped((ink, u, v) => (v < knee ? frame.at(u, Math.min(knee, v + extraHeight)) : ink));
    });
}
