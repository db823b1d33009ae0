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
