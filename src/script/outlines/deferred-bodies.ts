// Stands in for the bodies that have an outline. Each gets its routine's index and effects at once, and its notes are
// recorded at the moment that compiling it would have recorded them, so the program is the same as without outlines.

import { parseFile, parseObjectScript } from '../parse/parse.ts';
import type { Block, BodySyntax, CommonSyntax, LineRange, Name } from '../parse/syntax.ts';
import type { Routine } from '../program.ts';
import { VOID } from '../types.ts';
import { declareCommon, MAX_INFERENCE_DEPTH } from '../compile/compile-common.ts';
import { createFindings } from '../compile/findings.ts';
import type { BodyOutline, Note } from './outline.ts';
import { decodeType } from './type-text.ts';
import {
  addRoutine,
  createRoutine,
  findIn,
  namespacesOf,
  reportProblem,
  type CommonEvent,
  type Compilation,
  type SourceContext,
} from '../compile/scope.ts';

const QUIET_COMPILATIONS = new WeakMap<Compilation, Compilation>();

function linesOf({ outline }: SourceContext, { first, last }: BodyOutline): LineRange[] {
  return [{ first: outline!.line + first, last: outline!.line + last }];
}

/** A body was checked when its outline was made, so what compiling it now records is dropped. */
function withoutFindings(context: SourceContext): SourceContext {
  const { compilation } = context;
  if (!QUIET_COMPILATIONS.has(compilation)) QUIET_COMPILATIONS.set(compilation, { ...compilation });
  return { ...context, compilation: Object.assign(QUIET_COMPILATIONS.get(compilation)!, createFindings()) };
}

function replayNote(context: SourceContext, routine: Routine, note: Note): void {
  const { compilation, source, within, outline } = context;
  const at = { source, within, line: outline!.line + note.line, column: note.column };
  if (note.kind === 'mention') {
    compilation.mentions.push({ ...at, type: note.type, value: note.value, isHandled: false });
  } else if (note.kind === 'use') {
    const { command, args, inWaitUntil } = note;
    const use = { command, args, inWaitUntil, routine, pc: 0, terms: [], targetsOtherActor: false };
    compilation.uses.push({ ...at, ...use });
  } else {
    const tables = namespacesOf(context).map(({ commons }) => commons);
    if (findIn(tables, note.callee)?.returns() === undefined)
      reportProblem(context, at, `What "${note.callee}" gives back cannot be told yet.`);
  }
}

/** Puts off the routine of a handler or a route. `compile` is called when it first runs. */
export function deferBody(
  context: SourceContext,
  routine: Routine,
  body: BodyOutline,
  compile: (context: SourceContext, block: Block) => void,
): void {
  routine.effects = body.effects;
  routine.compile = () => {
    const [syntax] = parseObjectScript(context.source, context.compilation, [], linesOf(context, body));
    compile(withoutFindings(context), (syntax as BodySyntax).body);
  };
  for (const note of body.notes ?? []) replayNote(context, routine, note);
}

/** Like `declareCommon`. Even its first line is parsed only when a caller needs its parameters. */
export function deferCommon(
  context: SourceContext,
  name: Name,
  inferring: CommonEvent[],
): [CommonEvent, () => void] {
  const { bodies, result, isInferred = false } = context.outline!;
  const body = bodies[0]!;
  const { notes = [], bodyLine } = body;
  const routine = createRoutine(context);
  const index = addRoutine(context.compilation, routine);
  let declared: ReturnType<typeof declareCommon> | undefined;
  const declare = (): ReturnType<typeof declareCommon> => {
    if (declared) return declared;
    const [parsed] = parseFile(context.source, context.compilation, [], linesOf(context, body));
    const syntax = parsed!.syntax as CommonSyntax;
    return (declared = declareCommon(withoutFindings(context), syntax, [], { routine, index }));
  };
  routine.effects = body.effects;
  routine.compile = () => declare()[1]();
  for (const note of notes) if (note.line < bodyLine) replayNote(context, routine, note);

  let [started, hasResultType] = [false, !isInferred];
  const replay = (): void => {
    if (started) return;
    started = true;
    inferring.push(common);
    for (const note of notes) {
      hasResultType ||= note.kind === 'inference' && note.hadResultType;
      if (note.line >= bodyLine) replayNote(context, routine, note);
    }
    hasResultType = true;
    inferring.pop();
  };
  const common: CommonEvent = {
    name: name.text,
    routine: index,
    isInferred,
    parameters: () => declare()[0].parameters(),
    returns() {
      if (result === undefined) return VOID;
      if (!hasResultType && inferring.length < MAX_INFERENCE_DEPTH) replay();
      return hasResultType ? decodeType(context.compilation, result) : undefined;
    },
  };
  return [common, replay];
}
