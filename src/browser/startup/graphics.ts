// The page's only way to PixiJS and the built-in art. It is imported on demand, which keeps both out of the title's download.

import type { WebGLRenderer } from 'pixi.js';
import type { Content } from '../../content/content.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { createGameView, type GameView } from '../../view/game-view.ts';
import { drawOverview } from '../../view/map/overview.ts';
import { loadPictures, type Pictures } from '../../view/pictures.ts';
import { createRenderer, NoWebGL } from '../../view/pixi-traps.ts';

export interface Graphics {
  readonly pictures: Pictures;
  readonly createView: (isLively: () => boolean) => GameView;
  readonly drawOverview: () => ReturnType<typeof drawOverview>;
}

/** It outlasts a live reload. */
let renderer: WebGLRenderer | undefined;

/** Takes the bytes of images that came after the game was loaded, by path. It gives nothing without WebGL 2, or after adding to `faults`. */
export async function loadGraphics(
  content: Content,
  later: ReadonlyMap<string, Uint8Array>,
  faults: Diagnostic[],
): Promise<Graphics | undefined> {
  const pictures = await loadPictures(content, later, faults);
  if (faults.length > 0) return undefined;
  const made = (renderer ??= await createRenderer().catch((thrown: unknown) => {
    if (thrown instanceof NoWebGL) return undefined;
    throw thrown;
  }));
  const { maps, data, opening } = content;
  return (
    made && {
      pictures,
      createView: (isLively) => createGameView(made, content, pictures, isLively),
      drawOverview: () =>
        drawOverview(made, maps.get(opening?.milestone.map ?? data.start)!.contents, pictures),
    }
  );
}
