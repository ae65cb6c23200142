// Moves notices, toasts and a recording's sign off whatever they would cover.

import { elementById, type Page } from '../page/page.ts';
import { isFree, shiftToFreeSpot, type Box, type Shift } from './free-spot.ts';

/** What a floater must never cover: anything that is tapped, and the HUD's counters. */
const ESSENTIALS =
  'button, [role=option], [role=button], [role=slider], [role=tab], .stick, #status > *, #boss, #controls, #dialogue > *, .hud-panel';
/** What it covers only if there is no other place. */
const TEXTS =
  'h1, p, strong, small, .rows span, #place, #goal, #meter, #recording, #toasts, #banner .panel > header, #menu header';
/** The corner of the picture in which the hearts are drawn, as fractions of its size. */
const HEARTS = { width: 1 / 3, height: 1 / 8 };
const NO_SHIFT = { x: 0, y: 0 };

const shifts = new WeakMap<HTMLElement, Shift>();

function isShown(node: Element): boolean {
  return node.getClientRects().length > 0 && getComputedStyle(node).visibility === 'visible';
}

/** Returns the boxes of the matching elements on the frontmost screen. */
function obstaclesOf(page: Page, floater: HTMLElement, selector: string): Box[] {
  const dialog = [...page.root.querySelectorAll('dialog[open]')].at(-1);
  const banner = page.root.querySelector('#banner:not([hidden], .playing)');
  const front = dialog
    ? [dialog]
    : banner
      ? [banner, ...['touch', 'recording'].map((id) => elementById(page, id))]
      : [elementById(page, 'screen')];
  return front
    .flatMap((screen) => [...screen.querySelectorAll(selector)])
    .filter((node) => !floater.contains(node) && isShown(node))
    .map((node) => node.getBoundingClientRect());
}

function heartsBox(page: Page): Box[] {
  const picture = page.root.querySelector(
    'body:not(.no-hearts, :has(dialog[open])) #screen:has(#banner[hidden]) > canvas',
  );
  if (picture === null) return [];
  const { left, top, width, height } = picture.getBoundingClientRect();
  return [{ left, top, right: left + width * HEARTS.width, bottom: top + height * HEARTS.height }];
}

/** Moves a floater as little as possible. Returns false if it has to cover something essential. */
export function moveClear(page: Page, floater: HTMLElement): boolean {
  floater.style.translate = '';
  if (floater.hidden || !isShown(floater)) {
    shifts.delete(floater);
    return true;
  }
  const box = floater.getBoundingClientRect();
  const room = elementById(page, 'room').getBoundingClientRect();
  const findShift = (obstacles: readonly Box[]): Shift | undefined => {
    // It stays where it is for as long as that is free, so that it does not jump about while it is being read.
    const current = shifts.get(floater) ?? NO_SHIFT;
    return isFree(box, current, room, obstacles) ? current : shiftToFreeSpot(box, room, obstacles);
  };
  const essentials = obstaclesOf(page, floater, ESSENTIALS);
  const shift =
    findShift([...essentials, ...heartsBox(page), ...obstaclesOf(page, floater, TEXTS)]) ??
    findShift(essentials);
  shifts.set(floater, shift ?? NO_SHIFT);
  if (shift) floater.style.translate = `${shift.x}px ${shift.y}px`;
  return shift !== undefined;
}
