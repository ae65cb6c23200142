import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { LIMITS, refuseStretch, spend, type Budget } from '../limits.ts';
import { FatalReadError } from '../report.ts';
import type { Element } from './element.ts';
import type { JsonNode } from './json.ts';
import { cutMarkup, type Markup } from './markup.ts';
import { scanXml } from './xml-scan.ts';

/** The root element of an XML file that is given as UTF-8. */
export function parseXmlElements(file: string, bytes: Uint8Array, budget: Budget): Element {
  const markup = cutMarkup(file, bytes, scanXml(file, bytes, budget), budget);
  checkText(file, markup, budget);
  // XML forbids blank lines before the declaration, but pasting a file into an editor adds them.
  const text = markup.text.trimStart();
  const skipped = markup.text.length - text.length;

  const convert = (source: XmlElement, parent: Element | undefined): Element => {
    const { name, attributes, children, start, end } = source;
    const line = markup.lineAt(skipped + start);
    const cutOffset = skipped + text.lastIndexOf('<', end - 1);
    const cut = markup.cuts.get(cutOffset);
    const element: Element = {
      tag: name,
      syntax: 'xml',
      at: { file, line },
      parent,
      get: getterOf(attributes, line),
      children: [],
      text: children.map((child) => (child instanceof XmlText ? child.text : '')).join(''),
      bulk: cut && { bytes: cut, line: markup.lineAt(cutOffset - 1) },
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
    if (!(thrown instanceof XmlError)) throw damaged(file, 1, 'it is nested too deeply');
    let offset = 0;
    for (let line = 1; line < thrown.line; line++) offset = text.indexOf('\n', offset) + 1;
    throw damaged(file, markup.lineAt(skipped + offset + thrown.column - 1), causeOf(thrown, text));
  }
  if (!root) throw damaged(file, 1, 'it has no content');
  return convert(root, undefined);
}

/** A function of its own, so that the closure does not keep the parser's tree alive. */
function getterOf(attributes: Readonly<Record<string, string>>, line: number): Element['get'] {
  return (name): JsonNode | undefined => {
    const value = attributes[name];
    return value === undefined ? undefined : { value, line };
  };
}

function checkText(file: string, { text, lineAt }: Markup, budget: Budget): void {
  let lineStart = 0;
  let escapes = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === 10) lineStart = i;
    else if (code === 38) escapes++;
    else if (code < 32 && code !== 9) throw damaged(file, lineAt(i), 'it has an invisible control character');
    if (i - lineStart > LIMITS.stretchBytes) refuseStretch({ file, line: lineAt(i) });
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

function damaged(file: string, line: number, cause: string): FatalReadError {
  return new FatalReadError(
    { file, line },
    `The XML is damaged: ${cause}. Correct this line in a text editor, or go back to an earlier copy of the file.`,
  );
}
