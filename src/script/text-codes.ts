// Tells the codes in a text's braces, such as {colour red}, from its placeholders, such as {gold}.
//
// No word is reserved, so `{shake}` or `{speed -1}` may be about a variable. Braces hold a code only if they could
// not hold a value, or if a closing code such as `{/shake}` follows.

import { foldName } from './source.ts';

interface CodeDefinition {
  /** How it is written. A code whose example has a closing code needs one. */
  readonly example: string;
  /** The name of its value's type. Undefined if it has no value, or if the value is plain words. */
  readonly type?: string;
  readonly range?: readonly [min: number, max: number];
}

export type CodeName = 'colour' | 'size' | 'shake' | 'speed' | 'ruby' | 'pause' | 'icon';

export const CODES: Readonly<Record<CodeName, CodeDefinition>> = {
  colour: { example: '{colour red}…{/colour}', type: 'colour' },
  size: { example: '{size 150}…{/size}', type: 'int', range: [50, 300] },
  shake: { example: '{shake}…{/shake}' },
  speed: { example: '{speed 20}…{/speed}', type: 'int', range: [1, 600] },
  ruby: { example: '{ruby かぎ}鍵{/ruby}' },
  pause: { example: '{pause 30}', type: 'int', range: [0, 600] },
  icon: { example: '{icon potion}', type: 'icon' },
};

export interface Code {
  readonly name: CodeName;
  readonly isClosing: boolean;
  /** What follows the name, or ''. */
  readonly argument: string;
}

/** One pair of braces in a text. */
export interface Braces {
  readonly written: string;
  readonly start: number;
  /** Undefined for a placeholder. */
  code?: Code;
  /** Identifies the value that a script supplies here, whatever its spacing and letter case. Undefined if it supplies none. */
  key: string | undefined;
  /** What is wrong with the code, as a sentence. */
  problem?: string;
}

/** Matches an escaped brace, or a pair of braces and captures their contents. */
export const BRACE_PATTERN = /\{\{|\}\}|\{([^{}]*)\}/g;
const CODE_PATTERN = /^([/／]?)\s*(\p{L}+)(?:\s+(.*))?$/su;
/** Matches what cannot follow a name in an expression. `ー` is a letter, but also a minus sign. */
const ARGUMENT_PATTERN = /^(?!(and|or)(?![\p{L}\p{M}\p{N}_])|ー)[\p{L}\p{N}_"“”「]/u;

export function codeNamed(word: string): CodeName | undefined {
  const name = foldName(word).replace('color', 'colour');
  return Object.hasOwn(CODES, name) ? (name as CodeName) : undefined;
}

export function isSpan(name: CodeName): boolean {
  return CODES[name].example.includes('/');
}

export function codeAdvice(name: CodeName | undefined): string {
  return name
    ? `The code is written ${CODES[name].example}.`
    : `The codes are: ${Object.keys(CODES).join(', ')}.`;
}

/** Returns the message for a number that is outside a code's range, or undefined if it is inside. */
export function codeRangeProblem(name: CodeName, value: number): string | undefined {
  const [min, max] = CODES[name].range!;
  return value >= min && value <= max
    ? undefined
    : `The ${name} must be a whole number from ${min} to ${max}.`;
}

function keyOf(contents: string): string {
  return foldName(contents).replaceAll(/\s/g, '');
}

function markAsCode(braces: Braces, code: Code): void {
  braces.code = code;
  braces.key = CODES[code.name].type && !code.isClosing ? `${code.name} ${keyOf(code.argument)}` : undefined;
}

/** Finds the placeholders and codes of a text or a translation, in order. */
export function readBraces(wording: string): Braces[] {
  const found: Braces[] = [];
  /** The braces that a closing code could still close. */
  const open: Partial<Record<CodeName, [Braces, Code][]>> = {};
  const fail = (braces: Braces, cause: string, name: CodeName | undefined): void =>
    void (braces.problem = `${braces.written} ${cause}. ${codeAdvice(name)}`);
  for (const { 0: written, 1: contents, index: start } of wording.matchAll(BRACE_PATTERN)) {
    if (contents === undefined) continue;
    const braces: Braces = { written, start, key: keyOf(contents) };
    found.push(braces);
    const [, slash, word = '', argument = ''] = CODE_PATTERN.exec(contents.trim()) ?? [];
    const name = codeNamed(word);
    if (slash) {
      const opening = name && argument === '' ? open[name]?.pop() : undefined;
      if (opening) {
        markAsCode(...opening);
        markAsCode(braces, { name: name!, isClosing: true, argument });
      } else fail(braces, 'closes no code', name);
    } else if (name) {
      const code = { name, isClosing: false, argument };
      const isCode = ARGUMENT_PATTERN.test(foldName(argument));
      const mayBeCode =
        name === 'shake' ? argument === '' : name === 'ruby' ? argument !== '' : /^[#＃]/.test(argument);
      if (isCode) markAsCode(braces, code);
      if (isCode && name === 'shake') fail(braces, 'takes no value', name);
      if (isSpan(name) && (isCode || mayBeCode)) (open[name] ??= []).push([braces, code]);
    }
  }
  for (const [braces, { name }] of Object.values(open).flat())
    if (braces.code) fail(braces, `has no {/${name}} after it`, name);
  return found;
}
