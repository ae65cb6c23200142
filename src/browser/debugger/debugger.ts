// The debugger's panel and keyboard shortcuts. This module is downloaded only when an author first opens the
// debugger.

import type { Trace } from '../../combat/trace.ts';
import { earliestTick, hasRecordedInputLeft } from '../../game/timeline.ts';
import { covers } from '../../world/actor.ts';
import { CELL_PX, MILLI, TICKS_PER_SECOND } from '../../world/units.ts';
import { element, elementById, renderPart } from '../page.ts';
import { advance, seekToTick, type Session } from '../session.ts';
import style from './debugger.css?inline';
import { explainScans, inspectEvent, type Section } from './inspect.ts';
import { drawOverlay, listActors, OVERLAY_LAYERS, type OverlayLayer } from './overlay.ts';

/** While the game runs, a melee scan stays on the screen for this long. One tick would be too brief to see. */
const SCAN_TICKS = 20;
const LOG_LINES = 8;

export interface Debugger {
  readonly toggle: () => void;
  /** Returns the panel's width in CSS pixels, which the game's canvas cannot use. */
  readonly width: () => number;
  readonly draw: (gameCanvas: HTMLCanvasElement) => void;
}

function button(text: string, title: string, action: () => void): HTMLElement {
  const node = Object.assign(element('button', text), { title, ariaLabel: title, tabIndex: -1 });
  // The button must not take keyboard focus from the game.
  node.addEventListener('mousedown', (event) => event.preventDefault());
  node.addEventListener('click', action);
  return node;
}

function layerCheckbox(layer: OverlayLayer, layers: Set<OverlayLayer>): HTMLElement {
  const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked: true });
  box.addEventListener('change', () => {
    if (!layers.delete(layer)) layers.add(layer);
    box.blur();
  });
  return element('label', box, OVERLAY_LAYERS[layer]);
}

/** `playTick` plays one tick with the player's current input. */
export function createDebugger(session: Session, playTick: () => void): Debugger {
  const { pauseReasons } = session;
  const layers = new Set(Object.keys(OVERLAY_LAYERS) as OverlayLayer[]);
  const canvas = Object.assign(document.createElement('canvas'), { id: 'overlay', hidden: true });
  const context = canvas.getContext('2d')!;
  const slider = Object.assign(document.createElement('input'), { type: 'range', ariaLabel: 'Tick' });
  const status = element('strong');
  let selectedId: number | undefined;
  let lastScans: { readonly tick: number; readonly trace: readonly Trace[] } | undefined;

  const currentTick = (): number => session.timeline.game.state.tick;
  const step = (ticks: number): void => {
    pauseReasons.add('debugger');
    if (ticks < 0) return seekToTick(session, currentTick() + ticks);
    for (let n = 0; n < ticks; n++) {
      if (hasRecordedInputLeft(session.timeline)) advance(session);
      else playTick();
    }
  };
  const togglePause = (): void => {
    if (!pauseReasons.delete('debugger')) pauseReasons.add('debugger');
    pauseReasons.delete('ended');
  };
  const pauseButton = button('Pause', 'Pause or play (/)', togglePause);
  const buttons = [
    button('«', 'Back a second (Shift+,)', () => step(-TICKS_PER_SECOND)),
    button('‹', 'Back a tick (,)', () => step(-1)),
    pauseButton,
    button('›', 'On a tick (.)', () => step(1)),
    button('»', 'On a second (Shift+.)', () => step(TICKS_PER_SECOND)),
  ];
  const panel = element(
    'aside',
    element('header', status, ...buttons, slider),
    element('p', ...[...layers].map((layer) => layerCheckbox(layer, layers))),
    Object.assign(element('div'), { id: 'inspector' }),
  );
  document.head.append(element('style', style));
  document.body.append(Object.assign(panel, { id: 'debugger', hidden: true }));
  elementById('screen').querySelector('canvas')!.after(canvas);

  slider.addEventListener('input', () => {
    pauseReasons.add('debugger');
    seekToTick(session, slider.valueAsNumber);
  });
  slider.addEventListener('change', () => slider.blur());
  window.addEventListener('keydown', (event) => {
    const direction = Number(event.code === 'Period') - Number(event.code === 'Comma');
    if (panel.hidden || (direction === 0 && event.code !== 'Slash')) return;
    event.preventDefault();
    if (direction === 0) togglePause();
    else step(direction * (event.shiftKey ? TICKS_PER_SECOND : 1));
  });
  // Clicking again cycles through the actors that share a cell.
  canvas.addEventListener('click', ({ offsetX, offsetY }) => {
    const { game } = session.timeline;
    const { x, y, widthPx, heightPx } = game.state.battle.camera;
    const cellX = Math.floor((x / MILLI + (offsetX * widthPx) / canvas.clientWidth) / CELL_PX);
    const cellY = Math.floor((y / MILLI + (offsetY * heightPx) / canvas.clientHeight) / CELL_PX);
    const ids = listActors(game).flatMap(({ actor }) => (covers(actor, cellX, cellY) ? [actor.id] : []));
    selectedId = ids[(ids.indexOf(selectedId ?? -1) + 1) % ids.length];
  });
  session.tickListeners.push(() => {
    const { trace } = session.timeline;
    if (trace.some((entry) => entry.type === 'scan')) lastScans = { tick: currentTick(), trace };
  });

  const showPanel = (trace: readonly Trace[]): void => {
    const { timeline, log } = session;
    const recentLog = log
      .slice(-LOG_LINES)
      .map(({ tick, type, ...rest }) =>
        [
          tick,
          type,
          ...Object.entries<unknown>(rest).flatMap(([name, value]) =>
            value === undefined ? [] : `${name}=${JSON.stringify(value)}`,
          ),
        ].join(' '),
      );
    const sections: Section[] = [
      ['Melee', explainScans(timeline.game, trace)],
      ...inspectEvent(timeline.game, selectedId),
      ['Log', recentLog],
    ];
    const nonEmptySections = sections.filter(([, lines]) => lines.length > 0);
    renderPart('inspector', JSON.stringify(nonEmptySections), () =>
      nonEmptySections.flatMap(([heading, lines]) => [
        element('h2', heading),
        element('pre', lines.join('\n')),
      ]),
    );
    status.textContent = `Tick ${currentTick()}${hasRecordedInputLeft(timeline) ? ` of ${timeline.end}` : ''}`;
    const buttonLabel = pauseReasons.has('debugger') ? 'Play' : 'Pause';
    if (pauseButton.textContent !== buttonLabel) pauseButton.textContent = buttonLabel;
    Object.assign(slider, { min: earliestTick(timeline), max: timeline.end, value: currentTick() });
  };

  return {
    toggle() {
      canvas.hidden = panel.hidden = !panel.hidden;
      if (panel.hidden) pauseReasons.delete('debugger');
    },
    width: () => panel.offsetWidth,
    draw({ width, height }) {
      if (panel.hidden) return;
      const { game, trace } = session.timeline;
      const { camera } = game.state.battle;
      const scanAgeTicks = currentTick() - (lastScans?.tick ?? 0);
      const shownTrace =
        lastScans && pauseReasons.size === 0 && scanAgeTicks > 0 && scanAgeTicks < SCAN_TICKS
          ? [...trace, ...lastScans.trace.filter(({ type }) => type === 'scan')]
          : trace;
      const [scaleX, scaleY] = [width / camera.widthPx, height / camera.heightPx];
      Object.assign(canvas, { width, height });
      context.setTransform(scaleX, 0, 0, scaleY, (-camera.x / MILLI) * scaleX, (-camera.y / MILLI) * scaleY);
      drawOverlay({ context, screenPixel: devicePixelRatio / scaleX }, game, shownTrace, layers, selectedId);
      showPanel(shownTrace);
    },
  };
}
