// Jumps and dashes that scripts start.

import type { Battle } from './battle.ts';

export function advanceLeaps(_battle: Battle): void {}
