// The life cycle of events. They start when a map is entered or when they are spawned, and end when they are
// defeated, removed or left behind.

import { findEntity } from '../combat/battle.ts';
import type { Entity } from '../combat/entity.ts';
import { copyValue } from '../script/lists.ts';
import type { Program } from '../script/program.ts';
import { ACTOR } from '../script/types.ts';
import type { Value } from '../script/values.ts';
import { HERO_ID, NO_EVENT } from '../world/actor.ts';
import { rememberStats } from './combat/stats.ts';
import { updateContacts } from './contacts.ts';
import { endRun, isRepeating } from './handler-runs.ts';
import { activatePageHandlers, removeEntityFromMap, updateActivePage, updateActivePages } from './pages.ts';
import { evaluateRoutine } from './script-errors.ts';
import {
  NO_PAGE,
  type EventState,
  type HandlerRun,
  type Progress,
  type Scenery,
  type StoryState,
} from './state.ts';
import { eventOf, findAnyEntity, scriptOf, type Story } from './story.ts';
import { createFiring, fireTrigger, NO_FIRING } from './triggers.ts';

function createEvent(
  id: number,
  map: string,
  kind: number,
  script: number,
  properties: readonly Value[],
): EventState {
  return {
    id,
    map,
    kind,
    script,
    properties: [...properties],
    keptAs: '',
    vars: [],
    temps: [],
    page: NO_PAGE,
    runs: [],
    pending: [],
    over: [],
    touching: [],
    away: undefined,
    gone: false,
    failed: [],
  };
}

export function createProgress({ globals, tables }: Program): Progress {
  const initialValues = globals.map((global) => copyValue(global.initialValue));
  return {
    globals: initialValues,
    cells: tables.map(() => ({})),
    vars: {},
    gone: [],
    items: [],
    equipped: '',
    extraHp: 0,
    extraSpeed: 0,
    look: '',
    tint: { colour: '#000000', amount: 0 },
    pictures: [],
  };
}

export function createEmptyScenery(): Scenery {
  return {
    tiles: [],
    layers: [],
    pictures: [],
    floatingTexts: [],
    darkness: 0,
    bossBar: undefined,
    music: undefined,
  };
}

/** Creates the state of a story in which no script is running yet. */
export function createStoryState(program: Program, progress: Progress): StoryState {
  return {
    progress,
    hero: { ...createEvent(HERO_ID, '', HERO_ID, program.heroScript, []), page: 0 },
    events: [],
    scenery: createEmptyScenery(),
    fade: { colour: '#000000', amount: 0 },
    tint: { ...progress.tint },
    message: undefined,
    panels: [],
    hold: 'none',
    buttonHolds: [],
    transfer: undefined,
    wantsCheckpoint: false,
    ending: undefined,
  };
}

/** Where an event's script and variables come from. */
interface EventOrigin {
  readonly map: string;
  /** The ID of its object on that map, if it is that object and not a copy. */
  readonly objectId: number | undefined;
  /** The vars that it has brought along. */
  readonly vars: Value[];
}

/**
 * Creates the script state for an entity, and initialises its variables. Only an object placed on the map
 * keeps its vars in the progress.
 */
function registerEvent(
  story: Story,
  { id, kind }: Entity,
  script: number,
  properties: readonly Value[],
  // Only a placed object has an ID equal to its `kind`.
  origin: EventOrigin = { map: story.map, objectId: id === kind ? id : undefined, vars: [] },
): EventState {
  const { vars, temps, setup } = story.program.scripts[script]!;
  const savedVars = story.state.progress.vars;
  // `keptAs` is the key of its vars in the progress.
  const keptAs = origin.objectId !== undefined && vars.length > 0 ? `${origin.map}#${origin.objectId}` : '';
  const event = { ...createEvent(id, origin.map, kind, script, properties), keptAs, vars: origin.vars };
  story.state.events.push(event);
  const banks = { vars: keptAs === '' ? event.vars : (savedVars[keptAs] ??= []), temps: event.temps };
  for (const { bank, slot, routine } of setup) {
    // A var that was saved on an earlier visit keeps its value.
    if ((banks[bank][slot] ?? null) !== null) continue;
    banks[bank][slot] = copyValue((bank === 'vars' ? vars : temps)[slot]!.blank);
    banks[bank][slot] = evaluateRoutine(story, event, routine, NO_FIRING) ?? banks[bank][slot];
  }
  return event;
}

/** Starts the script of an entity that has just been added to the map. */
export function startSpawnedEvent(
  story: Story,
  entity: Entity,
  script: number,
  properties: readonly Value[],
  origin?: EventOrigin,
): void {
  const event = registerEvent(story, entity, script, properties, origin);
  updateActivePage(story, event, true);
  fireTrigger(story, event, createFiring('start'));
}

/** Starts the scripts of the enemies that waves have just spawned, whose IDs start at `firstId`. */
export function startWaveEvents(story: Story, firstId: number): void {
  const { state } = story.battle;
  for (let id = firstId; id < state.nextId; id++) {
    const entity = findEntity(state, id)!;
    const scripted = story.level.scripted.get(entity.kind);
    if (scripted) startSpawnedEvent(story, entity, scripted.script, scripted.properties);
  }
}

/** Marks an event as gone, and ends its repeating and unstarted handlers. The others run to their ends. */
export function markEventGone(story: Story, event: EventState): void {
  // `away` keeps a copy of the entity, without its AI (`mind`) and platform (`ride`) state, for the handlers.
  event.away ??= { ...findEntity(story.battle.state, event.id)!, mind: undefined, ride: undefined };
  event.gone = true;
  for (const run of event.runs) if (isRepeating(run.occasion) || run.hold === 'waits') endRun(story, run);
}

export function removeEvent(story: Story, id: number): void {
  const event = eventOf(story, id);
  const entity = findEntity(story.battle.state, id);
  if (event && !event.gone) {
    markEventGone(story, event);
    event.pending = [];
  }
  if (entity === undefined) return;
  rememberStats(story, entity);
  removeEntityFromMap(story, entity);
}

/** `speaks` means that the run is showing a message, and `travels` that it asked for the transfer. */
function survivesTransfer({ hold, speaks, travels, occasion, ended }: HandlerRun): boolean {
  return !ended && (hold === 'holds' || speaks || travels || occasion.trigger === 'defeated');
}

/**
 * Returns copies of the events whose threads continue after the hero leaves the map, with only those threads.
 */
export function collectCarriedEvents(story: Story): EventState[] {
  return story.state.events.flatMap((event) => {
    const runs = event.runs.filter(survivesTransfer);
    const away = { ...findAnyEntity(story, event.id)!, mind: undefined, ride: undefined };
    return runs.length === 0
      ? []
      : [{ ...event, runs, away, gone: true, pending: [], over: [], touching: [] }];
  });
}

/** Starts the scripts of a map that has just been built. `carriedEvents` come from the previous map. */
export function startMapEvents(story: Story, carriedEvents: readonly EventState[]): void {
  const { state, battle, level } = story;
  state.events = [];
  const mapEvents = [...battle.state.events].flatMap((entity) => {
    const scripted = level.scripted.get(entity.id);
    return scripted ? [registerEvent(story, entity, scripted.script, scripted.properties)] : [];
  });
  for (const carried of carriedEvents) {
    const id = battle.state.nextId++;
    // Clear the properties that refer to actors on the old map, because their IDs mean other actors here.
    const { properties: declarations } = scriptOf(story, carried);
    const isLeftBehind = (n: number): boolean => declarations[n]!.type === ACTOR && carried.map !== story.map;
    const properties = carried.properties.map((value, n) =>
      isLeftBehind(n) && value !== HERO_ID ? NO_EVENT : value,
    );
    state.events.push({ ...carried, id, properties, away: { ...carried.away!, id } });
  }
  for (const event of mapEvents) updateActivePage(story, event, true);
  // A page's condition may depend on which events are present, which is known only now.
  updateActivePages(story);
  updateContacts(story);
  if (scriptOf(story, state.hero).handlers.length > 0) activatePageHandlers(story, state.hero);
  // Any queued `auto` firing is queued again after `start`, so that `start` runs first. An `any_hit` that is still
  // queued is about an actor on the old map.
  for (const event of [state.hero, ...mapEvents]) {
    event.pending = event.pending.filter(({ trigger }) => trigger !== 'auto' && trigger !== 'any_hit');
    fireTrigger(story, event, createFiring('start'));
    fireTrigger(story, event, createFiring('auto'));
  }
}
