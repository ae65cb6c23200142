// Joins the devices, the menus and the HUD to a game in play.

import { newGame } from '../content/start-options.ts';
import { WORDS } from '../i18n/interface-text.ts';
import { createDialogue } from './dialogue.ts';
import { createHud } from './hud/hud.ts';
import { createCaps } from './input/caps.ts';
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
import { createNotices } from './notice.ts';
import { forgetKept } from './page.ts';
import { begin, press, type Session } from './session.ts';
import type { DeferredAssets } from './startup/deferred-assets.ts';
import type { Preferences } from './storage/preferences.ts';
import { createSaving } from './storage/saving.ts';
import type { Words } from './words.ts';

export interface Interface extends Controls {
  /** To be called on each frame, before its ticks. */
  readonly poll: () => void;
  /** Brings the page up to date with the game. */
  readonly show: () => void;
}

/** Only a game that is `titled` has a title to go back to, and autosaves. `click` makes the sound of a menu. */
export function createInterface(
  session: Session,
  words: Words,
  preferences: Preferences,
  arrival: DeferredAssets,
  titled: boolean,
  click: () => void,
): Interface {
  const devices = createDevices();
  const flurry = createMashGuard();
  const caps = createCaps(preferences, forgetKept);
  const notify = createNotices(words, caps);
  const saving = createSaving(session, notify, arrival, titled);
  const dialogs = createDialogs(session, preferences, click);
  const openSaves = createSavesDialog(dialogs, session, saving, words);
  const openOptions = createOptionsDialog(
    dialogs,
    preferences,
    words,
    createKeysDialog(dialogs, preferences, words, caps),
  );
  const toTitle = (): void => {
    saving.leave();
    begin(session, newGame(session.content, session.timeline.game.state.seed, 'title'));
  };
  const desk = {
    session,
    words,
    caps,
    saving,
    arrival,
    openSaves,
    openOptions,
    toTitle: titled ? toTitle : undefined,
  };
  const banner = createBanner(desk, flurry, click);
  const dialogue = createDialogue(session, words, flurry, click);
  const showHud = createHud(session, words, caps);
  const nameTouchControls = createTouchControls(devices, words);
  const takers = { dialog: dialogs.press, screen: banner.press, message: dialogue.scroll };

  listenToKeys(devices, preferences, openSaves);
  nameTouchControls();
  preferences.listeners.push(nameTouchControls, forgetKept);
  session.beginnings.push(forgetKept);
  session.listeners.push(flurry.hear, (_, { state, pressed }) => {
    if (pressed !== 0 && (state.phase === 'paused') !== (document.body.dataset['phase'] === 'paused'))
      click();
    if (document.body.dataset['phase'] !== state.phase) document.body.dataset['phase'] = state.phase;
  });
  const { refusal } = saving.latest();
  if (refusal) notify(WORDS.cannotOpen, refusal);

  return {
    ...createControls(session, devices, flurry, takers, notify),
    poll: watchGamepads(devices, {
      used(names) {
        caps.usePad(names);
        session.stops.delete('away');
      },
      lost() {
        notify(WORDS.padLost);
        if (session.timeline.game.state.phase === 'playing' && !session.watching) press(session, 'menu');
      },
    }),
    show() {
      banner.show();
      // Neither is seen on the title, and both need pictures.
      if (arrival.state === 'come') {
        dialogue.show();
        showHud();
      }
      document.body.classList.toggle('guarded', flurry.guards());
      document.body.classList.toggle('calm', preferences.isCalm());
    },
  };
}
