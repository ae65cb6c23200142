// Sides take turns of a few ticks, so that whatever else the machine is doing slows them all alike.

const TURN_TICKS = 10;

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

export const median = (values) => percentile(values, 0.5);

/** Gives each side's times in milliseconds and its mean counts, by the side's name. */
export function race(sides, ticks, warmUpTicks) {
  const runs = Object.entries(sides).map(([name, side]) => ({ name, side, times: [], sums: {} }));
  for (let done = -warmUpTicks; done < ticks; done += TURN_TICKS) {
    for (const { side, times, sums } of runs) {
      for (let n = 0; n < TURN_TICKS; n++) {
        const start = performance.now();
        side.tick();
        const ms = performance.now() - start;
        const counts = side.counts();
        if (done < 0) continue;
        times.push(ms);
        for (const [what, count] of Object.entries(counts)) sums[what] = (sums[what] ?? 0) + count;
      }
    }
  }
  return Object.fromEntries(
    runs.map(({ name, times, sums }) => {
      const means = Object.entries(sums).map(([what, sum]) => [what, Math.round(sum / times.length)]);
      return [
        name,
        {
          times,
          ms: median(times),
          p99: percentile(times, 0.99),
          ...Object.fromEntries(means),
        },
      ];
    }),
  );
}
