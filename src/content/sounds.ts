// Loads the sounds that game.json declares, and the music that maps name.

import { readLoopPoints, type LoopPoints } from '../audio/loop-tags.ts';
import { readTune, SILENCE } from '../audio/mml/read-tune.ts';
import { error, warning, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import { foldName } from '../script/source.ts';
import type { FoundFile, ReadFile } from '../tiled/model.ts';
import { peekText } from '../tiled/parse/bytes.ts';
import { toUtf8 } from '../tiled/parse/encoding.ts';
import { resolvePath } from '../tiled/paths.ts';
import { openFile } from '../tiled/read/files.ts';
import { diagnosticOf } from '../tiled/report.ts';
import type { Sound } from './built-in/sounds.ts';
import { oncePerFile } from './game-files.ts';
import type { PropertyReader } from './properties.ts';
import { SETTINGS_FILE, type LoadedSettings } from './settings/read-settings.ts';
import { MAX_SECONDS } from './settings/setting-values.ts';

interface SoundContext extends LoadedSettings {
  readonly sounds: Map<string, Sound>;
}

/** An ogg, mp3 or other file of recorded sound. */
export interface SoundFile extends FoundFile {
  /** Present if `bytes` is only the start of the file, or is empty. `download` gets the whole of it. */
  readonly remote?: { readonly loop: LoopPoints; readonly download: () => Promise<Uint8Array> };
  /** The start of a long file, which can be played while the whole of it downloads. */
  readonly firstPart?: SoundFile;
  /** The same sound in another format, for a browser that cannot play this one. */
  readonly fallback?: SoundFile;
}

export interface Music {
  /** A key in the catalogue's sounds. A file that game.json does not declare is stored under its path. */
  readonly key: string;
  /** Where the map's `music` property is written. */
  readonly at: Place;
  /** The map's own loop point in seconds, if it sets one. */
  readonly loopFrom: number | undefined;
}

export const AUDIO_FILE = /\.(ogg|oga|opus|mp3|wav|m4a|flac|mml)$/i;
export const TUNE_FILE = /\.mml$/i;
/**
 * The indices of ZzFX's attack, sustain, release, delay and decay parameters, which add up to a sound's
 * length.
 */
const ZZFX_TIME_INDICES = [3, 4, 5, 16, 18];
const MAX_ZZFX_SECONDS = 30;

/** Checks for a known audio signature. An m4a has "ftyp" at byte 4, and an untagged mp3 starts with 11 set bits. */
function hasAudioSignature(bytes: Uint8Array): boolean {
  return (
    ['OggS', 'RIFF', 'fLaC', 'ID3'].some((signature) => peekText(bytes, 0, signature.length) === signature) ||
    peekText(bytes, 4, 4) === 'ftyp' ||
    (bytes[0] === 0xff && bytes[1]! >= 0xe0)
  );
}

const loadTune = oncePerFile((file, diagnostics): Sound => {
  const { path } = file;
  try {
    const text = new TextDecoder().decode(toUtf8(file));
    const score = readTune(text, path, diagnostics);
    return { path, text, score, volume: 1, loopFrom: score.loopFrom };
  } catch (thrown) {
    diagnostics.push(diagnosticOf(thrown));
    return { path, text: '', score: SILENCE, volume: 1, loopFrom: 0 };
  }
});

/** Loads an audio or tune file, with the loop points that the file itself specifies. */
async function openAudio(
  read: ReadFile,
  path: string,
  at: Place,
  description: string,
  diagnostics: Diagnostic[],
): Promise<Sound | undefined> {
  if (!AUDIO_FILE.test(path)) {
    diagnostics.push(
      error(
        at,
        `"${path}", which is ${description}, is not an ogg, mp3, wav or mml file. Save it as one of those.`,
      ),
    );
    return undefined;
  }
  const file: SoundFile | undefined = await openFile(read, path, at, description, diagnostics);
  if (file === undefined) return undefined;
  if (TUNE_FILE.test(path)) return loadTune(file, diagnostics);
  // This is only a warning, since a browser may still find the audio after some padding.
  const message = `"${path}", which is ${description}, does not start as a sound file does, and may not play. Save it again as ogg, mp3 or wav.`;
  if (!hasAudioSignature(file.bytes)) diagnostics.push(warning(at, message));
  return { ...file, volume: 1, ...(file.remote?.loop ?? readLoopPoints(file.bytes)) };
}

/** Adds a sound's second format. Its loop points count only if the first file has none. */
function withFallback(sound: Sound, fallback: Sound | undefined): Sound {
  if (fallback === undefined || !('bytes' in sound && 'bytes' in fallback)) return sound;
  const { loopFrom, loopTo } = sound.loopFrom > 0 || sound.loopTo !== undefined ? sound : fallback;
  const file: SoundFile = { ...sound, fallback };
  return { ...file, volume: sound.volume, loopFrom, loopTo };
}

export async function loadSounds(
  read: ReadFile,
  { settings, placeOf, sounds }: SoundContext,
  diagnostics: Diagnostic[],
): Promise<void> {
  for (const [name, { file, fallbackFile, zzfx, volume, loopFrom }] of Object.entries(settings.sounds)) {
    const at = placeOf('sounds', name);
    const hasFallback =
      fallbackFile !== undefined &&
      file !== undefined &&
      !TUNE_FILE.test(file) &&
      !TUNE_FILE.test(fallbackFile);
    if (fallbackFile !== undefined && !hasFallback) {
      const message = `Sound "${name}": "fallbackFile" is ignored, since it is for a second format of a recording, such as an mp3 beside an ogg. Every browser plays mml and ZzFX.`;
      diagnostics.push(warning(placeOf('sounds', name, 'fallbackFile'), message));
    }
    if ((file === undefined) === (zzfx === undefined)) {
      diagnostics.push(error(at, `Sound "${name}" needs either a "file" or a "zzfx".`));
    } else if (zzfx) {
      const times = ZZFX_TIME_INDICES.map((index) => zzfx[index] ?? 0);
      if (Math.min(...times) < 0 || times.reduce((sum, time) => sum + time) > MAX_ZZFX_SECONDS)
        diagnostics.push(
          error(at, `Sound "${name}": its times must come to between 0 and ${MAX_ZZFX_SECONDS} seconds.`),
        );
      sounds.set(foldName(name), { zzfx, volume, loopFrom: loopFrom ?? 0 });
    } else {
      const open = (key: 'file' | 'fallbackFile', written: string): Promise<Sound | undefined> =>
        openAudio(
          read,
          resolvePath(SETTINGS_FILE, written),
          placeOf('sounds', name, key),
          `the ${key} of sound "${name}"`,
          diagnostics,
        );
      const found = await open('file', file!);
      const fallback = hasFallback ? await open('fallbackFile', fallbackFile) : undefined;
      if (found)
        sounds.set(foldName(name), {
          ...withFallback(found, fallback),
          volume,
          ...(loopFrom === undefined ? {} : { loopFrom, loopTo: undefined }),
        });
    }
  }
}

/** Reads a map's `music` property, which is either a sound's name or a file's path. */
export function readMapMusic(properties: PropertyReader, { sounds }: SoundContext): Music | undefined {
  const property = properties.find('music');
  if (property === undefined) return undefined;
  const { at } = property;
  const loopFrom = properties.number('loopFrom', 0, MAX_SECONDS);
  const written = property.type === 'file' ? property.value : properties.text('music');
  if (written === undefined) return undefined;
  if (property.type !== 'file' && (sounds.has(foldName(written)) || !written.includes('.')))
    return { key: foldName(written), at, loopFrom };
  const path = property.type === 'file' ? written : resolvePath(at.file, written);
  // If the file is already a known sound, its key is reused, so that the music plays on across maps and keeps
  // its volume and loop.
  const known = [...sounds].find(([, sound]) => 'path' in sound && foldName(sound.path) === foldName(path));
  return { key: known?.[0] ?? path, at, loopFrom };
}

/**
 * Loads a map's music. A map made for another engine may name music that is missing, so without a game.json
 * errors become warnings.
 */
export async function loadMusic(
  read: ReadFile,
  music: Music | undefined,
  { sounds, hasSettingsFile }: SoundContext,
  diagnostics: Diagnostic[],
): Promise<void> {
  if (music === undefined || sounds.has(music.key)) return;
  const { key, at } = music;
  const problems: Diagnostic[] = [];
  const isPath = key.includes('.');
  const found = isPath ? await openAudio(read, key, at, "the map's music", problems) : undefined;
  if (found) sounds.set(key, found);
  if (!isPath)
    problems.push(
      error(
        at,
        `The map's music "${key}" is neither a file nor a sound in game.json. ${suggest(key, [...sounds.keys()])}`,
      ),
    );
  diagnostics.push(
    ...problems.map((problem) => (hasSettingsFile ? problem : warning(problem, problem.message))),
  );
}
