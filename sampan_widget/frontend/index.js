import { listenAfterSlowStart } from "./hosts/slow_start.js";
import { TableView } from "./view.js";

export default {
  /** @param {{ model: import("./interfaces").Model }} context */
  initialize({ model }) {
    // Not awaited: the model is not there to be had until this has returned.
    listenAfterSlowStart(model);
  },

  /** @param {{ model: import("./interfaces").Model, el: HTMLElement }} context */
  render({ model, el }) {
    const view = new TableView(model, el);
    return () => view.close();
  },
};
