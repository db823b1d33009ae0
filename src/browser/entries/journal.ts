import { openJournal } from "../journal.ts";
import { HANDOVER, type Handover } from "../journal-door.ts";

const { play, page }: Handover = Reflect.get(self, HANDOVER);
openJournal(play, page);
