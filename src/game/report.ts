// Builds the report of a game that `halfstep run --json` and the test kit show. The reports' field names are
// public.

import { beamOf, isWarning } from '../combat/bullets/lasers.ts';
import { fieldOf } from '../combat/bullets/store.ts';
import { isDefeated, isMotion, type Entity, type Motion } from '../combat/entity.ts';
import { experienceNeeded } from '../combat/survival/state.ts';
import { weaponLevel } from '../combat/survival/upgrades.ts';
import { statsOf } from '../events/combat/stats.ts';
import { eventOf, type StoryCue } from '../events/story.ts';
import type { Facing } from '../geometry/directions.ts';
import { TILE_PX, toPixels } from '../world/units.ts';
import { levelOf, type Cue, type Game, type MapScale, type Phase } from './game.ts';
import { hashState } from './hash.ts';
import type { InputStep } from './input-text.ts';
import {
  reportStory,
  reportVariables,
  translateCue,
  variablesByName,
  type StoryEntry,
  type StoryReport,
  type Variables,
} from './report-story.ts';
import { tick } from './tick.ts';

/** A position in map pixels, as Tiled counts them. */
interface Position {
  readonly x: number;
  readonly y: number;
}

export interface ActorReport extends Position {
  readonly facing: Facing;
  readonly hp: number;
  readonly maxHp: number;
  readonly motion: Motion;
  /** The clip that it shows, if that is one of the sprite's own and not a motion. */
  readonly clip?: string;
  /** Its height level, if it is not on the ground. */
  readonly elevation?: number;
  /** Its stats with their modifiers, if the game has any. */
  readonly stats?: Variables;
  /** The sprite that a script has given the actor, or '' for its own. */
  readonly look: string;
}

export interface PlayerReport extends ActorReport {
  readonly invincible: boolean;
}

export interface EventReport extends ActorReport {
  readonly id: number;
  readonly name: string;
  /** Whether it has seen the hero or been hit, and has not yet given up. */
  readonly alert: boolean;
  /** Its active page, counted from 1. An event with no script has page 0. */
  readonly page: number;
  /** Its script's `var` and `temp` variables. */
  readonly variables: Variables;
}

export interface BulletReport extends Position {
  /** The direction of flight, in tenths of a degree. */
  readonly angle: number;
}

export interface SurvivalReport {
  readonly ticksLeft: number;
  readonly level: number;
  /** The experience gathered toward the next level. */
  readonly experience: number;
  /** The experience that the next level takes. */
  readonly needed: number;
  /** The level of each weapon that the hero has. */
  readonly weapons: Readonly<Record<string, number>>;
  /** The names of the upgrades on offer. */
  readonly choices: readonly string[];
  /** The index of the highlighted choice. */
  readonly marked: number;
  readonly pickups: readonly Position[];
}

export type LogEntry = (Exclude<Cue, StoryCue> | StoryEntry) & { readonly tick: number };

/** A game at one tick, as plain data. `halfstep run --json` prints the same. */
export interface Report extends StoryReport {
  readonly tick: number;
  readonly state: Phase;
  readonly map: string;
  readonly hash: string;
  readonly kills: number;
  readonly player: PlayerReport;
  /** The events that are neither absent nor defeated, in ID order. */
  readonly events: readonly EventReport[];
  readonly bullets: readonly BulletReport[];
  /** Each radius is in the simulation's pixels, which are 16 to a tile. */
  readonly shockwaves: readonly (Position & { readonly radius: number })[];
  /** Each runs from its position to `end`. It is harmless while `warning` is true. */
  readonly lasers: readonly (BulletReport & { readonly end: Position; readonly warning: boolean })[];
  /** This is undefined except on a survival map. */
  readonly survival: SurvivalReport | undefined;
  readonly log: readonly LogEntry[];
}

function scaleOf({ data, state }: Game): MapScale {
  return levelOf(data, state.map).scale;
}

/** Converts the simulation's pixels to map pixels. */
export function toMapPosition(scale: MapScale, x: number, y: number): Position {
  return {
    x: scale.originX + Math.round((x * scale.tileWidth) / TILE_PX),
    y: scale.originY + Math.round((y * scale.tileHeight) / TILE_PX),
  };
}

function reportActor(game: Game, actor: Entity): ActorReport {
  const { x, y, facing, hp, maxHp, motion: clip, look, elevation, attackTicks } = actor;
  const { stats } = game.data.program;
  const motion = isMotion(clip) ? clip : attackTicks > 0 ? 'attack' : 'idle';
  return {
    ...toMapPosition(scaleOf(game), toPixels(x), toPixels(y)),
    facing,
    hp,
    maxHp,
    motion,
    look,
    ...(clip !== motion && { clip }),
    ...(elevation > 0 && { elevation }),
    ...(stats.length > 0 && { stats: variablesByName(stats, statsOf(game.story, actor), game.translate) }),
  };
}

export function reportPlayer(game: Game): PlayerReport {
  const { hero } = game.state.battle;
  return { ...reportActor(game, hero), invincible: hero.invincibleTicks > 0 };
}

export function reportEvent(game: Game, event: Entity): EventReport {
  const { name } = game.battle.eventSpecs.get(event.kind)!;
  const eventState = eventOf(game.story, event.id);
  return {
    id: event.id,
    name,
    ...reportActor(game, event),
    alert: event.mind?.mode === 'alert',
    page: eventState ? eventState.page + 1 : 0,
    variables: eventState ? reportVariables(game, eventState) : {},
  };
}

export function reportBullets(game: Game): BulletReport[] {
  const { bullets } = game.state.battle;
  const [xs, ys] = [fieldOf(bullets, 'x'), fieldOf(bullets, 'y')];
  return fieldOf(bullets, 'angle').map((angle, index) => ({
    ...toMapPosition(scaleOf(game), xs[index]!, ys[index]!),
    angle,
  }));
}

export function reportLasers(game: Game): Report['lasers'] {
  return game.state.battle.lasers.flatMap((laser) => {
    const beam = beamOf(game.battle, laser);
    if (beam === undefined) return [];
    const end = toMapPosition(scaleOf(game), beam.x + beam.dx, beam.y + beam.dy);
    const warning = isWarning(game.battle, laser);
    return [{ ...toMapPosition(scaleOf(game), beam.x, beam.y), angle: laser.angle, end, warning }];
  });
}

export function reportEvents(game: Game): EventReport[] {
  return game.state.battle.events
    .filter((event) => !isDefeated(event))
    .map((event) => reportEvent(game, event));
}

export function reportShockwaves(game: Game): Report['shockwaves'] {
  return game.state.battle.shockwaves.map(({ x, y, radius }) => ({
    ...toMapPosition(scaleOf(game), x, y),
    radius: toPixels(radius),
  }));
}

export function reportSurvival(game: Game): SurvivalReport | undefined {
  const { arena, rules, state } = game.battle;
  const { survival } = state;
  if (survival === undefined || arena.survival === undefined) return undefined;
  const levels = rules.weapons.map(
    ({ name }, index) => [name, weaponLevel(rules.survival, survival, index)] as const,
  );
  return {
    ticksLeft: arena.survival.limitTicks - survival.ticks,
    level: survival.level,
    experience: survival.experience,
    needed: experienceNeeded(rules.survival, survival.level),
    weapons: Object.fromEntries(levels.filter(([, level]) => level > 0)),
    choices: survival.offer.map((index) => rules.survival.upgrades[index]!.name),
    marked: survival.marked,
    pickups: survival.pickups.map(({ x, y }) => toMapPosition(scaleOf(game), toPixels(x), toPixels(y))),
  };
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
    events: reportEvents(game),
    bullets: reportBullets(game),
    shockwaves: reportShockwaves(game),
    lasers: reportLasers(game),
    survival: reportSurvival(game),
    ...reportStory(game),
    log,
  };
}

/** Converts a cue of the tick just played to a log entry. `map` is the map that the tick began on. */
export function logEntry(game: Pick<Game, 'data' | 'state' | 'translate'>, map: string, cue: Cue): LogEntry {
  const { data, state } = game;
  if (cue.type === 'say' || cue.type === 'choose' || cue.type === 'chose')
    return { tick: state.tick, ...translateCue(game, cue) };
  const position = cue.type === 'impact' && toMapPosition(levelOf(data, map).scale, cue.x, cue.y);
  return { tick: state.tick, ...cue, ...position };
}

/**
 * Calls `play`, which must play one tick, and logs and returns its cues. Positions in the log refer to the
 * map that the tick began on.
 */
export function playLogged(game: Game, log: LogEntry[], play: () => readonly Cue[]): readonly Cue[] {
  const { map } = game.state;
  const cues = play();
  for (const cue of cues) log.push(logEntry(game, map, cue));
  return cues;
}

/** Plays the steps, and adds what happens to the log. */
export function playSteps(game: Game, steps: readonly InputStep[], log: LogEntry[]): void {
  for (const { buttons, ticks, typed } of steps) {
    for (let played = 0; played < ticks; played++) playLogged(game, log, () => tick(game, buttons, typed));
  }
}
