// What the build gives to scripts in www/, for the type checker.

/** Files that are kept offline together. */
interface OfflinePart {
  /** The path of one file that holds all the small ones. */
  pack: string;
  /** The paths of the others. */
  large: string[];
}

/** In offline.js. */
declare const RELEASE: {
  /** A hash of all its files. */
  name: string;
  /** All but the judge. */
  page: OfflinePart;
  /** The code editor, and the scripts that only judging needs. */
  judge: OfflinePart;
  /** The paths that later releases have too, with other contents. */
  lasting: string[];
};

/** A hash of what the runtimes are made from. Their index has it too. */
declare const RUNTIME_SOURCES: string;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}
