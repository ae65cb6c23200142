// The element for each kind of line in a panel. Each one changes only the attributes whose values have changed.

import { LINE_OF } from '../../events/panels/lines.ts';
import { isSameValue, type PanelParts } from '../../events/panels/panel.ts';
import { gaugeNumbers } from '../../events/panels/texts.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import type { Text, Value } from '../../script/values.ts';
import type { LineValue } from '../../script/vocabulary.ts';
import { createCanvas } from '../../view/canvas.ts';
import type { ScreenContext } from '../menus/screen.ts';
import { element, elementWithClass, type Contents } from '../page/elements.ts';
import { drawMinimap, minimapInputs } from './minimap.ts';

export interface PartView<Part = LineValue> {
  readonly node: HTMLElement;
  readonly update: (part: Part) => void;
  /** Present if the part shows more than its line says. It is called on every frame. */
  readonly draw?: () => void;
}

/** Returns a function that calls `apply` only when it is given another value than the last time. */
function onChange<Given extends Value>(apply: (value: Given) => void): (value: Given) => void {
  let last: Given | undefined;
  return (value) => {
    if (last !== undefined && isSameValue(last, value)) return;
    last = value;
    apply(value);
  };
}

function styleSetter(node: HTMLElement, property: string): (value: string | number | null) => void {
  return onChange((value) => node.style.setProperty(property, String(value ?? '')));
}

function attributeSetter(node: HTMLElement, name: string): (value: string | number) => void {
  return onChange((value) => node.setAttribute(name, String(value)));
}

/** Adds an element that shows one value, and is empty while that is null. Returns the function that sets it. */
function addSlot<Given extends Value>(
  parent: HTMLElement,
  className: string,
  build: (value: Given) => Contents,
): (value: Given | null) => void {
  const slot = parent.appendChild(elementWithClass(className, 'span'));
  return onChange((value) => slot.replaceChildren(...(value === null ? [] : build(value))));
}

function fractionOf(value: number, max: number): number {
  return max > 0 ? Math.max(0, Math.min(1, value / max)) : 0;
}

function createBody(): PartView<PanelParts['panel']> {
  const node = elementWithClass('hud-body', 'div');
  return {
    node,
    update({ anchor, frame, shade }) {
      node.classList.toggle('central', anchor === 'centre');
      node.classList.toggle('panel', frame);
      node.classList.toggle('shaded', shade && !frame);
    },
  };
}

function createGroup(className: string): PartView<PanelParts['row']> {
  const node = elementWithClass(className, 'div');
  const setGap = styleSetter(node, '--gap');
  return { node, update: ({ gapPx }) => setGap(gapPx) };
}

function createLabel({ words, prompts }: ScreenContext): PartView<PanelParts['label']> {
  const node = elementWithClass('hud-label', 'div');
  const setButton = addSlot(node, 'hud-button', (button: string) => [prompts.of(button)]);
  const setText = addSlot<Text>(node, 'hud-text', words.rich);
  const setColour = styleSetter(node, 'color');
  return {
    node,
    update({ text, colour, button }) {
      setButton(button);
      setText(text);
      setColour(colour);
    },
  };
}

function createIcon({ session, words, prompts }: ScreenContext): PartView<PanelParts['icon']> {
  const face = elementWithClass('hud-face', 'div');
  const node = elementWithClass('hud-icon', 'div', face);
  const itemLabelOf = (sprite: string): Text | null =>
    [...session.content.data.items.values()].find((item) => item.sprite === sprite)?.label ?? null;
  const setImage = addSlot(face, 'hud-image', ([sprite, description]: readonly [string, Text | null]) =>
    words.icon(sprite, words.format(description ?? itemLabelOf(sprite))),
  );
  const setCount = addSlot(face, 'hud-count', (count: number) => [String(count)]);
  const setButton = addSlot(node, 'hud-button', (button: string) => [prompts.of(button)]);
  const setCooldown = styleSetter(face, '--cooldown');
  return {
    node,
    update({ sprite, count, dim, cooldown, maxCooldown, button, description }) {
      setImage([sprite, description]);
      setCount(count);
      setButton(button);
      setCooldown(fractionOf(cooldown, maxCooldown));
      node.classList.toggle('dim', dim);
      node.classList.toggle('boxed', button !== null);
    },
  };
}

function createGauge({ words }: ScreenContext): PartView<PanelParts['gauge']> {
  const heading = Object.assign(element('div'), { ariaHidden: 'true' });
  const bar = Object.assign(elementWithClass('gauge', 'div'), { role: 'meter', ariaValueMin: '0' });
  const node = elementWithClass('hud-gauge', 'div', heading, bar);
  const setCaption = addSlot<Text>(heading, 'hud-caption', words.rich);
  const setNumbers = addSlot(heading, 'hud-numbers', (numbers: string) => [numbers]);
  const setName = attributeSetter(bar, 'aria-label');
  const setValue = attributeSetter(bar, 'aria-valuenow');
  const setMax = attributeSetter(bar, 'aria-valuemax');
  const setFill = styleSetter(bar, '--full');
  const setColour = styleSetter(bar, '--colour');
  const setWidth = styleSetter(bar, '--length');
  return {
    node,
    update(gauge) {
      const { value, max, colour, caption, widthPx } = gauge;
      setCaption(caption);
      setNumbers(gaugeNumbers(gauge) || null);
      setName(words.format(caption) || words.translate(UI_TEXT.gaugeName));
      setValue(Math.max(0, Math.min(value, max)));
      setMax(Math.max(0, max));
      setFill(`${100 * fractionOf(value, max)}%`);
      setColour(colour);
      setWidth(widthPx);
    },
  };
}

function createMinimap({ session, words }: ScreenContext): PartView<PanelParts['minimap']> {
  const context = createCanvas(1, 1);
  const node = Object.assign(context.canvas, {
    className: 'hud-minimap',
    role: 'img',
    ariaLabel: words.translate(UI_TEXT.minimapName),
  });
  let size: PanelParts['minimap'];
  let drawn: readonly unknown[] = [];
  return {
    node,
    update(part) {
      size = part;
      drawn = [];
      Object.assign(node, { width: part.widthPx, height: part.heightPx });
      node.style.setProperty('--length', String(part.widthPx));
    },
    draw() {
      const { game } = session.timeline;
      const inputs = minimapInputs(game);
      if (inputs.every((input, n) => input === drawn[n])) return;
      drawn = inputs;
      drawMinimap(context, size, game);
    },
  };
}

const CREATORS: {
  readonly [Kind in keyof PanelParts]: (context: ScreenContext) => PartView<PanelParts[Kind]>;
} = {
  panel: createBody,
  row: () => createGroup('hud-row'),
  column: () => createGroup('hud-column'),
  label: createLabel,
  icon: createIcon,
  gauge: createGauge,
  minimap: createMinimap,
};

export function createPartView<Kind extends keyof PanelParts>(context: ScreenContext, kind: Kind): PartView {
  const view: PartView<PanelParts[Kind]> = CREATORS[kind](context);
  const { read } = LINE_OF[kind];
  return { ...view, update: onChange((line: LineValue) => view.update(read(line))) };
}
