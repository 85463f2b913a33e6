// "npm run build" writes this from words/lab.py.

export const WORDS = {
  en: {
    run: "Run this lesson",
    running: "Running…",
    pictures: "The cards are only pictures until you run it.",
    stopped: "Python has stopped, so the cards cannot move.",
    wait: "The cards are nearly ready.",
    stepped: "Step by step",
    stepped_tip: "Open this lesson one step at a time, in a new tab",
  },
  de: {
    run: "Lektion starten",
    running: "Läuft…",
    pictures: "Bis du sie startest, sind die Karten nur Bilder.",
    stopped: "Python läuft nicht mehr, darum bewegen sich die Karten nicht.",
    wait: "Die Karten sind gleich so weit.",
    stepped: "Schritt für Schritt",
    stepped_tip: "Diese Lektion Schritt für Schritt in einem neuen Tab öffnen",
  },
  zh: {
    run: "运行本课",
    running: "运行中…",
    pictures: "运行之前，这些牌只是图片。",
    stopped: "Python停了，牌动不了了。",
    wait: "牌马上就好。",
    stepped: "分步学习",
    stepped_tip: "在新标签页里一步一步地学这一课",
  },
};
