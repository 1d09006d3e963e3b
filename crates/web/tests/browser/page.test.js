import { readdirSync } from "node:fs";

const cases = readdirSync(new URL("cases", import.meta.url));
await Promise.all(cases.map((name) => import(`./cases/${name}`)));
