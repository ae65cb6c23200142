// Polls the gamepads. Any number can be connected, and all of them control the hero, each by its own bindings.

import type { Page } from '../page/page.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Devices } from './devices.ts';
import { withAbsentButtons } from './merge-bindings.ts';
import { padBindings, padButtons, type PadBindings } from './pad-bindings.ts';
import { createPadCapture } from './pad-capture.ts';
import type { PadModel } from './pad-labels.ts';
import { createPadReader, isPressed, pressedInputs, type PadInputs } from './pad-reader.ts';
import { DIRECTION_BITS } from './stick.ts';

/** Holding a button for this long is a long press. */
const LONG_PRESS_TICKS = 180;

/** A connected gamepad. */
export interface Pad extends PadModel {
  readonly bindings: () => PadBindings;
  /** Whether the browser knows its layout, or the player has bound it. */
  readonly isSetUp: () => boolean;
  /** Stores the bindings for every gamepad of this model. With none, it goes back to the defaults. */
  readonly store: (bindings?: PadBindings) => void;
  /** Whether it has ever pressed a direction. */
  hasSteered: boolean;
}

/** `input` is undefined if the player pressed nothing. `stuck` lists the inputs that are still pressed. */
type OnCaptured = (input: string | undefined, stuck: readonly string[]) => void;

export interface PadListener {
  readonly onConnect?: (pad: Pad) => void;
  /** Called when any input is pressed, bound or not. */
  readonly onPress?: (pad: Pad) => void;
  readonly onLongPress?: (pad: Pad) => void;
  readonly onDisconnect?: (pad: Pad, wasInUse: boolean) => void;
}

export interface Gamepads {
  /** Call it on each frame, since buttons send no events. `tick` counts the page's ticks, paused or not. */
  readonly poll: (tick: number) => void;
  readonly connected: () => Pad[];
  /** Returns the connected gamepad that was last used, or else the first. */
  readonly current: () => Pad | undefined;
  /** Keeps a gamepad's input from the game and the menus, until the player has pressed and released something. */
  readonly capture: (pad: Pad, onCaptured: OnCaptured) => void;
  readonly stopCapture: () => void;
  readonly listeners: PadListener[];
}

interface Connection {
  readonly pad: Pad;
  readonly read: ReturnType<typeof createPadReader>;
  inputs: PadInputs;
  buttons: number;
  /** Inputs that were pressed during a capture. They do nothing until they are released. */
  muted: readonly string[];
  /** The button that was pressed last, until it is released or has made a long press. */
  lastPress: { readonly input: string; readonly tick: number } | undefined;
}

function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? pad : []));
  } catch {
    // An iframe may be denied gamepads, and a page that is not secure has none.
    return [];
  }
}

function createPad(raw: Gamepad, preferences: Preferences): Pad {
  const { id, mapping } = raw;
  const stored = (): PadBindings | undefined =>
    preferences.current().pads.find((entry) => entry.id === id)?.bindings;
  return {
    id,
    mapping,
    hasSteered: false,
    bindings: () => padBindings(raw, stored(), preferences.ownButtons()),
    isSetUp: () => mapping === 'standard' || stored() !== undefined,
    store(bindings) {
      const others = preferences.current().pads.filter((entry) => entry.id !== id);
      preferences.change({
        pads: bindings ? [...others, { id, bindings: withAbsentButtons(bindings, stored()) }] : others,
      });
    },
  };
}

export function createGamepads(page: Page, devices: Devices, preferences: Preferences): Gamepads {
  const connections = new Map<number, Connection>();
  const listeners: PadListener[] = [];
  let lastUsed: Pad | undefined;
  let nowTick = 0;
  let capture: { pad: Pad; update: ReturnType<typeof createPadCapture>; onCaptured: OnCaptured } | undefined;
  const connected = (): Pad[] => [...connections.values()].map(({ pad }) => pad);

  const connect = (raw: Gamepad): Connection => {
    const pad = createPad(raw, preferences);
    const read = createPadReader(raw, nowTick);
    const connection = { pad, read, inputs: new Map(), buttons: 0, muted: [], lastPress: undefined };
    connections.set(raw.index, connection);
    for (const { onConnect } of listeners) onConnect?.(pad);
    return connection;
  };
  const disconnect = (index: number, { pad }: Connection): void => {
    const wasInUse = pad === lastUsed && page.body.dataset['device'] === 'gamepad';
    connections.delete(index);
    devices.hold('gamepad', index, 0);
    if (pad === lastUsed) lastUsed = undefined;
    for (const { onDisconnect } of listeners) onDisconnect?.(pad, wasInUse);
  };
  const updateCapture = (connection: Connection): void => {
    if (capture?.pad !== connection.pad) return;
    connection.muted = pressedInputs(connection.inputs);
    const { update, onCaptured } = capture;
    const result = update(connection.inputs, nowTick);
    if (result === undefined) return;
    capture = undefined;
    onCaptured(result.input, connection.muted);
  };
  const updateLongPress = (connection: Connection, inputs: PadInputs): void => {
    const { lastPress, pad } = connection;
    if (lastPress === undefined) return;
    const isHeld = isPressed(inputs, lastPress.input);
    if (isHeld && nowTick - lastPress.tick < LONG_PRESS_TICKS) return;
    connection.lastPress = undefined;
    if (isHeld) for (const { onLongPress } of listeners) onLongPress?.(pad);
  };
  const update = (connection: Connection, raw: Gamepad): void => {
    const { pad, inputs: previousInputs, buttons: previousButtons } = connection;
    connection.inputs = connection.read(raw, nowTick);
    connection.muted = connection.muted.filter((input) => isPressed(connection.inputs, input));
    updateCapture(connection);
    const inputs = new Map([...connection.inputs].filter(([input]) => !connection.muted.includes(input)));
    connection.buttons =
      capture?.pad === pad
        ? 0
        : padButtons(pad.bindings(), inputs, previousButtons, preferences.ownButtons());
    if (connection.buttons !== previousButtons) devices.hold('gamepad', raw.index, connection.buttons);

    const newButtons = connection.buttons & ~previousButtons;
    // An axis that is not bound is left out, because it may be a motion sensor.
    const button = pressedInputs(inputs).find(
      (input) => input.startsWith('b') && !isPressed(previousInputs, input),
    );
    if (newButtons & DIRECTION_BITS) pad.hasSteered = true;
    else if (button !== undefined) connection.lastPress = { input: button, tick: nowTick };
    updateLongPress(connection, inputs);
    if (newButtons === 0 && button === undefined) return;
    lastUsed = pad;
    for (const { onPress } of listeners) onPress?.(pad);
  };

  return {
    listeners,
    connected,
    current: () => lastUsed ?? connected()[0],
    capture(pad, onCaptured) {
      const { inputs } = [...connections.values()].find((connection) => connection.pad === pad)!;
      capture = { pad, onCaptured, update: createPadCapture(inputs, nowTick) };
    },
    stopCapture: () => (capture = undefined),
    poll(tick) {
      nowTick = tick;
      const raws = connectedGamepads();
      // While the page was hidden, another gamepad may have taken the place of one that was unplugged.
      for (const [index, connection] of connections)
        if (!raws.some((raw) => raw.index === index && raw.id === connection.pad.id))
          disconnect(index, connection);
      for (const raw of raws) update(connections.get(raw.index) ?? connect(raw), raw);
    },
  };
}
