// The IndexedDB database: one table of entries, by id.

import { t } from "../ui/words.js";

const NAME = "takegaki";
const TABLE = "entries";
/** Some browsers never answer when their storage is broken. */
const TIMEOUT_MS = 15_000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    setTimeout(() => reject(new Error(t("storage-silent"))), TIMEOUT_MS);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = request.result.onclose = disconnect;
      resolve(request.result);
    };
  });
}

/** The next transaction connects afresh. Those under way still finish. */
export function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const on = (/** @type {IDBDatabase} */ database) => database.transaction(TABLE, mode, { durability: "strict" });
  const database = await (connection ??= connect());
  try {
    return on(database);
  } catch {
    // The connection may have been closed meanwhile, as Safari does to a page in the background.
    return on(await (connection = connect()));
  }
}

/**
 * Resolves once all is on disk. `work` may wait only for its own requests, or the transaction ends under it.
 * @template T
 * @param {IDBTransactionMode} mode @param {(table: IDBObjectStore) => Promise<T>} work
 */
export async function transact(mode, work) {
  const transaction = await begin(mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([work(transaction.objectStore(TABLE)), ended]);
  return result;
}
