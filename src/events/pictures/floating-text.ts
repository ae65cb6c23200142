// Starts and ends floating texts. The view moves them, and keeps them from covering each other, because only it
// knows how wide they are in the player's language.

import type { Entity } from '../../combat/entity.ts';
import { CELL_PX, toPixels } from '../../world/units.ts';
import { NOWHERE, spotOf, spotX, spotY } from '../spots.ts';
import type { Story } from '../story.ts';
import type { TextDrawing } from './picture.ts';

/** One more than this replaces the oldest. */
const MAX_FLOATING_TEXTS = 100;
/** How far above an actor's body a text starts, which clears its head and its HP bar. */
const HEADROOM_PX = 10;

/** Finds the actor, alive or just defeated, that a spot stands for. */
function findActorAt(story: Story, spot: number): Entity | undefined {
  const { hero, events } = story.battle.state;
  // Searching costs one instruction for every eight events.
  story.budget -= events.length >> 3;
  return spotOf(hero) === spot ? hero : events.find((event) => spotOf(event) === spot);
}

export function floatText(story: Story, drawing: TextDrawing, spot: number, lifeTicks: number): void {
  if (spot === NOWHERE) return;
  const actor = findActorAt(story, spot);
  const x = actor ? toPixels(actor.x) : spotX(spot) * CELL_PX;
  const y = actor ? toPixels(actor.y) - (actor.heightPx >> 1) - HEADROOM_PX : spotY(spot) * CELL_PX;
  const { floatingTexts } = story.state.scenery;
  if (floatingTexts.length >= MAX_FLOATING_TEXTS) floatingTexts.shift();
  floatingTexts.push({ drawing, x, y, lifeTicks, ageTicks: 0 });
}

/** Ages each text by a tick, and removes the finished ones without allocating. */
export function ageFloatingTexts({ state }: Story): void {
  const { floatingTexts } = state.scenery;
  let count = 0;
  for (const text of floatingTexts) if (text.ageTicks++ < text.lifeTicks) floatingTexts[count++] = text;
  floatingTexts.length = count;
}
