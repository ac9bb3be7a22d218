// Written by scripts/client_types.py.

declare namespace Wire {
  type Account = {
    seat: number;
    purse: number;
    bets: number;
    winnings: number;
    top_ups: number;
  };
  type Address = {
    id: string;
    url: string;
  };
  type Advice = {
    seat: number;
    stake: Stake;
    chance: number;
    exact: boolean;
    sentence: string;
  };
  type Alias = {
    kind: "bot" | "house" | "player";
    number: number;
  };
  type Card = {
    round: number;
    dealer: number;
    faces: Array<Symbol>;
    payout: Payout;
    lines: Array<Line>;
  };
  type Choice = {
    round: number;
    stake: Stake;
    chance: number;
    better: Stake;
    better_chance: number;
  };
  type Clear = {
    type: "clear";
    seat: number;
    symbol: Symbol;
  };
  type Close = {
    type: "close";
    seat: number;
  };
  type Cloth = "monkey" | "crown";
  type Done = {
    type: "done";
    seat: number;
  };
  type End = {
    type: "end";
    seat: number;
  };
  type GameRecord = {
    format: "langur-burja-record";
    version: number;
    table: string;
    game: number;
    settings: MatchSettings | HouseSettings;
    cloth: Cloth;
    real_dice: boolean;
    seats: Array<Player>;
    seats_at_start: number;
    rounds: Array<Round>;
    last_moves: Array<Lay | Clear | Done | Throw | Repeat | Close | Join | Leave | TopUp | End>;
    over: boolean;
    piles: Array<number>;
    winners: Array<number>;
    ledger: Ledger | null;
  };
  type Hand = {
    seat: number;
    legal: Legal;
  };
  type HouseSettings = {
    game: "house";
    payout: Payout;
    least: number;
    most: number;
    purse: number;
  };
  type Invitation = {
    code: string;
    link: string;
    qr: Qr;
    reachable: boolean;
  };
  type Join = {
    type: "join";
    seat: number;
  };
  type Lay = {
    type: "lay";
    seat: number;
    symbol: Symbol;
    amount: number;
  };
  type Leave = {
    type: "leave";
    seat: number;
  };
  type Ledger = {
    accounts: Array<Account>;
    house: number;
    expected: string;
  };
  type Legal = {
    moves?: Array<string>;
    chips?: Array<number>;
    symbols?: Array<Symbol>;
    room?: number;
    missing?: number;
    at_risk?: number;
  };
  type Line = {
    seat: number;
    stake: Stake;
    gains: Partial<Record<Symbol, number>>;
    gain: number;
    pile: number;
  };
  type Listed = {
    id: string;
    game: string;
    cloth: Cloth;
    phase: "lobby" | "over" | "staking" | "throwing";
    round: number | null;
    won: boolean;
    age: number;
  };
  type MatchSettings = {
    game: "match";
    players: number;
    rounds: number;
    chips: number;
    most: number;
    least: number;
    symbols: number;
    pays: "each" | "once";
    triple: "double" | "plain";
    difficulty: "easy" | "master" | "medium" | "perfect";
  };
  type NewSeat = {
    name: string;
    bot: boolean;
  };
  type Opening = {
    setup: Setup;
    seats: Array<NewSeat>;
    start: boolean;
  };
  type Payout = {
    gains: Array<number>;
  };
  type PlayView = {
    round: number;
    dealer: number;
    piles: Array<number>;
    stakes: Array<Stake>;
    staking: Array<number>;
    ready: Array<number>;
    throws: Array<Array<Symbol>>;
    words: Array<Word>;
    seal?: string;
    card?: Card;
    proof?: Proof;
    clock_ends?: number;
    hinted?: number;
    hurried?: boolean;
    winners?: Array<number>;
    ledger?: Ledger;
  };
  type Player = {
    name: string;
    number: number;
    bot: boolean;
    alias: Alias | null;
  };
  type Proof = {
    hash: string;
    secret: string;
    words: Array<Word>;
  };
  type Qr = {
    size: number;
    path: string;
  };
  type Refused = {
    type: "refused";
    code: string;
    figures: Partial<Record<string, unknown>>;
    message: string;
    id: string | null;
    retry?: boolean;
  };
  type Repeat = {
    type: "repeat";
    seat: number;
  };
  type Review = {
    exact: boolean;
    start: Array<number>;
    rounds: Array<RoundReview>;
    costliest: Array<Choice | null>;
  };
  type Round = {
    moves: Array<Lay | Clear | Done | Throw | Repeat | Close | Join | Leave | TopUp | End>;
    card: Card;
    proof: Proof | null;
  };
  type RoundReview = {
    round: number;
    swings: Array<Swing>;
    chances: Array<number>;
  };
  type SeatView = {
    name: string;
    number: number;
    role: "house" | "player";
    alias?: Alias;
    bot?: boolean;
    stand_in?: boolean;
    gone?: boolean;
    away?: boolean;
    host?: boolean;
    wins?: number;
  };
  type Setup = {
    settings: MatchSettings | HouseSettings;
    cloth: Cloth | null;
    clock: 0 | 30 | 60;
    real_dice: boolean;
  };
  type Stake = {
    spade?: number;
    heart?: number;
    diamond?: number;
    club?: number;
    burja?: number;
    langur?: number;
  };
  type Swing = {
    choice: number;
    others: number;
    dice: number;
  };
  type Switches = {
    locked: boolean;
    chat: boolean;
    hints: boolean;
  };
  type Symbol = "spade" | "heart" | "diamond" | "club" | "burja" | "langur";
  type TableView = {
    id: string;
    seq: number;
    phase: "lobby" | "over" | "staking" | "throwing";
    game: number;
    settings: MatchSettings | HouseSettings;
    terms: Terms;
    cloth: Cloth;
    clock: number;
    real_dice: boolean;
    switches: Switches;
    hints: boolean;
    seats: Array<SeatView>;
    play: PlayView | null;
  };
  type Talk = {
    type: "talk";
    seat: number;
    cry?: "come-on" | "ha-ha" | "happy-festival" | "hurry-up" | "oh-no" | "well-done";
    text?: string;
  };
  type Terms = {
    payout: Array<number>;
    expected_gain: string;
    sizes: Array<number>;
    seats: number;
    banked: boolean;
    traits: Traits;
  };
  type Throw = {
    type: "throw";
    seat: number;
    faces: Array<Symbol>;
  };
  type TopUp = {
    type: "top-up";
    seat: number;
  };
  type Traits = {
    has_house: boolean;
    at_once: boolean;
    open_seats: boolean;
    any_amount: boolean;
    coached: boolean;
  };
  type View = {
    type: "view";
    now: number;
    acks: Array<string>;
    you: You;
    table: TableView;
  };
  type Word = {
    seat: number;
    move: "done" | "throw";
    word: string;
  };
  type You = {
    hands: Array<Hand>;
    host: boolean;
    cannot_sit: string | null;
  };
}
