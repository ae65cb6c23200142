// Draws a game's state. It reads the state and the cues, and never writes to either.

import { Container, type WebGLRenderer } from 'pixi.js';
import type { Content } from '../content/content.ts';
import type { Box } from '../content/maps/transforms.ts';
import { allPictures } from '../events/pictures/picture-list.ts';
import { levelOf, type Cue, type Game, type GameState } from '../game/game.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { createShotView, type ShotView } from './actors/shot-view.ts';
import { createFloatingTextView } from './drawings/floating-text-view.ts';
import { createTextImages } from './drawings/text-images.ts';
import { createLighting } from './effects/lighting.ts';
import { createScreenEffects } from './effects/screen-effects.ts';
import { createTransition, type Transition } from './effects/transition.ts';
import { fitCanvas } from './fit.ts';
import { heartScale } from './heart-layout.ts';
import { createHearts } from './hearts.ts';
import { createLoadedMapView, type LoadedMapView } from './loaded-map-view.ts';
import { createPictureView } from './picture-view.ts';
import type { Pictures } from './pictures.ts';
import { unlessLost } from './pixi-workarounds.ts';
import { artScale, drawPosition, type Projection } from './projection.ts';
import { createSheets } from './sheets.ts';

export interface GameView {
  readonly canvas: HTMLCanvasElement;
  /** Must be called at the end of each tick, with that tick's cues. */
  readonly handleCues: (cues: readonly Cue[], state: GameState) => void;
  /**
   * Draws a frame as large as fits the available space, which is in device pixels. `interpolation` runs from
   * the previous tick (0) to the current one (1).
   */
  readonly draw: (game: Game, interpolation: number, availableWidth: number, availableHeight: number) => void;
  readonly transition: Pick<Transition, 'open' | 'stop'>;
  readonly destroy: () => void;
}

/** What the page parts of plugins add to a view. */
export interface PluginLayers {
  readonly root: Container;
  readonly handleCues: GameView['handleCues'];
  /** Updates the layers for a frame in which `box` of the map is on the screen, and then renders `stage`. */
  readonly render: (game: Game, projection: Projection, box: Box, stage: Container) => void;
  /** Renders `stage` with the layers as they are. */
  readonly renderAgain: (stage: Container) => void;
  readonly destroy: () => void;
}

/** `picture` is the stage's first child. It holds the map, and is what filters apply to. */
export type CreatePluginLayers = (
  renderer: WebGLRenderer,
  picture: Container,
  allowsMotion: () => boolean,
) => PluginLayers;

/** `allowsMotion` returns false for a player who has asked for reduced motion. */
export function createGameView(
  renderer: WebGLRenderer,
  content: Content,
  pictures: Pictures,
  allowsMotion: () => boolean,
  createPluginLayers?: CreatePluginLayers,
): GameView {
  const { data, maps, catalogue } = content;
  const sheets = createSheets(pictures);
  // One for each height level. They outlast the map's view, so that their particles are kept.
  const shotViews: ShotView[] = [];
  const textImages = createTextImages(content, pictures);
  const scriptPictures = createPictureView(content, pictures, sheets, textImages);
  const floatingTexts = createFloatingTextView(textImages);
  const lighting = createLighting(data.screenWidthPx, data.screenHeightPx);
  const effects = createScreenEffects(allowsMotion);
  const transition = createTransition(data.screenWidthPx, data.screenHeightPx, allowsMotion);
  const hearts = createHearts(sheets);
  const world = new Container();
  const untinted = new Container();
  // A script's screen picture is drawn over the fade, so that it can serve as a title card.
  const screen = new Container({
    children: [
      lighting.darkness,
      floatingTexts.root,
      effects.fade,
      scriptPictures.onScreen,
      effects.flash,
      transition.root,
    ],
  });
  const picture = new Container({ children: [world, lighting.tint, untinted] });
  const root = new Container({ children: [picture, screen, hearts.root] });
  const pluginLayers = createPluginLayers?.(renderer, picture, allowsMotion);
  if (pluginLayers) picture.addChildAt(pluginLayers.root, picture.getChildIndex(lighting.tint));
  let current: { readonly map: string; readonly layers: string; readonly view: LoadedMapView } | undefined;
  let lastProjection: Projection | undefined;

  // Returns the current map's view, and rebuilds it if the map or the visibility of its layers has changed.
  const viewFor = ({ map, story: { scenery } }: GameState): LoadedMapView => {
    const layers = JSON.stringify(scenery.layers);
    if (current?.map === map && current.layers === layers) return current.view;
    for (const shots of shotViews) shots.root.removeFromParent();
    current?.view.destroy();
    const view = createLoadedMapView(content, map, scenery, pictures, sheets);
    world.addChild(view.under, view.over, scriptPictures.onMap);
    untinted.addChild(view.untinted);
    const { r, g, b } = maps.get(map)!.contents.map.backgroundColor ?? { r: 0, g: 0, b: 0 };
    renderer.background.color = { r, g, b };
    current = { map, layers, view };
    return view;
  };

  return {
    canvas: renderer.canvas,
    transition,
    handleCues(cues, state) {
      transition.handleCues(cues, state);
      pluginLayers?.handleCues(cues, state);
      for (const cue of cues) {
        effects.handleCue(cue, state.tick);
        if (state.map === current?.map) current.view.effects.handleCue(cue, state);
      }
    },
    draw(game, interpolation, availableWidth, availableHeight) {
      const { state } = game;
      // The stage still holds the previous map as it was last drawn, so fading that out needs no copy of it.
      if (lastProjection && transition.isFadingOut()) {
        transition.update(state, lastProjection);
        return unlessLost(renderer, () =>
          pluginLayers ? pluginLayers.renderAgain(root) : renderer.render(root),
        );
      }
      const view = viewFor(state);
      const map = levelOf(data, state.map).scale;
      const { camera, hero } = state.battle;
      const { scenery, fade, tint } = state.story;
      const { width, height, zoom, canvasWidth, canvasHeight } = fitCanvas(
        game,
        availableWidth,
        availableHeight,
      );
      if (renderer.width !== canvasWidth || renderer.height !== canvasHeight)
        renderer.resize(canvasWidth, canvasHeight);

      // `state.moving` is false if the world stood still in the last tick, so there is nothing to interpolate.
      const projection = {
        map,
        zoom,
        interpolation: state.moving ? interpolation : 1,
        timeMs: (state.tick * 1000) / TICKS_PER_SECOND,
      };
      lastProjection = projection;
      const { x, y: top } = drawPosition(projection, camera);
      const left = x + effects.update(state, width + 1, height + 1) * artScale(map);
      for (const part of [world, lighting.tint, untinted, screen]) part.scale.set(zoom);
      for (const part of [world, untinted]) part.position.set(-left * zoom, -top * zoom);
      const box = { left, top, right: left + width, bottom: top + height };
      view.update(game, projection, box);
      view.effects.update(state.tick);
      view.shots.forEach((levelParent, elevation) => {
        const shots = (shotViews[elevation] ??= createShotView(catalogue.bulletLooks, sheets, elevation));
        // Shots must stay easy to see under a tint, so they are drawn above it, although that also puts them
        // above treetops. Those of a lower level stay under its bridges.
        const parent = tint.amount > 0 && elevation === view.shots.length - 1 ? untinted : levelParent;
        if (shots.root.parent !== parent) parent.addChild(shots.root);
        shots.update(game, projection, allowsMotion());
      });
      textImages.begin(game.translate, allowsMotion() ? projection.timeMs : 0);
      scriptPictures.update(allPictures(state.story), projection);
      floatingTexts.update(scenery.floatingTexts, projection, box, allowsMotion());
      textImages.end();
      lighting.update(state, projection, allowsMotion());
      transition.update(state, projection);
      hearts.root.visible = catalogue.settings.hearts && state.phase !== 'title' && fade.amount === 0;
      hearts.update(hero.hp, hero.maxHp);
      hearts.root.scale.set(heartScale(zoom * artScale(map)));
      unlessLost(renderer, () =>
        pluginLayers ? pluginLayers.render(game, projection, box, root) : renderer.render(root),
      );
    },
    destroy() {
      pluginLayers?.destroy();
      // The shots are moved out of the map's view first, so that they are destroyed once, with the root.
      for (const shots of shotViews) world.addChild(shots.root);
      current?.view.destroy();
      lighting.destroy();
      transition.root.texture.destroy(true);
      scriptPictures.destroy();
      root.destroy({ children: true });
      textImages.destroy();
      sheets.destroy();
    },
  };
}
