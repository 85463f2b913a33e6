// The shape of what the kernel sends. `scene/types.py` is the original, and says what each field means;
// a test holds the two together.

export type Intent = { type: string } & Record<string, unknown>;
export type Tone = "plain" | "good" | "bad";

export interface Badge {
  text: string;
  spoken: string;
  tone: Tone;
}

export interface Control {
  kind?: "select" | "line" | "text" | "upload";
  card?: string;
  label?: string;
  icon?: string;
  tip?: string;
  key?: string;
  move?: string;
  intent?: Intent;
  instant?: boolean;
  why?: string;
  legal?: boolean;
  pressed?: boolean;
  deliberate?: boolean;
  copies?: boolean;
  dated?: boolean;
  keeps?: boolean;
  wide?: boolean;
  primary?: boolean;
  disabled?: boolean;
  badge?: Badge;
  value?: string;
  options?: string[][];
}

export interface Known {
  label: string;
  cards: string[];
  spoken: string;
  text: string;
}

export interface Seat {
  name: string;
  count: number;
  cards: Control[] | null;
  dealer: boolean;
  turn: boolean;
  you: boolean;
  note: string;
  throws?: string;
  known?: Known;
  control?: Control;
}

export interface Tray {
  label: string;
  cards: Control[];
  control?: Control;
}

export interface Menu {
  label: string;
  controls: Control[];
  open?: boolean;
  leading?: boolean;
}

export interface Bar {
  label: string;
  figure: string;
  share: number;
  interval?: number[];
  tag?: string;
}

export interface Point {
  number: number;
  text: string;
  share: number;
  interval: number[];
  marked: boolean;
}

export interface Graph {
  points: Point[];
  intent: Intent;
  here?: number;
  prompt: string;
  earlier: string;
  later: string;
}

export interface Note {
  text: string;
  tone?: Tone;
  heading?: boolean;
  rule?: string;
  bar?: Bar;
  graph?: Graph;
  folded?: string;
  busy?: boolean;
  control?: Control;
}

export interface PollRow {
  letter: string;
  label: string;
  count: number;
  controls?: Control[];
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
  share: string;
  weakest: boolean;
}

export interface GridRow {
  name: string;
  remark: string;
  cells: Badge[];
  total: string;
}

export interface Grid {
  corner: string;
  columns: GridColumn[];
  rows: GridRow[];
  key: string;
}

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

export interface Figure {
  text: string;
  interval: string;
  low: number;
  high: number;
}

export interface FigureRow {
  label: string;
  figures: Figure[];
}

export interface Figures {
  title: string;
  progress: string;
  percent: number;
  columns: string[];
  rows: FigureRow[];
  notes: string[];
  close: Control;
}

export interface SendCard {
  title: string;
  lines: string[];
  link: string;
  qr: string[];
  controls: Control[];
  close: Control;
  site?: string;
}

export interface LogLine {
  id: number;
  parent: number;
  move: string;
  short: string;
  text: string;
  comment: string;
  followed: boolean;
}

export interface Log {
  edition: string;
  size: number;
  here: number;
  ahead: number;
  fresh: LogLine[];
  rescue: string;
  moves_only?: boolean;
  hidden?: boolean;
  veiled?: boolean;
  proof?: number[];
}

export interface Timer {
  intent: Intent;
  beats: number;
}

export interface Change {
  at: string[];
  set?: unknown;
  add?: unknown;
}

export interface Shelf {
  name: string;
  collect?: Intent;
  tell?: Intent;
}

export interface Scene {
  title: string;
  faces: string;
  seats: Seat[];
  bottom: number;
  pile: string[];
  hund: boolean;
  stock: number | null;
  status: string;
  tone?: Tone;
  subtitle?: string;
  question?: string;
  said?: string;
  banner?: string;
  trays?: Tray[];
  grid?: Grid;
  ticket?: string;
  actions?: Control[];
  controls?: Control[];
  switches?: Control[];
  menus?: Menu[];
  notes?: Note[];
  poll?: Poll;
  rule_card?: RuleCard;
  figures?: Figures;
  sending?: SendCard;
  progress?: Tone[];
  solved?: boolean;
  mastery?: Record<string, boolean>;
  log?: Log;
  rescue?: string;
  shelf?: Shelf;
  timer?: Timer;
  speed?: boolean;
  confirming?: boolean;
  dragging?: boolean;
  stamp: number;
  serial: number;
  life: number;
  answered: string;
  refused?: boolean;
  kept: Change[];
}

export interface Kit {
  faces: string;
  hund: boolean;
  art: string;
  names: Record<string, string>;
  words: Record<string, string>;
}

export interface Parcel {
  type: "parcel";
  text: string;
  filename?: string;
  fleeting?: boolean;
}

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

export interface Here {
  type: "here";
}

export type Reply = { to: string } & (Parcel | ForTheSet | AllLines | AllKept | NewKit | Here);

/** All that is asked of a host. */
export interface Model {
  get(name: "_scene"): Scene;
  get(name: "_kit"): Kit;
  get(name: "_own_id"): string;
  /** True while a host that runs Python in the page is starting it. */
  get(name: "_waking"): boolean | undefined;
  on(event: string, callback: (reply: Reply) => void): void;
  off(event: string, callback: (reply: Reply) => void): void;
  send(content: unknown): void;
}

/** What the painting functions need from the view that calls them. */
export interface Painter {
  kit: Kit;
  drafts: import("./input/drafts.js").Drafts;
  /** Whether the last tap was a moment ago. */
  tapping: boolean;
  /** Keeps this view's SVG ids apart from those of every other. */
  prefix: string;
  word(key: string, details?: Record<string, string | number>): string;
  press(control: Control, event: Event): void;
  submit(control: Control, value: string): void;
  refuse(why: string): void;
  paint(): void;
}
