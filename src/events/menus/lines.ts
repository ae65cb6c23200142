// Declares the lines of `choose` and `menu`, and reads them.

import type { Text } from '../../script/values.ts';
import type { LineValue } from '../../script/vocabulary.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import { line, optional, optionalOrNull, ranged, required, type LineDeclaration } from '../declare.ts';
import { NO_OPTION, type Option, type Timeout } from './message.ts';

const MAX_TIMEOUT_TICKS = 60 * 60 * TICKS_PER_SECOND;

type OptionLine =
  | { readonly kind: 'option'; readonly option: Omit<Option, 'index'>; readonly tab: Text | null }
  | { readonly kind: 'cancel'; readonly text: Text | null }
  | { readonly kind: 'timeout'; readonly ticks: number };

export function nullIfEmpty(text: Text | null): Text | null {
  return text?.size ? text : null;
}

function cancelLine(help: string): LineDeclaration<OptionLine> {
  return line('cancel', { help, takes: [optionalOrNull('text', 'text')] }, (text) => ({
    kind: 'cancel',
    text,
  }));
}

const TIMEOUT: LineDeclaration<OptionLine> = line(
  'timeout',
  {
    help: 'What happens if the player has not chosen after this many ticks. A bar shows the time left.',
    takes: [ranged(required('ticks', 'int'), 1, MAX_TIMEOUT_TICKS, 'The timeout')],
  },
  (ticks) => ({ kind: 'timeout', ticks }),
);

export const CHOOSE_LINES: readonly LineDeclaration<OptionLine>[] = [
  line('option', { help: 'An option.', takes: [required('text', 'text')] }, (text) => ({
    kind: 'option',
    option: { text },
    tab: null,
  })),
  cancelLine('The option that the cancel button picks. Without text, it is not shown.'),
  TIMEOUT,
];

export const MENU_LINES: readonly LineDeclaration<OptionLine>[] = [
  line(
    'option',
    {
      help: 'An entry. `detail` is shown at its right, and `help` in a pane while it is marked. One that is not `enabled` can be marked but not chosen. One without a `tab` is in every tab.',
      takes: [
        required('text', 'text'),
        optional('icon', 'icon', ''),
        optionalOrNull('detail', 'text'),
        optionalOrNull('help', 'text'),
        optional('enabled', 'bool', true),
        optionalOrNull('tab', 'text'),
      ],
    },
    (text, icon, detail, help, enabled, tab) => ({
      kind: 'option',
      option: {
        text,
        ...(icon !== '' && { icon }),
        ...(detail?.size && { detail }),
        ...(help?.size && { help }),
        ...(!enabled && { isDisabled: true }),
      },
      tab: nullIfEmpty(tab),
    }),
  ),
  cancelLine('What happens when the player closes the menu. The text is the caption of the Back button.'),
  TIMEOUT,
];

export interface Offer {
  readonly options: { readonly option: Option; readonly tab: Text | null }[];
  /** The `index` of the `cancel` line, or −1. */
  cancel: number;
  cancelText: Text | null;
  timeout?: Timeout;
}

export function readLines(kinds: readonly LineDeclaration<OptionLine>[], lines: readonly LineValue[]): Offer {
  const offer: Offer = { options: [], cancel: NO_OPTION, cancelText: null };
  for (const [index, written] of lines.entries()) {
    const read = kinds.find(({ name }) => name === written[0])!.read(written);
    if (read.kind === 'option') offer.options.push({ option: { ...read.option, index }, tab: read.tab });
    else if (read.kind === 'timeout') offer.timeout = { index, ticks: read.ticks, ticksLeft: read.ticks };
    else Object.assign(offer, { cancel: index, cancelText: read.text });
  }
  return offer;
}
