import { useState } from "preact/hooks";

/** What a mode has been told of each maze. It is kept outside the component, so that a visit to another mode loses none. */
export function choicesByMaze<Choices extends object>(): (
  slot: object,
) => [choices: Choices, choose: (changes: Choices) => void] {
  const none = {} as Choices;
  const all = new WeakMap<object, Choices>();
  return function useChoices(slot) {
    const [, show] = useState<Choices>();
    const choose = (changes: Choices): void => {
      all.set(slot, { ...all.get(slot), ...changes });
      show(changes);
    };
    return [all.get(slot) ?? none, choose];
  };
}
