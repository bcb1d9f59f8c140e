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
  undo: { id: string; round: number; player: number } | null;
}

interface PadEntry {
  id: string;
  round: number;
  player: number;
  score: string;
}
