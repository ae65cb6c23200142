// Commands for the camera, screen effects, lighting and sound.

import type { WAIT } from '../../script/program.ts';
import { CHANGES_PROGRESS, WAITS, type Command } from '../../script/vocabulary.ts';
import { viewCornerFor } from '../../world/camera.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { checkArgument, command, optional, optionalOrNull, ranged, required, WHO } from '../declare.ts';
import { spotX, spotY } from '../spots.ts';
import { findAnyEntity, type Story } from '../story.ts';
import { tween } from './tween.ts';

const TICKS = optional('ticks', 'int', 30);
const MAX_EFFECT_TICKS = 3600;
const TINT_PERCENT = ranged(optional('percent', 'int', 40), 0, 100);
const SHAKE_TICKS = ranged(optional('ticks', 'int', 20), 0, MAX_EFFECT_TICKS, 'The time');
const STRENGTH = ranged(optional('strength', 'int', 2), 0, 64);
const FLASH_TICKS = ranged(optional('ticks', 'int', 12), 0, MAX_EFFECT_TICKS, 'The time');
const DARKNESS = ranged(required('percent', 'int'), 0, 100);
const LIGHT_RADIUS = ranged(required('radius', 'int'), 0, 4096);

function panCamera(
  story: Story,
  point: { readonly x: number; readonly y: number },
  ticks: number,
): typeof WAIT | undefined {
  const { world, arena, state } = story.battle;
  const { camera } = state;
  // `held` is where a script has fixed the view's top-left corner.
  const corner = { x: camera.held?.x ?? camera.x, y: camera.held?.y ?? camera.y };
  camera.held = corner;
  return tween(story, corner, viewCornerFor(camera, world.terrain, arena.rooms, point), ticks);
}

export const SCREEN_COMMANDS: readonly Command[] = [
  command(
    'camera',
    {
      help: 'Moves the camera to a spot. It stays there until `camera_back`, or until the player controls the hero again.',
      takes: [required('spot', 'spot'), TICKS],
      effects: WAITS,
    },
    (story, spot, ticks) =>
      panCamera(story, { x: spotX(spot) * CELL_PX * MILLI, y: spotY(spot) * CELL_PX * MILLI }, ticks),
  ),
  command(
    'camera_back',
    {
      help: 'Moves the camera back to the hero, and makes it follow them again.',
      takes: [TICKS],
      effects: WAITS,
    },
    (story, ticks) => {
      const { camera, hero } = story.battle.state;
      const waiting = panCamera(story, hero, ticks);
      if (waiting === undefined) Object.assign(camera, camera.held, { held: undefined });
      return waiting;
    },
  ),
  command(
    'fade_out',
    {
      help: 'Fades the map to a colour. It stays covered until `fade_in`, even after a `transfer`.',
      takes: [TICKS, optional('colour', 'colour', '#000000')],
      effects: WAITS,
    },
    (story, ticks, colour) => {
      story.state.fade.colour = colour;
      return tween(story, story.state.fade, { amount: MILLI }, ticks);
    },
  ),
  command(
    'fade_in',
    { help: 'Fades the map back in after `fade_out`.', takes: [TICKS], effects: WAITS },
    (story, ticks) => tween(story, story.state.fade, { amount: 0 }, ticks),
  ),
  command(
    'tint',
    {
      help: 'Tints the map with a colour. The tint stays, on every map and after a defeat, until you set it to 0 percent.',
      takes: [required('colour', 'colour'), TINT_PERCENT, optional('ticks', 'int', 0)],
      effects: WAITS | CHANGES_PROGRESS,
    },
    (story, colour, percent, ticks) => {
      const { tint, progress } = story.state;
      const amount = (MILLI / 100) * checkArgument(TINT_PERCENT, percent);
      if (amount > 0) tint.colour = colour;
      progress.tint = { colour: tint.colour, amount };
      return tween(story, tint, { amount }, ticks);
    },
  ),
  command(
    'shake',
    {
      help: 'Shakes the screen by `strength` pixels. The script continues without waiting.',
      takes: [SHAKE_TICKS, STRENGTH],
    },
    (story, ticks, strength) =>
      story.cue({
        type: 'shake',
        ticks: checkArgument(SHAKE_TICKS, ticks),
        strength: checkArgument(STRENGTH, strength),
      }),
  ),
  command(
    'flash',
    {
      help: 'Flashes the screen with a colour. The script continues without waiting.',
      takes: [optional('colour', 'colour', '#ffffff'), FLASH_TICKS],
    },
    (story, colour, ticks) => story.cue({ type: 'flash', colour, ticks: checkArgument(FLASH_TICKS, ticks) }),
  ),
  command(
    'darkness',
    {
      help: 'Darkens this map, except around actors that have a `light`.',
      takes: [DARKNESS],
    },
    ({ state }, percent) => {
      state.scenery.darkness = checkArgument(DARKNESS, percent);
    },
  ),
  command(
    'light',
    {
      help: 'Makes the actor light up `radius` pixels around it on this map, through any `darkness` or `tint`. A radius of 0 turns the light off.',
      takes: [LIGHT_RADIUS, WHO],
    },
    (story, radius, actorId) => {
      const actor = findAnyEntity(story, actorId);
      if (actor) actor.lightPx = checkArgument(LIGHT_RADIUS, radius);
    },
  ),
  command(
    'boss_bar',
    {
      help: "Shows the actor's HP as a bar across the screen while the actor is on the map. `who: none` hides the bar.",
      takes: [optionalOrNull('label', 'text'), WHO],
    },
    ({ state }, label, actorId) => {
      state.scenery.bossBar = actorId < 0 ? undefined : { id: actorId, label };
    },
  ),
  command(
    'sound',
    {
      help: 'Plays a sound once. The script continues without waiting.',
      takes: [required('sound', 'sound')],
    },
    (story, name) => {
      if (name !== '') story.cue({ type: 'sound', name });
    },
  ),
  command(
    'music',
    {
      help: "Plays a sound on a loop instead of the map's music, until the hero leaves the map. Use `none` for silence.",
      takes: [required('sound', 'sound')],
    },
    (story, name) => {
      story.state.scenery.music = name;
      story.cue({ type: 'music', name });
    },
  ),
];
