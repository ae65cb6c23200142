// The debugger's panel and keyboard shortcuts. This module is downloaded only when an author first opens the
// debugger.

import type { Trace } from '../../combat/trace.ts';
import { hasRecordedInputLeft } from '../../game/timeline.ts';
import { covers, HERO_ID } from '../../world/actor.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { isShortcut } from '../input/keyboard.ts';
import { element } from '../page/elements.ts';
import { releaseFocus } from '../page/focus.ts';
import { addStyle, elementById, listen, onDestroy, type Page } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import type { Session } from '../session.ts';
import { button } from './button.ts';
import style from './debugger.css?inline';
import { explainScans, inspectEvent, type Section } from './inspect.ts';
import { logLines } from './log-lines.ts';
import { drawOverlay, listActors, OVERLAY_LAYERS, type OverlayLayer } from './overlay.ts';
import { drawCloseUp, hasRoomForSteps, type Scan } from './scans.ts';
import { createSlider } from './slider.ts';
import { createTransport, type Transport } from './transport.ts';

/** While the game runs, a melee scan stays on the screen for this long. One tick would be too brief to see. */
const SCAN_TICKS = 20;
/** A control of the panel that has the focus keeps these keys from the game. */
const CONTROL_KEYS = /^(Enter|NumpadEnter|Space|Arrow.*)$/;

export interface Debugger {
  readonly toggle: () => void;
  /** Returns the width in CSS pixels that the panel takes from the game's canvas. */
  readonly width: () => number;
  readonly draw: (gameCanvas: HTMLCanvasElement) => void;
}

function part(id: string, ...contents: readonly Node[]): HTMLElement {
  return Object.assign(element('div', ...contents), { id });
}

function layerCheckbox(page: Page, layer: OverlayLayer, layers: Set<OverlayLayer>): HTMLElement {
  const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked: true });
  box.addEventListener('change', () => {
    if (!layers.delete(layer)) layers.add(layer);
    releaseFocus(page, box);
  });
  return element('label', box, OVERLAY_LAYERS[layer]);
}

function listenToShortcuts(page: Page, panel: HTMLElement, transport: Transport): void {
  panel.addEventListener('keydown', (event) => CONTROL_KEYS.test(event.code) && event.stopPropagation());
  listen(page, 'keydown', (event) => {
    const step = event.shiftKey ? transport.stepSecond : transport.stepTick;
    const actions: Partial<Record<string, () => void>> = {
      Slash: transport.togglePause,
      Comma: () => step(-1),
      Period: () => step(1),
      BracketLeft: () => transport.stepMark(-1),
      BracketRight: () => transport.stepMark(1),
      PageUp: () => transport.stepMark(-1),
      PageDown: () => transport.stepMark(1),
      Home: () => transport.goTo(0),
      End: () => transport.goTo(Infinity),
    };
    const action = actions[event.code];
    if (!action || panel.hidden || isShortcut(event) || page.root.querySelector('dialog[open]')) return;
    event.preventDefault();
    action();
  });
}

function showDetails(
  page: Page,
  { timeline }: Session,
  trace: readonly Trace[],
  selectedId: number | undefined,
): void {
  const allSections: Section[] = [
    ['Melee', explainScans(timeline.game, trace)],
    ...inspectEvent(timeline.game, selectedId),
  ];
  const sections = allSections.filter(([, lines]) => lines.length > 0);
  renderPart(page, 'details', JSON.stringify(sections), () =>
    sections.flatMap(([heading, lines]) => [element('h2', heading), element('pre', lines.join('\n'))]),
  );
}

function showLog(page: Page, { timeline }: Session, transport: Transport): void {
  const lines = logLines(timeline);
  renderPart(page, 'log', JSON.stringify(lines), () => [
    element('h2', 'Log'),
    ...lines.map(({ tick, text, kind = '' }) => {
      const line = button(`${tick} ${text}`, `Go to tick ${tick}`, () => transport.goTo(tick));
      return Object.assign(line, { className: kind, ariaLabel: null });
    }),
  ]);
}

/** `playTick` plays one tick with the player's current input. */
export function createDebugger(page: Page, session: Session, playTick: () => void): Debugger {
  const { pauseReasons } = session;
  const transport = createTransport(session, playTick);
  const layers = new Set(Object.keys(OVERLAY_LAYERS) as OverlayLayer[]);
  const canvas = Object.assign(document.createElement('canvas'), { id: 'overlay', hidden: true });
  const context = canvas.getContext('2d')!;
  const closeUp = document.createElement('canvas').getContext('2d')!;
  const closeUpFrame = part('close-up', closeUp.canvas);
  const slider = createSlider(page, session, transport);
  const status = element('strong');
  const log = part('log');
  let selectedId: number | undefined;
  let lastScans:
    { readonly game: object; readonly tick: number; readonly scans: readonly Scan[] } | undefined;

  const toggle = (): void => {
    canvas.hidden = panel.hidden = !panel.hidden;
    if (panel.hidden) pauseReasons.delete('debugger');
  };
  const pauseButton = button('Pause', 'Pause or play (/)', transport.togglePause);
  const buttons = [
    button('|‹', 'Back to the previous mark ([)', () => transport.stepMark(-1)),
    button('«', 'Back a second (Shift+,)', () => transport.stepSecond(-1)),
    button('‹', 'Back a tick (,)', () => transport.stepTick(-1)),
    pauseButton,
    button('›', 'On a tick (.)', () => transport.stepTick(1)),
    button('»', 'On a second (Shift+.)', () => transport.stepSecond(1)),
    button('›|', 'On to the next mark (])', () => transport.stepMark(1)),
  ];
  const checkboxes = element('p', ...[...layers].map((layer) => layerCheckbox(page, layer, layers)));
  const panel = element(
    'aside',
    element(
      'header',
      status,
      button('×', 'Close the debugger (F2)', toggle),
      element('nav', ...buttons),
      slider.root,
    ),
    part('inspector', element('section', closeUpFrame, part('details'), checkboxes), log),
  );
  addStyle(page, style);
  page.body.append(Object.assign(panel, { id: 'debugger', hidden: true }));
  onDestroy(page, () => panel.remove());
  elementById(page, 'screen').querySelector('canvas')!.after(canvas);

  listenToShortcuts(page, panel, transport);
  // Pausing first keeps a line from moving away between the press and the click.
  log.addEventListener('pointerdown', transport.pause);
  log.addEventListener('focusin', transport.pause);
  // The chosen line becomes the newest, which is at the top.
  log.addEventListener('click', () => log.scrollTo(0, 0));
  // Clicking again cycles through the actors that share a cell.
  canvas.addEventListener('click', ({ offsetX, offsetY }) => {
    const { game } = session.timeline;
    const { x, y, widthPx, heightPx } = game.state.battle.camera;
    const cellX = Math.floor((x / MILLI + (offsetX * widthPx) / canvas.clientWidth) / CELL_PX);
    const cellY = Math.floor((y / MILLI + (offsetY * heightPx) / canvas.clientHeight) / CELL_PX);
    const ids = listActors(game).flatMap(({ actor }) => (covers(actor, cellX, cellY) ? [actor.id] : []));
    selectedId = ids[(ids.indexOf(selectedId ?? -1) + 1) % ids.length];
  });
  session.tickListeners.push((_, game) => {
    const scans = session.timeline.trace.filter((entry) => entry.type === 'scan');
    if (scans.length > 0) lastScans = { game, tick: game.state.tick, scans };
  });

  const shownTrace = (): readonly Trace[] => {
    const { game, trace } = session.timeline;
    if (lastScans?.game !== game || pauseReasons.size > 0) return trace;
    const ageTicks = game.state.tick - lastScans.tick;
    return ageTicks > 0 && ageTicks < SCAN_TICKS ? [...trace, ...lastScans.scans] : trace;
  };
  const showHeader = (): void => {
    const { timeline } = session;
    const total = hasRecordedInputLeft(timeline) ? ` of ${timeline.end}` : '';
    status.textContent = `Tick ${timeline.game.state.tick}${total}`;
    const buttonLabel = pauseReasons.has('debugger') ? 'Play' : 'Pause';
    if (pauseButton.textContent !== buttonLabel) pauseButton.textContent = buttonLabel;
    slider.show();
  };

  return {
    toggle,
    // In an upright window, the panel is under the canvas.
    width: () => (page.body.classList.contains('upright') ? 0 : panel.offsetWidth),
    draw(picture) {
      if (panel.hidden) return;
      const { game } = session.timeline;
      const { camera } = game.state.battle;
      const { width, height } = picture;
      const trace = shownTrace();
      const [scaleX, scaleY] = [width / camera.widthPx, height / camera.heightPx];
      const pen = { context, screenPixel: devicePixelRatio / Math.min(scaleX, scaleY) };
      Object.assign(canvas, { width, height });
      context.setTransform(scaleX, 0, 0, scaleY, (-camera.x / MILLI) * scaleX, (-camera.y / MILLI) * scaleY);
      drawOverlay(pen, game, trace, layers, selectedId);

      const scans = trace.filter((entry) => entry.type === 'scan').filter(({ cells }) => cells.length > 0);
      const scan = scans.find(({ attacker }) => attacker === (selectedId ?? HERO_ID)) ?? scans[0];
      closeUpFrame.hidden = !scan || !layers.has('scans') || hasRoomForSteps(pen);
      if (!closeUpFrame.hidden) drawCloseUp(closeUp, closeUpFrame.clientWidth, scan!, picture, camera);
      showHeader();
      showDetails(page, session, trace, selectedId);
      showLog(page, session, transport);
      transport.work();
    },
  };
}
