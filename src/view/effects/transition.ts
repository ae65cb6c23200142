// The picture comes out of the dark on a new map, a load or a new try. The game does not wait for it.

import type { Sprite } from 'pixi.js';
import type { Cue, GameState } from '../../game/game.ts';
import { onScreen, type Lens } from '../lens.ts';
import { createScreenSheet } from './screen-sheet.ts';

const TICKS = { fade: 14, iris: 26 };
const DARK = '#0b0816';

export interface Transition {
  readonly root: Sprite;
  /** Opens an iris on the hero. */
  readonly open: () => void;
  readonly stop: () => void;
  readonly hear: (cues: readonly Cue[]) => void;
  readonly update: (state: GameState, lens: Lens) => void;
}

export function createTransition(widthPx: number, heightPx: number, isLively: () => boolean): Transition {
  const { root, context, detail, fit } = createScreenSheet(widthPx, heightPx);
  const { width, height } = context.canvas;
  let running: { readonly kind: keyof typeof TICKS; ticks: number } | undefined;
  const open = (): void => void (running = { kind: isLively() ? 'iris' : 'fade', ticks: 0 });

  const cutIris = (x: number, y: number, share: number): void => {
    const radius = share * Math.hypot(Math.max(x, width - x), Math.max(y, height - y));
    for (let row = 0; row < height; row++) {
      const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (row - y) ** 2)));
      context.clearRect(Math.round(x) - half, row, 2 * half, 1);
    }
  };
  return {
    root,
    open,
    stop: () => (running = undefined),
    hear(cues) {
      if (running && ++running.ticks >= TICKS[running.kind]) running = undefined;
      if (cues.some(({ type }) => type === 'restart')) open();
      else if (cues.some(({ type }) => type === 'transfer')) running = { kind: 'fade', ticks: 0 };
    },
    update({ story, battle }, lens) {
      // A script that fades the picture has it to itself.
      if (story.fade.amount > 0) running = undefined;
      root.visible = running !== undefined;
      if (running === undefined) return;
      const share = running.ticks / TICKS[running.kind];
      const { x, y } = onScreen(lens, battle.camera, battle.hero);
      fit(lens.map);
      root.alpha = running.kind === 'fade' ? (1 - share) ** 1.5 : 1;
      context.fillStyle = DARK;
      context.fillRect(0, 0, width, height);
      if (running.kind === 'iris') cutIris(x * detail, y * detail, 0.06 + 0.94 * share ** 2);
      root.texture.source.update();
    },
  };
}
