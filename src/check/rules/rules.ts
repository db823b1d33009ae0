import { type Heard, hearing, type Report, retold } from "../../diagnostics/diagnostic.ts";
import type { RollTable } from "../../model/block.ts";
import type { CheckedProject } from "../checked.ts";
import { checkFields } from "./fields.ts";
import { checkGaps } from "./gaps.ts";
import { keysOf } from "./keys.ts";
import { checkNearMisses } from "./near-misses.ts";
import { checkOverlaps } from "./overlaps.ts";
import { checkPool } from "./pools.ts";
import { checkRecursion } from "./recursion.ts";
import { withRangesMended } from "./reversed.ts";
import { checkRowRule } from "./row-rules.ts";
import { type Survey, survey } from "./survey.ts";
import { checkUncovered } from "./uncovered.ts";
import { checkUnreachable } from "./unreachable.ts";
import { checkDieFits } from "./wrong-die.ts";

/** The faults of a table that is only ever rolled with its own die depend on nothing outside it. */
const faultsAlone = new WeakMap<RollTable, Heard<void>>();

/**
 * Looks for the faults that show only when a table or a roll is thought through. `sourceOf` gives a file's text, so
 * that a misspelt word can be pointed at.
 */
export function checkRules(
  project: CheckedProject,
  report: Report,
  sourceOf: (file: string) => string | undefined,
): void {
  const found = survey(project);
  for (const entry of project.catalogue.values()) {
    if (entry.type !== "rollTable") continue;
    const check = (heard: Report): void => checkTable(entry, found, heard);
    if (found.draws.get(entry.id)?.some(({ part }) => part.die ?? part.modifier)) check(report);
    else {
      const faults = faultsAlone.get(entry) ?? hearing(check);
      faultsAlone.set(entry, faults);
      retold(faults, report);
    }
  }
  for (const site of found.sites) {
    for (const rule of [checkFields, checkPool, checkRowRule]) rule(site, found, report);
  }
  checkRecursion(found, report);
  checkNearMisses(project, sourceOf, report);
}

function checkTable(table: RollTable, found: Survey, report: Report): void {
  const keys = keysOf(withRangesMended(table, report), found);
  for (const rule of [checkOverlaps, checkGaps, checkDieFits, checkUncovered, checkUnreachable]) rule(keys, report);
}
