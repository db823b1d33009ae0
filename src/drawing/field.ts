import { contours } from "d3-contour";
import type { Stream } from "../random/stream.ts";
import { clamp, type Point } from "./geometry.ts";

/** A height for every point of a sheet, kept at the corners of a square lattice. */
export class Field {
  readonly #step: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #heights: Float64Array;

  constructor(width: number, height: number, step: number, heightAt: (point: Point) => number) {
    this.#step = step;
    this.#columns = Math.ceil(width / step) + 2;
    this.#rows = Math.ceil(height / step) + 2;
    this.#heights = new Float64Array(this.#columns * this.#rows);
    for (let row = 0, at = 0; row < this.#rows; row++) {
      for (let column = 0; column < this.#columns; column++)
        this.#heights[at++] = heightAt([column * step, row * step]);
    }
  }

  /** Chance heights from -1 to 1, whose humps and hollows are about `size` apart. */
  static noise(width: number, height: number, size: number, stream: Stream): Field {
    return new Field(width, height, size, () => stream.between(-1, 1));
  }

  at(point: Point): number {
    const x = clamp(point[0] / this.#step, 0, this.#columns - 1.001);
    const y = clamp(point[1] / this.#step, 0, this.#rows - 1.001);
    const column = Math.floor(x);
    const row = Math.floor(y);
    const upper = this.#across(row * this.#columns + column, x - column);
    return upper + (this.#across((row + 1) * this.#columns + column, x - column) - upper) * (y - row);
  }

  /** Sinks a cone that is 0 at `radius` from `centre`, and rises 1 for each point of distance as far as `reach`. */
  dig(centre: Point, radius: number, reach: number): void {
    const step = this.#step;
    const span = (middle: number, count: number): [number, number] => [
      Math.max(0, Math.ceil((middle - radius - reach) / step)),
      Math.min(count - 1, Math.floor((middle + radius + reach) / step)),
    ];
    const [[left, right], [top, bottom]] = [span(centre[0], this.#columns), span(centre[1], this.#rows)];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const x = column * step - centre[0];
        const y = row * step - centre[1];
        const index = row * this.#columns + column;
        this.#heights[index] = Math.min(this.#heights[index] ?? 0, Math.sqrt(x * x + y * y) - radius);
      }
    }
  }

  /** The outlines of all that is higher than `level`, with every `stride`th point kept. Holes wind the other way. */
  outlines(level: number, stride: number): Point[][] {
    const { coordinates } = contours().size([this.#columns, this.#rows]).contour(Array.from(this.#heights), level);
    return coordinates
      .flat()
      .filter((ring) => ring.length > 4 * stride)
      .map((ring) =>
        ring
          .filter((_, index) => index % stride === 0 && index < ring.length - 1)
          .map(([x = 0, y = 0]): Point => [(x - 0.5) * this.#step, (y - 0.5) * this.#step]),
      );
  }

  #across(index: number, share: number): number {
    const left = this.#heights[index] ?? 0;
    return left + ((this.#heights[index + 1] ?? 0) - left) * share;
  }
}
