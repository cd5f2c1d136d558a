// The hooks through which a recorder or a debugger follows a run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Program } from "../../../www/js/judge/runners/jvm/program.js";
import { compile, lineOf, pack } from "./toolchain.js";

const SOURCE = `import java.util.*;
class Main {
  static int[][] board = new int[2][2];
  record Cell(int row, String name) {}
  public static void main(String[] args) {
    Queue<Cell> queue = new ArrayDeque<>(List.of(new Cell(1, "가")));
    try {
      fill(queue.peek().row, 5L);
    } catch (RuntimeException failure) {
      board = null;
    }
  }
  static void fill(int row, long value) {
    for (int column = 1; ; column++) {
      board[row][column] = (int) value;
    }
  }
  static int down(int left) { return left == 0 ? 0 : 1 + down(left - 1); }
}`;
const classes = compile(SOURCE);
const watch = (hooks, options) => new Program(pack, classes, { hooks }).run(options);

test("calls and lines are reported in order, and so is a call that an exception ends", () => {
  const events = [];
  watch({
    enter: ({ frames }) => events.push(`enter ${frames.at(-1).name}`),
    line: ({ frames }) => events.push(frames.at(-1).line),
    leave: ({ frames }) => events.push(`leave ${frames.at(-1).name}`),
  });
  const initializer = "enter <clinit>,3,leave <clinit>";
  const fill = "enter fill,14,15,14,15,leave fill";
  assert.equal(events.join(), `${initializer},enter main,6,enter <init>,4,leave <init>,8,${fill},9,10,12,leave main`);
});

test("a hook can read every frame's variables, the statics and what they hold, and stop the run", () => {
  const storeLine = lineOf(SOURCE, "(int) value");
  let seen;
  function line(view) {
    if (view.frames.at(-1).line !== storeLine) return;
    const [main, fill] = view.frames.map((frame) => frame.variables());
    const [cell] = view.elements(main[1].value);
    seen = {
      main: main.map(({ name, value }) => `${name} ${view.typeOf(value)}`),
      fill: fill.map(({ name, type, value }) => `${name} ${type} ${value}`),
      cell: view.fields(cell).map(({ value }) => view.primitive(value) ?? value),
      statics: view.statics().map(({ className, name, value }) => `${className}.${name} ${value.join(" ")}`),
    };
    view.stop();
  }
  const { ending, line: stoppedAt } = watch({ line });
  assert.deepEqual([ending, stoppedAt], ["stopped", storeLine]);
  assert.deepEqual(seen, {
    main: ["args [Ljava/lang/String;", "queue Ljava/util/ArrayDeque;"],
    fill: ["row I 1", "value J 5", "column I 1"],
    cell: [1, "가"],
    statics: ["Main.board 0,0 0,0"],
  });
});

test("deep recursion is reported once for each call", () => {
  const depths = { enter: [], leave: [] };
  const note = (kind) => (view) => view.frames.at(-1).name === "down" && depths[kind].push(view.frames.length);
  watch({ enter: note("enter"), leave: note("leave") }, { entry: { name: "down", args: [4999] } });
  const rising = Array.from({ length: 5000 }, (_, index) => index + 1);
  assert.deepEqual(depths, { enter: rising, leave: rising.toReversed() });
});
