// Compiles the statements that contain blocks: loops, `if`, `choose`, `together` and `route`.

import type { Block, Statement } from '../parse/syntax.ts';
import type { Evaluate } from '../program.ts';
import type { SourcePosition } from '../source.ts';
import { isList } from '../values.ts';
import { OPTIONS_TYPE, WAITS } from '../vocabulary.ts';
import { checkCommand } from './check-call.ts';
import { checkAs, checkCondition, checkValue, EXPRESSION_CHECKER } from './check-expression.ts';
import { emit, emitStore, emitTemporary, emitWith, newLabel, placeLabel } from './emit.ts';
import { declareLocal, innerScope, nounOf, recordSureFailure, reportProblem, type Scope } from './scope.ts';
import { constantTerm, UNKNOWN_TYPE, type Term } from './terms.ts';

type StatementOf<Kind> = Statement & { readonly kind: Kind };
/** The type of `compileBlock`. It is passed in because compile-statements.ts imports this file. */
export type CompileBlock = (scope: Scope, block: Block) => void;

/** The reason that the error message states when a script assigns to a loop's variable. */
const LOOP_VARIABLE_REASON = 'it counts the loop';

/** `test` emits the steps that exit the loop, and `advance` emits those that run between iterations. */
function compileLoop(
  scope: Scope,
  loop: StatementOf<'while' | 'repeat' | 'for' | 'each'>,
  compile: CompileBlock,
  test: (inner: Scope) => void,
  advance?: () => void,
): void {
  const { at, body } = loop;
  const isCounted = loop.kind === 'repeat' ? loop.count !== undefined : loop.kind !== 'while';
  const top = placeLabel(scope);
  const inner = innerScope(scope, { loop: { next: newLabel(), exit: newLabel() } });
  test(inner);
  compile(inner, body);
  placeLabel(scope, inner.loop!.next);
  advance?.();
  emit(scope, 'jump', at, { to: top, isCounted });
  placeLabel(scope, inner.loop!.exit);
}

export function compileWhile(scope: Scope, loop: StatementOf<'while'>, compile: CompileBlock): void {
  compileLoop(scope, loop, compile, (inner) =>
    emitWith(inner, 'unless', loop.at, checkCondition(inner, loop.test, 'The condition of "while"'), {
      to: inner.loop!.exit,
    }),
  );
}

/**
 * `bounds` holds the first value, the last value (inclusive) and the stride. The counter does not wrap
 * around, so the loop ends even if the last value is MAX_INT.
 */
function compileCountedLoop(
  scope: Scope,
  loop: StatementOf<'for' | 'repeat'>,
  bounds: readonly Term[],
  compile: CompileBlock,
): void {
  const [counterSlot, lastSlot, strideSlot] = bounds.map((term) => emitTemporary(scope, term).slot) as [
    number,
    number,
    number,
  ];
  const slots = { slot: counterSlot, lastSlot, strideSlot };
  const test = (inner: Scope): void => {
    emit(inner, 'past', loop.at, { ...slots, to: inner.loop!.exit });
    if (loop.kind === 'for' && loop.name.key !== '')
      inner.blocks.at(-1)!.set(loop.name.key, {
        name: loop.name.text,
        type: 'int',
        bank: 'locals',
        slot: counterSlot,
        readOnlyReason: LOOP_VARIABLE_REASON,
      });
  };
  compileLoop(scope, loop, compile, test, () => emit(scope, 'count', loop.at, slots));
}

export function compileFor(scope: Scope, loop: StatementOf<'for'>, compile: CompileBlock): void {
  const bounds = [loop.from, loop.to, loop.by].map((bound) =>
    bound ? checkAs(scope, bound, 'int', 'Each number of "for"') : constantTerm('int', 1, loop.at),
  );
  const stride = bounds[2]!;
  if (stride.kind === 'constant' && stride.value === 0)
    recordSureFailure(scope, stride.at, 'This loop counts by 0.');
  compileCountedLoop(scope, loop, bounds, compile);
}

export function compileRepeat(scope: Scope, loop: StatementOf<'repeat'>, compile: CompileBlock): void {
  if (loop.count === undefined) return compileLoop(scope, loop, compile, () => undefined);
  const constantOne = constantTerm('int', 1, loop.at);
  compileCountedLoop(
    scope,
    loop,
    [constantOne, checkAs(scope, loop.count, 'int', 'The count of "repeat"'), constantOne],
    compile,
  );
}

export function compileEach(scope: Scope, loop: StatementOf<'each'>, compile: CompileBlock): void {
  const list = emitTemporary(scope, checkValue(scope, loop.list));
  const elementType = scope.compilation.vocabulary.types.get(list.type)?.element;
  if (elementType === undefined && list.type !== UNKNOWN_TYPE)
    reportProblem(
      scope,
      list.at,
      `"for each" needs a list, such as events_at(spot), but this is ${nounOf(scope, list.type)}.`,
    );
  const indexSlot = emitTemporary(scope, constantTerm('int', 0, loop.at)).slot;
  compileLoop(scope, loop, compile, (inner) => {
    const slot = declareLocal(inner, loop.name, elementType ?? UNKNOWN_TYPE, LOOP_VARIABLE_REASON);
    const takeNextElement: Evaluate = ({ locals }) => {
      const elements = locals[list.slot]!;
      const position = Number(locals[indexSlot]);
      if (!isList(elements) || position >= elements.length) return false;
      locals[slot] = elements[position]!;
      locals[indexSlot] = position + 1;
      return true;
    };
    emit(inner, 'unless', loop.at, { value: takeNextElement, to: inner.loop!.exit });
  });
}

/** Emits code that runs the first arm whose test is true. An arm without a test always matches. */
function compileArms(
  scope: Scope,
  at: SourcePosition,
  arms: readonly { readonly test: () => Term | undefined; readonly body: Block }[],
  compile: CompileBlock,
): void {
  const end = newLabel();
  arms.forEach((arm, n) => {
    const next = newLabel();
    const test = arm.test();
    if (test) emitWith(scope, 'unless', test.at, test, { to: next });
    compile(innerScope(scope), arm.body);
    if (n < arms.length - 1) emit(scope, 'jump', at, { to: end });
    placeLabel(scope, next);
  });
  placeLabel(scope, end);
}

export function compileIf(scope: Scope, { at, arms }: StatementOf<'if'>, compile: CompileBlock): void {
  const lazyArms = arms.map(({ test, body }) => ({
    body,
    test: () => test && checkCondition(scope, test, 'The condition of "if"'),
  }));
  compileArms(scope, at, lazyArms, compile);
}

/** The `choose` command receives each option as [text, is offered, cancels], and returns the chosen index. */
export function compileChoose(
  scope: Scope,
  { at, call, options }: StatementOf<'choose'>,
  compile: CompileBlock,
): void {
  const list = (args: readonly Term[]): Term => ({ kind: 'list', type: OPTIONS_TYPE, at, args });
  const optionTerms = options.map(({ text, when, cancels }) =>
    list([
      text ? checkAs(scope, text, 'text', 'An option') : constantTerm(OPTIONS_TYPE, null, at),
      when ? checkCondition(scope, when, 'The condition of an option') : constantTerm('bool', true, at),
      constantTerm('bool', cancels, at),
    ]),
  );
  const command = scope.compilation.vocabulary.commands.get('choose')!;
  const chosen = emitTemporary(
    scope,
    checkCommand(scope, command, call, EXPRESSION_CHECKER, list(optionTerms)),
  );
  const arms = options.map(({ body }, n) => ({
    body,
    test: (): Term => ({
      kind: 'operator',
      type: 'bool',
      at,
      operator: '==',
      args: [chosen, constantTerm('int', n, at)],
    }),
  }));
  compileArms(scope, at, arms, compile);
}

/** Each statement in the block becomes a branch, which gets its own copy of the locals. */
export function compileTogether(
  scope: Scope,
  { at, body }: StatementOf<'together' | 'do'>,
  compile: CompileBlock,
): void {
  const end = newLabel();
  const branches = body.map(() => newLabel());
  scope.routine.effects |= WAITS;
  emit(scope, 'together', at, { to: end, branches });
  body.forEach((statement, n) => {
    placeLabel(scope, branches[n]);
    compile(innerScope(scope, { loop: undefined, outerLocals: scope.routine.localCount }), [statement]);
    emit(scope, 'return', statement.at);
  });
  placeLabel(scope, end);
}

export function compileRoute(
  scope: Scope,
  { at, actor, body }: StatementOf<'route'>,
  compile: CompileBlock,
): void {
  if (actor === undefined) return compile(innerScope(scope), body);
  const slot = scope.routine.localCount++;
  emitStore(scope, at, 'locals', slot, checkAs(scope, actor, 'actor', 'What follows "route"'));
  compile(innerScope(scope, { routeActor: { kind: 'load', type: 'actor', at, bank: 'locals', slot } }), body);
}
