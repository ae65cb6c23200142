export const MENU_TEXT = {};
