import { Course } from "./course.js";
import "./folds.js";

new Course();
