import { checkProject } from "../check/check.ts";
import type { CheckedProject } from "../check/checked.ts";
import { withoutSilenced } from "../check/rules/silence.ts";
import { type Diagnostic, inReadingOrder } from "../diagnostics/diagnostic.ts";
import type { KeptEdition } from "../edition/kept.ts";
import type { Publication } from "../edition/publication.ts";
import { publish } from "../edition/publish.ts";
import { loadProject } from "../project/load.ts";
import { readLock } from "../project/lock.ts";
import type { ParseCache } from "../project/parse-cache.ts";
import type { Sources } from "../project/sources.ts";
import { printSettingsFor } from "../settings/print.ts";
import type { WorkStore } from "../site/cache.ts";

export interface Compilation {
  readonly checked: CheckedProject;
  /** Fit to be put out only if none of the diagnostics is an error. */
  readonly publication: Publication;
  /** What the lock file should hold once this is put out. */
  readonly kept: readonly KeptEdition[];
  readonly diagnostics: readonly Diagnostic[];
}

/** From an author's files to keyed editions and books, with every problem found on the way. */
export function compile(
  sources: Sources,
  { players, cache, reuseIn }: { players?: boolean; cache?: ParseCache; reuseIn?: WorkStore["open"] } = {},
): Compilation {
  const found: Diagnostic[] = [];
  const report = (diagnostic: Diagnostic): void => void found.push(diagnostic);
  const checked = checkProject(loadProject(sources, report, cache), report, (file) => sources.read(file, () => {}));
  for (const { about } of checked.documents) printSettingsFor(checked.settings.print, about.print, report);
  const { publication, kept } = publish(checked, readLock(sources, report), report, { players, reuseIn });
  return { checked, publication, kept, diagnostics: inReadingOrder(withoutSilenced(found, checked.documents)) };
}
