// Parses JSON into nodes that know their line numbers, and explains syntax errors in an author's terms.

import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { checkNesting, createBudget } from '../limits.ts';
import type { FoundFile } from '../model.ts';
import { addDiagnostic, diagnosticOf, FatalReadError, quote } from '../report.ts';
import type { ValueNode } from './element.ts';
import { decodeSource, toUtf8 } from './encoding.ts';
import { cutMarkup, type Markup } from './markup.ts';
import { scanJson } from './scan.ts';

export interface ParsedJson {
  readonly value: unknown;
  /** Returns the line of the deepest part of the path that exists. */
  readonly lineOf: (path: readonly PropertyKey[]) => number;
}

/** Parses a JSON file, allowing comments and trailing commas. Returns `undefined` after reporting an error. */
export function parseJson(file: FoundFile, diagnostics: Diagnostic[]): ParsedJson | undefined {
  try {
    const [source, budget] = [decodeSource(file.path, toUtf8(file)), createBudget()];
    // The scan only enforces the limits here. Nothing is cut out, since this file holds no tile data.
    scanJson(source, budget);
    const root = parseJsonNodes(file.path, cutMarkup(source, [], budget), diagnostics);
    return { value: plainValue(root), lineOf: (path) => deepestNode(root, path).line };
  } catch (thrown) {
    diagnostics.push(diagnosticOf(thrown));
    return undefined;
  }
}

/** Returns the root node. Throws a `FatalReadError` at the first syntax error. */
export function parseJsonNodes(file: string, markup: Markup, diagnostics: Diagnostic[]): ValueNode {
  const { text, cuts, lineAt } = markup;
  const topLevel: ValueNode[] = [];
  const openContainers: (ValueNode[] | Map<string, ValueNode>)[] = [topLevel];
  let key = '';
  let keyLine = 1;
  let lastValueEnd = 0;

  const add = (value: ValueNode['value'], offset: number, length: number): void => {
    const container = openContainers.at(-1) ?? topLevel;
    const ownLine = lineAt(offset);
    const at = { file, line: container instanceof Map ? keyLine : ownLine };
    // Data that was cut out began just after the opening bracket or quotation mark.
    const cut = cuts.get(offset + 1);
    const node = {
      value,
      line: at.line,
      rawData: cut === undefined ? undefined : { text: cut, line: ownLine },
    };
    if (!(container instanceof Map)) container.push(node);
    else {
      const earlier = container.get(key);
      if (earlier) {
        const message = `${quote(key)} is also written on line ${earlier.line}, and only this later one counts. Remove one of them.`;
        addDiagnostic(diagnostics, warning(at, message));
      }
      container.set(key, node);
    }
    if (typeof value === 'object' && value !== null) checkNesting(openContainers.push(value) - 1, at);
    lastValueEnd = offset + length - 1;
  };
  const close = (offset: number): void => {
    openContainers.pop();
    lastValueEnd = offset;
  };

  visit(
    text,
    {
      onObjectBegin: (offset) => add(new Map(), offset, 1),
      onArrayBegin: (offset) => add([], offset, 1),
      onLiteralValue: (value: string | number | boolean | null, offset, length) => add(value, offset, length),
      onObjectProperty: (name, offset) => {
        key = name;
        keyLine = lineAt(offset);
      },
      onObjectEnd: close,
      onArrayEnd: close,
      onError: (code, offset, length) => {
        const token = text.slice(offset, offset + length);
        const found = /^".+"$/.test(token) ? token.slice(1, -1) : token;
        // A missing comma is noticed at the next entry, but belongs after the one before.
        const isMissingComma = printParseErrorCode(code) === 'CommaExpected' && found !== '';
        const message = text.trim() === '' ? EMPTY_FILE_MESSAGE : explainError(code, found);
        throw new FatalReadError({ file, line: lineAt(isMissingComma ? lastValueEnd : offset) }, message);
      },
    },
    { allowTrailingComma: true },
  );
  return topLevel[0] ?? { value: null, line: 1 };
}

const EMPTY_FILE_MESSAGE = 'The file is empty. Save it again, or go back to an earlier copy.';

function explainError(code: ParseErrorCode, found: string): string {
  if (found === '') {
    return 'The file stops before its end. Add the missing } or ], or go back to an earlier copy.';
  }
  switch (printParseErrorCode(code)) {
    case 'CommaExpected':
      return found === '}' || found === ']'
        ? `A bracket is closed with the wrong ${found}. Close every { with } and every [ with ].`
        : `A comma is missing before ${quote(found)}. Add one after the entry on this line.`;
    case 'ColonExpected':
      return `A colon is missing before ${quote(found)}. Write "name": value.`;
    case 'PropertyNameExpected':
      return `A name belongs where ${quote(found)} stands. Write "name": value, or remove it.`;
    case 'ValueExpected':
      return `A value is missing before ${quote(found)}. Add one, or remove the extra comma.`;
    case 'CloseBraceExpected':
    case 'CloseBracketExpected':
      return `A bracket is still open at ${quote(found)}. Close every { with } and every [ with ].`;
    case 'EndOfFileExpected':
      return `${quote(found)} comes after the end of the content. Remove it, or the extra bracket before it.`;
    case 'UnexpectedEndOfString':
      return 'A text has no closing quotation mark. Add a " before the end of the line.';
    case 'UnexpectedEndOfComment':
      return 'A comment is never closed. End it with */.';
    case 'InvalidNumberFormat':
    case 'UnexpectedEndOfNumber':
      return `${quote(found)} is not a whole number or a decimal. Write it like 12 or 0.5.`;
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode':
      return 'A text has a backslash that means nothing here. In a path write /, and elsewhere write \\\\.';
    case 'InvalidCharacter':
      return 'A text has a tab or another invisible character in it. Remove it, or write a tab as \\t.';
    default:
      return explainSymbol(found);
  }
}

function explainSymbol(found: string): string {
  if (/^(<{7}|={7}|>{7})/.test(found)) {
    return 'The file has the marks of an unfinished merge. Keep one version and remove the marks.';
  }
  if (/^['‘’“”]/.test(found))
    return `${quote(found)} has the wrong quotation marks. Use straight double ones: ".`;
  if (/^\s/.test(found))
    return 'This line has a wide or non-breaking space. Replace it with an ordinary space.';
  return `${quote(found)} is not understood. Put names and text in double quotation marks, and write numbers like 12 or 0.5, and true or false in lower case.`;
}

function plainValue({ value }: ValueNode): unknown {
  if (Array.isArray(value)) return value.map(plainValue);
  // Unlike assignment, `fromEntries` makes `__proto__` an ordinary key.
  if (value instanceof Map)
    return Object.fromEntries([...value].map(([key, node]) => [key, plainValue(node)]));
  return value;
}

function deepestNode(root: ValueNode, path: readonly PropertyKey[]): ValueNode {
  let node = root;
  for (const key of path) {
    const { value } = node;
    const name = String(key);
    const next =
      value instanceof Map ? value.get(name) : Array.isArray(value) ? value[Number(name)] : undefined;
    if (!next) break;
    node = next;
  }
  return node;
}
