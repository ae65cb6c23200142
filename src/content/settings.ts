// Every key of game.json, with its range, default and help. The JSON Schema for editors is made from this.

import * as z from 'zod';
import { MOST_PIERCE } from '../combat/bullet-store.ts';
import { FACINGS } from '../geometry/directions.ts';

export const MOST_HP = 999_999;
export const MOST_TICKS = 216_000;
export const MOST_REACH_CELLS = 64;
export const MOST_RADIUS_PX = 512;
export const MOST_TAG = 65_535;
export const FASTEST_WALK_PX = 16;
export const MOST_KNOCKBACK_CELLS = 32;

function whole(least: number, most: number): z.ZodInt {
  return z
    .int({ error: `a whole number from ${least} to ${most}` })
    .min(least)
    .max(most);
}

function amount(least: number, most: number): z.ZodNumber {
  return z
    .number({ error: `a number from ${least} to ${most}` })
    .min(least)
    .max(most);
}

function ticks(least: number, usual: number, help: string): z.ZodDefault<z.ZodInt> {
  return whole(least, MOST_TICKS).default(usual).describe(`${help} In ticks of 1/60 s.`);
}

function oneOf<const Name extends string>(names: readonly Name[]): z.ZodEnum<{ [Key in Name]: Key }> {
  return z.enum(names, { error: `one of ${names.map((name) => `"${name}"`).join(', ')}` });
}

function pair(least: number, most: number): z.ZodTuple<[z.ZodInt, z.ZodInt], null> {
  return z.tuple([whole(least, most), whole(least, most)], {
    error: 'two numbers in brackets, such as [16, 16]',
  });
}

function list<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item, { error: 'a list in square brackets' });
}

function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: 'a group of settings in { curly brackets }' });
}

function table<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<z.ZodString, Entry> {
  return z.record(z.string(), entry, { error: 'a table of names in { curly brackets }' });
}

const text = z.string({ error: 'text in "quotes"' });
const path = z.string({ error: 'the path of a file in "quotes", such as "maps/village.tmx"' }).min(1);

const clip = group({
  frames: z
    .array(whole(0, 9999), { error: 'a list of one column or more, such as [0, 1]' })
    .min(1)
    .describe('Columns of the sheet, counted from 0.'),
  ticks: ticks(1, 8, 'How long each frame shows.'),
}).optional();

const sprite = group({
  image: path.describe('The sheet: a plain grid of frames.'),
  frame: pair(1, 4096)
    .optional()
    .describe('The width and height of a frame. The default is the whole image.'),
  feet: pair(0, 4096)
    .optional()
    .describe('The point in a frame that stands on the ground. The default is the bottom middle.'),
  rows: list(oneOf(FACINGS))
    .optional()
    .describe('The facing of each row. The default for four rows or more is down, left, right, up.'),
  clips: group({ idle: clip, run: clip, attack: clip, hurt: clip, defeated: clip }).prefault({}),
});

export const bulletSchema = group({
  speed: amount(0, 1000).default(3).describe('Pixels a tick.'),
  radius: whole(0, MOST_RADIUS_PX).default(2).describe('Of the hit circle, in pixels.'),
  damage: whole(0, MOST_HP).default(1),
  pierce: whole(0, MOST_PIERCE).default(0).describe('How many targets it passes through.'),
  life: ticks(1, 600, 'How long it flies.'),
  image: path.optional().describe('Its picture, facing right.'),
  scale: amount(0.001, 100).default(0.1).describe('The size at which its picture is drawn.'),
});

export const settingsSchema = group({
  $schema: text.optional(),
  id: text.optional().describe('A name for the game that never changes.'),
  title: text.default('Halfstep').describe('The title of the page.'),
  start: path.optional().describe('The first map.'),
  screen: pair(16, 65_536).default([384, 216]).describe('What the camera shows, in pixels at 16 to a tile.'),
  player: group({
    sprite: text.default('hero'),
    hp: whole(1, MOST_HP).default(6),
    speed: amount(0.001, FASTEST_WALK_PX).default(1.5).describe('Pixels a tick.'),
    radius: whole(0, MOST_RADIUS_PX).default(4).describe('Of the hit circle, in pixels.'),
    invincible: ticks(0, 60, 'How long the hero is safe after a hit.'),
    knockback: whole(0, MOST_KNOCKBACK_CELLS)
      .default(2)
      .describe('How far a hit throws the hero, in half tiles.'),
  }).prefault({}),
  melee: group({
    mode: oneOf(['fair', 'wolf']).default('fair').describe('Which events a swing can find.'),
    reach: whole(1, MOST_REACH_CELLS).default(2).describe('In half tiles.'),
    damage: whole(0, MOST_HP).default(1),
    targets: whole(1, 999).default(1).describe('How many events one swing can strike.'),
    start: ticks(0, 3, 'From the press until the swing can hit.'),
    active: ticks(1, 6, 'How long the swing can hit.'),
    recovery: ticks(0, 8, 'From then until the hero can act again.'),
    buffer: ticks(0, 8, 'How long an early press is remembered.'),
    stopTags: list(whole(1, MOST_TAG)).default([]).describe('Tile tags that stop a swing as a wall does.'),
  }).prefault({}),
  enemy: group({
    speed: amount(0, FASTEST_WALK_PX).default(0.75).describe('Pixels a tick.'),
    knockback: whole(0, MOST_KNOCKBACK_CELLS).default(2).describe('How far a hit throws it, in half tiles.'),
    stun: ticks(0, 15, 'How long it does nothing after a hit.'),
    notice: ticks(0, 15, 'How long it stands surprised on seeing the hero.'),
    giveUp: ticks(1, 180, 'How long it hunts without sight of the hero.'),
    warn: ticks(0, 24, 'How long it takes aim before a shot.'),
    reload: ticks(1, 60, 'From a shot until it takes aim again.'),
  }).prefault({}),
  hits: group({
    freeze: ticks(0, 3, 'How long everything stops on a hit.'),
    killFreeze: ticks(0, 6, 'How long everything stops on a defeat.'),
    knockbackTime: ticks(1, 12, 'How long a knockback takes.'),
  }).prefault({}),
  collision: group({
    layers: list(text).default([]).describe('More names of layers that block and are not drawn.'),
    properties: list(text).default([]).describe('More names of properties that mean solid.'),
    classes: list(text).default([]).describe('More classes of objects that block.'),
  }).prefault({}),
  sprites: table(sprite).default({}),
  bullets: table(bulletSchema).default({}),
});

export type Settings = z.output<typeof settingsSchema>;
export type SpriteSettings = z.output<typeof sprite>;
export type BulletSettings = z.output<typeof bulletSchema>;
