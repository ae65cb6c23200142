// What scripts see of the buttons. They see every press and every release exactly once, and in order.

import type { Story } from '../events/story.ts';
import { buttonBits } from './buttons.ts';
import type { Game, GameState } from './game.ts';

/** Queues the presses and releases of a tick in the `playing` phase. */
export function queuePresses(state: GameState, pressed: number): void {
  // A button that was let go on the pause screen counts as released now, even if it has just gone down again.
  const released = state.unreleased & (~state.held | pressed);
  if (released !== 0) state.unseenPresses.push(-released);
  if (pressed !== 0) state.unseenPresses.push(pressed);
  state.unreleased = (state.unreleased & ~released) | pressed;
}

/** Takes the oldest set of presses off the queue, and the releases around it. A release never comes before its press. */
function takePresses(game: Game): void {
  const queue = game.state.unseenPresses;
  while (queue.length > 0) {
    const next = queue[0]!;
    // If a button does both in one tick, the press must be the earlier, which is the order that scripts expect.
    if (Math.abs(next) & game.scriptReleases) return;
    if (next < 0) game.scriptReleases |= -next;
    else if (game.scriptPresses === 0) game.scriptPresses = next;
    else return;
    queue.shift();
  }
}

/** Gives scripts this tick's presses and releases, and counts how long each button has been down. */
export function handOverPresses(game: Game): void {
  const { state } = game;
  takePresses(game);
  if (state.story.buttonHolds.length === 0 && game.scriptPresses === 0) return;
  state.story.buttonHolds = state.story.buttonHolds.filter(({ bit }) => (bit & game.scriptPresses) === 0);
  // `n & -n` is the lowest bit of `n`.
  for (let presses = game.scriptPresses; presses !== 0; presses &= presses - 1)
    state.story.buttonHolds.push({ bit: presses & -presses, ticks: 0 });
  for (const hold of state.story.buttonHolds) hold.ticks += 1;
}

/** Forgets the buttons whose release scripts have seen in this tick. */
export function endButtonHolds({ state: { story }, scriptReleases }: Game): void {
  if (scriptReleases !== 0)
    story.buttonHolds = story.buttonHolds.filter(({ bit }) => (bit & scriptReleases) === 0);
}

export function createButtonReaders(
  game: Omit<Game, 'story'>,
): Pick<Story, 'button' | 'wasReleased' | 'heldTicks'> {
  const bits = buttonBits(game.data.ownButtons);
  const includes = (buttons: number, name: string): boolean => (buttons & (bits.get(name) ?? 0)) !== 0;
  return {
    button: (name, newly) => includes(newly ? game.scriptPresses : game.state.held, name),
    heldTicks: (name) => game.state.story.buttonHolds.find(({ bit }) => includes(bit, name))?.ticks ?? 0,
    wasReleased: (name) => includes(game.scriptReleases, name),
  };
}
