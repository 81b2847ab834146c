// The library's names, results, scores and times in a player's words.

/** @import { Piece, Result, Variant } from "variantchess" */
/** A judgement from team 0's side. @typedef {{score: number, mate: number}} Verdict */

/** A square or a move, such as `e4`, keeps its case. @param {string} text */
export const capitalise = (text) =>
  text.replace(/^[a-z](?=[a-z-]*( |:|$))/, (first) => first.toUpperCase());

/** `diagonal-step` is `diagonal step`. @param {string} name */
export const spaced = (name) => name.replaceAll("-", " ");

/** `1 move`, `2 moves`. @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** PGN calls chess `Standard`, but nobody else does. @param {Variant} variant */
export const titleOf = ({ title }) => (title === "Standard" ? "Chess" : title);

/** Whether its hands are filled from a second board, as in bughouse. @param {Variant} variant */
export const needsPartner = (variant) =>
  variant.hasHands && /^twoBoards = true$/m.test(variant.definition);

export const NO_PARTNER =
  "Needs a second board, which this page lacks: no partner fills the hands.";

/** The game in a line. @param {Variant} variant */
export const summaryOf = (variant) => (needsPartner(variant) ? NO_PARTNER : variant.description);

/** The words of one rule, or nothing if the game lacks it. @param {Variant} variant @param {string} title */
export const ruleText = (variant, title) =>
  variant.rules().find((paragraph) => paragraph.title === title)?.text ?? "";

/** `White knight`, `duck`. @param {Variant} variant @param {Piece} piece */
export const pieceName = ({ seats }, { seat, name, isWall }) =>
  isWall ? name : `${seats[seat].name} ${name}`;

/** `White`, `South and North`. @param {Variant} variant @param {number} team */
export const teamName = ({ seats }, team) =>
  seats.flatMap((seat) => (seat.team === team ? [seat.name] : [])).join(" and ");

/** @param {Variant} variant @param {Result} result */
export function resultText(variant, result) {
  if (result === "1/2-1/2") return "Draw";
  return `${teamName(variant, result === "1-0" ? 0 : 1)} ${variant.seats.length > 2 ? "win" : "wins"}`;
}

/** `12.` or `12…`. @param {Variant} variant @param {{seat: number, number: number}} ply */
export const numberText = ({ seats }, { seat, number }) =>
  `${number}${seats[seat].team === 0 ? "." : "…"}`;

/**
 * @param {Variant} variant
 * @param {number} seat The seat whose view the library gave.
 * @param {Verdict} verdict
 * @returns {Verdict}
 */
export function forFirstTeam({ seats }, seat, { score, mate }) {
  return seats[seat].team === 0 ? { score, mate } : { score: -score, mate: -mate };
}

/** `+0.4`, `#−3`. @param {Verdict} verdict */
export function scoreText({ score, mate }) {
  if (mate) return `#${mate < 0 ? "−" : ""}${Math.abs(mate)}`;
  const pawns = Math.abs(score / 100).toFixed(Math.abs(score) < 995 ? 1 : 0);
  return Number(pawns) ? `${score < 0 ? "−" : "+"}${pawns}` : pawns;
}

/** Team 0's part of a bar, from 0 to 1. Only a forced win fills it. @param {Verdict} verdict */
export function scoreShare({ score, mate }) {
  return mate ? Number(mate > 0) : 0.5 + 0.47 * Math.tanh(score / 600);
}

/** `4:05`, with tenths in the last ten seconds. @param {number} milliseconds */
export function timeText(milliseconds) {
  if (milliseconds < 10_000)
    return `0:0${(Math.floor(Math.max(milliseconds, 0) / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
