// Puts the probes of ../inside/javascript-recorder.js into a script. No line moves, so line numbers stay the student's.

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { children, descendants, insert, lineAt, patched } from "../syntax/tree.js";

/** @import { Node, Patch } from "../syntax/tree.js" */
/** @typedef {{ name: string, from: number, scope: Node }} Binding It can be read after `from`, inside `scope`. */

const FUNCTIONS = /^(FunctionDeclaration|FunctionExpression|ArrowFunction|MethodDeclaration|Property)$/;
const SCOPES = /^(Script|Block|SwitchBody|ForStatement|CatchClause)$/;
const STATEMENTS = /Statement$|^VariableDeclaration$/;
const BLOCKS = /^(Script|Block|SwitchBody)$/;

/** @param {Node} node */
const isFunction = (node) => FUNCTIONS.test(node.name) && node.getChild("ParamList") !== null;

/** @type {(node: Node, test: (outer: Node) => boolean) => Node} The script, if nothing nearer passes. */
function nearest(node, test) {
  let outer = node.parent ?? node;
  while (outer.parent && !test(outer)) outer = outer.parent;
  return outer;
}

/** @type {(outer: Node, at: number) => boolean} */
const contains = (outer, at) => !outer.parent || (outer.from <= at && at < outer.to);

/** @type {(node: Node, name: string) => Binding[]} */
function bindingOf(node, name) {
  const owner = nearest(node, (outer) => !/Pattern/.test(outer.name));
  if (/^(Function|Class|Import)/.test(owner.name)) return [];
  const isHoisted = owner.name === "ParamList" || owner.getChild("var") !== null;
  const scope = nearest(node, (outer) => isFunction(outer) || (!isHoisted && SCOPES.test(outer.name)));
  return [{ name, scope, from: owner.name === "CatchClause" ? node.to : owner.to }];
}

/** @param {string} source */
export function withProbes(source) {
  const script = javascriptLanguage.parser.parse(source).topNode;
  const nodes = descendants(script);
  const text = (/** @type {Node | null | undefined} */ node) => (node ? source.slice(node.from, node.to) : "");
  const bindings = nodes.flatMap((node) => (node.name === "VariableDefinition" ? bindingOf(node, text(node)) : []));
  const uses = nodes.filter(({ name }) => name === "VariableName");
  /** In the order in which they nest. @type {Patch[]} */
  const insertions = [];

  /**
   * The variables at a place: its function's own, and those of outer functions that it uses.
   * @type {(owner: Node, at: number) => string}
   */
  function gettersAt(owner, at) {
    const isUsed = (/** @type {string} */ name) => uses.some((use) => contains(owner, use.from) && text(use) === name);
    const isShown = (/** @type {Binding} */ { name, scope }) =>
      scope.parent ? contains(owner, scope.from) || isUsed(name) : !owner.parent;
    const visible = bindings.filter((binding) => binding.from <= at && contains(binding.scope, at) && isShown(binding));
    const getters = [...new Set(visible.map(({ name }) => name))].map((name) => `${name}:()=>${name}`);
    const hasThis = owner.name === "MethodDeclaration" && !/\bsuper\s*\(/.test(text(owner));
    return `{${hasThis ? ["this:()=>this", ...getters] : getters}}`;
  }

  /** @type {(node: Node, at?: number) => string} */
  function probe(node, at = node.from) {
    const owner = nearest(node, isFunction);
    const call = owner.parent ? "chainfallCall" : "chainfall.script";
    return `chainfall.line(${call},${lineAt(source, node.from)},${gettersAt(owner, at)})`;
  }

  /** @param {Node} node */
  function nameOf(node) {
    const own = children(node).find(({ name }) => name.endsWith("Definition"));
    const isAssigned = node.prevSibling?.name === "Equals" || node.prevSibling?.name === ":";
    return text(own ?? (isAssigned ? node.prevSibling?.prevSibling : null)).match(/[^\s.]+$/)?.[0] ?? "anonymous";
  }

  /** Gives what goes before a node and after it. @type {(node: Node) => [string, string]} */
  function around(node) {
    const parent = node.parent ?? node;
    const isLoopBody = /^(For|While)Statement$/.test(parent.name) && node.to === parent.to;
    const isDirective = node.name === "ExpressionStatement" && node.firstChild?.name === "String";
    const isOwnLine = !/^(For.*Spec|ExportDeclaration|LabeledStatement)$/.test(parent.name);
    const isStatement = STATEMENTS.test(node.name) && isOwnLine && !isDirective;
    const own = isStatement ? `${probe(node)};` : "";
    // A loop whose header has no expression to hold a probe gets it in its body.
    if (isLoopBody && /^For(In|Of)Spec$/.test(node.prevSibling?.name ?? "")) return [`{${probe(parent)};${own}`, "}"];
    if (isStatement) return BLOCKS.test(parent.name) ? [`;${own}`, ""] : [`{${own}`, "}"];
    return ["", ""];
  }

  /** @param {Node} node */
  function visit(node) {
    const [before, after] = around(node);
    insertions.push(insert(node.from, before));
    const parent = node.parent ?? node;
    const isBody = node.name === "Block" && isFunction(parent);
    if (isBody) {
      const directive = /^\s*["']use strict["']/.exec(source.slice(node.from + 1))?.[0] ?? "";
      const head = `${JSON.stringify(nameOf(parent))},${lineAt(source, parent.from)},${gettersAt(parent, node.from)}`;
      insertions.push(insert(node.from + 1 + directive.length, `;const chainfallCall=chainfall.enter(${head});try{`));
    }
    // Each turn of a loop runs its header again.
    if (node.name === "ParenthesizedExpression" && /^(While|Do)Statement$/.test(parent.name))
      insertions.push(insert(node.from + 1, `${probe(node)},`));
    if (node.name === "ForSpec") {
      const semicolon = children(node).findLast(({ name }) => name === ";") ?? node;
      const hasUpdate = semicolon.nextSibling?.name !== ")";
      insertions.push(insert(semicolon.to, probe(parent, semicolon.to) + (hasUpdate ? "," : "")));
    }
    children(node).forEach(visit);
    if (isBody) insertions.push(insert(node.to - 1, "}finally{chainfall.leave(chainfallCall)}"));
    insertions.push(insert(node.to, after));
  }

  visit(script);
  return `${patched(source, insertions)}\n;chainfall.end(${gettersAt(script, source.length)});`;
}
