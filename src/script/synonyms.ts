import { foldName, type Nearest } from './source.ts';

/** Words that authors bring from other tools, by the word that they mean here. */
const MEANT: Readonly<Record<string, string>> = {
  say: 'print message text show_text show_message talk',
  choose: 'choice choices show_choices select',
  step: 'move walk go',
  transfer: 'teleport warp goto',
  wait: 'sleep delay pause',
  remove: 'destroy erase delete',
  sound: 'play play_sound play_se se',
  repeat: 'loop forever',
  common: 'function def func',
  player: 'hero',
  self: 'this me',
  true: 'on yes',
  false: 'off no',
  none: 'null nil',
};

/** Also knows those words, and takes `chest` for `chest_closed`. */
export function withHabits(nearest: Nearest): Nearest {
  return (name, known) => {
    const typed = foldName(name);
    return (
      known.find((one) => Object.hasOwn(MEANT, one) && MEANT[one]!.split(' ').includes(typed)) ??
      nearest(name, known) ??
      known.find((one) => foldName(one).startsWith(`${typed}_`))
    );
  };
}
