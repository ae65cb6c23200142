// Checks the placeholders and codes of one translated text.

import { error, warning, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { readLines } from '../script/parse/tokens.ts';
import {
  codeAdvice,
  codeNamed,
  codeRangeProblem,
  CODES,
  readBraces,
  type Code,
} from '../script/text-codes.ts';
import type { Vocabulary } from '../script/vocabulary.ts';
import { fileSource } from './scripts/scripts.ts';

/** Returns the value of a code that only the translation has, as `textRuns` reads it. It must be a constant. */
function resolveValue(
  { name, argument }: Code,
  { types }: Vocabulary,
  fail: (message: string) => void,
): string {
  const { type } = CODES[name];
  const { names } = types.get(type!)!;
  const tokens = readLines(argument)[0]?.tokens ?? [];
  const token = tokens.length === 1 ? tokens[0] : undefined;
  if (names === undefined) {
    const number = token?.kind === 'int' ? token.value : Number.NaN;
    const problem = codeRangeProblem(name, number);
    if (problem) fail(problem);
    return String(number);
  }
  const written = token?.kind === 'text' ? token.text : argument;
  const value = names.find(written, fileSource('', ''));
  if (typeof value === 'string') return name === 'icon' ? `"${value}"` : value;
  fail(`There is no ${type} "${written}". ${suggest(written, names.known()) || names.advice}`);
  return argument;
}

/** Returns the translation, with the values of its own codes resolved. */
export function checkTranslation(
  source: string,
  translation: string,
  at: Place,
  vocabulary: Vocabulary,
  diagnostics: Diagnostic[],
): string {
  const [original, given] = [readBraces(source), readBraces(translation)];
  const quoted = JSON.stringify(source);
  const fail = (message: string): void =>
    void diagnostics.push(error(at, `In the translation of ${quoted}: ${message}`));
  const expected = original.flatMap(({ code, key }) => (code ? [] : [key]));
  const problem = given.find((braces) => braces.problem)?.problem;
  const unknown = given.find(({ code, key }) => !code && !expected.includes(key))?.key;
  const omitted = expected.find((placeholder) => !given.some(({ key }) => key === placeholder));
  if (problem) fail(problem);
  else if (unknown !== undefined) {
    const code = codeNamed(unknown.split('#')[0]!);
    const advice = code
      ? codeAdvice(code)
      : expected.length === 0
        ? 'It has none. To show a brace, write it twice.'
        : `It has: ${expected.map((placeholder) => `{${placeholder}}`).join(', ')}.`;
    diagnostics.push(error(at, `{${unknown}} is not a value of ${quoted}. ${advice}`));
  } else if (given.some(({ code }) => code) && Object.values<string>(UI_TEXT).includes(source))
    fail("Halfstep's own screens show this text, so it cannot have codes.");
  else if (omitted !== undefined)
    diagnostics.push(warning(at, `The translation of ${quoted} leaves out {${omitted}}.`));

  let [resolved, end] = ['', 0];
  for (const { code, key, start, written } of given) {
    if (!code || key === undefined || original.some((braces) => braces.key === key)) continue;
    resolved += `${translation.slice(end, start)}{${code.name} ${resolveValue(code, vocabulary, fail)}}`;
    end = start + written.length;
  }
  return resolved + translation.slice(end);
}
