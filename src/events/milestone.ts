// A save that cannot be resumed exactly goes back to where the thread that holds the hero began. So an edit
// to the game neither repeats a reward nor strands a story half told.

import { isHostile } from '../combat/factions.ts';
import { AHEAD } from '../geometry/directions.ts';
import { HOLDS, KEEPS } from '../script/vocabulary.ts';
import { isStanding } from './runs.ts';
import type { EventState, Milestone, Run } from './state.ts';
import type { Story } from './story.ts';

/** It shares the story's own progress. */
export function milestoneOf({ state, map, battle }: Story): Milestone {
  const { cellX, cellY, facing, hp } = battle.state.hero;
  return { progress: state.progress, map, cellX, cellY, facing, hp, kills: battle.state.kills };
}

/** For a run that is about to begin. Most never hold the hero, and a parallel that changes no progress has nothing to undo. */
export function noteBeginning(story: Story, event: EventState, run: Run, effects: number): void {
  const { trigger } = run.occasion;
  const matters =
    trigger === 'defeated'
      ? effects & (HOLDS | KEEPS)
      : effects & HOLDS && (effects & KEEPS || !isStanding(run.occasion));
  if (run.hold === 'no' && !matters) return;
  const { kills, ...rest } = structuredClone(milestoneOf(story));
  // Going back to before its last words brings an enemy back.
  const undone = trigger === 'defeated' && event.away !== undefined && isHostile({ ...event.away, hp: 1 });
  const now = { ...rest, kills: kills - Number(undone) };
  const { fromX, fromY, facing } = story.battle.state.hero;
  // The hero is put back before what they walked into, so that they meet it again.
  const back = story.battle.arena.side ? { cellX: fromX - AHEAD[facing].x } : { cellX: fromX, cellY: fromY };
  run.before = ['touch', 'contact'].includes(trigger) ? { ...now, ...back } : now;
}
