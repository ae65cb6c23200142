import type { WebGLRenderer } from 'pixi.js';
import type { Content } from '../content/load-game.ts';
import { holdsHero } from '../events/state.ts';
import { has } from '../game/buttons.ts';
import { startGame } from '../game/enter.ts';
import { logEntry, report, type LogEntry, type Report } from '../game/report.ts';
import { tick } from '../game/tick.ts';
import { createGameView } from '../view/game-view.ts';
import type { Pictures } from '../view/pictures.ts';
import { createAudio } from './audio.ts';
import { createClock, ticksDue } from './clock.ts';
import { doubleKeys, listenToKeys } from './keyboard.ts';
import { part, showPicture } from './page.ts';
import { createInterface } from './screens.ts';
import { createStoryScreens } from './story-screens.ts';
import { createWords } from './words.ts';

declare global {
  interface Window {
    /** For the console and for tests: the game as `halfstep run --json` would print it. */
    halfstep?: { readonly report: () => Report };
  }
}

/** The same as `halfstep run`, so that both play alike. */
const SEED = 1;
/** The page's text is sized as if the picture were this many pixels wide. */
const USUAL_WIDTH_PX = 384;
const LOG_LENGTH = 1000;
/** For this long after a message breaks into play, the key that swings does not dismiss it. */
const GRACE_TICKS = 20;

/** Gives each device pixel one pixel of the canvas. */
function sizeCanvas(canvas: HTMLCanvasElement): void {
  part('screen').style.setProperty('--pixel', `${canvas.width / devicePixelRatio / USUAL_WIDTH_PX}px`);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.style.height = `${canvas.height / devicePixelRatio}px`;
}

export function play(renderer: WebGLRenderer, content: Content, pictures: Pictures, titled: boolean): void {
  const game = startGame(content.data, SEED, titled ? 'title' : 'playing');
  const { state } = game;
  const { catalogue, stages } = content;
  const words = createWords(content, pictures);
  game.translate = words.translate;
  document.documentElement.lang = words.language;
  document.title = words.plain(catalogue.settings.title);
  const view = createGameView(
    renderer,
    content,
    pictures,
    !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const showInterface = createInterface(catalogue.settings.title, words);
  const storyScreens = createStoryScreens(words);
  const audio = createAudio(catalogue.sounds);
  const withSecondMeanings = doubleKeys();
  let guardedUntil = 0;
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
    const wasFree = !holdsHero(state.story);
    const talks = (state.phase === 'playing' && state.tick >= guardedUntil) || state.phase === 'paused';
    const cues = tick(game, withSecondMeanings(readButtons(), talks));
    if (wasFree && state.story.message && !has(game.pressed, 'confirm'))
      guardedUntil = state.tick + GRACE_TICKS;
    view.hear(cues, state);
    for (const cue of cues) {
      log.push(logEntry(game, map, cue));
      storyScreens.hear(cue, state.tick);
      audio.hear(cue);
    }
    log.splice(0, log.length - LOG_LENGTH);
  };
  const draw = (): void => {
    view.draw(game, paused ? 1 : clock.owed, innerWidth * devicePixelRatio, innerHeight * devicePixelRatio);
    sizeCanvas(renderer.canvas);
    showInterface(game, paused);
    storyScreens.show(game);
    audio.update(state.story.scenery.music ?? stages.get(state.map)!.music?.key ?? '', paused);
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
