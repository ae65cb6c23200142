// One panel in the page. A line keeps its element for as long as it is shown, whatever comes and goes around it.

import { LINE_OF } from '../../events/panels/lines.ts';
import type { PanelParts, ShownPanel } from '../../events/panels/panel.ts';
import type { LineValue } from '../../script/vocabulary.ts';
import type { ScreenContext } from '../menus/screen.ts';
import { elementWithClass } from '../page/elements.ts';
import type { PlacedPanel } from './panel-layout.ts';
import { createPartView, type PartView } from './panel-parts.ts';

export interface PanelView extends PlacedPanel {
  /** Returns whether the panel has appeared, gone or changed its anchor. */
  readonly show: (panel: ShownPanel) => boolean;
}

/** Inserts only the children that are not in their places already. */
function placeChildren(parent: HTMLElement, children: readonly HTMLElement[]): void {
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export function createPanelView(context: ScreenContext, name: string): PanelView {
  const body = createPartView(context, 'panel');
  const node = Object.assign(elementWithClass('hud-panel', 'div', body.node), { hidden: true });
  node.dataset['panel'] = name;
  let anchor: PanelParts['panel']['anchor'] | undefined;
  let shown: ShownPanel | undefined;
  let parts = new Map<string, PartView>();

  const showLines = (lines: readonly LineValue[]): void => {
    const oldParts = parts;
    const passes = new Map<unknown, number>();
    const children = new Map<HTMLElement, HTMLElement[]>();
    /** The last element at each depth. The one at a line's own depth, less one, holds the line. */
    const open = [body.node];
    parts = new Map();
    for (const line of lines) {
      const [kind, depth] = line;
      // A line ends with its own number. In a loop, it is shown once for each pass.
      const id = Number(line.at(-1));
      passes.set(id, (passes.get(id) ?? 0) + 1);
      const key = `${id} ${passes.get(id)}`;
      const part = oldParts.get(key) ?? createPartView(context, kind as keyof PanelParts);
      part.update(line);
      parts.set(key, part);
      const parent = open[depth - 1]!;
      if (!children.has(parent)) children.set(parent, []);
      children.get(parent)!.push(part.node);
      open[depth] = part.node;
    }
    for (const [key, part] of oldParts) if (!parts.has(key)) part.node.remove();
    for (const [parent, nodes] of children) placeChildren(parent, nodes);
  };

  return {
    node,
    body: body.node,
    anchor: () => anchor,
    show(panel) {
      const oldAnchor = anchor;
      if (panel !== shown) {
        shown = panel;
        const [first, ...lines] = panel.lines;
        // A panel with nothing in it would be an empty box.
        const hasContents = lines.some(([kind]) => kind !== 'row' && kind !== 'column');
        anchor = first && hasContents ? LINE_OF.panel.read(first).anchor : undefined;
        if (first) body.update(first);
        showLines(lines);
        node.toggleAttribute('hidden', anchor === undefined);
      }
      for (const part of parts.values()) part.draw?.();
      return anchor !== oldAnchor;
    },
  };
}
