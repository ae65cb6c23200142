// Paints the Lantern Room: its dial of a floor, its shutters, the lamp, and the watch room below.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import { drawStoneBlocks, smoothNoise } from '../mountain/shading.ts';
import { Canvas, ditherLevel, tint } from '../pictures/canvas.ts';
import { beam, planks } from '../town/materials.ts';
import { ball, darker, shadeAsCylinder } from '../town/shading.ts';
import { TURN } from './shapes.ts';

const [WIDTH, HEIGHT] = [384, 368];
const FLOOR = { x: 192, y: 136, radiusX: 176, radiusY: 78 };
const [SILL, LINTEL] = [13, 68];

/** A pixel of the round wall: its height above the floor, its bay, and how far across the bay it is. */
interface WallPoint {
  readonly height: number;
  readonly bay: number;
  readonly across: number;
}

function wallPointAt(x: number, y: number): WallPoint | undefined {
  const sine = (x + 0.5 - FLOOR.x) / (FLOOR.radiusX + 14);
  if (Math.abs(sine) >= 1) return undefined;
  const height = Math.round(FLOOR.y - FLOOR.radiusY * Math.sqrt(1 - sine * sine)) - y;
  const bays = (Math.asin(sine) / TURN) * 26 + 6.5;
  return height < 0 ? undefined : { height, bay: Math.floor(bays), across: bays % 1 };
}

function isWindow({ height, across }: WallPoint): boolean {
  return height > SILL && across > 0.16 && height < LINTEL - (Math.abs(across - 0.58) * 7) ** 2;
}

function wallInk(point: WallPoint): string {
  const { height, bay, across } = point;
  if (height > LINTEL + 5) return across < 0.1 ? 'm' : height % 9 ? 'K' : 'k';
  if (height > LINTEL) return 'mnopo'.charAt(height - LINTEL - 1);
  if (across < 0.16) return height % 14 === 6 && across > 0.04 ? 'y' : rampInk('kponk', across * 31);
  if (height <= SILL)
    return height > SILL - 4
      ? 'knop'.charAt(height - SILL + 3)
      : height < 2 || Math.abs(across - 0.58) > 0.34
        ? 'k'
        : 'e';
  if (!isWindow(point)) return 'm';
  if (Math.abs(across - 0.58) < 0.025) return 'k';
  if (height === 30 || height === 31) return height === 30 ? 'n' : 'p';
  return (Math.abs(bay - 6) < 3 ? 'kK12' : 'kK11').charAt(height % 4);
}

function dialInk(x: number, y: number): string {
  const [u, v] = [(x + 0.5 - FLOOR.x) / FLOOR.radiusX, (y + 0.5 - FLOOR.y) / FLOOR.radiusY];
  const [reach, turns] = [Math.hypot(u, v), Math.atan2(v, u) / TURN + 1];
  const offMark = (marks: number): number =>
    (Math.abs(((turns * marks + 0.5) % 1) - 0.5) / marks) * reach * 800;
  if (reach > 1.08) return CLEAR;
  if (reach > 1) return reach > 1.06 ? 'm' : reach < 1.02 ? 'o' : offMark(52) < 1 ? 'k' : 'K';
  if ([0.24, 0.62, 0.8].some((ring) => Math.abs(reach - ring) < 0.009)) return 'o';
  if (reach > 0.8)
    return offMark(36) < 0.7 ? 'k' : Math.floor(turns * 36 + 0.5) % 2 === (reach > 0.9 ? 0 : 1) ? 'K' : 'e';
  if (reach > 0.62) {
    if (offMark(12) < 5 - Math.abs(reach - 0.71) * 62) return 'p';
    return offMark(60) < 0.7 && reach > 0.75 ? 'o' : 'K';
  }
  if (reach < 0.24) return reach < 0.16 + ((turns * 16) % 1 < 0.5 ? 0.04 : 0) && reach > 0.09 ? 'n' : 'K';
  if (offMark(8) < (0.6 - reach) * 30) return (turns * 8) % 1 < 0.5 ? '1' : 'K';
  return offMark(24) < 0.6 || Math.abs(reach - 0.44) < 0.006 ? 'K' : 'e';
}

/** A rag rug with a border of waves, and a fringe at each end. */
function drawRug(): Picture {
  return new Picture(72, 38, (x, y) => {
    const inset = Math.min(x - 3, 68 - x, y, 37 - y);
    if (inset < 0) return y % 2 ? 'p' : CLEAR;
    if (inset < 8)
      return inset === 0 || inset === 7 ? 'K' : inset === 2 + Math.abs(((x + y) % 6) - 3) ? '3' : 'a';
    return (Math.abs((x % 12) - 5.5) + Math.abs(y - 18.5)) % 6 < 2 ? 'o' : 'q';
  });
}

function drawWatchRoom(): Picture {
  const room = new Canvas(240, 136).stamp(planks(240, 136, 'mnno', 8));
  room.stamp(drawStoneBlocks(240, 40, 'K123', 2, 5)).stamp(beam(240, 4, 'kmn'), 0, 38);
  room.fill(tint('no', 'mn'), '0,42 240,42 240,47 0,47');
  room.stamp(drawRug(), 84, 66);
  for (const x of [84, 170])
    room.centre(ball(22, 22, 'nopy').outlined(), x, 19).centre(ball(14, 14, 'K123').outlined('m'), x, 19);
  const shape = new Canvas(240, 136).fill(
    'w',
    '0,0 240,0 240,88 208,120 136,120 136,136 104,136 104,120 32,120 0,88',
  );
  const walled = room.mapped((ink, x, y) => (shape.isOpaque(x, y) ? ink : CLEAR));
  return ['k', '2', '1', '1', '1', '1', 'K', 'k'].reduce((picture, ink) => picture.outlined(ink), walled);
}

function drawStairs(height: number, fromLevel: number, toLevel: number): Picture {
  return new Picture(32, height, (x, y) => {
    const level = fromLevel + ((toLevel - fromLevel) * (y - (y % 6))) / height;
    return x < 2 || x > 29
      ? 'on'.charAt(x % 2)
      : rampInk('kK1234', level + (y % 6 === 0 ? 1 : y % 6 > 3 ? -1 : 0));
  }).outlined();
}

export function drawLanternRoom(): Picture {
  const room = new Canvas(WIDTH, HEIGHT, (x, y) => {
    const wall = wallPointAt(x, y);
    if (wall) return Math.abs(x - FLOOR.x) > 160 ? darker(wallInk(wall)) : wallInk(wall);
    const fog = smoothNoise(x / 70 + y / 40, 1) * 0.6 + smoothNoise(y / 9 + x / 90, 2) * 0.7;
    return rampInk('kK', ditherLevel(fog + 0.1, x, y, 0.3));
  });
  const tower = shadeAsCylinder(drawStoneBlocks(372, 120, 'kKK1', 3, 6));
  room.stamp(
    tower.mapped((ink, x, y) => (y < 30 + Math.sqrt(Math.max(0, 1 - (x / 186 - 1) ** 2)) * 78 ? ink : CLEAR)),
    6,
    140,
  );
  room.stamp(drawWatchRoom(), 64, 224);
  room.stamp(room.mapped((_, x, y) => (wallPointAt(x, y) ? CLEAR : dialInk(x, y))));
  return room.stamp(drawStairs(62, 2, 3.9), 175, 211).stamp(drawStairs(24, 3, 0), 175, 343);
}

/** The night outside, with the Beacon on its peak, to lay over the shutters once they open. */
export function drawOpenWindows(): Picture {
  const view = new Canvas(WIDTH, 136, (x, y) => {
    const height = wallPointAt(x, y)?.height ?? 0;
    if (height < 26) return noise(x >> 2, y) > 0.8 ? 'B' : 'a';
    return noise(x, y, 3) > 0.985 ? 'w' : rampInk('RVvuuK', ditherLevel((height - 26) / 7, x, y, 0.6));
  });
  view
    .fill('K', '62,54 78,38 85,28 92,35 104,42 116,40')
    .disc('R', 85, 26, 3, 4)
    .disc('y', 85, 27, 2, 3)
    .dot(85, 27, 'w');
  return view.mapped((ink, x, y) => {
    const point = wallPointAt(x, y);
    return point && isWindow(point) ? ink : CLEAR;
  });
}

/** The rays of the lit lamp, for a faint layer. */
export function drawLamplight(): Picture {
  return new Picture(WIDTH, 224, (x, y) => {
    const [u, v] = [x + 0.5 - FLOOR.x, y - 40];
    const ray = Math.cos(Math.atan2(v, u) * 10) * 0.8;
    return rampInk('..sw', ditherLevel(3.1 - Math.hypot(u, v) / 130 + ray, x, y, 0.4));
  });
}
