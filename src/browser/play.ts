import type { Content } from '../content/content.ts';
import { isTitled, type Manifest } from '../content/manifest.ts';
import { newGame } from '../content/start-options.ts';
import { report, type Report } from '../game/report.ts';
import { carryOver } from '../saves/carry-over.ts';
import { gameId } from '../saves/records.ts';
import type { GameView } from '../view/game-view.ts';
import { createTitlePicture } from '../view/title-picture.ts';
import { createClock, ticksDue } from './clock.ts';
import type { Debugger } from './debugger/debugger.ts';
import { isShortcut } from './input/keyboard.ts';
import { createInterface } from './interface.ts';
import { roomForPicture, sizePage } from './layout.ts';
import { forgetKept, showPicture } from './page.ts';
import { showScriptErrors } from './script-errors.ts';
import { createSession, switchTo, type Session } from './session.ts';
import { createAudio, type Audio } from './sound/audio.ts';
import type { DeferredAssets } from './startup/deferred-assets.ts';
import type { Graphics } from './startup/graphics.ts';
import { createPreferences, VOLUME_STEPS } from './storage/preferences.ts';
import { createWords } from './words.ts';

declare global {
  interface Window {
    /** For the console and for tests: the game as `halfstep run --json` would print it. */
    halfstep?: { readonly report: () => Report };
  }
}

/** Goes on with new graphics, and if the game has been edited, from the same place and progress in that. */
export type Swap = (content: Content, graphics: Graphics) => void;

/** A page that is not in front stands still, and should leave the machine to the editor. */
const AWAY_FRAME_MS = 1000;
const DEBUGGER_KEYS = ['F2', 'Backquote'];

function stopWhileAway({ stops }: Session): void {
  window.addEventListener('blur', () => stops.add('away'));
  for (const type of ['focus', 'keydown', 'pointerdown'])
    window.addEventListener(type, () => stops.delete('away'), true);
}

function musicOf({ content, timeline }: Session): Parameters<Audio['update']>[0] {
  const { phase, map, story } = timeline.game.state;
  const key = (phase === 'title' ? content.presentation.titleMusic : undefined) ?? story.scenery.music;
  return key === undefined ? content.maps.get(map)!.music : { key };
}

/** Until the `arrival` has come, there is no view, and no picture but the title's. */
export function play(
  content: Content,
  { pictures, createView }: Pick<Graphics, 'pictures'> & Partial<Graphics>,
  arrival: DeferredAssets,
  manifest: Manifest,
): Swap {
  const { seed, debug } = manifest;
  const titled = isTitled(manifest);
  const preferences = createPreferences(gameId(content));
  const isLively = (): boolean => !preferences.isCalm();
  const words = createWords(preferences, content, pictures);
  const session = createSession(
    content,
    newGame(content, seed, titled ? 'title' : 'playing'),
    words.translate,
    debug,
  );
  const { stops } = session;
  let view: GameView | undefined;
  let title = createTitlePicture(content.presentation.titlePicture, pictures);
  let shown: HTMLCanvasElement | undefined;
  const audio = createAudio((name) => session.content.catalogue.sounds.get(name));
  const face = createInterface(session, words, preferences, arrival, titled, () =>
    audio.hear({ type: 'sound', name: 'menu' }),
  );
  const forgetErrors = showScriptErrors(session);
  const clock = createClock();
  let tools: Debugger | undefined;

  const setVolumes = (): void => {
    const { music, effects } = preferences.now();
    // The ear hears steps of the square as even.
    audio.setVolumes((music / VOLUME_STEPS) ** 2, (effects / VOLUME_STEPS) ** 2);
  };
  setVolumes();
  preferences.listeners.push(setVolumes);
  window.halfstep = { report: () => report(session.timeline.game, [...session.log]) };
  stopWhileAway(session);
  window.addEventListener('keydown', (event) => {
    if (!debug || !view || !DEBUGGER_KEYS.includes(event.code) || event.repeat || isShortcut(event)) return;
    event.preventDefault();
    void import('./debugger/debugger.ts').then(({ createDebugger }) =>
      (tools ??= createDebugger(session, face.playTick)).toggle(),
    );
  });
  session.beginnings.push(() => view?.transition.open());
  session.listeners.push((cues, { state }) => {
    view?.hear(cues, state);
    for (const cue of cues) audio.hear(cue);
  });

  const draw = (): void => {
    const panelWidth = tools?.width() ?? 0;
    // Options are set by ear, so a dialog does not stop the sound.
    const isSilent = stops.size > Number(stops.has('menu')) || arrival.state === 'failed';
    if (isSilent) view?.transition.stop();
    const { game } = session.timeline;
    const room = roomForPicture(panelWidth);
    const cover = game.state.phase === 'title' ? title : undefined;
    if (cover) cover.draw(game, ...room);
    else view!.draw(game, stops.size > 0 || panelWidth > 0 ? 1 : clock.owed, ...room);
    const { canvas } = cover ?? view!;
    if (canvas !== shown) shown?.replaceWith(canvas);
    shown = canvas;
    sizePage(canvas);
    face.show();
    tools?.draw(canvas);
    audio.update(musicOf(session), isSilent);
  };
  const makeView = (create: Graphics['createView']): void => {
    view?.destroy();
    view = create(isLively);
    // A frame behind the title's picture builds the first map and the shaders, so a new game starts at once.
    const { game } = session.timeline;
    if (title && game.state.phase === 'title') view.draw(game, 1, ...roomForPicture(0));
  };
  let restUntilMs = 0;
  window.addEventListener('resize', () => (restUntilMs = 0));
  const frame = (nowMs: number): void => {
    face.poll();
    for (let due = ticksDue(clock, nowMs); due > 0; due--) (stops.size === 0 ? face.playTick : face.wait)();
    if (!stops.has('away') || nowMs >= restUntilMs) {
      draw();
      restUntilMs = stops.has('away') ? nowMs + AWAY_FRAME_MS : 0;
    }
    requestAnimationFrame(frame);
  };

  if (createView) makeView(createView);
  draw();
  showPicture(shown!, 'play');
  // In a frame of another page, the keys would otherwise go to that page.
  window.focus();
  requestAnimationFrame(frame);

  return (edited, graphics) => {
    if (edited !== session.content) {
      const game = carryOver(session.content, edited, session.timeline.game);
      session.content = edited;
      switchTo(session, game);
      forgetErrors();
      forgetKept();
    }
    words.use(edited, graphics.pictures);
    title = createTitlePicture(edited.presentation.titlePicture, graphics.pictures);
    makeView(graphics.createView);
    draw();
  };
}
