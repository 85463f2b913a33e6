// Generated from scene/types.py by "npm run build". Do not edit it.

export type Tone = "plain" | "good" | "bad";

/** What the browser sends back for a click: `{"type": ...}` and its arguments. */
export type Intent = { type: string } & Record<string, unknown>;

/** A short result pinned to a move, such as a verdict or a chance. */
export interface Badge {
  text: string;
  spoken: string;
  tone: Tone;
}

/** A face-up card, a button or a field. It can be clicked when it has a `move` or an `intent`. */
export interface Control {
  /** a card or a button when left out */
  kind?: "select" | "line" | "text" | "upload";
  /** "10H" */
  card?: string;
  label?: string;
  icon?: string;
  tip?: string;
  /** the key that presses it */
  key?: string;
  /** a click sends {"type": "move", "move": ...} */
  move?: string;
  /** a click sends this; a field adds its "value" */
  intent?: Intent;
  /** the move is known to be legal, so the card may set off before the kernel answers */
  instant?: boolean;
  /** the move is known to be illegal: a click shows this and sends nothing */
  why?: string;
  /** the rest of that refusal, behind Why? */
  explanation?: string;
  /** a hint: glow when true, dim when false */
  legal?: boolean;
  /** a toggle that is on, or a card that is picked */
  pressed?: boolean;
  /** it cannot be pressed until the taps have paused, so no repeated tap reaches it */
  deliberate?: boolean;
  /** the answer is text for the clipboard */
  copies?: boolean;
  /** the page adds its own date to the intent, as "value" */
  dated?: boolean;
  /** what is typed in this field is sent before anything else is done */
  keeps?: boolean;
  /** in a menu, it is folded away under this label */
  fold?: string;
  /** a field for a sentence, which takes what room there is */
  wide?: boolean;
  primary?: boolean;
  disabled?: boolean;
  badge?: Badge;
  value?: string;
  /** [value, label] pairs */
  options?: string[][];
}

/** What the viewer can be sure of about a hand. */
export interface Known {
  /** stands before the cards */
  label: string;
  cards: string[];
  /** the label and the cards */
  spoken: string;
  /** what the hand lacks */
  text: string;
}

export interface Seat {
  name: string;
  count: number;
  /** sorted; None while the hand is face down */
  cards: Control[] | null;
  dealer: boolean;
  turn: boolean;
  you: boolean;
  /** "winner", "out first", or "" */
  note: string;
  /** in Janken: "rock", "paper" or "scissors" */
  throws?: string;
  known?: Known;
  /** makes the name plate a button */
  control?: Control;
}

/** A labelled row of face-up cards on the felt, shown in place of the pile and the stock. */
export interface Tray {
  label: string;
  cards: Control[];
  /** makes the label a button */
  control?: Control;
}

export interface Menu {
  label: string;
  controls: Control[];
  /** a line of small print, such as the seed */
  note?: string;
  /** always shown, and not behind its button */
  open?: boolean;
  /** an open menu that stands above the felt */
  leading?: boolean;
}

/** A share of anything: a chance, or a show of hands. Bars that follow each other are lined up. */
export interface Bar {
  label: string;
  /** "41%", or "7" */
  figure: string;
  /** from 0 to 1 */
  share: number;
  /** its low and high ends */
  interval?: number[];
  /** one word, such as a verdict */
  tag?: string;
}

export interface Point {
  number: number;
  text: string;
  share: number;
  interval: number[];
  marked: boolean;
}

/** Shares across a hand, evenly spaced. */
export interface Graph {
  points: Point[];
  /** choosing a point sends this, with the point's "number" */
  intent: Intent;
  /** where the table stands: at a point's number, or between two */
  here?: number;
  /** shown while it stands at no point */
  prompt: string;
  earlier: string;
  later: string;
}

export interface Figure {
  text: string;
  interval: string;
  /** where the interval begins and ends, in hundredths of the bar */
  low: number;
  high: number;
  verdict?: Badge;
}

export interface FigureRow {
  label: string;
  /** one for each column */
  figures: Figure[];
}

export interface FigureTable {
  columns: string[];
  rows: FigureRow[];
}

/** A line in the panel beside the felt: a comment, a result, a point to reread. */
export interface Note {
  text: string;
  tone?: Tone;
  heading?: boolean;
  /** as in `mastery`; a course links it to the step that teaches it */
  rule?: string;
  /** drawn in place of the text, which says the same to a screen reader */
  bar?: Bar;
  /** the text is its title */
  graph?: Graph;
  table?: FigureTable;
  /** fine print, which the text opens */
  folded?: string;
  /** set where figures come and go; while true, a screen reader waits */
  busy?: boolean;
  control?: Control;
}

/** A choice in a show of hands. It has `controls` until the answer is revealed, and then the rest. */
export interface PollRow {
  letter: string;
  label: string;
  count: number;
  /** one fewer, the number, one more */
  controls?: Control[];
  /** of all the hands, from 0 to 1 */
  share?: number;
  tone?: Tone;
  verdict?: string;
  reason?: string;
}

export interface Poll {
  title: string;
  rows: PollRow[];
  control: Control;
}

export interface GridColumn {
  label: string;
  title: string;
  /** of the class that was right */
  share: string;
  weakest: boolean;
}

export interface GridRow {
  name: string;
  remark: string;
  cells: Badge[];
  total: string;
}

/** A class's results: pupils against questions or rules. */
export interface Grid {
  corner: string;
  columns: GridColumn[];
  rows: GridRow[];
  /** what the signs mean */
  key: string;
}

/** A line of the rule card. With no `text` and no `ruling` it is a heading. */
export interface RuleLine {
  title: string;
  text: string;
  ruling: string;
}

export interface RuleCard {
  title: string;
  lines: RuleLine[];
  close: Control;
}

export interface Figures {
  title: string;
  progress: string;
  /** how much of the work is done */
  percent: number;
  columns: string[];
  rows: FigureRow[];
  notes: string[];
  close: Control;
}

/** A link and its QR code. The page answers one that has no `site` with a `locate` intent. */
export interface SendCard {
  title: string;
  lines: string[];
  /** empty when there is none */
  link: string;
  /** the link is also shown as a QR code */
  qr: boolean;
  controls: Control[];
  close: Control;
  /** the address of the published course, for the page to remember */
  site?: string;
}

export interface LogLine {
  id: number;
  /** the start has the id 0 */
  parent: number;
  move: string;
  short: string;
  text: string;
  comment: string;
  /** of its siblings, Step goes to this one */
  followed: boolean;
}

/** Where the game stands in its tree. The browser keeps the lines, and asks for any that it lacks. */
export interface Log {
  /** changes whenever lines that were sent no longer hold */
  edition: string;
  size: number;
  here: number;
  /** the line that Step would go to, or 0 */
  ahead: number;
  fresh: LogLine[];
  /** the head of a record that the moves can be added to, should the kernel die */
  rescue: string;
  /** that head has neither a seed nor the cards */
  moves_only?: boolean;
  hidden?: boolean;
  /** a recorder's, in which a move is tapped to change it */
  mending?: boolean;
  /** show only the moves that led here */
  veiled?: boolean;
  /** the first and the last line of a proof */
  proof?: number[];
}

/** An intent for the page to send by itself: the kernel has no clock. */
export interface Timer {
  intent: Intent;
  /** the wait, in units of the chosen speed */
  beats: number;
}

/** One change to what is kept: a value is set, or added to, or with neither taken away. */
export interface Change {
  at: string[];
  set?: unknown;
  add?: unknown;
}

/** The browser holds each hand-in that the teacher's camera has opened, under an id. */
export interface Scans {
  /** the page adds those that are not seen as its "value", a line for each: id, name, code */
  intent: Intent;
  seen: string[];
  /** the page forgets these */
  cleared: string[];
}

/** The browser keeps this activity under any host, and brings it the questions made at other tables. */
export interface Shelf {
  name: string;
  /** the page adds a question's text as its "value" */
  collect?: Intent;
  /** this one only reads another's shelf, and is sent that set's text */
  tell?: Intent;
  scans?: Scans;
}

/** An entry of a learner's games. The page merges it into the one with the same `id`. */
export interface PlayedGame {
  id: string;
  /** the version of this layout */
  game: number;
  record: string;
  people: number[];
  called: boolean;
  /** once it is reviewed: a move's number, and the moves that were better */
  mistakes?: string[];
  put_right?: number[];
}

/** What one viewer sees. An activity draws it, and the runner adds the fields that are "always sent". */
export interface Scene {
  title: string;
  /** "french", "four-colour" or "german" */
  faces: string;
  /** clockwise; empty when only trays are shown */
  seats: Seat[];
  /** the seat nearest the viewer */
  bottom: number;
  /** top last */
  pile: string[];
  /** whether the 8S is the Hund in this game */
  hund: boolean;
  /** None in a game without a stock */
  stock: number | null;
  status: string;
  /** the rest of the status, behind Why? */
  explanation?: string;
  tone?: Tone;
  /** the seed and any house rules */
  subtitle?: string;
  /** stands above the felt */
  question?: string;
  /** narration of the move that led here */
  said?: string;
  /** the end of the hand, or a success, across the felt */
  banner?: string;
  trays?: Tray[];
  /** in place of the felt */
  grid?: Grid;
  /** a hand-in code, shown with the banner and the actions in place of the felt */
  ticket?: string;
  /** on the felt: Pick up, Pass, Check */
  actions?: Control[];
  /** under the felt: Back, Step, Hint */
  controls?: Control[];
  /** in the header */
  switches?: Control[];
  menus?: Menu[];
  notes?: Note[];
  poll?: Poll;
  /** lies over the felt */
  rule_card?: RuleCard;
  /** likewise, when there is no rule card */
  figures?: Figures;
  /** lies over the whole table */
  sending?: SendCard;
  /** a quiz's mark for each rule */
  progress?: Tone[];
  /** there is nothing left to do here */
  solved?: boolean;
  /** by "game RULE": mastered, or missed and not yet put right */
  mastery?: Record<string, boolean>;
  log?: Log;
  /** what to offer if the kernel dies, in a scene that has no log */
  rescue?: string;
  shelf?: Shelf;
  /** for the learner's list of games */
  played?: PlayedGame;
  /** the page adds that list as its "value", now and whenever it changes */
  list_games?: Intent;
  timer?: Timer;
  /** offer the choice of speed */
  speed?: boolean;
  /** the status asks whether to go ahead, so the page brings it into view */
  confirming?: boolean;
  /** cards with an intent may be dragged onto anything else with one */
  dragging?: boolean;
  /** changes with the position, so that a stale click can be told */
  stamp: number;
  /** changes with every scene */
  serial: number;
  /** changes when kept data has been restored */
  life: number;
  /** the id of the last intent that was dealt with */
  answered: string;
  /** that intent was refused, and the status says why */
  refused?: boolean;
  /** since the scene with the serial before this one */
  kept: Change[];
}

/** What seldom changes: the card art, the cards' spoken names and the page's own words. */
export interface Kit {
  faces: string;
  hund: boolean;
  art: string;
  names: Record<string, string>;
  words: Record<string, string>;
}

/** Text for the user to take away: to the clipboard, or as a file. */
export interface Parcel {
  type: "parcel";
  text: string;
  filename?: string;
  /** it is shown only until the next click, which may put it out of date */
  fleeting?: boolean;
}

/** A question for the browser to hold until the teacher's set collects it. */
export interface ForTheSet {
  type: "for_the_set";
  text: string;
}

export interface AllLines {
  type: "lines";
  edition: string;
  lines: LogLine[];
}

export interface AllKept {
  type: "kept";
  serial: number;
  kept: Record<string, unknown>;
}

export interface NewKit {
  type: "kit";
  kit: Kit;
}

/** The kernel is there, and the newest scene has been sent. */
export interface Here {
  type: "here";
}

/** What goes to the one view that asked for it. */
export type Reply = Parcel | ForTheSet | AllLines | AllKept | NewKit | Here;
