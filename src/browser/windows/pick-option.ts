// Carries out a tap on a choice or a menu by pressing buttons for the player, so that it is part of the recording.

import type { Message } from '../../events/menus/message.ts';
import { JUMP_ROWS } from '../../events/menus/navigation.ts';
import { bitOf, type Button } from '../../game/buttons.ts';
import { advance, type Session } from '../session.ts';

/** A message can time out between two presses. The rest must then not reach whatever comes after it. */
function isOpen({ timeline }: Session, message: Message): boolean {
  return timeline.game.state.phase === 'playing' && timeline.game.state.story.message === message;
}

function pressWhileOpen(session: Session, message: Message, buttons: number): void {
  if (session.timeline.game.state.held & buttons) advance(session, 0);
  if (isOpen(session, message)) advance(session, buttons);
}

/** Returns the buttons whose press takes the highlight nearest to `target`. */
function buttonsToward({ marked, menu }: Message, target: number): number {
  const columns = menu?.columns ?? 1;
  const rows = Math.floor(target / columns) - Math.floor(marked / columns);
  const sideways: Button = target > marked ? 'right' : 'left';
  const vertical: Button = target > marked ? 'down' : 'up';
  if (rows === 0) return bitOf(sideways);
  if (menu && Math.abs(rows) > JUMP_ROWS.long / 2) return bitOf('item') | bitOf(sideways);
  return bitOf(vertical) | (menu && Math.abs(rows) > JUMP_ROWS.short / 2 ? bitOf('item') : 0);
}

/** Moves the highlight to a position in the message's options. */
export function markOption(session: Session, message: Message, target: number): void {
  while (isOpen(session, message) && message.marked !== target)
    pressWhileOpen(session, message, buttonsToward(message, target));
}

export function pickOption(session: Session, message: Message, target: number): void {
  markOption(session, message, target);
  pressWhileOpen(session, message, bitOf('confirm'));
}

export function openTab(session: Session, message: Message, tab: number): void {
  while (isOpen(session, message) && message.menu!.tab !== tab)
    pressWhileOpen(session, message, bitOf(tab > message.menu!.tab ? 'right' : 'left'));
}
