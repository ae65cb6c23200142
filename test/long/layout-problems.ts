// Finds what a player could not see, read or tap on the page.

/**
 * Returns a sentence for each problem. It runs in the browser, so it uses nothing outside itself.
 *
 * `shows` lists selectors that must each match something visible. `mayScroll` selects the boxes that are
 * allowed to scroll. Such a box must show a scroll bar and its marked entry, and each of its entries is
 * scrolled to before it is checked.
 */
export function layoutProblems({ shows, mayScroll = 'none', safeArea = {} }) {
  const MIN_TAP_PX = 44;
  const MIN_FONT_PX = 16;
  const TAPPED = 'button, [role=option], [role=button], [role=slider], .stick';
  const PANELS =
    '#counters, #equipped, #survival, #boss, #place, #goal, #controls, #toasts > *, #notice, #recording, #dialogue > *';
  const problems = new Set();
  const boxOf = (node) => node.getBoundingClientRect();
  const isShown = (node) => node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const nameOf = (node) =>
    node.id || node.dataset.entry || node.dataset.button || node.textContent.slice(0, 24) || node.className;
  const report = (node, problem) => problems.add(`"${nameOf(node)}" ${problem}`);
  const contains = (outer, inner, slack = 1) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const ancestorsOf = (node) =>
    node.matches('body, dialog, #notice') || getComputedStyle(node).position === 'fixed'
      ? []
      : [node.parentElement, ...ancestorsOf(node.parentElement)];
  const clippersOf = (node) =>
    ancestorsOf(node).filter((box) => getComputedStyle(box).overflowY !== 'visible');
  const { top = 0, right = 0, bottom = 0, left = 0 } = safeArea;
  const view = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };

  // Only the frontmost screen is meant to be read. A notice is in front of them all.
  const front =
    [...document.querySelectorAll('dialog[open]')].at(-1) ??
    document.querySelector('#banner:not([hidden], .playing)') ??
    document.querySelector('#screen');
  const roots = [
    front,
    ...document.querySelectorAll(front.matches('#banner') ? '#notice, #touch, #recording' : '#notice'),
  ];
  if (front.matches('#screen')) roots.push(...document.querySelectorAll('#problem-bar button'));
  const nodes = roots.flatMap((root) => [root, ...root.querySelectorAll('*')]).filter(isShown);
  const textsOf = (node) =>
    [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
  const entries = nodes.filter((node) => node.matches(`${TAPPED}, ${PANELS}`));

  for (const selector of shows)
    if (![...document.querySelectorAll(selector)].some(isShown)) problems.add(`${selector} is not shown`);

  const scrolling = nodes.filter(
    (node) => getComputedStyle(node).overflowY === 'auto' && node.scrollHeight > node.clientHeight + 1,
  );
  for (const box of scrolling) {
    if (!box.matches(mayScroll)) report(box, `scrolls by ${box.scrollHeight - box.clientHeight} px`);
    if (!box.matches('.scrolls') || getComputedStyle(box).backgroundImage === 'none')
      report(box, 'has no scroll bar');
    const marked = box.querySelector('[aria-selected=true], :focus');
    if (marked && !contains(boxOf(box), boxOf(marked))) report(marked, 'is marked but out of view');
  }
  for (const box of nodes)
    if (box.matches('.scrolls') && !scrolling.includes(box)) report(box, 'has a needless scroll bar');
  const scrollTops = scrolling.map((box) => box.scrollTop);
  const isScrolledAway = (node) =>
    scrolling.some((box) => box.contains(node) && !overlap(boxOf(box), boxOf(node)));

  for (const [index, node] of entries.entries())
    for (const other of entries.slice(index + 1)) {
      const areApart = scrolling.some((box) => box.contains(node) !== box.contains(other));
      // The round touch controls have corners in common, and a scrolled entry is clipped where it leaves its box.
      if (
        node.contains(other) ||
        node.closest('#touch .right')?.contains(other) ||
        (areApart && !other.matches('#notice'))
      )
        continue;
      if (!isScrolledAway(node) && overlap(boxOf(node), boxOf(other)))
        report(node, `overlaps "${nameOf(other)}"`);
    }

  for (const node of entries) {
    if (node.closest(mayScroll)) node.scrollIntoView({ block: 'nearest' });
    const box = boxOf(node);
    if (!contains(view, box)) report(node, 'is out of view');
    else if (clippersOf(node).some((clipper) => !contains(boxOf(clipper), box))) report(node, 'is clipped');
    if (!node.matches(TAPPED)) continue;
    if (Math.min(box.width, box.height) < MIN_TAP_PX - 0.05) report(node, 'is too small to tap');
    for (const [across, down] of [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ]) {
      const hit = document.elementFromPoint(box.left + across * box.width, box.top + down * box.height);
      if (hit && !node.contains(hit) && !node.closest('#notice'))
        report(node, `is covered by "${nameOf(hit)}"`);
    }
  }

  for (const node of nodes)
    for (const text of textsOf(node)) {
      const fontPx = Number.parseFloat(getComputedStyle(node).fontSize);
      if (fontPx < MIN_FONT_PX) report(node, 'has small text');
      const range = new Range();
      // A space at the end of a line may hang outside its box, so only the words are measured.
      const wordBoxes = [...text.data.matchAll(/\S+/g)].map(({ 0: word, index }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return boxOf(range);
      });
      const owner = node.closest(`${TAPPED}, ${PANELS}`);
      const limits = node.closest(mayScroll)
        ? []
        : [
            view,
            ...[node, ...clippersOf(node)]
              .filter((box) => getComputedStyle(box).overflowY !== 'visible')
              .map(boxOf),
          ];
      // The font's box is taller than its letters, by a quarter of its size above and below.
      if (
        [...limits, ...(owner && !node.closest('.words') ? [boxOf(owner)] : [])].some((limit) =>
          wordBoxes.some((word) => !contains(limit, word, fontPx / 4)),
        )
      )
        report(node, 'has its text cut');
      for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]{2,12}/g)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) report(node, `breaks the word "${word}"`);
      }
    }

  for (const [index, box] of scrolling.entries()) box.scrollTop = scrollTops[index];
  return [...problems];
}
