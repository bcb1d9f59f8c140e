// The score pad's names for what the server sends, and its entries that are still to be sent.

type PadRound = Api["PadRound"];
type PadChange = Api["Undoable"];
type PadView = Api["PadView"] & {
  rules: { set: number; out_bonus: number; engines: (number | null)[] };
};
type SheetPreview = Api["SheetPreview"];
type CellRole = Api["SheetRow"]["cells"][number][1];

interface PadEntry extends PadChange {
  score: string;
  /** Entries stored by an earlier version lack it. */
  replaces?: string;
  /** Why the server wouldn't take it. It then waits for a person. */
  refusal?: { isClash: boolean; reason: string };
}
