import { TableView } from "./view.js";

export default {
  /** @param {{ model: import("./types").Model, el: HTMLElement }} context */
  render({ model, el }) {
    const view = new TableView(model, el);
    return () => view.close();
  },
};
