// The types that only the front end has. Those of what Python sends are generated, in types.d.ts.

import type { Control, Kit, Reply, Scene } from "./types";

/** A reply as it arrives, with the id of the intent that asked for it. */
export type AddressedReply = Reply & { to: string };

/** All that is asked of a host. */
export interface Model {
  get(name: "_scene"): Scene;
  get(name: "_kit"): Kit;
  get(name: "_own_id"): string;
  /** True while a host that runs Python in the page is starting it. */
  get(name: "_waking"): boolean | undefined;
  /** True while it is starting, and this table cannot go on without it. */
  get(name: "_stalled"): boolean | undefined;
  on(event: string, callback: (reply: AddressedReply) => void): void;
  off(event: string, callback: (reply: AddressedReply) => void): void;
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
