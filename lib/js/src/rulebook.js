// A game's rules in words.
import { Names } from "./names.js";
import { ERROR, made, OUT, readString, vc } from "./native.js";

/**
 * @typedef {object} Paragraph
 * @property {"overview" | "winning" | "drawing" | "piece" | "special" | "absent"} topic
 * @property {string} heading For all the paragraphs of its topic: `Special rules`.
 * @property {string} title `Checkmate`, `Knight`, `Trample`.
 * @property {string} text Its sentences, with no markup.
 * @property {number} type The type of piece that it is about, or 0.
 */

/** @type {Names<Paragraph["topic"]>} */
const TOPICS = new Names("VC_TOPIC_", "a topic");

/** @internal @param {number} variant @param {number} base @returns {Paragraph[]} */
export function readRulebook(variant, base) {
  const book = made(vc.vc_rulebook_new(variant, base, OUT, ERROR));
  const paragraphs = Array.from({ length: vc.vc_rulebook_count(book) }, (_, index) => ({
    topic: TOPICS.name(vc.vc_rulebook_topic(book, index)),
    heading: readString(vc.vc_topic_heading(vc.vc_rulebook_topic(book, index))),
    title: readString(vc.vc_rulebook_title(book, index)),
    text: readString(vc.vc_rulebook_text(book, index)),
    type: vc.vc_rulebook_piece_type(book, index),
  }));
  vc.vc_rulebook_free(book);
  return paragraphs;
}
