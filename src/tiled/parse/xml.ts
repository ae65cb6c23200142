// Parses XML into elements that know their line numbers, and explains syntax errors in an author's terms.

import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { checkLineLength, LIMITS, spend, type Budget } from '../limits.ts';
import { FatalReadError } from '../report.ts';
import type { Element, ValueNode } from './element.ts';
import { cutMarkup, type Markup, type SourceText } from './markup.ts';
import { scanXml } from './scan.ts';

const TAB = 9;
const LINE_FEED = 10;
const SPACE = 32;
const AMPERSAND = 38;

/** Returns the root element. Throws a `FatalReadError` if the XML is malformed or past a limit. */
export function parseXmlElements(source: SourceText, budget: Budget): Element {
  const { file } = source;
  const markup = cutMarkup(source, scanXml(source, budget), budget);
  checkText(file, markup, budget);
  // XML forbids blank lines before the declaration, but pasting a file into an editor adds them.
  const text = markup.text.trimStart();
  const trimmedLength = markup.text.length - text.length;

  const convert = (node: XmlElement, parent: Element | undefined): Element => {
    const { name, attributes, children, start, end } = node;
    const line = markup.lineAt(trimmedLength + start);
    // Data that was cut out stood just before the element's end tag.
    const cutOffset = trimmedLength + text.lastIndexOf('<', end - 1);
    const cut = markup.cuts.get(cutOffset);
    const element: Element = {
      tag: name,
      syntax: 'xml',
      at: { file, line },
      parent,
      get: createGetter(attributes, line),
      children: [],
      text: children.map((child) => (child instanceof XmlText ? child.text : '')).join(''),
      rawData: cut === undefined ? undefined : { text: cut, line: markup.lineAt(cutOffset - 1) },
    };
    for (const child of children)
      if (child instanceof XmlElement) element.children.push(convert(child, element));
    return element;
  };

  let root;
  try {
    ({ root } = parseXml(text, { includeOffsets: true }));
  } catch (thrown) {
    // A DOCTYPE can hide nesting from the scan, and then the parser runs out of stack.
    if (!(thrown instanceof XmlError)) throw createDamageError(file, 1, 'it is nested too deeply');
    let offset = 0;
    for (let line = 1; line < thrown.line; line++) offset = text.indexOf('\n', offset) + 1;
    throw createDamageError(
      file,
      markup.lineAt(trimmedLength + offset + thrown.column - 1),
      causeOf(thrown, text),
    );
  }
  if (!root) throw createDamageError(file, 1, 'it has no content');
  return convert(root, undefined);
}

/** This is a separate function so that the closure does not keep the parser's tree in memory. */
function createGetter(attributes: Readonly<Record<string, string>>, line: number): Element['get'] {
  return (name): ValueNode | undefined => {
    const value = attributes[name];
    return value === undefined ? undefined : { value, line };
  };
}

/** Refuses control characters, very long lines and too many escapes, all of which are costly for the parser. */
function checkText(file: string, { text, lineAt }: Markup, budget: Budget): void {
  let lineStart = 0;
  let escapes = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === LINE_FEED) lineStart = i;
    else if (code === AMPERSAND) escapes++;
    else if (code < SPACE && code !== TAB)
      throw createDamageError(file, lineAt(i), 'it has an invisible control character');
    if (i - lineStart > LIMITS.lineLength) checkLineLength(i - lineStart, { file, line: lineAt(i) });
  }
  spend(budget, 'values', escapes, { file, line: 1 });
}

function causeOf(error: XmlError, text: string): string {
  if (error.pos >= text.trimEnd().length) return 'it stops before its end';
  if (/^(<{7}|={7}|>{7})/.test(error.excerpt)) return 'it has the marks of an unfinished merge';
  const [cause = ''] = error.message.split(' (line ', 1);
  if (/reference|entity/i.test(cause)) return 'it has an "&" that should be written "&amp;"';
  return cause.charAt(0).toLowerCase() + cause.slice(1, 120);
}

function createDamageError(file: string, line: number, cause: string): FatalReadError {
  return new FatalReadError(
    { file, line },
    `The XML is damaged: ${cause}. Correct this line in a text editor, or go back to an earlier copy of the file.`,
  );
}
