// Checks what a page part gives the engine to draw.

import { Container, Filter, type WebGLRenderer } from 'pixi.js';
import { suggest } from '../../diagnostics/suggestions.ts';
import type { Drawing } from '../../plugins/page-part.ts';
import { describe, isObject, PluginError } from '../../plugins/plain-data.ts';

export interface CheckedDrawing extends Drawing<object> {
  readonly world?: Container;
  readonly screen?: Container;
  readonly filters?: readonly Filter[];
}

const KEYS = ['world', 'screen', 'filters', 'draw', 'onCue', 'destroy'];

export function checkDrawing(drawing: unknown): CheckedDrawing {
  if (!isObject(drawing) || drawing instanceof Container)
    throw new PluginError(
      `It returned ${describe(drawing)}, but must return an object such as { screen, draw }.`,
    );
  // An instance of a class may have fields of its own.
  const unknown = drawing.constructor === Object && Object.keys(drawing).find((key) => !KEYS.includes(key));
  if (unknown) throw new PluginError(`It returned the unknown key "${unknown}". ${suggest(unknown, KEYS)}`);
  for (const key of ['world', 'screen'])
    if (drawing[key] !== undefined && !(drawing[key] instanceof Container))
      throw new PluginError(`Its "${key}" is ${describe(drawing[key])}, but must be a Container of PixiJS.`);
  const { filters = [] } = drawing;
  if (!Array.isArray(filters) || !filters.every((filter) => filter instanceof Filter))
    throw new PluginError('Its "filters" must be an array of filters of PixiJS.');
  return drawing;
}

/** PixiJS only logs a shader that does not compile, and then draws nothing. */
export function checkShader({ gl, shader, context }: WebGLRenderer, { glProgram }: Filter): void {
  // A filter such as a blur has no program, and uses other filters.
  const program = glProgram && shader._getProgramData(glProgram).program;
  if (!program || context.isLost || gl.getProgramParameter(program, gl.LINK_STATUS)) return;
  throw new PluginError("A filter's shader does not compile. The browser's console says why.");
}
