// Makes a game's page: in the document if the element is its body, and otherwise in a shadow root.

import embeddedStyle from '../style/embedded.css?inline';
import style from '../style/index.css?inline';
import { element } from './elements.ts';
import { trackFocus } from './focus.ts';
import { addStyle, listen, onDestroy, owned, type Page } from './page.ts';
import { createParts } from './parts.ts';
import { showCrash } from './stages.ts';

type Basics = Pick<Page, 'url' | 'signal' | 'reload' | 'onFailure'>;

/** The attributes that the player sets on the body. */
const BODY_ATTRIBUTES = ['class', 'style', 'data-ready', 'data-phase', 'data-device'];

function restoreOnDestroy(page: Page, node: HTMLElement, name: string): void {
  const value = node.getAttribute(name);
  onDestroy(page, () => {
    // Chromium writes a changed style back after the attribute's removal, unless the attribute has been set.
    node.setAttribute(name, value ?? '');
    if (value === null) node.removeAttribute(name);
  });
}

function createWholePage(basics: Basics): Page {
  const { documentElement: html, body, title } = document;
  const urlOptions = new URLSearchParams(location.search);
  const page: Page = { ...basics, isWhole: true, root: document, html, body, urlOptions };
  const parts = createParts(page);
  addStyle(page, style);
  body.append(...parts);
  for (const name of BODY_ATTRIBUTES) restoreOnDestroy(page, body, name);
  restoreOnDestroy(page, html, 'lang');
  onDestroy(page, () => {
    for (const part of parts) part.remove();
    document.title = title;
  });
  // Browser extensions raise errors here too, so only errors from the game's own scripts stop it. A plugin's page
  // part reports its own.
  listen(
    page,
    'error',
    (event) =>
      !event.defaultPrevented && event.filename.startsWith(page.url.href) && showCrash(page, event.error),
  );
  return page;
}

function createEmbeddedPage(parent: Element, basics: Basics): Page {
  // A shadow root cannot be removed from an element, so it goes on a child.
  const host = element('halfstep-game');
  const root = host.attachShadow({ mode: 'open' });
  const body = element('body');
  const html = Object.assign(element('html', body), { role: 'group' });
  const page: Page = { ...basics, isWhole: false, root, html, body, urlOptions: new URLSearchParams() };
  addStyle(page, style);
  addStyle(page, embeddedStyle);
  body.append(...createParts(page));
  root.append(html);
  parent.append(host);
  onDestroy(page, () => host.remove());
  trackFocus(page);
  const onResize = (): void => {
    html.style.setProperty('--vw', `${html.clientWidth / 100}px`);
    html.style.setProperty('--vh', `${html.clientHeight / 100}px`);
    root.dispatchEvent(new Event('resize'));
  };
  owned(page, new ResizeObserver(onResize)).observe(html);
  return page;
}

export function createPage(parent: Element, basics: Basics): Page {
  return parent === document.body ? createWholePage(basics) : createEmbeddedPage(parent, basics);
}
