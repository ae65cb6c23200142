// What the debugger says of the last tick and of one event, as lines of text.

import type { Trace } from '../../combat/trace.ts';
import { evaluate } from '../../events/faults.ts';
import type { EventState, Run } from '../../events/state.ts';
import { bodyOf, eventOf, scriptOf } from '../../events/story.ts';
import { NO_OCCASION } from '../../events/triggers.ts';
import type { Game } from '../../game/game.ts';
import { reportStory, reportVariables, type Variables } from '../../game/report-story.ts';
import { placesOf } from '../../script/machine.ts';
import type { Routine, Thread } from '../../script/program.ts';
import { locate } from '../../script/source.ts';
import { HERO_ID } from '../../world/actor.ts';
import { toPixels } from '../../world/units.ts';

export type Section = readonly [heading: string, lines: readonly string[]];

function nameOf({ battle, story }: Game, id: number): string {
  const name = id === HERO_ID ? 'hero' : battle.eventSpecs.get(bodyOf(story, id)?.kind ?? id)?.name;
  return `#${id}${name ? ` "${name}"` : ''}`;
}

export function explainScans(game: Game, trace: readonly Trace[]): string[] {
  return trace.flatMap((scan) => {
    if (scan.type !== 'scan') return [];
    const { attacker, cells, won } = scan;
    const first = cells.find(({ ids }) => ids.includes(won[0]!));
    const rivals = new Set(
      cells.flatMap(({ step, ids }) => (step === first?.step ? ids.filter((id) => !won.includes(id)) : [])),
    );
    const ended = cells.filter(({ ends }) => ends).length;
    const outcome = first
      ? `${won.map((id) => nameOf(game, id)).join(', ')} won at step ${first.step}${rivals.size > 0 ? `, over the higher ID of ${[...rivals].map((id) => nameOf(game, id)).join(', ')}` : ''}`
      : `nothing new in ${cells.at(-1)?.step ?? 0} steps${ended > 0 ? `; ${ended} of its lanes ended at a wall` : ''}`;
    return [`${nameOf(game, attacker)} scanned: ${outcome}.`];
  });
}

function listed(variables: Variables): string[] {
  return Object.entries(variables).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
}

function sourceLine({ source }: Routine, line: number): string {
  return source.text.split(/\r\n|[\r\n]/)[line - 1]!.trim();
}

function threadLines(game: Game, thread: Thread, indent: string): string[] {
  const { program } = game.data;
  const own = placesOf(program, thread)
    .toReversed()
    .map(({ routine, line }) => {
      const place = locate({ ...program.routines[routine]!, line }, '');
      return `${indent}${place.file}:${place.line}  ${sourceLine(program.routines[routine]!, line)}`;
    });
  return [...own, ...(thread.branches ?? []).flatMap((branch) => threadLines(game, branch, `${indent}  `))];
}

function runLines(game: Game, { occasion, hold, thread }: Run): string[] {
  const doing =
    hold === 'holds'
      ? ', holding the hero'
      : hold === 'waits'
        ? ', waiting for the hero'
        : thread.frames.length === 0
          ? ', between rounds'
          : '';
  return [`${`${occasion.trigger} ${occasion.argument}`.trim()}${doing}`, ...threadLines(game, thread, '  ')];
}

function pageLines(game: Game, event: EventState): string[] {
  // A condition that goes wrong is noted on its event and cued, so it is tried on copies of both.
  const story = { ...game.story, cue: () => undefined };
  const { pages } = scriptOf(story, event);
  const holds = pages.map(
    ({ when }) =>
      when === undefined || evaluate(story, { ...event, failed: [...event.failed] }, when, NO_OCCASION),
  );
  const lines = pages.map(({ when }, n) => {
    const routine = game.data.program.routines[when ?? -1];
    const written = routine ? sourceLine(routine, routine.steps.at(-1)!.line) : 'page';
    const truth = holds[n] === undefined ? 'its condition went wrong' : holds[n] ? 'holds' : 'does not hold';
    const wanted = holds.lastIndexOf(true);
    const why =
      n === event.page
        ? n === wanted
          ? 'live: the last that holds'
          : 'live until the next choice'
        : holds[n] !== true
          ? truth
          : n < wanted
            ? 'holds, but so does a later one'
            : pages[n]!.settings.has('solid')
              ? 'holds, but waits for its way to clear'
              : 'holds, and is live from the next tick';
    return `${n === event.page ? '▶' : ' '} ${n + 1}. ${written} (${why})`;
  });
  return event.page < 0 ? [...lines, 'No page is live, so it is absent.'] : lines;
}

export function inspect(game: Game, id: number | undefined): Section[] {
  const { globals, items } = reportStory(game);
  const shared: Section[] = [
    ['Globals', listed(globals)],
    ['Items', listed(items)],
  ];
  const body = id === undefined ? undefined : bodyOf(game.story, id);
  if (body === undefined)
    return [
      ['Event', [id === undefined ? 'Click one in the picture.' : `#${id} is not on this map now.`]],
      ...shared,
    ];
  const event = eventOf(game.story, body.id);
  const facts = [
    `at ${toPixels(body.x)}, ${toPixels(body.y)} px, cells from ${body.cellX}, ${body.cellY}`,
    `facing ${body.facing}, ${body.motion}${body.mind ? `, ${body.mind.mode}` : ''}${body.maxHp > 0 ? `, HP ${body.hp}/${body.maxHp}` : ''}`,
    ...(body.invincibleTicks > 0 ? [`invincible for ${body.invincibleTicks} ticks`] : []),
  ];
  const scripted: Section[] = event
    ? [
        ['Pages', body.id === HERO_ID ? [] : pageLines(game, event)],
        ['Variables', listed(reportVariables(game, event, true))],
        ['Threads', event.runs.filter(({ ended }) => !ended).flatMap((run) => runLines(game, run))],
      ]
    : [];
  return [[nameOf(game, body.id), facts], ...scripted, ...shared];
}
