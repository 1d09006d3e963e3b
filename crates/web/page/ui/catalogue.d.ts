// The types of catalogue.js, which `crates/web/src/catalogue.rs` compiles from the English catalogues.
// Each other language has its `messages` in catalogue.TAG.js.

export type Pattern =
  | string
  | Pattern[]
  | { message: string }
  | { variable: string }
  | { number: string }
  | { select: string; variants: [key: string | number, Pattern][]; default: number };

/** Each language's tag, and what it calls itself. */
export const languages: [tag: string, name: string][];
export const messages: Record<string, Pattern>;
