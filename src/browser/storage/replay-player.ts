// Plays a recording in the page, and takes the session through an edit of the game's files.

import type { Content } from '../../content/content.ts';
import { resumeSnapshot } from '../../game/snapshot.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { carryOver } from '../../saves/carry-over.ts';
import type { Replay } from '../../saves/replay-file.ts';
import type { Notify } from '../notice.ts';
import { beginGame, switchGame, type Session } from '../session.ts';
import { whenLoaded, type DeferredAssets } from '../startup/deferred-assets.ts';
import type { Tab } from './tab.ts';

export interface ReplayPlayer {
  readonly watch: (replay: Replay) => void;
  /** Continues in edited content. A recording starts again, because its input fits only its own start. */
  readonly swapContent: (edited: Content) => void;
}

export function createReplayPlayer(
  session: Session,
  notify: Notify,
  assets: DeferredAssets,
  tab: Tab,
): ReplayPlayer {
  let steps: Replay['steps'] = [];
  /** Returns a function that goes back to the game that is being played. */
  const suspend = (): (() => void) => {
    const { content, timeline, mode } = session;
    const goBack = (): void => {
      // An edit may have broken that game's map meanwhile.
      if (session.content.data.brokenMaps?.has(timeline.game.state.map)) return tab.reload();
      beginGame(session, carryOver(content, session.content, timeline.game), mode);
      notify();
    };
    return () => whenLoaded(assets, goBack);
  };

  return {
    watch(replay) {
      const { game, mode, hash, mismatch } = replay;
      const stop = session.watchedReplay?.stop ?? suspend();
      ({ steps } = replay);
      beginGame(session, game, mode, steps);
      session.watchedReplay = { hash: mismatch ? undefined : hash, stop };
      notify(mismatch ? UI_TEXT.replayMayDiffer : UI_TEXT.replayBegins, mismatch);
    },
    swapContent(edited) {
      const { content, timeline, watchedReplay } = session;
      const game = watchedReplay ? resumeSnapshot(content.data, timeline.start) : timeline.game;
      const carried = carryOver(content, edited, game);
      session.content = edited;
      switchGame(session, carried, watchedReplay && steps);
      if (watchedReplay === undefined) return;
      const hash = edited.fingerprint === content.fingerprint ? watchedReplay.hash : undefined;
      session.watchedReplay = { ...watchedReplay, hash };
      notify(UI_TEXT.replayRestarts);
    },
  };
}
