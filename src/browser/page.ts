// The parts of the page that are not the picture. Everything goes in as text, never as HTML.

function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (element === null) throw new Error(`The page has no #${id}.`);
  return element;
}

function element(tag: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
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

/** Words over the middle of the picture; none for an empty heading. */
export function showBanner(heading: string, hint: string): void {
  const banner = part('banner');
  if (banner.textContent === heading + hint) return;
  banner.replaceChildren(element('h1', heading), element('p', hint));
  banner.hidden = heading === '';
}

export function showControls(shown: boolean): void {
  part('controls').classList.toggle('shown', shown);
}
