// What the page shows as a whole: the loading bar, then the game or an error message.

import { failureText } from '../failure-text.ts';
import { element, setBarFill } from './elements.ts';
import { elementById, onDestroy, type Page } from './page.ts';

const MAX_FAILURE_LINES = 200;

/**
 * How full the loading bar is once the engine has loaded, and once the game's files have. Decoding images
 * takes the rest.
 */
export const LOAD_PROGRESS = { engine: 0.4, files: 0.9 };

export function showProgress({ root, signal }: Page, fraction: number): void {
  if (!signal.aborted) setBarFill(root.getElementById('loading'), fraction);
}

/** Replaces the game with an error message. */
export function showFailure(page: Page, heading: string, lines: readonly string[], cause?: unknown): void {
  // Destroying a game makes its downloads fail.
  if (page.signal.aborted) return;
  const shownLines = lines.slice(0, MAX_FAILURE_LINES);
  const message = elementById(page, 'message');
  message.replaceChildren(
    element('h1', heading),
    element('ul', ...shownLines.map((line) => element('li', line))),
  );
  message.hidden = false;
  page.body.classList.remove('play');
  elementById(page, 'screen').hidden = true;
  page.onFailure(new Error([`${heading}:`, ...shownLines].join('\n'), { cause }));
}

export function showCrash(page: Page, reason: unknown): void {
  const lines = [reason instanceof Error ? reason.message : String(reason), failureText(page, 'checkServer')];
  showFailure(page, failureText(page, 'stopped'), lines, reason);
}

export function showCanvas(page: Page, canvas: HTMLCanvasElement, purpose: 'play' | 'overview'): void {
  page.body.classList.add(purpose);
  elementById(page, 'screen').prepend(canvas);
  elementById(page, 'screen').hidden = false;
  elementById(page, 'message').hidden = true;
  page.body.dataset['ready'] = 'true';
}

/**
 * Resolves once the page's current contents have been painted. A hidden page gets no frames, so it resolves
 * at once.
 */
export function waitForPaint(page: Page): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) resolve();
    document.addEventListener('visibilitychange', () => resolve(), { once: true, signal: page.signal });
    let request = requestAnimationFrame(() => (request = requestAnimationFrame(() => resolve())));
    onDestroy(page, () => cancelAnimationFrame(request));
  });
}
