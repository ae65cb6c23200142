// Commands that fire and clear bullets, hitscans and shockwaves.

import { enemySpecOf } from '../../combat/battle.ts';
import { removeHostileBullets } from '../../combat/bullets/flight.ts';
import { fireFan } from '../../combat/bullets/shooting.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import { wrapAngle } from '../../geometry/angles.ts';
import { FACING_ANGLE } from '../../geometry/directions.ts';
import { ScriptError } from '../../script/values.ts';
import { ATTACKS, REARRANGES, type Command } from '../../script/vocabulary.ts';
import { isOnScreen } from '../../world/camera.ts';
import { checkArgument, command, optional, query, required, WHO } from '../declare.ts';
import { findAttacker, type Story } from '../story.ts';
import { ANGLE, DAMAGE, FRIENDLY, SHOT_COUNT, SHOT_SPEED } from './combat-parameters.ts';

/** What each bullet takes from the thread's instruction budget. */
const SHOT_COST = 10;
const MAX_BULLETS = 200_000;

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
): void {
  const { battle } = story;
  const shooter = findAttacker(story, actorId);
  const kind = findBulletKind(story, bullet);
  if (shooter === undefined || kind < 0) return;
  if (speed !== null) checkArgument(SHOT_SPEED, speed);
  story.budget -= SHOT_COST * checkArgument(SHOT_COUNT, count);
  if (battle.state.bullets.count + battle.state.shockwaves.length >= MAX_BULLETS)
    throw new ScriptError(`The limit of ${MAX_BULLETS} shots in flight has been reached.`);
  const needsScreen = shooter.role === 'enemy' || battle.rules.bullets[kind]!.type === 'bullet';
  if (needsScreen && !isOnScreen(battle.state.camera, shooter.x, shooter.y)) return;
  // Only an enemy has a `mind`, which counts its bullets in flight.
  const limit = shooter.mind && enemySpecOf(battle, shooter).shotLimit;
  const shots = limit ? Math.min(count, limit - shooter.mind.liveShots) : count;
  if (shots <= 0) return;
  const { bonus } = story;
  bonus.damage = damage === null ? 0 : checkArgument(DAMAGE, damage) - battle.rules.bullets[kind]!.damage;
  bonus.speed = speed ?? undefined;
  bonus.faction = friendly ? PLAYER_FACTION : undefined;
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

function clearBullets({ battle }: Story): void {
  const { state } = battle;
  removeHostileBullets(battle);
  state.shockwaves = state.shockwaves.filter(({ faction }) => faction === PLAYER_FACTION);
}

export const SHOT_COMMANDS: readonly Command[] = [
  command(
    'shoot',
    {
      help: "Fires a bullet, or a fan of up to 360 bullets that are `spread` tenths of a degree apart. By default it fires the way the actor faces, with the bullet's own speed and damage. A shockwave is one ring that grows at `speed`, and a hitscan has no speed. Nothing is fired from off the screen.",
      takes: [
        required('bullet', 'bullet'),
        ANGLE,
        SHOT_SPEED,
        SHOT_COUNT,
        optional('spread', 'int', 150),
        DAMAGE,
        FRIENDLY,
        WHO,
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
    { help: "Removes every bullet and shockwave that is not on the hero's side.", effects: REARRANGES },
    clearBullets,
  ),
];
