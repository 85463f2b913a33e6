// JupyterLab, JupyterLite and Voilà load this before any widget. It has the shape that their extension
// builder would give it, and is small enough to need no building.
{
  const here = document.currentScript.src;
  const load = (name) => import(new URL(name, here));
  let shared;
  /** One of the host's own packages, such as "@lumino/widgets". */
  const hostPackage = async (name) => (await Object.values(shared[name])[0].get())();

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["sampan-course"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const [{ plugin }] = await Promise.all([load("plugin.js"), load("abort_signal.js")]);
      return () => plugin(hostPackage);
    },
  };
}
