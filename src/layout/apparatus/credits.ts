import type { About } from "../../model/document.ts";
import { text } from "../../model/inline.ts";
import { HAIRLINE } from "../design.ts";
import { rule, type Slice, spaced, sticky, whole } from "../flow/slice.ts";
import { line, type Scope, styled } from "../scope.ts";
import { restyled } from "../text/phrase.ts";
import { labelStyle, sansStyle } from "../text/style.ts";

/** Who made the book, and on what terms it may be used. */
export function composeCredits(about: About, outer: Scope): Slice[] {
  const { design, compose } = outer.job;
  const scope = styled(outer, sansStyle(design), "left");
  const fields = { Credits: about.credits, Licence: about.licence };
  const lines = Object.entries(fields).flatMap(([label, value]) =>
    value ? [line(restyled(labelStyle(design), text(label)), text(` ${value}`))] : [],
  );
  if (lines.length === 0) return [];
  const top = sticky(spaced(design.leading * 1.5, [rule(scope, 0.5, HAIRLINE)]));
  return whole([...top, ...spaced(design.leading * 0.4, compose(lines, scope))], design.textHeight / 2);
}
