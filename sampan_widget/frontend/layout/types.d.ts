// The felt's layout works in pixels, and on counts of cards. No text is among its inputs.

/** What a seat or a tray has to show. */
export interface Holding {
  /** As in `data-zone`. */
  zone: string;
  count: number;
  faceUp: boolean;
  /** Its cards can be tapped. */
  live: boolean;
  /** Its name plate can be tapped. */
  button: boolean;
  /** The length of a line of its name. A tray's name may take two. */
  letters?: number;
  /** The length of a name that must be read whole, on one line. */
  caption?: number;
  /** How many cards are known to be in it, when that is shown. */
  known?: number;
  throws?: boolean;
  /** It has a tag, such as "winner", which may stand above its plate. */
  note?: boolean;
}

export interface Contents {
  near?: Holding;
  /** Clockwise from the nearest seat. */
  others: Holding[];
  /** In place of the pile and the stock. */
  trays?: Holding[];
  stock: boolean;
  hund: boolean;
  /** Whether to keep a strip free for the captions and the banner. */
  strip: boolean;
}

/** What every size on the felt follows from. */
export interface Scale {
  em: number;
  /** The width of the nearest hand's cards, and of the pile's. */
  card: number;
  /** The least that shows of a card that can be tapped. */
  target: number;
}

/** One hand's cards. */
export interface Fan {
  card: number;
  faceUp: boolean;
  /** The least step from a card to the next, and from a row to the next. */
  step: number;
  rowStep: number;
  /** The room above, for a lifted card and its badge. */
  lift: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface HandBox extends Box {
  zone: string;
  /** Null when only the plate is shown. */
  fan: Fan | null;
  fanWidth: number;
  plateWidth: number;
  plateHeight: number;
  knownHeight: number;
  /** The plate is beside the cards, and not under them. */
  beside: boolean;
}

export interface Layout {
  name: string;
  card: number;
  height: number;
  hands: HandBox[];
  /** The pile and the stock, without their captions. */
  middle?: Box;
  strip?: Box;
  /** The hands lie close, so each gets a mat that ties it to its name. */
  mats: boolean;
}
