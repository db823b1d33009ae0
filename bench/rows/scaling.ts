import { join } from "node:path";
import { generated, projectOf } from "../inputs.ts";
import { type Bench, type Cost, type Row, shown } from "../measure.ts";
import { pagesIn } from "./print.ts";

const MOST_MEGABYTES = 1024;

/** These are long, so each is run once. */
export function* scalingRows(bench: Bench): Generator<Row> {
  let out = "";
  const tenfold = (make: (times: number) => string, ...options: string[]): Omit<Row, "work"> => {
    const build = (times: number): Cost => {
      out = bench.newFolder();
      return bench.coldBuild(make(times), out, ...options);
    };
    const [small, large] = [build(1), build(10)];
    const ratio = large.ms / small.ms;
    return {
      ours: shown(large),
      peer: `A tenth of it: ${shown(small)}`,
      ratio: `${ratio.toFixed(1)}× the time`,
      target: "12×, 1 GB",
      isMet: ratio <= 12 && large.megabytes <= MOST_MEGABYTES,
    };
  };
  yield { work: "One file of 1.3 MB", ...tenfold((times) => generated(bench, { files: 1, places: 100 * times })) };
  yield {
    work: "A table of 10,000 rows",
    ...tenfold((times) => generated(bench, { files: 1, places: 1, rows: 1000 * times })),
  };
  yield { work: "A map of 500 rooms", ...tenfold((times) => projectOf(bench, { "wood.md": wood(50 * times) })) };
  const pages = tenfold((times) => generated(bench, { files: 18 * times, places: 16 }), "--only", "pdf");
  yield { work: `A PDF of ${pagesIn(join(out, "pdf/book.pdf")).toLocaleString("en")} pages`, ...pages };
  yield {
    work: "A site of 10,000 files",
    ...tenfold((times) => generated(bench, { files: 1000 * times, places: 1 }), "--only", "site"),
  };
}

function wood(rooms: number): string {
  const settings = `name: Wood\nkind: open-air\nrooms: ${rooms}\nstock: Clearings\neditions: [first]`;
  const rows = Array.from({ length: rooms }, (_, at) => `${at + 1}. **Glade ${at + 1}.** Ferns, and {2d6} crows.`);
  return `# Wood\n\n\`\`\`generator\n${settings}\n\`\`\`\n\n## Clearings (d${rooms})\n\n${rows.join("\n")}`;
}
