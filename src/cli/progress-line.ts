// Shows on standard error how far a long load has come.

/** A load that is over sooner shows nothing. */
const QUIET_MS = 1500;
/** A terminal's line is rewritten. A log gets a new line each time, and so far fewer. */
const INTERVAL_MS = { terminal: 100, log: 5000 };
/** A game that has no more maps than this is never slow for having many. */
const MIN_MAPS = 25;
const CLEAR_LINE = '\r\u001b[K';

export interface ProgressLine {
  /** Call it with the number of maps that have been checked, and the number that are known so far. */
  readonly countMaps: (done: number, known: number) => void;
  /** Names the next part of the work, if progress has been shown at all. */
  readonly announce: (text: string) => void;
  readonly clear: () => void;
}

export function createProgressLine(): ProgressLine {
  const { isTTY } = process.stderr;
  let nextMs = performance.now() + QUIET_MS;
  let isShown = false;
  const show = (text: string): void => {
    process.stderr.write(isTTY ? `${CLEAR_LINE}${text}…` : `${text}…\n`);
    nextMs = performance.now() + INTERVAL_MS[isTTY ? 'terminal' : 'log'];
    isShown = true;
  };
  return {
    countMaps(done, known) {
      if (known >= MIN_MAPS && performance.now() >= nextMs)
        show(`Checked ${done} of the ${known} maps found so far`);
    },
    announce(text) {
      if (isShown) show(text);
    },
    clear() {
      if (isShown && isTTY) process.stderr.write(CLEAR_LINE);
    },
  };
}
