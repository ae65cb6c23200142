// Commands that show messages and choices.

import { WAIT } from '../../script/program.ts';
import type { Text } from '../../script/values.ts';
import { HOLDS_HERO, OPTIONS_TYPE, WAITS, type Command } from '../../script/vocabulary.ts';
import { command, line, optional, optionalOrNull, required, type LineDeclaration } from '../declare.ts';
import { NO_OPTION, showMessage } from '../dialogue.ts';

const SPEAKER = optionalOrNull('speaker', 'text');
const PORTRAIT = optional('portrait', 'sprite', '');

function nullIfEmpty(text: Text | null): Text | null {
  return text?.size ? text : null;
}

export const CHOOSE_LINES: readonly LineDeclaration<{ text: Text | null; cancels: boolean }>[] = [
  line('option', { help: 'An option.', takes: [required('text', 'text')] }, (text) => ({
    text,
    cancels: false,
  })),
  line(
    'cancel',
    {
      help: 'The option that the cancel button picks. Without text, it is not shown.',
      takes: [optionalOrNull('text', 'text')],
    },
    (text) => ({ text, cancels: true }),
  ),
];

export const TALK_COMMANDS: readonly Command[] = [
  command(
    'say',
    {
      help: 'Shows a message until the player presses confirm.',
      takes: [required('text', 'text'), SPEAKER, PORTRAIT],
      effects: WAITS | HOLDS_HERO,
    },
    (story, text, speaker, portrait) =>
      showMessage(story, {
        text,
        speaker: nullIfEmpty(speaker),
        portrait,
        options: [],
        cancel: NO_OPTION,
      }) === WAIT
        ? WAIT
        : undefined,
  ),
  command(
    'choose',
    {
      help: 'Offers the choices on the `option` and `cancel` lines that follow, up to `end`, and runs the one that the player picks.',
      takes: [optionalOrNull('text', 'text'), SPEAKER, PORTRAIT, required('options', OPTIONS_TYPE)],
      returns: 'int',
      effects: WAITS | HOLDS_HERO,
    },
    (story, prompt, speaker, portrait, [, lines]) => {
      const choices = lines.map((written) =>
        CHOOSE_LINES.find(({ name }) => name === written[0])!.read(written),
      );
      const options = choices.flatMap(({ text }, index) => (text ? [{ text, index }] : []));
      const cancel = choices.findIndex(({ cancels }) => cancels);
      if (options.length === 0) return cancel;
      return showMessage(story, {
        text: nullIfEmpty(prompt),
        speaker: nullIfEmpty(speaker),
        portrait,
        options,
        cancel,
      });
    },
  ),
];
