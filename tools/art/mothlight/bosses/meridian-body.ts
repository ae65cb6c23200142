// Draws the parts of Meridian, the clockwork heron: wings, legs, breast, neck, head and key.

import { grid, type Picture, type Point } from '../../picture.ts';
import { type Canvas, over, tint } from '../pictures/canvas.ts';
import { ball } from '../town/shading.ts';
import { beadsAlong, between, bossLayer, BRASS, drawCog, drawTube, MIDDLE, polar } from './shapes.ts';

/** The right wing. Degrees run clockwise from the right. */
export interface WingPose {
  /** From the shoulder to the wrist. */
  readonly arm: number;
  /** The feather nearest the body, and the one at the tip. */
  readonly inner: number;
  readonly outer: number;
}

/** The inks of glass, from its shade to its glint. */
export const GLASS = { cold: 'abBcw', hot: 'qrRyw', gold: 'oRyyw', dull: 'KabBc', kind: 'fgHLw' };
export type Glass = keyof typeof GLASS;

const FEATHERS = 9;
const JOINT = grid('..yyy.. .ywyyp. ywmmmpo yymrmpo ypmmmoo .ppooo. ..ooo..').outlined();
const RIVET = grid('.yy. ywyp yypo .po.').outlined('m');

function drawFeather(root: Point, degrees: number, length: number, inks: string): Canvas {
  const at = (along: number, across: number): string =>
    polar(polar(root, degrees, length * along), degrees + 90, across).join(',');
  return bossLayer()
    .fill(inks.charAt(2), `${at(0, -1.5)} ${at(0.72, -4.2)} ${at(1, 0)} ${at(0.72, 4.2)} ${at(0, 1.5)}`)
    .fill(over(inks, inks.charAt(1)), `${at(0, 0)} ${at(1, 0)} ${at(0.7, 6)} ${at(0, 6)}`)
    .fill(
      tint(inks.slice(1, 3), inks.slice(2, 4)),
      `${at(0.5, -6)} ${at(1.1, -6)} ${at(1.1, 6)} ${at(0.68, 6)}`,
    )
    .stroke(over(inks, inks.charAt(4)), `${at(0.66, -2)} ${at(0.86, -1)}`);
}

export function drawWings(y: number, { arm, inner, outer }: WingPose, glass: Glass): Picture {
  const shoulder: Point = [MIDDLE + 8, y - 8];
  const wrist = polar(shoulder, arm, 21);
  const wing = bossLayer();
  for (const isCovert of [false, true]) {
    for (let n = 0; n < FEATHERS; n++) {
      const along = n / (FEATHERS - 1);
      const root = between(shoulder, wrist, Math.min(1, 0.1 + along * 1.2));
      const degrees = inner + (outer - inner) * along;
      const feather = isCovert
        ? drawFeather(root, degrees, 10 + along * 5, 'opyyw')
        : drawFeather(root, degrees, 25 + along * 10, GLASS[glass]);
      wing.stampOutlined(feather, isCovert ? 'm' : 'k');
    }
  }
  wing.stampOutlined(drawTube(`${shoulder.join(',')} ${wrist.join(',')}`, 2.8, 2, 'oyw'), 'k');
  wing.centre(JOINT, Math.round(wrist[0]), Math.round(wrist[1]));
  return bossLayer().stamp(wing).stamp(wing.mirrored());
}

/** Draws a leg from the hip through `knee` to `foot`, on the right. */
export function drawLeg(y: number, knee: Point, [footX, footY]: Point): Canvas {
  const foot = `${footX},${footY}`;
  const leg = drawTube(`${MIDDLE + 5},${y + 10} ${knee.join(',')} ${foot}`, 1.9, 1.2, 'opy');
  for (const toe of [-4, 1, 6]) leg.stroke('p', `${foot} ${footX + toe},${footY + (toe === 1 ? 4 : 3)}`);
  return bossLayer().stampOutlined(leg, 'k').centre(RIVET, knee[0], knee[1]);
}

/** Draws the brass breast, with a porthole in which the works turn. */
export function addBreast(frame: Canvas, y: number, glass: Glass, step: number): void {
  const breast = bossLayer().centre(ball(26, 30, `m${BRASS}`), MIDDLE, y);
  for (const across of [-7, 7, -4, 4, 0]) {
    const [x, tip] = [MIDDLE + across, y + 21 - Math.abs(across) * 0.7];
    breast.stampOutlined(
      bossLayer()
        .fill(
          '4',
          `${x - 2.5},${y + 7} ${x + 2.5},${y + 7} ${x + 2},${tip - 4} ${x},${tip} ${x - 2},${tip - 4}`,
        )
        .paintEdge('2', 1, 0)
        .paintEdge('w', -1, 0),
      'K',
    );
  }
  frame.stampOutlined(breast, 'k').centre(ball(20, 20, 'opyw').outlined('m'), MIDDLE, y);
  frame.centre(ball(14, 14, GLASS[glass].slice(0, 4)).outlined('m'), MIDDLE, y);
  frame.centre(drawCog(6, step / 4, glass === 'cold' || glass === 'dull' ? 'Ryw' : 'www'), MIDDLE, y);
}

/** Draws the neck along a path as overlapping rings. */
export function addNeck(frame: Canvas, path: string): void {
  frame.stampOutlined(drawTube(path, 4.6, 3.2, '234'), 'k');
  beadsAlong(path, 4).forEach(([x, y], n) => {
    const ring = ball(n < 2 ? 9 : 7, n < 2 ? 9 : 7, n % 3 === 1 ? 'opyy' : '234w');
    frame.centre(ring, Math.round(x), Math.round(y));
  });
}

/** Draws the head in profile, with its beak pointing along `degrees`. */
export function addHead(
  frame: Canvas,
  centre: Point,
  degrees: number,
  eye: string,
  gape = 0,
  size = 1,
): void {
  const at = (along: number, across: number): string =>
    polar(polar(centre, degrees, along * size), degrees + 90, across * size).join(',');
  for (const [length, droop] of [
    [24, 3],
    [19, 9],
  ] as const) {
    const plume = `${at(-3, -3)} ~${at(-length * 0.6, -8 + droop)} ${at(-length, droop)}`;
    frame.stampOutlined(drawTube(plume, 1.9 * size, 0.8, 'bBc'), 'k');
  }
  const head = bossLayer()
    .fill('R', `${at(4, 0)} ${at(27, gape + 1)} ${at(4, 4)}`)
    .fill('y', `${at(4, -3.4)} ${at(30, 0.5 - gape)} ${at(4, 1)}`)
    .paintEdge(over('y', 'w'), 0, -1);
  const skull = `${at(-7, 0)} ~${at(-7, -6)} ${at(0, -5.5)} ~${at(5, -5)} ${at(8, -2)} ${at(7, 4)} ~${at(-7, 8)} ${at(-7, 0)}`;
  head.stamp(bossLayer().fill('w', skull).paintEdge('4', 1, 2).paintEdge('3', 0, 1));
  head.fill(over('w43', 'a'), `${at(7, -2)} ${at(0, -4)} ${at(-9, -5)} ${at(-9, -1)} ${at(1, 1)}`);
  const [x, y] = polar(polar(centre, degrees, 1.5 * size), degrees - 90, size);
  head
    .disc('k', x, y, 3.3 * size)
    .disc(eye, x, y, 2.2 * size)
    .disc('w', x - 0.6 * size, y - 0.6 * size, 0.8 * size);
  frame.stampOutlined(head, 'k');
}

/** Draws the winding key, upright on `y`. Its wings narrow as it turns. */
export function addKey(frame: Canvas, y: number, step: number): void {
  const width = [7, 5, 2, 5][step % 4] ?? 7;
  const key = bossLayer().box(MIDDLE - 2, y - 18, 4, 18, 'y');
  for (const side of [-1, 1]) key.disc('y', MIDDLE + side * width, y - 20, width, 7);
  const pierced = bossLayer().stamp(
    key.mapped((ink, u, v) =>
      Math.hypot((Math.abs(u + 0.5 - MIDDLE) - width - 0.5) / width, (v + 20.5 - y) / 7) < 0.45 ? '.' : ink,
    ),
  );
  frame.stampOutlined(pierced.paintEdge('R', 1, 1).paintEdge('w', -1, -1), 'k');
}
