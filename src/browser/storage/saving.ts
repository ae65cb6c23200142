// Saves, loads and plays replays in the page. Any failure is shown as a notice, and play continues.

import { isHeroHeld } from '../../events/state.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { RecordError } from '../../saves/record-format.ts';
import { readReplay } from '../../saves/replay-file.ts';
import { hasUsableSnapshot, loadSave, readSave, writeSave, type Save } from '../../saves/save-file.ts';
import type { Notify } from '../notice.ts';
import { beginGame, type Session } from '../session.ts';
import { whenLoaded, type DeferredAssets } from '../startup/deferred-assets.ts';
import { AUTOSAVE, createSaveStore, SLOTS, type SaveStore } from './save-store.ts';

export interface Saving {
  readonly store: SaveStore;
  /** Returns the current game as the text of a save file. */
  readonly serialise: () => string;
  readonly saveTo: (slot: string) => void;
  readonly load: (save: Save) => void;
  /** Autosaves a game that the player is leaving. */
  readonly saveOnLeaving: () => void;
  /** Returns the newest valid save in any slot. If some slot's newest entry is invalid, also returns the reason. */
  readonly latest: () => { readonly save: Save | undefined; readonly error: string | undefined };
  /** Loads a save file's text, and returns whether it was valid. */
  readonly importSave: (text: string) => boolean;
  /** Plays a replay file's text, and returns whether it was valid. */
  readonly watchReplay: (text: string) => boolean;
}

/** Modes and the title screen are never saved. Nor is a won game, since it would leave nothing to continue. */
export function canSave({ mode, timeline }: Session): boolean {
  const { phase, story } = timeline.game.state;
  return mode === undefined && phase !== 'title' && story.ending !== 'won';
}

/** With `autosaves`, it saves on entering a map, on a script's `save`, and when the page is left. */
export function createSaving(
  session: Session,
  notify: Notify,
  assets: DeferredAssets,
  autosaves: boolean,
): Saving {
  const store = createSaveStore(session);
  const serialise = (progressOnly = false): string =>
    writeSave(session.content, session.timeline.game, { savedAt: new Date().toISOString(), progressOnly });
  let pendingAutosave: 'silent' | 'announced' | undefined;
  let savedTick = 0;
  let hasWarned = false;

  const write = (slot: string, announce: boolean): void => {
    let progressOnly = false;
    // If the full save does not fit in storage, a smaller one without the snapshot is tried.
    const failure = store.write(slot, serialise, () => serialise((progressOnly = true)));
    const success = progressOnly ? UI_TEXT.savedProgressOnly : UI_TEXT.saved;
    // The player is told once that autosaves are failing, and not again at every map change.
    if (announce || (failure && !hasWarned))
      notify(failure === 'full' ? UI_TEXT.storageFull : failure ? UI_TEXT.storageBlocked : success);
    hasWarned = failure !== undefined;
    savedTick = session.timeline.game.state.tick;
  };
  const load = (save: Save): void => {
    const game = loadSave(session.content, save);
    whenLoaded(assets, () => {
      beginGame(session, game);
      if (save.snapshot === undefined) notify(UI_TEXT.loadedProgressOnly);
      else notify(hasUsableSnapshot(session.content, save) ? undefined : UI_TEXT.loadedAfterChange);
    });
  };
  const tryOpenFile = (action: () => void): boolean => {
    try {
      action();
      return true;
    } catch (thrown) {
      if (!(thrown instanceof RecordError)) throw thrown;
      notify(UI_TEXT.cannotOpen, thrown.message);
      return false;
    }
  };

  session.beginListeners.push(() => {
    pendingAutosave = undefined;
    savedTick = session.timeline.game.state.tick;
  });
  session.tickListeners.push((cues, { state }) => {
    if (session.watchedReplay || !canSave(session)) return;
    if (cues.some(({ type }) => type === 'save')) pendingAutosave = 'announced';
    else if (autosaves && cues.some(({ type }) => type === 'transfer')) pendingAutosave ??= 'silent';
    // An autosave waits until the player has control again, so that it does not land in the middle of a cutscene.
    if (pendingAutosave === undefined || isHeroHeld(state.story) || state.phase !== 'playing') return;
    write(AUTOSAVE, pendingAutosave === 'announced');
    pendingAutosave = undefined;
  });
  const saveOnLeaving = (): void => {
    const { phase, tick } = session.timeline.game.state;
    if (autosaves && !session.watchedReplay && tick !== savedTick && canSave(session) && phase !== 'clear')
      write(AUTOSAVE, false);
  };
  window.addEventListener('pagehide', saveOnLeaving);
  document.addEventListener('visibilitychange', () => document.hidden && saveOnLeaving());

  return {
    store,
    serialise,
    load,
    saveOnLeaving,
    saveTo: (slot) => write(slot, true),
    latest() {
      const slots = SLOTS.map(store.list);
      const saves = slots.flatMap((stored) => stored.find(({ save }) => save)?.save ?? []);
      const [save] = saves.toSorted((a, b) => (b.savedAt ?? '').localeCompare(a.savedAt ?? ''));
      return { save, error: slots.find(([newest]) => newest?.error)?.[0]!.error };
    },
    importSave: (text) => tryOpenFile(() => load(readSave(session.content, text))),
    watchReplay: (text) =>
      tryOpenFile(() => {
        const { game, mode, steps, hash, mismatchWarning } = readReplay(session.content, text);
        whenLoaded(assets, () => {
          beginGame(session, game, mode, steps);
          session.watchedReplay = { hash: mismatchWarning ? undefined : hash };
          notify(mismatchWarning ? UI_TEXT.replayMayDiffer : UI_TEXT.replayBegins, mismatchWarning);
        });
      }),
  };
}
