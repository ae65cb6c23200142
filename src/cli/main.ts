#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import * as z from 'zod';
import { InputTextError } from '../game/input-text.ts';
import { check } from './check.ts';
import { play, USUAL_PORT } from './play.ts';
import { run } from './run.ts';
import { plain, Refusal } from './terminal.ts';

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
const { version, description } = z
  .object({ version: z.string(), description: z.string() })
  .parse(JSON.parse(manifest));
const PATH = ['[path]', "a game's folder, or a Tiled map", '.'] as const;

const program = new Command('halfstep').description(description).version(version);
program
  .command('play')
  .description('serve the game on this machine, and reload it when a file is saved')
  .argument(...PATH)
  .option(
    '--port <n>',
    `the port to listen on (default: ${USUAL_PORT}, or any if that is taken)`,
    wholeNumber(0, 65_535),
  )
  .action(play);
program
  .command('run')
  .description('play without a browser, and print what happened')
  .argument(...PATH)
  .option('--input <text>', 'buttons and ticks, as in "right*16 right+attack wait*60"', '')
  .option('--seed <n>', 'the seed of the random generator', wholeNumber(0, 0xffff_ffff), 1)
  .option('--lang <code>', "the language of the game's text")
  .option('--record <file>', 'write a replay of this run')
  .addOption(new Option('--replay <file>', 'play a replay, and then any --input').conflicts(['seed', 'load']))
  .option('--anyway', 'play a replay although the game has changed since')
  .option('--save <file>', 'save the game when the input ends')
  .addOption(new Option('--load <file>', 'go on from a save').conflicts('seed'))
  .option('--json', 'print JSON')
  .action(run);
program
  .command('check')
  .description('print every problem as file:line: message')
  .argument(...PATH)
  .action(check);

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (thrown) {
  const expected = thrown instanceof Refusal || thrown instanceof InputTextError;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  console.error(plain(expected ? message : `halfstep: ${message}`));
  process.exitCode = 1;
}
