// Everything but the Play tab. Each of these files sets up its own part of the page.

import "./pico";

export { toggleLessons } from "./lessons";
export { receive } from "./uploads";
