import type { WebGLRenderer } from 'pixi.js';
import type { Content } from '../content/load-game.ts';
import { startGame } from '../game/enter.ts';
import { logEntry, report, type LogEntry, type Report } from '../game/report.ts';
import { tick } from '../game/tick.ts';
import { createGameView } from '../view/game-view.ts';
import type { Pictures } from '../view/pictures.ts';
import { createClock, ticksDue } from './clock.ts';
import { listenToKeys } from './keyboard.ts';
import { showPicture } from './page.ts';
import { createInterface } from './screens.ts';

declare global {
  interface Window {
    /** For the console and for tests: the game as `halfstep run --json` would print it. */
    halfstep?: { readonly report: () => Report };
  }
}

/** The same as `halfstep run`, so that both play alike. */
const SEED = 1;
const LOG_LENGTH = 1000;

/** Gives each device pixel one pixel of the canvas. */
function sizeCanvas(canvas: HTMLCanvasElement): void {
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.style.height = `${canvas.height / devicePixelRatio}px`;
}

export function play(renderer: WebGLRenderer, content: Content, pictures: Pictures, titled: boolean): void {
  const game = startGame(content.data, SEED, titled ? 'title' : 'playing');
  const { state } = game;
  const view = createGameView(
    renderer,
    content,
    pictures,
    !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const showInterface = createInterface(content.catalogue.settings.title);
  const readButtons = listenToKeys(window);
  const clock = createClock();
  const log: LogEntry[] = [];
  let paused = false;
  window.halfstep = { report: () => report(game, [...log]) };
  window.addEventListener('blur', () => (paused = true));
  for (const type of ['focus', 'keydown', 'pointerdown'])
    window.addEventListener(type, () => (paused = false));

  const playTick = (): void => {
    const { map } = state;
    const cues = tick(game, readButtons());
    view.hear(cues, state);
    for (const cue of cues) log.push(logEntry(game, map, cue));
    log.splice(0, log.length - LOG_LENGTH);
  };
  const draw = (): void => {
    view.draw(state, paused ? 1 : clock.owed, innerWidth * devicePixelRatio, innerHeight * devicePixelRatio);
    sizeCanvas(renderer.canvas);
    showInterface(game, paused);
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
