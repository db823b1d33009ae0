/**
 * The same path for SVG in about half the bytes. Steps are measured from the pen, in tenths, so it must be painted at
 * a tenth of its size. Those are whole numbers, and add up without drift.
 */
export function inTenths(data: string): string {
  let [x, y, startX, startY, handleX, handleY] = [0, 0, 0, 0, 0, 0];
  let [written, last] = ["", ""];
  for (const command of data.split(/(?=[MLQCZ])/)) {
    const steps = tenthsIn(command).map((each, index) => each - (index % 2 ? y : x));
    const [east, south] = [steps.at(-2) ?? startX - x, steps.at(-1) ?? startY - y];
    let letter = command.charAt(0).toLowerCase();
    if (letter === "q") {
      // A smooth curve's next handle mirrors its last, though rounding may have put it a tenth or two out.
      const strays = Math.abs(handleX - (steps[0] ?? 0)) + Math.abs(handleY - (steps[1] ?? 0));
      if ((last === "q" || last === "t") && strays <= 2) letter = "t";
      else [handleX, handleY] = [steps[0] ?? 0, steps[1] ?? 0];
      [handleX, handleY] = [east - handleX, south - handleY];
    }
    let joint = letter === (last === "m" ? "l" : last) && steps.length > 0 ? " " : letter;
    for (const step of letter === "t" ? [east, south] : steps) {
      written += step < 0 && joint === " " ? step : joint + step;
      joint = " ";
    }
    if (steps.length === 0) written += letter;
    x += east;
    y += south;
    last = letter;
    if (letter === "m") [startX, startY] = [x, y];
  }
  return written;
}

function tenthsIn(command: string): number[] {
  return command.length > 1
    ? command
        .slice(1)
        .trim()
        .split(" ")
        .map((figures) => Math.round(Number(figures) * 10))
    : [];
}
