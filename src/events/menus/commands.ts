// The `menu` command, and the commands with which a game's own pause menu reaches the engine's screens.

import { WAIT } from '../../script/program.ts';
import { HOLDS_HERO, OPTIONS_TYPE, WAITS, type Command } from '../../script/vocabulary.ts';
import { checkArgument, command, optional, optionalOrNull, ranged, required } from '../declare.ts';
import { awaitAnswer, isTurnToShow, openMessage } from '../dialogue.ts';
import type { EngineScreen } from '../story.ts';
import { buildMenu, resultOf } from './build-menu.ts';

export { MENU_LINES } from './lines.ts';

const COLUMNS = ranged(optional('columns', 'int', 1), 1, 6, 'The number of columns');

function screenCommand(name: string, screen: EngineScreen, help: string): Command {
  return command(name, { help }, (story) => story.cue({ type: 'open', screen }));
}

export const MENU_COMMANDS: readonly Command[] = [
  command(
    'menu',
    {
      help: 'Opens a [menu](menus.md) of the `option` lines that follow, up to `end`, and runs the one that the player picks. `note` is shown in its corner. `tabs` sets the order of its tabs, and keeps those that are empty.',
      takes: [
        optionalOrNull('title', 'text'),
        optionalOrNull('note', 'text'),
        COLUMNS,
        optionalOrNull('tabs', 'list of text'),
        required('options', OPTIONS_TYPE),
      ],
      returns: 'int',
      effects: WAITS | HOLDS_HERO,
    },
    (story, title, note, columns, tabs, [lastResult, lines]) => {
      if (isTurnToShow(story)) {
        const heading = { title, note, columns: checkArgument(COLUMNS, columns), tabs: tabs ?? [] };
        return openMessage(story, buildMenu(heading, lines, lastResult ?? 0, story.program.readText));
      }
      const { message } = story.state;
      const answer = awaitAnswer(story);
      return answer === WAIT || message === undefined ? answer : resultOf(message, answer);
    },
  ),
  screenCommand('open_options', 'options', 'Opens the Options dialog in the browser.'),
  screenCommand('open_saves', 'saves', 'Opens the Saves dialog in the browser.'),
  screenCommand(
    'go_to_title',
    'title',
    'Autosaves and returns to the title screen in the browser. It does nothing if play began without one.',
  ),
];
