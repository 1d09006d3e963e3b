// The page's one store, in IndexedDB. Nothing leaves it unless the user deletes it.
//
// A screen uses one of two things:
// - `ScreenState` in state.js, for a few small values of its own;
// - `OpenWork` in open-work.js, for a game or draft, which the list then shows.

import { keepJournal } from "./journal.js";
import { migrate } from "./migrate.js";
import { watchRisk } from "./risk.js";
import { loadStates } from "./state.js";

/** The shell waits for this before it shows anything. It succeeds even where the browser gives no storage. */
export async function openStore() {
  await Promise.all([loadStates(), watchRisk()]);
  await keepJournal();
  await migrate();
}
