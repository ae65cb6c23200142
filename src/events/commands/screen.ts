import { WAITS, type Command, type WAIT } from '../../script/vocabulary.ts';
import { viewOf } from '../../world/camera.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { command, optional, optionalOrNone, required, WHO, within } from '../declare.ts';
import { spotX, spotY } from '../spots.ts';
import { bodyOf, type Story } from '../story.ts';
import { glide } from './glide.ts';

const TICKS = optional('ticks', 'int', 30);
const LONGEST_EFFECT_TICKS = 3600;

function pan(
  story: Story,
  point: { readonly x: number; readonly y: number },
  ticks: number,
): typeof WAIT | undefined {
  const { world, arena, state } = story.battle;
  const { camera } = state;
  const corner = { x: camera.held?.x ?? camera.x, y: camera.held?.y ?? camera.y };
  camera.held = corner;
  return glide(story, corner, viewOf(camera, world.terrain, arena.rooms, point), ticks);
}

export const SCREEN_COMMANDS: readonly Command[] = [
  command(
    'camera',
    {
      help: 'Pans to a spot, and stays there until `camera_back` or until the hero is let go.',
      takes: [required('spot', 'spot'), TICKS],
      effects: WAITS,
    },
    (story, spot, ticks) =>
      pan(story, { x: spotX(spot) * CELL_PX * MILLI, y: spotY(spot) * CELL_PX * MILLI }, ticks),
  ),
  command(
    'camera_back',
    { help: 'Pans back to the hero, and follows them again.', takes: [TICKS], effects: WAITS },
    (story, ticks) => {
      const { camera, hero } = story.battle.state;
      const waiting = pan(story, hero, ticks);
      if (waiting === undefined) Object.assign(camera, camera.held, { held: undefined });
      return waiting;
    },
  ),
  command(
    'fade_out',
    {
      help: 'Covers the map with a colour, until `fade_in`. It lasts through a transfer.',
      takes: [TICKS, optional('colour', 'colour', '#000000')],
      effects: WAITS,
    },
    (story, ticks, colour) => {
      story.state.fade.colour = colour;
      return glide(story, story.state.fade, { amount: MILLI }, ticks);
    },
  ),
  command('fade_in', { help: 'Uncovers the map.', takes: [TICKS], effects: WAITS }, (story, ticks) =>
    glide(story, story.state.fade, { amount: 0 }, ticks),
  ),
  command(
    'tint',
    {
      help: 'Washes the map with a colour, on every map until it is set to 0 percent.',
      takes: [required('colour', 'colour'), optional('percent', 'int', 40), optional('ticks', 'int', 0)],
      effects: WAITS,
    },
    (story, colour, percent, ticks) => {
      if (percent > 0) story.state.tint.colour = colour;
      return glide(story, story.state.tint, { amount: 10 * within(percent, 0, 100, 'The percent') }, ticks);
    },
  ),
  command(
    'shake',
    {
      help: 'Shakes the picture by some pixels. It does not wait.',
      takes: [optional('ticks', 'int', 20), optional('strength', 'int', 2)],
    },
    (story, ticks, strength) =>
      story.cue({
        type: 'shake',
        ticks: within(ticks, 0, LONGEST_EFFECT_TICKS, 'The time'),
        strength: within(strength, 0, 64, 'The strength'),
      }),
  ),
  command(
    'flash',
    {
      help: 'Flashes the picture. It does not wait.',
      takes: [optional('colour', 'colour', '#ffffff'), optional('ticks', 'int', 12)],
    },
    (story, colour, ticks) =>
      story.cue({ type: 'flash', colour, ticks: within(ticks, 0, LONGEST_EFFECT_TICKS, 'The time') }),
  ),
  command(
    'darkness',
    { help: 'Darkens this map, except round each `light`.', takes: [required('percent', 'int')] },
    ({ state }, percent) => {
      state.scenery.darkness = within(percent, 0, 100, 'The percent');
    },
  ),
  command(
    'light',
    {
      help: 'The actor lights that many pixels round it, through `darkness` and a `tint`, on this map. 0 puts it out.',
      takes: [required('radius', 'int'), WHO],
    },
    (story, radius, who) => {
      const actor = bodyOf(story, who);
      if (actor) actor.lightPx = within(radius, 0, 4096, 'The radius');
    },
  ),
  command(
    'boss_bar',
    {
      help: "Shows the actor's HP across the screen for as long as it is there. `who: none` hides the bar.",
      takes: [optionalOrNone('label', 'text'), WHO],
    },
    ({ state }, label, who) => {
      state.scenery.bossBar = who < 0 ? undefined : { id: who, label };
    },
  ),
  command(
    'sound',
    { help: 'Plays a sound once. It does not wait.', takes: [required('sound', 'sound')] },
    (story, name) => {
      if (name !== '') story.cue({ type: 'sound', name });
    },
  ),
  command(
    'music',
    {
      help: "Loops a sound in place of the map's music, until the hero leaves. `none` is silence.",
      takes: [required('sound', 'sound')],
    },
    (story, name) => {
      story.state.scenery.music = name;
      story.cue({ type: 'music', name });
    },
  ),
];
