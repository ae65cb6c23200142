// Puts a game in each section of the page, and connects the buttons under it.

import { mount } from 'halfstep/player';

async function show(section: HTMLElement): Promise<void> {
  const status = section.querySelector('output')!;
  const pause = section.querySelector<HTMLButtonElement>('[name=pause]')!;
  const restart = section.querySelector<HTMLButtonElement>('[name=restart]')!;
  pause.disabled = restart.disabled = true;
  pause.textContent = 'Pause';
  try {
    const game = await mount(section.querySelector('.game')!, { url: section.dataset['url']! });
    game.on('signal', ({ name }) => (status.value = `Signal: ${name}`));
    game.on('end', ({ won }) => (status.value = won ? 'You won.' : 'You lost.'));

    let isPaused = false;
    pause.onclick = () => {
      isPaused = !isPaused;
      pause.textContent = isPaused ? 'Resume' : 'Pause';
      const { map, tick } = game.report();
      status.value = isPaused ? `Paused in ${map}, on tick ${tick}.` : '';
      if (isPaused) return game.pause();
      game.resume();
      game.focus();
    };
    restart.onclick = () => {
      game.destroy();
      void show(section);
    };
    status.value = '';
    pause.disabled = false;
  } catch (thrown) {
    status.value = String(thrown);
    restart.onclick = () => void show(section);
  }
  restart.disabled = false;
}

for (const section of document.querySelectorAll('section')) void show(section);
