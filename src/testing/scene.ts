// `scene`: a game that a test plays with input text, and then inspects.

import { specOf, worldOf } from '../combat/battle.ts';
import { fire } from '../combat/bullets/shooting.ts';
import type { Entity } from '../combat/entity.ts';
import { startGame } from '../game/enter.ts';
import type { Cue, Game } from '../game/game.ts';
import { hashState } from '../game/hash.ts';
import { parseInputText } from '../game/input-text.ts';
import { chosenLogTypes, type LogChoice } from '../game/log-types.ts';
import { reportPlugins, reportStory, type ReportedValue } from '../game/report-story.ts';
import {
  reportBullets,
  reportEvent,
  reportEvents,
  reportLasers,
  reportPlayer,
  reportShockwaves,
  reportSurvival,
  type BulletReport,
  type EventReport,
  type LogEntry,
  type PlayerReport,
  type Report,
} from '../game/report.ts';
import type { Move } from '../probes/types.ts';
import type { Compilation } from '../script/compile/scope.ts';
import { eventAt, eventsAt } from '../world/probes.ts';
import { blocksWalking, tagAt } from '../world/terrain.ts';
import { watchedCells } from '../world/vision.ts';
import type { World } from '../world/world.ts';
import type { CellPair, SceneOptions } from './options.ts';
import { createSceneChanges, type CommonCall } from './scene-changes.ts';
import { sceneData } from './scene-data.ts';
import { createSceneLog } from './scene-log.ts';
import { createSceneProbes, findBullet, type SceneProbes } from './scene-probes.ts';

/** A game in play. Positions are body centres in pixels; probes take cells, which are half tiles, and look at the hero's level. */
export interface Scene extends SceneProbes {
  /** Plays input text, such as `right*16 attack wait*20`. It throws if a script stops with an error. */
  play(input: string): Scene;
  /** Fires a bullet from the hero, or from an event. The angle is in tenths of a degree. It first moves on the next tick. */
  shoot(bullet: string, angle: number, from?: string | number): Scene;
  /** Moves or turns an event, or the hero as `player`, at once. `x` and `y` are the body's top-left cell. */
  move(nameOrId: string | number, to: Move): Scene;
  /** Sets a global. The value has the form that `globals` shows, and must be of the global's type. */
  setGlobal(name: string, value: ReportedValue): Scene;
  /**
   * Runs a common event, and returns its result. If it waits, ticks are played until it ends, or until a message
   * needs the player, and then the result is undefined.
   */
  call(name: string, ...args: readonly (ReportedValue | undefined)[]): ReportedValue | undefined;
  /** Runs a common event until it first waits, and plays no tick. The rest of it runs during `play`. */
  start(name: string, ...args: readonly (ReportedValue | undefined)[]): CommonCall;
  readonly tick: number;
  readonly state: Report['state'];
  readonly map: string;
  readonly hash: string;
  readonly kills: number;
  readonly player: PlayerReport;
  readonly bullets: readonly BulletReport[];
  readonly events: Report['events'];
  readonly shockwaves: Report['shockwaves'];
  readonly lasers: Report['lasers'];
  readonly survival: Report['survival'];
  readonly globals: Report['globals'];
  readonly tables: Report['tables'];
  /** The state of each plugin, by its name. */
  readonly plugins: NonNullable<Report['plugins']>;
  readonly items: Report['items'];
  readonly equipped: string;
  /** Whether a script has taken control of the hero. */
  readonly held: boolean;
  readonly message: Report['message'];
  readonly pictures: Report['pictures'];
  /** Every string that panels, pictures, floating text, menus and entries show at present. */
  readonly texts: Report['texts'];
  readonly log: readonly LogEntry[];
  /** Returns an event by its name or ID. A defeated event has 0 HP. */
  event(nameOrId: string | number): EventReport;
  /** Returns the lowest ID among the events on a cell, or −1. */
  eventAt(cellX: number, cellY: number): number;
  eventsAt(cellX: number, cellY: number): number[];
  /** Whether the terrain blocks walking on a cell. */
  blocked(cellX: number, cellY: number): boolean;
  tag(cellX: number, cellY: number): number;
  /** Returns the cells on which an enemy would see the hero, in reading order. */
  watched(nameOrId: string | number): CellPair[];
}

function allEventsById({ state }: Game): [number, Entity][] {
  // `away` holds an event's entity while that is not on the map.
  const absent = state.story.events.flatMap(({ away }) => away ?? []);
  return [...absent, ...state.battle.events].map((event) => [event.id, event]);
}

/** Makes a scene from a picture with one character to a tile. */
export function scene(picture: string, options: SceneOptions = {}): Scene {
  const data = sceneData(picture, options);
  return sceneOf(startGame(data, options.seed ?? 1), data.compilation, options.log);
}

/** Wraps a game that has been started. */
export function sceneOf(game: Game, compilation: Compilation, logChoice: LogChoice = 'all'): Scene {
  const logTypes = chosenLogTypes(logChoice);
  if (typeof logTypes === 'string') throw new Error(`log: ${logTypes}`);
  const log = createSceneLog(game, logTypes);
  // The game drops a defeated event, but a test still wants to ask about it.
  let everSeen = new Map(allEventsById(game));

  const heroWorld = (): World => worldOf(game.battle, game.state.battle.hero);
  const find = (nameOrId: string | number): Entity => {
    const specs = [...everSeen.values()].map((event) => ({
      id: event.id,
      name: specOf(game.battle, event).name,
    }));
    const ids = specs.filter(({ id, name }) => id === nameOrId || name === nameOrId).map(({ id }) => id);
    if (ids.length === 1) return everSeen.get(ids[0]!)!;
    if (ids.length > 1)
      throw new Error(`Scene: ${ids.length} events are named "${nameOrId}". Use an ID: ${ids.join(', ')}.`);
    throw new Error(
      `Scene: there is no event "${nameOrId}". It has: ${specs.map(({ id, name }) => `${name} (${id})`).join(', ') || 'none'}.`,
    );
  };

  /** Runs something that changes the game, and throws if its cues have a script's error. */
  const advance = (run: () => readonly Cue[]): void => {
    const { battle } = game;
    const cues = run();
    // A new battle means that a map was entered, so the old map's events are forgotten.
    if (game.battle !== battle) everSeen = new Map(allEventsById(game));
    for (const event of game.state.battle.events) everSeen.set(event.id, event);
    for (const cue of cues)
      if (cue.type === 'error')
        throw new Error(`Scene, tick ${game.state.tick}: ${cue.file}:${cue.line}: ${cue.message}`);
  };
  const changes = createSceneChanges(game, compilation, {
    change: (apply) => advance(() => log.change(apply)),
    wait: () => advance(() => log.play(0)),
  });

  return {
    ...createSceneProbes(game),
    play(input) {
      for (const step of parseInputText(input, game.data.ownButtons))
        for (let tick = 0; tick < step.ticks; tick++) advance(() => log.play(step.buttons, step.typed));
      return this;
    },
    move(nameOrId, to) {
      changes.move(nameOrId, to);
      return this;
    },
    setGlobal(name, value) {
      changes.setGlobal(name, value);
      return this;
    },
    call: (name, ...args) => changes.call(name, args),
    start: (name, ...args) => changes.start(name, args),
    shoot(bullet, angle, from) {
      const kind = findBullet(game, bullet);
      if (!Number.isInteger(angle))
        throw new Error(`Scene: an angle is a whole number of tenths of a degree, not ${angle}.`);
      log.catchUp();
      fire(game.battle, from === undefined ? game.state.battle.hero : find(from), kind, angle);
      return this;
    },
    get tick() {
      return game.state.tick;
    },
    get state() {
      return game.state.phase;
    },
    get map() {
      return game.state.map;
    },
    get hash() {
      return hashState(game.state);
    },
    get kills() {
      return game.state.battle.kills;
    },
    get player() {
      return reportPlayer(game);
    },
    get bullets() {
      return reportBullets(game);
    },
    get events() {
      return reportEvents(game);
    },
    get shockwaves() {
      return reportShockwaves(game);
    },
    get lasers() {
      return reportLasers(game);
    },
    get survival() {
      return reportSurvival(game);
    },
    get globals() {
      return reportStory(game).globals;
    },
    get tables() {
      return reportStory(game).tables;
    },
    get plugins() {
      return reportPlugins(game);
    },
    get items() {
      return reportStory(game).items;
    },
    get equipped() {
      return reportStory(game).equipped;
    },
    get held() {
      return reportStory(game).held;
    },
    get message() {
      return reportStory(game).message;
    },
    get pictures() {
      return reportStory(game).pictures;
    },
    get texts() {
      return reportStory(game).texts;
    },
    get log() {
      return [...log.catchUp()];
    },
    event: (nameOrId) => reportEvent(game, find(nameOrId)),
    eventAt: (cellX, cellY) => eventAt(heroWorld(), cellX, cellY),
    eventsAt: (cellX, cellY) => eventsAt(heroWorld(), cellX, cellY),
    blocked: (cellX, cellY) => blocksWalking(heroWorld().terrain, cellX, cellY),
    tag: (cellX, cellY) => tagAt(heroWorld().terrain, cellX, cellY),
    watched(nameOrId) {
      const watcher = find(nameOrId);
      const enemySpec = specOf(game.battle, watcher).enemy;
      return enemySpec
        ? watchedCells(worldOf(game.battle, watcher).terrain, watcher, enemySpec).map(({ cellX, cellY }) => [
            cellX,
            cellY,
          ])
        : [];
    },
  };
}
