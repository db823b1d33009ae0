import type { Keying, PageData } from "../html/data.ts";
import type { Surroundings } from "../html/scope.ts";
import type { Catalogue } from "../model/catalogue.ts";
import { freshSeed } from "./fresh-seed.ts";
import { type KeyedStage, keyedStage, lossesOf } from "./game/keyed.ts";
import type { Play } from "./game/play.ts";
import { LONGEST_NAME } from "./game/save.ts";
import { resume } from "./start.ts";
import { subjectOf, surroundingsOf } from "./surroundings.ts";

/** Takes up the game of the seed in the page's address. `staged` may add to what keying gives. */
export function resumeKeyed<Own extends KeyedStage>(
  data: PageData,
  keying: Keying,
  staged: (stage: KeyedStage, sources: Catalogue) => Own,
): { play: Play; stage: Own; page: Surroundings } {
  const given = new URLSearchParams(location.search).get("seed")?.normalize("NFC") ?? "";
  const isTooLong = given.length > LONGEST_NAME;
  const seed = given === "" || isTooLong ? freshSeed() : given;
  // The seed goes into the address in place, so that a reload or Back comes to the same edition.
  if (seed !== given) history.replaceState(null, "", `?seed=${seed}`);

  const sources = surroundingsOf(data);
  const subject = { ...subjectOf(data), generator: keying.generator.id, seed, page: keying.pages.run };
  const stage = staged(keyedStage(subject, keying, sources.catalogue), sources.catalogue);
  const play = resume(stage, data.path);
  const [loss] = lossesOf(stage.settingOf(play.game).edition);
  play.notice ??= isTooLong ? `A seed has at most ${LONGEST_NAME} characters, so a new one was picked.` : loss;
  const page = {
    ...sources,
    get catalogue(): Catalogue {
      return play.setting.catalogue;
    },
  };
  return { play, stage, page };
}
