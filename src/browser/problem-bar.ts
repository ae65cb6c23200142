// Shows problems in a bar at the top of the window. The page makes room for the bar, so it covers nothing.

import { UI_TEXT } from '../i18n/interface-text.ts';
import { element } from './page/elements.ts';
import { addStyle, elementById, listen, owned, perPage, type Page } from './page/page.ts';
import type { PROBLEM_IDS } from './page/parts.ts';
import style from './style/problem-bar.css?inline';

/** How long a problem stays, for a player and for an author. Only time in which the game runs is counted. */
const SHOWN_SECONDS = { brief: 5, full: 20 };

export type ProblemId = (typeof PROBLEM_IDS)[number];

export interface Problem {
  readonly heading: string;
  readonly lines?: readonly string[];
  /** A brief problem is for a player. It goes sooner, and leaves the Escape key to the game. */
  readonly isBrief?: boolean;
  readonly closeLabel?: string;
}

const shownOf = perPage(() => new Map<ProblemId, { secondsLeft: number; readonly isBrief: boolean }>());

export function hideProblem(page: Page, id: ProblemId): void {
  if (shownOf(page).delete(id)) elementById(page, id).hidden = true;
}

/** Counts down each problem's time on the screen. Call it once for each second that the game runs. */
export function ageProblems(page: Page): void {
  if (page.root.querySelector('#problem-bar:hover') && matchMedia('(hover: hover)').matches) return;
  for (const [id, problem] of shownOf(page)) if (--problem.secondsLeft <= 0) hideProblem(page, id);
}

function closeOnEscape(page: Page, event: KeyboardEvent): void {
  if (event.code !== 'Escape' || page.root.querySelector('dialog[open]')) return;
  const shown = shownOf(page);
  if ([...shown.values()].some(({ isBrief }) => !isBrief)) event.stopPropagation();
  for (const id of shown.keys()) hideProblem(page, id);
}

function addBar(page: Page): void {
  const bar = elementById(page, 'problem-bar');
  addStyle(page, style);
  bar.hidden = false;
  const makeRoom = (): void => page.body.style.setProperty('--problem-bar', `${bar.offsetHeight}px`);
  owned(page, new ResizeObserver(makeRoom)).observe(bar);
  listen(page, 'keydown', (event) => closeOnEscape(page, event), { capture: true });
}

/** Shows a problem in place of the last one with this ID, even if that one was closed. */
export function showProblem(page: Page, id: ProblemId, problem: Problem): void {
  const { heading, lines = [], isBrief = false, closeLabel = UI_TEXT.closeProblem } = problem;
  if (elementById(page, 'problem-bar').hidden) addBar(page);
  const close = Object.assign(element('button', '×'), { ariaLabel: closeLabel, title: closeLabel });
  close.addEventListener('click', () => hideProblem(page, id));
  // While the button has the focus, its keys are not the game's.
  close.addEventListener('keydown', (event) => ['Enter', ' '].includes(event.key) && event.stopPropagation());
  const text = element('div', element('strong', heading), ...lines.map((line) => element('p', line)));
  elementById(page, id).replaceChildren(text, close);
  elementById(page, id).hidden = false;
  shownOf(page).set(id, { secondsLeft: isBrief ? SHOWN_SECONDS.brief : SHOWN_SECONDS.full, isBrief });
}
