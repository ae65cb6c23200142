// Resolves the paths written in Tiled's files. Node's `path` module is not used, since this also runs in a
// browser.

/**
 * Matches the root of an absolute path: a URL's scheme and host, a drive letter, a Qt resource, a network share
 * or a leading slash.
 */
const ROOT = /^(?:[a-z][a-z\d+.-]+:\/\/[^/]*\/?|[a-z]:\/|qrc:\/|:\/|\/\/|\/)/i;

/** Returns whether a path has a root, and so is not relative to the file in which it is written. */
export function isAbsolute(path: string): boolean {
  return ROOT.test(path.replaceAll('\\', '/'));
}

/** Returns a path's folder without the last slash, or '' for a bare file name. A root keeps its slash. */
export function folderOf(path: string): string {
  const slashed = path.replaceAll('\\', '/');
  const root = ROOT.exec(slashed)?.[0] ?? '';
  return slashed.slice(0, Math.max(root.length, slashed.lastIndexOf('/')));
}

/** Returns the path that `reference` leads to when it is written in the file `fromFile`. */
export function resolvePath(fromFile: string, reference: string): string {
  const folder = folderOf(fromFile);
  const slashed = reference.replaceAll('\\', '/');
  if (folder === '' || ROOT.test(slashed)) return normalise(slashed);
  return normalise(folder.endsWith('/') ? folder + slashed : `${folder}/${slashed}`);
}

function normalise(path: string): string {
  const root = ROOT.exec(path)?.[0] ?? '';
  const names: string[] = [];
  for (const name of path.slice(root.length).split('/')) {
    if (name === '' || name === '.') continue;
    if (name !== '..') names.push(name);
    else if (names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (root === '') names.push(name);
  }
  return root + names.join('/');
}
