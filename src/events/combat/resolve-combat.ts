// The order in which a tick finds and applies hits.

import type { Hit } from '../../combat/battle.ts';
import { endShots } from '../../combat/bullets/endings.ts';
import { moveShots } from '../../combat/bullets/flight.ts';
import { findShotsOnEvents, findShotsOnHero } from '../../combat/bullets/hits.ts';
import { updateLasers } from '../../combat/bullets/lasers.ts';
import { findShockwaveHits, reportEndedShockwaves } from '../../combat/bullets/shockwaves.ts';
import { findContacts } from '../../combat/contact.ts';
import { lookForFoes } from '../../combat/enemies/alertness.ts';
import { findEnemyMeleeHits } from '../../combat/enemies/attacks.ts';
import { findFalls } from '../../combat/side/hero.ts';
import { findSwordHits } from '../../combat/sword.ts';
import type { Story } from '../story.ts';
import { resolveHit } from './hits.ts';
import { listenForShotEnds } from './shot-ends.ts';

/** Moves the shots, and then finds and applies every kind of hit in a fixed order. */
export function resolveCombat(story: Story): void {
  const { battle } = story;
  const { hero, events } = battle.state;
  const onHit = (hit: Hit): void => resolveHit(story, hit);
  const onEnd = listenForShotEnds(story);
  const shots = moveShots(battle);
  lookForFoes(battle);
  findSwordHits(battle, onHit);
  if (shots) findShotsOnEvents(battle, shots.hitscans, onHit);
  if (shots) findShotsOnEvents(battle, shots.bullets, onHit);
  findShockwaveHits(battle, events, onHit);
  findEnemyMeleeHits(battle, onHit);
  findContacts(battle, onHit);
  if (shots) findShotsOnHero(battle, shots.hitscans, onHit);
  if (shots) findShotsOnHero(battle, shots.bullets, onHit);
  findShockwaveHits(battle, [hero], onHit);
  updateLasers(battle, onHit, onEnd);
  // No page can block a fall.
  if (battle.arena.side) findFalls(battle, (hit) => resolveHit(story, hit, false));
  if (shots) endShots(battle, shots, onEnd);
  if (onEnd) reportEndedShockwaves(battle, onEnd);
}
