// The HUD: everything shown over the game during play, except the hearts, which are drawn on the canvas.

import { findEntity } from '../../combat/battle.ts';
import { experienceNeeded } from '../../combat/survival/state.ts';
import type { Content } from '../../content/content.ts';
import { itemCount } from '../../events/inventory.ts';
import type { Game } from '../../game/game.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { formatValue } from '../../script/text.ts';
import { DECIMAL } from '../../script/types.ts';
import { DECIMAL_SCALE } from '../../script/values.ts';
import type { ButtonPrompts } from '../input/button-prompts.ts';
import { formatTime } from '../menus/screen.ts';
import { element, elementWithClass, gauge } from '../page/elements.ts';
import { elementById, type Page } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import type { Session } from '../session.ts';
import type { Words } from '../words.ts';
import { createCards } from './cards.ts';
import { createHints } from './hints.ts';
import { createMeter } from './meter.ts';
import { createToasts } from './toasts.ts';

function showCounters(page: Page, words: Words, { presentation }: Content, { data, state }: Game): void {
  const { progress } = state.story;
  // A counter's source, its `of` field, is either an item's name or a global variable's index.
  const valueOf = (source: string | number): string => {
    if (typeof source === 'string') return String(itemCount(progress, source));
    const value = progress.globals[source] ?? null;
    return data.program.globals[source]!.type === DECIMAL
      ? String(Number(value) / DECIMAL_SCALE)
      : formatValue(value, words.translate);
  };
  const counters = presentation.counters
    .map((counter) => ({ ...counter, value: valueOf(counter.of) }))
    .filter(({ hideZero, value }) => !hideZero || (value !== '0' && value !== ''));
  renderPart(page, 'counters', counters.length > 0 ? JSON.stringify(counters) : '', () =>
    counters.map(({ of, icon, label, value }) => {
      const { name } = typeof of === 'string' ? data.items.get(of)! : data.program.globals[of]!;
      const itemLabel = typeof of === 'string' ? words.format(data.items.get(of)!.label) : '';
      const caption = words.translateLiteral(label) || (icon ? '' : itemLabel);
      const counter = element(
        'div',
        ...words.icon(icon, caption ? '' : itemLabel),
        ...(caption ? [element('span', caption)] : []),
        element('b', value),
      );
      counter.dataset['counter'] = name;
      return counter;
    }),
  );
}

function showEquipped(page: Page, words: Words, prompts: ButtonPrompts, { data, state }: Game): void {
  const { progress } = state.story;
  const item = data.items.get(progress.equipped);
  const count = itemCount(progress, progress.equipped);
  renderPart(page, 'equipped', item ? `${item.name} ${count}` : '', () => {
    const { sprite, label, maxCount } = item!;
    const itemContents = sprite ? words.icon(sprite, words.format(label)) : [words.format(label)];
    return [prompts.of('item'), ...itemContents, ...(maxCount > 1 ? [element('b', String(count))] : [])];
  });
}

function showSurvival(page: Page, { uiText }: Words, { state, battle }: Game): void {
  const { survival } = state.battle;
  // `over` is set when the time has run out but a script has kept the game going.
  if (survival === undefined || survival.over) return renderPart(page, 'survival', '', () => []);
  const { level, experience, ticks } = survival;
  const time = formatTime(battle.arena.survival!.limitTicks - ticks);
  renderPart(page, 'survival', `${time} ${level} ${experience}`, () => [
    element('span', ...uiText(UI_TEXT.level, { level })),
    elementWithClass('clock', 'span', time),
    gauge(experience / experienceNeeded(battle.rules.survival, level)),
  ]);
}

function showBoss(page: Page, { format }: Words, { state }: Game): void {
  const bar = state.story.scenery.bossBar;
  const boss = bar && findEntity(state.battle, bar.id);
  const isVisible =
    boss !== undefined && boss.hp > 0 && state.story.message === undefined && state.phase === 'playing';
  renderPart(page, 'boss', isVisible ? `${boss.id} ${format(bar!.label)}` : '', () => [
    element('span', format(bar!.label)),
    elementWithClass('gauge', 'div'),
  ]);
  // The bar's element is kept and only its fill changes, so that it drains smoothly.
  if (isVisible) elementById(page, 'boss').style.setProperty('--full', `${(100 * boss.hp) / boss.maxHp}%`);
}

/** Returns a function that updates the HUD. */
export function createHud(page: Page, session: Session, words: Words, prompts: ButtonPrompts): () => void {
  const updaters = [
    createCards(page, session, words),
    createHints(page, session, words, prompts),
    createToasts(page, session, words),
    createMeter(page, session),
  ];
  return () => {
    const { game } = session.timeline;
    const { phase, story } = game.state;
    const hud = elementById(page, 'hud');
    const hidden = phase === 'title' || story.fade.amount > 0;
    if (hud.hidden !== hidden) hud.hidden = hidden;
    // The style sheet moves the hints to the top on a side-view map.
    hud.classList.toggle('side', game.battle.arena.side);
    page.body.classList.toggle('no-hearts', !session.content.catalogue.settings.hearts);
    showCounters(page, words, session.content, game);
    showEquipped(page, words, prompts, game);
    showSurvival(page, words, game);
    showBoss(page, words, game);
    for (const update of updaters) update();
  };
}
