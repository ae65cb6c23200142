import { element } from '../page/elements.ts';

/** Creates a button of the debugger's panel. `title` is its tooltip, and its name for screen readers. */
export function button(text: string, title: string, action: () => void): HTMLElement {
  const node = Object.assign(element('button', text), { title, ariaLabel: title });
  // A click must not take keyboard focus from the game.
  node.addEventListener('mousedown', (event) => event.preventDefault());
  node.addEventListener('click', action);
  return node;
}
