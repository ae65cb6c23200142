// Parses a game's script files into declarations, without the bodies that have an outline.

import { findHiddenKeywords, parseFile } from '../parse/parse.ts';
import type { Declaration, LineRange } from '../parse/syntax.ts';
import { foldName, type Source } from '../source.ts';
import type { Outline } from './outline.ts';
import type { Compilation, ParsedDeclaration } from '../compile/scope.ts';

const NO_NAMES: ReadonlyMap<string, never> = new Map<string, never>();

/** Returns a declaration's lines without the statements of its handlers. */
function linesAroundBodies({ line, lineCount, bodies }: Outline): LineRange[] {
  const starts = [0, ...bodies.map(({ last }) => last)];
  return starts.map((start, n) => ({
    first: line + start,
    last: line + (bodies[n]?.bodyLine ?? lineCount) - 1,
  }));
}

function parseSource(
  compilation: Compilation,
  source: Source,
  outlines: readonly Outline[],
): ParsedDeclaration[] {
  const namespace = source.library ? compilation.library : compilation.game;
  const declarations: ParsedDeclaration[] = [];
  const add = (syntax: Declaration, lines: LineRange, outline?: Outline): void => {
    const within = 'name' in syntax ? `${syntax.kind} "${syntax.name.text}"` : '';
    const context = { compilation, source, within, namedObjects: NO_NAMES, members: NO_NAMES, outline };
    declarations.push({ syntax, lines, context, namespace });
  };
  const parse = (ranges: readonly LineRange[], outline?: Outline): void => {
    for (const { syntax, lines } of parseFile(source, compilation, compilation.problems, ranges))
      add(syntax, lines, outline);
  };
  let first = 1;
  for (const outline of outlines) {
    const { line, lineCount, name: text } = outline;
    if (line > first) parse([{ first, last: line - 1 }]);
    first = line + lineCount;
    if (text === undefined) {
      parse(linesAroundBodies(outline), outline);
    } else {
      const name = { line, column: 1, text, key: foldName(text) };
      add(
        { kind: 'common', name, parameters: [], returns: undefined, body: [], bodyLine: line },
        { first: line, last: first - 1 },
        outline,
      );
    }
  }
  parse([{ first, last: Infinity }]);
  return declarations;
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
  for (const keyword of findHiddenKeywords(sources)) compilation.hiddenKeywords.add(keyword);
  return sources.flatMap((source) => parseSource(compilation, source, outlinesOf(source)));
}
