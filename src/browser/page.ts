// The parts of the page that are not the picture. Everything goes in as text, never as HTML.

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

export function showPicture(canvas: HTMLCanvasElement, purpose: 'play' | 'overview'): void {
  document.body.className = purpose;
  part('screen').prepend(canvas);
  part('screen').hidden = false;
  part('message').hidden = true;
  document.body.dataset['ready'] = 'true';
}
