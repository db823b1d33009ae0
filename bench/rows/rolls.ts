import { copyOfZine } from "../inputs.ts";
import { type Bench, CLI, type Cost, program, type Row, shown } from "../measure.ts";

export function* rollRows(bench: Bench): Generator<Row> {
  const zine = copyOfZine(bench);
  const timeOfOne = (work: string) => (): Cost => {
    const { stdout, megabytes } = bench.node([program("rates"), work], zine);
    return { ms: 1000 / Number(stdout), megabytes };
  };
  for (const [work, own, peer, wanted] of [
    ["Nested table rolls", "tables", "Tracery", 5],
    ["Parse and roll `4d6kh3+2`", "dice", "rpg-dice-roller", 10],
  ] as const) {
    const { ours, theirs } = bench.race({ ours: timeOfOne(own), theirs: timeOfOne(peer.toLowerCase()) });
    const ratio = theirs.ms / ours.ms;
    const verdict = { ratio: `${ratio.toFixed(1)}× as fast`, target: `${wanted}×`, isMet: ratio >= wanted };
    yield { work, ours: asRate(ours), peer: `${peer}: ${asRate(theirs)}`, ...verdict };
  }
  const { forests } = bench.race({ forests: timeOfOne("forests") });
  yield { work: "Forests tried for `--where`", ours: asRate(forests), target: "5,000/s", isMet: forests.ms <= 0.2 };

  const roll = (): Cost => bench.node([CLI, "roll", "content/malculmus-forest.md", "Locations"], zine);
  roll();
  const { bare, ...commands } = bench.race({
    "`roll` in the zine, warm": roll,
    "`odds 4d6kh3`": () => bench.node([CLI, "odds", "4d6kh3"]),
    bare: () => bench.node(["-e", "0"]),
  });
  for (const [work, cost] of Object.entries(commands)) {
    const ratio = cost.ms / bare.ms;
    const verdict = { ratio: `${ratio.toFixed(1)}× the time`, target: "within 3×", isMet: ratio <= 3 };
    yield { work, ours: shown(cost), peer: `\`node -e 0\`: ${shown(bare)}`, ...verdict };
  }
}

function asRate({ ms, megabytes }: Cost): string {
  return `${Number((1000 / ms).toPrecision(3)).toLocaleString("en")}/s, ${Math.round(megabytes)} MB`;
}
