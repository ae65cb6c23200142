// Builds the pictures' part of a report. The reports' field names are public.

import { allPictures } from '../events/pictures/picture-list.ts';
import type { Drawing } from '../events/pictures/picture.ts';
import { formatValue, type Translate } from '../script/text.ts';
import type { Game } from './game.ts';

export interface PictureReport {
  /** The number that scripts refer to the picture by. */
  readonly number: number;
  readonly kind: 'image' | Drawing['kind'];
  /** The name of its image, or '' for any other kind. */
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly scale: number;
  readonly opacity: number;
  /** Whether it stays when the hero leaves the map. */
  readonly keep: boolean;
  /** The remaining fields are there only for the kinds that have them. */
  readonly text?: string;
  readonly size?: number;
  readonly width?: number;
  readonly height?: number;
  readonly thickness?: number;
  readonly value?: number;
  readonly max?: number;
  /** It is null for the game's own colour. */
  readonly colour?: string | null;
}

function reportDrawing(
  drawing: Drawing | undefined,
  translate: Translate | undefined,
): Partial<PictureReport> | undefined {
  return drawing?.kind === 'text' ? { ...drawing, text: formatValue(drawing.text, translate) } : drawing;
}

export function reportPictures({ state: { story }, translate }: Game): PictureReport[] {
  const kept = new Set(story.progress.pictures);
  return allPictures(story).map((picture) => {
    const { number, image, drawing, x, y, angle, scale, opacity } = picture;
    return {
      number,
      kind: 'image',
      picture: image,
      x,
      y,
      angle,
      scale,
      opacity,
      keep: kept.has(picture),
      ...reportDrawing(drawing, translate),
    };
  });
}

/** Returns one line about a picture, such as `1: text "Hello" at 192, 40, kept`. */
export function describePicture({
  number,
  kind,
  picture,
  text,
  value,
  max,
  x,
  y,
  opacity,
  keep,
}: PictureReport): string {
  const subject = kind === 'text' ? JSON.stringify(text) : kind === 'gauge' ? `${value}/${max}` : picture;
  const notes = [...(opacity < 100 ? [`${opacity}% opaque`] : []), ...(keep ? ['kept'] : [])];
  return [`${`${number}: ${kind} ${subject}`.trim()} at ${x}, ${y}`, ...notes].join(', ');
}
