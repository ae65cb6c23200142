import { extentOf } from '../../geometry/shapes.ts';
import { findEntity, type Battle } from '../battle.ts';
import { cueImpact } from '../cue-list.ts';
import { PLAYER_FACTION } from '../factions.ts';
import { lastMoveOf, MAX_TRACED_SHOTS } from '../trace.ts';
import { createSieve, moveAndSift, NOTED, pick, type Flight, type Flights } from './broad-phase.ts';
import { BULLET_SIZE, dropBullets, FATES, FIELDS } from './store.ts';
import { createTargets, fillTargets } from './targets.ts';

const { FLYING, STOPPED, SPENT } = FATES;
const { x: X, y: Y, owner: OWNER, fate: FATE } = FIELDS;

function createFlights({ state, world }: Battle): Flights {
  const targets = createTargets(world.terrain);
  return {
    bullets: { bullets: state.bullets, sieve: createSieve(), targets },
    hitscans: { bullets: state.hitscans, sieve: createSieve(), targets },
  };
}

/** Moves each shot by the whole pixels in its running totals, as far as the first wall. Gives none if there are none. */
export function moveShots(battle: Battle): Flights | undefined {
  const { world, state } = battle;
  const { events, bullets, hitscans, camera } = state;
  if (bullets.count + hitscans.count === 0) return undefined;
  const flights = (battle.flights ??= createFlights(battle));
  const { targets } = flights.bullets;
  const kinds = bullets.kinds | hitscans.kinds;
  const reachPx = battle.rules.bullets.reduce(
    (most, { shape }, kind) => (kinds & (1 << kind) ? Math.max(most, extentOf(shape)) : most),
    0,
  );
  fillTargets(targets, world, events, reachPx);
  moveAndSift(bullets, flights.bullets.sieve, world.terrain, targets, camera);
  moveAndSift(hitscans, flights.hitscans.sieve, world.terrain, targets, camera);
  return flights;
}

function forgetShot({ state }: Battle, at: number): void {
  const mind = findEntity(state, state.bullets.data[at + OWNER]!)?.mind;
  if (mind) mind.liveShots -= 1;
}

/** Lists in `picked` the bullets that ended this tick or left the screen, and gives their number. */
function pickEnded({ bullets: { data }, sieve }: Flight): number {
  const { picked } = sieve;
  for (let n = pick(sieve, NOTED.OFF_SCREEN) - 1; n >= 0; n--) data[picked[n]! + FATE] = SPENT;
  let ended = 0;
  for (let n = 0, noted = pick(sieve, -1); n < noted; n++) {
    const at = (picked[ended] = picked[n]!);
    ended += Number(data[at + FATE] !== FLYING);
  }
  return ended;
}

function markEnd(battle: Battle, at: number, traced: boolean): void {
  const { bullets } = battle.state;
  const { data } = bullets;
  if (traced) battle.trace?.push(lastMoveOf(bullets, at));
  if (data[at + FATE] === STOPPED) cueImpact(battle.cues, data[at + X]!, data[at + Y]!);
  forgetShot(battle, at);
}

function markEnds(battle: Battle, ended: Int32Array, count: number): void {
  for (let n = 0; n < count; n++) markEnd(battle, ended[n]!, n < MAX_TRACED_SHOTS);
}

/** A hitscan lasts no longer than the tick that fired it. */
export function endShots(battle: Battle, flights: Flights): void {
  const { hitscans } = battle.state;
  const { data } = hitscans;
  for (let at = 0; at < hitscans.count * BULLET_SIZE; at += BULLET_SIZE) {
    battle.trace?.push(lastMoveOf(hitscans, at));
    if (data[at + FATE] === STOPPED) cueImpact(battle.cues, data[at + X]!, data[at + Y]!);
  }
  hitscans.count = 0;
  const { bullets, sieve } = flights.bullets;
  const ended = pickEnded(flights.bullets);
  markEnds(battle, sieve.picked, ended);
  dropBullets(bullets, sieve.picked, ended);
}

export function dropHostileBullets(battle: Battle): void {
  const { bullets } = battle.state;
  const hostile = [];
  for (let at = 0; at < bullets.count * BULLET_SIZE; at += BULLET_SIZE)
    if (bullets.data[at + FIELDS.faction] !== PLAYER_FACTION) hostile.push(at);
  for (const at of hostile) forgetShot(battle, at);
  dropBullets(bullets, Int32Array.from(hostile), hostile.length);
}
