// Writes one tab's game to the storage that every tab shares, and tells the player how that went. It keeps
// track of which saves this tab has seen, so that it can tell when another tab has saved since.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import { readSave, writeSave, type Save, type SaveOptions } from '../../saves/save-file.ts';
import type { Notify } from '../notice.ts';
import type { Session } from '../session.ts';
import {
  AUTOSAVE,
  isStored,
  newestFirst,
  SET_ASIDE,
  type SaveStore,
  type WriteResult,
} from './save-store.ts';
import { identityOf, type ValidSave } from './stored-saves.ts';

const PROBLEM_TEXTS = {
  whole: undefined,
  progress: UI_TEXT.savedProgressOnly,
  full: UI_TEXT.storageFull,
  blocked: UI_TEXT.storageBlocked,
};

/** It is called at once, or later if the result depends on the database. */
export type OnWritten = (isSaved: boolean) => void;

export interface SaveWriter {
  /** Returns the current game as the text of a save file. */
  readonly serialise: (options?: SaveOptions) => string;
  /** Saves the current game. Success is shown only with `announce`. */
  readonly write: (slot: string, announce: boolean, onDone: OnWritten) => void;
  /** Returns the save that Continue offers. */
  readonly latest: () => Save | undefined;
  /** Returns the newest save that another tab has written since this tab's game was chosen or saved. */
  readonly otherTabSave: () => ValidSave | undefined;
  /** Counts every stored save as seen, because the player has chosen which game to go on with. */
  readonly markSeen: () => void;
  /** Copies another tab's save to where this tab's saves will not replace it. */
  readonly setAside: (other: ValidSave, onDone: OnWritten) => void;
}

export function createSaveWriter(session: Session, store: SaveStore, notify: Notify): SaveWriter {
  const seen = new Set<string>();
  /** An autosave that storage refused. Continue still offers it until the page closes. */
  let unstored: Save | undefined;
  let lastProblem: string | undefined;

  const markSeen = (): void => {
    for (const entry of store.newest()) seen.add(identityOf(entry));
  };
  const serialise: SaveWriter['serialise'] = (options) =>
    writeSave(session.content, session.timeline.game, { savedAt: new Date().toISOString(), ...options });
  const report = (result: WriteResult, announce: boolean): void => {
    const problem = PROBLEM_TEXTS[result];
    // The player is told once of a problem with autosaves, and not again at every map change.
    if (announce || (problem && problem !== lastProblem)) notify(problem ?? UI_TEXT.saved);
    lastProblem = problem;
  };
  markSeen();

  return {
    serialise,
    markSeen,
    write(slot, announce, onDone) {
      const serial = (store.newest()[0]?.save.serial ?? 0) + 1;
      const text = serialise({ serial });
      const finish = (result: WriteResult): void => {
        report(result, announce);
        if (!isStored(result) && slot === AUTOSAVE) unstored = readSave(session.content, text);
        if (isStored(result) && slot !== SET_ASIDE) unstored = undefined;
        onDone(isStored(result));
      };
      store.write(slot, text, finish);
      // This does not wait for the result, because another tab may save before the database answers.
      if (slot !== SET_ASIDE) markSeen();
    },
    latest() {
      const stored = store.newest()[0]?.save;
      return unstored && (stored === undefined || newestFirst(unstored, stored) < 0) ? unstored : stored;
    },
    otherTabSave: () => store.newest().find((entry) => !seen.has(identityOf(entry))),
    setAside: ({ text }, onDone) => store.write(SET_ASIDE, text, (result) => onDone(isStored(result))),
  };
}
