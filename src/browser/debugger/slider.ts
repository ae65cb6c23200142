// The debugger's slider over the whole recording, and the marks under it.

import { positionOf, tickAt } from '../../game/rewind/idle-time.ts';
import { MARK_KINDS, type Mark, type MarkKind } from '../../game/rewind/marks.ts';
import { element } from '../page/elements.ts';
import { releaseFocus } from '../page/focus.ts';
import type { Page } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import type { Session } from '../session.ts';
import { button } from './button.ts';
import type { Transport } from './transport.ts';

export const MARK_LABELS: Record<MarkKind, string> = {
  error: 'script error',
  ending: 'game ended',
  map: 'map entered',
  hurt: 'hero hurt',
  swing: 'swing scanned',
  defeat: 'defeat',
  message: 'message',
};
/** The width of a mark's button, for a mouse and for a finger. */
const MARK_PX = { fine: 8, coarse: 18 };

interface PlacedMark extends Mark {
  /** How far along the slider the mark is, in CSS pixels. */
  readonly x: number;
}

/** Where marks would overlap, the most notable one is kept, and of those the latest. */
function thinOut(marks: readonly PlacedMark[], markPx: number): PlacedMark[] {
  const kept: PlacedMark[] = [];
  for (const kind of MARK_KINDS)
    for (const mark of marks.toReversed())
      if (mark.kind === kind && kept.every(({ x }) => Math.abs(x - mark.x) >= markPx)) kept.push(mark);
  return kept.toSorted((a, b) => a.tick - b.tick);
}

export function createSlider(
  page: Page,
  session: Session,
  transport: Transport,
): { root: HTMLElement; show: () => void } {
  const slider = Object.assign(document.createElement('input'), { type: 'range', ariaLabel: 'Tick' });
  const strip = Object.assign(element('div'), { id: 'marks' });
  const root = Object.assign(element('div', slider, strip), { id: 'timeline' });
  // Pausing first keeps the marks from moving or being rebuilt between the press and the click.
  root.addEventListener('pointerdown', transport.pause);
  slider.addEventListener('input', () =>
    transport.goTo(tickAt(session.timeline.survey.idleSpans, slider.valueAsNumber)),
  );
  slider.addEventListener('pointerup', () => releaseFocus(page, slider));

  const markButton = ({ tick, kind, x }: PlacedMark, markPx: number): HTMLElement => {
    const node = button('', `Tick ${tick}: ${MARK_LABELS[kind]}`, () => transport.goTo(tick));
    Object.assign(node.style, { left: `${x - markPx / 2}px`, width: `${markPx}px` });
    return Object.assign(node, { className: kind, tabIndex: -1 });
  };
  const show = (): void => {
    const { survey, start, end } = session.timeline;
    const { marks, idleSpans } = survey;
    const [min, max] = [start.tick, positionOf(idleSpans, end)];
    const tick = transport.tick();
    Object.assign(slider, { min, max, value: positionOf(idleSpans, tick), ariaValueText: String(tick) });
    const pxPerTick = strip.clientWidth / Math.max(1, max - min);
    // Three digits of the scale place every mark to within a few pixels, and spare most frames the rebuilding.
    renderPart(
      page,
      'marks',
      `${min} ${marks.length} ${marks.at(-1)?.tick} ${pxPerTick.toPrecision(3)}`,
      () => {
        const markPx = matchMedia('(pointer: coarse)').matches ? MARK_PX.coarse : MARK_PX.fine;
        const placed = marks.map((mark) => ({
          ...mark,
          x: (positionOf(idleSpans, mark.tick) - min) * pxPerTick,
        }));
        return thinOut(placed, markPx).map((mark) => markButton(mark, markPx));
      },
    );
  };
  return { root, show };
}
