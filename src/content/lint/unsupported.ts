// Warns about Tiled features that the engine ignores or draws differently, so that none fails silently.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import type { MapContents } from '../maps/classify.ts';
import { objectLabel } from '../maps/object-label.ts';

export function warnOfUnsupported({ layers, objects }: MapContents, diagnostics: Diagnostic[]): void {
  for (const { layer } of layers) {
    if (layer.blendMode === 'normal' || !layer.visible) continue;
    const message = `Layer "${layer.name}": it is drawn without its blend mode "${layer.blendMode}". Set the mode to Normal to see in Tiled what players see.`;
    diagnostics.push(warning(layer.at, message));
  }
  const text = objects.find(
    ({ object, layer }) => object.shape.kind === 'text' && object.visible && layer.visible,
  );
  if (text !== undefined) {
    const message = `${objectLabel(text.object)}: text is drawn with each player's own fonts, so it may look otherwise than in Tiled. Use an image for lettering that must match.`;
    diagnostics.push(warning(text.object.at, message));
  }
  for (const { object, role } of objects) {
    const script = object.properties.find(({ name, value }) => foldName(name) === 'script' && value !== '');
    if (script !== undefined && role === 'scenery') {
      diagnostics.push(
        warning(
          script.at,
          `${objectLabel(object)}: its script is ignored, since only an event or an enemy has one. Set its class to "event".`,
        ),
      );
    }
  }
}
