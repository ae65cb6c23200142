// Queries about the hit that a handler or the damage formula is responding to.

import { cos } from '../../geometry/angles.ts';
import { FACING_ANGLE } from '../../geometry/directions.ts';
import type { Command } from '../../script/vocabulary.ts';
import { NO_EVENT } from '../../world/actor.ts';
import { query } from '../declare.ts';
import { findAnyEntity } from '../story.ts';

/** The cosine of 60 degrees, times 1000. A hit that comes from a wider angle is not from the front. */
const FRONT_COSINE = 500;

export const HIT_QUERIES: readonly Command[] = [
  query(
    'hit_target',
    { help: 'The actor that took the hit that triggered the handler.', returns: 'actor', bare: true },
    ({ firing }) => firing.hit?.target ?? NO_EVENT,
  ),
  query(
    'hit_damage',
    { help: 'The damage of the hit that triggered the handler.', returns: 'int', bare: true },
    ({ firing }) => firing.hit?.damage ?? 0,
  ),
  query(
    'hit_angle',
    { help: 'The angle at which the hit was travelling, or −1 if it has none.', returns: 'int', bare: true },
    ({ firing }) => firing.hit?.angle ?? -1,
  ),
  query(
    'hit_bullet',
    {
      help: 'The bullet that made the hit, or `none` for a swing or a touch.',
      returns: 'bullet',
      bare: true,
    },
    ({ firing }) => firing.hit?.bullet ?? '',
  ),
  query(
    'hit_from_front',
    {
      help: 'Whether the hit came from within 60 degrees of the direction that its target faces.',
      returns: 'bool',
      bare: true,
    },
    (story) => {
      const { hit } = story.firing;
      const target = hit && findAnyEntity(story, hit.target);
      return (
        target !== undefined &&
        hit!.angle >= 0 &&
        cos(hit!.angle - FACING_ANGLE[target.facing]) <= -FRONT_COSINE
      );
    },
  ),
  query(
    'hit_attack',
    {
      help: 'The [name of the attack](combat.md#the-damage-formula) that made the hit.',
      returns: 'attack',
      bare: true,
    },
    ({ firing }) => firing.hit?.attack ?? '',
  ),
];
