// Starting a game, and putting the hero on a map.

import type { Battle, BattleState } from '../combat/battle.ts';
import { createBullets } from '../combat/bullet-store.ts';
import { createFighter, isDefeated } from '../combat/fighter.ts';
import { createCamera } from '../world/camera.ts';
import { createRandom, type Random } from '../world/random.ts';
import { createWorld } from '../world/world.ts';
import { exitsUnder } from './exits.ts';
import { levelOf, type Checkpoint, type Cue, type Game, type GameData, type GameState } from './game.ts';

function freshBattle(data: GameData, at: Checkpoint, gone: GameState['gone'], random: Random): BattleState {
  const { terrain, events } = levelOf(data, at.map);
  const hero = createFighter({ ...levelOf(data, data.start).hero, ...at });
  const absent = new Set(gone.filter(({ map }) => map === at.map).map(({ id }) => id));
  return {
    hero,
    events: [...events.values()].filter(({ id }) => !absent.has(id)).map(createFighter),
    bullets: createBullets(Math.max(0, ...data.rules.bullets.map(({ pierce }) => pierce))),
    camera: createCamera(terrain, hero, data.screenWidthPx, data.screenHeightPx),
    random,
    bufferedTicks: 0,
    struck: [],
    freezeTicks: 0,
    kills: 0,
  };
}

function battleOf(data: GameData, state: GameState, cues: Cue[]): Battle {
  const level = levelOf(data, state.map);
  const present = state.battle.events.filter((event) => !isDefeated(event));
  return {
    state: state.battle,
    world: createWorld(level.terrain, present),
    rules: data.rules,
    heroSpec: levelOf(data, data.start).hero,
    eventSpecs: level.events,
    cue: (cue) => cues.push(cue),
  };
}

/** A game that carries on from a state. Its caches are built from that state alone. */
export function resumeGame(data: GameData, state: GameState): Game {
  const cues: Cue[] = [];
  return { data, state, cues, battle: battleOf(data, state, cues) };
}

export function startGame(data: GameData, seed: number): Game {
  const level = levelOf(data, data.start);
  const { cellX, cellY, facing } = level.hero;
  const checkpoint = { map: data.start, cellX, cellY, facing };
  const battle = freshBattle(data, checkpoint, [], createRandom(seed));
  return resumeGame(data, {
    tick: 0,
    phase: 'playing',
    held: 0,
    moving: false,
    map: data.start,
    checkpoint,
    restingExits: exitsUnder(level, battle.hero).map(({ id }) => id),
    gone: [],
    battle,
  });
}

/** Builds a map afresh round the hero, who has `hp`. The place becomes the checkpoint. */
export function enterMap(game: Game, at: Checkpoint, hp: number): void {
  const { data, state } = game;
  const before = state.battle;
  state.battle = freshBattle(data, at, state.gone, before.random);
  state.battle.hero.hp = hp;
  state.battle.hero.invincibleTicks = before.hero.invincibleTicks;
  state.battle.kills = before.kills;
  state.map = at.map;
  state.checkpoint = at;
  state.restingExits = exitsUnder(levelOf(data, at.map), state.battle.hero).map(({ id }) => id);
  game.battle = battleOf(data, state, game.cues);
}
