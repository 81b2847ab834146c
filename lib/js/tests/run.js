// Packs the package, installs it in a folder outside the checkout, and runs the tests there.
// VARIANTCHESS_OBJECTS names a folder of WebAssembly objects to use again.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const js = fileURLToPath(new URL("..", import.meta.url));
const host = mkdtempSync(join(tmpdir(), "variantchess-"));
try {
  execFileSync(join(js, "pack"), [host, process.env.VARIANTCHESS_OBJECTS ?? []].flat());
  const [tarball] = readdirSync(host);
  writeFileSync(join(host, "package.json"), '{ "private": true, "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--no-audit", `./${tarball}`], { cwd: host });
  cpSync(join(js, "tests/host"), host, { recursive: true });
  cpSync(join(js, "../../tests/compatibility"), join(host, "releases"), { recursive: true });

  const named = process.argv.slice(2).map((topic) => `${topic}.test.js`);
  const files = named.length
    ? named
    : readdirSync(host).filter((name) => name.endsWith(".test.js"));
  const env = { ...process.env, TOOLS: join(js, "node_modules") };
  const flags = ["--expose-gc", "--test", "--test-reporter=spec"];
  const run = spawnSync(process.execPath, [...flags, ...files], {
    cwd: host,
    env,
    stdio: "inherit",
  });
  process.exitCode = run.status ?? 1;
} finally {
  rmSync(host, { recursive: true });
}
