// The on-screen stick and buttons. Each finger is tracked separately, and may slide from one button to the next.

import { bitOf, controlsWith, directionHeld } from '../../game/buttons.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { element, elementWithClass } from '../page/elements.ts';
import { elementById, listen, type Page } from '../page/page.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Words } from '../words.ts';
import type { Devices } from './devices.ts';
import { glyph } from './glyphs.ts';
import { stickButtons } from './stick.ts';

const DEAD_ZONE = 0.22;
/** The buttons under the right thumb. The menu button is apart from them. */
const THUMB_BUTTONS = controlsWith('touch').filter((button) => button !== 'menu');
/** A thumb that is this many radii from the middle of a button still presses it. */
const PRESS_RADII = 1.5;
/** In landscape, this many of a game's own buttons go on the right, and the rest on the left. */
const OWN_BUTTONS_ON_RIGHT = 3;

/** The pointer's offset from the middle of an element, in units of the element's radius. */
function offsetFrom(target: Element, { clientX, clientY }: PointerEvent): [number, number] {
  const { x, y, width, height } = target.getBoundingClientRect();
  return [(2 * (clientX - x)) / width - 1, (2 * (clientY - y)) / height - 1];
}

/** Returns a function that labels the buttons in the current language, and shows the game's own. */
export function createTouchControls(
  page: Page,
  devices: Devices,
  preferences: Preferences,
  { translate, translateLiteral }: Words,
): () => void {
  const stick = elementWithClass('stick', 'div', elementWithClass('knob', 'div', glyph('walk')));
  const buttons = new Map(
    controlsWith('touch').map((name) => {
      const button = Object.assign(elementWithClass('key', 'div', glyph(name)), { role: 'button' });
      button.dataset['button'] = name;
      return [name, button];
    }),
  );
  const ownGroup = elementWithClass('own', 'div');
  let ownButtons = new Map<number, HTMLElement>();
  const buttonsByFinger = new Map<number, number>();

  const hold = (finger: number, bits: number): void => {
    buttonsByFinger.set(finger, bits);
    devices.hold('touch', finger, bits);
    const allButtons = [...buttonsByFinger.values()].reduce((sum, held) => sum | held);
    const { x, y } = directionHeld(allButtons);
    stick.style.setProperty('--x', String(x / (Math.hypot(x, y) || 1)));
    stick.style.setProperty('--y', String(y / (Math.hypot(x, y) || 1)));
    for (const [name, button] of buttons) button.classList.toggle('down', (allButtons & bitOf(name)) !== 0);
    for (const [bit, button] of ownButtons) button.classList.toggle('down', (allButtons & bit) !== 0);
  };
  const makeTouchZone = (
    target: HTMLElement,
    readButtons: (event: PointerEvent, previousButtons: number) => number,
  ): HTMLElement => {
    target.addEventListener('pointerdown', (event) => hold(event.pointerId, readButtons(event, 0)));
    // A finger's events keep coming to the element that it came down on.
    target.addEventListener('pointermove', (event) => {
      const previousButtons = buttonsByFinger.get(event.pointerId);
      if (previousButtons !== undefined) hold(event.pointerId, readButtons(event, previousButtons));
    });
    return target;
  };
  const nearestButton = (event: PointerEvent, previousButtons: number): number => {
    const [nearest] = THUMB_BUTTONS.map((name) => ({
      name,
      distance: Math.hypot(...offsetFrom(buttons.get(name)!, event)),
    })).toSorted((a, b) => a.distance - b.distance);
    // A finger that already holds a button changes to another only when it is right over it.
    return nearest!.distance < (previousButtons === 0 ? PRESS_RADII : 1)
      ? bitOf(nearest!.name)
      : previousButtons;
  };
  for (const type of ['pointerup', 'pointercancel'] as const)
    listen(page, type, ({ pointerId }) => {
      if (buttonsByFinger.has(pointerId)) hold(pointerId, 0);
      buttonsByFinger.delete(pointerId);
    });

  const container = elementById(page, 'touch');
  container.append(
    makeTouchZone(elementWithClass('left', 'div', stick), (event, previousButtons) =>
      stickButtons(...offsetFrom(stick, event), DEAD_ZONE, previousButtons),
    ),
    makeTouchZone(
      elementWithClass('right', 'div', ...THUMB_BUTTONS.map((name) => buttons.get(name)!)),
      nearestButton,
    ),
    makeTouchZone(buttons.get('menu')!, () => bitOf('menu')),
    ownGroup,
  );
  // Safari zooms on a double tap and magnifies on a long one, whatever the style sheet says.
  container.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  for (const type of ['contextmenu', 'gesturestart'])
    listen(page, type, (event) => page.body.dataset['device'] === 'touch' && event.preventDefault());
  return () => {
    for (const [name, button] of buttons) button.ariaLabel = translate(UI_TEXT[name]);
    ownButtons = new Map(
      preferences.ownButtons().map(({ name, label, bit }) => {
        const button = elementWithClass('key', 'div', element('span', translateLiteral(label)));
        button.dataset['button'] = name;
        return [bit, makeTouchZone(Object.assign(button, { role: 'button' }), () => bit)];
      }),
    );
    const nodes = [...ownButtons.values()];
    ownGroup.replaceChildren(
      element('div', ...nodes.splice(0, OWN_BUTTONS_ON_RIGHT)),
      element('div', ...nodes),
    );
  };
}
