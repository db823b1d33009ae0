import { showRunScreen } from "../run/screen.ts";
import { readPageData } from "../surroundings.ts";

const data = readPageData();
if (data.keying) showRunScreen(data, data.keying);
