import type { Direction } from '../../geometry/directions.ts';

/** Straying sideways counts this much more than going on. */
const ASIDE = 3;

/**
 * Which of some elements lies next from one of them in a direction, going round at the edge. It goes by where they
 * are drawn, so a menu may wrap or turn with the window.
 */
export function steer(elements: readonly Element[], from: number, { x, y }: Direction): number {
  const boxes = elements.map((one) => one.getBoundingClientRect());
  const here = boxes[from];
  if (here === undefined) return 0;
  if (x === 0 && y === 0) return from;
  const spans = ({ left, right, top, bottom }: DOMRect): [number, number, number, number] =>
    y === 0 ? [left * x, right * x, top, bottom] : [top * y, bottom * y, left, right];
  const [a, b, low, high] = spans(here);
  const others = boxes.map((box, n) => {
    const [c, d, least, most] = spans(box);
    const aside = Math.max(0, least - high + 1, low - most + 1);
    const ahead = Math.min(c, d) - Math.min(a, b);
    const inLine = Math.min(c, d) < Math.max(a, b) - 1 && Math.max(c, d) > Math.min(a, b) + 1;
    return { n, ahead, inLine, aside, cost: ahead + ASIDE * aside + Math.abs(least - low) / 100 };
  });
  // Left and right keep to their row.
  const open = others.filter(({ inLine, aside }) => !inLine && (y !== 0 || aside === 0));
  const onward = open.filter(({ ahead }) => ahead > 0);
  const pool = onward.length > 0 ? onward : open;
  // Each row is met in turn, even one that has nothing straight ahead.
  const nearest = Math.min(...pool.map(({ ahead }) => ahead));
  const row = pool.filter(({ ahead }) => ahead - nearest < Math.abs(a - b) / 2);
  return row.toSorted((one, other) => one.cost - other.cost)[0]?.n ?? from;
}
