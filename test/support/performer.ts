// Plays thousands of presses on a page's gamepad or touch controls. It runs in the page, since a round trip for each would take an hour.

/** A step is the `names` to hold for some `ticks`, or an `item` to find in the inventory and a `button` to press on it. */
export function perform([device, steps]) {
  const PAD = { attack: 0, jump: 1, item: 2, menu: 9, up: 12, down: 13, left: 14, right: 15 };
  const fingers = (window.fingers ??= new Map());

  const finger = (pointerId, selector, place) => {
    const target = document.querySelector(`#touch ${selector}`);
    const { x, y, width, height } = target.getBoundingClientRect();
    const [across, down] = place ?? [0, 0];
    if (!place && !fingers.has(pointerId)) return;
    const type = !place ? 'pointerup' : fingers.has(pointerId) ? 'pointermove' : 'pointerdown';
    const at = { clientX: x + (width * (1 + across)) / 2, clientY: y + (height * (1 + down)) / 2 };
    target.dispatchEvent(new PointerEvent(type, { pointerId, pointerType: 'touch', bubbles: true, ...at }));
    if (place) fingers.set(pointerId, true);
    else fingers.delete(pointerId);
  };
  const hold = (names, ticks) => {
    const is = (name) => Number(names.includes(name));
    if (device === 'gamepad') {
      for (const [name, n] of Object.entries(PAD))
        window.testPad.buttons[n] = { pressed: is(name) === 1, value: is(name) };
    } else {
      const way = [0.7 * (is('right') - is('left')), 0.7 * (is('down') - is('up'))];
      finger(1, '.stick', way.some(Boolean) ? way : undefined);
      ['attack', 'jump', 'item', 'menu'].forEach((name, n) =>
        finger(n + 2, `[data-button=${name}]`, is(name) ? [0, 0] : undefined),
      );
    }
    window.skipTicks(ticks);
  };
  const isPaused = () => document.body.dataset.phase === 'paused';

  // Half a tick out of step, the page's clock cannot round a frame to a tick more or less.
  if (!window.isOffBeat) window.skipTicks(0.5);
  window.isOffBeat = true;
  for (const { names, ticks, item, button } of steps) {
    if (names) {
      hold(names, ticks);
      continue;
    }
    const tap = (name) => [[], [name]].forEach((held) => hold(held, 1));
    hold(['menu'], 1);
    const isMarked = () => document.querySelector(`[data-entry=item-${item}]`).ariaSelected === 'true';
    for (let n = 0; n < 40 && !isMarked(); n++) tap(n % 4 === 3 ? 'down' : 'right');
    tap(button);
    if (isPaused()) tap('menu');
  }
}
