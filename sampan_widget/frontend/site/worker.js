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

/** @param {string} tables */
async function start(tables) {
  const [{ loadPyodide }, { default: createPyodideModule }, packed] = await Promise.all([
    import(here("pyodide.js")),
    import(here("pyodide.asm.js")),
    fetch(here(tables)).then((answer) => answer.arrayBuffer()),
  ]);
  const pyodide = await loadPyodide({
    indexURL: here("."),
    stdLibURL: here("python.zip"),
    createPyodideModule,
  });
  const bytes = pyodide.toPy(new Uint8Array(packed));
  bridge = pyodide.pyimport("bridge").Bridge(bytes, (/** @type {string} */ post) => postMessage({ post }));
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
  if (data.tables) start(data.tables);
  else {
    bridge.receive(data.letter);
    postMessage({ done: data.id });
  }
};
