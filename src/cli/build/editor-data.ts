// Takes out of a game's Tiled projects whatever only the editor needs, before they are published.

import { GENERATED_LIST, GENERATED_PREFIX } from '../../tiled/generated.ts';
import { parseJson } from '../../tiled/parse/json.ts';
import { resolvePath } from '../../tiled/paths.ts';
import { mergeClasses, type ProjectClass } from '../editor/merge-classes.ts';
import { readObjectTypes } from '../editor/object-types.ts';
import type { LoadedFolder } from '../server/loaded-folder.ts';

interface Project {
  readonly propertyTypes?: readonly (Partial<ProjectClass> & {
    name: string;
    type?: string;
    values?: string[];
  })[];
  readonly objectTypesFile?: string;
}

/** Whether Halfstep generated every type and the author has changed none. The loader then takes nothing from them. */
function isAllGenerated({ propertyTypes = [] }: Project, objectTypes: Uint8Array | undefined): boolean {
  try {
    const generated = new Set(propertyTypes.find(({ name }) => name === GENERATED_LIST)?.values);
    const types = [
      ...propertyTypes.flatMap((type) =>
        type.type !== 'class' && type.name.startsWith(GENERATED_PREFIX) ? [] : { members: [], ...type },
      ),
      ...(objectTypes ? readObjectTypes(new TextDecoder().decode(objectTypes)) : []),
    ];
    return mergeClasses(types, [], generated, (name) => ({ name, members: [] })).length === 0;
  } catch {
    // The loader accepts files that Tiled would not write. Those are published as they are.
    return false;
  }
}

/** Returns the files' contents by URL. A project keeps only its types: its commands describe the author's machine. */
export function withoutEditorData({ manifest: { files }, bodies }: LoadedFolder): Map<string, Uint8Array> {
  const published = new Map(bodies);
  const encoder = new TextEncoder();
  for (const { path, url } of files.filter((file) => /\.tiled-project$/i.test(file.path))) {
    const project = parseJson({ path, bytes: bodies.get(url)! }, [])!.value as Project;
    const { propertyTypes, objectTypesFile } = project;
    const typesPath = typeof objectTypesFile === 'string' && resolvePath(path, objectTypesFile);
    const typesUrl = files.find(({ asked }) => asked === typesPath)?.url;
    const isUnused = isAllGenerated(project, bodies.get(typesUrl ?? ''));
    published.set(
      url,
      encoder.encode(JSON.stringify(isUnused ? { propertyTypes: [] } : { propertyTypes, objectTypesFile })),
    );
    if (isUnused && typesUrl) published.set(typesUrl, encoder.encode('<objecttypes/>'));
  }
  return published;
}
