// Workers that each answer one request at a time, so that ending one cancels nothing else.

import { t } from "../ui/words.js";

/** @typedef {{request: string, resolve: (reply: string) => void, reject: (error: unknown) => void}} Job */

const MAX_WORKERS = 3;

export class Pool {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** Each worker, with its job if it has one. @type {Map<Worker, Job | undefined>} */
  #workers = new Map();
  /** @type {Set<Job>} */
  #waiting = new Set();

  /** @param {string} address Of a WebAssembly module, which is fetched on first use. */
  constructor(address) {
    this.address = address;
  }

  /** @param {string} request @param {AbortSignal} [signal] @returns {Promise<string>} */
  send(request, signal) {
    return new Promise((resolve, reject) => {
      const job = { request, resolve, reject };
      signal?.addEventListener("abort", () => this.#drop(job, signal.reason));
      this.#waiting.add(job);
      this.#advance();
    });
  }

  async #advance() {
    const module = await (this.#module ??= compile(this.address)).catch((error) => {
      this.#module = undefined;
      for (const job of this.#waiting) job.reject(error);
      this.#waiting.clear();
    });
    if (!module) return;
    for (const job of this.#waiting) {
      const worker = this.#idle(module);
      if (!worker) return;
      this.#waiting.delete(job);
      this.#workers.set(worker, job);
      worker.postMessage(job.request);
    }
    // With one ready, the request after a cancelled one does not wait for a worker to start.
    this.#idle(module);
  }

  /** A worker with no job, started if need be. @param {WebAssembly.Module} module */
  #idle(module) {
    for (const [worker, job] of this.#workers) if (!job) return worker;
    if (this.#workers.size === MAX_WORKERS) return undefined;
    const worker = new Worker(import.meta.resolve("./worker.js"), { type: "module" });
    worker.postMessage(module);
    worker.onmessage = ({ data }) => {
      const job = this.#workers.get(worker);
      if (!job) return;
      this.#workers.set(worker, undefined);
      job.resolve(data);
      this.#advance();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      const job = this.#workers.get(worker);
      if (job) this.#drop(job, new Error(t("engine-failed")));
      else this.#end(worker);
    };
    this.#workers.set(worker, undefined);
    return worker;
  }

  /** @param {Job} job @param {unknown} reason */
  #drop(job, reason) {
    this.#waiting.delete(job);
    job.reject(reason);
    const [worker] = [...this.#workers].find(([, running]) => running === job) ?? [];
    if (worker) this.#end(worker);
    if (this.#waiting.size) this.#advance();
  }

  /** @param {Worker} worker */
  #end(worker) {
    worker.terminate();
    this.#workers.delete(worker);
  }
}

/** Not streamed, since that needs a host that knows the media type. @param {string} address */
async function compile(address) {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(t("engine-not-loaded"));
  return WebAssembly.compile(await response.arrayBuffer());
}
