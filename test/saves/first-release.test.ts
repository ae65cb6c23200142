// Tests the files in fixtures/save-1-release. The first release wrote them, and they must never be written again.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { UNCHANGED } from '../../src/events/tiles/state.ts';
import { createTimeline, hasRecordedInputLeft, playRecorded } from '../../src/game/timeline.ts';
import { saveProgress, varsOf } from '../../src/saves/progress.ts';
import { readReplay } from '../../src/saves/replay-file.ts';
import { findUnclaimed } from '../../src/saves/restore-progress.ts';
import { loadSave, readSave } from '../../src/saves/save-file.ts';
import { toSavedVariables } from '../../src/saves/saved-form.ts';
import { loadMothlight } from '../route/recording.ts';
import { RELEASE_FIXTURES, releaseFixture, savedGame } from '../support/saved.ts';
import { createSession } from '../support/scripts.ts';
import { createStorage, openTab } from '../support/tabs.ts';

let mothlight;
beforeAll(async () => (mothlight = await loadMothlight()));

const resumed = (content, text) => createSession(content, 'en', loadSave(content, readSave(content, text)));
const mothlightAt = (name) => resumed(mothlight, releaseFixture(`mothlight/${name}.json`));

test.each(readdirSync(join(RELEASE_FIXTURES, 'mothlight')))(
  "all of the progress of Mothlight's %s loads",
  (file) => {
    const text = releaseFixture(`mothlight/${file}`);
    const { globals, vars, hp, random, checkpoint, ...rest } = JSON.parse(text).progress;
    const session = resumed(mothlight, text);
    const loaded = saveProgress(mothlight, session.game);
    const { hero, survival } = session.game.state.battle;
    expect(loaded).toMatchObject(rest);
    // In the Ring, an upgrade had added a heart until the hero leaves the map.
    expect(hero.hp).toBe(survival ? hero.maxHp : hp);
    // A survival map starts each attempt from the seed, and from where the hero enters it.
    expect([loaded.random, loaded.checkpoint]).toEqual(
      survival ? [rest.seed, rest.place] : [random, checkpoint],
    );
    expect(loaded.globals).toEqual(expect.arrayContaining(globals));
    // A new save leaves out the vars that have their initial values, so these are read from the state.
    const loadedVars = vars.flatMap(({ map, id }) =>
      toSavedVariables(
        varsOf(mothlight, map, id),
        session.game.state.story.progress.vars[`${map}#${id}`],
      ).map((entry) => ({ map, id, ...entry })),
    );
    expect(loadedVars).toEqual(expect.arrayContaining(vars));
    expect(Object.values(findUnclaimed(mothlight, readSave(mothlight, text).progress)).flat()).toEqual([]);
    expect(session.play('wait*30').entries('error')).toEqual([]);
  },
);

test('the dusk, the light and the music are as they were, and a scene starts over with its key', () => {
  const { story, battle } = mothlightAt('dusk').game.state;
  expect([story.tint, battle.hero.lightPx]).toEqual([{ colour: '#403898', amount: 440 }, 30]);
  expect(mothlightAt('boss').game.state.story.scenery.music).toBe('boss');
  expect(mothlightAt('mid-scene').now).toMatchObject({
    items: { fort_key: 1 },
    globals: { fort_open: false },
  });
});

test('what scripts had done to the map is kept, and the hero is still in the gap that they opened', async () => {
  const { content } = await loadGame(diskFiles(join(RELEASE_FIXTURES, 'lever/game')));
  const text = releaseFixture('lever/save.json');
  const { story, battle } = JSON.parse(text).snapshot.state;
  const session = resumed(content, text);
  const { scenery, tint } = session.game.state.story;
  // The first release listed the changed tiles one by one.
  const tiles = scenery.tiles.flatMap(({ layer, x, y, gids }) =>
    gids.flatMap((gid, n) => (gid === UNCHANGED ? [] : { layer, x: x + n, y, gid })),
  );
  expect({ scenery: { ...scenery, tiles }, tint }).toMatchObject({
    scenery: story.scenery,
    tint: story.tint,
  });
  expect(session.game.state.battle.hero).toMatchObject({ x: battle.hero.x, y: battle.hero.y, lightPx: 40 });
  expect([session.now.player.x, session.play('left*80').now.player.x]).toEqual([120, 8]);
});

test('scenery that the map no longer has a layer for is left out', async () => {
  const files = diskFiles(join(RELEASE_FIXTURES, 'lever/game'));
  const read = async (path) => {
    const file = await files.read(path);
    if (path !== 'yard.tmx') return file;
    return { ...file, bytes: Buffer.from(Buffer.from(file.bytes).toString().replaceAll('wall', 'fence')) };
  };
  const { content } = await loadGame({ ...files, read });
  const { scenery } = resumed(content, releaseFixture('lever/save.json')).game.state.story;
  expect(scenery.tiles.map(({ layer }) => layer)).toEqual(['ground']);
});

test("the browser's storage opens on its newest save, and the next save comes after it", () => {
  const stored = JSON.parse(releaseFixture('mothlight-storage.json'));
  const storage = createStorage(stored);
  const tab = openTab(mothlight, storage).resume();
  expect([
    tab.session.timeline.game.state.map,
    tab.saving.store.list('2')[0].save.progress.place.map,
  ]).toEqual(['maps/village.tmx', 'maps/grotto.tmx']);
  expect(tab.notices).toEqual([expect.stringMatching(/Your progress is kept/)]);
  const reloaded = tab.play('left*9').reload();
  expect([reloaded.saving.latest().save.serial, { ...storage }]).toMatchObject([1, stored]);
});

test('a replay says that the simulation differs, and its input still plays', async () => {
  const content = await savedGame();
  const { game, steps, mismatchWarning } = readReplay(content, releaseFixture('replay.json'));
  const timeline = createTimeline(game, false, steps);
  while (hasRecordedInputLeft(timeline)) playRecorded(timeline);
  expect(mismatchWarning).toMatch(/another simulation version: 2/);
  expect(createSession(content, 'en', game).now).toMatchObject({
    map: 'maps/arena.tmx',
    globals: { gold: 125 },
  });
});
