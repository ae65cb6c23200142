// Commands that show messages and choices.

import { WAIT } from '../../script/program.ts';
import { HOLDS_HERO, OPTIONS_TYPE, WAITS, type Command } from '../../script/vocabulary.ts';
import { command, optional, optionalOrNull, required } from '../declare.ts';
import { awaitAnswer, NO_OPTION, showMessage } from '../dialogue.ts';
import { buildChoice } from '../menus/build-menu.ts';
import { nullIfEmpty } from '../menus/lines.ts';

export { CHOOSE_LINES } from '../menus/lines.ts';

const SPEAKER = optionalOrNull('speaker', 'text');
const PORTRAIT = optional('portrait', 'sprite', '');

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
      help: 'Offers the choices on the `option`, `cancel` and `timeout` lines that follow, up to `end`, and runs the one that the player picks.',
      takes: [optionalOrNull('text', 'text'), SPEAKER, PORTRAIT, required('options', OPTIONS_TYPE)],
      returns: 'int',
      effects: WAITS | HOLDS_HERO,
    },
    (story, prompt, speaker, portrait, [, lines]) => {
      if (story.memo.length > 0) return awaitAnswer(story);
      const choice = buildChoice(
        { text: nullIfEmpty(prompt), speaker: nullIfEmpty(speaker), portrait },
        lines,
      );
      return choice.options.length === 0 ? choice.cancel : showMessage(story, choice);
    },
  ),
];
