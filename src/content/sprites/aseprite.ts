// Reads the JSON that Aseprite exports with a sprite sheet. Each of its tags becomes an animation clip.

import * as z from 'zod';
import { MOTIONS, type Motion } from '../../combat/entity.ts';
import { error, warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { FACINGS, type Facing } from '../../geometry/directions.ts';
import { foldName } from '../../script/source.ts';
import type { FoundFile, TiledImage } from '../../tiled/model.ts';
import { parseJson } from '../../tiled/parse/json.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import { buildClip, type Clip, type Frame, type Sprite } from './sprite.ts';

const size = { w: z.int().min(1), h: z.int().min(1) };
const corner = { x: z.int().min(0), y: z.int().min(0) };

const frameSchema = z.object({
  frame: z.object({ ...corner, ...size }),
  rotated: z.literal(false).optional(),
  spriteSourceSize: z.object(corner).optional(),
  sourceSize: z.object(size).optional(),
  // In milliseconds.
  duration: z.number().min(0).max(65_535).default(100),
});
const tagSchema = z.object({
  name: z.string(),
  from: z.int().min(0),
  to: z.int().min(0),
  direction: z.string().default('forward'),
});
const metaSchema = z.object({ image: z.string().optional(), frameTags: z.array(tagSchema).default([]) });
// Aseprite exports frames either as an array or as a hash keyed by file name.
const arraySheetSchema = z.object({ frames: z.array(frameSchema), meta: metaSchema });
const hashSheetSchema = z.object({ frames: z.record(z.string(), frameSchema), meta: metaSchema });

export interface AsepriteSheet {
  readonly image: string | undefined;
  readonly frames: readonly (z.infer<typeof frameSchema> & { readonly at: Place })[];
  readonly tags: readonly (z.infer<typeof tagSchema> & { readonly at: Place })[];
  /** Returns the line of the JSON file at a path of keys. */
  readonly placeOf: (...path: readonly PropertyKey[]) => Place;
}

const MOTION_WORDS: Readonly<Record<Motion, readonly string[]>> = {
  idle: ['idle', 'stand'],
  run: ['walk', 'run', 'move'],
  attack: ['attack', 'swing', 'shoot'],
  hurt: ['hurt', 'hit', 'damage'],
  defeated: ['defeated', 'death', 'die', 'dead'],
};

const FACING_WORDS: Readonly<Record<Facing, readonly string[]>> = {
  down: ['down', 'front', 'south'],
  left: ['left', 'west'],
  right: ['right', 'side', 'east'],
  up: ['up', 'back', 'north'],
};

export function readAseprite(file: FoundFile, diagnostics: Diagnostic[]): AsepriteSheet | undefined {
  const json = parseJson(file, diagnostics);
  if (json === undefined) return undefined;
  const placeOf: AsepriteSheet['placeOf'] = (...path) => ({ file: file.path, line: json.lineOf(path) });
  const isArray = z.object({ frames: z.array(z.unknown()) }).safeParse(json.value).success;
  const { data, error: parseError } = (isArray ? arraySheetSchema : hashSheetSchema).safeParse(json.value);
  const frames = Object.entries(data?.frames ?? {});
  if (data === undefined || frames.length === 0) {
    const path = parseError?.issues[0]!.path ?? ['frames'];
    const message = `"${path.join('.') || 'frames'}" is not as Aseprite writes it. Make this file with File > Export Sprite Sheet, with JSON Data and Tags turned on.`;
    diagnostics.push(error(placeOf(...path), message));
    return undefined;
  }
  return {
    image: data.meta.image,
    frames: frames.map(([key, frame]) => ({ ...frame, at: placeOf('frames', isArray ? Number(key) : key) })),
    tags: data.meta.frameTags.map((tag, index) => ({ ...tag, at: placeOf('meta', 'frameTags', index) })),
    placeOf,
  };
}

/**
 * Parses a tag's name. "walk_down", "Walk Down" and "walkDown" are equivalent, and a facing alone means
 * walking.
 */
function parseTagName(tag: string): { motion: Motion; facing: Facing | undefined } | undefined {
  const words = foldName(tag.replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ')).split(/[\s_./-]+/);
  const hasAnyWord = (names: readonly string[]): boolean => names.some((name) => words.includes(name));
  const motion = MOTIONS.find((candidate) => hasAnyWord(MOTION_WORDS[candidate]));
  const facing = FACINGS.find((candidate) => hasAnyWord(FACING_WORDS[candidate]));
  const recognisedWords = Number(motion !== undefined) + Number(facing !== undefined);
  return recognisedWords === words.length ? { motion: motion ?? 'run', facing } : undefined;
}

function applyDirection(frames: readonly Frame[], direction: string): Frame[] {
  const ordered = direction.endsWith('reverse') ? frames.toReversed() : [...frames];
  return direction.startsWith('pingpong') ? [...ordered, ...ordered.slice(1, -1).toReversed()] : ordered;
}

/** The frames for each motion and facing. The facing is undefined for a tag that names none. */
type TaggedFrames = Map<Motion, Map<Facing | undefined, Frame[]>>;

function readTags(
  { tags }: AsepriteSheet,
  frames: readonly Frame[],
  diagnostics: Diagnostic[],
): TaggedFrames {
  const tagged: TaggedFrames = new Map();
  for (const { name, from, to, direction, at } of tags) {
    const meaning = parseTagName(name);
    if (from > to || to >= frames.length) {
      const message = `The tag "${name}" has frames ${from} to ${to}, but the sheet has 0 to ${frames.length - 1}. Export it again, without Ignore Empty.`;
      diagnostics.push(error(at, message));
    } else if (meaning === undefined) {
      const message = `The tag "${name}" is never shown. A clip's tag is idle, walk, attack, hurt or defeated, with or without a facing, as in "walk_down".`;
      diagnostics.push(warning(at, message));
    } else {
      const byFacing = tagged.get(meaning.motion) ?? new Map<Facing | undefined, Frame[]>();
      if (!byFacing.has(meaning.facing))
        byFacing.set(meaning.facing, applyDirection(frames.slice(from, to + 1), direction));
      tagged.set(meaning.motion, byFacing);
    }
  }
  return tagged;
}

function buildClips(tagged: TaggedFrames, allFrames: Frame[]): Sprite['clips'] {
  const clip = (motion: Motion, fallback: Parameters<typeof buildClip>[1]): Clip => {
    const byFacing = tagged.get(motion);
    const withoutFacing = byFacing?.get(undefined);
    return buildClip(
      (facing) => byFacing?.get(facing),
      // Frames with no facing are assumed to face right, as side-view sprites usually do.
      (facing) => (withoutFacing ? { frames: withoutFacing, mirrored: facing === 'left' } : fallback(facing)),
    );
  };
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

export function buildAsepriteSprite(
  sheet: AsepriteSheet,
  picture: TiledImage,
  diagnostics: Diagnostic[],
): Pick<Sprite, 'picture' | 'frameWidth' | 'frameHeight' | 'clips'> {
  const outOfBounds = sheet.frames.find(
    ({ frame: { x, y, w, h } }) => x + w > picture.width || y + h > picture.height,
  );
  if (outOfBounds) {
    const message = `This frame lies outside ${picture.path}, which is ${picture.width}×${picture.height} px. Export the sheet and its JSON together.`;
    diagnostics.push(error(outOfBounds.at, message));
  }
  const frames = sheet.frames.map(({ frame: { x, y, w, h }, spriteSourceSize, duration }): Frame => ({
    x,
    y,
    width: w,
    height: h,
    left: spriteSourceSize?.x ?? 0,
    top: spriteSourceSize?.y ?? 0,
    ticks: Math.max(1, Math.round((duration * TICKS_PER_SECOND) / 1000)),
  }));
  const { w, h } = sheet.frames[0]!.sourceSize ?? sheet.frames[0]!.frame;
  return {
    picture,
    frameWidth: w,
    frameHeight: h,
    clips: buildClips(readTags(sheet, frames, diagnostics), frames),
  };
}
