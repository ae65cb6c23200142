import type { Command } from '../../script/vocabulary.ts';

export const DRAWING_COMMANDS: readonly Command[] = [];
