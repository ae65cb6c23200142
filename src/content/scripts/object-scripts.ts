// Builds a map object's script from its class's script, its values for that class's properties, and its own
// `script` property.

import { error, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { nearestName, suggest } from '../../diagnostics/suggestions.ts';
import type { ScriptedObject } from '../../events/story.ts';
import { emptyScript } from '../../script/compile/compile-event.ts';
import { compileObject } from '../../script/compile/compiler.ts';
import type { DeclaredParameter, EventScript } from '../../script/program.ts';
import { foldName, type Source } from '../../script/source.ts';
import { formatValue, literalText } from '../../script/text.ts';
import { definitionOf, forEachLeaf } from '../../script/type-definitions.ts';
import { ACTOR, DECIMAL, hasParts, SPOT, UNKNOWN, type Type } from '../../script/types.ts';
import { DECIMAL_SCALE, MAX_INT, type Value } from '../../script/values.ts';
import type { TypeDefinition } from '../../script/vocabulary.ts';
import type { Property } from '../../tiled/model.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import type { Catalogue } from '../catalogue.ts';
import type { ObjectIndex } from '../maps/object-index.ts';
import { hexOf, type PropertyReader } from '../properties.ts';
import { checkScriptLength, type ScriptLiteral, type Scripts } from './scripts.ts';

/** A map object that may have a script. */
export interface ScriptOwner {
  /** How messages name the object. */
  readonly label: string;
  readonly at: Place;
  readonly map: string;
  /** The index of its class's script, if a script declares that class. */
  readonly script: number | undefined;
  readonly isTile: boolean;
  /** Returns the index of its map's objects. */
  readonly objectIndex: () => ObjectIndex;
}

const MAX_DECIMAL = Math.floor(MAX_INT / DECIMAL_SCALE);
/** The `customType` that marks a property as its class's default, not a value set on the object. */
const DEFAULT_MARKER = '(default)';

/**
 * Returns a property's default. A tile object shows its own tile, so it does not inherit its class's sprite.
 */
function defaultValueOf(
  { key, type, defaultValue }: DeclaredParameter,
  { isTile }: Pick<ScriptOwner, 'isTile'>,
): Value | undefined {
  return isTile && key === 'sprite' && type.name === 'sprite' ? '' : defaultValue;
}

/**
 * Returns a class's defaults as Tiled properties, so that those which the engine also reads, such as `hp`,
 * take effect. An invalid value for a property in `critical` is an error. That list is empty for a library
 * class when there is no game.json, since a map made for another engine may use the same class name by
 * chance.
 */
export function classProperties(
  { scripts, hasSettingsFile }: Catalogue,
  owner: Pick<ScriptOwner, 'script' | 'isTile' | 'at'>,
): { defaults: Property[]; critical: string[] } {
  const { properties = [], library = false } = scripts.program.scripts[owner.script ?? -1] ?? {};
  const defaults = properties.flatMap((declared): Property[] => {
    const defaultValue = defaultValueOf(declared, owner);
    if (defaultValue === undefined || declared.type === ACTOR || declared.type === SPOT) return [];
    const value =
      declared.type === DECIMAL ? String(Number(defaultValue) / DECIMAL_SCALE) : formatValue(defaultValue);
    return [{ name: declared.name, type: 'string', value, customType: DEFAULT_MARKER, at: owner.at }];
  });
  const declared = [...(library && !hasSettingsFile ? [] : properties), ...scripts.program.stats];
  return { defaults, critical: declared.map(({ name }) => name) };
}

/** Reads a property that refers to a map object by name or ID, as an actor or a spot. */
function readObjectReference(
  owner: ScriptOwner,
  reader: PropertyReader,
  property: Property,
  type: TypeDefinition,
): Value | undefined {
  const { objects } = owner.objectIndex();
  const usable = objects.filter(({ actor }) => type.name === 'spot' || actor !== undefined);
  const written = property.type === 'string' ? foldName(property.value) : undefined;
  const match = usable.find(({ id, name }) =>
    written === undefined ? id === property.value : foldName(name) === written,
  );
  if (match) return type.name === 'spot' ? match.spot : match.actor;
  if (written === 'none') return type.blank;
  const names = [...new Set(usable.map(({ name }) => name))].filter((name) => name !== '');
  const expected = type.name === 'spot' ? 'an object of this map' : 'an event or enemy of this map';
  return reader.reportWrongValue(property, expected, written === undefined ? '' : suggest(written, names));
}

/** Reads a property whose value must be a known name, such as an item, a sprite or a map. */
function readName(
  source: Source,
  reader: PropertyReader,
  property: Property,
  type: TypeDefinition,
): Value | undefined {
  const names = type.names!;
  if (property.type === 'file' && type.name === 'map') return property.value;
  const colour = property.type === 'color' && property.value;
  const written = colour ? hexOf(colour) : reader.text(property.name);
  if (written === undefined) return undefined;
  if (type.optional && foldName(written) === 'none') return type.blank;
  const nearest = (): string | undefined => nearestName(written, names.known());
  return (
    names.find(written, source) ??
    reader.reportWrongValue(property, type.noun, nearest() ? `Did you mean "${nearest()}"?` : names.advice)
  );
}

export function readInt(reader: PropertyReader, name: string): number | undefined {
  return reader.integer(name, -MAX_INT - 1, MAX_INT);
}

export function readDecimal(reader: PropertyReader, name: string): number | undefined {
  const value = reader.number(name, -MAX_DECIMAL, MAX_DECIMAL);
  return value === undefined ? undefined : Math.round(value * DECIMAL_SCALE) | 0;
}

/**
 * Reads a Tiled property as a value of a script type. An `int` may also be written in seconds, such as
 * "1.5s".
 */
export function readPropertyValue(
  owner: ScriptOwner,
  reader: PropertyReader,
  property: Property,
  type: TypeDefinition,
): Value | undefined {
  const { name } = property;
  if (type.name === 'int') {
    const seconds =
      property.type === 'string' ? /^(\d{1,6}(\.\d+)?)s$/.exec(foldName(property.value))?.[1] : undefined;
    return seconds ? Math.round(Number(seconds) * TICKS_PER_SECOND) : readInt(reader, name);
  }
  if (type.name === 'decimal') return readDecimal(reader, name);
  if (type.name === 'bool') return reader.flag(name);
  if (type.name === 'actor' || type.name === 'spot')
    return readObjectReference(owner, reader, property, type);
  if (type.names) return readName(sourceOf(owner, property, ''), reader, property, type);
  const isText = type.name === 'text' && ['string', 'int', 'float'].includes(property.type);
  return isText
    ? literalText(formatValue(property.value as string | number).replaceAll('\r\n', '\n'))
    : reader.reportWrongValue(property, type.noun);
}

function readListOrRecord(
  scripts: Scripts,
  owner: ScriptOwner,
  reader: PropertyReader,
  property: Property,
  type: Type,
): Value | undefined {
  const { vocabulary } = scripts.compilation;
  const context = { vocabulary, source: sourceOf(owner, property, ''), objects: owner.objectIndex().objects };
  const value = scripts.readListOrRecord!(context, type, property);
  return typeof value === 'string'
    ? reader.reportWrongValue(property, definitionOf(vocabulary, type).noun, value)
    : value;
}

function sourceOf({ label }: ScriptOwner, { at }: Property, text: string): Source {
  return {
    text,
    label,
    file: at.file,
    firstLine: at.text?.line ?? at.line,
    spansLines: at.text?.spansLines ?? false,
    library: false,
  };
}

function readClassProperties(
  { scripts }: Catalogue,
  owner: ScriptOwner,
  script: EventScript,
  reader: PropertyReader,
  diagnostics: Diagnostic[],
): Value[] {
  const { label } = owner;
  const diagnosersByType = new Map<string, ScriptLiteral['diagnose']>();
  const values = script.properties.map((declared) => {
    const { vocabulary } = scripts.compilation;
    const type = definitionOf(vocabulary, declared.type);
    const property = reader.find(declared.name);
    const defaultValue = defaultValueOf(declared, owner);
    if (declared.type === UNKNOWN) return null;
    if (property === undefined && defaultValue === undefined)
      diagnostics.push(
        error(
          owner.at,
          `${label}: it needs the property "${declared.name}", which is ${type.noun}. Add it in Tiled.`,
        ),
      );
    const value =
      property === undefined || property.customType === DEFAULT_MARKER
        ? undefined
        : hasParts(declared.type)
          ? readListOrRecord(scripts, owner, reader, property, declared.type)
          : readPropertyValue(owner, reader, property, type);
    if (property === undefined || value === undefined) return defaultValue ?? type.blank;
    const { file, line } = property.at;
    const diagnose: ScriptLiteral['diagnose'] = (severity, message) => ({
      file,
      line,
      severity,
      message: `${label}, property "${property.name}": ${message}`,
    });
    // A handler such as `on signal opens_on` refers to the property by its index.
    const isHandled = script.handlers.some(
      ({ argument }) => argument === script.properties.indexOf(declared),
    );
    forEachLeaf(declared.type, value, (leafType, leaf) =>
      scripts.literals.push({
        type: leafType.name,
        value: leaf,
        isHandled,
        property: declared.key,
        library: false,
        at: property.at,
        label,
        ownerMap: owner.map,
        diagnose,
      }),
    );
    diagnosersByType.set(type.name, diagnose);
    return value;
  });
  // If the class has exactly one map property and one place property, they are where the event sends the
  // hero.
  const [maps, places] = ['map', 'place'].map((typeName) =>
    values.filter((_, index) => script.properties[index]!.type.name === typeName),
  );
  if (maps!.length === 1 && places!.length === 1 && diagnosersByType.has('place'))
    scripts.arrivals.push({
      map: formatValue(maps![0]!) || owner.map,
      place: formatValue(places![0]!),
      diagnose: diagnosersByType.get('place')!,
    });
  return values;
}

/**
 * Compiles an object's script. Returns undefined if the object has neither a script class nor a `script`
 * property.
 */
export function buildObjectScript(
  catalogue: Catalogue,
  owner: ScriptOwner,
  reader: PropertyReader,
  diagnostics: Diagnostic[],
): ScriptedObject | undefined {
  const { compilation, program, mapsBySource } = catalogue.scripts;
  const inherited = program.scripts[owner.script ?? -1];
  const properties = inherited ? readClassProperties(catalogue, owner, inherited, reader, diagnostics) : [];
  const scriptProperty = reader.find('script');
  let { script } = owner;
  if (scriptProperty && scriptProperty.type !== 'string') {
    reader.reportWrongValue(scriptProperty, 'the text of a script, in a property of type string');
  } else if (scriptProperty && checkScriptLength(scriptProperty.value, scriptProperty.at, diagnostics)) {
    const source = sourceOf(owner, scriptProperty, scriptProperty.value);
    mapsBySource.set(source, owner.map);
    script = compileObject(compilation, source, inherited ?? emptyScript('event'), owner.objectIndex().names);
  }
  return script === undefined
    ? undefined
    : { script, properties, label: owner.label, file: owner.at.file, line: owner.at.line };
}
