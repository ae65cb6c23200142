export { type Diagnostic, formatDiagnostic, type Place } from './diagnostic.ts';
export { flattenLayers } from './flatten.ts';
export { tileAt } from './gids.ts';
export { readMap } from './map.ts';
export type * from './model.ts';
export { readWorld } from './world.ts';
