// The syntax tree. A node is `broken` if it could not be parsed, and its error has already been reported.

import type { SourcePosition } from '../source.ts';

export interface Name extends SourcePosition {
  readonly text: string;
  /** The folded name, or '' if the name was missing. */
  readonly key: string;
}

/** The lines of a script from `first` to `last`, both included. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export interface Call {
  readonly name: Name;
  readonly args: readonly { readonly label: Name | undefined; readonly value: Expression }[];
  /** Whether its line has a syntax error, in which case some arguments may be missing. */
  readonly broken: boolean;
}

/** `at` is the position that errors point to. `of` is the operand, or the value before a dot or an index. */
export type Expression = { readonly at: SourcePosition } & (
  | { readonly kind: 'int' | 'decimal'; readonly value: number }
  | { readonly kind: 'bool'; readonly value: boolean }
  | { readonly kind: 'text'; readonly source: string; readonly values: readonly Expression[] }
  | { readonly kind: 'name'; readonly name: Name }
  | { readonly kind: 'call'; readonly call: Call }
  | { readonly kind: 'field'; readonly of: Expression; readonly name: Name }
  | { readonly kind: 'index'; readonly of: Expression; readonly index: Expression }
  | { readonly kind: 'list'; readonly entries: readonly Expression[] }
  | { readonly kind: 'not' | 'minus'; readonly of: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'broken' }
);

/** A type's name, and how many times `list of` comes before it. */
export interface TypeSyntax extends Name {
  readonly lists: number;
}

/** The declaration of a variable or a parameter. */
export interface Binding {
  readonly name: Name;
  readonly type: TypeSyntax | undefined;
  readonly value: Expression | undefined;
}

export type Block = readonly Statement[];

/** An `option`, `cancel` or `timeout` line of a `choose` or a `menu`, with its body. */
export interface ChoiceOption {
  /** The line's first word and its arguments. */
  readonly call: Call;
  /** Present if the line stands for one option for each entry of a list. */
  readonly each: { readonly name: Name; readonly list: Expression } | undefined;
  readonly when: Expression | undefined;
  readonly body: Block;
}

export type Statement = { readonly at: SourcePosition } & (
  | { readonly kind: 'let'; readonly binding: Binding }
  | {
      readonly kind: 'assign';
      readonly target: Expression;
      /** The operator before the `=`, such as '+' for `+=`. It is '' for a plain assignment. */
      readonly operator: string;
      readonly value: Expression;
    }
  | { readonly kind: 'command'; readonly call: Call }
  | {
      readonly kind: 'if';
      /** The `if`, each `else if`, and the `else`, which has no `test`. */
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
  | { readonly kind: 'route'; readonly actor: Expression | undefined; readonly body: Block }
  | { readonly kind: 'choose'; readonly call: Call; readonly options: readonly ChoiceOption[] }
  /** A `row` or a `column` of a panel. */
  | { readonly kind: 'group'; readonly call: Call; readonly body: Block }
);

/** The statements of a handler or a page's route, and where they are. */
export interface BodySyntax {
  readonly body: Block;
  /** From the line that opens it to its `end`. */
  readonly lines: LineRange;
  /** The line of its first statement, or of its `end` if it has none. */
  readonly bodyLine: number;
}

export interface HandlerSyntax extends BodySyntax {
  readonly kind: 'on';
  readonly trigger: Name;
  readonly argument: Expression | undefined;
}

/** A direct child of an event: a handler, variable, page, route or page setting. */
export type EventMember =
  | HandlerSyntax
  | { readonly kind: 'var' | 'temp'; readonly binding: Binding }
  | { readonly kind: 'page'; readonly at: SourcePosition; readonly when: Expression | undefined }
  | ({ readonly kind: 'route'; readonly at: SourcePosition } & BodySyntax)
  | {
      readonly kind: 'setting';
      readonly name: Name;
      /** Whether the value came after the word `when`. */
      readonly when: boolean;
      readonly value: Expression | undefined;
    };

/** The declaration of a common event, which is the language's function. */
export interface CommonSyntax {
  readonly kind: 'common';
  readonly name: Name;
  readonly parameters: readonly Binding[];
  readonly returns: TypeSyntax | undefined;
  readonly body: Block;
  /** The line of its first statement, or of its `end` if it has none. */
  readonly bodyLine: number;
}

/** The declaration of a class of events. Its parameters are the properties that are set in Tiled. */
export interface ClassSyntax {
  readonly kind: 'event' | 'enemy';
  readonly name: Name;
  readonly parameters: readonly Binding[];
  /** The class that follows `extends`. */
  readonly parent: Name | undefined;
  readonly members: readonly EventMember[];
}

export interface RecordSyntax {
  readonly kind: 'record';
  readonly name: Name;
  readonly parameters: readonly Binding[];
}

export interface TableSyntax {
  readonly kind: 'table';
  readonly name: Name;
  readonly parameters: readonly Binding[];
  readonly isSaved: boolean;
  /** The file's path as it is written, or '' if the line has a syntax error. */
  readonly file: string;
  /** The name of the file's encoding as it is written, or ''. */
  readonly encoding: string;
}

export interface PanelSyntax {
  readonly kind: 'panel';
  readonly name: Name;
  /** The word `panel`, with the place after `at` and the other arguments. */
  readonly call: Call;
  readonly when: Expression | undefined;
  readonly body: Block;
}

/** A top-level part of an .event file. */
export type Declaration =
  | { readonly kind: 'global' | 'stat'; readonly binding: Binding }
  | CommonSyntax
  | ClassSyntax
  | HandlerSyntax
  | RecordSyntax
  | TableSyntax
  | PanelSyntax;
