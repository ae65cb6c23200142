// The texts that an open menu shows, for reports.

import type { Value } from '../../script/values.ts';
import type { Story } from '../story.ts';

/** In reading order: the title, the note, the tabs, the open tab's entries with their details, and the help. */
export function menuTexts({ state: { message } }: Story): Value[] {
  if (message?.menu === undefined) return [];
  const { speaker, text, options, marked, menu } = message;
  return [
    speaker,
    text,
    menu.note,
    ...menu.tabs.map(({ label }) => label),
    ...options.flatMap((option) => [option.text, option.detail ?? null]),
    options[marked]?.help ?? null,
    menu.cancelText,
  ];
}
