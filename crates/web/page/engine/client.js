// The page's one way to the engine, be that the local server or WebAssembly in a worker.

import { language, t } from "../ui/words.js";
import { send } from "./transport.js";

/** @import { Operations } from "./types.js" */
/** @typedef {{signal?: AbortSignal}} Options */

const MAX_FILE_MEGABYTES = 5;

/**
 * Asks the engine. Aborting stops the work, and rejects with the signal's reason (an
 * "AbortError"). Any other rejection is a refusal or a failure to reach the engine, in plain words for people.
 * @template {keyof Operations} Op
 * @param {Op} op
 * @param {Operations[Op][0]} params
 * @param {Options} [options]
 * @returns {Promise<Operations[Op][1]>}
 */
export async function ask(op, params, { signal } = {}) {
  signal?.throwIfAborted();
  let reply;
  try {
    reply = JSON.parse(await send(op, JSON.stringify({ [op]: { ...params, language } }), signal));
  } catch (error) {
    reply = { error: error instanceof Error ? error.message : String(error) };
  }
  signal?.throwIfAborted();
  if ("error" in reply) throw new Error(reply.error);
  return reply;
}

/**
 * Reads a puzzle file. The engine gets its bytes, since it knows the encodings.
 * @param {Blob} file
 * @param {Options & {index?: number}} [options]
 */
export async function readFile(file, options = {}) {
  if (file.size > MAX_FILE_MEGABYTES * 1e6) {
    throw new Error(t("file-too-large", { megabytes: MAX_FILE_MEGABYTES }));
  }
  return ask("read", { base64: await base64Of(file), index: options.index }, options);
}

/** @param {Blob} file @returns {Promise<string>} */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * A picture of a puzzle, with its marks or its solution.
 * @param {Operations["draw"][0]} params
 * @param {Options} [options]
 */
export async function drawPicture(params, options) {
  const { base64, media_type: type } = await ask("draw", params, options);
  return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
}
