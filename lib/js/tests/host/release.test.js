import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

test("each release's script still runs", () => {
  const paths = readdirSync("releases", { recursive: true, encoding: "utf8" });
  const scripts = paths.filter((path) => path.endsWith("script.js"));
  assert.ok(scripts.length > 0);
  for (const script of scripts) {
    execFileSync(process.execPath, ["script.js"], { cwd: join("releases", dirname(script)) });
  }
});
