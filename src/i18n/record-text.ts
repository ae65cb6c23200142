// The reasons why a save or a replay cannot be used, or may not play as it did.

export const RECORD_TEXT = {
  saveDamaged: { en: 'This save is damaged: {cause}.', ja: 'このセーブデータは壊れています。{cause}。' },
  replayDamaged: { en: 'This replay is damaged: {cause}.', ja: 'このリプレイは壊れています。{cause}。' },
  isEmpty: { en: 'it is empty', ja: '中身が空です' },
  isCutShort: {
    en: 'it is cut short, or is no longer JSON',
    ja: '途中で切れているか、形式が正しくありません',
  },
  hasNoHeader: { en: 'it does not say its format and game', ja: '形式とゲームの情報がありません' },
  failsChecksum: { en: 'its contents do not match its checksum', ja: '内容がチェックサムと一致しません' },
  hasWrongField: { en: 'its "{field}" is missing or wrong', ja: '項目「{field}」がないか、正しくありません' },
  hasWrongInput: { en: 'its input cannot be read', ja: '入力の記録を読み込めません' },
  hasWrongStart: { en: 'the state that it starts from cannot be read', ja: '開始時の状態を読み込めません' },
  onBrokenMap: {
    en: 'This save is on a map that has an error. {error}',
    ja: 'セーブした場所のマップにエラーがあります。{error}',
  },
  notSave: { en: 'This is not a Halfstep save.', ja: 'これは Halfstep のセーブデータではありません。' },
  notReplay: { en: 'This is not a Halfstep replay.', ja: 'これは Halfstep のリプレイではありません。' },
  otherThanSave: {
    en: 'This is a Halfstep replay, not a save.',
    ja: 'これはリプレイです。セーブデータではありません。',
  },
  otherThanReplay: {
    en: 'This is a Halfstep save, not a replay.',
    ja: 'これはセーブデータです。リプレイではありません。',
  },
  saveNewer: {
    en: 'This save is from a newer version: its format is {format}, and this version reads up to {limit}.',
    ja: '新しいバージョンのセーブデータです。形式は{format}ですが、このバージョンで読めるのは{limit}までです。',
  },
  replayNewer: {
    en: 'This replay is from a newer version: its format is {format}, and this version reads up to {limit}.',
    ja: '新しいバージョンのリプレイです。形式は{format}ですが、このバージョンで読めるのは{limit}までです。',
  },
  saveForeign: {
    en: 'This save is from another game: "{other}", not "{game}".',
    ja: '別のゲーム「{other}」のセーブデータです。「{game}」では使えません。',
  },
  replayForeign: {
    en: 'This replay is from another game: "{other}", not "{game}".',
    ja: '別のゲーム「{other}」のリプレイです。「{game}」では使えません。',
  },
  replayOtherSimulation: {
    en: 'This replay was recorded with another simulation version: {recorded}, and this is {current}.',
    ja: '別のバージョン（{recorded}）で記録されたリプレイです。現在のバージョンは{current}です。',
  },
  replayOtherMap: {
    en: 'This replay is of other content: it was recorded in a game opened on {recorded}, and this one was opened on {current}.',
    ja: '「{recorded}」から始めたゲームのリプレイです。このゲームは「{current}」から始まります。',
  },
  replayOtherContent: {
    en: "This replay is of other content: the game's maps, images, scripts, tables, plugins or settings have changed since it was recorded.",
    ja: '記録したあとで、ゲームのマップ、画像、スクリプト、表、プラグイン、設定のいずれかが変更されています。',
  },
};
