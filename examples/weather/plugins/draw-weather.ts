// The part of the plugin that draws. Only the page loads it, so it may use PixiJS, fractions and Math.sin.

import type { PageFrame, PagePart } from 'halfstep';
import { ColorMatrixFilter, Graphics } from 'pixi.js';
import type { Weather } from './weather.ts';

/** At full strength, one drop or flake falls on about this many square pixels. */
const AREA_PER_DROP = 360;
const BOLT_TICKS = 12;

/** A number from 0 to 1 that is always the same for the same `n`. */
function scatter(n: number): number {
  return Math.abs(Math.sin(n * 12.9898) * 43_758.5453) % 1;
}

/** Each drop's place follows from the time alone, so the weather pauses and rewinds with the game. */
function drawDrops(graphics: Graphics, { state, time, view, reducedMotion }: PageFrame<Weather>): void {
  const wrap = (value: number, size: number): number => Math.floor(((value % size) + size) % size);
  const count = ((view.width * view.height) / AREA_PER_DROP) * (state.strength / 100);
  const ticks = reducedMotion ? time / 4 : time;
  const isSnow = state.sky === 'snow';
  const wind = state.sky === 'storm' ? -0.5 : -0.25;
  graphics.clear();
  for (let n = 0; n < count; n++) {
    const isNear = n % 3 === 0;
    const fall = ticks * (isSnow ? 0.3 : 3) * (isNear ? 1.5 : 1);
    const drift = isSnow ? 6 * Math.sin(ticks / 40 + n) : fall * wind;
    const x = wrap(scatter(n) * view.width + drift - view.x, view.width);
    const y = wrap(scatter(n + 0.5) * view.height + fall - view.y, view.height);
    if (isSnow) graphics.rect(x, y, isNear ? 2 : 1, isNear ? 2 : 1);
    else
      for (let step = 0; step < (isNear ? 3 : 2); step++)
        graphics.rect(x - step, y - step / wind, 1, -1 / wind);
  }
  graphics.fill(isSnow ? '#ffffff' : { color: '#cfe4ff', alpha: 0.55 });
}

function drawBolt(graphics: Graphics, { x, y }: { x: number; y: number }, top: number, seed: number): void {
  graphics.moveTo(x, y);
  for (let height = y - 14; height > top - 14; height -= 14)
    graphics.lineTo(x + 18 * (scatter(seed + height) - 0.5), height);
  graphics.stroke({ color: '#fff6b0', width: 2 }).ellipse(x, y, 9, 5).fill({ color: '#ffffff', alpha: 0.7 });
}

const drawWeather: PagePart<Weather> = () => {
  const [drops, bolts, gloom] = [new Graphics(), new Graphics(), new ColorMatrixFilter()];
  let bolt: { tick: number; target: number; at?: { x: number; y: number } | undefined } | undefined;
  return {
    screen: drops,
    world: bolts,
    filters: [gloom],
    onCue(cue) {
      if (cue.type === 'plugin' && cue.plugin === 'weather')
        bolt = { tick: cue.tick, target: Number(cue.data) };
    },
    draw(frame) {
      const { state, tick, view } = frame;
      drawDrops(drops, frame);
      bolts.clear();
      const isStriking = bolt !== undefined && tick >= bolt.tick && tick < bolt.tick + BOLT_TICKS;
      if (bolt && isStriking) {
        bolt.at ??= frame.positionOf(bolt.target);
        if (bolt.at) drawBolt(bolts, bolt.at, view.y, bolt.tick);
      }
      gloom.enabled = state.strength > 0 && (frame.reducedMotion || !isStriking);
      gloom.saturate(-state.strength / 250, false);
      gloom.brightness(state.sky === 'snow' ? 1 : 1 - state.strength / 300, true);
    },
  };
};

export default drawWeather;
