// Reads the JSON that Aseprite writes beside a sprite sheet. Its tags are the clips.

import * as z from 'zod';
import { MOTIONS, type Motion } from '../../combat/entity.ts';
import { error, warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { FACINGS, type Facing } from '../../geometry/directions.ts';
import { foldName } from '../../script/source.ts';
import type { FoundFile, TiledImage } from '../../tiled/model.ts';
import { parseJson } from '../../tiled/parse/json.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import { clipOf, type Clip, type Frame, type Sprite } from './art.ts';

const size = { w: z.int().min(1), h: z.int().min(1) };
const corner = { x: z.int().min(0), y: z.int().min(0) };

const frameSchema = z.object({
  frame: z.object({ ...corner, ...size }),
  rotated: z.literal(false).optional(),
  spriteSourceSize: z.object(corner).optional(),
  sourceSize: z.object(size).optional(),
  duration: z.number().min(0).max(65_535).default(100),
});
const tagSchema = z.object({
  name: z.string(),
  from: z.int().min(0),
  to: z.int().min(0),
  direction: z.string().default('forward'),
});
const metaSchema = z.object({ image: z.string().optional(), frameTags: z.array(tagSchema).default([]) });
const LISTED = z.object({ frames: z.array(frameSchema), meta: metaSchema });
const HASHED = z.object({ frames: z.record(z.string(), frameSchema), meta: metaSchema });

export interface AsepriteSheet {
  readonly image: string | undefined;
  readonly frames: readonly (z.infer<typeof frameSchema> & { readonly at: Place })[];
  readonly tags: readonly (z.infer<typeof tagSchema> & { readonly at: Place })[];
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
  const listed = z.object({ frames: z.array(z.unknown()) }).safeParse(json.value).success;
  const { data, error: fault } = (listed ? LISTED : HASHED).safeParse(json.value);
  const frames = Object.entries(data?.frames ?? {});
  if (data === undefined || frames.length === 0) {
    const path = fault?.issues[0]!.path ?? ['frames'];
    const message = `"${path.join('.') || 'frames'}" is not as Aseprite writes it. Make this file with File > Export Sprite Sheet, with JSON Data and Tags turned on.`;
    diagnostics.push(error(placeOf(...path), message));
    return undefined;
  }
  return {
    image: data.meta.image,
    frames: frames.map(([key, frame]) => ({ ...frame, at: placeOf('frames', listed ? Number(key) : key) })),
    tags: data.meta.frameTags.map((tag, n) => ({ ...tag, at: placeOf('meta', 'frameTags', n) })),
    placeOf,
  };
}

/** "walk_down", "Walk Down" and "walkDown" are alike, and a facing alone is a walk. */
function meaningOf(tag: string): { motion: Motion; facing: Facing | undefined } | undefined {
  const words = foldName(tag.replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ')).split(/[\s_./-]+/);
  const said = (names: readonly string[]): boolean => names.some((name) => words.includes(name));
  const motion = MOTIONS.find((one) => said(MOTION_WORDS[one]));
  const facing = FACINGS.find((one) => said(FACING_WORDS[one]));
  const understood = Number(motion !== undefined) + Number(facing !== undefined);
  return understood === words.length ? { motion: motion ?? 'run', facing } : undefined;
}

function inOrder(frames: readonly Frame[], direction: string): Frame[] {
  const out = direction.endsWith('reverse') ? frames.toReversed() : [...frames];
  return direction.startsWith('pingpong') ? [...out, ...out.slice(1, -1).toReversed()] : out;
}

type Tagged = Map<Motion, Map<Facing | undefined, Frame[]>>;

function readTags({ tags }: AsepriteSheet, frames: readonly Frame[], diagnostics: Diagnostic[]): Tagged {
  const tagged: Tagged = new Map();
  for (const { name, from, to, direction, at } of tags) {
    const meaning = meaningOf(name);
    if (from > to || to >= frames.length) {
      const message = `The tag "${name}" has frames ${from} to ${to}, but the sheet has 0 to ${frames.length - 1}. Export it again, without Ignore Empty.`;
      diagnostics.push(error(at, message));
    } else if (meaning === undefined) {
      const message = `The tag "${name}" is never shown. A clip's tag is idle, walk, attack, hurt or defeated, with or without a facing, as in "walk_down".`;
      diagnostics.push(warning(at, message));
    } else {
      const faces = tagged.get(meaning.motion) ?? new Map<Facing | undefined, Frame[]>();
      if (!faces.has(meaning.facing))
        faces.set(meaning.facing, inOrder(frames.slice(from, to + 1), direction));
      tagged.set(meaning.motion, faces);
    }
  }
  return tagged;
}

function clipsOf(tagged: Tagged, all: Frame[]): Sprite['clips'] {
  const clip = (motion: Motion, otherwise: Parameters<typeof clipOf>[1]): Clip => {
    const faces = tagged.get(motion);
    const any = faces?.get(undefined);
    return clipOf(
      (facing) => faces?.get(facing),
      // What has no facing is taken to look to the right, as side views are drawn.
      (facing) => (any ? { frames: any, mirrored: facing === 'left' } : otherwise(facing)),
    );
  };
  const base = tagged.has('run') ? 'run' : 'idle';
  const [first] = tagged.get(base)?.values() ?? [];
  const run = clip(base, () => ({ frames: first ?? all, mirrored: false }));
  const orRun = (motion: Motion): Clip => (tagged.has(motion) ? clip(motion, (facing) => run[facing]) : run);
  return {
    idle: clip('idle', (facing) => ({ ...run[facing], frames: run[facing].frames.slice(0, 1) })),
    run,
    attack: orRun('attack'),
    hurt: orRun('hurt'),
    defeated: orRun('defeated'),
  };
}

export function asepriteSprite(
  sheet: AsepriteSheet,
  picture: TiledImage,
  diagnostics: Diagnostic[],
): Pick<Sprite, 'picture' | 'frameWidth' | 'frameHeight' | 'clips'> {
  const beyond = sheet.frames.find(
    ({ frame: { x, y, w, h } }) => x + w > picture.width || y + h > picture.height,
  );
  if (beyond) {
    const message = `This frame lies outside ${picture.path}, which is ${picture.width}×${picture.height} px. Export the sheet and its JSON together.`;
    diagnostics.push(error(beyond.at, message));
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
    clips: clipsOf(readTags(sheet, frames, diagnostics), frames),
  };
}
