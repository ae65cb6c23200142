// Saves, loads and plays replays in the page. Any failure is shown as a notice, and play continues.

import { holdsHero } from '../../events/state.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import { RecordError } from '../../saves/records.ts';
import { readReplay } from '../../saves/replays.ts';
import { isExact, loadSave, readSave, writeSave, type Save } from '../../saves/saves.ts';
import type { Notify } from '../notice.ts';
import { begin, type Session } from '../session.ts';
import { whenLoaded, type DeferredAssets } from '../startup/deferred-assets.ts';
import { AUTOSAVE, createSaveStore, SLOTS, type SaveStore } from './save-store.ts';

export interface Saving {
  readonly store: SaveStore;
  /** Returns the current game as the text of a save file. */
  readonly text: () => string;
  readonly saveTo: (slot: string) => void;
  readonly load: (save: Save) => void;
  /** Autosaves a game that the player is leaving. */
  readonly leave: () => void;
  /** Returns the newest valid save in any slot. If some slot's newest entry is invalid, also returns the reason. */
  readonly latest: () => { readonly save: Save | undefined; readonly refusal: string | undefined };
  /** Loads a save file's text, and returns whether it was valid. */
  readonly importSave: (text: string) => boolean;
  /** Plays a replay file's text, and returns whether it was valid. */
  readonly watch: (text: string) => boolean;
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
  const serialise = (small = false): string =>
    writeSave(session.content, session.timeline.game, { savedAt: new Date().toISOString(), small });
  let pendingAutosave: 'silent' | 'announced' | undefined;
  let savedTick = 0;
  let warned = false;

  const write = (slot: string, announce: boolean): void => {
    let small = false;
    const failure = store.write(slot, serialise, () => serialise((small = true)));
    const success = small ? WORDS.savedSmall : WORDS.saved;
    // The player is told once that autosaves are failing, and not again at every map change.
    if (announce || (failure && !warned))
      notify(failure === 'full' ? WORDS.storageFull : failure ? WORDS.storageBlocked : success);
    warned = failure !== undefined;
    savedTick = session.timeline.game.state.tick;
  };
  const load = (save: Save): void => {
    const game = loadSave(session.content, save);
    whenLoaded(assets, () => {
      begin(session, game);
      if (save.snapshot === undefined) notify(WORDS.loadedSmall);
      else notify(isExact(session.content, save) ? undefined : WORDS.loadedAfresh);
    });
  };
  const tryRecord = (action: () => void): boolean => {
    try {
      action();
      return true;
    } catch (thrown) {
      if (!(thrown instanceof RecordError)) throw thrown;
      notify(WORDS.cannotOpen, thrown.message);
      return false;
    }
  };

  session.beginnings.push(() => {
    pendingAutosave = undefined;
    savedTick = session.timeline.game.state.tick;
  });
  session.listeners.push((cues, { state }) => {
    if (session.watching || !canSave(session)) return;
    if (cues.some(({ type }) => type === 'save')) pendingAutosave = 'announced';
    else if (autosaves && cues.some(({ type }) => type === 'transfer')) pendingAutosave ??= 'silent';
    if (pendingAutosave === undefined || holdsHero(state.story) || state.phase !== 'playing') return;
    write(AUTOSAVE, pendingAutosave === 'announced');
    pendingAutosave = undefined;
  });
  const saveOnLeaving = (): void => {
    const { phase, tick } = session.timeline.game.state;
    if (autosaves && !session.watching && tick !== savedTick && canSave(session) && phase !== 'clear')
      write(AUTOSAVE, false);
  };
  window.addEventListener('pagehide', saveOnLeaving);
  document.addEventListener('visibilitychange', () => document.hidden && saveOnLeaving());

  return {
    store,
    text: serialise,
    load,
    leave: saveOnLeaving,
    saveTo: (slot) => write(slot, true),
    latest() {
      const slots = SLOTS.map(store.list);
      const saves = slots.flatMap((stored) => stored.find(({ save }) => save)?.save ?? []);
      const [save] = saves.toSorted((a, b) => (b.savedAt ?? '').localeCompare(a.savedAt ?? ''));
      return { save, refusal: slots.find(([newest]) => newest?.refusal)?.[0]!.refusal };
    },
    importSave: (file) => tryRecord(() => load(readSave(session.content, file))),
    watch: (file) =>
      tryRecord(() => {
        const { game, mode, steps, hash, doubt } = readReplay(session.content, file);
        whenLoaded(assets, () => {
          begin(session, game, mode, steps);
          session.watching = { hash: doubt ? undefined : hash };
          notify(doubt ? WORDS.replayDoubtful : WORDS.replayBegins, doubt);
        });
      }),
  };
}
