/** A URL's scheme and host, a drive letter, a network share or a leading slash. */
const ROOT = /^(?:[a-z][a-z\d+.-]+:\/\/[^/]*\/?|[a-z]:\/|qrc:\/|:\/|\/\/|\/)/i;

/** Whether a path starts from somewhere other than the file that holds it. */
export function isAbsolute(path: string): boolean {
  return ROOT.test(path.replaceAll('\\', '/'));
}

/** The folder without its last slash, or '' for a bare file name. A root keeps its slash. */
export function folderOf(path: string): string {
  const slashed = path.replaceAll('\\', '/');
  const root = ROOT.exec(slashed)?.[0] ?? '';
  return slashed.slice(0, Math.max(root.length, slashed.lastIndexOf('/')));
}

/** Where a path leads when it is written in the file `holder`. */
export function resolvePath(holder: string, reference: string): string {
  const folder = folderOf(holder);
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
