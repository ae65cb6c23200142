import { encodeIndexed } from '../../indexed-png.ts';
import { drawAnswerCard, drawFogCard } from './coast-cards.ts';
import { drawDawnCard } from './dawn-card.ts';
import { drawFaces } from './faces/sheet.ts';
import { drawTitle } from './title.ts';
import { drawBeaconCard, drawDarkCard } from './valley-cards.ts';

/** Returns the title picture, the story cards and the portraits, by path from the repository's root. */
export function picturesFiles(): Record<string, Buffer | string> {
  return {
    'tilesets/mothlight/pictures/title.png': encodeIndexed(drawTitle()),
    'tilesets/mothlight/pictures/card-beacon.png': encodeIndexed(drawBeaconCard()),
    'tilesets/mothlight/pictures/card-dark.png': encodeIndexed(drawDarkCard()),
    'tilesets/mothlight/pictures/faces.png': encodeIndexed(drawFaces()),
    'tilesets/mothlight/pictures/card-dawn.png': encodeIndexed(drawDawnCard()),
    'tilesets/mothlight/pictures/card-fog.png': encodeIndexed(drawFogCard()),
    'tilesets/mothlight/pictures/card-answer.png': encodeIndexed(drawAnswerCard()),
  };
}
