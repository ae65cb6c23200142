// Draws the bullets and lasers of one height level.

import { Container } from 'pixi.js';
import type { BulletLook } from '../../content/sprites/sprite.ts';
import type { Game } from '../../game/game.ts';
import type { Projection } from '../projection.ts';
import type { Sheets } from '../sheets.ts';
import { createBulletView } from './bullet-view.ts';
import { createLaserView } from './laser-view.ts';

export interface ShotView {
  readonly root: Container;
  readonly update: (game: Game, projection: Projection, allowsMotion: boolean) => void;
}

export function createShotView(looks: readonly BulletLook[], sheets: Sheets, elevation: number): ShotView {
  const bullets = createBulletView(looks, sheets, elevation);
  const lasers = createLaserView(elevation);
  return {
    root: new Container({ children: [lasers.root, bullets.root] }),
    update({ state, battle }, projection, allowsMotion) {
      // Bullets move only in a tick in which combat ran, which `state.fought` records.
      bullets.update(state.battle.bullets, state.fought ? projection : { ...projection, interpolation: 1 });
      lasers.update(battle, projection, allowsMotion);
    },
  };
}
