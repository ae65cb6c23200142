// Computes a game's fingerprint: a hash of the files that affect the simulation. Saves and replays use it to
// detect edits.

import { digestOf } from '../../game/digest.ts';
import { memberEntry } from '../../tiled/generated.ts';
import type { Described } from '../../tiled/model.ts';
import { LIBRARY } from '../built-in/library.ts';
import type { FileUse } from '../file-facts.ts';
import type { LoadedMap } from '../maps/loaded-map.ts';
import type { LoadedPlugin } from '../plugins.ts';
import { AUDIO_FILE } from '../sounds.ts';

/**
 * Returns the default property values that a map's layers, objects and tiles take from the editor
 * files among `uses`, and the names that those give to numbered enum values.
 */
export function editorDefaultsIn(
  { contents: { map, layers, objects } }: LoadedMap,
  uses: Iterable<FileUse>,
): string[] {
  const files = new Set([...uses].flatMap(({ facts }) => (facts?.isEditorFile ? facts.path : [])));
  if (files.size === 0) return [];
  const parts: Described[] = [
    map,
    ...layers.map(({ layer }) => layer),
    ...objects.map(({ object }) => object),
    ...map.tilesets.flatMap(({ tiles }) => [...tiles.values()]),
  ];
  const entries = parts.flatMap(({ className, properties }) =>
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
  return [...new Set(entries)];
}

/** Hashes the script library, the plugins, the files that have been used, and the defaults from editor files. */
export function fingerprintOf(
  firstMap: string,
  uses: Iterable<FileUse>,
  editorDefaults: readonly string[],
  plugins: readonly LoadedPlugin[],
): string {
  // Audio files are left out, since they cannot affect the simulation.
  const files = [...uses].flatMap(({ facts }) =>
    !facts || facts.isEditorFile || AUDIO_FILE.test(facts.path)
      ? []
      : `${facts.path.normalize()} ${facts.digest}`,
  );
  const entries = [...files, ...plugins.map((plugin) => `plugin ${plugin.digest}`), ...editorDefaults];
  return digestOf([firstMap, LIBRARY, [...new Set(entries)].toSorted()]);
}
