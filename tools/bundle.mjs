// Bundles the front end. With --check, writes nothing and fails if the committed bundle differs.

import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { build } from "esbuild";

const FRONTEND = "sampan_widget/frontend";
const BUNDLES = {
  "index.js": "index",
  "index.css": "index",
  "course/index.js": "course",
  "course/index.css": "course",
  "site/index.js": "site",
  "site/worker.js": "worker",
  "site/offline.js": "offline",
};
const checking = process.argv.includes("--check");

const { outputFiles = [] } = await build({
  entryPoints: Object.entries(BUNDLES).map(([source, out]) => ({ in: `${FRONTEND}/${source}`, out })),
  outdir: `${FRONTEND}/bundle`,
  bundle: true,
  minify: true,
  format: "esm",
  // School tablets are updated late. These are the oldest in docs/hosting.md, which says what sets them.
  target: ["es2022", "chrome112", "firefox121", "safari16.4"],
  write: !checking,
  logLevel: checking ? "warning" : "info",
}).catch(() => process.exit(1));

for (const { path, text } of outputFiles) {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${relative(".", path)} is stale: run "npm run build" and commit it.`);
    process.exitCode = 1;
  }
}
