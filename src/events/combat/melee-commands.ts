// Commands for melee attacks: a strike by any actor, and the hero's sword.

import type { Blow } from '../../combat/battle.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import { scanMelee } from '../../combat/melee.ts';
import {
  MAX_KNOCKBACK_CELLS,
  MAX_REACH_CELLS,
  MAX_TARGETS,
  MAX_TICKS,
} from '../../combat/properties/limits.ts';
import { startSwing } from '../../combat/sword.ts';
import { ATTACKS, CHANGES_PROGRESS, type Command } from '../../script/vocabulary.ts';
import { NO_EVENT } from '../../world/actor.ts';
import { DAMAGE, FRIENDLY, REACH, STRIKE_DAMAGE } from '../commands/combat-parameters.ts';
import { checkArgument, command, optional, optionalOrNull, ranged, required, WHO } from '../declare.ts';
import { isCombatStopped } from '../state.ts';
import { findAttacker, type Story } from '../story.ts';
import { resolveHit } from './hits.ts';

const TARGETS = ranged(optionalOrNull('targets', 'int'), 1, MAX_TARGETS, 'The count of targets');
const AROUND = optional('around', 'bool', false);
const KNOCKBACK = ranged(optionalOrNull('knockback', 'int'), 0, MAX_KNOCKBACK_CELLS);
const SWING_REACH = ranged(optionalOrNull('reach', 'int'), 0, MAX_REACH_CELLS);
const START = ranged(optionalOrNull('start', 'int'), 0, MAX_TICKS);
const ACTIVE = ranged(optionalOrNull('active', 'int'), 1, MAX_TICKS);
const RECOVERY = ranged(optionalOrNull('recovery', 'int'), 0, MAX_TICKS);
/** What each cell of a strike's reach takes from the thread's instruction budget. */
const CELL_COST = 10;

/** Whether the attack button swings the sword. */
export function hasSword({ state, battle }: Story): boolean {
  return state.progress.hasSword ?? battle.rules.melee.hasSword;
}

/** An attack on every side has no limit of targets unless it is given one. */
function spreadOf(
  targets: number | null,
  usualTargets: number,
  isAround: boolean,
  knockback: number | null,
): Pick<Blow, 'targets' | 'isAround' | 'knockbackCells'> {
  return {
    targets: checkArgument(TARGETS, targets ?? (isAround ? MAX_TARGETS : usualTargets)),
    isAround,
    knockbackCells: knockback === null ? undefined : checkArgument(KNOCKBACK, knockback),
  };
}

export const MELEE_COMMANDS: readonly Command[] = [
  command(
    'strike',
    {
      help: "Attacks straight ahead at once, as the hero's sword does, and returns the first actor that it hits, or `none`. It hits one target unless you give `targets`. With `around`, it hits everything within reach on every side. A `friendly` attack is on the hero's side.",
      takes: [
        REACH,
        STRIKE_DAMAGE,
        TARGETS,
        FRIENDLY,
        WHO,
        AROUND,
        KNOCKBACK,
        optional('attack', 'attack', 'strike'),
      ],
      returns: 'actor',
      effects: ATTACKS,
    },
    (story, reach, damage, targets, friendly, actorId, around, knockback, attack) => {
      const attacker = findAttacker(story, actorId);
      if (attacker === undefined) return NO_EVENT;
      const swing = {
        attacker,
        attack,
        faction: friendly ? PLAYER_FACTION : attacker.faction,
        reachCells: checkArgument(REACH, reach),
        damage: checkArgument(STRIKE_DAMAGE, damage),
        ...spreadOf(targets, 1, around, knockback),
        struck: [],
        brushed: [],
      };
      story.budget -= reach * CELL_COST * (around ? reach : 1);
      scanMelee(story.battle, swing, (hit) => resolveHit(story, hit));
      // `brushed` lists the props that were hit without counting towards `targets`.
      return swing.struck[0] ?? swing.brushed[0] ?? NO_EVENT;
    },
  ),
  command(
    'swing',
    {
      help: 'Makes the hero swing, in place of any swing that is under way, and does not wait. Whatever you leave out is as the sword has it: see [Swings](combat.md#swings). Returns false, and does nothing, while the hero is stunned or knocked back, or combat is stopped.',
      takes: [
        optional('clip', 'motion', 'attack'),
        DAMAGE,
        SWING_REACH,
        TARGETS,
        START,
        ACTIVE,
        RECOVERY,
        AROUND,
        KNOCKBACK,
        optional('attack', 'attack', 'swing'),
      ],
      returns: 'bool',
      effects: ATTACKS,
    },
    ({ state, battle }, clip, damage, reach, targets, start, active, recovery, around, knockback, attack) => {
      const { sword } = battle;
      const { hero } = battle.state;
      const move = {
        attack,
        damage: checkArgument(DAMAGE, damage ?? sword.damage),
        reachCells: checkArgument(SWING_REACH, reach ?? sword.reachCells),
        ...spreadOf(targets, sword.targets, around, knockback),
        startTicks: checkArgument(START, start ?? sword.startTicks),
        activeTicks: checkArgument(ACTIVE, active ?? sword.activeTicks),
        recoveryTicks: checkArgument(RECOVERY, recovery ?? sword.recoveryTicks),
        isNew: true,
      };
      if (hero.hp === 0 || hero.stunTicks > 0 || hero.knockSpeed > 0 || isCombatStopped(state)) return false;
      // A clip from `animate` would hide the swing's.
      hero.poseTicks = 0;
      startSwing(battle, move, clip);
      return true;
    },
  ),
  command(
    'sword',
    {
      help: 'Sets whether the attack button swings the sword. This lasts the whole game.',
      takes: [required('enabled', 'bool')],
      effects: CHANGES_PROGRESS,
    },
    ({ state, battle }, enabled) => {
      state.progress.hasSword = enabled;
      if (!enabled) battle.state.bufferedTicks = 0;
    },
  ),
];
