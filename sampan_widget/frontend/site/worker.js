// Python, in a worker of its own so that thinking never freezes the page. sampan_widget/course/site/bridge.py is the rest.

const here = (/** @type {string} */ name) => new URL(name, location.href).href;

// Hosts refuse a .wasm file, or give it the wrong type, and a zip packs better whole than file by file.
// So the site has each of them as a gzipped .bin.
const GZIPPED = new Map([
  ["wasm", "pyodide.bin"],
  ["zip", "python.bin"],
]);
const plainFetch = fetch;
self.fetch = async (address, options) => {
  const file = GZIPPED.get(String(address).split(".").at(-1) ?? "");
  if (!file) return plainFetch(address, options);
  const { body } = await plainFetch(here(file));
  const headers = { "Content-Type": "application/wasm" };
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")), { headers });
};

/** @type {{ receive(letter: string): void }} */
let bridge;

/** @param {{ tables: string, catalogue?: string }} files */
async function start({ tables, catalogue }) {
  const bytesOf = async (/** @type {string} */ name) =>
    new Uint8Array(await (await fetch(here(name))).arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }, packed, words] = await Promise.all([
    import(here("pyodide.js")),
    import(here("pyodide.asm.js")),
    bytesOf(tables),
    catalogue ? bytesOf(catalogue) : new Uint8Array(),
  ]);
  const pyodide = await loadPyodide({
    indexURL: here("."),
    stdLibURL: here("python.zip"),
    createPyodideModule,
  });
  const send = (/** @type {string} */ post) => postMessage({ post });
  bridge = pyodide.pyimport("bridge").Bridge(pyodide.toPy(packed), send, pyodide.toPy(words));
  postMessage({ ready: true, lock: await holdLock() });
}

/** Only a secure page has locks. @returns {Promise<string>} */
function holdLock() {
  const name = `sampan-${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve("");
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(""));
  });
}

// Pyodide's loader does not pass on every failure, and would leave the page waiting for ever.
console.warn = (/** @type {unknown} */ warning) =>
  warning instanceof Error && postMessage({ failed: warning.name });
self.onunhandledrejection = ({ reason }) => postMessage({ failed: String(reason?.name) });

self.onmessage = ({ data }) => {
  if (data.tables) start(data);
  else {
    bridge.receive(data.letter);
    postMessage({ done: data.id });
  }
};
