export const PANEL_TEXT = {};
