// The text of a game's own menus.

export const MENU_TEXT = {
  emptyMenu: { en: 'There is nothing here.', ja: '何もありません。' },
  timeLeft: { en: 'Time left', ja: '残り時間' },
};
