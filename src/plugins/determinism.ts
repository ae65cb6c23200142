// Shows that a plugin is not deterministic, for `halfstep run --check-plugins`.

import { digestOf } from '../game/digest.ts';
import { failure, outcomeOf, type Call, type Outcome } from './call.ts';
import type { CheckedPlugin } from './declaration.ts';
import { PluginError } from './plain-data.ts';

const PREFIX = 'It is not deterministic:';
/** Every JavaScript engine gives the same results for these. */
const EXACT_MATH = /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc)$/;
const PARTS: readonly (readonly [keyof Outcome, string])[] = [
  ['result', 'its result'],
  ['state', 'the state'],
  ['random', 'its use of random()'],
  ['changes', 'what it did to the game'],
];

function refuse(name: string, reason: string): never {
  throw new PluginError(`${PREFIX} ${name} ${reason}`);
}

/** Returns stand-ins for the globals that differ from run to run, or from browser to browser. They throw when used. */
export function guardedGlobals(): Record<string, unknown> {
  const guardedMath = new Proxy(Math, {
    get(math, key: keyof Math) {
      if (typeof math[key] !== 'function' || EXACT_MATH.test(String(key))) return math[key];
      const reason =
        key === 'random'
          ? 'differs in each run. Use random() of the game.'
          : 'can differ between browsers. Use whole numbers, and the angles of halfstep/probes.';
      return () => refuse(`Math.${String(key)}`, reason);
    },
  });
  const guard = (name: string, reason: string): [string, unknown] => {
    const fail = (): never => refuse(name, reason);
    return [name, new Proxy(Function, { get: fail, apply: fail, construct: fail })];
  };
  return Object.fromEntries([
    ['Math', guardedMath],
    ...['Date', 'performance', 'crypto'].map((name) => guard(name, 'differs in each run.')),
    ...['Intl', 'navigator', 'process'].map((name) => guard(name, 'differs from one machine to another.')),
    ...['setTimeout', 'setInterval', 'queueMicrotask', 'fetch'].map((name) =>
      guard(name, 'acts outside the tick.'),
    ),
  ]);
}

/**
 * Returns a function that makes each call twice: on the plugin, and on a new copy of it, which is what a player has
 * after loading a save. If the two differ, the call fails.
 */
export function checkDeterminism(createCopy: () => CheckedPlugin): (call: Call) => Outcome {
  return (call) => {
    const outcome = outcomeOf(call);
    const plugin = createCopy();
    const declared = plugin.functions.find(({ name }) => name === call.declared.name)!;
    const other = outcomeOf({ ...call, plugin, declared });
    const [, part] =
      PARTS.find(([key]) => digestOf(outcome[key] ?? null) !== digestOf(other[key] ?? null)) ?? [];
    if (part === undefined) return outcome;
    const advice = 'Keep whatever it remembers in the state of the game, and not in variables of its own.';
    throw failure(
      call,
      new PluginError(
        `${PREFIX} ${part} differs when the plugin is loaded afresh, as it is with a save. ${advice}`,
      ),
    );
  };
}
