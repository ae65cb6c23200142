// A game as `halfstep run --json` and the test kit show it. These names are public.

import { isDefeated, type Fighter, type Motion } from '../combat/fighter.ts';
import type { Facing } from '../geometry/directions.ts';
import { TILE_PX, toPixels } from '../world/units.ts';
import { levelOf, type Cue, type Game, type GameState, type MapScale } from './game.ts';
import { hashState } from './hash.ts';
import type { InputStep } from './input-text.ts';
import { tick } from './tick.ts';

/** Map pixels, as Tiled counts them. */
interface Position {
  readonly x: number;
  readonly y: number;
}

export interface ActorReport extends Position {
  readonly facing: Facing;
  readonly hp: number;
  readonly maxHp: number;
  readonly motion: Motion;
}

export interface PlayerReport extends ActorReport {
  readonly invincible: boolean;
}

export interface EventReport extends ActorReport {
  readonly id: number;
  readonly name: string;
  /** It has seen the hero, or been hit, and has not given up. */
  readonly alert: boolean;
}

export interface BulletReport extends Position {
  readonly angle: number;
}

export type LogEntry = Cue & { readonly tick: number };

export interface Report {
  readonly tick: number;
  readonly state: GameState['phase'];
  readonly map: string;
  readonly hash: string;
  readonly kills: number;
  readonly player: PlayerReport;
  /** Those that are not defeated, in ID order. */
  readonly events: readonly EventReport[];
  readonly bullets: readonly BulletReport[];
  readonly log: readonly LogEntry[];
}

function scaleOf({ data, state }: Game): MapScale {
  return levelOf(data, state.map).scale;
}

function onMap(scale: MapScale, x: number, y: number): Position {
  return {
    x: scale.originX + Math.round((x * scale.tileWidth) / TILE_PX),
    y: scale.originY + Math.round((y * scale.tileHeight) / TILE_PX),
  };
}

function reportActor(game: Game, { x, y, facing, hp, maxHp, motion }: Fighter): ActorReport {
  return { ...onMap(scaleOf(game), toPixels(x), toPixels(y)), facing, hp, maxHp, motion };
}

export function reportPlayer(game: Game): PlayerReport {
  const { hero } = game.state.battle;
  return { ...reportActor(game, hero), invincible: hero.invincibleTicks > 0 };
}

export function reportEvent(game: Game, event: Fighter): EventReport {
  const { name } = game.battle.eventSpecs.get(event.id)!;
  return { id: event.id, name, ...reportActor(game, event), alert: event.mind?.mode === 'alert' };
}

export function reportBullets(game: Game): BulletReport[] {
  const { count, x, y, angle } = game.state.battle.bullets;
  return Array.from({ length: count }, (_, i) => ({
    ...onMap(scaleOf(game), x[i]!, y[i]!),
    angle: angle[i]!,
  }));
}

export function report(game: Game, log: readonly LogEntry[]): Report {
  const { state } = game;
  return {
    tick: state.tick,
    state: state.phase,
    map: state.map,
    hash: hashState(state),
    kills: state.battle.kills,
    player: reportPlayer(game),
    events: state.battle.events
      .filter((event) => !isDefeated(event))
      .map((event) => reportEvent(game, event)),
    bullets: reportBullets(game),
    log,
  };
}

/** A cue of the tick just played, which began on `map`. */
export function logEntry({ data, state }: Game, map: string, cue: Cue): LogEntry {
  const place = cue.type === 'impact' && onMap(levelOf(data, map).scale, cue.x, cue.y);
  return { tick: state.tick, ...cue, ...place };
}

/** Plays the steps, and adds what happens to the log. */
export function playSteps(game: Game, steps: readonly InputStep[], log: LogEntry[]): void {
  for (const { buttons, ticks } of steps) {
    for (let n = 0; n < ticks; n++) {
      const { map } = game.state;
      for (const cue of tick(game, buttons)) log.push(logEntry(game, map, cue));
    }
  }
}
