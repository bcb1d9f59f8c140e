interface PadRound {
  engine: number | null;
  entered: (number | null)[];
  counted: (number | null)[];
  absent: number[];
  missing: number[];
}

interface PadView {
  code: string;
  revision: number;
  players: { name: string; total: number; has_left: boolean; is_claimed: boolean }[];
  rounds: PadRound[];
  round: number | null;
  winners: number[];
  others_may_enter: boolean;
  is_keeper: boolean;
  player: number | null;
  undo: PadChange | null;
  redo: PadChange | null;
  rules: { set: number; out_bonus: number; engines: (number | null)[]; [option: string]: unknown };
  costs: Record<string, number>;
}

interface PadChange {
  id: string;
  round: number;
  player: number;
}

interface PadEntry extends PadChange {
  score: string;
  /** Entries stored by an earlier version lack it. */
  replaces?: string;
  /** Why the server wouldn't take it. It then waits for a person. */
  refusal?: { isClash: boolean; reason: string };
}
