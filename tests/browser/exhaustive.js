// `cargo xtask test` runs a representative part of each wide matrix, and leaves out the slow flows whose titles end in
// `@exhaustive`. `cargo xtask test exhaustive` runs everything.

export const IS_EXHAUSTIVE = Boolean(process.env.CHAINFALL_EXHAUSTIVE);

/** Gives `rows` in an exhaustive run, and otherwise none. */
export const ifExhaustive = (...rows) => (IS_EXHAUSTIVE ? rows : []);
