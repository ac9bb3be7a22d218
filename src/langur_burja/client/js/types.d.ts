// What the server sends, as docs/protocol.md describes it. Fields that are false, zero or empty may be left out.

type SymbolId = "spade" | "heart" | "diamond" | "club" | "burja" | "langur";
type ClothId = "monkey" | "crown";
type Stake = Partial<Record<SymbolId, number>>;
type Panel = { symbol: SymbolId; picture: string; name: string };

type Settings = {
  game: string;
  least: number;
  most: number;
  players?: number;
  rounds?: number;
  chips?: number;
  symbols?: number;
  pays?: string;
  triple?: string;
  difficulty?: string;
  purse?: number;
  payout?: { gains: number[] };
};
type Setup = { settings: Settings; cloth: ClothId; clock: number; real_dice: boolean };
type Terms = { payout: number[]; expected_gain: string; sizes: number[]; seats: number; banked: boolean };

type Line = { seat: number; stake: Stake; gains: Stake; gain: number; pile: number };
type Card = { round: number; dealer: number; faces: SymbolId[]; lines: Line[] };
type Word = { seat: number; move: "done" | "throw"; word: string };
type Proof = { hash: string; secret: string; words: Word[] };
type Account = { seat: number; purse: number; bets: number; winnings: number; top_ups: number };
type Ledger = { accounts: Account[]; house: number; expected: string };

type Seat = {
  name: string;
  number: number;
  bot?: boolean;
  stand_in?: boolean;
  gone?: boolean;
  away?: boolean;
  host?: boolean;
  wins?: number;
};
type Play = {
  round: number;
  dealer: number;
  piles: number[];
  stakes: Stake[];
  staking: number[];
  ready: number[];
  throws: SymbolId[][];
  words: Word[];
  seal?: string;
  card?: Card;
  proof?: Proof;
  clock_ends?: number;
  hinted?: number;
  hurried?: boolean;
  winners?: number[];
  ledger?: Ledger;
};
type Table = Setup & {
  id: string;
  seq: number;
  phase: "lobby" | "staking" | "throwing" | "over";
  game: number;
  terms: Terms;
  switches: { locked: boolean; chat: boolean; hints: boolean };
  hints: boolean;
  seats: Seat[];
  play: Play | null;
};
type Legal = {
  moves?: string[];
  chips?: number[];
  symbols?: SymbolId[];
  room?: number;
  missing?: number;
  at_risk?: number;
};
type You = { hands: { seat: number; legal: Legal }[]; host: boolean; cannot_sit: string | null };
type View = { now: number; acks: string[]; you: You; table: Table };
type Talk = { seat: number; cry?: string; text?: string };
type Command = { type: string; id?: string; seat?: number; round?: number; [field: string]: any };
type Invite = { code: string; link: string; reachable: boolean; qr: { size: number; path: string } };

type GameRecord = {
  game: number;
  settings: Settings;
  cloth: ClothId;
  real_dice: boolean;
  seats: Seat[];
  rounds: { card: Card; proof: Proof | null }[];
  over: boolean;
  winners: number[];
  ledger: Ledger | null;
};

// What the page works out for itself.

/** How a seat is shown. */
type Who = { seat: number; name: string; initial: string; you: boolean };
type Verdict = "checked" | "unchecked" | "wrong" | "entered";
type Child = Node | string | number | false | null | undefined | Child[];
type Send = (command: Command) => void;

/** Where the telling of a throw has got to. While "catching-up", moves made behind the card are shown. */
type Stage = "live" | "rolling" | "landed" | "paying" | "card" | "catching-up";

/** The seat that this device is acting for, with its unconfirmed chips counted in. */
type Hand = Required<Legal> & { seat: number; stake: Stake; staking: boolean };

/** All that is needed to draw the table. `play` may be behind `table.play`, as the stage requires. */
type Scene = { table: Table; you: You; play: Play; stage: Stage; people: Who[]; hand: Hand | null };

interface Window {
  words: { numerals: string; cloths: Record<ClothId, Panel[]>; messages: Record<string, string> };
}
