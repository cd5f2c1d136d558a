// JSON inside a link's view: compressed, and in letters and digits only. src/link/README.md gives the format.

/** A short link could otherwise unpack to gigabytes. */
const MOST_UNPACKED_BYTES = 1 << 20;

/** Whether `unpackJson` would accept a value of this size. @param {unknown} value */
export const fitsPacked = (value) => new Blob([JSON.stringify(value)]).size <= MOST_UNPACKED_BYTES;

/** Base 64, where `Z` opens each of the other two characters, and itself. @param {unknown} value */
export async function packJson(value) {
  const packed = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("=", "").replace(/[Z+/]/g, (character) => `Z${"Z+/".indexOf(character)}`);
}

/** Throws if it is damaged or too large. The caller checks the fields. @param {string} packed */
export async function unpackJson(packed) {
  const bytes = Uint8Array.from(atob(packed.replace(/Z(\d)/g, (_, digit) => "Z+/"[digit])), (it) => it.charCodeAt(0));
  let room = MOST_UNPACKED_BYTES;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const limit = new TransformStream({
    transform(chunk, out) {
      room -= chunk.length;
      if (room < 0) out.error(new RangeError("too large"));
      else out.enqueue(chunk);
    },
  });
  const opened = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit);
  return new Response(opened).json();
}
