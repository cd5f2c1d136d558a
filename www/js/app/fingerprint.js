// A short name for a long text.

/** FNV-1a and the length. Links to the user's own problems hold it, so it must not change. */
export function fingerprint(/** @type {string} */ text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${text.length}`;
}
