// The page's only route to PixiJS and the built-in art. It is imported on demand, which keeps both out of the
// title screen's download.

import type { WebGLRenderer } from 'pixi.js';
import type { Content } from '../../content/content.ts';
import type { SheetImage } from '../../content/sprites/sprite.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { createGameView, type GameView } from '../../view/game-view.ts';
import { drawOverview } from '../../view/map/overview.ts';
import { loadPictures, type Pictures } from '../../view/pictures.ts';
import { createRenderer, destroyRenderer, NoWebGL } from '../../view/pixi-workarounds.ts';
import { createRecoverableView, type RecoverableView } from '../../view/recoverable-view.ts';
import { onDestroy, perPage, type Page } from '../page/page.ts';

export interface Graphics {
  readonly pictures: Pictures;
  /** The images that have been drawn blank, because they have not been downloaded. */
  readonly missingImages: Set<SheetImage>;
  /** Creates the page's view, and destroys the one before it. `showError` is given the errors of plugins' page parts. */
  readonly createView: (
    allowsMotion: () => boolean,
    showError: (problem: Diagnostic) => void,
  ) => RecoverableView;
  readonly drawOverview: () => ReturnType<typeof drawOverview>;
}

interface Drawing {
  /** The newest is last. It is reused across live reloads, and the others last until a view has moved to it. */
  readonly renderers: WebGLRenderer[];
  /** A renderer can draw only the kinds of object that had been imported when it was made. */
  drawsPageParts: boolean;
  view?: RecoverableView;
}

const drawingOf = perPage((page): Drawing => {
  const drawing: Drawing = { renderers: [], drawsPageParts: false };
  onDestroy(page, () => {
    drawing.view?.destroy();
    drawing.renderers.splice(0).forEach(destroyRenderer);
  });
  return drawing;
});

/**
 * Returns the renderer, or a new one if it has lost its context or cannot draw plugins' page parts. Returns undefined
 * if WebGL 2 is unavailable, or if the game has been destroyed.
 */
async function getRenderer(page: Page, hasPageParts: boolean): Promise<WebGLRenderer | undefined> {
  if (page.signal.aborted) return undefined;
  const drawing = drawingOf(page);
  const newest = drawing.renderers.at(-1);
  if (newest?.context.isLost === false && (drawing.drawsPageParts || !hasPageParts)) return newest;
  try {
    const renderer = await createRenderer();
    if (page.signal.aborted) {
      destroyRenderer(renderer);
      return undefined;
    }
    drawing.renderers.push(renderer);
    drawing.drawsPageParts = hasPageParts;
    return renderer;
  } catch (thrown) {
    if (thrown instanceof NoWebGL) return undefined;
    throw thrown;
  }
}

/**
 * Returns undefined if WebGL 2 is unavailable, or if an image or a page part could not be loaded, which is added to
 * `errors`.
 */
export async function loadGraphics(
  page: Page,
  content: Content,
  errors: Diagnostic[],
): Promise<Graphics | undefined> {
  const missingImages = new Set<SheetImage>();
  const pictures = await loadPictures(content, missingImages, errors);
  const hasPageParts = content.catalogue.plugins.some(({ loadPagePart }) => loadPagePart);
  const createLayers = hasPageParts
    ? await (await import('../plugins/page-parts.ts')).loadPageParts(content, errors)
    : undefined;
  if (errors.length > 0) return undefined;
  const activeRenderer = await getRenderer(page, hasPageParts);
  const drawing = drawingOf(page);
  const { maps, data, customStart } = content;
  return (
    activeRenderer && {
      pictures,
      missingImages,
      createView(allowsMotion, showError) {
        const createOn = (target: WebGLRenderer): GameView => {
          drawing.renderers.splice(0, drawing.renderers.indexOf(target)).forEach(destroyRenderer);
          return createGameView(target, content, pictures, allowsMotion, createLayers?.(showError));
        };
        drawing.view?.destroy();
        return (drawing.view = createRecoverableView(activeRenderer, createOn, () =>
          getRenderer(page, hasPageParts),
        ));
      },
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
