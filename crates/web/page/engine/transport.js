// Carries requests to `takegaki play`. The static site has its own version of this file.

import { t } from "../ui/words.js";

/**
 * Aborting closes the connection, which the server takes as the order to stop.
 * @param {string} op
 * @param {string} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(op, request, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const route = op === "draw" || op === "scan" ? `/engine/${op}` : "/engine";
    const response = await fetch(route, { method: "POST", headers, body: request, signal });
    return await response.text();
  } catch (cause) {
    throw new Error(t("engine-silent"), { cause });
  }
}

/** Only the static site can be installed, and so be shared to. @returns {Promise<string | File | undefined>} */
export const takeShared = async () => undefined;
