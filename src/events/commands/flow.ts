import { showValue } from '../../script/text.ts';
import { HOLDS, WAIT, WAITS, type Command } from '../../script/vocabulary.ts';
import { command, elapsed, optional, optionalOrNone, query, required } from '../declare.ts';
import { letGo, takeHold } from '../runs.ts';
import { eventOf } from '../story.ts';
import { broadcast, occasionOf, raise } from '../triggers.ts';

export const FLOW_COMMANDS: readonly Command[] = [
  command(
    'wait',
    { help: 'Goes on that many ticks later.', takes: [optional('ticks', 'int', 1)], effects: WAITS },
    (story, ticks) => (elapsed(story) < ticks ? WAIT : undefined),
  ),
  command(
    'signal',
    {
      help: 'Starts the `on signal` handlers of that name, on the whole map or for one actor. It does not wait for them.',
      takes: [required('name', 'signal'), optionalOrNone('to', 'actor')],
    },
    (story, name, to) => {
      if (name === '') return;
      const occasion = occasionOf('signal', story.event.id, name);
      const event = to === null ? undefined : eventOf(story, to);
      story.cue({ type: 'signal', name });
      if (event) raise(story, event, occasion);
      if (to !== null) return;
      story.budget -= story.state.events.length;
      broadcast(story, occasion);
    },
  ),
  command(
    'hold',
    {
      help: 'Holds the hero until `release` or the end of the handler, once no other script does. The fighting stops unless `fighting` is true.',
      takes: [optional('fighting', 'bool', false)],
      effects: WAITS | HOLDS,
    },
    (story, fighting) =>
      story.state.hold === 'none' || story.run!.hold === 'holds'
        ? takeHold(story, story.run!, fighting)
        : WAIT,
  ),
  command('release', { help: 'Gives the hero back to the player, while the handler goes on.' }, (story) =>
    letGo(story, story.run!),
  ),
];

export const SYSTEM_COMMANDS: readonly Command[] = [
  command(
    'checkpoint',
    { help: 'After a defeat the hero comes back where they stand now, until they enter another map.' },
    (story) => {
      story.state.wantsCheckpoint = true;
      story.cue({ type: 'checkpoint' });
    },
  ),
  command('save', { help: "Writes the page's autosave, as soon as no script holds the hero." }, (story) =>
    story.cue({ type: 'save' }),
  ),
  command(
    'end_game',
    {
      help: 'Ends the game: in Clear, from which it starts anew, or in a game over.',
      takes: [optional('won', 'bool', true)],
    },
    (story, won) => {
      story.state.ending = won ? 'won' : 'lost';
    },
  ),
  command(
    'log',
    {
      help: "Writes to the log of `halfstep run` and to the browser's console.",
      takes: [required('text', 'text')],
      untranslated: true,
    },
    (story, text) => {
      story.budget -= text.size;
      story.cue({ type: 'log', event: story.event.id, text: showValue(text) });
    },
  ),
  query(
    'held',
    { help: 'Whether the button is down.', takes: [required('button', 'button')], returns: 'bool' },
    (story, button) => story.button(button, false),
  ),
  query(
    'pressed',
    {
      help: 'Whether the button went down in this tick.',
      takes: [required('button', 'button')],
      returns: 'bool',
    },
    (story, button) => story.button(button, true),
  ),
];
