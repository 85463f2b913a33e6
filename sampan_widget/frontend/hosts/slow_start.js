// anywidget 0.11 gives a widget's module two seconds to load, and after a slower start drops every message
// from the kernel. A lesson's many tables on a slow tablet can take longer, so messages go round that wait.
// This is the one place that reaches past anywidget's specification, and why pyproject.toml bounds its version.

/**
 * @typedef {{ get_model?(id: string): Promise<{ comm?: { on_msg(handler: unknown): void } }> }} Manager
 * @param {import("../interfaces").Model & { widget_manager?: Manager }} model
 */
export async function listenAfterSlowStart(model) {
  try {
    const real = await model.widget_manager?.get_model?.(model.get("_own_id"));
    const { _handle_comm_msg } = Object.getPrototypeOf(Object.getPrototypeOf(real));
    real?.comm?.on_msg(_handle_comm_msg.bind(real));
  } catch {
    // A host that is not built on ipywidgets has no such wait.
  }
}
