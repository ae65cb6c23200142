// Turns a text drawing into what is drawn: pieces in the player's language, each with one style.

import type { Content } from '../../content/content.ts';
import type { TextDrawing } from '../../events/pictures/picture.ts';
import { textRuns } from '../../script/text-runs.ts';
import type { Translate } from '../../script/text.ts';
import { textColourOf } from './colours.ts';
import { splitIntoLetters, type Piece } from './wrap-lines.ts';

/** Stands for an icon in a piece's text. It is a wide character, so a line can break beside it. */
const ICON_CHARACTER = '〓';

export interface TextStyle {
  readonly colour: string;
  /** The height of its letters, in the game's pixels. */
  readonly size: number;
  readonly shakes: boolean;
  readonly icon: string | undefined;
  /** The reading to show above it. Neighbouring pieces that are under one reading share the object. */
  readonly ruby: { readonly value: string } | undefined;
}

export interface StyledText {
  readonly pieces: readonly Piece<TextStyle>[];
  readonly size: number;
  /** The width at which lines wrap, or 0 if they do not. */
  readonly width: number;
}

export function styleText(
  content: Content,
  drawing: TextDrawing,
  translate: Translate | undefined,
): StyledText {
  const { size, width } = drawing;
  const pieces = textRuns(drawing.text, translate).flatMap(
    ({ text, colour, sizePercent, shakes, icon, ruby }) => {
      const piece = {
        text: icon ? ICON_CHARACTER : text,
        isWhole: ruby !== undefined,
        style: {
          colour: colour ?? drawing.colour ?? textColourOf(content),
          size: (size * sizePercent) / 100,
          shakes,
          icon,
          ruby,
        },
      };
      // Each letter shakes by itself.
      return shakes ? splitIntoLetters(piece) : piece;
    },
  );
  return { pieces, size, width };
}
