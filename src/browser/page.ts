// Builds and updates the page's DOM around the canvas. Content is always inserted as text, never as HTML.

import { failureText } from './failure-text.ts';

const MAX_FAILURE_LINES = 200;

/** The key that each part of the page was last rendered with, by element ID. */
const renderedKeys = new Map<string, string>();

export function elementById(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (element === null) throw new Error(`The page has no #${id}.`);
  return element;
}

export function element(tag: string, ...contents: readonly (string | Node)[]): HTMLElement {
  const node = document.createElement(tag);
  node.append(...contents);
  return node;
}

export function elementWithClass(className: string, tag: string, ...contents: Contents): HTMLElement {
  return Object.assign(element(tag, ...contents), { className });
}

/**
 * How full the loading bar is once the engine has loaded, and once the game's files have. Decoding images
 * takes the rest.
 */
export const LOAD_PROGRESS = { engine: 0.4, files: 0.9 };

export function showProgress(fraction: number): void {
  setBarFill(document.getElementById('loading'), fraction);
}

export function setBarFill(bar: HTMLElement | null, fraction: number): void {
  bar?.style.setProperty('--full', `${100 * fraction}%`);
  bar?.setAttribute('aria-valuenow', String(Math.round(100 * fraction)));
}

/** Replaces the game with an error message. */
export function showFailure(heading: string, lines: readonly string[]): void {
  const list = element('ul', '');
  list.append(...lines.slice(0, MAX_FAILURE_LINES).map((line) => element('li', line)));
  elementById('message').replaceChildren(element('h1', heading), list);
  elementById('message').hidden = false;
  document.body.classList.remove('play');
  elementById('screen').hidden = true;
}

export function showCrash(reason: unknown): void {
  showFailure(failureText('stopped'), [
    reason instanceof Error ? reason.message : String(reason),
    failureText('checkServer'),
  ]);
}

export function showCanvas(canvas: HTMLCanvasElement, purpose: 'play' | 'overview'): void {
  document.body.classList.add(purpose);
  elementById('screen').prepend(canvas);
  elementById('screen').hidden = false;
  elementById('message').hidden = true;
  document.body.dataset['ready'] = 'true';
}

/**
 * Resolves once the page's current contents have been painted. A hidden page gets no frames, so it resolves
 * at once.
 */
export function waitForPaint(): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) resolve();
    document.addEventListener('visibilitychange', () => resolve(), { once: true });
    requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
  });
}

export type Contents = readonly (string | Node)[];

/** Rebuilds an element's contents only when `key` has changed. An empty key hides the element. */
export function renderPart(id: string, key: string, build: () => Contents): void {
  const target = elementById(id);
  if (renderedKeys.get(id) === key) return;
  renderedKeys.set(id, key);
  target.hidden = key === '';
  target.replaceChildren(...(key === '' ? [] : build()));
}

/** Makes every part rebuild on its next render. Call it when the texts or icons may have changed. */
export function invalidateParts(): void {
  renderedKeys.clear();
}

export function menu(entries: readonly Contents[]): HTMLElement {
  const rows = entries.map((contents) =>
    Object.assign(element('li', ...contents), { role: 'option', tabIndex: -1 }),
  );
  return Object.assign(element('ul', ...rows), { role: 'listbox' });
}

export function selectRow(rows: readonly HTMLElement[], selectedIndex: number): void {
  for (const [index, row] of rows.entries()) row.ariaSelected = String(index === selectedIndex);
  // This is deferred because a row can be scrolled to only once it is in the document. Focus moves too, since
  // screen readers follow it.
  queueMicrotask(() => {
    rows[selectedIndex]?.scrollIntoView({ block: 'nearest' });
    if (document.hasFocus()) rows[selectedIndex]?.focus({ preventScroll: true });
  });
}

/** Creates a bar that is filled to `fraction`, from 0 to 1. */
export function gauge(fraction: number): HTMLElement {
  const bar = elementWithClass('gauge', 'div');
  bar.style.setProperty('--full', `${100 * fraction}%`);
  return bar;
}
