// Compiles the statements that contain blocks: loops, `if`, `choose`, `together` and `route`.

import type { Block, Statement } from '../parse/syntax.ts';
import type { Evaluate } from '../program.ts';
import type { At } from '../source.ts';
import { isList } from '../values.ts';
import { OPTIONS, WAITS } from '../vocabulary.ts';
import { checkCommand } from './check-call.ts';
import { CHECK, checkAs, checkCondition, checkValue } from './check-expression.ts';
import { emit, emitHidden, emitStore, emitWith, newLabel, place } from './emit.ts';
import { declareLocal, innerScope, nounOf, report, type Scope } from './scope.ts';
import { constant, UNKNOWN, type Term } from './terms.ts';

type Of<Kind> = Statement & { readonly kind: Kind };
/** The type of `compileBlock`. It is passed in because compile-statements.ts imports this file. */
export type CompileBlock = (scope: Scope, block: Block) => void;

/** The reason that an error gives when a script assigns to a loop's variable. */
const LOOP_VARIABLE = 'it counts the loop';

/** `test` emits the steps that exit the loop, and `advance` emits those that run between iterations. */
function compileLoop(
  scope: Scope,
  { at, body }: { readonly at: At; readonly body: Block },
  compile: CompileBlock,
  test: (inner: Scope) => void,
  advance?: () => void,
): void {
  const top = place(scope);
  const inner = innerScope(scope, { loop: { next: newLabel(), exit: newLabel() } });
  test(inner);
  compile(inner, body);
  place(scope, inner.loop!.next);
  advance?.();
  emit(scope, 'jump', at, { to: top });
  place(scope, inner.loop!.exit);
}

export function compileWhile(scope: Scope, loop: Of<'while'>, compile: CompileBlock): void {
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
function compileCount(
  scope: Scope,
  loop: Of<'for' | 'repeat'>,
  bounds: readonly Term[],
  compile: CompileBlock,
): void {
  const [count, last, stride] = bounds.map((term) => emitHidden(scope, term).slot) as [
    number,
    number,
    number,
  ];
  const slots = { slot: count, lastSlot: last, strideSlot: stride };
  const test = (inner: Scope): void => {
    emit(inner, 'past', loop.at, { ...slots, to: inner.loop!.exit });
    if (loop.kind === 'for' && loop.name.key !== '')
      inner.blocks.at(-1)!.set(loop.name.key, {
        name: loop.name.text,
        type: 'int',
        bank: 'locals',
        slot: count,
        fixed: LOOP_VARIABLE,
      });
  };
  compileLoop(scope, loop, compile, test, () => emit(scope, 'count', loop.at, slots));
}

export function compileFor(scope: Scope, loop: Of<'for'>, compile: CompileBlock): void {
  const bounds = [loop.from, loop.to, loop.by].map((bound) =>
    bound ? checkAs(scope, bound, 'int', 'Each number of "for"') : constant('int', 1, loop.at),
  );
  compileCount(scope, loop, bounds, compile);
}

export function compileRepeat(scope: Scope, loop: Of<'repeat'>, compile: CompileBlock): void {
  if (loop.count === undefined) return compileLoop(scope, loop, compile, () => undefined);
  const one = constant('int', 1, loop.at);
  compileCount(scope, loop, [one, checkAs(scope, loop.count, 'int', 'The count of "repeat"'), one], compile);
}

export function compileEach(scope: Scope, loop: Of<'each'>, compile: CompileBlock): void {
  const list = emitHidden(scope, checkValue(scope, loop.list));
  const element = scope.compilation.vocabulary.types.get(list.type)?.element;
  if (element === undefined && list.type !== UNKNOWN)
    report(
      scope,
      list.at,
      `"for each" needs a list, such as events_at(spot), but this is ${nounOf(scope, list.type)}.`,
    );
  const index = emitHidden(scope, constant('int', 0, loop.at)).slot;
  compileLoop(scope, loop, compile, (inner) => {
    const slot = declareLocal(inner, loop.name, element ?? UNKNOWN, LOOP_VARIABLE);
    const next: Evaluate = ({ locals }) => {
      const elements = locals[list.slot]!;
      const position = Number(locals[index]);
      if (!isList(elements) || position >= elements.length) return false;
      locals[slot] = elements[position]!;
      locals[index] = position + 1;
      return true;
    };
    emit(inner, 'unless', loop.at, { value: next, to: inner.loop!.exit });
  });
}

/** Emits code that runs the first arm whose test is true. An arm without a test always matches. */
function compileArms(
  scope: Scope,
  at: At,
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
    place(scope, next);
  });
  place(scope, end);
}

export function compileIf(scope: Scope, { at, arms }: Of<'if'>, compile: CompileBlock): void {
  const tested = arms.map(({ test, body }) => ({
    body,
    test: () => test && checkCondition(scope, test, 'The condition of "if"'),
  }));
  compileArms(scope, at, tested, compile);
}

/** The `choose` command receives each option as [text, is offered, cancels], and returns the chosen index. */
export function compileChoose(
  scope: Scope,
  { at, call, options }: Of<'choose'>,
  compile: CompileBlock,
): void {
  const list = (args: readonly Term[]): Term => ({ kind: 'list', type: OPTIONS, at, args });
  const offered = options.map(({ text, when, cancels }) =>
    list([
      text ? checkAs(scope, text, 'text', 'An option') : constant(OPTIONS, null, at),
      when ? checkCondition(scope, when, 'The condition of an option') : constant('bool', true, at),
      constant('bool', cancels, at),
    ]),
  );
  const command = scope.compilation.vocabulary.commands.get('choose')!;
  const chosen = emitHidden(scope, checkCommand(scope, command, call, CHECK, list(offered)));
  const arms = options.map(({ body }, n) => ({
    body,
    test: (): Term => ({
      kind: 'operator',
      type: 'bool',
      at,
      operator: '==',
      args: [chosen, constant('int', n, at)],
    }),
  }));
  compileArms(scope, at, arms, compile);
}

/** Each statement in the block becomes a branch, which gets its own copy of the locals. */
export function compileTogether(
  scope: Scope,
  { at, body }: Of<'together' | 'do'>,
  compile: CompileBlock,
): void {
  const end = newLabel();
  const branches = body.map(() => newLabel());
  scope.routine.effects |= WAITS;
  emit(scope, 'together', at, { to: end, branches });
  body.forEach((statement, n) => {
    place(scope, branches[n]);
    compile(innerScope(scope, { loop: undefined, outerLocals: scope.routine.localCount }), [statement]);
    emit(scope, 'return', statement.at);
  });
  place(scope, end);
}

export function compileRoute(scope: Scope, { at, actor, body }: Of<'route'>, compile: CompileBlock): void {
  if (actor === undefined) return compile(innerScope(scope), body);
  const slot = scope.routine.localCount++;
  emitStore(scope, at, 'locals', slot, checkAs(scope, actor, 'actor', 'What follows "route"'));
  compile(innerScope(scope, { performer: { kind: 'load', type: 'actor', at, bank: 'locals', slot } }), body);
}
