// Breaking a text into lines for a canvas, which does not wrap.

/**
 * Breaks at spaces, and inside a word only if that is too wide by itself.
 * @param {string} text
 * @param {(line: string) => boolean} fits
 */
export function wrap(text, fits) {
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word.trimEnd()) ? [word] : [...word]));
  const lines = [""];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + piece;
    if (fits(longer.trimEnd())) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
