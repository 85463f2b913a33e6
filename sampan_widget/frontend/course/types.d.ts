// What sampan_widget/course/page.py tells the page.

export interface Step {
  slug: string;
  /** The addresses of earlier steps that now lead here. */
  old_slugs: string[];
  title: string;
  /** The widget that the learner works at, if any. */
  kind: string;
  /** The name of its kept work and of its tick, if it has a widget. */
  key: string;
  /** The ticks of released exercises that count for it. */
  old_keys: string[];
  /** Whether it sets a task that can be finished. Any other step is done once it has been seen. */
  task: boolean;
  finish: boolean;
  /** Whether it comes after the finish, and so is not counted. */
  optional: boolean;
  rules: string[];
  home: boolean;
  /** Its table has the whole screen, with no text. */
  wide: boolean;
}

export interface Outline {
  id: string;
  title: string;
  game: string;
  steps: Step[];
}

export interface Lesson extends Outline {
  href: string;
  picture: string;
}

export interface Plan extends Outline {
  home: string;
  onward: string;
  /** The page that opens links, if there is one. */
  opener: string;
  /** What the game's rule card calls each rule. */
  rule_titles: Record<string, string>;
  /** The page with the teacher's grid, if there is one. */
  results: string;
  /** On the home page, those that it lists. */
  lessons: Lesson[];
  words: Record<string, string>;
  /** On Binder, the address that starts a new server at this page. */
  launch?: string;
  /** On the static site, the folder with Python in it, and the file there with this page's tables. */
  site?: { python: string; tables: string; catalogue: string };
  language: string;
  /** This page in each language that it has, or none if it has only one. */
  languages: { code: string; name: string; href: string }[];
}
