// Lets the type checker match each `Remote.call` with its job, though engine/ imports no feature.

type Jobs = typeof import("./worker.js").jobs;
type Engine = typeof import("../pkg/engine.js");
type Unwrapped<F> = F extends (...args: infer Args) => import("../pkg/engine.js").Result<infer T>
  ? (...args: Args) => T
  : never;
type WorkerJobs = Jobs & { [Name in Exclude<keyof Engine, keyof Jobs>]: Unwrapped<Engine[Name]> };
