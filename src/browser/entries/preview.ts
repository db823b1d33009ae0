import styles from "../preview/preview.css" with { type: "text" };
import { showPreview } from "../preview/show.ts";

showPreview(document.currentScript?.dataset.build ?? "", styles);
