// Works out which frame of the drawing each cell of an Aseprite sheet shows. Split Layers, Split Tags and Ignore
// Empty all add or drop cells, while the tags go on counting the drawing's frames. Only the cells' names say
// what happened. By default a name is "{title} ({layer}) #{tag} {frame}.{extension}", less the parts that do
// not apply.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { AsepriteSheet, AsepriteTag, SheetCell } from './aseprite-file.ts';

export interface TimelineCell {
  readonly cell: SheetCell;
  /** Undefined unless the layers are split. */
  readonly layer: string | undefined;
}

/** The cells of each frame by its number, bottom layer first. A frame that was not exported has no entry. */
export type Timeline = ReadonlyMap<number, readonly TimelineCell[]>;

interface NamedCell extends TimelineCell {
  /** The name after "#", if that is a tag's. */
  readonly tag: string | undefined;
  /** The frame number as written, which is empty if there is none. */
  readonly digits: string;
  /** The name without its frame number. */
  readonly stem: string;
}

/** Before 1.2.35 and 1.3-beta15, Ignore Empty also renumbered the tags, so that they counted cells. */
const TAGS_COUNT_CELLS = /^1\.([01]\b|2(-|$|\.([12]?\d|3[0-4])\b)|3-beta(\d|1[0-4])\b)/;
const EXTENSION = /\.[a-z]\w*$/i;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

function longestFirst(named: readonly { readonly name: string }[]): string[] {
  return named.map(({ name }) => name).toSorted((a, b) => b.length - a.length);
}

function containsName(text: string, name: string): boolean {
  const start = text.lastIndexOf(name);
  return start >= 0 && !WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(start + name.length));
}

/** Returns each cell's layer, if the names show that there are several. */
function findLayers(stems: readonly string[], sheet: AsepriteSheet): (string | undefined)[] {
  const listed = longestFirst(sheet.layers);
  // The title may have brackets of its own, so the layer starts at the last bracket that all names share.
  const shared = stems.reduce((prefix, stem) => {
    while (!stem.startsWith(prefix)) prefix = prefix.slice(0, -1);
    return prefix;
  });
  const start = shared.lastIndexOf(' (');
  const candidates = [
    stems.map((stem) => listed.find((name) => stem.includes(`(${name})`))),
    stems.map((stem) => (start < 0 ? undefined : /^ \((.*)\)/.exec(stem.slice(start))?.[1])),
    // A name that has a tag in it may only seem to name a layer, if the two are called the same.
    stems.map((stem) =>
      listed.find((name) => containsName(stem, name) && !sheet.tags.some((tag) => tag.name === name)),
    ),
  ];
  return candidates.find((layers) => !layers.includes(undefined) && new Set(layers).size > 1) ?? [];
}

function parseNames(sheet: AsepriteSheet): NamedCell[] {
  const tagNames = longestFirst(sheet.tags);
  const parts = sheet.cells.map((cell) => {
    const name = cell.name.replace(EXTENSION, '');
    // A tag with one frame has no number after it, though its own name may end in one.
    const loneTag = tagNames.find((tag) => name.endsWith(` #${tag}`));
    const digits = loneTag === undefined ? (/(?<!\d)\d+$/.exec(name)?.[0] ?? '') : '';
    const stem = name.slice(0, name.length - digits.length).trimEnd();
    return { cell, digits, stem, tag: loneTag ?? tagNames.find((tag) => stem.endsWith(` #${tag}`)) };
  });
  const layers = findLayers(
    parts.map(({ stem, tag }) => (tag === undefined ? stem : stem.slice(0, -` #${tag}`.length))),
    sheet,
  );
  return parts.map((part, index) => ({ ...part, layer: layers[index] }));
}

function lengthOf({ from, to }: AsepriteTag): number {
  return to - from + 1;
}

/** Returns whether a cell goes on from the one before it, rather than starting another tag or file. */
function continues(cell: NamedCell, previous: NamedCell | undefined): boolean {
  return cell.stem === previous?.stem && Number(cell.digits) > Number(previous.digits);
}

/** With Split Tags, a cell's number counts from the start of the tag that it names. */
function numberByTagName(cells: readonly NamedCell[], tags: readonly AsepriteTag[]): number[] | undefined {
  const waiting = [...tags];
  const numbers: number[] = [];
  let tag: AsepriteTag | undefined;
  for (const [index, cell] of cells.entries()) {
    if (!continues(cell, cells[index - 1])) {
      // Two tags may have the same name, so each is taken only once.
      const found = waiting.findIndex(({ name }) => name === cell.tag);
      tag = found < 0 ? undefined : waiting.splice(found, 1)[0];
    }
    if (tag === undefined || Number(cell.digits) >= lengthOf(tag)) return undefined;
    numbers.push(tag.from + Number(cell.digits));
  }
  return numbers;
}

/** With Split Tags and an Item Filename of the artist's own, the cells are those of each tag in turn. */
function numberByTagOrder(cells: readonly NamedCell[], tags: readonly AsepriteTag[]): number[] | undefined {
  // Aseprite lists its tags in the order of their first frames.
  if (tags.some(({ from }, n) => from < (tags[n - 1]?.from ?? 0))) return undefined;
  if (tags.reduce((sum, tag) => sum + Math.max(0, lengthOf(tag)), 0) !== cells.length) return undefined;
  const places = tags.flatMap((tag) =>
    Array.from({ length: lengthOf(tag) }, (_, offset) => ({ tag, offset })),
  );
  const fits = places.every(({ offset }, n) => continues(cells[n]!, cells[n - 1]) === offset > 0);
  return fits ? places.map(({ tag, offset }) => tag.from + offset) : undefined;
}

/**
 * Returns the number that the names give to the drawing's first frame. Names that start at 1 either lost an
 * empty frame 0, or come from an Item Filename with "{frame1}" or "{frame001}".
 */
function firstFrameNumber(cells: readonly NamedCell[], tags: readonly AsepriteTag[]): number {
  const numbers = cells.map(({ digits }) => Number(digits)).toSorted((a, b) => a - b);
  const [first, last] = [numbers[0]!, numbers.at(-1)!];
  if (tags.every(({ to }) => to < first)) return first;
  const looksShifted = tags.some(({ from }) => from === 0) || cells[0]!.digits.startsWith('0');
  return first === 1 && looksShifted && tags.every(({ to }) => to < last) ? 1 : 0;
}

/** Warns if the tags reach only the first of several runs of cells, whose names do not say what the rest are. */
function warnOfRestart(cells: readonly NamedCell[], sheet: AsepriteSheet, diagnostics: Diagnostic[]): void {
  const restart = cells.findIndex(
    ({ digits }, index) => index > 0 && digits !== '' && Number(digits) <= Number(cells[0]!.digits),
  );
  if (restart > 0 && sheet.tags.length > 0 && sheet.tags.every(({ from }) => from < restart)) {
    const { name, at } = cells[restart]!.cell;
    const message = `The frame numbers start again at "${name}", so the tags may show the wrong frames. Export one drawing to a sheet, and turn off Split Layers and Split Tags, or leave Item Filename as it was.`;
    diagnostics.push(warning(at, message));
  }
}

/**
 * Returns a sheet with a tag for each run of cells that have one name. Some artists use no tags, and keep each
 * animation on a layer or in a file of its own.
 */
export function tagByNames(sheet: AsepriteSheet): AsepriteSheet {
  const named = parseNames(sheet);
  const starts = [...named.keys()].filter((index) => named[index]!.stem !== named[index - 1]?.stem);
  const tags = starts.map((from, index): AsepriteTag => {
    const { layer, stem, cell } = named[from]!;
    const name = layer ?? stem.replace(/^.* #|[\s_-]+$/g, '');
    return { name, from, to: (starts[index + 1] ?? named.length) - 1, direction: 'forward', at: cell.at };
  });
  return { ...sheet, tags, cells: sheet.cells.map((cell) => ({ ...cell, name: '' })) };
}

/**
 * In a sheet of several drawings, each drawing's tags count its own frames. If each has one tag over all of its
 * frames, returns the sheet with those tags moved to their cells. Otherwise returns the sheet as it is.
 */
export function joinDrawings(sheet: AsepriteSheet): AsepriteSheet {
  const joined = tagByNames(sheet);
  const fits =
    joined.tags.length > 1 &&
    joined.tags.length === sheet.tags.length &&
    sheet.tags.every((tag, n) => tag.from === 0 && lengthOf(tag) === lengthOf(joined.tags[n]!)) &&
    parseNames(sheet).every(({ layer }) => layer === undefined);
  if (!fits) return sheet;
  return { ...joined, tags: joined.tags.map(({ from, to }, n) => ({ ...sheet.tags[n]!, from, to })) };
}

export function buildTimeline(sheet: AsepriteSheet, diagnostics: Diagnostic[]): Timeline {
  const { tags, app = 'aseprite', version = '' } = sheet;
  const named = parseNames(sheet);
  const layers = [...new Set(named.map(({ layer }) => layer))];
  const firstNumber = firstFrameNumber(named, tags);
  // Another program's names may hold numbers that mean something else.
  const trustsNumbers = layers.length > 1 || (/aseprite/i.test(app) && !TAGS_COUNT_CELLS.test(version));

  const numberCells = (cells: readonly NamedCell[]): number[] => {
    const byTagName = numberByTagName(cells, tags);
    if (byTagName) return byTagName;
    const rises = cells.every(({ digits }, n) => n === 0 || Number(digits) > Number(cells[n - 1]!.digits));
    if (rises && trustsNumbers) return cells.map(({ digits }) => Number(digits) - firstNumber);
    const byTagOrder = rises ? undefined : numberByTagOrder(cells, tags);
    if (byTagOrder === undefined) warnOfRestart(cells, sheet, diagnostics);
    return byTagOrder ?? cells.map((_, index) => index);
  };
  const numbers = new Map(
    layers.flatMap((layer) => {
      const cells = named.filter((cell) => cell.layer === layer);
      return numberCells(cells).map((number, index) => [cells[index]!, number] as const);
    }),
  );

  const timeline = new Map<number, TimelineCell[]>();
  for (const cell of named) {
    const frame = timeline.get(numbers.get(cell)!) ?? [];
    // Split Tags exports a frame once for each tag that has it.
    if (!frame.some(({ layer }) => layer === cell.layer)) timeline.set(numbers.get(cell)!, [...frame, cell]);
  }
  return new Map([...timeline].toSorted(([a], [b]) => a - b));
}
