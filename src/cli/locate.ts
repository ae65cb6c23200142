// Works out which game a PATH on the command line means.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { StartOptions } from '../content/load-options.ts';
import { SETTINGS_FILE } from '../content/settings/read-settings.ts';
import { pickStartOptions } from '../content/start-options.ts';
import { isWithin, relativePath } from './disk.ts';
import { UserError } from './terminal.ts';

export interface GameLocation {
  /** The game's folder. */
  readonly root: string;
  /** The map to start on, relative to `root`, if PATH named a map. */
  readonly map: string | undefined;
  readonly startOptions?: StartOptions | undefined;
}

/** For a map that belongs to no game, this many parent folders are searched for its Tiled project or world. */
const MAX_PROJECT_DEPTH = 2;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function isGame(folder: string): boolean {
  return namesIn(folder).some((name) => name.toLowerCase() === SETTINGS_FILE);
}

function hasProjectFor(folder: string, map: string): boolean {
  return namesIn(folder).some((name) => {
    if (/\.tiled-project$/i.test(name)) return true;
    const file = join(folder, name);
    return (
      /\.world$/i.test(name) && statSync(file).isFile() && readFileSync(file, 'utf8').includes(basename(map))
    );
  });
}

/**
 * Returns the nearest game folder above a map, or else the highest folder with its project or world, or else
 * the map's own folder.
 */
function findRoot(map: string): string {
  const ancestors = [dirname(map)];
  while (dirname(ancestors.at(-1)!) !== ancestors.at(-1)) ancestors.push(dirname(ancestors.at(-1)!));
  return (
    ancestors.find(isGame) ??
    ancestors.slice(0, MAX_PROJECT_DEPTH + 1).findLast((folder) => hasProjectFor(folder, map)) ??
    ancestors[0]!
  );
}

export function locateGame(path: string): GameLocation {
  const absolute = resolve(path);
  const stats = statSync(absolute, { throwIfNoEntry: false });
  if (stats === undefined)
    throw new UserError(`${path}:1: There is no such file or folder. Give a game's folder, or a Tiled map.`);
  if (stats.isDirectory()) {
    if (isGame(absolute)) return { root: absolute, map: undefined };
    if (isGame(dirname(absolute)))
      throw new UserError(
        `${path}:1: This folder is inside a game. Give the game's own, "${join(path, '..')}", or one map.`,
      );
    throw new UserError(
      `${join(path, SETTINGS_FILE)}:1: There is no such file. Give a Tiled map, or write a game.json that names one: { "start": "maps/village.tmx" }`,
    );
  }
  if (basename(absolute).toLowerCase() === SETTINGS_FILE) return { root: dirname(absolute), map: undefined };
  const root = findRoot(absolute);
  return { root, map: relativePath(root, absolute) };
}

/**
 * Resolves a map's path against the game's folder, the working directory or maps/, and returns it relative to
 * the game's folder.
 */
export function locateMap(root: string, path: string): string {
  const inGame = resolve(root, path.replaceAll('\\', '/'));
  const absolute = [inGame, resolve(path), resolve(root, 'maps', path)].find(existsSync) ?? inGame;
  // An editor may refer to the game's folder through a symbolic link.
  const [from, to] =
    existsSync(absolute) && isAbsolute(path)
      ? [realpathSync(root), realpathSync(absolute)]
      : [root, absolute];
  return relativePath(from, to);
}

/**
 * Returns the location of a map that `--map` names, if it belongs to another game in a subfolder of this one.
 * Tiled's commands name the project's game whichever map is open.
 */
export function locateInnerGame(root: string, map: string | undefined): GameLocation | undefined {
  if (map === undefined || !existsSync(resolve(root, map))) return undefined;
  const inner = locateGame(resolve(root, map));
  return inner.root !== root && isWithin(root, inner.root) && isGame(inner.root) ? inner : undefined;
}

/** Locates the game at PATH, and resolves its start options. */
export function locateWithStartOptions(
  path: string | { readonly href: string },
  requested: StartOptions,
): GameLocation {
  const { root, map } = locateGame(typeof path === 'string' ? path : fileURLToPath(path.href));
  const startMap = requested.map && locateMap(root, requested.map);
  const inner = locateInnerGame(root, startMap);
  return {
    ...(inner ?? { root, map }),
    startOptions: pickStartOptions({ ...requested, map: inner ? undefined : startMap }),
  };
}
