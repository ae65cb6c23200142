// The parts of the page that are not the picture. Everything goes in as text, never as HTML.

const keys = new Map<string, string>();

export function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (element === null) throw new Error(`The page has no #${id}.`);
  return element;
}

export function element(tag: string, ...contents: readonly (string | Node)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...contents);
  return made;
}

export function classed(className: string, tag: string, ...contents: Contents): HTMLElement {
  return Object.assign(element(tag, ...contents), { className });
}

/** The shares of the loading bar at which the engine has come, and then the game's files. Decoding takes the rest. */
export const LOADED = { engine: 0.4, files: 0.9 };

export function showProgress(share: number): void {
  showShare(document.getElementById('loading'), share);
}

export function showShare(bar: HTMLElement | null, share: number): void {
  bar?.style.setProperty('--full', `${100 * share}%`);
  bar?.setAttribute('aria-valuenow', String(Math.round(100 * share)));
}

/** Takes the place of the game. */
export function showFailure(heading: string, lines: readonly string[]): void {
  const list = element('ul', '');
  list.append(...lines.slice(0, 200).map((line) => element('li', line)));
  part('message').replaceChildren(element('h1', heading), list);
  part('message').hidden = false;
  document.body.classList.remove('play');
  part('screen').hidden = true;
}

export function showCrash(reason: unknown): void {
  showFailure('The game has stopped', [
    reason instanceof Error ? reason.message : String(reason),
    'Check that the server can still be reached, and reload the page.',
  ]);
}

export function showPicture(canvas: HTMLCanvasElement, purpose: 'play' | 'overview'): void {
  document.body.classList.add(purpose);
  part('screen').prepend(canvas);
  part('screen').hidden = false;
  part('message').hidden = true;
  document.body.dataset['ready'] = 'true';
}

/** Waits until the page as it stands is on the screen. A hidden page is given no frames, so it does not wait. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) resolve();
    document.addEventListener('visibilitychange', () => resolve(), { once: true });
    requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
  });
}

export type Contents = readonly (string | Node)[];

/** Builds a part of the page again only when its `key` changes. An empty key hides it. */
export function keep(id: string, key: string, build: () => Contents): void {
  const target = part(id);
  if (keys.get(id) === key) return;
  keys.set(id, key);
  target.hidden = key === '';
  target.replaceChildren(...(key === '' ? [] : build()));
}

/** Has every part built again, for when the words and icons may have changed. */
export function forgetKept(): void {
  keys.clear();
}

export function menu(entries: readonly Contents[]): HTMLElement {
  const rows = entries.map((contents) =>
    Object.assign(element('li', ...contents), { role: 'option', tabIndex: -1 }),
  );
  return Object.assign(element('ul', ...rows), { role: 'listbox' });
}

export function markOnly(rows: readonly HTMLElement[], marked: number): void {
  for (const [n, row] of rows.entries()) row.ariaSelected = String(n === marked);
  // It can be scrolled only once it is on the page. A screen reader follows the focus.
  queueMicrotask(() => {
    rows[marked]?.scrollIntoView({ block: 'nearest' });
    if (document.hasFocus()) rows[marked]?.focus({ preventScroll: true });
  });
}

/** A bar that is `share` full. */
export function gauge(share: number): HTMLElement {
  const bar = classed('gauge', 'div');
  bar.style.setProperty('--full', `${100 * share}%`);
  return bar;
}
