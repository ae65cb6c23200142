// The screen of each game state, the survival clock and the hint of the keys. They are DOM, so that
// screen readers can follow them.

import { experienceNeeded } from '../combat/survival.ts';
import type { Game } from '../game/game.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { element, part } from './page.ts';

const HINT_TICKS = 8 * TICKS_PER_SECOND;

type Contents = readonly (string | Node)[];

/** Builds a part of the page again only when its `key` changes. An empty key hides it. */
function keep(id: string, key: string, build: () => Contents): void {
  const target = part(id);
  if (target.dataset['key'] === key) return;
  target.dataset['key'] = key;
  target.hidden = key === '';
  target.replaceChildren(...(key === '' ? [] : build()));
}

/** Pairs of a key and what it does. */
function keys(...pairs: readonly (readonly [string, string])[]): Contents {
  return pairs.flatMap(([key, does], n) => [n === 0 ? '' : ' · ', element('kbd', key), ` ${does}`]);
}

function controlsOf({ battle: { arena, heroSpec } }: Game): [string, string][] {
  const pairs: [string, string][] = [
    ['Arrows', 'walk'],
    ['Z', 'swings'],
  ];
  if (arena.side) pairs.push(['X', 'jumps']);
  if (arena.survival) pairs.push(['R', 'starts again']);
  else if (heroSpec.weapon >= 0) pairs.push(['C', 'shoots']);
  return pairs;
}

function clockText(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function upgradeCards({ state, data }: Game): HTMLElement {
  const { offer, marked } = state.battle.survival!;
  const cards = offer.map((index, n) => {
    const { label, text } = data.rules.survival.upgrades[index]!;
    return Object.assign(element('li', element('strong', label), text), {
      role: 'option',
      ariaSelected: String(n === marked),
    });
  });
  return Object.assign(element('ul', ...cards), { role: 'listbox' });
}

function bannerOf(game: Game, title: string): Contents {
  const { phase, battle } = game.state;
  const { survival, kills } = battle;
  const screen = (heading: string, ...lines: readonly Contents[]): Contents => [
    element('h1', heading),
    ...lines.map((line) => element('p', ...line)),
  ];
  const score = survival
    ? [[`${clockText(survival.ticks)} survived · level ${survival.level} · ${kills} defeated`]]
    : [];
  if (phase === 'title') return screen(title, keys(['Enter', 'starts']));
  if (phase === 'paused') return screen('Paused', keys(['Esc', 'goes on']), keys(...controlsOf(game)));
  if (phase === 'gameover') return screen('Game over', ...score, keys(['Enter', 'tries again']));
  if (phase === 'clear') return screen('Clear!', ...score, keys(['Enter', 'plays again']));
  if (phase === 'playing') return screen('Paused', ['Click to go on']);
  return [
    element('h1', `Level ${survival!.level}`),
    upgradeCards(game),
    element('p', ...keys(['Arrows', 'choose'], ['Enter', 'takes it'])),
  ];
}

function showSurvival({ state, battle }: Game): void {
  const { survival } = state.battle;
  if (survival === undefined || state.phase === 'title') return keep('survival', '', () => []);
  const time = clockText(battle.arena.survival!.limitTicks - survival.ticks);
  keep('survival', `${time} ${survival.level} ${survival.experience}`, () => {
    const gauge = Object.assign(element('div'), { className: 'gauge' });
    gauge.style.setProperty(
      '--full',
      `${(100 * survival.experience) / experienceNeeded(battle.rules.survival, survival.level)}%`,
    );
    return [element('span', `Level ${survival.level}`), element('span', time), gauge];
  });
}

/** Gives a function that brings the page up to date with a game. `away` means that its window is not in front. */
export function createInterface(title: string): (game: Game, away: boolean) => void {
  // The keys are shown for a while whenever a map has a set that the player has not been shown.
  const shownFrom = new Map<string, number>();
  return (game, away) => {
    const { phase, tick, battle } = game.state;
    const { survival } = battle;
    const banner = phase === 'playing' && !away ? '' : `${phase} ${survival?.level} ${survival?.marked}`;
    keep('banner', banner, () => bannerOf(game, title));
    part('banner').className = phase;
    showSurvival(game);

    const controls = controlsOf(game);
    const hint = controls.join();
    part('controls').className = game.battle.arena.side ? 'side' : '';
    if (phase === 'playing' && !shownFrom.has(hint)) shownFrom.set(hint, tick);
    keep('controls', banner === '' && tick < shownFrom.get(hint)! + HINT_TICKS ? hint : '', () =>
      keys(...controls),
    );
  };
}
