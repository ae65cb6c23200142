// The keys that an entry offers on the screen. They are the same on every device and in every language.

import { codePoints, type Entry } from './entry.ts';

/** `value` is a letter's character, or the name of a page. A wide key fills several places in its row. */
export interface EntryKey {
  readonly action: 'letter' | 'vary' | 'sign' | 'page' | 'delete' | 'done';
  readonly value: string;
}

type KeyRows = readonly (readonly EntryKey[])[];

const VARY: EntryKey = { action: 'vary', value: '゛゜小' };
const SIGN: EntryKey = { action: 'sign', value: '+/−' };
const DELETE: EntryKey = { action: 'delete', value: '' };
const DONE: EntryKey = { action: 'done', value: '' };

const HIRAGANA =
  'あかさたなはまら|いきしちにひみり|うくすつぬふむる|えけせてねへめれ|おこそとのほもろ|やゆよわをんー゛';
/** The forms that the key ゛゜小 steps a kana through, as a phone's keyboard does. */
const HIRAGANA_FORMS =
  'あぁ いぃ うぅゔ えぇ おぉ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つっづ てで とど はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ やゃ ゆゅ よょ わゎ';

function toKatakana(text: string): string {
  return text.replaceAll(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

const KANA_FORMS = `${HIRAGANA_FORMS} ${toKatakana(HIRAGANA_FORMS)}`.split(' ');

/** Eight keys to a row and six rows are the most that a phone can show, upright or on its side. */
export const LETTER_PAGES = [
  { name: 'ABC', letters: "ABCDEFGH|IJKLMNOP|QRSTUVWX|YZ .,-'!|01234567|89?&#+:/" },
  { name: 'abc', letters: "abcdefgh|ijklmnop|qrstuvwx|yz .,-'!|áàâäçéèê|íñóöúüßã" },
  { name: 'かな', letters: HIRAGANA },
  { name: 'カナ', letters: toKatakana(HIRAGANA) },
] as const;

function letterRows(letters: string): EntryKey[][] {
  return letters
    .split('|')
    .map((row) => codePoints(row).map((value) => (value === '゛' ? VARY : { action: 'letter', value })));
}

const PAGE_KEYS = LETTER_PAGES.map(({ name }): EntryKey => ({ action: 'page', value: name }));
const TEXT_KEYS = LETTER_PAGES.map(({ letters }) => [
  ...letterRows(letters),
  [...PAGE_KEYS, DELETE, DELETE, DONE, DONE],
]);
const NUMBER_KEYS: KeyRows = [...letterRows('123|456|789'), [DELETE, { action: 'letter', value: '0' }, DONE]];
const SIGNED_NUMBER_KEYS = NUMBER_KEYS.toSpliced(-1, 0, [SIGN, SIGN, SIGN]);

export function keysOf({ range, page }: Entry): KeyRows {
  return range === null ? TEXT_KEYS[page]! : range.min < 0 ? SIGNED_NUMBER_KEYS : NUMBER_KEYS;
}

/** Returns the highlighted key, or undefined if the field is highlighted. */
export function markedKey(entry: Entry): EntryKey | undefined {
  return keysOf(entry)[entry.row]?.[entry.column];
}

/** Returns a kana's next form, such as が for か. Any other character is returned as it is. */
export function nextForm(character: string): string {
  const forms = KANA_FORMS.find((candidates) => candidates.includes(character));
  return forms?.[(forms.indexOf(character) + 1) % forms.length] ?? character;
}

/** Returns the page to open on: the one that the starting value is written in, or hiragana for a Japanese question. */
export function firstPage(value: string, question: string): number {
  const name = /[ァ-ヶ]/.test(value) ? 'カナ' : /[ぁ-ヶ一-鿿]/.test(value || question) ? 'かな' : 'ABC';
  return LETTER_PAGES.findIndex((page) => page.name === name);
}
