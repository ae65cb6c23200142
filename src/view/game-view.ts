// Draws a game's state. It reads the state and the cues, and never writes to either.

import { Container, type WebGLRenderer } from 'pixi.js';
import type { Content } from '../content/load-game.ts';
import { levelOf, type Cue, type GameState } from '../game/game.ts';
import { TICKS_PER_SECOND, TILE_PX } from '../world/units.ts';
import { createBulletView } from './bullet-view.ts';
import { zoomToFit } from './fit.ts';
import { createHearts } from './hearts.ts';
import { artScale, seenAt } from './lens.ts';
import type { Pictures } from './pictures.ts';
import { createSheets } from './sheets.ts';
import { createStageView, type StageView } from './stage-view.ts';

export interface GameView {
  /** Takes the cues of each tick, as it ends. */
  readonly hear: (cues: readonly Cue[], state: GameState) => void;
  /** Draws a frame `between` the last tick and this one, as large as fits in a room of device pixels. */
  readonly draw: (state: GameState, between: number, roomWidth: number, roomHeight: number) => void;
}

/** How far the picture is thrown on each tick after the hero is hit, in pixels. */
const SHAKE = [2, -2, 2, -1, 1, -1];

export function createGameView(
  renderer: WebGLRenderer,
  content: Content,
  pictures: Pictures,
  shakes: boolean,
): GameView {
  let hurtAt = -SHAKE.length;
  const { data, stages } = content;
  const sheets = createSheets(pictures);
  const bullets = createBulletView(content.catalogue.bulletLooks, pictures);
  const hearts = createHearts(sheets);
  const world = new Container();
  const root = new Container({ children: [world, hearts.root] });
  let current: { readonly map: string; readonly view: StageView } | undefined;

  const viewOf = (map: string): StageView => {
    if (current?.map === map) return current.view;
    current?.view.destroy();
    const stage = stages.get(map)!;
    const view = createStageView(
      stage,
      stages.get(data.start)!.hero,
      levelOf(data, map).scale,
      data.rules,
      pictures,
      sheets,
    );
    world.addChild(view.under, bullets.root, view.over);
    const { r, g, b } = stage.survey.map.backgroundColor ?? { r: 0, g: 0, b: 0 };
    renderer.background.color = { r, g, b };
    current = { map, view };
    return view;
  };

  return {
    hear(cues, state) {
      if (shakes && cues.some((cue) => cue.type === 'hit' && cue.target === state.battle.hero.id))
        hurtAt = state.tick;
      if (state.map === current?.map) for (const cue of cues) current.view.effects.hear(cue, state);
    },
    draw(state, between, roomWidth, roomHeight) {
      const view = viewOf(state.map);
      const map = levelOf(data, state.map).scale;
      const { camera, hero } = state.battle;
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
      const left = x + (SHAKE[state.tick - hurtAt] ?? 0) * artScale(map);
      world.scale.set(zoom);
      world.position.set(-left * zoom, -top * zoom);
      view.update(state.battle, lens, { left, top, right: left + width, bottom: top + height });
      view.effects.update(state.tick);
      bullets.update(state.battle.bullets, lens);
      hearts.root.visible = state.phase !== 'title';
      hearts.update(hero.hp, hero.maxHp);
      hearts.root.scale.set(zoom * artScale(map));
      renderer.render(root);
    },
  };
}
