// Builds the debugger's text about the last tick and the selected event.

import type { Trace } from '../../combat/trace.ts';
import { evaluateRoutine } from '../../events/script-errors.ts';
import type { EventState, HandlerRun } from '../../events/state.ts';
import { eventOf, findAnyEntity, scriptOf } from '../../events/story.ts';
import { NO_FIRING } from '../../events/triggers.ts';
import type { Game } from '../../game/game.ts';
import { reportStory, reportVariables, type Variables } from '../../game/report-story.ts';
import { stackTraceOf } from '../../script/machine.ts';
import type { Routine, Thread } from '../../script/program.ts';
import { locateMessage } from '../../script/source.ts';
import { HERO_ID } from '../../world/actor.ts';
import { toPixels } from '../../world/units.ts';

export type Section = readonly [heading: string, lines: readonly string[]];

function nameOf({ battle, story }: Game, id: number): string {
  const name = id === HERO_ID ? 'hero' : battle.eventSpecs.get(findAnyEntity(story, id)?.kind ?? id)?.name;
  return `#${id}${name ? ` "${name}"` : ''}`;
}

/** Returns one line for each melee scan, saying which target it chose and why. */
export function explainScans(game: Game, trace: readonly Trace[]): string[] {
  return trace.flatMap((scan) => {
    if (scan.type !== 'scan') return [];
    // `won` holds the IDs of the targets that the swing chose. A cell's `ends` means that its lane was blocked there.
    const { attacker, cells, won } = scan;
    const winningCell = cells.find(({ ids }) => ids.includes(won[0]!));
    const rivals = new Set(
      cells.flatMap(({ step, ids }) =>
        step === winningCell?.step ? ids.filter((id) => !won.includes(id)) : [],
      ),
    );
    const blockedLanes = cells.filter(({ ends }) => ends).length;
    const outcome = winningCell
      ? `${won.map((id) => nameOf(game, id)).join(', ')} won at step ${winningCell.step}${rivals.size > 0 ? `, over the higher ID of ${[...rivals].map((id) => nameOf(game, id)).join(', ')}` : ''}`
      : `nothing new in ${cells.at(-1)?.step ?? 0} steps${blockedLanes > 0 ? `; ${blockedLanes} of its lanes ended at a wall` : ''}`;
    return [`${nameOf(game, attacker)} scanned: ${outcome}.`];
  });
}

function variableLines(variables: Variables): string[] {
  return Object.entries(variables).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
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

/** Returns the panel's sections for the event with this ID, followed by the globals and items. */
export function inspectEvent(game: Game, id: number | undefined): Section[] {
  const { globals, items } = reportStory(game);
  const globalSections: Section[] = [
    ['Globals', variableLines(globals)],
    ['Items', variableLines(items)],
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
    ...(entity.invincibleTicks > 0 ? [`invincible for ${entity.invincibleTicks} ticks`] : []),
  ];
  const scriptSections: Section[] = event
    ? [
        ['Pages', entity.id === HERO_ID ? [] : pageLines(game, event)],
        ['Variables', variableLines(reportVariables(game, event, true))],
        ['Threads', event.runs.filter(({ ended }) => !ended).flatMap((run) => runLines(game, run))],
      ]
    : [];
  return [[nameOf(game, entity.id), summary], ...scriptSections, ...globalSections];
}
