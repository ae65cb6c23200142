// Writes one tab's game to the storage that every tab shares, and tells the player how that went. It keeps
// track of which saves this tab has seen, so that it can tell when another tab has saved since.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import { readSave, writeSave, type Save, type SaveOptions } from '../../saves/save-file.ts';
import type { Notify } from '../notice.ts';
import type { Session } from '../session.ts';
import { AUTOSAVE, newestFirst, SET_ASIDE, type SaveStore, type ValidSave } from './save-store.ts';
import type { StorageFailure } from './tab.ts';

const FAILURE_TEXTS = { full: UI_TEXT.storageFull, blocked: UI_TEXT.storageBlocked };

export interface SaveWriter {
  /** Returns the current game as the text of a save file. */
  readonly serialise: (options?: SaveOptions) => string;
  /** Saves the current game, and returns whether it was stored. Success is shown only with `announce`. */
  readonly write: (slot: string, announce: boolean) => boolean;
  /** Returns the save that Continue offers. */
  readonly latest: () => Save | undefined;
  /** Returns the newest save that another tab has written since this tab's game was chosen or saved. */
  readonly otherTabSave: () => ValidSave | undefined;
  /** Counts every stored save as seen, because the player has chosen which game to go on with. */
  readonly markSeen: () => void;
  /** Copies another tab's save to where this tab's saves will not replace it. Returns whether it fitted. */
  readonly setAside: (other: ValidSave) => boolean;
}

export function createSaveWriter(session: Session, store: SaveStore, notify: Notify): SaveWriter {
  let seenTexts: readonly string[] = [];
  /** An autosave that storage refused. Continue still offers it until the page closes. */
  let unstored: Save | undefined;
  let lastProblem: string | undefined;

  const markSeen = (): void => void (seenTexts = store.newest().map(({ text }) => text));
  const serialise: SaveWriter['serialise'] = (options) =>
    writeSave(session.content, session.timeline.game, { savedAt: new Date().toISOString(), ...options });
  const report = (failure: StorageFailure | undefined, progressOnly: boolean, announce: boolean): void => {
    const problem = failure ? FAILURE_TEXTS[failure] : progressOnly ? UI_TEXT.savedProgressOnly : undefined;
    // The player is told once of a problem with autosaves, and not again at every map change.
    if (announce || (problem && problem !== lastProblem)) notify(problem ?? UI_TEXT.saved);
    lastProblem = problem;
  };
  markSeen();

  return {
    serialise,
    markSeen,
    write(slot, announce) {
      const serial = (store.newest()[0]?.save.serial ?? 0) + 1;
      const text = serialise({ serial });
      let progressOnly = false;
      // If the full save does not fit in storage, a smaller one without the snapshot is tried.
      const failure = store.write(
        slot,
        () => text,
        () => serialise({ serial, progressOnly: (progressOnly = true) }),
      );
      report(failure, progressOnly, announce);
      if (failure && slot === AUTOSAVE) unstored = readSave(session.content, text);
      if (!failure && slot !== SET_ASIDE) {
        unstored = undefined;
        markSeen();
      }
      return !failure;
    },
    latest() {
      const stored = store.newest()[0]?.save;
      return unstored && (stored === undefined || newestFirst(unstored, stored) < 0) ? unstored : stored;
    },
    otherTabSave: () => store.newest().find(({ text }) => !seenTexts.includes(text)),
    setAside: ({ text }) => store.write(SET_ASIDE, () => text) === undefined,
  };
}
