// One server and one browser for all the cases. Each case is a new visitor, with empty storage.

import { after, test } from "node:test";
import { SITE, launch } from "./harness.js";

const { visit, stop } = await launch();
after(stop);

/** The site differs from the server only in its engine and its cache, so most cases need not run on both. */
const isBrief = !!SITE && !process.env.EVERY_CASE;

/** Options for a case that always runs on the site too. */
export const FOR_SITE = { isForSite: true };

/** `options` are Playwright's for a context, `skip` and `isForSite`. */
export function scenario(name, options, use) {
  const { skip, isForSite, ...context } = options;
  if (isForSite || !isBrief) test(name, { skip }, () => visit(context, use));
}

export { visit };
