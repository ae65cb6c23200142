// Builds the actors that `spawn` copies: a template for each class, and variants with other properties.

import type { EntitySpec } from '../../combat/specs.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { ClassVariant } from '../../events/combat/variant.ts';
import type { StoryData } from '../../events/story.ts';
import { digestOf } from '../../game/digest.ts';
import type { Level } from '../../game/game.ts';
import { foldName } from '../../script/source.ts';
import { ScriptError } from '../../script/values.ts';
import type { Property } from '../../tiled/model.ts';
import type { Catalogue } from '../catalogue.ts';
import { ONE_TILE } from '../maps/object-bodies.ts';
import { createPropertyReader } from '../properties.ts';
import { classProperties } from '../scripts/object-scripts.ts';
import { diagnoserAt } from '../scripts/scripts.ts';
import { buildEnemy, buildEvent, type BuiltActor } from './build-actors.ts';

export type SpawnTemplates = ReadonlyMap<string, BuiltActor>;

function buildClassActor(
  catalogue: Catalogue,
  { className, properties: given }: ClassVariant,
  id: number,
  diagnostics: Diagnostic[],
): BuiltActor {
  const { program, compilation } = catalogue.scripts;
  const script = program.classes.get(className)!;
  const { name, base, location } = (compilation.game.classes.get(className) ??
    compilation.library.classes.get(className))!;
  // This empty diagnostic is used only for its file and line.
  const at = diagnoserAt(location)('error', '');
  const label = `The class "${name}"`;
  const { defaults, critical } = classProperties(catalogue, { script, at, isTile: false });
  const givenKeys = Object.keys(given).map(foldName);
  const written = [
    ...Object.entries(given).map(([key, value]): Property => ({
      name: key,
      type: 'string',
      value,
      customType: '',
      at,
    })),
    ...defaults.filter((property) => !givenKeys.includes(foldName(property.name))),
  ];
  const properties = createPropertyReader(written, label, [...critical, ...givenKeys], diagnostics);
  const body = { cellX: 0, cellY: 0, ...ONE_TILE };
  const actor = { id, name, label, body, isTile: false, properties, className, scripted: true };
  return base === 'enemy'
    ? buildEnemy(actor, [], catalogue, diagnostics)
    : buildEvent(actor, catalogue, diagnostics);
}

/** Returns the templates by case-folded class name. Their IDs are below zero, so no map object has the same one. */
export function buildSpawnTemplates(catalogue: Catalogue, diagnostics: Diagnostic[]): SpawnTemplates {
  return new Map(
    [...catalogue.scripts.program.classes].map(([className, script]) => [
      className,
      buildClassActor(catalogue, { className, properties: {} }, -1 - script, diagnostics),
    ]),
  );
}

/** Builds a variant during play. Throws a ScriptError if one of its values is wrong. */
export function buildVariantActor(catalogue: Catalogue, variant: ClassVariant, id: number): BuiltActor {
  const diagnostics: Diagnostic[] = [];
  // A faction that no file names gets its number from its name, so that it does not depend on what was played before.
  const faction = foldName(variant.properties['faction'] ?? '');
  const factions = new Map([
    [faction, 0x1_0000 + Number.parseInt(digestOf(faction).slice(0, 6), 16)],
    ...catalogue.factions,
  ]);
  const actor = buildClassActor({ ...catalogue, factions }, variant, id, diagnostics);
  const problem = diagnostics.find(({ severity }) => severity === 'error');
  if (problem) throw new ScriptError(problem.message);
  return actor;
}

/** Returns the part of the simulation's data that `spawn` needs. */
export function spawnData(
  catalogue: Catalogue,
  templates: SpawnTemplates,
  levels: ReadonlyMap<string, Level> = new Map(),
): Pick<StoryData, 'spawnTemplates' | 'buildVariant'> {
  return {
    spawnTemplates: new Map(
      [...templates].map(([className, { spec }]): [string, EntitySpec] => [className, spec]),
    ),
    buildVariant(variant, id) {
      if ('className' in variant) return buildVariantActor(catalogue, variant, id).spec;
      const { enemy, ...spec } = levels.get(variant.map)!.events.get(variant.id)!;
      // Its route and its exact position belong to its own map.
      return { ...spec, id, box: undefined, track: [], enemy: enemy && { ...enemy, route: [] } };
    },
  };
}
