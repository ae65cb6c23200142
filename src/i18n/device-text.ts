// The text about keys, gamepads and the display, with each control's label under the control's own name.

export const DEVICE_TEXT = {
  keys: { en: 'Keys', ja: 'キー設定' },
  resetKeys: { en: 'Reset the keys', ja: '初期設定に戻す' },
  chooseKey: { en: 'Choose a key to change it.', ja: '変更するキーを選んでください。' },
  pressKey: { en: 'Press a key for: {button}', ja: '「{button}」のキーを押してください。' },
  keyNeeded: { en: 'That is the only key for: {button}', ja: 'そのキーは「{button}」に必要です。' },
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
  padDisconnected: { en: 'The controller has been disconnected.', ja: 'コントローラーの接続が切れました。' },
};
