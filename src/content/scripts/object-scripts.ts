// Gives an object the script of its class, the values of that class's properties, and its own script on top.

import { error, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { nearestName, suggest } from '../../diagnostics/suggestions.ts';
import type { Scripted } from '../../events/story.ts';
import { emptyScript } from '../../script/compile/compile-event.ts';
import { compileObject } from '../../script/compile/compiler.ts';
import type { ClassProperty as Declared, EventScript } from '../../script/program.ts';
import { foldName, type Source } from '../../script/source.ts';
import { literalText, showValue } from '../../script/text.ts';
import { DECIMAL_SCALE, LARGEST_INT, type Value } from '../../script/values.ts';
import type { Type } from '../../script/vocabulary.ts';
import type { Property } from '../../tiled/model.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Landmarks } from '../maps/landmarks.ts';
import type { PropertyReader } from '../properties.ts';
import { fitsInScript, type Named } from './scripts.ts';

/** An object that may have a script. */
export interface Holder {
  readonly label: string;
  readonly at: Place;
  readonly map: string;
  /** The script of its class, if that is a declared one. */
  readonly script: number | undefined;
  readonly isTile: boolean;
  readonly landmarks: () => Landmarks;
}

const LARGEST_DECIMAL = Math.floor(LARGEST_INT / DECIMAL_SCALE);
/** Marks a property that stands for its class's default. */
const DEFAULT = '(default)';

/** An object that is placed as a tile shows that tile, and not its class's sprite. */
function usualOf(
  { key, type, defaultValue: usual }: Declared,
  { isTile }: Pick<Holder, 'isTile'>,
): Value | undefined {
  return isTile && key === 'sprite' && type === 'sprite' ? '' : usual;
}

/**
 * A class's defaults as Tiled properties, so that one which is also the engine's, such as `hp`, takes effect. A wrong
 * value for a `vital` one is an error, except where another engine's map only shares a class name with the library.
 */
export function classProperties(
  { scripts, written }: Catalogue,
  holder: Pick<Holder, 'script' | 'isTile' | 'at'>,
): { defaults: Property[]; vital: string[] } {
  const { properties = [], library = false } = scripts.program.scripts[holder.script ?? -1] ?? {};
  const defaults = properties.flatMap((declared): Property[] => {
    const usual = usualOf(declared, holder);
    if (usual === undefined || declared.type === 'actor' || declared.type === 'spot') return [];
    const value = declared.type === 'decimal' ? String(Number(usual) / DECIMAL_SCALE) : showValue(usual);
    return [{ name: declared.name, type: 'string', value, customType: DEFAULT, at: holder.at }];
  });
  return { defaults, vital: library && !written ? [] : properties.map(({ name }) => name) };
}

function readObject(
  holder: Holder,
  reader: PropertyReader,
  property: Property,
  type: Type,
): Value | undefined {
  const { marks } = holder.landmarks();
  const usable = marks.filter(({ actor }) => type.name === 'spot' || actor !== undefined);
  const written = property.type === 'string' ? foldName(property.value) : undefined;
  const mark = usable.find(({ id, name }) =>
    written === undefined ? id === property.value : foldName(name) === written,
  );
  if (mark) return type.name === 'spot' ? mark.spot : mark.actor;
  if (written === 'none') return type.blank;
  const names = [...new Set(usable.map(({ name }) => name))].filter((name) => name !== '');
  const wanted = type.name === 'spot' ? 'an object of this map' : 'an event or enemy of this map';
  return reader.refuse(property, wanted, written === undefined ? '' : suggest(written, names));
}

function readName(source: Source, reader: PropertyReader, property: Property, type: Type): Value | undefined {
  const names = type.names!;
  if (property.type === 'file' && type.name === 'map') return property.value;
  const colour = property.type === 'color' && property.value;
  const written = colour
    ? `#${[colour.r, colour.g, colour.b].map((part) => part.toString(16).padStart(2, '0')).join('')}`
    : reader.text(property.name);
  if (written === undefined) return undefined;
  if (type.optional && foldName(written) === 'none') return type.blank;
  const near = (): string | undefined => nearestName(written, names.known());
  return (
    names.find(written, source) ??
    reader.refuse(property, type.noun, near() ? `Did you mean "${near()}"?` : names.advice)
  );
}

export function readInt(reader: PropertyReader, name: string): number | undefined {
  return reader.whole(name, -LARGEST_INT - 1, LARGEST_INT);
}

export function readDecimal(reader: PropertyReader, name: string): number | undefined {
  const amount = reader.amount(name, -LARGEST_DECIMAL, LARGEST_DECIMAL);
  return amount === undefined ? undefined : Math.round(amount * DECIMAL_SCALE) | 0;
}

function readValue(
  holder: Holder,
  reader: PropertyReader,
  property: Property,
  type: Type,
): Value | undefined {
  const { name } = property;
  if (type.name === 'int') {
    const seconds =
      property.type === 'string' ? /^(\d{1,6}(\.\d+)?)s$/.exec(foldName(property.value))?.[1] : undefined;
    return seconds ? Math.round(Number(seconds) * TICKS_PER_SECOND) : readInt(reader, name);
  }
  if (type.name === 'decimal') return readDecimal(reader, name);
  if (type.name === 'bool') return reader.flag(name);
  if (type.name === 'actor' || type.name === 'spot') return readObject(holder, reader, property, type);
  if (type.names) return readName(sourceOf(holder, property, ''), reader, property, type);
  const words = type.name === 'text' && ['string', 'int', 'float'].includes(property.type);
  return words
    ? literalText(showValue(property.value as string | number).replaceAll('\r\n', '\n'))
    : reader.refuse(property, type.noun);
}

function sourceOf({ label }: Holder, { at }: Property, text: string): Source {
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
  holder: Holder,
  script: EventScript,
  reader: PropertyReader,
  diagnostics: Diagnostic[],
): Value[] {
  const { label } = holder;
  const tellers = new Map<string, Named['tell']>();
  const values = script.properties.map((declared) => {
    const type = scripts.compilation.vocabulary.types.get(declared.type);
    const property = reader.find(declared.name);
    const usual = usualOf(declared, holder);
    if (type === undefined) return null;
    if (property === undefined && usual === undefined)
      diagnostics.push(
        error(
          holder.at,
          `${label}: it needs the property "${declared.name}", which is ${type.noun}. Add it in Tiled.`,
        ),
      );
    const value =
      property && property.customType !== DEFAULT ? readValue(holder, reader, property, type) : undefined;
    if (property === undefined || value === undefined) return usual ?? type.blank;
    const { file, line } = property.at;
    const tell: Named['tell'] = (severity, message) => ({
      file,
      line,
      severity,
      message: `${label}, property "${property.name}": ${message}`,
    });
    const answered = script.handlers.some(({ argument }) => argument === script.properties.indexOf(declared));
    scripts.named.push({
      type: type.name,
      value,
      answered,
      property: declared.key,
      library: false,
      at: property.at,
      label,
      home: holder.map,
      tell,
    });
    tellers.set(type.name, tell);
    return value;
  });
  // One map and one place among the properties are where the event sends the hero.
  const [map, place] = ['map', 'place'].map((wanted) =>
    values.filter((_, n) => script.properties[n]!.type === wanted),
  );
  if (map!.length === 1 && place!.length === 1 && tellers.has('place'))
    scripts.arrivals.push({
      map: showValue(map![0]!) || holder.map,
      place: showValue(place![0]!),
      tell: tellers.get('place')!,
    });
  return values;
}

/** None for an object with no declared class and no script. */
export function scriptFor(
  catalogue: Catalogue,
  holder: Holder,
  reader: PropertyReader,
  diagnostics: Diagnostic[],
): Scripted | undefined {
  const { compilation, program, homes } = catalogue.scripts;
  const inherited = program.scripts[holder.script ?? -1];
  const properties = inherited ? readClassProperties(catalogue, holder, inherited, reader, diagnostics) : [];
  const own = reader.find('script');
  let { script } = holder;
  if (own && own.type !== 'string') {
    reader.refuse(own, 'the text of a script, in a property of type string');
  } else if (own && fitsInScript(own.value, own.at, diagnostics)) {
    const source = sourceOf(holder, own, own.value);
    homes.set(source, holder.map);
    script = compileObject(compilation, source, inherited ?? emptyScript('event'), holder.landmarks().names);
  }
  return script === undefined
    ? undefined
    : { script, properties, label: holder.label, file: holder.at.file, line: holder.at.line };
}
