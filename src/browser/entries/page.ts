import { start } from "../start.ts";
import { readPageData, surroundingsOf } from "../surroundings.ts";

const data = readPageData();
start(surroundingsOf(data), data.state);
