import type { Story } from '../story.ts';

export function updatePictures(_story: Story): void {}
