// Noticing that a class's files were dropped while another problem was open.

/**
 * The problem that more than half of the judged files seem to solve, if it is not the open one.
 * @param {import("./table.js").Row[]} rows
 */
export function likelierProblem(rows) {
  const guesses = rows.filter(({ verdict }) => verdict).map(({ looksLike }) => looksLike);
  return guesses.find((game) => guesses.filter((guess) => guess === game).length > guesses.length / 2) ?? null;
}
