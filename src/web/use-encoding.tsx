import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MazesheetError } from "../basics/errors.js";
import { Notice, Select } from "../ui/fields.js";
import type { Work } from "./task.js";
import type { Offered } from "./worker/file-jobs.js";

/** By WHATWG label. */
const ENCODINGS: Record<string, string> = {
  "utf-8": "Choose one…",
  "windows-1252": "Western European (Windows-1252)",
  "windows-1250": "Central European (Windows-1250)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "windows-1253": "Greek (Windows-1253)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1255": "Hebrew (Windows-1255)",
  "windows-1256": "Arabic (Windows-1256)",
  "windows-1257": "Baltic (Windows-1257)",
  "windows-1258": "Vietnamese (Windows-1258)",
  "windows-874": "Thai (Windows-874)",
  gbk: "Simplified Chinese (GBK)",
  big5: "Traditional Chinese (Big5)",
  shift_jis: "Japanese (Shift JIS)",
  "euc-jp": "Japanese (EUC-JP)",
  "euc-kr": "Korean (EUC-KR)",
  macintosh: "Western European (Mac Roman)",
  "utf-16le": "Unicode (UTF-16LE)",
  "utf-16be": "Unicode (UTF-16BE)",
};

export interface EncodingChoice {
  /** The same work, but it puts up the choice if the file does not decode. */
  watch<Result>(offered: Offered, work: Work<Result>): Work<Result>;
  /** It stays after a choice has been made, since a wrong encoding may decode too. */
  readonly choice?: JSX.Element;
}

/** Asks for the encoding of a file that is not UTF-8, and has it opened again. */
export function useEncoding(open: (offered: Offered) => void): EncodingChoice {
  const [asked, setAsked] = useState<Offered>();
  return {
    watch: (offered, work) => async (control) => {
      setAsked(offered.encoding === undefined ? undefined : offered);
      try {
        return await work(control);
      } catch (error) {
        if (error instanceof MazesheetError && error.code === "bad-encoding") setAsked(offered);
        throw error;
      }
    },
    choice: asked && (
      <Notice>
        <Select
          label={`Encoding of ${asked.file?.name ?? "the text"}`}
          value={asked.encoding ?? "utf-8"}
          options={Object.keys(ENCODINGS)}
          nameOf={(label) => ENCODINGS[label]}
          onChange={(encoding) => open({ ...asked, encoding })}
        />
      </Notice>
    ),
  };
}
