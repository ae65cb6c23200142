// Fades from one map to the next, and reveals the screen with an iris after a load or a retry. The game keeps running
// meanwhile.

import type { Sprite } from 'pixi.js';
import type { Cue, GameState } from '../../game/game.ts';
import { screenPosition, type Projection } from '../projection.ts';
import { createScreenOverlay } from './screen-overlay.ts';

/** The player cannot see the new map while the old one fades out, so that is brief. */
const DURATION_TICKS = { fadeOut: 6, fade: 10, iris: 26 };
/** The iris's first radius, as a fraction of its last. */
const IRIS_START = 0.06;
const COVER_COLOUR = '#0b0816';

export interface Transition {
  readonly root: Sprite;
  /** Starts an iris that opens from the hero, or a fade if motion is reduced. */
  readonly open: () => void;
  readonly stop: () => void;
  /** Whether the last picture of the previous map should stay on the screen, under the cover. */
  readonly isFadingOut: () => boolean;
  /** Must be called once per tick, because it also advances the transition. */
  readonly handleCues: (cues: readonly Cue[], state: GameState) => void;
  readonly update: (state: GameState, projection: Projection) => void;
}

/** A script's own fade cancels the transition. */
function isScriptFading({ story }: GameState): boolean {
  return story.fade.amount > 0;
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
    isFadingOut: () => running?.kind === 'fadeOut',
    handleCues(cues, state) {
      if (running && ++running.ticks >= DURATION_TICKS[running.kind])
        running = running.kind === 'fadeOut' ? { kind: 'fade', ticks: 0 } : undefined;
      if (cues.some(({ type }) => type === 'restart')) open();
      else if (cues.some(({ type }) => type === 'transfer') && running?.kind !== 'fadeOut')
        // A map that has not finished appearing is not shown again.
        running = { kind: running ? 'fade' : 'fadeOut', ticks: 0 };
      if (isScriptFading(state)) running = undefined;
    },
    update(state, projection) {
      const { battle } = state;
      if (isScriptFading(state)) running = undefined;
      root.visible = running !== undefined;
      if (running === undefined) return;
      const progress = running.ticks / DURATION_TICKS[running.kind];
      const { x, y } = screenPosition(projection, battle.camera, battle.hero);
      fit(projection.map);
      root.alpha = { fadeOut: progress + 1 / DURATION_TICKS.fadeOut, fade: (1 - progress) ** 1.5, iris: 1 }[
        running.kind
      ];
      context.fillStyle = COVER_COLOUR;
      context.fillRect(0, 0, width, height);
      if (running.kind === 'iris')
        cutIris(x * resolution, y * resolution, IRIS_START + (1 - IRIS_START) * progress ** 2);
      root.texture.source.update();
    },
  };
}
