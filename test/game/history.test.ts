// Tests what the timeline remembers for the debugger: the log, the marks, and the way back to the start.
import { expect, test } from 'vitest';
import { advance, createSession, seekToTick, switchGame } from '../../src/browser/session.ts';
import { hashState } from '../../src/game/hash.ts';
import { positionOf, tickAt } from '../../src/game/rewind/idle-time.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { inputSoFar, surveyAhead } from '../../src/game/timeline.ts';
import { sceneGame } from '../support/rooms.ts';

const CHATTER = 'on parallel\nrepeat 30\nlog "{random(1, 1000)}"\nend\nwait 9\nend';
const createRoom = (script = '') =>
  sceneGame('>a...\n....E', { events: { a: { hp: 99, damage: 0 }, E: { script } } }).game;

function play(session, input) {
  for (const { buttons, ticks } of parseInputText(input))
    for (let n = 0; n < ticks; n++) advance(session, buttons);
  return session;
}

const sessionAfter = (input, script?) =>
  play(
    createSession(undefined, createRoom(script), (text) => text, true),
    input,
  );
const shown = ({ timeline, log }) =>
  JSON.stringify({ hash: hashState(timeline.game.state), trace: timeline.trace, log });
const keptTicks = ({ timeline }) => timeline.keptStates.map(({ state }) => state.tick);

test('a tick has the same log, trace and state however it is reached, also once the log has overflowed', () => {
  const session = sessionAfter('', CHATTER);
  const live = [shown(session)];
  for (let n = 0; n < 500; n++) live.push(shown(play(session, n % 57 === 0 ? 'attack' : 'wait')));
  expect(session.log).toHaveLength(1000);
  for (const tick of [499, 500, 0, 500, 61, 60, 59, 420, 4, 421, 120, 121, 500]) {
    seekToTick(session, tick);
    expect(shown(session), `tick ${tick}`).toBe(live[tick]);
  }
});

test('a long game rewinds to its start, and no tick is far from a kept state', () => {
  const session = sessionAfter('attack wait*9');
  const early = shown(session);
  play(session, 'wait*36000');
  const gaps = keptTicks(session).map((tick, n, all) => tick - (all[n - 1] ?? 0));
  expect(gaps).toHaveLength(62);
  expect(Math.max(...gaps)).toBeLessThan(36_000 / 24);
  expect(gaps.at(-1)).toBe(60);
  seekToTick(session, 10);
  expect(shown(session)).toBe(early);
  // Going somewhere leaves a state just before it, so that stepping back from there is quick.
  seekToTick(session, 17_777);
  expect(keptTicks(session)).toContain(17_760);
});

test.each([
  ['gameover', 'on start\nwait 200\ndamage player, 99\nend', 'wait'],
  ['clear', 'on start\nwait 200\nend_game\nend', 'wait'],
  ['paused', '', 'menu'],
])('ten minutes in the phase %s drop no state, and take no room on the slider', (phase, script, last) => {
  const session = sessionAfter(`attack wait*400 ${last} wait*60`, script);
  const { survey, game } = session.timeline;
  const history = () => [keptTicks(session), positionOf(survey.idleSpans, session.timeline.end)];
  const before = history();
  play(session, 'wait*36000');
  expect([game.state.phase, history()]).toEqual([phase, before]);
});

test('positions leave out each long wait, and lead back to their ticks', () => {
  const { idleSpans } = sessionAfter('wait*99 menu wait*999 menu wait*99 menu wait*5 menu wait*9').timeline
    .survey;
  const ticks = [0, 100, 129, 1099, 1100, 1203, 1215];
  const positions = ticks.map((tick) => positionOf(idleSpans, tick));
  expect(positions).toEqual([0, 100, 129, 130, 131, 234, 246]);
  expect(positions.map((position) => tickAt(idleSpans, position))).toEqual(ticks);
});

test('a swing is marked once, on the tick of its scan, whether it hits or misses', () => {
  const session = sessionAfter('attack wait*59 left attack wait*60');
  const scans = session.timeline.survey.marks.map(({ tick, kind }) => {
    seekToTick(session, tick);
    return [tick, kind, session.timeline.trace[0].won.length];
  });
  expect(scans).toEqual([
    [4, 'swing', 1],
    [65, 'swing', 0],
  ]);
});

test('playing on from an earlier tick discards the later marks, waits and log', () => {
  const session = sessionAfter('attack wait*59 attack wait*59 menu wait*200');
  seekToTick(session, 50);
  play(session, 'wait*100');
  const straight = sessionAfter('attack wait*149');
  expect([session.timeline.survey, shown(session)]).toEqual([straight.timeline.survey, shown(straight)]);
});

test('a recording is surveyed ahead without moving the game, and then seeks to what was played', () => {
  const played = sessionAfter('wait*100 attack wait*200 menu wait*90 menu attack wait*50', CHATTER);
  const session = sessionAfter('');
  switchGame(session, createRoom(CHATTER), inputSoFar(played.timeline));
  const start = shown(session);
  while (surveyAhead(session.timeline));
  expect([shown(session), session.timeline.survey]).toEqual([start, played.timeline.survey]);
  seekToTick(session, session.timeline.end);
  expect(shown(session)).toBe(shown(played));
});

test('a seek that runs out of time goes on from where it stopped', () => {
  const session = sessionAfter('attack wait*200', CHATTER);
  seekToTick(session, 125);
  const whole = shown(session);
  seekToTick(session, 200);
  const stops = Array.from({ length: 5 }, () => {
    seekToTick(session, 125, () => true);
    return session.timeline.game.state.tick;
  });
  expect([stops, shown(session)]).toEqual([[121, 122, 123, 124, 125], whole]);
});
