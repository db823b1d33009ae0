import { showFreshEdition } from "../fresh-edition.ts";
import { readPageData, surroundingsOf } from "../surroundings.ts";

const data = readPageData();
if (data.keying) showFreshEdition(data.keying, surroundingsOf(data));
