// Every key of game.json, with its range, default and help. The JSON Schema for editors is made from this.

import * as z from 'zod/mini';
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
  optionalKey,
  pair,
  path,
  requiredKey,
  section,
  table,
  text,
  ticks,
  withDefault,
} from './setting-values.ts';
import { splitSchema } from './split.ts';
import { WINDOW_SETTINGS } from './window-settings.ts';

export const bulletSchema = group({ ...keySchemas(BULLET_KEYS), split: splitSchema });

const weapon = group({
  bullet: optionalKey(text, "The default is the bullet with the weapon's name."),
  cooldown: optionalKey(integer(1, MAX_TICKS), 'Ticks between shots. The default is 40.'),
  count: withDefault(integer(1, MAX_SHOTS), 1, 'Shots in a fan.'),
  spread: withDefault(integer(0, 3600), 150, 'The angle between the shots of a fan, in tenths of a degree.'),
});

export const upgradeSchema = group({
  label: optionalKey(text, "What the player reads. The default is the upgrade's name."),
  text: withDefault(text, ''),
  give: optionalKey(text, 'The weapon that the hero gains.'),
  weapon: optionalKey(text, 'The weapon that it improves. The default is all of them.'),
  most: withDefault(integer(1, 99), 1, 'How many times it can be taken.'),
  damage: withDefault(integer(0, 9999), 0),
  pierce: withDefault(integer(0, MAX_PIERCE), 0),
  count: withDefault(integer(0, 16), 0),
  haste: withDefault(integer(0, 1000), 0, 'Added to the rate of fire, in percent.'),
  speed: withDefault(number(0, 1), 0, "Added to the hero's speed."),
  hp: withDefault(integer(0, 9999), 0, "Added to the hero's HP and its maximum."),
});

const wave = group({
  enemy: requiredKey(text, 'The name of an enemy object on the map, which the wave copies.'),
  start: withDefault(number(0, MAX_SECONDS), 0, 'In seconds.'),
  end: optionalKey(number(0, MAX_SECONDS), 'In seconds. The default is the time limit.'),
  every: optionalKey(number(0.02, MAX_SECONDS), 'Seconds between groups. Without it, there is one group.'),
  count: withDefault(integer(1, 1000), 1, 'Enemies in a group.'),
  hp: optionalKey(integer(1, MAX_HP)),
  speed: optionalKey(number(0, MAX_WALK_SPEED)),
  radius: optionalKey(
    z.never({
      error: 'left out: a wave can change HP and speed, but not the radius. Set that on the enemy in Tiled',
    }),
  ),
});

const item = group({
  label: optionalKey(text, "What the player reads. The default is the item's name."),
  text: optionalKey(text, 'A line about it, for the inventory.'),
  sprite: optionalKey(text, "Its icon. The default is the sprite with the item's name, if there is one."),
  most: optionalKey(integer(1, 999_999_999), 'How many the hero can carry. The default is 99.'),
});

const mode = group({
  label: requiredKey(text, 'Its entry in the menu of the title screen.'),
  map: requiredKey(path, 'The map that it starts on.'),
  at: optionalKey(text, 'The name of the object there that the hero starts at.'),
  globals: withDefault(
    table(
      z.union([z.string(), z.number(), z.boolean()], { error: 'a number, true, false, or text in "quotes"' }),
    ),
    {},
    'The values that globals start with.',
  ),
});

const counter = group({
  item: optionalKey(text, 'The item whose count is shown.'),
  global: optionalKey(text, 'In place of an item, a global that is a number or text.'),
  icon: optionalKey(text, "A sprite. The default for an item is the item's own."),
  label: optionalKey(text, 'Words before the value.'),
  hideZero: withDefault(flag, false, 'Hides the counter while its value is 0 or empty.'),
});

const MAX_PLUGINS = 50;

const pluginName = z
  .string({ error: 'the path of a file or the name of a package in "quotes", such as "plugins/dice.ts"' })
  .check(z.minLength(1));

export const settingsSchema = group({
  $schema: optionalKey(text),
  id: optionalKey(text, 'A name for the game that never changes.'),
  title: withDefault(text, 'Halfstep', 'The title of the page.'),
  start: optionalKey(path, 'The first map.'),
  language: withDefault(text, 'en', 'The code of the language that the game is written in.'),
  translations: withDefault(table(path), {}, 'A file for each other language, by its code.'),
  plugins: withDefault(
    list(pluginName).check(z.maxLength(MAX_PLUGINS, { error: `a list of at most ${MAX_PLUGINS} plugins` })),
    [],
    "Plugins to load: each is the path of a TypeScript or JavaScript file in the game's folder, or the name of an installed npm package.",
  ),
  screen: withDefault(pair(16, 65_536), [384, 216], 'What the camera shows, in pixels at 16 to a tile.'),
  titleScreen: section({
    picture: optionalKey(text, 'A sprite that fills the screen, in place of the first map.'),
    music: optionalKey(text, "A sound that loops, in place of the first map's music."),
    subtitle: optionalKey(text, 'A line under the title.'),
  }),
  modes: withDefault(table(mode), {}, 'Other ways to start from the title screen.'),
  hud: withDefault(list(counter), [], 'Counts that are always on the screen.'),
  hearts: withDefault(flag, true, "Whether the hero's HP is shown as hearts."),
  pauseMenu: optionalKey(text, 'A common event that the menu button runs, in place of the pause screen.'),
  ...WINDOW_SETTINGS,
  ...BUTTON_SETTINGS,
  goal: optionalKey(text, 'A text global that tells the player what to do next.'),
  player: section({
    ...groupSchemas(PLAYER_PROPERTIES, 'player'),
    speed: withDefault(number(0.001, MAX_WALK_SPEED), 1.5, 'Pixels a tick.'),
    invincible: ticks(0, 60, 'How long the hero is safe after a hit.'),
    knockback: withDefault(
      integer(0, MAX_KNOCKBACK_CELLS),
      2,
      'How far a hit throws the hero, in half tiles.',
    ),
  }),
  melee: section({
    sword: withDefault(flag, true, 'Whether the attack button swings the sword. Scripts can still `swing`.'),
    mode: withDefault(oneOf(['fair', 'wolf']), 'fair', 'How a swing chooses the events that it hits.'),
    ...groupSchemas(PLAYER_PROPERTIES, 'melee'),
    damage: withDefault(integer(0, MAX_HP), 1),
    targets: withDefault(integer(1, 999), 1, 'How many events one swing can strike.'),
    start: ticks(0, 3, 'The time from the press until the swing can hit.'),
    active: ticks(1, 6, 'How long the swing can hit.'),
    recovery: ticks(0, 8, 'The time from the end of the swing until the hero can act again.'),
    buffer: ticks(0, 8, 'How long an early press is remembered.'),
    stopTags: withDefault(list(integer(1, MAX_TAG)), [], 'Tile tags that stop a swing as a wall does.'),
  }),
  enemy: section({
    ...groupSchemas(ENEMY_PROPERTIES, 'enemy'),
    stun: ticks(0, 15, 'How long an enemy is stunned after a hit.'),
    notice: ticks(0, 15, 'How long an enemy stands surprised on seeing the hero.'),
    giveUp: ticks(1, 180, 'How long an enemy hunts without sight of the hero.'),
  }),
  side: section({
    gravity: withDefault(number(0.001, 8), 0.25, 'The falling speed gained in each tick, in pixels a tick.'),
    fall: withDefault(number(0.001, 64), 5, 'The fastest fall, in pixels a tick.'),
    jump: withDefault(number(0, 64), 5.25, 'The speed at which a jump starts.'),
    shortJump: withDefault(number(0, 64), 2, 'Releasing the button cuts the upward speed to this.'),
    grace: ticks(0, 6, 'How long after leaving a ledge a jump is still allowed.'),
    buffer: ticks(0, 8, 'How long before landing a press of jump is remembered.'),
    fallDamage: withDefault(integer(0, MAX_HP), 1),
  }),
  survival: section({
    weapon: withDefault(text, 'bolt', 'The weapon that the hero starts with.'),
    timeLimit: withDefault(number(1, MAX_SECONDS), 180, 'In seconds, for a map that sets none.'),
    choices: withDefault(integer(1, 4), 3, 'How many upgrades a level offers.'),
    firstLevel: withDefault(integer(1, MAX_HP), 3, 'The experience needed for level 2.'),
    levelStep: withDefault(integer(0, MAX_HP), 3, 'How much more experience each further level needs.'),
    magnet: withDefault(integer(0, 4096), 40, 'From how many pixels away experience flies to the hero.'),
    mostEnemies: withDefault(
      integer(1, 10_000),
      200,
      'Waves spawn no more enemies while this many are alive.',
    ),
  }),
  hits: section({
    formula: optionalKey(text, 'A common event that decides the damage of every hit.'),
    order: withDefault(
      oneOf(['nearest', 'id']),
      'nearest',
      'Which target a shot hits first, when several are in its way in one tick.',
    ),
    freeze: ticks(0, 3, 'How long everything stops on a hit.'),
    killFreeze: ticks(0, 6, 'How long everything stops on a defeat.'),
    knockbackTime: ticks(1, 12, 'How long a knockback takes.'),
  }),
  collision: section({
    layers: withDefault(
      list(text),
      [],
      'More names of layers that block and are not drawn. `*` stands for any text.',
    ),
    properties: withDefault(
      list(text),
      [],
      'More names of properties that mean solid. `*` stands for any text.',
    ),
    classes: withDefault(list(text), [], 'More classes of objects that block. `*` stands for any text.'),
  }),
  renamed: withDefault(
    table(text),
    {},
    'The new name of each map, global or item that has been renamed, so that older saves still find it.',
  ),
  sprites: withDefault(table(spriteSchema), {}),
  bullets: withDefault(table(bulletSchema), {}),
  items: withDefault(table(item), {}),
  sounds: withDefault(table(soundSchema), {}),
  weapons: withDefault(table(weapon), {}),
  upgrades: optionalKey(table(upgradeSchema), 'These upgrades replace the built-in ones.'),
  waves: withDefault(table(list(wave)), {}, "Tables that a map's `waves` property can name."),
});

export type Settings = z.output<typeof settingsSchema>;
export type BulletSettings = z.output<typeof bulletSchema>;
