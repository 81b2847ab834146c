// Loads the rest, and says so if this browser cannot run it.
import { byId } from "./dom.js";

try {
  const { start } = await import("./app.js");
  byId("app").hidden = false;
  start();
  byId("loading").hidden = true;
} catch (error) {
  byId("loading").textContent = `The game could not start: ${error}`;
  throw error;
}
