// The names of gamepads and of their inputs, for hints and the controller dialog.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import type { Translate } from '../../script/text.ts';

export type PadModel = Pick<Gamepad, 'id' | 'mapping'>;

/** What each maker prints on the first twelve buttons of the browser's standard gamepad. */
const BUTTON_LABELS = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS'],
  playstation: ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS'],
};
const HAT_LABELS: Readonly<Record<string, string>> = {
  'hat-up': '↑',
  'hat-down': '↓',
  'hat-left': '←',
  'hat-right': '→',
};
/** The standard gamepad's d-pad and its two sticks. */
const STANDARD_LABELS: Readonly<Record<string, string>> = {
  b12: '↑',
  b13: '↓',
  b14: '←',
  b15: '→',
  'a0-': 'L←',
  'a0+': 'L→',
  'a1-': 'L↑',
  'a1+': 'L↓',
  'a2-': 'R←',
  'a2+': 'R→',
  'a3-': 'R↑',
  'a3+': 'R↓',
};

/** Guesses the maker from the gamepad's ID. 054c and 057e are Sony's and Nintendo's USB vendor IDs. */
function makerOf(id: string): keyof typeof BUTTON_LABELS {
  if (/054c|dualshock|dualsense|playstation/i.test(id)) return 'playstation';
  return /057e|nintendo|joy-con|pro controller/i.test(id) ? 'nintendo' : 'xbox';
}

/** Returns a gamepad's ID without the USB numbers that Firefox puts before it and Chromium after it. */
export function padName({ id }: PadModel): string {
  return id.replace(/^[\da-f]{1,4}-[\da-f]{1,4}-|\((STANDARD GAMEPAD|Vendor:).*\)$/i, '').trim() || id;
}

/** On a gamepad that the browser does not know, buttons and axes are numbered from 1, as such gamepads print them. */
export function inputLabel({ id, mapping }: PadModel, input: string, translate: Translate): string {
  const index = Number.parseInt(input.slice(1));
  const isButton = input.startsWith('b');
  const known =
    mapping === 'standard'
      ? (STANDARD_LABELS[input] ?? (isButton ? BUTTON_LABELS[makerOf(id)][index] : undefined))
      : HAT_LABELS[input];
  if (known !== undefined) return known;
  if (isButton) return String(index + 1);
  return translate(UI_TEXT.padAxis).replace('{axis}', `${index + 1}${input.slice(-1)}`);
}
