// The variants as a set of radio buttons. A long series, such as one game in many sizes, shares
// one button and has a menu of its own.
import { byId, fill, find, html } from "../dom.js";

/** @import { Catalog, Entry } from "../library/catalog.js" */

/** Fewer games than this, whose names differ only in a final number, each keep their button. */
const SHORTEST_SERIES = 5;

/** @param {Entry} entry */
const stem = ({ name, line }) => (line ? `${line}` : name.replace(/\d+$/, ""));

/** @param {Entry[]} entries */
function groupSeries(entries) {
  return entries.flatMap((entry) => {
    const series = entries.filter((other) => stem(other) === stem(entry));
    if (series.length < SHORTEST_SERIES) return [[entry]];
    return series[0] === entry ? [series] : [];
  });
}

export class VariantMenu {
  #buttons = byId("variants");
  #member = find("series-member", HTMLSelectElement);
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#member.addEventListener("change", onChange);
  }

  get name() {
    return this.#member.value;
  }

  /** @param {Catalog} catalog @param {string} name The one to select, if it is there. */
  show(catalog, name) {
    const playable = catalog
      .entries()
      .filter((entry) => !entry.line || !catalog.examine(entry.name).fault);
    const groups = groupSeries(playable);
    const chosen = groups.find((group) => group.some((entry) => entry.name === name)) ?? groups[0];
    /** @param {string} heading @param {boolean} isDefined */
    const section = (heading, isDefined) => {
      const own = groups.filter(([{ line }]) => line > 0 === isDefined);
      const radios = own.map((group) =>
        this.#radio(group, catalog.examine(group[0].name).title, group === chosen),
      );
      return own.length > 0 && html("fieldset", {}, html("legend", {}, heading), ...radios);
    };
    fill(this.#buttons, section("Your games", true), section("Built-in games", false));
    this.#offer(chosen, name);
  }

  focus() {
    this.#buttons.querySelector(/** @type {"input"} */ ("input:checked"))?.focus();
  }

  /**
   * @param {Entry[]} group
   * @param {string} title
   * @param {boolean} checked
   */
  #radio(group, title, checked) {
    const [{ name }] = group;
    const radio = html("input", { type: "radio", name: "variant", value: name, checked });
    radio.addEventListener("change", () => {
      this.#offer(group, name);
      this.#onChange();
    });
    const label = group.length > 1 ? `${title.replace(/ ?\d+$/, "")} N×N` : title;
    return html("label", {}, radio, label);
  }

  /** @param {Entry[]} group @param {string} chosen */
  #offer(group, chosen) {
    const options = group.map(({ name }) =>
      html("option", { value: name, selected: name === chosen }, name.replace(/^\D+/, "")),
    );
    fill(this.#member, ...options);
    byId("series-field").hidden = group.length === 1;
  }
}
