// Shows what the page parts of plugins draw. A part that fails is reported and taken away, and the game goes on.

import { Container, Filter, type WebGLRenderer } from 'pixi.js';
import { findEntity } from '../../combat/battle.ts';
import type { Box } from '../../content/maps/transforms.ts';
import type { LoadedPagePart } from '../../content/plugins.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Game, GameData } from '../../game/game.ts';
import { logEntry } from '../../game/report.ts';
import type { Drawing, PageFrame } from '../../plugins/page-part.ts';
import { describe, isObject, PluginError } from '../../plugins/plain-data.ts';
import { readState, type StateOwner } from '../../plugins/plugin-state.ts';
import type { PluginLayers } from '../../view/game-view.ts';
import { drawPosition, type Projection } from '../../view/projection.ts';
import { createFiltering } from './filtering.ts';

export type NamedPart = LoadedPagePart & StateOwner;

interface Host {
  readonly renderer: WebGLRenderer;
  readonly picture: Container;
  readonly allowsMotion: () => boolean;
  readonly data: GameData;
  readonly showError: (problem: Diagnostic) => void;
}

interface CheckedDrawing extends Drawing<object> {
  readonly world?: Container;
  readonly screen?: Container;
  readonly filters?: readonly Filter[];
}

function checkDrawing(drawing: unknown): CheckedDrawing {
  if (!isObject(drawing) || drawing instanceof Promise || drawing instanceof Container)
    throw new PluginError(`It returned ${describe(drawing)}, but must return an object such as { screen, draw }.`);
  for (const key of ['world', 'screen'])
    if (drawing[key] !== undefined && !(drawing[key] instanceof Container))
      throw new PluginError(`Its "${key}" is ${describe(drawing[key])}, but must be a Container of PixiJS.`);
  const { filters = [] } = drawing;
  if (!Array.isArray(filters) || !filters.every((filter) => filter instanceof Filter))
    throw new PluginError('Its "filters" must be an array of filters of PixiJS.');
  return drawing;
}

function frameOf({ state }: Game, projection: Projection, box: Box, reducedMotion: boolean): Omit<PageFrame, 'state'> {
  return {
    tick: state.tick,
    time: Math.max(0, state.playTicks - 1 + projection.interpolation),
    map: state.map,
    view: { x: box.left, y: box.top, width: box.right - box.left, height: box.bottom - box.top },
    reducedMotion,
    positionOf(id) {
      const entity = findEntity(state.battle, id);
      return entity && drawPosition(projection, entity);
    },
  };
}

export function createPluginLayers(
  { renderer, picture, allowsMotion, data, showError }: Host,
  parts: readonly NamedPart[],
): PluginLayers {
  const [world, screen] = [new Container(), new Container()];
  const root = new Container({ children: [world, screen] });
  const filtering = createFiltering(renderer, picture);
  const drawings = new Map<NamedPart, CheckedDrawing>();
  // Cues are handled before their tick is drawn, so these are from the frame or the tick before.
  let translate: Game['translate'];
  let map: string | undefined;

  const attempt = (part: NamedPart, declaration: unknown, action: () => void): void => {
    try {
      action();
    } catch (thrown) {
      showError(part.diagnose(thrown, declaration));
      remove(part);
    }
  };
  const remove = (part: NamedPart): void => {
    const drawing = drawings.get(part);
    if (drawing === undefined) return;
    drawings.delete(part);
    attempt(part, 'destroy', () => drawing.destroy?.());
    for (const layer of [drawing.world, drawing.screen]) layer?.destroy({ children: true });
    for (const filter of drawing.filters ?? []) attempt(part, 'filters', () => filter.destroy());
  };
  const render = (stage: Container): void =>
    filtering.render(stage, [...drawings.values()].flatMap(({ filters = [] }) => filters.filter(({ enabled }) => enabled)));

  for (const part of parts)
    attempt(part, undefined, () => {
      const drawing = checkDrawing(part.create());
      drawings.set(part, drawing);
      if (drawing.world) world.addChild(drawing.world);
      if (drawing.screen) screen.addChild(drawing.screen);
    });

  return {
    root,
    handleCues(cues, state) {
      for (const [part, drawing] of drawings)
        attempt(part, 'onCue', () => {
          for (const cue of drawing.onCue ? cues : [])
            drawing.onCue!(logEntry({ data, state, translate }, map ?? state.map, cue));
        });
      ({ map } = state);
    },
    render(game, projection, box, stage) {
      ({ translate } = game);
      root.scale.set(projection.zoom);
      world.position.set(-box.left, -box.top);
      const frame = frameOf(game, projection, box, !allowsMotion());
      for (const [part, drawing] of drawings)
        attempt(part, 'draw', () => drawing.draw?.({ ...frame, state: readState(game.state.story.progress, part) }));
      try {
        render(stage);
      } catch (thrown) {
        if (drawings.size === 0 || renderer.context.isLost) throw thrown;
        // PixiJS does not tell which object it could not draw, so every part is stopped.
        for (const part of drawings.keys()) {
          showError(part.diagnose(thrown));
          remove(part);
        }
      }
    },
    destroy() {
      for (const part of drawings.keys()) remove(part);
      filtering.destroy();
    },
  };
}
