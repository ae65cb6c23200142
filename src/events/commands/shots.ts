// Commands that fire, reflect and clear shots.

import { enemySpecOf } from '../../combat/battle.ts';
import { clearAllShots, clearBullets, reflectBullets, type Area } from '../../combat/bullets/areas.ts';
import { fireFan } from '../../combat/bullets/shooting.ts';
import { MAX_BULLETS, MAX_LASERS } from '../../combat/bullets/store.ts';
import type { Entity } from '../../combat/entity.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import { wrapAngle } from '../../geometry/angles.ts';
import { FACING_ANGLE } from '../../geometry/directions.ts';
import type { Point } from '../../geometry/outline.ts';
import { ScriptError } from '../../script/values.ts';
import { ATTACKS, REARRANGES, type Command } from '../../script/vocabulary.ts';
import { isOnScreen } from '../../world/camera.ts';
import { CELL_PX, MILLI, toPixels } from '../../world/units.ts';
import { SHOT_END_QUERIES } from '../combat/shot-ends.ts';
import {
  checkArgument,
  command,
  optional,
  optionalOrNull,
  query,
  ranged,
  required,
  WHO,
} from '../declare.ts';
import { NOWHERE, spotX, spotY } from '../spots.ts';
import { findAttacker, type Story } from '../story.ts';
import { ANGLE, DAMAGE, FRIENDLY, SHOT_COUNT, SHOT_SPEED } from './combat-parameters.ts';

/** What each bullet takes from the thread's instruction budget. */
const SHOT_COST = 10;
/** How many bullets a command for an area looks at for each instruction of the budget. */
const BULLETS_PER_INSTRUCTION = 100;

const AT = optionalOrNull('at', 'spot');
const MAX_AREA_CELLS = 1000;
const REFLECT_CELLS = ranged(optional('cells', 'int', 3), 0, MAX_AREA_CELLS, 'The count of cells');
const CLEAR_CELLS = ranged(optionalOrNull('cells', 'int'), 0, MAX_AREA_CELLS, 'The count of cells');

function middlePixelOf(spot: number): Point {
  if (spot === NOWHERE) throw new ScriptError('The spot is "none", or that of an actor who has gone.');
  return { x: (spotX(spot) + 0.5) * CELL_PX, y: (spotY(spot) + 0.5) * CELL_PX };
}

/** Returns the index of the bullet spec with this folded name, or −1. */
function findBulletKind({ battle: { rules } }: Story, bullet: string): number {
  let kind = rules.bullets.length - 1;
  while (kind >= 0 && rules.bullets[kind]!.key !== bullet) kind--;
  return kind;
}

function shoot(
  story: Story,
  bullet: string,
  requestedAngle: number | null,
  speed: number | null,
  count: number,
  spread: number,
  damage: number | null,
  friendly: boolean,
  actorId: number,
  spot: number | null = null,
): void {
  const { battle } = story;
  const shooter = findAttacker(story, actorId);
  const kind = findBulletKind(story, bullet);
  if (shooter === undefined || kind < 0) return;
  if (speed !== null) checkArgument(SHOT_SPEED, speed);
  story.budget -= SHOT_COST * checkArgument(SHOT_COUNT, count);
  if (battle.state.bullets.count + battle.state.shockwaves.length >= MAX_BULLETS)
    throw new ScriptError(`The limit of ${MAX_BULLETS} shots in flight has been reached.`);
  const { type } = battle.rules.bullets[kind]!;
  if (type === 'laser' && battle.state.lasers.length + count > MAX_LASERS)
    throw new ScriptError(`The limit of ${MAX_LASERS} lasers at once has been reached.`);
  const start = spot === null || type === 'laser' ? undefined : middlePixelOf(spot);
  const x = start ? start.x * MILLI : shooter.x;
  const y = start ? start.y * MILLI : shooter.y;
  if ((shooter.role === 'enemy' || type === 'bullet') && !isOnScreen(battle.state.camera, x, y)) return;
  // Only an enemy has a `mind`, which counts its bullets in flight.
  const limit = shooter.mind && enemySpecOf(battle, shooter).shotLimit;
  const shots = limit ? Math.min(count, limit - shooter.mind.liveShots) : count;
  if (shots <= 0) return;
  const { bonus } = story;
  bonus.damage = damage === null ? 0 : checkArgument(DAMAGE, damage) - battle.rules.bullets[kind]!.damage;
  bonus.speed = speed ?? undefined;
  bonus.faction = friendly ? PLAYER_FACTION : undefined;
  bonus.start = start;
  fireFan(
    battle,
    shooter,
    kind,
    wrapAngle(requestedAngle ?? FACING_ANGLE[shooter.facing]),
    shots,
    spread,
    bonus,
  );
}

function checkBulletType({ battle }: Story, bullet: string, type: string): string {
  const spec = battle.rules.bullets.find(({ key }) => key === bullet);
  if (spec === undefined || spec.type === type) return bullet;
  throw new ScriptError(
    `"${spec.name}" is not a ${type}. Give it "type": "${type}" in game.json, or fire it with "shoot".`,
  );
}

/** Returns the circle round a spot, or else round the actor, on the actor's height level. */
function areaOf(story: Story, actor: Entity, cells: number, spot: number | null): Area {
  story.budget -= Math.ceil(story.battle.state.bullets.count / BULLETS_PER_INSTRUCTION);
  const centre = spot === null ? { x: toPixels(actor.x), y: toPixels(actor.y) } : middlePixelOf(spot);
  return { ...centre, radiusPx: checkArgument(REFLECT_CELLS, cells) * CELL_PX, elevation: actor.elevation };
}

function clear(
  story: Story,
  cells: number | null,
  spot: number | null,
  friendly: boolean,
  actorId: number,
): number {
  if (cells === null && spot !== null)
    throw new ScriptError('With "at", give the "cells" that the area reaches too.');
  if (cells === null) return clearAllShots(story.battle, friendly);
  const actor = findAttacker(story, actorId);
  return actor ? clearBullets(story.battle, friendly, areaOf(story, actor, cells, spot)) : 0;
}

function reflect(
  story: Story,
  cells: number,
  spot: number | null,
  angle: number | null,
  speed: number | null,
  damage: number | null,
  friendly: boolean,
  actorId: number,
): number {
  const actor = findAttacker(story, actorId);
  if (actor === undefined) return 0;
  return reflectBullets(story.battle, areaOf(story, actor, cells, spot), {
    owner: actor.id,
    faction: friendly ? PLAYER_FACTION : actor.faction,
    angle: angle === null ? undefined : wrapAngle(angle),
    speed: speed === null ? undefined : checkArgument(SHOT_SPEED, speed),
    damage: damage === null ? undefined : checkArgument(DAMAGE, damage),
  });
}

export const SHOT_COMMANDS: readonly Command[] = [
  command(
    'shoot',
    {
      help: "Fires a bullet, or a fan of up to 360 bullets that are `spread` tenths of a degree apart. By default it fires the way the actor faces, with the bullet's own speed and damage. A shockwave is one ring that grows at `speed`, and a hitscan or a laser has no speed. Any shot but a laser can start `at` a spot. Nothing is fired from off the screen.",
      takes: [
        required('bullet', 'bullet'),
        ANGLE,
        SHOT_SPEED,
        SHOT_COUNT,
        optional('spread', 'int', 150),
        DAMAGE,
        FRIENDLY,
        WHO,
        AT,
      ],
      effects: ATTACKS,
    },
    shoot,
  ),
  command(
    'hitscan',
    {
      help: 'Fires a shot that travels its whole range instantly.',
      takes: [optional('bullet', 'bullet', 'ray'), ANGLE, DAMAGE, FRIENDLY, WHO],
      effects: ATTACKS,
    },
    (story, bullet, requestedAngle, damage, friendly, actorId) =>
      shoot(
        story,
        checkBulletType(story, bullet, 'hitscan'),
        requestedAngle,
        null,
        1,
        0,
        damage,
        friendly,
        actorId,
      ),
  ),
  command(
    'shockwave',
    {
      help: 'Starts an expanding ring that hits each target once.',
      takes: [optional('bullet', 'bullet', 'ring'), DAMAGE, FRIENDLY, WHO],
      effects: ATTACKS,
    },
    (story, bullet, damage, friendly, actorId) =>
      shoot(story, checkBulletType(story, bullet, 'shockwave'), null, null, 1, 0, damage, friendly, actorId),
  ),
  query(
    'bullet_count',
    { help: 'How many bullets are in flight, whoever fired them.', returns: 'int' },
    ({ battle }) => battle.state.bullets.count,
  ),
  command(
    'clear_bullets',
    {
      help: "Removes every bullet, shockwave and laser that is not on the hero's side, or with `friendly`, every one that is. With `cells`, it removes only the bullets within that distance of the actor, or of the spot `at`. Returns how many bullets it removed.",
      takes: [CLEAR_CELLS, AT, FRIENDLY, WHO],
      returns: 'int',
      effects: REARRANGES,
    },
    clear,
  ),
  command(
    'reflect_bullets',
    {
      help: "Makes other sides' bullets within `cells` of the actor, or of the spot `at`, the actor's own. By default each flies back the way that it came, with the same speed and damage. Returns how many there were.",
      takes: [REFLECT_CELLS, AT, ANGLE, SHOT_SPEED, DAMAGE, FRIENDLY, WHO],
      returns: 'int',
      effects: REARRANGES,
    },
    reflect,
  ),
  ...SHOT_END_QUERIES,
];
