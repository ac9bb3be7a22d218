import assert from "node:assert/strict";
import { test } from "node:test";
import { script } from "./page.js";

const { Witness, facesFrom } = await script("throw/witness");
const { sha256 } = await script("lib/sha256");
const { hex } = await script("lib/hex");

const hash = (secret) => hex(sha256(secret));

/** A table in `round`, under the seal of `secret`, whose last throw was made with `thrown`. */
function table(seq, round, secret, { thrown, ...more } = {}) {
  const last = thrown && {
    card: { round: round - 1, faces: facesFrom(thrown, [], 6) },
    proof: { hash: hash(thrown), secret: thrown, words: [] },
  };
  return { seq, game: 1, seats: [], play: { round, seal: hash(secret), words: [], ...last, ...more } };
}

function verdicts(...tables) {
  window.sessionStorage.clear();
  return tables.map((table) => {
    const witness = new Witness("table"); // As after a reload.
    witness.see({ table, you: { hands: [] } }, []);
    return witness.verdict;
  });
}

const resealed = 1;

test("a round that is played again after a restore is neither wrong nor checked, and the next is checked", () => {
  const before = [table(1, 1, "a"), table(5, 2, "b", { thrown: "a" })];
  const after = [
    table(2, 1, "c", { resealed }),
    table(6, 2, "d", { thrown: "c", resealed }),
    table(9, 3, "e", { thrown: "d", resealed }),
    table(12, 4, "f", { thrown: "e", resealed }),
  ];
  const expected = ["unchecked", "checked", "unchecked", "unchecked", "unchecked", "checked"];
  assert.deepEqual(verdicts(...before, ...after), expected);
});

test("so it is for a page that slept through the restore, or through a second one of the same backup", () => {
  for (const earlier of [{}, { resealed }]) {
    const later = table(9, 2, "d", { thrown: "c", resealed });
    assert.equal(verdicts(table(2, 1, "a", earlier), later).at(-1), "unchecked");
    assert.equal(
      verdicts(table(2, 1, "a", earlier), table(2, 1, "c", { resealed }), later).at(-1),
      "unchecked",
    );
  }
});

test("a new seal that no restore explains is wrong", () => {
  assert.equal(
    verdicts(table(1, 1, "a"), table(2, 1, "c"), table(3, 2, "d", { thrown: "c" })).at(-1),
    "wrong",
  );
});

test("real dice may be entered again, but a sealed throw cannot turn into them", () => {
  const entered = (seq, face) => ({
    ...table(seq, 2, ""),
    real_dice: true,
    play: { round: 2, card: { round: 1, faces: [face] } },
  });
  assert.deepEqual(verdicts(entered(2, "club"), entered(4, "heart")), ["entered", "entered"]);
  assert.equal(
    verdicts(table(1, 1, "a"), table(2, 2, "b", { thrown: "a" }), entered(3, "club")).at(-1),
    "wrong",
  );
});
