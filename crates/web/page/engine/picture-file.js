// Pictures and PDFs on their way to the engine.

import { t } from "../ui/words.js";
import { ask, base64Of } from "./client.js";

/** @import { Scan } from "./types.js" */

const MAX_MEGABYTES = 30;
/** The bounds of the longer side of a picture that the browser converts. */
const SIDES = { least: 1200, most: 3000 };
/** How the kinds that the engine decodes begin. */
const DECODED = /^(\x89PNG|\xff\xd8\xff|RIFF....WEBP|%PDF-)/s;

/** @param {Blob} file */
async function isDecoded(file) {
  return DECODED.test(String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer())));
}

/** Whether a file is a picture or a PDF, of any kind. @param {File} file */
export async function isPicture(file) {
  return file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name) || isDecoded(file);
}

/**
 * The first page of a file that has a board, and the bytes to send for any other.
 * @param {File} file @param {AbortSignal} signal
 * @returns {Promise<{base64: string, reply: Scan | {exact: string}}>}
 */
export async function scanFile(file, signal) {
  const isTooLarge = file.size > MAX_MEGABYTES * 1e6;
  /** @param {Blob} blob */
  async function send(blob) {
    if (blob.size > MAX_MEGABYTES * 1e6) throw new Error(t("file-too-large", { megabytes: MAX_MEGABYTES }));
    const base64 = await base64Of(blob);
    return { base64, reply: await ask("scan", { base64 }, { signal }) };
  }
  try {
    return await send(file);
  } catch (error) {
    if (signal.aborted || (!isTooLarge && (await isDecoded(file)))) throw error;
    return send(await asPng(file).catch(() => Promise.reject(error)));
  }
}

/** Browsers decode more kinds than the engine does, such as AVIF, and on an iPhone HEIC. @param {Blob} file */
async function asPng(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const side = Math.max(image.width, image.height);
  const scale = Math.min(file.type === "image/svg+xml" ? Math.max(SIDES.least / side, 2) : 1, SIDES.most / side);
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
