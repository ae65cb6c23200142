// Puts each panel as near to its anchor as it can be without covering anything.

import { ANCHORS, type Anchor } from '../../events/anchors.ts';
import { isFree, shiftToFreeSpot, type Box, type Shift } from '../fitting/free-spot.ts';
import { elementById, type Page } from '../page/page.ts';

export interface PlacedPanel {
  /** The box that is placed. It cuts off a body that is too tall. */
  readonly node: HTMLElement;
  readonly body: HTMLElement;
  /** Returns undefined while the panel is hidden. */
  readonly anchor: () => Anchor | undefined;
}

/** These two are on the screen for a long time. */
const HUD_PARTS = '#status > *, #boss, #meter';
const TOUCH_CONTROLS = '#touch :is(.stick, .key)';
/** Messages, menus and entries. A panel goes back to its place when they close. */
const WINDOWS = '#screen .panel:not(#panels *, #banner *)';
/** These are on the screen only briefly, so it is they that make way. */
const CARDS = ['place', 'goal', 'controls'];
/** A card that makes way must not land on one of these. */
const SIGNS = '#recording, #notice';
/** The space around a panel, in pixels of the interface. */
const MARGIN = 2;
const MIN_CUT_HEIGHT_PX = 32;
/** A panel that fits nowhere is cut to this fraction of its height, again and again until it does. */
const CUT_FRACTION = 0.9;
const NO_SHIFT = { x: 0, y: 0 };

function boxesOf(page: Page, selector: string): Box[] {
  return [...page.root.querySelectorAll(selector)]
    .filter((node) => node.getClientRects().length > 0 && getComputedStyle(node).visibility === 'visible')
    .map((node) => node.getBoundingClientRect());
}

function grown({ left, top, right, bottom }: Box, px: number): Box {
  return { left: left - px, top: top - px, right: right + px, bottom: bottom + px };
}

function shifted({ left, top, right, bottom }: Box, { x, y }: Shift): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

interface Space {
  /** The rectangle that the anchors are on. */
  readonly area: Box;
  /** All that there is, for a panel that finds no place in the area. */
  readonly room: Box;
  readonly marginPx: number;
}

function measureSpace(page: Page): Space {
  const sizeOf = (name: string): number => Number.parseFloat(page.body.style.getPropertyValue(name));
  const unitPx = Number.parseFloat(getComputedStyle(page.body).fontSize) / 8;
  const { left, top, right, bottom } = elementById(page, 'room').getBoundingClientRect();
  const marginPx = MARGIN * unitPx;
  const hud = grown(elementById(page, 'hud').getBoundingClientRect(), -marginPx);
  const room = grown({ left, top, right: right - sizeOf('--debugger'), bottom }, -marginPx);
  // In portrait the HUD ends where the touch controls begin, and no panel goes in among them.
  if (page.body.classList.contains('upright'))
    return { area: hud, room: { ...room, bottom: hud.bottom }, marginPx };
  // On a phone's side the interface is large for the picture, so panels use the bars around the picture too.
  const isPictureSmall = sizeOf('--pixel') < unitPx;
  return { area: isPictureSmall ? room : hud, room, marginPx };
}

/** Prefers moving straight up or down, so that a panel stays on its own side. */
function findSpot(box: Box, { area, room, marginPx }: Space, obstacles: readonly Box[]): Box | undefined {
  const padded = obstacles.map((obstacle) => grown(obstacle, marginPx));
  const shift =
    shiftToFreeSpot(box, { ...area, left: box.left, right: box.right }, padded) ??
    shiftToFreeSpot(box, area, padded) ??
    shiftToFreeSpot(box, room, padded);
  return shift && shifted(box, shift);
}

/**
 * Places the panels of one anchor, and adds them to `obstacles`. They stack upward from the bottom, and otherwise
 * downward. A panel covers obstacles that are `coverable` rather than be cut off.
 */
function stack(
  panels: readonly PlacedPanel[],
  anchor: Anchor,
  space: Space,
  obstacles: Box[],
  coverable: readonly Box[],
): [PlacedPanel, Box | undefined][] {
  const { area, marginPx } = space;
  const across = (ANCHORS.indexOf(anchor) % 3) / 2;
  const down = Math.floor(ANCHORS.indexOf(anchor) / 3) / 2;
  const sizes = panels.map(({ body }) => body.getBoundingClientRect());
  const totalPx = sizes.reduce((sum, { height }) => sum + height + marginPx, -marginPx);
  let edge = down === 1 ? area.bottom : area.top + down * Math.max(0, area.bottom - area.top - totalPx);
  return panels.map((panel, n) => {
    const { width, height } = sizes[n]!;
    const left = area.left + across * (area.right - area.left - width);
    const boxOf = (height: number): Box => {
      const top = down === 1 ? edge - height : edge;
      return { left, top, right: left + width, bottom: top + height };
    };
    const essential = obstacles.filter((obstacle) => !coverable.includes(obstacle));
    let spot = findSpot(boxOf(height), space, obstacles) ?? findSpot(boxOf(height), space, essential);
    for (
      let cut = Math.min(height, area.bottom - area.top);
      !spot && cut >= MIN_CUT_HEIGHT_PX;
      cut *= CUT_FRACTION
    )
      spot = findSpot(boxOf(cut), { ...space, room: area }, obstacles);
    if (spot) obstacles.push(spot);
    if (spot?.left === left) edge = down === 1 ? spot.top - marginPx : spot.bottom + marginPx;
    return [panel, spot];
  });
}

function moveCards(page: Page, space: Space, obstacles: Box[]): void {
  const hud = elementById(page, 'hud').getBoundingClientRect();
  for (const card of CARDS.map((id) => elementById(page, id)).filter(({ hidden }) => !hidden)) {
    // Offsets leave out both the card's animation and the shift that it was given last time.
    const [left, top] = [hud.left + card.offsetLeft, hud.top + card.offsetTop];
    const box = { left, top, right: left + card.offsetWidth, bottom: top + card.offsetHeight };
    const spot = isFree(box, NO_SHIFT, space.room, obstacles) ? box : findSpot(box, space, obstacles);
    card.style.transform =
      spot && spot !== box ? `translate(${spot.left - left}px, ${spot.top - top}px)` : '';
    card.style.visibility = spot ? '' : 'hidden';
    if (spot) obstacles.push(spot);
  }
}

function moveTo({ node, body }: PlacedPanel, spot: Box | undefined, frame: Box): void {
  node.classList.toggle('crowded-out', spot === undefined);
  if (spot === undefined) return;
  // The font's pixels blur between device pixels.
  const snap = (px: number): number => Math.round(px * devicePixelRatio) / devicePixelRatio;
  const height = spot.bottom - spot.top;
  const isCut = height < body.getBoundingClientRect().height - 1;
  node.classList.toggle('cut', isCut);
  Object.assign(node.style, {
    left: `${snap(spot.left) - frame.left}px`,
    top: `${snap(spot.top) - frame.top}px`,
    height: isCut ? `${snap(height)}px` : '',
  });
}

/**
 * `hearts` has the box of the hearts, if the game shows them. While a game's own pause menu is open, a panel may be
 * one of its screens, and matters more than the HUD.
 */
export function layOutPanels(
  page: Page,
  panels: readonly PlacedPanel[],
  hearts: readonly Box[],
  isPaused: boolean,
): void {
  const space = measureSpace(page);
  elementById(page, 'panels').style.setProperty('--widest', `${space.area.right - space.area.left}px`);
  const hudParts = [...hearts, ...boxesOf(page, HUD_PARTS)];
  const fixtures = [...hudParts, ...boxesOf(page, TOUCH_CONTROLS)];
  const obstacles = [...fixtures];
  // The corners go first, because a panel in the middle of an edge has more ways to move.
  const anchors = ANCHORS.toSorted((a, b) => Number(b.includes('_')) - Number(a.includes('_')));
  const spots = new Map(
    anchors.flatMap((anchor) =>
      stack(
        panels.filter((panel) => panel.anchor() === anchor),
        anchor,
        space,
        obstacles,
        isPaused ? hudParts : [],
      ),
    ),
  );
  const windows = boxesOf(page, WINDOWS);
  const allBut = (panel?: PlacedPanel): Box[] => [
    ...fixtures,
    ...windows,
    ...[...spots].flatMap(([other, spot]) => (other !== panel && spot ? [spot] : [])),
  ];
  for (const [panel, spot] of spots)
    if (spot && !isFree(spot, NO_SHIFT, space.room, windows))
      spots.set(panel, findSpot(spot, space, allBut(panel)));
  // The spots are measured in the window, but the page starts lower while the bar of problems is shown.
  const frame = elementById(page, 'panels').getBoundingClientRect();
  for (const [panel, spot] of spots) moveTo(panel, spot, frame);
  moveCards(page, space, [...allBut(), ...boxesOf(page, SIGNS)]);
}
