// Applies hits to events. The target's active page may block a hit, and its handlers are told the result.

import type { Hit } from '../combat/battle.ts';
import { applyHit, wouldLand } from '../combat/damage.ts';
import { isDefeated } from '../combat/entity.ts';
import { markEventGone } from './lifecycle.ts';
import { evaluateRoutine } from './script-errors.ts';
import type { EventState, TriggerFiring } from './state.ts';
import { eventOf, hasTrait, scriptOf, type Story } from './story.ts';
import { HANDLES_HITS } from './traits.ts';
import { fireTrigger, hasHandler } from './triggers.ts';

function createHitFiring(
  { battle }: Story,
  trigger: string,
  { source, damage, angle = -1, bullet }: Hit,
): TriggerFiring {
  const details = { damage, angle, bullet: bullet === undefined ? '' : battle.rules.bullets[bullet]!.key };
  return { trigger, argument: '', other: source, hit: details };
}

function fireHitTrigger(story: Story, event: EventState, trigger: string, hit: Hit): void {
  if (hasHandler(story, event, trigger, '')) fireTrigger(story, event, createHitFiring(story, trigger, hit));
}

/** Applies a hit unless the target's page blocks it, and fires `blocked`, `hit` or `defeated` to match. */
export function resolveHit(story: Story, hit: Hit, blockable = true): void {
  const { battle } = story;
  const { target, source } = hit;
  const event = eventOf(story, target.id);
  if (event === undefined || !wouldLand(hit)) return applyHit(battle, hit);
  const handlesHits = hasTrait(story, event, HANDLES_HITS);
  const block =
    handlesHits && blockable ? scriptOf(story, event).pages[event.page]?.settings.get('block') : undefined;
  if (
    block !== undefined &&
    evaluateRoutine(story, event, block, createHitFiring(story, 'blocked', hit)) === true
  ) {
    story.cue({ type: 'blocked', target: target.id, source });
    return fireHitTrigger(story, event, 'blocked', hit);
  }
  applyHit(battle, hit);
  if (handlesHits) fireHitTrigger(story, event, 'hit', hit);
  if (!isDefeated(target)) return;
  fireHitTrigger(story, event, 'defeated', hit);
  if (target.role !== 'hero') markEventGone(story, event);
}

/** Whether a `defeated` handler of the hero is queued or still running. */
export function isHeroDefeatPending({ state: { hero } }: Story): boolean {
  // A run's `occasion` is the trigger firing that started it.
  return [...hero.pending, ...hero.runs.map((run) => run.occasion)].some(
    ({ trigger }) => trigger === 'defeated',
  );
}
