// The sign that stays on the screen while a recording plays, and after it has ended.

import { hasRecordedInputLeft } from '../game/timeline.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { takeOver } from './input/controls.ts';
import { button } from './menus/dialogs.ts';
import { formatTime, type ScreenContext } from './menus/screen.ts';
import { element } from './page/elements.ts';
import { elementById } from './page/page.ts';
import { renderPart } from './page/parts.ts';

export function showReplaySign({ page, session, words, prompts }: ScreenContext): void {
  const { timeline, watchedReplay } = session;
  const state = watchedReplay && (hasRecordedInputLeft(timeline) ? 'replayPlaying' : 'replayEnded');
  // The buttons take no keyboard focus, since each has a key of its own.
  const action = (name: 'takeOver' | 'stopReplay', control: 'confirm' | 'menu', act: () => void): Node =>
    Object.assign(button(name, words.uiText(UI_TEXT[name], { key: prompts.of(control) }), act), {
      tabIndex: -1,
    });
  renderPart(page, 'recording', state ?? '', () => [
    element(
      'p',
      element('strong', ...words.uiText(UI_TEXT[state!])),
      ' ',
      Object.assign(element('small'), { role: 'timer', ariaLive: 'off' }),
    ),
    action('takeOver', 'confirm', () => takeOver(session)),
    action('stopReplay', 'menu', () => session.watchedReplay?.stop()),
  ]);
  const clock = state && elementById(page, 'recording').querySelector('small');
  if (!clock) return;
  const { start, end, game } = timeline;
  const time = `${formatTime(game.state.tick - start.tick)}/${formatTime(end - start.tick)}`;
  if (clock.textContent !== time) clock.textContent = time;
}
