// Builds the elements that the screens are made of. Content is always inserted as text, never as HTML.

export type Contents = readonly (string | Node)[];

export function element(tag: string, ...contents: Contents): HTMLElement {
  const node = document.createElement(tag);
  node.append(...contents);
  return node;
}

export function elementWithClass(className: string, tag: string, ...contents: Contents): HTMLElement {
  return Object.assign(element(tag, ...contents), { className });
}

export function menu(entries: readonly Contents[]): HTMLElement {
  const rows = entries.map((contents) =>
    Object.assign(element('li', ...contents), { role: 'option', tabIndex: -1 }),
  );
  return Object.assign(element('ul', ...rows), { role: 'listbox' });
}

/** Creates a bar that is filled to `fraction`, from 0 to 1. */
export function gauge(fraction: number): HTMLElement {
  const bar = elementWithClass('gauge', 'div');
  bar.style.setProperty('--full', `${100 * fraction}%`);
  return bar;
}

export function setBarFill(bar: HTMLElement | null, fraction: number): void {
  bar?.style.setProperty('--full', `${100 * fraction}%`);
  bar?.setAttribute('aria-valuenow', String(Math.round(100 * fraction)));
}
