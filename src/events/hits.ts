// Every hit passes through its target's live page on the way to being applied.

import type { Hit } from '../combat/battle.ts';
import { applyHit, wouldLand } from '../combat/damage.ts';
import { isDefeated } from '../combat/fighter.ts';
import { fold } from '../script/source.ts';
import { retire } from './cast.ts';
import { evaluate } from './faults.ts';
import type { Occasion } from './state.ts';
import { eventOf, scriptOf, type Story } from './story.ts';
import { raise } from './triggers.ts';

export function passHit(story: Story, hit: Hit, blockable = true): void {
  const { battle } = story;
  const { target, source, damage, angle = -1, bullet } = hit;
  const event = eventOf(story, target.id);
  if (event === undefined || !wouldLand(hit)) return applyHit(battle, hit);
  const facts = {
    damage,
    angle,
    bullet: bullet === undefined ? '' : fold(battle.rules.bullets[bullet]!.name),
  };
  const occasion = (trigger: string): Occasion => ({ trigger, argument: '', other: source, hit: facts });
  const block = blockable ? scriptOf(story, event).pages[event.page]?.settings.get('block') : undefined;
  if (block !== undefined && evaluate(story, event, block, occasion('blocked')) === true) {
    story.cue({ type: 'blocked', target: target.id, source });
    return raise(story, event, occasion('blocked'));
  }
  applyHit(battle, hit);
  raise(story, event, occasion('hit'));
  if (!isDefeated(target)) return;
  raise(story, event, occasion('defeated'));
  if (target.role !== 'hero') retire(story, event);
}

/** Whether a handler has yet to finish with the hero's defeat. */
export function isMourning({ state: { hero } }: Story): boolean {
  return [...hero.pending, ...hero.runs.map(({ occasion }) => occasion)].some(
    ({ trigger }) => trigger === 'defeated',
  );
}
