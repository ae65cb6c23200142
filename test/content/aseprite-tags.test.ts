// Tests how the tags of an Aseprite export are matched to clips.
import { expect, test } from 'vitest';
import { exportSheet, loadExport } from '../support/aseprite-export.ts';

/** Loads a sheet that has one frame for each tag. */
function tagged(names, entry) {
  return loadExport(
    exportSheet(
      names.length,
      names.map((name, n) => [name, n, n]),
    ),
    entry,
  );
}

const neverShown = (messages) =>
  messages.map((message) => /The tag "(.*?)" is never shown/.exec(message)?.[1] ?? message);

test.each([
  'hero_walk_down hero_walk_left hero_walk_right hero_walk_up',
  'walk_down_green walk_left_green walk_right_green walk_up_green',
  'NPCWalkFront NPCWalkLeft NPCWalkRight NPCWalkBack',
  'Knight/Running:South Knight/Running:West Knight/Running:East Knight/Running:North',
  'walkdown WALKLEFT rightwalk walk(up)',
  'walk_d walk_l walk_r walk_u',
  'WalkS WalkW WalkE WalkN',
  'walk-f walk-l walk-r walk-b',
  'walk_s walk_a walk_d walk_w',
  'm_walk_d m_walk_l m_walk_r m_walk_u',
  '01_walk_down 02_walk_left walk2right walk_up_v2',
  'cat_down cat_left cat_right cat_up',
  'dead_knight_walk_down dead_knight_walk_left dead_knight_walk_right dead_knight_walk_up',
  'old_walk_down walkLeft knight.walk.right walk_up_loop',
  'walk_front walk_left_side walk_side_right walk_back',
  '歩き下 歩き_左 歩行右向き ｗａｌｋ＿ｕｐ',
])('%s are the four walks', async (names) => {
  const { shown, messages } = await tagged(names.split(' '));
  expect(['down', 'left', 'right', 'up'].map((facing) => shown('run', facing))).toEqual(['0', '1', '2', '3']);
  expect(messages).toEqual([]);
});

test.each([
  'orc_idle orc_walk orc_atk_1 orc_hit orc_die',
  'Standing Walking Shooting Damaged Dying',
  'idle_loop fly SwordSlash take_damage KO',
  '待機 歩行 攻撃 ダメージ やられ',
])('%s are the five clips', async (names) => {
  const { shown, messages } = await tagged(names.split(' '));
  expect(['idle', 'run', 'attack', 'hurt', 'defeated'].map((motion) => shown(motion)).join(' ')).toBe(
    '0 1 2 3 4',
  );
  expect(messages).toEqual([]);
});

test.each([
  ['walk_carry_down walk_down', 'down', '1'],
  ['walk_carry_down walk', 'down', '1'],
  ['walk_carry_left walk_right', 'left', '1m'],
  ['fly_up walk', 'up', '1'],
  ['jump_left walk', 'left', '1m'],
  ['pick_up walk', 'up', '1'],
  ['walk_up_left walk_up', 'up', '1'],
  ['walk_ne walk_side', 'right', '1'],
  ['run_attack walk', 'down', '1'],
  ['down walk_down', 'down', '1'],
])('of %s, the first is reported and the second is shown', async (names, facing, frames) => {
  const { shown, messages, sprite } = await tagged(names.split(' '));
  expect([shown('run', facing), neverShown(messages)]).toEqual([frames, [names.split(' ')[0]]]);
  expect(sprite.clips.attack).toBe(sprite.clips.run);
});

test('the earlier of two equal tags is shown, and the warning for the other says how to use it', async () => {
  const { shown, messages } = await tagged(['run', 'walk']);
  expect(shown('run')).toBe('0');
  expect(messages).toEqual([
    expect.stringMatching(
      /^hero.json:\d+: warning: The tag "walk" is never shown, since "run" is shown in its place.*sprite "hero" "tagClips": \{ "walk": /,
    ),
  ]);
});

test('letters that form a series are not facings', async () => {
  const { shown } = await tagged(['attack_a', 'attack_b', 'attack_c', 'attack_d', 'attack_e']);
  expect([shown('attack', 'down'), shown('attack', 'right')]).toEqual(['0', '0']);
});

test('a tag that only groups other tags is not the walk', async () => {
  const tags = [
    ['p_DOWN', 0, 3],
    ['p_idle_down', 0, 1],
    ['p_walking_down', 2, 3],
  ];
  const { shown, messages } = await loadExport(exportSheet(4, tags));
  expect([shown('run'), neverShown(messages)]).toEqual(['2 3', ['p_DOWN']]);
});

test('game.json gives any tag to any clips, ahead of what the names say', async () => {
  const tagClips = { Sniff: 'idle', 'trot a': 'walk_up', Yelp: ['hurt', 'defeated'], attack: 'none' };
  const { shown, messages, sprite } = await tagged(
    ['idle', 'walk', 'Sniff', 'Trot A', 'Yelp', 'attack', 'jump'],
    { tagClips },
  );
  expect([shown('idle'), shown('run'), shown('run', 'up'), shown('hurt'), shown('defeated')]).toEqual([
    '2',
    '1',
    '3',
    '4',
    '4',
  ]);
  expect(sprite.clips.attack).toBe(sprite.clips.run);
  expect(neverShown(messages)).toEqual(['idle', 'jump']);
});

test('"*" stops the warnings, and leaves the clips as they are', async () => {
  const { shown, messages } = await tagged(['jump', 'walk', 'run'], { tagClips: { '*': 'none' } });
  expect([shown('run'), messages]).toEqual(['1', []]);
});

test.each([
  [{ walk: 'wlak_down' }, /^game.json:1: Sprite "hero": "wlak_down" is not a clip/],
  [
    { wlak: 'idle' },
    /^game.json:1: warning: Sprite "hero": the sheet has no tag "wlak". Did you mean "walk"/,
  ],
  [{ '*': 'idle' }, /"\*" stands for the tags that are left over/],
  [{ walk: 3 }, /"sprites.hero.tagClips.walk" is 3, but must be a clip/],
])('the tagClips %j are explained', async (tagClips, message) => {
  expect((await tagged(['walk'], { tagClips })).messages).toEqual([expect.stringMatching(message)]);
});
