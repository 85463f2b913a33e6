/** @param {HTMLElement} root */
export function isFullscreen(root) {
  return document.fullscreenEnabled && root.matches(":fullscreen");
}

/** @param {HTMLElement} root */
export async function toggleFullscreen(root) {
  try {
    await (isFullscreen(root) ? document.exitFullscreen() : root.requestFullscreen());
    root.focus({ preventScroll: true });
  } catch {
    // The browser said no, and the table stays as it is.
  }
}
