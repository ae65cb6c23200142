// Names a save in the browser's storage, as in `halfstep/ID/SLOT/NUMBER`. The key has the game's ID, because a host
// may serve many games from one origin and change the path on each upload.

import type { Content } from '../../content/content.ts';
import { gameId, isOwnId } from '../../saves/record-format.ts';

export function saveKey(content: Content, slot: string, sequenceNumber: number): string {
  return `halfstep/${encodeURIComponent(gameId(content))}/${slot}/${sequenceNumber}`;
}

export function slotOf(key: string): string | undefined {
  return key.split('/')[2];
}

export function sequenceNumberOf(key: string): number {
  return Number(key.slice(key.lastIndexOf('/') + 1)) || 0;
}

export function isOwnKey(content: Content, key: string): boolean {
  const [engine, id = ''] = key.split('/');
  // The key is read as a URL's query is, which unlike `decodeURIComponent` accepts any text.
  return engine === 'halfstep' && isOwnId(content, new URLSearchParams(`id=${id}`).get('id')!);
}
