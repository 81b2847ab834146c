// Memory of the library's that belongs to a JavaScript object, and goes when the object does.
import { VariantChessError } from "./errors.js";

/**
 * What must outlive an object in order to free it.
 * @typedef {object} Resource
 * @property {number} pointer
 * @property {() => void} release
 */

/** @type {FinalizationRegistry<Resource>} */
const registry = new FinalizationRegistry((resource) => resource.release());

/** @param {object} owner @param {Resource} resource */
export const releaseAfter = (owner, resource) => registry.register(owner, resource);

/**
 * @param {number} pointer
 * @param {(pointer: number) => void} free
 * @returns {Resource}
 */
export const resourceOf = (pointer, free) => ({
  pointer,
  release() {
    free(this.pointer);
    this.pointer = 0;
  },
});

/** An object that holds some of the library's memory, until it is garbage or is freed. */
export class Handle {
  #resource;

  /** @param {Resource} resource */
  constructor(resource) {
    this.#resource = resource;
    releaseAfter(this, resource);
  }

  /** The C handle. @internal */
  get pointer() {
    const { pointer } = this.#resource;
    if (pointer) return pointer;
    throw new VariantChessError("this object has been freed", { code: "state" });
  }

  /** Gives its memory back now, without waiting for the garbage collector. */
  free() {
    this.#resource.release();
  }
}

/**
 * WebAssembly would take any handle's number for any other's.
 * @param {unknown} object
 * @param {Function} kind The class that it must have.
 * @param {string} name That class's name, which a minifier may have changed.
 * @internal
 */
export function pointerOf(object, kind, name) {
  if (object instanceof kind) return /** @type {Handle} */ (object).pointer;
  throw new TypeError(`expected a ${name}, not ${String(object)}`);
}

// For `using`, where the language has it.
if ("dispose" in Symbol) {
  Object.defineProperty(Handle.prototype, /** @type {symbol} */ (Symbol.dispose), {
    value: Handle.prototype.free,
  });
}
