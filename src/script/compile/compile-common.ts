// Compiles common events, and checks the constant values of globals, properties and parameters.

import { copyInScript, countValues, MAX_LIST_LENGTH } from '../lists.ts';
import { createMachine } from '../machine.ts';
import { isShown } from '../parse/parse-choose.ts';
import type { Binding, Block, CommonSyntax, Statement } from '../parse/syntax.ts';
import type { DeclaredParameter, Evaluate, Routine } from '../program.ts';
import type { SourcePosition } from '../source.ts';
import { hasParts, UNKNOWN, VOID, type Type } from '../types.ts';
import { ScriptError, type Value } from '../values.ts';
import { CHANGES_GAME, WAITS } from '../vocabulary.ts';
import { checkTypeName } from './check-names.ts';
import { checkBinding, compileBlock } from './compile-statements.ts';
import { emit, recordMention } from './emit.ts';
import { compileTerm } from './evaluators.ts';
import {
  addRoutine,
  createDetachedScope,
  createRoutine,
  declareLocal,
  declareName,
  reportProblem,
  type CommonEvent,
  type Scope,
  type SourceContext,
} from './scope.ts';
import { constantTerm, unknownTerm, type Term } from './terms.ts';

/** The maximum number of common events being compiled at once in order to infer their result types. */
export const MAX_INFERENCE_DEPTH = 8;

/** The most values in one constant. Records whose defaults hold other records could otherwise double at each level. */
const MAX_CONSTANT_VALUES = MAX_LIST_LENGTH + 1;

/** Runs the commands that need no game, so that a global can start as `filled(0, 100)`. */
function foldCommands(scope: Scope, term: Term): Term {
  if (term.kind !== 'command' || !term.command.isConstant) return term;
  const args = term.args.map((arg) => foldCommands(scope, arg));
  if (args.some(({ kind }) => kind !== 'constant')) return term;
  if (args.some(({ type }) => type === UNKNOWN)) return unknownTerm(term.at);
  try {
    const machine = createMachine(scope.compilation.program, { globals: [], cells: [] });
    return constantTerm(term.type, compileTerm({ ...term, args })(machine), term.at);
  } catch (thrown) {
    if (!(thrown instanceof ScriptError)) throw thrown;
    reportProblem(scope, term.at, thrown.message);
    return unknownTerm(term.at);
  }
}

/** Returns the type and value of a global, property or parameter. The value must be a constant. */
export function checkConstantBinding(
  context: SourceContext,
  binding: Binding,
  isProperty = false,
  impliedType?: Type,
): { type: Type; value: Value } {
  const scope = createDetachedScope(context);
  const term = foldCommands(scope, checkBinding(scope, binding, impliedType));
  if (term.kind !== 'constant') {
    reportProblem(
      context,
      term.at,
      `"${binding.name.text}" must start as a plain value, such as 0, false, "text" or an item. Work out anything else in a handler.`,
    );
    return { type: term.type, value: null };
  }
  if (countValues(term.value) > MAX_CONSTANT_VALUES) {
    reportProblem(
      context,
      term.at,
      `"${binding.name.text}" starts with more than ${MAX_LIST_LENGTH.toLocaleString('en')} values, which is the limit. Fill it in a handler.`,
    );
    return { type: UNKNOWN, value: null };
  }
  if (term.type !== UNKNOWN)
    recordMention(scope, term.type, term.value, term.at, isProperty ? { property: binding.name.key } : {});
  return term;
}

/** `impliedTypeOf` gives the type of a parameter that names none, if its default is not to decide that. */
export function checkParameters(
  context: SourceContext,
  bindings: readonly Binding[],
  belongsToClass = false,
  impliedTypeOf?: (key: string) => Type | undefined,
): DeclaredParameter[] {
  const table = new Map<string, DeclaredParameter>();
  for (const binding of bindings) {
    const { text, key } = binding.name;
    const { type, value } = checkConstantBinding(context, binding, belongsToClass, impliedTypeOf?.(key));
    declareName(context, table, binding.name, {
      name: text,
      key,
      type,
      defaultValue: binding.value ? value : undefined,
    });
  }
  return [...table.values()];
}

function blocksOf(statement: Statement): readonly Block[] {
  if (statement.kind === 'if') return statement.arms.map(({ body }) => body);
  if (statement.kind === 'choose') return statement.options.map(({ body }) => body);
  return 'body' in statement ? [statement.body] : [];
}

function returnsValue(block: Block): boolean {
  return block.some((statement) =>
    statement.kind === 'return' ? statement.value !== undefined : blocksOf(statement).some(returnsValue),
  );
}

function breaksOut(block: Block): boolean {
  return block.some(
    (statement) =>
      statement.kind === 'break' ||
      (!['while', 'repeat', 'for', 'each'].includes(statement.kind) && blocksOf(statement).some(breaksOut)),
  );
}

/** Whether every path through the block returns or loops forever. */
function alwaysReturns(block: Block): boolean {
  return block.some((statement) => {
    if (statement.kind === 'return') return true;
    if (statement.kind === 'while')
      return statement.test.kind === 'bool' && statement.test.value && !breaksOut(statement.body);
    if (statement.kind === 'repeat') return statement.count === undefined && !breaksOut(statement.body);
    const alwaysRunsABlock =
      statement.kind === 'do' ||
      statement.kind === 'route' ||
      (statement.kind === 'if' && statement.arms.at(-1)!.test === undefined) ||
      (statement.kind === 'choose' &&
        statement.options.some((option) => isShown(option) && !option.when && !option.each));
    return alwaysRunsABlock && blocksOf(statement).every(alwaysReturns);
  });
}

/**
 * A caller passes its own lists and records, and the common event copies them. The copy is skipped if the
 * common event cannot change either the caller's or its own, so a query on a long list takes no time for it.
 */
function copyArguments(scope: Scope, at: SourcePosition): void {
  const { routine } = scope;
  for (const variable of scope.blocks[0]!.values()) {
    const { type, slot } = variable;
    // Both conditions are known only once every common event has been compiled.
    const value: Evaluate = (machine) =>
      variable.changeCount !== undefined || routine.effects & (CHANGES_GAME | WAITS)
        ? copyInScript(machine, machine.locals[slot]!)
        : machine.locals[slot]!;
    if (hasParts(type)) emit(scope, 'set', at, { slot, value });
  }
}

/**
 * Returns the common event, and a function that compiles its body if that has not started yet. `inferring` is
 * the stack of common events that are being compiled. `reserved` is its routine, if the program has it already.
 */
export function declareCommon(
  context: SourceContext,
  syntax: CommonSyntax,
  inferring: CommonEvent[],
  reserved?: { readonly routine: Routine; readonly index: number },
): [CommonEvent, () => void] {
  const { name, returns, body } = syntax;
  const result =
    returns || returnsValue(body) ? { type: returns && checkTypeName(context, returns) } : undefined;
  const scope = createDetachedScope(context, {
    result,
    routine: reserved?.routine ?? createRoutine(context),
  });
  const index = reserved?.index ?? addRoutine(context.compilation, scope.routine);
  const parameters = checkParameters(context, syntax.parameters);
  let started = false;
  const compile = (): void => {
    if (started) return;
    started = true;
    inferring.push(common);
    for (const { name: text, key, type } of parameters) declareLocal(scope, { ...name, text, key }, type);
    copyArguments(scope, name);
    compileBlock(scope, body);
    emit(scope, 'return', name);
    if (result) result.type ??= UNKNOWN;
    if (result && !alwaysReturns(body))
      reportProblem(
        context,
        name,
        `"${name.text}" can come to its end without giving back a value. Add a "return" as its last line.`,
      );
    inferring.pop();
  };
  const common: CommonEvent = {
    name: name.text,
    routine: index,
    isInferred: result !== undefined && returns === undefined,
    parameters: () => parameters,
    returns() {
      if (result === undefined) return VOID;
      if (result.type === undefined && inferring.length < MAX_INFERENCE_DEPTH) compile();
      return result.type;
    },
  };
  return [common, compile];
}
