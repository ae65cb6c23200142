// The dialog in which the player binds a gamepad's buttons and axes.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import { controlOf } from '../input/bindings.ts';
import { controlLabel } from '../input/control-labels.ts';
import type { Gamepads, Pad } from '../input/gamepad.ts';
import { rebindPad } from '../input/pad-bindings.ts';
import { inputLabel, padName } from '../input/pad-labels.ts';
import { element, elementWithClass, type Contents } from '../page/elements.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Words } from '../words.ts';
import { button, type Dialogs } from './dialogs.ts';

export interface GamepadDialog {
  readonly open: () => void;
  /** Opens the dialog and asks for every control in turn, so that the player need not move through any menu. */
  readonly setUp: (pad: Pad) => void;
}

export function createGamepadDialog(
  dialogs: Dialogs,
  gamepads: Gamepads,
  preferences: Preferences,
  words: Words,
): GamepadDialog {
  const { uiText, translate } = words;
  const dialog = dialogs.create('gamepad');
  let shownPad: Pad | undefined;
  /** The control that the next input will be bound to. */
  let pending: string | undefined;
  const nameOf = (control: string): string => controlLabel(control, preferences.ownButtons(), words);

  const stopAsking = (focus: string, status?: Contents): void => {
    pending = undefined;
    gamepads.stopCapture();
    show(focus, status);
  };
  const ask = (
    pad: Pad,
    control: string,
    onAnswer: Parameters<Gamepads['capture']>[1],
    status = uiText(UI_TEXT.pressInput, { button: nameOf(control) }),
  ): void => {
    pending = control;
    gamepads.capture(pad, onAnswer);
    show(control, status);
  };
  const askForOne = (pad: Pad, control: string): void =>
    ask(pad, control, (input, stuck) => {
      if (input === undefined) return stopAsking(control, uiText(UI_TEXT.nothingPressed));
      const owner = controlOf(pad.bindings(), input);
      const result = rebindPad(pad.bindings(), control, input, stuck);
      const key = inputLabel(pad, input, translate);
      if (typeof result === 'string')
        return stopAsking(control, uiText(UI_TEXT.inputNeeded, { key, button: nameOf(result) }));
      pad.store(result);
      if (owner === undefined || owner === control) return stopAsking(control);
      stopAsking(
        control,
        uiText(UI_TEXT.keyExchanged, { key, button: nameOf(owner), other: labelOf(pad, owner) }),
      );
    });
  /** `answers` has the input that was given for each control so far, or undefined where one was skipped. */
  const askForAll = (pad: Pad, answers: readonly (string | undefined)[] = [], status?: Contents): void => {
    const controls = Object.keys(pad.bindings());
    const control = controls[answers.length];
    if (control === undefined) return stopAsking('close', uiText(UI_TEXT.padDone));
    const onAnswer = (input: string | undefined, stuck: readonly string[]): void => {
      if (input === undefined) return askForAll(pad, [...answers, input]);
      const usedFor = controls[answers.indexOf(input)];
      if (usedFor !== undefined) {
        const values = {
          key: inputLabel(pad, input, translate),
          other: nameOf(usedFor),
          button: nameOf(control),
        };
        return askForAll(pad, answers, uiText(UI_TEXT.inputUsed, values));
      }
      // A control that this leaves with no input has its own turn, or was skipped.
      const result = rebindPad(pad.bindings(), control, input, stuck);
      pad.store(
        typeof result === 'string' ? { ...pad.bindings(), [result]: [], [control]: [input] } : result,
      );
      askForAll(pad, [...answers, input]);
    };
    ask(pad, control, onAnswer, status);
  };

  const labelOf = (pad: Pad, control: string): string =>
    pad
      .bindings()
      [control]!.map((input) => inputLabel(pad, input, translate))
      .join(', ') || '−';
  const controlButton = (pad: Pad, control: string): HTMLElement => {
    const isPending = control === pending;
    const contents = [
      element('span', nameOf(control)),
      elementWithClass('inputs', 'span', isPending ? '…' : labelOf(pad, control)),
    ];
    const node = button(control, contents, () => (isPending ? stopAsking(control) : askForOne(pad, control)));
    return Object.assign(node, { className: isPending ? 'waits' : '' });
  };
  const commands = (pad: Pad): HTMLElement[] => {
    const pads = gamepads.connected();
    const reset = (): void => {
      pad.store();
      stopAsking('defaults');
    };
    const showNext = (): void => {
      shownPad = pads[(pads.indexOf(pad) + 1) % pads.length];
      stopAsking('next');
    };
    const place = { number: pads.indexOf(pad) + 1, count: pads.length };
    return [
      button('all', uiText(UI_TEXT.setAll), () => askForAll(pad)),
      button('defaults', uiText(UI_TEXT.resetPad), reset),
      ...(pads.length > 1 ? [button('next', uiText(UI_TEXT.nextPad, place), showNext)] : []),
    ];
  };
  const show = (focus: string, status = uiText(shownPad ? UI_TEXT.chooseInput : UI_TEXT.noPad)): void => {
    const pad = shownPad;
    const rows = pad ? Object.keys(pad.bindings()).map((control) => controlButton(pad, control)) : [];
    dialog.show(
      [
        element(
          'header',
          element('h1', ...uiText(UI_TEXT.gamepad)),
          elementWithClass('name', 'span', pad ? padName(pad) : ''),
          Object.assign(element('small', ...status), { role: 'status' }),
        ),
        ...(pad ? [elementWithClass('rows', 'div', ...rows)] : []),
        element('footer', ...(pad ? commands(pad) : []), button('close', uiText(UI_TEXT.back), dialog.close)),
      ],
      `[data-entry="${focus}"]`,
    );
  };
  const open = (): void => {
    shownPad = gamepads.current();
    stopAsking('all');
  };

  const followConnections = (): void => {
    if (!dialog.element.open) return;
    if (shownPad === undefined || !gamepads.connected().includes(shownPad)) open();
    else if (pending === undefined) show('all');
  };
  gamepads.listeners.push({ onConnect: followConnections, onDisconnect: followConnections });
  // The browser fires `close` late, so the dialog may be open again by then.
  dialog.element.addEventListener('close', () => dialog.element.open || gamepads.stopCapture());
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (pending === undefined || event.code !== 'Escape' || !dialog.element.open) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    stopAsking(pending);
  };
  dialog.element.addEventListener('keydown', cancelOnEscape, true);
  return {
    open,
    setUp(pad) {
      shownPad = pad;
      askForAll(pad);
    },
  };
}
