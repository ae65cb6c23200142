// The public API of `halfstep/tiled`, which docs/reader.md describes.

export { type Diagnostic, formatDiagnostic, type Place } from '../diagnostics/diagnostic.ts';
export { flattenLayers } from './flatten.ts';
export { tileAt } from './gids.ts';
export { readMap } from './read/map.ts';
export type * from './model.ts';
export { readWorld } from './read/world.ts';
