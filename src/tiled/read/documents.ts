// Opens and parses a Tiled file, and follows its references to tilesets, templates and images.

import { error, type Place } from '../../diagnostics/diagnostic.ts';
import { isOverBudget, spend, type Budget } from '../limits.ts';
import type { FoundFile, ReadFile, TiledImage } from '../model.ts';
import { peekText } from '../parse/bytes.ts';
import { descendantsOf, placeOfAttribute, subjectOf, type Element } from '../parse/element.ts';
import { decodeSource, toUtf8 } from '../parse/encoding.ts';
import { convertJson } from '../parse/json-files.ts';
import { parseJsonNodes } from '../parse/json.ts';
import { cutMarkup } from '../parse/markup.ts';
import { scanJson } from '../parse/scan.ts';
import { parseXmlElements } from '../parse/xml.ts';
import { resolvePath } from '../paths.ts';
import { addDiagnostic, diagnosticOf, quotePath } from '../report.ts';
import { readText } from './attributes.ts';
import type { ReadContext } from './context.ts';
import { openFile, openImage } from './files.ts';
import { openEmbeddedImages } from './images.ts';

/** How messages describe each kind of file, by the tag of its root element. */
const KINDS = {
  map: 'a Tiled map (.tmx or .tmj)',
  tileset: 'a Tiled tileset (.tsx or .tsj)',
  template: 'a Tiled template (.tx or .tj)',
  project: 'a Tiled project (.tiled-project)',
  objecttypes: 'a list of object types',
  world: 'a Tiled world (.world)',
} as const;

/** This many reads hide network latency without running out of file handles. */
const MAX_CONCURRENT_READS = 16;

const WHITE_SPACE = new Set(new TextEncoder().encode(' \t\r\n'));

export interface Reference {
  readonly kind: keyof typeof KINDS | 'image';
  readonly path: string;
  /** Where the path is written. */
  readonly from: Place;
  /** A noun phrase for messages, such as `the image of tileset "cave"`. */
  readonly what: string;
}

/** Returns the root element of a file, or reports an error if it cannot be read or is of the wrong kind. */
export async function openDocument(
  context: ReadContext,
  read: ReadFile,
  reference: Reference,
): Promise<Element | undefined> {
  const { path, from, what } = reference;
  const file = await openFile(read, path, from, what, context.diagnostics);
  return file && parseDocument(context, file, reference);
}

/** Loads every tileset, template and image that a map leads to, so that the rest of the reader can be synchronous. */
export async function openReferences(context: ReadContext, read: ReadFile, map: Element): Promise<void> {
  const seen = new Set<string>();
  const documents = new Map<string, Element>();
  const images = new Map<string, TiledImage>();
  const keyOf = ({ kind, path }: Reference): string => `${kind} ${path}`;

  for (let roots = [map]; roots.length > 0;) {
    for (const root of roots) await openEmbeddedImages(context, root);
    const links = roots.flatMap((root) => linksIn(context, root));
    const unseen = links.filter((link) => !seen.has(keyOf(link)) && seen.add(keyOf(link)));
    for (const { from } of unseen) spend(context.budget, 'files', 1, from);
    roots = [];

    for (let start = 0; start < unseen.length; start += MAX_CONCURRENT_READS) {
      const batch = unseen.slice(start, start + MAX_CONCURRENT_READS);
      // The reads run concurrently, but their results are handled in order so that the order of diagnostics is
      // stable.
      const pendingReads = batch.map((link) => ({ link, result: startRead(read, link.path) }));
      for (const { link, result } of pendingReads) {
        if (link.kind === 'image') {
          const image = await openImage(() => result, link.path, link.from, link.what, context.diagnostics);
          if (image) images.set(keyOf(link), image);
        } else {
          const root = await openDocument(context, () => result, link);
          if (root) documents.set(keyOf(link), root);
          if (root) roots.push(root);
        }
      }
    }
    for (const link of links) {
      const [root, image] = [documents.get(keyOf(link)), images.get(keyOf(link))];
      if (root) context.documents.set(link.element, root);
      if (image) context.images.set(link.element, image);
    }
  }
}

function startRead(read: ReadFile, path: string): ReturnType<ReadFile> {
  const result = Promise.resolve(path).then(read);
  // The read may fail before it is awaited, which would count as an unhandled rejection.
  result.catch(() => undefined);
  return result;
}

function linksIn(context: ReadContext, root: Element): (Reference & { readonly element: Element })[] {
  // A template inside a template is not followed, because it is an error and could form a cycle.
  const canLink = ({ tag, parent }: Element): boolean =>
    tag === 'image' || tag === 'tileset' || (tag === 'object' && parent?.tag !== 'template');
  return descendantsOf(root, canLink).flatMap((element) => {
    const kind = element.tag === 'image' || element.tag === 'tileset' ? element.tag : 'template';
    const attribute = kind === 'template' ? 'template' : 'source';
    const relativePath = readText(context, element, attribute);
    if (relativePath === '') return [];
    const what = kind === 'tileset' ? `a tileset of the ${root.tag}` : `the ${kind} of ${subjectOf(element)}`;
    return [
      {
        element,
        kind,
        path: resolvePath(root.at.file, relativePath),
        from: placeOfAttribute(element, attribute),
        what,
      },
    ];
  });
}

function parseDocument(
  context: ReadContext,
  file: FoundFile,
  { kind, from, what }: Reference,
): Element | undefined {
  let root;
  try {
    root = parseOnce(context, file);
  } catch (thrown) {
    // Reading goes on after a damaged file, so that errors in other files are found. It stops if a limit is
    // passed.
    if (isOverBudget(context.budget)) throw thrown;
    addDiagnostic(context.diagnostics, diagnosticOf(thrown));
    return undefined;
  }
  if (root?.tag === kind) return root;

  const names = new Map<unknown, string>(Object.entries(KINDS));
  const actual = names.get(root?.tag);
  const wanted = names.get(kind);
  const isEmpty = file.bytes.every((byte) => WHITE_SPACE.has(byte));
  const problem = isEmpty
    ? 'is empty. Save it again in Tiled, or go back to an earlier copy.'
    : `is ${actual === undefined ? '' : `${actual}, `}not ${wanted}. Choose the right file.`;
  addDiagnostic(context.diagnostics, error(from, `Cannot use ${what}: ${quotePath(file.path)} ${problem}`));
  return undefined;
}

/**
 * Caches parsed files, because a game's maps share their project and tilesets. A file is cached only if it
 * caused no diagnostic. `cost` is counted against the budget again each time the file is used.
 */
const parseCache = new WeakMap<FoundFile, { readonly root: Element | undefined; readonly cost: Budget }>();

function parseOnce(context: ReadContext, file: FoundFile): Element | undefined {
  const { budget, diagnostics } = context;
  const totals = Object.keys(budget) as (keyof Budget)[];
  const cached = parseCache.get(file);
  if (cached) {
    for (const total of totals) spend(budget, total, cached.cost[total], { file: file.path, line: 1 });
    return cached.root;
  }
  const [cost, diagnosticCount] = [{ ...budget }, diagnostics.length];
  const root = parseByContent(context, file);
  for (const total of totals) cost[total] = budget[total] - cost[total];
  if (diagnostics.length === diagnosticCount) parseCache.set(file, { root, cost });
  return root;
}

/**
 * Tells XML from JSON by content, because a Tiled file may have any extension. Returns `undefined` for anything
 * else.
 */
function parseByContent({ budget, diagnostics }: ReadContext, file: FoundFile): Element | undefined {
  const { path } = file;
  const bytes = toUtf8(file);
  // The start is checked before the file is decoded, so that an image is not reported as text in a wrong encoding.
  const start = peekText(
    bytes,
    bytes.findIndex((byte) => !WHITE_SPACE.has(byte)),
    2,
  );
  if (!/^([<{[]|\/[/*])/.test(start)) return undefined;
  const source = decodeSource(path, bytes);
  if (start.startsWith('<')) return parseXmlElements(source, budget);
  const markup = cutMarkup(source, scanJson(source, budget), budget);
  return convertJson({ file: path, budget, diagnostics }, parseJsonNodes(path, markup, diagnostics));
}
