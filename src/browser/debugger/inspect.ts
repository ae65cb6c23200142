// Builds the debugger's text about the last tick and the selected event.

import type { NoEffect, Scan, Trace } from '../../combat/trace.ts';
import { findCompanion } from '../../events/party/queries.ts';
import { evaluateRoutine } from '../../events/script-errors.ts';
import type { EventState, HandlerRun } from '../../events/state.ts';
import { eventOf, findAnyEntity, scriptOf } from '../../events/story.ts';
import { NO_FIRING } from '../../events/triggers.ts';
import type { Game } from '../../game/game.ts';
import { describePicture, reportPictures } from '../../game/report-pictures.ts';
import { eventVariables, reportItems, reportTexts } from '../../game/report-story.ts';
import { stackTraceOf } from '../../script/machine.ts';
import type { Routine, Thread } from '../../script/program.ts';
import { locateMessage } from '../../script/source.ts';
import { HERO_ID } from '../../world/actor.ts';
import { MILLI, toPixels } from '../../world/units.ts';
import { pluginLines } from '../plugins/state-lines.ts';
import { describeEffects } from './describe-effects.ts';
import { statSections } from './stat-lines.ts';
import { firstLines, savedTableLines, variableLines } from './value-lines.ts';

export type Section = readonly [heading: string, lines: readonly string[]];

function nameOf({ battle, story }: Game, id: number): string {
  const name = id === HERO_ID ? 'hero' : battle.eventSpecs.get(findAnyEntity(story, id)?.kind ?? id)?.name;
  return `#${id}${name ? ` "${name}"` : ''}`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const CAUSES: Readonly<Record<Exclude<NoEffect['cause'], 'invincible' | 'far'>, string>> = {
  ally: 'is an ally, in the same faction as the attacker',
  scenery: 'cannot be hit: it has no HP and no "on hit" handler',
  prop: "is not an enemy, so only the hero's faction can hit it",
  blocked: 'stopped the hit with the "block" of its page',
  harmless: "is unhurt, since the swing's damage is 0",
  'already hit': 'was reached earlier in this swing',
  wall: 'is within reach, but a wall, a solid event or a stop tag ends the lane first',
  'used up': 'is within reach, but the swing was used up first',
  beside: 'is not in front of the attacker',
  behind: 'is behind the attacker',
  overlapping: "is on the attacker's own cells, and the lanes start beyond them",
};

function causeText(noEffect: NoEffect): string {
  if (noEffect.cause === 'invincible') return `is invincible for ${counted(noEffect.ticks, 'more tick')}`;
  if (noEffect.cause !== 'far') return CAUSES[noEffect.cause];
  const { shortCells, asideCells } = noEffect;
  return `is ${[
    ...(shortCells > 0 ? [`${counted(shortCells, 'cell')} beyond the reach`] : []),
    ...(asideCells > 0 ? [`${counted(asideCells, 'cell')} to the side of the lanes`] : []),
  ].join(' and ')}`;
}

/** Says which targets a scan chose, and over which others. */
function outcomeText(game: Game, { cells, won }: Scan): string {
  const names = (ids: readonly number[]): string => ids.map((id) => nameOf(game, id)).join(', ');
  const winningCell = cells.find(({ ids }) => ids.includes(won[0]!));
  if (winningCell === undefined) {
    const steps = cells.findLast(({ step }) => step > 0)?.step ?? 0;
    const endedLanes = cells.filter(({ ends }) => ends).length;
    return `no target in ${counted(steps, 'step')}${endedLanes > 0 ? `; ${endedLanes} of its lanes ended at a wall` : ''}`;
  }
  const rivals = new Set(
    cells.flatMap(({ step, ids }) =>
      step === winningCell.step ? ids.filter((id) => !won.includes(id)) : [],
    ),
  );
  const place = winningCell.step === 0 ? "on the attacker's own cells" : `at step ${winningCell.step}`;
  return `${names(won)} won ${place}${rivals.size > 0 ? `, over the higher ID of ${names([...rivals])}` : ''}`;
}

/** Returns lines for each melee scan: which target it chose, why any that it reached is unhurt, and its nearest miss. */
export function explainScans(game: Game, trace: readonly Trace[]): string[] {
  const explain = (noEffect: NoEffect): string => {
    const orFormula =
      noEffect.cause === 'blocked' && game.data.formula ? ', or the damage formula gave 0' : '';
    return `${nameOf(game, noEffect.id)} ${causeText(noEffect)}${orFormula}.`;
  };
  return trace.flatMap((scan) =>
    scan.type === 'scan'
      ? [
          `${nameOf(game, scan.attacker)} scanned: ${outcomeText(game, scan)}.`,
          ...scan.unhurt.map((noEffect) => `  No effect: ${explain(noEffect)}`),
          ...(scan.nearestMiss ? [`  Nearest miss: ${explain(scan.nearestMiss)}`] : []),
        ]
      : [],
  );
}

function sourceLine({ source }: Routine, line: number): string {
  return source.text.split(/\r\n|[\r\n]/)[line - 1]!.trim();
}

function threadLines(game: Game, thread: Thread, indent: string): string[] {
  const { program } = game.data;
  const lines = stackTraceOf(program, thread)
    .toReversed()
    .map(({ routine, line }) => {
      const place = locateMessage({ ...program.routines[routine]!, line }, '');
      return `${indent}${place.file}:${place.line}  ${sourceLine(program.routines[routine]!, line)}`;
    });
  return [...lines, ...(thread.branches ?? []).flatMap((branch) => threadLines(game, branch, `${indent}  `))];
}

function runLines(game: Game, run: HandlerRun): string[] {
  // `occasion` is the trigger firing that started the handler. `hold` says whether it has control of the hero.
  const { occasion, hold, thread } = run;
  const status =
    hold === 'holds'
      ? ', holding the hero'
      : hold === 'waits'
        ? ', waiting for the hero'
        : thread.frames.length === 0
          ? ', between rounds'
          : '';
  return [
    `${`${occasion.trigger} ${occasion.argument}`.trim()}${status}`,
    ...threadLines(game, thread, '  '),
  ];
}

function pageLines(game: Game, event: EventState): string[] {
  // A condition that fails with an error is recorded on its event and raises a cue. It is evaluated on copies
  // of the event and the story, so that inspecting changes nothing.
  const story = { ...game.story, cue: () => undefined };
  const { pages } = scriptOf(story, event);
  const conditionResults = pages.map(
    ({ when }) =>
      when === undefined || evaluateRoutine(story, { ...event, failed: [...event.failed] }, when, NO_FIRING),
  );
  const lines = pages.map(({ when }, pageIndex) => {
    const routine = game.data.program.routines[when ?? -1];
    const condition = routine ? sourceLine(routine, routine.steps.at(-1)!.line) : 'page';
    const resultText =
      conditionResults[pageIndex] === undefined
        ? 'its condition went wrong'
        : conditionResults[pageIndex]
          ? 'holds'
          : 'does not hold';
    const lastTruePage = conditionResults.lastIndexOf(true);
    const explanation =
      pageIndex === event.page
        ? pageIndex === lastTruePage
          ? 'live: the last that holds'
          : 'live until the next choice'
        : conditionResults[pageIndex] !== true
          ? resultText
          : pageIndex < lastTruePage
            ? 'holds, but so does a later one'
            : pages[pageIndex]!.settings.has('solid')
              ? 'holds, but waits for its way to clear'
              : 'holds, and is live from the next tick';
    return `${pageIndex === event.page ? '▶' : ' '} ${pageIndex + 1}. ${condition} (${explanation})`;
  });
  return event.page < 0 ? [...lines, 'No page is live, so it is absent.'] : lines;
}

/** Returns the panel's sections for the event with this ID, followed by those for the whole game. */
export function inspectEvent(game: Game, id: number | undefined): Section[] {
  const globalSections: Section[] = [
    ['Globals', variableLines(game, game.data.program.globals, game.state.story.progress.globals)],
    ['Saved tables', savedTableLines(game)],
    ['Plugins', pluginLines(game)],
    ['Items', Object.entries(reportItems(game)).map(([name, count]) => `${name} = ${count}`)],
    ['Pictures', firstLines(reportPictures(game), describePicture)],
    ['Texts', firstLines(reportTexts(game), (text) => JSON.stringify(text))],
  ];
  const entity = id === undefined ? undefined : findAnyEntity(game.story, id);
  if (entity === undefined)
    return [
      ['Event', [id === undefined ? 'Click one in the picture.' : `#${id} is not on this map now.`]],
      ...globalSections,
    ];
  const event = eventOf(game.story, entity.id);
  // Only an enemy has a `mind`, which is the state of its AI.
  const summary = [
    `at ${toPixels(entity.x)}, ${toPixels(entity.y)} px, cells from ${entity.cellX}, ${entity.cellY}`,
    `facing ${entity.facing}, ${entity.motion}${entity.mind ? `, ${entity.mind.mode}` : ''}${entity.maxHp > 0 ? `, HP ${entity.hp}/${entity.maxHp}` : ''}`,
    ...(entity.elevation > 0 ? [`on level ${entity.elevation}`] : []),
    ...(entity.falls && game.battle.arena.side
      ? [entity.fallSpeed > 0 ? `falling at ${entity.fallSpeed / MILLI} px a tick` : 'falls, and is at rest']
      : []),
    ...(findCompanion(game.story, entity.id) ? ['a companion'] : []),
    ...(entity.stunTicks > 0 ? [`stunned for ${entity.stunTicks} ticks`] : []),
    ...describeEffects(entity),
    ...(entity.invincibleTicks > 0 ? [`invincible for ${entity.invincibleTicks} ticks`] : []),
  ];
  const scriptSections: Section[] = event
    ? [
        ['Pages', entity.id === HERO_ID ? [] : pageLines(game, event)],
        ['Variables', variableLines(game, ...eventVariables(game, event))],
        ['Threads', event.runs.filter(({ ended }) => !ended).flatMap((run) => runLines(game, run))],
      ]
    : [];
  return [
    [nameOf(game, entity.id), summary],
    ...statSections(game, entity),
    ...scriptSections,
    ...globalSections,
  ];
}
