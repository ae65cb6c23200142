// Saving, loading and replays, as the page does them. Whatever goes wrong is a notice, and play goes on.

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
  /** The present game, as a file. */
  readonly text: () => string;
  readonly saveTo: (slot: string) => void;
  readonly load: (save: Save) => void;
  /** Autosaves a game that the player is leaving. */
  readonly leave: () => void;
  /** The newest good save of any slot, and the reason for refusing any that may be newer. */
  readonly latest: () => { readonly save: Save | undefined; readonly refusal: string | undefined };
  /** These two take a file's text, and say whether they could use it. */
  readonly importSave: (text: string) => boolean;
  readonly watch: (text: string) => boolean;
}

/** A save of an ending would leave nothing to continue. */
export function canSave({ mode, timeline }: Session): boolean {
  const { phase, story } = timeline.game.state;
  return mode === undefined && phase !== 'title' && story.ending !== 'won';
}

/** With `autosaves`, it saves on entering a map, on a script's `save`, and when the page is left. */
export function createSaving(
  session: Session,
  notify: Notify,
  arrival: DeferredAssets,
  autosaves: boolean,
): Saving {
  const store = createSaveStore(session);
  const text = (small = false): string =>
    writeSave(session.content, session.timeline.game, { savedAt: new Date().toISOString(), small });
  let due: 'quietly' | 'aloud' | undefined;
  let savedTick = 0;
  let warned = false;

  const write = (slot: string, aloud: boolean): void => {
    let small = false;
    const failure = store.write(slot, text, () => text((small = true)));
    const success = small ? WORDS.savedSmall : WORDS.saved;
    // The player hears once that autosaves fail, and not at every door.
    if (aloud || (failure && !warned))
      notify(failure === 'full' ? WORDS.storageFull : failure ? WORDS.storageBlocked : success);
    warned = failure !== undefined;
    savedTick = session.timeline.game.state.tick;
  };
  const load = (save: Save): void => {
    const game = loadSave(session.content, save);
    whenLoaded(arrival, () => {
      begin(session, game);
      if (save.snapshot === undefined) notify(WORDS.loadedSmall);
      else notify(isExact(session.content, save) ? undefined : WORDS.loadedAfresh);
    });
  };
  const unlessRefused = (action: () => void): boolean => {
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
    due = undefined;
    savedTick = session.timeline.game.state.tick;
  });
  session.listeners.push((cues, { state }) => {
    if (session.watching || !canSave(session)) return;
    if (cues.some(({ type }) => type === 'save')) due = 'aloud';
    else if (autosaves && cues.some(({ type }) => type === 'transfer')) due ??= 'quietly';
    if (due === undefined || holdsHero(state.story) || state.phase !== 'playing') return;
    write(AUTOSAVE, due === 'aloud');
    due = undefined;
  });
  const leave = (): void => {
    const { phase, tick } = session.timeline.game.state;
    if (autosaves && !session.watching && tick !== savedTick && canSave(session) && phase !== 'clear')
      write(AUTOSAVE, false);
  };
  window.addEventListener('pagehide', leave);
  document.addEventListener('visibilitychange', () => document.hidden && leave());

  return {
    store,
    text,
    load,
    leave,
    saveTo: (slot) => write(slot, true),
    latest() {
      const slots = SLOTS.map(store.list);
      const saves = slots.flatMap((stored) => stored.find(({ save }) => save)?.save ?? []);
      const [save] = saves.toSorted((a, b) => (b.savedAt ?? '').localeCompare(a.savedAt ?? ''));
      return { save, refusal: slots.find(([newest]) => newest?.refusal)?.[0]!.refusal };
    },
    importSave: (file) => unlessRefused(() => load(readSave(session.content, file))),
    watch: (file) =>
      unlessRefused(() => {
        const { game, mode, steps, hash, doubt } = readReplay(session.content, file);
        whenLoaded(arrival, () => {
          begin(session, game, mode, steps);
          session.watching = { hash: doubt ? undefined : hash };
          notify(doubt ? WORDS.replayDoubtful : WORDS.replayBegins, doubt);
        });
      }),
  };
}
