// Draws a game's state. It reads the state and the cues, and never writes to either.

import { Container, type WebGLRenderer } from 'pixi.js';
import type { Content } from '../content/content.ts';
import { levelOf, type Cue, type Game, type GameState } from '../game/game.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { createBulletView } from './actors/bullet-view.ts';
import { createLighting } from './effects/lighting.ts';
import { createScreenEffects } from './effects/screen-effects.ts';
import { createTransition, type Transition } from './effects/transition.ts';
import { fitCanvas } from './fit.ts';
import { createHearts } from './hearts.ts';
import { artScale, seenAt } from './lens.ts';
import { createPictureView } from './picture-view.ts';
import type { Pictures } from './pictures.ts';
import { createSheets } from './sheets.ts';
import { createStageView, type StageView } from './stage-view.ts';

/** A pixel of a heart is about this many CSS pixels at least, or a phone's would be specks. */
const LEAST_HEART_PX = 1.75;

export interface GameView {
  readonly canvas: HTMLCanvasElement;
  /** Takes the cues of each tick, as it ends. */
  readonly hear: (cues: readonly Cue[], state: GameState) => void;
  /** Draws a frame `between` the last tick and this one, as large as fits in a room of device pixels. */
  readonly draw: (game: Game, between: number, roomWidth: number, roomHeight: number) => void;
  readonly transition: Pick<Transition, 'open' | 'stop'>;
  readonly destroy: () => void;
}

/** `isLively` is false for a player who has asked for less motion. */
export function createGameView(
  renderer: WebGLRenderer,
  content: Content,
  pictures: Pictures,
  isLively: () => boolean,
): GameView {
  const { data, maps, catalogue } = content;
  const sheets = createSheets(pictures);
  const bullets = createBulletView(catalogue.bulletLooks, sheets);
  const shown = createPictureView(catalogue, sheets);
  const lighting = createLighting(data.screenWidthPx, data.screenHeightPx);
  const effects = createScreenEffects(isLively);
  const transition = createTransition(data.screenWidthPx, data.screenHeightPx, isLively);
  const hearts = createHearts(sheets);
  const world = new Container();
  const untinted = new Container();
  // A screen picture shows over a fade, so it can be a title card.
  const screen = new Container({
    children: [lighting.darkness, effects.fade, shown.onScreen, effects.flash, transition.root],
  });
  const root = new Container({ children: [world, lighting.tint, untinted, screen, hearts.root] });
  let current: { readonly map: string; readonly layers: string; readonly view: StageView } | undefined;

  const viewOf = ({ map, story: { scenery } }: GameState): StageView => {
    const layers = JSON.stringify(scenery.layers);
    if (current?.map === map && current.layers === layers) return current.view;
    bullets.root.removeFromParent();
    current?.view.destroy();
    const view = createStageView(content, map, scenery, pictures, sheets);
    world.addChild(view.under, view.over, shown.onMap);
    untinted.addChild(view.signs);
    const { r, g, b } = maps.get(map)!.contents.map.backgroundColor ?? { r: 0, g: 0, b: 0 };
    renderer.background.color = { r, g, b };
    current = { map, layers, view };
    return view;
  };

  return {
    canvas: renderer.canvas,
    transition,
    hear(cues, state) {
      transition.hear(cues);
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
      const { scenery, fade, tint } = state.story;
      const { width, height, zoom, canvasWidth, canvasHeight } = fitCanvas(game, roomWidth, roomHeight);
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
      for (const part of [world, lighting.tint, untinted, screen]) part.scale.set(zoom);
      for (const part of [world, untinted]) part.position.set(-left * zoom, -top * zoom);
      // Bullets must stay easy to see at night, even at the cost of flying over treetops.
      const sky = tint.amount > 0 ? untinted : view.under;
      if (bullets.root.parent !== sky) sky.addChild(bullets.root);
      view.update(game, lens, { left, top, right: left + width, bottom: top + height });
      view.effects.update(state.tick);
      bullets.update(state.battle.bullets, state.fought ? lens : { ...lens, between: 1 });
      shown.update(scenery.pictures, lens);
      lighting.update(state, lens, isLively());
      transition.update(state, lens);
      hearts.root.visible = state.phase !== 'title' && fade.amount === 0;
      hearts.update(hero.hp, hero.maxHp);
      hearts.root.scale.set(Math.max(zoom * artScale(map), Math.floor(LEAST_HEART_PX * devicePixelRatio)));
      renderer.render(root);
    },
    destroy() {
      world.addChild(bullets.root);
      current?.view.destroy();
      lighting.destroy();
      transition.root.texture.destroy(true);
      root.destroy({ children: true });
      sheets.destroy();
    },
  };
}
