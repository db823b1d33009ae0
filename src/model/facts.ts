import type { Document } from "./document.ts";
import { once } from "./remembered.ts";

// Whatever looks at every document asks for facts, which a cache keeps with it. So the body of a document that has not
// changed is seldom read at all.

/** What is known of one document, as JSON. */
export interface Facts {
  /** Differs whenever the document does. Only one that a cache holds has it. */
  readonly stamp?: string;
  [name: string]: unknown;
}

/** Nearly all of a document's bytes. */
export type Body = Pick<Document, "blocks" | "notes">;
export type Head = Omit<Document, keyof Body>;

const known = new WeakMap<Document, Facts>();
const documents = new WeakMap<Facts, Document>();
const bodies = new WeakMap<Document, () => Body>();

const UNREAD: PropertyDescriptorMap & ThisType<Document> = {
  blocks: {
    get() {
      return bodies.get(this)?.().blocks;
    },
  },
  notes: {
    get() {
      return bodies.get(this)?.().notes;
    },
  },
};

export function factsOf(document: Document): Facts {
  const facts = known.get(document) ?? {};
  known.set(document, facts);
  return facts;
}

/** As `remembered`, but it lasts from one command to the next. The fact must be JSON, and `name` unique. */
export function noted<Fact>(name: string, work: (document: Document) => Fact): (document: Document) => Fact {
  return (document) => {
    const facts = factsOf(document);
    facts[name] ??= work(document);
    return facts[name] as Fact;
  };
}

/** A document of which `facts` are known, and whose body is not made until it is read. */
export function recalled(head: Head, body: () => Body, facts: Facts): Document {
  const document = Object.defineProperties(headOf(head), UNREAD) as Document;
  bodies.set(document, once(body));
  known.set(document, facts);
  documents.set(facts, document);
  return document;
}

/** A copy that keeps the places of the body's keys, because their order shows in JSON. */
export function headOf(document: Head): Head {
  const head: Record<string, unknown> = {};
  for (const key in document) head[key] = key in UNREAD ? null : document[key as keyof Head];
  return head as Head;
}

/** How a step of the pipeline changes a document. */
interface Change {
  readonly step: string;
  /** Differs whenever anything outside the document would make the change differ. */
  readonly cause: string;
  head(): Partial<Head>;
  body(): Body;
}

/** While `source` and the cause stay the same, it gives the same object, or one with the same facts. */
export function revised(source: Document, { step, cause, head, body }: Change): Document {
  const ofSource = factsOf(source);
  if (!ofSource.stamp) {
    const { blocks, notes } = body();
    return { ...source, ...head(), blocks, notes };
  }
  const stamp = `${ofSource.stamp} ${cause}`;
  const last = ofSource[step] as Facts | undefined;
  const facts = last?.stamp === stamp ? last : { stamp };
  ofSource[step] = facts;
  return documents.get(facts) ?? recalled({ ...headOf(source), ...head() }, body, facts);
}
