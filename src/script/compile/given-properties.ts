// Checks what a `spawn` sets by name: the class's properties, stats and the engine's properties.

import type { Call } from '../parse/syntax.ts';
import { foldName } from '../source.ts';
import { basicType, TEXT, UNKNOWN } from '../types.ts';
import { PROPERTIES_TYPE } from '../vocabulary.ts';
import {
  matchArguments,
  resolveParameters,
  type Argument,
  type ExpressionChecker,
} from './match-arguments.ts';
import { findIn, type Scope } from './scope.ts';
import { constantTerm, ownCopyOf, type Term } from './terms.ts';

const TYPE = basicType(PROPERTIES_TYPE);

/** Returns a term for the `GivenProperties`. A class's own properties can be set only if the class is a constant. */
export function checkGivenProperties(
  scope: Scope,
  call: Call,
  classTerm: Term,
  allArgs: readonly Argument[],
  checker: ExpressionChecker,
): Term {
  const { game, library, program, vocabulary } = scope.compilation;
  const at = call.name;
  const list = (args: readonly Term[]): Term => ({ kind: 'list', type: TYPE, at, args });
  const key = classTerm.kind === 'constant' && typeof classTerm.value === 'string' ? classTerm.value : '';
  const spawned = findIn([game.classes, library.classes], key);
  const own = spawned?.properties ?? [];
  // If the game has replaced a library class, the library passes only the properties that the new class has.
  const isReplaced = scope.source.library && game.classes.has(key);
  if (
    classTerm.type === UNKNOWN ||
    (isReplaced && own.some(({ defaultValue }) => defaultValue === undefined))
  )
    return list([constantTerm(TYPE, null, at)]);
  const args = allArgs.filter(
    ({ label }) => !isReplaced || own.some((property) => property.key === label!.key),
  );

  const { event, enemy } = vocabulary.actorProperties;
  const ofEngine = resolveParameters(
    scope,
    spawned ? vocabulary.actorProperties[spawned.base] : [...enemy, ...event],
  );
  const stats = program.stats.map(({ name, type }) => ({ name, type, defaultValue: null }));
  const parameters = [...own, ...stats, ...ofEngine].filter(
    ({ name }, n, all) => all.findIndex((other) => foldName(other.name) === foldName(name)) === n,
  );
  const name = { ...at, text: spawned?.name ?? at.text };
  const terms = matchArguments(scope, { ...call, name, args }, parameters, checker);

  // The player never reads a word such as "chase" that is for the engine, so it must not count as text to translate.
  const isKeyword = (n: number): boolean =>
    ofEngine.some((property) => foldName(property.name) === own[n]!.key);
  const values = terms
    .slice(0, own.length)
    .map((term, n) =>
      term.kind === 'constant' && term.type === TEXT && isKeyword(n)
        ? { ...term, type: TYPE }
        : ownCopyOf(term),
    );
  const given = parameters.flatMap(({ name: written, type }, n) => {
    if (!args.some(({ label }) => label!.key === foldName(written))) return [];
    // An argument is evaluated once, so one that is among `values` is passed here as its position there.
    const value = n < own.length ? constantTerm(TYPE, n, at) : terms[n]!;
    return list([
      constantTerm(TYPE, foldName(written), at),
      constantTerm(TYPE, n < own.length ? '' : type.name, at),
      value,
    ]);
  });
  return list([spawned ? list(values) : constantTerm(TYPE, null, at), ...given]);
}
