// Voilà ends a page's kernel on `beforeunload`, which an iPad never sends. Every browser sends `pagehide`.

// Voilà's own listener is kept from running, or the kernel would be ended twice.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

addEventListener("pagehide", () => {
  const settings = document.getElementById("jupyter-config-data");
  if (!settings) return;
  const { baseUrl, kernelId } = JSON.parse(settings.textContent);
  const form = new FormData();
  form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
});

// Back may bring the page out of the browser's cache as it was left, but its kernel has gone.
addEventListener("pageshow", (event) => event.persisted && location.reload());
