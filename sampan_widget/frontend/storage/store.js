// The browser's storage, which may be blocked or full, and may hold what this version cannot read.
// Each fact has a key of its own, so two tabs never write over each other's work. No other module touches it.

const VERSION = 1;
const PREFIX = "sampan:";
/** The key of an entry in a learner's games, with its time. */
const LISTED_GAME = /^sampan:of:\w+:game:(\w+):/;

let hasRequestedPersistence = false;

/** Safari deletes a site's storage after seven days of use without a visit, unless it agrees to keep it. */
function requestPersistence() {
  // Firefox would put the question to the learner. The others decide by themselves.
  if (hasRequestedPersistence || navigator.userAgent.includes("Firefox/")) return;
  hasRequestedPersistence = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * A full store gives up its oldest listed games, whoever played them, before it refuses anything else.
 * @param {string} key
 * @param {string} text
 */
function setMakingRoom(key, text) {
  const age = (/** @type {string} */ each) => LISTED_GAME.exec(each)?.[1] ?? "";
  /** @type {[string, string][]} */
  const dropped = [];
  for (;;) {
    try {
      return localStorage.setItem(key, text);
    } catch (error) {
      if (!isFull(error)) throw error;
      const games = Object.keys(localStorage).filter((each) => age(each) && each !== key);
      const [oldest] = games.sort((a, b) => age(a).localeCompare(age(b)));
      if (!oldest) {
        for (const game of dropped) localStorage.setItem(...game); // it was in vain
        throw error;
      }
      dropped.push([oldest, localStorage.getItem(oldest) ?? ""]);
      localStorage.removeItem(oldest);
    }
  }
}

const isFull = (/** @type {unknown} */ error) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

export class Store {
  /** @type {"" | "blocked" | "full_up" | "unreadable"} */
  problem = "";
  /** What could not be saved. It lasts as long as the page. @type {Map<string, unknown>} */
  #unsaved = new Map();
  /** Keys whose values make no sense here. They are not written over unasked. @type {Set<string>} */
  #unreadable = new Set();
  #changed;

  /** @param {() => void} [changed] called when there is a new `problem` */
  constructor(changed = () => {}) {
    this.#changed = changed;
  }

  /**
   * @template T
   * @param {string} key
   * @param {(value: unknown) => value is T} fits
   * @returns {T | undefined}
   */
  get(key, fits) {
    if (this.#unsaved.has(key)) return /** @type {T} */ (this.#unsaved.get(key));
    const text = this.#try(() => localStorage.getItem(PREFIX + key));
    if (typeof text !== "string") return;
    try {
      const { v, is } = JSON.parse(text);
      if (v === VERSION && fits(is)) return is;
    } catch {
      // It is damaged.
    }
    this.markUnreadable(key);
  }

  /**
   * False if it could not be saved.
   * @template T
   * @param {string} key
   * @param {T} value
   * @param {(value: unknown) => value is T} fits
   */
  set(key, value, fits) {
    this.#unsaved.delete(key);
    this.get(key, fits);
    this.#unsaved.set(key, value);
    if (!this.#unreadable.has(key)) this.#save(key);
    return !this.#unsaved.has(key);
  }

  /** @param {string} key */
  markUnreadable(key) {
    if (this.#unreadable.has(key)) return;
    this.#unreadable.add(key);
    this.#report("unreadable");
  }

  /**
   * Move a value that cannot be read out of the way, for a later version that may. True if it is such a one.
   * @param {string} key
   */
  setAsideIfUnreadable(key) {
    if (!this.#unreadable.has(key)) return false;
    this.#try(() => {
      const text = localStorage.getItem(PREFIX + key);
      if (text !== null) localStorage.setItem(`${PREFIX}${key}:unreadable`, text);
      this.remove(key);
      this.#unreadable.delete(key);
    });
    return true;
  }

  /** The learner has asked for today's work to replace what could not be read. */
  replaceUnreadable() {
    this.problem = "";
    for (const key of this.#unreadable) {
      if (this.#unsaved.has(key)) this.#save(key);
      else this.remove(key);
    }
    this.#unreadable.clear();
  }

  /**
   * The rest of each key that starts like this.
   * @param {string} start
   */
  keysUnder(start) {
    const saved = (this.#try(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
    const keys = new Set([...saved.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length))
      .sort();
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    this.#try(() => localStorage.removeItem(PREFIX + key));
  }

  /**
   * @param {(key: string) => void} changed called with each key that another tab changes
   * @param {AbortSignal} [signal]
   */
  watch(changed, signal) {
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)), {
      signal,
    });
  }

  /** @param {string} key */
  #save(key) {
    this.#try(() => {
      setMakingRoom(PREFIX + key, JSON.stringify({ v: VERSION, is: this.#unsaved.get(key) }));
      this.#unsaved.delete(key);
      requestPersistence();
    });
  }

  /**
   * @template T
   * @param {() => T} use
   */
  #try(use) {
    try {
      return use();
    } catch (error) {
      this.#report(isFull(error) ? "full_up" : "blocked");
    }
  }

  /** @param {Store["problem"]} problem */
  #report(problem) {
    if (this.problem === problem) return;
    this.problem = problem;
    queueMicrotask(this.#changed);
  }
}

/**
 * A setting that is saved as bare text, and that the page can do without: it is "" if storage is blocked.
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 */
function textSetting(area, key) {
  /** @param {string} [text] a new value; "" removes it */
  return (text) => {
    try {
      if (text) window[area].setItem(PREFIX + key, text);
      else if (text === "") window[area].removeItem(PREFIX + key);
      return window[area].getItem(PREFIX + key) ?? "";
    } catch {
      return "";
    }
  };
}

/** The address of the published course. */
export const publishedSite = textSetting("localStorage", "published");
export const learnerInThisTab = textSetting("sessionStorage", "learner");

/** @type {(value: unknown) => value is string} */
export const isText = (value) => typeof value === "string";
/** @type {(value: unknown) => value is boolean} */
export const isFlag = (value) => typeof value === "boolean";

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
