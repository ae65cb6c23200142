// The ways into a map that has an error. They exist only while an author is testing, since a build refuses such
// a game. The hero stays where they are, and the error is reported.

import { addCue } from '../combat/cue-list.ts';
import { exitsUnder } from './exits.ts';
import { levelOf, type Destination, type Exit, type Game } from './game.ts';

/** Why a map cannot be entered: an error in an author's file. */
export interface MapProblem {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** Where a closed exit leads. */
export interface ClosedDestination extends Destination {
  readonly problem: MapProblem;
}

function isClosed(destination: Destination): destination is ClosedDestination {
  return 'problem' in destination;
}

/** If the destination is closed, reports why and returns true. It does so once until the hero steps off the exit. */
export function refuseClosedExit({ data, state, cues }: Game, destination: Destination): boolean {
  // A map with an image that cannot be drawn is found to be broken only once it has been loaded.
  const problem = isClosed(destination) ? destination.problem : data.brokenMaps?.get(destination.map);
  if (problem === undefined) return false;
  addCue(cues, { type: 'error', ...problem });
  const leadsThere = ({ to }: Exit): boolean =>
    isClosed(destination) ? to === destination : to.map === destination.map;
  const touched = exitsUnder(levelOf(data, state.map), state.battle.hero);
  state.restingExits.push(...touched.filter(leadsThere).map(({ id }) => id));
  return true;
}
