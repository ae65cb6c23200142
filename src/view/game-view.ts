// Draws a game's state. It reads the state and the cues, and never writes to either.

import { Container, type WebGLRenderer } from 'pixi.js';
import type { Content } from '../content/load-game.ts';
import { levelOf, type Cue, type Game, type GameState } from '../game/game.ts';
import { TICKS_PER_SECOND, TILE_PX } from '../world/units.ts';
import { createBulletView } from './bullet-view.ts';
import { createDarkness } from './darkness.ts';
import { zoomToFit } from './fit.ts';
import { createHearts } from './hearts.ts';
import { artScale, seenAt } from './lens.ts';
import { createPictureView } from './picture-view.ts';
import type { Pictures } from './pictures.ts';
import { createScreenEffects } from './screen-effects.ts';
import { createSheets } from './sheets.ts';
import { createStageView, type StageView } from './stage-view.ts';

export interface GameView {
  /** Takes the cues of each tick, as it ends. */
  readonly hear: (cues: readonly Cue[], state: GameState) => void;
  /** Draws a frame `between` the last tick and this one, as large as fits in a room of device pixels. */
  readonly draw: (game: Game, between: number, roomWidth: number, roomHeight: number) => void;
  readonly destroy: () => void;
}

/** `lively` is false for a player who has asked for less motion. */
export function createGameView(
  renderer: WebGLRenderer,
  content: Content,
  pictures: Pictures,
  lively: boolean,
): GameView {
  const { data, stages, catalogue } = content;
  const sheets = createSheets(pictures);
  const bullets = createBulletView(catalogue.bulletLooks, sheets);
  const shown = createPictureView(catalogue, sheets);
  const darkness = createDarkness(data.screenWidthPx, data.screenHeightPx);
  const effects = createScreenEffects(lively);
  const hearts = createHearts(sheets);
  const world = new Container();
  // A screen picture shows over a fade, so it can be a title card.
  const screen = new Container({ children: [darkness.root, effects.washes, shown.onScreen, effects.flash] });
  const root = new Container({ children: [world, screen, hearts.root] });
  let current: { readonly map: string; readonly layers: string; readonly view: StageView } | undefined;

  const viewOf = ({ map, story: { scenery } }: GameState): StageView => {
    const layers = JSON.stringify(scenery.layers);
    if (current?.map === map && current.layers === layers) return current.view;
    current?.view.destroy();
    const view = createStageView(content, map, scenery, pictures, sheets);
    world.addChild(view.under, bullets.root, view.over, shown.onMap);
    const { r, g, b } = stages.get(map)!.survey.map.backgroundColor ?? { r: 0, g: 0, b: 0 };
    renderer.background.color = { r, g, b };
    current = { map, layers, view };
    return view;
  };

  return {
    hear(cues, state) {
      for (const cue of cues) {
        effects.hear(cue, state.tick);
        if (state.map === current?.map) current.view.effects.hear(cue, state);
      }
    },
    draw(game, between, roomWidth, roomHeight) {
      const { state } = game;
      const view = viewOf(state);
      const map = levelOf(data, state.map).scale;
      const { camera, hero } = state.battle;
      const { scenery, fade } = state.story;
      const width = (camera.widthPx * map.tileWidth) / TILE_PX;
      const height = (camera.heightPx * map.tileHeight) / TILE_PX;
      const zoom = zoomToFit(width, height, Math.max(1, roomWidth), Math.max(1, roomHeight));
      const canvasWidth = Math.max(1, Math.round(width * zoom));
      const canvasHeight = Math.max(1, Math.round(height * zoom));
      if (renderer.width !== canvasWidth || renderer.height !== canvasHeight)
        renderer.resize(canvasWidth, canvasHeight);

      const lens = {
        map,
        zoom,
        between: state.moving ? between : 1,
        timeMs: (state.tick * 1000) / TICKS_PER_SECOND,
      };
      const { x, y: top } = seenAt(lens, camera);
      const left = x + effects.update(state, width + 1, height + 1) * artScale(map);
      world.scale.set(zoom);
      screen.scale.set(zoom);
      world.position.set(-left * zoom, -top * zoom);
      view.update(game, lens, { left, top, right: left + width, bottom: top + height });
      view.effects.update(state.tick);
      bullets.update(state.battle.bullets, state.fought ? lens : { ...lens, between: 1 });
      shown.update(scenery.pictures, lens);
      darkness.update(scenery.darkness, state.battle, lens);
      hearts.root.visible = state.phase !== 'title' && fade.amount === 0;
      hearts.update(hero.hp, hero.maxHp);
      hearts.root.scale.set(zoom * artScale(map));
      renderer.render(root);
    },
    destroy() {
      current?.view.destroy();
      darkness.root.texture.destroy(true);
      root.destroy({ children: true });
      sheets.destroy();
    },
  };
}
