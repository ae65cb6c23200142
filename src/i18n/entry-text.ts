export const ENTRY_TEXT = {};
