// A game's rules in words, with a diagram of each piece's moves.
import { Variant } from "variantchess";
import { picture, pieceIcon } from "../board/art.js";
import { byId, fill, html } from "../dom.js";
import { summaryOf } from "../words.js";

/** @import { Paragraph } from "variantchess" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Tabs } from "./tabs.js" */

const LEGEND =
  "In the diagrams a dot is a move or a capture, a ring a move only, and a cross a capture only. Amber marks apply only from some squares, and grey discs are there to be hopped over.";

/** @param {Variant} variant @param {number} type */
export function moveDiagram(variant, type) {
  const diagram = picture(variant.movesSvg(variant.piece(0, type), { margin: 0 }));
  diagram.classList.add("diagram");
  return diagram;
}

/** @param {Variant} variant @param {Paragraph} paragraph */
function rule(variant, { title, text, type }) {
  const heading = html("h4", {}, type > 0 && pieceIcon(variant, variant.piece(0, type)), title);
  return html(
    "div",
    { class: "rule" },
    type > 0 && moveDiagram(variant, type),
    heading,
    html("p", {}, text),
  );
}

/** Draws can wait, and what a chess player knows already comes last. @param {Variant} variant */
function sections(variant) {
  const paragraphs = variant.rules().filter(({ text }) => text !== variant.description);
  const orthodox = variant.name === "chess" ? [] : Variant.named("chess").rules();
  const isFamiliar = (/** @type {Paragraph} */ { topic, text }) =>
    topic !== "winning" && topic !== "piece" && orthodox.some((each) => each.text === text);
  const familiar = paragraphs.filter(isFamiliar);
  const own = paragraphs
    .filter((paragraph) => !familiar.includes(paragraph))
    .sort((a, b) => Number(a.topic === "drawing") - Number(b.topic === "drawing"));
  const byHeading = Map.groupBy(own, ({ heading }) => heading);
  return familiar.length ? byHeading.set("As in chess", familiar) : byHeading;
}

/** @param {Variant} variant */
export function rulebook(variant) {
  return [...sections(variant)].flatMap(([heading, rules]) => [
    html("h3", {}, heading),
    rules[0].topic === "piece" && html("p", { class: "legend" }, LEGEND),
    ...rules.map((paragraph) => rule(variant, paragraph)),
  ]);
}

/** @param {Controller} controller @param {Tabs} tabs */
export function showRules(controller, tabs) {
  /** @type {Variant | undefined} */
  let shown;
  function update() {
    const { variant } = controller.session;
    if (tabs.current !== "rules" || variant === shown) return;
    shown = variant;
    fill(byId("rules"), html("p", {}, summaryOf(variant)), ...rulebook(variant));
    byId("rules").scrollTop = 0;
  }
  controller.on(["layout"], update);
  tabs.onChange(update);
}
