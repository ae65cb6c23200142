// Builds a sprite from an Aseprite export. Its tags become the clips.

import { isMotion, type Motion } from '../../combat/entity.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Facing } from '../../geometry/directions.ts';
import type { Point, TiledImage } from '../../tiled/model.ts';
import type { AsepriteSheet, AsepriteTag } from './aseprite-file.ts';
import { alignToPivot, cutFrames, type Frames } from './aseprite-frames.ts';
import { buildTimeline, joinDrawings, tagByNames } from './aseprite-timeline.ts';
import { chooseTags, isInside, ownNamesOf, type TagChoice } from './choose-tags.ts';
import { buildClip, type Clip, type Frame, type NamedClip, type Sprite } from './sprite.ts';
import type { SpriteEntry } from './sprite-entry.ts';
import { guessClips, splitOwnClipName } from './tag-names.ts';

/** Repeats stop once a clip has this many frames, which is minutes of animation. */
const MAX_REPEATED_FRAMES = 2000;

/** The facing is undefined for a tag that names none. */
type FramesByFacing = Map<Facing | undefined, Frame[]>;
type TaggedFrames = Map<Motion, FramesByFacing>;

function framesIn({ from, to }: AsepriteTag, frames: Frames): [number, Frame][] {
  return [...frames].filter(([number]) => from <= number && number <= to);
}

/** Returns the tags that have frames to show, and reports the others. */
function usableTags(
  { tags, cells }: AsepriteSheet,
  frames: Frames,
  diagnostics: Diagnostic[],
): AsepriteTag[] {
  const last = Math.max([...frames.keys()].at(-1)!, cells.length - 1);
  return tags.filter((tag) => {
    const { name, from, to, at } = tag;
    const advice = 'Export it again, with all frames and without Ignore Empty.';
    if (from > to || to > last) {
      const message = `The tag "${name}" has frames ${from} to ${to}, but the sheet has 0 to ${last}. ${advice}`;
      diagnostics.push(error(at, message));
      return false;
    }
    const [found, wanted] = [framesIn(tag, frames).length, to - from + 1];
    const message = `The tag "${name}" has ${wanted} frames, but the sheet has only ${found} of them. ${advice}`;
    if (found < wanted) diagnostics.push(warning(at, message));
    return found > 0;
  });
}

/** Each repeat of a ping-pong is one pass, and the frame at which it turns is shown once. */
function applyDirection(frames: readonly Frame[], direction: string, repeat: number | undefined): Frame[] {
  const ordered = direction.endsWith('reverse') ? frames.toReversed() : frames;
  const turns = direction.startsWith('pingpong');
  const cycle = turns ? [...ordered, ...ordered.slice(1, -1).toReversed()] : [...ordered];
  if (repeat === undefined) return cycle;
  const length = turns ? repeat * (ordered.length - 1) + 1 : repeat * ordered.length;
  return Array.from(
    { length: Math.min(length, Math.max(cycle.length, MAX_REPEATED_FRAMES)) },
    (_, index) => cycle[index % cycle.length]!,
  );
}

/** Returns a tag's frames in the order that they play. A tag inside it that has a Repeat plays that often. */
function playTag(tag: AsepriteTag, loops: boolean, tags: readonly AsepriteTag[], frames: Frames): Frame[] {
  const repeated = tags.filter((inner) => inner.repeat !== undefined && isInside(inner, tag));
  let played: Frame[] = [];
  let playedUntil = -1;
  for (const [number, frame] of framesIn(tag, frames)) {
    if (number <= playedUntil) continue;
    const inner = repeated.find(({ from, to }) => playedUntil < from && from <= number && number <= to);
    played = played.concat(inner ? playTag(inner, false, tags, frames) : frame);
    playedUntil = inner?.to ?? number;
  }
  return applyDirection(played, tag.direction, loops ? undefined : tag.repeat);
}

function readTags(choices: readonly TagChoice[], tags: readonly AsepriteTag[], frames: Frames): TaggedFrames {
  const tagged: TaggedFrames = new Map();
  for (const { tag, motion, facing } of choices) {
    const byFacing = tagged.get(motion) ?? new Map<Facing | undefined, Frame[]>();
    const loops = motion === 'idle' || motion === 'run';
    tagged.set(motion, byFacing.set(facing, playTag(tag, loops, tags, frames)));
  }
  return tagged;
}

function clipFrom(byFacing: FramesByFacing | undefined, fallback: Parameters<typeof buildClip>[1]): Clip {
  const withoutFacing = byFacing?.get(undefined);
  return buildClip(
    (facing) => byFacing?.get(facing),
    // Frames with no facing are assumed to face right, as side-view sprites usually do.
    (facing) => (withoutFacing ? { frames: withoutFacing, mirrored: facing === 'left' } : fallback(facing)),
  );
}

/** Makes each tag a clip that scripts can show. It repeats, as in Aseprite, unless the tag has a Repeat. */
function buildNamedClips(
  entry: SpriteEntry,
  tags: readonly AsepriteTag[],
  frames: Frames,
  unused: ReadonlyMap<AsepriteTag, Diagnostic>,
): Map<string, NamedClip> {
  const named = tags.flatMap((tag) =>
    ownNamesOf(entry, tag).map((name) => ({ tag, ...splitOwnClipName(name) })),
  );
  const clips = new Map<string, NamedClip>();
  for (const key of new Set(named.map((own) => own.key))) {
    const own = named.filter((candidate) => candidate.key === key);
    const unusedWarnings = own.flatMap(({ tag }) => unused.get(tag) ?? []);
    if (key === '' || isMotion(key)) {
      entry.diagnostics.push(...unusedWarnings);
      continue;
    }
    const strips = own.map(({ tag, facing }) => [facing, playTag(tag, false, tags, frames)] as const);
    const clip = clipFrom(new Map(strips.toReversed()), () => ({ frames: strips[0]![1], mirrored: false }));
    clips.set(key, { clip, loops: own[0]!.tag.repeat === undefined, unusedWarnings });
  }
  return clips;
}

function buildClips(tagged: TaggedFrames, allFrames: Frame[]): Sprite['clips'] {
  const clip = (motion: Motion, fallback: Parameters<typeof buildClip>[1]): Clip =>
    clipFrom(tagged.get(motion), fallback);
  const baseMotion = tagged.has('run') ? 'run' : 'idle';
  const [firstFrames] = tagged.get(baseMotion)?.values() ?? [];
  const run = clip(baseMotion, () => ({ frames: firstFrames ?? allFrames, mirrored: false }));
  const clipOrRun = (motion: Motion): Clip =>
    tagged.has(motion) ? clip(motion, (facing) => run[facing]) : run;
  return {
    idle: clip('idle', (facing) => ({ ...run[facing], frames: run[facing].frames.slice(0, 1) })),
    run,
    attack: clipOrRun('attack'),
    hurt: clipOrRun('hurt'),
    defeated: clipOrRun('defeated'),
  };
}

/** In a sheet with no tags, the layers or files serve as tags if they are named as two or more clips are. */
function withTags({ name, settings }: SpriteEntry, sheet: AsepriteSheet): AsepriteSheet {
  const tagged = tagByNames(sheet);
  const guesses = guessClips(
    tagged.tags.map((tag) => tag.name),
    name,
  );
  // A layer called "back" or "left" is part of a picture, and not a walk.
  const clips = guesses.flatMap((guess) => (guess && !guess.isBare ? `${guess.motion} ${guess.facing}` : []));
  return new Set(clips).size > 1 || settings.tagClips ? tagged : sheet;
}

/** `pivot` is where a slice puts the feet. It is not looked for if game.json gives the feet. */
export function buildAsepriteSprite(
  entry: SpriteEntry,
  exported: AsepriteSheet,
  image: TiledImage,
): Pick<Sprite, 'picture' | 'frameWidth' | 'frameHeight' | 'clips' | 'namedClips'> & {
  readonly pivot: Point | undefined;
} {
  const { name, settings, diagnostics } = entry;
  const sheet = exported.tags.length > 0 ? joinDrawings(exported) : withTags(entry, exported);
  const { picture, frames: cut } = cutFrames(sheet, buildTimeline(sheet, diagnostics), image, diagnostics);
  const { feet: pivot, frames } = settings.feet
    ? { feet: undefined, frames: cut }
    : alignToPivot(sheet, cut, name, diagnostics);
  const { w, h } = sheet.cells[0]!.sourceSize ?? sheet.cells[0]!.frame;
  const tags = usableTags(sheet, frames, diagnostics);
  const [choices, unused] = chooseTags(entry, tags);
  const clips = buildClips(readTags(choices, tags, frames), [...frames.values()]);
  const namedClips = buildNamedClips(entry, tags, frames, unused);
  return { picture, frameWidth: w, frameHeight: h, clips, namedClips, pivot };
}
