import { error, type Place } from '../../diagnostics/diagnostic.ts';
import { isOverspent, spend, type Budget } from '../limits.ts';
import type { FoundFile, ReadFile, TiledImage } from '../model.ts';
import { peekText, skipSpace } from '../parse/bytes.ts';
import { descendantsOf, placeOf, subjectOf, type Element } from '../parse/element.ts';
import { toUtf8 } from '../parse/encoding.ts';
import { arrangeJson } from '../parse/json-roots.ts';
import { scanJson } from '../parse/json-scan.ts';
import { parseJsonNodes } from '../parse/json.ts';
import { cutMarkup } from '../parse/markup.ts';
import { parseXmlElements } from '../parse/xml.ts';
import { resolvePath } from '../paths.ts';
import { diagnosticOf, quotePath, report } from '../report.ts';
import { readText } from './attributes.ts';
import { openFile, openImage } from './files.ts';
import type { Reading } from './reading.ts';

const KINDS = {
  map: 'a Tiled map (.tmx or .tmj)',
  tileset: 'a Tiled tileset (.tsx or .tsj)',
  template: 'a Tiled template (.tx or .tj)',
  project: 'a Tiled project (.tiled-project)',
  objecttypes: 'a list of object types',
  world: 'a Tiled world (.world)',
} as const;

/** Enough to hide the delay of a network, and too few to run out of file handles. */
const READS_AT_ONCE = 16;

export interface Reference {
  readonly kind: keyof typeof KINDS | 'image';
  readonly path: string;
  readonly from: Place;
  readonly what: string;
}

/** The root element of a file, if it can be read and is of the right kind. */
export async function openDocument(
  reading: Reading,
  read: ReadFile,
  reference: Reference,
): Promise<Element | undefined> {
  const { path, from, what } = reference;
  const file = await openFile(read, path, from, what, reading.diagnostics);
  return file && parseDocument(reading, file, reference);
}

/** Loads every tileset, template and image that a map leads to, so that the rest of the reading need not wait. */
export async function openReferences(reading: Reading, read: ReadFile, map: Element): Promise<void> {
  const seen = new Set<string>();
  const documents = new Map<string, Element>();
  const images = new Map<string, TiledImage>();
  const keyOf = ({ kind, path }: Reference): string => `${kind} ${path}`;

  for (let roots = [map]; roots.length > 0;) {
    const links = roots.flatMap((root) => linksIn(reading, root));
    const fresh = links.filter((link) => !seen.has(keyOf(link)) && seen.add(keyOf(link)));
    for (const { from } of fresh) spend(reading.budget, 'files', 1, from);
    roots = [];

    for (let start = 0; start < fresh.length; start += READS_AT_ONCE) {
      const batch = fresh.slice(start, start + READS_AT_ONCE);
      // The reads run together, but are taken in order so that the diagnostics never change places.
      const started = batch.map((link) => ({ link, answer: startRead(read, link.path) }));
      for (const { link, answer } of started) {
        if (link.kind === 'image') {
          const image = await openImage(() => answer, link.path, link.from, link.what, reading.diagnostics);
          if (image) images.set(keyOf(link), image);
        } else {
          const root = await openDocument(reading, () => answer, link);
          if (root) documents.set(keyOf(link), root);
          if (root) roots.push(root);
        }
      }
    }
    for (const link of links) {
      const [root, image] = [documents.get(keyOf(link)), images.get(keyOf(link))];
      if (root) reading.documents.set(link.element, root);
      if (image) reading.images.set(link.element, image);
    }
  }
}

function startRead(read: ReadFile, path: string): ReturnType<ReadFile> {
  const answer = Promise.resolve(path).then(read);
  // It may fail before its turn comes, which would count as an unhandled rejection.
  answer.catch(() => undefined);
  return answer;
}

function linksIn(reading: Reading, root: Element): (Reference & { readonly element: Element })[] {
  // A template's own template is not followed: it is an error, and could lead round in a circle.
  const canLink = ({ tag, parent }: Element): boolean =>
    tag === 'image' || tag === 'tileset' || (tag === 'object' && parent?.tag !== 'template');
  return descendantsOf(root, canLink).flatMap((element) => {
    const kind = element.tag === 'image' || element.tag === 'tileset' ? element.tag : 'template';
    const attribute = kind === 'template' ? 'template' : 'source';
    const written = readText(reading, element, attribute);
    if (written === '') return [];
    const what = kind === 'tileset' ? `a tileset of the ${root.tag}` : `the ${kind} of ${subjectOf(element)}`;
    return [
      { element, kind, path: resolvePath(root.at.file, written), from: placeOf(element, attribute), what },
    ];
  });
}

function parseDocument(
  reading: Reading,
  file: FoundFile,
  { kind, from, what }: Reference,
): Element | undefined {
  let root;
  try {
    root = parseOnce(reading, file);
  } catch (thrown) {
    // One damaged file does not hide the faults of the others, but a spent budget ends the reading.
    if (isOverspent(reading.budget)) throw thrown;
    report(reading.diagnostics, diagnosticOf(thrown));
    return undefined;
  }
  if (root?.tag === kind) return root;

  const names = new Map<unknown, string>(Object.entries(KINDS));
  const actual = names.get(root?.tag);
  const wanted = names.get(kind);
  const isEmpty = skipSpace(file.bytes, 0) === file.bytes.length;
  const fault = isEmpty
    ? 'is empty. Save it again in Tiled, or go back to an earlier copy.'
    : `is ${actual === undefined ? '' : `${actual}, `}not ${wanted}. Choose the right file.`;
  report(reading.diagnostics, error(from, `Cannot use ${what}: ${quotePath(file.path)} ${fault}`));
  return undefined;
}

/** A game's maps share their project and tilesets. Only a file that gave no message is kept, with what it cost. */
const parsed = new WeakMap<FoundFile, { readonly root: Element | undefined; readonly cost: Budget }>();

function parseOnce(reading: Reading, file: FoundFile): Element | undefined {
  const { budget, diagnostics } = reading;
  const totals = Object.keys(budget) as (keyof Budget)[];
  const known = parsed.get(file);
  if (known) {
    for (const total of totals) spend(budget, total, known.cost[total], { file: file.path, line: 1 });
    return known.root;
  }
  const [cost, told] = [{ ...budget }, diagnostics.length];
  const root = parseByContent(reading, file);
  for (const total of totals) cost[total] = budget[total] - cost[total];
  if (diagnostics.length === told) parsed.set(file, { root, cost });
  return root;
}

/** Any of Tiled's files may have any extension. */
function parseByContent({ budget, diagnostics }: Reading, file: FoundFile): Element | undefined {
  const { path } = file;
  const bytes = toUtf8(file);
  const start = peekText(bytes, skipSpace(bytes, 0), 2);
  if (start.startsWith('<')) return parseXmlElements(path, bytes, budget);
  if (!/^([{[]|\/[/*])/.test(start)) return undefined;
  const markup = cutMarkup(path, bytes, scanJson(path, bytes, budget), budget);
  return arrangeJson({ file: path, budget, diagnostics }, parseJsonNodes(path, markup, diagnostics));
}
