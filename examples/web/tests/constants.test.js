import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as constants from "../page/library/constants.js";

const header = readFileSync(new URL("../../../include/variantchess.h", import.meta.url), "utf8");

/** Reads an enumerator, or a macro that is a number or a shift. @param {string} name */
function headerValue(name) {
  const definition = new RegExp(
    `\\bVC_${name} (?:= )?\\(?(?:\\(vc_move\\))?(-?\\w+)(?: << (\\d+))?`,
  );
  const [, value, shift = 0] = header.match(definition) ?? assert.fail(`no VC_${name}`);
  return Number(value) << Number(shift);
}

test("the page's constants are the header's", () => {
  for (const [name, value] of Object.entries(constants)) {
    if (typeof value === "number") assert.equal(value, headerValue(name), name);
    for (const [member, number] of Object.entries(value)) {
      assert.equal(number, headerValue(`${name}_${member}`), `${name}.${member}`);
    }
  }
});
