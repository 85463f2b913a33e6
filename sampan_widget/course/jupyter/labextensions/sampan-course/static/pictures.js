// A saved table whose kernel has gone would say "model not found", so it gives way to its picture.
// That is settled on opening, and not on saving, so that a game still outlives a reload of the page.

import { tablesIn, VIEW, widgetId } from "./outputs.js";

export async function showPictures({ context, sessionContext }, sessions) {
  await sessions.refreshRunning();
  const wasRunning = [...sessions.running()].some(({ path }) => path === context.path);
  await context.ready;
  if (context.isDisposed) return;
  const saved = [...context.model.cells].flatMap(tablesIn).filter(widgetId);
  if (!saved.length) return;

  const live = wasRunning ? await liveWidgets(sessionContext) : {};
  if (context.isDisposed) return;
  const { dirty } = context.model;
  for (const output of saved) {
    const { [VIEW]: view, ...still } = output.data;
    if (view && !live[view.model_id]) output.setData({ data: still });
  }
  context.model.dirty = dirty;
}

async function liveWidgets(sessionContext) {
  await sessionContext.ready;
  const reply = await sessionContext.session?.kernel?.requestCommInfo({ target_name: "jupyter.widget" });
  return reply?.content.comms ?? {};
}
