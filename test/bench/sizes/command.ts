// Runs the built `halfstep` command, and measures its time and memory.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../browser.ts';

const REPORT_USAGE = pathToFileURL(join(ROOT, 'test/bench/sizes/report-usage.js')).href;
/** A process is idle once it has used under a tenth of a core for this long. */
const IDLE_MS = 400;

interface CommandOptions {
  /** The folder for the command's disk cache. An empty one makes this a first start. */
  cache: string;
  /** The folder of the package whose `dist` is run. */
  engine?: string;
  nodeFlags?: string[];
}

function start(args: string[], { cache, engine = ROOT, nodeFlags = [] }: CommandOptions) {
  const startMs = performance.now();
  const child = fork(join(engine, 'dist/cli/main.js'), args, {
    execArgv: [...nodeFlags, '--import', REPORT_USAGE],
    env: { ...process.env, HALFSTEP_CACHE: cache, NO_COLOR: '1' },
    silent: true,
  });
  const output = { stdout: '', stderr: '', usage: { processorMs: NaN, peakBytes: NaN } };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  createInterface({ input: child.stderr }).on('line', (line) => {
    if (!line.startsWith('usage {')) return void (output.stderr += `${line}\n`);
    output.usage = JSON.parse(line.slice('usage '.length));
    child.emit('usage');
  });
  return { child, output, closed: once(child, 'close'), elapsedMs: () => performance.now() - startMs };
}

/** Runs a command to its end. If it crashes, its processor time and memory are NaN. */
export async function tryCommand(args: string[], options: CommandOptions) {
  const { output, closed, elapsedMs } = start(args, options);
  const [code] = await closed;
  return {
    succeeded: code === 0,
    ms: elapsedMs(),
    ...output.usage,
    stdout: output.stdout,
    stderr: output.stderr,
  };
}

export async function runCommand(args: string[], options: CommandOptions) {
  const result = await tryCommand(args, options);
  if (!result.succeeded) throw new Error(`halfstep ${args[0]} failed:\n${result.stdout}${result.stderr}`);
  return result;
}

/** Starts `halfstep play`. The figures cover the time until it has sent the page and the game's manifest. */
export async function startServer(game: string, options: CommandOptions) {
  const { child, output, closed, elapsedMs } = start(['play', game, '--port', '0'], options);
  const whileRunning = (promise) =>
    Promise.race([
      promise,
      closed.then(() =>
        Promise.reject(new Error(`halfstep play stopped:\n${output.stdout}${output.stderr}`)),
      ),
    ]);
  const usage = async () => {
    child.send('usage');
    await whileRunning(once(child, 'usage'));
    return output.usage;
  };

  let url: string | undefined;
  while (!(url = /http:\/\/127\.0\.0\.1:\d+\//.exec(output.stdout)?.[0]))
    await whileRunning(once(child.stdout, 'data'));
  for (const path of ['', 'game/manifest.json']) {
    const response = await fetch(url + path);
    if (!response.ok) throw new Error(`halfstep play answered /${path} with ${response.status}.`);
    await response.arrayBuffer();
  }
  return {
    url,
    figures: { ms: elapsedMs(), ...(await usage()) },
    /** Waits for the work that the server does after it has answered, such as writing its cache. */
    async untilIdle() {
      let { processorMs } = await usage();
      for (let before = -Infinity; processorMs - before > IDLE_MS / 10;) {
        before = processorMs;
        await sleep(IDLE_MS);
        ({ processorMs } = await usage());
      }
    },
    async stop() {
      child.kill();
      await closed;
    },
  };
}
