// The state of the window that is waiting for the player: a message, a choice, a menu or an entry.

import type { Text } from '../../script/values.ts';
import type { Entry } from '../entry/entry.ts';

/** The answer to a message without options, and the `cancel` of a choice that cannot be cancelled. */
export const NO_OPTION = -1;

/** A field that a script did not give is left out, which keeps the state of a long menu small. */
export interface Option {
  readonly text: Text;
  /** Its position among all the lines of the `choose` or the `menu`. */
  readonly index: number;
  /** A sprite's folded name. */
  readonly icon?: string;
  readonly detail?: Text;
  readonly help?: Text;
  readonly isDisabled?: true;
}

export interface Tab {
  readonly label: Text;
  readonly options: readonly Option[];
}

export interface Menu {
  /** The text in the corner. */
  readonly note: Text | null;
  readonly columns: number;
  /** The caption of the button that cancels, or null for the engine's own. */
  readonly cancelText: Text | null;
  readonly tabs: readonly Tab[];
  /** The position in `tabs` of the open tab. */
  tab: number;
}

export interface Timeout {
  /** The answer when the time is up. */
  readonly index: number;
  readonly ticks: number;
  ticksLeft: number;
}

export interface Message {
  /** For a menu, this is its title. */
  readonly text: Text | null;
  readonly speaker: Text | null;
  /** A sprite's folded name, or ''. */
  readonly portrait: string;
  /** The options on offer. In a menu with tabs, they are those of the open tab. */
  options: readonly Option[];
  /** The `index` that the cancel button chooses, or −1. */
  readonly cancel: number;
  /** The position in `options` of the highlighted option. */
  marked: number;
  /** The chosen `index`, or −1 for a dismissed message without options. Undefined until the player responds. */
  answer: number | undefined;
  readonly timeout?: Timeout;
  /** Present for a `menu`, and for a `choose` that is too long for the message window. */
  readonly menu?: Menu;
  /** Present if the player is asked to enter a text or a number. */
  readonly entry?: Entry;
}

/** A message that has not been shown yet. */
export type MessageContent = Omit<Message, 'marked' | 'answer'> & { readonly marked?: number };
