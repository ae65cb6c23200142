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

/** Takes the place of the game. */
export function showFailure(heading: string, lines: readonly string[]): void {
  const list = element('ul', '');
  list.append(...lines.slice(0, 200).map((line) => element('li', line)));
  part('message').replaceChildren(element('h1', heading), list);
  part('message').hidden = false;
  part('screen').hidden = true;
}

export function showCrash(reason: unknown): void {
  showFailure('The game has stopped', [
    reason instanceof Error ? reason.message : String(reason),
    'Check that the server can still be reached, and reload the page.',
  ]);
}

export function showPicture(canvas: HTMLCanvasElement, purpose: 'play' | 'overview'): void {
  document.body.className = purpose;
  part('screen').prepend(canvas);
  part('screen').hidden = false;
  part('message').hidden = true;
  document.body.dataset['ready'] = 'true';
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

/** A list with one entry marked. */
export function menu(entries: readonly Contents[], marked: number): HTMLElement {
  const items = entries.map((contents, n) =>
    Object.assign(element('li', ...contents), { role: 'option', ariaSelected: String(n === marked) }),
  );
  // It can be scrolled only once it is on the page.
  queueMicrotask(() => items[marked]?.scrollIntoView({ block: 'nearest' }));
  return Object.assign(element('ul', ...items), { role: 'listbox' });
}

/** A bar that is `share` full. */
export function gauge(share: number): HTMLElement {
  const bar = Object.assign(element('div'), { className: 'gauge' });
  bar.style.setProperty('--full', `${100 * share}%`);
  return bar;
}
