// A button that asks for files.

import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {(files: File[]) => unknown} take Is given at least one.
 * @param {Parameters<typeof button>[2] & { multiple?: boolean, accept?: string }} attributes
 */
export function fileButton(label, take, { multiple, accept, ...attributes } = {}) {
  const input = h("input", { type: "file", hidden: true, multiple, accept, onchange });
  async function onchange() {
    if (input.files?.length) await take([...input.files]);
    // Otherwise the same file could not be chosen again.
    input.value = "";
  }
  return [button(label, () => input.click(), attributes), input];
}
