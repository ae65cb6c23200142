// The command that moves the hero to another map.

import { facingToward } from '../../geometry/directions.ts';
import { WAIT } from '../../script/program.ts';
import { ScriptError } from '../../script/values.ts';
import { WAITS, type Command } from '../../script/vocabulary.ts';
import { findNearestOpenGround } from '../../world/open-ground.ts';
import { extendChain } from '../chains.ts';
import { command, countElapsedTicks, optional, optionalOrNull, required } from '../declare.ts';
import { vectorOfDirection } from '../directions.ts';
import { bodyAt, spotOf } from '../spots.ts';
import type { Story } from '../story.ts';
import { arrivalElevation, floorsOnArrival } from './elevations.ts';

/**
 * If the new map's scripts send the hero straight on, `transfer` waits for that too. The limit keeps waiting
 * threads from piling up while there is a transfer in every tick.
 */
const MAX_FORWARDING_TICKS = 8;

/** Requests a transfer, and waits until the game has carried it out. */
function transfer(
  story: Story,
  writtenPath: string,
  place: string,
  direction: string | null,
): typeof WAIT | undefined {
  const { state, data, memo, battle } = story;
  // The memo is empty until the transfer has been requested, so a filled one means that it is done.
  if (memo.length > 0)
    return state.transfer && countElapsedTicks(story) < MAX_FORWARDING_TICKS ? WAIT : undefined;
  if (state.transfer !== undefined) return WAIT;
  const map = writtenPath === '' ? story.map : (data.mapPaths.get(writtenPath) ?? writtenPath);
  const level = data.levels.get(map);
  const problem = data.brokenMaps?.get(map);
  if (problem) throw new ScriptError(`${problem.message} (${problem.file}:${problem.line})`);
  if (level === undefined) throw new ScriptError(`The game has no map "${map}".`);
  const spot = place === '' ? spotOf(level.hero) : level.places.get(place);
  if (spot === undefined)
    throw new ScriptError(
      `${map} has no object named "${place}". Add a point with that name where the hero should arrive.`,
    );
  const { hero } = battle.state;
  const elevation = arrivalElevation(level, place);
  const body = findNearestOpenGround(
    floorsOnArrival(state.progress, map, level)[elevation]!,
    bodyAt(spot, hero),
  );
  if (body === undefined) throw new ScriptError(`${map} has no room for the hero. Clear some ground there.`);
  const facing =
    direction === null
      ? hero.facing
      : facingToward(hero.facing, vectorOfDirection(direction).x, vectorOfDirection(direction).y);
  const steps = story.run!.thread.frames.map(({ routine, pc }) => `${routine}:${pc}`).join();
  story.run!.chain = extendChain(story, 'transfer', map, `${story.map} ${spot} ${steps}`);
  state.transfer = { map, cellX: body.cellX, cellY: body.cellY, facing, ...(elevation > 0 && { elevation }) };
  // `travels` makes the run continue on the new map.
  story.run!.travels = true;
  countElapsedTicks(story);
  return WAIT;
}

export const WORLD_COMMANDS: readonly Command[] = [
  command(
    'transfer',
    {
      help: "Moves the hero to the object named `to` on a map, or to that map's `player` if you name none. The handler continues on the new map, but its event stays behind.",
      takes: [required('map', 'map'), optional('to', 'place', ''), optionalOrNull('facing', 'direction')],
      effects: WAITS,
    },
    transfer,
  ),
];
