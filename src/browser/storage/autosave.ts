// Decides when a tab writes to the storage that all tabs share. A tab that has not been played saves nothing,
// and one that another tab has overtaken asks the player first.

import { isHeroHeld } from '../../events/state.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import type { Save } from '../../saves/save-file.ts';
import type { Notify } from '../notice.ts';
import type { Session } from '../session.ts';
import { onPlayerInput } from './player-input.ts';
import { AUTOSAVE, SET_ASIDE } from './save-store.ts';
import type { OnWritten, SaveWriter } from './save-writer.ts';
import { onLeaving, onOtherTabActivity, type Tab } from './tab.ts';

/** Modes and the title screen are never saved. Nor is a won game, since it would leave nothing to continue. */
export function canSaveToFile({ mode, timeline }: Session): boolean {
  const { phase, story } = timeline.game.state;
  return mode === undefined && phase !== 'title' && story.ending !== 'won';
}

/** A recording is not the player's own game until they take over. */
export function canSave(session: Session): boolean {
  return canSaveToFile(session) && !session.watchedReplay;
}

export interface Autosave {
  /** Saves to a slot, or asks first if another tab has saved. */
  readonly saveTo: (slot: string, onDone?: OnWritten) => void;
  /** Autosaves a game that the player is leaving. */
  readonly saveOnLeaving: () => void;
  /** Treats the game as not played yet, whatever the page has pressed for the player. */
  readonly forgetInput: () => void;
  /** Called with another tab's save when the player must choose a game, and with undefined once they need not. */
  readonly questionListeners: ((other: Save | undefined) => void)[];
  /** Repeats the question, if it has not been answered. */
  readonly askAgain: () => void;
  /** Answers the question with this tab's game. The other tab's is set aside. */
  readonly keepOwnGame: () => void;
}

/** With `autosaves`, it saves on entering a map and when the page is left, as well as on a script's `save`. */
export function createAutosave(
  session: Session,
  writer: SaveWriter,
  notify: Notify,
  autosaves: boolean,
  tab: Tab,
): Autosave {
  const questionListeners: Autosave['questionListeners'] = [];
  let pending: 'silent' | 'announced' | undefined;
  let isPlayed = false;
  /** Whether there has been input since the last save. Time that only passed is not worth a save. */
  let hasUnsavedPlay = false;
  /** The slot that the question has kept from being written. */
  let waitingSlot = AUTOSAVE;

  const ask = (slot = waitingSlot): void => {
    waitingSlot = slot;
    const other = canSave(session) ? writer.otherTabSave()?.save : undefined;
    for (const listener of questionListeners) listener(other);
  };
  const write = (slot: string, announce: boolean, onDone?: OnWritten): void => {
    const hadUnsavedPlay = hasUnsavedPlay;
    const { timeline } = session;
    hasUnsavedPlay = false;
    writer.write(slot, announce, (isSaved) => {
      if (!isSaved && session.timeline === timeline) hasUnsavedPlay ||= hadUnsavedPlay;
      onDone?.(isSaved);
    });
  };
  const writeOrAsk = (slot: string, announce: boolean, onDone?: OnWritten): void => {
    if (writer.otherTabSave()) ask(slot);
    else write(slot, announce, onDone);
  };
  const hasPlayToSave = (): boolean =>
    autosaves && hasUnsavedPlay && canSave(session) && session.timeline.game.state.phase !== 'clear';
  const saveOnLeaving = (): void => {
    // A player who is leaving cannot be asked, so both games are kept.
    if (hasPlayToSave()) write(writer.otherTabSave() ? SET_ASIDE : AUTOSAVE, false);
  };
  const forgetInput = (): void => {
    isPlayed = hasUnsavedPlay = false;
  };

  session.beginListeners.push(forgetInput, () => {
    pending = undefined;
    waitingSlot = AUTOSAVE;
  });
  onPlayerInput(session, () => (isPlayed = hasUnsavedPlay = true));
  session.tickListeners.push((cues, { state }) => {
    if (!canSave(session)) return;
    if (cues.some(({ type }) => type === 'save')) pending = 'announced';
    else if (autosaves && cues.some(({ type }) => type === 'transfer')) pending ??= 'silent';
    // An autosave waits until the player has control again, so that it does not land in the middle of a cutscene.
    if (pending === undefined || isHeroHeld(state.story) || state.phase !== 'playing') return;
    // It also waits for the player's first input, unless a new game's opening script has asked for it.
    const announce = pending === 'announced';
    if (!isPlayed && !(announce && session.timeline.start.tick === 0)) return;
    pending = undefined;
    writeOrAsk(AUTOSAVE, announce);
  });
  onLeaving(tab, saveOnLeaving);
  // Two windows can both be visible. Saving here means that a tab which is opened next continues from this one.
  tab.addEventListener('blur', () => hasPlayToSave() && writeOrAsk(AUTOSAVE, false));
  if (autosaves) onOtherTabActivity(tab, () => ask());

  return {
    questionListeners,
    saveOnLeaving,
    forgetInput,
    saveTo: (slot, onDone) => writeOrAsk(slot, true, onDone),
    askAgain: () => ask(),
    keepOwnGame() {
      const other = writer.otherTabSave();
      // Either result may come first. If this game is not saved either, that is the notice to keep.
      const results: { own?: boolean; other?: boolean } = {};
      const record = (game: keyof typeof results) => (isSaved: boolean) => {
        results[game] = isSaved;
        if (results.own && results.other === false) notify(UI_TEXT.notSetAside);
      };
      if (other) writer.setAside(other, record('other'));
      writer.markSeen();
      write(waitingSlot, true, record('own'));
      ask(AUTOSAVE);
    },
  };
}
