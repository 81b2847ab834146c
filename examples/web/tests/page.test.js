// Runs the scenarios of the topics named as arguments, or else of the usual ones.
import { describe } from "node:test";
import { IS_FIREFOX, IS_THOROUGH, shareBrowser } from "./browser.js";

const MAIN = ["moving", "variants", "mechanics", "learning", "study", "setup", "inventing", "taps"];
const QUICK = [
  "computer",
  "playing",
  "records",
  "recent",
  "annotations",
  "access",
  "delivery",
  "fit",
];
const LONG = ["stillness", "tabs", "definitions", "screens", "every-game"];

const named = process.argv.slice(2);
const usual = IS_FIREFOX ? MAIN : [...MAIN, ...QUICK, ...(IS_THOROUGH ? LONG : [])];

describe("the page", async () => {
  shareBrowser();
  for (const topic of named.length ? named : usual) await import(`./scenarios/${topic}.js`);
});
