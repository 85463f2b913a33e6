import { Course } from "./course.js";
import "./folds.js";
import { leaveForOwnLanguage } from "./language.js";
import { collectScans } from "./links.js";

if (leaveForOwnLanguage()) {
  document.documentElement.dataset.leaving = "";
} else {
  collectScans();
  new Course();
}
