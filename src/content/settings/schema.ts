// Every key of game.json, with its range, default and help. The JSON Schema for editors is made from this.
// zod's `.prefault({})` parses a missing group as `{}`, so that each of its keys gets its own default.

import * as z from 'zod';
import { MAX_PIERCE } from '../../combat/bullets/store.ts';
import { BULLET_KEYS } from '../../combat/properties/bullet.ts';
import { ENEMY_PROPERTIES } from '../../combat/properties/enemy.ts';
import {
  MAX_HP,
  MAX_KNOCKBACK_CELLS,
  MAX_SHOTS,
  MAX_TICKS,
  MAX_WALK_SPEED,
} from '../../combat/properties/limits.ts';
import { PLAYER_PROPERTIES } from '../../combat/properties/player.ts';
import { soundSchema, spriteSchema } from './asset-schemas.ts';
import { BUTTON_SETTINGS } from './button-settings.ts';
import { groupSchemas, keySchemas } from './declared-settings.ts';
import {
  flag,
  group,
  integer,
  list,
  MAX_SECONDS,
  MAX_TAG,
  number,
  oneOf,
  pair,
  path,
  table,
  text,
  ticks,
} from './setting-values.ts';
import { splitSchema } from './split.ts';
import { WINDOW_SETTINGS } from './window-settings.ts';

export const bulletSchema = group({ ...keySchemas(BULLET_KEYS), split: splitSchema });

const weapon = group({
  bullet: text.optional().describe("The default is the bullet with the weapon's name."),
  cooldown: integer(1, MAX_TICKS).optional().describe('Ticks between shots. The default is 40.'),
  count: integer(1, MAX_SHOTS).default(1).describe('Shots in a fan.'),
  spread: integer(0, 3600)
    .default(150)
    .describe('The angle between the shots of a fan, in tenths of a degree.'),
});

export const upgradeSchema = group({
  label: text.optional().describe("What the player reads. The default is the upgrade's name."),
  text: text.default(''),
  give: text.optional().describe('The weapon that the hero gains.'),
  weapon: text.optional().describe('The weapon that it improves. The default is all of them.'),
  most: integer(1, 99).default(1).describe('How many times it can be taken.'),
  damage: integer(0, 9999).default(0),
  pierce: integer(0, MAX_PIERCE).default(0),
  count: integer(0, 16).default(0),
  haste: integer(0, 1000).default(0).describe('Added to the rate of fire, in percent.'),
  speed: number(0, 1).default(0).describe("Added to the hero's speed."),
  hp: integer(0, 9999).default(0).describe("Added to the hero's HP and its maximum."),
});

const wave = group({
  enemy: text.describe('The name of an enemy object on the map, which the wave copies.'),
  start: number(0, MAX_SECONDS).default(0).describe('In seconds.'),
  end: number(0, MAX_SECONDS).optional().describe('In seconds. The default is the time limit.'),
  every: number(0.02, MAX_SECONDS)
    .optional()
    .describe('Seconds between groups. Without it, there is one group.'),
  count: integer(1, 1000).default(1).describe('Enemies in a group.'),
  hp: integer(1, MAX_HP).optional(),
  speed: number(0, MAX_WALK_SPEED).optional(),
  radius: z
    .never({
      error: 'left out: a wave can change HP and speed, but not the radius. Set that on the enemy in Tiled',
    })
    .optional(),
});

const item = group({
  label: text.optional().describe("What the player reads. The default is the item's name."),
  text: text.optional().describe('A line about it, for the inventory.'),
  sprite: text
    .optional()
    .describe("Its icon. The default is the sprite with the item's name, if there is one."),
  most: integer(1, 999_999_999).optional().describe('How many the hero can carry. The default is 99.'),
});

const mode = group({
  label: text.describe('Its entry in the menu of the title screen.'),
  map: path.describe('The map that it starts on.'),
  at: text.optional().describe('The name of the object there that the hero starts at.'),
  globals: table(
    z.union([z.string(), z.number(), z.boolean()], { error: 'a number, true, false, or text in "quotes"' }),
  )
    .default({})
    .describe('The values that globals start with.'),
});

const counter = group({
  item: text.optional().describe('The item whose count is shown.'),
  global: text.optional().describe('In place of an item, a global that is a number or text.'),
  icon: text.optional().describe("A sprite. The default for an item is the item's own."),
  label: text.optional().describe('Words before the value.'),
  hideZero: flag.default(false).describe('Hides the counter while its value is 0 or empty.'),
});

const MAX_PLUGINS = 50;

const pluginName = z
  .string({ error: 'the path of a file or the name of a package in "quotes", such as "plugins/dice.ts"' })
  .min(1);

export const settingsSchema = group({
  $schema: text.optional(),
  id: text.optional().describe('A name for the game that never changes.'),
  title: text.default('Halfstep').describe('The title of the page.'),
  start: path.optional().describe('The first map.'),
  language: text.default('en').describe('The code of the language that the game is written in.'),
  translations: table(path).default({}).describe('A file for each other language, by its code.'),
  plugins: list(pluginName)
    .max(MAX_PLUGINS, { error: `a list of at most ${MAX_PLUGINS} plugins` })
    .default([])
    .describe(
      "Plugins to load: each is the path of a TypeScript or JavaScript file in the game's folder, or the name of an installed npm package.",
    ),
  screen: pair(16, 65_536).default([384, 216]).describe('What the camera shows, in pixels at 16 to a tile.'),
  titleScreen: group({
    picture: text.optional().describe('A sprite that fills the screen, in place of the first map.'),
    music: text.optional().describe("A sound that loops, in place of the first map's music."),
    subtitle: text.optional().describe('A line under the title.'),
  }).prefault({}),
  modes: table(mode).default({}).describe('Other ways to start from the title screen.'),
  hud: list(counter).default([]).describe('Counts that are always on the screen.'),
  hearts: flag.default(true).describe("Whether the hero's HP is shown as hearts."),
  pauseMenu: text
    .optional()
    .describe('A common event that the menu button runs, in place of the pause screen.'),
  ...WINDOW_SETTINGS,
  ...BUTTON_SETTINGS,
  goal: text.optional().describe('A text global that tells the player what to do next.'),
  player: group({
    ...groupSchemas(PLAYER_PROPERTIES, 'player'),
    speed: number(0.001, MAX_WALK_SPEED).default(1.5).describe('Pixels a tick.'),
    invincible: ticks(0, 60, 'How long the hero is safe after a hit.'),
    knockback: integer(0, MAX_KNOCKBACK_CELLS)
      .default(2)
      .describe('How far a hit throws the hero, in half tiles.'),
  }).prefault({}),
  melee: group({
    sword: flag
      .default(true)
      .describe('Whether the attack button swings the sword. Scripts can still `swing`.'),
    mode: oneOf(['fair', 'wolf']).default('fair').describe('How a swing chooses the events that it hits.'),
    ...groupSchemas(PLAYER_PROPERTIES, 'melee'),
    damage: integer(0, MAX_HP).default(1),
    targets: integer(1, 999).default(1).describe('How many events one swing can strike.'),
    start: ticks(0, 3, 'The time from the press until the swing can hit.'),
    active: ticks(1, 6, 'How long the swing can hit.'),
    recovery: ticks(0, 8, 'The time from the end of the swing until the hero can act again.'),
    buffer: ticks(0, 8, 'How long an early press is remembered.'),
    stopTags: list(integer(1, MAX_TAG)).default([]).describe('Tile tags that stop a swing as a wall does.'),
  }).prefault({}),
  enemy: group({
    ...groupSchemas(ENEMY_PROPERTIES, 'enemy'),
    stun: ticks(0, 15, 'How long an enemy is stunned after a hit.'),
    notice: ticks(0, 15, 'How long an enemy stands surprised on seeing the hero.'),
    giveUp: ticks(1, 180, 'How long an enemy hunts without sight of the hero.'),
  }).prefault({}),
  side: group({
    gravity: number(0.001, 8)
      .default(0.25)
      .describe('The falling speed gained in each tick, in pixels a tick.'),
    fall: number(0.001, 64).default(5).describe('The fastest fall, in pixels a tick.'),
    jump: number(0, 64).default(5.25).describe('The speed at which a jump starts.'),
    shortJump: number(0, 64).default(2).describe('Releasing the button cuts the upward speed to this.'),
    grace: ticks(0, 6, 'How long after leaving a ledge a jump is still allowed.'),
    buffer: ticks(0, 8, 'How long before landing a press of jump is remembered.'),
    fallDamage: integer(0, MAX_HP).default(1),
  }).prefault({}),
  survival: group({
    weapon: text.default('bolt').describe('The weapon that the hero starts with.'),
    timeLimit: number(1, MAX_SECONDS).default(180).describe('In seconds, for a map that sets none.'),
    choices: integer(1, 4).default(3).describe('How many upgrades a level offers.'),
    firstLevel: integer(1, MAX_HP).default(3).describe('The experience needed for level 2.'),
    levelStep: integer(0, MAX_HP).default(3).describe('How much more experience each further level needs.'),
    magnet: integer(0, 4096).default(40).describe('From how many pixels away experience flies to the hero.'),
    mostEnemies: integer(1, 10_000)
      .default(200)
      .describe('Waves spawn no more enemies while this many are alive.'),
  }).prefault({}),
  hits: group({
    formula: text.optional().describe('A common event that decides the damage of every hit.'),
    order: oneOf(['nearest', 'id'])
      .default('nearest')
      .describe('Which target a shot hits first, when several are in its way in one tick.'),
    freeze: ticks(0, 3, 'How long everything stops on a hit.'),
    killFreeze: ticks(0, 6, 'How long everything stops on a defeat.'),
    knockbackTime: ticks(1, 12, 'How long a knockback takes.'),
  }).prefault({}),
  collision: group({
    layers: list(text)
      .default([])
      .describe('More names of layers that block and are not drawn. `*` stands for any text.'),
    properties: list(text)
      .default([])
      .describe('More names of properties that mean solid. `*` stands for any text.'),
    classes: list(text).default([]).describe('More classes of objects that block. `*` stands for any text.'),
  }).prefault({}),
  renamed: table(text)
    .default({})
    .describe(
      'The new name of each map, global or item that has been renamed, so that older saves still find it.',
    ),
  sprites: table(spriteSchema).default({}),
  bullets: table(bulletSchema).default({}),
  items: table(item).default({}),
  sounds: table(soundSchema).default({}),
  weapons: table(weapon).default({}),
  upgrades: table(upgradeSchema).optional().describe('These upgrades replace the built-in ones.'),
  waves: table(list(wave)).default({}).describe("Tables that a map's `waves` property can name."),
});

export type Settings = z.output<typeof settingsSchema>;
export type BulletSettings = z.output<typeof bulletSchema>;
