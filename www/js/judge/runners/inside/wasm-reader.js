// Reads the sections of a wasm file, and the numbers in them.

export const HEADER_BYTES = 8;
export const SECTIONS = { global: 6, code: 10 };

export class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get hasMore() {
    return this.at < this.bytes.length;
  }

  /** In LEB128: seven bits in each byte, and the eighth says that more follow. */
  number() {
    let value = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      value += (this.bytes[this.at] & 0x7f) * scale;
      more = this.bytes[this.at++] >= 0x80;
    }
    return value;
  }

  /** @param {number} count */
  skipNumbers(count) {
    for (let done = 0; done < count; done++) this.number();
  }

  /** Bytes that their length precedes. */
  part() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

/** `start` is where a section's `bytes` lie in the file. @param {Uint8Array} wasm */
export function* sectionsOf(wasm) {
  const file = new Reader(wasm);
  file.at = HEADER_BYTES;
  while (file.hasMore) {
    const id = file.number();
    const bytes = file.part();
    yield { id, bytes, start: file.at - bytes.length };
  }
}
