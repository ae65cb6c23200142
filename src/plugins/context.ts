// The handle on the game that a plugin's `run` gets. It changes nothing: it collects what a command asks for.

import { specOf } from '../combat/battle.ts';
import { isDefeated, type Entity } from '../combat/entity.ts';
import { isHostile } from '../combat/factions.ts';
import { DAMAGE_AMOUNT, HEAL_AMOUNT } from '../events/commands/combat-parameters.ts';
import type { PluginState } from '../events/saved-variable.ts';
import { findAnyEntity, findLiveEntity, type Story, type StoryCue } from '../events/story.ts';
import { bodyOf, liveGrid } from '../probes/live-grid.ts';
import { rangeProblem } from '../script/ranges.ts';
import { foldName } from '../script/source.ts';
import type { Value } from '../script/values.ts';
import type { Parameter } from '../script/vocabulary.ts';
import { HERO_ID } from '../world/actor.ts';
import { randomBetween, type Random } from '../world/random.ts';
import { ACTOR, INT, SPOT } from './conversions.ts';
import { describe, freezeCopy, PluginError } from './plain-data.ts';
import { readState, type StateOwner } from './plugin-state.ts';
import type { CommandContext, PluginActor } from './plugin.ts';

/** One call can ask for no more changes than this. */
const MAX_CHANGES = 10_000;

/** A call of one of the engine's own commands, or a cue. */
export type Change = { readonly command: string; readonly args: readonly Value[] } | StoryCue;

/** What a command has asked for so far. */
export interface Requests {
  /** A copy of the plugin's state, made when the command first reads it. */
  draft: PluginState | undefined;
  readonly random: Random;
  readonly changes: Change[];
  /** Set once `run` has returned. */
  isClosed: boolean;
}

function actorOf({ battle }: Story, entity: Entity): PluginActor {
  const { id, elevation, hp, maxHp } = entity;
  const name = id === HERO_ID ? 'player' : specOf(battle, entity).name;
  return Object.freeze({ ...bodyOf(entity), name, elevation, hp, maxHp, hostile: isHostile(entity) });
}

function checkName(name: unknown, subject: string): string {
  if (typeof name === 'string' && name.trim() !== '') return name;
  throw new PluginError(`${subject} is ${describe(name)}, but must be a string that is not empty.`);
}

function checkAmount(parameter: Parameter, amount: unknown, subject: string): Value {
  const value = INT.toScript(amount, subject) as number;
  const problem = rangeProblem({ ...parameter, range: { ...parameter.range!, subject } }, value);
  if (problem !== undefined) throw new PluginError(problem);
  return value;
}

/** The members are private to the class, so that a plugin cannot come to depend on the engine's insides. */
export class Context implements CommandContext {
  readonly #story: Story;
  readonly #plugin: StateOwner;
  /** Undefined for a query. */
  readonly #requests: Requests | undefined;

  constructor(story: Story, plugin: StateOwner, requests: Requests | undefined) {
    this.#story = story;
    this.#plugin = plugin;
    this.#requests = requests;
  }

  get state(): PluginState {
    const state = readState(this.#story.state.progress, this.#plugin);
    if (this.#requests?.isClosed) throw new PluginError('The state cannot be used after "run" has returned.');
    return this.#requests ? (this.#requests.draft ??= structuredClone(state)) : state;
  }

  set state(_: PluginState) {
    throw new PluginError('The state cannot be replaced. Change its keys, as in: game.state.count = 1');
  }

  get map(): string {
    return this.#story.map;
  }

  get grid(): CommandContext['grid'] {
    return liveGrid(this.#story, this.#story.event.id);
  }

  get hero(): PluginActor {
    return actorOf(this.#story, this.#story.battle.state.hero);
  }

  get self(): PluginActor {
    return actorOf(this.#story, this.#self());
  }

  get events(): PluginActor[] {
    const { events } = this.#story.battle.state;
    return events.filter((event) => !isDefeated(event)).map((event) => actorOf(this.#story, event));
  }

  // These are arrow functions so that `run` can destructure them.
  readonly actor: CommandContext['actor'] = (id) => {
    const entity = findLiveEntity(this.#story, ACTOR.toScript(id, 'The ID given to actor()') as number);
    return entity && actorOf(this.#story, entity);
  };

  readonly random: CommandContext['random'] = (low, high) => {
    const { random } = this.#allow('random');
    INT.toScript(low, 'The "low" of random()');
    INT.toScript(high, 'The "high" of random()');
    if (high < low) throw new PluginError(`The "high" of random() is ${high}, which is less than ${low}.`);
    return randomBetween(random, low, high);
  };

  readonly damage: CommandContext['damage'] = (id, amount) => {
    this.#allowInFight('damage');
    const target = ACTOR.toScript(id, 'The ID given to damage()');
    this.#add({
      command: 'damage',
      args: [target, checkAmount(DAMAGE_AMOUNT, amount, 'The amount of damage()')],
    });
  };

  readonly heal: CommandContext['heal'] = (id, amount) => {
    this.#allow('heal');
    const target = ACTOR.toScript(id, 'The ID given to heal()');
    this.#add({ command: 'heal', args: [target, checkAmount(HEAL_AMOUNT, amount, 'The amount of heal()')] });
  };

  readonly place: CommandContext['place'] = (id, spot) => {
    this.#allowInFight('place');
    const actor = ACTOR.toScript(id, 'The ID given to place()');
    this.#add({ command: 'place', args: [SPOT.toScript(spot, 'The spot given to place()'), actor] });
  };

  readonly signal: CommandContext['signal'] = (name) => {
    this.#allow('signal');
    this.#add({ command: 'signal', args: [foldName(checkName(name, 'The name given to signal()'))] });
  };

  readonly cue: CommandContext['cue'] = (name, data = null) => {
    this.#allow('cue');
    checkName(name, 'The name given to cue()');
    this.#add({
      type: 'plugin',
      plugin: this.#plugin.name,
      name,
      data: freezeCopy(data, "The cue's data").copy,
    });
  };

  #self(): Entity {
    return findAnyEntity(this.#story, this.#story.event.id) ?? this.#story.battle.state.hero;
  }

  #allow(method: string): Requests {
    if (this.#requests?.isClosed)
      throw new PluginError(`${method}() cannot be used after "run" has returned.`);
    if (this.#requests) return this.#requests;
    throw new PluginError(`A query cannot use ${method}(), which changes the game. Put it in "commands".`);
  }

  #allowInFight(method: string): void {
    this.#allow(method);
    // Of all that can call a command, only the damage formula is not part of a handler's run.
    if (this.#story.run === undefined)
      throw new PluginError(
        `${method}() would change the fight in the middle of a hit, so the damage formula cannot use it.`,
      );
  }

  #add(change: Change): void {
    if (this.#requests!.changes.push(change) > MAX_CHANGES)
      throw new PluginError(`It asks for more than ${MAX_CHANGES} changes in one call, which is the limit.`);
  }
}
