// Finds the input that the player means to bind. It waits for the input to be let go, because a press alone says too
// little: a trigger that reads 0 until it is first pulled looks, on its way, like a stick pushed one way and then the
// other.

import { isAxisInput, isPressed, oppositeOf, pressedInputs, type PadInputs } from './pad-reader.ts';

/** With no movement for this long the capture gives up, so that a player with only a gamepad can cancel it. */
const TIMEOUT_TICKS = 300;
/** An axis has been let go once it has been still for this long. */
const SETTLE_TICKS = 8;
/** A smaller change of an axis is noise. */
const WOBBLE = 0.1;
/** An axis must be pushed this far, so that drift or a brush of the thumb is never bound. */
const FIRM_PUSH = 0.6;

/** `input` is undefined if the time ran out. */
export type Captured = { readonly input: string | undefined };

/** Returns a function to call on each frame until it gives a result. `start` is the gamepad's state beforehand. */
export function createPadCapture(
  start: PadInputs,
  startTick: number,
): (inputs: PadInputs, tick: number) => Captured | undefined {
  /** What was pressed beforehand may be stuck. It counts only once it has been released and pressed again. */
  const ignored = new Set(pressedInputs(start));
  /** For each input that has been pressed, the sum of its values over the frames. */
  const effort = new Map<string, number>();
  let steadyInputs = start;
  let steadyTick = startTick;

  return (inputs, tick) => {
    for (const name of ignored) if (!isPressed(inputs, name)) ignored.delete(name);
    for (const [name, value] of inputs)
      if (value >= FIRM_PUSH && !ignored.has(name)) effort.set(name, (effort.get(name) ?? 0) + value);
    const tried = [...effort.keys()].toSorted((a, b) => effort.get(b)! - effort.get(a)!);
    const hasMoved = (name: string): boolean =>
      Math.abs((inputs.get(name) ?? 0) - (steadyInputs.get(name) ?? 0)) > WOBBLE;
    if (tried.some((name) => hasMoved(name) || hasMoved(oppositeOf(name)))) {
      steadyInputs = inputs;
      steadyTick = tick;
    }
    if (tick - steadyTick >= TIMEOUT_TICKS) return { input: undefined };

    const released = tried.filter((name) => !isPressed(inputs, name));
    // Some triggers are both a button and an axis, and the button is the safer one to bind.
    const button = tried.find((name) => !isAxisInput(name));
    if (button !== undefined) return released.includes(button) ? { input: button } : undefined;
    // An axis that has turned out to be a hat is no longer among the inputs. A trigger that is being held has
    // passed through its negative half.
    const axis = released.find(
      (name) => inputs.has(name) && !(name.endsWith('-') && isPressed(inputs, oppositeOf(name))),
    );
    return axis !== undefined && tick - steadyTick >= SETTLE_TICKS ? { input: axis } : undefined;
  };
}
