// Shows what the page parts of plugins draw. A part that fails is reported and taken away, and the game goes on.

import { Container, type Filter, type WebGLRenderer } from 'pixi.js';
import { findEntity } from '../../combat/battle.ts';
import type { Box } from '../../content/maps/transforms.ts';
import type { LoadedPagePart } from '../../content/plugins.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Game, GameData } from '../../game/game.ts';
import { logEntry } from '../../game/report.ts';
import type { PageFrame } from '../../plugins/page-part.ts';
import { readState, type StateOwner } from '../../plugins/plugin-state.ts';
import type { PluginLayers } from '../../view/game-view.ts';
import { drawPosition, type Projection } from '../../view/projection.ts';
import { checkDrawing, checkShader, type CheckedDrawing } from './check-drawing.ts';
import { createFiltering } from './filtering.ts';

export type NamedPart = LoadedPagePart & StateOwner;

interface Host {
  readonly renderer: WebGLRenderer;
  readonly picture: Container;
  readonly allowsMotion: () => boolean;
  readonly data: GameData;
  readonly showError: (problem: Diagnostic) => void;
}

function frameOf(
  { state }: Game,
  projection: Projection,
  box: Box,
  reducedMotion: boolean,
): Omit<PageFrame, 'state'> {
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
  const [world, screen] = [
    new Container({ sortableChildren: true }),
    new Container({ sortableChildren: true }),
  ];
  const root = new Container({ children: [world, screen] });
  const filtering = createFiltering(renderer, picture);
  const drawings = new Map<NamedPart, CheckedDrawing>();
  const checkedFilters = new WeakSet<Filter>();
  const lifetime = new AbortController();
  // Cues are handled before their tick is drawn, so these are from the frame or the tick before.
  let translate: Game['translate'];
  let map: string | undefined;

  const fail = (part: NamedPart, thrown: unknown, declaration?: unknown): void => {
    showError(part.diagnose(thrown, declaration));
    remove(part);
  };
  const attempt = (part: NamedPart, declaration: unknown, action: () => void): void => {
    try {
      action();
    } catch (thrown) {
      fail(part, thrown, declaration);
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
  const render = (stage: Container): void => {
    try {
      filtering.render(
        stage,
        [...drawings.values()].flatMap(({ filters = [] }) => filters.filter(({ enabled }) => enabled)),
      );
    } catch (thrown) {
      if (drawings.size === 0 || renderer.context.isLost) throw thrown;
      // PixiJS does not tell which object it could not draw, so every part is stopped.
      for (const part of drawings.keys()) fail(part, thrown);
    }
  };

  const add = (part: NamedPart, created: unknown): void =>
    attempt(part, undefined, () => {
      const drawing = checkDrawing(created);
      drawings.set(part, drawing);
      if (lifetime.signal.aborted) return remove(part);
      // Parts are drawn in the order of their plugins, whichever is ready first.
      const zIndex = parts.indexOf(part);
      if (drawing.world) world.addChild(Object.assign(drawing.world, { zIndex }));
      if (drawing.screen) screen.addChild(Object.assign(drawing.screen, { zIndex }));
    });
  for (const part of parts)
    attempt(part, undefined, () => {
      const created = part.create();
      if (!(created instanceof Promise)) return add(part, created);
      created.then(
        (drawing) => add(part, drawing),
        (thrown: unknown) => lifetime.signal.aborted || fail(part, thrown),
      );
    });
  // This is for what a part throws in a timer or a promise of its own. It must not be taken for a crash of the game.
  const onStrayError = (event: Event, thrown: unknown): void => {
    const part = parts.find(({ hasThrown }) => hasThrown(thrown));
    if (part === undefined) return;
    event.preventDefault();
    fail(part, thrown);
  };
  const options = { capture: true, signal: lifetime.signal };
  addEventListener('error', (event) => onStrayError(event, event.error), options);
  addEventListener('unhandledrejection', (event) => onStrayError(event, event.reason), options);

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
        attempt(part, 'draw', () =>
          drawing.draw?.({ ...frame, state: readState(game.state.story.progress, part) }),
        );
      for (const [part, { filters = [] }] of drawings)
        for (const filter of filters.filter((candidate) => !checkedFilters.has(candidate)))
          attempt(part, 'filters', () => {
            checkedFilters.add(filter);
            checkShader(renderer, filter);
          });
      render(stage);
    },
    renderAgain: render,
    destroy() {
      lifetime.abort();
      for (const part of drawings.keys()) remove(part);
      filtering.destroy();
    },
  };
}
