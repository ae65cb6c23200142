// What a panel shows: the lines that its routine returned, and the parts that those lines stand for.

import { isList, isRecord, isText, type Text, type Value } from '../../script/values.ts';
import type { LineValue } from '../../script/vocabulary.ts';
import type { Anchor } from '../anchors.ts';

export interface ShownPanel {
  readonly name: string;
  /** The first is the panel's own line. There are none while the panel is hidden, or after it has failed. */
  readonly lines: readonly LineValue[];
}

/** The arguments of each kind of line. A colour, a text or a button that was left out is null. */
export interface PanelParts {
  readonly panel: { readonly anchor: Anchor; readonly frame: boolean; readonly shade: boolean };
  readonly row: { readonly gapPx: number };
  readonly column: { readonly gapPx: number };
  readonly label: { readonly text: Text; readonly colour: string | null; readonly button: string | null };
  readonly icon: {
    /** A sprite's folded name, or ''. */
    readonly sprite: string;
    readonly count: number | null;
    readonly dim: boolean;
    readonly cooldown: number;
    readonly maxCooldown: number;
    readonly button: string | null;
    readonly description: Text | null;
  };
  readonly gauge: {
    readonly value: number;
    readonly max: number;
    readonly colour: string | null;
    readonly caption: Text | null;
    readonly numbers: boolean;
    readonly widthPx: number;
  };
  readonly minimap: { readonly widthPx: number; readonly heightPx: number; readonly tilePx: number };
}

/**
 * Whether two values are built alike. Unlike a script's `==`, it tells apart texts that read the same, because
 * their translations or their codes may differ.
 */
export function isSameValue(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (isText(a) && isText(b)) return a.source === b.source && isSameValue(a.values, b.values);
  if (isRecord(a) && isRecord(b)) return isSameValue(a.fields, b.fields);
  if (!isList(a) || !isList(b) || a.length !== b.length) return false;
  for (let n = 0; n < a.length; n++) if (!isSameValue(a[n]!, b[n]!)) return false;
  return true;
}
