// Starting a game, and putting the hero on a map.

import type { Battle, BattleState } from '../combat/battle.ts';
import { createBullets } from '../combat/bullet-store.ts';
import { createFighter, isDefeated, type Fighter } from '../combat/fighter.ts';
import { startSurvival } from '../combat/survival.ts';
import { createCamera } from '../world/camera.ts';
import { createRandom, type Random } from '../world/random.ts';
import { createWorld } from '../world/world.ts';
import { exitsUnder } from './exits.ts';
import { levelOf, type Checkpoint, type Cue, type Game, type GameData, type GameState } from './game.ts';

function freshBattle(data: GameData, at: Checkpoint, gone: GameState['gone'], random: Random): BattleState {
  const { terrain, events, rooms, side, survival, lastId } = levelOf(data, at.map);
  const { rules } = data;
  const facing = side && at.facing !== 'left' ? 'right' : at.facing;
  const spec = levelOf(data, data.start).hero;
  const hero = createFighter({ ...spec, cellX: at.cellX, cellY: at.cellY, facing }, spec.id);
  const absent = new Set([
    ...gone.filter(({ map }) => map === at.map).map(({ id }) => id),
    ...(survival?.waves ?? []).map(({ mould }) => mould),
  ]);
  return {
    hero,
    events: [...events.values()]
      .filter(({ id }) => !absent.has(id))
      .map((event) => createFighter(event, event.id)),
    nextId: lastId + 1,
    bullets: createBullets(rules.mostPierce),
    hitscans: createBullets(rules.mostPierce),
    shockwaves: [],
    camera: createCamera(terrain, rooms, hero, data.screenWidthPx, data.screenHeightPx),
    random,
    bufferedTicks: 0,
    struck: [],
    cooldowns: rules.weapons.map(() => 0),
    jump: { bufferedTicks: 0, graceTicks: 0, safe: undefined, entry: { x: hero.x, y: hero.y } },
    survival: survival && startSurvival(rules.survival),
    freezeTicks: 0,
    kills: at.kills,
  };
}

function battleOf(data: GameData, state: GameState, cues: Cue[]): Battle {
  const level = levelOf(data, state.map);
  const present = state.battle.events.filter((event) => !isDefeated(event));
  const enemies = [...level.events.values()].filter(({ role }) => role === 'enemy');
  return {
    state: state.battle,
    world: createWorld(level.terrain, present, level.side),
    arena: level,
    rules: data.rules,
    heroSpec: levelOf(data, data.start).hero,
    eventSpecs: level.events,
    hasRivals: new Set(enemies.map(({ faction }) => faction)).size > 1,
    cue: (cue) => cues.push(cue),
  };
}

/** A game that carries on from a state. Its caches are built from that state alone. */
export function resumeGame(data: GameData, state: GameState): Game {
  const cues: Cue[] = [];
  return { data, state, cues, battle: battleOf(data, state, cues) };
}

export function startGame(data: GameData, seed: number, phase: 'title' | 'playing' = 'playing'): Game {
  const level = levelOf(data, data.start);
  const { cellX, cellY, facing } = level.hero;
  const checkpoint = { map: data.start, cellX, cellY, facing, kills: 0 };
  const battle = freshBattle(data, checkpoint, [], createRandom(seed));
  return resumeGame(data, {
    tick: 0,
    seed,
    phase,
    held: 0,
    moving: false,
    map: data.start,
    checkpoint,
    restingExits: exitsUnder(level, battle.hero).map(({ id }) => id),
    gone: [],
    battle,
  });
}

/** Builds a map afresh, and makes the place the checkpoint. The hero is as they were `before`, or else whole. */
export function enterMap(game: Game, at: Checkpoint, before: Fighter | undefined): void {
  const { data, state } = game;
  const level = levelOf(data, at.map);
  state.battle = freshBattle(
    data,
    at,
    state.gone,
    level.survival ? createRandom(state.seed) : state.battle.random,
  );
  const { hero } = state.battle;
  if (before !== undefined) {
    hero.hp = Math.min(before.hp, hero.maxHp);
    hero.invincibleTicks = before.invincibleTicks;
    if (level.side) hero.fallSpeed = before.fallSpeed;
  }
  state.map = at.map;
  state.checkpoint = at;
  state.restingExits = exitsUnder(level, hero).map(({ id }) => id);
  game.battle = battleOf(data, state, game.cues);
}
