// Adds, finds and erases pictures. The kept ones are in the progress and the others are in the scenery, but
// they share one set of numbers.

import { ScriptError } from '../../script/values.ts';
import type { Anchor } from '../anchors.ts';
import { checkArgument, optional, ranged, required } from '../declare.ts';
import type { StoryState } from '../state.ts';
import type { Story } from '../story.ts';
import type { Picture } from './picture.ts';

export const MAX_PICTURES = 10_000;

export const NUMBER = required('number', 'int');
export const X = required('x', 'int');
export const Y = required('y', 'int');
const OPACITY = ranged(optional('opacity', 'int', 100), 0, 100);

/** The last parameters of every command that shows a picture. */
export const PLACEMENT = [
  optional('angle', 'int', 0),
  optional('scale', 'int', 100),
  OPACITY,
  optional('on_map', 'bool', false),
  optional('anchor', 'anchor', 'centre'),
  optional('keep', 'bool', false),
] as const;

type Placement = readonly [
  angle: number,
  scale: number,
  opacity: number,
  onMap: boolean,
  anchor: Anchor,
  keep: boolean,
];

/** Returns every picture, from the back to the front. */
export function allPictures({ scenery, progress }: StoryState): readonly Picture[] {
  return progress.pictures.length === 0
    ? scenery.pictures
    : [...scenery.pictures, ...progress.pictures].toSorted((a, b) => a.number - b.number);
}

/** Returns the index at which the picture with this number is, or would be, in a sorted list. */
function indexFor(pictures: readonly Picture[], number: number): number {
  let low = 0;
  for (let high = pictures.length; low < high;) {
    const middle = (low + high) >> 1;
    if (pictures[middle]!.number < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

function findIn(pictures: readonly Picture[], number: number): Picture | undefined {
  const picture = pictures[indexFor(pictures, number)];
  return picture?.number === number ? picture : undefined;
}

export function findPicture({ state: { scenery, progress } }: Story, number: number): Picture | undefined {
  return findIn(scenery.pictures, number) ?? findIn(progress.pictures, number);
}

export function erasePicture({ state: { scenery, progress } }: Story, number: number): void {
  const { pictures } = findIn(scenery.pictures, number) ? scenery : progress;
  if (findIn(pictures, number)) pictures.splice(indexFor(pictures, number), 1);
}

/** Replaces any picture with the same number. With neither an image nor a drawing, it only erases that one. */
export function showPicture(
  story: Story,
  subject: Pick<Picture, 'number' | 'image' | 'drawing' | 'x' | 'y'>,
  [angle, scale, opacity, onMap, anchor, keep]: Placement,
): void {
  checkArgument(OPACITY, opacity);
  erasePicture(story, subject.number);
  const { scenery, progress } = story.state;
  const count = scenery.pictures.length + progress.pictures.length;
  // Making room in the list costs one instruction for every eight pictures.
  story.budget -= count >> 3;
  if (count >= MAX_PICTURES)
    throw new ScriptError(`There are ${MAX_PICTURES} pictures already, which is the limit.`);
  if (subject.image === '' && subject.drawing === undefined) return;
  const { pictures } = keep ? progress : scenery;
  const picture = { ...subject, anchor, onMap, angle, scale, opacity, offsetX: 0, offsetY: 0 };
  pictures.splice(indexFor(pictures, subject.number), 0, picture);
  const shownByRun = story.run?.pictures;
  if (!keep && shownByRun?.includes(subject.number) === false) shownByRun.push(subject.number);
}
