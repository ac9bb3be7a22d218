import assert from "node:assert/strict";
import { test } from "node:test";
import { elapse, script, view } from "./page.js";

const { Director } = await script("throw/director");

function directing(t, first, unattended = false) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const stages = [];
  const director = new Director((stage, fresh) => fresh && stages.push(stage), unattended);
  director.receive(view(first).table);
  return { director, stages };
}

test.beforeEach(() => window.localStorage.clear());

test("a throw is told in order, and the piles change only with the card", async (t) => {
  const { director, stages } = directing(t, "your throw");
  const { table } = view("thrown");
  director.receive(table);
  assert.deepEqual([director.play.piles, director.play.stakes[0]], [[100, 100], { heart: 25 }]);
  await elapse(t, 10_000);
  assert.deepEqual(stages, ["rolling", "landed", "paying", "card"]);
  assert.deepEqual(director.play.piles, table.play.piles);
});

test("what happened behind the card is shown after it", async (t) => {
  const { director, stages } = directing(t, "your throw");
  director.receive(view("thrown").table);
  director.showCard();
  director.receive(view("next chip").table);
  assert.equal(director.play.round, 1);
  director.dismiss();
  await elapse(t, 10_000);
  assert.deepEqual(stages, ["rolling", "card", "catching-up", "live"]);
  assert.deepEqual(director.play.stakes[1], { club: 5 });
});

test("a newer throw overtakes the one being told", async (t) => {
  const { director, stages } = directing(t, "your throw");
  director.receive(view("thrown").table);
  director.receive(view("thrown again").table);
  await elapse(t, 10_000);
  assert.deepEqual([stages.filter((stage) => stage === "card").length, director.play.round], [1, 2]);
});

test("a big screen puts its card away by itself", async (t) => {
  const { director } = directing(t, "your throw", true);
  director.receive(view("thrown").table);
  await elapse(t, 10_000);
  assert.equal(director.stage, "live");
});

test("a card that was never put away is there after a reload", (t) => {
  directing(t, "your throw");
  const reloaded = new Director(() => {}, false);
  reloaded.receive(view("thrown").table);
  assert.equal(reloaded.stage, "card");
});
