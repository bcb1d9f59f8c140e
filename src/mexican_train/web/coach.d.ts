interface Hint {
  move: string;
  advice: string;
  reason: string;
}

interface Steps {
  players: string[];
  engines: number[];
  totals: number[];
  history: PastMove[];
  steps: { round: RoundView; turn: number | null; hands: string[][] }[];
}

interface Decision {
  index: number;
  played: string;
  best: string;
  loss: number;
  error: number;
  mistake: boolean;
  advice: string;
  reason: string;
}

interface RoundReview {
  lost: number;
  deal: string;
  decisions: Decision[];
  mattered: number[];
}
