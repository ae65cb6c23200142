// Applies hits to events. The target's active page may block a hit, and its handlers are told the result.

import type { Hit } from '../combat/battle.ts';
import { applyHit, wouldLand } from '../combat/damage.ts';
import { isDefeated } from '../combat/entity.ts';
import { retire } from './cast.ts';
import { evaluate } from './faults.ts';
import type { EventState, TriggerFiring } from './state.ts';
import { eventOf, hasTrait, scriptOf, type Story } from './story.ts';
import { MINDS_HITS } from './traits.ts';
import { hasHandler, raise } from './triggers.ts';

function occasionOfHit(
  { battle }: Story,
  trigger: string,
  { source, damage, angle = -1, bullet }: Hit,
): TriggerFiring {
  const details = { damage, angle, bullet: bullet === undefined ? '' : battle.rules.bullets[bullet]!.key };
  return { trigger, argument: '', other: source, hit: details };
}

function tell(story: Story, event: EventState, trigger: string, hit: Hit): void {
  if (hasHandler(story, event, trigger, '')) raise(story, event, occasionOfHit(story, trigger, hit));
}

/** Applies a hit unless the target's page blocks it, and fires `blocked`, `hit` or `defeated` to match. */
export function passHit(story: Story, hit: Hit, blockable = true): void {
  const { battle } = story;
  const { target, source } = hit;
  const event = eventOf(story, target.id);
  if (event === undefined || !wouldLand(hit)) return applyHit(battle, hit);
  const handlesHits = hasTrait(story, event, MINDS_HITS);
  const block =
    handlesHits && blockable ? scriptOf(story, event).pages[event.page]?.settings.get('block') : undefined;
  if (block !== undefined && evaluate(story, event, block, occasionOfHit(story, 'blocked', hit)) === true) {
    story.cue({ type: 'blocked', target: target.id, source });
    return tell(story, event, 'blocked', hit);
  }
  applyHit(battle, hit);
  if (handlesHits) tell(story, event, 'hit', hit);
  if (!isDefeated(target)) return;
  tell(story, event, 'defeated', hit);
  if (target.role !== 'hero') retire(story, event);
}

/** Whether a `defeated` handler of the hero is queued or still running. */
export function isMourning({ state: { hero } }: Story): boolean {
  return [...hero.pending, ...hero.runs.map(({ occasion: firing }) => firing)].some(
    ({ trigger }) => trigger === 'defeated',
  );
}
