import type { Model } from "./model.js";

const MOST_PAYLOAD_BYTES = 5_000_000;
/** A guess at what wraps each call in a request. */
const CALL_BYTES = 300;

/** An error that Excel raises in ordinary use, and that the add-in must handle. */
export function refuse(code: string): never {
  throw Object.assign(new Error(`Excel's own words for ${code}`), { code });
}

/** A mistake of the add-in's. It goes to the console too, so it fails the test even if the pane catches it. */
export function misuse(message: string): never {
  console.error(`Office.js was misused: ${message}`);
  throw new Error(message);
}

const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export interface Shape<Type> {
  /** Methods, and the objects that need no load. */
  readonly has?: Partial<Type>;
  /** Properties that must be loaded. Excel gives null for more of them than its types admit. */
  readonly reads?: { [Key in keyof Type]?: () => Type[Key] | null };
  readonly writes?: { [Key in keyof Type]?: (value: Type[Key]) => void };
  /** For the result of an `OrNullObject` method. */
  readonly isNull?: () => boolean;
}

/** An object on which any other member is a mistake. */
export function only<Type extends object>(members: Partial<Type>): Type {
  return new Proxy(members, {
    get: (target, key) => (key in target ? Reflect.get(target, key) : misuse(`${String(key)} is unknown`)),
    set: (_target, key) => misuse(`${String(key)} cannot be set`),
  }) as Type;
}

/** The queue of one `Excel.run`. Nothing touches the model before a sync. */
export class Batch {
  readonly model: Model;
  /** Which cell set each edge in this sync. */
  readonly edgeSetters = new Map<string, string>();
  private readonly delaysForEdit: boolean;
  private readonly loaders = new WeakMap<object, (names: string[]) => void>();
  private calls: (() => void)[] = [];
  private requestBytes = 0;
  private responseBytes = 0;
  private isSyncing = false;
  private isOver = false;

  constructor(model: Model, { delayForCellEdit = false }: Excel.RunOptions) {
    this.model = model;
    this.delaysForEdit = delayForCellEdit;
  }

  queue(call: () => void, sent: unknown = ""): void {
    if (this.isOver) misuse("an object was used after its Excel.run");
    this.requestBytes += CALL_BYTES + JSON.stringify(sent).length;
    this.calls.push(call);
  }

  async sync(): Promise<void> {
    if (this.isSyncing) misuse("two syncs overlap");
    const [calls, requestBytes] = [this.calls, this.requestBytes];
    [this.calls, this.requestBytes, this.responseBytes, this.isSyncing] = [[], 0, 0, true];
    this.edgeSetters.clear();
    try {
      await wait(this.model.syncMilliseconds);
      while (this.model.isEditing) await (this.delaysForEdit ? wait(20) : refuse("InvalidOperationInCellEditMode"));
      if (requestBytes > MOST_PAYLOAD_BYTES) misuse("RequestPayloadSizeLimitExceeded");
      this.model.syncs++;
      // A batch that fails keeps its earlier writes.
      for (const call of calls) call();
      if (this.responseBytes > MOST_PAYLOAD_BYTES) misuse("ResponsePayloadSizeLimitExceeded");
    } finally {
      this.isSyncing = false;
    }
  }

  end(): void {
    this.isOver = true;
    if (this.isSyncing) misuse("a sync was not awaited");
    if (this.calls.length > 0) misuse("calls were left in the queue");
  }

  result<Value>(read: () => Value): OfficeExtension.ClientResult<Value> {
    let value: Value | undefined;
    this.queue(() => {
      value = this.received(read());
    });
    return only<OfficeExtension.ClientResult<Value>>({
      get value() {
        return value ?? misuse("a result was read before its sync");
      },
    });
  }

  object<Type extends object>({ has = {}, reads = {}, writes = {}, isNull }: Shape<Type>): Type {
    const loaded = new Map<string | symbol, unknown>();
    const loadNow = (names: string[]): void => {
      if (isNull?.()) return;
      for (const name of names.filter((path) => !path.includes("/"))) {
        loaded.set(name, this.received((reads[name as keyof Type] ?? misuse(`${name} cannot be loaded`))()));
      }
      const ofItems = names.flatMap((path) => /^items\/(.*)/.exec(path)?.[1] ?? []);
      if (ofItems.length === 0) return;
      const items = (reads["items" as keyof Type] ?? misuse("that is no collection"))() as object[];
      for (const item of items) this.loaders.get(item)?.(ofItems);
      loaded.set("items", items);
    };
    const load = (names: string): Type => {
      this.queue(() => loadNow(names.split(",")), names);
      return proxy;
    };
    if (isNull) this.queue(() => loaded.set("isNullObject", isNull()));
    const proxy = new Proxy(has, {
      get: (_target, key) => {
        if (key === "load") return load;
        if (key in has) return Reflect.get(has, key);
        if (loaded.has(key)) return loaded.get(key);
        return misuse(`${String(key)} is ${key in reads || key === "isNullObject" ? "not loaded" : "unknown"}`);
      },
      set: (_target, key, value) => {
        const write = writes[key as keyof Type] ?? misuse(`${String(key)} cannot be set`);
        const sent = structuredClone(value);
        this.queue(() => write(sent), sent);
        return true;
      },
    }) as Type;
    this.loaders.set(proxy, loadNow);
    return proxy;
  }

  /** Call from a queued write. Protection may allow cell formats, and our cells are all locked. */
  checkMayChange(what: "formats" | "anything"): void {
    const { protection } = this.model;
    if (protection && !(what === "formats" && protection.allowFormatCells)) refuse("AccessDenied");
  }

  private received<Value>(value: Value): Value {
    const text = JSON.stringify(value);
    // Every object in a response also names its type.
    this.responseBytes += text.length + 50 * (text.split("{").length - 1);
    return JSON.parse(text);
  }
}
