// Reads the JSON that Aseprite exports with a sprite sheet.

import * as z from 'zod/mini';
import { error, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import type { FoundFile } from '../../tiled/model.ts';
import { parseJson } from '../../tiled/parse/json.ts';

const size = { w: z.int().check(z.minimum(1)), h: z.int().check(z.minimum(1)) };
const corner = { x: z.int().check(z.minimum(0)), y: z.int().check(z.minimum(0)) };
const point = z.object({ x: z.int(), y: z.int() });

/** Other programs write this format too, so a detail that a sheet can do without is dropped if it differs. */
function detail<Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> {
  return z.catch(z.optional(schema), undefined);
}

const cellSchema = z.object({
  filename: detail(z.string()),
  frame: z.object({ ...corner, ...size }),
  rotated: z.optional(z.literal(false)),
  spriteSourceSize: z.optional(z.object({ ...corner, w: detail(size.w), h: detail(size.h) })),
  sourceSize: z.optional(z.object(size)),
  // In milliseconds.
  duration: z._default(z.number().check(z.minimum(0), z.maximum(65_535)), 100),
});
const tagSchema = z.object({
  name: z.string(),
  from: z.int().check(z.minimum(0)),
  to: z.int().check(z.minimum(0)),
  direction: z._default(z.string(), 'forward'),
  // Aseprite writes this number in quotes.
  repeat: detail(z.coerce.number().check(z.int(), z.minimum(1))),
});
const layerSchema = z.object({
  name: z.string(),
  blendMode: z.optional(z.string()),
  cels: z._default(z.array(z.object({ frame: z.int(), zIndex: z.optional(z.int()) })), []),
});
const sliceSchema = z.object({
  name: z.string(),
  // Each key lasts from its frame until the next key. A pivot is measured from the corner of the bounds.
  keys: z._default(z.array(z.object({ frame: z.int(), bounds: point, pivot: z.optional(point) })), []),
});
const metaSchema = z.object({
  app: detail(z.string()),
  version: detail(z.string()),
  image: z.optional(z.string()),
  frameTags: z._default(z.array(tagSchema), []),
  layers: detail(z.array(layerSchema)),
  slices: detail(z.array(sliceSchema)),
});
// Aseprite exports frames either as an array or as a hash keyed by file name.
const arraySheetSchema = z.object({ frames: z.array(cellSchema), meta: metaSchema });
const hashSheetSchema = z.object({ frames: z.record(z.string(), cellSchema), meta: metaSchema });

/** One rectangle of the sheet. It is a frame of the drawing or, with Split Layers, one layer of a frame. */
export type SheetCell = z.infer<typeof cellSchema> & { readonly name: string; readonly at: Place };
/** `from` and `to` count the frames of the drawing, which are not always the cells of the sheet. */
export type AsepriteTag = z.infer<typeof tagSchema> & { readonly at: Place };

export interface AsepriteSheet extends Pick<z.infer<typeof metaSchema>, 'app' | 'version' | 'image'> {
  readonly cells: readonly SheetCell[];
  readonly tags: readonly AsepriteTag[];
  readonly layers: readonly z.infer<typeof layerSchema>[];
  readonly slices: readonly z.infer<typeof sliceSchema>[];
  /** Returns the line of the JSON file at a path of keys. */
  readonly placeOf: (...path: readonly PropertyKey[]) => Place;
}

export function readAseprite(file: FoundFile, diagnostics: Diagnostic[]): AsepriteSheet | undefined {
  const json = parseJson(file, diagnostics);
  if (json === undefined) return undefined;
  const placeOf: AsepriteSheet['placeOf'] = (...path) => ({ file: file.path, line: json.lineOf(path) });
  const isArray = z.object({ frames: z.array(z.unknown()) }).safeParse(json.value).success;
  const { data, error: parseError } = (isArray ? arraySheetSchema : hashSheetSchema).safeParse(json.value);
  const cells = Object.entries(data?.frames ?? {});
  if (data === undefined || cells.length === 0) {
    const path = parseError?.issues[0]!.path ?? ['frames'];
    const message = `"${path.join('.') || 'frames'}" is not as Aseprite writes it. Make this file with File > Export Sprite Sheet, with JSON Data and Tags turned on.`;
    diagnostics.push(error(placeOf(...path), message));
    return undefined;
  }
  const { frameTags, layers = [], slices = [], ...meta } = data.meta;
  return {
    ...meta,
    cells: cells.map(([key, cell]) => ({
      ...cell,
      name: isArray ? (cell.filename ?? '') : key,
      at: placeOf('frames', isArray ? Number(key) : key),
    })),
    tags: frameTags.map((tag, index) => ({ ...tag, at: placeOf('meta', 'frameTags', index) })),
    layers,
    slices,
    placeOf,
  };
}
