// Events coming and going: with a map, by being spawned, and by defeat or removal.

import { findEntity } from '../combat/battle.ts';
import type { Entity } from '../combat/entity.ts';
import type { Program } from '../script/program.ts';
import type { Value } from '../script/values.ts';
import { HERO_ID, NO_EVENT } from '../world/actor.ts';
import { evaluate } from './faults.ts';
import { findMeetings } from './meetings.ts';
import { choosePage, choosePages, openPage, takeOff } from './pages.ts';
import { endRun, isStanding } from './runs.ts';
import { NO_PAGE, type EventState, type Progress, type Run, type Scenery, type StoryState } from './state.ts';
import { bodyOf, eventOf, scriptOf, type Story } from './story.ts';
import { NO_OCCASION, occasionOf, raise } from './triggers.ts';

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

export function createProgress({ globals }: Program): Progress {
  const first = globals.map((one) => one.first);
  return { globals: first, vars: {}, gone: [], items: [], equipped: '', extraHp: 0, extraSpeed: 0, look: '' };
}

export function bareScenery(): Scenery {
  return { tiles: [], layers: [], pictures: [], darkness: 0, bossBar: undefined, music: undefined };
}

/** A story in which nothing is under way. */
export function createStoryState(program: Program, progress: Progress): StoryState {
  return {
    progress,
    hero: { ...createEvent(HERO_ID, '', HERO_ID, program.heroScript, []), page: 0 },
    events: [],
    scenery: bareScenery(),
    fade: { colour: '#000000', amount: 0 },
    tint: { colour: '#000000', amount: 0 },
    message: undefined,
    hold: 'none',
    transfer: undefined,
    wantsCheckpoint: false,
    ending: undefined,
  };
}

/** Gives a fighter its script. Only an object of the map itself keeps its vars. */
function enlist(
  story: Story,
  { id, kind }: Entity,
  script: number,
  properties: readonly Value[],
): EventState {
  const { vars, temps, setup } = story.program.scripts[script]!;
  const kept = story.state.progress.vars;
  const keptAs = id === kind && vars.length > 0 ? `${story.map}#${id}` : '';
  const event = { ...createEvent(id, story.map, kind, script, properties), keptAs };
  story.state.events.push(event);
  const banks = { vars: keptAs === '' ? event.vars : (kept[keptAs] ??= []), temps: event.temps };
  for (const { bank, slot, routine } of setup) {
    if ((banks[bank][slot] ?? null) !== null) continue;
    banks[bank][slot] = (bank === 'vars' ? vars : temps)[slot]!.blank;
    banks[bank][slot] = evaluate(story, event, routine, NO_OCCASION) ?? banks[bank][slot];
  }
  return event;
}

/** Starts the script of a fighter that has just been put on the map. */
export function welcome(story: Story, fighter: Entity, script: number, properties: readonly Value[]): void {
  const event = enlist(story, fighter, script, properties);
  choosePage(story, event, true);
  raise(story, event, occasionOf('start'));
}

/** Starts the scripts of the enemies that waves have sent, which have IDs from `firstId` on. */
export function welcomeWaves(story: Story, firstId: number): void {
  const { state } = story.battle;
  for (let id = firstId; id < state.nextId; id++) {
    const fighter = findEntity(state, id)!;
    const scripted = story.level.scripted.get(fighter.kind);
    if (scripted) welcome(story, fighter, scripted.script, scripted.properties);
  }
}

/** Its other threads go on to their ends. */
export function retire(story: Story, event: EventState): void {
  event.away ??= { ...findEntity(story.battle.state, event.id)!, mind: undefined, ride: undefined };
  event.gone = true;
  for (const run of event.runs) if (isStanding(run.occasion) || run.hold === 'waits') endRun(story, run);
}

export function removeEvent(story: Story, id: number): void {
  const event = eventOf(story, id);
  const fighter = findEntity(story.battle.state, id);
  if (event && !event.gone) {
    retire(story, event);
    event.pending = [];
  }
  if (fighter) takeOff(story, fighter);
}

function outlastsMap({ hold, speaks, travels, occasion, ended }: Run): boolean {
  return !ended && (hold === 'holds' || speaks || travels || occasion.trigger === 'defeated');
}

/** The events whose threads go on after the hero has left their map, with only those threads. */
export function leaveMap(story: Story): EventState[] {
  return story.state.events.flatMap((event) => {
    const runs = event.runs.filter(outlastsMap);
    const away = { ...bodyOf(story, event.id)!, mind: undefined, ride: undefined };
    return runs.length === 0
      ? []
      : [{ ...event, runs, away, gone: true, pending: [], over: [], touching: [] }];
  });
}

/** Starts the scripts of a map that has just been built. `guests` came along from the map before. */
export function enterStory(story: Story, guests: readonly EventState[]): void {
  const { state, battle, level } = story;
  state.events = [];
  const own = [...battle.state.events].flatMap((fighter) => {
    const scripted = level.scripted.get(fighter.id);
    return scripted ? [enlist(story, fighter, scripted.script, scripted.properties)] : [];
  });
  for (const guest of guests) {
    const id = battle.state.nextId++;
    // An actor among its properties was left behind, and its ID here is another's.
    const { properties: declared } = scriptOf(story, guest);
    const left = (n: number): boolean => declared[n]!.type === 'actor' && guest.map !== story.map;
    const properties = guest.properties.map((value, n) => (left(n) && value !== HERO_ID ? NO_EVENT : value));
    state.events.push({ ...guest, id, properties, away: { ...guest.away!, id } });
  }
  for (const event of own) choosePage(story, event, true);
  // A page may depend on who is present, which is known only now.
  choosePages(story);
  findMeetings(story);
  if (scriptOf(story, state.hero).handlers.length > 0) openPage(story, state.hero);
  for (const event of [state.hero, ...own]) {
    event.pending = event.pending.filter(({ trigger }) => trigger !== 'auto');
    raise(story, event, occasionOf('start'));
    raise(story, event, occasionOf('auto'));
  }
}
