// Chooses the format of a sound that this browser can play.

import type { SoundFile } from '../../content/sounds.ts';

/** The formats that some browsers lack, by extension. Every browser plays mp3 and wav. */
const MEDIA_TYPES = new Map([
  ['ogg', 'audio/ogg; codecs=vorbis'],
  ['oga', 'audio/ogg; codecs=vorbis'],
  ['opus', 'audio/ogg; codecs=opus'],
  ['m4a', 'audio/mp4; codecs=mp4a.40.2'],
  ['flac', 'audio/flac'],
]);

export function isSupported({ path }: SoundFile): boolean {
  const type = MEDIA_TYPES.get(path.split('.').at(-1)!.toLowerCase());
  return type === undefined || new Audio().canPlayType(type) !== '';
}

/** Returns a sound's files, best first. A browser's word on a format is only a guess, so none is ruled out. */
export function filesToTry(file: SoundFile): SoundFile[] {
  if (file.fallback === undefined) return [file];
  return isSupported(file) ? [file, file.fallback] : [file.fallback, file];
}
