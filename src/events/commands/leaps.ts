// Commands that make an actor jump or dash.

import type { Command } from '../../script/vocabulary.ts';

export const LEAP_COMMANDS: readonly Command[] = [];
