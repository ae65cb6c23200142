import type { Command } from '../../script/vocabulary.ts';

export const TEXT_QUERIES: readonly Command[] = [];
