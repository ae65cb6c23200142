// Saves, loads and plays replays in the page. Any failure is shown as a notice, and play continues.

import type { Content } from '../../content/content.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { RecordError } from '../../saves/record-format.ts';
import { checkReplayFile, readReplay } from '../../saves/replay-file.ts';
import { findUnclaimed } from '../../saves/restore-progress.ts';
import { hasUsableSnapshot, loadSave, readSave, type Save } from '../../saves/save-file.ts';
import { createText } from '../../script/text.ts';
import type { Text } from '../../script/values.ts';
import type { Notify } from '../notice.ts';
import { beginGame, press, type Session } from '../session.ts';
import { whenLoaded, type DeferredAssets } from '../startup/deferred-assets.ts';
import { createAutosave, type Autosave } from './autosave.ts';
import { keepLastRecording } from './last-recording.ts';
import { createReplayPlayer, type ReplayPlayer } from './replay-player.ts';
import { createSaveStore, SET_ASIDE, SLOTS, type SaveStore } from './save-store.ts';
import { createSaveWriter } from './save-writer.ts';
import type { Tab } from './tab.ts';

/** A notice names at most this many of the things in a save that the game has no place for. */
const MAX_NAMES = 3;

export interface Saving extends Omit<Autosave, 'forgetInput'>, Pick<ReplayPlayer, 'swapContent'> {
  readonly store: SaveStore;
  /** Returns the current game as the text of a save file. */
  readonly serialise: () => string;
  readonly load: (save: Save) => void;
  /** Returns the newest valid save in any slot. If some slot's newest entry is invalid, also returns the reason. */
  readonly latest: () => { readonly save: Save | undefined; readonly error: Text | undefined };
  /** The title screen's Continue. */
  readonly continueGame: () => void;
  /** The title screen's New game. */
  readonly startNewGame: () => void;
  /** Answers the question with the other tab's game. This tab's is set aside. */
  readonly loadOtherTabGame: () => void;
  /** Loads a save file's text, and returns whether it was valid. */
  readonly importSave: (text: string) => boolean;
  /** Plays a replay file's text, and returns whether it was valid. */
  readonly watchReplay: (text: string) => boolean;
  /** Returns a function that writes the replay file of the last play, if there has been any. */
  readonly lastRecording: () => (() => string) | undefined;
}

/** Returns the notice for a save that cannot be resumed exactly. */
function describeLoad(content: Content, save: Save): Parameters<Notify> {
  if (hasUsableSnapshot(content, save)) return [];
  const { maps, globals, vars, cells, fields, items, plugins } = findUnclaimed(content, save.progress);
  const rows = cells.map(({ table, row }) => `${table}.${row}`);
  const names = [
    ...new Set([
      ...maps,
      ...[...globals, ...items, ...vars].map(({ name }) => name),
      ...fields,
      ...rows,
      ...plugins.map(({ plugin }) => plugin),
    ]),
  ];
  if (names.length === 0) return [save.snapshot ? UI_TEXT.loadedAfterChange : UI_TEXT.loadedProgressOnly];
  const shown = names.length > MAX_NAMES ? [...names.slice(0, MAX_NAMES), '…'] : names;
  return [UI_TEXT.loadedInPart, createText(UI_TEXT.keptForLater, [shown])];
}

/** Only a game with `autosaves` saves on entering a map and when the page is left. */
export function createSaving(
  session: Session,
  notify: Notify,
  assets: DeferredAssets,
  autosaves: boolean,
  tab: Tab,
): Saving {
  const store = createSaveStore(session, tab);
  const writer = createSaveWriter(session, store, notify);
  const { forgetInput, ...autosave } = createAutosave(session, writer, notify, autosaves, tab);
  const { watch, swapContent } = createReplayPlayer(session, notify, assets, tab);

  const tryOpenFile = (action: () => void): boolean => {
    try {
      action();
      return true;
    } catch (thrown) {
      if (!(thrown instanceof RecordError)) throw thrown;
      notify(UI_TEXT.cannotOpen, thrown.reason);
      return false;
    }
  };
  /** `whenLoaded` may run an action again, so nothing changes, and `beforeSwitch` waits, until the save has loaded. */
  const begin = (save: Save, beforeSwitch?: () => void): boolean =>
    tryOpenFile(() => {
      const game = loadSave(session.content, save);
      const notice = describeLoad(session.content, save);
      beforeSwitch?.();
      beginGame(session, game);
      writer.markSeen();
      notify(...notice);
    });
  const load = (save: Save): void => whenLoaded(assets, () => begin(save));
  const resume = (save: Save | undefined, beforeSwitch?: () => void): void => {
    if (save === undefined || !begin(save, beforeSwitch)) return;
    // The save may have been made on leaving the page, while paused or after a defeat.
    const { phase } = session.timeline.game.state;
    if (phase === 'paused' || phase === 'gameover') press(session, phase === 'paused' ? 'menu' : 'confirm');
    forgetInput();
  };
  const watchReplay = (text: string): boolean => {
    let isValid = tryOpenFile(() => checkReplayFile(session.content, text));
    const play = (): void => {
      const replay = readReplay(session.content, text);
      autosave.saveOnLeaving();
      watch(replay);
    };
    if (isValid) whenLoaded(assets, () => (isValid = tryOpenFile(play)));
    return isValid;
  };
  const loadOtherTabGame = (): void => {
    let isOwnLost = false;
    const warnIfLost = (): void => {
      if (isOwnLost) notify(UI_TEXT.notSetAside);
    };
    resume(writer.otherTabSave()?.save, () =>
      writer.write(SET_ASIDE, false, (isSaved) => {
        isOwnLost = !isSaved;
        warnIfLost();
      }),
    );
    // The notice of the load has replaced a warning that came at once.
    warnIfLost();
    // The question comes back while a load waits, and must go now.
    autosave.askAgain();
  };

  return {
    ...autosave,
    store,
    load,
    swapContent,
    serialise: () => writer.serialise(),
    lastRecording: keepLastRecording(session, tab),
    latest: () => ({
      save: writer.latest(),
      error: SLOTS.map(store.list).find(([newest]) => newest?.error)?.[0]!.error,
    }),
    continueGame: () => whenLoaded(assets, () => resume(writer.latest())),
    startNewGame() {
      writer.markSeen();
      whenLoaded(assets, () => press(session, 'confirm'));
    },
    loadOtherTabGame: () => whenLoaded(assets, loadOtherTabGame),
    importSave: (text) => tryOpenFile(() => load(readSave(session.content, text))),
    watchReplay,
  };
}
