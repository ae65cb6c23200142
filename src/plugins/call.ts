// Calls a plugin's command or query: converts its arguments, runs it, checks what it did, and only then applies that.

import type { PluginState } from '../events/saved-variable.ts';
import type { Story } from '../events/story.ts';
import { COMMAND_GROUPS } from '../events/vocabulary.ts';
import { ScriptError, type Value } from '../script/values.ts';
import type { Random } from '../world/random.ts';
import { Context, type Change, type Requests } from './context.ts';
import type { Conversion } from './conversions.ts';
import type { CheckedFunction, CheckedPlugin } from './declaration.ts';
import { messageOf } from './locate.ts';
import { PluginError } from './plain-data.ts';
import { checkState } from './plugin-state.ts';

/** The instructions that a call costs, so that an endless loop of calls is stopped within a second or so. */
const CALL_COST = 10;
const ENGINE_COMMANDS = new Map(
  [...COMMAND_GROUPS.values()].flat().map((command) => [command.name, command]),
);

export interface Signature {
  readonly takes: readonly Conversion[];
  readonly returns: Conversion | undefined;
}

/** Everything that a call does. It depends only on the arguments and the game, if the plugin is deterministic. */
export interface Outcome {
  readonly result: Value | undefined;
  readonly state: PluginState | undefined;
  readonly random: Random | undefined;
  readonly changes: readonly Change[];
  readonly cost: number;
}

export interface Call {
  readonly plugin: CheckedPlugin;
  readonly declared: CheckedFunction;
  readonly signature: Signature;
  readonly story: Story;
  readonly args: readonly Value[];
}

/** Returns the error that stops a script. Without a line in the stack of `thrown`, it points at `run`. */
export function failure(
  { plugin: { locator }, declared }: Call,
  thrown: unknown,
  message = messageOf(thrown),
): ScriptError {
  const { name, group, run } = declared;
  const { file, line } = locator.ofError(thrown) ?? locator.ofDeclaration(group, name, run);
  return new ScriptError(`"${name}" failed at ${file}:${line}: ${message}`);
}

function checkResult(result: unknown, { returns }: Signature): Value | undefined {
  if (result instanceof Promise) {
    // Whatever goes wrong in it later must not end the process.
    result.catch(() => undefined);
    throw new PluginError(
      'It returned a promise, but "run" must finish within the tick, so it cannot be async.',
    );
  }
  // A command without `returns` may be an arrow function that ends in an assignment, so its result is ignored.
  return returns?.toScript(result, 'Its result');
}

/** Runs the plugin's code, and changes nothing in the game. Throws a ScriptError if that fails. */
export function outcomeOf(call: Call): Outcome {
  const { plugin, declared, signature, story, args } = call;
  const named = Object.fromEntries(
    declared.parameters.map(({ name }, n) => [
      name,
      signature.takes[n]!.toPlugin(args[n]!, story.program.readText),
    ]),
  );
  const requests: Requests | undefined =
    declared.group === 'commands'
      ? { draft: undefined, random: { ...story.battle.state.random }, changes: [], isClosed: false }
      : undefined;
  try {
    const result = checkResult(declared.run(named, new Context(story, plugin, requests)), signature);
    const { state, size = 0 } = requests?.draft ? checkState(plugin, requests.draft) : {};
    const changes = requests?.changes ?? [];
    const entries = [result, ...args].reduce<number>(
      (sum, list) => sum + (Array.isArray(list) ? list.length : 0),
      0,
    );
    const cost = CALL_COST * (1 + changes.length) + size + entries;
    return { result, state, random: requests?.random, changes, cost };
  } catch (thrown) {
    // Each browser words this error in its own way.
    const isWrite = thrown instanceof TypeError && /read.?only|extensible|delete/i.test(thrown.message);
    const advice = requests
      ? 'Of the game, only "state" can be changed in place.'
      : 'A query cannot change the state or an actor. Put it in "commands".';
    throw failure(call, thrown, isWrite ? `${advice} (${thrown.message})` : undefined);
  } finally {
    if (requests) requests.isClosed = true;
  }
}

export function applyOutcome({ plugin, story }: Call, { state, random, changes, cost }: Outcome): void {
  const { progress } = story.state;
  story.budget -= cost;
  if (state) progress.plugins = { ...progress.plugins, [plugin.name]: state };
  Object.assign(story.battle.state.random, random);
  for (const change of changes) {
    if ('type' in change) story.cue(change);
    else {
      const { parameters, run } = ENGINE_COMMANDS.get(change.command)!;
      run(story, ...parameters.map(({ defaultValue }, n) => change.args[n] ?? defaultValue ?? null));
    }
  }
}
