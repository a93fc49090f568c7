/** The states a piece of work has been through, and which of them it is in now. */
export interface History<State> {
  readonly states: readonly State[];
  readonly at: number;
}

export const historyOf = <State>(state: State): History<State> => ({ states: [state], at: 0 });
export const presentOf = <State>({ states, at }: History<State>): State => states[at];

export const canUndo = (history: History<unknown>): boolean => history.at > 0;
export const canRedo = (history: History<unknown>): boolean =>
  history.at < history.states.length - 1;

/** A new state forgets those that were undone. */
export function advanced<State>({ states, at }: History<State>, state: State): History<State> {
  return { states: [...states.slice(0, at + 1), state], at: at + 1 };
}

export function undone<State>(history: History<State>): History<State> {
  return canUndo(history) ? { ...history, at: history.at - 1 } : history;
}

export function redone<State>(history: History<State>): History<State> {
  return canRedo(history) ? { ...history, at: history.at + 1 } : history;
}
