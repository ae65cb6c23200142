// Commands for waiting, signals and holding the hero, and for saving, ending the game, logging and buttons.

import { WAIT } from '../../script/program.ts';
import { formatValue } from '../../script/text.ts';
import { HOLDS_HERO, REARRANGES, WAITS, type Command } from '../../script/vocabulary.ts';
import { breakChain, extendChain } from '../chains.ts';
import { command, countElapsedTicks, optional, optionalOrNull, query, required } from '../declare.ts';
import { holdHero, releaseHero } from '../handler-runs.ts';
import { isCombatStopped } from '../state.ts';
import { eventOf, type Story } from '../story.ts';
import { broadcastTrigger, createFiring, fireTrigger } from '../triggers.ts';

function readButton(story: Story, button: string, newly: boolean): boolean {
  breakChain(story.run);
  return story.button(button, newly);
}

export const FLOW_COMMANDS: readonly Command[] = [
  command(
    'wait',
    {
      help: 'Pauses the script for a number of ticks. With `fighting`, it counts only the ticks in which combat runs.',
      takes: [optional('ticks', 'int', 1), optional('fighting', 'bool', false)],
      effects: WAITS,
    },
    (story, ticks, fighting) =>
      (fighting && isCombatStopped(story.state)) || countElapsedTicks(story) < ticks ? WAIT : undefined,
  ),
  command(
    'signal',
    {
      help: 'Starts the `on signal` handlers with that name, on the whole map or only for the actor `to`. The script continues without waiting for them.',
      takes: [required('name', 'signal'), optionalOrNull('to', 'actor')],
    },
    (story, name, to) => {
      if (name === '') return;
      // The damage formula is not part of any run.
      const chain =
        story.run && extendChain(story, 'signal', name, to === null ? '' : `${story.event.id} to ${to}`);
      const firing = { ...createFiring('signal', story.event.id, name), chain };
      const event = to === null ? undefined : eventOf(story, to);
      story.cue({ type: 'signal', name });
      if (event) fireTrigger(story, event, firing);
      if (to !== null) return;
      story.budget -= story.state.events.length;
      broadcastTrigger(story, firing);
    },
  ),
  command(
    'hold',
    {
      help: 'Stops the player from controlling the hero until `release` or the end of the handler. If another script holds the hero, it waits for that first. Combat stops too, unless `fighting` is true.',
      takes: [optional('fighting', 'bool', false)],
      effects: WAITS | HOLDS_HERO,
    },
    (story, fighting) =>
      // The command waits unless the hero is free, or this run already holds the hero.
      story.state.hold === 'none' || story.run!.hold === 'holds'
        ? holdHero(story, story.run!, fighting)
        : WAIT,
  ),
  command(
    'release',
    { help: 'Lets the player control the hero again, while the handler continues.', effects: REARRANGES },
    (story) => releaseHero(story, story.run!),
  ),
];

export const SYSTEM_COMMANDS: readonly Command[] = [
  command(
    'checkpoint',
    {
      help: "Makes the hero's current position the place where they come back after a defeat, until they enter another map.",
    },
    (story) => {
      story.state.wantsCheckpoint = true;
      story.cue({ type: 'checkpoint' });
    },
  ),
  command(
    'save',
    { help: 'Writes the autosave in the browser, as soon as no script holds the hero.' },
    (story) => story.cue({ type: 'save' }),
  ),
  command(
    'end_game',
    {
      help: 'Ends the game. If `won` is true, it shows the Clear screen, after which a new game starts. Otherwise it is a game over.',
      takes: [optional('won', 'bool', true)],
    },
    (story, won) => {
      story.state.ending = won ? 'won' : 'lost';
    },
  ),
  command(
    'log',
    {
      help: "Writes text to the log of `halfstep run` and to the browser's console.",
      takes: [required('text', 'text')],
      untranslated: true,
    },
    (story, text) => {
      story.budget -= text.size;
      story.cue({ type: 'log', event: story.event.id, text: formatValue(text) });
    },
  ),
  query(
    'held',
    {
      help: 'Whether the button is being held down.',
      takes: [required('button', 'button')],
      returns: 'bool',
    },
    (story, button) => readButton(story, button, false),
  ),
  query(
    'held_ticks',
    {
      help: 'How many ticks the button has been down for, from 1 when it is `pressed` until the tick in which it is `released`. Otherwise it is 0.',
      takes: [required('button', 'button')],
      returns: 'int',
    },
    (story, button) => {
      breakChain(story.run);
      return story.heldTicks(button);
    },
  ),
  query(
    'pressed',
    {
      help: 'Whether the button has just been pressed. This is true for one tick for each press. A press during a hit freeze is reported when the freeze ends.',
      takes: [required('button', 'button')],
      returns: 'bool',
    },
    (story, button) => readButton(story, button, true),
  ),
  query(
    'released',
    {
      help: 'Whether the button has just been let go. This is true for one tick after each press that `pressed` reports. A release during a hit freeze or a pause is reported when that ends.',
      takes: [required('button', 'button')],
      returns: 'bool',
    },
    (story, button) => {
      breakChain(story.run);
      return story.wasReleased(button);
    },
  ),
];
