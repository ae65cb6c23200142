// Makes the outline of each common event, class and handler of the script files that has just been compiled.

import type { BodySyntax, Declaration } from '../parse/syntax.ts';
import type { Routine } from '../program.ts';
import type { Source } from '../source.ts';
import { VOID } from '../types.ts';
import type { CommandUse, Mention, SourceLocation } from '../compile/findings.ts';
import type { BodyOutline, Note, Outline } from './outline.ts';
import { encodeType } from './type-text.ts';
import type { Compilation, ParsedDeclaration } from '../compile/scope.ts';

/** Picks the findings that an outline keeps as notes. */
export interface NoteFilter {
  readonly mention: (mention: Mention) => boolean;
  readonly use: (use: CommandUse) => boolean;
}

interface NoteList {
  /** The first line of the declaration. */
  readonly origin: number;
  readonly notes: Note[];
}

function bodiesOf(syntax: Declaration): BodySyntax[] {
  if (syntax.kind === 'on') return [syntax];
  return 'members' in syntax ? syntax.members.filter((member) => 'body' in member) : [];
}

/** Adds each finding to the list of the body that its line is in, if any. */
function collectNotes(
  { mentions, uses, inferences }: Compilation,
  keeps: NoteFilter,
  listsByLine: ReadonlyMap<Source, ReadonlyMap<number, NoteList>>,
): void {
  const add = (
    { source, line, column }: SourceLocation,
    create: (at: Pick<Note, 'line' | 'column'>) => Note,
  ): void => {
    const list = listsByLine.get(source)?.get(line);
    list?.notes.push(create({ line: line - list.origin, column }));
  };
  let next = 0;
  const addMentionsUpTo = (count: number): void => {
    for (const mention of mentions.slice(next, (next = count)).filter(keeps.mention))
      add(mention, (at) => ({ ...at, kind: 'mention', type: mention.type, value: mention.value }));
  };
  // An inference may compile another body in the middle of this one, so its place among the mentions matters.
  for (const inference of inferences) {
    const { callee, hadResultType, mentionCount } = inference;
    addMentionsUpTo(mentionCount);
    add(inference, (at) => ({ ...at, kind: 'inference', callee, hadResultType }));
  }
  addMentionsUpTo(mentions.length);
  for (const use of uses.filter(keeps.use)) {
    const { command, inWaitUntil } = use;
    add(use, (at) => ({
      ...at,
      kind: 'use',
      command,
      args: use.args.map((arg) => arg ?? null),
      inWaitUntil,
    }));
  }
}

/** Call this right after `compileFiles`, if that found no problem. A declaration with no body gets no outline. */
export function makeOutlines(
  compilation: Compilation,
  declarations: readonly ParsedDeclaration[],
  keeps: NoteFilter,
): Map<ParsedDeclaration, Outline> {
  const listsByLine = new Map<Source, Map<number, NoteList>>();
  const outlines = new Map<ParsedDeclaration, Outline>();
  for (const declaration of declarations) {
    const { syntax, lines, context, namespace } = declaration;
    const origin = lines.first;
    const lists = listsByLine.get(context.source) ?? new Map<number, NoteList>();
    listsByLine.set(context.source, lists);
    /** Findings before `firstNoted` are recorded again by each load, so they need no notes. */
    const outlineBody = (
      { lines: { first, last }, bodyLine }: Pick<BodySyntax, 'lines' | 'bodyLine'>,
      { effects }: Routine,
      firstNoted: number,
    ): BodyOutline => {
      const list = { origin, notes: [] };
      for (let line = firstNoted; line <= last; line++) lists.set(line, list);
      const { notes } = list;
      return { first: first - origin, bodyLine: bodyLine - origin, last: last - origin, effects, notes };
    };
    const place = { line: origin, lineCount: lines.last - origin + 1 };
    if (syntax.kind === 'common') {
      const { name, routine, isInferred, returns } = namespace.commons.get(syntax.name.key)!;
      const bodies = [
        outlineBody({ lines, bodyLine: syntax.bodyLine }, compilation.program.routines[routine]!, origin),
      ];
      const result = returns() === VOID ? {} : { result: encodeType(returns()!), isInferred };
      outlines.set(declaration, { ...place, bodies, name, ...result });
    } else {
      const bodies = bodiesOf(syntax).map((handler) =>
        outlineBody(handler, compilation.bodyRoutines.get(handler)!, handler.bodyLine),
      );
      if (bodies.length > 0) outlines.set(declaration, { ...place, bodies });
    }
  }
  collectNotes(compilation, keeps, listsByLine);
  return outlines;
}
