// The end of a tick: sets the checkpoint that a script has asked for, and moves the hero to another map if a
// script, an exit or a map's edge calls for it.

import { addCue } from '../combat/cue-list.ts';
import { passChainToNewMap } from '../events/chains.ts';
import { safeStanceOf } from '../events/resume-point.ts';
import { isHeroHeld } from '../events/state.ts';
import { handlePendingTriggers } from '../events/threads.ts';
import type { Direction } from '../geometry/directions.ts';
import { refuseClosedExit } from './closed-exits.ts';
import { enterMap } from './enter.ts';
import { findExitDestination } from './exits.ts';
import type { Game } from './game.ts';

export function applyCheckpointAndTransfer(game: Game, heading: Direction): void {
  const { state } = game;
  const { story } = state;
  const { hero, kills, survival } = state.battle;
  const { facing } = hero;
  // No checkpoint is set until a survival map's time is `over`, so a defeat restarts the map from where it
  // was entered.
  if (story.wantsCheckpoint && (survival?.over ?? true))
    state.checkpoint = { map: state.map, ...safeStanceOf(hero), kills };
  story.wantsCheckpoint = false;

  const destination =
    story.transfer ?? (hero.hp > 0 && !isHeroHeld(story) ? findExitDestination(game, heading) : undefined);
  if (destination === undefined || refuseClosedExit(game, destination)) return;
  story.transfer = undefined;
  // The old map's scripts have seen this tick's presses, so the new map's must not see them again.
  game.scriptPresses = 0;
  enterMap(game, { facing, ...destination, kills });
  passChainToNewMap(game.story);
  addCue(game.cues, { type: 'transfer', map: destination.map });
  // The new map's `start` handlers run before it is first drawn.
  handlePendingTriggers(game.story);
}
