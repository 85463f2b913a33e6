// A saved widget whose kernel has gone would say "model not found", so it gives way to its picture.
// That is settled on opening, and not on saving, so that a game still outlives a reload of the page.

const VIEW = "application/vnd.jupyter.widget-view+json";

export const plugin = {
  id: "sampan-course:pictures",
  autoStart: true,
  activate(app) {
    const createNew = (panel) => void showPictures(panel, app.serviceManager.sessions);
    app.docRegistry.addWidgetExtension("Notebook", { createNew });
  },
};

async function showPictures({ context, sessionContext }, sessions) {
  await sessions.refreshRunning();
  const wasRunning = [...sessions.running()].some(({ path }) => path === context.path);
  await context.ready;
  const saved = [...context.model.cells]
    .flatMap(({ outputs }) => Array.from({ length: outputs?.length ?? 0 }, (_, index) => outputs.get(index)))
    .filter(({ data }) => data[VIEW] && data["text/html"]);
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
