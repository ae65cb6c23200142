// A game's own sounds, and the music of its maps.

import { loopOf } from '../audio/loop-tags.ts';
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
import type { PropertyReader } from './properties.ts';
import { SETTINGS_FILE, type PlacedSettings } from './settings/read-settings.ts';
import { MAX_SECONDS } from './settings/setting-values.ts';

interface Sounds extends PlacedSettings {
  readonly sounds: Map<string, Sound>;
}

export interface Music {
  /** A key of the catalogue's sounds. A file is entered there under its path. */
  readonly key: string;
  readonly at: Place;
  readonly loopFrom: number | undefined;
}

export const AUDIO_FILE = /\.(ogg|oga|opus|mp3|wav|m4a|flac|mml)$/i;
const TUNE_FILE = /\.mml$/i;
/** ZzFX's attack, sustain, release, delay and decay, which together are a sound's length. */
const ZZFX_TIMES = [3, 4, 5, 16, 18];
const LONGEST_ZZFX_SECONDS = 30;

/** An mp3 without tags starts with eleven bits that are set. */
function startsAsAudio(bytes: Uint8Array): boolean {
  return (
    ['OggS', 'RIFF', 'fLaC', 'ID3'].some((mark) => peekText(bytes, 0, mark.length) === mark) ||
    peekText(bytes, 4, 4) === 'ftyp' ||
    (bytes[0] === 0xff && bytes[1]! >= 0xe0)
  );
}

function tuneIn(file: FoundFile, diagnostics: Diagnostic[]): Sound {
  const { path } = file;
  try {
    const text = new TextDecoder().decode(toUtf8(file));
    const score = readTune(text, path, diagnostics);
    return { path, text, score, volume: 1, loopFrom: score.loopFrom };
  } catch (thrown) {
    diagnostics.push(diagnosticOf(thrown));
    return { path, text: '', score: SILENCE, volume: 1, loopFrom: 0 };
  }
}

/** The sound of a file, with the loop that the file itself gives. */
async function openAudio(
  read: ReadFile,
  path: string,
  at: Place,
  what: string,
  diagnostics: Diagnostic[],
): Promise<Sound | undefined> {
  if (!AUDIO_FILE.test(path)) {
    diagnostics.push(
      error(at, `"${path}", which is ${what}, is not an ogg, mp3, wav or mml file. Save it as one of those.`),
    );
    return undefined;
  }
  const file = await openFile(read, path, at, what, diagnostics);
  if (file === undefined) return undefined;
  if (TUNE_FILE.test(path)) return tuneIn(file, diagnostics);
  // A browser may still find a tune behind some padding.
  const message = `"${path}", which is ${what}, does not start as a sound file does, and may not play. Save it again as ogg, mp3 or wav.`;
  if (!startsAsAudio(file.bytes)) diagnostics.push(warning(at, message));
  return { ...file, volume: 1, ...loopOf(file.bytes) };
}

export async function loadSounds(
  read: ReadFile,
  { settings, placeOf, sounds }: Sounds,
  diagnostics: Diagnostic[],
): Promise<void> {
  for (const [name, { file, zzfx, volume, loopFrom }] of Object.entries(settings.sounds)) {
    const at = placeOf('sounds', name);
    if ((file === undefined) === (zzfx === undefined)) {
      diagnostics.push(error(at, `Sound "${name}" needs either a "file" or a "zzfx".`));
    } else if (zzfx) {
      const times = ZZFX_TIMES.map((n) => zzfx[n] ?? 0);
      if (Math.min(...times) < 0 || times.reduce((sum, time) => sum + time) > LONGEST_ZZFX_SECONDS)
        diagnostics.push(
          error(at, `Sound "${name}": its times must come to between 0 and ${LONGEST_ZZFX_SECONDS} seconds.`),
        );
      sounds.set(foldName(name), { zzfx, volume, loopFrom: loopFrom ?? 0 });
    } else {
      const found = await openAudio(
        read,
        resolvePath(SETTINGS_FILE, file!),
        placeOf('sounds', name, 'file'),
        `the file of sound "${name}"`,
        diagnostics,
      );
      if (found)
        sounds.set(foldName(name), {
          ...found,
          volume,
          ...(loopFrom === undefined ? {} : { loopFrom, loopTo: undefined }),
        });
    }
  }
}

export function musicOf(map: PropertyReader, { sounds }: Sounds): Music | undefined {
  const property = map.find('music');
  if (property === undefined) return undefined;
  const { at } = property;
  const loopFrom = map.amount('loopFrom', 0, MAX_SECONDS);
  const written = property.type === 'file' ? property.value : map.text('music');
  if (written === undefined) return undefined;
  if (property.type !== 'file' && (sounds.has(foldName(written)) || !written.includes('.')))
    return { key: foldName(written), at, loopFrom };
  const path = property.type === 'file' ? written : resolvePath(at.file, written);
  // A file is one tune however it is named, so that it goes on unbroken and keeps its volume and loop.
  const known = [...sounds].find(([, sound]) => 'path' in sound && foldName(sound.path) === foldName(path));
  return { key: known?.[0] ?? path, at, loopFrom };
}

/** Another engine's map may name music that is not here, so with no game.json that is only a warning. */
export async function loadMusic(
  read: ReadFile,
  music: Music | undefined,
  { sounds, written }: Sounds,
  diagnostics: Diagnostic[],
): Promise<void> {
  if (music === undefined || sounds.has(music.key)) return;
  const { key, at } = music;
  const problems: Diagnostic[] = [];
  const found = key.includes('.') ? await openAudio(read, key, at, "the map's music", problems) : undefined;
  if (found) sounds.set(key, found);
  if (!key.includes('.'))
    problems.push(
      error(
        at,
        `The map's music "${key}" is neither a file nor a sound in game.json. ${suggest(key, [...sounds.keys()])}`,
      ),
    );
  diagnostics.push(...problems.map((one) => (written ? one : warning(one, one.message))));
}
