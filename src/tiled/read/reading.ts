import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { createBudget, type Budget } from '../limits.ts';
import type { Property, TiledImage } from '../model.ts';
import { placeOf, subjectOf, type Element } from '../parse/element.ts';
import { quote, report } from '../report.ts';

/** What one call of `readMap` or `readWorld` has found so far. */
export interface Reading {
  readonly diagnostics: Diagnostic[];
  readonly budget: Budget;
  /** The file that each element names. It is absent when it could not be read, which has been reported. */
  readonly documents: Map<Element, Element>;
  readonly images: Map<Element, TiledImage>;
  /** The project's classes and enums, by their names in lower case. */
  readonly customTypes: Map<string, CustomType[]>;
}

export interface CustomType {
  readonly element: Element;
  readonly name: string;
  /** What a class may be given to. Tiled 1.8 does not say. */
  readonly uses: ReadonlySet<string> | undefined;
  /** An enum's values, or `undefined` for a class. */
  readonly choices: ReadonlySet<string> | undefined;
  /** A class is read when it is first used. `size` counts its nested members too. */
  defaults: { readonly properties: readonly Property[]; readonly size: number } | 'unread' | 'being read';
}

export function createReading(): Reading {
  return {
    diagnostics: [],
    budget: createBudget(),
    documents: new Map(),
    images: new Map(),
    customTypes: new Map(),
  };
}

/** Reports an error, at the line of `attribute` if one is given. */
export function fail(reading: Reading, element: Element, message: string, attribute = ''): void {
  report(reading.diagnostics, error(placeOf(element, attribute), about(element, message)));
}

export function warn(reading: Reading, element: Element, message: string, attribute = ''): void {
  report(reading.diagnostics, warning(placeOf(element, attribute), about(element, message)));
}

export function about(element: Element, message: string): string {
  return `In ${subjectOf(element)}: ${message}`;
}

export function warnOfUnknownChildren(reading: Reading, element: Element, known: readonly string[]): void {
  const tags = new Set<string>();
  for (const child of element.children) {
    if (known.includes(child.tag) || tags.has(child.tag)) continue;
    tags.add(child.tag);
    warn(
      reading,
      child,
      `${quote(child.tag)} is not something that Tiled 1.12 saves here, so it is ignored. Remove it, or correct its name.`,
    );
  }
}
