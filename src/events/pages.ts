// The last page whose condition holds is the live one. It gives its event a look, a nature and handlers.

import { findEntity } from '../combat/battle.ts';
import { fieldOf } from '../combat/bullets/store.ts';
import { isDefeated, type Entity } from '../combat/entity.ts';
import type { Page } from '../script/program.ts';
import type { Value } from '../script/values.ts';
import { addToWorld, removeFromWorld } from '../world/world.ts';
import { evaluate } from './faults.ts';
import { standsOn } from './meetings.ts';
import { endRun, isStanding, startRun } from './runs.ts';
import { NO_PAGE, type EventState } from './state.ts';
import { hasTrait, scriptOf, type Story } from './story.ts';
import { TURNS_PAGES } from './traits.ts';
import { isLive, NO_OCCASION, occasionOf, raise, wouldAnswer } from './triggers.ts';

export function bringOn({ battle }: Story, fighter: Entity): void {
  const { events } = battle.state;
  events.splice(events.findLastIndex(({ id }) => id < fighter.id) + 1, 0, fighter);
  addToWorld(battle.world, fighter);
}

export function takeOff({ battle }: Story, fighter: Entity): void {
  const { events } = battle.state;
  events.splice(events.indexOf(fighter), 1);
  if (!isDefeated(fighter)) removeFromWorld(battle.world, fighter);
}

function wantedPage(story: Story, event: EventState): number {
  const { pages } = scriptOf(story, event);
  for (let page = pages.length - 1; page >= 0; page--) {
    const { when } = pages[page]!;
    if (when === undefined || evaluate(story, event, when, NO_OCCASION) === true) return page;
  }
  return NO_PAGE;
}

function settingOf(story: Story, event: EventState, page: Page | undefined, name: string): Value | undefined {
  const routine = page?.settings.get(name);
  return routine === undefined ? undefined : evaluate(story, event, routine, NO_OCCASION);
}

function isInTheWay(story: Story, door: Entity): boolean {
  const { hero, events } = story.battle.state;
  return [hero, ...events].some(
    (one) =>
      one !== door &&
      one.role !== 'prop' &&
      !one.through &&
      !isDefeated(one) &&
      standsOn(story, one, door, true),
  );
}

/** Gives the event's body what a page says of it. Says whether it could. */
function dress(story: Story, event: EventState, index: number): boolean {
  const page = scriptOf(story, event).pages[index];
  const { battle } = story;
  const fighter = event.away ?? findEntity(battle.state, event.id)!;
  const absent = page === undefined || page.settings.has('absent');
  const solid = !absent && page.settings.has('solid');
  if (solid && !fighter.solid && isInTheWay(story, fighter)) return false;
  const look = settingOf(story, event, page, 'look');
  if (event.away === undefined) takeOff(story, fighter);
  else if (fighter.mind)
    fighter.mind.liveShots = fieldOf(battle.state.bullets, 'owner').filter((id) => id === event.id).length;
  event.page = index;
  event.away = absent ? fighter : undefined;
  fighter.look = typeof look === 'string' ? look : '';
  fighter.solid = solid;
  fighter.through = !solid && (page?.settings.has('through') || battle.eventSpecs.get(fighter.kind)!.through);
  fighter.feels =
    fighter.maxHp === 0 && (wouldAnswer(story, event, 'hit') || (page?.settings.has('block') ?? false));
  if (!absent) bringOn(story, fighter);
  return true;
}

/** Ends what belonged to the page before, and starts what belongs to this one. */
export function openPage(story: Story, event: EventState): void {
  const { handlers } = scriptOf(story, event);
  for (const run of event.runs) {
    if ((isStanding(run.occasion) || run.hold === 'waits') && !isLive(event, handlers[run.handler]!))
      endRun(story, run);
  }
  handlers.forEach((handler, index) => {
    if (!isStanding(handler) || !isLive(event, handler)) return;
    if (!event.runs.some((run) => run.handler === index && !run.ended))
      startRun(event, index, occasionOf(handler.trigger));
  });
  if (wouldAnswer(story, event, 'auto')) raise(story, event, occasionOf('auto'));
}

/** An event that is `new` stands on the map as it was placed, and has had no page. */
export function choosePage(story: Story, event: EventState, isNew = false): void {
  if (event.gone && event.pending.length === 0) return;
  const page = wantedPage(story, event);
  if (page === event.page && !isNew) return;
  // A defeated event still needs a page to find its handlers on, but its body is past changing.
  if (event.gone) event.page = page;
  else if (dress(story, event, page)) openPage(story, event);
  else if (isNew) dress(story, event, NO_PAGE);
}

export function choosePages(story: Story): void {
  for (const event of story.state.events)
    if (event.page === NO_PAGE || hasTrait(story, event, TURNS_PAGES)) choosePage(story, event);
}
