/** The app in one file holds its worker's code in an element with this id. */
const PACKED_WORKER = "worker";

let packedAddress: string | undefined;

export function startWorker(): Worker {
  const packed = document.getElementById(PACKED_WORKER);
  if (!packed) return new Worker("worker.js", { type: "module" });
  // A page that was opened from a disk may start a worker only from a blob, and only a classic one.
  packedAddress ??= URL.createObjectURL(new Blob([packed.textContent ?? ""], { type: "text/javascript" }));
  return new Worker(packedAddress);
}
