// A sprite's entry in game.json, and the reporting of its problems.

import type { Diagnostic, error, Place } from '../../diagnostics/diagnostic.ts';
import type { SpriteSettings } from '../settings/asset-schemas.ts';

/** One entry under "sprites" in game.json. */
export interface SpriteEntry {
  readonly name: string;
  readonly settings: SpriteSettings;
  /** Returns the line in game.json of one of the entry's keys. */
  readonly placeOf: (...key: readonly string[]) => Place;
  readonly diagnostics: Diagnostic[];
}

export function reportProblem(
  createDiagnostic: typeof error,
  entry: SpriteEntry,
  message: string,
  ...key: string[]
): undefined {
  entry.diagnostics.push(createDiagnostic(entry.placeOf(...key), `Sprite "${entry.name}": ${message}`));
}
