// Starting a game, and putting the hero on a map.

import type { Battle, BattleState } from '../combat/battle.ts';
import { createBonus } from '../combat/bullets/shooting.ts';
import { createBullets } from '../combat/bullets/store.ts';
import { addCue, createCueList, type CueList } from '../combat/cue-list.ts';
import { listEnemySpecs } from '../combat/enemies/spec-cache.ts';
import { createEntity, isDefeated, type Entity } from '../combat/entity.ts';
import { ENEMY_FACTION } from '../combat/factions.ts';
import { startSurvival } from '../combat/survival/state.ts';
import { bareScenery, createProgress, createStoryState, enterStory, leaveMap } from '../events/cast.ts';
import type { EventState, Milestone, Progress } from '../events/state.ts';
import type { Story } from '../events/story.ts';
import { traitsOf } from '../events/traits.ts';
import { NO_OCCASION } from '../events/triggers.ts';
import { createMachine } from '../script/machine.ts';
import { createCamera } from '../world/camera.ts';
import { nearestOpen } from '../world/open-ground.ts';
import { createRandom, type Random } from '../world/random.ts';
import { createWorld } from '../world/world.ts';
import { BUTTONS } from './buttons.ts';
import { exitsUnder } from './exits.ts';
import { levelOf, type Checkpoint, type Cue, type Game, type GameData, type GameState } from './game.ts';

function freshHero(data: GameData, at: Checkpoint, { extraHp, extraSpeed, look }: Progress): Entity {
  const { terrain, side } = levelOf(data, at.map);
  const facing = side && at.facing !== 'left' ? 'right' : at.facing;
  const spec = levelOf(data, data.start).hero;
  // A checkpoint may be on ground that a script had laid.
  const body = nearestOpen(terrain, { ...spec, cellX: at.cellX, cellY: at.cellY });
  const figures = { hp: Math.max(1, spec.hp + extraHp), speed: Math.max(0, spec.speed + extraSpeed) };
  return Object.assign(createEntity({ ...spec, ...body, ...figures, facing }, spec.id), { look });
}

function freshBattle(data: GameData, at: Checkpoint, progress: Progress, random: Random): BattleState {
  const { terrain, events, rooms, survival, lastId } = levelOf(data, at.map);
  const { rules } = data;
  const hero = freshHero(data, at, progress);
  const absent = new Set([
    ...progress.gone.filter(({ map }) => map === at.map).map(({ id }) => id),
    ...(survival?.waves ?? []).map(({ template }) => template),
  ]);
  return {
    hero,
    events: [...events.values()]
      .filter(({ id }) => !absent.has(id))
      .map((event) => createEntity(event, event.id)),
    nextId: lastId + 1,
    bullets: createBullets(rules.mostPierce),
    hitscans: createBullets(rules.mostPierce),
    shockwaves: [],
    camera: createCamera(terrain, rooms, hero, data.screenWidthPx, data.screenHeightPx),
    random,
    bufferedTicks: 0,
    struck: [],
    brushed: [],
    cooldowns: rules.weapons.map(() => 0),
    jump: { bufferedTicks: 0, graceTicks: 0, safe: undefined, entry: { x: hero.x, y: hero.y } },
    survival: survival && startSurvival(rules.survival),
    freezeTicks: 0,
    kills: at.kills,
  };
}

function battleOf(data: GameData, state: GameState, cues: CueList<Cue>): Battle {
  const level = levelOf(data, state.map);
  const present = state.battle.events.filter((event) => !isDefeated(event));
  const specs = [...level.events.values(), ...data.spawnTemplates.values()];
  return {
    state: state.battle,
    world: createWorld(level.terrain, state.battle.hero, present, level.side),
    arena: level,
    rules: data.rules,
    heroSpec: levelOf(data, data.start).hero,
    eventSpecs: new Map(specs.map((spec) => [spec.id, spec])),
    enemySpecs: listEnemySpecs(specs),
    hasRivals: specs.some(({ faction }) => faction !== ENEMY_FACTION),
    cue: (cue) => addCue(cues, cue),
    cues,
    flights: undefined,
  };
}

function storyOf(game: Omit<Game, 'story'>): Story {
  const { data, state, battle, cues } = game;
  const { scenery, progress, hero } = state.story;
  const level = levelOf(data, state.map);
  if (scenery.tiles.length + scenery.layers.length > 0) level.ground.repaint(battle.world.terrain, scenery);
  return {
    state: state.story,
    data,
    map: state.map,
    level,
    battle,
    cue: (cue) => addCue(cues, cue),
    button: (name, newly) =>
      ((newly ? game.pressed : state.held) >> BUTTONS.findIndex((one) => one === name)) % 2 === 1,
    traits: traitsOf(data.program),
    bonus: createBonus(),
    presses: [],
    event: hero,
    occasion: NO_OCCASION,
    run: undefined,
    ...createMachine(data.program, progress.globals),
  };
}

/** A game that carries on from a state. Its caches are built from that state alone. */
export function resumeGame(data: GameData, state: GameState): Game {
  const cues = createCueList<Cue>();
  const game = { data, state, cues, pressed: 0, battle: battleOf(data, state, cues) };
  return Object.assign(game, { story: storyOf(game) });
}

/** Builds the caches and starts the scripts of a map whose battle is new. */
function arrive(game: Game, at: Checkpoint, guests: readonly EventState[]): void {
  const { data, state } = game;
  const level = levelOf(data, at.map);
  const { progress: _tried, ...place } = at;
  state.map = at.map;
  state.checkpoint = level.survival ? { ...place, progress: structuredClone(state.story.progress) } : place;
  state.restingExits = exitsUnder(level, state.battle.hero).map(({ id }) => id);
  state.story.scenery = bareScenery();
  game.battle = battleOf(data, state, game.cues);
  game.story = storyOf(game);
  enterStory(game.story, guests);
}

function firstCheckpoint(data: GameData): Checkpoint {
  const { cellX, cellY, facing } = levelOf(data, data.start).hero;
  return { map: data.start, cellX, cellY, facing, kills: 0 };
}

/** A game in which nothing is under way, on a map that is built afresh. */
export function startFrom(
  data: GameData,
  { tick, seed, random }: { readonly tick: number; readonly seed: number; readonly random: number },
  { progress, hp, ...checkpoint }: Milestone,
): Game {
  const generator = createRandom(levelOf(data, checkpoint.map).survival ? seed : random);
  const battle = freshBattle(data, checkpoint, progress, generator);
  if (hp > 0) battle.hero.hp = Math.min(hp, battle.hero.maxHp);
  const game = resumeGame(data, {
    tick,
    seed,
    phase: 'playing',
    held: 0,
    moving: false,
    fought: false,
    map: checkpoint.map,
    checkpoint,
    restingExits: [],
    marked: 0,
    battle,
    story: createStoryState(data.program, progress),
  });
  arrive(game, checkpoint, []);
  return game;
}

export function startGame(data: GameData, seed: number, phase: 'title' | 'playing' = 'playing'): Game {
  const game = startFrom(
    data,
    { tick: 0, seed, random: seed },
    { ...firstCheckpoint(data), hp: 0, progress: createProgress(data.program) },
  );
  game.state.phase = phase;
  return game;
}

function randomFor({ data, state }: Game, map: string): Random {
  return levelOf(data, map).survival ? createRandom(state.seed) : state.battle.random;
}

/** Builds a map afresh, and makes the place the checkpoint. The hero is as they were. */
export function enterMap(game: Game, at: Checkpoint): void {
  const { data, state } = game;
  const before = state.battle.hero;
  const guests = leaveMap(game.story);
  state.battle = freshBattle(data, at, state.story.progress, randomFor(game, at.map));
  const { hero } = state.battle;
  hero.hp = Math.min(before.hp, hero.maxHp);
  hero.invincibleTicks = before.invincibleTicks;
  if (levelOf(data, at.map).side) hero.fallSpeed = before.fallSpeed;
  arrive(game, at, guests);
}

/** Ends every thread, and puts a whole hero at the checkpoint, or with `anew` at the start of a new game. */
export function startAgain(game: Game, anew: boolean): void {
  const { data, state } = game;
  const at = anew ? firstCheckpoint(data) : state.checkpoint;
  const progress = anew ? createProgress(data.program) : (at.progress ?? state.story.progress);
  state.battle = freshBattle(data, at, progress, anew ? createRandom(state.seed) : randomFor(game, at.map));
  state.story = createStoryState(data.program, progress);
  state.marked = 0;
  arrive(game, at, []);
}
