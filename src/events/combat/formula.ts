// Runs the game's damage formula: the common event that game.json names as `hits.formula`.

import { MAX_HP } from '../../combat/properties/limits.ts';
import { callNow, resetBudget } from '../../script/machine.ts';
import { reportScriptError } from '../script-errors.ts';
import type { TriggerFiring } from '../state.ts';
import { switchToEvent, type Story, type StoryData } from '../story.ts';

/**
 * Returns the damage of the hit that `firing` describes. The formula runs as the hero, even in the middle of another
 * event's thread. If it fails, that is reported once, and hits then do their plain damage.
 */
export function runFormula(
  story: Story,
  { routine, defaults }: NonNullable<StoryData['formula']>,
  firing: TriggerFiring,
): number {
  const { hero } = story.state;
  const { target, damage } = firing.hit!;
  if (hero.failed.includes(routine)) return damage;
  const { event, firing: previousFiring, run, budget, granted, suspectLoop } = story;
  switchToEvent(story, hero, firing);
  story.run = undefined;
  resetBudget(story);
  try {
    return Math.min(MAX_HP, Number(callNow(story, routine, [firing.other, target, damage, ...defaults])));
  } catch (thrown) {
    hero.failed.push(routine);
    reportScriptError(story, hero, thrown);
    return damage;
  } finally {
    // A thread that deals a hit pays for the formula, so that a loop of hits still runs out of budget.
    story.budget = budget - (story.granted - story.budget);
    story.granted = granted;
    story.suspectLoop = suspectLoop;
    story.run = run;
    switchToEvent(story, event, previousFiring);
  }
}
