// Makes a scene's playable data with the code that reads Tiled objects and game.json.

import type { FighterSpec } from '../combat/specs.ts';
import { bodyAround } from '../content/bodies.ts';
import { plainCatalogue, type Catalogue } from '../content/catalogue.ts';
import {
  castEnemy,
  castEvent,
  castPlayer,
  createFactions,
  sideways,
  type Candidate,
} from '../content/classes.ts';
import { USUAL_PLATFORM_SPEED } from '../content/place-actors.ts';
import { readProperties, type PropertyReader } from '../content/properties.ts';
import { readSettings } from '../content/read-settings.ts';
import { toMilli } from '../content/rules.ts';
import { FASTEST_WALK_PX } from '../content/setting-values.ts';
import { planSurvival } from '../content/survival-plan.ts';
import type { GameData } from '../game/game.ts';
import type { Diagnostic } from '../tiled/diagnostic.ts';
import type { Property } from '../tiled/model.ts';
import type { Cell } from '../world/actor.ts';
import { isWalkable, type Terrain } from '../world/terrain.ts';
import { CELL_PX, TILE_PX } from '../world/units.ts';
import type { EventOptions, SceneOptions } from './options.ts';
import { readPicture } from './picture.ts';

const SCENE = 'scene';

interface Setting {
  readonly terrain: Terrain;
  readonly side: boolean;
  readonly catalogue: Catalogue;
  readonly diagnostics: Diagnostic[];
}

function propertiesOf(
  values: Readonly<Record<string, string | number | boolean | undefined>>,
  label: string,
  diagnostics: Diagnostic[],
): PropertyReader {
  const at = { file: SCENE, line: 1 };
  const properties = Object.entries(values).map(([name, value]): Property => ({
    name,
    type: 'string',
    value: String(value ?? ''),
    customType: '',
    at,
  }));
  return readProperties(properties, label, [], diagnostics);
}

function candidate(
  { diagnostics }: Setting,
  name: string,
  id: number,
  drawn: Cell | undefined,
  { at, size = [2, 2], ...values }: Pick<EventOptions, 'at' | 'size'>,
): Candidate {
  const label = `"${name}"`;
  const cell = at === undefined ? drawn : { cellX: at[0], cellY: at[1] };
  if (cell === undefined) throw new Error(`Scene: ${label} is not in the picture. Draw it, or give it "at".`);
  if (![cell.cellX, cell.cellY, ...size].every(Number.isInteger) || Math.min(...size) < 1) {
    throw new Error(`Scene: ${label} needs whole cells for "at" and "size".`);
  }
  const body = { cellX: cell.cellX, cellY: cell.cellY, widthCells: size[0], heightCells: size[1] };
  return {
    id,
    name,
    label,
    body,
    isTile: false,
    properties: propertiesOf(values, label, diagnostics),
  };
}

function finish<Spec extends FighterSpec>({ terrain }: Setting, who: Candidate, spec: Spec): Spec {
  who.properties.warnOfUnknown(() => false);
  if (
    spec.role !== 'prop' &&
    !isWalkable(terrain, spec.cellX, spec.cellY, spec.widthCells, spec.heightCells)
  ) {
    throw new Error(`Scene: ${who.label} overlaps a wall or the edge of the picture.`);
  }
  return spec;
}

function eventSpecs(
  setting: Setting,
  letters: readonly (Cell & { name: string })[],
  options: SceneOptions,
): FighterSpec[] {
  const { side, catalogue, diagnostics } = setting;
  const factions = createFactions();
  const table = new Map(Object.entries(options.events ?? {}));
  const undrawn = [...table.keys()].filter((name) => !letters.some((letter) => letter.name === name));
  const chosenIds = new Set([...table.values()].map(({ id }) => id));
  let lastId = 0;
  const freeId = (): number => (chosenIds.has(++lastId) ? freeId() : lastId);
  const cast = (name: string, drawn: Cell | undefined): FighterSpec => {
    const {
      class: kind = /^[a-z]/.test(name) ? 'enemy' : 'event',
      id = freeId(),
      route = [],
      ...rest
    } = table.get(name) ?? {};
    const who = candidate(setting, name, id, drawn, rest);
    if (kind === 'enemy') {
      const stops = route.map(([x, y]) => bodyAround({ x, y }, who.body));
      const { spec } = castEnemy(who, stops, factions, catalogue, diagnostics);
      return finish(setting, who, side ? sideways(spec) : spec);
    }
    const { spec } = castEvent(who, catalogue, diagnostics);
    if (!side) return finish(setting, who, spec);
    const track = route.map(([x, y]) => ({ x: Math.round(x * CELL_PX), y: Math.round(y * CELL_PX) }));
    const speed = toMilli(who.properties.amount('speed', 0, FASTEST_WALK_PX) ?? USUAL_PLATFORM_SPEED);
    return finish(setting, who, { ...spec, track, speed });
  };
  const specs = [
    ...letters.map((letter) => cast(letter.name, letter)),
    ...undrawn.map((name) => cast(name, undefined)),
  ];
  const sorted = specs.toSorted((a, b) => a.id - b.id);
  const clash = sorted.find(({ id }, i) => !Number.isInteger(id) || id < 1 || id === sorted[i - 1]?.id);
  if (clash)
    throw new Error(
      `Scene: "${clash.name}" has the ID ${clash.id}. Each event needs its own whole number from 1.`,
    );
  return sorted;
}

/** In a test even a warning is a mistake, so any diagnostic throws. */
export function sceneData(text: string, options: SceneOptions): GameData {
  const diagnostics: Diagnostic[] = [];
  const complain = (): never => {
    throw new Error(`Scene: ${diagnostics.map(({ message }) => message).join('\n')}`);
  };
  const { events: _events, seed: _seed, game = {}, map = {}, rooms: areas = [], ...heroOptions } = options;
  const bytes = new TextEncoder().encode(JSON.stringify(game));
  const placed = readSettings({ path: SCENE, bytes }, diagnostics) ?? complain();
  const { settings } = placed;
  const mapProperties = propertiesOf(map, 'The map', diagnostics);
  const side = mapProperties.choice('view', ['top', 'side']) === 'side';
  const { terrain, hero: drawn, letters } = readPicture(text);
  const setting = { terrain, side, catalogue: plainCatalogue(placed, diagnostics), diagnostics };
  const heroValues = { facing: drawn.facing, ...heroOptions };
  const who = candidate(setting, 'player', 0, drawn, heroValues);
  const hero = finish(setting, who, castPlayer(who, setting.catalogue, diagnostics).spec);
  const events = new Map(eventSpecs(setting, letters, options).map((spec) => [spec.id, spec]));
  const survival = planSurvival(mapProperties, [...events.values()], setting.catalogue, diagnostics);
  mapProperties.warnOfUnknown(() => false);
  if (diagnostics.length > 0) complain();
  const rooms = areas.map(([cellX, cellY, widthCells, heightCells]) => ({
    cellX,
    cellY,
    widthCells,
    heightCells,
  }));
  const lastId = Math.max(0, ...events.keys());
  const scale = { tileWidth: TILE_PX, tileHeight: TILE_PX, originX: 0, originY: 0 };
  return {
    start: SCENE,
    screenWidthPx: settings.screen[0],
    screenHeightPx: settings.screen[1],
    rules: setting.catalogue.rules,
    levels: new Map([
      [SCENE, { terrain, scale, hero, events, exits: [], neighbours: [], side, rooms, survival, lastId }],
    ]),
  };
}
