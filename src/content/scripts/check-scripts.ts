// The mistakes in a game's scripts: those that the compiler found, and those that show only once every map is read.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { nearestName, suggest } from '../../diagnostics/suggestions.ts';
import { HOLDING, SURVIVED } from '../../events/triggers.ts';
import type { GameData } from '../../game/game.ts';
import type { Use } from '../../script/compile/scope.ts';
import { foldName, offer } from '../../script/source.ts';
import type { SpawnTemplates } from '../actors/spawn-templates.ts';
import { allNamed, tellerAt, type Scripts } from './scripts.ts';

const FIGHT_QUERIES = ['count', 'count_in_room', 'hp', 'is_alert'];
const LAYER_COMMANDS = ['set_tile', 'erase_tile', 'hide_layer', 'show_layer'];

/** Each place that a property or a `transfer` spells out. */
export function scriptArrivals({ arrivals, compilation, homes }: Scripts): Scripts['arrivals'] {
  const transfers = compilation.uses.flatMap((use) => {
    const [map, place] = use.args;
    return use.command === 'transfer' && typeof map === 'string' && typeof place === 'string'
      ? [{ map: map || (homes.get(use.source) ?? ''), place, tell: tellerAt(use) }]
      : [];
  });
  return [...transfers, ...arrivals];
}

function checkArrival(
  { levels, mapPaths }: GameData,
  { map: spelling, place, tell }: Scripts['arrivals'][number],
): Diagnostic[] {
  const map = mapPaths.get(spelling) ?? spelling;
  // Why a map could not be read has been reported already.
  const places = levels.get(map)?.places;
  if (places === undefined || place === '' || places.has(place)) return [];
  const advice =
    suggest(place, [...places.keys()]) || 'Add a point with that name where the hero should arrive.';
  return [tell('error', `${map} has no object named "${place}". ${advice}`)];
}

/** A script file can run on any map, and some may not be loaded, so there a missing layer is only a warning. */
function checkLayer({ levels }: GameData, use: Use, home: string | undefined): Diagnostic[] {
  const [layer, , tile, tileset] = use.args;
  const grounds = [...levels].flatMap(([path, { ground }]) =>
    home === undefined || path === home ? [ground] : [],
  );
  const paints = use.command.endsWith('tile');
  const known = grounds.flatMap(({ layers }) =>
    [...layers].flatMap(([name, tiles]) => (tiles || !paints ? [name] : [])),
  );
  const tell = (message: string): Diagnostic[] => [
    tellerAt(use)(home === undefined ? 'warning' : 'error', message),
  ];
  const lacks = home === undefined ? 'No map has a' : 'This map has no';
  if (typeof layer === 'string' && !known.includes(layer))
    return tell(
      `${lacks} ${paints ? 'tile ' : ''}layer named "${layer}". ${suggest(layer, [...new Set(known)])}`,
    );
  if (
    typeof tile === 'number' &&
    typeof tileset === 'string' &&
    grounds.every(({ gidOf }) => gidOf(tileset, tile) === undefined)
  )
    return tell(
      `${lacks} tile ${tile} in ${tileset === '' ? 'its first tileset' : `a tileset named "${tileset}"`}. Select the tile in Tiled to see its ID.`,
    );
  return [];
}

function checkUse(scripts: Scripts, data: GameData, spawnTemplates: SpawnTemplates, use: Use): Diagnostic[] {
  const { command, args, given } = use;
  const [first] = args;
  const home = scripts.homes.get(use.source);
  const tell = tellerAt(use);
  if (LAYER_COMMANDS.includes(command)) return checkLayer(data, use, home);
  if (typeof first !== 'string') return [];
  if (command === 'hitscan' || command === 'shockwave') {
    const bullet = data.rules.bullets.find(({ name }) => foldName(name) === first);
    if (bullet && bullet.type !== command)
      return [
        tell(
          'error',
          `"${bullet.name}" is not a ${command}. Give it "type": "${command}" in game.json, or fire it with "shoot".`,
        ),
      ];
  }
  if (command !== 'spawn' || first === '') return [];
  const template = spawnTemplates.get(first);
  if (template === undefined)
    return [tell('error', `"${first}" cannot be spawned. Name a class from an .event file.`)];
  return given
    .filter((key) => template.fixed.includes(key))
    .map((key) =>
      tell(
        'error',
        `"spawn" cannot change "${key}", which is one of the engine's own properties. Declare another class that has it.`,
      ),
    );
}

/** A signal may be meant for a map that is not made yet, so only one that is a slip from its partner is mentioned. */
function checkSignals(scripts: Scripts): Diagnostic[] {
  const signals = allNamed(scripts).filter(({ type, value }) => type === 'signal' && value !== '');
  const namesOf = (answered: boolean): Set<string> =>
    new Set(
      signals.flatMap((one) =>
        one.answered === answered && typeof one.value === 'string' ? [one.value] : [],
      ),
    );
  const [sent, heard] = [namesOf(false).add(SURVIVED), namesOf(true)];
  return signals.flatMap(({ value, answered, home, tell }) => {
    const hearers =
      answered || home === undefined ? [] : signals.filter((one) => one.answered && one.value === value);
    if (hearers.length > 0 && hearers.every((one) => one.home !== undefined && one.home !== home))
      return [
        tell(
          'warning',
          `A signal stays on its map, and this one is answered only on ${hearers[0]!.home}. To reach another map, set a global.`,
        ),
      ];
    const partners = answered ? sent : heard;
    const near = typeof value === 'string' && !partners.has(value) && offer(nearestName, value, partners);
    const lonely =
      typeof value === 'string' && `Nothing ${answered ? 'sends' : 'answers'} the signal "${value}".`;
    return near ? [tell('warning', lonely + near)] : [];
  });
}

/** While a handler holds the hero, nobody fights, so no fight can come to an end. */
function checkWaits({ program, compilation: { uses } }: Scripts): Diagnostic[] {
  const handlers = program.scripts
    .flatMap((script) => script.handlers)
    .filter(({ trigger }) => HOLDING.has(trigger));
  const holding = new Set(handlers.map(({ routine }) => program.routines[routine]));
  for (const { command, routine } of uses)
    if (command === 'release' || command === 'hold') holding.delete(routine);
  return uses
    .filter(
      ({ awaited, command, routine }) => awaited && FIGHT_QUERIES.includes(command) && holding.has(routine),
    )
    .map((use) =>
      tellerAt(use)(
        'warning',
        'This handler holds the hero and stops the fighting, so this may never come true. Put "release" before it.',
      ),
    );
}

export function checkScripts(
  scripts: Scripts,
  data: GameData,
  spawnTemplates: SpawnTemplates,
  diagnostics: Diagnostic[],
): void {
  const { problems, uses } = scripts.compilation;
  const inOrder = problems.toSorted((a, b) => a.line - b.line || a.column - b.column);
  const found = [
    ...inOrder.map((problem) => tellerAt(problem)('error', problem.message)),
    ...uses.flatMap((use) => checkUse(scripts, data, spawnTemplates, use)),
    ...scriptArrivals(scripts).flatMap((arrival) => checkArrival(data, arrival)),
    ...checkSignals(scripts),
    ...checkWaits(scripts),
  ];
  for (const one of found) diagnostics.push(one);
}
