// The two larger wasm modules, each loaded when it is first needed.

import { loadOnce } from "./failures.js";

/** @type {<Glue extends { default: () => Promise<unknown> }>(glue: Glue) => Promise<Glue>} */
const instantiate = (glue) => glue.default().then(() => glue);

export const solver = loadOnce(() => import("../../pkg/solver.js").then(instantiate));
export const engineModule = loadOnce(() => import("../../pkg/engine.js").then(instantiate));
