// Works out which game a PATH on the command line means.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { StartOptions } from '../content/content.ts';
import { SETTINGS_FILE } from '../content/settings/read-settings.ts';
import { openingOf } from '../content/start-options.ts';
import { wayTo } from './disk.ts';
import { UserError } from './terminal.ts';

export interface Located {
  /** The game's folder. */
  readonly root: string;
  /** The map to start on, relative to `root`, when PATH was one. */
  readonly map: string | undefined;
  readonly opening?: StartOptions | undefined;
}

/** How many folders above a map without a game may hold its Tiled project or world. */
const PROJECT_LEVELS = 2;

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

function holdsProjectOf(folder: string, map: string): boolean {
  return namesIn(folder).some((name) => {
    if (/\.tiled-project$/i.test(name)) return true;
    const file = join(folder, name);
    return (
      /\.world$/i.test(name) && statSync(file).isFile() && readFileSync(file, 'utf8').includes(basename(map))
    );
  });
}

function rootOf(map: string): string {
  const above = [dirname(map)];
  while (dirname(above.at(-1)!) !== above.at(-1)) above.push(dirname(above.at(-1)!));
  return (
    above.find(isGame) ??
    above.slice(0, PROJECT_LEVELS + 1).findLast((one) => holdsProjectOf(one, map)) ??
    above[0]!
  );
}

export function locate(path: string): Located {
  const full = resolve(path);
  const facts = statSync(full, { throwIfNoEntry: false });
  if (facts === undefined)
    throw new UserError(`${path}:1: There is no such file or folder. Give a game's folder, or a Tiled map.`);
  if (facts.isDirectory()) {
    if (isGame(full)) return { root: full, map: undefined };
    if (isGame(dirname(full)))
      throw new UserError(
        `${path}:1: This folder is inside a game. Give the game's own, "${join(path, '..')}", or one map.`,
      );
    throw new UserError(
      `${join(path, SETTINGS_FILE)}:1: There is no such file. Give a Tiled map, or write a game.json that names one: { "start": "maps/village.tmx" }`,
    );
  }
  if (basename(full).toLowerCase() === SETTINGS_FILE) return { root: dirname(full), map: undefined };
  const root = rootOf(full);
  return { root, map: wayTo(root, full) };
}

/** A map of the game, given from the game's folder, the present one, or maps/. */
export function locateMap(root: string, path: string): string {
  const inGame = resolve(root, path.replaceAll('\\', '/'));
  const full = [inGame, resolve(path), resolve(root, 'maps', path)].find(existsSync) ?? inGame;
  // An editor may know the game's folder by a link to it.
  const [from, to] =
    existsSync(full) && isAbsolute(path) ? [realpathSync(root), realpathSync(full)] : [root, full];
  return wayTo(from, to);
}

/** The game at PATH, and how to open it. */
export function locateOpening(path: string | { readonly href: string }, asked: StartOptions): Located {
  const { root, map } = locate(typeof path === 'string' ? path : fileURLToPath(path.href));
  return { root, map, opening: openingOf({ ...asked, map: asked.map && locateMap(root, asked.map) }) };
}
