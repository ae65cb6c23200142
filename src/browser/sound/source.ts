import type { Sound } from '../../content/built-in/sounds.ts';

/** A sound's source data, which identifies it across live reloads of the game's other files. */
export type SoundSource = Uint8Array | string;

export function sourceOf(sound: Sound): SoundSource {
  if ('score' in sound) return sound.text;
  return 'bytes' in sound ? sound.bytes : sound.zzfx.join();
}
