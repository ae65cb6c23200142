// Loads the page parts of a game's plugins. They may use any of PixiJS, so only a game that has one imports this.

import type { Content } from '../../content/content.ts';
import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { LocatedError } from '../../plugins/locate.ts';
import type { CreatePluginLayers } from '../../view/game-view.ts';
import { createPluginLayers, type NamedPart } from './layers.ts';
import * as pixi from './pixi.ts';

/**
 * Call this before making the renderer, which can draw only the kinds of object that have been imported by then. A
 * part that cannot be loaded is added to `errors`. The result takes a function that shows the errors of later.
 */
export async function loadPageParts(
  { data, catalogue }: Content,
  errors: Diagnostic[],
): Promise<(showError: (problem: Diagnostic) => void) => CreatePluginLayers> {
  const parts: NamedPart[] = [];
  for (const { name, initialState, loadPagePart } of catalogue.plugins) {
    try {
      if (loadPagePart) parts.push({ name, initialState, ...(await loadPagePart(pixi)) });
    } catch (thrown) {
      if (!(thrown instanceof LocatedError)) throw thrown;
      errors.push(error(thrown.at, thrown.message));
    }
  }
  return (showError) => (renderer, picture, allowsMotion) =>
    createPluginLayers({ renderer, picture, allowsMotion, data, showError }, parts);
}
