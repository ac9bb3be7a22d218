// The match at its usual settings, as little as boardgame.io needs: node server.js PORT
import core from "boardgame.io/dist/cjs/core.js";
import boardgame from "boardgame.io/dist/cjs/server.js";

const SYMBOLS = ["spade", "heart", "diamond", "club", "burja", "langur"];
const GAINS = [-1, 1, 2, 6];
const CHIPS = [5, 10, 25];
const [ROUNDS, LEAST, MOST] = [5, 5, 50];

const total = (stake) => Object.values(stake).reduce((sum, amount) => sum + amount, 0);

function lay({ G, ctx }, symbol, amount) {
  const [stake, pile] = [G.stakes[ctx.currentPlayer], G.piles[ctx.currentPlayer]];
  const fits = CHIPS.includes(amount) && total(stake) + amount <= Math.min(MOST, pile);
  if (G.done === ctx.numPlayers || !SYMBOLS.includes(symbol) || !fits) return core.INVALID_MOVE;
  stake[symbol] = (stake[symbol] ?? 0) + amount;
}

function done({ G, ctx, events }) {
  const [stake, pile] = [G.stakes[ctx.currentPlayer], G.piles[ctx.currentPlayer]];
  if (G.done === ctx.numPlayers || total(stake) < Math.min(LEAST, pile)) return core.INVALID_MOVE;
  G.done += 1;
  events.endTurn();
}

function throwDice({ G, ctx, events, random }) {
  if (G.done < ctx.numPlayers) return core.INVALID_MOVE;
  G.faces = random.D6(3).map((face) => SYMBOLS[face - 1]);
  G.stakes.forEach((stake, seat) => {
    for (const [symbol, amount] of Object.entries(stake)) {
      G.piles[seat] += amount * GAINS[G.faces.filter((face) => face === symbol).length];
    }
  });
  G.stakes = G.stakes.map(() => ({}));
  G.done = 0;
  G.round += 1;
  events.endTurn();
}

const match = {
  name: "match",
  disableUndo: true, // Otherwise every update would carry the turn's earlier states too.
  setup: () => ({ round: 1, done: 0, piles: [100, 100, 100], stakes: [{}, {}, {}], faces: [] }),
  moves: { lay, done, throw: throwDice },
  endIf: ({ G }) => (G.round > ROUNDS ? { piles: [...G.piles] } : undefined),
};

// Its own run() would listen on every network.
boardgame.Server({ games: [match], origins: false }).app.listen(Number(process.argv[2]), "127.0.0.1");
