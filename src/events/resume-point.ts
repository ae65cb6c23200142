// When a save cannot be resumed exactly, the game goes back to just before the handler that holds the hero
// started. That way, editing the game neither repeats a reward nor leaves a scene half finished.

import type { Entity } from '../combat/entity.ts';
import { isHostile } from '../combat/factions.ts';
import { footingOf } from '../combat/jumps.ts';
import { AHEAD } from '../geometry/directions.ts';
import { CHANGES_PROGRESS, HOLDS_HERO } from '../script/vocabulary.ts';
import { isRepeating } from './handler-runs.ts';
import { copyProgress, type EventState, type HandlerRun, type ResumePoint, type Transfer } from './state.ts';
import type { Story } from './story.ts';

type Stance = Omit<Transfer, 'map'>;

/** Picks the fields that say where on a map the hero stands. */
export function stanceOf({ cellX, cellY, facing, elevation }: Stance): Stance {
  return { cellX, cellY, facing, elevation: elevation || undefined };
}

/** Returns where the hero stands, or in the middle of a jump, where they will land. */
export function safeStanceOf(hero: Entity): Stance {
  return stanceOf({ ...hero, ...footingOf(hero) });
}

/** Returns a resume point for this moment. It refers to the story's own progress object, not to a copy. */
export function currentResumePoint({ state, map, battle }: Story): ResumePoint {
  const { hero } = battle.state;
  return {
    progress: state.progress,
    map,
    ...safeStanceOf(hero),
    hp: hero.hp,
    appearance: hero.appearance,
    kills: battle.state.kills,
  };
}

/**
 * Records the resume point of a run that is about to start, if it needs one. Most runs never hold the hero,
 * and a `parallel` handler that changes no progress has nothing to undo.
 */
export function recordResumePoint(story: Story, event: EventState, run: HandlerRun, effects: number): void {
  // `occasion` is the trigger firing that started the run.
  const { trigger } = run.occasion;
  const needsResumePoint =
    trigger === 'defeated'
      ? effects & (HOLDS_HERO | CHANGES_PROGRESS)
      : effects & HOLDS_HERO && (effects & CHANGES_PROGRESS || !isRepeating(run.occasion));
  if (run.hold === 'no' && !needsResumePoint) return;
  const { kills, progress, ...rest } = currentResumePoint(story);
  // Going back to before an enemy's `defeated` handler revives the enemy, so its kill must not count.
  // `away` is the defeated entity. It is given 1 HP here because `isHostile` is false for a defeated one.
  const undoesKill =
    trigger === 'defeated' && event.away !== undefined && isHostile({ ...event.away, hp: 1 });
  const resumePoint = { ...rest, progress: copyProgress(progress), kills: kills - Number(undoesKill) };
  const { fromX, fromY, facing } = story.battle.state.hero;
  // Move the hero back from the event that they walked into, so that they can trigger it again.
  const previousCell = story.battle.arena.side
    ? { cellX: fromX - AHEAD[facing].x }
    : { cellX: fromX, cellY: fromY };
  run.before = ['touch', 'contact'].includes(trigger) ? { ...resumePoint, ...previousCell } : resumePoint;
}
