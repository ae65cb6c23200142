// Shows a game's own panels, and lays them out again whenever they or anything around them changes.

import { isPauseMenuOpen } from '../../events/menus/pause-menu.ts';
import { HEARTS_MARGIN_PX, heartScale, heartsSize } from '../../view/heart-layout.ts';
import type { Box } from '../fitting/free-spot.ts';
import { layOutPanels } from '../hud/panel-layout.ts';
import { createPanelView, type PanelView } from '../hud/panel-view.ts';
import { element } from '../page/elements.ts';
import { elementById, listen, owned, type Page } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import type { Session } from '../session.ts';
import type { GameWindow, WindowContext } from './game-window.ts';

function heartsBox(page: Page, { content, timeline }: Session): Box[] {
  if (!content.catalogue.settings.hearts) return [];
  const { hero, camera } = timeline.game.state.battle;
  const canvas = page.root.querySelector<HTMLCanvasElement>('#screen > canvas')!;
  const { left, top } = canvas.getBoundingClientRect();
  const scale = heartScale(canvas.width / camera.widthPx) / devicePixelRatio;
  const { width, height } = heartsSize(hero.maxHp);
  const [right, bottom] = [
    left + (HEARTS_MARGIN_PX + width) * scale,
    top + (HEARTS_MARGIN_PX + height) * scale,
  ];
  return [{ left, top, right, bottom }];
}

/** Calls `layOut` when anything that panels keep clear of may have moved. */
function watchSurroundings(page: Page, container: HTMLElement, layOut: () => void): void {
  const observer = new MutationObserver((records) => {
    if (records.some(({ target }) => !container.contains(target))) layOut();
  });
  owned(page, observer).observe(elementById(page, 'screen'), {
    childList: true,
    subtree: true,
    attributeFilter: ['hidden', 'data-fit'],
  });
  observer.observe(page.body, { attributeFilter: ['style', 'class', 'data-device'] });
  listen(page, 'resize', layOut);
  document.fonts.addEventListener('loadingdone', layOut, { signal: page.signal });
  listen(page, 'animationend', layOut);
}

export function createPanels(context: WindowContext): GameWindow {
  const { page, session } = context;
  const container = Object.assign(element('div'), { id: 'panels' });
  elementById(page, 'hud').after(container);
  let views: PanelView[] = [];
  let shownMaxHp = 0;
  const layOut = (): void => {
    if (container.getClientRects().length === 0) return;
    layOutPanels(page, views, heartsBox(page, session), isPauseMenuOpen(session.timeline.game.story));
  };
  const sizes = owned(page, new ResizeObserver(layOut));
  let isWatching = false;

  return {
    show() {
      const { story, battle } = session.timeline.game.state;
      let hasMoved = battle.hero.maxHp !== shownMaxHp;
      shownMaxHp = battle.hero.maxHp;
      // Everything is built again when the language, the keys or the game's files change.
      renderPart(page, 'panels', story.panels.map(({ name }) => name).join(), () => {
        views = story.panels.map(({ name }) => createPanelView(context, name));
        sizes.disconnect();
        for (const { body } of views) sizes.observe(body);
        if (!isWatching) watchSurroundings(page, container, layOut);
        isWatching = true;
        return views.map(({ node }) => node);
      });
      for (const [index, panel] of story.panels.entries()) hasMoved = views[index]!.show(panel) || hasMoved;
      if (hasMoved && views.length > 0) layOut();
    },
  };
}
