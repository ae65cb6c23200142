// Applies hits to events. The target's page may block a hit and the formula may change it, and handlers are told the result.

import type { Hit } from '../../combat/battle.ts';
import { applyHit, wouldLand } from '../../combat/damage.ts';
import { isDefeated } from '../../combat/entity.ts';
import { markEventGone } from '../lifecycle.ts';
import { evaluateRoutine } from '../script-errors.ts';
import type { EventState, TriggerFiring } from '../state.ts';
import { eventOf, hasTrait, scriptOf, type Story } from '../story.ts';
import { HANDLES_ANY_HIT, HANDLES_HITS } from '../traits.ts';
import { fireTrigger, hasHandler, MAX_PENDING_OF_A_CROWD } from '../triggers.ts';
import { runFormula } from './formula.ts';
import { rememberStats } from './stats.ts';

function createHitFiring(
  { battle }: Story,
  trigger: string,
  { target, source, damage, angle = -1, bullet, attack = 'shot' }: Hit,
): TriggerFiring {
  const bulletName = bullet === undefined ? '' : battle.rules.bullets[bullet]!.key;
  const details = { target: target.id, damage, angle, bullet: bulletName, attack };
  return { trigger, argument: '', other: source, hit: details };
}

function fireHitTrigger(story: Story, event: EventState, trigger: string, hit: Hit): void {
  if (hasHandler(story, event, trigger, '')) fireTrigger(story, event, createHitFiring(story, trigger, hit));
}

function fireAnyHit(story: Story, event: EventState, hit: Hit): void {
  if (hasTrait(story, event, HANDLES_ANY_HIT) && event.pending.length < MAX_PENDING_OF_A_CROWD)
    fireHitTrigger(story, event, 'any_hit', hit);
}

/** Applies a hit that lands, and fires `any_hit` if its target is the hero or an enemy. */
function landHit(story: Story, hit: Hit): void {
  applyHit(story.battle, hit);
  if (isDefeated(hit.target)) rememberStats(story, hit.target);
  if (hit.target.role === 'prop' || (story.anyTraits & HANDLES_ANY_HIT) === 0) return;
  fireAnyHit(story, story.state.hero, hit);
  for (const event of story.state.events) fireAnyHit(story, event, hit);
}

function isBlockedByPage(story: Story, event: EventState, hit: Hit): boolean {
  const block = scriptOf(story, event).pages[event.page]?.settings.get('block');
  return (
    block !== undefined &&
    evaluateRoutine(story, event, block, createHitFiring(story, 'blocked', hit)) === true
  );
}

function blockHit(story: Story, event: EventState | undefined, hit: Hit): void {
  // A touch that does no damage comes again in every tick, so it makes no spark or sound.
  if (hit.attack !== 'touch') story.cue({ type: 'blocked', target: hit.target.id, source: hit.source });
  if (event) fireHitTrigger(story, event, 'blocked', hit);
}

function withFormula(story: Story, hit: Hit): Hit {
  const { formula } = story.data;
  if (formula === undefined || hit.isFinal) return hit;
  return { ...hit, damage: runFormula(story, formula, createHitFiring(story, 'hit', hit)) };
}

/** Applies a hit unless the target's page or the formula stops it, and fires `blocked`, `hit` or `defeated` to match. */
export function resolveHit(story: Story, found: Hit, blockable = true): void {
  if (!wouldLand(found)) return;
  const { target } = found;
  const event = eventOf(story, target.id);
  const handlesHits = event !== undefined && hasTrait(story, event, HANDLES_HITS);
  if (handlesHits && blockable && isBlockedByPage(story, event, found)) return blockHit(story, event, found);
  const hit = withFormula(story, found);
  if (hit !== found && !wouldLand(hit)) return blockHit(story, event, found);
  landHit(story, hit);
  if (handlesHits) fireHitTrigger(story, event, 'hit', hit);
  if (event === undefined || !isDefeated(target)) return;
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
