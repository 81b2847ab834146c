// The games on offer, by family: each a radio button with a small board and a line about it. A long
// series, such as one game in many sizes, shares a button and has a menu of its own.
import { Game, VariantChessError } from "variantchess";
import { picture } from "../board/art.js";
import { byId, fill, find, html } from "../dom.js";
import { capitalise, counted, summaryOf, titleOf } from "../words.js";

/** @import { Catalog, CatalogEntry, Variant } from "variantchess" */

/** Fewer games than this, whose names differ only in a final number, each keep their button. */
const SHORTEST_SERIES = 5;
const OWN_GAMES = "Your games";
const FAMILY_TITLES = new Map([
  ["goals", "Other goals"],
  ["fairy", "Fairy pieces"],
  ["large", "Large boards"],
  ["small", "Small boards"],
  ["captures", "Other captures"],
  ["series", "Several moves a turn"],
  ["abstract", "Lines, jumps and flips"],
]);

/** @param {CatalogEntry} entry */
const stem = ({ name, line }) => (line ? `${line}` : name.replace(/\d+$/, ""));

/** @param {CatalogEntry[]} entries */
const groupSeries = (entries) =>
  [...Map.groupBy(entries, stem).values()].flatMap((series) =>
    series.length < SHORTEST_SERIES ? series.map((entry) => [entry]) : [series],
  );

/** So that `Grand Chess`, `grand-chess` and `Shōgi` are found however they are typed. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "");

/** Its words need the game's rules compiled, which for all the games takes long enough to be felt. */
class Card {
  #thumbnail = html("span", { class: "thumbnail" });
  #title = html("strong");
  #line = html("small");
  #words = "";
  #series;
  #load;

  /** @param {CatalogEntry[]} series @param {(name: string) => Variant} load */
  constructor(series, load) {
    const [{ name, family, line }] = series;
    this.#series = series;
    this.#load = () => load(name);
    this.#title.textContent = name;
    this.names = series.map((entry) => entry.name);
    this.family = line ? OWN_GAMES : (FAMILY_TITLES.get(family) ?? capitalise(family));
    this.radio = html("input", { type: "radio", name: "variant", value: name });
    const words = html("span", {}, this.#title, this.#line);
    this.element = html("label", {}, this.radio, this.#thumbnail, words);
  }

  get isDescribed() {
    return this.#words !== "";
  }

  /** Throws if the game cannot be played. */
  describe(variant = this.#load()) {
    const title = titleOf(variant);
    const aliases = this.#series.flatMap((entry) => entry.aliases);
    const facts = [`${variant.files}x${variant.ranks}`, variant.hasHands ? "drops" : ""];
    this.#title.textContent = this.names.length > 1 ? `${title.replace(/ ?\d+$/, "")} N×N` : title;
    this.#line.textContent = summaryOf(variant);
    this.#words = plain(
      [title, this.family, variant.description, ...facts, ...this.names, ...aliases].join(" "),
    );
  }

  draw() {
    const variant = this.#load();
    const game = new Game(variant, { start: variant.defaultStart });
    this.describe(variant);
    fill(this.#thumbnail, picture(game.svg({ margin: 0, hands: false })));
  }

  /** @param {string[]} terms */
  matches(terms) {
    if (terms.length && !this.isDescribed) this.describe();
    return terms.every((term) => this.#words.includes(term));
  }
}

export class Gallery {
  #list = byId("variants");
  #search = find("variant-search", HTMLInputElement);
  #member = find("series-member", HTMLSelectElement);
  /** @type {Card[]} */
  #cards = [];
  /** @type {Catalog | undefined} */
  #catalog;
  /** A game that the catalog lacks, such as one from a link. @type {Variant | undefined} */
  #guest;
  #onChange;
  /** Boards are drawn as they scroll into view. */
  #watcher = new IntersectionObserver((sightings) => {
    for (const { target } of sightings.filter(({ isIntersecting }) => isIntersecting)) {
      this.#cards.find(({ element }) => element === target)?.draw();
      this.#watcher.unobserve(target);
    }
  });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#member.addEventListener("change", onChange);
    this.#search.addEventListener("focus", () => this.#readAhead());
    this.#search.addEventListener("input", () => this.#filter());
    this.#list.addEventListener("change", () => {
      this.#select(this.#cards.find(({ radio }) => radio.checked)?.names[0]);
      onChange();
    });
  }

  /** Compiles the game that is chosen. */
  variant() {
    return this.#load(this.#member.value);
  }

  /** @param {Catalog} catalog @param {Variant} inPlay @param {string} name The game to select. */
  show(catalog, inPlay, name) {
    const entries = catalog.entries();
    const guest = entries.some((entry) => entry.name === inPlay.name) ? undefined : inPlay;
    if (catalog !== this.#catalog || guest !== this.#guest) {
      [this.#catalog, this.#guest] = [catalog, guest];
      if (guest) entries.push({ name: guest.name, family: "", aliases: [], line: Infinity });
      this.#build(entries);
    }
    this.#select(name);
    this.#search.value = "";
    this.#filter();
  }

  focus() {
    const { radio, element } = this.#chosen;
    radio.focus({ preventScroll: true });
    this.#list.scrollTop = element.offsetTop - this.#list.clientHeight / 3;
  }

  get #chosen() {
    return this.#cards.find(({ radio }) => radio.checked) ?? this.#cards[0];
  }

  /** @param {string} name */
  #load(name) {
    const catalog = /** @type {Catalog} */ (this.#catalog);
    return name === this.#guest?.name ? this.#guest : catalog.variant(name);
  }

  /** @param {CatalogEntry[]} entries */
  #build(entries) {
    const cards = groupSeries(entries).flatMap((series) => {
      try {
        const card = new Card(series, (name) => this.#load(name));
        if (card.family === OWN_GAMES) card.describe();
        return [card];
      } catch (error) {
        if (error instanceof VariantChessError) return [];
        throw error;
      }
    });
    const isOwn = (/** @type {Card} */ { family }) => Number(family === OWN_GAMES);
    const families = Map.groupBy(
      cards.toSorted((a, b) => isOwn(b) - isOwn(a)),
      ({ family }) => family,
    );
    this.#cards = [...families.values()].flat();
    const sections = [...families].map(([family, members]) =>
      html("fieldset", {}, html("legend", {}, family), ...members.map(({ element }) => element)),
    );
    fill(this.#list, ...sections);
    this.#watcher.disconnect();
    for (const { element } of cards) this.#watcher.observe(element);
  }

  /** @param {string} [name] */
  #select(name = "") {
    const { radio, names } =
      this.#cards.find((card) => card.names.includes(name)) ?? this.#cards[0];
    radio.checked = true;
    const options = names.map((value) =>
      html("option", { value, selected: value === name }, value.replace(/^\D+/, "")),
    );
    fill(this.#member, ...options);
    byId("series-field").hidden = names.length === 1;
  }

  /** Gets ready for a search, a game at a time. */
  #readAhead() {
    const next = this.#cards.find(({ isDescribed }) => !isDescribed);
    if (!next || document.activeElement !== this.#search) return;
    next.describe();
    setTimeout(() => this.#readAhead());
  }

  /** The choice follows the search, so that Enter starts a game that is in view. */
  #filter() {
    const terms = plain(this.#search.value.replaceAll("×", "x")).match(/\S+/g) ?? [];
    const found = this.#cards.filter((card) => card.matches(terms));
    for (const card of this.#cards) card.element.hidden = !found.includes(card);
    const count = found.reduce((sum, { names }) => sum + names.length, 0);
    byId("variant-count").textContent = count ? counted(count, "game") : "No game matches";
    const named = found.find(({ names }) => names.includes(terms.join("")));
    const best = named ?? (found.includes(this.#chosen) ? this.#chosen : found[0]);
    if (!terms.length || !best || (best === this.#chosen && !named)) return;
    this.#select(named ? terms.join("") : best.names[0]);
    this.#onChange();
  }
}
