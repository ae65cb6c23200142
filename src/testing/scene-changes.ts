// What a test can change in a scene between two ticks.

import { updateActivePages } from '../events/pages.ts';
import type { HandlerRun } from '../events/state.ts';
import { placeActor } from '../events/walking.ts';
import type { Game } from '../game/game.ts';
import { refreshPanels } from '../game/refresh-panels.ts';
import { plainValue, type ReportedValue } from '../game/report-story.ts';
import { requireActor } from '../probes/actors.ts';
import { checkString } from '../probes/checks.ts';
import { checkMove } from '../probes/events.ts';
import { stateOf, type GridState } from '../probes/grid.ts';
import { liveGrid } from '../probes/live-grid.ts';
import type { Move } from '../probes/types.ts';
import type { Compilation } from '../script/compile/scope.ts';
import { copyValue } from '../script/lists.ts';
import { foldName } from '../script/source.ts';
import { floorUnder, NO_FLOOR } from '../world/floors.ts';
import { isWalkable } from '../world/terrain.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { resultOf, startCommon } from './common-calls.ts';
import { findNamed, toScriptValue, type ValueContext } from './script-values.ts';

/** A common event that `start` has begun. */
export interface CommonCall {
  /** Whether it has returned. */
  readonly done: boolean;
  /** What it returned, in the form that `globals` has. It is undefined until then, or if it returns nothing. */
  readonly result: ReportedValue | undefined;
}

/** How these functions reach the rest of the scene. */
export interface SceneControl {
  /** Makes a change between two ticks, logs its cues, and throws if a script has failed. */
  readonly change: (apply: () => void) => void;
  /** Plays a tick with no button held. */
  readonly wait: () => void;
}

export interface SceneChanges {
  move(idOrName: number | string, to: Move): void;
  setGlobal(name: string, value: unknown): void;
  start(name: string, args: readonly unknown[]): CommonCall;
  call(name: string, args: readonly unknown[]): ReportedValue | undefined;
}

const MAX_CALL_TICKS = 60 * TICKS_PER_SECOND;

export function createSceneChanges(
  game: Game,
  compilation: Compilation,
  control: SceneControl,
): SceneChanges {
  const readGrid = (): GridState => stateOf('Scene', liveGrid(game));
  const context: ValueContext = {
    vocabulary: compilation.vocabulary,
    findActor: (label, name) => requireActor(label, readGrid(), name).id,
  };
  // Pages and panels follow at once, so that a probe needs no tick to see the change.
  const change = (apply: () => void): void =>
    control.change(() => {
      apply();
      updateActivePages(game.story);
      refreshPanels(game);
    });

  const begin = (caller: string, name: string, given: readonly unknown[]): [CommonCall, HandlerRun] => {
    const commons = [...compilation.game.commons.values()];
    const key = foldName(checkString(`${caller}: name`, name));
    if (compilation.vocabulary.commands.has(key) && !compilation.game.commons.has(key))
      throw new Error(`${caller}: "${name}" is a command. Write a common event that uses it, and call that.`);
    const common = findNamed(`${caller}: there is no common event`, commons, name);
    const parameters = common.parameters();
    if (given.length > parameters.length) {
      const takes = parameters.map((parameter) => parameter.name).join(', ') || 'no arguments';
      throw new Error(`${caller}: "${common.name}" takes ${takes}, but was given ${given.length}.`);
    }
    const args = parameters.map(({ name: parameter, type, defaultValue }, n) =>
      given[n] === undefined && defaultValue !== undefined
        ? copyValue(defaultValue)
        : toScriptValue(context, `${caller}: "${common.name}"'s argument ${parameter}`, type, given[n]),
    );
    let run!: HandlerRun;
    change(() => (run = startCommon(game.story, compilation, common, args)));
    const call = {
      get done() {
        return resultOf(run) !== undefined;
      },
      get result() {
        const result = resultOf(run) ?? null;
        return result === null ? undefined : plainValue(common.returns()!, result, game.translate);
      },
    };
    return [call, run];
  };

  return {
    move(idOrName, to) {
      const grid = readGrid();
      const actor = requireActor('move: idOrName', grid, idOrName);
      const body = checkMove('move: to', grid, actor, to);
      const { cellX, cellY, widthCells, heightCells, facing, elevation } = body;
      const { terrain } = grid.worlds[elevation]!;
      const isPlaced = [to.x, to.y, to.elevation].some((part) => part !== undefined);
      const subject = `move: ${JSON.stringify(idOrName)}`;
      if (isPlaced && (cellX < 0 || cellY < 0 || cellX >= terrain.columns || cellY >= terrain.rows))
        throw new Error(
          `${subject} would be off the map, which is ${terrain.columns}×${terrain.rows}. Give cells, not pixels.`,
        );
      // An event may hang on a wall or in the air, as a sign or a lamp does.
      if (actor.role !== 'prop') {
        if (isPlaced && !isWalkable(terrain, cellX, cellY, widthCells, heightCells))
          throw new Error(`${subject} would overlap a wall or an edge at cell ${cellX}, ${cellY}.`);
        if (isPlaced && floorUnder(terrain, body) === NO_FLOOR)
          throw new Error(`${subject} would have no floor at cell ${cellX}, ${cellY} of level ${elevation}.`);
        if (grid.isSideView && facing !== 'left' && facing !== 'right')
          throw new Error(`${subject} can face only left or right in side view.`);
      }
      change(() => {
        actor.facing = facing;
        if (isPlaced) placeActor(game.story, actor, body);
      });
    },
    setGlobal(name, given) {
      const { globals } = game.data.program;
      const global = findNamed(
        'setGlobal: there is no global',
        globals,
        checkString('setGlobal: name', name),
      );
      const value = toScriptValue(context, `setGlobal: ${global.name}`, global.type, given);
      change(() => (game.state.story.progress.globals[globals.indexOf(global)] = value));
    },
    start: (name, args) => begin('start', name, args)[0],
    call(name, args) {
      const [call, run] = begin('call', name, args);
      for (let ticks = 0; !call.done && game.state.story.message === undefined; ticks++) {
        if (game.state.phase !== 'playing')
          throw new Error(`call: "${name}" is waiting, and cannot go on in the state "${game.state.phase}".`);
        if (!game.state.story.hero.runs.includes(run))
          throw new Error(`call: "${name}" was stopped before its end, because the hero left the map.`);
        if (ticks === MAX_CALL_TICKS)
          throw new Error(
            `call: "${name}" is still waiting after ${ticks} ticks. Use \`start\`, and then \`play\`.`,
          );
        control.wait();
      }
      return call.result;
    },
  };
}
