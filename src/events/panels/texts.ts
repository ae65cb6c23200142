// Lists the texts that panels show, for reports.

import type { Value } from '../../script/values.ts';
import type { LineValue } from '../../script/vocabulary.ts';
import type { Story } from '../story.ts';
import { LINE_OF } from './lines.ts';
import type { PanelParts } from './panel.ts';

/** Returns what a gauge shows beside its caption. */
export function gaugeNumbers({ value, max, numbers }: PanelParts['gauge']): string {
  return numbers ? `${value}/${max}` : '';
}

function textsOf(line: LineValue): Value[] {
  const [kind] = line;
  if (kind === 'label') return [LINE_OF.label.read(line).text];
  if (kind === 'icon') return [LINE_OF.icon.read(line).count];
  if (kind !== 'gauge') return [];
  const gauge = LINE_OF.gauge.read(line);
  return [gauge.caption, gaugeNumbers(gauge)];
}

export function panelTexts({ state }: Story): Value[] {
  return state.panels.flatMap(({ lines }) => lines.flatMap(textsOf));
}
