// What the library answers. The Java in web/src/main/java writes these shapes, with every amount as finished text.

/** A card's code, such as `8Y`. */
export type Code = string;

export type CardKind = "gwang" | "yeolkkeut" | "tti" | "ssangpi" | "pi" | "jokeo";

export interface CardFacts {
  code: Code;
  /** It is 0 for a joker. */
  month: number;
  kind: CardKind;
  /** What it is worth as 피. */
  pi: number;
  name: string;
}

export interface Month {
  month: number;
  korean: string;
  romanized: string;
  english: string;
}

/** An error or a warning. Its line is 0 if it has none. */
export interface Doubt {
  line: number;
  message: string;
}

export interface Setting {
  name: string;
  value: string;
  values: string[];
  description: string;
  descriptionKo: string;
  title: string;
  titleKo: string;
  valuesKo: string[];
  group: string;
  changesABill: boolean;
  freeText: boolean;
}

export interface TableRules {
  players: number;
  deck: Code[];
  groups: { id: string; title: string }[];
  settings: Setting[];
}

export interface ReceiptRow {
  kind: "item" | "factor" | "sum";
  id: string;
  label: string;
  figure: string;
  note: string;
  cards: Code[];
}

export interface Receipt {
  parts: { name: string; rows: ReceiptRow[] }[];
  totalLabel: string;
  total: string;
}

export interface Badge {
  text: string;
  isAlarm: boolean;
}

export interface Seat {
  name: string;
  /** The cards of the hand that the viewer knows. */
  hand: Code[];
  handSize: number;
  pile: Code[];
  badges: Badge[];
  score?: string;
  gukjinIsPi?: boolean;
  pi?: number;
}

/** A table as one seat sees it. */
export interface Scene {
  game: "gostop" | "ppong";
  viewer: number;
  toMove: number;
  leader: number;
  /** It is absent while the seats of 광팔기 are still deciding who plays. */
  stock?: number;
  floor: Code[];
  /** The flip that waits for a choice, or the discard that can be claimed. */
  open?: Code;
  ppeoks: { month: number; buried: Code[] }[];
  mission?: string;
  missionCards?: Code[];
  badges: Badge[];
  seats: Seat[];
}

export interface Place {
  zone: "stock" | "hand" | "floor" | "pile";
  seat: number;
}

export interface Flight {
  from: Place;
  to: Place;
  count: number;
}

/** One event or cue. Cards that the viewer may not see are counted in its flight, and not named. */
export interface Beat {
  kind: string;
  text: string;
  cards: Code[];
  /** What is called out at the table, or the empty text. */
  call: string;
  /** Who calls it, and the id of the moment or the event. */
  by?: string;
  look?: string;
  flight?: Flight;
}

export interface Choice {
  /** It is empty for letting a discard go, which is no move. */
  move: string;
  kind: string;
  label: string;
  cards: Code[];
  takes: Code[];
  /** What it will do. */
  note?: string;
  /** From a hint or the coach: its chance of winning, and its reasons. */
  odds?: string;
  why?: string;
}

export interface Outcome {
  kind: string;
  winner?: number;
  headline: string;
  seats: { name: string; figure: string; note: string; hand: Code[] }[];
  receipts: Receipt[];
  notes: string[];
}

/** What a round with stakes has paid each seat, and what each then owns. */
export interface Payout {
  coins: string[];
  purses?: string[];
  /** It is there when a purse, a limit or the house has cut a payment. */
  receipt?: Receipt;
  notes: string[];
}

export interface Step {
  scene: Scene;
  beats: Beat[];
  /** All that has happened in the round. A frame that follows a move leaves it empty. */
  told: string[];
  outcome?: Outcome;
  payout?: Payout;
}

/** A match against the bots, after a move. */
export interface Frame extends Step {
  match: string;
  title: string;
  choices: Choice[];
  mayPass: boolean;
  mayUndo: boolean;
  mayDeal: boolean;
  totals: string[];
  passes: string;
  ifStopped?: string;
  /** These are absent from a match without a stake. */
  stake?: string;
  purses?: string[];
  atStake?: string;
  places?: string[];
  record?: string;
}

export interface Opened {
  warnings: Doubt[];
  rounds: { game: string; names: string[]; moves: number; isOver: boolean }[];
}

export interface Mistake {
  at: number;
  made: Choice;
  best: Choice;
  cost: string;
}

export interface Review {
  choices: number;
  mistakes: Mistake[];
}

/** A review takes seconds, so it comes in both languages at once. */
export type Reviewed = Record<"ko" | "en", Review>;

/** What a row of a sheet was made from. The piles and the counts are the winner's, and then each payer's. */
export interface Facts {
  kind: string;
  player?: string;
  payers?: string[];
  coins?: string;
  sold?: number;
  scores?: string[];
  way?: string;
  points?: string;
  piles?: string[];
  counts?: string[];
  sets?: string[];
  goes?: number;
  shakes?: number;
  bombs?: number;
  mission?: number;
  /** The words after the winner's name, and then those after each payer's. */
  marks?: string[];
}

export interface Row {
  line: number;
  entry: Facts;
  label: string;
  figures: string[];
  isRound: boolean;
  isCapped: boolean;
  isDoubtful: boolean;
  receipt?: Receipt;
}

export interface Transfer {
  from: string;
  to: string;
  /** In digits, and in words. */
  amount: string;
  coins: string;
}

/** What the form for a round of 뽕 offers. */
export interface PpongScores {
  bagaji: number;
  combinations: { name: string; points: string }[];
}

/** A sheet of 뽕 has places, and no rules, stake, standing factor or transfers. */
export interface Sheet {
  headings: string;
  players: string[];
  warnings: Doubt[];
  rules?: TableRules;
  stake?: string;
  factor?: number;
  rows: Row[];
  totals: string[];
  left?: string[];
  waitsOn: string[];
  transfers?: Transfer[];
  /** The names of the rules that are not the standard ones. */
  changedRules?: string[];
  places?: string[];
}

/** A preset, with house rules as `name=value`, parted by spaces. */
export type Game = { preset: string; players?: string; rules?: string };

/** A match as the library's sealed text, with the level of its bots, its money, and the claims that were let go. */
export type Sitting = { match: string; level: string; stake: string; purse: string; passes: string };

export type Count = Game & Record<string, string>;

export type Viewpoint = { text: string; round: number; seat: number };

/** For each call, what it takes and what it gives. */
export interface Calls {
  deck: [Record<string, never>, { cards: CardFacts[]; months: Month[] }];
  settings: [Game, TableRules];
  score: [{ pile: string }, { points: string }];
  hand: [{ hand: string }, { points: string }];
  capture: [{ floor: string; move: string; flip: Code; ppeokOf?: string }, { taken: Code[]; piOwed: number }];
  "set-name": [{ name: string }, { name: string }];
  "ppong-scores": [Record<string, never>, PpongScores];
  amount: [{ text: string }, { coins: string }];
  piles: [Record<string, string>, Record<string, string>];
  count: [Count, { receipt: Receipt; warnings: Doubt[] }];
  start: [Game & { level: string; stake: string; purse: string; seed: string }, Frame];
  resume: [Sitting, Frame];
  deal: [Sitting & { seed: string }, Frame];
  move: [Sitting & { move: string }, Frame];
  opponent: [Sitting, Frame];
  undo: [Sitting, Frame];
  hint: [Sitting, { advice: Choice[] }];
  open: [{ text: string }, Opened];
  step: [Viewpoint & { at: number }, Step];
  review: [Viewpoint, Reviewed];
  settle: [{ text: string }, Sheet];
}

/** Fills the page's main element. The signal is aborted when the person leaves the screen. */
export type Screen = (main: HTMLElement, signal: AbortSignal, query: string) => Promise<void>;

/** A chapter of the Learn screen. */
export type Lesson = (signal: AbortSignal) => Promise<HTMLElement[]>;
