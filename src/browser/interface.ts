// Connects the input devices, the menus and the HUD to a running game.

import { newGame } from '../content/start-options.ts';
import { isPauseMenuOpen } from '../events/menus/pause-menu.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import type { RecoverableView } from '../view/recoverable-view.ts';
import { createButtonPrompts } from './input/button-prompts.ts';
import { createControls, type Controls } from './input/controls.ts';
import { createDevices } from './input/devices.ts';
import { createGamepads, type PadListener } from './input/gamepad.ts';
import { listenToKeys } from './input/keyboard.ts';
import { createMashGuard } from './input/mash-guard.ts';
import { createTouchControls } from './input/touch.ts';
import { showWaits } from './loading/waiting.ts';
import { createBanner } from './menus/banner.ts';
import { createDialogs } from './menus/dialogs.ts';
import { createGamepadDialog, type GamepadDialog } from './menus/gamepad-dialog.ts';
import { createGraphicsDialog } from './menus/graphics-dialog.ts';
import { createKeysDialog } from './menus/keys-dialog.ts';
import { createOptionsDialog } from './menus/options-dialog.ts';
import { createSavesDialog } from './menus/saves-dialog.ts';
import type { ScreenContext } from './menus/screen.ts';
import { createNotices, type Notify } from './notice.ts';
import { isActive } from './page/focus.ts';
import type { Page } from './page/page.ts';
import { invalidateParts } from './page/parts.ts';
import { beginGame, press, type Session } from './session.ts';
import type { DeferredAssets } from './startup/deferred-assets.ts';
import { createFetchedWindows } from './startup/deferred-windows.ts';
import { storeWhenPlayed } from './storage/offline.ts';
import { tabOf } from './storage/page-tab.ts';
import type { Preferences } from './storage/preferences.ts';
import { createSaving } from './storage/saving.ts';
import type { GameWindow } from './windows/game-window.ts';
import type { Words } from './words.ts';

export interface Interface extends Controls {
  /** What the screens use, for parts of the page that are drawn elsewhere. */
  readonly context: ScreenContext;
  /** Pauses the game whenever this view has lost its WebGL context. */
  readonly watchGraphics: (view: RecoverableView) => void;
  /** Polls the gamepads and the graphics. Call it on each frame, before playing that frame's ticks. */
  readonly poll: () => void;
  /** Updates the page to match the game. */
  readonly show: () => void;
}

function padListener(
  { session, prompts }: ScreenContext,
  dialog: GamepadDialog,
  notify: Notify,
): PadListener {
  const phase = (): string => session.timeline.game.state.phase;
  return {
    onConnect(pad) {
      if (!pad.isSetUp() && !session.pauseReasons.has('menu')) notify(UI_TEXT.padUnknown);
    },
    onPress(pad) {
      prompts.setGamepad(pad);
      session.pauseReasons.delete('away');
    },
    onLongPress(pad) {
      // In play, a long press means this only on a gamepad that does not seem to work.
      const isAllowed = phase() === 'title' || phase() === 'paused' || (!pad.isSetUp() && !pad.hasSteered);
      if (!isAllowed || session.pauseReasons.has('graphics')) return;
      notify();
      dialog.setUp(pad);
    },
    onDisconnect(_, wasInUse) {
      if (!wasInUse) return;
      notify(UI_TEXT.padDisconnected);
      if (phase() === 'playing' && !session.watchedReplay && !isPauseMenuOpen(session.timeline.game.story))
        press(session, 'menu');
    },
  };
}

/**
 * Only a game with `hasTitle` can return to a title screen, and only such a game autosaves. `playClick` plays
 * the menu sound. `isOutdated` asks whether the host has another version of the game by now.
 */
export function createInterface(
  page: Page,
  session: Session,
  words: Words,
  preferences: Preferences,
  assets: DeferredAssets,
  hasTitle: boolean,
  playClick: () => void,
  isOutdated: () => Promise<boolean>,
): Interface {
  const devices = createDevices(page);
  const invalidate = (): void => invalidateParts(page);
  const mashGuard = createMashGuard();
  const prompts = createButtonPrompts(page, preferences, words, invalidate);
  const gamepads = createGamepads(page, devices, preferences);
  const notify = createNotices(page, words, prompts);
  const saving = createSaving(session, notify, assets, hasTitle, tabOf(page));
  const dialogs = createDialogs(page, session, preferences, playClick);
  const openSaves = createSavesDialog(page, dialogs, session, saving, words);
  const gamepadDialog = createGamepadDialog(dialogs, gamepads, preferences, words);
  const openOptions = createOptionsDialog(
    page,
    dialogs,
    preferences,
    words,
    createKeysDialog(dialogs, preferences, words, prompts),
    gamepadDialog.open,
  );
  const toTitle = (): void => {
    saving.saveOnLeaving();
    beginGame(session, newGame(session.content, session.timeline.game.state.seed, 'title'));
  };
  const context: ScreenContext = {
    page,
    session,
    words,
    prompts,
    saving,
    assets,
    openSaves,
    openOptions,
    toTitle: hasTitle ? toTitle : undefined,
  };
  const banner = createBanner(context, mashGuard, playClick);
  const checkGraphics = createGraphicsDialog(dialogs, context, notify);
  showWaits(context, dialogs, notify, isOutdated);
  let windows: Required<GameWindow> | undefined;
  const labelTouchControls = createTouchControls(page, devices, preferences, words);
  const inputHandlers = {
    dialog: dialogs.press,
    screen: banner.press,
    message: (pressed: number) => windows?.press(pressed),
  };

  listenToKeys(page, devices, preferences, () => session.pauseReasons.has('host') || openSaves());
  gamepads.listeners.push(padListener(context, gamepadDialog, notify));
  storeWhenPlayed(page, session, notify);
  labelTouchControls();
  preferences.listeners.push(labelTouchControls, invalidate);
  session.beginListeners.push(invalidate);
  session.tickListeners.push(mashGuard.afterTick, (_, { state, pressed }) => {
    // The menu sound plays when a button opens or closes the pause screen. The body still has the previous phase.
    if (pressed !== 0 && (state.phase === 'paused') !== (page.body.dataset['phase'] === 'paused'))
      playClick();
    if (page.body.dataset['phase'] !== state.phase) page.body.dataset['phase'] = state.phase;
  });
  const { error } = saving.latest();
  if (error) notify(UI_TEXT.cannotOpen, error);

  const controls = createControls(session, devices, mashGuard, inputHandlers, notify);
  /** The ticks that have been due, played or not. They time what a gamepad does. */
  let pageTicks = 0;
  let watchedView: RecoverableView | undefined;

  return {
    ...controls,
    context,
    playTick() {
      pageTicks++;
      controls.playTick();
    },
    handlePausedInput() {
      pageTicks++;
      controls.handlePausedInput();
    },
    watchGraphics: (view) => (watchedView = view),
    poll() {
      if (watchedView) checkGraphics(watchedView);
      // A dialog reads the keys itself, and may open a file picker, which swallows their release.
      if (session.pauseReasons.has('menu')) devices.release('keyboard');
      if (isActive(page) && !session.pauseReasons.has('host')) gamepads.poll(pageTicks);
    },
    show() {
      banner.show();
      // The windows need the deferred images, and none appears on the title screen.
      if (assets.state === 'loaded')
        (windows ??= createFetchedWindows({ ...context, mashGuard, playClick })).show();
      page.body.classList.toggle('guarded', mashGuard.isGuarding());
      // The class "calm" turns off the style sheets' animations.
      page.body.classList.toggle('calm', preferences.reducesMotion());
    },
  };
}
