import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { files: ["crates/*/src/**", "crates/web/page/**", "crates/wasm/site/**"], languageOptions: { globals: globals.browser } },
  { files: ["crates/*/tests/**", "crates/bench/**"], languageOptions: { globals: globals.node } },
  // These also hold functions that run in the page.
  { files: ["crates/web/tests/browser/**", "crates/bench/**"], languageOptions: { globals: globals.browser } },
];
