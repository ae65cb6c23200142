// Prints the benchmarks' tables, and compares figures with their targets.

/** Left-aligns the first column, which holds names, and right-aligns the others, which hold numbers. */
export function printTable(headings, rows) {
  const lines = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, n) => Math.max(...lines.map((line) => line[n].length)));
  console.log();
  for (const line of lines)
    console.log(
      line.map((cell, n) => (n === 0 ? cell.padEnd(widths[n]) : cell.padStart(widths[n]))).join('  '),
    );
}

export const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

// Each of these returns one row of the summary table.

export function atLeast(label, figure, target) {
  return [label, figure.toFixed(2), `at least ${target}`, figure >= target ? 'met' : 'MISSED'];
}

export function atMost(label, figure, target) {
  return [label, figure.toFixed(2), `at most ${target}`, figure <= target ? 'met' : 'MISSED'];
}
