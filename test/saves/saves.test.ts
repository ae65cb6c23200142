// Tests saves and replays: exact restoring, loading after the game is edited, and refusing damaged files.
import { expect, test } from 'vitest';
import { fieldOf } from '../../src/combat/bullets/store.ts';
import { digestOf } from '../../src/game/digest.ts';
import { hashState } from '../../src/game/hash.ts';
import { SIMULATION_VERSION } from '../../src/game/snapshot.ts';
import { tick } from '../../src/game/tick.ts';
import { createTimeline, hasRecordedInputLeft, playRecorded } from '../../src/game/timeline.ts';
import { readReplay, writeReplay } from '../../src/saves/replay-file.ts';
import { hasUsableSnapshot, loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { load, point } from '../support/maps.ts';
import { fixture, savedGame, TRIVIAL_EDIT } from '../support/saved.ts';
import { createSession, scriptedPoint, yardMap } from '../support/scripts.ts';

const reloaded = (content, game, into = content) => loadSave(into, readSave(into, writeSave(content, game)));
const resumeSession = (content, game) => createSession(content, 'en', game);

/** Returns the save with a change applied and its checksum recalculated. */
function altered(text, change) {
  const { checksum: _old, ...body } = JSON.parse(text);
  change(body);
  return JSON.stringify({ ...body, checksum: digestOf(body) });
}

test('saving and loading after every tick of a recorded run gives the hashes of the unbroken run', async () => {
  const content = await savedGame();
  const { game, steps } = readReplay(content, fixture('replay.json'));
  let restored = reloaded(content, game);
  const covered = new Set();
  for (const buttons of steps.flatMap((step) => Array(step.ticks).fill(step.buttons))) {
    const cues = tick(game, buttons);
    expect(tick(restored, buttons)).toEqual(cues);
    restored = reloaded(content, restored);
    expect(hashState(restored.state)).toBe(hashState(game.state));
    const { story, battle } = game.state;
    const pierced = fieldOf(battle.bullets, 'hits').some((hits) => hits > 0);
    const inProgress = {
      dialogue: story.message,
      swing: battle.hero.attackTicks,
      bullets: battle.bullets.count,
      pierced,
      ring: battle.shockwaves.length,
    };
    for (const [feature, isActive] of Object.entries(inProgress)) if (isActive) covered.add(feature);
  }
  expect(covered).toEqual(new Set(['bullets', 'dialogue', 'pierced', 'ring', 'swing']));
});

test('the recorded run ends on its hash (if a rule or the state has changed, raise SIMULATION_VERSION and record it again)', async () => {
  const { game, steps, hash, mismatchWarning } = readReplay(await savedGame(), fixture('replay.json'));
  const timeline = createTimeline(game, false, steps);
  while (hasRecordedInputLeft(timeline)) playRecorded(timeline);
  expect([hashState(game.state), mismatchWarning]).toEqual([hash, undefined]);
});

test.each([
  ['as it is', {}],
  ['after an edit', TRIVIAL_EDIT],
])('the save of format 1 loads completely, %s', async (_, edits) => {
  const content = await savedGame(edits);
  const { now, game } = resumeSession(content, loadSave(content, readSave(content, fixture('save.json'))));
  const { progress } = JSON.parse(fixture('save.json'));
  expect(now).toMatchObject({
    tick: progress.tick,
    map: 'maps/arena.tmx',
    kills: progress.kills,
    player: { hp: progress.hp, maxHp: 20 },
    globals: { gold: 125, motto: 'Potion and 25', prize: 'key', home: [11, 7], pace: 1.25 },
    items: { potion: 2, key: 1 },
    equipped: 'potion',
  });
  expect([game.state.battle.hero.cellX, now.events.some(({ name }) => name === 'once')]).toEqual([
    progress.place.cellX,
    false,
  ]);
  expect(JSON.parse(writeSave(content, game)).progress).toEqual(progress);
});

test('a snapshot is used only while the content and the simulation are the same, whatever the line endings', async () => {
  const content = await savedGame();
  const text = writeSave(content, createSession(content).game);
  const exactIn = async (edits, save = text) =>
    hasUsableSnapshot(await savedGame(edits), readSave(content, save));
  expect([
    await exactIn({ 'maps/hall.tmx': (map) => map.replaceAll('\n', '\r\n') }),
    await exactIn(TRIVIAL_EDIT),
    await exactIn({ 'maps/arena.tmx': (map) => map.replace('value="3"', 'value="4"') }),
    await exactIn(
      {},
      altered(text, ({ snapshot }) => (snapshot.simulation = SIMULATION_VERSION + 1)),
    ),
  ]).toEqual([true, false, false, false]);
});

async function saveAcrossEdit(before, input, after = {}) {
  const files = { 'game.json': '{ "id": "a" }', ...before };
  const [old, edited] = await Promise.all([
    load(files),
    load({ ...files, 'maps/edit.event': '# Edited', ...after }),
  ]);
  const game = reloaded(old.content, createSession(old.content).play(input).game, edited.content);
  return Object.assign(resumeSession(edited.content, game), { content: edited.content, old: old.content });
}

const REWARD = 'give coin\nsay "One"\ndone = true\nsay "Two"\ngive key';

test.each([
  ['talk', 56, 'confirm wait confirm', 'confirm wait'],
  ['auto', 104, 'wait confirm', 'wait'],
  ['touch', 72, 'right*12 confirm', 'right*8'],
  ['start', 104, 'wait confirm', 'wait'],
  ['parallel', 104, 'wait confirm', 'wait'],
])(
  'an edit in the middle of an "on %s" neither repeats its reward nor loses it',
  async (trigger, x, input, again) => {
    const script = `through\nvar done = false\npage\non ${trigger}\nif not done\n${REWARD}\nend\nend`;
    const game = await saveAcrossEdit(
      { 'map.tmx': yardMap([scriptedPoint(2, 'event', x, 56, script)]) },
      input,
    );
    expect([game.now.items, game.now.held]).toEqual([{}, false]);
    expect([game.play(again).press(4).now.items, game.texts()]).toEqual([
      { coin: 1, key: 1 },
      ['One', 'Two'],
    ]);
  },
);

test("an edit during a boss's last words brings the boss back, and one after them does not", async () => {
  const boss = scriptedPoint(2, 'enemy', 56, 56, 'on defeated\nwait 20\nsay "Argh"\ngive key\nend', {
    hp: 1,
    respawn: false,
  });
  const during = await saveAcrossEdit({ 'map.tmx': yardMap([boss]) }, 'attack wait*20');
  const after = await saveAcrossEdit({ 'map.tmx': yardMap([boss]) }, 'attack wait*40 confirm wait');
  expect([during.now, after.now]).toMatchObject([
    { events: [{ hp: 1 }], kills: 0 },
    { events: [], items: { key: 1 }, kills: 1 },
  ]);
});

test('progress is found by name: it survives reordering and new variables, and what is unknown is carried along', async () => {
  const before = {
    'game.json': '{ "id": "a", "items": { "gem": {} } }',
    'maps/a.event': 'global a = 1\nglobal b = 2\nglobal kind = 0\nglobal __proto__ = 0',
    'map.tmx': yardMap([
      scriptedPoint(
        2,
        'event',
        56,
        56,
        'var x = 0\nvar y = 0\non talk\na = 10\nb = 20\nkind = 5\n__proto__ = 4\nx = 30\ny = 40\ngive gem\nend',
      ),
    ]),
  };
  const game = await saveAcrossEdit(before, 'confirm', {
    'game.json': '{ "id": "a" }',
    'maps/a.event': 'global fresh = 7\nglobal B = 0\nglobal kind = false\nglobal __proto__ = 0',
    'map.tmx': yardMap([point(5, 'chest', 8, 8), scriptedPoint(2, 'event', 56, 56, 'var z = 9\nvar y = 0')]),
  });
  expect([Object.entries(game.now.globals), game.now.events[0].variables, game.now.items]).toEqual([
    [
      ['fresh', 7],
      ['B', 20],
      ['kind', false],
      ['__proto__', 4],
    ],
    { z: 9, y: 40 },
    {},
  ]);
  const back = resumeSession(game.old, reloaded(game.content, game.game, game.old)).now;
  expect([back.globals.a, back.events[0].variables, back.items]).toEqual([10, { x: 30, y: 40 }, { gem: 1 }]);
});

test('the hero is moved out of a new wall, and to the start if their map is gone', async () => {
  const wall = '<object id="9" type="solid" x="32" y="48" width="48" height="16"/>';
  const walled = await saveAcrossEdit({ 'map.tmx': yardMap([]) }, 'right*16 wait*9', {
    'map.tmx': yardMap([wall]),
  });
  expect([walled.now.player.x, Math.abs(walled.now.player.y - 56)]).toEqual([64, 16]);
  const door = point(2, 'exit', 56, 56, { map: 'b.tmx' });
  const lost = await saveAcrossEdit(
    { 'map.tmx': yardMap([door]), 'b.tmx': yardMap([point(2, 'key', 40, 56)]) },
    'right*16 down*9',
    { 'map.tmx': yardMap([]) },
  );
  expect(lost.now).toMatchObject({ map: 'map.tmx', player: { x: 40, y: 56 } });
});

test('after a game over, an edited game resumes with full HP from the checkpoint', async () => {
  const game = await saveAcrossEdit(
    { 'map.tmx': yardMap([point(2, 'enemy', 104, 56, { damage: 9 })]) },
    'right*60',
  );
  expect(game.now).toMatchObject({ state: 'playing', player: { x: 40, hp: 6 } });
});

test.each([
  [() => '', /damaged: it is empty/],
  [(text) => text.slice(0, 900), /damaged: it is cut short/],
  [(text) => text.replace('"value":125', '"value":126'), /damaged: its contents do not match/],
  [(text) => altered(text, (save) => delete save.progress.items), /damaged: its "progress.items" is missing/],
  [(text) => text.replace('"format":1', '"format":3'), /newer version: its format is 3/],
  [(text) => altered(text, (save) => (save.game = 'other')), /another game: "other", not "save-1"/],
  [() => fixture('replay.json'), /a Halfstep replay, not a save/],
  [() => '[1]', /not a Halfstep save/],
  [
    (text) => text.replace('"progress":', `"deep":${'['.repeat(200_000)}${']'.repeat(200_000)},"progress":`),
    /damaged/,
  ],
])('a save that cannot be used is refused with its reason (%#)', async (corrupt, reason) => {
  const content = await savedGame();
  expect(() => readSave(content, corrupt(fixture('save.json')))).toThrow(reason);
});

test('a save that is formatted differently still loads, and one with any character changed is refused or the same', async () => {
  const content = await savedGame();
  const text = fixture('save.json').trim();
  const original = readSave(content, text);
  expect(
    readSave(content, `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`),
  ).toEqual(original);
  const random = createRandom(6);
  const outcomes = Array.from({ length: 400 }, () => {
    const at = randomBetween(random, 0, text.length - 1);
    try {
      return digestOf(
        readSave(content, text.slice(0, at) + '0a"}-'[randomBetween(random, 0, 4)] + text.slice(at + 1)),
      ) === digestOf(original)
        ? 'same'
        : 'misread';
    } catch (thrown) {
      return thrown.name;
    }
  });
  expect(new Set(outcomes.filter((outcome) => outcome !== 'same'))).toEqual(new Set(['RecordError']));
});

test('a replay of other content or another simulation says so, and starts as nearly as it can', async () => {
  const content = await savedGame();
  const text = writeReplay(content, createTimeline(createSession(content).game, false));
  const edited = readReplay(await savedGame(TRIVIAL_EDIT), text);
  const newer = readReplay(content, JSON.stringify({ ...JSON.parse(text), simulation: 99 }));
  expect([edited.mismatchWarning, edited.game.state.map, newer.mismatchWarning]).toEqual([
    expect.stringMatching(/other content/),
    'maps/hall.tmx',
    expect.stringMatching(/another simulation version: 99/),
  ]);
  expect(() => readReplay(content, JSON.stringify({ ...JSON.parse(text), input: 'rihgt' }))).toThrow(
    /damaged: Input step 1/,
  );
});
