// One server and one browser for all the cases. Each case is a new visitor, with empty storage.

import { after, test } from "node:test";
import { launch } from "./harness.js";

const { visit, stop } = await launch();
after(stop);

/** `options` are Playwright's for a context, and `skip`. */
export function scenario(name, options, use) {
  const { skip, ...context } = options;
  test(name, { skip }, () => visit(context, use));
}

export { visit };
