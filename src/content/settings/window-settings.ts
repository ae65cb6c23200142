export const WINDOW_SETTINGS = {};
