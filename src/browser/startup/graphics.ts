// The page's only route to PixiJS and the built-in art. It is imported on demand, which keeps both out of the
// title screen's download.

import type { WebGLRenderer } from 'pixi.js';
import type { Content } from '../../content/content.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { createGameView } from '../../view/game-view.ts';
import { drawOverview } from '../../view/map/overview.ts';
import { loadPictures, type Pictures } from '../../view/pictures.ts';
import { createRenderer, destroyRenderer, NoWebGL } from '../../view/pixi-workarounds.ts';
import { createRecoverableView, type RecoverableView } from '../../view/recoverable-view.ts';
import { onDestroy, type Page } from '../page/page.ts';

export interface Graphics {
  readonly pictures: Pictures;
  readonly createView: (allowsMotion: () => boolean) => RecoverableView;
  readonly drawOverview: () => ReturnType<typeof drawOverview>;
}

/** Each page's renderer is reused across live reloads. */
const renderers = new WeakMap<Page, WebGLRenderer>();

/** Returns the renderer, or a new one if it has lost its context. Returns undefined if WebGL 2 is unavailable. */
async function getRenderer(page: Page): Promise<WebGLRenderer | undefined> {
  if (page.signal.aborted) return undefined;
  if (renderers.get(page)?.context.isLost === false) return renderers.get(page);
  try {
    const renderer = await createRenderer();
    renderers.set(page, renderer);
    onDestroy(page, () => destroyRenderer(renderer));
    return page.signal.aborted ? undefined : renderer;
  } catch (thrown) {
    if (thrown instanceof NoWebGL) return undefined;
    throw thrown;
  }
}

/**
 * `deferredBytes` holds, by path, the images that were downloaded after the game was loaded. Returns
 * undefined if WebGL 2 is unavailable, or if an image could not be decoded, which is added to `errors`.
 */
export async function loadGraphics(
  page: Page,
  content: Content,
  deferredBytes: ReadonlyMap<string, Uint8Array>,
  errors: Diagnostic[],
): Promise<Graphics | undefined> {
  const pictures = await loadPictures(content, deferredBytes, errors);
  if (errors.length > 0) return undefined;
  const activeRenderer = await getRenderer(page);
  const { maps, data, customStart } = content;
  return (
    activeRenderer && {
      pictures,
      createView: (allowsMotion) =>
        createRecoverableView(
          activeRenderer,
          (target) => createGameView(target, content, pictures, allowsMotion),
          () => getRenderer(page),
        ),
      // A custom start's `milestone` is the progress that it begins with, which includes the map.
      drawOverview: () =>
        drawOverview(
          activeRenderer,
          maps.get(customStart?.resumePoint.map ?? data.start)!.contents,
          pictures,
        ),
    }
  );
}
