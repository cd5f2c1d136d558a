// The syntax tree of C or C++ source, from the editor's parser, and changes to the source at its nodes.
// No change adds a line, so line numbers stay the student's.

import { cppLanguage } from "@codemirror/lang-cpp";
import { memoizeLast } from "../../../app/memoize.js";
import { children, descendants, insert, lineAt, patched } from "../syntax/tree.js";

/** @import { Node, Patch } from "../syntax/tree.js" */

const NAMES = /^(Type|Namespace|Field)?Identifier$/;
const DECLARES_FIRST_CHILD = /Declarator$|^Enumerator$/;
const DECLARES_ANY_CHILD =
  /^(StructuredBindingDeclarator|PreprocDirective|TypeDefinition|AliasDeclaration)$|Specifier$/;
const DECLARES_VARIABLES = /Declaration$|^ForRangeLoop$/;
const NOT_CODE = /^(PreprocDirective|LineComment|BlockComment|String|RawString|CharLiteral)$/;
/** C may name a variable by a keyword of C++, whose parser reads both. */
const KEYWORD_AS_NAME = /(?<!operator )\b(new|class|try)\b(?=\s*[-.=;,)[])/g;

/** The steps of a build each read the source, and most leave it as it is. */
const parse = memoizeLast((/** @type {string} */ text) => cppLanguage.parser.parse(text));

/** @param {string} source */
export function parseC(source) {
  // The parser knows only ASCII names. Old C may leave out an array's type, which derails it for the rest of the file.
  const readable = source
    .replace(/[\u0080-\uffff]/g, "_")
    .replace(KEYWORD_AS_NAME, (word) => "_".repeat(word.length))
    .replace(/^\w+\s*\[\w*\]\s*=[^;]*;/gm, (untyped) => untyped.replace(/[^\n]/g, " "));
  return parse(readable).topNode;
}

export class Syntax {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
    this.root = parseC(source);
    /** Every node, in the order of the source. */
    this.nodes = descendants(this.root);
    this.declaredNames = new Set(this.nodes.filter(isDeclaredName).map((node) => this.text(node)));
    /** The included headers, without their brackets or quotes. */
    this.includes = this.named("#include").map((keyword) => this.text(keyword.nextSibling).slice(1, -1));
  }

  /** @param {Node | null | undefined} node */
  text(node) {
    return node ? this.source.slice(node.from, node.to) : "";
  }

  /** The source with spaces in place of its comments, literals and directives. */
  code() {
    const others = this.nodes.filter(({ name }) => NOT_CODE.test(name));
    return this.change(others.map(({ from, to }) => ({ from, to, text: " ".repeat(to - from) })));
  }

  /** @param {string} name The name of a rule of the grammar, such as `CallExpression`. */
  named(name) {
    return this.nodes.filter((node) => node.name === name);
  }

  /**
   * Whether the code has one of these words, outside its literals and comments.
   * @param {string[]} words
   */
  mentions(...words) {
    return this.nodes.some((node) => words.includes(this.text(node)));
  }

  /** @param {{ from: number }} node */
  lineOf(node) {
    return lineAt(this.source, node.from);
  }

  /**
   * Clang counts columns in bytes, from 1.
   * @param {Node} node
   */
  columnOf(node) {
    const before = this.source.slice(0, node.from);
    return new TextEncoder().encode(before.slice(before.lastIndexOf("\n") + 1)).length + 1;
  }

  /**
   * The place in the source of a line and column of Clang's.
   * @param {{ line: number, column: number }} place
   */
  offsetOf({ line, column }) {
    const lines = this.source.split("\n");
    const start = new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1);
    return [...lines.slice(0, line - 1), new TextDecoder().decode(start)].join("\n").length;
  }

  /** The parser leaves the body of a `#define` as one token, so each is parsed alone. `at` is where it starts. */
  macroBodies() {
    const bodies = this.named("#define").flatMap((keyword) => keyword.parent?.getChild("PreprocArg") ?? []);
    return bodies.map((body) => ({ at: body.from, syntax: new Syntax(`${this.text(body)};`) }));
  }

  /**
   * The source with the changes that `find` asks for in the code and in each macro's body.
   * @param {(syntax: Syntax) => Patch[]} find
   */
  rewrite(find) {
    const inMacros = this.macroBodies().flatMap(({ at, syntax }) =>
      find(syntax).map(({ from, to, text }) => ({ from: from + at, to: to + at, text })),
    );
    return this.change([...find(this), ...inMacros]);
  }

  /** @param {Patch[]} patches */
  change(patches) {
    return patched(this.source, patches);
  }
}

/** @type {(node: Node, before: string, after: string) => Patch[]} */
export const surround = (node, before, after) => [insert(node.from, before), insert(node.to, after)];

/** @param {Node} node */
export const isName = (node) => NAMES.test(node.name);

/**
 * The last part of a name such as `std::sort` or `cells.size`.
 * @param {Node | null | undefined} node
 */
export const unqualified = (node) => (node && /^(Scoped|FieldExpression)/.test(node.name) ? node.lastChild : node);

/** @param {Node} call */
export const argumentsOf = (call) =>
  children(call.getChild("ArgumentList")).filter(({ type }) => type.is("Expression") || type.is("InitializerList"));

/**
 * The node that holds a function's name.
 * @param {Node} definition
 */
export function functionName(definition) {
  const declarator = descendants(definition).find((node) => node.name === "FunctionDeclarator");
  return unqualified(declarator?.firstChild);
}

/** @param {Node} node */
export function isDeclaredName(node) {
  const { parent } = node;
  if (!parent || !isName(node)) return false;
  if (DECLARES_ANY_CHILD.test(parent.name)) return true;
  if (DECLARES_FIRST_CHILD.test(parent.name)) return !children(parent).some((other) => isEarlierPart(other, node));
  return DECLARES_VARIABLES.test(parent.name) && node.name !== "TypeIdentifier";
}

/** In `cells[SIZE]` or `best = LIMIT`, only the first name is declared. @type {(other: Node, name: Node) => boolean} */
const isEarlierPart = (other, name) => other.from < name.from && /Identifier$|Declarator$/.test(other.name);
