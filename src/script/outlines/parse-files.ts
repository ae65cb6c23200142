// Parses a game's script files into declarations, without the bodies that have an outline.

import { findHiddenKeywords, parseFile, rawLinesOf } from '../parse/parse.ts';
import type { LineRange } from '../parse/syntax.ts';
import { foldName, type Source } from '../source.ts';
import type { Outline } from './outline.ts';
import type { Compilation, ParsedDeclaration } from '../compile/scope.ts';

interface Part extends Pick<ParsedDeclaration, 'syntax' | 'lines'> {
  readonly within: string;
  readonly outlineIndex?: number | undefined;
}

const PARSED = new WeakMap<Source, { readonly key: string; readonly parts: readonly Part[] }>();
const HIDDEN_KEYWORDS = new WeakMap<Source, readonly string[]>();
const NO_NAMES: ReadonlyMap<string, never> = new Map<string, never>();

/** Returns a declaration's lines without the statements of its handlers. */
function linesAroundBodies({ line, lineCount, bodies }: Outline): LineRange[] {
  const starts = [0, ...bodies.map(({ last }) => last)];
  return starts.map((start, n) => ({
    first: line + start,
    last: line + (bodies[n]?.bodyLine ?? lineCount) - 1,
  }));
}

/** A common event with an outline has only its name. */
function standInFor({ line, lineCount }: Outline, text: string): Part {
  const name = { line, column: 1, text, key: foldName(text) };
  const syntax = {
    kind: 'common',
    name,
    parameters: [],
    returns: undefined,
    body: [],
    bodyLine: line,
  } as const;
  return { syntax, lines: { first: line, last: line + lineCount - 1 }, within: `common "${text}"` };
}

function parseAround(compilation: Compilation, source: Source, outlines: readonly Outline[]): Part[] {
  const parts: Part[] = [];
  const parse = (ranges: readonly LineRange[], outlineIndex?: number): void => {
    for (const { syntax, lines } of parseFile(source, compilation, compilation.problems, ranges)) {
      const within = 'name' in syntax ? `${syntax.kind} "${syntax.name.text}"` : '';
      parts.push({ syntax, lines, within, outlineIndex });
    }
  };
  const rawLines = rawLinesOf(source);
  let first = 1;
  for (const [outlineIndex, outline] of outlines.entries()) {
    while (first < outline.line && rawLines[first - 1] === '') first++;
    if (first < outline.line) parse([{ first, last: outline.line - 1 }]);
    first = outline.line + outline.lineCount;
    if (outline.name === undefined) parse(linesAroundBodies(outline), outlineIndex);
    else parts.push({ ...standInFor(outline, outline.name), outlineIndex });
  }
  parse([{ first, last: Infinity }]);
  return parts;
}

/** A live reload has the same object for a file that has not been edited, which is then not parsed again. */
function parseOnce(compilation: Compilation, source: Source, outlines: readonly Outline[]): readonly Part[] {
  const { hiddenKeywords, problems } = compilation;
  const key = [...hiddenKeywords, ...outlines.map(({ line }) => line)].join();
  const earlier = PARSED.get(source);
  if (earlier?.key === key) return earlier.parts;
  const problemCount = problems.length;
  const parts = parseAround(compilation, source, outlines);
  // The syntax of a whole file is large, and the next load will have outlines for it.
  if (problems.length === problemCount && outlines.length > 0) PARSED.set(source, { key, parts });
  return parts;
}

/**
 * Parses the script files. The loader then opens the file of each table, and calls `compileFiles`. `outlinesOf`
 * returns the outlines that still fit a file, in the order of their lines.
 */
export function parseFiles(
  compilation: Compilation,
  sources: readonly Source[],
  outlinesOf: (source: Source) => readonly Outline[] = () => [],
): ParsedDeclaration[] {
  for (const source of sources) {
    if (!HIDDEN_KEYWORDS.has(source)) HIDDEN_KEYWORDS.set(source, findHiddenKeywords(source));
    for (const keyword of HIDDEN_KEYWORDS.get(source)!) compilation.hiddenKeywords.add(keyword);
  }
  return sources.flatMap((source) => {
    const outlines = outlinesOf(source);
    const namespace = source.library ? compilation.library : compilation.game;
    return parseOnce(compilation, source, outlines).map(({ syntax, lines, within, outlineIndex }) => {
      const outline = outlineIndex === undefined ? undefined : outlines[outlineIndex];
      const context = { compilation, source, within, namedObjects: NO_NAMES, members: NO_NAMES, outline };
      return { syntax, lines, context, namespace };
    });
  });
}
