// Makes a scene's playable data with the code that reads Tiled objects and game.json.

import type { FighterSpec } from '../combat/specs.ts';
import { bodyAround } from '../content/bodies.ts';
import { plainCatalogue, type Catalogue } from '../content/catalogue.ts';
import { castEnemy, castEvent, castPlayer, type Candidate } from '../content/classes.ts';
import { readProperties } from '../content/properties.ts';
import { readSettings } from '../content/read-settings.ts';
import type { GameData } from '../game/game.ts';
import type { Diagnostic } from '../tiled/diagnostic.ts';
import type { Property } from '../tiled/model.ts';
import type { Cell } from '../world/actor.ts';
import { isWalkable, type Terrain } from '../world/terrain.ts';
import { TILE_PX } from '../world/units.ts';
import type { EventOptions, SceneOptions } from './options.ts';
import { readPicture } from './picture.ts';

const SCENE = 'scene';

interface Setting {
  readonly terrain: Terrain;
  readonly catalogue: Catalogue;
  readonly diagnostics: Diagnostic[];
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
  const properties = Object.entries<string | number | boolean | undefined>(values).map(
    ([key, value]): Property => ({
      name: key,
      type: 'string',
      value: String(value ?? ''),
      customType: '',
      at: { file: SCENE, line: 1 },
    }),
  );
  const body = { cellX: cell.cellX, cellY: cell.cellY, widthCells: size[0], heightCells: size[1] };
  return {
    id,
    name,
    label,
    body,
    isTile: false,
    properties: readProperties(properties, label, 'error', diagnostics),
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
  const { catalogue, diagnostics } = setting;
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
    const stops = route.map(([x, y]) => bodyAround({ x, y }, who.body));
    const { spec } =
      kind === 'enemy'
        ? castEnemy(who, stops, catalogue, diagnostics)
        : castEvent(who, catalogue, diagnostics);
    return finish(setting, who, spec);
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
  const { events: _events, seed: _seed, game = {}, ...heroOptions } = options;
  const bytes = new TextEncoder().encode(JSON.stringify(game));
  const { settings } = readSettings({ path: SCENE, bytes }, diagnostics) ?? complain();
  const { terrain, hero: drawn, letters } = readPicture(text);
  const setting = { terrain, catalogue: plainCatalogue(settings), diagnostics };
  const heroValues = { facing: drawn.facing, ...heroOptions };
  const who = candidate(setting, 'player', 0, drawn, heroValues);
  const hero = finish(setting, who, castPlayer(who, setting.catalogue, diagnostics).spec);
  const events = new Map(eventSpecs(setting, letters, options).map((spec) => [spec.id, spec]));
  if (diagnostics.length > 0) complain();
  const scale = { tileWidth: TILE_PX, tileHeight: TILE_PX, originX: 0, originY: 0 };
  return {
    start: SCENE,
    screenWidthPx: settings.screen[0],
    screenHeightPx: settings.screen[1],
    rules: setting.catalogue.rules,
    levels: new Map([[SCENE, { terrain, scale, hero, events, exits: [], neighbours: [] }]]),
  };
}
