// The ways into a map that has an error. They exist only while an author is testing, since a build refuses such
// a game. The hero stays where they are, and the error is reported.

import { addCue } from '../combat/cue-list.ts';
import { exitsUnder } from './exits.ts';
import { levelOf, type Destination, type Game } from './game.ts';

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
  if (!isClosed(destination)) return false;
  addCue(cues, { type: 'error', ...destination.problem });
  const touched = exitsUnder(levelOf(data, state.map), state.battle.hero);
  state.restingExits.push(...touched.filter(({ to }) => to === destination).map(({ id }) => id));
  return true;
}
