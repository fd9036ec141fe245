/** The same function, which works out its answer for each argument only once. */
export function remembering<Argument, Result>(work: (argument: Argument) => Result): (argument: Argument) => Result {
  const results = new Map<Argument, Result>();
  return (argument) => {
    if (!results.has(argument)) results.set(argument, work(argument));
    return results.get(argument) as Result;
  };
}

/** A value that is worked out when it is first asked for. */
export function lazily<Value>(work: () => Value): () => Value {
  let made: { readonly value: Value } | undefined;
  return () => {
    made ??= { value: work() };
    return made.value;
  };
}
