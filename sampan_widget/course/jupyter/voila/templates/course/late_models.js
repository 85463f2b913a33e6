// On a slow device, ipywidgets can give up on a widget's model at the very moment that it arrives, and
// leave "model not found" for good. Each such widget is put in its place once the model is there.

for (const output of document.querySelectorAll('script[type="application/vnd.voila.cell-output+json"]')) {
  const id = JSON.parse(output.textContent).data["application/vnd.jupyter.widget-view+json"]?.model_id;
  const place = output.parentElement;
  const watching = new MutationObserver(async () => {
    const failure = [...place.children].find((child) => child.textContent.endsWith("model not found"));
    if (!failure) return;
    watching.disconnect();
    const manager = window.jupyterapp.widgetManager;
    const { luminoWidget } = await manager.create_view(await manager.get_model(id));
    failure.textContent = "";
    luminoWidget.constructor.attach(luminoWidget, failure);
  });
  if (id) watching.observe(place, { childList: true, subtree: true });
}
