// The picture that the Photo page has open, and what the user has said about it. Both outlast a reload.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pickSeed } from "../../basics/random.js";
import { damagedPicture } from "../../formats/picture/picture-formats.js";
import { handOver } from "../hand-over.js";
import { advanced, type History, historyOf, type Undoing, undoing } from "../history.js";
import { kept, useKept } from "../kept.js";
import { useStoredFile } from "../stored-file.js";
import { useLatest, useResult, useTask } from "../task.js";
import { useOffers } from "../use-offers.js";
import { job } from "../worker/job.js";
import type { PhotoEdits, PhotoOrder, PhotoView } from "../worker/photo-jobs.js";

export interface Photo extends Undoing {
  readonly order?: PhotoOrder;
  readonly image?: ImageBitmap;
  /** The last one stays up while the next is worked out. */
  readonly view?: PhotoView;
  readonly notice?: JSX.Element;
  open(file: File): void;
  edit(edits: PhotoEdits): void;
}

const NO_EDITS = historyOf<PhotoEdits>({});

/** `key` is that of the picture which the history is of. */
const editing = kept("photo.v1", () => ({ key: "", history: NO_EDITS }));

export function usePhoto(): Photo {
  const [stored, store] = useStoredFile("photo.v1");
  const { key, history: keptHistory } = useKept(editing);
  const history = key === stored?.key ? keptHistory : NO_EDITS;
  const setHistory = (next: History<PhotoEdits>): void => editing.set({ key: stored?.key, history: next });
  const order = useMemo(() => (stored ? { ...stored, edits: history.present } : undefined), [stored, history.present]);
  const opener = useTask();
  // The picture on show stays until the next is known to be one.
  const open = (file: File): void => {
    const next = { key: pickSeed(), file };
    opener.run(job("admitPhoto", next), (elsewhere) => (elsewhere ? handOver({ file }, elsewhere.page) : store(next)));
  };
  useOffers(({ file }) => file && open(file), "photo");
  const [view, viewNotice] = useLatest(
    useMemo(() => order && job("solvePhoto", order), [order]),
    JSON.stringify([stored?.key, history.present.crop]),
  );
  const [image, imageNotice] = useResult(
    useMemo(
      () => (stored ? () => createImageBitmap(stored.file).catch(() => Promise.reject(damagedPicture())) : undefined),
      [stored],
    ),
  );
  return {
    order,
    image,
    view,
    notice: opener.notice ?? viewNotice ?? imageNotice,
    open,
    edit: (edits) => setHistory(advanced(history, edits)),
    ...undoing(history, setHistory),
  };
}
