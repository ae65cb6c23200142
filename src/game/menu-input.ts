// What the buttons do while a message or a menu is open, and what the menu button does during play.

import { handleMessageInput } from '../events/dialogue.ts';
import type { Message } from '../events/menus/message.ts';
import type { Story } from '../events/story.ts';
import { directionHeld, has } from './buttons.ts';
import type { Game } from './game.ts';

export function pressInMessage(story: Story, message: Message, pressed: number): void {
  handleMessageInput(
    story,
    message,
    directionHeld(pressed).y,
    has(pressed, 'confirm'),
    has(pressed, 'cancel'),
  );
}

/** Handles the menu button. Returns whether the game is now paused, so that the tick does nothing more. */
export function pressMenu({ state }: Game): boolean {
  state.phase = 'paused';
  return true;
}
