// The name that the player reads for a control.

import type { OwnButton } from '../../content/settings/own-buttons.ts';
import type { ControlWith } from '../../game/buttons.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import type { Words } from '../words.ts';

export function controlLabel(control: string, ownButtons: readonly OwnButton[], words: Words): string {
  const own = ownButtons.find(({ name }) => name === control);
  if (own) return words.translateLiteral(own.label);
  const name = control as ControlWith<'keys'>;
  return words.translate(name === 'reset' ? UI_TEXT.startAgain : UI_TEXT[name]);
}
