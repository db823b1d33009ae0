import { readPageData } from "../surroundings.ts";

readPageData();
