// Commands that tint, flash and fade one actor, and give it a load or a chain.

import {
  changeAppearance,
  LASTING,
  opacityOf,
  OPAQUE_PERCENT,
  type Appearance,
} from '../../combat/appearance.ts';
import { restartMotion } from '../../combat/motion.ts';
import { MAX_TICKS } from '../../combat/properties/limits.ts';
import { WAIT } from '../../script/program.ts';
import { CHANGES_PROGRESS, WAITS, type Command } from '../../script/vocabulary.ts';
import { NO_EVENT } from '../../world/actor.ts';
import {
  checkArgument,
  command,
  countElapsedTicks,
  optional,
  optionalOrNull,
  query,
  ranged,
  required,
  WHO,
} from '../declare.ts';
import { findAnyEntity, type Story } from '../story.ts';

const ACTOR = required('who', 'actor');
const TINT_PERCENT = ranged(optional('percent', 'int', 60), 0, 100);
const TINT_TICKS = ranged(optionalOrNull('ticks', 'int'), 0, MAX_TICKS, 'The time');
const FLASH_TICKS = ranged(optional('ticks', 'int', 12), 0, MAX_TICKS, 'The time');
const LIFT_TICKS = FLASH_TICKS;
const FADE_TICKS = ranged(optional('ticks', 'int', 0), 0, MAX_TICKS, 'The time');
const OPACITY = ranged(required('percent', 'int'), 0, OPAQUE_PERCENT);

function change(story: Story, id: number, changes: Appearance): void {
  const actor = findAnyEntity(story, id);
  if (actor) actor.appearance = changeAppearance(actor.appearance, changes);
}

function carry(story: Story, sprite: string, id: number, ticks: number): void {
  const actor = findAnyEntity(story, id);
  if (actor === undefined) return;
  if (sprite !== '' && sprite !== actor.appearance?.carried && checkArgument(LIFT_TICKS, ticks) > 0) {
    actor.pose = 'lift';
    actor.poseTicks = ticks;
    restartMotion(actor);
  }
  change(story, id, { carried: sprite || undefined });
}

export const APPEARANCE_COMMANDS: readonly Command[] = [
  command(
    'tint_actor',
    {
      help: 'Tints one actor, for a number of ticks of combat or else until its next tint. With no colour, it clears the tint. It does not wait.',
      takes: [ACTOR, optionalOrNull('colour', 'colour'), TINT_PERCENT, TINT_TICKS],
      effects: CHANGES_PROGRESS,
    },
    (story, id, colour, percent, ticks) => {
      const ticksLeft = ticks === null ? LASTING : checkArgument(TINT_TICKS, ticks);
      const shows = checkArgument(TINT_PERCENT, percent) > 0 && ticksLeft !== 0 && colour !== null;
      change(story, id, { tint: shows ? { colour, percent, ticksLeft } : undefined });
    },
  ),
  command(
    'flash_actor',
    {
      help: 'Fills one actor with a colour, which dies away. It does not wait.',
      takes: [ACTOR, optional('colour', 'colour', '#ffffff'), FLASH_TICKS],
    },
    (story, id, colour, ticks) =>
      change(story, id, {
        flash: checkArgument(FLASH_TICKS, ticks) > 0 ? { colour, ticks, ticksLeft: ticks } : undefined,
      }),
  ),
  command(
    'fade_actor',
    {
      help: "Changes an actor's opacity to `percent` over a number of ticks, and waits for that. At 0 it is invisible, but is still there.",
      takes: [ACTOR, OPACITY, FADE_TICKS],
      effects: WAITS | CHANGES_PROGRESS,
    },
    (story, id, to, ticks) => {
      const elapsedTicks = countElapsedTicks(story);
      if (elapsedTicks === 0) {
        const from = opacityOf(findAnyEntity(story, id)?.appearance);
        const fade = { from, to, ticks, ticksLeft: checkArgument(FADE_TICKS, ticks) };
        change(story, id, {
          fade: checkArgument(OPACITY, to) < OPAQUE_PERCENT || ticks > 0 ? fade : undefined,
        });
      }
      return elapsedTicks < ticks ? WAIT : undefined;
    },
  ),
  command(
    'carry',
    {
      help: 'Makes the actor hold a sprite over its head, and does not wait. The actor shows its `lift` clip for `ticks` and then its `carry` clip, if it has them. `none` puts the sprite down.',
      takes: [required('sprite', 'sprite'), WHO, LIFT_TICKS],
      effects: CHANGES_PROGRESS,
    },
    carry,
  ),
  command(
    'tether',
    {
      help: 'Draws a chain from the actor to another, or to its own newest `bullet` of a kind while that flies. The chain is only a picture, and lasts until the hero leaves the map. `none` takes it away.',
      takes: [
        optional('to', 'actor', NO_EVENT),
        optional('bullet', 'bullet', ''),
        optional('colour', 'colour', '#c8d0e0'),
        WHO,
      ],
    },
    (story, target, bulletKey, colour, id) => {
      const actor = findAnyEntity(story, id);
      const bullet = story.battle.rules.bullets.findIndex(({ key }) => key === bulletKey);
      if (actor) actor.tether = target === NO_EVENT && bullet < 0 ? undefined : { bullet, target, colour };
    },
  ),
  query(
    'carried',
    { help: 'The sprite that the actor carries, or `none`.', takes: [WHO], returns: 'sprite' },
    (story, id) => findAnyEntity(story, id)?.appearance?.carried ?? '',
  ),
];
