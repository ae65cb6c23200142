// Starts a new game, at the beginning or from start options. `play`, `run` and the test kit all take the same
// options.

import { terrainAt } from '../combat/elevation.ts';
import { error, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import { autoEquip } from '../events/inventory.ts';
import { createProgress } from '../events/lifecycle.ts';
import type { Progress, ResumePoint } from '../events/state.ts';
import { startFrom, startGame } from '../game/enter.ts';
import type { Game } from '../game/game.ts';
import { refreshPanels } from '../game/refresh-panels.ts';
import { OPPOSITE_FACING, type Facing } from '../geometry/directions.ts';
import { foldName } from '../script/source.ts';
import { literalText } from '../script/text.ts';
import { definitionOf, forEachLeaf } from '../script/type-definitions.ts';
import { hasParts, TEXT, type Type } from '../script/types.ts';
import type { Value } from '../script/values.ts';
import type { Body } from '../world/actor.ts';
import { floorUnder, NO_FLOOR } from '../world/floors.ts';
import { isWalkable } from '../world/terrain.ts';
import type { Catalogue } from './catalogue.ts';
import type { Content } from './content.ts';
import type { StartOptions } from './load-options.ts';
import type { HeroPosition, StartPosition } from './game-index.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import { bodyAround, centreOf, objectBody, type BodySize } from './maps/object-bodies.ts';
import { createPropertyReader } from './properties.ts';
import { readDecimal, readInt } from './scripts/object-scripts.ts';
import { fileSource } from './scripts/scripts.ts';
import { SETTINGS_FILE } from './settings/read-settings.ts';

/**
 * Picks out the start options. Returns undefined if none is set, so that the game begins as it does for a
 * player.
 */
export function pickStartOptions({ map, at, globals, items }: StartOptions): StartOptions | undefined {
  const options = { map, at, globals, items };
  return Object.values(options).some((part) => part !== undefined) ? options : undefined;
}

const SETTINGS_LOCATION = { file: SETTINGS_FILE, line: 1 };

/** Returns the location of a start option's key, if the options come from a mode in game.json. */
export type LocateKey = (...path: readonly string[]) => Place | undefined;

/**
 * Returns a position next to an actor and facing it, so that the first button press talks to it or hits it.
 */
function findPositionBeside(loadedMap: LoadedMap, actor: Body, hero: BodySize): HeroPosition | undefined {
  const { elevation = 0 } = actor;
  const [terrain, { arena }] = [terrainAt(loadedMap, elevation)!, loadedMap];
  const middle = { ...bodyAround(centreOf(actor), hero), elevation };
  const sides: readonly [Facing, Body][] = [
    ['down', { ...middle, cellY: actor.cellY + actor.heightCells }],
    ['left', { ...middle, cellX: actor.cellX - hero.widthCells }],
    ['right', { ...middle, cellX: actor.cellX + actor.widthCells }],
    ['up', { ...middle, cellY: actor.cellY - hero.heightCells }],
  ];
  // In side view (`arena.side`), the hero can stand only to the left or the right.
  const found = sides
    .filter(([side]) => !arena.side || side === 'left' || side === 'right')
    .find(
      ([, body]) =>
        floorUnder(terrain, body) !== NO_FLOOR &&
        isWalkable(terrain, body.cellX, body.cellY, hero.widthCells, hero.heightCells),
    );
  return found && { ...found[1], facing: OPPOSITE_FACING[found[0]] };
}

export function findStartPosition(
  loadedMap: LoadedMap,
  at: StartOptions['at'],
  hero: BodySize,
  location: Place | undefined,
  diagnostics: Diagnostic[],
): HeroPosition {
  const { map, objects } = loadedMap.contents;
  const { facing } = loadedMap.hero.spec;
  const source =
    at === undefined
      ? undefined
      : (objects.find(({ object }) => typeof at === 'string' && foldName(object.name) === foldName(at)) ??
        objects.find(({ object }) => String(object.id) === String(at)));
  if (at !== undefined && source === undefined) {
    const names = [...new Set(objects.map(({ object }) => object.name))].filter((name) => name !== '');
    diagnostics.push(
      error(
        location ?? map.at,
        `There is no object "${at}" ${location ? `in ${map.at.file}` : 'here'} to start at. ${suggest(String(at), names)}`,
      ),
    );
  }
  const actor = loadedMap.events.find((event) => event.source === source && !event.spec.through);
  const centred = bodyAround(centreOf(source ? objectBody(map, source) : loadedMap.hero.spec), hero);
  return (
    (actor && findPositionBeside(loadedMap, actor.spec, hero)) ?? {
      ...centred,
      facing,
      elevation: (source ?? loadedMap.hero.spec).elevation,
    }
  );
}

function parseListOrRecord(
  { scripts }: Catalogue,
  name: string,
  type: Type,
  written: string,
  at: Place,
  diagnostics: Diagnostic[],
): Value | undefined {
  const { vocabulary } = scripts.compilation;
  const context = { vocabulary, source: fileSource(SETTINGS_FILE, ''), objects: [] };
  const value = scripts.readListOrRecord!(context, type, { type: 'string', value: written, customType: '' });
  if (typeof value !== 'string') return value;
  diagnostics.push(error(at, `The global "${name}" cannot start as "${written}": ${value}`));
  return undefined;
}

/** Records the texts in a mode's list or record, so that they count as texts to translate. */
function recordTexts({ scripts }: Catalogue, type: Type, whole: Value, at: Place): void {
  forEachLeaf(type, whole, (leafType, value) => {
    if (leafType !== TEXT) return;
    scripts.literals.push({
      type: TEXT.name,
      value,
      isHandled: false,
      property: undefined,
      library: false,
      at,
      label: '',
      ownerMap: undefined,
      diagnose: (severity, message) => ({ ...at, severity, message }),
    });
  });
}

/**
 * Parses a global's starting value as if it were a Tiled property, so that command-line text works for every
 * type.
 */
function parseGlobal(
  catalogue: Catalogue,
  name: string,
  type: Type,
  written: string,
  at: Place,
  diagnostics: Diagnostic[],
): Value | undefined {
  const { names, noun, optional, blank } = definitionOf(catalogue.scripts.compilation.vocabulary, type);
  const property = { name, type: 'string', value: written, customType: '', at } as const;
  const reader = createPropertyReader([property], '', [], []);
  const primitives: Readonly<Record<string, Value | undefined>> = {
    int: readInt(reader, name),
    decimal: readDecimal(reader, name),
    bool: reader.flag(name),
    text: literalText(written),
  };
  const value =
    primitives[type.name] ??
    (optional && foldName(written) === 'none' ? blank : names?.find(written, fileSource(SETTINGS_FILE, '')));
  const advice = names ? ` ${suggest(written, names.known())}` : '';
  if (value === undefined)
    diagnostics.push(
      error(at, `The global "${name}" cannot start as "${written}": it must be ${noun}.${advice}`),
    );
  return value;
}

function buildStartProgress(
  catalogue: Catalogue,
  { globals = {}, items = {} }: StartOptions,
  locateKey: LocateKey,
  diagnostics: Diagnostic[],
): Progress {
  const { program } = catalogue.scripts;
  const progress = createProgress(program);
  const reportError = (message: string, at: Place = SETTINGS_LOCATION): void =>
    void diagnostics.push(error(at, message));
  for (const [name, written] of Object.entries(globals)) {
    const slot = program.globals.findIndex(({ key }) => key === foldName(name));
    const known = program.globals.map((variable) => variable.name);
    const at = locateKey('globals', name) ?? SETTINGS_LOCATION;
    if (slot < 0) {
      reportError(`The game has no global "${name}" to start with. ${suggest(name, known)}`, at);
      continue;
    }
    const { type } = program.globals[slot]!;
    const parse = hasParts(type) ? parseListOrRecord : parseGlobal;
    const value = parse(catalogue, name, type, String(written), at, diagnostics) ?? null;
    if (hasParts(type) && at !== SETTINGS_LOCATION) recordTexts(catalogue, type, value, at);
    progress.globals[slot] = value;
  }
  for (const [name, count] of new Map(Object.entries(items).map(([key, value]) => [foldName(key), value]))) {
    const maxCount = catalogue.items.get(name)?.maxCount;
    if (maxCount === undefined)
      reportError(
        `The game has no item "${name}" to start with. ${suggest(name, [...catalogue.items.keys()])}`,
      );
    else if (!Number.isInteger(count) || count < 0 || count > maxCount)
      reportError(
        `The hero cannot start with ${count} of "${name}": give a whole number from 0 to ${maxCount}.`,
      );
    else if (count > 0) progress.items.push({ name, count });
  }
  return progress;
}

/** Returns the point at which start options begin play, given the position that `findStartPosition` found. */
export function resolveStartOptions(
  catalogue: Catalogue,
  options: StartOptions,
  { map, cellX, cellY, facing, elevation }: StartPosition,
  diagnostics: Diagnostic[],
  locateKey: LocateKey = () => undefined,
): ResumePoint {
  return {
    map,
    cellX,
    cellY,
    facing,
    ...(elevation && { elevation }),
    hp: 0, // 0 means full health.
    kills: 0,
    progress: buildStartProgress(catalogue, options, locateKey, diagnostics),
  };
}

/**
 * Starts a new game: in the given mode, or else from the start options that it was loaded with, or else at
 * the beginning.
 */
export function newGame(
  { data, customStart, modes }: Content,
  seed: number,
  phase: 'title' | 'playing' = 'playing',
  mode?: string,
): Game {
  const resumePoint = (mode === undefined ? undefined : modes.get(mode)) ?? customStart?.resumePoint;
  if (resumePoint === undefined) return startGame(data, seed, phase);
  const game = startFrom(data, { tick: 0, playTicks: 0, seed, random: seed }, structuredClone(resumePoint));
  for (const { name } of game.state.story.progress.items) autoEquip(game.story, name);
  refreshPanels(game);
  return game;
}
