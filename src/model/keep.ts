import type { Catalogue } from "./catalogue.ts";

/** What `make` gives, or gave in the last build. It may depend only on `inputs` and on what it looks up. */
export type Keep = <Value>(key: string, inputs: readonly unknown[], make: (catalogue: Catalogue) => Value) => Value;

export function keepingNothing(catalogue: Catalogue): Keep {
  return (_key, _inputs, make) => make(catalogue);
}
