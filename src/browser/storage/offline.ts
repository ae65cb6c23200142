// Has a game that was built with `--offline` stored once it is being played, and tells the player how that went.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import type * as OfflineScript from '../../offline/page/main.ts';
import { VERSION_META } from '../../offline/version.ts';
import type { Notify } from '../notice.ts';
import type { Page } from '../page/page.ts';
import type { Session } from '../session.ts';
import { onPlayerInput } from './player-input.ts';

export function storeWhenPlayed({ root, url, signal }: Page, session: Session, notify: Notify): void {
  // Only the game's own index.html has this, so a game in somebody else's page is never stored.
  const meta = root.querySelector<HTMLMetaElement>(`meta[name=${VERSION_META}]`);
  if (meta === null) return;
  const store = async (): Promise<void> => {
    const script = (await import(
      /* @vite-ignore */ url.href + meta.dataset['script']!
    )) as typeof OfflineScript;
    const outcome = await script.keepOffline(url.href, meta.content, signal);
    if (outcome !== 'stored' && outcome !== 'noRoom') return;
    // A hidden tab gets no frames, so the notice waits until it can be seen.
    requestAnimationFrame(() => notify(outcome === 'stored' ? UI_TEXT.offlineReady : UI_TEXT.offlineNoRoom));
  };
  let storing: Promise<void> | undefined;
  onPlayerInput(session, () => void (storing ??= store().catch(console.warn)));
}
