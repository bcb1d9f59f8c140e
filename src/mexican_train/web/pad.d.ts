// The score pad's names for what the server sends, and its entries that are still to be sent.

type PadRound = Api["PadRound"];
type PadHand = Api["PadHand"];
type Correction = Api["Correction"];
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
  hand?: PadHand | null;
  replaces_hand?: PadHand | null;
  /** What things cost when it was counted. */
  scoring?: string;
  /** Why the server wouldn't take it, or took it under other rules. It then waits for a person. */
  refusal?: { isClash: boolean; reason: string; isSaved?: boolean };
}

/** What the server hands to both forms for a pad's rules. */
interface PadForm {
  options: RuleOption[];
  points: string[];
  most: number;
  classic: Record<string, unknown>;
}

/** Rules as a form holds them. `rounds` is the typed engines, or their number if none is known. */
interface RulesDraft {
  rules: Record<string, unknown>;
  rounds: string;
  typing: Set<string>;
}
