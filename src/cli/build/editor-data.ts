// Takes out of a game's Tiled projects whatever only the editor needs, before they are published.

import { describeFile } from '../../content/file-facts.ts';
import type { ManifestFile } from '../../content/manifest.ts';
import { parseJson } from '../../tiled/parse/json.ts';
import { resolvePath } from '../../tiled/paths.ts';
import { hashOf } from '../cache/hash.ts';
import { EMPTY_PROJECT, isAllGenerated, type Project } from '../editor/generated-project.ts';
import { manifestEntry, type PlayableFolder } from '../server/loaded-folder.ts';

/** A project keeps only its types: its commands describe the author's machine. */
export async function withoutEditorData(game: PlayableFolder): Promise<PlayableFolder> {
  const { files } = game.manifest;
  const entries = new Map<ManifestFile, ManifestFile>();
  const bodies = new Map<string, Uint8Array>();
  const replace = (file: ManifestFile, bytes: Uint8Array): void => {
    const entry = manifestEntry(file.asked, describeFile({ path: file.path, bytes }, hashOf(bytes)));
    entries.set(file, entry);
    bodies.set(entry.url, bytes);
  };
  for (const file of files.filter(({ path }) => /\.tiled-project$/i.test(path))) {
    const project = parseJson({ path: file.path, bytes: await game.readBody(file.url) }, [])!
      .value as Project;
    const { propertyTypes, objectTypesFile } = project;
    const typesPath = typeof objectTypesFile === 'string' && resolvePath(file.path, objectTypesFile);
    const types = files.find(({ asked }) => asked === typesPath);
    const isUnused = isAllGenerated(project, types && (await game.readBody(types.url)));
    replace(file, isUnused ? EMPTY_PROJECT : Buffer.from(JSON.stringify({ propertyTypes, objectTypesFile })));
    if (isUnused && types) replace(types, Buffer.from('<objecttypes/>'));
  }
  return {
    ...game,
    manifest: { ...game.manifest, files: files.map((file) => entries.get(file) ?? file) },
    readBody: async (url) => bodies.get(url) ?? game.readBody(url),
  };
}
