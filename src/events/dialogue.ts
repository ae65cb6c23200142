// Messages and choices. One message is shown at a time, and the thread that showed it waits for the answer.

import { WAIT } from '../script/program.ts';
import type { Message } from './menus/message.ts';
import type { Story } from './story.ts';

/** The answer to a message without options, and the `cancel` of a choice that cannot be cancelled. */
export const NO_OPTION = -1;

/** Waits until no other message is showing, shows this one, and returns the player's answer. */
export function showMessage(story: Story, content: Omit<Message, 'marked' | 'answer'>): number | typeof WAIT {
  const { state, memo } = story;
  const run = story.run!;
  // The memo is empty until this message has been shown.
  if (memo.length > 0) {
    const answer = state.message === undefined ? NO_OPTION : state.message.answer;
    if (answer === undefined) return WAIT;
    state.message = undefined;
    run.speaks = false;
    return answer;
  }
  if (state.message !== undefined) return WAIT;
  state.message = { ...content, marked: 0, answer: undefined };
  // `speaks` records that the message on the screen belongs to this run.
  run.speaks = true;
  memo.push(1);
  const { text, speaker, options } = content;
  if (text) story.cue({ type: 'say', event: story.event.id, text, speaker: speaker ?? undefined });
  if (options.length > 0) story.cue({ type: 'choose', options: options.map((option) => option.text) });
  return WAIT;
}

/** Applies the buttons that were pressed in this tick. `move` moves the highlight by −1, 0 or 1 options. */
export function handleMessageInput(
  story: Story,
  message: Message,
  move: number,
  confirm: boolean,
  cancel: boolean,
): void {
  const { options } = message;
  if (message.answer !== undefined) return;
  if (options.length === 0) {
    if (confirm || cancel) message.answer = NO_OPTION;
    return;
  }
  // `marked` is the position of the highlighted option.
  message.marked = (message.marked + move + options.length) % options.length;
  if (confirm) message.answer = options[message.marked]!.index;
  else if (cancel && message.cancel !== NO_OPTION) message.answer = message.cancel;
  else return;
  story.cue({ type: 'chose', text: options.find(({ index }) => index === message.answer)?.text });
}
