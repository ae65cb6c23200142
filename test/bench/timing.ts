// Times several sides against each other. A side is one implementation of a scene: its `tick()` is timed, and its
// `counts()` says how much work that tick did. Sides take short turns, so other load on the machine slows them equally.

const TURN_TICKS = 10;

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.floor(fraction * (values.length - 1))];
}

export const median = (values) => percentile(values, 0.5);

/** Returns, by side name, the median and 99th percentile tick times in milliseconds, and the mean counts. */
export function timeSides(sides, ticks, warmUpTicks) {
  const runs = Object.entries(sides).map(([name, side]) => ({ name, side, times: [], sums: {} }));
  for (let ticksDone = -warmUpTicks; ticksDone < ticks; ticksDone += TURN_TICKS) {
    for (const { side, times, sums } of runs) {
      for (let n = 0; n < TURN_TICKS; n++) {
        const start = performance.now();
        side.tick();
        const ms = performance.now() - start;
        const counts = side.counts();
        if (ticksDone < 0) continue;
        times.push(ms);
        for (const [key, count] of Object.entries(counts)) sums[key] = (sums[key] ?? 0) + count;
      }
    }
  }
  return Object.fromEntries(
    runs.map(({ name, times, sums }) => {
      const means = Object.entries(sums).map(([key, sum]) => [key, Math.round(sum / times.length)]);
      return [
        name,
        {
          ms: median(times),
          p99: percentile(times, 0.99),
          ...Object.fromEntries(means),
        },
      ];
    }),
  );
}
