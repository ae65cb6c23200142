// The screen of each game state, the survival clock and the hint of the keys. They are DOM, so that
// screen readers can follow them.

import { experienceNeeded } from '../combat/survival.ts';
import { WORDS } from '../content/interface-text.ts';
import { isUsable } from '../events/inventory.ts';
import { holdsHero } from '../events/state.ts';
import type { Game } from '../game/game.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { element, gauge, keep, menu, part, type Contents } from './page.ts';
import type { Words } from './words.ts';

const HINT_TICKS = 8 * TICKS_PER_SECOND;

/** One of the engine's texts, and the key that it is about. */
type Hint = readonly [source: string, key: string];

const SAVES: Hint = [WORDS.showsSaves, 'M'];

function keys({ fill, plain, say }: Words, { data, state }: Game, ...hints: readonly Hint[]): Contents {
  const item = say(data.items.get(state.story.progress.equipped)?.label ?? null);
  return hints.flatMap(([source, key], n) => [
    n === 0 ? '' : ' · ',
    element('span', ...fill(source, { key: plain(key), item })),
  ]);
}

function controlsOf({ battle: { arena, heroSpec }, state }: Game): Hint[] {
  const { equipped, items } = state.story.progress;
  const hints: Hint[] = [
    [WORDS.walk, WORDS.arrows],
    [WORDS.swings, 'Z'],
  ];
  if (arena.side) hints.push([WORDS.jumps, 'X']);
  if (equipped !== '') hints.push([WORDS.usesItem, 'C']);
  else if (heroSpec.weapon >= 0 && !arena.survival) hints.push([WORDS.shoots, 'C']);
  if (arena.survival) hints.push([WORDS.startsAgain, 'R']);
  if (items.length > 0 && state.phase !== 'paused') hints.push([WORDS.inventory, 'Esc']);
  return hints;
}

export function clockText(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function inventory(words: Words, game: Game): Contents {
  const { data, state, story } = game;
  const { items, equipped } = state.story.progress;
  const marked = Math.min(state.marked, items.length - 1);
  const { name } = items[marked]!;
  const entries = items.map((item) => {
    const { sprite, label, most } = data.items.get(item.name)!;
    const key = item.name === equipped ? [element('kbd', 'C')] : [];
    return [
      ...words.icon(sprite),
      element('span', words.say(label)),
      ...key,
      element('b', most > 1 ? `×${item.count}` : ''),
    ];
  });
  const usable: Hint[] =
    isUsable(story, name) && !holdsHero(state.story)
      ? [
          [WORDS.usesIt, 'Z'],
          [WORDS.holdsIt, 'C'],
        ]
      : [];
  return [
    Object.assign(menu(entries, marked), { className: 'items' }),
    element('p', words.say(data.items.get(name)!.text) || '\u00a0'),
    element('p', ...keys(words, game, [WORDS.choose, WORDS.arrows], ...usable, SAVES, [WORDS.goesOn, 'Esc'])),
  ];
}

function bannerOf(words: Words, game: Game): Contents {
  const { fill, plain } = words;
  const { phase, battle, story } = game.state;
  const { survival, kills } = battle;
  const screen = (heading: Contents, ...lines: readonly Contents[]): Contents => [
    element('h1', ...heading),
    ...lines.map((line) => element('p', ...line)),
  ];
  const enter = (source: string): Contents => keys(words, game, [source, 'Enter']);
  const score = survival
    ? [fill(WORDS.score, { time: clockText(survival.ticks), level: survival.level, kills })]
    : [];
  if (phase === 'title') return screen([words.title()], keys(words, game, [WORDS.starts, 'Enter'], SAVES));
  if (phase === 'paused' && story.progress.items.length > 0)
    return [...screen(fill(WORDS.paused)), ...inventory(words, game)];
  if (phase === 'paused')
    return screen(
      fill(WORDS.paused),
      keys(words, game, [WORDS.goesOn, 'Esc'], SAVES),
      keys(words, game, ...controlsOf(game)),
    );
  if (phase === 'gameover') return screen(fill(WORDS.gameOver), ...score, enter(WORDS.triesAgain));
  if (phase === 'clear') return screen(fill(WORDS.clear), ...score, enter(WORDS.playsAgain));
  if (phase === 'playing') return screen(fill(WORDS.paused), fill(WORDS.click));
  const { offer, marked, level } = survival!;
  const cards = offer
    .map((index) => game.data.rules.survival.upgrades[index]!)
    .map(({ label, text }) => [element('strong', plain(label)), plain(text)]);
  return [
    ...screen(fill(WORDS.level, { level })),
    menu(cards, marked),
    element('p', ...keys(words, game, [WORDS.choose, WORDS.arrows], [WORDS.takesIt, 'Enter'])),
  ];
}

function showSurvival({ fill }: Words, { state, battle }: Game): void {
  const { survival } = state.battle;
  if (survival === undefined || survival.over || state.phase === 'title')
    return keep('survival', '', () => []);
  const { level, experience, ticks } = survival;
  const time = clockText(battle.arena.survival!.limitTicks - ticks);
  keep('survival', `${time} ${level} ${experience}`, () => [
    element('span', ...fill(WORDS.level, { level })),
    element('span', time),
    gauge(experience / experienceNeeded(battle.rules.survival, level)),
  ]);
}

/** Gives a function that brings the page up to date with a game. `away` means that its window is not in front. */
export function createInterface(words: Words): (game: Game, away: boolean) => void {
  // The keys are shown for a while whenever there is a set that the player has not been shown.
  const shownFor = new Map<string, number>();
  let lastTick = 0;
  return (game, away) => {
    const { phase, tick, battle, marked, story } = game.state;
    const { survival } = battle;
    const banner =
      phase === 'playing' && !away
        ? ''
        : JSON.stringify([
            phase,
            survival?.level,
            survival?.offer,
            survival?.marked,
            marked,
            story.progress.equipped,
            story.progress.items,
          ]);
    keep('banner', banner, () => bannerOf(words, game));
    part('banner').className = phase;
    showSurvival(words, game);

    const controls = controlsOf(game);
    const hint = controls.join();
    const free = banner === '' && !holdsHero(story) && story.scenery.bossBar === undefined;
    if (free)
      shownFor.set(hint, (shownFor.get(hint) ?? 0) + Math.min(TICKS_PER_SECOND, Math.abs(tick - lastTick)));
    lastTick = tick;
    part('controls').className = game.battle.arena.side ? 'side' : '';
    keep('controls', free && shownFor.get(hint)! < HINT_TICKS ? hint + story.progress.equipped : '', () =>
      keys(words, game, ...controls),
    );
  };
}
