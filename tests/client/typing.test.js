import assert from "node:assert/strict";
import { test } from "node:test";
import { script } from "./page.js";

const { readWhole } = await script("lib/words");

test("thousands may be marked, and what only looks like it is no number", () => {
  assert.deepEqual(["1,000", "१,००,०००", " −1 ", "1 000"].map(readWhole), [1000, 100_000, -1, 1000]);
  assert.ok(["1,5", "1 5", "10²", "1.5", "0,100", ""].map(readWhole).every(Number.isNaN));
});
