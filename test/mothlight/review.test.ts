// What a player finds off the automatic player's route: a save in a beaten boss's room, and advice in odd places.

import { beforeAll, expect, test } from 'vitest';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { loadMothlight } from '../route/recording.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';
import { createSession } from '../support/scripts.ts';

let content;
beforeAll(async () => (content = await loadMothlight()));

const begin = (map, globals, at?) =>
  startAt(content, map, { ...ACT_TWO, at, globals: { ...ACT_TWO.globals, quay_briefed: true, ...globals } });

test.each([
  ['beacon', 'perch'],
  ['millpool', "Ren's mark"],
])("a save in the beaten boss's room of %s loads without its snapshot, and the gate is open", (map, at) => {
  const save = writeSave(content, begin(map, { lure_beaten: true }, at).game, { progressOnly: true });
  const game = createSession(content, 'en', loadSave(content, readSave(content, save))).play('wait*20');
  expect(game.now.globals.duel).toBe(false);
  expect(game.entries('sound').map(({ name }) => name)).not.toContain('gate');
});

test.each([
  ['marsh', {}, 'The boards rise'],
  ['millpool', {}, 'Dodge until he dangles'],
  ['millpool', { lure_beaten: true }, 'The key opens'],
  ['cliffs', { lure_beaten: true }, 'Go east along the beach'],
  ['lantern', { lure_beaten: true, tower_reached: true }, 'Send the big spark back'],
])('on the map %s with %j, "What next?" begins "%s"', (map, globals, hint) => {
  const game = begin(map, globals).play('wait*30 menu wait down wait down wait').press();
  expect(game.now.message.text.slice(0, hint.length)).toBe(hint);
});

test("the millpool's goal replaces the mill's last hint", () => {
  const game = begin('millpool', { goal: 'The gate west of the turrets leads to the millpool.' }).play(
    'wait*2',
  );
  expect(game.now.globals.goal).toBe("Find the tower's key in the millpool.");
});
