// Reads the stats that an object's properties set.

import type { Program } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import { definitionOf } from '../../script/type-definitions.ts';
import { DECIMAL, INT, UNKNOWN } from '../../script/types.ts';
import type { Value } from '../../script/values.ts';
import type { Catalogue } from '../catalogue.ts';
import { indexObjects, type ObjectIndex } from '../maps/object-index.ts';
import type { PropertyReader } from '../properties.ts';
import { readPropertyValue } from '../scripts/object-scripts.ts';
import { actorPropertyNames } from './declared-properties.ts';

/** A stat that is called `falls` takes that name from the engine. */
const WORD_PROPERTIES = actorPropertyNames((declaration) => !('min' in declaration))
  .map(foldName)
  .filter((name) => name !== 'falls');

export interface StatSource {
  /** How messages name it. */
  readonly label: string;
  readonly properties: PropertyReader;
  /** The case-folded name of its class in a script file, or '' if it has none. */
  readonly className: string;
  /** Returns the index of its map's objects. Only an object on a map has this. */
  readonly objectIndex?: () => ObjectIndex;
}

/** Returns a value or null for each stat, or undefined if the object sets none. */
export function readStats(
  { scripts }: Catalogue,
  { label, properties, className, objectIndex }: StatSource,
): Value[] | undefined {
  const { program } = scripts;
  const classProperties = program.scripts[program.classes.get(className) ?? -1]?.properties ?? [];
  const values = program.stats.map(({ name, key, type }) => {
    // A property from the library, such as a shop's `money`, may have a stat's name and mean something else.
    if (classProperties.some((declared) => declared.key === key && declared.type !== type)) return null;
    // The same goes for one of the engine's that is a word, such as `move`.
    if ((type === INT || type === DECIMAL) && WORD_PROPERTIES.includes(key)) return null;
    const property = properties.find(name);
    if (property === undefined || type === UNKNOWN) return null;
    const { at } = property;
    const owner = {
      label,
      at,
      map: at.file,
      script: undefined,
      isTile: false,
      objectIndex: objectIndex ?? (() => indexObjects([])),
    };
    const value = readPropertyValue(
      owner,
      properties,
      property,
      definitionOf(scripts.compilation.vocabulary, type),
    );
    if (value === undefined) return null;
    if (objectIndex)
      scripts.literals.push({
        type: type.name,
        value,
        isHandled: false,
        property: key,
        library: false,
        at,
        label,
        ownerMap: at.file,
        diagnose: (severity, message) => ({
          file: at.file,
          line: at.line,
          severity,
          message: `${label}, property "${property.name}": ${message}`,
        }),
      });
    return value;
  });
  return values.some((value) => value !== null) ? values : undefined;
}

/** Makes the stats of the first map's `player` the values that the hero starts the game with. */
export function setHeroStats({ stats, globals }: Program, values: readonly unknown[] | undefined): void {
  for (const [index, { heroSlot, initialValue }] of stats.entries())
    globals[heroSlot] = { ...globals[heroSlot]!, initialValue: (values?.[index] as Value) ?? initialValue };
}
