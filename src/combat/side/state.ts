// The state of the hero's movement in side view.

/** A position for the hero's centre in side view, in thousandths of a pixel. */
export interface StandingPosition {
  x: number;
  y: number;
}

export interface JumpState {
  /** How many more ticks an early press of the jump button is remembered for. */
  bufferedTicks: number;
  /** How many more ticks the hero can still jump for after leaving the ground. */
  graceTicks: number;
  /** Firm ground that the hero has stood on, latest last. It is undefined until they first stand or fall. */
  safe: StandingPosition[] | undefined;
  /** Whether the hero fell with nowhere to come back to, and hangs in the air until the player moves. */
  hanging?: boolean;
  /** Ticks until the hero, who has let go of a ladder, can take hold of one again. */
  regrabTicks?: number;
  /** Where the hero entered the map. */
  readonly entry: StandingPosition;
}

export function createJumpState({ x, y }: StandingPosition): JumpState {
  return { bufferedTicks: 0, graceTicks: 0, safe: undefined, entry: { x, y } };
}
