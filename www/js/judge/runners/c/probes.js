// Puts the probes of ../inside/recorder.h into C or C++ source. No line moves, so line numbers stay the student's.

import { children, insert } from "../syntax/tree.js";
import { expandStatementMacros } from "./macros.js";
import { Syntax, functionName } from "./syntax.js";

/** @import { Node, Patch } from "../syntax/tree.js" */
/**
 * What a declaration says of a variable, or of a type that has a name. The compiler works out the rest.
 * @typedef {object} Shape
 * @property {number} dimensions Of built-in arrays.
 * @property {number} pointers
 * @property {boolean} isNumber Whether its innermost type is built in.
 * @property {Declared[]} fields
 */
/** @typedef {[name: string, shape: Shape]} Declared */

const STATEMENTS =
  /^(Expression|If|For|While|Do|Switch|Return|Break|Continue|Goto)Statement$|^ForRangeLoop$|^Declaration$/;
const DECLARATORS = /^(Field|Type)?Identifier$|^(Init|Array|Pointer|Reference|Function|StructuredBinding)Declarator$/;
/** @type {Shape} */
const OBJECT = { dimensions: 0, pointers: 0, isNumber: false, fields: [] };

class Prober {
  /** @type {Patch[]} */
  insertions = [];
  /** @type {Map<string, Shape>} */
  types = new Map();
  /** The probes of each declaration outside any function. @type {string[]} */
  globals = [];

  /**
   * @param {Syntax} syntax
   * @param {Set<number>} refusedLines They get as few probes as possible.
   */
  constructor(syntax, refusedLines) {
    this.syntax = syntax;
    this.refusedLines = refusedLines;
  }

  /** @type {(at: number, text: string) => void} */
  insert(at, text) {
    this.insertions.push(insert(at, text));
  }

  /** @param {Node} node */
  isRefused(node) {
    return this.refusedLines.has(this.syntax.lineOf(node));
  }

  /** Each name that a declaration declares, with its shape. @type {(declaration: Node) => Declared[]} */
  declared(declaration) {
    const parts = children(declaration);
    const typeAt = parts.findIndex(({ name }) => /Type|Specifier$|^auto$/.test(name));
    const type = this.shapeOfType(parts[typeAt]);
    const declarators = parts.slice(typeAt + 1).filter(({ name }) => DECLARATORS.test(name));
    // After its one declarator, a parameter has its default value and a loop its range.
    const isSingle = /Parameter|Loop/.test(declaration.name);
    return declarators
      .slice(0, isSingle ? 1 : undefined)
      .filter((declarator) => declarator.nextSibling?.name !== "BitfieldClause")
      .flatMap((declarator) => this.namesIn(declarator, type));
  }

  /** @type {(declarator: Node | undefined, shape: Shape) => Declared[]} */
  namesIn(declarator, shape) {
    if (!declarator || !DECLARATORS.test(declarator.name)) return [];
    if (declarator.name.endsWith("Identifier")) return [[this.syntax.text(declarator), shape]];
    if (declarator.name === "StructuredBindingDeclarator")
      return declarator.getChildren("Identifier").flatMap((name) => this.namesIn(name, OBJECT));
    const inner = children(declarator).find(({ name }) => /(Identifier|Declarator)$/.test(name));
    // The parser reads `vector<int> row(n)` as a function.
    if (declarator.name === "FunctionDeclarator" && !this.isConstruction(declarator)) return [];
    const dimensions = shape.dimensions + Number(declarator.name === "ArrayDeclarator");
    const pointers = shape.pointers + Number(declarator.name === "PointerDeclarator");
    return this.namesIn(inner, { ...shape, dimensions, pointers });
  }

  /** @param {Node} declarator */
  isConstruction(declarator) {
    const parameters = declarator.getChild("ParameterList")?.getChildren("ParameterDeclaration") ?? [];
    const [first] = parameters.map(children);
    const isValue = first?.length === 1 && first[0].name === "TypeIdentifier";
    return isValue && !this.types.has(this.syntax.text(first[0])) && declarator.parent?.name === "Declaration";
  }

  /** @type {(type: Node | undefined) => Shape} */
  shapeOfType(type) {
    if (!type) return OBJECT;
    if (/^(PrimitiveType|SizedTypeSpecifier)$/.test(type.name)) return { ...OBJECT, isNumber: true };
    const [name, body] = [type.getChild("TypeIdentifier") ?? type, type.getChild("FieldDeclarationList")];
    if (!body) return this.types.get(this.syntax.text(name)) ?? OBJECT;
    // C has no other way to a struct's fields. C++ has, and may keep them private.
    const isOpen = type.name === "StructSpecifier" && !/\b(private|protected)\s*:/.test(this.syntax.text(body));
    const shape = { ...OBJECT, fields: isOpen ? this.fieldsOf(body) : [] };
    this.types.set(this.syntax.text(name), shape);
    return shape;
  }

  /** @param {Node} body */
  fieldsOf(body) {
    const declarations = body.getChildren("FieldDeclaration").filter((field) => !field.getChild("static"));
    return declarations.flatMap((field) => this.declared(field));
  }

  /** The statements that tell the type of an expression. @type {(value: string, shape: Shape) => string} */
  describe(value, shape) {
    const { dimensions, pointers, fields } = shape;
    if (dimensions > 0)
      return `${this.describe(`${value}[0]`, { ...shape, dimensions: dimensions - 1 })}CHAINFALL_ARRAY(${value});`;
    if (pointers > 0 && shape.isNumber && this.isAllocated(value))
      return `${this.describe(`${value}[0]`, { ...shape, pointers: pointers - 1 })}CHAINFALL_POINTER(${value});`;
    if (pointers > 0) return "CHAINFALL_ADDRESS();";
    if (fields.length === 0) return `CHAINFALL_LEAF(${value});`;
    const parts = fields.map(
      ([name, field]) => `${this.describe(`${value}.${name}`, field)}CHAINFALL_FIELD(${value},${name});`,
    );
    return `${parts.join("")}chainfall_struct(${fields.length});`;
  }

  /** Whether a pointer is given memory of its own, and so stands for an array. @param {string} value */
  isAllocated(value) {
    const [name] = /[^.[]+(?=(\[0\])*$)/.exec(value) ?? [];
    const allocation = String.raw`\b${name}(\[[^;=]*\])?\s*=\s*(\([^;()]*\)\s*)?(malloc|calloc|new)\b`;
    return new RegExp(allocation).test(this.syntax.source);
  }

  /** The statements that follow a declaration's variables. @type {(declaration: Node, line?: number) => string} */
  follow(declaration, line = this.syntax.lineOf(declaration)) {
    const variables = this.declared(declaration);
    if (this.refusedLines.has(line) || declaration.getChild("extern") || declaration.getChild("register")) return "";
    const probes = variables.map(([name, shape]) => {
      // An array is passed as a pointer, and is its caller's.
      const isPointer = declaration.name.includes("Parameter") && shape.dimensions + shape.pointers > 0;
      return `${isPointer ? "CHAINFALL_ADDRESS();" : this.describe(name, shape)}CHAINFALL_VARIABLE(${name});`;
    });
    return probes.join("");
  }

  /** @type {(declaration: Node, at: number) => string} The same, until the end of the block in which `at` lies. */
  followLocals(declaration, at) {
    const probes = this.follow(declaration, this.syntax.lineOf({ from: at }));
    return probes && `CHAINFALL_SCOPE(${declaration.from});${probes}`;
  }

  /** @param {Node} node */
  visit(node) {
    if (node.name === "FunctionDefinition") return this.visitFunction(node, functionName(node));
    if (node.name === "TypeDefinition") for (const [name, shape] of this.declared(node)) this.types.set(name, shape);
    else if (node.name === "StructSpecifier") this.shapeOfType(node);
    else if (node.name === "Declaration" && node.parent?.name === "Program" && !hasError(node)) {
      // Each gets a line of its own, after the program and the head of `chainfall_globals`.
      const line = this.syntax.source.split("\n").length + 2 + this.globals.length;
      this.globals.push(this.follow(node, line));
    }
    children(node).forEach((child) => this.visit(child));
  }

  /** @param {Node} body Of a struct or a class. */
  visitClass(body) {
    const names = this.fieldsOf(body).map(([name]) => name);
    const end = body.lastChild;
    if (names.length > 0 && end?.name === "}" && !this.isRefused(end))
      this.insert(end.from, `CHAINFALL_FIELDS(${names});`);
  }

  /**
   * @param {Node} definition A function or a lambda.
   * @param {Node | null | undefined} nameNode
   */
  visitFunction(definition, nameNode) {
    const body = definition.getChild("CompoundStatement");
    const head = body && this.syntax.source.slice(definition.from, body.from);
    // The compiler may run such a function itself.
    if (!body || !head || /\bconstexpr\b/.test(head)) return;
    const name = JSON.stringify(this.syntax.text(nameNode) || "lambda");
    const parameters = children(children(definition).map(parameterListIn).find(Boolean));
    const probes = parameters.map((parameter) => this.follow(parameter, this.syntax.lineOf(body))).join("");
    const call = `CHAINFALL_CALL(${name},${this.syntax.lineOf(definition)});`;
    this.insert(body.from + 1, `chainfall_globals();${call}${probes}`);
    this.visitStatements(body);
  }

  /** @param {Node} parent */
  visitStatements(parent) {
    const isBlock = /^(CompoundStatement|CaseStatement|LabeledStatement)$/.test(parent.name);
    const bodyFrom = parent.name.startsWith("For") ? (parent.getChild(")")?.to ?? Infinity) : 0;
    for (const node of children(parent).filter(({ from }) => from >= bodyFrom)) {
      const isStatement = STATEMENTS.test(node.name) && !hasError(node) && !this.isRefused(node);
      const turn = bodyFrom > 0 && node.to === parent.to && !hasError(parent) ? this.startOfTurn(parent, node) : "";
      const probes = turn + (isStatement ? this.lineProbe(node, ";") : "");
      if (probes) this.insert(node.from, isBlock ? probes : `{${probes}`);
      if (isStatement) this.probeHeader(node);
      if (/Statement$|Loop$/.test(node.name) && node.name !== "ExpressionStatement") this.visitStatements(node);
      const isFollowed = isStatement && node.name === "Declaration" && parent.name === "CompoundStatement";
      if (isFollowed && !this.isJumpedOver(node)) this.insert(node.to, this.followLocals(node, node.to));
      if (probes && !isBlock) this.insert(node.to, "}");
    }
  }

  /** No jump may pass a variable that has a cleanup. @param {Node} declaration */
  isJumpedOver({ parent, from }) {
    const later = children(parent).filter((sibling) => sibling.from > from);
    const earlierJumps = this.syntax.named("GotoStatement").filter((jump) => jump.from < from);
    const isTarget = (/** @type {Node} */ { firstChild: label }) =>
      earlierJumps.some((jump) => this.syntax.text(jump.getChild("StatementIdentifier")) === this.syntax.text(label));
    return later.some((node) => node.name === "CaseStatement" || (node.name === "LabeledStatement" && isTarget(node)));
  }

  /** @type {(node: Node, separator: string) => string} */
  lineProbe(node, separator) {
    return `chainfall_line(${this.syntax.lineOf(node)})${separator}`;
  }

  /** What comes before the body of a `for`. @type {(loop: Node, body: Node) => string} */
  startOfTurn(loop, body) {
    if (loop.name === "ForRangeLoop") return this.lineProbe(loop, ";") + this.followLocals(loop, body.from);
    const declaration = loop.getChild("Declaration", "(", ")");
    return declaration ? this.followLocals(declaration, body.from) : "";
  }

  /** Each turn of a loop runs its header again. @param {Node} loop */
  probeHeader(loop) {
    if (loop.name === "ForStatement") {
      const close = loop.getChild(")");
      const last = close?.prevSibling;
      if (!close || !last) return;
      const hasUpdate = !/;\s*$/.test(this.syntax.source.slice(last.from, close.from));
      if (!last.type.isSkipped)
        this.insert((hasUpdate ? last : close).from, this.lineProbe(loop, hasUpdate ? "," : ""));
    } else if (loop.name === "WhileStatement" || loop.name === "DoStatement") {
      const brackets = loop.getChild("ConditionClause") ?? loop.getChild("ParenthesizedExpression");
      const condition = brackets?.getChild("Expression");
      if (condition) this.insert(condition.from, this.lineProbe(condition, ","));
    }
  }
}

/** @type {(node: Node) => Node | null} */
function parameterListIn(node) {
  if (node.name === "ParameterList") return node;
  if (!node.name.endsWith("Declarator")) return null;
  return children(node).map(parameterListIn).find(Boolean) ?? null;
}

/** Whether the parser was lost in a statement's own words, or it may be the body of a macro. @param {Node} node */
const hasError = (node) =>
  children(node).some(({ type }) => type.isError) || Boolean(node.prevSibling && endsInDoubt(node.prevSibling));

/** @type {(node: Node) => boolean} */
const endsInDoubt = (node) =>
  node.type.isError || node.name === "Macro" || Boolean(node.lastChild && endsInDoubt(node.lastChild));

/** The parser takes the end of `int seen[9][9]{}` for a lambda, unless it has an `=`. @param {Syntax} syntax */
function withEqualsSigns(syntax) {
  const arrays = [...syntax.code().matchAll(/(\bnew\b[^;=,]*?|\breturn\s*)?\w*(\[[^\][;]*\])+\s*(?=\{)/g)];
  const declared = arrays.filter(([text, keyword]) => !keyword && !text.startsWith("["));
  if (declared.length === 0) return syntax;
  return new Syntax(syntax.change(declared.map(({ 0: text, index }) => insert(index + text.length, "="))));
}

/**
 * @param {string} source
 * @param {Set<number>} refusedLines Where the compiler has refused a probe, which the parser had misjudged.
 * @returns {string} The same program, calling the recorder before each statement.
 */
export function withProbes(source, refusedLines = new Set()) {
  const syntax = expandStatementMacros(withEqualsSigns(new Syntax(source)));
  const prober = new Prober(syntax, refusedLines);
  prober.visit(syntax.root);
  for (const body of syntax.named("FieldDeclarationList")) prober.visitClass(body);
  for (const lambda of syntax.named("LambdaExpression").filter((node) => !prober.isRefused(node)))
    prober.visitFunction(lambda, lambda.parent?.name === "InitDeclarator" ? lambda.parent.firstChild : null);
  const head = "static void chainfall_globals(void) { static int is_done; if (is_done) return; is_done = 1;";
  return [syntax.change(prober.insertions), head, ...prober.globals, "}\n"].join("\n");
}
