// Tells Safari what kind of sound the page makes. Other browsers have no audio session.

import { onDestroy, perPage, type Page } from '../page/page.ts';

declare global {
  interface Navigator {
    readonly audioSession?: { type: string };
  }
}

const restoreOnDestroy = perPage((page) => {
  const { type } = navigator.audioSession!;
  onDestroy(page, () => (navigator.audioSession!.type = type));
});

/**
 * By default Web Audio is "ambient", which an iPhone's silent switch mutes. "playback" is heard as a video
 * is, but it stops other apps' music, so the game asks for it only while it can be heard.
 */
export function setAudioSession(page: Page, isAudible: boolean): void {
  const { audioSession } = navigator;
  const type = isAudible ? 'playback' : 'ambient';
  if (!audioSession || audioSession.type === type) return;
  restoreOnDestroy(page);
  audioSession.type = type;
}
