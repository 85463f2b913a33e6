// This loads in everybody's Jupyter, so it adds nothing to a notebook until that has a table of ours.

import { tablesIn } from "./outputs.js";
import { showPictures } from "./pictures.js";
import { RunButton } from "./run_button.js";
import { keepSteps, linkToCourse, stepOf } from "./steps.js";

export const plugin = (hostPackage) => ({
  id: "sampan-course:lessons",
  autoStart: true,
  activate(app) {
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew: (panel) => void watch(panel, app, hostPackage),
    });
  },
});

async function watch(panel, app, hostPackage) {
  keepSteps(panel);
  const pictured = showPictures(panel, app.serviceManager.sessions);
  await panel.context.ready;
  if (panel.isDisposed) return;
  const { model } = panel.context;
  const look = () => {
    if (![...model.cells].some((cell) => stepOf(cell) || tablesIn(cell).length)) return;
    model.contentChanged.disconnect(look, panel);
    new RunButton(panel, app, hostPackage, pictured);
    linkToCourse(panel, hostPackage);
  };
  model.contentChanged.connect(look, panel);
  look();
}
