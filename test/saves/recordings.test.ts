// Tests that a recording leaves the player's own saves alone, and which play the page offers as a recording.
import { beforeAll, expect, test } from 'vitest';
import { canSave } from '../../src/browser/storage/autosave.ts';
import { createTimeline, hasRecordedInputLeft, playRecorded } from '../../src/game/timeline.ts';
import { readReplay } from '../../src/saves/replay-file.ts';
import { GEM_GAME, gemsIn } from '../support/gem-game.ts';
import { load } from '../support/maps.ts';
import { createStorage, openTab } from '../support/tabs.ts';

let content, edited, recording;
beforeAll(async () => {
  ({ content } = await load(GEM_GAME));
  edited = (await load({ ...GEM_GAME, 'edit.event': '# Edited' })).content;
  const tab = openTab(content, createStorage()).newGame();
  recording = tab.collect(1).play('jump wait item wait*9').collect(1).saving.lastRecording()();
});

/** Returns a tab that has 5 gems of its own, and is watching a recording that collects 2, saves and travels. */
function watchingTab() {
  const storage = createStorage();
  const tab = openTab(content, storage).newGame().collect(5);
  tab.saving.watchReplay(recording);
  return { tab, storage };
}

function gemsAtEnd(text) {
  const { game, steps } = readReplay(content, text);
  const timeline = createTimeline(game, false, steps);
  while (hasRecordedInputLeft(timeline)) playRecorded(timeline);
  return gemsIn(game.state.story.progress);
}

test.each([
  ['plays to its end', (tab) => tab.play('wait*60')],
  ['is hidden', (tab) => tab.play('wait*6').send('blur').hide().show().play('wait*60')],
  ['meets an edit', (tab) => (tab.play('wait*6').saving.swapContent(edited), tab.play('wait*60'))],
  ['ends and meets an edit', (tab) => (tab.play('wait*60').saving.swapContent(edited), tab.play('wait*60'))],
])("a recording that %s, and is closed, leaves the player's saves alone", (_, happen) => {
  const { tab, storage } = watchingTab();
  const before = { ...storage };
  happen(tab);
  expect([tab.gems(), canSave(tab.session), [...tab.session.pauseReasons]]).toEqual([2, false, ['ended']]);
  expect(tab.reload().offered()).toBe(5);
  expect({ ...storage }).toEqual(before);
});

test('an edit starts the recording again, and says so', () => {
  const { tab } = watchingTab();
  tab.play('wait*6').saving.swapContent(edited);
  expect([tab.gems(), tab.notices.at(-1)]).toEqual([0, expect.stringMatching(/recording starts again/)]);
});

test.each([6, 60])('after taking over at tick %i, the game is saved once it is played', (ticks) => {
  const { tab } = watchingTab();
  expect(tab.play(`wait*${ticks} confirm`).hide().offered()).toBe(5);
  expect(tab.show().play('left').hide().offered()).toBe(ticks === 6 ? 1 : 2);
});

test.each([6, 60])("the menu button at tick %i goes back to the player's own game", (ticks) => {
  const { tab } = watchingTab();
  tab.saving.watchReplay(recording);
  tab.saving.swapContent(edited);
  tab.play(`wait*${ticks} menu`);
  expect([tab.gems(), tab.session.watchedReplay]).toEqual([5, undefined]);
  expect(tab.collect(1).hide().offered()).toBe(6);
});

test.each([
  ['during play', (tab) => tab],
  ['from the title', (tab) => tab.toTitle().play('wait*9')],
  ['after a reload', (tab) => tab.reload()],
  ['after two reloads', (tab) => tab.reload().reload()],
  ['after a reload, Continue and a pause', (tab) => tab.reload().resume().play('wait*9 menu')],
  ['after an edit', (tab) => (tab.saving.swapContent(edited), tab.play('wait*9'))],
  ['while another recording plays', (tab) => (tab.saving.watchReplay(recording), tab.play('wait*60'))],
])('the recording %s is of the play that was just done', (_, leave) => {
  const text = leave(openTab(content, createStorage()).newGame().collect(3)).saving.lastRecording()();
  expect([JSON.parse(text).title, gemsAtEnd(text)]).toEqual([true, 3]);
});

test('new play replaces the last recording, and a page that has had none offers none', () => {
  const tab = openTab(content, createStorage());
  expect(tab.play('wait*9').saving.lastRecording()).toBeUndefined();
  const text = tab.newGame().collect(3).reload().resume().collect(1).saving.lastRecording()();
  expect([JSON.parse(text).title, gemsAtEnd(text)]).toEqual([false, 4]);
});

const withFormat = (text) => JSON.stringify({ ...JSON.parse(text), format: 7 });

test.each([
  ['empty', () => ''],
  ['cut short', (text) => text.slice(0, 90)],
  ['not JSON', () => 'x'],
  ['without a header', () => '{"halfstep":1}'],
  ['newer', withFormat],
  ['foreign', (text) => text.replace('"gems"', '"他"')],
  ['changed', (text) => text.replace('"kills":0', '"kills":1')],
  ['with bad input', (text) => text.replace('"input":"', '"input":"x ').replace('"hp":6', '"hp":5')],
  ['with a wrong field', (text) => text.replace('"seed":1', '"seed":"x"')],
])('in Japanese, the reason for a save or a recording that is %s is Japanese', (_, damage) => {
  const tab = openTab(content, createStorage(), { language: 'ja' }).newGame();
  const save = tab.saving.serialise();
  expect([tab.saving.importSave(damage(save)), tab.saving.watchReplay(damage(recording))]).toEqual([
    false,
    false,
  ]);
  expect(tab.notices).toHaveLength(2);
  expect(tab.notices.join().replaceAll(/Halfstep|「\w+」/g, '')).not.toMatch(/[a-z{]/i);
});

test('in Japanese, so is the reason for a file of the other kind, and for a recording that may differ', () => {
  const tab = openTab(edited, createStorage(), { language: 'ja' }).newGame();
  tab.saving.importSave(recording);
  tab.saving.watchReplay(tab.saving.serialise());
  tab.saving.watchReplay(recording);
  tab.saving.watchReplay(JSON.stringify({ ...JSON.parse(recording), simulation: 1 }));
  expect(tab.notices).toHaveLength(4);
  expect(tab.notices.join().replaceAll('{key}', '')).not.toMatch(/[a-z]/i);
});
