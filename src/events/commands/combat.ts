// Commands that attack, heal and change HP.

import { enemySpecOf } from '../../combat/battle.ts';
import { removeHostileBullets } from '../../combat/bullets/flight.ts';
import { fireFan } from '../../combat/bullets/shooting.ts';
import { isDefeated, type Entity } from '../../combat/entity.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import { startKnockback } from '../../combat/knockback.ts';
import { scanMelee } from '../../combat/melee.ts';
import { MAX_HP } from '../../combat/properties/limits.ts';
import { angle, FULL_TURN, wrapAngle } from '../../geometry/angles.ts';
import { FACING_ANGLE } from '../../geometry/directions.ts';
import { ScriptError } from '../../script/values.ts';
import { ATTACKS, CHANGES_PROGRESS, type Command } from '../../script/vocabulary.ts';
import { HERO_ID, NO_EVENT } from '../../world/actor.ts';
import { isOnScreen } from '../../world/camera.ts';
import { checkArgument, command, optional, optionalOrNull, query, required, WHO } from '../declare.ts';
import { resolveHit } from '../hits.ts';
import { eventOf, findAnyEntity, findLiveEntity, type Story } from '../story.ts';
import {
  DAMAGE,
  DAMAGE_AMOUNT,
  HEAL_AMOUNT,
  KNOCK_CELLS,
  NEW_MAX_HP,
  REACH,
  SHOT_COUNT,
  SHOT_SPEED,
  STRIKE_DAMAGE,
  TARGETS,
} from './combat-parameters.ts';

const ANGLE = optionalOrNull('angle', 'int');
const FRIENDLY = optional('friendly', 'bool', false);
/** What each bullet, or each cell of a strike's reach, takes from the thread's instruction budget. */
const SHOT_COST = 10;
const MAX_BULLETS = 200_000;

/**
 * Returns the entity that attacks. An absent event cannot attack, but a defeated or removed one still can,
 * for example to explode.
 */
function attackerOf(story: Story, actorId: number): Entity | undefined {
  const event = eventOf(story, actorId);
  // `away` is set while the entity is off the map, and `gone` once it is defeated or removed.
  return event?.away && !event.gone ? undefined : findAnyEntity(story, actorId);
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
): void {
  const { battle } = story;
  const shooter = attackerOf(story, actorId);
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

function hurt(story: Story, target: Entity, damage: number, hitAngle: number | undefined): void {
  resolveHit(story, { target, source: story.event.id, damage, angle: hitAngle, freezes: false }, false);
}

/** Returns the entity if it can be healed. Only the hero can be revived from 0 HP. */
function findHealable(story: Story, actorId: number): Entity | undefined {
  const actor = findAnyEntity(story, actorId);
  return actor && (actorId === HERO_ID || !isDefeated(actor)) ? actor : undefined;
}

function clearBullets({ battle }: Story): void {
  const { state } = battle;
  removeHostileBullets(battle);
  state.shockwaves = state.shockwaves.filter(({ faction }) => faction === PLAYER_FACTION);
}

export const COMBAT_COMMANDS: readonly Command[] = [
  command(
    'strike',
    {
      help: "Attacks straight ahead, as the hero's sword does, and returns the first actor that it hits, or `none`. A `friendly` attack is on the hero's side.",
      takes: [REACH, STRIKE_DAMAGE, TARGETS, FRIENDLY, WHO],
      returns: 'actor',
      effects: ATTACKS,
    },
    (story, reach, damage, targets, friendly, actorId) => {
      const attacker = attackerOf(story, actorId);
      if (attacker === undefined) return NO_EVENT;
      const swing = {
        attacker,
        faction: friendly ? PLAYER_FACTION : attacker.faction,
        reachCells: checkArgument(REACH, reach),
        damage: checkArgument(STRIKE_DAMAGE, damage),
        targets: checkArgument(TARGETS, targets),
        struck: [],
        brushed: [],
      };
      story.budget -= reach * SHOT_COST;
      scanMelee(story.battle, swing, (hit) => resolveHit(story, hit));
      // `brushed` lists the props that were hit without counting towards `targets`.
      return swing.struck[0] ?? swing.brushed[0] ?? NO_EVENT;
    },
  ),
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
  command(
    'damage',
    {
      help: "Damages an actor, unless it is invincible. A page's `block` does not stop it. With an `angle`, it also knocks the actor back in that direction.",
      takes: [required('who', 'actor'), DAMAGE_AMOUNT, ANGLE],
      effects: ATTACKS,
    },
    (story, actorId, amount, requestedAngle) => {
      const target = findLiveEntity(story, actorId);
      if (target)
        hurt(
          story,
          target,
          checkArgument(DAMAGE_AMOUNT, amount),
          requestedAngle === null ? undefined : wrapAngle(requestedAngle),
        );
    },
  ),
  command(
    'heal',
    {
      help: "Restores `amount` HP, or all of the actor's HP if you give no amount.",
      takes: [required('who', 'actor'), HEAL_AMOUNT],
    },
    (story, actorId, requested) => {
      const actor = findHealable(story, actorId);
      const amount = actor
        ? Math.min(actor.maxHp - actor.hp, checkArgument(HEAL_AMOUNT, requested ?? MAX_HP))
        : 0;
      if (actor === undefined || amount === 0) return;
      actor.hp += amount;
      story.cue({ type: 'heal', target: actorId, amount });
    },
  ),
  command(
    'set_hp',
    {
      help: "Sets the actor's HP, up to its maximum. 0 defeats even an invincible actor. You can also write `who.hp = …`.",
      takes: [required('who', 'actor'), required('hp', 'int')],
    },
    (story, actorId, hp) => {
      const actor = findHealable(story, actorId);
      if (actor && hp > 0) actor.hp = Math.min(hp, actor.maxHp);
      if (actor === undefined || hp > 0 || findLiveEntity(story, actorId) === undefined) return;
      actor.invincibleTicks = 0;
      hurt(story, actor, actor.hp, undefined);
    },
  ),
  command(
    'set_max_hp',
    {
      effects: CHANGES_PROGRESS,
      help: "Sets the actor's maximum HP. Raising it adds the same amount of HP. For the hero, the change lasts the whole game. You can also write `who.max_hp = …`.",
      takes: [required('who', 'actor'), NEW_MAX_HP],
    },
    (story, actorId, hp) => {
      const actor = findAnyEntity(story, actorId);
      if (actor === undefined || isDefeated(actor)) return;
      const gain = checkArgument(NEW_MAX_HP, hp) - actor.maxHp;
      if (actorId === HERO_ID) story.state.progress.extraHp += gain;
      actor.maxHp = hp;
      actor.hp = Math.min(hp, actor.hp + Math.max(0, gain));
      // `feels` is only for entities that can be hit without having HP.
      actor.feels = false;
    },
  ),
  command(
    'knock_back',
    {
      help: 'Knocks an actor back by a number of cells. It moves away from `self` unless you give an `angle`.',
      takes: [required('who', 'actor'), KNOCK_CELLS, ANGLE],
    },
    (story, actorId, cells, requestedAngle) => {
      const target = findLiveEntity(story, actorId);
      const from = findAnyEntity(story, story.event.id)!;
      if (target === undefined) return;
      const awayAngle =
        target === from
          ? FACING_ANGLE[from.facing] + FULL_TURN / 2
          : angle(target.x - from.x, target.y - from.y);
      startKnockback(
        story.battle,
        target,
        wrapAngle(requestedAngle ?? awayAngle),
        checkArgument(KNOCK_CELLS, cells),
      );
    },
  ),
  command(
    'invincible',
    {
      help: 'Protects the actor from all damage for a number of ticks. 0 ends the protection.',
      takes: [required('who', 'actor'), required('ticks', 'int')],
    },
    (story, actorId, ticks) => {
      const actor = findAnyEntity(story, actorId);
      if (actor) actor.invincibleTicks = Math.max(0, ticks);
    },
  ),
  query(
    'bullet_count',
    { help: 'How many bullets are in flight, whoever fired them.', returns: 'int' },
    ({ battle }) => battle.state.bullets.count,
  ),
  command(
    'clear_bullets',
    { help: "Removes every bullet and shockwave that is not on the hero's side." },
    clearBullets,
  ),
  command(
    'stop_waves',
    {
      help: 'On a survival map, stops the waves, the clock and the weapons until the hero leaves. This does not count as a win.',
    },
    ({ battle: { state } }) => {
      // `over` marks the survival round as finished while the game goes on.
      if (state.survival) state.survival.over = true;
    },
  ),
];
