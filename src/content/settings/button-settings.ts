export const BUTTON_SETTINGS = {};
