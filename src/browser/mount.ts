// The engine's side of `halfstep/player`. It is small and imports the rest dynamically, so that any failure can still
// show a message. A page may call it through the `halfstep/player` of any release, so its signature must stay.

import type { Report } from '../game/report.ts';
import type { GameEvents, MountedGame, MountOptions } from '../player/types.ts';
import { createPage } from './page/create-page.ts';
import { isActive, takeFocus } from './page/focus.ts';
import type { Page } from './page/page.ts';
import { LOAD_PROGRESS, showCrash, showProgress } from './page/stages.ts';
import type { RunningGame } from './running-game.ts';

/** This is sent to the body before a game takes it. The game that had it may belong to another copy of the engine. */
const EVICT_EVENT = 'halfstep-evict';

type Listeners = { readonly [Type in keyof GameEvents]: Set<(event: GameEvents[Type]) => void> };

function createEvents(): Pick<MountedGame, 'on'> & {
  readonly emit: <Type extends keyof GameEvents>(type: Type, event: GameEvents[Type]) => void;
  readonly clear: () => void;
} {
  const listeners: Listeners = { signal: new Set(), end: new Set(), error: new Set() };
  return {
    on(type, listener) {
      if (!Object.hasOwn(listeners, type))
        throw new TypeError(
          `on: there is no event "${type}". The events are ${Object.keys(listeners).join(', ')}.`,
        );
      if (typeof listener !== 'function') throw new TypeError('on: "listener" must be a function.');
      listeners[type].add(listener);
      return () => void listeners[type].delete(listener);
    },
    // Listeners run after the frame, so that they can do anything to the game.
    emit: (type, event) =>
      queueMicrotask(() => {
        for (const listener of new Set(listeners[type])) {
          try {
            if (listeners[type].has(listener)) listener(event);
          } catch (thrown) {
            console.error(thrown);
          }
        }
      }),
    clear: () => Object.values(listeners).forEach((set) => set.clear()),
  };
}

export function mount(element: Element, { url }: MountOptions): Promise<MountedGame> {
  const isWhole = element === document.body;
  const { on, emit, clear } = createEvents();
  let controller = new AbortController();
  let page: Page | undefined;
  let running: RunningGame | undefined;
  let lastReport: Report | undefined;
  let isPaused = false;

  const setPaused = (paused: boolean): void => running?.setPaused((isPaused = paused));
  const destroy = (): void => {
    clear();
    controller.abort();
    lastReport ??= running?.report();
    // The caller may keep its handle, which must not keep the game in memory.
    page = running = undefined;
  };
  const game: MountedGame = {
    on,
    destroy,
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    focus: () => page && takeFocus(page),
    report: () => lastReport ?? running!.report(),
  };

  return new Promise((resolve, reject) => {
    const onFailure = (error: Error): void => {
      if (running) return emit('error', { error });
      // Nobody will have the game to destroy it. A whole page keeps its message, and may yet get a mended game.
      if (!isWhole) destroy();
      reject(error);
    };
    const onPlay = (started: RunningGame): void => {
      running = started;
      if (isPaused) setPaused(true);
      started.onCue((cue) => {
        if (cue.type === 'signal') emit('signal', { name: cue.name });
        else if (cue.type === 'clear' || cue.type === 'gameover') emit('end', { won: cue.type === 'clear' });
      });
      resolve(game);
    };
    const reload = (): void => {
      if (isWhole) return location.reload();
      // The frame that asked for this still needs its page.
      queueMicrotask(() => {
        if (page === undefined) return;
        const hadFocus = isActive(page);
        controller.abort();
        controller = new AbortController();
        launch();
        if (hadFocus) takeFocus(page);
      });
    };
    const launch = (): void => {
      const { signal } = controller;
      const newPage = (page = createPage(element, {
        url: new URL(url, document.baseURI),
        signal,
        reload,
        onFailure,
      }));
      showProgress(newPage, LOAD_PROGRESS.engine / 4);
      import('./startup/start.ts')
        .then(({ start }) => start(newPage, onPlay))
        .catch((thrown: unknown) => showCrash(newPage, thrown));
    };
    const evict = (): void => {
      destroy();
      reject(new Error('mount: another game has been mounted on the body.'));
    };

    if (isWhole) element.dispatchEvent(new Event(EVICT_EVENT));
    launch();
    if (isWhole) element.addEventListener(EVICT_EVENT, evict, { signal: controller.signal });
  });
}
