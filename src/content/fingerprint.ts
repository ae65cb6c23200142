// Computes a game's fingerprint: a hash of the files that affect the simulation. Saves and replays use it to
// detect edits.

import { digest, digestOf } from '../game/digest.ts';
import { memberEntry } from '../tiled/generated.ts';
import type { Described, FoundFile } from '../tiled/model.ts';
import { LIBRARY } from './built-in/library.ts';
import type { GameFiles } from './game-files.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import type { LoadedPlugin } from './plugins.ts';
import { AUDIO_FILE } from './sounds.ts';

const CARRIAGE_RETURN = 13;
/** How much of the start of a file is searched for its XML root element. */
const HEADER_BYTES = 200;

/**
 * Detects Tiled's project and object-types files. They also hold editor settings and generated classes, so
 * they are not hashed whole.
 */
function isEditorFile({ path, bytes }: FoundFile): boolean {
  return (
    /\.tiled-project$/i.test(path) ||
    String.fromCharCode(...bytes.subarray(0, HEADER_BYTES)).includes('<objecttypes')
  );
}

/**
 * Returns the default property values that a map's layers, objects and tiles take from the given editor
 * files, and the names that those give to numbered enum values.
 */
function editorDefaultsIn(
  { contents: { map, layers, objects } }: LoadedMap,
  files: ReadonlySet<string>,
): string[] {
  const parts: Described[] = [
    map,
    ...layers.map(({ layer }) => layer),
    ...objects.map(({ object }) => object),
    ...map.tilesets.flatMap(({ tiles }) => [...tiles.values()]),
  ];
  return parts.flatMap(({ className, properties }) =>
    properties.flatMap((property) => {
      const { name, type, value, at, customType } = property;
      return [
        ...(files.has(at.file) ? [memberEntry(className, `${name}:${type}`, value)] : []),
        ...('enumText' in property
          ? [memberEntry(customType, String(property.value), property.enumText)]
          : []),
      ];
    }),
  );
}

export function digestOfFile(bytes: Uint8Array): string {
  // Carriage returns are ignored, so that a checkout with Windows line endings has the same fingerprint.
  const normalised = bytes.includes(CARRIAGE_RETURN)
    ? bytes.filter((byte) => byte !== CARRIAGE_RETURN)
    : bytes;
  return digest(normalised.length, (i) => normalised[i]!);
}

const entryCache = new WeakMap<FoundFile, string>();

function fileEntry(file: FoundFile): string {
  if (!entryCache.has(file)) entryCache.set(file, `${file.path.normalize()} ${digestOfFile(file.bytes)}`);
  return entryCache.get(file)!;
}

type ComputeFingerprint = (
  firstMap: string,
  maps: Iterable<LoadedMap>,
  plugins: readonly LoadedPlugin[],
) => string;

/**
 * Wraps `files` to record what is read. Also returns a function that hashes the script library, the plugins and
 * every file read so far.
 */
export function trackFingerprint(files: GameFiles): [GameFiles, ComputeFingerprint] {
  const editorFiles = new Set<string>();
  const filesRead = new Map<string, FoundFile>();
  const tracked: GameFiles = {
    list: files.list,
    async read(path) {
      const file = await files.read(path);
      if (file && isEditorFile(file)) editorFiles.add(file.path);
      // Audio files are left out, since they cannot affect the simulation.
      else if (file && !AUDIO_FILE.test(file.path)) filesRead.set(file.path, file);
      return file;
    },
  };
  const fingerprint: ComputeFingerprint = (firstMap, maps, plugins) => {
    const entries = [
      ...[...filesRead.values()].map(fileEntry),
      ...plugins.map((plugin) => `plugin ${plugin.digest}`),
    ];
    const defaults =
      editorFiles.size === 0
        ? []
        : [...maps].flatMap((loadedMap) => editorDefaultsIn(loadedMap, editorFiles));
    return digestOf([firstMap, LIBRARY, [...new Set([...entries, ...defaults])].toSorted()]);
  };
  return [tracked, fingerprint];
}
