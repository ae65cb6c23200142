// Fires `bullet_end`, and declares the queries that its handlers use.

import type { OnShotEnd, ShotEnd } from '../../combat/battle.ts';
import type { Command } from '../../script/vocabulary.ts';
import { HERO_ID, NO_EVENT } from '../../world/actor.ts';
import { CELL_SHIFT } from '../../world/units.ts';
import { query } from '../declare.ts';
import { NOWHERE, spotAt } from '../spots.ts';
import { eventOf, type Story } from '../story.ts';
import { HANDLES_BULLET_END } from '../traits.ts';
import { createFiring, fireTrigger, hasHandler, MAX_PENDING_OF_A_CROWD } from '../triggers.ts';

function fireBulletEnd(story: Story, eventId: number, end: ShotEnd): void {
  const { kind, owner, x, y, angle, target, hitWall } = end;
  const { key } = story.battle.rules.bullets[kind]!;
  const event = eventOf(story, eventId);
  if (
    !event ||
    event.pending.length >= MAX_PENDING_OF_A_CROWD ||
    !hasHandler(story, event, 'bullet_end', key)
  )
    return;
  const shot = { spot: spotAt(x >> CELL_SHIFT, y >> CELL_SHIFT), angle, target, hitWall };
  fireTrigger(story, event, { ...createFiring('bullet_end', owner, key), shot });
}

/** Returns the function that tells scripts of a shot's end, or undefined if no script in memory has a handler for one. */
export function listenForShotEnds(story: Story): OnShotEnd | undefined {
  if ((story.anyTraits & HANDLES_BULLET_END) === 0) return undefined;
  return (end) => {
    fireBulletEnd(story, HERO_ID, end);
    if (end.owner !== HERO_ID) fireBulletEnd(story, end.owner, end);
  };
}

export const SHOT_END_QUERIES: readonly Command[] = [
  query(
    'bullet_spot',
    { help: 'In `on bullet_end`, where the shot ended.', returns: 'spot', bare: true },
    ({ firing }) => firing.shot?.spot ?? NOWHERE,
  ),
  query(
    'bullet_angle',
    { help: 'In `on bullet_end`, the angle at which the shot was flying.', returns: 'int', bare: true },
    ({ firing }) => firing.shot?.angle ?? -1,
  ),
  query(
    'bullet_target',
    { help: 'In `on bullet_end`, the actor that stopped the shot, or `none`.', returns: 'actor', bare: true },
    ({ firing }) => firing.shot?.target ?? NO_EVENT,
  ),
  query(
    'bullet_hit_wall',
    { help: 'In `on bullet_end`, whether a wall stopped the shot.', returns: 'bool', bare: true },
    ({ firing }) => firing.shot?.hitWall ?? false,
  ),
];
