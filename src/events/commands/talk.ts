// Commands that show messages and choices.

import { WAIT } from '../../script/program.ts';
import type { Text } from '../../script/values.ts';
import { HOLDS, OPTIONS, WAITS, type Command } from '../../script/vocabulary.ts';
import { command, optional, optionalOrNone, required } from '../declare.ts';
import { converse, NO_OPTION } from '../dialogue.ts';

const SPEAKER = optionalOrNone('speaker', 'text');
const PORTRAIT = optional('portrait', 'sprite', '');

function unlessEmpty(text: Text | null): Text | null {
  return text?.source ? text : null;
}

export const TALK_COMMANDS: readonly Command[] = [
  command(
    'say',
    {
      help: 'Shows a message until the player presses confirm.',
      takes: [required('text', 'text'), SPEAKER, PORTRAIT],
      effects: WAITS | HOLDS,
    },
    (story, text, speaker, portrait) =>
      converse(story, { text, speaker: unlessEmpty(speaker), portrait, options: [], cancel: NO_OPTION }) ===
      WAIT
        ? WAIT
        : undefined,
  ),
  command(
    'choose',
    {
      help: 'Offers the choices on the `option` and `cancel` lines that follow, up to `end`, and runs the one that the player picks.',
      takes: [optionalOrNone('text', 'text'), SPEAKER, PORTRAIT, required('options', OPTIONS)],
      returns: 'int',
      effects: WAITS | HOLDS,
    },
    (story, prompt, speaker, portrait, allOptions) => {
      const options = allOptions.flatMap(([text, offered], index) =>
        text && offered ? [{ text, index }] : [],
      );
      const cancel = allOptions.findIndex(([, offered, cancels]) => offered && cancels);
      if (options.length === 0) return cancel;
      return converse(story, {
        text: unlessEmpty(prompt),
        speaker: unlessEmpty(speaker),
        portrait,
        options,
        cancel,
      });
    },
  ),
];
