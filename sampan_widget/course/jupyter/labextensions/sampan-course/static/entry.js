// JupyterLab, JupyterLite and Voilà load this before any widget. It has the shape that their extension
// builder would give it, and is small enough to need no building.
{
  const here = document.currentScript.src;
  const load = (name) => import(new URL(name, here));

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["sampan-course"] = {
    init() {},
    async get() {
      const [{ plugin }] = await Promise.all([load("pictures.js"), load("abort_signal.js")]);
      return () => plugin;
    },
  };
}
