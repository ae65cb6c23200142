// What scripts have done to the way an actor is drawn. No rule of combat reads any of it.

/** The `ticksLeft` of a tint that does not wear off. */
export const LASTING = -1;
export const OPAQUE_PERCENT = 100;

interface Timed {
  readonly ticksLeft: number;
}

/** It is replaced and never changed, so an actor can hand it on to its next map or to a save. */
export interface Appearance {
  readonly tint?: (Timed & { readonly colour: string; readonly percent: number }) | undefined;
  readonly flash?: (Timed & { readonly colour: string; readonly ticks: number }) | undefined;
  /** The opacity, in percent, which goes from `from` to `to` and stays there. */
  readonly fade?:
    (Timed & { readonly from: number; readonly to: number; readonly ticks: number }) | undefined;
  /** The sprite that it holds over its head. */
  readonly carried?: string | undefined;
}

/** A chain from an actor to its newest bullet of one kind, or while there is none, to another actor. */
export interface Tether {
  /** An index into the rules' bullets, or −1. */
  readonly bullet: number;
  /** The other actor's ID, or −1. */
  readonly target: number;
  readonly colour: string;
}

/** Returns an appearance with some parts replaced, or undefined if nothing is left of it. */
export function changeAppearance(old: Appearance | undefined, changes: Appearance): Appearance | undefined {
  const parts = Object.entries({ ...old, ...changes }).filter(([, part]) => part !== undefined);
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}

export function opacityOf(appearance: Appearance | undefined): number {
  if (appearance?.fade === undefined) return OPAQUE_PERCENT;
  const { from, to, ticks, ticksLeft } = appearance.fade;
  return ticksLeft === 0 ? to : to + Math.trunc(((from - to) * ticksLeft) / ticks);
}

function countDown<Part extends Timed>(part: Part, last?: Part): Part | undefined {
  return part.ticksLeft > 1 ? { ...part, ticksLeft: part.ticksLeft - 1 } : last;
}

/** Returns the appearance a tick later. A tint counts only ticks of combat, as the modifier that it stands for does. */
export function ageAppearance(appearance: Appearance, combatRunning: boolean): Appearance | undefined {
  const { tint, flash, fade } = appearance;
  const tintAges = combatRunning && tint !== undefined && tint.ticksLeft !== LASTING;
  if (!tintAges && !flash && !fade?.ticksLeft) return appearance;
  return changeAppearance(appearance, {
    tint: tintAges ? countDown(tint) : tint,
    flash: flash && countDown(flash),
    fade: fade && countDown(fade, fade.to === OPAQUE_PERCENT ? undefined : { ...fade, ticksLeft: 0 }),
  });
}

/** Returns what is left of the hero's appearance after a game over: a tint that does not wear off. */
export function appearanceAfterDefeat(appearance: Appearance | undefined): Appearance | undefined {
  return appearance?.tint?.ticksLeft === LASTING ? { tint: appearance.tint } : undefined;
}
