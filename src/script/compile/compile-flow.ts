// Compiles the statements that contain blocks: loops, `if`, `together` and `route`.

import type { Block, Statement } from '../parse/syntax.ts';
import type { Evaluate } from '../program.ts';
import type { SourcePosition } from '../source.ts';
import { ACTOR, hasParts, INT, UNKNOWN, type Type } from '../types.ts';
import { isList } from '../values.ts';
import { WAITS } from '../vocabulary.ts';
import { checkAs, checkCondition, checkValue } from './check-expression.ts';
import { emit, emitStore, emitTemporary, emitWith, newLabel, placeLabel } from './emit.ts';
import {
  declareLocal,
  innerScope,
  nounOf,
  reportWarning,
  WILL_STOP,
  reportProblem,
  type Scope,
} from './scope.ts';
import { constantTerm, type Term, type VariableSlot } from './terms.ts';

type StatementOf<Kind> = Statement & { readonly kind: Kind };
/** The type of `compileBlock`. It is passed in because compile-statements.ts imports this file. */
export type CompileBlock = (scope: Scope, block: Block) => void;

/** The reason that the error message states when a script assigns to a loop's variable. */
const LOOP_VARIABLE_REASON = 'it counts the loop';

/** The same for the variable of a `for each`. */
export function loopEntryReason(type: Type): string {
  return hasParts(type)
    ? 'it is a copy of the list\'s entry. Count with "for", and change the entry itself, as in list[n]'
    : LOOP_VARIABLE_REASON;
}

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
        type: INT,
        bank: 'locals',
        slot: counterSlot,
        readOnlyReason: LOOP_VARIABLE_REASON,
      });
  };
  compileLoop(scope, loop, compile, test, () => emit(scope, 'count', loop.at, slots));
}

export function compileFor(scope: Scope, loop: StatementOf<'for'>, compile: CompileBlock): void {
  const bounds = [loop.from, loop.to, loop.by].map((bound) =>
    bound ? checkAs(scope, bound, INT, 'Each number of "for"') : constantTerm(INT, 1, loop.at),
  );
  const stride = bounds[2]!;
  if (stride.kind === 'constant' && stride.value === 0)
    reportWarning(scope, stride.at, `This loop counts by 0. ${WILL_STOP}`);
  compileCountedLoop(scope, loop, bounds, compile);
}

export function compileRepeat(scope: Scope, loop: StatementOf<'repeat'>, compile: CompileBlock): void {
  if (loop.count === undefined) return compileLoop(scope, loop, compile, () => undefined);
  const constantOne = constantTerm(INT, 1, loop.at);
  compileCountedLoop(
    scope,
    loop,
    [constantOne, checkAs(scope, loop.count, INT, 'The count of "repeat"'), constantOne],
    compile,
  );
}

export function compileEach(scope: Scope, loop: StatementOf<'each'>, compile: CompileBlock): void {
  const list = emitTemporary(scope, checkValue(scope, loop.list));
  const elementType = list.type.kind === 'list' ? list.type.element : UNKNOWN;
  if (list.type.kind !== 'list' && list.type !== UNKNOWN)
    reportProblem(
      scope,
      list.at,
      `"for each" needs a list, such as events_at(spot), but this is ${nounOf(scope, list.type)}.`,
    );
  const indexSlot = emitTemporary(scope, constantTerm(INT, 0, loop.at)).slot;
  compileLoop(scope, loop, compile, (inner) => {
    const slot = declareLocal(inner, loop.name, elementType, loopEntryReason(elementType));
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

/**
 * Emits code that runs the first arm whose test is true. An arm without a test always matches.
 * `locals` are variables that only its body can see.
 */
export function compileArms(
  scope: Scope,
  at: SourcePosition,
  arms: readonly {
    readonly test: () => Term | undefined;
    readonly body: Block;
    readonly locals?: Map<string, VariableSlot>;
  }[],
  compile: CompileBlock,
): void {
  const end = newLabel();
  arms.forEach((arm, n) => {
    const next = newLabel();
    const test = arm.test();
    if (test) emitWith(scope, 'unless', test.at, test, { to: next });
    compile({ ...scope, blocks: [...scope.blocks, arm.locals ?? new Map()] }, arm.body);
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
  emitStore(scope, at, 'locals', slot, checkAs(scope, actor, ACTOR, 'What follows "route"'));
  compile(innerScope(scope, { routeActor: { kind: 'load', type: ACTOR, at, bank: 'locals', slot } }), body);
}
