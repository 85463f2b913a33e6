// "npm run build" writes this from words/lab.py.

export const WORDS = {
  run: "Run this lesson",
  running: "Running…",
  pictures: "The cards are only pictures until you run it.",
  stopped: "Python has stopped, so the cards cannot move.",
  wait: "The cards are nearly ready.",
  stepped: "Step by step",
  stepped_tip: "Open this lesson one step at a time, in a new tab",
};
