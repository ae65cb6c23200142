// Shows problems in a bar at the top of the window. The page makes room for the bar, so it covers nothing.

import { UI_TEXT } from '../i18n/interface-text.ts';
import { element, elementById } from './page.ts';
import style from './style/problem-bar.css?inline';

/** The ID of each kind's element: script errors, an edit that cannot be played, and a lost server. */
const PROBLEM_IDS = ['errors', 'problems', 'stopped'] as const;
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

const shown = new Map<ProblemId, { secondsLeft: number; readonly isBrief: boolean }>();
let bar: HTMLElement | undefined;

export function hideProblem(id: ProblemId): void {
  shown.delete(id);
  elementById(id).hidden = true;
}

/** Counts down each problem's time on the screen. Call it once for each second that the game runs. */
export function ageProblems(): void {
  if (bar?.matches(':hover') && matchMedia('(hover: hover)').matches) return;
  for (const [id, problem] of shown) if (--problem.secondsLeft <= 0) hideProblem(id);
}

function closeOnEscape(event: KeyboardEvent): void {
  if (event.code !== 'Escape' || document.querySelector('dialog[open]')) return;
  if ([...shown.values()].some(({ isBrief }) => !isBrief)) event.stopPropagation();
  for (const id of shown.keys()) hideProblem(id);
}

function createBar(): HTMLElement {
  const node = Object.assign(element('div', ...PROBLEM_IDS.map(elementById)), { id: 'problem-bar' });
  document.head.append(element('style', style));
  document.body.prepend(node);
  new ResizeObserver(() =>
    document.body.style.setProperty('--problem-bar', `${node.offsetHeight}px`),
  ).observe(node);
  window.addEventListener('keydown', closeOnEscape, true);
  return node;
}

/** Shows a problem in place of the last one with this ID, even if that one was closed. */
export function showProblem(id: ProblemId, problem: Problem): void {
  const { heading, lines = [], isBrief = false, closeLabel = UI_TEXT.closeProblem } = problem;
  bar ??= createBar();
  const close = Object.assign(element('button', '×'), { ariaLabel: closeLabel, title: closeLabel });
  close.addEventListener('click', () => hideProblem(id));
  // While the button has the focus, its keys are not the game's.
  close.addEventListener('keydown', (event) => ['Enter', ' '].includes(event.key) && event.stopPropagation());
  const text = element('div', element('strong', heading), ...lines.map((line) => element('p', line)));
  elementById(id).replaceChildren(text, close);
  elementById(id).hidden = false;
  shown.set(id, { secondsLeft: isBrief ? SHOWN_SECONDS.brief : SHOWN_SECONDS.full, isBrief });
}
