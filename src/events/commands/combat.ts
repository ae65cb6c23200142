// Commands that damage, heal, stun and change HP.

import type { Hit } from '../../combat/battle.ts';
import { isDefeated, type Entity } from '../../combat/entity.ts';
import { startKnockback } from '../../combat/knockback.ts';
import { MAX_HP } from '../../combat/properties/limits.ts';
import { angle, FULL_TURN, wrapAngle } from '../../geometry/angles.ts';
import { FACING_ANGLE } from '../../geometry/directions.ts';
import { ATTACKS, CHANGES_PROGRESS, REARRANGES, type Command } from '../../script/vocabulary.ts';
import { HERO_ID } from '../../world/actor.ts';
import { resolveHit } from '../combat/hits.ts';
import { checkArgument, command, optional, optionalOrNull, query, required } from '../declare.ts';
import { isCombatStopped } from '../state.ts';
import { findAnyEntity, findLiveEntity, type Story } from '../story.ts';
import { ANGLE, DAMAGE_AMOUNT, HEAL_AMOUNT, KNOCK_CELLS, NEW_MAX_HP } from './combat-parameters.ts';

function hurt(story: Story, target: Entity, damage: number, details: Partial<Hit>): void {
  const hit = { target, source: story.event.id, damage, angle: undefined, freezes: false, attack: 'damage' };
  resolveHit(story, { ...hit, ...details }, false);
}

/** Returns the entity if it can be healed. Only the hero can be revived from 0 HP. */
function findHealable(story: Story, actorId: number): Entity | undefined {
  const actor = findAnyEntity(story, actorId);
  return actor && (actorId === HERO_ID || !isDefeated(actor)) ? actor : undefined;
}

export const COMBAT_COMMANDS: readonly Command[] = [
  command(
    'damage',
    {
      help: "Damages an actor, unless it is invincible. A page's `block` does not stop it. With an `angle`, it also knocks the actor back in that direction. Without `flinch`, it only takes HP, as poison does. The hit comes `from` an actor, and has the name `attack`.",
      takes: [
        required('who', 'actor'),
        DAMAGE_AMOUNT,
        ANGLE,
        optional('flinch', 'bool', true),
        optional('attack', 'attack', 'damage'),
        optionalOrNull('from', 'actor'),
      ],
      effects: ATTACKS,
    },
    (story, actorId, amount, requestedAngle, flinch, attack, from) => {
      const target = findLiveEntity(story, actorId);
      if (target === undefined) return;
      hurt(story, target, checkArgument(DAMAGE_AMOUNT, amount), {
        source: from ?? story.event.id,
        angle: requestedAngle === null ? undefined : wrapAngle(requestedAngle),
        isQuiet: !flinch,
        attack,
      });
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
      effects: REARRANGES,
    },
    (story, actorId, hp) => {
      const actor = findHealable(story, actorId);
      if (actor && hp > 0) actor.hp = Math.min(hp, actor.maxHp);
      if (actor === undefined || hp > 0 || findLiveEntity(story, actorId) === undefined) return;
      actor.invincibleTicks = 0;
      hurt(story, actor, actor.hp, { isFinal: true });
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
  command(
    'stun',
    {
      help: 'Stops the actor from walking, turning and attacking for a number of ticks, and ends any attack that it has begun. 0 ends a stun.',
      takes: [required('who', 'actor'), required('ticks', 'int')],
    },
    (story, actorId, ticks) => {
      const actor = findLiveEntity(story, actorId);
      if (actor) actor.stunTicks = Math.max(0, ticks);
      if (actor && ticks > 0) actor.attackTicks = 0;
    },
  ),
  query(
    'is_fighting',
    { help: 'Whether combat is running: no message or script has stopped it.', returns: 'bool' },
    ({ state }) => !isCombatStopped(state),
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
