// Commands that tint, flash and fade one actor.

import type { Command } from '../../script/vocabulary.ts';

export const APPEARANCE_COMMANDS: readonly Command[] = [];
