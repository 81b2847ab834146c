// The user's definitions: their stored text, and the catalog that adds them to the built-in games.
import { Catalog } from "variantchess";
import { reasonOf } from "../words.js";
import { load, store } from "./storage.js";

/** @import { Variant } from "variantchess" */

const KEY = "definitions";
/** A longer name might leave no room for a suffix within the library's limit. */
const LONGEST_STEM_BYTES = 20;

/** Each game's text, with the comments just above it. @param {string} text */
const sections = (text) =>
  text
    .split(/(?<!^[#;].*\n)^(?=(?:[#;].*\n)*[ \t]*\[)/m)
    .map((section) => section.trim())
    .filter(Boolean);

/**
 * Joins two edits of one text, game by game. A game that both have changed is there twice, which
 * the library then reports.
 * @param {string} original
 * @param {string} theirs
 * @param {string} ours
 */
export function mergeDefinitions(original, theirs, ours) {
  const [before, ...edits] = [original, theirs, ours].map((text) => new Set(sections(text)));
  return [...new Set(edits.flatMap((edit) => [...edit]))]
    .filter((section) => !before.has(section) || edits.every((edit) => edit.has(section)))
    .map((section) => `${section}\n`)
    .join("\n");
}

/** The library takes names as the same if they agree in this form. @param {string} name */
const nameKey = (name) => name.toLowerCase().replace(/[\s_-]/g, "");

/**
 * A name that no heading in the text has.
 * @param {string} stem
 * @param {string} text
 */
export function freshName(stem, text) {
  const taken = [...text.matchAll(/^\s*\[([^\]:]*)/gm)].map(([, name]) => nameKey(name));
  let name = stem;
  for (let number = 2; taken.includes(nameKey(name)); number++) name = `${stem}-${number}`;
  return name;
}

/**
 * A variant's definition under another name. A key that is changed to null is left out.
 * @param {Variant} variant
 * @param {string} name
 * @param {Record<string, string | null>} changes
 */
export function redefined({ definition }, name, changes) {
  const [, ...settings] = definition.trimEnd().split("\n");
  const kept = settings.filter((line) => !(line.split(" =")[0] in changes));
  const changed = Object.entries(changes).flatMap(([key, value]) =>
    value === null ? [] : [`${key} = ${value}`],
  );
  return [`[${name}]`, ...kept, ...changed, ""].join("\n");
}

/** The name of a game made from another: `chess-copy`. @param {Variant} variant @param {string} suffix */
export function derivedName({ name }, suffix) {
  const stem = name.replace(new RegExp(`-${suffix}(-\\d+)?$`), "");
  const fits = new TextEncoder().encode(stem).length <= LONGEST_STEM_BYTES;
  return `${fits ? stem : "game"}-${suffix}`;
}

/**
 * A variant's rules as a new game, to add to a text. It has no title, so it goes by its name.
 * @param {Variant} variant
 * @param {string} text
 */
export function copyOfRules(variant, text) {
  const name = freshName(derivedName(variant, "copy"), `[${variant.name}]\n${text}`);
  return redefined(variant, name, { title: null });
}

export class Definitions {
  catalog = new Catalog();
  /** As stored when this tab last looked. */
  text = "";

  /** Catches up with other tabs. Gives the reason if the library refuses the stored text. */
  refresh() {
    const stored = load(KEY);
    if (stored === this.text) return "";
    try {
      this.#use(stored);
      return "";
    } catch (error) {
      this.text = stored;
      return reasonOf(error);
    }
  }

  /**
   * Replaces the user's games, unless the library refuses the whole text. Says whether the browser
   * has stored them.
   * @param {string} text
   */
  save(text) {
    this.#use(text);
    return store(KEY, text);
  }

  /** @param {string} text */
  #use(text) {
    this.catalog = new Catalog(text);
    this.text = text;
  }
}
