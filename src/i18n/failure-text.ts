// What the page says when it cannot run the game. A game's own translations may not have loaded by then, so
// these texts are only in English and Japanese.

const FAILURE_TEXT = {
  stopped: { en: 'The game has stopped', ja: 'ゲームが停止しました' },
  checkServer: {
    en: 'Check that the server can still be reached, and reload the page.',
    ja: '接続を確認して、ページを再読み込みしてください。',
  },
  unplayable: { en: 'This game cannot be played yet', ja: 'ゲームのファイルに問題があり、起動できません' },
  needsWebGl: { en: 'This game needs WebGL 2', ja: 'このゲームには WebGL 2 が必要です' },
  turnOnWebGl: {
    en: 'This browser has no WebGL 2, or has it turned off. Turn on graphics acceleration in its settings, or try another browser.',
    ja: 'このブラウザでは WebGL 2 が使えません。設定でグラフィック アクセラレーションを有効にするか、別のブラウザをお試しください。',
  },
  changeUnplayable: {
    en: 'That change cannot be played yet. This is the game as it was before.',
    ja: 'この変更には問題があるため、変更前のゲームを表示しています。',
  },
  serverStopped: {
    en: 'The server has stopped, so what you save does not show here.',
    ja: 'サーバーが停止したため、保存した変更は反映されません。',
  },
};

export type FailureName = keyof typeof FAILURE_TEXT;

/** Returns a text in English or Japanese, whichever comes first among the language codes. */
export function failureTextIn(languages: readonly string[], name: FailureName): string {
  const language = languages.map((code) => code.toLowerCase()).find((code) => /^(en|ja)([-_]|$)/.test(code));
  return FAILURE_TEXT[name][language?.startsWith('ja') ? 'ja' : 'en'];
}
