import { digest, digestOf } from '../game/digest.ts';
import { memberEntry } from '../tiled/generated.ts';
import type { Described, FoundFile } from '../tiled/model.ts';
import { LIBRARY } from './built-in/library.ts';
import type { GameFile, GameFiles } from './game-files.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import { AUDIO_FILE } from './sounds.ts';

const CARRIAGE_RETURN = 13;

/** A project also holds an editor's own settings, and what is generated for it. */
function isForEditor({ path, bytes }: FoundFile): boolean {
  return (
    /\.tiled-project$/i.test(path) || String.fromCharCode(...bytes.subarray(0, 200)).includes('<objecttypes')
  );
}

/** The defaults that a map's parts take from those files. */
function defaultsIn({ contents: { map, layers, objects } }: LoadedMap, files: ReadonlySet<string>): string[] {
  const parts: Described[] = [
    map,
    ...layers.map(({ layer }) => layer),
    ...objects.map(({ object }) => object),
    ...map.tilesets.flatMap(({ tiles }) => [...tiles.values()]),
  ];
  return parts.flatMap(({ className, properties }) =>
    properties.flatMap(({ name, type, value, at }) =>
      files.has(at.file) ? [memberEntry(className, `${name}:${type}`, value)] : [],
    ),
  );
}

export function digestOfFile(bytes: Uint8Array): string {
  // A checkout on Windows has other line endings, and is still the same game.
  const plain = bytes.includes(CARRIAGE_RETURN) ? bytes.filter((byte) => byte !== CARRIAGE_RETURN) : bytes;
  return digest(plain.length, (i) => plain[i]!);
}

const knownParts = new WeakMap<GameFile, string>();

function partOf(file: GameFile): string {
  if (!knownParts.has(file))
    knownParts.set(file, `${file.path.normalize()} ${file.digest ?? digestOfFile(file.bytes)}`);
  return knownParts.get(file)!;
}

type Fingerprint = (start: string, maps: Iterable<LoadedMap>) => string;

/** The same files, and a function that gives a hash of all that have been read so far, with the script library. */
export function fingerprinting(files: GameFiles): [GameFiles, Fingerprint] {
  const editors = new Set<string>();
  const read = new Map<string, GameFile>();
  const watched: GameFiles = {
    list: files.list,
    async read(path) {
      const file = await files.read(path);
      if (file && isForEditor(file)) editors.add(file.path);
      // Sounds can change without changing what happens.
      else if (file && !AUDIO_FILE.test(file.path)) read.set(file.path, file);
      return file;
    },
  };
  const fingerprint: Fingerprint = (start, maps) => {
    const parts = [...read.values()].map(partOf);
    const defaults = editors.size === 0 ? [] : [...maps].flatMap((stage) => defaultsIn(stage, editors));
    return digestOf([start, LIBRARY, [...new Set([...parts, ...defaults])].toSorted()]);
  };
  return [watched, fingerprint];
}
