// Downloads and decodes sound files, in the format that this browser can play. A sound that fails is left out.

import type { Sound } from '../../content/built-in/sounds.ts';
import type { SoundFile } from '../../content/sounds.ts';

/** The formats that some browsers lack, by extension. Every browser plays mp3 and wav. */
const MEDIA_TYPES = new Map([
  ['ogg', 'audio/ogg; codecs=vorbis'],
  ['oga', 'audio/ogg; codecs=vorbis'],
  ['opus', 'audio/ogg; codecs=opus'],
  ['m4a', 'audio/mp4; codecs=mp4a.40.2'],
  ['flac', 'audio/flac'],
]);

function isSupported({ path }: SoundFile): boolean {
  const type = MEDIA_TYPES.get(path.split('.').at(-1)!.toLowerCase());
  return type === undefined || new Audio().canPlayType(type) !== '';
}

/** Returns a sound's files, best first. A browser's word on a format is only a guess, so none is ruled out. */
function filesToTry(file: SoundFile): SoundFile[] {
  if (file.fallback === undefined) return [file];
  return isSupported(file) ? [file, file.fallback] : [file.fallback, file];
}

/** Downloads one sound at a time, which leaves the other connections free for the game's images. */
export async function prefetchSounds(sounds: Iterable<Sound>): Promise<void> {
  for (const sound of sounds) {
    // A failure is reported when the sound is played.
    if ('bytes' in sound)
      await filesToTry(sound)[0]!
        .remote?.download()
        .catch(() => undefined);
  }
}

async function decodeFile(context: AudioContext, file: SoundFile): Promise<AudioBuffer> {
  const bytes = (await file.remote?.download()) ?? file.bytes;
  // Decoding takes the buffer away from its owner, so it gets a copy.
  return context.decodeAudioData(new Uint8Array(bytes).buffer).catch(() => {
    throw new Error(
      isSupported(file)
        ? 'it is damaged, or the host sent something else in its place'
        : 'this browser cannot play its format. Give the sound an mp3 as its "fallbackFile" in game.json',
    );
  });
}

/** Returns undefined if none of the sound's files can be played, after saying why in the console. */
export async function decodeSound(context: AudioContext, sound: SoundFile): Promise<AudioBuffer | undefined> {
  for (const file of filesToTry(sound)) {
    try {
      return await decodeFile(context, file);
    } catch (thrown) {
      if (context.state === 'closed') break;
      const reason = thrown instanceof Error ? thrown.message : String(thrown);
      console.warn(`The game plays without "${file.path}": ${reason}.`);
    }
  }
  return undefined;
}
