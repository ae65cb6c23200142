// Reads a .world file, which places maps next to each other.

import { hasError, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { ReadFile, WorldMap } from '../model.ts';
import { childrenOf, type Element } from '../parse/element.ts';
import { resolvePath } from '../paths.ts';
import { diagnosticOf, quote, quotePath } from '../report.ts';
import { readNumber, readText, toNumber } from './attributes.ts';
import { createReadContext, reportError, reportWarning, type ReadContext } from './context.ts';
import { openDocument } from './documents.ts';

const MAX_PATTERNS = 100;
const MAX_PATTERN_LENGTH = 1000;
/** In one pattern, a repeat is `*`, `+` or `{n,`, and a choice is `?` or `|`. */
const MAX_REPEATS = 5;
const MAX_REPEATS_AND_CHOICES = 10;

/**
 * Reads the positions of a world's maps without opening them. The world's patterns are matched against
 * `siblings`, the names of the files in its folder. Bad input produces diagnostics, and after an error `maps` is
 * empty.
 */
export async function readWorld(
  path: string,
  read: ReadFile,
  siblings?: readonly string[],
): Promise<{ maps: WorldMap[]; diagnostics: Diagnostic[] }> {
  const context = createReadContext();
  const { diagnostics } = context;
  try {
    const file = resolvePath('', path);
    const root = await openDocument(context, read, {
      kind: 'world',
      path: file,
      from: { file, line: 1 },
      what: 'the world',
    });
    const maps = root ? placeMaps(context, root, siblings) : [];
    return { maps: hasError(diagnostics) ? [] : maps, diagnostics };
  } catch (thrown) {
    return { maps: [], diagnostics: [...diagnostics, diagnosticOf(thrown)] };
  }
}

/** A size is only Tiled's note of what the map's file says, so an invalid one counts as not given. */
function readSize(element: Element, name: string): number {
  const node = element.get(name);
  return Math.max(0, (node && toNumber(node)) ?? 0);
}

function placeMaps(context: ReadContext, root: Element, siblings: readonly string[] | undefined): WorldMap[] {
  const maps = new Map<string, WorldMap>();
  for (const element of childrenOf(root, 'map')) {
    const name = readText(context, element, 'fileName');
    const path = resolvePath(root.at.file, name);
    const worldMap = {
      path,
      x: readNumber(context, element, 'x'),
      y: readNumber(context, element, 'y'),
      width: readSize(element, 'width'),
      height: readSize(element, 'height'),
      at: element.at,
    };
    if (name === '') reportError(context, element, 'a map has no "fileName". Add it, or remove the entry.');
    else if (!maps.has(path)) maps.set(path, worldMap);
    else
      reportWarning(
        context,
        element,
        `${quotePath(path)} is placed twice, and only the first place counts. Remove one of them.`,
      );
  }

  const patterns = childrenOf(root, 'pattern');
  if (patterns.length > MAX_PATTERNS) {
    reportError(
      context,
      root,
      `it has more than ${MAX_PATTERNS} patterns, which is the limit. List the maps under "maps" instead.`,
      'patterns',
    );
    return [];
  }
  for (const map of patterns.flatMap((pattern) => matchPattern(context, pattern, siblings))) {
    if (!maps.has(map.path)) maps.set(map.path, map);
  }
  return [...maps.values()];
}

function matchPattern(
  context: ReadContext,
  element: Element,
  siblings: readonly string[] | undefined,
): WorldMap[] {
  const source = readText(context, element, 'regexp');
  const step = {
    x: readNumber(context, element, 'multiplierX', 1),
    y: readNumber(context, element, 'multiplierY', 1),
  };
  const offset = { x: readNumber(context, element, 'offsetX'), y: readNumber(context, element, 'offsetY') };
  const size = {
    width: readSize(element, 'mapWidth') || Math.abs(step.x),
    height: readSize(element, 'mapHeight') || Math.abs(step.y),
  };
  const pattern = compilePattern(source);
  if (typeof pattern === 'string') {
    reportError(
      context,
      element,
      `the pattern ${quote(source)} ${pattern}. Write it like "map-(\\\\d+)-(\\\\d+)\\\\.tmx".`,
      'regexp',
    );
    return [];
  }

  const maps = (siblings ?? []).toSorted().flatMap((name): WorldMap[] => {
    const match = pattern.exec(name);
    if (!match) return [];
    const [column = NaN, row = NaN] = match
      .slice(1)
      .map((digits) => (/^[+-]?\d{1,9}$/.test(digits) ? Number(digits) : NaN));
    if (Number.isNaN(column + row)) {
      reportWarning(
        context,
        element,
        `the pattern finds no two whole numbers in ${quotePath(name)}, so it is left out. Rename the file, or narrow the pattern.`,
        'regexp',
      );
      return [];
    }
    const { at } = element;
    return [
      {
        path: resolvePath(at.file, name),
        x: column * step.x + offset.x,
        y: row * step.y + offset.y,
        ...size,
        at,
      },
    ];
  });
  if (maps.length === 0) {
    const cause = siblings
      ? "matches no map in the world's folder"
      : 'cannot be matched, since the folder was not listed';
    reportWarning(
      context,
      element,
      `the pattern ${quote(source)} ${cause}. Correct it, or list the maps under "maps".`,
      'regexp',
    );
  }
  return maps;
}

/** Returns the regular expression, or the end of a sentence that says what is wrong with it. */
function compilePattern(source: string): RegExp | string {
  // A match cannot be interrupted, so a pattern whose form could backtrack for minutes is refused.
  const simplified = source
    .replaceAll(/\\./g, 'x')
    .slice(0, MAX_PATTERN_LENGTH)
    .replaceAll(/\[[^\]]*\]/g, 'x')
    .replaceAll('(?', '(');
  const repeats = simplified.match(/[*+]|\{\d*,/g)?.length ?? 0;
  const choices = simplified.match(/[?|]/g)?.length ?? 0;
  if (
    source.length > MAX_PATTERN_LENGTH ||
    /\)[*+{]/.test(simplified) ||
    repeats > MAX_REPEATS ||
    repeats + choices > MAX_REPEATS_AND_CHOICES
  ) {
    return 'repeats a group or has too many repeats, which could take too long to match';
  }
  try {
    const pattern = new RegExp(source);
    // With an empty alternative the pattern always matches, and the match has one entry for each group.
    const groups = (new RegExp(`|${source}`).exec('')?.length ?? 1) - 1;
    return groups === 2 ? pattern : 'must have two groups in round brackets, for x and y';
  } catch {
    return 'is not a valid regular expression';
  }
}
