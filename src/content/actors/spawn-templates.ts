// Builds a spawn template for each class in the scripts: the actor that `spawn` copies.

import type { EntitySpec } from '../../combat/specs.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { SPAWN_PROPERTIES } from '../../events/commands/actors.ts';
import type { Catalogue } from '../catalogue.ts';
import { ONE_TILE } from '../maps/object-bodies.ts';
import { createPropertyReader } from '../properties.ts';
import { classProperties } from '../scripts/object-scripts.ts';
import { diagnoserAt } from '../scripts/scripts.ts';
import { buildEnemy, buildEvent, type BuiltActor } from './build-actors.ts';

interface SpawnTemplate extends BuiltActor {
  /** The class's properties that are built into the spec, so that `spawn` cannot give them another value. */
  readonly fixed: readonly string[];
}

/** Returns the templates by case-folded class name. Their IDs are below zero, so no map object has the same one. */
export function buildSpawnTemplates(
  catalogue: Catalogue,
  diagnostics: Diagnostic[],
): Map<string, SpawnTemplate> {
  const { program, compilation } = catalogue.scripts;
  return new Map(
    [...program.classes].map(([className, script]) => {
      const { base, properties: declared } = program.scripts[script]!;
      const { name, location } = (compilation.game.classes.get(className) ??
        compilation.library.classes.get(className))!;
      // This empty diagnostic is used only for its file and line.
      const at = diagnoserAt(location)('error', '');
      const label = `The class "${name}"`;
      const fromClass = classProperties(catalogue, { script, at, isTile: false });
      const properties = createPropertyReader(fromClass.defaults, label, fromClass.critical, diagnostics);
      const body = { cellX: 0, cellY: 0, ...ONE_TILE };
      const actor = {
        id: -1 - script,
        name,
        label,
        body,
        isTile: false,
        properties,
        className,
        scripted: true,
      };
      const built =
        base === 'enemy'
          ? buildEnemy(actor, [], catalogue, diagnostics)
          : buildEvent(actor, catalogue, diagnostics);
      const fixed = declared
        .map(({ key }) => key)
        .filter((key) => properties.wasAsked(key) && !SPAWN_PROPERTIES.includes(key));
      return [className, { ...built, fixed }];
    }),
  );
}

export type SpawnTemplates = ReturnType<typeof buildSpawnTemplates>;

export function templateSpecs(spawnTemplates: SpawnTemplates): Map<string, EntitySpec> {
  return new Map([...spawnTemplates].map(([className, { spec }]) => [className, spec]));
}
