// Questions about the party.

import { isHostile } from '../../combat/factions.ts';
import { bodiesOverlap, NO_EVENT } from '../../world/actor.ts';
import { isOnScreen } from '../../world/camera.ts';
import { findLiveEntity, type Story } from '../story.ts';
import type { Companion } from './state.ts';

export function findCompanion({ state }: Story, id: number): Companion | undefined {
  return id === NO_EVENT ? undefined : state.progress.party?.find((companion) => companion.id === id);
}

/**
 * One key both talks and attacks, so a companion does not answer during a fight. Nor does one on whom the hero
 * is standing, who would be in the way of whatever is ahead.
 */
export function isTooBusyToTalk(story: Story, id: number): boolean {
  if (findCompanion(story, id) === undefined) return false;
  const { hero, events, camera } = story.battle.state;
  return (
    bodiesOverlap(hero, findLiveEntity(story, id)!) ||
    events.some((event) => isHostile(event) && isOnScreen(camera, event.x, event.y))
  );
}
