// A scene's probes. Each is that of `halfstep/probes`, with the defaults of the scene's own rules and actors.

import { specOf } from '../combat/battle.ts';
import { edgeOf } from '../combat/bullets/shooting.ts';
import type { Entity } from '../combat/entity.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import { levelOf, type Game } from '../game/game.ts';
import { toMapPosition } from '../game/report.ts';
import { resolveActor } from '../probes/actors.ts';
import { checkAngle } from '../probes/angles.ts';
import { checkInteger, checkObject, checkString } from '../probes/checks.ts';
import { drawState, type Marks } from '../probes/draw.ts';
import { flyShot, MAX_FLIGHT_TICKS, type Flight } from '../probes/flight.ts';
import { checkElevation, stateOf } from '../probes/grid.ts';
import { liveGrid } from '../probes/live-grid.ts';
import { scanMelee, type MeleeOptions, type MeleeScan } from '../probes/melee.ts';
import { findPath, type Path } from '../probes/paths.ts';
import { canSee, hasLineOfSight, scanSight, type SightOptions, type SightScan } from '../probes/sight.ts';
import type { ActorRef, Grid } from '../probes/types.ts';
import { HERO_ID } from '../world/actor.ts';
import { toPixels } from '../world/units.ts';

/** The probes of a scene. They change nothing. An actor is a name or an ID, and the hero is `player` or 0. */
export interface SceneProbes {
  /** The scene as it is at any moment, for the functions of `halfstep/probes`. It looks at the hero's level. */
  readonly grid: Grid;
  /** Returns what the hero's sword would strike now, with its own reach and the game's `melee` settings. */
  scanMelee(options?: MeleeOptions): MeleeScan;
  /** Returns what an actor's `strike` would hit now. An enemy that has a `reach` scans that far. */
  scanMelee(attacker: ActorRef, options?: MeleeOptions): MeleeScan;
  /** Returns the cells that an actor sees. An enemy has its own `sight` and `vision`. */
  scanSight(watcher: ActorRef, options?: SightOptions): SightScan;
  /** Whether an actor sees a target, which is the hero by default. */
  canSee(watcher: ActorRef, target?: ActorRef, options?: SightOptions): boolean;
  /** Whether no wall is between the centres of two actors. The second is the hero by default. */
  hasLineOfSight(from: ActorRef, to?: ActorRef): boolean;
  /** Returns the way that an actor would walk to a goal, which is the hero by default. */
  findPath(walker: ActorRef, goal?: ActorRef): Path;
  /** Returns where a bullet of `shoot` would go if nobody moved. Its pixels are the map's, as those of `bullets` are. */
  flyBullet(bullet: string, angle: number, ticks: number, from?: ActorRef): Flight;
  /** Draws the hero's level, or another, with one character to a cell. It marks the cells of a probe's result. */
  draw(marks?: Marks, elevation?: number): string;
}

/** Returns the index of one of the game's bullets. */
export function findBullet({ data }: Game, name: string): number {
  const names = data.rules.bullets.map((bullet) => bullet.name);
  if (!names.includes(checkString('Scene: the bullet', name)))
    throw new Error(`Scene: there is no bullet "${name}". ${suggest(name, names)}`);
  return names.indexOf(name);
}

/** An option that is undefined keeps its default. */
function withDefaults<Options extends object>(caller: string, defaults: Options, options: Options): Options {
  const given = Object.entries(checkObject(`${caller}: options`, options));
  return { ...defaults, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}

function isMeleeOptions(value: ActorRef | MeleeOptions): value is MeleeOptions {
  return typeof value === 'object' && value !== null && !('x' in value);
}

function flyGameBullet(game: Game, name: string, angle: number, ticks: number, shooter: Entity): Flight {
  const { rules, state } = game.battle;
  const spec = rules.bullets[findBullet(game, name)]!;
  if (spec.type !== 'bullet' && spec.type !== 'hitscan')
    throw new Error(`flyBullet: "${name}" is a ${spec.type}, which does not fly. Fire it with \`shoot\`.`);
  const direction = checkAngle('flyBullet: angle', angle);
  const shot = {
    ...(shooter.solid ? edgeOf(shooter, direction) : { x: toPixels(shooter.x), y: toPixels(shooter.y) }),
    angle: direction,
    spec,
    source: shooter,
    hitsActors: true,
    pierceOrder: rules.pierceOrder,
    screen: state.camera,
  };
  const grid = stateOf('flyBullet', liveGrid(game));
  const flight = flyShot(grid, shot, checkInteger('flyBullet: ticks', ticks, 0, MAX_FLIGHT_TICKS));
  const { scale } = levelOf(game.data, game.state.map);
  const path = flight.path.map(([x, y]) => toMapPosition(scale, x, y)).map(({ x, y }) => [x, y] as const);
  return { ...flight, ...toMapPosition(scale, flight.x, flight.y), path };
}

export function createSceneProbes(game: Game): SceneProbes {
  const grid = liveGrid(game);
  const actorOf = (label: string, who: ActorRef): Entity => resolveActor(label, stateOf(label, grid), who);
  const enemySpecOf = (actor: Entity): ReturnType<typeof specOf>['enemy'] =>
    actor.mind && specOf(game.battle, actor).enemy;
  const sightOf = (caller: string, watcher: ActorRef, options: SightOptions): SightOptions => {
    const spec = enemySpecOf(actorOf(`${caller}: watcher`, watcher));
    return withDefaults<SightOptions>(
      caller,
      spec ? { reach: spec.sightCells, vision: spec.vision } : {},
      options,
    );
  };
  return {
    grid,
    scanMelee(first: ActorRef | MeleeOptions = HERO_ID, second: MeleeOptions = {}) {
      const [attacker, options] = isMeleeOptions(first) ? [HERO_ID, first] : [first, second];
      const actor = actorOf('scanMelee: attacker', attacker);
      const { mode, stopTags } = game.battle.rules.melee;
      const { reachCells, targets } = game.battle.sword;
      const own: MeleeOptions =
        actor.role === 'hero'
          ? { reach: reachCells, ...(!options?.around && { targets }) }
          : { reach: enemySpecOf(actor)?.reachCells || undefined };
      return scanMelee(
        grid,
        attacker,
        withDefaults<MeleeOptions>('scanMelee', { mode, stopTags, ...own }, options),
      );
    },
    scanSight: (watcher, options = {}) => scanSight(grid, watcher, sightOf('scanSight', watcher, options)),
    canSee: (watcher, target = HERO_ID, options = {}) =>
      canSee(grid, watcher, target, sightOf('canSee', watcher, options)),
    hasLineOfSight: (from, to = HERO_ID) => hasLineOfSight(grid, from, to),
    findPath: (walker, goal = HERO_ID) => findPath(grid, walker, goal),
    flyBullet: (bullet, angle, ticks, from = HERO_ID) =>
      flyGameBullet(game, bullet, angle, ticks, actorOf('flyBullet: from', from)),
    draw(marks = [], elevation = grid.elevation) {
      const state = stateOf('draw', grid);
      return drawState(
        'draw',
        { ...state, elevation: checkElevation('draw: elevation', state, elevation) },
        marks,
      );
    },
  };
}
