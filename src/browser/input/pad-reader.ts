// Turns a gamepad's raw buttons and axes into named inputs. A gamepad that the browser does not know comes with no
// description, so what each axis is, and where it rests, has to be learnt by watching it.

/**
 * How far each input is pressed, from 0 to 1. The names are `b3` for a button, `a2-` and `a2+` for the halves of an
 * axis, and `hat-up`, `hat-down`, `hat-left` and `hat-right` for a d-pad that is reported as one axis.
 */
export type PadInputs = ReadonlyMap<string, number>;

export type RawPad = Pick<Gamepad, 'mapping' | 'axes' | 'buttons'>;

/** An input counts as pressed from this value up. */
export const DEAD_ZONE = 0.4;

/** A stick that has been let go stays this near the centre, and this still, for this long. A trigger only passes by. */
const CENTRED = { within: 0.25, wobble: 0.05, ticks: 8 };
const FULL_PULL = 0.95;
/** A button that is down from the start, and is not released within this time, is stuck. */
const STUCK_TICKS = 60;

/** A hat's eight positions run clockwise from up, evenly spaced from −1 to 1. At rest it is outside that range. */
const HAT_POSITIONS = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left'];
const HAT_DIRECTIONS = ['up', 'down', 'left', 'right'];
const HAT_TOLERANCE = 0.03;
/** Browsers on Windows and macOS put a hat on this axis. */
const USUAL_HAT_AXIS = 9;

interface Axis {
  /** −1 or 1 if the axis seems to rest on that side. That half is ignored until the axis has settled at the centre. */
  restingSide: number;
  /** The value that the axis has stayed near since `steadyTick`. */
  steadyValue: number;
  steadyTick: number;
  /** Whether it has read anything but 0, which is also what an axis with no data reads. */
  hasReported: boolean;
  /** Whether it has settled at the centre since then, as a stick does. */
  isStick: boolean;
  /** Whether it has been out of range, as only a hat can be. */
  isHat: boolean;
  /** Whether it has been anywhere that a hat cannot be. */
  isAnalogue: boolean;
}

export function isPressed(inputs: PadInputs, name: string): boolean {
  return (inputs.get(name) ?? 0) >= DEAD_ZONE;
}

export function pressedInputs(inputs: PadInputs): string[] {
  return [...inputs.keys()].filter((name) => isPressed(inputs, name));
}

export function isAxisInput(name: string): boolean {
  return name.startsWith('a');
}

/** Returns the other half of an axis. Any other input is returned as it is. */
export function oppositeOf(name: string): string {
  return name.replace(/[+-]$/, (sign) => (sign === '+' ? '-' : '+'));
}

function isOutOfRange(value: number): boolean {
  return Math.abs(value) > 1 + HAT_TOLERANCE;
}

function hatPosition(value: number): string | undefined {
  const steps = ((value + 1) / 2) * (HAT_POSITIONS.length - 1);
  return Math.abs(steps - Math.round(steps)) < HAT_TOLERANCE ? HAT_POSITIONS[Math.round(steps)] : undefined;
}

function createAxis(value: number, tick: number): Axis {
  const restingSide = Math.abs(value) < DEAD_ZONE ? 0 : Math.sign(value);
  return {
    restingSide,
    steadyValue: value,
    steadyTick: tick,
    hasReported: false,
    isStick: false,
    isHat: false,
    isAnalogue: false,
  };
}

function watchAxis(axis: Axis, value: number, tick: number): void {
  if (Math.abs(axis.steadyValue) < CENTRED.within && tick - axis.steadyTick >= CENTRED.ticks) {
    axis.restingSide = 0;
    axis.isStick = axis.hasReported;
  }
  axis.hasReported ||= value !== 0;
  if (Math.abs(value - axis.steadyValue) > CENTRED.wobble) {
    axis.steadyValue = value;
    axis.steadyTick = tick;
  }
  if (isOutOfRange(value)) axis.isHat = true;
  else if (value !== 0 && hatPosition(value) === undefined) axis.isAnalogue = true;
  // This may be the first pull of a trigger, which will go back to −1.
  if (!axis.isStick && axis.isAnalogue && value > FULL_PULL) axis.restingSide ||= -1;
}

/** On its usual axis, a hat works from its first press, before it has been seen at rest. */
function readsAsHat({ isHat, isAnalogue, restingSide }: Axis, index: number): boolean {
  return isHat || (index === USUAL_HAT_AXIS && !isAnalogue && restingSide === 0);
}

/**
 * Some gamepads read 0 on every axis until they first report. Then the axes all jump to where they rest, which no
 * thumb could do.
 */
function isFirstReport(axes: readonly Axis[], values: readonly number[]): boolean {
  return (
    axes.every(({ hasReported }) => !hasReported) &&
    (values.some(isOutOfRange) || values.filter((value) => value === -1).length > 1)
  );
}

/** Returns a function that reads one gamepad. Call it on each frame, with the number of ticks that have passed. */
export function createPadReader(first: RawPad, firstTick: number): (pad: RawPad, tick: number) => PadInputs {
  const isKnown = first.mapping === 'standard';
  let axes: Axis[] = [];
  const downFromStart = new Set(first.buttons.flatMap(({ pressed }, n) => (pressed && !isKnown ? n : [])));

  // A browser reveals a gamepad when a button is pressed, so only its release tells that button from a stuck one.
  const readButton = (index: number, pressed: boolean, tick: number): boolean => {
    if (!downFromStart.has(index)) return pressed;
    if (!pressed) downFromStart.delete(index);
    return !pressed && tick - firstTick < STUCK_TICKS;
  };

  return (pad, tick) => {
    const inputs = new Map(
      pad.buttons.map(({ pressed }, n) => [`b${n}`, Number(readButton(n, pressed, tick))]),
    );
    if (isFirstReport(axes, pad.axes)) axes = [];
    for (const [index, value] of pad.axes.entries()) {
      const axis = (axes[index] ??= createAxis(isKnown ? 0 : value, tick));
      if (!isKnown) watchAxis(axis, value, tick);
      if (!isKnown && readsAsHat(axis, index)) {
        for (const direction of HAT_DIRECTIONS)
          if (hatPosition(value)?.includes(direction)) inputs.set(`hat-${direction}`, 1);
      } else {
        inputs.set(`a${index}-`, axis.restingSide < 0 ? 0 : Math.max(0, -value));
        inputs.set(`a${index}+`, axis.restingSide > 0 ? 0 : Math.max(0, value));
      }
    }
    return inputs;
  };
}
