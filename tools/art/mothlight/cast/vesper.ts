// Draws the frames of Vesper, the final boss: flying, folded up, knocked down and asleep.

import { SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { drawBelly, drawBust, type HeadPose } from './vesper-body.ts';
import { drawWing, FOREWING, HINDWING, type WingLook, type WingPose } from './vesper-wings.ts';

const WIDTH = 128;
const HEIGHT = 128;
const MIDDLE = WIDTH / 2;
const GROUND_Y = 120;
const BEAT_FRAMES = 8;
const STAR = grid('..y.. .ywy. ywwwy .ywy. ..y..').outlined();

interface FlightPose extends HeadPose, Omit<WingLook, 'fire'> {
  /**
   * From -1, with the wings at the bottom of their beat, to 1 at the top. Attack poses go beyond this range.
   */
  readonly lift: number;
  /** Degrees by which the wing tips lag. */
  readonly bend: number;
  /** Pixels above her normal flying height. */
  readonly rise: number;
}

function shadowFrame(radiusX: number, radiusY: number, above = 4): Picture {
  return new Picture(WIDTH, HEIGHT).oval(MIDDLE, GROUND_Y - above, radiusX, radiusY, SHADOW);
}

function spreadWings(frame: Picture, y: number, fore: WingPose, hind: WingPose, look: WingLook): void {
  const right = new Picture(MIDDLE, HEIGHT);
  drawWing(right, [2, y + 1], HINDWING, hind, look);
  drawWing(right, [2, y], FOREWING, fore, look);
  frame.stamp(right, MIDDLE).stamp(right.mirrored());
}

function drawFlight(flight: FlightPose, step: number, ablaze: boolean): Picture {
  const { lift, bend, rise, spots } = flight;
  const y = GROUND_Y - 42 - rise;
  const frame = shadowFrame(26 - Math.abs(lift) * 4, 5);
  const scaleX = 0.97 - Math.min(1, Math.abs(lift - 0.2)) ** 2 * (lift < 0 ? 0.18 : 0.04);
  // When raised high, the forewings stretch outwards, or the antennae would hide their eye spots.
  const stretch = Math.max(0, lift - 1) * 0.17;
  spreadWings(
    frame,
    y,
    { turn: 3 - lift * 13, bend, scaleX: scaleX + stretch, scaleY: 1 + stretch * 0.4 },
    { turn: 1 - lift * 10, bend: bend * 1.2, scaleX, scaleY: 0.92 },
    { spots, fire: ablaze ? step : undefined },
  );
  drawBelly(frame, MIDDLE, y, step);
  drawBust(frame, MIDDLE, y, flight);
  return frame;
}

function wingbeatPose(step: number): FlightPose {
  const phase = (step / BEAT_FRAMES) * Math.PI * 2;
  return {
    lift: Math.cos(phase),
    bend: -Math.sin(phase) * 8,
    rise: Math.round(-Math.cos(phase - 0.6) * 2),
    sway: Math.sin(phase) > 0.5 ? 1 : 0,
    eyes: 'calm',
    spots: 'calm',
  };
}

/** Frames 0–7 are the wingbeat, 8–11 the wind-up, 12–13 the attack, and 14–15 hurt. */
function flightPoses(ablaze: boolean): FlightPose[] {
  return [
    ...Array.from({ length: BEAT_FRAMES }, (_, step): FlightPose => ({
      ...wingbeatPose(step),
      ...(ablaze && { eyes: 'fierce' }),
    })),
    { lift: 0.8, bend: 8, rise: 0, eyes: 'fierce', spots: 'lit' },
    { lift: 1.9, bend: 4, rise: 2, eyes: 'fierce', spots: 'lit' },
    { lift: 2.6, bend: -3, rise: 3, eyes: 'fierce', spots: 'blazing' },
    { lift: 2.5, bend: -1, rise: 3, eyes: 'fierce', spots: 'lit', sway: 1 },
    { lift: -0.6, bend: -12, rise: 0, eyes: 'fierce', spots: 'blazing', sway: 1 },
    { lift: -1.7, bend: 4, rise: 1, eyes: 'fierce', spots: 'lit' },
    { lift: 0.6, bend: 22, rise: 3, eyes: 'hurt', spots: 'dim', antennae: 'drooping', headSink: 1 },
    { lift: -0.2, bend: 14, rise: 1, eyes: 'hurt', spots: 'dim', antennae: 'drooping' },
  ];
}

function drawFolded(shiver: number, flicker: number, eyes: HeadPose['eyes']): Picture {
  const y = GROUND_Y - 40;
  const frame = shadowFrame(27, 6);
  const cloak = new Picture(WIDTH, HEIGHT);
  drawWing(
    cloak,
    [MIDDLE + 11, y - 4],
    FOREWING,
    { turn: 74, bend: 36, scaleX: 0.95, scaleY: 0.84 },
    { spots: 'dim' },
  );
  const body = new Picture(WIDTH, HEIGHT);
  drawBelly(body, MIDDLE, y, flicker);
  body.stamp(cloak.mirrored()).stamp(cloak);
  drawBust(body, MIDDLE, y, { eyes, antennae: 'drooping', headSink: 2 });
  return frame.stamp(body, shiver);
}

function drawKnockedDown(step: number, eyes: HeadPose['eyes']): Picture {
  const y = GROUND_Y - 29;
  const twitch = [0, 2, 0, -1][step % 4] ?? 0;
  const frame = shadowFrame(48, 10, 9);
  spreadWings(
    frame,
    y + 7,
    { turn: 26 - twitch, bend: 10, scaleY: 0.62 },
    { turn: 4, scaleX: 0.95, scaleY: 0.55 },
    { spots: 'dim' },
  );
  drawBelly(frame, MIDDLE, y, step);
  drawBust(frame, MIDDLE + Math.sign(twitch), y + 1, { eyes, antennae: 'drooping', headSink: 2 });
  for (let star = 0; star < 3; star++) {
    const angle = ((star + step / 4) / 3) * Math.PI * 2;
    frame.centre(STAR, MIDDLE + Math.round(Math.cos(angle) * 15), y - 24 + Math.round(Math.sin(angle) * 4));
  }
  return frame;
}

function drawAsleep(breath: number): Picture {
  const y = GROUND_Y - 14;
  const frame = shadowFrame(44, 7, 5);
  const right = new Picture(MIDDLE, HEIGHT);
  const pose: WingPose = { turn: 58 - breath * 1.5, bend: 8, scaleX: 1, scaleY: 0.92 };
  drawWing(right, [1, y - 22 - breath], FOREWING, pose, { spots: 'calm' });
  drawBelly(frame, MIDDLE, y - 18);
  frame.stamp(right, MIDDLE).stamp(right.mirrored());
  drawBust(frame, MIDDLE, y - 17 - Math.sign(breath), {
    eyes: 'asleep',
    antennae: 'drooping',
    headSink: breath > 1 ? 2 : 3,
  });
  return frame;
}

export const VESPER_FRAME = WIDTH;

export function flyingFrames(ablaze: boolean): Picture[] {
  return flightPoses(ablaze).map((flight, step) => drawFlight(flight, step, ablaze));
}

/** Frames 0–3 are folded up and 4 hurt, 5–8 are knocked down and 9 hurt, and 10–12 are asleep. */
export function restingFrames(): Picture[] {
  return [
    ...[0, 1, 0, -1].map((shiver, step) => drawFolded(shiver, step, 'sad')),
    drawFolded(0, 0, 'hurt'),
    ...[0, 1, 2, 3].map((step) => drawKnockedDown(step, 'dizzy')),
    drawKnockedDown(1, 'hurt'),
    ...[0, 1, 2].map(drawAsleep),
  ];
}
