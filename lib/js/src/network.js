// Trained evaluations. They are files beside the library, and are read only when asked for.
import { VariantChessError } from "./errors.js";
import { Handle, resourceOf } from "./handle.js";
import { ERROR, made, OUT, readBytes, readString, vc, withCopy } from "./native.js";
import { NETWORK_FILES } from "./network-files.js";
import { readFile } from "./platform.js";
import { Variant } from "./variant.js";

/** @param {Variant} variant Empty if it has no built-in network. @internal */
export const builtinName = (variant) => readString(vc.vc_network_builtin_name(variant.pointer));

/** A trained evaluation for one game. */
export class Network extends Handle {
  /** @param {ArrayBufferView | ArrayBuffer} bytes A network's file. */
  constructor(bytes) {
    const status = withCopy(bytes, (data, length) =>
      vc.vc_network_load(0, data, length, OUT, ERROR),
    );
    super(resourceOf(made(status), vc.vc_network_free));
  }

  /** Loads the network that comes with a game, or throws if it has none. @param {Variant | string} variant */
  static async builtin(variant) {
    const rules = Variant.from(variant);
    const name = builtinName(rules);
    if (!name) {
      throw new VariantChessError(`no network for ${rules.name} is built in`, { code: "variant" });
    }
    const bytes = await readFile(NETWORK_FILES[name]).catch(({ message }) => {
      throw new VariantChessError(`the network for ${name} did not load: ${message}`, {
        code: "system",
      });
    });
    return new Network(bytes);
  }

  /** The game that it was trained on. */
  get variantName() {
    return readString(vc.vc_network_variant_name(this.pointer));
  }

  save() {
    return readBytes((bytes, size) => vc.vc_network_save(this.pointer, bytes, size));
  }
}
