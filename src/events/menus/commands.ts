import type { Command, LineKind } from '../../script/vocabulary.ts';

export const MENU_COMMANDS: readonly Command[] = [];
export const MENU_LINES: readonly LineKind[] = [];
