import type { WebGLRenderer } from 'pixi.js';
import type { Content } from '../content/load-game.ts';
import { has } from '../game/buttons.ts';
import { startGame } from '../game/enter.ts';
import { logEntry, report, type LogEntry, type Report } from '../game/report.ts';
import { tick } from '../game/tick.ts';
import { createGameView } from '../view/game-view.ts';
import type { Pictures } from '../view/pictures.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { createClock, ticksDue } from './clock.ts';
import { listenToKeys } from './keyboard.ts';
import { showBanner, showControls, showPicture } from './page.ts';

declare global {
  interface Window {
    /** For the console and for tests: the game as `halfstep run --json` would print it. */
    halfstep?: { readonly report: () => Report };
  }
}

/** The same as `halfstep run`, so that both play alike. */
const SEED = 1;
const LOG_LENGTH = 1000;
const CONTROLS_TICKS = 20 * TICKS_PER_SECOND;

/** Gives each device pixel one pixel of the canvas. */
function sizeCanvas(canvas: HTMLCanvasElement): void {
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.style.height = `${canvas.height / devicePixelRatio}px`;
}

export function play(renderer: WebGLRenderer, content: Content, pictures: Pictures): void {
  const game = startGame(content.data, SEED);
  const { state } = game;
  const view = createGameView(renderer, content, pictures);
  const readButtons = listenToKeys(window);
  const clock = createClock();
  const log: LogEntry[] = [];
  let paused = false;
  let hasSwung = false;
  window.halfstep = { report: () => report(game, [...log]) };
  window.addEventListener('blur', () => (paused = true));
  for (const type of ['focus', 'keydown', 'pointerdown'])
    window.addEventListener(type, () => (paused = false));

  const playTick = (): void => {
    const { map } = state;
    const buttons = readButtons();
    const cues = tick(game, buttons);
    hasSwung ||= has(buttons, 'attack');
    view.hear(cues, state);
    for (const cue of cues) log.push(logEntry(game, map, cue));
    log.splice(0, log.length - LOG_LENGTH);
  };
  const draw = (): void => {
    view.draw(state, paused ? 1 : clock.owed, innerWidth * devicePixelRatio, innerHeight * devicePixelRatio);
    sizeCanvas(renderer.canvas);
    showControls(!hasSwung && state.tick < CONTROLS_TICKS && state.phase === 'playing');
    if (state.phase === 'gameover') showBanner('Game over', 'Press Enter to try again');
    else if (paused) showBanner('Paused', 'Click to go on');
    else showBanner('', '');
  };
  const frame = (nowMs: number): void => {
    for (let due = ticksDue(clock, nowMs); due > 0 && !paused; due--) playTick();
    draw();
    requestAnimationFrame(frame);
  };

  draw();
  showPicture(renderer.canvas, 'play');
  requestAnimationFrame(frame);
}
