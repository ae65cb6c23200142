export interface ShownPanel {
  readonly name: string;
}
