// Plays thousands of presses on a page's gamepad or touch controls. It runs inside the page, since a round
// trip from the test for each press would take an hour in all.

/** Each step has the `names` of buttons to hold for `ticks`. */
export async function playInputSteps([device, steps]) {
  const GAMEPAD_BUTTONS = {
    attack: 0,
    jump: 1,
    item: 2,
    swap: 4,
    roll: 5,
    menu: 9,
    up: 12,
    down: 13,
    left: 14,
    right: 15,
  };
  const fingers = (window.fingers ??= new Map());

  // `position` runs from −1 to 1 across the control on each axis. Without it, the finger lifts.
  const setFinger = (pointerId, selector, position) => {
    const target = document.querySelector(`#touch ${selector}`);
    const { x, y, width, height } = target.getBoundingClientRect();
    const [across, down] = position ?? [0, 0];
    if (!position && !fingers.has(pointerId)) return;
    const type = !position ? 'pointerup' : fingers.has(pointerId) ? 'pointermove' : 'pointerdown';
    const coordinates = { clientX: x + (width * (1 + across)) / 2, clientY: y + (height * (1 + down)) / 2 };
    target.dispatchEvent(
      new PointerEvent(type, { pointerId, pointerType: 'touch', bubbles: true, ...coordinates }),
    );
    if (position) fingers.set(pointerId, true);
    else fingers.delete(pointerId);
  };
  const hold = (names) => {
    const pressValue = (name) => Number(names.includes(name));
    if (device === 'gamepad') {
      for (const [name, n] of Object.entries(GAMEPAD_BUTTONS))
        window.testPad.buttons[n] = { pressed: pressValue(name) === 1, value: pressValue(name) };
    } else {
      const stick = [
        0.7 * (pressValue('right') - pressValue('left')),
        0.7 * (pressValue('down') - pressValue('up')),
      ];
      setFinger(1, '.stick', stick.some(Boolean) ? stick : undefined);
      ['attack', 'jump', 'item', 'menu', 'roll', 'swap'].forEach((name, n) =>
        setFinger(n + 2, `[data-button=${name}]`, pressValue(name) ? [0, 0] : undefined),
      );
    }
  };

  // Offsetting the clock by half a tick keeps rounding from adding a tick to a frame or dropping one.
  if (!window.isClockOffset) window.skipTicks(0.5);
  window.isClockOffset = true;
  let goal = window.halfstep.report().tick;
  for (const { names, ticks } of steps) {
    hold(names);
    window.skipTicks(ticks);
    goal += ticks;
    // No tick passes while the page waits for a map, so the buttons stay held for that much longer.
    for (const endMs = Date.now() + 60_000; window.halfstep.report().tick < goal;) {
      if (Date.now() > endMs) throw new Error(`The game stands still before tick ${goal}.`);
      await new Promise((resolve) => setTimeout(resolve, 10));
      window.skipTicks(goal - window.halfstep.report().tick);
    }
  }
}
