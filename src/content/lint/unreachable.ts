// Follows the hero from the start, through every exit and transfer, to find what they can never come to.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { spotX, spotY } from '../../events/spots.ts';
import { levelOf } from '../../game/game.ts';
import type { Program } from '../../script/program.ts';
import type { Cell } from '../../world/actor.ts';
import type { Placed } from '../actors/place-actors.ts';
import type { Content } from '../content.ts';
import { bodyAround } from '../maps/bodies.ts';
import { canTouch } from '../maps/link-levels.ts';
import { objectLabel } from '../maps/object-label.ts';
import { allNamed, type Named } from '../scripts/scripts.ts';
import { doesItself, doesToOthers, WALKS, type Deeds } from './commands-used.ts';
import { rangeOf, type Range } from './reachable-cells.ts';

const BY_MEETING = ['talk', 'touch', 'contact'];
const MOVES = [...WALKS, 'place', 'knock_back'];
/** With an HP, an event can be broken. */
const CLEARS_THE_WAY = [...MOVES, 'remove', 'set_max_hp'];

interface Visit {
  readonly range: Range;
  /** A script may put the hero anywhere on it. */
  readonly isFree: boolean;
  /** The events that do nothing unless the hero comes to them. */
  readonly waiting: ReadonlySet<Placed>;
}

function namesOf(named: readonly Named[], type: string): string[] {
  return named.flatMap((one) =>
    one.type === type && typeof one.value === 'string' && one.value ? [one.value] : [],
  );
}

function isFixture({ scripts }: Program, deeds: Deeds, { spec, scripted }: Placed): boolean {
  const pages = scripts[scripted?.script ?? -1]?.pages ?? [{ when: undefined, settings: new Map() }];
  return (
    spec.role === 'prop' &&
    spec.hp === 0 &&
    !spec.through &&
    pages.some(({ when }) => when === undefined) &&
    !pages.some(({ settings }) => settings.has('absent') || settings.has('through')) &&
    !doesItself(deeds(scripted?.script), CLEARS_THE_WAY)
  );
}

/** One that can be shot, or that moves, need not be come to. */
function isWaiting({ scripts }: Program, deeds: Deeds, { spec, scripted }: Placed): boolean {
  const triggers = scripts[scripted?.script ?? -1]?.handlers.map(({ trigger }) => trigger) ?? [];
  return (
    spec.role === 'prop' &&
    spec.track.length === 0 &&
    triggers.some((trigger) => BY_MEETING.includes(trigger)) &&
    !triggers.includes('hit') &&
    !doesItself(deeds(scripted?.script), MOVES)
  );
}

function visit({ data, maps, catalogue }: Content, deeds: Deeds, map: string): Visit {
  const { program } = data;
  const level = levelOf(data, map);
  const { events } = maps.get(map)!;
  const classes = new Set(namesOf(allNamed(catalogue.scripts), 'class'));
  const spawned = (uses: ReturnType<Deeds>): ReturnType<Deeds> =>
    uses.some(({ command }) => command === 'spawn')
      ? [...program.classes].flatMap(([name, script]) => (classes.has(name) ? deeds(script) : []))
      : [];
  const heros = deeds(program.heroScript);
  const own = [...new Set(events.map(({ scripted }) => scripted?.script))].flatMap(deeds).concat(heros);
  const uses = [...own, ...spawned(own)];
  const named = allNamed(catalogue.scripts).filter(({ home = map }) => home === map);
  const layers = namesOf(named, 'layer').filter((layer) => level.ground.layers.has(layer));
  const isStill = !level.side && !doesToOthers(uses, CLEARS_THE_WAY);
  const fixtures = events.filter((one) => isStill && isFixture(program, deeds, one)).map(({ spec }) => spec);
  // Another script may walk a named event over to the hero.
  const mayBeLed = ({ spec }: Placed): boolean => spec.name !== '' && doesToOthers(uses, MOVES);
  return {
    range: rangeOf(level, levelOf(data, data.start).hero, layers, fixtures),
    isFree: doesToOthers(uses, ['place']) || doesItself(heros, ['place']),
    waiting: new Set(events.filter((one) => isWaiting(program, deeds, one) && !mayBeLed(one))),
  };
}

/** Where a script that names these maps and places may send the hero. `homes` are the maps that it may run on. */
function arrivalsOf({ data }: Content, named: readonly Named[], homes: readonly string[]): [string, Cell][] {
  const maps = namesOf(named, 'map').map((path) => data.mapPaths.get(path)!);
  const places = namesOf(named, 'place');
  const { hero } = levelOf(data, data.start);
  // One of each is a door, and says just where it leads.
  const isExact = maps.length === 1 && places.length === 1;
  return [...new Set([...maps, ...(isExact ? [] : homes)])].flatMap((map) => {
    const level = levelOf(data, map);
    const spots = places.flatMap((place) => level.places.get(place) ?? []);
    const cells = spots.map((spot) => bodyAround({ x: spotX(spot), y: spotY(spot) }, hero));
    if (maps.includes(map) && !(isExact && cells.length > 0)) cells.push(level.hero);
    return cells.map((cell): [string, Cell] => [map, cell]);
  });
}

function explore(content: Content, deeds: Deeds): Map<string, Visit> {
  const { data, maps, catalogue } = content;
  const named = allNamed(catalogue.scripts).filter(({ type }) => type === 'map' || type === 'place');
  const inFiles = named.filter(({ home }) => home === undefined);
  const visits = new Map<string, Visit>();
  const changed = new Set<string>();
  const enter = (map: string, at?: Cell): void => {
    if (!visits.has(map)) visits.set(map, visit(content, deeds, map));
    const { range } = visits.get(map)!;
    if (at ? range.enter(at) : range.enterByEdges()) changed.add(map);
  };
  const spread = (): void => {
    for (const map of changed) {
      changed.delete(map);
      const { range, isFree, waiting } = visits.get(map)!;
      const { exits, neighbours } = levelOf(data, map);
      const here = named.filter(({ home }) => home === map);
      for (const exit of exits) if (isFree || range.touches(exit)) enter(exit.to.map, exit.to);
      for (const neighbour of neighbours) enter(neighbour.map);
      const able = maps
        .get(map)!
        .events.filter((one) => isFree || !waiting.has(one) || range.meets(one.spec));
      const scripts = able.map(({ scripted }) => here.filter(({ label }) => label === scripted?.label));
      for (const own of [inFiles, ...scripts])
        for (const arrival of arrivalsOf(content, own, [map])) enter(...arrival);
    }
  };
  enter(data.start, levelOf(data, data.start).hero);
  for (const start of content.modes.values()) enter(start.map, start);
  spread();
  // A map with a player that nothing names is played by itself.
  const led = new Set([
    ...[...data.levels].flatMap(([home, { exits }]) =>
      exits.flatMap(({ to }) => (to.map === home ? [] : to.map)),
    ),
    ...namesOf(named, 'map').map((path) => data.mapPaths.get(path)),
  ]);
  for (const [map, { hero }] of maps)
    if (hero.source && !led.has(map) && !visits.has(map)) enter(map, hero.spec);
  spread();
  return visits;
}

export function findUnreachable(content: Content, deeds: Deeds): Diagnostic[] {
  const { data, maps } = content;
  // Without a player, there is no telling where the author means the hero to be.
  if (maps.get(data.start)!.hero.source === undefined) return [];
  const { hero } = levelOf(data, data.start);
  return [...explore(content, deeds)].flatMap(([map, { range, isFree, waiting }]) => {
    const { doorways, terrain, arena } = maps.get(map)!;
    // The loader has spoken of an exit that lies in a wall.
    const exits = doorways.filter(
      ({ area }) => !range.touches(area) && (arena.side || canTouch(terrain, area, hero)),
    );
    const lost = isFree ? [] : [...exits, ...[...waiting].filter(({ spec }) => !range.meets(spec))];
    return lost.map(({ source }) => {
      const message = `${objectLabel(source!.object)}: the hero cannot reach it from anywhere that they enter this map. Open a way that is as wide as they are, or move it.`;
      return warning(source!.object.at, message);
    });
  });
}
