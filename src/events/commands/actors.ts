// The commands that change how an actor looks or how fast it walks.

import { isMotion } from '../../combat/entity.ts';
import { baseSpeedOf, updateSpeed } from '../../combat/modifiers.ts';
import { restartMotion } from '../../combat/motion.ts';
import { MAX_WALK_SPEED } from '../../combat/properties/limits.ts';
import { CHANGES_PROGRESS, type Command } from '../../script/vocabulary.ts';
import { HERO_ID } from '../../world/actor.ts';
import { modifierOwner } from '../combat/stats.ts';
import { checkArgument, command, optional, optionalOrNull, ranged, required, WHO } from '../declare.ts';
import { findAnyEntity } from '../story.ts';

export const WALK_SPEED = ranged(required('speed', 'decimal'), 0, MAX_WALK_SPEED);

export const ACTOR_COMMANDS: readonly Command[] = [
  command(
    'look',
    {
      effects: CHANGES_PROGRESS,
      help: "Changes an actor's sprite. For an event this lasts until its page changes, and for the hero it is permanent. `none` restores the original.",
      takes: [required('sprite', 'sprite'), WHO],
    },
    (story, sprite, actorId) => {
      const actor = findAnyEntity(story, actorId);
      if (actor) actor.look = sprite;
      if (actorId === HERO_ID) story.state.progress.look = sprite;
    },
  ),
  command(
    'animate',
    {
      help: "Shows one of the sprite's clips for a while. It does not wait. A named clip that is still showing carries on, unless you set `restart`.",
      takes: [
        required('motion', 'motion'),
        optional('ticks', 'int', 32),
        WHO,
        optionalOrNull('restart', 'bool'),
      ],
    },
    (story, motion, ticks, actorId, restart) => {
      const actor = findAnyEntity(story, actorId);
      if (actor === undefined || actor.motion === 'defeated') return;
      // A clip that is renewed for one tick at a time has just run out.
      const isRenewed = !isMotion(motion) && actor.motion === motion && (actor.poseTicks > 0 || ticks === 1);
      actor.pose = motion;
      actor.poseTicks = Math.max(0, ticks);
      if (restart ?? !isRenewed) restartMotion(actor);
    },
  ),
  command(
    'set_speed',
    {
      effects: CHANGES_PROGRESS,
      help: "The same as `who.speed = …`. A change to the hero's speed lasts the whole game.",
      takes: [required('who', 'actor'), WALK_SPEED],
    },
    (story, actorId, speed) => {
      const actor = findAnyEntity(story, actorId);
      if (actor === undefined) return;
      if (actorId === HERO_ID)
        story.state.progress.extraSpeed += checkArgument(WALK_SPEED, speed) - baseSpeedOf(actor);
      updateSpeed(actor, modifierOwner(story, actor).modifiers, checkArgument(WALK_SPEED, speed));
    },
  ),
];
