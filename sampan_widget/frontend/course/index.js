import { Course } from "./course.js";
import "./folds.js";
import { collectScans } from "./links.js";

collectScans();
new Course();
