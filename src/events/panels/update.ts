import type { Story } from '../story.ts';

export function updatePanels(_story: Story): void {}
