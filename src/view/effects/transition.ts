// Reveals the screen with a fade or an iris after a map change, a load or a retry. The game keeps running
// meanwhile.

import type { Sprite } from 'pixi.js';
import type { Cue, GameState } from '../../game/game.ts';
import { screenPosition, type Projection } from '../projection.ts';
import { createScreenOverlay } from './screen-overlay.ts';

const DURATION_TICKS = { fade: 14, iris: 26 };
/** The iris's first radius, as a fraction of its last. */
const IRIS_START = 0.06;
const COVER_COLOUR = '#0b0816';

export interface Transition {
  readonly root: Sprite;
  /** Starts an iris that opens from the hero, or a fade if motion is reduced. */
  readonly open: () => void;
  readonly stop: () => void;
  /** Must be called once per tick, because it also advances the transition. */
  readonly handleCues: (cues: readonly Cue[]) => void;
  readonly update: (state: GameState, projection: Projection) => void;
}

export function createTransition(widthPx: number, heightPx: number, allowsMotion: () => boolean): Transition {
  const { root, context, resolution, fit } = createScreenOverlay(widthPx, heightPx);
  const { width, height } = context.canvas;
  let running: { readonly kind: keyof typeof DURATION_TICKS; ticks: number } | undefined;
  const open = (): void => void (running = { kind: allowsMotion() ? 'iris' : 'fade', ticks: 0 });

  const cutIris = (x: number, y: number, progress: number): void => {
    const radius = progress * Math.hypot(Math.max(x, width - x), Math.max(y, height - y));
    for (let row = 0; row < height; row++) {
      const halfWidth = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (row - y) ** 2)));
      context.clearRect(Math.round(x) - halfWidth, row, 2 * halfWidth, 1);
    }
  };
  return {
    root,
    open,
    stop: () => (running = undefined),
    handleCues(cues) {
      if (running && ++running.ticks >= DURATION_TICKS[running.kind]) running = undefined;
      if (cues.some(({ type }) => type === 'restart')) open();
      else if (cues.some(({ type }) => type === 'transfer')) running = { kind: 'fade', ticks: 0 };
    },
    update({ story, battle }, projection) {
      // A script's own fade cancels the transition.
      if (story.fade.amount > 0) running = undefined;
      root.visible = running !== undefined;
      if (running === undefined) return;
      const progress = running.ticks / DURATION_TICKS[running.kind];
      const { x, y } = screenPosition(projection, battle.camera, battle.hero);
      fit(projection.map);
      root.alpha = running.kind === 'fade' ? (1 - progress) ** 1.5 : 1;
      context.fillStyle = COVER_COLOUR;
      context.fillRect(0, 0, width, height);
      if (running.kind === 'iris')
        cutIris(x * resolution, y * resolution, IRIS_START + (1 - IRIS_START) * progress ** 2);
      root.texture.source.update();
    },
  };
}
