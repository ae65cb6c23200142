import type { Command } from '../../script/vocabulary.ts';

export const ENTRY_COMMANDS: readonly Command[] = [];
