// A script as it was written. A part that could not be read is `broken`, and has been reported.

import type { At } from '../source.ts';

export interface Name extends At {
  readonly text: string;
  /** Folded. It is '' where a name was missing. */
  readonly key: string;
}

export interface Call {
  readonly name: Name;
  readonly args: readonly { readonly label: Name | undefined; readonly value: Expression }[];
  /** Its line has a mistake, so some arguments may be lost. */
  readonly broken: boolean;
}

export type Expression = { readonly at: At } & (
  | { readonly kind: 'int' | 'decimal'; readonly value: number }
  | { readonly kind: 'bool'; readonly value: boolean }
  | { readonly kind: 'text'; readonly source: string; readonly values: readonly Expression[] }
  | { readonly kind: 'name'; readonly name: Name }
  | { readonly kind: 'call'; readonly call: Call }
  | { readonly kind: 'field'; readonly of: Expression; readonly name: Name }
  | { readonly kind: 'not' | 'minus'; readonly of: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'broken' }
);

/** A variable or a parameter. */
export interface Binding {
  readonly name: Name;
  readonly type: Name | undefined;
  readonly value: Expression | undefined;
}

export type Block = readonly Statement[];

export interface Option {
  readonly at: At;
  /** A `cancel` may have none, and is then not listed. */
  readonly text: Expression | undefined;
  readonly when: Expression | undefined;
  readonly cancels: boolean;
  readonly body: Block;
}

export type Statement = { readonly at: At } & (
  | { readonly kind: 'let'; readonly binding: Binding }
  | {
      readonly kind: 'assign';
      readonly target: Expression;
      /** What comes before the =, if anything. */
      readonly operator: string;
      readonly value: Expression;
    }
  | { readonly kind: 'command'; readonly call: Call }
  | {
      readonly kind: 'if';
      readonly arms: readonly { readonly test: Expression | undefined; readonly body: Block }[];
    }
  | { readonly kind: 'while'; readonly test: Expression; readonly body: Block }
  | { readonly kind: 'repeat'; readonly count: Expression | undefined; readonly body: Block }
  | {
      readonly kind: 'for';
      readonly name: Name;
      readonly from: Expression;
      readonly to: Expression;
      readonly by: Expression | undefined;
      readonly body: Block;
    }
  | { readonly kind: 'each'; readonly name: Name; readonly list: Expression; readonly body: Block }
  | { readonly kind: 'break' | 'continue' }
  | { readonly kind: 'return'; readonly value: Expression | undefined }
  | { readonly kind: 'until'; readonly test: Expression }
  | { readonly kind: 'together' | 'do'; readonly body: Block }
  | { readonly kind: 'route'; readonly who: Expression | undefined; readonly body: Block }
  | { readonly kind: 'choose'; readonly call: Call; readonly options: readonly Option[] }
);

export interface HandlerSyntax {
  readonly kind: 'on';
  readonly trigger: Name;
  readonly argument: Expression | undefined;
  readonly body: Block;
}

/** A line of an event, outside its handlers. */
export type Member =
  | HandlerSyntax
  | { readonly kind: 'var' | 'temp'; readonly binding: Binding }
  | { readonly kind: 'page'; readonly at: At; readonly when: Expression | undefined }
  | { readonly kind: 'route'; readonly at: At; readonly body: Block }
  | {
      readonly kind: 'setting';
      readonly name: Name;
      /** The value followed the word `when`. */
      readonly when: boolean;
      readonly value: Expression | undefined;
    };

export interface CommonSyntax {
  readonly kind: 'common';
  readonly name: Name;
  readonly parameters: readonly Binding[];
  readonly returns: Name | undefined;
  readonly body: Block;
}

export interface ClassSyntax {
  readonly kind: 'event' | 'enemy';
  readonly name: Name;
  readonly parameters: readonly Binding[];
  readonly members: readonly Member[];
}

export type Declaration =
  { readonly kind: 'global'; readonly binding: Binding } | CommonSyntax | ClassSyntax | HandlerSyntax;
