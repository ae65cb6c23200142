// Runs a game in the page: creates the session, view, sound and interface, and drives the frame loop.

import type { Content } from '../content/content.ts';
import { hasTitleScreen, type Manifest } from '../content/manifest.ts';
import { newGame } from '../content/start-options.ts';
import { error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { report, type Report } from '../game/report.ts';
import { gameId } from '../saves/record-format.ts';
import type { GameView } from '../view/game-view.ts';
import { createTitlePicture } from '../view/title-picture.ts';
import { createClock, ticksDue } from './clock.ts';
import type { Debugger } from './debugger/debugger.ts';
import { isShortcut } from './input/keyboard.ts';
import { createInterface } from './interface.ts';
import { availableCanvasSize, sizePage } from './layout.ts';
import { invalidateParts, showCanvas } from './page.ts';
import { showReplaySign } from './replay-sign.ts';
import { showScriptErrors } from './script-errors.ts';
import { createSession, type Session } from './session.ts';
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

/**
 * Continues with new graphics. If the game has been edited, it continues in the new content from the same
 * place and progress. If the hero's map has an error there, nothing changes, and the error is returned.
 */
export type SwapContent = (content: Content, graphics: Graphics) => Diagnostic | undefined;

/** A page without focus is paused and redraws only this often, to leave the CPU to the editor. */
const UNFOCUSED_FRAME_MS = 1000;
const DEBUGGER_KEYS = ['F2', 'Backquote'];

function pauseWhenUnfocused({ pauseReasons }: Session): void {
  window.addEventListener('blur', () => pauseReasons.add('away'));
  for (const type of ['focus', 'keydown', 'pointerdown'])
    window.addEventListener(type, () => pauseReasons.delete('away'), true);
}

function currentMusic({ content, timeline }: Session): Parameters<Audio['update']>[0] {
  const { phase, map, story } = timeline.game.state;
  const key = (phase === 'title' ? content.presentation.titleMusic : undefined) ?? story.scenery.music;
  return key === undefined ? content.maps.get(map)!.music : { key };
}

/** Until the deferred assets have loaded, there is no game view, and the title's picture is the only image. */
export function playInPage(
  content: Content,
  { pictures, createView }: Pick<Graphics, 'pictures'> & Partial<Graphics>,
  assets: DeferredAssets,
  manifest: Manifest,
): SwapContent {
  const { seed, debug } = manifest;
  const hasTitle = hasTitleScreen(manifest);
  const preferences = createPreferences(gameId(content), content.catalogue.ownButtons);
  const allowsMotion = (): boolean => !preferences.reducesMotion();
  const words = createWords(preferences, content, pictures);
  const session = createSession(
    content,
    newGame(content, seed, hasTitle ? 'title' : 'playing'),
    words.translate,
    debug,
  );
  const { pauseReasons } = session;
  let view: GameView | undefined;
  let title = createTitlePicture(content.presentation.titlePicture, pictures);
  let shownCanvas: HTMLCanvasElement | undefined;
  const audio = createAudio((name) => session.content.catalogue.sounds.get(name));
  const ui = createInterface(session, words, preferences, assets, hasTitle, () =>
    audio.handleCue({ type: 'sound', name: 'menu' }),
  );
  const clearErrors = showScriptErrors(session);
  const clock = createClock();
  let debugPanel: Debugger | undefined;

  const setVolumes = (): void => {
    const { music, effects } = preferences.current();
    // Squaring makes the volume steps sound evenly spaced.
    audio.setVolumes((music / VOLUME_STEPS) ** 2, (effects / VOLUME_STEPS) ** 2);
  };
  setVolumes();
  preferences.listeners.push(setVolumes);
  window.halfstep = { report: () => report(session.timeline.game, [...session.log]) };
  pauseWhenUnfocused(session);
  window.addEventListener('keydown', (event) => {
    if (!debug || !view || !DEBUGGER_KEYS.includes(event.code) || event.repeat || isShortcut(event)) return;
    event.preventDefault();
    void import('./debugger/debugger.ts').then(({ createDebugger }) =>
      (debugPanel ??= createDebugger(session, ui.playTick)).toggle(),
    );
  });
  session.beginListeners.push(() => view?.transition.open());
  session.tickListeners.push((cues, { state }) => {
    view?.handleCues(cues, state);
    for (const cue of cues) audio.handleCue(cue);
  });

  const draw = (): void => {
    const panelWidth = debugPanel?.width() ?? 0;
    // An open dialog does not silence the game, because the player needs to hear it to set the volumes.
    const isSilent = pauseReasons.size > Number(pauseReasons.has('menu')) || assets.state === 'failed';
    if (isSilent) view?.transition.stop();
    const { game } = session.timeline;
    const available = availableCanvasSize(panelWidth);
    const titlePicture = game.state.phase === 'title' ? title : undefined;
    // While paused or debugging, the frame shows the current tick exactly.
    const interpolation = pauseReasons.size > 0 || panelWidth > 0 ? 1 : clock.pendingTicks;
    if (titlePicture) titlePicture.draw(game, ...available);
    else view!.draw(game, interpolation, ...available);
    const { canvas } = titlePicture ?? view!;
    if (canvas !== shownCanvas) shownCanvas?.replaceWith(canvas);
    shownCanvas = canvas;
    sizePage(canvas);
    ui.show();
    showReplaySign(ui.context);
    debugPanel?.draw(canvas);
    audio.update(currentMusic(session), isSilent);
  };
  const replaceView = (create: Graphics['createView']): void => {
    view?.destroy();
    const created = create(allowsMotion);
    ui.watchGraphics(created);
    view = created;
    // Drawing one hidden frame builds the first map and compiles the shaders, so that a new game starts at once.
    const { game } = session.timeline;
    if (title && game.state.phase === 'title') view.draw(game, 1, ...availableCanvasSize(0));
  };
  let nextDrawMs = 0;
  window.addEventListener('resize', () => (nextDrawMs = 0));
  const frame = (nowMs: number): void => {
    ui.poll();
    for (let due = ticksDue(clock, nowMs); due > 0; due--)
      (pauseReasons.size === 0 ? ui.playTick : ui.handlePausedInput)();
    if (!pauseReasons.has('away') || nowMs >= nextDrawMs) {
      draw();
      nextDrawMs = pauseReasons.has('away') ? nowMs + UNFOCUSED_FRAME_MS : 0;
    }
    requestAnimationFrame(frame);
  };

  if (createView) replaceView(createView);
  draw();
  showCanvas(shownCanvas!, 'play');
  // Inside an iframe, key presses would otherwise go to the parent page.
  window.focus();
  requestAnimationFrame(frame);

  return (edited, graphics) => {
    // A recording starts again after an edit.
    const { start, game } = session.timeline;
    const problem = edited.data.brokenMaps?.get((session.watchedReplay ? start : game.state).map);
    if (problem) return error(problem, problem.message);
    if (edited !== session.content) {
      ui.context.saving.swapContent(edited);
      clearErrors();
      invalidateParts();
    }
    words.setContent(edited, graphics.pictures);
    preferences.setOwnButtons(edited.catalogue.ownButtons);
    title = createTitlePicture(edited.presentation.titlePicture, graphics.pictures);
    replaceView(graphics.createView);
    draw();
    return undefined;
  };
}
