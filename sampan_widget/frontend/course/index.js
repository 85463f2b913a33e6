import { Course } from "./course.js";

new Course();
