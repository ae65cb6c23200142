// The colours of drawings. Halfstep's own are those of the page's style sheets.

import type { Content } from '../../content/content.ts';

export const INK = '#1b1429';
export const NAVY = '#2e2d4d';
export const CREAM = '#fff9ea';
export const SKY = '#8cd0ec';

export function textColourOf({ catalogue }: Content): string {
  return catalogue.settings.window.colours.text ?? CREAM;
}
