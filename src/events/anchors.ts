// The nine places on a rectangle at which a panel or a picture can be anchored.

export const ANCHORS = [
  'top_left',
  'top',
  'top_right',
  'left',
  'centre',
  'right',
  'bottom_left',
  'bottom',
  'bottom_right',
] as const;

export type Anchor = (typeof ANCHORS)[number];
