// Takes the place of office.js, with only the calls that the add-in makes. It follows Microsoft's documentation and
// the quirks that others have reported, and it has never been compared with a real Excel.
import { type Area, areaAt, encloses, parseAddress, union, WHOLE_SHEET } from "../../../src/sheet/address.js";
import { Batch, misuse, only, refuse } from "./batch.js";
import type { Model } from "./model.js";
import { rangeOver } from "./range.js";
import { rulesOf } from "./rules.js";

/** The test sets this before the script runs. */
declare const model: Model;

const sheets = (): Model[] => [model, ...(model.others ?? [])];

/** Formatted cells count, and not only those with values. */
function usedArea(model: Model): Area | undefined {
  const edges = Object.keys(model.edges).map((key) => {
    const [row, column] = key.split(" ")[1].split(",").map(Number);
    return { row, column };
  });
  const areas = [...Object.keys(model.cells).map(parseAddress), ...edges].map((spot) => areaAt(spot));
  return model.used ?? (areas.length > 0 ? areas.reduce(union) : undefined);
}

function namesOf(batch: Batch, names: Model["names"]): Excel.NamedItemCollection {
  const items = () =>
    Object.entries(names).map(([name, formula]) =>
      batch.object<Excel.NamedItem>({ reads: { name: () => name, formula: () => formula } }),
    );
  return batch.object<Excel.NamedItemCollection>({ reads: { items } });
}

function sheetOf(shared: Batch, context: Excel.RequestContext, model: Model): Excel.Worksheet {
  // The one queue, as this sheet sees it.
  const batch = new Proxy(shared, { get: (target, key) => (key === "model" ? model : Reflect.get(target, key)) });
  const number = sheets().indexOf(model) + 1;
  return batch.object<Excel.Worksheet>({
    reads: { id: () => `{00000000-000${number}-0000-0000-000000000000}`, name: () => model.name },
    has: {
      context,
      names: namesOf(batch, {}),
      protection: batch.object<Excel.WorksheetProtection>({
        reads: { protected: () => model.protection !== undefined, options: () => model.protection ?? {} },
      }),
      getRange: (address) =>
        address === undefined
          ? batch.object<Excel.Range>({ has: { conditionalFormats: rulesOf(batch) } })
          : misuse("getRange stands in for the whole sheet alone"),
      getRanges: () => misuse("an address of several areas depends on the list separator"),
      getRangeByIndexes(row, column, rows, columns) {
        const area = areaAt({ row, column }, rows, columns);
        if (!(rows > 0 && columns > 0 && encloses(WHOLE_SHEET, area))) misuse("a range is off the sheet");
        batch.queue(() => undefined);
        return rangeOver(batch, () => area);
      },
      getUsedRangeOrNullObject: (valuesOnly) =>
        valuesOnly
          ? misuse("valuesOnly misses a painted maze")
          : rangeOver(
              batch,
              () => usedArea(model) as Area,
              () => !usedArea(model),
            ),
    },
  });
}

function settingsOf(batch: Batch): Excel.SettingCollection {
  const settingAt = (key: string): Excel.Setting =>
    batch.object<Excel.Setting>({
      isNull: () => !(key in model.settings),
      reads: { value: () => JSON.parse(model.settings[key]) },
      has: {
        delete: () =>
          batch.queue(() => (key in model.settings ? delete model.settings[key] : misuse("no such setting"))),
      },
    });
  return batch.object<Excel.SettingCollection>({
    has: {
      getItemOrNullObject: settingAt,
      add(key, value) {
        const text = JSON.stringify(value);
        batch.queue(() => Object.assign(model.settings, { [key]: text }), text);
        return settingAt(key);
      },
    },
  });
}

async function run<Result>(options: Excel.RunOptions, job: (context: Excel.RequestContext) => Promise<Result>) {
  const batch = new Batch(model, options);
  const workbook = batch.object<Excel.Workbook>({
    has: {
      worksheets: batch.object<Excel.WorksheetCollection>({
        has: {
          getActiveWorksheet: () => sheetOf(batch, context, model),
          getItem: (name) =>
            sheetOf(batch, context, sheets().find((sheet) => sheet.name === name) ?? refuse("ItemNotFound")),
        },
        reads: {
          items: () => sheets().map(({ name }) => batch.object<Excel.Worksheet>({ reads: { name: () => name } })),
        },
      }),
      names: namesOf(batch, model.names),
      settings: settingsOf(batch),
      getSelectedRange: () => rangeOver(batch, () => model.selection ?? refuse("InvalidSelection")),
      getActiveCell: () => rangeOver(batch, () => areaAt(model.active)),
    },
  });
  const context: Excel.RequestContext = only<Excel.RequestContext>({
    workbook,
    sync: <Value>(value?: Value) => batch.sync().then(() => value as Value),
  });
  const result = await job(context);
  batch.end();
  return result;
}

const requirements = only<Office.RequirementSetSupport>({
  isSetSupported: (name, version) => name === "ExcelApi" && Number(String(version).split(".")[1]) <= model.minorVersion,
});

Object.assign(globalThis, {
  Excel: only<typeof Excel>({ run: run as typeof Excel.run }),
  Office: only<typeof Office>({
    onReady: async () => ({
      host: "Excel" as unknown as Office.HostType,
      platform: "PC" as unknown as Office.PlatformType,
    }),
    context: only<Office.Context>({ requirements }),
  }),
});
// As the real library does.
Object.assign(history, { pushState: null, replaceState: null });
