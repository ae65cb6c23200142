// The text of the window in which the player enters a name or a number.

export const ENTRY_TEXT = {
  entryDone: { en: 'Done', ja: '決定' },
  entryErase: { en: 'Erase', ja: '消す' },
  entrySpace: { en: 'Space', ja: 'スペース' },
  entryVary: { en: 'Voiced or small kana', ja: '濁点・半濁点・小文字' },
  entryAtLeast: { en: 'Enter at least {count}.', ja: '{count}文字以上入力してください。' },
  entryDigits: { en: 'Digits: {count}', ja: '{count}桁' },
  entryRange: { en: 'From {min} to {max}', ja: '{min}から{max}まで' },
};
