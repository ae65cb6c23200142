// A game view that outlives its WebGL context. If the browser restores the context, PixiJS uploads everything again
// from the canvases that the textures were made from. If it does not, the view can move to a new context.

import type { WebGLRenderer } from 'pixi.js';
import type { GameView } from './game-view.ts';

export interface RecoverableView extends GameView {
  readonly isLost: () => boolean;
  /** Moves to a new context, on a new canvas. Returns false if the browser refuses to give one. */
  readonly restart: () => Promise<boolean>;
}

/** `getRenderer` returns a renderer that has a context, or undefined if there can be none. */
export function createRecoverableView(
  firstRenderer: WebGLRenderer,
  createView: (renderer: WebGLRenderer) => GameView,
  getRenderer: () => Promise<WebGLRenderer | undefined>,
): RecoverableView {
  let renderer = firstRenderer;
  let view = createView(renderer);
  return {
    get canvas() {
      return view.canvas;
    },
    get transition() {
      return view.transition;
    },
    handleCues: (...args) => view.handleCues(...args),
    draw: (...args) => view.draw(...args),
    destroy: () => view.destroy(),
    isLost: () => renderer.context.isLost,
    async restart() {
      const next = await getRenderer();
      if (next === undefined) return false;
      view.destroy();
      renderer = next;
      view = createView(renderer);
      return true;
    },
  };
}
