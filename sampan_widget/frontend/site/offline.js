// The service worker. It keeps one version of the whole site, so that the course works with no network.

/** The build writes `SITE` above this code. @type {{ version: string, files: string[], own: Record<string, string[]> }} */
const site = /** @type {never} */ (Reflect.get(globalThis, "SITE"));
// Only one language is kept: that of the page that registered this worker last.
const language = new URLSearchParams(location.search).get("language") ?? "en";
const version = `${site.version} ${language}`;
const files = [...site.files, ...(site.own[language] ?? [])];

/**
 * @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void,
 *   respondWith(answer: Promise<Response>): void }} WorkerEvent
 * @type {{ registration: { scope: string }, skipWaiting(): void, clients: { claim(): Promise<void> },
 *   addEventListener(type: string, listener: (event: WorkerEvent) => void): void }}
 */
const worker = /** @type {never} */ (globalThis);

// Another copy of the course may live in another folder of the same host.
const family = `sampan ${worker.registration.scope} `;
const SLOW_NETWORK = 3000;

/** Python's folder is named after what it holds, so those files never change. */
const neverChanges = (/** @type {string} */ address) => /(^|\/)python-[0-9a-f]+\//.test(address);

worker.addEventListener("install", (event) => {
  const requests = files.map(
    (file) => new Request(file, { cache: neverChanges(file) ? "default" : "no-cache" }),
  );
  event.waitUntil(caches.open(family + version).then((cache) => cache.addAll(requests)));
  worker.skipWaiting();
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));

async function dropOtherVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(family) && name !== family + version) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

/**
 * Some hosts redirect `x.html` to `x`. A page is then asked for by either name, and a browser
 * refuses a stored answer that still tells of the redirect.
 * @param {string} file
 */
async function keptCopy(file) {
  const cache = await caches.open(family + version);
  const kept = (await cache.match(file)) ?? (await cache.match(`${file}.html`));
  return kept?.redirected ? new Response(kept.body, kept) : kept;
}

/**
 * A page comes from the network while there is one, so that a new version shows at once.
 * @param {Request} request
 */
async function answer(request) {
  const address = new URL(request.url);
  const file = address.origin + address.pathname.replace(/\/$/, "/index.html");
  const kept = await keptCopy(file);
  // With no network, a link to the English page opens in the language that is kept.
  if (!kept)
    return fetch(request).catch(
      async () => (await keptCopy(file.replace(/(\.html)?$/, `.${language}.html`))) ?? Response.error(),
    );
  if (neverChanges(file)) return kept;
  const late = new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK, kept));
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (found) => (found.status < 500 ? found : kept),
    () => kept,
  );
  return /** @type {Promise<Response>} */ (Promise.race([fresh, late]));
}
