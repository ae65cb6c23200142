// Connects the input devices, the menus and the HUD to a running game.

import { newGame } from '../content/start-options.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { createDialogue } from './dialogue.ts';
import { createHud } from './hud/hud.ts';
import { createButtonPrompts } from './input/button-prompts.ts';
import { createControls, type Controls } from './input/controls.ts';
import { createDevices } from './input/devices.ts';
import { watchGamepads } from './input/gamepad.ts';
import { listenToKeys } from './input/keyboard.ts';
import { createMashGuard } from './input/mash-guard.ts';
import { createTouchControls } from './input/touch.ts';
import { createBanner } from './menus/banner.ts';
import { createDialogs } from './menus/dialogs.ts';
import { createKeysDialog } from './menus/keys-dialog.ts';
import { createOptionsDialog } from './menus/options-dialog.ts';
import { createSavesDialog } from './menus/saves-dialog.ts';
import type { ScreenContext } from './menus/screen.ts';
import { createNotices } from './notice.ts';
import { invalidateParts } from './page.ts';
import { beginGame, press, type Session } from './session.ts';
import type { DeferredAssets } from './startup/deferred-assets.ts';
import type { Preferences } from './storage/preferences.ts';
import { createSaving } from './storage/saving.ts';
import type { Words } from './words.ts';

export interface Interface extends Controls {
  /** What the screens use, for parts of the page that are drawn elsewhere. */
  readonly context: ScreenContext;
  /** Polls the gamepads. Call it on each frame, before playing that frame's ticks. */
  readonly poll: () => void;
  /** Updates the page to match the game. */
  readonly show: () => void;
}

/**
 * Only a game with `hasTitle` can return to a title screen, and only such a game autosaves. `playClick` plays
 * the menu sound.
 */
export function createInterface(
  session: Session,
  words: Words,
  preferences: Preferences,
  assets: DeferredAssets,
  hasTitle: boolean,
  playClick: () => void,
): Interface {
  const devices = createDevices();
  const mashGuard = createMashGuard();
  const prompts = createButtonPrompts(preferences, invalidateParts);
  const notify = createNotices(words, prompts);
  const saving = createSaving(session, notify, assets, hasTitle);
  const dialogs = createDialogs(session, preferences, playClick);
  const openSaves = createSavesDialog(dialogs, session, saving, words);
  const openOptions = createOptionsDialog(
    dialogs,
    preferences,
    words,
    createKeysDialog(dialogs, preferences, words, prompts),
  );
  const toTitle = (): void => {
    saving.saveOnLeaving();
    beginGame(session, newGame(session.content, session.timeline.game.state.seed, 'title'));
  };
  const context: ScreenContext = {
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
  const dialogue = createDialogue(session, words, mashGuard, playClick);
  const showHud = createHud(session, words, prompts);
  const labelTouchControls = createTouchControls(devices, words);
  const inputHandlers = { dialog: dialogs.press, screen: banner.press, message: dialogue.scroll };

  listenToKeys(devices, preferences, openSaves);
  labelTouchControls();
  preferences.listeners.push(labelTouchControls, invalidateParts);
  session.beginListeners.push(invalidateParts);
  session.tickListeners.push(mashGuard.afterTick, (_, { state, pressed }) => {
    // The menu sound plays when a button opens or closes the pause screen. The body still has the previous phase.
    if (pressed !== 0 && (state.phase === 'paused') !== (document.body.dataset['phase'] === 'paused'))
      playClick();
    if (document.body.dataset['phase'] !== state.phase) document.body.dataset['phase'] = state.phase;
  });
  const { error } = saving.latest();
  if (error) notify(UI_TEXT.cannotOpen, error);

  return {
    ...createControls(session, devices, mashGuard, inputHandlers, notify),
    context,
    poll: watchGamepads(devices, {
      onButtonPress(maker) {
        prompts.setGamepadMaker(maker);
        session.pauseReasons.delete('away');
      },
      onDisconnect() {
        notify(UI_TEXT.padDisconnected);
        if (session.timeline.game.state.phase === 'playing' && !session.watchedReplay) press(session, 'menu');
      },
    }),
    show() {
      banner.show();
      // The dialogue and the HUD need the deferred images, and neither appears on the title screen.
      if (assets.state === 'loaded') {
        dialogue.show();
        showHud();
      }
      document.body.classList.toggle('guarded', mashGuard.isGuarding());
      // The class "calm" turns off the style sheets' animations.
      document.body.classList.toggle('calm', preferences.reducesMotion());
    },
  };
}
