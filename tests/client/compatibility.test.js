// The linter that holds the client to the oldest browsers must itself notice what they lack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const linter = new ESLint();
const TOO_NEW = {
  "js/page.js": [
    "structuredClone({});",
    "crypto.randomUUID();",
    "seats.at(-1);",
    "seats.findLast(Boolean);",
    "box.checkVisibility();",
    "new Error('', { cause: 1 });",
    "await ready;",
    "/(?<=a)b/.test(text);",
  ],
  "js/too-old.js": ["let old;"],
  "css/page.css": [
    "a:has(b) { top: 0 }",
    "a { rotate: 1deg }",
    "a { height: 1dvh }",
    "a { b { top: 0 } }",
    "@layer a {}",
    "@media (width > 1px) {}",
  ],
};

const faults = async (name, code) =>
  (await linter.lintText(code, { filePath: `src/langur_burja/client/${name}` }))[0].errorCount;

for (const [name, lines] of Object.entries(TOO_NEW))
  for (const line of lines)
    test(`${name} may not have ${line}`, async () => assert.ok(await faults(name, line)));

test("what the oldest browsers have, or are asked for, passes", async () => {
  assert.equal(await faults("js/page.js", "box?.replaceChildren(text.replaceAll('a', 'b'));"), 0);
  assert.equal(await faults("css/page.css", "@supports (height: 1dvh) { :is(a) { height: 1dvh } }"), 0);
});
