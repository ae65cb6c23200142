// Keeps the recording of the last play, so that it can still be downloaded after the game has gone: from the
// title screen, after an edit and after a reload. It is in the tab's own storage, and takes no room from saves.

import { gameId } from '../../saves/record-format.ts';
import { writeReplay } from '../../saves/replay-file.ts';
import type { Session } from '../session.ts';
import { onPlayerInput } from './player-input.ts';
import { onLeaving, tryStorage, type Tab } from './tab.ts';

type Play = Pick<Session, 'content' | 'timeline' | 'mode'>;

/** Returns a function that gives a writer of the last play's replay file, or undefined if there has been none. */
export function keepLastRecording(session: Session, tab: Tab): () => (() => string) | undefined {
  const key = `halfstep/${encodeURIComponent(gameId(session.content))}/recording`;
  const write = ({ content, timeline, mode }: Play): string => writeReplay(content, timeline, mode);
  let lastPlay: Play | undefined;
  let beforeReload: string | null = null;
  tryStorage(() => (beforeReload = tab.sessionStorage.getItem(key)));

  const remember = (): void => {
    const { content, timeline, mode } = session;
    if (lastPlay?.timeline !== timeline) lastPlay = { content, timeline, mode };
  };
  onPlayerInput(session, remember);
  session.tickListeners.push((_, { state }) => {
    // Choosing New game begins a play too, even if all that follows is a scene.
    if (session.timeline.start.phase === 'title' && state.phase !== 'title' && !session.watchedReplay)
      remember();
  });
  onLeaving(tab, () => {
    const text = lastPlay && write(lastPlay);
    if (text === undefined) return;
    tryStorage(() => {
      // If this one does not fit, an older play must not pass for it.
      tab.sessionStorage.removeItem(key);
      tab.sessionStorage.setItem(key, text);
    });
  });

  return () => {
    if (lastPlay) return () => write(lastPlay!);
    if (beforeReload !== null) return () => beforeReload!;
    return session.timeline.game.state.phase === 'title' ? undefined : () => write(session);
  };
}
