import type { Value } from '../../script/values.ts';
import type { Story } from '../story.ts';

export function menuTexts(_story: Story): Value[] {
  return [];
}
