// Runs in the `halfstep` process before the command's own code. It prints the processor time and the peak memory that
// the process has used, when the benchmark asks and at exit.

import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

function printUsage() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = { processorMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 };
  writeSync(2, `\nusage ${JSON.stringify(usage)}\n`);
}

if (isMainThread && process.channel) {
  process.on('exit', printUsage).on('message', printUsage);
  // A server must not outlive a benchmark that has crashed.
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
