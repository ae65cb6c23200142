// What an entry adds to a report's `texts`: its question, and what has been entered so far.

import type { Value } from '../../script/values.ts';
import type { Story } from '../story.ts';

export function entryTexts({ state: { message } }: Story): Value[] {
  return message?.entry ? [message.text, message.entry.value] : [];
}
