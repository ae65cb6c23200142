// The text of the title screen, the saves dialog, and the notices about saves and replays.

export const SAVE_TEXT = {
  continue: { en: 'Continue', ja: 'つづきから' },
  newGame: { en: 'New game', ja: 'はじめから' },
  replacesAutosave: { en: 'A new game will replace the autosave.', ja: 'オートセーブが上書きされます。' },
  loading: { en: 'Loading…', ja: '読み込み中…' },
  downloadFailed: {
    en: 'The download failed. Check your connection. Your saves are safe.',
    ja: '通信に失敗しました。接続を確認してください。セーブデータは無事です。',
  },
  saves: { en: 'Saves', ja: 'セーブ・ロード' },
  autosave: { en: 'Autosave', ja: 'オートセーブ' },
  slot: { en: 'Slot {number}', ja: 'スロット{number}' },
  previous: { en: 'The one before', ja: 'ひとつ前' },
  setAside: { en: 'Set aside', ja: '予備' },
  unusable: { en: 'Cannot be loaded', ja: '読み込み不可' },
  empty: { en: 'Empty', ja: 'データなし' },
  save: { en: 'Save', ja: 'セーブ' },
  load: { en: 'Load', ja: 'ロード' },
  export: { en: 'Export', ja: '書き出す' },
  delete: { en: 'Delete', ja: '削除' },
  close: { en: 'Close', ja: '閉じる' },
  saveFile: { en: 'Save to a file', ja: 'ファイルにセーブ' },
  loadFile: { en: 'Load a file', ja: 'ファイルからロード' },
  downloadRecording: { en: 'Download the recording', ja: 'リプレイを保存' },
  playRecording: { en: 'Play a recording', ja: 'リプレイを再生' },
  saved: { en: 'Saved.', ja: 'セーブしました。' },
  savedProgressOnly: {
    en: 'Progress is saved, but storage is short, so this map will start afresh. Save to a file to keep it all.',
    ja: '保存領域が足りないため、進行状況だけをセーブしました。このマップは最初から始まります。ファイルならすべてセーブできます。',
  },
  loadedProgressOnly: {
    en: 'This save has only your progress, so this map starts afresh.',
    ja: 'このセーブデータには進行状況だけが入っています。このマップは最初から始まります。',
  },
  storageFull: {
    en: "Not saved: the browser's storage is full. Open Saves, and save to a file.",
    ja: '保存領域がいっぱいで、セーブできませんでした。「セーブ・ロード」からファイルにセーブしてください。',
  },
  storageBlocked: {
    en: 'Not saved: the browser does not allow storage here. Open Saves, and save to a file.',
    ja: 'ブラウザが保存を許可していないため、セーブできませんでした。「セーブ・ロード」からファイルにセーブしてください。',
  },
  loadedAfterChange: {
    en: 'The game has changed since this save. Your progress is kept, and this map starts afresh.',
    ja: 'ゲームが更新されています。進行状況はそのままで、このマップは最初から始まります。',
  },
  loadedInPart: {
    en: 'The game has changed, and cannot use all of this save. This map starts afresh.',
    ja: 'ゲームが更新されたため、セーブデータの一部を使えません。このマップは最初から始まります。',
  },
  keptForLater: { en: 'Kept for a later version: {names}', ja: '今後の更新のために残してあります：{names}' },
  savedElsewhere: { en: 'Saved in another tab', ja: '別のタブでセーブされました' },
  whichGame: {
    en: 'Which game do you want to go on with? The other is kept in Saves, under "Set aside".',
    ja: 'どちらで続けますか？選ばなかったほうは「セーブ・ロード」の「予備」に残ります。',
  },
  notSetAside: {
    en: "The browser's storage had no room for the game that you did not choose.",
    ja: '保存領域が足りず、選ばなかったデータを「予備」に残せませんでした。',
  },
  otherTab: { en: "The other tab's", ja: '別のタブのデータ' },
  thisTab: { en: "This tab's", ja: 'このタブのデータ' },
  replayPlaying: { en: 'Playing a recording', ja: 'リプレイ再生中' },
  replayEnded: { en: 'Recording ended', ja: 'リプレイ終了' },
  takeOver: { en: '{key} Take over', ja: '{key} 引き継ぐ' },
  stopReplay: { en: '{key} Leave', ja: '{key} やめる' },
  replayRestarts: {
    en: 'The game has changed, so the recording starts again.',
    ja: 'ゲームが変更されたため、リプレイを最初から再生します。',
  },
  cannotOpen: {
    en: 'A file or save cannot be used, and is left as it is.',
    ja: '読み込めないデータがあります。データはそのまま残してあります。',
  },
  replayBegins: {
    en: 'Playing a recording. {key} takes over.',
    ja: 'リプレイを再生中です。{key} で操作を引き継ぎます。',
  },
  replayMayDiffer: {
    en: 'This recording may not play as it did. {key} takes over.',
    ja: '記録どおりに再生されないかもしれません。{key} で操作を引き継ぎます。',
  },
  replayEnds: {
    en: 'The recording has ended. {key} plays on from here.',
    ja: 'リプレイが終わりました。{key} でここから遊べます。',
  },
  replayDiverged: {
    en: 'The recording has ended, but not in the state that it recorded. {key} plays on from here.',
    ja: 'リプレイは記録と違う状態で終わりました。{key} でここから遊べます。',
  },
};
