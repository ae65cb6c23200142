// Chooses each event's active page, which is the last page whose condition is true. The active page decides
// the event's sprite, settings and handlers.

import { findEntity, worldOf } from '../combat/battle.ts';
import { fieldOf } from '../combat/bullets/store.ts';
import { isDefeated, type Entity } from '../combat/entity.ts';
import type { Page } from '../script/program.ts';
import type { Value } from '../script/values.ts';
import { addToWorld, removeFromWorld } from '../world/world.ts';
import { standsOn } from './contacts.ts';
import { endRun, isRepeating, startRun } from './handler-runs.ts';
import { evaluateRoutine } from './script-errors.ts';
import { NO_PAGE, type EventState } from './state.ts';
import { hasTrait, scriptOf, type Story } from './story.ts';
import { CAN_CHANGE_PAGE } from './traits.ts';
import { createFiring, fireTrigger, hasActiveHandler, isHandlerActive, NO_FIRING } from './triggers.ts';

export function addEntityToMap({ battle }: Story, entity: Entity): void {
  const { events } = battle.state;
  events.splice(events.findLastIndex(({ id }) => id < entity.id) + 1, 0, entity);
  addToWorld(worldOf(battle, entity), entity);
}

export function removeEntityFromMap({ battle }: Story, entity: Entity): void {
  const { events } = battle.state;
  events.splice(events.indexOf(entity), 1);
  if (!isDefeated(entity)) removeFromWorld(worldOf(battle, entity), entity);
}

function findMatchingPage(story: Story, event: EventState): number {
  const { pages } = scriptOf(story, event);
  for (let page = pages.length - 1; page >= 0; page--) {
    const { when } = pages[page]!;
    if (when === undefined || evaluateRoutine(story, event, when, NO_FIRING) === true) return page;
  }
  return NO_PAGE;
}

function evaluateSetting(
  story: Story,
  event: EventState,
  page: Page | undefined,
  name: string,
): Value | undefined {
  const routine = page?.settings.get(name);
  return routine === undefined ? undefined : evaluateRoutine(story, event, routine, NO_FIRING);
}

/** Whether the hero or an enemy is standing where the entity would become solid. */
function isOccupied(story: Story, entity: Entity): boolean {
  const { hero, events } = story.battle.state;
  return [hero, ...events].some(
    (actor) =>
      actor !== entity &&
      actor.role !== 'prop' &&
      !actor.through &&
      !isDefeated(actor) &&
      standsOn(story, actor, entity, true),
  );
}

/**
 * Applies a page's settings to the event's entity. Returns false, and changes nothing, if the page is solid
 * and someone is in the way.
 */
function applyPage(story: Story, event: EventState, index: number): boolean {
  const page = scriptOf(story, event).pages[index];
  const { battle } = story;
  // `away` holds the entity while it is off the map.
  const entity = event.away ?? findEntity(battle.state, event.id)!;
  const absent = page === undefined || page.settings.has('absent');
  const solid = !absent && page.settings.has('solid');
  if (solid && !entity.solid && isOccupied(story, entity)) return false;
  const look = evaluateSetting(story, event, page, 'look');
  // An enemy's count of its bullets in flight is not kept up to date while it is absent, so it is recounted.
  if (event.away === undefined) removeEntityFromMap(story, entity);
  else if (entity.mind)
    entity.mind.liveShots = fieldOf(battle.state.bullets, 'owner').filter((id) => id === event.id).length;
  event.page = index;
  event.away = absent ? entity : undefined;
  entity.look = typeof look === 'string' ? look : '';
  entity.solid = solid;
  entity.through = !solid && (page?.settings.has('through') || battle.eventSpecs.get(entity.kind)!.through);
  // `feels` lets attacks hit an entity that has no HP.
  entity.feels =
    entity.maxHp === 0 && (hasActiveHandler(story, event, 'hit') || (page?.settings.has('block') ?? false));
  if (!absent) addEntityToMap(story, entity);
  return true;
}

/** Ends the previous page's repeating and unstarted handlers, and starts those of the active page. */
export function activatePageHandlers(story: Story, event: EventState): void {
  const { handlers } = scriptOf(story, event);
  // `occasion` is the firing that started a run. A run whose `hold` is 'waits' has not started yet.
  for (const run of event.runs) {
    if (
      (isRepeating(run.occasion) || run.hold === 'waits') &&
      !isHandlerActive(event, handlers[run.handler]!)
    )
      endRun(story, run);
  }
  handlers.forEach((handler, index) => {
    if (!isRepeating(handler) || !isHandlerActive(event, handler)) return;
    if (!event.runs.some((run) => run.handler === index && !run.ended))
      startRun(event, index, createFiring(handler.trigger));
  });
  if (hasActiveHandler(story, event, 'auto')) fireTrigger(story, event, createFiring('auto'));
}

/** `isNew` is true for an event that has just been placed on the map and has not had a page yet. */
export function updateActivePage(story: Story, event: EventState, isNew = false): void {
  if (event.gone && event.pending.length === 0) return;
  const page = findMatchingPage(story, event);
  event.isWaiting &&= undefined;
  if (page === event.page && !isNew) return;
  // A defeated event still needs a page to select its handlers, but its entity no longer changes.
  if (event.gone) event.page = page;
  else if (applyPage(story, event, page)) activatePageHandlers(story, event);
  else {
    if (isNew) applyPage(story, event, NO_PAGE);
    if (event.page === NO_PAGE) event.isWaiting = true;
  }
}

export function updateActivePages(story: Story): void {
  for (const event of story.state.events)
    if (event.page === NO_PAGE || hasTrait(story, event, CAN_CHANGE_PAGE)) updateActivePage(story, event);
}
