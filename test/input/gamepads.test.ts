// Reads and binds gamepads that the browser does not know, frame by frame and without a page.

import { afterEach, describe, expect, test, vi } from 'vitest';
import { padBindings, padButtons, rebindPad } from '../../src/browser/input/pad-bindings.ts';
import { createPadCapture } from '../../src/browser/input/pad-capture.ts';
import { inputLabel, padName } from '../../src/browser/input/pad-labels.ts';
import { createPadReader } from '../../src/browser/input/pad-reader.ts';
import { createPreferences } from '../../src/browser/storage/preferences.ts';
import { BUTTONS, has } from '../../src/game/buttons.ts';

const HAT_REST = 9 / 7;
const withHat = (value) => [0, 0, 0, 0, 0, 0, 0, 0, 0, value];

/** Changes are written as `{ a2: -1, b0: true }`. */
function fakePad(axes, { pressed = [], mapping = '' } = {}) {
  const buttons = Array.from({ length: 16 }, (_, n) => ({ pressed: pressed.includes(n) }));
  const raw = { mapping, axes: [...axes], buttons };
  const read = createPadReader(raw, 0);
  let [tick, held, inputs] = [0, 0, read(raw, 0)];
  const frame = (changes) => {
    for (const [name, value] of Object.entries(changes))
      if (name[0] === 'a') raw.axes[name.slice(1)] = value;
      else buttons[name.slice(1)].pressed = value;
    return (inputs = read(raw, ++tick));
  };
  return {
    /** Returns the game's buttons that are held after some frames. */
    set(changes = {}, frames = 1) {
      for (let n = 0; n < frames; n++) held = padButtons(padBindings(raw), frame(changes), held);
      return BUTTONS.filter((button) => has(held, button)).join(' ');
    },
    /** Plays each change for its number of frames, then waits, and returns the input that is captured. */
    capture(...steps) {
      const update = createPadCapture(inputs, tick);
      for (const [changes, frames = 1] of [...steps, [{}, 301]])
        for (let n = 0; n < frames; n++) {
          const result = update(frame(changes), tick);
          if (result) return result.input ?? 'nothing';
        }
    },
  };
}

describe('at rest', () => {
  test.each([
    ['at −1', Array(10).fill(-1)],
    ['at −1, on eight axes', Array(8).fill(-1)],
    ['at 1', Array(10).fill(1)],
    ['half way', [-0.5, 0.6]],
    ['at 0, with a hat that has not reported', withHat(0)],
    ['with a hat', withHat(HAT_REST)],
    ['with a hat of four bits', withHat(23 / 7)],
    ['that do not exist', []],
  ])('axes %s press nothing', (_, axes) => {
    const pad = fakePad(axes);
    expect([pad.set(), pad.set({}, 600)]).toEqual(['', '']);
  });

  test('axes that read 0 until the first report press nothing after it', () => {
    expect(fakePad(withHat(0)).set({ a0: -1, a1: -1 }, 60)).toBe('');
    expect(fakePad(withHat(0)).set({ a1: -1, a9: HAT_REST }, 60)).toBe('');
  });

  test.each([0, 9])('a trigger on axis %i is at rest again after a pull', (axis) => {
    const pad = fakePad(Array(10).fill(-1));
    for (const value of [-0.6, -0.2, 0, 0.2, 0.6, 1, 0.1, -0.5]) pad.set({ [`a${axis}`]: value }, 3);
    expect(pad.set({ [`a${axis}`]: -1 }, 60)).toBe('');
  });

  test('a trigger that reads 0 until its first pull is at rest after it', () => {
    const pad = fakePad([0, 0]);
    pad.set({}, 60);
    for (const a0 of [-0.9, -0.2, 0.5, 1, 0.1]) pad.set({ a0 }, 2);
    expect(pad.set({ a0: -1 }, 60)).toBe('');
  });

  test('sticks and d-pads that rest at exactly 0 still reach every side', () => {
    const pad = fakePad([0, 0]);
    expect([pad.set({ a0: 1 }), pad.set({ a0: -1 }), pad.set({ a0: 0 }, 10)]).toEqual(['right', 'left', '']);
    expect(pad.set({ a0: -1, a1: -1 })).toBe('up left');
    for (const a0 of [0.5, 1]) pad.set({ a0, a1: 0 });
    expect(pad.set({ a0: -1 })).toBe('left');
  });

  test('a stick that is held on connecting is still when let go, and then works both ways', () => {
    const pad = fakePad([-1, 0]);
    expect([pad.set({ a0: 0.03 }, 10), pad.set({ a0: -1 }), pad.set({ a0: 1 })]).toEqual([
      '',
      'left',
      'right',
    ]);
  });

  test('stuck buttons press nothing until they come free, and the press that wakes a gamepad counts', () => {
    const pad = fakePad([0, 0], { pressed: [0, 9, 12] });
    expect([pad.set({}, 5), pad.set({ b0: false }), pad.set({}, 100)]).toEqual(['', 'attack', '']);
    expect([pad.set({ b12: false }), pad.set({ b12: true })]).toEqual(['', 'up']);
  });

  test('a standard gamepad works from its first frame', () => {
    expect(fakePad([-1, 0], { mapping: 'standard', pressed: [0] }).set()).toBe('left attack');
  });
});

describe('the d-pad', () => {
  test.each([HAT_REST, 0])('works in eight directions as a hat that starts at %f', (start) => {
    const pad = fakePad(withHat(start));
    const seen = Array.from({ length: 9 }, (_, n) => pad.set({ a9: Number(((2 * n) / 7 - 1).toFixed(5)) }));
    expect(seen.join()).toBe('up,up right,right,down right,down,down left,left,up left,');
  });

  test('works as a hat on another axis, and as two axes', () => {
    expect(fakePad([0, 0, 0, 0, HAT_REST]).set({ a4: 1 / 7 })).toBe('down');
    expect(fakePad([0, 0, -1, 0, 0, -1, 0, 0]).set({ a6: 1, a7: -1 })).toBe('up right');
  });
});

describe('a capture', () => {
  const pull = [[{ a2: -0.9 }, 2], [{ a2: -0.3 }, 3], [{ a2: 0.2 }, 3], [{ a2: 1 }, 40], [{ a2: -1 }]];
  test.each([
    ['a button', [0, 0], [[{ b4: true }], [{ b4: false }]], 'b4'],
    [
      'a stick that springs back',
      [0, 0],
      [[{ a0: -1, a1: 0.5 }, 9], [{ a0: 0.7, a1: 0 }], [{ a0: 0 }]],
      'a0-',
    ],
    ['a trigger', [0, 0, -1], pull, 'a2+'],
    ['a trigger that reads 0 until it is pulled', [0, 0, 0], pull, 'a2+'],
    ['a pedal that rests at 1', [0, 0, 1], [[{ a2: -1 }, 20], [{ a2: 1 }]], 'a2-'],
    ['a trigger that is also a button', [0, 0, 0], [[{ b6: true }], ...pull, [{ b6: false }]], 'b6'],
    ['a hat', withHat(HAT_REST), [[{ a9: 5 / 7 }], [{ a9: HAT_REST }]], 'hat-left'],
    ['an axis that jumps to its rest', [0, 0, 0], [[{ a2: -1 }]], 'nothing'],
    ['a hat that is not yet known', [0, 0, 0], [[{ a2: -1 }, 9], [{ a2: HAT_REST }]], 'nothing'],
    ['drift', [0, 0], [[{ a0: 0.5 }, 20], [{ a0: 0 }]], 'nothing'],
  ])('of %s', (_, axes, steps, input) => {
    expect(fakePad(axes).capture(...steps)).toBe(input);
  });

  test('passes over what was held before it began', () => {
    const pad = fakePad([0, 0], { mapping: 'standard', pressed: [0, 3] });
    expect(pad.capture([{ b0: false }, 20], [{ b1: true }], [{ b1: false }])).toBe('b1');
  });
});

describe('binding', () => {
  const defaults = padBindings({ mapping: 'standard', axes: [0, 0], buttons: Array(16) });

  test('exchanges inputs, and lets a direction keep its stick', () => {
    expect(rebindPad(defaults, 'attack', 'b1', [])).toMatchObject({ attack: ['b1'], jump: ['b0'] });
    expect(rebindPad(defaults, 'up', 'b4', []).up).toEqual(['b4', 'a1-']);
    expect(rebindPad(defaults, 'up', 'a1+', [])).toMatchObject({ up: ['a1+', 'b12'], down: ['b13', 'a1-'] });
  });

  test('drops a stuck axis, and leaves no control without an input', () => {
    expect(rebindPad(defaults, 'left', 'b4', ['a0-']).left).toEqual(['b4']);
    expect(rebindPad(defaults, 'attack', 'b1', ['b0'])).toBe('jump');
  });

  test('names gamepads and their inputs', () => {
    const label = (id, mapping, input) => inputLabel({ id, mapping }, input, (text) => text);
    expect([label('054c', 'standard', 'b3'), label('054c', '', 'b3'), label('', '', 'a2+')]).toEqual([
      '△',
      '4',
      'Axis 3+',
    ]);
    const ids = ['79-6-USB Pad', 'USB Pad (Vendor: 0079 Product: 0006)'];
    expect(ids.map((id) => padName({ id }))).toEqual(['USB Pad', 'USB Pad']);
  });
});

describe('stored options', () => {
  const tab = Object.assign(new EventTarget(), { document: new EventTarget(), database: { listeners: [] } });
  afterEach(() => vi.unstubAllGlobals());
  const load = (stored) => {
    vi.stubGlobal('matchMedia', () => ({}));
    vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(stored) });
    return createPreferences('game', [], tab);
  };
  const FIRST_RELEASE = {
    music: 3,
    effects: 0,
    language: 'ja',
    calm: true,
    keys: {
      up: ['KeyI'],
      down: ['ArrowDown', 'KeyS'],
      left: ['ArrowLeft', 'KeyA'],
      right: ['ArrowRight', 'KeyD'],
      attack: ['Escape', 'KeyJ', 'Space'],
      jump: ['KeyX', 'ShiftLeft'],
      item: ['KeyC', 'KeyL'],
      confirm: ['Enter', 'NumpadEnter'],
      menu: ['KeyZ', 'KeyP'],
      saves: ['KeyM'],
      reset: ['KeyR'],
    },
  };

  test('of the first release load whole', () => {
    expect(load(FIRST_RELEASE).current()).toEqual({ ...FIRST_RELEASE, pads: [] });
  });

  test('lose only the gamepad whose bindings are damaged', () => {
    const good = { id: 'Good', bindings: { attack: ['a2+'] } };
    const pads = [{ id: 'Bad', bindings: { attack: ['?'] } }, null, good];
    expect(load({ ...FIRST_RELEASE, pads }).current()).toEqual({ ...FIRST_RELEASE, pads: [good] });
  });

  test('follow a change in another tab', () => {
    const stored = { music: 3 };
    const preferences = load(stored);
    stored.music = 5;
    tab.dispatchEvent(Object.assign(new Event('storage'), { key: 'halfstep/game/options' }));
    expect(preferences.current().music).toBe(5);
  });
});
