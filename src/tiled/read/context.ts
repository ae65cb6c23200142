// The state of one read, and the functions that report errors and warnings about an element.

import type { ZSTDDecoder } from 'zstddec';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { createBudget, type Budget } from '../limits.ts';
import type { MapObject, Property, TiledImage } from '../model.ts';
import { placeOfAttribute, subjectOf, type Element } from '../parse/element.ts';
import type { ImageInfo } from '../parse/image-check.ts';
import { addDiagnostic, quote } from '../report.ts';

/**
 * What one call of `readMap` or `readWorld` has found so far. Maps share their parsed elements, so whatever is worked
 * out from an element is kept here, and never in a module.
 */
export interface ReadContext {
  readonly diagnostics: Diagnostic[];
  readonly budget: Budget;
  /**
   * The root of the file that each element refers to. There is no entry if that file could not be read, which
   * has been reported.
   */
  readonly documents: Map<Element, Element>;
  /** The image that each `image` element refers to. */
  readonly images: Map<Element, TiledImage>;
  /** Each image that a file holds as base64, or the end of a sentence that says why it cannot be drawn. */
  readonly embeddedImages: Map<Element, (ImageInfo & { readonly bytes: Uint8Array }) | string>;
  /** Each template by its root, so that it is read once however many instances it has. */
  readonly templates: Map<Element, TemplatedObject | undefined>;
  /** The project's classes and enums, by their names in lower case. */
  readonly customTypes: Map<string, CustomType[]>;
  /** The Zstandard decoder. It is loaded only for a map that has a layer in that format. */
  zstd?: ZSTDDecoder;
}

/** An object with its template applied, but nothing yet from its tile or class. */
export interface TemplatedObject {
  readonly object: MapObject;
  /** The template's object element, if the gid came from there and so refers to the template's tileset. */
  readonly gidFrom: Element | undefined;
}

/** A class or an enum from the Tiled project. */
export interface CustomType {
  readonly element: Element;
  readonly name: string;
  /**
   * What a class may be used for, or `undefined` in a project from Tiled 1.8, which does not
   * record this.
   */
  readonly useAs: ReadonlySet<string> | undefined;
  /** An enum's values, or `undefined` for a class. */
  readonly enumValues: ReadonlySet<string> | undefined;
  /** An enum's values in order, with any repeats, which gives each its number. */
  readonly enumList: readonly string[];
  /** The enum allows several values at once. */
  readonly isFlags: boolean;
  /** A class's members, which are read when the class is first used. `size` counts nested members too. */
  defaults: { readonly properties: readonly Property[]; readonly size: number } | 'unread' | 'being read';
}

export function createReadContext(): ReadContext {
  return {
    diagnostics: [],
    budget: createBudget(),
    documents: new Map(),
    images: new Map(),
    embeddedImages: new Map(),
    templates: new Map(),
    customTypes: new Map(),
  };
}

/** Reports an error, at the line of `attribute` if one is given. */
export function reportError(context: ReadContext, element: Element, message: string, attribute = ''): void {
  addDiagnostic(
    context.diagnostics,
    error(placeOfAttribute(element, attribute), withSubject(element, message)),
  );
}

export function reportWarning(context: ReadContext, element: Element, message: string, attribute = ''): void {
  addDiagnostic(
    context.diagnostics,
    warning(placeOfAttribute(element, attribute), withSubject(element, message)),
  );
}

/** Starts a message with a description of the element that it is about. */
export function withSubject(element: Element, message: string): string {
  return `In ${subjectOf(element)}: ${message}`;
}

export function warnAboutUnknownChildren(
  context: ReadContext,
  element: Element,
  known: readonly string[],
): void {
  const tags = new Set<string>();
  for (const child of element.children) {
    if (known.includes(child.tag) || tags.has(child.tag)) continue;
    tags.add(child.tag);
    reportWarning(
      context,
      child,
      `${quote(child.tag)} is not something that Tiled 1.12 saves here, so it is ignored. Remove it, or correct its name.`,
    );
  }
}
