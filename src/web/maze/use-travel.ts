import { useMemo } from "preact/hooks";
import { errandOf } from "../../jobs/reading/moving.js";
import { drawnOf, withRulesOf } from "../worker/maze-data.js";
import type { Editor } from "./use-editor.js";

/** The editor as Watch, Race and their downloads see it: with the maze's other floors, its ways of moving and any ends on trial. */
export function useTravel(editor: Editor | undefined): Editor | undefined {
  const { data: own, building, file, moving, tried } = editor ?? {};
  const changes = useMemo(() => {
    const ruled = building ?? (own && !file ? withRulesOf(own, moving) : own);
    const data = ruled && tried ? { ...ruled, ...tried } : ruled;
    const errand = errandOf(moving);
    return data && data !== own ? { data, drawn: drawnOf(data), recipe: undefined, errand } : { errand };
  }, [own, building, moving, tried]);
  return editor && { ...editor, ...changes };
}
