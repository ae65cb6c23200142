// The engine's own text, in English and Japanese. Like a game's text, each English string is its own key in a
// translation file.

import { DEVICE_TEXT } from './device-text.ts';
import { ENTRY_TEXT } from './entry-text.ts';
import { MENU_TEXT } from './menu-text.ts';
import { PANEL_TEXT } from './panel-text.ts';
import { PLAY_TEXT } from './play-text.ts';
import { RECORD_TEXT } from './record-text.ts';
import { SAVE_TEXT } from './save-text.ts';

const ALL_TEXT = {
  ...PLAY_TEXT,
  ...DEVICE_TEXT,
  ...SAVE_TEXT,
  ...RECORD_TEXT,
  ...MENU_TEXT,
  ...ENTRY_TEXT,
  ...PANEL_TEXT,
};

/** The English of each text, by name. */
export const UI_TEXT = Object.fromEntries(
  Object.entries(ALL_TEXT).map(([name, { en }]) => [name, en]),
) as Readonly<Record<keyof typeof ALL_TEXT, string>>;

/** Japanese translations of the interface, the built-in items and upgrades, and the script library. */
export const JAPANESE: ReadonlyMap<string, string> = new Map([
  ...Object.values(ALL_TEXT).map(({ en, ja }) => [en, ja] as const),
  ['Coin', 'コイン'],
  ['Shops take these.', '店で使える。'],
  ['Key', 'カギ'],
  ['Opens one locked door.', 'カギのかかった扉をひとつ開ける。'],
  ['Potion', '回復薬'],
  ['Restores two hearts.', 'ハートを二つ回復する。'],
  ['Nova', 'ノヴァ'],
  ['A ring that strikes all round you', '周りの敵を輪で攻撃する'],
  ['Beam', 'ビーム'],
  ['Strikes the nearest enemy at once', '一番近い敵を一瞬で撃つ'],
  ['Keen bolt', '貫通弾'],
  ['Bolts pass through one more enemy', '弾がもう一体の敵を貫く'],
  ['Volley', '連弾'],
  ['One more bolt in each shot', '一度に撃つ弾がひとつ増える'],
  ['Power', 'パワー'],
  ['Every weapon does 1 more damage', 'すべての武器のダメージが1増える'],
  ['Haste', '速射'],
  ['Every weapon fires a quarter faster', 'すべての武器の連射が25%速くなる'],
  ['Boots', 'ブーツ'],
  ['Walk faster', '足が速くなる'],
  ['Heart', 'ハート'],
  ['One more heart', 'ハートがひとつ増える'],
  ['You cannot carry any more of this: {contents}.', '{contents}はこれ以上持てない。'],
  ['You cannot carry any more of this: {goods}.', '{goods}はこれ以上持てない。'],
  ['You found: {contents}.', '{contents}を見つけた！'],
  ['You found: {contents} × {count}.', '{contents}を{count}個見つけた！'],
  ['The words have worn away.', '文字がかすれて読めない。'],
  ['It will not move. Something else must open it.', 'びくともしない。開ける仕掛けがあるようだ。'],
  ['It is locked. You need: {key}.', '閉まっている。{key}が必要だ。'],
  ['What will it be?', '何にしますか？'],
  ['Nothing, thanks', 'やめる'],
  ['You are {price - item_count(money)} short.', 'あと{price - item_count(money)}足りない。'],
  ['You feel rested.', 'すっかり元気になった。'],
  ['You are not hurt.', '今は必要ない。'],
]);
