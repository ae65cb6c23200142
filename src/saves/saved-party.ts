// Saves and restores companions, by the names of their classes, properties, vars and stats.

import * as z from 'zod/mini';
import { buildVariantActor } from '../content/actors/spawn-templates.ts';
import type { Content } from '../content/content.ts';
import { createNameFinder } from '../content/settings/renamed.ts';
import type { Variant } from '../events/combat/variant.ts';
import type { Companion } from '../events/party/state.ts';
import type { SavedVariable } from '../events/saved-variable.ts';
import type { EventScript, Variable } from '../script/program.ts';
import { definitionOf } from '../script/type-definitions.ts';
import { ScriptError, type Value } from '../script/values.ts';
import { NO_EVENT } from '../world/actor.ts';
import { read, type Claimer } from './claim.ts';
import { appearanceSchema } from './saved-appearance.ts';
import { toSavedVariables, variableSchema } from './saved-form.ts';

export const modifiersSchema = z.array(
  z.object({ stat: z.string(), name: z.string(), amount: z.int32(), percent: z.int32(), ticks: z.int32() }),
);

const variables = z.array<z.ZodMiniType<SavedVariable>>(variableSchema);

export const companionSchema = z.object({
  origin: z.union([
    z.object({ map: z.string(), id: z.int32() }),
    z.object({ className: z.string(), properties: z.record(z.string(), z.string()) }),
  ]),
  isPlaced: z.boolean(),
  properties: variables,
  vars: variables,
  stats: variables,
  /** 0 means full health. */
  hp: z.int32().check(z.minimum(0)),
  extraHp: z.int32(),
  extraSpeed: z.int32(),
  look: z.string(),
  appearance: z.optional(appearanceSchema),
  modifiers: z.optional(modifiersSchema),
});

export type SavedCompanion = z.infer<typeof companionSchema>;

function scriptOf({ data: { program, levels } }: Content, origin: Variant): EventScript | undefined {
  const index =
    'map' in origin
      ? levels.get(origin.map)?.scripted.get(origin.id)?.script
      : program.classes.get(origin.className);
  return program.scripts[index ?? -1];
}

export function saveCompanion(
  content: Content,
  { origin, isPlaced, properties, vars, condition }: Companion,
): SavedCompanion {
  const script = scriptOf(content, origin);
  return {
    ...condition,
    origin,
    isPlaced,
    properties: toSavedVariables(script?.properties ?? [], properties),
    vars: toSavedVariables(script?.vars ?? [], vars),
    stats: toSavedVariables(content.data.program.stats, (condition.stats ?? []) as Value[]),
  };
}

/** Returns what a companion is made from in the game as it is, or undefined if that is gone. */
function currentOrigin(content: Content, origin: Variant): Variant | undefined {
  const { levels, program } = content.data;
  if ('map' in origin) {
    const map = createNameFinder(content, 'map')(origin.map) ?? origin.map;
    return levels.get(map)?.events.has(origin.id) ? { map, id: origin.id } : undefined;
  }
  if (!program.classes.has(origin.className)) return undefined;
  try {
    buildVariantActor(content.catalogue, origin, 0);
    return origin;
  } catch (thrown) {
    if (!(thrown instanceof ScriptError)) throw thrown;
    // It was spawned with a bullet or the like that the game no longer has, so it becomes a plain one of its class.
    return { ...origin, properties: {} };
  }
}

/** Returns undefined if the game no longer has the companion's class or object. */
export function restoreCompanion(
  content: Content,
  claimer: Claimer,
  saved: SavedCompanion,
): Companion | undefined {
  const {
    origin: savedOrigin,
    isPlaced,
    properties,
    vars,
    stats,
    modifiers,
    appearance,
    ...condition
  } = saved;
  const origin = currentOrigin(content, savedOrigin);
  if (origin === undefined) return undefined;
  const script = scriptOf(content, origin);
  const valueOf = (entries: readonly SavedVariable[], { key, type }: Variable): Value | undefined => {
    const entry = entries.find(({ name }) => name === key);
    return entry && read(claimer, entry, type);
  };
  const declared = 'map' in origin ? [] : script!.properties;
  return {
    origin,
    isPlaced,
    id: NO_EVENT,
    properties: declared.map(
      (property) =>
        valueOf(properties, property) ??
        property.defaultValue ??
        definitionOf(claimer.vocabulary, property.type).blank,
    ),
    vars: script?.vars.map((variable) => valueOf(vars, variable) ?? null) ?? [],
    condition: {
      ...condition,
      modifiers,
      appearance,
      stats: content.data.program.stats.map((stat) => valueOf(stats, stat) ?? null),
    },
  };
}
