// Runs a game in the page: creates the session, view, sound and interface, and drives the frame loop.

import { hasTitleScreen, type Manifest } from '../content/manifest.ts';
import type { SheetImage } from '../content/sprites/sprite.ts';
import { newGame } from '../content/start-options.ts';
import { error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { playLive } from '../game/timeline.ts';
import { withMaps } from '../game/unloaded-maps.ts';
import { gameId } from '../saves/record-format.ts';
import { decodeImage } from '../view/decode.ts';
import type { GameView } from '../view/game-view.ts';
import { createTitlePicture } from '../view/title-picture.ts';
import { createClock, ticksDue } from './clock.ts';
import type { Debugger } from './debugger/debugger.ts';
import { isShortcut } from './input/keyboard.ts';
import { createInterface } from './interface.ts';
import { availableCanvasSize, sizePage } from './layout.ts';
import { isOutdated } from './loading/download.ts';
import type { FetchedGame } from './loading/fetch-game.ts';
import { prefetchNearby } from './loading/prefetch.ts';
import { takeFocus } from './page/focus.ts';
import { listen, onDestroy, type Page } from './page/page.ts';
import { invalidateParts } from './page/parts.ts';
import { showCanvas, showCrash } from './page/stages.ts';
import { showReplaySign } from './replay-sign.ts';
import { showScriptErrors } from './script-errors.ts';
import { createRunningGame, type RunningGame } from './running-game.ts';
import { beginWait, createSession, waitingForMaps, type Session } from './session.ts';
import { createAudio, type Audio } from './sound/audio.ts';
import type { DeferredAssets } from './startup/deferred-assets.ts';
import type { Graphics } from './startup/graphics.ts';
import { tabOf } from './storage/page-tab.ts';
import { createPreferences, VOLUME_STEPS } from './storage/preferences.ts';
import { createWords } from './words.ts';

/**
 * Continues with new graphics. If the game has been edited, it continues in the new content from the same
 * place and progress. If the hero's map has an error there, nothing changes, and the error is returned.
 */
export type SwapContent = (game: FetchedGame, graphics: Graphics) => Promise<Diagnostic | undefined>;

/** A page without focus is paused and redraws only this often, to leave the CPU to the editor. */
const UNFOCUSED_FRAME_MS = 1000;
const DEBUGGER_KEYS = ['F2', 'Backquote'];

function pauseWhenUnfocused(page: Page, { pauseReasons }: Session): void {
  listen(page, 'blur', () => pauseReasons.add('away'));
  // In somebody else's page, a finger on the game may only be scrolling.
  for (const type of page.isWhole ? ['focus', 'keydown', 'pointerdown'] : ['focus'])
    listen(page, type, () => pauseReasons.delete('away'), { capture: true });
}

function currentMusic({ content, timeline }: Session): Parameters<Audio['update']>[0] {
  const { phase, map, story } = timeline.game.state;
  const key = (phase === 'title' ? content.presentation.titleMusic : undefined) ?? story.scenery.music;
  return key === undefined ? content.maps.get(map)!.music : { key };
}

/** Until the deferred assets have loaded, `firstGame` is the title's stand-in, there is no game view, and the title's picture is the only image. */
export function playInPage(
  page: Page,
  firstGame: FetchedGame,
  firstGraphics: Pick<Graphics, 'pictures'> & Partial<Graphics>,
  assets: DeferredAssets,
  manifest: Manifest,
  onPlay: (game: RunningGame) => void,
): SwapContent {
  const { seed, debug } = manifest;
  const [{ content }, { pictures }] = [firstGame, firstGraphics];
  let [fetched, graphics] = [firstGame, firstGraphics];
  const hasTitle = hasTitleScreen(manifest);
  const preferences = createPreferences(gameId(content), content.catalogue.ownButtons, tabOf(page));
  const allowsMotion = (): boolean => !preferences.reducesMotion();
  const words = createWords(page, preferences, content, pictures);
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
  const audio = createAudio(page, (name) => session.content.catalogue.sounds.get(name));
  assets.run = (action) => waitingForMaps(session, action);
  const playClick = (): void => audio.handleCue({ type: 'sound', name: 'menu' });
  const ui = createInterface(page, session, words, preferences, assets, hasTitle, playClick, () =>
    isOutdated(page, manifest),
  );
  const errors = showScriptErrors(page, session);
  const clock = createClock();
  let debugPanel: Debugger | undefined;

  const setVolumes = (): void => {
    const { music, effects } = preferences.current();
    // Squaring makes the volume steps sound evenly spaced.
    audio.setVolumes((music / VOLUME_STEPS) ** 2, (effects / VOLUME_STEPS) ** 2);
  };
  setVolumes();
  preferences.listeners.push(setVolumes);
  // The view keeps its texts for as long as it is given the same function, and the language may have changed.
  preferences.listeners.push(() => (session.timeline.game.translate = (source) => words.translate(source)));
  pauseWhenUnfocused(page, session);
  listen(page, 'keydown', (event) => {
    if (!debug || !view || !DEBUGGER_KEYS.includes(event.code) || event.repeat || isShortcut(event)) return;
    event.preventDefault();
    void import('./debugger/debugger.ts').then(({ createDebugger }) => {
      if (!page.signal.aborted) (debugPanel ??= createDebugger(page, session, ui.playTick)).toggle();
    });
  });
  session.beginListeners.push(() => view?.transition.open());
  session.tickListeners.push((cues, { state }) => {
    view?.handleCues(cues, state);
    for (const cue of cues) audio.handleCue(cue);
  });

  const draw = (): void => {
    const panelWidth = debugPanel?.width() ?? 0;
    // An open dialog does not silence the game, because the player needs to hear it to set the volumes.
    // Nor does a download, which is mostly over in a moment.
    const isSilent =
      [...pauseReasons].some((reason) => reason !== 'menu' && reason !== 'loading') ||
      assets.state === 'failed';
    if (isSilent) view?.transition.stop();
    const { game } = session.timeline;
    const available = availableCanvasSize(page, panelWidth);
    const titlePicture = game.state.phase === 'title' ? title : undefined;
    // While paused or debugging, the frame shows the current tick exactly.
    const interpolation = pauseReasons.size > 0 || panelWidth > 0 ? 1 : clock.pendingTicks;
    if (titlePicture) titlePicture.draw(game, ...available);
    else view!.draw(game, interpolation, ...available);
    const { canvas } = titlePicture ?? view!;
    if (canvas !== shownCanvas) shownCanvas?.replaceWith(canvas);
    shownCanvas = canvas;
    sizePage(page, canvas);
    ui.show();
    showReplaySign(ui.context);
    debugPanel?.draw(canvas);
    audio.update(currentMusic(session), isSilent);
    if (graphics.missingImages?.size && !session.wait) waitForImages(graphics.missingImages);
  };
  const replaceView = (create: Graphics['createView']): void => {
    const created = create(allowsMotion, errors.show);
    ui.watchGraphics(created);
    view = created;
    // Drawing one hidden frame builds the first map and compiles the shaders, so that a new game starts at once.
    const { game } = session.timeline;
    if (title && game.state.phase === 'title') view.draw(game, 1, ...availableCanvasSize(page, 0));
  };
  /** Drops everything that has been made from the images. */
  const rebuildView = (): void => {
    words.setContent(session.content, graphics.pictures);
    invalidateParts(page);
    replaceView(graphics.createView!);
  };
  const waitForImages = (images: Set<SheetImage>): void => {
    const wanted = [...images].filter((image) => !undrawable.has(image));
    images.clear();
    const load = async (image: SheetImage): Promise<void> => {
      const problems: Diagnostic[] = [];
      if (!(await decodeImage(image, problems))) undrawable.add(image);
      problems.forEach(errors.show);
    };
    if (wanted.length > 0)
      beginWait(session, { load: () => Promise.all(wanted.map(load)), resume: rebuildView });
  };
  const undrawable = new WeakSet<SheetImage>();
  const startsAtOnce = manifest.live !== undefined;
  const prefetchAnew = prefetchNearby({
    page,
    session,
    audio,
    current: () => fetched,
    rebuildView,
    startsAtOnce,
  });
  let nextDrawMs = 0;
  listen(page, 'resize', () => (nextDrawMs = 0));
  const playFrame = (nowMs: number): void => {
    ui.poll();
    for (let due = ticksDue(clock, nowMs); due > 0; due--)
      (pauseReasons.size === 0 ? ui.playTick : ui.handlePausedInput)();
    if (!pauseReasons.has('away') || nowMs >= nextDrawMs) {
      draw();
      nextDrawMs = pauseReasons.has('away') ? nowMs + UNFOCUSED_FRAME_MS : 0;
    }
  };
  let request = 0;
  const frame = (nowMs: number): void => {
    try {
      if (!page.signal.aborted) playFrame(nowMs);
      if (!page.signal.aborted) request = requestAnimationFrame(frame);
    } catch (thrown) {
      console.error(thrown);
      audio.update(undefined, true);
      showCrash(page, thrown);
    }
  };
  onDestroy(page, () => cancelAnimationFrame(request));

  if (graphics.createView) replaceView(graphics.createView);
  draw();
  showCanvas(page, shownCanvas!, 'play');
  if (page.isWhole) takeFocus(page);
  request = requestAnimationFrame(frame);
  onPlay(createRunningGame(page, session, () => (view ? undefined : manifest.title?.report)));

  const swap = (editedGame: FetchedGame, editedGraphics: Graphics): Diagnostic | undefined => {
    const edited = editedGame.content;
    // A recording starts again after an edit.
    const { start, game } = session.timeline;
    const problem = edited.data.brokenMaps?.get((session.watchedReplay ? start : game.state).map);
    if (problem) return error(problem, problem.message);
    if (edited !== session.content) {
      ui.context.saving.swapContent(edited);
      // The real game catches up with its stand-in, so that the time of its arrival makes no difference to it.
      if (!view) for (let tick = 0; tick < game.state.tick; tick++) playLive(session.timeline, 0);
      errors.clear();
      invalidateParts(page);
    }
    [fetched, graphics] = [editedGame, editedGraphics];
    prefetchAnew();
    words.setContent(edited, graphics.pictures);
    preferences.setOwnButtons(edited.catalogue.ownButtons);
    title = createTitlePicture(edited.presentation.titlePicture, graphics.pictures);
    replaceView(editedGraphics.createView);
    draw();
    return undefined;
  };
  return (...edited) => withMaps(() => (page.signal.aborted ? undefined : swap(...edited)));
}
