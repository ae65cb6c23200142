// The state of a jump or a dash that a script has started. leaps.ts moves the actor.

interface Timing {
  /** How long it lasts in all. */
  readonly ticks: number;
  ticksLeft: number;
  /** Whether something has kept it from going the whole way. */
  isCutShort: boolean;
}

/** A fast move along the ground, by the rules of walking. */
export interface Dash extends Timing {
  readonly type: 'dash';
  /** The direction. Each of `x` and `y` is −1, 0 or 1. */
  readonly x: number;
  readonly y: number;
  /** The steps that it has yet to start, or in side view the pixels that it has yet to move. */
  left: number;
  /** Whether it ends when a script takes hold of the hero, so that a roll cannot carry them past a guard. */
  readonly yieldsToScripts: boolean;
}

/** A move through the air. */
export interface Jump extends Timing {
  readonly type: 'jump';
  readonly heightPx: number;
  /** The top-left cell that it started from, and the offset to its goal. In side view these are pixels. */
  readonly fromX: number;
  readonly fromY: number;
  readonly dx: number;
  readonly dy: number;
  /** On a top-down map, the steps along the line to the goal at which the actor is now, and will land. */
  step: number;
  landingStep: number;
}

/** The `landingStep` of a jump in side view, which ends wherever its arc meets a floor. */
export const NO_LANDING = -1;

export type Leap = Dash | Jump;

/** Whether an actor is in the middle of a scripted jump. */
export function isJumping({ leap }: { readonly leap: Leap | undefined }): boolean {
  return leap?.type === 'jump';
}

/** Returns how high a jump's arc is when it has this many ticks left, in pixels. It is not a whole number. */
export function arcHeight({ heightPx, ticks }: Jump, ticksLeft: number): number {
  return (4 * heightPx * ticksLeft * (ticks - ticksLeft)) / (ticks * ticks);
}
