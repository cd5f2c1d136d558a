// What a release has written must open in every later release. Add to these literals; never change one.

import { MOOYO, expect, test } from "./support.js";

test("the settings and a draft", async ({ blank: app, page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("chainfall:settings", '{"version":1,"language":"ko","theme":"dark","speed":4}');
    localStorage.setItem(
      "chainfall:draft:m5k2x9abcd",
      '{"version":1,"link":"cf1r10a3322000000033T73000000003TdmLo","saved":1798000000000}',
    );
  });
  await app.start();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("속도").locator("option:checked")).toHaveText("4×");
  await app.showDialog("open");
  await app.dialog.locator(".tile").last().click();
  expect(await app.copied("입력 형식으로 복사")).toBe(MOOYO);
});

test("links into a step, the search tree and the running search", async ({ blank: app, page }) => {
  await app.start("./#cf2w60u10a3322000000033T730000000101613sj032uxij");
  await expect(app.caption).toHaveText("Erase the 1 at [1][0].");
  await expect(page.locator(".listing")).toContainText("import java");
  await app.start("./#cf2r0k00433212455g0022200013tj20EgBFx");
  await expect(page.getByLabel("Skip empty columns")).toBeChecked();
  await app.start("./#cf2s0k00433212455g0022200014tj201Wm1va");
  await expect(app.button("Run the search")).toBeHidden();
  await expect(page.getByLabel("Skip empty columns")).toBeChecked();
});

test("a finding that was sent", async ({ blank: app, page }) => {
  await app.start(
    "./#cf2Bp0r10a11100000001200m2000000001AofbY6xDsIwDETZ2xXOGUDHlRxiAAYUrjUgdFDsVUsWZ240Z0iQGAvp3uW71Z0aUCUVprBzJIAJishZ0DmAlRzkxhMJxf3Y0No7ab8nIXJZ0ODOiEVDft3c8aruk26V86GMXzgai42lfZ2meHEljCWxlZ127Z2acRC93UOCWs5UurUZ0snV5v3YekvY",
  );
  await expect(page.locator("main")).toContainText(/should have stayed: \[0\]\[9\].*Line 4/);
});

test("a finding of version 2, with the right run's step", async ({ blank: app }) => {
  await app.start(
    "./#cf2K70u10a1100000000010011000000010151J3fdZ0DNSgMxEMdfZ0Z0iTwlK6FQQDCnrRg6cieKge0u3sbjBmQibbD0ufwwfyxZ0wUWZ2zA5JBhZ2pP5Z22a2uKQkjgOaSYVCpAEOoelt6GiBFXoXSNDMnitsNZ0Z23pRg53iYeomjFKy8PFbknl0pcVZ1PfVZ1Xkuj6rZ1kfbq7SO1GQ1NTgZ1nqegDi0PoaTrnZ1loRWhxs0GzZ2YZ1tVRx1nJzrILZ0EZ0xcVOrlnjmha64V21bdxzWyLiVdoxhU27PXdHbCnQZ1n92NsM0vPgF9DbGCkYmBY6qA1Y6IovOIG564ACD10PmUGJ4ET78Z0Cgho93qE9HGjTkfdFkVLboJNsXUgTdYiL18IsH5jv1VvX6qzW3QGvbZ0L8B3XX5HF3oQNwbgf7fiNnnM0kuGFew6ikRuCP0nODqcoQ6lShNo36Iu081azhwf",
  );
  await expect(app.caption).toContainText(/should change at \[0\]\[0\].*popGroups\(\) ran/);
  await expect(app.panel).toContainText(/What should happen: Round 1: a group is big enough to pop.*test is > where/s);
  await app.click("Watch the correct solution");
  await expect(app.caption).toContainText("Round 1");
});

test("a set, the mark of a board that is done, and the language of the lessons", async ({ app, page, another }) => {
  await page.evaluate(() => {
    localStorage["chainfall:done:455g0022000ZOrmh"] = '{"version":1}';
    localStorage["chainfall:lesson"] = '{"version":1,"language":"java"}';
  });
  await expect((await another("./#cf2we0i01433212455g0022002n01020000e0032121200N1003QhoTm")).dialog).toContainText(
    "1 of 2 done",
  );
  await app.press("ArrowRight", "ArrowDown");
  await expect(page.locator(".listing")).toContainText("import java");
});

test("a tab that was left on a verdict still has its board and its code", async ({ app, page }) => {
  const entry =
    '{"version":2,"depth":3,"id":"my3fo19jvvik","tab":"debug","example":null,"seed":null,"recipe":null,"draft":null,"source":{"id":"my3fnwqdonec","count":1,"options":{"game":null,"lastLine":null},"isSettled":false},"caseIndex":0,"otherCases":{},"isAtEnd":false,"isSealed":false,"isHome":false,"lines":[],"path":null,"origin":null}';
  const stored = {
    "chainfall:verdict":
      '{"outcome":{"kind":"concluded","conclusion":{"score":{"passed":0,"tooSlow":0,"hasBadForm":false},"finding":{"fault":"answer","input":"1 2\\n1100000002\\n","expected":"0000000002\\n","cases":1,"ran":{"ending":"done","output":"0000000000\\n","errors":"","ms":1,"line":null,"status":""},"limitMs":20000,"wrong":{"run":0,"case":1,"mayBeLater":false,"input":"1 2\\n1100000002\\n","puzzle":{"board":{"width":10,"height":1,"cells":[1,1,0,0,0,0,0,0,0,2]},"rules":{"mooyo":{"pop":2,"hiddenRows":0,"scoring":false,"fallFirst":false,"queue":[],"goal":null}}},"moves":[],"expected":{"kind":"board","board":{"width":10,"height":1,"cells":[0,0,0,0,0,0,0,0,0,2]}},"found":{"kind":"board","board":{"width":10,"height":1,"cells":[0,0,0,0,0,0,0,0,0,0]}},"differing":[{"row":0,"col":9}]},"hint":null,"suspects":[],"isUndecided":false,"always":null,"mayBeSlow":false,"isOutsideLimits":false},"timing":null,"loneRun":null,"wasStopped":false}},"readOutside":null,"solutionFunction":false,"game":"mooyo","code":"python iobw69-144","file":null,"version":1}',
    "chainfall:recording":
      '{"game":"mooyo","source":"n, k = map(int, input().split())\\nboard = [list(input()) for _ in range(n)]\\nfor col in 0, 1, 9:\\n    board[0][col] = \\"0\\"\\nprint(\\"\\".join(board[0]))\\n","recording":"L 1\\nL 2\\nV g board\\nR 0 0 49 49 48 48 48 48 48 48 48 50\\nL 3\\nL 4\\nR 0 0 48 49 48 48 48 48 48 48 48 50\\nL 3\\nL 4\\nR 0 0 48 48 48 48 48 48 48 48 48 50\\nL 3\\nL 4\\nR 0 0 48 48 48 48 48 48 48 48 48 48\\nL 3\\nL 5","input":"1 2\\n1100000002\\n","ran":{"ending":"done","output":"0000000000\\n","errors":"","ms":1,"line":null},"version":1}',
    "chainfall:code":
      '{"source":"n, k = map(int, input().split())\\nboard = [list(input()) for _ in range(n)]\\nfor col in 0, 1, 9:\\n    board[0][col] = \\"0\\"\\nprint(\\"\\".join(board[0]))\\n","chosen":null,"previous":"","counterexamples":{"mooyo":"1 2\\n1100000002\\n"},"version":1}',
  };
  await page.evaluate(
    ([entry, stored]) => {
      Object.assign(sessionStorage, stored);
      history.pushState(JSON.parse(entry), "", "#cf1u10a11100000001200m20000000101601WPD5");
    },
    [entry, stored],
  );
  await app.reload();
  await expect(app.button("Code")).toHaveAttribute("aria-current", "true");
  await expect(app.input).toHaveValue("1 2\n1100000002\n");
  await expect(app.editor).toContainText("for col in 0, 1, 9:");
});

test("a tab that was left on Debug keeps its paste, with the cells that it let fall", async ({ app, page }) => {
  const entry =
    '{"version":2,"depth":1,"id":"m5k2x9aaaa","tab":"debug","example":null,"seed":null,"recipe":null,"draft":null,"source":{"id":"m5k2x9wxyz","count":2,"options":{"game":null,"lastLine":null},"isSettled":true},"caseIndex":0,"otherCases":{},"isAtEnd":false,"isSealed":false,"isHome":false,"lines":[],"path":null,"origin":null}';
  await page.evaluate((entry) => {
    sessionStorage["chainfall:paste:m5k2x9wxyz"] =
      '{"version":1,"text":"2\\n1 3 2\\n0 2 0\\n1 1 1\\n1 3 2\\n3 0 0\\n0 1 0\\n"}';
    history.pushState(JSON.parse(entry), "", "#cf1e0032121200N10042tIKW");
  }, entry);
  await app.reload();
  await app.tab("watch");
  await app.click("Next case");
  await app.expectBoard(["...", "31."]);
});

test("the line that release 1.1's Java file prints is answered with what to do now", async ({ app, page }) => {
  await app.pasteHere(
    "chainfall-java-1:H4sIAAAAAAACA8vNz6_MZ8jJz0tl8E3MzNPLSixLZEjOzy3IzEl1LSrKL2JQt1ZXSK0oSE0uSU1hMAcAvFlG6DAAAAA.",
  );
  await expect(page.getByRole("dialog")).toContainText("Paste your source code instead");
});

test("the player's attributes and members", async ({ app }) => {
  await app.page.addScriptTag({ url: "./player.js" });
  const [attributes, player] = await app.page.evaluate(() => {
    const player = document.createElement("chainfall-player");
    const names = ["play", "pause", "next", "previous", "goTo", "step", "lastStep"];
    return [player.constructor.observedAttributes, names.map((name) => typeof player[name])];
  });
  // `autoplay` is read once, and player.spec.js uses it.
  expect(attributes).toEqual(expect.arrayContaining(["src", "input", "game", "challenge", "page", "theme", "lang"]));
  expect(player).toEqual([...Array(5).fill("function"), "number", "number"]);
});

test("what release 2.0 stores of exercises", async ({ app, page }) => {
  await page.evaluate((stored) => Object.assign(localStorage, stored), {
    "chainfall:done:94000000000QO5Q8": '{"version":1,"how":"solved","answer":"2"}',
    "chainfall:done:14000000003Xm7bu": '{"version":1,"how":"watched"}',
    "chainfall:seen:14000000003Xm7bu": '{"version":1}',
    "chainfall:draft:mybfyb7nr9pf":
      '{"version":1,"link":"cf1r10a3322000000033T73000000003TdmLo","saved":1798714132547,"isSealed":true}',
  });
  await app.showDialog("open");
  await app.dialog.locator(".tile").last().click();
  await expect(app.status).toContainText("This is a challenge");

  await app.start("./#cf2x10q216c2421004jVG0094000000002w101020000n206c10000010014000000002IhNrD");
  await expect(app.dialog).toContainText(/Board 1: solved \(2\)\s+2. Board 2: watched/);
  await app.dialog.getByRole("button", { name: "Board 2" }).click();
  await page.getByLabel("Your answer").fill("0");
  await app.click("Check");
  await page.locator(".question").getByRole("button", { name: "Result to hand in" }).click();
  await expect(app.dialog).toContainText("Board 2: solved after seeing the answer (0)");
});

test("what release 2.0 stores of the Code screen", async ({ blank: app, page }) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), {
    "chainfall:settings": '{"version":1,"language":null,"theme":null,"speed":1,"fontSize":20,"holdsHints":true}',
    "chainfall:split:columns": '{"version":1,"share":40}',
    "chainfall:split:rows": '{"version":1,"share":70}',
    "chainfall:language": '{"version":1,"language":"java"}',
  });
  await app.show(MOOYO);
  await app.tab("code");
  await expect(app.editor).toContainText("class Main");
  await expect(app.editor).toHaveCSS("font-size", "20px");
  await expect(page.getByRole("separator", { name: "Width of the left side" })).toHaveAttribute("aria-valuenow", "40");
  await expect(page.getByRole("separator", { name: "Height of the editor" })).toHaveAttribute("aria-valuenow", "70");
  await app.showDialog("settings");
  await expect(app.dialog.getByLabel("hide the faulty line")).toBeChecked();
});
