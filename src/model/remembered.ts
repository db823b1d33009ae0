const MOST_TEXTS = 20_000;

/** `work`, done once for each part of the model that it is asked about. Only undefined is not kept. */
export function remembered<Part extends object, Result>(work: (part: Part) => Result): (part: Part) => Result {
  const known = new WeakMap<Part, Result>();
  return (part) => {
    let result = known.get(part);
    if (result === undefined) {
      result = work(part);
      known.set(part, result);
    }
    return result;
  };
}

/** The same for work on words, of which the same few are met again and again. */
export function rememberedByText<Result>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      result = work(text);
      if (known.size === MOST_TEXTS) known.clear();
      known.set(text, result);
    }
    return result;
  };
}

/** `work`, done when it is first wanted. What it needed is then let go. */
export function once<Result>(work: () => Result): () => Result {
  let pending: typeof work | undefined = work;
  let result: Result;
  return () => {
    if (pending) [result, pending] = [pending(), undefined];
    return result;
  };
}
