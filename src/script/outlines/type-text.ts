// Writes a type as text and reads it back, so that plain data can name one.

import type { Compilation } from '../compile/scope.ts';
import { basicType, listOf, type Type } from '../types.ts';

/** A game's own type is marked, because it may have the name of one of the engine's. */
export function encodeType(type: Type): string {
  if (type.kind === 'list') return `[${encodeType(type.element)}`;
  return type.kind === 'basic' ? type.name : `@${type.name}`;
}

export function decodeType(compilation: Compilation, text: string): Type {
  if (text.startsWith('[')) return listOf(decodeType(compilation, text.slice(1)));
  if (!text.startsWith('@')) return basicType(text);
  return (compilation.game.types.get(text.slice(1)) ?? compilation.library.types.get(text.slice(1)))!;
}
