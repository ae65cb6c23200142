// A lint check for exits and events that the hero can never reach. It follows every exit and transfer from
// the start.

import { terrainAt } from '../../combat/elevation.ts';
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { arrivalElevation } from '../../events/commands/elevations.ts';
import { spotX, spotY } from '../../events/spots.ts';
import { levelOf } from '../../game/game.ts';
import type { Program } from '../../script/program.ts';
import type { PlacedActor } from '../actors/place-actors.ts';
import type { Content } from '../content.ts';
import { canHeroTouch } from '../maps/build-level.ts';
import { bodyAround } from '../maps/object-bodies.ts';
import { objectLabel } from '../maps/object-label.ts';
import { allLiterals, type ScriptLiteral } from '../scripts/scripts.ts';
import { usesOnOthers, usesOnSelf, WALK_COMMANDS, type CommandsUsed } from './commands-used.ts';
import { createReachableArea, type Arrival, type ReachableArea } from './reachable-cells.ts';

const PROXIMITY_TRIGGERS = ['talk', 'touch', 'contact'];
/** Commands that can take the hero where they cannot walk. */
const SHORTCUT_COMMANDS = ['place', 'jump', 'jump_to', 'set_elevation'];
const MOVE_COMMANDS = [...WALK_COMMANDS, 'place', 'knock_back', 'dash', 'jump', 'jump_to'];
/**
 * Commands that can stop an event from blocking the way. `set_max_hp` counts because an event with HP can be
 * destroyed.
 */
const UNBLOCKING_COMMANDS = [...MOVE_COMMANDS, 'remove', 'set_max_hp'];

/** What the search knows about one map. */
interface MapSearch {
  readonly reachable: ReachableArea;
  /** A script may put the hero anywhere on this map. */
  readonly canTeleport: boolean;
  /** The events that do nothing unless the hero reaches them. */
  readonly mustBeReached: ReadonlySet<PlacedActor>;
}

function namesOf(literals: readonly ScriptLiteral[], type: string): string[] {
  return literals.flatMap((literal) =>
    literal.type === type && typeof literal.value === 'string' && literal.value ? [literal.value] : [],
  );
}

/**
 * Returns whether an event always blocks the way: it cannot be destroyed, moved, removed or walked through.
 */
function isPermanentObstacle(
  { scripts }: Program,
  commandsUsed: CommandsUsed,
  { spec, scripted }: PlacedActor,
): boolean {
  const pages = scripts[scripted?.script ?? -1]?.pages ?? [{ when: undefined, settings: new Map() }];
  return (
    spec.role === 'prop' &&
    spec.hp === 0 &&
    !spec.through &&
    pages.some(({ when }) => when === undefined) &&
    !pages.some(({ settings }) => settings.has('absent') || settings.has('through')) &&
    !usesOnSelf(commandsUsed(scripted?.script), UNBLOCKING_COMMANDS)
  );
}

/**
 * Returns whether the hero must walk to an event to trigger it. That is not so if it moves or can be shot.
 */
function needsHeroNearby(
  { scripts }: Program,
  commandsUsed: CommandsUsed,
  { spec, scripted }: PlacedActor,
): boolean {
  const triggers = scripts[scripted?.script ?? -1]?.handlers.map(({ trigger }) => trigger) ?? [];
  return (
    spec.role === 'prop' &&
    spec.track.length === 0 &&
    triggers.some((trigger) => PROXIMITY_TRIGGERS.includes(trigger)) &&
    !triggers.includes('hit') &&
    !usesOnSelf(commandsUsed(scripted?.script), MOVE_COMMANDS)
  );
}

function createMapSearch(
  { data, maps, catalogue }: Content,
  commandsUsed: CommandsUsed,
  map: string,
): MapSearch {
  const { program } = data;
  const level = levelOf(data, map);
  const { events } = maps.get(map)!;
  const mentionedClasses = new Set(namesOf(allLiterals(catalogue.scripts), 'class'));
  // If anything is spawned, it may be of any class that a script mentions, so their commands count too.
  const spawnedUses = (uses: ReturnType<CommandsUsed>): ReturnType<CommandsUsed> =>
    uses.some(({ command }) => command === 'spawn')
      ? [...program.classes].flatMap(([name, script]) =>
          mentionedClasses.has(name) ? commandsUsed(script) : [],
        )
      : [];
  const heroUses = commandsUsed(program.heroScript);
  const mapUses = [...new Set(events.map(({ scripted }) => scripted?.script))]
    .flatMap(commandsUsed)
    .concat(heroUses);
  const uses = [...mapUses, ...spawnedUses(mapUses)];
  const literals = allLiterals(catalogue.scripts).filter(({ ownerMap = map }) => ownerMap === map);
  const hideableLayers = namesOf(literals, 'layer').filter((layer) => level.ground.layers.has(layer));
  const obstaclesStayPut = !level.side && !usesOnOthers(uses, UNBLOCKING_COMMANDS);
  const obstacles = events
    .filter((event) => obstaclesStayPut && isPermanentObstacle(program, commandsUsed, event))
    .map(({ spec }) => spec);
  // Another script may walk a named event over to the hero.
  const mayBeMoved = ({ spec }: PlacedActor): boolean =>
    spec.name !== '' && usesOnOthers(uses, MOVE_COMMANDS);
  return {
    reachable: createReachableArea(level, levelOf(data, data.start).hero, hideableLayers, obstacles),
    canTeleport: usesOnOthers(uses, SHORTCUT_COMMANDS) || usesOnSelf(heroUses, SHORTCUT_COMMANDS),
    mustBeReached: new Set(
      events.filter((event) => needsHeroNearby(program, commandsUsed, event) && !mayBeMoved(event)),
    ),
  };
}

/**
 * Returns where a script that mentions these maps and places may send the hero. `currentMaps` are the maps
 * that it may run on.
 */
function arrivalsOf(
  { data }: Content,
  literals: readonly ScriptLiteral[],
  currentMaps: readonly string[],
): [string, Arrival][] {
  const maps = namesOf(literals, 'map').map((path) => data.mapPaths.get(path)!);
  const places = namesOf(literals, 'place');
  const { hero } = levelOf(data, data.start);
  // A script with exactly one map and one place is a door, so its destination is known.
  const isDoor = maps.length === 1 && places.length === 1;
  return [...new Set([...maps, ...(isDoor ? [] : currentMaps)])].flatMap((map) => {
    const level = levelOf(data, map);
    const cells = places.flatMap((place): Arrival[] => {
      const spot = level.places.get(place);
      if (spot === undefined) return [];
      return [
        {
          ...bodyAround({ x: spotX(spot), y: spotY(spot) }, hero),
          elevation: arrivalElevation(level, place),
        },
      ];
    });
    // A transfer that names no place arrives at the map's player object.
    if (maps.includes(map) && !(isDoor && cells.length > 0)) cells.push(level.hero);
    return cells.map((cell): [string, Arrival] => [map, cell]);
  });
}

/**
 * Searches outward from every starting point, and returns the result for each map that the hero can enter.
 */
function explore(content: Content, commandsUsed: CommandsUsed): Map<string, MapSearch> {
  const { data, maps, catalogue } = content;
  const literals = allLiterals(catalogue.scripts).filter(({ type }) => type === 'map' || type === 'place');
  const inScriptFiles = literals.filter(({ ownerMap }) => ownerMap === undefined);
  const searches = new Map<string, MapSearch>();
  const changed = new Set<string>();
  /** Enters a map at a cell or, with no cell, by its edges. */
  const enter = (map: string, cell?: Arrival): void => {
    if (!searches.has(map)) searches.set(map, createMapSearch(content, commandsUsed, map));
    const { reachable } = searches.get(map)!;
    if (cell ? reachable.enter(cell) : reachable.enterByEdges()) changed.add(map);
  };
  const propagate = (): void => {
    for (const map of changed) {
      changed.delete(map);
      const { reachable, canTeleport, mustBeReached } = searches.get(map)!;
      const { exits, neighbours } = levelOf(data, map);
      const mapLiterals = literals.filter(({ ownerMap }) => ownerMap === map);
      for (const exit of exits) if (canTeleport || reachable.canTouchExit(exit)) enter(exit.to.map, exit.to);
      for (const neighbour of neighbours) enter(neighbour.map);
      const triggerable = maps
        .get(map)!
        .events.filter(
          (event) => canTeleport || !mustBeReached.has(event) || reachable.canInteractWith(event.spec),
        );
      const scripts = triggerable.map(({ scripted }) =>
        mapLiterals.filter(({ label }) => label === scripted?.label),
      );
      for (const scriptLiterals of [inScriptFiles, ...scripts])
        for (const arrival of arrivalsOf(content, scriptLiterals, [map])) enter(...arrival);
    }
  };
  enter(data.start, levelOf(data, data.start).hero);
  for (const start of content.modes.values()) enter(start.map, start);
  propagate();
  // A map that has a player object, and that nothing leads to, is assumed to be played on its own.
  const destinations = new Set([
    ...[...data.levels].flatMap(([sourceMap, { exits }]) =>
      exits.flatMap(({ to }) => (to.map === sourceMap ? [] : to.map)),
    ),
    ...namesOf(literals, 'map').map((path) => data.mapPaths.get(path)),
  ]);
  for (const [map, { hero }] of maps)
    if (hero.source && !destinations.has(map) && !searches.has(map)) enter(map, hero.spec);
  propagate();
  return searches;
}

export function findUnreachable(content: Content, commandsUsed: CommandsUsed): Diagnostic[] {
  const { data, maps } = content;
  // Without a player object, the hero's intended starting point is unknown.
  if (maps.get(data.start)!.hero.source === undefined) return [];
  const { hero } = levelOf(data, data.start);
  return [...explore(content, commandsUsed)].flatMap(([map, { reachable, canTeleport, mustBeReached }]) => {
    const { exits: mapExits, terrain, arena } = maps.get(map)!;
    // The loader has already warned about any exit that lies in a wall, except in side view (`arena.side`).
    const exits = mapExits.filter(
      ({ area }) =>
        !reachable.canTouchExit(area) &&
        (arena.side || canHeroTouch(terrainAt({ terrain }, area.elevation ?? 0)!, area, hero)),
    );
    const unreachable = canTeleport
      ? []
      : [...exits, ...[...mustBeReached].filter(({ spec }) => !reachable.canInteractWith(spec))];
    return unreachable.map(({ source }) => {
      const message = `${objectLabel(source!.object)}: the hero cannot reach it from anywhere that they enter this map. Open a way that is as wide as they are, or move it.`;
      return warning(source!.object.at, message);
    });
  });
}
