// Starts, resumes and restarts a game, and puts the hero on a map.

import { appearanceAfterDefeat } from '../combat/appearance.ts';
import type { Battle, BattleState } from '../combat/battle.ts';
import { createBonus } from '../combat/bullets/shooting.ts';
import { createBullets } from '../combat/bullets/store.ts';
import { addCue, createCueList, type CueList } from '../combat/cue-list.ts';
import { createWorlds, terrainAt } from '../combat/elevation.ts';
import { listEnemySpecs } from '../combat/enemies/spec-cache.ts';
import { createEntity, isDefeated, type Entity } from '../combat/entity.ts';
import { ENEMY_FACTION } from '../combat/factions.ts';
import { updateSpeed } from '../combat/modifiers.ts';
import { createJumpState } from '../combat/side/state.ts';
import { startSurvival } from '../combat/survival/state.ts';
import { createSwordMove } from '../combat/sword.ts';
import { dropTimedModifiers } from '../events/combat/modifier-commands.ts';
import { rebuildVariants } from '../events/combat/variants.ts';
import {
  collectCarriedEvents,
  createEmptyScenery,
  createProgress,
  createStoryState,
  startMapEvents,
} from '../events/lifecycle.ts';
import { gatherParty, recordParty, restoreParty, spawnParty } from '../events/party/members.ts';
import { stanceOf } from '../events/resume-point.ts';
import { copyProgress, type EventState, type Progress, type ResumePoint } from '../events/state.ts';
import type { Story } from '../events/story.ts';
import { hasLastingChanges, lastingChangesOf, terrainOnArrival } from '../events/tiles/lasting.ts';
import { freeBuriedActors } from '../events/tiles/painting.ts';
import { traitsOf } from '../events/traits.ts';
import { NO_FIRING } from '../events/triggers.ts';
import { createMachine } from '../script/machine.ts';
import { createCamera } from '../world/camera.ts';
import { findNearestOpenGround } from '../world/open-ground.ts';
import { createRandom, type Random } from '../world/random.ts';
import { exitsUnder } from './exits.ts';
import { levelOf, type Checkpoint, type Cue, type Game, type GameData, type GameState } from './game.ts';
import { refreshPanels } from './refresh-panels.ts';
import { createButtonReaders } from './script-buttons.ts';
import { mapsUsedBy } from './unloaded-maps.ts';

function createHero(data: GameData, entry: Checkpoint, progress: Progress): Entity {
  const { extraHp, extraSpeed, look, modifiers } = progress;
  const level = levelOf(data, entry.map);
  // The map may have lost that level since the game was saved.
  const elevation = terrainAt(level, entry.elevation ?? 0) ? (entry.elevation ?? 0) : 0;
  const terrain = terrainOnArrival(progress, entry.map, level, terrainAt(level, elevation), elevation);
  // In side view, the hero can face only left or right.
  const facing = level.side && entry.facing !== 'left' ? 'right' : entry.facing;
  const spec = levelOf(data, data.start).hero;
  // A checkpoint may be on tiles that a script had placed, which are gone now that the map is rebuilt.
  const wanted = { ...spec, cellX: entry.cellX, cellY: entry.cellY };
  const body = findNearestOpenGround(terrain, wanted) ?? wanted;
  const stats = { hp: Math.max(1, spec.hp + extraHp), speed: Math.max(0, spec.speed + extraSpeed) };
  const hero = createEntity({ ...spec, ...body, ...stats, facing, elevation, stats: undefined }, spec.id);
  hero.look = look;
  updateSpeed(hero, modifiers);
  return hero;
}

function createBattleState(
  data: GameData,
  entry: Checkpoint,
  progress: Progress,
  random: Random,
): BattleState {
  const { terrain, events, rooms, survival, lastId } = levelOf(data, entry.map);
  const { rules } = data;
  const hero = createHero(data, entry, progress);
  // Leave out the events that are gone for good, and the objects that are only templates for waves.
  const absentIds = new Set([
    ...progress.gone.filter(({ map }) => map === entry.map).map(({ id }) => id),
    ...(survival?.waves ?? []).map(({ template }) => template),
  ]);
  return {
    hero,
    events: [...events.values()]
      .filter(({ id }) => !absentIds.has(id))
      .map((event) => createEntity(event, event.id)),
    nextId: lastId + 1,
    bullets: createBullets(rules.maxPierce),
    hitscans: createBullets(rules.maxPierce),
    shockwaves: [],
    lasers: [],
    camera: createCamera(terrain, rooms, hero, data.screenWidthPx, data.screenHeightPx),
    random,
    bufferedTicks: 0,
    scriptedSwing: undefined,
    struck: [],
    brushed: [],
    cooldowns: rules.weapons.map(() => 0),
    jump: createJumpState(hero),
    survival: survival && startSurvival(rules.survival),
    freezeTicks: 0,
    kills: entry.kills,
  };
}

/** Joins the battle's state with its data, and builds its caches. */
function createBattle(data: GameData, state: GameState, cues: CueList<Cue>): Battle {
  const level = levelOf(data, state.map);
  const undefeated = state.battle.events.filter((event) => !isDefeated(event));
  const specs = [...level.events.values(), ...data.spawnTemplates.values()];
  const worlds = createWorlds(level, state.battle.hero, undefeated);
  const heroSpec = levelOf(data, data.start).hero;
  return {
    state: state.battle,
    world: worlds[0]!,
    worlds,
    arena: level,
    rules: data.rules,
    heroSpec,
    sword: createSwordMove(data.rules.melee, heroSpec),
    eventSpecs: new Map(specs.map((spec) => [spec.id, spec])),
    enemySpecs: listEnemySpecs(specs),
    hasRivals: [...specs, ...undefeated].some(({ faction }) => faction !== ENEMY_FACTION),
    cue: (cue) => addCue(cues, cue),
    cues,
    shotGroups: undefined,
  };
}

/** Joins the scripts' state with their data, and applies their tile changes to the terrain. */
function createStory(game: Omit<Game, 'story'>): Story {
  const { data, state, battle, cues } = game;
  const { scenery, progress, hero } = state.story;
  const level = levelOf(data, state.map);
  if (scenery.tiles.length + scenery.layers.length > 0)
    battle.worlds.forEach(({ terrain }, elevation) => level.ground.repaint(terrain, elevation, scenery));
  const traits = traitsOf(data.program);
  const story: Story = {
    state: state.story,
    data,
    map: state.map,
    level,
    battle,
    cue: (cue) => addCue(cues, cue),
    ...createButtonReaders(game),
    traits,
    anyTraits: traits.reduce((all, own) => all | own, 0),
    bonus: createBonus(),
    variantKinds: new Map<string, number>(),
    blockedSteps: [],
    editedTiles: undefined,
    event: hero,
    firing: NO_FIRING,
    run: undefined,
    ...createMachine(data.program, progress),
  };
  rebuildVariants(story);
  return story;
}

/** Creates a game that continues from a state. Its caches are built from that state alone. */
export function resumeGame(data: GameData, state: GameState): Game {
  // The state refers to these maps' scripts by index, so each must be in memory before anything runs.
  if (data.hasUnloadedMaps?.()) for (const map of mapsUsedBy(data, state)) levelOf(data, map);
  const cues = createCueList<Cue>();
  const input = { pressed: 0, scriptPresses: 0, scriptReleases: 0, typed: undefined };
  const game = { data, state, cues, ...input, battle: createBattle(data, state, cues) };
  return Object.assign(game, { story: createStory(game) });
}

/**
 * Builds the caches and starts the scripts of a map whose battle state was just created. `carriedEvents` are
 * the previous map's events whose threads are still running.
 */
function setUpMap(game: Game, entry: Checkpoint, carriedEvents: readonly EventState[]): void {
  const { data, state } = game;
  const level = levelOf(data, entry.map);
  const { progress: _oldProgress, ...entryWithoutProgress } = entry;
  state.map = entry.map;
  // On a survival map the checkpoint keeps a copy of the progress, so that every attempt starts the same.
  state.checkpoint = level.survival
    ? { ...entryWithoutProgress, progress: copyProgress(state.story.progress) }
    : entryWithoutProgress;
  // The exits that the hero arrives on are inactive until the hero steps off them.
  state.restingExits = exitsUnder(level, state.battle.hero).map(({ id }) => id);
  state.story.scenery = Object.assign(
    createEmptyScenery(),
    lastingChangesOf(state.story.progress, entry.map),
  );
  game.battle = createBattle(data, state, game.cues);
  game.story = createStory(game);
  if (hasLastingChanges(state.story.progress, entry.map)) freeBuriedActors(game.story);
  gatherParty(game.story);
  startMapEvents(game.story, carriedEvents);
  spawnParty(game.story);
}

function firstCheckpoint(data: GameData): Checkpoint {
  return { map: data.start, ...stanceOf(levelOf(data, data.start).hero), kills: 0 };
}

/** Creates a game from saved progress, on a freshly built map and with no threads left over from before. */
export function startFrom(
  data: GameData,
  { tick, playTicks, seed, random }: Readonly<Record<'tick' | 'playTicks' | 'seed' | 'random', number>>,
  { progress, hp, appearance, ...checkpoint }: ResumePoint,
): Game {
  const randomGenerator = createRandom(levelOf(data, checkpoint.map).survival ? seed : random);
  const battle = createBattleState(data, checkpoint, progress, randomGenerator);
  // An `hp` of 0 means full HP.
  if (hp > 0) battle.hero.hp = Math.min(hp, battle.hero.maxHp);
  battle.hero.appearance = hp > 0 ? appearance : appearanceAfterDefeat(appearance);
  const game = resumeGame(data, {
    tick,
    playTicks,
    seed,
    phase: 'playing',
    held: 0,
    unseenPresses: [],
    unreleased: 0,
    moving: false,
    fought: false,
    map: checkpoint.map,
    checkpoint,
    restingExits: [],
    marked: 0,
    battle,
    story: createStoryState(data.program, progress),
  });
  setUpMap(game, checkpoint, []);
  refreshPanels(game);
  return game;
}

export function startGame(data: GameData, seed: number, phase: 'title' | 'playing' = 'playing'): Game {
  const game = startFrom(
    data,
    { tick: 0, playTicks: 0, seed, random: seed },
    { ...firstCheckpoint(data), hp: 0, progress: createProgress(data.program) },
  );
  game.state.phase = phase;
  return game;
}

/**
 * Returns the generator to use on a map. A survival map restarts it from the seed, so that every attempt is
 * the same.
 */
function randomFor({ data, state }: Game, map: string): Random {
  return levelOf(data, map).survival ? createRandom(state.seed) : state.battle.random;
}

/**
 * Builds a map afresh, and makes the point of entry the checkpoint. The hero keeps their HP, invincibility and appearance.
 */
export function enterMap(game: Game, entry: Checkpoint): void {
  const { data, state } = game;
  const previousHero = state.battle.hero;
  recordParty(game.story);
  const carriedEvents = collectCarriedEvents(game.story);
  state.battle = createBattleState(data, entry, state.story.progress, randomFor(game, entry.map));
  const { hero } = state.battle;
  hero.hp = Math.min(previousHero.hp, hero.maxHp);
  hero.invincibleTicks = previousHero.invincibleTicks;
  hero.appearance = previousHero.appearance;
  // In side view, a jump or a fall continues on the new map.
  if (levelOf(data, entry.map).side) hero.fallSpeed = previousHero.fallSpeed;
  setUpMap(game, entry, carriedEvents);
}

/**
 * Ends every thread, and puts the hero at the checkpoint with full HP. With `newGame`, the progress is reset
 * too, and the hero goes to the game's start.
 */
export function restartGame(game: Game, newGame: boolean): void {
  const { data, state } = game;
  const { appearance } = state.battle.hero;
  const entry = newGame ? firstCheckpoint(data) : state.checkpoint;
  const progress = newGame ? createProgress(data.program) : (entry.progress ?? state.story.progress);
  if (entry.progress === undefined) {
    dropTimedModifiers(progress);
    restoreParty(progress);
  }
  state.battle = createBattleState(
    data,
    entry,
    progress,
    newGame ? createRandom(state.seed) : randomFor(game, entry.map),
  );
  if (!newGame && entry.progress === undefined)
    state.battle.hero.appearance = appearanceAfterDefeat(appearance);
  state.story = createStoryState(data.program, progress);
  // Reset the pause screen's highlighted item.
  state.marked = 0;
  state.unseenPresses = [];
  state.unreleased = 0;
  if (newGame) state.playTicks = 0;
  setUpMap(game, entry, []);
}
