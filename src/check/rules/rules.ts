import type { Report } from "../../diagnostics/diagnostic.ts";
import type { CheckedProject } from "../checked.ts";
import { checkReversed } from "./reversed.ts";

/** Looks for the faults that show only when a table or a roll is thought through. */
export function checkRules(project: CheckedProject, report: Report): void {
  for (const entry of project.catalogue.values()) if (entry.type === "rollTable") checkReversed(entry, report);
}
