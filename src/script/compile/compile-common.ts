// Compiles common events, and checks the constant values of globals, properties and parameters.

import type { Binding, Block, CommonSyntax, Statement } from '../parse/syntax.ts';
import type { DeclaredParameter } from '../program.ts';
import { isText, type Value } from '../values.ts';
import { checkTypeName } from './check-names.ts';
import { checkBinding, compileBlock } from './compile-statements.ts';
import { emit, recordMention } from './emit.ts';
import {
  createDetachedScope,
  declareLocal,
  declareName,
  openRoutine,
  reportProblem,
  type CommonEvent,
  type SourceContext,
} from './scope.ts';
import { UNKNOWN_TYPE, VOID_TYPE } from './terms.ts';

/** The maximum number of common events being compiled at once in order to infer their result types. */
const MAX_INFERENCE_DEPTH = 8;

/** Returns the type and value of a global, property or parameter. The value must be a constant. */
export function checkConstantBinding(
  context: SourceContext,
  binding: Binding,
  isProperty = false,
): { type: string; value: Value } {
  const scope = createDetachedScope(context);
  const term = checkBinding(scope, binding);
  if (term.kind !== 'constant') {
    reportProblem(
      context,
      term.at,
      `"${binding.name.text}" must start as a plain value, such as 0, false, "text" or an item. Work out anything else in a handler.`,
    );
    return { type: term.type, value: null };
  }
  if (typeof term.value === 'string' || isText(term.value))
    recordMention(scope, term.type, term.value, term.at, isProperty ? { property: binding.name.key } : {});
  return term;
}

export function checkParameters(
  context: SourceContext,
  bindings: readonly Binding[],
  belongsToClass = false,
): DeclaredParameter[] {
  const table = new Map<string, DeclaredParameter>();
  for (const binding of bindings) {
    const { type, value } = checkConstantBinding(context, binding, belongsToClass);
    const { text, key } = binding.name;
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
      (statement.kind === 'choose' && statement.options.some(({ text, when }) => text && !when));
    return alwaysRunsABlock && blocksOf(statement).every(alwaysReturns);
  });
}

/**
 * Returns the common event, and a function that compiles its body if that has not started yet. `inferring` is
 * the stack of common events that are being compiled.
 */
export function declareCommon(
  context: SourceContext,
  syntax: CommonSyntax,
  inferring: CommonEvent[],
): [CommonEvent, () => void] {
  const { name, returns, body } = syntax;
  const result =
    returns || returnsValue(body) ? { type: returns && checkTypeName(context, returns) } : undefined;
  const { scope, index } = openRoutine(context, { result });
  const parameters = checkParameters(context, syntax.parameters);
  let started = false;
  const compile = (): void => {
    if (started) return;
    started = true;
    inferring.push(common);
    for (const { name: text, key, type } of parameters) declareLocal(scope, { ...name, text, key }, type);
    compileBlock(scope, body);
    emit(scope, 'return', name);
    if (result) result.type ??= UNKNOWN_TYPE;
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
    parameters,
    returns() {
      if (result === undefined) return VOID_TYPE;
      if (result.type === undefined && inferring.length < MAX_INFERENCE_DEPTH) compile();
      return result.type;
    },
  };
  return [common, compile];
}
