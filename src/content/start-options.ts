// Starting somewhere other than at the beginning: `play`, `run` and the test kit take the same options.

import { error, type Diagnostic, type Place as Line } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import { createProgress } from '../events/cast.ts';
import { takeInHand } from '../events/inventory.ts';
import type { Milestone, Progress } from '../events/state.ts';
import { startFrom, startGame } from '../game/enter.ts';
import type { Game } from '../game/game.ts';
import { BEHIND, type Facing } from '../geometry/directions.ts';
import { foldName } from '../script/source.ts';
import { literalText } from '../script/text.ts';
import type { Value } from '../script/values.ts';
import type { Body } from '../world/actor.ts';
import { isWalkable } from '../world/terrain.ts';
import type { Catalogue } from './catalogue.ts';
import type { Content, StartOptions } from './content.ts';
import { bodyAround, bodyOf, centreOf, type Size } from './maps/bodies.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import { readProperties } from './properties.ts';
import { readDecimal, readInt } from './scripts/object-scripts.ts';
import { fileSource } from './scripts/scripts.ts';
import { SETTINGS_FILE } from './settings/read-settings.ts';

/** None where nothing is asked for, and the game begins as it does for a player. */
export function openingOf({ map, at, globals, items }: StartOptions): StartOptions | undefined {
  const opening = { map, at, globals, items };
  return Object.values(opening).some((part) => part !== undefined) ? opening : undefined;
}

type Place = Body & { readonly facing: Facing };

const IN_SETTINGS = { file: SETTINGS_FILE, line: 1 };

/** The line of one of an opening's keys, if it is written in game.json. */
type LineOf = (...path: readonly string[]) => Line | undefined;

/** Next to an actor and facing it, so that the first press talks to it or strikes it. */
function beside({ terrain, arena }: LoadedMap, actor: Body, hero: Size): Place | undefined {
  const middle = bodyAround(centreOf(actor), hero);
  const sides: readonly [Facing, Body][] = [
    ['down', { ...middle, cellY: actor.cellY + actor.heightCells }],
    ['left', { ...middle, cellX: actor.cellX - hero.widthCells }],
    ['right', { ...middle, cellX: actor.cellX + actor.widthCells }],
    ['up', { ...middle, cellY: actor.cellY - hero.heightCells }],
  ];
  const found = sides
    .filter(([side]) => !arena.side || side === 'left' || side === 'right')
    .find(([, body]) => isWalkable(terrain, body.cellX, body.cellY, hero.widthCells, hero.heightCells));
  return found && { ...found[1], facing: BEHIND[found[0]] };
}

function placeOf(
  stage: LoadedMap,
  at: StartOptions['at'],
  hero: Size,
  line: Line | undefined,
  diagnostics: Diagnostic[],
): Place {
  const { map, objects } = stage.contents;
  const { facing } = stage.hero.spec;
  const source =
    at === undefined
      ? undefined
      : (objects.find(({ object }) => typeof at === 'string' && foldName(object.name) === foldName(at)) ??
        objects.find(({ object }) => String(object.id) === String(at)));
  if (at !== undefined && source === undefined) {
    const names = [...new Set(objects.map(({ object }) => object.name))].filter((name) => name !== '');
    diagnostics.push(
      error(
        line ?? map.at,
        `There is no object "${at}" ${line ? `in ${map.at.file}` : 'here'} to start at. ${suggest(String(at), names)}`,
      ),
    );
  }
  const actor = stage.events.find((one) => one.source === source && !one.spec.through);
  const on = bodyAround(centreOf(source ? bodyOf(map, source) : stage.hero.spec), hero);
  return (actor && beside(stage, actor.spec, hero)) ?? { ...on, facing };
}

/** The value is read as a property in Tiled would be, so the command line's text will do for any type. */
function valueOf(
  catalogue: Catalogue,
  name: string,
  type: string,
  given: string,
  at: Line,
  diagnostics: Diagnostic[],
): Value | undefined {
  const { names, noun, optional, blank } = catalogue.scripts.compilation.vocabulary.types.get(type)!;
  const property = { name, type: 'string', value: given, customType: '', at } as const;
  const reader = readProperties([property], '', [], []);
  const plain: Readonly<Record<string, Value | undefined>> = {
    int: readInt(reader, name),
    decimal: readDecimal(reader, name),
    bool: reader.flag(name),
    text: literalText(given),
  };
  const value =
    plain[type] ??
    (optional && foldName(given) === 'none' ? blank : names?.find(given, fileSource(SETTINGS_FILE, '')));
  const advice = names ? ` ${suggest(given, names.known())}` : '';
  if (value === undefined)
    diagnostics.push(
      error(at, `The global "${name}" cannot start as "${given}": it must be ${noun}.${advice}`),
    );
  return value;
}

function progressOf(
  catalogue: Catalogue,
  { globals = {}, items = {} }: StartOptions,
  lineOf: LineOf,
  diagnostics: Diagnostic[],
): Progress {
  const { program } = catalogue.scripts;
  const progress = createProgress(program);
  const refuse = (message: string, at: Line = IN_SETTINGS): void => void diagnostics.push(error(at, message));
  for (const [name, given] of Object.entries(globals)) {
    const slot = program.globals.findIndex(({ key }) => key === foldName(name));
    const known = program.globals.map((one) => one.name);
    const at = lineOf('globals', name) ?? IN_SETTINGS;
    if (slot < 0) refuse(`The game has no global "${name}" to start with. ${suggest(name, known)}`, at);
    else
      progress.globals[slot] =
        valueOf(catalogue, name, program.globals[slot]!.type, String(given), at, diagnostics) ?? null;
  }
  for (const [name, count] of new Map(Object.entries(items).map(([key, value]) => [foldName(key), value]))) {
    const most = catalogue.items.get(name)?.most;
    if (most === undefined)
      refuse(`The game has no item "${name}" to start with. ${suggest(name, [...catalogue.items.keys()])}`);
    else if (!Number.isInteger(count) || count < 0 || count > most)
      refuse(`The hero cannot start with ${count} of "${name}": give a whole number from 0 to ${most}.`);
    else if (count > 0) progress.items.push({ name, count });
  }
  return progress;
}

/** `map` is the true path of the stage. */
export function planOpening(
  catalogue: Catalogue,
  opening: StartOptions,
  [map, stage]: readonly [string, LoadedMap],
  hero: Size,
  diagnostics: Diagnostic[],
  lineOf: LineOf = () => undefined,
): Milestone {
  const { cellX, cellY, facing } = placeOf(stage, opening.at, hero, lineOf('at'), diagnostics);
  return {
    map,
    cellX,
    cellY,
    facing,
    hp: 0,
    kills: 0,
    progress: progressOf(catalogue, opening, lineOf, diagnostics),
  };
}

/** A new game: of a mode, or else from its opening if it was loaded with one. */
export function newGame(
  { data, opening, modes }: Content,
  seed: number,
  phase: 'title' | 'playing' = 'playing',
  mode?: string,
): Game {
  const milestone = (mode === undefined ? undefined : modes.get(mode)) ?? opening?.milestone;
  if (milestone === undefined) return startGame(data, seed, phase);
  const game = startFrom(data, { tick: 0, seed, random: seed }, structuredClone(milestone));
  for (const { name } of game.state.story.progress.items) takeInHand(game.story, name);
  return game;
}
