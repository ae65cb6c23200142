// Shows the state of plugins in the debugger.

import type { Game } from '../../game/game.ts';
import { firstLines } from '../debugger/value-lines.ts';

const MAX_VALUE_LENGTH = 160;

export function pluginLines({ data, state }: Game): string[] {
  return Object.entries({ ...data.plugins, ...state.story.progress.plugins }).flatMap(([name, values]) =>
    firstLines(Object.entries(values), ([key, value]) => {
      const text = JSON.stringify(value);
      return `${name}.${key} = ${text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text}`;
    }),
  );
}
