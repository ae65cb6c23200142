// Messages and choices. One message is shown at a time, and the thread that showed it waits for the answer.

import { WAIT } from '../script/program.ts';
import { NO_OPTION, type Message, type MessageContent } from './menus/message.ts';
import type { Story } from './story.ts';

export { NO_OPTION };

/** Whether the running command has yet to show its message, and may do so now. */
export function isTurnToShow({ state, memo }: Story): boolean {
  // The memo is empty until the message has been shown.
  return memo.length === 0 && state.message === undefined;
}

export function openMessage(story: Story, content: MessageContent): typeof WAIT {
  story.state.message = { ...content, marked: content.marked ?? 0, answer: undefined };
  // `speaks` records that the message on the screen belongs to this run.
  story.run!.speaks = true;
  story.memo.push(1);
  const { text, speaker, options } = content;
  if (text) story.cue({ type: 'say', event: story.event.id, text, speaker: speaker ?? undefined });
  if (options.length > 0) story.cue({ type: 'choose', options: options.map((option) => option.text) });
  return WAIT;
}

/** Closes the running command's message and returns the answer, once there is one. Call it once per tick. */
export function awaitAnswer({ state, memo, run }: Story): number | typeof WAIT {
  if (memo.length === 0) return WAIT;
  const { message } = state;
  if (message?.timeout && --message.timeout.ticksLeft <= 0) message.answer ??= message.timeout.index;
  const answer = message === undefined ? NO_OPTION : message.answer;
  if (answer === undefined) return WAIT;
  state.message = undefined;
  run!.speaks = false;
  return answer;
}

/** Waits until no other message is showing, shows this one, and returns the player's answer. */
export function showMessage(story: Story, content: MessageContent): number | typeof WAIT {
  return isTurnToShow(story) ? openMessage(story, content) : awaitAnswer(story);
}

/** Applies a press of confirm or cancel. */
export function answerMessage(story: Story, message: Message, confirm: boolean, cancel: boolean): void {
  const { options, marked, menu } = message;
  if (options.length === 0 && menu === undefined) {
    if (confirm || cancel) message.answer = NO_OPTION;
    return;
  }
  const option = options[marked];
  if (confirm && option && !option.isDisabled) message.answer = option.index;
  else if (cancel && message.cancel !== NO_OPTION) message.answer = message.cancel;
  else return;
  story.cue({ type: 'chose', text: options.find(({ index }) => index === message.answer)?.text });
}
