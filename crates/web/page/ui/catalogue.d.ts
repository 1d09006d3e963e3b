// The types of catalogue.js, which `crates/web/src/catalogue.rs` compiles from the Fluent catalogue.

export type Pattern =
  | string
  | Pattern[]
  | { message: string }
  | { variable: string }
  | { number: string }
  | { select: string; variants: [key: string | number, Pattern][]; default: number };

export const language: string;
export const messages: Record<string, Pattern>;
