import type { Picture } from '../../picture.ts';
import { SMALL_FRAME, type View } from '../../sprites/actor.ts';
import { figureFrames, type Figure } from '../../sprites/figure.ts';

export interface Person extends Figure {
  /** A skirt, a cape or a braid, which hangs over the joints of the figure down to its ankles. */
  readonly drape?: Readonly<Record<View, Picture>>;
  /** Pixels of leg beyond the usual. */
  readonly taller?: number;
}

export const COMMON = {
  frame: SMALL_FRAME,
  handInk: 's',
  eyeInks: { calm: 'km', fierce: 'kk', shut: 'sm' },
};

/** Two idle frames, a stride, the passing step and the other stride. */
export function personFrames(person: Person, view: View): Picture[] {
  const [x, y] = SMALL_FRAME.feet;
  const { taller = 0 } = person;
  const drape = person.drape?.[view];
  const knee = y - 5;
  return figureFrames(person, view, [])
    .slice(0, 5)
    .map((frame, step) => {
      const lean = view === 'left' && step > 1 ? 1 : 0;
      if (drape) frame.stand(drape, x - lean, y - (step === 1 ? 0 : 1));
      return frame.mapped((ink, u, v) => (v < knee ? frame.at(u, Math.min(knee, v + taller)) : ink));
    });
}
