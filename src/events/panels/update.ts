// Keeps panels current, by running each one's routine as the hero.

import { callNow, resetBudget } from '../../script/machine.ts';
import { ScriptError } from '../../script/values.ts';
import type { LineValue } from '../../script/vocabulary.ts';
import { reportScriptError } from '../script-errors.ts';
import { switchToEvent, type Story } from '../story.ts';
import { NO_FIRING } from '../triggers.ts';
import { isSameValue } from './panel.ts';

const NO_LINES: readonly LineValue[] = [];

/** Whether a `start` or an `auto` handler has yet to run, as they have before a game's first tick. */
function isStarting({ state: { hero, events } }: Story): boolean {
  return [hero, ...events].some(({ pending }) =>
    pending.some(({ trigger }) => trigger === 'start' || trigger === 'auto'),
  );
}

function runPanel(story: Story, routine: number): readonly LineValue[] {
  const { hero } = story.state;
  if (hero.failed.includes(routine)) return NO_LINES;
  resetBudget(story);
  try {
    return callNow(story, routine) as readonly LineValue[];
  } catch (thrown) {
    // The panel may read a list that one of those handlers is about to fill.
    if (thrown instanceof ScriptError && isStarting(story)) return NO_LINES;
    hero.failed.push(routine);
    reportScriptError(story, hero, thrown);
    return NO_LINES;
  }
}

/** Must not be called while a thread is running. */
export function updatePanels(story: Story): void {
  const { state, program } = story;
  switchToEvent(story, state.hero, NO_FIRING);
  for (let index = 0; index < program.panels.length; index++) {
    const { name, routine } = program.panels[index]!;
    const lines = runPanel(story, routine);
    const shown = state.panels[index];
    if (shown === undefined || !isSameValue(shown.lines, lines))
      state.panels = state.panels.toSpliced(index, 1, { name, lines });
  }
}
