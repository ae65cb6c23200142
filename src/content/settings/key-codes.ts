// The keys that a button can have, named as in `KeyboardEvent.code`.

function withPrefix(prefix: string, endings: string): string[] {
  return endings.split(' ').map((ending) => prefix + ending);
}

const DIGITS = '0 1 2 3 4 5 6 7 8 9';

/** The keys that game.json can name. */
export const KEY_CODES: readonly string[] = [
  ...withPrefix('Key', 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z'),
  ...withPrefix('Digit', DIGITS),
  ...withPrefix('Numpad', `${DIGITS} Add Subtract Multiply Divide Decimal Comma Equal Enter`),
  ...withPrefix('Arrow', 'Up Down Left Right'),
  ...withPrefix('Intl', 'Backslash Ro Yen'),
  ...'ShiftLeft ShiftRight Space Enter Escape Backspace Insert Delete Home End PageUp PageDown'.split(' '),
  ...'Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash'.split(' '),
  ...'Convert NonConvert'.split(' '),
];

/** What a game's own button gets if it names none, best first. */
export const SPARE_KEYS = withPrefix('Key', 'V B N F G H Q E U I O T Y');
/** The same on a standard gamepad. The shoulder buttons lead, since they leave the thumb free. */
export const SPARE_PAD_BUTTONS = [4, 6, 5, 7, 3, 10, 11, 8];

/** Whether a key can be bound. The excluded ones belong to the browser, the system or the debugger. */
export function canBind(code: string): boolean {
  return !/^(|Unidentified|F\d+|Tab|Backquote|CapsLock|(Control|Alt|Meta|OS)(Left|Right))$/.test(code);
}
