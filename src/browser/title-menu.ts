// Continue, on the title screen of a game that has a save. It stands in front of the game's own title, so a recording never sees it.

import { WORDS } from '../content/interface-text.ts';
import { directionHeld, has } from '../game/buttons.ts';
import type { Notify } from './notice.ts';
import { keep, menu } from './page.ts';
import type { Saving } from './saving.ts';
import type { Words } from './words.ts';

export interface TitleMenu {
  /** Takes the buttons that went down, and says whether it used them up. */
  readonly press: (pressed: number) => boolean;
  readonly show: (atTitle: boolean) => void;
}

export function createTitleMenu(
  saving: Saving,
  openSaves: () => void,
  notify: Notify,
  { fill }: Words,
): TitleMenu {
  const { save, refusal } = saving.latest();
  const entries = save ? [WORDS.continue, WORDS.newGame, WORDS.saves] : [];
  let marked = 0;
  if (refusal) notify(WORDS.cannotOpen, refusal);
  return {
    press(pressed) {
      if (save === undefined) return false;
      marked = (marked + directionHeld(pressed).y + entries.length) % entries.length;
      if (!has(pressed, 'confirm') && !has(pressed, 'attack')) return true;
      if (entries[marked] === WORDS.continue) saving.load(saving.latest().save ?? save);
      if (entries[marked] === WORDS.saves) openSaves();
      return entries[marked] !== WORDS.newGame;
    },
    show: (atTitle) =>
      keep('opening', atTitle && save ? String(marked) : '', () => [
        menu(
          entries.map((entry) => fill(entry)),
          marked,
        ),
      ]),
  };
}
