import type { WebGLRenderer } from 'pixi.js';
import { carryOver } from '../content/carry-over.ts';
import type { Content } from '../content/load-game.ts';
import type { Manifest } from '../content/manifest.ts';
import { newGame } from '../content/opening.ts';
import { report, type Report } from '../game/report.ts';
import { createGameView } from '../view/game-view.ts';
import type { Pictures } from '../view/pictures.ts';
import { createAudio } from './audio.ts';
import { createClock, ticksDue } from './clock.ts';
import { createControls } from './controls.ts';
import type { Debugger } from './debugger/debugger.ts';
import { createNotices } from './notice.ts';
import { forgetKept, part, showPicture } from './page.ts';
import { createSavesDialog } from './saves-dialog.ts';
import { createSaving } from './saving.ts';
import { createInterface } from './screens.ts';
import { createSession, switchTo, type Session } from './session.ts';
import { createStoryScreens } from './story-screens.ts';
import { createTitleMenu } from './title-menu.ts';
import { createWords } from './words.ts';

declare global {
  interface Window {
    /** For the console and for tests: the game as `halfstep run --json` would print it. */
    halfstep?: { readonly report: () => Report };
  }
}

/** Goes on with an edited game, from the same place and progress. */
export type Swap = (content: Content, pictures: Pictures) => void;

/** The page's text is sized as if the picture were this many pixels wide. */
const USUAL_WIDTH_PX = 384;
/** A page that is not in front stands still, and should leave the machine to the editor. */
const AWAY_FRAME_MS = 1000;
const DEBUGGER_KEYS = ['F2', 'Backquote'];

/** Gives each device pixel one pixel of the canvas. */
function sizeCanvas(canvas: HTMLCanvasElement): void {
  part('screen').style.setProperty('--pixel', `${canvas.width / devicePixelRatio / USUAL_WIDTH_PX}px`);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.style.height = `${canvas.height / devicePixelRatio}px`;
}

function onKey(codes: readonly string[], action: () => void): void {
  window.addEventListener('keydown', (event) => {
    if (!codes.includes(event.code) || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

function stopWhileAway({ stops }: Session): void {
  window.addEventListener('blur', () => stops.add('away'));
  for (const type of ['focus', 'keydown', 'pointerdown'])
    window.addEventListener(type, () => stops.delete('away'), true);
  window.addEventListener('keydown', ({ code }) => code.endsWith('Enter') && stops.delete('ended'));
}

export function play(
  renderer: WebGLRenderer,
  content: Content,
  pictures: Pictures,
  { options, seed, debug }: Manifest,
): Swap {
  // Only the whole game has a title and autosaves, so trying out one place never replaces a real save.
  const titled = options.map === undefined && options.opening === undefined;
  const lively = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const words = createWords(content, pictures);
  const session = createSession(
    content,
    newGame(content, seed, titled ? 'title' : 'playing'),
    words.translate,
    debug,
  );
  const { stops } = session;
  let view = createGameView(renderer, content, pictures, lively);
  const showInterface = createInterface(words);
  const storyScreens = createStoryScreens(words);
  const audio = createAudio((name) => session.content.catalogue.sounds.get(name));
  const notify = createNotices(words);
  const saving = createSaving(session, notify, titled);
  const openSaves = createSavesDialog(session, saving, words);
  const title = createTitleMenu(saving, openSaves, notify, words);
  const playTick = createControls(session, title, notify);
  const clock = createClock();
  let tools: Debugger | undefined;

  window.halfstep = { report: () => report(session.timeline.game, [...session.log]) };
  stopWhileAway(session);
  onKey(['KeyM'], openSaves);
  if (debug) {
    const toggle = async (): Promise<void> => {
      const { createDebugger } = await import('./debugger/debugger.ts');
      (tools ??= createDebugger(session, playTick)).toggle();
    };
    onKey(DEBUGGER_KEYS, () => void toggle());
  }
  session.listeners.push((cues, { state }) => {
    view.hear(cues, state);
    for (const cue of cues) {
      storyScreens.hear(cue, state.tick);
      audio.hear(cue);
    }
  });

  const draw = (): void => {
    const { game } = session.timeline;
    const { state } = game;
    const panelWidth = tools?.width() ?? 0;
    const between = stops.size > 0 || panelWidth > 0 ? 1 : clock.owed;
    view.draw(game, between, (innerWidth - panelWidth) * devicePixelRatio, innerHeight * devicePixelRatio);
    sizeCanvas(renderer.canvas);
    showInterface(game, stops.has('away') && stops.size === 1);
    title.show(state.phase === 'title' && !session.watching);
    storyScreens.show(game);
    tools?.draw(renderer.canvas);
    const { music } = state.story.scenery;
    audio.update(
      music === undefined ? session.content.stages.get(state.map)!.music : { key: music },
      stops.size > 0,
    );
  };
  let restUntilMs = 0;
  window.addEventListener('resize', () => (restUntilMs = 0));
  const frame = (nowMs: number): void => {
    for (let due = ticksDue(clock, nowMs); due > 0 && stops.size === 0; due--) playTick();
    if (!stops.has('away') || nowMs >= restUntilMs) {
      draw();
      restUntilMs = stops.has('away') ? nowMs + AWAY_FRAME_MS : 0;
    }
    requestAnimationFrame(frame);
  };

  draw();
  showPicture(renderer.canvas, 'play');
  // In a frame of another page, the keys would otherwise go to that page.
  window.focus();
  requestAnimationFrame(frame);

  return (edited, itsPictures) => {
    const game = carryOver(session.content, edited, session.timeline.game);
    session.content = edited;
    switchTo(session, game);
    words.use(edited, itsPictures);
    view.destroy();
    view = createGameView(renderer, edited, itsPictures, lively);
    storyScreens.forgetErrors();
    forgetKept();
    draw();
  };
}
