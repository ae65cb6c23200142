// `halfstep/player`: puts a built game in any page. The engine comes from the game's own folder, so it always matches
// the game's files, and a bundler has nothing to copy. Each built folder also has this module, as player.js.

import { findEngine } from './find-engine.ts';
import type { MountedGame, MountOptions } from './types.ts';

export type { Report } from '../game/report.ts';
export type { GameEvents, MountedGame, MountOptions } from './types.ts';

function checkElement(element: unknown): void {
  if (typeof document === 'undefined') throw new Error('mount: there is no document. Call it in a browser.');
  if (!(element instanceof HTMLElement) || element.ownerDocument !== document)
    throw new TypeError(
      `mount: "element" must be an HTML element of this document, not ${typeof element === 'string' ? 'a string' : String(element)}.`,
    );
  if (element.matches('html, head, canvas, iframe, img, video, input, textarea'))
    throw new TypeError(
      `mount: "element" must be able to show children, as a <div> can and <${element.localName}> cannot.`,
    );
}

function resolve(url: string | URL): URL | undefined {
  try {
    return new URL(url, document.baseURI);
  } catch {
    return undefined;
  }
}

function folderOf(options: MountOptions | undefined): URL {
  const url = options?.url;
  const folder = url instanceof URL || (typeof url === 'string' && url !== '') ? resolve(url) : undefined;
  if (folder === undefined)
    throw new TypeError(`mount: "url" must be the address of a built game, as in { url: './my-game/' }.`);
  const unknownOption = Object.keys(options!).find((key) => key !== 'url');
  if (unknownOption)
    throw new TypeError(`mount: there is no option "${unknownOption}". The only one is "url".`);
  if (folder.protocol === 'file:')
    throw new Error(`mount: a game cannot start from a file. Put ${folder.href} on a web server.`);
  folder.pathname = folder.pathname.replace(/(\/index\.html|\/)?$/, '/');
  folder.search = folder.hash = '';
  return folder;
}

/**
 * Starts a game inside an element, and resolves once its first screen shows. The game fills the element, takes input
 * only while it has the focus, and changes nothing outside. On `document.body` it takes the whole page instead.
 * If the game cannot start, this rejects with the cause.
 *
 * @example
 * const game = await mount(element, { url: './my-game/' });
 */
export async function mount(element: Element, options: MountOptions): Promise<MountedGame> {
  checkElement(element);
  const url = folderOf(options);
  const engineUrl = await findEngine(url);
  const engine = (await import(/* @vite-ignore */ /* webpackIgnore: true */ engineUrl).catch(
    (cause: unknown) => {
      throw new Error(`mount: ${engineUrl} could not be loaded. Check that the whole folder was uploaded.`, {
        cause,
      });
    },
  )) as { readonly mount: typeof mount };
  return engine.mount(element, { url });
}
