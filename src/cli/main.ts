#!/usr/bin/env node
// The entry point of the `halfstep` command. It declares the subcommands and their options.

import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import * as z from 'zod';
import { InputTextError } from '../game/input-text.ts';
import type { BuildOptions } from './build/build.ts';
import { check } from './check.ts';
import { packagePath } from './package-files.ts';
import { DEFAULT_PORT, serveGame, type PlayOptions } from './play.ts';
import { reportStrayErrors } from './plugins/stray-errors.ts';
import { run, type RunOptions } from './run.ts';
import { addStartFlags, integerParser, START_FLAGS, withStartOptions, type Flags } from './start-flags.ts';
import { escapeControls, UserError } from './terminal.ts';

const { version, description } = z
  .object({ version: z.string(), description: z.string() })
  .parse(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')));
/** The name, description and default of the argument that most subcommands take. */
const PATH_ARGUMENT = ['[path]', "a game's folder, or a Tiled map", '.'] as const;

const program = new Command('halfstep').description(description).version(version);
program
  .command('new')
  .description('make a small game, with its art and a Tiled project')
  .argument('<folder>', 'a folder that is empty or does not exist')
  .option('--template <name>', 'start from a larger game: rpg has levels, equipment, spells and shops')
  .action(async (folder: string, { template }: { template?: string }) =>
    (await import('./new.ts')).createGame(folder, template),
  );
addStartFlags(program.command('play'))
  .description('serve the game on this machine, and show each file as it is saved')
  .argument(...PATH_ARGUMENT)
  .option(
    '--port <n>',
    `the port to listen on (default: ${DEFAULT_PORT}, or any if that is taken)`,
    integerParser(0, 65_535),
  )
  .option('--open', 'open the page in a browser, and stop when it is closed')
  .action((path: string, flags: Flags<PlayOptions>) => serveGame(path, withStartOptions<PlayOptions>(flags)));
addStartFlags(program.command('run'))
  .description('play without a browser, and print what happened')
  .argument(...PATH_ARGUMENT)
  .option('--input <text>', 'buttons and ticks, as in "right*16 right+attack wait*60"', '')
  .option('--lang <code>', "the language of the game's text")
  .option('--record <file>', 'write a replay of this run')
  .addOption(
    new Option('--replay <file>', 'play a replay, and then any --input').conflicts([...START_FLAGS, 'load']),
  )
  .option('--anyway', 'play a replay although the game has changed since')
  .option('--save <file>', 'save the game when the input ends')
  .addOption(new Option('--load <file>', 'go on from a save').conflicts(START_FLAGS))
  .option('--log <types>', 'what to log: all, none, or a list such as say,hit (default: all)')
  .option('--check-plugins', 'report each call of a plugin that is not deterministic')
  .option('--json', 'print JSON')
  .action((path: string, flags: Flags<RunOptions>) => run(path, withStartOptions<RunOptions>(flags)));
program
  .command('check')
  .description('print every problem as file:line: message')
  .argument(...PATH_ARGUMENT)
  .option('--map <file>', 'of the warnings, print only those of this map')
  .option('--all', 'print every warning, without folding like ones into one line')
  .action(check);
program
  .command('build')
  .description('make a static site of the game')
  .argument(...PATH_ARGUMENT)
  .requiredOption('--out <folder>', 'where to put it')
  .option('--zip', 'also make FOLDER.zip, for itch.io')
  .option('--debug', 'put the debugger in')
  .option('--offline', 'let the game work with no network once it has been played')
  .action(async (path: string, options: BuildOptions) =>
    (await import('./build/build.ts')).build(path, options),
  );

// A reader such as `head` may close the pipe early, which is not an error.
process.stdout.on('error', () => process.exit());
reportStrayErrors();

try {
  await program.parseAsync();
} catch (thrown) {
  const isUserError = thrown instanceof UserError || thrown instanceof InputTextError;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  console.error(escapeControls(isUserError ? message : `halfstep: ${message}`));
  process.exitCode = 1;
}
