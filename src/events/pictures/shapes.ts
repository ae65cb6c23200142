// The shapes that `show_shape` draws.

export const SHAPES = ['box', 'circle', 'line'] as const;

export type Shape = (typeof SHAPES)[number];
