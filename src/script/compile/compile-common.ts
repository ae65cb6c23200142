// Common events, and the plain values that a declaration may start with.

import type { Binding, Block, CommonSyntax, Statement } from '../parse/syntax.ts';
import type { ClassProperty } from '../program.ts';
import { isText, type Value } from '../values.ts';
import { checkTypeName } from './check-names.ts';
import { checkBinding, compileBlock } from './compile-statements.ts';
import { emit, mention } from './emit.ts';
import {
  declare,
  declareLocal,
  looseScope,
  openRoutine,
  report,
  type Common,
  type SourceContext,
} from './scope.ts';
import { NOTHING, UNKNOWN } from './terms.ts';

/** How many common events may be compiled one inside another, to find out what each gives back. */
const DEEPEST_INFERENCE = 8;

/** The type and value of a global or a property, which is known before the game starts. */
export function checkPlain(
  site: SourceContext,
  binding: Binding,
  isProperty = false,
): { type: string; value: Value } {
  const scope = looseScope(site);
  const term = checkBinding(scope, binding);
  if (term.kind !== 'constant') {
    report(
      site,
      term.at,
      `"${binding.name.text}" must start as a plain value, such as 0, false, "text" or an item. Work out anything else in a handler.`,
    );
    return { type: term.type, value: null };
  }
  if (typeof term.value === 'string' || isText(term.value))
    mention(scope, term.type, term.value, term.at, isProperty ? { property: binding.name.key } : {});
  return term;
}

export function checkParameters(
  site: SourceContext,
  bindings: readonly Binding[],
  ofClass = false,
): ClassProperty[] {
  const table = new Map<string, ClassProperty>();
  for (const binding of bindings) {
    const { type, value } = checkPlain(site, binding, ofClass);
    const { text, key } = binding.name;
    declare(site, table, binding.name, {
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

function givesAnswer(block: Block): boolean {
  return block.some((one) =>
    one.kind === 'return' ? one.value !== undefined : blocksOf(one).some(givesAnswer),
  );
}

function breaksOut(block: Block): boolean {
  return block.some(
    (one) =>
      one.kind === 'break' ||
      (!['while', 'repeat', 'for', 'each'].includes(one.kind) && blocksOf(one).some(breaksOut)),
  );
}

/** Whether no way through the block comes to its end. */
function alwaysReturns(block: Block): boolean {
  return block.some((one) => {
    if (one.kind === 'return') return true;
    if (one.kind === 'while') return one.test.kind === 'bool' && one.test.value && !breaksOut(one.body);
    if (one.kind === 'repeat') return one.count === undefined && !breaksOut(one.body);
    const certain =
      one.kind === 'do' ||
      one.kind === 'route' ||
      (one.kind === 'if' && one.arms.at(-1)!.test === undefined) ||
      (one.kind === 'choose' && one.options.some(({ text, when }) => text && !when));
    return certain && blocksOf(one).every(alwaysReturns);
  });
}

/** Gives the common event, and a function that compiles it unless that has been done. */
export function declareCommon(
  site: SourceContext,
  syntax: CommonSyntax,
  inferring: Common[],
): [Common, () => void] {
  const { name, returns, body } = syntax;
  const answer = returns || givesAnswer(body) ? { type: returns && checkTypeName(site, returns) } : undefined;
  const { scope, index } = openRoutine(site, { answer });
  const parameters = checkParameters(site, syntax.parameters);
  let begun = false;
  const compile = (): void => {
    if (begun) return;
    begun = true;
    inferring.push(common);
    for (const { name: text, key, type } of parameters) declareLocal(scope, { ...name, text, key }, type);
    compileBlock(scope, body);
    emit(scope, 'return', name);
    if (answer) answer.type ??= UNKNOWN;
    if (answer && !alwaysReturns(body))
      report(
        site,
        name,
        `"${name.text}" can come to its end without giving back a value. Add a "return" as its last line.`,
      );
    inferring.pop();
  };
  const common: Common = {
    name: name.text,
    routine: index,
    parameters,
    returns() {
      if (answer === undefined) return NOTHING;
      if (answer.type === undefined && inferring.length < DEEPEST_INFERENCE) compile();
      return answer.type;
    },
  };
  return [common, compile];
}
