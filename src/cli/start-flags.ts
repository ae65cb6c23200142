// The start options of `play` and `run`, which say where a game begins and with which globals and items.

import { InvalidArgumentError, Option, type Command } from 'commander';
import type { StartOptions } from '../content/load-options.ts';

/** The names that Commander gives these options. */
export const START_FLAGS = ['seed', 'map', 'at', 'global', 'item'];

export function integerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function addGlobal(text: string, previous: StartOptions['globals']): StartOptions['globals'] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Give a name and a value, as in gate_open=true.');
  return { ...previous, [name]: value! };
}

function addItem(text: string, previous: StartOptions['items']): StartOptions['items'] {
  const [, name, count = '1'] = /^([^=]+)(?:=(\d+))?$/.exec(text) ?? [];
  if (name === undefined)
    throw new InvalidArgumentError('Give a name, or a name and a count, as in coin=30.');
  return { ...previous, [name]: Number(count) };
}

export function addStartFlags(command: Command): Command {
  return command
    .option('--map <file>', 'start on this map of the game')
    .option('--at <object>', 'start at the object with this name or ID')
    .addOption(
      new Option('--global <name=value>', 'start with a global set (can be repeated)').argParser(addGlobal),
    )
    .addOption(new Option('--item <name[=count]>', 'start with an item (can be repeated)').argParser(addItem))
    .option('--seed <n>', 'the seed of the random generator', integerParser(0, 0xffff_ffff), 1);
}

/** A command's options as Commander parses them. */
export type Flags<Options> = Options & {
  readonly global?: StartOptions['globals'];
  readonly item?: StartOptions['items'];
};

/** Copies the repeatable `--global` and `--item` flags to the plural keys that `StartOptions` uses. */
export function withStartOptions<Options>(flags: Flags<Options>): Options & StartOptions {
  return { ...flags, globals: flags.global, items: flags.item };
}
