import { print } from "./press.ts";

/** Comes from the wrapper that scripts/compile.ts puts round this bundle, which has to wait for HarfBuzz. */
declare function offerPress(press: typeof print): void;

offerPress(print);
