import type { Catalogue } from "./catalogue.ts";

/** What `make` gives, or gave in the last build. It may depend only on `inputs` and on what it looks up. */
export type Reuse = <Value>(key: string, inputs: readonly unknown[], make: (catalogue: Catalogue) => Value) => Value;

export function reusingNothing(catalogue: Catalogue): Reuse {
  return (_key, _inputs, make) => make(catalogue);
}
