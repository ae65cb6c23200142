// The text about keys, gamepads and the display, with each control's label under the control's own name.

export const DEVICE_TEXT = {
  keys: { en: 'Keys', ja: 'キー設定' },
  resetKeys: { en: 'Reset the keys', ja: '初期設定に戻す' },
  chooseKey: { en: 'Choose a key to change it.', ja: '変更するキーを選んでください。' },
  pressKey: { en: 'Press a key for: {button}', ja: '「{button}」のキーを押してください。' },
  keyNeeded: { en: 'That is the only key for: {button}', ja: 'そのキーは「{button}」に必要です。' },
  keyReserved: {
    en: 'That key cannot be used. Press another for: {button}',
    ja: 'そのキーは使えません。「{button}」には別のキーを。',
  },
  keyExchanged: {
    en: '{key} was taken. "{button}" now has: {other}',
    ja: '{key}は使用中のため、「{button}」を{other}に変えました。',
  },
  keyMoved: { en: '{key} was taken from: {button}', ja: '{key}を「{button}」から外しました。' },
  keyAlreadyBound: {
    en: '{key} is already a key for: {button}',
    ja: '{key}はすでに「{button}」のキーです。',
  },
  addKey: { en: 'Add a key', ja: 'キーを追加' },
  up: { en: 'Up', ja: '上' },
  down: { en: 'Down', ja: '下' },
  left: { en: 'Left', ja: '左' },
  right: { en: 'Right', ja: '右' },
  attack: { en: 'Sword, talk', ja: '攻撃・話す' },
  jump: { en: 'Jump, back', ja: 'ジャンプ・戻る' },
  item: { en: 'Item', ja: 'アイテム' },
  confirm: { en: 'Confirm', ja: '決定' },
  menu: { en: 'Menu', ja: 'メニュー' },
  gamepad: { en: 'Controller', ja: 'コントローラー' },
  noPad: {
    en: 'Connect a controller, and press one of its buttons.',
    ja: 'コントローラーを接続して、ボタンを押してください。',
  },
  chooseInput: { en: 'Choose what to change.', ja: '変更する操作を選んでください。' },
  pressInput: {
    en: 'Press and release for: {button}. Wait to skip.',
    ja: '「{button}」の入力を押して離してください。待つと飛ばします。',
  },
  nothingPressed: {
    en: 'Nothing was pressed, so nothing has changed.',
    ja: '入力がないため、変更しませんでした。',
  },
  inputNeeded: { en: '{key} is the only input for: {button}', ja: '{key}は「{button}」に必要です。' },
  inputUsed: {
    en: '{key} is for "{other}". Press another for: {button}',
    ja: '{key}は「{other}」に使用中です。「{button}」には別の入力を。',
  },
  setAll: { en: 'Set all', ja: 'すべて設定' },
  resetPad: { en: 'Reset', ja: '初期化' },
  nextPad: { en: 'Switch {number}/{count}', ja: '切替 {number}/{count}' },
  padDone: { en: 'The controller is set up.', ja: 'コントローラーを設定しました。' },
  padAxis: { en: 'Axis {axis}', ja: '軸{axis}' },
  padUnknown: {
    en: 'To set up this controller, hold one of its buttons for 3 seconds on the title or pause screen.',
    ja: 'コントローラーを設定するには、タイトルか一時停止の画面でボタンを3秒間押し続けてください。',
  },
  pictureLost: { en: 'The picture is lost', ja: '画面を表示できません' },
  pictureAwaited: {
    en: 'The browser has stopped the graphics. The game is paused until they come back.',
    ja: 'ブラウザが描画を停止しました。復旧するまでゲームを一時停止します。',
  },
  pictureStillLost: {
    en: 'The graphics still do not work. Wait, or save and restart the browser.',
    ja: 'まだ描画できません。しばらく待つか、セーブしてブラウザを再起動してください。',
  },
  restartGraphics: { en: 'Restart graphics', ja: '描画を再起動' },
  pictureBack: { en: 'The picture is back.', ja: '画面が復旧しました。' },
  padDisconnected: { en: 'The controller has been disconnected.', ja: 'コントローラーの接続が切れました。' },
};
