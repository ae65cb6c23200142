import type { Value } from '../../script/values.ts';
import type { Story } from '../story.ts';

export function pictureTexts(_story: Story): Value[] {
  return [];
}
