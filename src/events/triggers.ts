// Declares the triggers and the page settings, and queues trigger firings for the events that handle them.

import { EVERY_PAGE, type Handler } from '../script/program.ts';
import type { Setting, Trigger } from '../script/vocabulary.ts';
import { NO_EVENT } from '../world/actor.ts';
import { NO_PAGE, type EventState, type TriggerFiring } from './state.ts';
import { scriptOf, type Story } from './story.ts';

/** `holds` is true if the trigger's handlers take control of the hero while they run. */
export const TRIGGERS: readonly (Trigger & { readonly holds?: boolean })[] = [
  {
    name: 'talk',
    holds: true,
    help: 'The player presses confirm while the hero faces the event, stands on it, or faces it across a counter.',
  },
  {
    name: 'auto',
    holds: true,
    help: 'Its page becomes the active page. It runs once each time that happens.',
  },
  {
    name: 'parallel',
    forHero: true,
    help: 'Its page is active. The handler repeats, starting again on the tick after it ends.',
  },
  { name: 'touch', holds: true, help: 'The hero walks onto the event or into it.' },
  { name: 'contact', help: 'The event and the hero come into contact, whichever of them moved.' },
  {
    name: 'bump',
    help: 'The hero pushes against the event, or the event comes into contact with another event.',
  },
  { name: 'leave', help: 'The hero or another event steps off the event.' },
  { name: 'start', forHero: true, help: 'The hero enters the map, or the event is spawned.' },
  {
    name: 'hit',
    forHero: true,
    help: 'An attack hits the event. An event with this handler can be hit even if it has no HP.',
  },
  {
    name: 'any_hit',
    forHero: true,
    help: 'An attack hurts the hero or any enemy on the map, even with the last blow. `hit_target` is who was hurt, and `other` is the attacker.',
  },
  {
    name: 'blocked',
    forHero: true,
    help: 'The `block` setting of its page stops an attack, or the damage formula gives 0 or less.',
  },
  {
    name: 'swing',
    forHero: true,
    help: 'The attack button starts a swing of the sword. The handler runs before the swing can hit, and can change it with `swing`.',
  },
  {
    name: 'defeated',
    forHero: true,
    help: "The event's HP reaches 0. The handler runs to its end even though the event is gone. For the hero, it delays the game over and can heal them.",
  },
  {
    name: 'bullet_end',
    argument: 'bullet',
    forHero: true,
    help: 'A shot of that kind that the event fired [ends](bullets.md#when-a-shot-ends). Outside any event, it is any shot of that kind. `other` is the shooter.',
  },
  { name: 'use', argument: 'item', forHero: true, help: 'The player uses that item.' },
  { name: 'signal', argument: 'signal', forHero: true, help: 'A script on this map sends that signal.' },
];

export const PAGE_SETTINGS: readonly Setting[] = [
  { name: 'look', argument: 'sprite', help: 'The event shows this sprite while the page is active.' },
  {
    name: 'absent',
    help: 'The event is invisible, does no harm and is not counted. Its `start`, `auto`, `parallel`, `use` and `signal` handlers still run.',
  },
  {
    name: 'solid',
    help: 'The event stops walking, sight, shots and swings as a wall does, and can itself be hit. The page does not become active while anyone stands in the way, but `start` and `signal` handlers above the first page still run.',
  },
  { name: 'through', help: 'Other actors can walk over the event.' },
  {
    name: 'block',
    conditional: true,
    help: 'Attacks have no effect on the event. The condition can use `other` and the values that start with `hit_`.',
  },
];

/** The signal that a survival map sends when its time is up. */
export const SURVIVED_SIGNAL = 'survived';

export const HERO_HOLDING_TRIGGERS = new Set(TRIGGERS.filter(({ holds }) => holds).map(({ name }) => name));

/** Further firings are dropped, so that handlers that trigger each other cannot multiply without limit. */
const MAX_PENDING = 256;
/** A trigger that can fire by the hundred fills at most this much of a queue, to leave room for others. */
export const MAX_PENDING_OF_A_CROWD = 128;

export function createFiring(trigger: string, other = NO_EVENT, argument = ''): TriggerFiring {
  return { trigger, argument, other, hit: undefined };
}

/** The firing for code that no trigger started, such as a page condition. */
export const NO_FIRING = createFiring('');

export function isHandlerActive(event: EventState, { page, trigger }: Handler): boolean {
  if (event.page !== NO_PAGE) return page === EVERY_PAGE || page === event.page;
  // These two do not come again, so an event that missed them would never be set up, or a gate never open.
  return event.isWaiting === true && page === EVERY_PAGE && (trigger === 'start' || trigger === 'signal');
}

export function handlerMatches(
  event: EventState,
  handler: Handler,
  trigger: string,
  argument: string,
): boolean {
  // A number is the index of the property that holds the item or signal.
  const expected =
    typeof handler.argument === 'number' ? event.properties[handler.argument] : (handler.argument ?? '');
  return handler.trigger === trigger && expected === argument;
}

/** Whether the event's active page has a handler for the trigger. */
export function hasActiveHandler(story: Story, event: EventState, trigger: string, argument = ''): boolean {
  return (
    !event.gone &&
    scriptOf(story, event).handlers.some(
      (handler) => isHandlerActive(event, handler) && handlerMatches(event, handler, trigger, argument),
    )
  );
}

/** Whether any of the event's pages has a handler for the trigger. */
export function hasHandler(story: Story, event: EventState, trigger: string, argument: string): boolean {
  for (const handler of scriptOf(story, event).handlers)
    if (handlerMatches(event, handler, trigger, argument)) return true;
  return false;
}

/**
 * Queues a firing for an event, dropping duplicates unless they are hits or shots. The handlers are chosen later, when
 * the event is updated, because its page may have changed by then.
 */
export function fireTrigger(story: Story, event: EventState, firing: TriggerFiring): void {
  const { trigger, argument, other, hit, shot } = firing;
  const { pending } = event;
  if (event.gone || !hasHandler(story, event, trigger, argument)) return;
  if (pending.length >= MAX_PENDING && trigger !== 'defeated') return;
  if (
    hit ||
    shot ||
    !pending.some(
      (queued) => queued.trigger === trigger && queued.argument === argument && queued.other === other,
    )
  )
    pending.push(firing);
}

export function broadcastTrigger(story: Story, firing: TriggerFiring): void {
  fireTrigger(story, story.state.hero, firing);
  for (const event of story.state.events) fireTrigger(story, event, firing);
}

export function anyEventHandles(story: Story, trigger: string, argument: string): boolean {
  return [story.state.hero, ...story.state.events].some((event) =>
    hasActiveHandler(story, event, trigger, argument),
  );
}
