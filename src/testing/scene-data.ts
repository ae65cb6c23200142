// Makes a scene's playable data with the code that reads Tiled objects and game.json.

import { terrainAt } from '../combat/elevation.ts';
import type { EntitySpec } from '../combat/specs.ts';
import {
  buildEnemy,
  buildEvent,
  buildPlayer,
  facingSideways,
  type ActorSource,
} from '../content/actors/build-actors.ts';
import { buildSpawnTemplates } from '../content/actors/spawn-templates.ts';
import { setHeroStats } from '../content/actors/stats.ts';
import { createBaseCatalogue, type Catalogue } from '../content/catalogue.ts';
import { createGameData } from '../content/game-data.ts';
import { bodyAround } from '../content/maps/object-bodies.ts';
import { indexObjects, type ObjectIndex } from '../content/maps/object-index.ts';
import { planSurvival } from '../content/maps/survival-plan.ts';
import { NO_TILES } from '../content/maps/tile-index.ts';
import { createPropertyReader, type PropertyReader } from '../content/properties.ts';
import { checkArrivals, checkByOwner, checkSignals } from '../content/scripts/check-references.ts';
import { buildObjectScript, classProperties } from '../content/scripts/object-scripts.ts';
import { collectReferences, countFindings } from '../content/scripts/references.ts';
import { checkFormula } from '../content/settings/formula.ts';
import { checkPauseMenu } from '../content/settings/pause-menu.ts';
import { readSettings } from '../content/settings/read-settings.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import { spotOf } from '../events/spots.ts';
import type { ScriptedObject } from '../events/story.ts';
import { NO_TILE_LAYERS } from '../events/tiles/layers.ts';
import type { GameData } from '../game/game.ts';
import { addAsciiLevels } from '../probes/ascii-levels.ts';
import { createIdSource, parseAsciiMap } from '../probes/ascii-map.ts';
import { compileScriptText } from '../probes/script-text.ts';
import { compileFiles } from '../script/compile/compiler.ts';
import type { Compilation } from '../script/compile/scope.ts';
import { foldName } from '../script/source.ts';
import type { Property } from '../tiled/model.ts';
import type { Body, Cell } from '../world/actor.ts';
import { isWalkable, type Terrain } from '../world/terrain.ts';
import { CELL_PX, TILE_PX } from '../world/units.ts';
import type { EventOptions, SceneOptions } from './options.ts';
import { linkScenePlugins } from './scene-plugins.ts';

/** The name of a scene's only map, which is also the file name in its diagnostics. */
const SCENE = 'scene';
const SCENE_LOCATION = { file: SCENE, line: 1 };

interface SceneContext {
  readonly terrain: Terrain;
  /** The scene is in side view. */
  readonly side: boolean;
  readonly catalogue: Catalogue;
  readonly diagnostics: Diagnostic[];
}

function propertiesOf(
  values: Readonly<Record<string, string | number | boolean | undefined>>,
  label: string,
  diagnostics: Diagnostic[],
  defaults: readonly Property[] = [],
): PropertyReader {
  const properties = Object.entries(values).map(([name, value]): Property => ({
    name,
    type: 'string',
    value: String(value ?? ''),
    customType: '',
    at: { ...SCENE_LOCATION, text: { line: 1, spansLines: true } },
  }));
  return createPropertyReader([...properties, ...defaults], label, [], diagnostics);
}

function drawnBody(
  name: string,
  drawn: Cell | undefined,
  { at, size = [2, 2], elevation = 0 }: Pick<EventOptions, 'at' | 'size' | 'elevation'>,
): Body {
  const cell = at === undefined ? drawn : { cellX: at[0], cellY: at[1] };
  if (cell === undefined)
    throw new Error(`Scene: "${name}" is not in the picture. Draw it, or give it "at".`);
  if (![cell.cellX, cell.cellY, ...size].every(Number.isInteger) || Math.min(...size) < 1) {
    throw new Error(`Scene: "${name}" needs whole cells for "at" and "size".`);
  }
  return { cellX: cell.cellX, cellY: cell.cellY, widthCells: size[0], heightCells: size[1], elevation };
}

function checkedSpec<Spec extends EntitySpec>(context: SceneContext, actor: ActorSource, spec: Spec): Spec {
  const terrain = terrainAt(context, spec.elevation);
  if (terrain === undefined)
    throw new Error(`Scene: ${actor.label} has an elevation that "levels" has no picture for.`);
  actor.properties.warnOfUnknown(() => false);
  if (
    spec.role !== 'prop' &&
    !isWalkable(terrain, spec.cellX, spec.cellY, spec.widthCells, spec.heightCells)
  ) {
    throw new Error(`Scene: ${actor.label} overlaps a wall or the edge of the picture.`);
  }
  return spec;
}

interface DrawnEvent {
  readonly id: number;
  readonly name: string;
  readonly body: Body;
  readonly options: EventOptions;
}

/** Joins the picture's letters with their options, gives each an ID, and sorts them by it. */
function drawnEvents(
  letters: readonly (Cell & { name: string })[],
  events: SceneOptions['events'] = {},
): DrawnEvent[] {
  const optionsByName = new Map(Object.entries(events));
  const undrawn = [...optionsByName.keys()].filter((name) => !letters.some((letter) => letter.name === name));
  const freeId = createIdSource([...optionsByName.values()].map(({ id }) => id));
  const draw = (name: string, cell: Cell | undefined): DrawnEvent => {
    const options = optionsByName.get(name) ?? {};
    return { id: options.id ?? freeId(), name, body: drawnBody(name, cell, options), options };
  };
  const all = [
    ...letters.map((letter) => draw(letter.name, letter)),
    ...undrawn.map((name) => draw(name, undefined)),
  ];
  const sorted = all.toSorted((a, b) => a.id - b.id);
  const clash = sorted.find(({ id }, i) => !Number.isInteger(id) || id < 1 || id === sorted[i - 1]?.id);
  if (clash)
    throw new Error(
      `Scene: "${clash.name}" has the ID ${clash.id}. Each event needs its own whole number from 1.`,
    );
  return sorted;
}

function buildDrawnEvent(
  context: SceneContext,
  { id, name, body, options }: DrawnEvent,
  objectIndex: ObjectIndex,
): [EntitySpec, ScriptedObject | undefined] {
  const { side, catalogue, diagnostics } = context;
  const { classes, scripts } = catalogue.scripts.program;
  const {
    class: kind = /^[a-z]/.test(name) ? 'enemy' : 'event',
    route = [],
    properties: classValues,
    id: _id,
    at: _at,
    size: _size,
    ...values
  } = options;
  const script = classes.get(foldName(kind));
  const { base = kind, className = '' } = scripts[script ?? -1] ?? {};
  const label = `"${name}"`;
  if (base !== 'enemy' && base !== 'event')
    throw new Error(
      `Scene: ${label} has the class "${kind}", which is not declared. ${suggest(kind, ['enemy', 'event', ...classes.keys()])}`,
    );
  const scriptOwner = {
    label,
    at: SCENE_LOCATION,
    map: SCENE,
    script,
    isTile: false,
    objectIndex: () => objectIndex,
  };
  const properties = propertiesOf(
    { ...values, ...classValues },
    label,
    diagnostics,
    classProperties(catalogue, scriptOwner).defaults,
  );
  const scripted = buildObjectScript(catalogue, scriptOwner, properties, diagnostics);
  const actor = {
    id,
    name,
    label,
    body,
    isTile: false,
    properties,
    className,
    scripted: scripted !== undefined,
  };
  if (base === 'enemy') {
    const { spec } = buildEnemy(
      actor,
      route.map(([x, y]) => bodyAround({ x, y }, body)),
      catalogue,
      diagnostics,
    );
    return [checkedSpec(context, actor, side ? facingSideways(spec) : spec), scripted];
  }
  const track = side
    ? route.map(([x, y]) => ({ x: Math.round(x * CELL_PX), y: Math.round(y * CELL_PX) }))
    : [];
  return [
    checkedSpec(context, actor, { ...buildEvent(actor, catalogue, diagnostics).spec, track }),
    scripted,
  ];
}

/** Builds the game data for a scene. In a test even a warning is a failure, so any diagnostic throws. */
export function sceneData(
  text: string,
  options: SceneOptions,
): GameData & { readonly compilation: Compilation } {
  const diagnostics: Diagnostic[] = [];
  const throwDiagnostics = (): never => {
    throw new Error(
      `Scene: ${diagnostics.map(({ file, line, message }) => (file === SCENE ? message : `${file}:${line}: ${message}`)).join('\n')}`,
    );
  };
  const {
    events: eventOptions,
    seed: _seed,
    log: _log,
    scripts: scriptText,
    tables: _tables,
    plugins: givenPlugins = [],
    game = {},
    map = {},
    rooms = [],
    levels = [],
    at: _at,
    size: _size,
    ...heroValues
  } = options;
  const bytes = new TextEncoder().encode(JSON.stringify(game));
  const loadedSettings = readSettings({ path: SCENE, bytes }, diagnostics) ?? throwDiagnostics();
  const { settings } = loadedSettings;
  if (settings.plugins.length > 0)
    throw new Error('Scene: it reads no files, so import each plugin and list it in the option "plugins".');
  const plugins = linkScenePlugins(givenPlugins, diagnostics);
  if (diagnostics.length > 0) throwDiagnostics();
  const mapProperties = propertiesOf(map, 'The map', diagnostics);
  const side = mapProperties.choice('view', ['top', 'side']) === 'side';
  const { terrain: ground, heroes, letters } = parseAsciiMap('Scene', text, side);
  const [drawnHero] = heroes;
  if (drawnHero === undefined || heroes.length > 1)
    throw new Error(`Scene: it needs one hero, drawn as > < ^ or v, and has ${heroes.length}.`);
  const terrain = side ? ground : addAsciiLevels('Scene', ground, levels);
  const catalogue = createBaseCatalogue(loadedSettings, diagnostics, plugins);
  const context = { terrain, side, catalogue, diagnostics };
  const events = drawnEvents(letters, eventOptions);
  const { scripts } = catalogue;
  // Most scenes have no script, and are made faster without the library.
  const hasNoScripts = events.every(
    ({ options: { script, class: kind = 'event' } }) => !script && ['enemy', 'event'].includes(kind),
  );
  if (hasNoScripts && scriptText === undefined) compileFiles(scripts.compilation, [], new Map(), []);
  else compileScriptText(scripts, options, diagnostics);
  const spawnTemplates = buildSpawnTemplates(catalogue, diagnostics);
  const [fileReferences, fileFindings] = [
    collectReferences(catalogue, spawnTemplates),
    countFindings(scripts),
  ];

  const properties = propertiesOf({ facing: drawnHero.facing, ...heroValues }, '"player"', diagnostics);
  const body = drawnBody('player', drawnHero, options);
  const actor = {
    id: 0,
    name: 'player',
    label: '"player"',
    body,
    isTile: false,
    properties,
    className: '',
    scripted: false,
  };
  const hero = checkedSpec(context, actor, buildPlayer(actor, catalogue, diagnostics).spec);
  setHeroStats(scripts.program, hero.stats);
  const objectIndex = indexObjects(
    events.map(({ id, name, body: eventBody }) => ({ id, name, actor: id, spot: spotOf(eventBody) })),
  );
  const actors = events.map((event) => buildDrawnEvent(context, event, objectIndex));
  const level = {
    terrain,
    side,
    hero,
    scale: { tileWidth: TILE_PX, tileHeight: TILE_PX, originX: 0, originY: 0 },
    events: new Map(actors.map(([spec]) => [spec.id, spec])),
    scripted: new Map(actors.flatMap(([{ id }, scripted]) => (scripted ? [[id, scripted]] : []))),
    places: new Map(objectIndex.objects.map(({ name, spot }) => [foldName(name), spot])),
    ground: NO_TILE_LAYERS,
    exits: [],
    neighbours: [],
    rooms: rooms.map(([cellX, cellY, widthCells, heightCells]) => ({
      cellX,
      cellY,
      widthCells,
      heightCells,
    })),
    survival: planSurvival(
      mapProperties,
      actors.map(([spec]) => spec),
      catalogue,
      diagnostics,
    ),
    lastId: events.at(-1)?.id ?? 0,
  };
  mapProperties.warnOfUnknown(() => false);
  const mapPaths = new Map<string, string>();
  const data = createGameData(
    { catalogue, spawnTemplates },
    { start: SCENE, mapPaths, levels: new Map([[SCENE, level]]) },
  );
  const references = new Map([
    [undefined, fileReferences],
    [SCENE, collectReferences(catalogue, spawnTemplates, fileFindings)],
  ]);
  for (const found of [
    ...[...checkByOwner(references, new Map([[SCENE, NO_TILES]])).values()].flat(),
    ...checkArrivals(references, mapPaths, (map) => (map === SCENE ? [...level.places.keys()] : undefined)),
    ...checkSignals(references),
  ])
    diagnostics.push(found);
  diagnostics.push(...checkPauseMenu(catalogue, false), ...checkFormula(catalogue, false));
  return diagnostics.length > 0 ? throwDiagnostics() : { ...data, compilation: scripts.compilation };
}
