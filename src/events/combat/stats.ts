// Reads and writes actors' stats and modifiers. The hero's are in the progress, and an event's are in its entity.

import type { Entity } from '../../combat/entity.ts';
import { modifiedValue, SPEED, type Modifier } from '../../combat/modifiers.ts';
import type { Native } from '../../script/program.ts';
import { INT } from '../../script/types.ts';
import type { Value } from '../../script/values.ts';
import type { StatAccess } from '../../script/vocabulary.ts';
import { HERO_ID } from '../../world/actor.ts';
import { findAnyEntity, type Story } from '../story.ts';

/** How many of the events that have left still have their stats. */
const MAX_REMEMBERED = 256;

/** Returns the object that holds an actor's modifiers. */
export function modifierOwner({ state }: Story, actor: Entity): { modifiers?: Modifier[] | undefined } {
  return actor.id === HERO_ID ? state.progress : actor;
}

function baseValueOf(story: Story, actor: Entity, index: number): Value {
  const { heroSlot, initialValue } = story.program.stats[index]!;
  // The cast is safe: only scripts and the loader put values there.
  return actor.id === HERO_ID ? story.globals[heroSlot]! : ((actor.stats?.[index] as Value) ?? initialValue);
}

function valueOf(story: Story, actor: Entity, index: number): Value {
  const base = baseValueOf(story, actor, index);
  const { modifiers } = modifierOwner(story, actor);
  const { key, type } = story.program.stats[index]!;
  return modifiers && typeof base === 'number' ? modifiedValue(base, key, modifiers, type === INT) : base;
}

/** Returns the value of each stat, with its modifiers. */
export function statsOf(story: Story, actor: Entity): Value[] {
  return story.program.stats.map((_, index) => valueOf(story, actor, index));
}

/** Keeps the stats of an event that is leaving the map, so that its shots still hit as hard. */
export function rememberStats(story: Story, entity: Entity): void {
  if (entity.stats === undefined && entity.modifiers === undefined) return;
  const list = (story.state.scenery.lastStats ??= []);
  if (list.push({ id: entity.id, values: statsOf(story, entity) }) > MAX_REMEMBERED) list.shift();
}

function reader(read: typeof valueOf): Native {
  return {
    run(machine, id, position) {
      const [story, index] = [machine as Story, Number(position)];
      const actor = findAnyEntity(story, Number(id));
      if (actor) return read(story, actor, index);
      const remembered = story.state.scenery.lastStats?.findLast((entry) => entry.id === id);
      return remembered?.values[index] ?? story.program.stats[index]!.initialValue;
    },
  };
}

const write: Native['run'] = (machine, id, index, value) => {
  const { program, globals } = machine;
  const actor = findAnyEntity(machine as Story, Number(id));
  if (id === HERO_ID) globals[program.stats[Number(index)]!.heroSlot] = value;
  else if (actor) (actor.stats ??= program.stats.map(() => null))[Number(index)] = value;
};

export const STAT_ACCESS: StatAccess = {
  read: reader(valueOf),
  readBase: reader(baseValueOf),
  write: { run: write },
  builtIn: ['hp', 'max_hp', SPEED],
  sharedNames: ['damage', 'experience', 'count'],
};
