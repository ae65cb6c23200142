// What a tick's input does while the player is asked for a text or a number.

import { NO_OPTION } from '../events/dialogue.ts';
import { deleteLast, moveMark, pressMarked, turnPage, typeValue } from '../events/entry/editing.ts';
import { enteredText, type Entry } from '../events/entry/entry.ts';
import type { Story } from '../events/story.ts';
import { directionHeld, has } from './buttons.ts';
import type { GameState } from './game.ts';

/** Returns the entry that takes the input at present, if any. */
export function openEntry({ phase, story: { message } }: GameState): Entry | undefined {
  return phase === 'playing' && message?.answer === undefined ? message?.entry : undefined;
}

export function editEntry(story: Story, entry: Entry, pressed: number, typed: string | undefined): void {
  if (typed !== undefined) typeValue(entry, typed);
  if (pressed === 0) return;
  moveMark(entry, directionHeld(pressed));
  if (has(pressed, 'item')) turnPage(entry);
  if (has(pressed, 'cancel')) deleteLast(entry);
  if (!has(pressed, 'confirm') || !pressMarked(entry)) return;
  story.state.message!.answer = NO_OPTION;
  story.cue({ type: 'chose', text: enteredText(entry) });
}
