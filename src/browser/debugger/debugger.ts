// The debugger's panel and keys. It is fetched only when an author first opens it.

import type { Trace } from '../../combat/trace.ts';
import { earliest, hasFuture } from '../../game/timeline.ts';
import { covers } from '../../world/actor.ts';
import { CELL_PX, MILLI, TICKS_PER_SECOND } from '../../world/units.ts';
import { element, keep, part } from '../page.ts';
import { advance, goTo, type Session } from '../session.ts';
import style from './debugger.css?inline';
import { explainScans, inspect, type Section } from './inspect.ts';
import { actorsOf, drawOverlay, LAYERS, type Layer } from './overlay.ts';

/** In play, a scan stays on the screen for this long, or nobody would see it. */
const SCAN_TICKS = 20;
const LOG_LINES = 8;

export interface Debugger {
  readonly toggle: () => void;
  /** The CSS pixels that its panel takes from the picture. */
  readonly width: () => number;
  readonly draw: (picture: HTMLCanvasElement) => void;
}

function button(text: string, title: string, action: () => void): HTMLElement {
  const made = Object.assign(element('button', text), { title, ariaLabel: title, tabIndex: -1 });
  // It must not take the keys from the game.
  made.addEventListener('mousedown', (event) => event.preventDefault());
  made.addEventListener('click', action);
  return made;
}

function layerBox(layer: Layer, layers: Set<Layer>): HTMLElement {
  const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked: true });
  box.addEventListener('change', () => {
    if (!layers.delete(layer)) layers.add(layer);
    box.blur();
  });
  return element('label', box, LAYERS[layer]);
}

/** `playTick` plays a tick of the player's keys. */
export function createDebugger(session: Session, playTick: () => void): Debugger {
  const { stops } = session;
  const layers = new Set(Object.keys(LAYERS) as Layer[]);
  const canvas = Object.assign(document.createElement('canvas'), { id: 'overlay', hidden: true });
  const context = canvas.getContext('2d')!;
  const slider = Object.assign(document.createElement('input'), { type: 'range', ariaLabel: 'Tick' });
  const status = element('strong');
  let chosen: number | undefined;
  let lastScans: { readonly tick: number; readonly trace: readonly Trace[] } | undefined;

  const now = (): number => session.timeline.game.state.tick;
  const move = (ticks: number): void => {
    stops.add('debugger');
    if (ticks < 0) return goTo(session, now() + ticks);
    for (let n = 0; n < ticks; n++) {
      if (hasFuture(session.timeline)) advance(session);
      else playTick();
    }
  };
  const pause = (): void => {
    if (!stops.delete('debugger')) stops.add('debugger');
    stops.delete('ended');
  };
  const buttons = [
    button('«', 'Back a second (Shift+,)', () => move(-TICKS_PER_SECOND)),
    button('‹', 'Back a tick (,)', () => move(-1)),
    button('Pause', 'Pause or play (/)', pause),
    button('›', 'On a tick (.)', () => move(1)),
    button('»', 'On a second (Shift+.)', () => move(TICKS_PER_SECOND)),
  ];
  const panel = element(
    'aside',
    element('header', status, ...buttons, slider),
    element('p', ...[...layers].map((layer) => layerBox(layer, layers))),
    Object.assign(element('div'), { id: 'inspector' }),
  );
  document.head.append(element('style', style));
  document.body.append(Object.assign(panel, { id: 'debugger', hidden: true }));
  part('screen').querySelector('canvas')!.after(canvas);

  slider.addEventListener('input', () => {
    stops.add('debugger');
    goTo(session, slider.valueAsNumber);
  });
  slider.addEventListener('change', () => slider.blur());
  window.addEventListener('keydown', (event) => {
    const way = Number(event.code === 'Period') - Number(event.code === 'Comma');
    if (panel.hidden || (way === 0 && event.code !== 'Slash')) return;
    event.preventDefault();
    if (way === 0) pause();
    else move(way * (event.shiftKey ? TICKS_PER_SECOND : 1));
  });
  // Clicking again goes through the events that share a cell.
  canvas.addEventListener('click', ({ offsetX, offsetY }) => {
    const { game } = session.timeline;
    const { x, y, widthPx, heightPx } = game.state.battle.camera;
    const cellX = Math.floor((x / MILLI + (offsetX * widthPx) / canvas.clientWidth) / CELL_PX);
    const cellY = Math.floor((y / MILLI + (offsetY * heightPx) / canvas.clientHeight) / CELL_PX);
    const ids = actorsOf(game).flatMap(({ actor }) => (covers(actor, cellX, cellY) ? [actor.id] : []));
    chosen = ids[(ids.indexOf(chosen ?? -1) + 1) % ids.length];
  });
  session.listeners.push(() => {
    const { trace } = session.timeline;
    if (trace.some((one) => one.type === 'scan')) lastScans = { tick: now(), trace };
  });

  const showPanel = (trace: readonly Trace[]): void => {
    const { timeline, log } = session;
    const lately = log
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
      ...inspect(timeline.game, chosen),
      ['Log', lately],
    ];
    const filled = sections.filter(([, lines]) => lines.length > 0);
    keep('inspector', JSON.stringify(filled), () =>
      filled.flatMap(([heading, lines]) => [element('h2', heading), element('pre', lines.join('\n'))]),
    );
    status.textContent = `Tick ${now()}${hasFuture(timeline) ? ` of ${timeline.end}` : ''}`;
    const playing = stops.has('debugger') ? 'Play' : 'Pause';
    if (buttons[2]!.textContent !== playing) buttons[2]!.textContent = playing;
    Object.assign(slider, { min: earliest(timeline), max: timeline.end, value: now() });
  };

  return {
    toggle() {
      canvas.hidden = panel.hidden = !panel.hidden;
      if (panel.hidden) stops.delete('debugger');
    },
    width: () => panel.offsetWidth,
    draw({ width, height }) {
      if (panel.hidden) return;
      const { game, trace } = session.timeline;
      const { camera } = game.state.battle;
      const age = now() - (lastScans?.tick ?? 0);
      const shown =
        lastScans && stops.size === 0 && age > 0 && age < SCAN_TICKS
          ? [...trace, ...lastScans.trace.filter(({ type }) => type === 'scan')]
          : trace;
      const [across, down] = [width / camera.widthPx, height / camera.heightPx];
      Object.assign(canvas, { width, height });
      context.setTransform(across, 0, 0, down, (-camera.x / MILLI) * across, (-camera.y / MILLI) * down);
      drawOverlay({ context, hair: devicePixelRatio / across }, game, shown, layers, chosen);
      showPanel(shown);
    },
  };
}
