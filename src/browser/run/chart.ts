import { distance, type Point, pointOn } from "../../drawing/geometry.ts";
import { mapId } from "../../edition/rooms.ts";
import type { Plan, PlanNode, PlanPath } from "../../generators/plan.ts";
import { quietButton } from "../../html/controls.ts";
import { type Child, h } from "../../html/element.ts";
import { paint } from "../../html/svg.ts";
import { on, redraw, toDom } from "../dom.ts";
import type { Game } from "../game/save.ts";
import { isBarred, partyOf, pathName } from "../game/travel.ts";
import { stopOf, type World } from "../game/world.ts";
import type { Run } from "./screen.ts";

/** How much is uncovered round a place, along a path and past an outline, in points, and of a way not yet taken. */
const SIGHT = { place: 26, path: 24, margin: 12, share: 0.5 };
/** In pixels. A map whose places would be closer than this starts zoomed in, for a finger's sake. */
const SHORTEST_STRIDE = 56;

/** A map pin whose point stops short of a place's number. */
const PIN = "M0-6C-3-13-10-17-10-25A10 10 0 1 1 10-25C10-17 3-13 0-6ZM0-28.5A3.5 3.5 0 1 0 .01-28.5Z";

/** The map, with the party on it. The drawing is painted once, and a sheet over it follows the game. */
export function showChart({ play, world }: Run, panel: HTMLElement, root: HTMLElement): void {
  let painted: World["edition"] | undefined;
  let centred: PlanNode | undefined;
  const centre = (): void => {
    const [party, frame] = [panel.querySelector(".party"), panel].map((each) => each?.getBoundingClientRect());
    if (party && frame) panel.scrollBy(party.x - frame.x - frame.width / 2, party.y - frame.y - frame.height / 2);
  };
  const zoomIn = (isZoomed: boolean): void => {
    panel.classList.toggle("zoomed", isZoomed);
    panel.querySelector("[data-zoom]")?.setAttribute("aria-pressed", String(isZoomed));
  };
  const draw = (): void => {
    if (panel.offsetParent === null) return;
    const { edition, catalogue, generator, plan } = world();
    const map = catalogue.get(mapId(generator));
    if (map?.type !== "map") return;
    if (painted !== edition) {
      const { width, height } = map.drawing;
      const sheet = h("svg", { class: "sheet", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
      const picture = h("div", { class: "map" }, paint(map.drawing, { role: "img", "aria-label": map.alt }));
      const zoom = quietButton({ "data-zoom": true }, "Zoom");
      panel.replaceChildren(
        toDom([zoom, h("div", { class: "chart", style: `--shape:${width / height}` }, picture, sheet)]),
      );
      painted = edition;
      zoomIn(panel.clientWidth * typicalStride(plan) < SHORTEST_STRIDE * width);
    }
    redraw(panel.querySelector(".sheet"), sheetOver(play.game, world()));
    const { node } = stopOf(play.game, world());
    if (node !== centred) centre();
    centred = node;
  };
  play.watch(draw);
  const redo = (): void => {
    centred = undefined;
    draw();
  };
  root.addEventListener("shown", redo);
  addEventListener("resize", redo);
  on("click", "[data-zoom]", () => {
    zoomIn(!panel.matches(".zoomed"));
    centre();
  });
}

function typicalStride({ paths }: Plan): number {
  const lengths = paths.map(({ points }) => distance(points[0] ?? [0, 0], points.at(-1) ?? [0, 0]));
  return lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? Number.POSITIVE_INFINITY;
}

function sheetOver(game: Game, world: World): Child {
  const { plan } = world;
  const party = partyOf(game, world);
  const { node, exits } = stopOf(game, world);
  const visited = new Set(party.visited);
  const paths = new Map(plan.paths.map((path) => [pathName(path.from, path.to), path]));
  const ways = exits.map((exit, index) => {
    const path = paths.get(pathName(node.id, exit.to.id));
    if (!path || !game.party || isBarred(exit, party)) return false;
    const isKnown = !party.reveal || visited.has(exit.to.id);
    const points = pointsOf(path.points);
    const [cx, cy] = pointOn(path.from === node.id ? path.points : path.points.toReversed(), isKnown ? 1 : SIGHT.share);
    return h(
      "g",
      { class: "way", "data-exit": index },
      h("polyline", { points, class: "reach" }),
      isKnown && h("polyline", { points }),
      h("circle", { cx, cy, r: isKnown ? 15 : 3.5, class: isKnown ? "reach" : "unknown" }),
    );
  });
  const seen = plan.nodes.filter(({ id }) => visited.has(id));
  return [
    // Until the referee has chosen, nothing is given away.
    (party.reveal || !game.party) &&
      fog(
        seen,
        plan.paths.filter((path) => isInSight(path, visited, party.opened)),
      ),
    ways,
    h("g", { transform: `translate(${node.x} ${node.y})` }, h("path", { class: "party", d: PIN })),
  ];
}

function isInSight({ from, to, barred }: PlanPath, visited: ReadonlySet<string>, opened: readonly string[]): boolean {
  return (visited.has(from) || visited.has(to)) && (barred !== "hidden" || opened.includes(pathName(from, to)));
}

/** Covers the map but for `nodes` and the ways out of them. Of a way to a place not yet entered, only its start shows. */
function fog(nodes: readonly PlanNode[], paths: readonly PlanPath[]): Child {
  const ids = new Set(nodes.map(({ id }) => id));
  const whole = { width: "100%", height: "100%" };
  const places = nodes.map(({ x, y, outline }) =>
    outline
      ? h("polygon", { points: pointsOf(outline), "stroke-width": SIGHT.margin })
      : h("circle", { cx: x, cy: y, r: SIGHT.place }),
  );
  const ways = paths.map(({ from, to, points }) =>
    h("polyline", {
      points: pointsOf(ids.has(from) ? points : points.toReversed()),
      fill: "none",
      "stroke-width": SIGHT.path,
      pathLength: 1,
      "stroke-dasharray": !(ids.has(from) && ids.has(to)) && `${SIGHT.share} 2`,
    }),
  );
  return [
    h(
      "mask",
      { id: "_fog" },
      h("rect", { ...whole, fill: "#fff" }),
      h("g", { fill: "#000", stroke: "#000" }, places, ways),
    ),
    h("rect", { ...whole, class: "fog", mask: "url(#_fog)" }),
  ];
}

function pointsOf(points: readonly Point[]): string {
  return points.join(" ");
}
