// Commands that tint, flash and fade one actor, and give it something to carry.

import {
  changeAppearance,
  LASTING,
  opacityOf,
  OPAQUE_PERCENT,
  type Appearance,
} from '../../combat/appearance.ts';
import { MAX_TICKS } from '../../combat/properties/limits.ts';
import { WAIT } from '../../script/program.ts';
import { CHANGES_PROGRESS, WAITS, type Command } from '../../script/vocabulary.ts';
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
const FADE_TICKS = ranged(optional('ticks', 'int', 0), 0, MAX_TICKS, 'The time');
const OPACITY = ranged(required('percent', 'int'), 0, OPAQUE_PERCENT);

function change(story: Story, id: number, changes: Appearance): void {
  const actor = findAnyEntity(story, id);
  if (actor) actor.appearance = changeAppearance(actor.appearance, changes);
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
      help: 'Makes the actor hold a sprite over its head, and show its `carry` clip if it has one. `none` puts the sprite down.',
      takes: [required('sprite', 'sprite'), WHO],
      effects: CHANGES_PROGRESS,
    },
    (story, sprite, id) => change(story, id, { carried: sprite || undefined }),
  ),
  query(
    'carried',
    { help: 'The sprite that the actor carries, or `none`.', takes: [WHO], returns: 'sprite' },
    (story, id) => findAnyEntity(story, id)?.appearance?.carried ?? '',
  ),
];
