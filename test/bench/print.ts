/** The first column is of names, and the rest of figures. */
export function printTable(headings, rows) {
  const lines = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, n) => Math.max(...lines.map((line) => line[n].length)));
  console.log();
  for (const line of lines)
    console.log(
      line.map((cell, n) => (n === 0 ? cell.padEnd(widths[n]) : cell.padStart(widths[n]))).join('  '),
    );
}

// Each of these gives a row of the closing table.

export function atLeast(measure, figure, target) {
  return [measure, figure.toFixed(2), `at least ${target}`, figure >= target ? 'met' : 'MISSED'];
}

export function atMost(measure, figure, target) {
  return [measure, figure.toFixed(2), `at most ${target}`, figure <= target ? 'met' : 'MISSED'];
}
