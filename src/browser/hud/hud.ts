// All that is shown over the picture in play, but the hearts, which are part of it.

import { findEntity } from '../../combat/battle.ts';
import { experienceNeeded } from '../../combat/survival/state.ts';
import type { Content } from '../../content/content.ts';
import { countOf } from '../../events/inventory.ts';
import type { Game } from '../../game/game.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import { showValue } from '../../script/text.ts';
import { DECIMAL_SCALE } from '../../script/values.ts';
import type { Caps } from '../input/caps.ts';
import { clockText } from '../menus/screen.ts';
import { classed, element, gauge, keep, part } from '../page.ts';
import type { Session } from '../session.ts';
import type { Words } from '../words.ts';
import { createCards } from './cards.ts';
import { createHints } from './hints.ts';
import { createMeter } from './meter.ts';
import { createToasts } from './toasts.ts';

function showCounters(words: Words, { presentation }: Content, { data, state }: Game): void {
  const { progress } = state.story;
  const valueOf = (of: string | number): string => {
    if (typeof of === 'string') return String(countOf(progress, of));
    const value = progress.globals[of] ?? null;
    return data.program.globals[of]!.type === 'decimal'
      ? String(Number(value) / DECIMAL_SCALE)
      : showValue(value, words.translate);
  };
  const shown = presentation.counters
    .map((counter) => ({ ...counter, value: valueOf(counter.of) }))
    .filter(({ hideZero, value }) => !hideZero || (value !== '0' && value !== ''));
  keep('counters', shown.length > 0 ? JSON.stringify(shown) : '', () =>
    shown.map(({ of, icon, label, value }) => {
      const { name } = typeof of === 'string' ? data.items.get(of)! : data.program.globals[of]!;
      const own = typeof of === 'string' ? words.say(data.items.get(of)!.label) : '';
      const written = words.plain(label) || (icon ? '' : own);
      const counter = element(
        'div',
        ...words.icon(icon, written ? '' : own),
        ...(written ? [element('span', written)] : []),
        element('b', value),
      );
      counter.dataset['counter'] = name;
      return counter;
    }),
  );
}

function showEquipped(words: Words, caps: Caps, { data, state }: Game): void {
  const { progress } = state.story;
  const item = data.items.get(progress.equipped);
  const count = countOf(progress, progress.equipped);
  keep('equipped', item ? `${item.name} ${count}` : '', () => {
    const { sprite, label, most } = item!;
    const look = sprite ? words.icon(sprite, words.say(label)) : [words.say(label)];
    return [caps.of('item'), ...look, ...(most > 1 ? [element('b', String(count))] : [])];
  });
}

function showSurvival({ fill }: Words, { state, battle }: Game): void {
  const { survival } = state.battle;
  if (survival === undefined || survival.over) return keep('survival', '', () => []);
  const { level, experience, ticks } = survival;
  const time = clockText(battle.arena.survival!.limitTicks - ticks);
  keep('survival', `${time} ${level} ${experience}`, () => [
    element('span', ...fill(WORDS.level, { level })),
    classed('clock', 'span', time),
    gauge(experience / experienceNeeded(battle.rules.survival, level)),
  ]);
}

function showBoss({ say }: Words, { state }: Game): void {
  const bar = state.story.scenery.bossBar;
  const boss = bar && findEntity(state.battle, bar.id);
  const shown =
    boss !== undefined && boss.hp > 0 && state.story.message === undefined && state.phase === 'playing';
  keep('boss', shown ? `${boss.id} ${say(bar!.label)}` : '', () => [
    element('span', say(bar!.label)),
    classed('gauge', 'div'),
  ]);
  // The bar itself stays, so that it can drain and not jump.
  if (shown) part('boss').style.setProperty('--full', `${(100 * boss.hp) / boss.maxHp}%`);
}

/** Gives a function that brings it up to date. */
export function createHud(session: Session, words: Words, caps: Caps): () => void {
  const parts = [
    createCards(session, words),
    createHints(session, words, caps),
    createToasts(session, words),
    createMeter(session),
  ];
  return () => {
    const { game } = session.timeline;
    const { phase, story } = game.state;
    const hud = part('hud');
    const hidden = phase === 'title' || story.fade.amount > 0;
    if (hud.hidden !== hidden) hud.hidden = hidden;
    hud.classList.toggle('side', game.battle.arena.side);
    showCounters(words, session.content, game);
    showEquipped(words, caps, game);
    showSurvival(words, game);
    showBoss(words, game);
    for (const show of parts) show();
  };
}
