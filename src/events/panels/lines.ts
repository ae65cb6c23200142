import type { LineKind } from '../../script/vocabulary.ts';

export const PANEL_LINES: readonly LineKind[] = [];
