// Finds handlers that set themselves off, directly or through others: `damage self` in `on hit`, a signal that
// its own handler sends, and a class that spawns itself as it starts.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Level } from '../../game/game.ts';
import type { CommandUse } from '../../script/compile/findings.ts';
import { subtermsOf, type Term } from '../../script/compile/terms.ts';
import type { EventScript } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import type { Value } from '../../script/values.ts';
import { HERO_ID } from '../../world/actor.ts';
import type { Content } from '../content.ts';
import { diagnoserAt } from '../scripts/scripts.ts';
import { createRepeatedCommands, groupBy, type RepeatedCommand } from './repeated-commands.ts';

/** The hero, an object with a script, or a class that stands for its spawned events. */
interface Owner {
  readonly id: number | string;
  readonly script: EventScript;
  readonly properties: readonly (Value | undefined)[];
  readonly hp: number;
}

/** `from` and `to` name trigger firings, such as "hit 12". A command of a handler for the first causes the second. */
interface Cause {
  readonly from: string;
  readonly to: string;
  readonly use: CommandUse;
}

const MESSAGES: Readonly<Record<string, string>> = {
  damage:
    'This "damage" starts an "on hit" handler that leads back here, so one hit repeats until no HP is left. Put it inside "if other == player", or subtract from "hp", which starts no handler.',
  signal:
    'This signal starts a handler that leads back here, with no pause and no condition, so it is a loop. Give it a way to end, or put a "wait" before it.',
  spawn:
    'This "spawn" starts an "on start" handler that leads back here, so the map fills with events at once. Give it a way to end, or put a "wait" before it.',
};

/** Returns a term's value if it is known before play. An actor's value is its owner's `id`. */
function knownValue(term: Term, owner: Owner, level: Level): Value | undefined {
  if (term.kind === 'constant') return term.value;
  if (term.kind === 'load') return term.bank === 'properties' ? owner.properties[term.slot] : undefined;
  if (term.kind === 'command')
    return term.command.name === 'self' ? owner.id : term.command.name === 'player' ? HERO_ID : undefined;
  const objectName = term.kind === 'native' && term.objectName;
  return objectName
    ? [...level.events.values()].find(({ name }) => foldName(name) === objectName)?.id
    : undefined;
}

function readsHp(term: Term): boolean {
  return (
    (term.kind === 'command' && ['hp', 'max_hp'].includes(term.command.name)) ||
    subtermsOf(term).some(readsHp)
  );
}

/** Names the firing that a command causes, if that is known and can repeat. */
function firingOf({ use, terms }: RepeatedCommand, owner: Owner, level: Level): string | undefined {
  const [first, second] = terms.map((term) => knownValue(term, owner, level));
  if (typeof first !== 'string' && typeof first !== 'number') return undefined;
  if (use.command === 'spawn') return `start ${first}`;
  if (use.command === 'signal')
    return second === null
      ? `signal ${first}`
      : typeof second === 'object'
        ? undefined
        : `signal ${first} to ${second}`;
  const isFinishingBlow =
    readsHp(terms[1]!) || (first === owner.id && owner.hp > 0 && Number(second) >= owner.hp);
  return second === 0 || isFinishingBlow ? undefined : `hit ${first}`;
}

function leadsTo(
  causesByFiring: ReadonlyMap<string, readonly Cause[]>,
  start: string,
  goal: string,
): boolean {
  const reached = new Set([start]);
  for (const firing of reached) {
    if (reached.has(goal)) return true;
    for (const { to } of causesByFiring.get(firing) ?? []) reached.add(to);
  }
  return false;
}

export function findTriggerLoops({ data, catalogue: { scripts } }: Content): Diagnostic[] {
  const { program } = scripts;
  const repeatedCommands = createRepeatedCommands(scripts);
  const causesOf = (owner: Owner, level: Level): Cause[] =>
    owner.script.handlers.flatMap((handler) => {
      const { trigger, argument } = handler;
      // A hit makes the hero invincible for a while, so the next one does not land.
      if (trigger === 'hit' && owner.id === HERO_ID && data.rules.invincibleTicks > 0) return [];
      if (!['hit', 'signal', 'start'].includes(trigger)) return [];
      const signal = typeof argument === 'number' ? owner.properties[argument] : argument;
      const firings =
        typeof signal === 'string'
          ? [`signal ${signal}`, `signal ${signal} to ${owner.id}`]
          : [`${trigger} ${owner.id}`];
      return repeatedCommands(owner.script, handler).flatMap((repeated) => {
        const to = firingOf(repeated, owner, level);
        return to === undefined ? [] : firings.map((from) => ({ from, to, use: repeated.use }));
      });
    });

  const hero = { id: HERO_ID, script: program.scripts[program.heroScript]!, properties: [], hp: 0 };
  const spawnedClasses = new Set(
    scripts.compilation.uses.flatMap(({ command, args }) => (command === 'spawn' ? [args[0]] : [])),
  );
  const classes = [...program.classes].flatMap(([id, index]): Owner[] =>
    spawnedClasses.has(id)
      ? [{ id, script: program.scripts[index]!, properties: [], hp: data.spawnTemplates.get(id)?.hp ?? 0 }]
      : [],
  );
  const looping = new Set<CommandUse>();
  for (const level of data.levels.values()) {
    const objects = [...level.scripted].map(([id, { script, properties }]) => ({
      id,
      script: program.scripts[script]!,
      properties,
      hp: level.events.get(id)?.hp ?? 0,
    }));
    const causes = [hero, ...classes, ...objects].flatMap((owner) => causesOf(owner, level));
    const causesByFiring = groupBy(causes, ({ from }) => from);
    for (const { from, to, use } of causes)
      if (!looping.has(use) && leadsTo(causesByFiring, to, from)) looping.add(use);
  }
  return [...looping].flatMap((use) =>
    use.source.library ? [] : [diagnoserAt(use)('warning', MESSAGES[use.command]!)],
  );
}
