// anywidget shows nothing without `AbortSignal.any`, which came with Safari 17.4, Chrome 116 and Firefox 124.
// It is called before our own module is loaded, so the page has to supply it.

AbortSignal.any ??= (signals) => {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) first.abort(signal.reason);
    else signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
  }
  return first.signal;
};
