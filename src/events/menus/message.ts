// The state of the window that is waiting for the player: a message, a choice, a menu or an entry.

import type { Text } from '../../script/values.ts';
import type { Entry } from '../entry/entry.ts';

export interface Message {
  readonly text: Text | null;
  readonly speaker: Text | null;
  /** A sprite's folded name, or ''. */
  readonly portrait: string;
  /** The options on offer. `index` is an option's position among all of those in the script. */
  readonly options: readonly { readonly text: Text; readonly index: number }[];
  /** The `index` that the cancel button chooses, or −1. */
  readonly cancel: number;
  /** The position in `options` of the highlighted option. */
  marked: number;
  /** The chosen `index`, or −1 for a dismissed message without options. Undefined until the player responds. */
  answer: number | undefined;
  /** Present if the player is asked to enter a text or a number. */
  readonly entry?: Entry;
}
