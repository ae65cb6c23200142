// What can set a handler going, and what a page can say of its event.

import type { Handler } from '../script/program.ts';
import type { Setting, Trigger } from '../script/vocabulary.ts';
import { NO_EVENT } from '../world/actor.ts';
import { NO_PAGE, type EventState, type TriggerFiring } from './state.ts';
import { scriptOf, type Story } from './story.ts';

export const TRIGGERS: readonly (Trigger & { readonly holds?: boolean })[] = [
  {
    name: 'talk',
    holds: true,
    help: 'The player presses confirm while facing it, standing on it, or across a counter.',
  },
  { name: 'auto', holds: true, help: 'Once, each time that its page becomes the live one.' },
  {
    name: 'parallel',
    forHero: true,
    help: 'Round and round, starting again on the tick after it ends, until its page ends.',
  },
  { name: 'touch', holds: true, help: 'The hero walks onto it or against it.' },
  { name: 'contact', help: 'It and the hero meet, whichever of them moved.' },
  { name: 'bump', help: 'The hero pushes against it, or it meets another event.' },
  { name: 'leave', help: 'The hero or an event that was on it steps off.' },
  { name: 'start', forHero: true, help: 'The hero enters the map, or it is spawned.' },
  {
    name: 'hit',
    forHero: true,
    help: 'An attack lands on it. An event with this handler can be hit even if it has no HP.',
  },
  { name: 'blocked', help: 'Its page blocks an attack.' },
  {
    name: 'defeated',
    forHero: true,
    help: "Its HP reaches 0. The handler runs to its end, though the event is gone. The hero's puts off the game over, and can heal them.",
  },
  { name: 'use', argument: 'item', forHero: true, help: 'The player uses that item.' },
  { name: 'signal', argument: 'signal', forHero: true, help: 'A script on this map sends that signal.' },
];

export const SETTINGS: readonly Setting[] = [
  { name: 'look', argument: 'sprite', help: 'Its sprite on this page.' },
  {
    name: 'absent',
    help: 'It is unseen, harmless and uncounted. Its `start`, `auto`, `parallel`, `use` and `signal` handlers still run.',
  },
  {
    name: 'solid',
    help: 'It is a wall to feet, sight, shots and swings, and can itself be hit. The page waits while anyone stands in its way.',
  },
  { name: 'through', help: 'Others may walk over it.' },
  {
    name: 'block',
    conditional: true,
    help: 'Attacks do nothing to it. The condition can use `other` and the `hit_` words.',
  },
];

/** The signal that a survival map sends when its time is up. */
export const SURVIVED = 'survived';

export const HOLDING = new Set(TRIGGERS.filter(({ holds }) => holds).map(({ name }) => name));

/** More than this are dropped, so that handlers which set each other off cannot multiply without end. */
const MAX_PENDING = 256;

export function occasionOf(trigger: string, other = NO_EVENT, argument = ''): TriggerFiring {
  return { trigger, argument, other, hit: undefined };
}

export const NO_OCCASION = occasionOf('');

export function isLive(event: EventState, { page }: Handler): boolean {
  return event.page !== NO_PAGE && (page < 0 || page === event.page);
}

export function answers(event: EventState, handler: Handler, trigger: string, argument: string): boolean {
  const wanted =
    typeof handler.argument === 'number' ? event.properties[handler.argument] : (handler.argument ?? '');
  return handler.trigger === trigger && wanted === argument;
}

/** Whether the event's live page has a handler for this. */
export function wouldAnswer(story: Story, event: EventState, trigger: string, argument = ''): boolean {
  return (
    !event.gone &&
    scriptOf(story, event).handlers.some(
      (one) => isLive(event, one) && answers(event, one, trigger, argument),
    )
  );
}

/** The same for any of its pages. */
export function hasHandler(story: Story, event: EventState, trigger: string, argument: string): boolean {
  for (const handler of scriptOf(story, event).handlers)
    if (answers(event, handler, trigger, argument)) return true;
  return false;
}

/** The handlers are picked when the event's turn comes, since its page may have changed by then. */
export function raise(story: Story, event: EventState, occasion: TriggerFiring): void {
  const { trigger, argument, other, hit } = occasion;
  const { pending } = event;
  if (event.gone || !hasHandler(story, event, trigger, argument)) return;
  if (pending.length >= MAX_PENDING && trigger !== 'defeated') return;
  if (
    hit ||
    !pending.some((one) => one.trigger === trigger && one.argument === argument && one.other === other)
  )
    pending.push(occasion);
}

export function broadcast(story: Story, occasion: TriggerFiring): void {
  raise(story, story.state.hero, occasion);
  for (const event of story.state.events) raise(story, event, occasion);
}

export function anyoneAnswers(story: Story, trigger: string, argument: string): boolean {
  return [story.state.hero, ...story.state.events].some((event) =>
    wouldAnswer(story, event, trigger, argument),
  );
}
