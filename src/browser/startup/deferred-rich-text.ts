// Downloads the code that shows the codes in a text, which the title screen does not need.

import type { richText } from '../windows/rich-text.ts';

let fetched: typeof richText | undefined;

export async function fetchRichText(): Promise<void> {
  fetched = (await import('../windows/rich-text.ts')).richText;
}

/** Call it only once the deferred assets have loaded. */
export const fetchedRichText: typeof richText = (...args) => fetched!(...args);
