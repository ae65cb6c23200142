// Converts the pictures that were shown with `keep` to and from their saved form.

import * as z from 'zod/mini';
import { ANCHORS } from '../events/anchors.ts';
import { MAX_PICTURES } from '../events/pictures/picture-list.ts';
import { MAX_DRAWING_PX, MAX_LETTER_PX, type Picture } from '../events/pictures/picture.ts';
import { SHAPES } from '../events/pictures/shapes.ts';
import { createText, formatValue } from '../script/text.ts';
import { isText, type Text } from '../script/values.ts';

/** A text is saved as it was written, with the values that fill it in, so that it can still be translated. */
export interface SavedText {
  readonly text: string;
  readonly values: readonly (string | SavedText)[];
}

const textSchema: z.ZodMiniType<SavedText> = z.lazy(() =>
  z.object({ text: z.string(), values: z.array(z.union([z.string(), textSchema])) }),
);
const colour = z.nullable(z.string().check(z.regex(/^#[\da-f]{6}$/)));
const length = z.int().check(z.minimum(-MAX_DRAWING_PX), z.maximum(MAX_DRAWING_PX));
const area = { width: length, height: length, colour };

const drawingSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('text'),
    text: textSchema,
    colour,
    size: z.int().check(z.minimum(1), z.maximum(MAX_LETTER_PX)),
    width: length,
  }),
  z.object({ kind: z.literal('window'), ...area }),
  z.object({ kind: z.literal('gauge'), ...area, value: z.int32(), max: z.int32() }),
  z.object({ kind: z.enum(SHAPES), ...area, thickness: length }),
]);

export const picturesSchema = z
  .array(
    z.object({
      number: z.int32(),
      image: z.string(),
      drawing: z.optional(drawingSchema),
      anchor: z.enum(ANCHORS),
      onMap: z.boolean(),
      x: z.int32(),
      y: z.int32(),
      angle: z.int32(),
      scale: z.int32(),
      opacity: z.int().check(z.minimum(0), z.maximum(100)),
      offsetX: z.int32(),
      offsetY: z.int32(),
    }),
  )
  .check(z.maxLength(MAX_PICTURES));

type SavedPictures = z.infer<typeof picturesSchema>;

function saveText({ source, values }: Text): SavedText {
  return {
    text: source,
    values: values.map((value) => (isText(value) ? saveText(value) : formatValue(value))),
  };
}

function restoreText({ text, values }: SavedText): Text {
  return createText(
    text,
    values.map((value) => (typeof value === 'string' ? value : restoreText(value))),
  );
}

export function savePictures(pictures: readonly Picture[]): SavedPictures {
  return pictures.map(({ drawing, ...picture }) => ({
    ...picture,
    drawing: drawing?.kind === 'text' ? { ...drawing, text: saveText(drawing.text) } : drawing,
  }));
}

/** A picture whose image the game has lost is restored too. It is not drawn until the image is back. */
export function restorePictures(saved: SavedPictures = []): Picture[] {
  return saved.map(({ drawing, ...picture }) => ({
    ...picture,
    drawing: drawing?.kind === 'text' ? { ...drawing, text: restoreText(drawing.text) } : drawing,
  }));
}
