// The types of log entry, and the choice among them that `halfstep run --log` and the test kit offer.

import type { Cue } from './game.ts';

export type LogType = Cue['type'];

/** It is a record, so that the type checker finds a type that is missing. */
const EVERY_TYPE: Record<LogType, true> = {
  blocked: true,
  checkpoint: true,
  choose: true,
  chose: true,
  clear: true,
  defeated: true,
  error: true,
  fell: true,
  flash: true,
  gameover: true,
  give: true,
  heal: true,
  hit: true,
  impact: true,
  jump: true,
  level: true,
  log: true,
  lost: true,
  masked: true,
  music: true,
  open: true,
  pickup: true,
  plugin: true,
  remove: true,
  restart: true,
  save: true,
  say: true,
  seen: true,
  shake: true,
  shot: true,
  signal: true,
  sound: true,
  spawn: true,
  swing: true,
  take: true,
  transfer: true,
  upgrade: true,
  use: true,
};

export const LOG_TYPES: readonly string[] = Object.keys(EVERY_TYPE);

/** What to log: everything, nothing, or the entries of these types. */
export type LogChoice = 'all' | 'none' | readonly LogType[];

/** Returns the types that a choice logs, or a message if it is not a valid choice. */
export function chosenLogTypes(choice: string | readonly string[]): ReadonlySet<string> | string {
  if (choice === 'all' || choice === 'none') return new Set(choice === 'all' ? LOG_TYPES : []);
  const types = [choice].flat();
  const unknown = types.findIndex((type) => !LOG_TYPES.includes(type));
  return unknown < 0
    ? new Set(types)
    : `"${types[unknown]}" is not a type of log entry. Use all, none, or a list of: ${LOG_TYPES.join(', ')}.`;
}
