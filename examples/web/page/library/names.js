// The library's names for its enumerations, as words.
import { readString, vc } from "./wasm.js";

/** @param {number} pointer */
const words = (pointer) => readString(pointer).replaceAll("-", " ");

/** @param {number} kind */
export const kindName = (kind) => words(vc._vc_move_kind_name(kind));

/** @param {number} reason */
export const reasonName = (reason) => words(vc._vc_reason_name(reason));

/** @param {number} mark */
export const markName = (mark) => words(vc._vc_mark_name(mark));

/** @param {number} result */
export const resultName = (result) => readString(vc._vc_result_name(result));
